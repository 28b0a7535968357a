"""Sweeps fixed effects out of columns, with no dummy matrix.

The effect with the most groups is removed exactly, by its means. That leaves normal equations in the other
effects alone (the Schur complement), which conjugate gradients solve.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.arrays import Floats, Integers, map_arrays
from reportgen.stats.groupings import count_of
from reportgen.stats.reduction import SWEPT_AWAY, Freedom, Reduction, reduce_weighted

MAX_ITERATIONS = 50_000
_TOLERANCE = 1e-13  # of what a column still has in common with the effects, against its length
_ACCEPTED = 1e-10  # of the same, recomputed: the iteration's own record of it drifts


class NotConvergedError(ArithmeticError):
    pass


class Absorber:
    """Made once for some rows; `sweep` then serves any column on them."""

    def __init__(self, effects: Sequence[Integers], weights: Floats | None = None) -> None:
        self.effects = effects
        self._weights = weights
        self._largest, *self._others = sorted(effects, key=count_of, reverse=True)
        self._sizes = np.bincount(self._largest, weights).astype(float)
        self._starts = np.cumsum([0, *map(count_of, self._others)])
        if self._others:
            self._links = self._cross_weights(self._largest)
            self._solve = self._solver()

    def sweep(self, column: Floats) -> Floats:
        """The residuals of its weighted regression on the effects' dummies."""
        return self._swept(column - np.average(column, weights=self._weights))[0]

    def _swept(self, centred: Floats) -> tuple[Floats, float]:
        """In place. With the column's length before."""
        weighted = centred if self._weights is None else centred * self._weights
        length = float(np.sqrt(weighted @ centred))
        means = np.bincount(self._largest, weighted) / self._sizes
        if self._others and length:
            sums = np.concatenate([np.bincount(groups, weighted) for groups in self._others])
            shifts = length * self._solve((sums - self._links.T @ means) / length)
            means -= self._links @ shifts / self._sizes
            for groups, start in zip(self._others, self._starts, strict=False):
                centred -= shifts[start:].take(groups)
        centred -= means.take(self._largest)
        return centred, length

    def reduce(
        self, matrix: Floats, observed: Floats, freedom: Freedom, tolerance: float | None = None
    ) -> Reduction:
        """Column 0 is the constant. The others keep their means, so that it is ȳ − x̄b, as in reghdfe."""
        size, width = matrix.shape
        swept = np.empty((size, width + 1), order="F")
        swept[:, 0] = 1

        def fill(place: int) -> float:
            column, own = observed if place == width else matrix[:, place], swept[:, place]
            mean = np.average(column, weights=self._weights)
            _, length = self._swept(np.subtract(column, mean, out=own))
            left = np.sqrt(own @ (own if self._weights is None else own * self._weights))
            if left <= SWEPT_AWAY * length:
                own[:] = 0
            own += mean
            return length

        spreads = np.array([0, *map_arrays(fill, range(1, width + 1), size)])
        reduction = reduce_weighted(swept[:, :-1], swept[:, -1], True, self._weights, tolerance)
        return replace(reduction, absorbed=freedom, unswept=spreads)

    def _cross_weights(self, groups: Integers) -> Any:
        """The weight that each of these groups shares with each group of the smaller effects."""
        from scipy import sparse

        count = count_of(groups)
        if count * self._starts[-1] <= 4 * len(groups):  # as with firms and years: most pairs occur
            cells = [
                np.bincount(groups * width + other, self._weights, count * width).reshape(count, width)
                for other, width in zip(self._others, np.diff(self._starts), strict=True)
            ]
            return np.hstack(cells, dtype=float)
        weights = np.ones(len(groups)) if self._weights is None else self._weights
        return sparse.hstack([sparse.csr_array((weights, (groups, other))) for other in self._others], "csr")

    def _solver(self) -> Callable[[Floats], Floats]:
        from scipy import sparse
        from scipy.sparse.linalg import LinearOperator, cg

        own = sparse.vstack([sparse.csr_array(self._cross_weights(groups)) for groups in self._others], "csr")
        scales = 1 / np.sqrt(own.diagonal())
        own = sparse.csr_array(own * scales * scales[:, None])
        links = self._links * (1 / np.sqrt(self._sizes))[:, None]
        if sparse.issparse(links):
            links = sparse.csr_array(links * scales)
            # Written out, the equations lose the groups that link nothing, such as workers who never move.
            is_small = (np.diff(links.indptr).astype(float) ** 2).sum() <= 8 * len(self._largest)
        else:
            links *= scales
            is_small = len(scales) <= 200
        if is_small:
            system = own - links.T @ links
            diagonal = system.diagonal()
        else:
            system = LinearOperator(own.shape, lambda x: own @ x - links.T @ (links @ x), dtype=float)
            diagonal = 1 - (links * links).sum(axis=0)
        is_free = diagonal > 1e-12  # the largest effect does not already hold this group
        jacobi = sparse.diags_array(is_free / np.where(is_free, diagonal, 1))

        def solve(sums: Floats) -> Floats:
            target = sums * scales * is_free
            shifts, _ = cg(system, target, rtol=0, atol=_TOLERANCE, maxiter=MAX_ITERATIONS, M=jacobi)
            if not np.linalg.norm(target - system @ shifts) <= _ACCEPTED:
                raise NotConvergedError
            return shifts * scales

        return solve
