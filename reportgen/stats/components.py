"""Principal components of a correlation matrix, and whether the matrix is worth factoring."""

from collections.abc import Iterator

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.evidence import Test
from reportgen.stats.distributions import chi_square_test

_NULL_EIGENVALUE = 1e-10
_LEAST_ANGLE = 1e-10
_MAX_SWEEPS = 1000


def eigen(correlations: Floats) -> tuple[Floats, Floats]:
    """Eigenvalues, largest first, and their vectors as columns."""
    values, vectors = np.linalg.eigh(correlations)
    return np.maximum(values[::-1], 0), vectors[:, ::-1]


def count_over_one(eigenvalues: Floats) -> int:
    """Kaiser's rule. An eigenvalue that only rounding lifts above 1 does not count."""
    return int((eigenvalues > 1 + _NULL_EIGENVALUE).sum())


def dependent_items(eigenvalues: Floats, vectors: Floats) -> list[int]:
    """Those that take part in an exact linear relation."""
    null_space = vectors[:, eigenvalues < _NULL_EIGENVALUE]
    return np.flatnonzero((null_space**2).sum(axis=1) > 1e-8).tolist()


def kmo(correlations: Floats) -> float:
    """Σr² / (Σr² + Σq²) off the diagonal, where q is the partial correlation; Kaiser and Rice (1974)."""
    inverse = np.linalg.inv(correlations)
    scale = np.sqrt(np.diag(inverse))
    plain, partial = (
        float((np.triu(matrix, 1) ** 2).sum()) for matrix in (correlations, inverse / np.outer(scale, scale))
    )
    return plain / (plain + partial) if plain else 0.0


def bartlett(eigenvalues: Floats, rows: int) -> Test:
    """−(n − 1 − (2p + 5)/6)·ln|R| on p(p − 1)/2 degrees of freedom; Bartlett (1950)."""
    items = len(eigenvalues)
    statistic = -(rows - 1 - (2 * items + 5) / 6) * float(np.log(eigenvalues).sum())
    return chi_square_test(max(statistic, 0), items * (items - 1) // 2)


def _disjoint_pairs(count: int) -> Iterator[tuple[Integers, Integers]]:
    """Every pair once, in rounds that can each be rotated at once."""
    first = np.arange(count)
    for total in range(count):
        second = (total - first) % count
        if (is_new := first < second).any():
            yield first[is_new], second[is_new]


def varimax(loadings: Floats) -> Floats:
    """Kaiser's (1958) rotations of each pair in turn, with rows normalized.

    Columns come largest first, each turned so that its large loadings are positive.
    """
    lengths = np.linalg.norm(loadings, axis=1)
    columns = (loadings / np.where(lengths > 0, lengths, 1)[:, None]).T.copy()
    rounds = list(_disjoint_pairs(len(columns)))
    for _ in range(_MAX_SWEEPS):
        largest = 0.0
        for first, second in rounds:
            points = columns[first] + 1j * columns[second]
            squares = points * points
            angles = np.angle((squares * squares).sum(axis=1) - squares.sum(axis=1) ** 2 / len(loadings)) / 4
            points *= np.exp(-1j * angles)[:, None]
            columns[first], columns[second] = points.real, points.imag
            largest = max(largest, np.abs(angles).max())
        if largest < _LEAST_ANGLE:
            break
    rotated = columns.T * lengths[:, None]
    rotated = rotated[:, np.argsort(-(rotated**2).sum(axis=0), kind="stable")]
    return rotated * np.where((rotated**3).sum(axis=0) < 0, -1, 1)
