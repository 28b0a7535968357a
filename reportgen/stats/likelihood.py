"""Estimates, intervals and tests from a maximized likelihood, of only what it determines."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from reportgen.arrays import Floats, Integers, unit_rows
from reportgen.evidence import Estimate, Test
from reportgen.stats.distributions import chi_square_test, likelihood_ratio_test, z_critical, z_p_value
from reportgen.stats.groupings import sum_by
from reportgen.stats.inference import touching_points
from reportgen.stats.newton import Evaluation, Maximum, maximize
from reportgen.stats.reduction import triangular


class Likelihood(Protocol):
    """Its parameters are the coefficients of each equation in turn, and then any others."""

    @property
    def start(self) -> Floats:
        """Of the model without predictors, or near it. Every slope is zero."""

    def __call__(self, parameters: Floats, /) -> Evaluation: ...

    def scores(self, parameters: Floats, /) -> Floats:
        """Each row's part of the gradient."""


@dataclass(frozen=True, eq=False)
class Sandwich:
    """Huber's covariance, with Stata's factors for likelihoods: n/(n−1), and G/(G−1) for clusters."""

    is_measured: Callable[[Floats], bool]  # False for contrasts that rest on one row or one cluster
    is_corrected: bool = True
    clusters: Integers | None = None  # numbered from 0 without gaps

    def root(self, scores: Floats) -> Floats:
        """M such that MᵀM is the middle of the sandwich."""
        if self.clusters is not None:
            scores = sum_by(self.clusters, scores)
        count = len(scores)
        return triangular(scores) * math.sqrt(count / (count - 1) if self.is_corrected else 1)


