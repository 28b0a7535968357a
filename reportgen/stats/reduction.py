"""The triangular factor R of [X y]. It has the rows' cross-products, so any submodel is fitted from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, map_arrays

# Exactly dependent columns leave a relative diagonal of up to 1e-13; the smallest valid one known is 5e-8.
DEPENDENCE = 1e-11
# Fixed effects determine a column if they leave this share of its spread: 1e-9 of its sum of squares, as in
# reghdfe. A difference of single-precision numbers can leave 1e-5.
SWEPT_AWAY = 1e-9**0.5
_BLOCK_CELLS = 1 << 16


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Blocks that stay in the cache, so that no step needs a second copy of the data."""
    step = max(_BLOCK_CELLS // max(columns, 1), 16 * columns)
    return (slice(start, start + step) for start in range(0, rows, step))


def triangular(matrix: Floats) -> Floats:
    """Householder's R, padded to a square. It does not depend on how the columns are scaled."""
    width = matrix.shape[1]
    square = np.zeros((width, width))
    square[: min(matrix.shape)] = np.linalg.qr(matrix, mode="r")
    return square


def triangular_of_rows(*parts: Floats) -> Floats:
    """R of the parts side by side, built block by block."""
    width = sum(1 if part.ndim == 1 else part.shape[1] for part in parts)
    size = len(parts[0])

    def reduce(rows: slice) -> Floats:
        # Stacked as rows and transposed, the block is in the column order that LAPACK wants.
        return triangular(np.vstack([part[rows].T for part in parts]).T)

    blocks = map_arrays(reduce, row_blocks(size, width), size)
    return blocks[0] if len(blocks) == 1 else triangular(np.vstack(blocks))


@dataclass(frozen=True)
class Freedom:
    """The degrees of freedom that absorbed effects use, besides the constant's."""

    used: int = 0
    nested: int = 0  # those among them that clustered errors do not count


@dataclass(frozen=True, eq=False)
class Reduction:
    matrix: Floats
    observed: Floats
    intercept: bool  # then it is column 0
    tolerance: float | None = None  # the lowest 1 − R² on earlier columns that a column may have
    roots: Floats | None = None  # of the rows' weights, by which `matrix` and `observed` are multiplied
    absorbed: Freedom = Freedom()
    unswept: Floats | None = None  # the `spreads` before fixed effects were swept out
    actual: "Reduction | None" = None  # where `matrix` holds what instruments predict of some columns

    def whiten(self, columns: Floats) -> Floats:
        """Further columns on the scale of its own."""
        return columns if self.roots is None else (columns.T * self.roots).T

    def unwhiten(self, columns: Floats) -> Floats:
        return columns if self.roots is None else (columns.T / self.roots).T

    @cached_property
    def triangle(self) -> Floats:
        return triangular_of_rows(self.matrix, self.observed)

    @property
    def size(self) -> int:
        return len(self.observed)

    @cached_property
    def norms(self) -> Floats:
        return np.linalg.norm(self.triangle, axis=0)

    @cached_property
    def spreads(self) -> Floats:
        """Root sums of squares: about the mean, or about zero without an intercept. The response is last."""
        return np.linalg.norm(self.triangle[int(self.intercept) :], axis=0)

    @property
    def is_transformed(self) -> bool:
        return self.unswept is not None or self.actual is not None

    @property
    def raw_spreads(self) -> Floats:
        """Of the columns as the data have them."""
        return (self.actual or self).spreads if self.unswept is None else self.unswept

    @cached_property
    def rounding(self) -> Floats:
        """What may be left of a column that others determine exactly."""
        return np.maximum(DEPENDENCE * self.norms, 0 if self.unswept is None else SWEPT_AWAY * self.unswept)

    @cached_property
    def floors(self) -> Floats:
        """A column is dependent if what is left of it after the earlier ones is no longer than this."""
        return np.maximum(self.rounding, np.sqrt(self.tolerance or 0) * self.spreads)

    def submodel(self, columns: Sequence[int]) -> Floats:
        """R of these columns and the response."""
        return triangular(self.triangle[:, [*columns, -1]])

    def independent(self, columns: Sequence[int], within_tolerance: bool = True) -> tuple[int, ...]:
        """The columns, without each that depends on those before it."""
        floors = self.floors if within_tolerance else self.rounding
        kept: list[int] = []
        pending, rest = list(columns), self.triangle[:, columns]
        while pending:
            rest = triangular(rest)
            weak = np.flatnonzero(np.abs(np.diag(rest)) <= floors[pending])
            good = int(weak[0]) if len(weak) else len(pending)
            kept += pending[:good]
            pending, rest = pending[good + 1 :], rest[good:, good + 1 :]
        return tuple(kept)


def reduce_weighted(
    matrix: Floats, observed: Floats, intercept: bool, weights: Floats | None, tolerance: float | None = None
) -> Reduction:
    """Weighted least squares is least squares on rows multiplied by the roots of their weights."""
    if weights is None:
        return Reduction(matrix, observed, intercept, tolerance)
    roots = np.sqrt(weights)
    return Reduction(matrix * roots[:, None], observed * roots, intercept, tolerance, roots)
