"""The likelihoods of binary and count outcomes (McCullagh and Nelder 1989; Cameron and Trivedi 2013, §3.3).

The first column of each basis is 1.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from reportgen.arrays import Floats, map_products
from reportgen.stats.newton import Evaluation
from reportgen.stats.reduction import row_blocks


@dataclass(frozen=True, eq=False)
class _Rows:
    basis: Floats
    observed: Floats
    offset: Floats | None = None
    weights: Floats | None = None

    def predictor(self, parameters: Floats, rows: slice = slice(None)) -> Floats:
        linear = self.basis[rows] @ parameters[: self.basis.shape[1]]
        return linear if self.offset is None else linear + self.offset[rows]

    def weighted(self, values: Floats, rows: slice = slice(None)) -> Floats:
        return values if self.weights is None else values * self.weights[rows]

    def total(self, values: Floats) -> float:
        return float(self.weighted(values).sum())


class Canonical(_Rows, ABC):
    """With the canonical link, a row's score is its residual and its information is its variance."""

    @property
    @abstractmethod
    def constant(self) -> float:
        """The estimate in the model without predictors."""

    @abstractmethod
    def parts(self, predictor: Floats, rows: slice) -> tuple[Floats, Floats, Floats]:
        """Each row's log-likelihood, residual and variance."""

    @property
    def start(self) -> Floats:
        return np.append(self.constant, np.zeros(self.basis.shape[1] - 1))

    def __call__(self, parameters: Floats, /) -> Evaluation:
        def evaluate(rows: slice) -> Evaluation:
            with np.errstate(all="ignore"):  # a trial step may overflow, and each thread has its own setting
                values, residuals, variances = self.parts(self.predictor(parameters, rows), rows)
                scaled = self.basis[rows] * np.sqrt(self.weighted(variances, rows))[:, None]
                gradient = self.weighted(residuals, rows) @ self.basis[rows]
                return Evaluation(float(self.weighted(values, rows).sum()), gradient, scaled.T @ scaled)

        size, width = self.basis.shape
        blocks = map_products(evaluate, row_blocks(size, -(-width // 4)), size)
        values, gradients, informations = zip(*blocks, strict=True)
        return Evaluation(sum(values), np.sum(gradients, axis=0), np.sum(informations, axis=0))

    def scores(self, parameters: Floats, /) -> Floats:
        residuals = self.parts(self.predictor(parameters), slice(None))[1]
        return self.basis * self.weighted(residuals)[:, None]

    def variances(self, parameters: Floats) -> Floats:
        return self.weighted(self.parts(self.predictor(parameters), slice(None))[2])


class Binomial(Canonical):
    @property
    def constant(self) -> float:
        return float(np.log(self.total(self.observed) / self.total(1 - self.observed)))

    def parts(self, predictor: Floats, rows: slice) -> tuple[Floats, Floats, Floats]:
        # In terms of the smaller probability, which keeps its digits under separation.
        signs = 2 * self.observed[rows] - 1
        margins = signs * predictor
        odds = np.exp(-np.abs(margins))
        larger = 1 / (1 + odds)
        smaller = odds * larger
        residuals = signs * np.where(margins > 0, smaller, larger)
        return np.minimum(margins, 0) - np.log1p(odds), residuals, smaller * larger


class Poisson(Canonical):
    @property
    def constant(self) -> float:
        exposures = np.ones(len(self.observed)) if self.offset is None else np.exp(self.offset)
        return float(np.log(self.total(self.observed) / self.total(exposures)))

    @cached_property
    def _logs(self) -> Floats:
        return np.log(np.maximum(self.observed, 1))

    @cached_property
    def saturated(self) -> Floats:
        """Each row's log-likelihood where its mean is its count."""
        return np.asarray(self.observed * (self._logs - 1) - special.gammaln(self.observed + 1))

    def parts(self, predictor: Floats, rows: slice) -> tuple[Floats, Floats, Floats]:
        counts, means = self.observed[rows], np.exp(predictor)
        # Measured from the saturated model, large counts leave no rounding error to hide a step's gain.
        gaps = predictor - self._logs[rows]
        shortfalls = np.where(counts > 0, counts * (gaps - np.expm1(gaps)), -means)
        return self.saturated[rows] + shortfalls, counts - means, means


class NegativeBinomial(_Rows):
    """NB2, whose variance is μ + αμ². The last parameter is ln α."""

    @cached_property
    def start(self) -> Floats:
        poisson = Poisson(self.basis, self.observed, self.offset, self.weights)
        means = np.exp(self.predictor(poisson.start))
        by_moments = self.total((self.observed - means) ** 2 - means) / self.total(means**2)
        return np.append(poisson.start, np.log(np.clip(by_moments, 0.05, 5)))

    @cached_property
    def _log_factorials(self) -> Floats:
        return np.asarray(special.gammaln(self.observed + 1))

    def _rising(self, alpha: float) -> tuple[Floats, Floats, Floats]:
        """Σ ln(1 + jα) over j < y, and its two derivatives by ln α. Gamma functions fail as α vanishes."""
        counts = self.observed.astype(np.intp)
        steps = alpha * np.arange(counts.max())
        shares = steps / (1 + steps)
        value, slope, bend = (
            np.append(0, np.cumsum(terms))[counts]
            for terms in (np.log1p(steps), shares, shares / (1 + steps))
        )
        return value, slope, bend

    def _parts(self, parameters: Floats) -> tuple[Floats, ...]:
        """Each row's log-likelihood; its slopes by η and ln α; and its information for ηη, ηα and αα."""
        counts, predictor = self.observed, self.predictor(parameters)
        alpha, means = np.exp(parameters[-1]), np.exp(predictor)
        excess = alpha * means
        logs, shares = np.log1p(excess), excess / (1 + excess)
        series = shares**2 * (1 / 2 + shares * (1 / 3 + shares / 4))
        gaps = np.where(shares < 1e-4, series, logs - shares) / alpha
        rising, rising_slope, rising_bend = self._rising(alpha)
        residuals = (counts - means) / (1 + excess)
        return (
            rising + counts * predictor - (counts + 1 / alpha) * logs - self._log_factorials,
            residuals,
            rising_slope + gaps - counts * shares,
            means * (1 + alpha * counts) / (1 + excess) ** 2,
            residuals * shares,
            gaps + residuals * shares - rising_bend,
        )

    def __call__(self, parameters: Floats, /) -> Evaluation:
        values, by_mean, by_alpha, own, mixed, of_alpha = map(self.weighted, self._parts(parameters))
        border = mixed @ self.basis
        information = np.block([[self.basis.T * own @ self.basis, border[:, None]], [border, of_alpha.sum()]])
        return Evaluation(float(values.sum()), np.append(by_mean @ self.basis, by_alpha.sum()), information)

    def scores(self, parameters: Floats, /) -> Floats:
        by_mean, by_alpha = map(self.weighted, self._parts(parameters)[1:3])
        return np.column_stack([self.basis * by_mean[:, None], by_alpha])

    def variances(self, parameters: Floats) -> Floats:
        return self.weighted(self._parts(parameters)[3])
