"""Which groups differ, once a test has found that some do. Each P is adjusted for all the pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reportgen.arrays import Floats
from reportgen.evidence import Test
from reportgen.stats.descriptives import ranks
from reportgen.stats.groups import mean_ranks

# The pairwise test that makes the same assumptions as each overall one.
FOLLOWING = {"anova": "tukey", "welch_anova": "games_howell", "kruskal_wallis": "dunn"}


@dataclass(frozen=True)
class Difference:
    first: int
    second: int
    estimate: float  # first minus second: of the means or, for Dunn's test, of the mean ranks
    test: Test


def compare_pairs(groups: Sequence[Floats], method: str) -> tuple[Difference, ...]:
    pairs = list(combinations(range(len(groups)), 2))
    return tuple(_dunn(groups, pairs) if method == "dunn" else _by_range(groups, pairs, method == "tukey"))


def _by_range(groups: Sequence[Floats], pairs: list[tuple[int, int]], pooled: bool) -> list[Difference]:
    """Tukey–Kramer, or Games and Howell (1976). scipy's tukey_hsd refuses a group of one."""
    from scipy import stats

    sizes = np.array([len(group) for group in groups])
    means = np.array([group.mean() for group in groups])
    squares = np.array([len(group) * group.var() for group in groups])
    within_df = float((sizes - 1).sum())
    mean_variances = (squares.sum() / within_df if pooled else squares / (sizes - 1)) / sizes
    differences = []
    for first, second in pairs:
        parts = mean_variances[[first, second]]
        df = (
            within_df
            if pooled
            else float(1 / ((parts / parts.sum()) ** 2 / (sizes[[first, second]] - 1)).sum())
        )
        estimate = float(means[first] - means[second])
        q = abs(estimate) / math.sqrt(parts.sum() / 2)
        p_value = float(stats.studentized_range.sf(q, len(groups), df))
        differences.append(Difference(first, second, estimate, Test(q, p_value, len(groups), df)))
    return differences


def _dunn(groups: Sequence[Floats], pairs: list[tuple[int, int]]) -> list[Difference]:
    """Dunn (1964), with Bonferroni's adjustment. The ranks' own variance allows for ties."""
    from scipy import stats

    variance = ranks(np.concatenate(groups)).var(ddof=1)
    means = mean_ranks(groups)
    differences = []
    for first, second in pairs:
        estimate = float(means[first] - means[second])
        z = estimate / math.sqrt(variance * (1 / len(groups[first]) + 1 / len(groups[second])))
        p_value = min(1.0, len(pairs) * 2 * float(stats.norm.sf(abs(z))))
        differences.append(Difference(first, second, estimate, Test(z, p_value)))
    return differences


def alike_sets(count: int, differing: Sequence[tuple[int, int]]) -> list[frozenset[int]]:
    """The largest sets of groups in which no two differ, by insertion and absorption (Piepho 2004)."""
    sets = {frozenset(range(count))}
    for pair in differing:
        split = {members - {group} for members in sets if members >= set(pair) for group in pair}
        candidates = split | {members for members in sets if not members >= set(pair)}
        sets = {members for members in candidates if not any(members < other for other in candidates)}
    return sorted(sets, key=sorted)
