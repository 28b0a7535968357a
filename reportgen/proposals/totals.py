"""Columns that were added up from others, and so cannot be explained by them."""

import numpy as np

from reportgen.arrays import Floats

MOST_ROWS = 2000
_LEAST_PARTS = 3
_UNEXPLAINED = 0.005  # what rounding a mean to one decimal may leave


def weights_in_total(total: Floats, parts: Floats) -> Floats | None:
    """Each part's sign in the total, or 0. None unless it is a plain sum or mean of several."""
    rows = np.flatnonzero(~np.isnan(total) & ~np.isnan(parts).any(axis=1))[:MOST_ROWS]
    if len(rows) < parts.shape[1] + 5:
        return None
    total, parts = total[rows] - total[rows].mean(), parts[rows] - parts[rows].mean(axis=0)
    weights = np.linalg.lstsq(parts, total, rcond=None)[0]
    if not weights.any():
        return None
    signs = np.round(weights / np.abs(weights).max())
    summed = parts @ signs
    if np.count_nonzero(signs) < _LEAST_PARTS or not summed.any():
        return None
    is_exact = (summed @ total) ** 2 > (1 - _UNEXPLAINED) * (summed @ summed) * (total @ total)
    return signs if is_exact else None
