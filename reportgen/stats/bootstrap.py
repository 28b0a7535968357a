"""Least-squares coefficients over case or cluster resamples (Efron and Tibshirani 1993, ch. 9 and 13).

A resample is a count for each row, so its cross-products are a weighted sum of the rows' own. Taken in an
orthonormal basis of the columns they are close to the identity, and solving them loses no digits.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.evidence import Estimate

MAX_DRAWS_PER_RESAMPLE = 10

_CACHED_CELLS = 2**16  # counts made at once, so that they stay in the processor's cache
_BATCH_CELLS = 2**21  # the bound on any array that a batch of resamples needs
_LARGEST_BATCH = 256
_STORED_CELLS = 2**24  # of the rows' cross-products; beyond it each resample makes its own
_SINGULAR = 1e-10  # an eigenvalue, where the sample's own are all 1


@dataclass(frozen=True)
class Regression:
    """By its columns in a matrix that several share. Only the last `wanted` coefficients are kept."""

    predictors: Sequence[int]
    response: int
    wanted: int


@dataclass(frozen=True, eq=False)
class Resampled:
    coefficients: list[Floats]  # for each regression, a row for each resample
    redrawn: int


class _CrossProducts:
    """Of the basis, in resamples of rows or of whole clusters."""

    def __init__(self, basis: Floats, clusters: Integers | None, seed: int) -> None:
        self.basis, self.clusters = np.ascontiguousarray(basis), clusters
        self.random = np.random.default_rng(seed)
        rows, self.width = basis.shape
        self.units = rows if clusters is None else int(clusters.max()) + 1
        self.upper = np.triu_indices(self.width)
        self.stored = None
        if self.units * len(self.upper[0]) <= _STORED_CELLS:
            self.stored = np.empty((self.units, len(self.upper[0])), order="F")
            for position, (first, second) in enumerate(zip(*self.upper, strict=True)):
                products = basis[:, first] * basis[:, second]
                self.stored[:, position] = products if clusters is None else np.bincount(clusters, products)

    def draw(self, resamples: int) -> Floats:
        counts = self._counts(resamples)
        products = np.empty((resamples, self.width, self.width))
        if self.stored is not None:
            first, second = self.upper
            products[:, first, second] = products[:, second, first] = counts @ self.stored
            return products
        for own, of_units in zip(products, counts, strict=True):
            of_rows = of_units if self.clusters is None else of_units[self.clusters]
            drawn = np.flatnonzero(of_rows)
            weighted = self.basis[drawn] * np.sqrt(of_rows[drawn, None])
            own[:] = weighted.T @ weighted
        return products

    def _counts(self, resamples: int) -> Floats:
        units = self.units
        counts = np.empty((resamples, units))
        step = max(_CACHED_CELLS // units, 1)
        for start in range(0, resamples, step):
            block = counts[start : start + step]
            drawn = self.random.integers(units, size=block.shape)
            drawn += units * np.arange(len(block))[:, None]
            block[:] = np.bincount(drawn.ravel(), minlength=block.size).reshape(block.shape)
        return counts


class _Solver:
    def __init__(self, triangle: Floats, regression: Regression) -> None:
        self.own_basis, own_triangle = np.linalg.qr(triangle[:, list(regression.predictors)])
        self.response = triangle[:, regression.response]
        self.to_coefficients = np.linalg.inv(own_triangle)[-regression.wanted :].T

    def solve(self, products: Floats) -> tuple[Floats, Mask]:
        """The coefficients of each resample, and whether it determines them."""
        left = self.own_basis.T @ products
        normal = left @ self.own_basis
        # The determinant is cheap, and clears nearly every resample.
        is_regular = np.linalg.det(normal) > 1e-3
        doubtful = np.flatnonzero(~is_regular)
        is_regular[doubtful] = np.linalg.eigvalsh(normal[doubtful])[:, 0] > _SINGULAR
        normal[~is_regular] = np.eye(normal.shape[1])
        solution = np.linalg.solve(normal, (left @ self.response)[:, :, None])[:, :, 0]
        return solution @ self.to_coefficients, is_regular


def resample(
    matrix: Floats,
    regressions: Sequence[Regression],
    resamples: int,
    seed: int,
    clusters: Integers | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Resampled | None:
    """All the regressions on the same resamples. One that cannot fit them all is drawn again.

    None if too few can be fitted.
    """
    basis, triangle = np.linalg.qr(matrix)
    source = _CrossProducts(basis, clusters, seed)
    solvers = [_Solver(triangle, regression) for regression in regressions]
    batch = min(max(_BATCH_CELLS // max(source.units, source.width**2), 1), _LARGEST_BATCH)
    coefficients = [np.empty((resamples, regression.wanted)) for regression in regressions]
    done = drawn = 0
    while done < resamples:
        if drawn > MAX_DRAWS_PER_RESAMPLE * max(done, 100):
            return None
        products = source.draw(min(batch, resamples - done))
        solutions, regular = zip(*(solver.solve(products) for solver in solvers), strict=True)
        is_fitted = np.all(regular, axis=0)
        fitted = int(is_fitted.sum())
        for kept, solution in zip(coefficients, solutions, strict=True):
            kept[done : done + fitted] = solution[is_fitted]
        done, drawn = done + fitted, drawn + len(products)
        progress(done)
    return Resampled(coefficients, drawn - done)


def percentile_estimate(value: float, draws: Floats, alpha: float) -> Estimate:
    low, high = np.quantile(draws, [alpha / 2, 1 - alpha / 2]).tolist()
    return Estimate(value, float(draws.std(ddof=1)), low=low, high=high)


def hangs_on_the_seed(draws: Floats, alpha: float) -> bool:
    """Whether the share of draws beyond zero is within two binomial standard errors of α/2."""
    tail, beyond = alpha / 2, min((draws <= 0).mean(), (draws >= 0).mean())
    return bool(abs(beyond - tail) < 2 * (tail * (1 - tail) / len(draws)) ** 0.5)
