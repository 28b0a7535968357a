"""一般资料: each variable on its own valid rows, overall and between the groups of `by`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.ordering import efficacy_direction, is_ranked
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Test, rejects
from reportgen.models.associations import Association, association_record, categories_of
from reportgen.models.comparisons import (
    MAX_PAIRWISE_GROUPS,
    Grouping,
    compare_groups,
    cross_tabulate,
    grouping_of,
)
from reportgen.models.emphasis import find_emphasis
from reportgen.models.records import Record, sample_record, statistic_record
from reportgen.models.study import Study
from reportgen.models.summaries import Described, describe_values, described_record, tabulate
from reportgen.spec.analyses import BaselineOptions, InferenceOptions, UnivariableOptions
from reportgen.stats.normality import SHAPIRO_WILK_LIMIT, anderson_darling, shapiro_wilk


@dataclass(frozen=True, eq=False)
class Characteristic:
    """One variable of the table."""

    described: Described  # over all groups
    groups: Grouping | None = None  # those in which it has values
    association: Association | None = None
    by_ranks: bool = False  # so that its medians are shown
    normality: tuple[Test | None, ...] = ()  # in each group, where that chose the test

    @property
    def is_large(self) -> bool:
        """Whether some group is too large for the Shapiro–Wilk test."""
        return max(self.groups.counts if self.groups else [self.described.n]) > SHAPIRO_WILK_LIMIT


@dataclass(frozen=True, eq=False)
class Baseline:
    sample: Sample  # the rows that have a group
    by: Term | None
    groups: Grouping | None
    characteristics: tuple[Characteristic, ...]
    responses: tuple[Term, ...] = ()  # those of its variables that the report's analyses explain
    title: str = ""


def compute_baseline(options: BaselineOptions, study: Study) -> Baseline:
    by = study.terms([options.by] if options.by else [])
    terms = list(dict.fromkeys(study.terms(options.variables)))
    filters = study.filters(options.filter)
    sample = select_rows(study.scope, by, filters)
    grouper = by[0] if by else None
    groups = _read_groups(sample, grouper, terms) if grouper else None
    responses = find_emphasis(study, terms).responses
    # A response whose means are compared elsewhere is not shown by its median here.
    by_means = responses if options.test == "auto" and not by and _models_means(study) else ()
    if options.test == "auto" and by:  # lest one comparison be tested twice, in two ways
        by_means = tuple(term for term in terms if _has_means_compared(study, term))
    if options.test == "auto" and not by and study.style.correlation_means:
        by_means = tuple(terms)  # its correlation table gives every variable's mean
    characteristics = []
    for term in terms:
        own = select_rows(study.scope, [*by, term], filters)
        missing = 0 if study.scope.has_common_sample else sample.size - own.size
        test = "parametric" if term in by_means else options.test
        characteristic = _characteristic(own, term, grouper, missing, test, study.alpha)
        if grouper and _is_graded(study, characteristic.described, grouper, test):
            characteristic = _by_ranks(characteristic, own, study.alpha)
        characteristics.append(characteristic)
    return Baseline(sample, grouper, groups, tuple(characteristics), responses, options.title)


def _families(study: Study, term: Term) -> list[str | None]:
    """Of the models that explain it."""
    models = (options for options in study.analyses.values() if isinstance(options, InferenceOptions))
    return [
        getattr(options, "family", None)
        for options in models
        if study.scope.find(getattr(options, "y", "")) == term.name
    ]


def _is_graded(study: Study, described: Described, by: Term, test: str) -> bool:
    """Whether an ordinal model explains it, or its levels have a plain order and ranks suit it."""
    levels = [str(frequency.level) for frequency in described.frequencies]
    if len(levels) < 3 or test == "parametric":
        return False
    # Among the factors of a response it is tested as the model will hold it, level by level.
    is_factor = bool(_families(study, by))
    is_severity = any(level.startswith("重") for level in levels) and not is_factor
    if efficacy_direction(levels) and not is_factor:
        return True
    return "ordinal" in _families(study, described.term) or (
        (test == "rank" or is_severity) and is_ranked(levels)
    )


def _by_ranks(counted: Characteristic, sample: Sample, alpha: float) -> Characteristic:
    """Its counts stay, and a rank test takes the place of χ²."""
    assert counted.groups and counted.association
    grades = grouping_of(sample, counted.described.term).index.astype(float)
    comparison = compare_groups(grades, counted.groups, alpha, "rank")
    association = replace(counted.association, method=comparison.method, test=comparison.test)
    return replace(counted, association=association, by_ranks=True)


def _models_means(study: Study) -> bool:
    return any(
        isinstance(options, InferenceOptions) and getattr(options, "family", None) in (None, "linear")
        for options in study.analyses.values()
    )


def _has_means_compared(study: Study, term: Term) -> bool:
    return any(
        study.scope.find(name) == term.name
        for options in study.analyses.values()
        if isinstance(options, UnivariableOptions) and options.test == "parametric"
        for name in options.responses
    )


def describe_sample(sample: Sample, terms: Sequence[Term], by: Term | None, alpha: float) -> Baseline:
    """On the complete rows of a model."""
    characteristics = tuple(_characteristic(sample, term, by, 0, "auto", alpha) for term in terms)
    return Baseline(sample, by, grouping_of(sample, by) if by else None, characteristics)


def _read_groups(sample: Sample, by: Term, terms: list[Term]) -> Grouping:
    if by in terms:
        raise refuse(f"“{by.name}”是分组变量。", "请把它从 variables 中删去。", quote=by.name)
    groups = grouping_of(sample, by)
    if not 2 <= len(groups.levels) <= MAX_PAIRWISE_GROUPS:
        message = f"“{by.name}”分出{len(groups.levels)}组，而一般资料表比较的是2～{MAX_PAIRWISE_GROUPS}组。"
        hint = "请检查 by 和筛选条件；定量变量须先在 derive 中用 cut 分组。不作比较则删去 by。"
        raise refuse(message, hint, quote=by.name)
    return groups


def _characteristic(
    sample: Sample, term: Term, by: Term | None, missing: int, test: str, alpha: float
) -> Characteristic:
    groups = grouping_of(sample, by) if by else None
    if categories := categories_of(sample, term, two_values_too=_is_indicator(sample, term)):
        described = Described(
            term, sample.size, missing, None, tabulate(categories.levels, categories.counts)
        )
        if groups is None:
            return Characteristic(described)
        table = cross_tabulate(categories, groups)
        return Characteristic(described, groups, Association(term, table.method, table.test, table=table))
    values = sample.values(term)
    described = describe_values(sample.scope, term, values, missing)
    normality: tuple[Test | None, ...] = ()
    by_ranks = test == "rank"
    if test == "auto":
        normality = tuple(map(_normality, groups.split(values) if groups else [values]))
        # A group that is too small or too uniform to test gives no ground for a t test.
        by_ranks = any(found is None or rejects(found, alpha) for found in normality)
    if groups is None:
        return Characteristic(described, by_ranks=by_ranks, normality=normality)
    comparison = compare_groups(values, groups, alpha, "rank" if by_ranks else "parametric")
    association = Association(term, comparison.method, comparison.test, comparison)
    return Characteristic(described, groups, association, by_ranks, normality)


def _is_indicator(sample: Sample, term: Term) -> bool:
    """Coded 0/1 or 1/2. A measurement may happen to have two values too."""
    if sample.scope.factor(term.expression):
        return True
    return any(np.isin(sample.values(term), codes).all() for codes in ((0, 1), (1, 2)))


def _normality(values: Floats) -> Test | None:
    return (shapiro_wilk(values) or anderson_darling(values)) if np.ptp(values) > 0 else None


def baseline_record(baseline: Baseline) -> Record:
    groups = tabulate(baseline.groups.levels, baseline.groups.counts) if baseline.groups else ()
    return {
        "sample": sample_record(baseline.sample),
        "groups": [{"level": group.level, "n": group.count, "percent": group.percent} for group in groups],
        "variables": list(map(_variable_record, baseline.characteristics)),
        "tests": [
            association_record(baseline.by, characteristic.association, characteristic.groups)
            | {"n": characteristic.described.n}
            for characteristic in baseline.characteristics
            if baseline.by and characteristic.association
        ],
    }


def _variable_record(characteristic: Characteristic) -> Record:
    described = characteristic.described
    shown = "counts" if described.summary is None else "median" if characteristic.by_ranks else "mean"
    normality = list(map(statistic_record, characteristic.normality))
    return described_record(described) | {"shown": shown, "normality": normality}
