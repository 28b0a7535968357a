"""The one Newton iteration, with its verdict on whether the maximum exists."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.reduction import triangular

MAX_ITERATIONS = 150
_MAX_HALVINGS = 40
_SETTLED = 1e-8  # a step, in standard errors
_FLAT = 1e-11  # the information that is left in a direction, as a share of that at the start
_ROUNDING = 1e-14


class Evaluation(NamedTuple):
    value: float  # the log-likelihood; −inf or NaN where the parameters are impossible
    gradient: Floats
    information: Floats  # minus the Hessian


_Objective = Callable[[Floats], Evaluation]


@dataclass(frozen=True, eq=False)
class Maximum:
    """Under separation the likelihood only approaches `value`, along directions where its information dies.

    A combination of the parameters that is free of those directions still has its estimate (Geyer 2009).
    """

    verdict: Literal["converged", "diverged", "unconverged"]
    parameters: Floats
    value: float
    root: Floats  # the covariance is root·rootᵀ, for the combinations that are determined
    axes: Floats  # as columns, each one standard error long at the start: the flat ones first

    @cached_property
    def runaway(self) -> Floats:
        return self.axes[:, : len(self.parameters) - self.root.shape[1]]

    def determines(self, contrasts: Floats) -> bool:
        """Whether each of these combinations of the parameters has a finite estimate."""
        if self.verdict != "diverged":
            return self.verdict == "converged"
        along = np.linalg.norm(contrasts @ self.runaway, axis=-1)
        return bool(np.all(along <= 1e-6 * np.linalg.norm(contrasts @ self.axes, axis=-1)))


def orthonormalizer(triangle: Floats) -> Floats:
    """T such that X·T has orthonormal columns, from those columns of a `Reduction`'s triangle.

    A likelihood is maximized over X·T, where powers of a calendar year are as easy as any columns. The
    coefficients of X are T times the parameters.
    """
    return np.asarray(np.linalg.inv(triangular(triangle)), dtype=float)


def maximize(likelihood: _Objective, start: Floats) -> Maximum:
    """With step halving. Start from the model without predictors: its information is the yardstick."""
    parameters = start
    with np.errstate(all="ignore"):
        here = likelihood(parameters)
        if not len(start):
            return Maximum("converged", start, here.value, np.zeros((0, 0)), np.zeros((0, 0)))
        whitener = _whitener(here.information)
        for _ in range(MAX_ITERATIONS):
            curvatures, directions = np.linalg.eigh(whitener.T @ here.information @ whitener)
            axes = whitener @ directions
            is_flat = curvatures < _FLAT
            # Where the likelihood is not concave, the absolute curvature still leads uphill.
            lengths = np.sqrt(np.maximum(np.abs(curvatures), _ROUNDING * (np.abs(curvatures).max() or 1)))
            distances = here.gradient @ axes / lengths
            # Once a curvature is lost in rounding, steps along it only creep.
            slack = np.select([curvatures < _ROUNDING, is_flat], [1e5, 1e3], 1)
            if (np.abs(distances) < slack * _SETTLED).all():
                root = axes[:, ~is_flat] / lengths[~is_flat]
                if curvatures[0] < -_FLAT:
                    break
                return Maximum(
                    "diverged" if is_flat.any() else "converged", parameters, here.value, root, axes
                )
            steps = distances / lengths
            # An overshoot can leave an axis with a slope but no curvature, and a step that no halving tames.
            reach = np.sqrt(1 + abs(here.value))
            found = _climb(likelihood, parameters, here, axes @ steps)
            if not (found := found or _climb(likelihood, parameters, here, axes @ steps.clip(-reach, reach))):
                break
            parameters, here = found
    return Maximum("unconverged", parameters, here.value, np.zeros((len(start), 0)), whitener)


def _whitener(information: Floats) -> Floats:
    scales = np.sqrt(np.abs(np.diag(information)))
    scales[scales <= _ROUNDING * scales.max()] = 1
    values, vectors = np.linalg.eigh(information / np.outer(scales, scales))
    values = np.abs(values)
    values[values < _FLAT] = 1  # a direction without information stays flat
    return np.asarray(vectors / np.sqrt(values) / scales[:, None])


def _climb(
    likelihood: _Objective, parameters: Floats, here: Evaluation, step: Floats
) -> tuple[Floats, Evaluation] | None:
    for _ in range(_MAX_HALVINGS):
        there = likelihood(parameters + step)
        if there.value >= here.value - 1e-12 * (1 + abs(here.value)) and np.isfinite(there.information).all():
            return parameters + step, there
        step = step / 2
    return None
