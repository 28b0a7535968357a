"""Pearson, Spearman and partial correlations on the complete rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from reportgen.arrays import Floats
from reportgen.design.matrix import code_factor, is_constant
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Scope, Term
from reportgen.errors import refuse
from reportgen.models.comparisons import grouping_of
from reportgen.models.emphasis import Emphasis, find_emphasis
from reportgen.models.records import Record, sample_record
from reportgen.models.scales import raw_columns, scoring
from reportgen.models.study import Study
from reportgen.models.summaries import Described, Indicator, describe_values, described_record
from reportgen.spec.analyses import CorrelationOptions
from reportgen.stats.correlation import correlate, survey_p_value
from reportgen.stats.descriptives import summarize
from reportgen.terms.tree import column_names

MAX_VARIABLES = 50


@dataclass(frozen=True)
class Pair:
    first: Term
    second: Term
    r: float  # NaN if either does not vary
    p_value: float | None

    def passes(self, level: float) -> bool:
        return self.p_value is not None and self.p_value < level

    def other(self, term: Term) -> Term:
        return self.second if term == self.first else self.first

    @property
    def strength(self) -> float:
        return 0 if math.isnan(self.r) else abs(self.r)


@dataclass(frozen=True, eq=False)
class Matrix:
    terms: tuple[Term, ...]
    pairs: tuple[Pair, ...]
    method: str  # pearson or spearman
    n: int
    df: int
    is_partial: bool

    @property
    def kind(self) -> str:
        return f"partial_{self.method}" if self.is_partial else self.method

    @cached_property
    def _by_terms(self) -> dict[frozenset[Term], Pair]:
        return {frozenset((pair.first, pair.second)): pair for pair in self.pairs}

    def pair(self, first: Term, second: Term) -> Pair:
        return self._by_terms[frozenset((first, second))]


@dataclass(frozen=True, eq=False)
class Correlations:
    sample: Sample
    matrix: Matrix
    variables: tuple[Described, ...]
    against: tuple[Term, ...]  # the columns of a rectangular table
    controls: tuple[Term, ...]
    emphasis: Emphasis


def correlation_matrix(
    terms: Sequence[Term],
    columns: Sequence[Floats],
    held: Sequence[Floats] = (),
    method: str = "pearson",
    weighted_by: Sample | None = None,
) -> Matrix:
    weights = weighted_by.weights if weighted_by else None
    result = correlate(columns, held, spearman=method == "spearman", weights=weights)

    def p_value(first: int, second: int) -> float | None:
        usual = result.p_value(first, second)
        if usual is None or weights is None or not (weighted_by and weighted_by.has_sampling_weights):
            return usual
        return survey_p_value(columns[first], columns[second], weights)

    pairs = tuple(
        Pair(terms[i], terms[j], float(result.matrix[i, j]), p_value(i, j))
        for i, j in combinations(range(len(terms)), 2)
    )
    return Matrix(tuple(terms), pairs, method, result.n, result.df, bool(held))


def telling_pairs(scope: Scope, matrix: Matrix, among: Sequence[Pair]) -> list[Pair]:
    """Without those that hold by construction, such as a scale with its own dimension, unless that is all."""
    columns = {term: raw_columns(scope, term.expression) for term in matrix.terms}
    scales = [columns[term] for term in matrix.terms if scoring(scope, term.expression)]

    def is_telling(pair: Pair) -> bool:
        first = columns[pair.first]
        second = columns[pair.second]
        return first.isdisjoint(second) and not any(first | second <= scale for scale in scales)

    return list(filter(is_telling, among) if any(map(is_telling, matrix.pairs)) else among)


def _scores(sample: Sample, term: Term, ranked: bool) -> tuple[Floats, Described]:
    """A factor has a correlation only if it has two levels, which count as 0 and 1, or codes to rank."""
    grouping = grouping_of(sample, term) if sample.scope.factor(term.expression) else None
    if grouping and len(grouping.levels) == 2:
        values = (grouping.index == grouping.highest).astype(float)
        one = grouping.levels[grouping.highest]
        zero = grouping.levels[1 - grouping.highest]
        return values, Described(
            term, sample.size, indicator=Indicator(zero, one, summarize(values, sample.weights))
        )
    if grouping and len(grouping.levels) > 2:
        (name,) = column_names(term.expression)
        if not ranked or sample.scope.variable(name).values is None:
            hint = "若各水平有高低之分，请在 variables 中写 type: numeric（文字水平还要用 levels 写明顺序）。"
            raise refuse(f"“{term.name}”是分类变量，不能计算相关系数。", hint, quote=term.name)
    values = grouping.scores if grouping else sample.values(term)
    if is_constant(values):
        raise refuse(
            f"“{term.name}”在用于分析的记录中取值都相同，不能计算相关系数。", "请去掉它。", quote=term.name
        )
    return values, describe_values(sample.scope, term, values, weights=sample.weights)


def _held(sample: Sample, term: Term) -> list[Floats]:
    if sample.scope.factor(term.expression):
        levels = sample.levels(term)
        (name,) = column_names(term.expression)
        return [(levels == level).astype(float) for level in code_factor(sample, name).present[1:]]
    return [sample.values(term)]


def correlate_variables(options: CorrelationOptions, study: Study) -> Correlations:
    correlated = [*options.variables, *options.against]
    everything = study.terms([*correlated, *options.control])
    terms = everything[: len(correlated)]
    controls = everything[len(correlated) :]
    if repeated := [term for position, term in enumerate(everything) if term in everything[:position]]:
        raise refuse(
            f"“{repeated[0].name}”写了两次。",
            "每个变量只能在 variables、against 或 control 中出现一次。",
            quote=repeated[0].name,
        )
    if len(terms) > MAX_VARIABLES:
        raise refuse(f"相关分析至多{MAX_VARIABLES}个变量。", "请分成几个分析。", quote="variables")
    sample = select_rows(study.scope, everything, study.filters(options.filter))
    held = [column for term in controls for column in _held(sample, term)]
    if sample.size < len(held) + 3:
        raise refuse(f"可用的记录只有{sample.size}行，至少需要{len(held) + 3}行。", "请减少变量或补充数据。")
    columns, variables = zip(
        *(_scores(sample, term, options.method == "spearman") for term in terms), strict=True
    )
    matrix = correlation_matrix(terms, columns, held, options.method, sample)
    against = tuple(terms[len(options.variables) :])
    if against:
        crossing = (pair for pair in matrix.pairs if (pair.first in against) != (pair.second in against))
        matrix = replace(matrix, pairs=tuple(crossing))
    return Correlations(sample, matrix, variables, against, tuple(controls), find_emphasis(study, terms))


def pair_records(matrix: Matrix) -> list[Record]:
    return [
        {
            "terms": [pair.first.name, pair.second.name],
            "r": pair.r,
            "n": matrix.n,
            "df": matrix.df,
            "p_value": pair.p_value,
        }
        for pair in matrix.pairs
    ]


def correlations_record(correlations: Correlations) -> Record:
    return {
        "sample": sample_record(correlations.sample),
        "correlations": pair_records(correlations.matrix),
        "variables": list(map(described_record, correlations.variables)),
    }
