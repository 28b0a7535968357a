"""Comparing a measurement between independent groups. scipy.stats is slow to import, so each test does it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.evidence import Test
from reportgen.stats.descriptives import ranks, with_exact_ties
from reportgen.stats.distributions import chi_square_test, f_test


@dataclass(frozen=True)
class GroupComparison:
    method: str  # as in the results
    test: Test


def compare_means(groups: Sequence[Floats], alpha: float) -> GroupComparison | None:
    """Student's t or one-way ANOVA, and Welch's where Levene's test rejects.

    Welch's needs each group's variance, and at most one of them zero. Failing that, the ranks are compared.
    """
    if len(groups) < 2 or not any(map(_varies, groups)):
        return None
    if not _variances_differ(groups, alpha):
        return compare_pooled(groups)
    constant = [group for group in groups if not _varies(group)]
    if len(constant) > 1 or min(map(len, groups)) < 2:
        return compare_ranks(groups)
    if len(groups) == 2:
        return GroupComparison("welch_t", _t_test(groups, equal_variances=False))
    return GroupComparison("welch_anova", _welch_anova(groups))


def compare_pooled(groups: Sequence[Floats]) -> GroupComparison | None:
    from scipy import stats

    if not any(map(_varies, groups)):
        return None
    if len(groups) == 2:
        return GroupComparison("t", _t_test(groups, equal_variances=True))
    within_df = sum(map(len, groups)) - len(groups)
    return GroupComparison("anova", f_test(stats.f_oneway(*groups).statistic, len(groups) - 1, within_df))


def effect_size(groups: Sequence[Floats]) -> float:
    """Cohen's (1988) d without sign, over the pooled SD, for two groups; η² for more."""
    within = sum(len(group) * group.var() for group in groups)
    values = np.concatenate(groups)
    if len(groups) > 2:
        return float(max(1 - within / (len(values) * values.var()), 0))
    return float(abs(groups[0].mean() - groups[1].mean()) / math.sqrt(within / (len(values) - 2)))


def _varies(values: Floats) -> bool:
    return bool(np.ptp(values) > 1e-12 * np.abs(values).max())


def _variances_differ(groups: Sequence[Floats], alpha: float) -> bool:
    """Levene's test about the means, as SPSS's, among the groups that have a variance."""
    from scipy import stats

    groups = [group for group in groups if len(group) > 1]
    if len(groups) < 2 or max(map(len, groups)) < 3:  # two values always lie equally far from their mean
        return False
    deviations = [np.abs(group - group.mean()) for group in groups]
    if not any(map(_varies, deviations)):
        return _varies(np.concatenate(deviations))
    return bool(stats.levene(*groups, center="mean").pvalue < alpha)


def _t_test(groups: Sequence[Floats], *, equal_variances: bool) -> Test:
    from scipy import stats

    # scipy warns of lost precision in a constant group, unless its value is zero.
    origin = min(groups, key=np.ptp)[0]
    first, second = (group - origin for group in groups)
    result = stats.ttest_ind(first, second, equal_var=equal_variances)
    return Test(float(result.statistic), float(result.pvalue), float(result.df))


def _welch_anova(groups: Sequence[Floats]) -> Test:
    """Welch (1951). scipy's gives no degrees of freedom, and no value when a group is constant.

    The value is then the limit as that group's variance goes to zero, where it takes all the weight.
    """
    count = len(groups)
    sizes = np.array([len(group) for group in groups])
    means = np.array([group.mean() for group in groups])
    weights = np.array([len(group) / group.var(ddof=1) if _varies(group) else 0 for group in groups])
    shares = weights / weights.sum() if weights.all() else (weights == 0).astype(float)
    unevenness = float(((1 - shares) ** 2 / (sizes - 1)).sum()) / (count**2 - 1)
    between = weights @ (means - shares @ means) ** 2 / (count - 1)
    return f_test(between / (1 + 2 * (count - 2) * unevenness), count - 1, 1 / (3 * unevenness))


def _parted(values: Floats, like: Sequence[Floats]) -> list[Floats]:
    return np.split(values, np.cumsum([len(group) for group in like])[:-1])


def mean_ranks(groups: Sequence[Floats]) -> Floats:
    return np.array([piece.mean() for piece in _parted(ranks(np.concatenate(groups)), groups)])


def compare_ranks(groups: Sequence[Floats]) -> GroupComparison | None:
    """Kruskal–Wallis H, or Mann–Whitney's Z for two groups: corrected for ties, not for continuity."""
    from scipy import stats

    if len(groups) < 2 or np.ptp(values := with_exact_ties(np.concatenate(groups))) == 0:
        return None
    h = float(stats.kruskal(*_parted(values, groups)).statistic)
    test = chi_square_test(h if h > 1e-9 else 0.0, len(groups) - 1)  # equal mean ranks leave rounding error
    if len(groups) > 2:
        return GroupComparison("kruskal_wallis", test)
    first, second = mean_ranks(groups)
    return GroupComparison(
        "mann_whitney", Test(math.copysign(math.sqrt(test.statistic), first - second), test.p_value)
    )
