"""Moments and quantiles under weights that sum to the number of rows. None weighs every row alike."""

import math
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats


def mean(values: Floats, weights: Floats | None) -> float:
    return float(np.average(values, weights=weights))


def standard_deviation(values: Floats, weights: Floats | None) -> float:
    if weights is None:
        return float(values.std(ddof=1))
    return math.sqrt(weights @ (values - mean(values, weights)) ** 2 / (len(values) - 1))


def quantiles(values: Floats, shares: Sequence[float], weights: Floats | None) -> Floats:
    """At (n + 1)·p, SPSS's HAVERAGE.

    With weights, the first value whose cumulative share passes p, or the midpoint where it equals p.
    """
    if weights is None:
        # Sorting first takes half the time of numpy's own search for five positions.
        return np.quantile(np.sort(values), shares, method="weibull", overwrite_input=True)
    order = np.argsort(values)
    passed = np.cumsum(weights[order])[:-1] / weights.sum()
    below, above = (order[np.searchsorted(passed, np.add(shares, slack))] for slack in (-1e-12, 1e-12))
    return (values[below] + values[above]) / 2
