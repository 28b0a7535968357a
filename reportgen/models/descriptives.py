"""Descriptives, frequencies and normality tests. Each variable keeps its own valid rows."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import code_factor
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Test
from reportgen.models.emphasis import Emphasis, find_emphasis
from reportgen.models.records import Record, statistic_record
from reportgen.models.study import Study
from reportgen.models.summaries import Described, describe_factor, describe_values, described_record, tabulate
from reportgen.spec.analyses import DescribeOptions
from reportgen.stats.normality import NORMALITY_TESTS
from reportgen.terms.tree import column_names

MAX_FREQUENCY_VALUES = 200


@dataclass(frozen=True, eq=False)
class Distribution:
    described: Described
    values: Floats | None  # None for a factor
    normality: dict[str, Test | None]  # None where a test does not apply

    @property
    def deciding_test(self) -> Test | None:
        return self.normality.get("shapiro_wilk") or self.normality.get("anderson_darling")


@dataclass(frozen=True, eq=False)
class Descriptives:
    rows: Sample  # after the filters, before any row is dropped
    distributions: tuple[Distribution, ...]
    emphasis: Emphasis


def _distribution(term: Term, sample: Sample, counted: bool, normality: bool) -> Distribution:
    missing = 0 if sample.scope.has_common_sample else len(sample.dropped_rows)
    if sample.scope.factor(term.expression):
        coding = code_factor(sample, column_names(term.expression)[0])
        return Distribution(describe_factor(sample.scope, term, coding, missing), None, {})
    values = sample.values(term)
    distinct, repeats = np.unique(values if counted else [], return_counts=True)
    if len(distinct) > MAX_FREQUENCY_VALUES:
        message = f"“{term.name}”有{len(distinct)}个不同的值，频数表至多列出{MAX_FREQUENCY_VALUES}个。"
        raise refuse(message, "请先在 derive 中用 cut 分组。", quote="frequencies")
    amounts = None
    if counted and sample.weights is not None:
        amounts = np.bincount(np.searchsorted(distinct, values), sample.weights).tolist()
    described = replace(
        describe_values(sample.scope, term, values, missing, sample.weights),
        frequencies=tabulate(distinct.tolist(), repeats.tolist(), amounts),
        is_ordered=True,
    )
    varies = np.ptp(values) > 0
    tests = {name: test(values) if varies else None for name, test in NORMALITY_TESTS.items() if normality}
    return Distribution(described, values, tests)


def describe(options: DescribeOptions, study: Study) -> Descriptives:
    counted = study.terms(options.frequencies)
    filters = study.filters(options.filter)
    terms = list(dict.fromkeys([*study.terms(options.variables), *counted]))
    distributions = tuple(
        _distribution(term, select_rows(study.scope, [term], filters), term in counted, options.normality)
        for term in terms
    )
    return Descriptives(select_rows(study.scope, [], filters), distributions, find_emphasis(study, terms))


def descriptives_record(descriptives: Descriptives) -> Record:
    return {"variables": list(map(_distribution_record, descriptives.distributions))}


def _distribution_record(distribution: Distribution) -> Record:
    tests = [
        {"name": name, **statistic_record(test)} for name, test in distribution.normality.items() if test
    ]
    return described_record(distribution.described) | {"normality": tests}
