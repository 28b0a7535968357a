"""Tail areas and critical values, from scipy.special, which imports much faster than scipy.stats."""

import math

from scipy import special

from reportgen.arrays import Floats
from reportgen.evidence import RatioTest, Test


def t_p_value(statistic: float, df: float) -> float:
    return float(2 * special.stdtr(df, -abs(statistic)))


def t_p_values(statistics: Floats, df: float) -> Floats:
    return 2 * special.stdtr(df, -abs(statistics))


def t_critical(alpha: float, df: float) -> float:
    """Two-sided."""
    return float(-special.stdtrit(df, alpha / 2))


def z_p_value(statistic: float) -> float:
    return float(2 * special.ndtr(-abs(statistic)))


def z_critical(alpha: float) -> float:
    """Two-sided."""
    return float(-special.ndtri(alpha / 2))


def f_test(statistic: float, df1: float, df2: float) -> Test:
    return Test(float(statistic), float(special.fdtrc(df1, df2, statistic)), df1, df2)


def f_critical(alpha: float, df1: float, df2: float) -> float:
    return float(special.fdtri(df1, df2, 1 - alpha))


def log_p_value(test: Test) -> float:
    """ln P of an F or χ² test, also where P underflows: by the leading terms of DLMF 8.17.8 and 8.11.2."""
    if test.p_value > 1e-300:
        return math.log(test.p_value)
    statistic, df1, df2 = test.statistic, test.df1, test.df2
    assert df1
    if math.isinf(statistic):
        return -math.inf
    if df2 is None:
        return (df1 / 2 - 1) * math.log(statistic / 2) - statistic / 2 - math.lgamma(df1 / 2)
    a, b, x = df2 / 2, df1 / 2, df2 / (df2 + df1 * statistic)
    leading = a * math.log(x) + b * math.log1p(-x) - math.log(a) - special.betaln(a, b)
    return float(leading - math.log1p(-x * (a + b) / (a + 1)))


def chi_square_test(statistic: float, df: int) -> Test:
    return Test(float(statistic), float(special.chdtrc(df, statistic)), df)


def likelihood_ratio_test(larger: float, smaller: float, df: int) -> RatioTest:
    """From the greatest log-likelihoods of two nested models."""
    statistic = 2 * (larger - smaller)
    test = chi_square_test(statistic if statistic > 1e-8 else 0, df)  # equal fits differ by rounding
    return RatioTest(test.statistic, test.p_value, df)
