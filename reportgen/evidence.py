"""The two values that every statistic ends in. `stats` makes them, and `sections` words them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Test:
    statistic: float
    p_value: float
    df1: float | None = None
    df2: float | None = None
    bound: str = ""  # "<" or ">" where the P value is only known to lie beyond this one


@dataclass(frozen=True)
class RatioTest(Test):
    """A likelihood-ratio χ², where the reader would otherwise take it for Wald's."""


@dataclass(frozen=True)
class Estimate:
    """Without a standard error, as in a perfect fit, the rest is None too."""

    value: float
    std_error: float | None = None
    statistic: float | None = None
    p_value: float | None = None
    low: float | None = None
    high: float | None = None

    def is_significant(self, alpha: float) -> bool:
        return self.p_value is not None and self.p_value < alpha


def rejects(test: Test | None, alpha: float) -> bool:
    return test is not None and test.p_value < alpha
