"""How strongly a row's numbers say that it is the sum or the mean of some other rows.

Evidence is counted in digits: 3 means roughly that one ordinary row in a thousand would agree so well by
chance. The weights are no theory. They were set with benchmarks/row_questions.py, which measures them.
"""

from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Integers

NEAR = 0.05  # how far an unlabelled total may be from the sum
ROUGHLY = 0.15  # with a second sign. The provinces of China have added up to a tenth more than the country.
_LONG_ID = 1e16
_MOST_DECIMALS = 6
_MOST_DIGITS = 5  # from one column


@dataclass(frozen=True, eq=False)
class Parts:
    """For each row in question and each column, the rows that it may summarize."""

    total: Floats
    squares: Floats
    count: Floats
    nonzero: Floats

    @staticmethod
    def addends(values: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """What each value adds to the four fields."""
        present = ~np.isnan(values)
        filled = np.where(present, values, 0.0)
        return filled, filled * filled, present.astype(float), (filled != 0).astype(float)

    @property
    def mean(self) -> Floats:
        return self.total / self.count

    @property
    def variance(self) -> Floats:
        return np.maximum(self.squares - self.total * self.mean, 0) / (self.count - 1)


def decimals(values: Floats) -> Integers:
    """How many each value was written with; one more than the most we count, if it was not rounded."""
    found = np.full(values.shape, _MOST_DECIMALS + 1)
    for count in range(_MOST_DECIMALS, -1, -1):
        found[np.abs(np.round(values, count) - values) <= 1e-13 * np.abs(values)] = count
    return found


def rounding(values: Floats) -> Floats:
    return 0.501 * 10.0 ** -decimals(values)


def step_of(values: Floats) -> float:
    """The step in which nearly all of the values move: 10 for 10, 20, 30, which add up all too easily."""
    values = values[np.abs(values) < 1e11]
    if not len(values):
        return 1.0
    written = decimals(values)
    usual = int(np.quantile(written, 0.75, method="lower"))
    whole = np.rint(values[written <= usual] * 10.0**usual).astype(np.int64)
    return max(int(np.gcd.reduce(whole)), 1) * 10.0**-usual


def of_sum(values: Floats, parts: Parts, steps: Floats, *, near: float = NEAR) -> Floats:
    """Not every column need add up, since a row of totals also has rates."""
    size = np.abs(values)
    error = np.abs(values - parts.total)
    telling = (size > 0) & (size < _LONG_ID) & (parts.nonzero > 1)
    # How many equal parts would give this sum and this sum of squares. One giant is no sum of many.
    breadth = parts.total**2 / parts.squares
    agrees = telling & (error <= near * size) & ((breadth > 1.3) | (error <= steps))
    closeness = np.where(agrees, np.clip(np.log10(size / np.maximum(2 * error, steps)), 0, _MOST_DIGITS), 0)
    # A row as large as many equal parts together is odder than one as large as a few.
    dwarfing = np.where(agrees, np.log10(np.maximum(breadth, 1)), 0)
    best = closeness.max(axis=1)
    # Columns rise and fall together, so the others add less.
    others = np.minimum(0.5 * (closeness.sum(axis=1) - best), best + 1)
    # A rate in a row of totals lies near the middle of the rates.
    is_central = telling & ~agrees & (np.abs(values - parts.mean) <= 0.75 * np.sqrt(parts.variance))
    share = (agrees.sum(axis=1) + 0.7 * is_central.sum(axis=1)) / np.maximum(telling.sum(axis=1), 1)
    return np.where(agrees.any(axis=1), best + others + 1.8 * dwarfing.max(axis=1) + 3 * np.log10(share), 0)


def of_mean(values: Floats, parts: Parts, steps: Floats, *, near: float = 0.0) -> Floats:
    """`near` is in standard deviations, beyond the digits shown."""
    spread = np.sqrt(parts.variance)
    error = np.abs(values - parts.mean)
    shown = rounding(values)
    telling = ~np.isnan(values) & (spread > 1e-6 * np.abs(parts.mean))
    agrees = telling & (error <= np.maximum(shown, near * spread))
    # A case can hit the mean no more finely than the column is measured, but a mean has finer digits.
    is_finer = (2 * shown < 0.9 * steps) & (np.abs(values / steps - np.rint(values / steps)) > 1e-6)
    margin = np.maximum(np.maximum(shown, error), np.where(is_finer, 0, steps / 2))
    closeness = np.clip(np.log10(spread / margin), 0, _MOST_DIGITS) + 0.5 * is_finer
    misses = (telling & ~agrees).sum(axis=1)
    evidence = np.where(agrees, closeness, 0).sum(axis=1) - misses
    return np.where(agrees.sum(axis=1) > misses, evidence, 0)
