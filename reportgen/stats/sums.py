"""The sums that a regression is worked from by hand."""

from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.least_squares import Fit


@dataclass(frozen=True, eq=False)
class Sums:
    """Over the model's slopes and, last, the response."""

    totals: Floats
    raw: Floats  # sums of squares and products
    corrected: Floats  # the same about the means; about zero without an intercept


def sums_of_products(fit: Fit) -> Sums:
    reduction = fit.reduction
    triangle = reduction.triangle[:, [*fit.slopes, -1]]
    centred = triangle[int(fit.intercept) :]
    totals = np.append(reduction.matrix.sum(axis=0)[list(fit.slopes)], reduction.observed.sum())
    # A centred column's total is rounding error alone.
    totals[np.abs(totals) < 1e-13 * fit.size**0.5 * np.linalg.norm(triangle, axis=0)] = 0
    lengths = np.linalg.norm(centred, axis=0)
    corrected = centred.T @ centred
    corrected[np.abs(corrected) < 1e-13 * np.outer(lengths, lengths)] = 0
    return Sums(totals, triangle.T @ triangle, corrected)
