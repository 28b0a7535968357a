"""One variable at a time, by SPSS's definitions."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats

_NOISE = 1e-11  # a difference of two decimals may have lost five of its 16 digits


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


class Moments(NamedTuple):
    """None where the values are too few. Values that do not vary have no skewness or kurtosis."""

    mean: float
    sd: float | None = None
    skewness: float | None = None
    kurtosis: float | None = None


def summarize(values: Floats, weights: Floats | None = None) -> Summary:
    low, q1, median, q3, high = weighted.quantiles(values, [0, 0.25, 0.5, 0.75, 1], weights).tolist()
    mean, sd, skewness, kurtosis = moments(values, weights)
    if abs(mean) <= 1e-14 * max(-low, high):  # what centring leaves
        mean = 0.0
    return Summary(len(values), mean, sd, low, q1, median, q3, high, skewness, kurtosis)


def moments(values: Floats, weights: Floats | None = None) -> Moments:
    """With skewness G1 and excess kurtosis G2 (Joanes and Gill 1998)."""
    n = len(values)
    mean = weighted.mean(values, weights)
    if n < 2:
        return Moments(mean)
    if np.ptp(values) == 0:
        return Moments(mean, 0.0)
    deviations = values - mean
    squares = deviations * deviations
    counted = squares if weights is None else squares * weights
    variance = counted.sum() / (n - 1)
    sd = math.sqrt(variance)
    if n < 3:
        return Moments(mean, sd)
    skewness = float(n / ((n - 1) * (n - 2)) * (counted @ deviations) / (variance * sd))
    if n < 4:
        return Moments(mean, sd, skewness)
    fourth = n * (n + 1) / (n - 1) * (counted @ squares) / variance**2
    return Moments(mean, sd, skewness, float((fourth - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3))))


def with_exact_ties(values: Floats) -> Floats:
    """Values that differ only by binary rounding, as 2.3 − 1.1 and 1.2 do, become one."""
    distinct = np.unique(values)
    gaps = np.diff(distinct)
    is_noise = (gaps <= _NOISE * np.abs(distinct[1:])) & (gaps < 1)
    if not is_noise.any():
        return values
    firsts = distinct[np.r_[True, ~is_noise]]
    return np.asarray(firsts[np.searchsorted(firsts, values, side="right") - 1])


def ranks(values: Floats) -> Floats:
    """Ties share their mean rank."""
    from scipy import stats

    return stats.rankdata(with_exact_ties(values))
