"""Which unit and period each row belongs to, and which row lies some periods away from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.spelling import spell_number
from reportgen.data.variable import Factor, Variable
from reportgen.design.evaluate import decide
from reportgen.design.periods import Calendar, Clock, find_calendar, months_of, read_moments
from reportgen.errors import InputError, name_rows, refuse
from reportgen.terms.tree import Condition, Expression, Logic

if TYPE_CHECKING:
    from reportgen.design.scope import Scope

_NAMED_PAIRS = 3


@dataclass(frozen=True)
class PanelKeys:
    """As the spec gives them."""

    id: str
    time: str


@dataclass(frozen=True)
class Extent:
    """Of some rows of a panel."""

    units: int
    observations: int
    present: tuple[int, ...]  # the periods

    @property
    def periods(self) -> int:
        return len(self.present)

    @property
    def first(self) -> int:
        return self.present[0]

    @property
    def last(self) -> int:
        return self.present[-1]

    @property
    def is_balanced(self) -> bool:
        return self.observations == self.units * self.periods


@dataclass(frozen=True, eq=False)
class Panel:
    keys: PanelKeys
    unit: Variable
    calendar: Calendar
    units: Integers  # each row's
    periods: Integers  # may be negative
    members: Mask  # the rows that stand for their unit and period
    row_numbers: Integers

    def name_unit(self, unit: int) -> str:
        assert self.unit.factor is not None
        return self.unit.factor.levels[unit]

    def extent(self, rows: Integers) -> Extent:
        periods = np.unique(self.periods[rows])
        units = int(np.count_nonzero(np.bincount(self.units[rows])))
        return Extent(units, len(rows), tuple(periods.tolist()))

    def _pairs(self, shift: int = 0) -> Integers:
        return self.units * 2**32 + (self.periods + shift)

    @cached_property
    def _sorted(self) -> tuple[Integers, Integers]:
        rows = np.flatnonzero(self.members)
        pairs = self._pairs()[rows]
        order = pairs.argsort(kind="stable")
        return rows[order], pairs[order]

    @cached_property
    def repeated(self) -> Mask:
        """The members that share their unit and period with another row of the file."""
        rows, pairs = self._sorted
        twice = pairs[1:][(np.diff(pairs) == 0) & (np.diff(self.row_numbers[rows]) != 0)]
        return self.members & np.isin(self._pairs(), twice)

    def rows_at(self, shift: int, needed: Mask) -> Integers:
        """For each row, that of its unit `shift` periods later; −1 if there is none."""
        rows, pairs = self._sorted
        wanted = self._pairs(shift)
        places = pairs.searchsorted(wanted).clip(max=len(rows) - 1)
        found = np.where((pairs[places] == wanted) & (self.units >= 0), rows[places], -1)
        self.check_unique(found[needed & (found >= 0)])
        return found

    def check_unique(self, rows: Integers) -> None:
        if not len(rows := rows[self.repeated[rows]]):
            return
        pairs = self._pairs()
        distinct, first = np.unique(pairs[rows], return_index=True)
        named = [
            f"{self.name_unit(self.units[row])}的{self.calendar.name(self.periods[row])}"
            f"（{name_rows(self.row_numbers[self.members & (pairs == pairs[row])].tolist())}）"
            for row in np.sort(rows[first])[:_NAMED_PAIRS]
        ]
        message = (
            f"面板中每个“{self.keys.id}”在每个“{self.keys.time}”只能有一行，却有{len(distinct)}处重复："
            f"{'；'.join(named)}{'等' * (len(distinct) > _NAMED_PAIRS)}。应当用哪一行？"
        )
        hint = (
            "若是重复录入，请删去多余的行，或在 data 的 skip 中写出其行号；"
            "若是不同的报表，请用 filter 选出一种，"
            "如 filter: 报表类型 == A and month(报表日期) == 12。"
        )
        raise refuse(message, hint, quote=self.keys.id)


def is_constant_within(values: Floats | Integers | Mask, groups: Integers) -> bool:
    groups = groups - groups.min()
    one_of_each = np.zeros(groups.max() + 1)
    one_of_each[groups] = values
    return np.array_equal(one_of_each[groups], values, equal_nan=True)


def read_panel(scope: Scope, keys: PanelKeys) -> Panel:
    unit = scope.dataset.variable(keys.id, identifier=True)
    assert unit.factor is not None
    clock, moments = read_time(scope, keys.time)
    conditions = _row_conditions(scope)
    kept = np.logical_and.reduce([np.ones(len(moments), bool), *conditions])
    if not kept.any():
        raise refuse("没有任何一行满足筛选条件。", "请检查 filter。", quote="filter")
    for name, gaps in ((keys.id, unit.factor.index < 0), (keys.time, np.isnan(moments))):
        if (gaps & kept).any():
            message = f"{name_rows(scope.row_numbers[gaps & kept].tolist())}的“{name}”是空的，无法放入面板。"
            raise refuse(message, "请补上它；若这些行不是观测，请在 data 的 skip 中写出其行号。", quote=name)
    calendar = find_calendar(keys.time, clock, moments, moments[kept])
    periods = calendar.periods(months_of(moments) if clock != calendar.clock else moments)
    placed = (periods % 1 == 0) & (unit.factor.index >= 0)
    units, numbered = np.where(placed, unit.factor.index, -1), np.where(placed, periods, 0).astype(int)
    panel = Panel(keys, unit, calendar, units, numbered, placed, scope.row_numbers)
    if panel.repeated.any():
        return replace(panel, members=_chosen(panel, conditions))
    return panel


def _chosen(panel: Panel, conditions: list[Mask]) -> Mask:
    """Where the filter picks one of each period's reports, such as the consolidated one, lags read those."""
    repeated = panel.repeated
    _, pairs, sizes = np.unique(
        np.column_stack([panel.units, panel.periods])[repeated] @ [2**32, 1],
        return_inverse=True,
        return_counts=True,
    )
    chosen = panel.members.copy()
    for holds in conditions:
        counts = np.bincount(pairs, holds[repeated])
        if ((counts > 0) & (counts < sizes)).mean() > 0.5:
            chosen &= holds
    # A few stray copies say nothing of the rows that have none.
    return chosen if 2 * repeated.sum() > panel.members.sum() else chosen | (panel.members & ~repeated)


