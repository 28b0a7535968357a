"""When each unit of a panel is first treated."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.panel import Panel, read_time
from reportgen.design.periods import Clock, months_of
from reportgen.errors import name_rows, refuse

if TYPE_CHECKING:
    from reportgen.design.scope import Scope


def read_starts(scope: Scope, panel: Panel, text: str) -> Floats:
    """Each row's unit's first treated period; infinite if it has none. One filled row speaks for its unit."""
    clock, moments = read_time(scope, text)
    calendar = panel.calendar
    if set(np.unique(moments[~np.isnan(moments)]).tolist()) == {0, 1}:
        hint = "start 是各个体开始受处理的时期（如 2014），从未受处理的留空；0/1 的处理变量请写进回归的 x。"
        raise refuse(f"“{text}”只有0和1两种取值，不是时期。", hint, quote=text)
    if clock == "number" and (calendar.clock != "number" or calendar.origin > 0):
        moments = np.where(moments == 0, np.nan, moments)  # Stata's commands write 0 for never
    periods = np.ceil(calendar.periods(_on_clock(panel, text, clock, moments)))
    known = np.flatnonzero(~np.isnan(periods) & panel.members)
    starts = np.full(panel.units.max() + 2, np.inf)
    starts[panel.units[known]] = periods[known]
    if len(differing := known[starts[panel.units[known]] != periods[known]]):
        unit = panel.units[differing[0]]
        rows = name_rows(scope.row_numbers[known[panel.units[known] == unit]].tolist())
        message = f"{panel.name_unit(unit)}的“{text}”在各行不一致（{rows}）。"
        raise refuse(message, "每个个体只有一个开始受处理的时期，请在它的各行填写同一个值。", quote=text)
    return starts[panel.units]


def _on_clock(panel: Panel, text: str, clock: Clock, moments: Floats) -> Floats:
    """A date starts the treatment in the period that holds it; a year, in its first period."""
    calendar = panel.calendar
    are_years = clock == "number" and bool((moments[~np.isnan(moments)] >= 1000).all())
    is_yearly = calendar.clock == "number" and calendar.year(0) is not None
    if clock == calendar.clock and (are_years or not is_yearly):
        return moments
    months = months_of(moments) if clock == "day" else 12 * moments if are_years else moments
    if (clock != "number" or are_years) and (is_yearly or calendar.clock == "month"):
        if is_yearly:
            return months // 12
        # A period is dated by its first month or by its last.
        return months - months % calendar.step + calendar.origin % calendar.step
    hint = f"请照“{panel.keys.time}”的写法写出各个体开始受处理的时期，从未受处理的留空。"
    raise refuse(f"“{text}”与面板的时期不是同一种写法。", hint, quote=text)
