"""The rows of one analysis, and why the others are not in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.variable import Variable
from reportgen.design.evaluate import Centres, Frame, evaluate
from reportgen.design.scope import Filter, Scope, Term
from reportgen.design.weighting import Weighting
from reportgen.errors import refuse
from reportgen.terms.tree import Comparison, Condition, Constant, column_names

# Beyond this, squares and their sums leave the range of a double.
MAX_MAGNITUDE = 1e75
# Rows lost as singletons stand among the scope's gaps, so that a common sample loses them too.
_SINGLETON = Variable("", "", None)


@dataclass(frozen=True)
class Exclusion:
    condition: Condition
    kept: int
    failed: int
    undecided: int  # rows where a value in the condition is missing


@dataclass(frozen=True, eq=False)
class Sample:
    scope: Scope
    rows: Integers  # positions in the table
    exclusions: tuple[Exclusion, ...]  # by the analysis's own filters
    dropped_rows: tuple[int, ...]  # the user's row numbers of incomplete rows
    missing: tuple[tuple[Variable, int], ...]
    singletons: tuple[int, ...] = ()  # the row numbers of complete rows that are alone in an absorbed group

    @property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def row_numbers(self) -> Integers:
        return self.scope.row_numbers[self.rows]

    @cached_property
    def weights(self) -> Floats | None:
        """Analytic or probability weights, scaled to sum to the number of rows."""
        weighting = self.scope.weighting
        if weighting is None or weighting.kind == "frequency":
            return None
        weights = evaluate(weighting.expression, self.scope.frame(self.rows), {})
        return weights / weights.mean()

    @property
    def has_sampling_weights(self) -> bool:
        return self.scope.weighting is not None and self.scope.weighting.kind == "probability"

    def frame(self) -> Frame:
        return replace(self.scope.frame(self.rows), weights=self.weights)

    def values(self, term: Term, centres: Centres | None = None) -> Floats:
        with self.scope.naming_rows(term.name, self.row_numbers):
            values = evaluate(term.expression, self.frame(), {} if centres is None else centres)
        largest = np.fmax.reduce(np.abs(values), initial=0)
        if largest > MAX_MAGNITUDE or 0 < largest < 1 / MAX_MAGNITUDE:
            message = f"“{term.name}”的数值过大或过小（绝对值最大为{largest:.3g}），无法可靠计算。"
            raise refuse(message, "请改换单位，或改用别的变换。", quote=term.name)
        return values

    def levels(self, term: Term) -> Integers:
        factor = self.scope.factor(term.expression)
        assert factor is not None
        return factor.index[self.rows]


def exclusion(row_filter: Filter, among: Mask | None = None) -> Exclusion:
    verdicts = row_filter.verdicts if among is None else row_filter.verdicts[among]
    return Exclusion(row_filter.condition, *(int((verdicts == verdict).sum()) for verdict in (1, 0, 0.5)))


def select_rows(
    scope: Scope, terms: Sequence[Term], filters: Sequence[Filter] = (), others: Sequence[Variable] = ()
) -> Sample:
    """Filters first; then incomplete rows go, once, over every variable named."""
    weighting = scope.weighting
    expressions = [*(term.expression for term in terms), *([weighting.expression] if weighting else ())]
    variables = [*map(scope.variable, column_names(*expressions))]
    variables += [other for other in others if other.name not in {variable.name for variable in variables}]
    kept = scope.report_filter.verdicts == 1 if scope.report_filter else np.ones(len(scope.row_numbers), bool)
    exclusions = []
    for row_filter in filters:
        exclusions.append(exclusion(row_filter, kept))
        kept = kept & (row_filter.verdicts == 1)
    if not kept.any():
        raise refuse("没有任何一行满足筛选条件。", "请检查 filter。", quote="filter")
    if weighting and weighting.kind != "frequency" and (positive := _with_weight(scope, weighting, kept)):
        exclusions.append(exclusion(positive, kept))
        kept = kept & (positive.verdicts == 1)
    own_gaps = [(variable, gaps) for variable in variables if (gaps := _gaps(variable) & kept).any()]
    for variable, gaps in own_gaps:
        _remember(scope, variable, gaps)
    complete = kept.copy()
    missing = []
    for variable, anywhere in scope.gaps.values() if scope.has_common_sample else own_gaps:
        if variable is not _SINGLETON and (gaps := anywhere & kept).any():
            missing.append((variable, int(gaps.sum())))
            complete &= ~gaps
    if not complete.any():
        worst, count = max(missing, key=lambda pair: pair[1])
        hint = f"缺失最多的是“{worst.name}”（{count}行），请核对或去掉它。"
        raise refuse("所用变量都不缺失的行一行也没有。", hint, quote=worst.name)
    dropped = tuple(scope.row_numbers[kept & ~complete].tolist())
    sample = Sample(scope, np.flatnonzero(complete), tuple(exclusions), dropped, tuple(missing))
    if scope.has_common_sample and _SINGLETON.name in scope.gaps:
        return drop_singletons(sample, scope.gaps[_SINGLETON.name][1][sample.rows])
    return sample


def own_singletons(sample: Sample) -> int:
    """Without those that a common sample loses in every model, whatever its effects."""
    scope = sample.scope
    if not scope.has_common_sample or _SINGLETON.name not in scope.gaps:
        return len(sample.singletons)
    return len(set(sample.singletons).difference(scope.row_numbers[scope.gaps[_SINGLETON.name][1]].tolist()))


def drop_singletons(sample: Sample, alone: Mask) -> Sample:
    if not alone.any():
        return sample
    if alone.all():
        message = f"用于分析的{sample.size}行都被固定效应完全拟合：逐次剔除独自成组的行后一行不剩。"
        hint = "absorb 中应是企业、年份这类分组变量，每组有多行；定量的控制变量请写进 x。"
        raise refuse(message, hint, quote="absorb")
    # A row that is alone only within a subsample is still of use to every other analysis.
    if not any(step.failed or step.undecided for step in sample.exclusions):
        gaps = np.zeros(len(sample.scope.row_numbers), bool)
        gaps[sample.rows[alone]] = True
        _remember(sample.scope, _SINGLETON, gaps)
    singletons = sorted([*sample.singletons, *sample.row_numbers[alone].tolist()])
    return replace(sample, rows=sample.rows[~alone], singletons=tuple(singletons))


def _remember(scope: Scope, variable: Variable, gaps: Mask) -> None:
    _, earlier = scope.gaps.get(variable.name, (variable, gaps))
    scope.gaps[variable.name] = variable, earlier | gaps


def _with_weight(scope: Scope, weighting: Weighting, kept: Mask) -> Filter | None:
    """Rows of weight 0 are not in the sample, and are counted as a filter's are."""
    rows = np.flatnonzero(kept)
    weights = scope.evaluate(weighting.name, weighting.expression, rows)
    weighting.check(weights, scope.row_numbers[rows])
    verdicts = np.ones(len(kept))
    verdicts[rows] = weights != 0
    return None if verdicts.all() else Filter(Comparison(">", weighting.expression, Constant(0)), verdicts)


def count_gaps(scope: Scope) -> int:
    return sum(int(gaps.sum()) for _, gaps in scope.gaps.values())


def common_size(sample: Sample) -> int:
    """How many of its rows every analysis so far can use."""
    complete = np.ones(sample.size, bool)
    for _, gaps in sample.scope.gaps.values():
        complete &= ~gaps[sample.rows]
    return int(complete.sum())


def _gaps(variable: Variable) -> Mask:
    if variable.factor is not None:
        return variable.factor.index < 0
    assert variable.values is not None
    return np.isnan(variable.values)
