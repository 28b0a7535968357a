"""Terms that count as variables of their own: lags, parts of dates and comparisons.

x and lag(x) can move apart, as x and x² cannot, so nothing after this needs to look inside them.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.variable import Variable
from reportgen.design.evaluate import Centres, DomainError, Frame, decide, evaluate
from reportgen.design.event_time import read_starts
from reportgen.design.logarithms import LARGEST_LOGARITHM, logged_quantity
from reportgen.design.panel import Panel
from reportgen.design.periods import months_of
from reportgen.design.preparation import Cut, Scale
from reportgen.errors import refuse
from reportgen.terms.spelling import spell, spell_condition
from reportgen.terms.tree import (
    Call,
    ColumnName,
    Comparison,
    Condition,
    Expression,
    Node,
    column_names,
    logged,
    unnamed,
)

if TYPE_CHECKING:
    from reportgen.design.scope import Scope


@dataclass(frozen=True)
class _Computed:
    is_named: bool = field(default=False, kw_only=True)  # by the spec's `derive`


@dataclass(frozen=True)
class Shift(_Computed):
    function: str  # lag, lead or diff
    source: Expression
    periods: int = 1

    def __str__(self) -> str:
        return f"{self.function}({spell(self.source)}{f', {self.periods}' * (self.periods != 1)})"


@dataclass(frozen=True)
class DatePart(_Computed):
    function: str  # year, quarter or month; or date, for the count of days by which dates compare
    column: str

    def __str__(self) -> str:
        return f"{self.function}({self.column})"


@dataclass(frozen=True)
class Indicator(_Computed):
    source: Condition

    def __str__(self) -> str:
        return f"({spell_condition(self.source)})"


@dataclass(frozen=True)
class Treated(_Computed):
    """1 from a unit's start on. A unit without a start is 0 throughout."""

    start: str

    def __str__(self) -> str:
        return f"treated({self.start})"


@dataclass(frozen=True)
class Formula(_Computed):
    """A derived term that is then winsorized, or declared to be a logarithm."""

    source: Expression

    def __str__(self) -> str:
        return f"({spell(self.source)})"

    @property
    def spelling(self) -> str:
        return spell(self.source)


@dataclass(frozen=True)
class Antilogarithm(_Computed):
    """The quantity behind a column of logarithms."""

    column: str

    def __str__(self) -> str:
        return f"exp({self.column})"


@dataclass(frozen=True)
class EventPeriod(_Computed):
    """One of an event study's dummies, which that analysis works out."""

    study: str
    period: int | None  # since the start; None for all from the start on
    is_pooled: bool  # with those beyond it
    marked: Mask = field(compare=False)
    twin: str = ""  # the spec's own variable for all the periods from the start on

    def __str__(self) -> str:
        return f"period({self.period}) of {self.study}"


Computed = EventPeriod | Treated | Shift | DatePart | Indicator | Formula | Antilogarithm


def sources(recipe: object) -> tuple[Node, ...]:
    return (recipe.source,) if isinstance(recipe, Shift | Indicator | Formula) else ()


def logarithm_of(scope: Scope, name: str) -> Call | None:
    """The logarithm that a variable stands for, so that its effect is told in percentages."""
    recipe = scope.derivations.get(name)
    if logged_quantity(scope, name):
        return Call("ln", scope.computed(Antilogarithm(name)))
    if isinstance(recipe, Formula):
        return logged(recipe.source)
    if isinstance(recipe, Shift) and recipe.function != "diff" and (inner := logged(recipe.source)):
        return Call(inner.function, scope.computed(Shift(recipe.function, inner.argument, recipe.periods)))
    return None


def compute(scope: Scope, blank: Variable, recipe: Computed, kept: Mask) -> Variable:
    """`blank` has the name, label and unit that the spec gives."""
    match recipe:
        case Shift():
            return _shifted(scope, blank, recipe, kept)
        case DatePart(function, column):
            dates = scope.dataset.dates(column)
            assert dates.values is not None
            label = blank.label if recipe.is_named else dates.label
            return replace(blank, label=label, values=_date_part(function, dates.values))
        case Treated(start):
            panel = _panel_for(scope, "treated")
            return replace(blank, values=(panel.periods >= read_starts(scope, panel, start)).astype(float))
        case Indicator(condition):
            _ask_about_empty_starts(scope, condition, kept)
            verdicts = on_all_rows(scope, blank.name, lambda frame, _: decide(condition, frame), kept)
            return replace(blank, values=np.where(verdicts == 0.5, np.nan, verdicts))
        case EventPeriod():
            return replace(blank, values=recipe.marked.astype(float))
        case Formula(source):
            return replace(blank, values=values_of(scope, blank.name, source, kept))
        case Antilogarithm(column):
            logarithms = scope.variable(column).values
            if logarithms is None or (np.abs(logarithms) > LARGEST_LOGARITHM).any():
                message = f"“{column}”的取值不像是自然对数。"
                raise refuse(message, f"要对它取对数，请删去 log_of，改写 ln({column})。", quote="log_of")
            return replace(blank, label=logged_quantity(scope, column), values=np.exp(logarithms))


