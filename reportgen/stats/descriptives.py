"""One variable at a time, by SPSS's definitions."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats


@dataclass(frozen=True)
class Summary:
    n: int
    mean: float
    sd: float | None
    minimum: float
    q1: float
    median: float
    q3: float
    maximum: float
    skewness: float | None
    kurtosis: float | None


def summarize(values: Floats, weights: Floats | None = None) -> Summary:
    n = len(values)
    low, q1, median, q3, high = weighted.quantiles(values, [0, 0.25, 0.5, 0.75, 1], weights).tolist()
    mean = weighted.mean(values, weights)
    if abs(mean) <= 1e-14 * max(-low, high):  # what centring leaves
        mean = 0.0
    sd = None if n < 2 else 0.0 if low == high else weighted.standard_deviation(values, weights)
    return Summary(n, mean, sd, low, q1, median, q3, high, *shape(values, weights))


def shape(values: Floats, weights: Floats | None = None) -> tuple[float | None, float | None]:
    """Skewness G1 and excess kurtosis G2 (Joanes and Gill 1998)."""
    n = len(values)
    if n < 3 or np.ptp(values) == 0:
        return None, None
    deviations = values - weighted.mean(values, weights)
    squares = deviations * deviations
    counted = squares if weights is None else squares * weights
    variance = counted.sum() / (n - 1)
    skewness = float(n / ((n - 1) * (n - 2)) * (counted @ deviations) / (variance * math.sqrt(variance)))
    if n < 4:
        return skewness, None
    fourth = n * (n + 1) / (n - 1) * (counted @ squares) / variance**2
    return skewness, float((fourth - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3)))


def ranks(values: Floats) -> Floats:
    """Ties share their mean rank."""
    from scipy import stats

    return stats.rankdata(values)
