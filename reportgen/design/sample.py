"""The rows of one analysis, and why the others are not in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.variable import Variable
from reportgen.design.evaluate import Centres, evaluate
from reportgen.design.scope import Filter, Scope, Term
from reportgen.errors import refuse
from reportgen.terms.tree import Condition, column_names

# Beyond this, squares and their sums leave the range of a double.
MAX_MAGNITUDE = 1e75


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

    @property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def row_numbers(self) -> Integers:
        return self.scope.row_numbers[self.rows]

    def values(self, term: Term, centres: Centres | None = None) -> Floats:
        with self.scope.naming_rows(term.name, self.row_numbers):
            values = evaluate(
                term.expression, self.scope.frame(self.rows), {} if centres is None else centres
            )
        largest = np.fmax.reduce(np.abs(values), initial=0)
        if largest > MAX_MAGNITUDE or 0 < largest < 1 / MAX_MAGNITUDE:
            message = f"“{term.name}”的数值过大或过小（绝对值最大为{largest:.3g}），无法可靠计算。"
            raise refuse(message, "请改换单位，或改用别的变换。", quote=term.name)
        return values

    def levels(self, term: Term) -> Integers:
        factor = self.scope.factor(term.expression)
        assert factor is not None
        return factor.index[self.rows]


def exclusion(row_filter: Filter, among: Mask) -> Exclusion:
    verdicts = row_filter.verdicts[among]
    return Exclusion(row_filter.condition, *(int((verdicts == each).sum()) for each in (1, 0, 0.5)))


def select_rows(
    scope: Scope, terms: Sequence[Term], filters: Sequence[Filter] = (), others: Sequence[Variable] = ()
) -> Sample:
    """Filters first; then incomplete rows go, once, over every variable named."""
    variables = [*map(scope.variable, column_names(*(term.expression for term in terms)))]
    variables += [other for other in others if other.name not in {each.name for each in variables}]
    kept = scope.report_filter.verdicts == 1 if scope.report_filter else np.ones(len(scope.row_numbers), bool)
    exclusions = []
    for row_filter in filters:
        exclusions.append(exclusion(row_filter, kept))
        kept = kept & (row_filter.verdicts == 1)
    if not kept.any():
        raise refuse("没有任何一行满足筛选条件。", "请检查 filter。", quote="filter")
    complete, missing = kept.copy(), []
    for variable in variables:
        gaps = _gaps(variable) & kept
        if gaps.any():
            missing.append((variable, int(gaps.sum())))
            complete &= ~gaps
    if not complete.any():
        worst, count = max(missing, key=lambda pair: pair[1])
        hint = f"缺失最多的是“{worst.name}”（{count}行），请核对或去掉它。"
        raise refuse("所用变量都不缺失的行一行也没有。", hint, quote=worst.name)
    dropped = tuple(scope.row_numbers[kept & ~complete].tolist())
    return Sample(scope, np.flatnonzero(complete), tuple(exclusions), dropped, tuple(missing))


def _gaps(variable: Variable) -> Mask:
    if variable.factor is not None:
        return variable.factor.index < 0
    assert variable.values is not None
    return np.isnan(variable.values)