def _date_part(function: str, days: Floats) -> Floats:
    if function == "date":
        return days
    year, month = np.divmod(months_of(days), 12)
    return {"year": year, "quarter": month // 3 + 1, "month": month + 1}[function]


def values_of(scope: Scope, text: str, expression: Expression, kept: Mask) -> Floats:
    return on_all_rows(scope, text, lambda frame, centres: evaluate(expression, frame, centres), kept)


def on_all_rows(scope: Scope, text: str, function: Callable[[Frame, Centres], Floats], kept: Mask) -> Floats:
    """A lag may read a row that the filter drops. There, what cannot be computed is only missing."""
    values = np.full(len(kept), np.nan)
    centres: Centres = {}
    rows = np.flatnonzero(kept)
    with scope.naming_rows(text, scope.row_numbers[rows]):
        values[rows] = function(scope.frame(rows), centres)
    rows = np.flatnonzero(~kept)
    while len(rows):
        try:
            values[rows] = function(scope.frame(rows), centres)
            break
        except DomainError as error:
            rows = rows[~error.rows]
    return values


def _panel_for(scope: Scope, function: str) -> Panel:
    if scope.panel is None:
        hint = "请在最外层写明个体和时期所在的列，如 panel: {id: 证券代码, time: 年份}。"
        raise refuse(f"{function}(…) 只能用于面板数据。", hint, quote=f"{function}(")
    return scope.panel


def _ask_about_empty_starts(scope: Scope, condition: Condition, kept: Mask) -> None:
    """年份 >= 政策年份 is missing for the units that were never treated, and so for all the controls."""
    keys = scope.panel_keys
    if keys is None or not isinstance(condition, Comparison):
        return
    time = scope.find(keys.time) or keys.time
    for own, other in ((condition.left, condition.right), (condition.right, condition.left)):
        names = [getattr(scope.derivations.get(name), "column", name) for name in column_names(other)]
        is_time = spell(own) in (time, f"date({time})", f"year({time})")
        if is_time and names and (gaps := int(np.isnan(evaluate(other, scope.frame(), {})[kept]).sum())):
            message = f"“{names[0]}”有{gaps}行是空的，无法与“{time}”比较。这些行是从未受到处理，还是缺失？"
            hint = (
                f"若是从未受到处理，请把这个比较写成 treated({names[0]})；若是缺失，请用 filter 排除这些行。"
            )
            raise refuse(message, hint, quote=names[0])


def _shifted(scope: Scope, blank: Variable, shift: Shift, kept: Mask) -> Variable:
    panel = _panel_for(scope, shift.function)
    rows = panel.rows_at(shift.periods if shift.function == "lead" else -shift.periods, kept)
    if not (rows[kept] >= 0).any():
        message = f"“{shift}”没有任何值：没有哪个“{panel.keys.id}”有相隔{shift.periods}期的两行。"
        raise refuse(message, "请核对 panel 的 time，或减少期数。", quote=f"{shift.function}(")
    if not kept[rows[kept & (rows >= 0)]].all() and scope.rests_on(shift.source, Cut | Scale):
        message = f"“{shift}”要用到被 filter 排除的行，而分组和量表得分只在保留的行上计算。"
        raise refuse(message, "请把 filter 移到各个分析之中。", quote=f"{shift.function}(")
    blank = replace(blank, unit=blank.unit or scope.unit(shift.source))
    body = unnamed(shift.source)
    source = scope.variable(body.name) if isinstance(body, ColumnName) else None
    if source and shift.function != "diff":
        moved = source.on_rows(rows)
        factor = moved.factor and replace(moved.factor, index=np.where(rows < 0, -1, moved.factor.index))
        numbers = None if moved.values is None else np.where(rows < 0, np.nan, moved.values)
        return replace(blank, values=numbers, factor=factor, scores=source.scores)
    values = values_of(scope, spell(shift.source), shift.source, kept)
    other = np.where(rows < 0, np.nan, values[rows])
    return replace(blank, values=values - other if shift.function == "diff" else other)
