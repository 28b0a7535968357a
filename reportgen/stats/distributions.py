"""Tail areas and critical values, from scipy.special, which imports much faster than scipy.stats."""

import math
from dataclasses import dataclass

from scipy import special


@dataclass(frozen=True)
class Test:
    statistic: float
    p_value: float
    df1: float | None = None
    df2: float | None = None
    bound: str = ""  # "<" or ">" where the P value is only known to lie beyond this one


def t_p_value(statistic: float, df: float) -> float:
    return float(2 * special.stdtr(df, -abs(statistic)))


def t_critical(alpha: float, df: float) -> float:
    """Two-sided."""
    return float(-special.stdtrit(df, alpha / 2))


def f_test(statistic: float, df1: float, df2: float) -> Test:
    return Test(float(statistic), float(special.fdtrc(df1, df2, statistic)), df1, df2)


def f_critical(alpha: float, df1: float, df2: float) -> float:
    return float(special.fdtri(df1, df2, 1 - alpha))


def f_log_p_value(statistic: float, df1: int, df2: int) -> float:
    """ln P, also where P underflows: then from the leading terms of DLMF 8.17.8."""
    if (p_value := special.fdtrc(df1, df2, statistic)) > 1e-300:
        return math.log(p_value)
    if math.isinf(statistic):
        return -math.inf
    a, b, x = df2 / 2, df1 / 2, df2 / (df2 + df1 * statistic)
    leading = a * math.log(x) + b * math.log1p(-x) - math.log(a) - special.betaln(a, b)
    return float(leading - math.log1p(-x * (a + b) / (a + 1)))


def chi_square_test(statistic: float, df: int) -> Test:
    return Test(float(statistic), float(special.chdtrc(df, statistic)), df)
