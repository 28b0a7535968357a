"""Comparing a response between independent groups."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from reportgen.arrays import Floats
from reportgen.stats.descriptives import ranks
from reportgen.stats.distributions import Test, chi_square_test, f_test, t_p_value


@dataclass(frozen=True)
class GroupComparison:
    method: str  # t, welch_t, anova, welch_anova, mann_whitney or kruskal_wallis
    test: Test


def compare_means(groups: Sequence[Floats], alpha: float) -> GroupComparison | None:
    """Student's t or one-way ANOVA; Welch's where Levene's test (about the means, as SPSS's) rejects."""
    pooled = _anova(groups)
    if pooled is None:
        return None
    levene = _anova([np.abs(group - group.mean()) for group in groups])
    unequal = levene is not None and levene.p_value < alpha and all(np.ptp(group) > 0 for group in groups)
    test = _welch(groups) if unequal else pooled
    if len(groups) > 2:
        return GroupComparison("welch_anova" if unequal else "anova", test)
    assert test.df2 is not None
    t = math.copysign(math.sqrt(test.statistic), groups[0].mean() - groups[1].mean())
    return GroupComparison("welch_t" if unequal else "t", Test(t, t_p_value(t, test.df2), test.df2))


def _anova(groups: Sequence[Floats]) -> Test | None:
    everything = np.concatenate(groups)
    between = sum(len(group) * (group.mean() - everything.mean()) ** 2 for group in groups)
    within = sum(len(group) * group.var() for group in groups)
    df1, df2 = len(groups) - 1, len(everything) - len(groups)
    if df1 < 1 or df2 < 1 or within <= 1e-24 * (everything @ everything):
        return None
    return f_test(between / df1 / (within / df2), df1, df2)


def _welch(groups: Sequence[Floats]) -> Test:
    """Welch (1951). With two groups it is the square of Welch's t."""
    count = len(groups)
    sizes, means = np.array([len(group) for group in groups]), np.array([group.mean() for group in groups])
    weights = sizes / np.array([group.var(ddof=1) for group in groups])
    shares = weights / weights.sum()
    unevenness = float(((1 - shares) ** 2 / (sizes - 1)).sum()) / (count**2 - 1)
    between = weights @ (means - shares @ means) ** 2 / (count - 1)
    return f_test(between / (1 + 2 * (count - 2) * unevenness), count - 1, 1 / (3 * unevenness))


def mean_ranks(groups: Sequence[Floats]) -> Floats:
    pieces = np.split(ranks(np.concatenate(groups)), np.cumsum([len(group) for group in groups])[:-1])
    return np.array([piece.mean() for piece in pieces])


def compare_ranks(groups: Sequence[Floats]) -> GroupComparison | None:
    """Kruskal–Wallis H, or Mann–Whitney's Z for two groups: corrected for ties, not for continuity."""
    if len(groups) < 2:
        return None
    everything = ranks(np.concatenate(groups))
    offsets = mean_ranks(groups) - everything.mean()
    h = float(np.array([len(group) for group in groups]) @ offsets**2 / everything.var(ddof=1))
    if len(groups) > 2:
        return GroupComparison("kruskal_wallis", chi_square_test(h, len(groups) - 1))
    z = math.copysign(math.sqrt(h), offsets[0])
    return GroupComparison("mann_whitney", Test(z, float(2 * special.ndtr(-abs(z)))))
