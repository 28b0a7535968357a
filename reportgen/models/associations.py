"""单因素分析: the response against each factor or numeric variable in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.arrays import Floats
from reportgen.design.matrix import is_two_valued, response_values, split_term
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Test, rejects
from reportgen.models.comparisons import (
    Comparison,
    CrossTable,
    Group,
    Grouping,
    Pairwise,
    compare_groups,
    cross_tabulate,
    group_records,
    grouping_of,
    pairwise_record,
)
from reportgen.models.correlations import Pair, correlation_matrix
from reportgen.models.records import Record, statistic_record


@dataclass(frozen=True)
class Association:
    term: Term
    method: str  # as in the results; empty if no test is possible
    test: Test | None
    # Of the response between a factor's levels; or of a number between a two-valued response's.
    comparison: Comparison | None = None
    table: CrossTable | None = None  # a factor's levels by a two-valued response's
    pair: Pair | None = None  # two numbers

    def passes(self, level: float) -> bool:
        return rejects(self.test, level)

    @property
    def groups(self) -> tuple[Group, ...]:
        compared = self.comparison or self.table
        return compared.groups if compared else ()

    @property
    def pairwise(self) -> Pairwise | None:
        return self.comparison.pairwise if self.comparison else None

    @property
    def reported(self) -> tuple[str, Test | None]:
        """With a two-valued response, Student's t is the test of Pearson's r in its usual form."""
        if self.comparison and self.comparison.test:
            return self.comparison.method, self.comparison.test
        return self.method, self.test


@dataclass(frozen=True, eq=False)
class Associations:
    sample: Sample
    response: Term
    items: tuple[Association, ...]
    by_ranks: bool
    outcomes: Grouping | None  # of a two-valued response


def associate(
    sample: Sample,
    response: Term,
    terms: Sequence[Term],
    alpha: float,
    by_ranks: bool = False,
    event: str = "",
) -> Associations:
    if sample.size < 3:
        raise refuse(f"可用的记录只有{sample.size}行，至少需要3行。", "请补充数据，或去掉缺失较多的变量。")
    if response in terms:
        raise refuse(f"“{response.name}”既是因变量又是自变量。", "请把它从 x 中删去。", quote="x")
    observed, outcomes = _read_response(sample, response)
    outcomes = outcomes and replace(outcomes, event=event)
    items = []
    for term in terms:
        grouping = categories_of(sample, term, two_values_too=outcomes is not None)
        if grouping is None:
            items.append(_correlated(response, term, [observed, sample.values(term)], outcomes, by_ranks))
        elif outcomes:
            table = cross_tabulate(grouping, outcomes)
            items.append(Association(term, table.method, table.test, table=table))
        else:
            comparison = compare_groups(observed, grouping, alpha, "rank" if by_ranks else "parametric")
            items.append(Association(term, comparison.method, comparison.test, comparison))
    return Associations(sample, response, tuple(items), by_ranks, outcomes)


def _read_response(sample: Sample, response: Term) -> tuple[Floats, Grouping | None]:
    if sample.scope.factor(response.expression):
        outcomes = grouping_of(sample, response)
        if len(outcomes.levels) == 2:
            return outcomes.scores, outcomes
    observed = response_values(sample, response)
    return observed, grouping_of(sample, response) if is_two_valued(observed) else None


def categories_of(sample: Sample, term: Term, *, two_values_too: bool) -> Grouping | None:
    """None for a measurement. Between groups, a number with two values is counted like a factor."""
    numeric, factors = split_term(sample.scope, term.expression)
    if factors and (numeric or len(factors) > 1):
        hint = "请在单独的回归分析中检验它。"
        raise refuse(f"“{term.name}”是交互项，不能做单因素分析。", hint, quote=term.name)
    if factors or (two_values_too and is_two_valued(sample.values(term))):
        return grouping_of(sample, term)
    return None


def _correlated(
    response: Term, term: Term, columns: list[Floats], outcomes: Grouping | None, by_ranks: bool
) -> Association:
    matrix = correlation_matrix([response, term], columns, method="spearman" if by_ranks else "pearson")
    (pair,) = matrix.pairs
    comparison = (
        compare_groups(columns[1], outcomes, 0, "none" if by_ranks else "pooled") if outcomes else None
    )
    if pair.p_value is None:
        return Association(term, "", None, comparison)
    return Association(term, matrix.method, Test(pair.r, pair.p_value, matrix.df), comparison, pair=pair)


def association_records(associations: Associations) -> list[Record]:
    return [
        association_record(associations.response, item, associations.outcomes) for item in associations.items
    ]


def association_record(response: Term, item: Association, outcomes: Grouping | None) -> Record:
    return {
        "response": response.name,
        "term": item.term.name,
        "method": item.method or None,
        **statistic_record(item.test),
        **_details(item, outcomes),
    }


def _details(item: Association, outcomes: Grouping | None) -> Record:
    if outcomes and item.table:
        # The response's summary at each level is part of the results whatever the test.
        levels = group_records(item.table.groups)
        for level, counts, percents in zip(levels, item.table.counts, item.table.percents, strict=True):
            level["outcomes"] = [
                {"level": outcome, "count": count, "percent": percent}
                for outcome, count, percent in zip(outcomes.levels, counts, percents, strict=True)
            ]
        return {"levels": levels}
    if item.comparison is None:
        return {"levels": []}
    comparison = item.comparison
    shared = {"pairwise": pairwise_record(comparison), comparison.size_name: comparison.size}
    if outcomes:
        method, test = item.reported
        return {
            "levels": [],
            "outcomes": group_records(comparison.groups),
            "t": test.statistic if test and method in ("t", "welch_t") else None,
            **shared,
        }
    return {"levels": group_records(comparison.groups), **shared}
