"""The panel that `init` recognises: a column of units and one of periods that together tell rows apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.dataset import Dataset
from reportgen.data.table import Table
from reportgen.design.panel import Panel, PanelKeys, is_constant_within
from reportgen.design.scope import Scope
from reportgen.errors import InputError
from reportgen.proposals.first_model import FirstModel

_TIME = re.compile(
    r"(会计|统计|调查)?(年|年份|年度|期间|季度|月份|年月|时期|轮次)|(报表|统计|截止|交易|统计截止)?日期|报告期|"
    r"f?year|yr|quarter|month|date|period|wave|accper|enddate",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r".*(企业|公司|省份?|城市|区县|地区|国家|代码|编[号码])|"
    r"firm|company|state|province|region|county|country|city|municipality|district|nr|.*id|.*code",
    re.IGNORECASE,
)
_STATEMENT_KIND = re.compile("typrep|报表类型(编码)?", re.IGNORECASE)
_MOST_TRIED = 4
_FEWEST_UNITS = 5
_LEAST_FILLED = 0.3  # of units × periods; visits on scattered dates are no panel
_MOST_REPEATED = 0.02  # the build then names them


@dataclass(frozen=True, eq=False)
class FirstPanel:
    panel: Panel
    rows: Integers
    filter: str
    own_columns: tuple[str, ...]

    @property
    def settings(self) -> dict[str, Any]:
        keys = self.panel.keys
        return {
            "panel": {"id": keys.id, "time": keys.time},
            **({"filter": self.filter} if self.filter else {}),
        }

    def without_keys(self, columns: list[ColumnProfile], response: str | None) -> list[ColumnProfile]:
        return [
            column.set_aside("用于区分面板的各行", "identifier")
            if column.name in self.own_columns and column.name != response
            else column
            for column in columns
        ]

    def fitted(self, model: FirstModel) -> tuple[FirstModel, dict[str, Any]]:
        """The model, and its keys. A linear one absorbs both effects, and so loses what they hold."""
        keys = self.panel.keys
        absorbed = [column.name for column in model.columns if self._is_absorbed(column)]
        kept = tuple(name for name in model.predictors if name not in absorbed)
        if (
            model.outcome is None
            or model.outcome.family != "linear"
            or model.response in absorbed
            or not kept
        ):
            return model, {"cluster": keys.id}
        reasons = {name: "会被固定效应吸收" for name in model.predictors if name in absorbed}
        model = replace(model, predictors=kept, passed_over={**model.passed_over, **reasons})
        return model, {"absorb": [keys.id, keys.time], "cluster": keys.id}

    def _is_absorbed(self, column: ColumnProfile) -> bool:
        if column.variable is None:
            return False
        values = column.variable.numbers()
        groupings = (self.panel.units, self.panel.periods)
        return any(is_constant_within(values[self.rows], groups[self.rows]) for groups in groupings)


def _is_named(column: ColumnProfile, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, (column.name, column.label)))


def find_panel(table: Table, columns: list[ColumnProfile]) -> FirstPanel | None:
    times = [column.name for column in columns if _is_named(column, _TIME)]
    named = [column for column in columns if _is_named(column, _UNIT) and column.name not in times]
    units = dict.fromkeys(
        column.name for column in (*named, *(own for own in columns if own.kind == "identifier"))
    )
    kind = next((column.name for column in columns if _is_named(column, _STATEMENT_KIND)), "")
    dataset = Dataset(table, {})
    for time, unit in product(times[:_MOST_TRIED], list(units)[:_MOST_TRIED]):
        for condition in _filters(time, kind) if unit != time else ():
            try:
                scope = Scope(dataset, {}, {}, condition, PanelKeys(unit, time))
                panel, rows = scope.panel, np.flatnonzero(scope.kept_rows())
            except InputError:
                continue
            if panel and _is_plausible(panel, rows):
                return FirstPanel(panel, rows, condition, (unit, time, kind))
    return None


def _filters(time: str, kind: str) -> Iterator[str]:
    """A database's export holds each quarter's statements, of the group and of the parent company."""
    annual = f"month({_escaped(time)}) == 12"
    if kind:
        yield from (f"{_escaped(kind)} == {level} and {annual}" for level in ("A", "合并报表"))
    yield from ("", annual)


def _escaped(name: str) -> str:
    return name if name.isidentifier() else f"`{name}`"


def _is_plausible(panel: Panel, rows: Integers) -> bool:
    extent = panel.extent(rows)
    return (
        extent.units >= _FEWEST_UNITS
        and extent.observations >= max(1.5, _LEAST_FILLED * extent.periods) * extent.units
        and panel.repeated[rows].mean() <= _MOST_REPEATED
    )