@dataclass(frozen=True, eq=False)
class LikelihoodFit:
    """A contrast has a weight for each column of the design.

    Where there are several equations, an estimate is of the chosen one, and a test is of all unless one is.
    """

    likelihood: Likelihood
    maximum: Maximum
    transforms: Floats  # for each equation, from the parameters to the coefficient of each column
    slopes: tuple[int, ...]
    alpha: float
    sandwich: Sandwich | None = None
    equation: int | None = None
    df: None = None  # its tests are z and χ²
    is_perfect: bool = False

    @property
    def transform(self) -> Floats:
        return self.transforms[self.equation or 0]

    @cached_property
    def parameters(self) -> Floats:
        return self.transform @ self.maximum.parameters

    @property
    def log_likelihood(self) -> float | None:
        return None if self.maximum.verdict == "unconverged" else self.maximum.value

    @cached_property
    def is_sound(self) -> bool:
        """Whether every coefficient has a finite estimate."""
        return self.maximum.determines(np.vstack(list(self.transforms)))

    @cached_property
    def root(self) -> Floats:
        """L such that the covariance of the parameters is L·Lᵀ."""
        root = self.maximum.root
        if self.sandwich is None or not root.size:
            return root
        return root @ self.sandwich.root(self.likelihood.scores(self.maximum.parameters) @ root).T

    def _is_measured(self, contrasts: Floats) -> bool:
        return self.sandwich is None or self.sandwich.is_measured(contrasts)

    def estimate(self, contrast: Floats) -> Estimate | None:
        estimate = self.estimate_combination(contrast @ self.transform)
        return estimate if estimate is None or self._is_measured(contrast) else Estimate(estimate.value)

    def estimate_combination(self, weights: Floats) -> Estimate | None:
        """Of the likelihood's own parameters, as for a threshold or a dispersion."""
        if not self.maximum.determines(weights):
            return None
        value = float(weights @ self.maximum.parameters)
        error = float(np.linalg.norm(weights @ self.root))
        if error <= 1e-7 * np.linalg.norm(weights @ self.maximum.root):
            return Estimate(value)
        if abs(value) < 1e-12 * error:  # what rounding leaves of a true zero
            value = 0.0
        margin = z_critical(self.alpha) * error
        return Estimate(value, error, value / error, z_p_value(value / error), value - margin, value + margin)

    def _combinations(self, contrasts: Floats) -> Floats:
        transforms = self.transforms if self.equation is None else [self.transform]
        return np.vstack([contrasts @ transform for transform in transforms])

    def contrast_test(self, contrasts: Floats) -> Test | None:
        """Wald's χ². Where the contrasts have no finite estimate, the likelihood ratio still tests them."""
        combinations = self._combinations(contrasts)
        if not self.maximum.determines(combinations):
            return self.ratio_test(contrasts)
        if not self._is_measured(contrasts):
            return None
        return wald_test(combinations, self.maximum.parameters, self.root)

    def value_without(self, contrasts: Floats) -> float | None:
        """The greatest log-likelihood with these contrasts of the slopes at zero."""
        combinations = self._combinations(contrasts)
        free = np.linalg.qr(combinations.T, mode="complete")[0][:, len(combinations) :]

        def restricted(parameters: Floats) -> Evaluation:
            value, gradient, information = self.likelihood(free @ parameters)
            return Evaluation(value, gradient @ free, free.T @ information @ free)

        maximum = maximize(restricted, self.likelihood.start @ free)
        return None if maximum.verdict == "unconverged" else maximum.value

    def _against(self, smaller: float | None, contrasts: Floats) -> Test | None:
        """The likelihood ratio has no χ² distribution where the errors need to be robust."""
        if self.sandwich or smaller is None or self.log_likelihood is None:
            return None
        return likelihood_ratio_test(self.log_likelihood, smaller, len(self._combinations(contrasts)))

    def ratio_test(self, contrasts: Floats) -> Test | None:
        return None if self.sandwich else self._against(self.value_without(contrasts), contrasts)

    def nested_test(self, columns: tuple[int, ...]) -> Test | None:
        """Against the model without these columns: the likelihood ratio, or Wald's with robust errors."""
        contrasts = self._identity(columns)
        if not columns:
            return None
        return self.contrast_test(contrasts) if self.sandwich else self.ratio_test(contrasts)

    def _identity(self, columns: tuple[int, ...]) -> Floats:
        return unit_rows(columns, self.transforms.shape[1])

    @cached_property
    def null_value(self) -> float | None:
        return self.value_without(self._identity(self.slopes)) if self.slopes else self.log_likelihood

    @cached_property
    def overall_test(self) -> Test | None:
        if self.sandwich or not self.slopes:
            return self.nested_test(self.slopes)
        return self._against(self.null_value, self._identity(self.slopes))

    def bands(self, rows: Floats) -> tuple[Floats, Floats, None]:
        """The linear predictor and the half-width of its interval, both NaN where it is not determined."""
        combinations = rows @ self.transform
        centres = rows @ self.parameters
        margins = z_critical(self.alpha) * np.linalg.norm(combinations @ self.root, axis=1)
        if not self.is_sound:
            centres[[not self.maximum.determines(weights) for weights in combinations]] = np.nan
        if self.sandwich:
            margins[[not self._is_measured(row) for row in rows]] = np.nan
        return centres, np.where(np.isnan(centres), np.nan, margins), None

    def boundaries(self, base: Floats, step: Floats) -> tuple[list[float], bool]:
        contrasts = np.array([base, step])
        root = z_critical(self.alpha) * contrasts @ self.transform @ self.root
        level, slope = contrasts @ self.parameters
        return touching_points(level, slope, root @ root.T)


def wald_test(combinations: Floats, parameters: Floats, root: Floats) -> Test | None:
    """None where their covariance is singular, as with more combinations than clusters."""
    directions = np.linalg.qr(combinations.T)[0].T
    left, singular, _ = np.linalg.svd(directions @ root, full_matrices=False)
    if len(singular) < len(directions) or singular[-1] <= 1e-7 * singular[0]:
        return None
    whitened = left.T @ (directions @ parameters) / singular
    return chi_square_test(whitened @ whitened, len(combinations))


def score_test(evaluation: Evaluation, df: int) -> Test | None:
    """Rao's test, from a larger model's likelihood at a smaller one's maximum. None if it is not concave."""
    curvatures, directions = np.linalg.eigh(evaluation.information)
    floor = 1e-10 * curvatures[-1]
    if curvatures[0] < -floor:
        return None
    informative = curvatures > floor
    along = evaluation.gradient @ directions[:, informative]
    return chi_square_test((along**2 / curvatures[informative]).sum(), df)
