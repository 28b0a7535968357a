"""Groups of cases compared: on a measurement, pair by pair, or on a category."""

from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.evidence import Test, rejects
from reportgen.models.records import Record, statistic_record
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.stats.contingency import RESAMPLES as RESAMPLES
from reportgen.stats.contingency import compare_counts
from reportgen.stats.descriptives import Summary, summarize
from reportgen.stats.groups import compare_means, compare_pooled, compare_ranks, effect_size, mean_ranks
from reportgen.stats.pairwise import FOLLOWING, Difference, alike_sets, compare_pairs
from reportgen.terms.tree import column_names

MAX_PAIRWISE_GROUPS = 10
RANK_TESTS = ("mann_whitney", "kruskal_wallis")


@dataclass(frozen=True, eq=False)
class Grouping:
    levels: tuple[str, ...]  # those that occur, in order
    index: Integers  # each row's place among them
    codes: Floats  # a number for each level: the file's own, or else 0, 1… with 是 above 否
    event: str = ""  # the level that a model takes for its event

    @property
    def counts(self) -> list[int]:
        return np.bincount(self.index).tolist()

    @property
    def scores(self) -> Floats:
        return self.codes[self.index]

    @property
    def highest(self) -> int:
        return int(self.codes.argmax())

    @property
    def marked(self) -> int:
        """Of two levels, the one that a sentence starts from: 是 rather than 否, or else the higher code."""
        return max(
            range(len(self.levels)),
            key=lambda at: (
                self.levels[at] == self.event,
                self.levels[at] in AFFIRMATIVE[:4],
                self.codes[at],
            ),
        )

    def split(self, values: Floats) -> list[Floats]:
        return [values[self.index == level] for level in range(len(self.levels))]


@dataclass(frozen=True)
class Group:
    level: str
    percent: float  # of all the cases
    summary: Summary
    mean_rank: float | None = None  # where ranks are compared


@dataclass(frozen=True)
class Pairwise:
    method: str  # tukey, games_howell or dunn
    differences: tuple[Difference, ...]
    exceeding: tuple[tuple[int, int], ...]  # the pairs that differ at α, the higher group first
    alike: tuple[frozenset[int], ...]  # the largest sets of groups in which no two do

    @property
    def orderings(self) -> list[tuple[list[int], tuple[int, ...]]]:
        """Groups that exceed the same others, and those others."""
        exceeding: dict[tuple[int, ...], list[int]] = {}
        for higher, pairs in groupby(self.exceeding, key=lambda pair: pair[0]):
            exceeding.setdefault(tuple(lower for _, lower in pairs), []).append(higher)
        return [(higher, lower) for lower, higher in exceeding.items()]


@dataclass(frozen=True)
class Comparison:
    groups: tuple[Group, ...]
    method: str  # empty if no test is possible
    test: Test | None
    pairwise: Pairwise | None = None
    size: float | None = None  # where means are compared

    @property
    def size_name(self) -> str:
        return "cohens_d" if len(self.groups) == 2 else "eta_squared"


@dataclass(frozen=True)
class CrossTable:
    groups: tuple[Group, ...]  # the rows, each with the summary of its cases' column codes
    counts: list[list[int]]
    percents: list[list[float]]  # of each column
    method: str
    test: Test | None


def grouping_of(sample: Sample, term: Term) -> Grouping:
    """By a factor's levels, or by a number's distinct values."""
    factor = sample.scope.factor(term.expression)
    if factor is None:
        values, index = np.unique(sample.values(term), return_inverse=True)
        labels = sample.scope.value_labels(term.expression)
        names = (labels.get(value) or f"{value:.10g}".replace("-", "−") for value in values)
        return Grouping(tuple(names), index, values)
    present, index = np.unique(sample.levels(term), return_inverse=True)
    levels = tuple(factor.levels[level] for level in present)
    (name,) = column_names(term.expression)
    if sample.scope.variable(name).values is not None:
        return Grouping(levels, index, sample.scope.codes(name)[present])
    codes = np.arange(len(levels), dtype=float)
    return Grouping(levels, index, codes[::-1] if levels[0] in AFFIRMATIVE else codes)


def _groups(grouping: Grouping, values: list[Floats], ranked: bool = False) -> tuple[Group, ...]:
    ranks = mean_ranks(values).tolist() if ranked else [None] * len(values)
    return tuple(
        Group(level, 100 * len(own) / len(grouping.index), summarize(own), rank)
        for level, own, rank in zip(grouping.levels, values, ranks, strict=True)
    )


def compare_groups(
    observed: Floats, grouping: Grouping, alpha: float, test: Literal["parametric", "pooled", "rank", "none"]
) -> Comparison:
    values = grouping.split(observed)
    match test:
        case "parametric":
            found = compare_means(values, alpha)
        case "pooled":
            found = compare_pooled(values)
        case "rank":
            found = compare_ranks(values)
        case "none":
            found = None
    if found is None:
        return Comparison(_groups(grouping, values), "", None)
    pairwise = None
    if found.method in FOLLOWING and rejects(found.test, alpha) and len(values) <= MAX_PAIRWISE_GROUPS:
        pairwise = _pairwise(values, FOLLOWING[found.method], alpha)
    is_ranked = found.method in RANK_TESTS
    size = None if is_ranked else effect_size(values)
    return Comparison(_groups(grouping, values, is_ranked), found.method, found.test, pairwise, size)


def _pairwise(values: list[Floats], method: str, alpha: float) -> Pairwise:
    differences = compare_pairs(values, method)
    exceeding = sorted(
        (pair.first, pair.second) if pair.estimate > 0 else (pair.second, pair.first)
        for pair in differences
        if rejects(pair.test, alpha)
    )
    return Pairwise(method, differences, tuple(exceeding), tuple(alike_sets(len(values), exceeding)))


def cross_tabulate(rows: Grouping, columns: Grouping) -> CrossTable:
    shape = len(rows.levels), len(columns.levels)
    counts = np.bincount(rows.index * shape[1] + columns.index, minlength=shape[0] * shape[1]).reshape(shape)
    found = compare_counts(counts)
    return CrossTable(
        _groups(rows, rows.split(columns.scores)),
        counts.tolist(),
        (100 * counts / counts.sum(axis=0)).tolist(),
        found.method if found else "",
        found.test if found else None,
    )


def group_records(groups: tuple[Group, ...]) -> list[Record]:
    return [
        {
            "level": group.level,
            **asdict(group.summary),
            "percent": group.percent,
            "mean_rank": group.mean_rank,
        }
        for group in groups
    ]


def pairwise_record(comparison: Comparison) -> Record | None:
    if comparison.pairwise is None:
        return None
    pairs = [
        {
            "levels": [comparison.groups[pair.first].level, comparison.groups[pair.second].level],
            "estimate": pair.estimate,
            **statistic_record(pair.test),
        }
        for pair in comparison.pairwise.differences
    ]
    return {"method": comparison.pairwise.method, "pairs": pairs}
