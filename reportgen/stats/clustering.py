"""The middle of a clustered covariance, for one way of clustering or two."""

from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.stats.groupings import crossed, sum_by
from reportgen.stats.least_squares import Fit
from reportgen.stats.reduction import triangular_of_rows


def score_root(columns: Floats, residuals: Floats, basis: Floats, clusters: Integers) -> Floats:
    """L such that L·Lᵀ sums the outer products of each cluster's scores, in the coordinates of `basis`."""
    return triangular_of_rows(sum_by(clusters, columns, times=residuals) @ basis).T


def two_way_products(
    columns: Floats, residuals: Floats, basis: Floats, clusterings: Sequence[Integers]
) -> Floats:
    """Each way's sum, less that of their crossing (Cameron, Gelbach and Miller 2011)."""
    first, second, both = (
        score_root(columns, residuals, basis, clusters) for clusters in (*clusterings, crossed(*clusterings))
    )
    return first @ first.T + second @ second.T - both @ both.T


def two_way_root(fit: Fit, products: Floats) -> tuple[Floats, bool]:
    """A root of the products, and whether negative eigenvalues had to be set to zero for it.

    As in reghdfe, that is done to the covariance of the standardized slopes, whatever the constant's.
    """
    start = int(fit.intercept)
    slopes = products[start:, start:]
    values, vectors = np.linalg.eigh(slopes)
    is_adjusted = bool(len(values) and values[0] < -1e-10 * np.abs(values).max())
    if is_adjusted:
        columns = list(fit.slopes)
        to_slopes = fit.reduction.raw_spreads[columns, None] * fit.inverse[columns, start:]
        values, vectors = np.linalg.eigh(to_slopes @ slopes @ to_slopes.T)
        vectors = np.linalg.solve(to_slopes, vectors)
    root = np.zeros_like(products)
    root[start:, start:] = vectors * np.sqrt(np.maximum(values, 0))
    if fit.intercept:
        shared = np.linalg.lstsq(root[1:, 1:], products[1:, 0], rcond=1e-7)[0]
        root[0] = [np.sqrt(max(products[0, 0] - shared @ shared, 0)), *shared]
    return root, is_adjusted
