"""Tests of normality with estimated mean and variance. Each gives None outside the n that it is valid for."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy import special

from reportgen.arrays import Floats
from reportgen.evidence import Test

SHAPIRO_WILK_LIMIT = 5000


def normal_scores(n: int) -> Floats:
    """Blom's approximation to the expected normal order statistics."""
    return special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))


def _standardized(values: Floats) -> Floats:
    return (np.sort(values) - values.mean()) / values.std(ddof=1)


def shapiro_wilk(values: Floats) -> Test | None:
    """Royston's (1995) algorithm AS R94."""
    n = len(values)
    if not 3 <= n <= SHAPIRO_WILK_LIMIT:
        return None
    scores = normal_scores(n)
    weights = scores / np.linalg.norm(scores)
    if n > 3:
        corrections = (
            (0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056),
            (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
        )[: 2 if n > 5 else 1]
        ends = np.array(
            [weights[-1 - i] + polyval(n**-0.5, polynomial) for i, polynomial in enumerate(corrections)]
        )
        middle = scores[len(ends) : -len(ends)]
        middle = middle * math.sqrt(1 - 2 * ends @ ends) / np.linalg.norm(middle)
        weights = np.concatenate([-ends, middle, ends[::-1]])
    w = min(float((weights @ _standardized(values)) ** 2 / (n - 1)), 1 - 1e-16)
    if n == 3:
        return Test(w, max(0.0, 6 / math.pi * (math.asin(math.sqrt(w)) - math.pi / 3)))
    if n <= 11:
        transformed = -math.log(0.459 * n - 2.273 - math.log1p(-w))
        mean = polyval(n, (0.5440, -0.39978, 0.025054, -0.0006714))
        log_sd = polyval(n, (1.3822, -0.77857, 0.062767, -0.0020322))
    else:
        transformed = math.log1p(-w)
        mean = polyval(math.log(n), (-1.5861, -0.31082, -0.083751, 0.0038915))
        log_sd = polyval(math.log(n), (-0.4803, -0.082676, 0.0030302))
    return Test(w, float(special.ndtr((mean - transformed) / math.exp(log_sd))))


def lilliefors(values: Floats) -> Test | None:
    """Kolmogorov–Smirnov, with the P value of Dallal and Wilkinson (1986), which holds up to 0.1."""
    n = len(values)
    if n < 5:
        return None
    above = np.arange(1, n + 1) / n - special.ndtr(_standardized(values))
    distance = float(max(above.max(), 1 / n - above.min()))
    d, size = (distance * (n / 100) ** 0.49, 100) if n > 100 else (distance, n)
    shifted = size + 2.78019
    exponent = -7.01256 * d * d * shifted + 2.99587 * d * math.sqrt(shifted) - 0.122119
    p_value = math.exp(exponent + 0.974598 / math.sqrt(size) + 1.67997 / size)
    return Test(distance, 0.1, bound=">") if p_value > 0.1 else Test(distance, p_value)


def cramer_von_mises(values: Floats) -> Test | None:
    n = len(values)
    if n < 8:
        return None
    gaps = special.ndtr(_standardized(values)) - (np.arange(n) + 0.5) / n
    statistic = float(gaps @ gaps + 1 / (12 * n))
    pieces = (
        (0.0275, (-13.953, 775.5, -12542.61)),
        (0.051, (-5.903, 179.546, -1515.29)),
        (0.092, (0.886, -31.62, 10.897)),
        (1.1, (1.111, -34.242, 12.832)),
    )
    return _stephens(statistic, statistic * (1 + 0.5 / n), pieces)


def anderson_darling(values: Floats) -> Test | None:
    n = len(values)
    if n < 8:
        return None
    scores = _standardized(values)
    tails = special.log_ndtr(scores) + special.log_ndtr(-scores[::-1])
    statistic = float(-n - (2 * np.arange(n) + 1) @ tails / n)
    pieces = (
        (0.2, (-13.436, 101.14, -223.73)),
        (0.34, (-8.318, 42.796, -59.938)),
        (0.6, (0.9177, -4.279, -1.38)),
        (10, (1.2937, -5.709, 0.0186)),
    )
    return _stephens(statistic, statistic * (1 + 0.75 / n + 2.25 / n**2), pieces)


def _stephens(statistic: float, modified: float, pieces: Sequence[tuple[float, Sequence[float]]]) -> Test:
    """D'Agostino and Stephens (1986), table 4.9: the first two pieces give 1 − P, the others P."""
    for index, (limit, coefficients) in enumerate(pieces):
        if modified < limit:
            tail = math.exp(polyval(modified, coefficients))
            return Test(statistic, 1 - tail if index < 2 else tail)
    return Test(statistic, math.exp(polyval(*pieces[-1])), bound="<")


NORMALITY_TESTS: dict[str, Callable[[Floats], Test | None]] = {
    "shapiro_wilk": shapiro_wilk,
    "lilliefors": lilliefors,
    "cramer_von_mises": cramer_von_mises,
    "anderson_darling": anderson_darling,
}