def _row_conditions(scope: Scope) -> list[Mask]:
    """The parts of the report's filter that must all hold, except those that need the panel themselves."""

    def parts(condition: Condition) -> Iterator[Condition]:
        if isinstance(condition, Logic) and condition.operator == "and":
            yield from (*parts(condition.left), *parts(condition.right))
        else:
            yield condition

    with scope.before_filter() as condition:
        own = [part for part in parts(condition) if not scope.needs_panel(part)] if condition else []
        return [decide(part, scope.frame()) == 1 for part in own]


def read_time(scope: Scope, text: str) -> tuple[Clock, Floats]:
    """Of a column, or of a term such as year(日期)."""
    name = scope.dataset.find(text)
    factor = (
        scope.dataset.variable(name, identifier=True).factor
        if name
        else _as_factor(scope, text, scope.term(text).expression)
    )
    assert factor is not None
    if read := read_moments(factor.codes):
        return read[0], np.append(read[1], np.nan)[factor.index]
    try:
        days = scope.dataset.dates(name).values if name else None
    except InputError:
        days = None
    if days is None:
        odd = next((code for code in factor.codes if not read_moments([code])), factor.codes[-1])
        hint = "时期须是整数（2020）、季度（2020Q1）、月份（2020-01）或日期（2020-12-31），整列用同一种写法。"
        raise refuse(f"“{text}”中的“{odd}”不能作为面板的时期。", hint, quote=text)
    return "day", days


def _as_factor(scope: Scope, text: str, expression: Expression) -> Factor:
    if scope.needs_panel(expression):
        raise refuse(f"“{text}”用到了 lag、lead 或 diff，不能作为时期。", "请写数据中的列。", quote=text)
    values = scope.evaluate(text, expression)
    distinct = np.unique(values[~np.isnan(values)])
    codes = tuple(map(spell_number, distinct.tolist()))
    return Factor(codes, codes, np.where(np.isnan(values), -1, distinct.searchsorted(values)), None)
