"""One variable at a time, by SPSS's definitions."""

import math
from dataclasses import dataclass

import numpy as np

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


def summarize(values: Floats) -> Summary:
    """Quartiles lie at (n + 1)·p, SPSS's HAVERAGE."""
    ordered, n = np.sort(values), len(values)
    positions = np.clip((n + 1) * np.array([0.25, 0.5, 0.75]) - 1, 0, n - 1)
    below, above = ordered[np.floor(positions).astype(int)], ordered[np.ceil(positions).astype(int)]
    q1, median, q3 = (below + (above - below) * (positions % 1)).tolist()
    low, high = float(ordered[0]), float(ordered[-1])
    mean = float(ordered.mean())
    if abs(mean) <= 1e-14 * max(-low, high):  # what centring leaves
        mean = 0.0
    sd = None if n < 2 else 0.0 if low == high else float(ordered.std(ddof=1))
    return Summary(n, mean, sd, low, q1, median, q3, high, *shape(ordered))


def shape(values: Floats) -> tuple[float | None, float | None]:
    """Skewness G1 and excess kurtosis G2 (Joanes and Gill 1998)."""
    n = len(values)
    if n < 3 or np.ptp(values) == 0:
        return None, None
    deviations = values - values.mean()
    squares = deviations * deviations
    variance = squares.sum() / (n - 1)
    skewness = float(n / ((n - 1) * (n - 2)) * (squares @ deviations) / (variance * math.sqrt(variance)))
    if n < 4:
        return skewness, None
    fourth = n * (n + 1) / (n - 1) * (squares @ squares) / variance**2
    return skewness, float((fourth - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3)))


def ranks(values: Floats) -> Floats:
    """Ties share their mean rank."""
    _, index, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[index]
