"""The regression that `init` proposes: as many columns as the complete rows can carry."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.columns.profile import MAX_LEVELS, ColumnProfile, profile_as_numeric
from reportgen.data.dataset import Dataset
from reportgen.data.table import Table
from reportgen.data.variable import Variable
from reportgen.errors import refuse
from reportgen.proposals.first_family import Outcome, choose_family, named_outcome
from reportgen.proposals.totals import MOST_ROWS, weights_in_total

MAX_PREDICTORS = 20
MIN_SHARE_KEPT = 0.8  # of the rows that have a response
MIN_EVENTS = 5  # for each coefficient


@dataclass(frozen=True)
class FirstModel:
    columns: list[ColumnProfile]
    response: str  # empty if no column can be one
    predictors: tuple[str, ...]
    passed_over: Mapping[str, str]  # why a usable column is not a predictor
    outcome: Outcome | None = None

    @property
    def family_keys(self) -> dict[str, str]:
        if self.outcome is None:
            return {}
        time = {"time": self.outcome.time.name} if self.outcome.time else {}
        return {"family": self.outcome.family, **time}

    @property
    def used(self) -> tuple[str, ...]:
        """Without predictors, the columns that are described."""
        if self.predictors:
            time = [self.outcome.time.name] if self.outcome and self.outcome.time else []
            return (self.response, *time, *self.predictors)
        return tuple(column.name for column in self.columns if column.variable)[:MAX_PREDICTORS]

    def as_spec(self) -> dict[str, Any]:
        variables = {column.name: column.settings for column in self.columns if column.name in self.used}
        if self.predictors:
            return {"variables": variables, "y": self.response, "x": self.predictors, **self.family_keys}
        return {"variables": variables, "analyses": [{"kind": "describe", "variables": self.used}]}


def propose(table: Table, columns: list[ColumnProfile], asked: str | None) -> FirstModel:
    response = _named(table, columns, asked) if asked else named_outcome(table, columns)
    response = response or likely_response(columns)
    outcome = choose_family(table, columns, response) if response else None
    if outcome and not outcome.takes_categories and outcome.column.kind != "numeric":
        outcome = replace(outcome, column=_as_number(table, outcome.column))
    if outcome:
        columns = [outcome.column if column.name == outcome.column.name else column for column in columns]
    variables = {column.name: column.variable for column in columns if column.variable}
    if not variables:
        notes = "；".join(f"“{column.name}”{column.note}" for column in columns[:8])
        hint = f"{notes}。若列名所在的行认错了，请用 --header-row 指明。"
        raise refuse("没有可用于分析的列。", hint, place=table.place())
    if outcome is None:
        return FirstModel(columns, "", (), {})
    return model_of(outcome, columns)


def model_of(outcome: Outcome, columns: list[ColumnProfile]) -> FirstModel:
    """`columns` include the outcome's own."""
    variables = {column.name: column.variable for column in columns if column.variable}
    own = [column.name for column in (outcome.column, outcome.time) if column]
    candidates = {name: variable for name, variable in variables.items() if name not in own}
    parts = _own_parts(variables[own[0]], candidates)
    others = {name: variable for name, variable in candidates.items() if name not in parts}
    passed_over = dict.fromkeys(parts, "因变量由它加总而来") | _pass_over(
        variables[own[0]].numbers(), others, outcome
    )
    predictors = tuple(name for name in candidates if name not in passed_over)
    return FirstModel(columns, own[0], predictors, passed_over, outcome)


def _own_parts(response: Variable, candidates: Mapping[str, Variable]) -> list[str]:
    numbers = {name: variable.values for name, variable in candidates.items() if variable.values is not None}
    if response.values is None or not numbers:
        return []
    signs = weights_in_total(
        response.values[:MOST_ROWS], np.column_stack([values[:MOST_ROWS] for values in numbers.values()])
    )
    return [] if signs is None else [name for name, sign in zip(numbers, signs, strict=True) if sign]


def _as_number(table: Table, column: ColumnProfile) -> ColumnProfile:
    numeric = profile_as_numeric(table, column.name)
    if numeric.kind != "numeric":
        message = f"“{column.name}”不能作因变量：{numeric.note or '是类别很多的分类变量'}。"
        raise refuse(message, "请在数据中改正这一列，或用 -y 指定另一列。", place=table.place())
    return numeric


def _named(table: Table, columns: list[ColumnProfile], asked: str) -> ColumnProfile:
    dataset = Dataset(table, {})
    name = dataset.find(asked)
    if name is None:
        raise refuse(f"没有“{asked}”这一列。", dataset.hint(asked), place=table.place())
    column = next(column for column in columns if column.name == name)
    if column.kind == "unusable":
        hint = "请在数据中改正这一列，或用 -y 指定另一列。"
        raise refuse(f"“{asked}”不能作因变量：{column.note}。", hint, place=table.place())
    return column


def likely_response(columns: list[ColumnProfile]) -> ColumnProfile | None:
    """The last number that is more than a code."""
    numeric = [column for column in reversed(columns) if column.kind == "numeric"]
    return max(numeric, key=lambda column: min(column.distinct, 6), default=None)


def _pass_over(response: Floats, candidates: Mapping[str, Variable], outcome: Outcome) -> dict[str, str]:
    """Takes the fullest columns first, and gives the reason for each that it leaves."""
    values = {name: variable.numbers() for name, variable in candidates.items()}
    rows = ~np.isnan(response)
    least_rows = MIN_SHARE_KEPT * rows.sum()
    taken, coefficients = [response], 0
    reasons = {}
    for name in sorted(values, key=lambda name: np.isnan(values[name]).sum()):
        factor = candidates[name].factor
        width = len(factor.levels) - 1 if factor else 1
        complete = rows & ~np.isnan(values[name])
        if width >= MAX_LEVELS:
            reasons[name] = "类别较多"
        elif len(taken) > MAX_PREDICTORS:
            reasons[name] = f"自变量已有{MAX_PREDICTORS}个"
        elif complete.sum() < least_rows and len(taken) > 1:
            reasons[name] = "缺失较多"
        elif complete.sum() <= 2 * (coefficients + width):
            reasons[name] = "行数不够"
        elif (
            outcome.family == "logistic"
            and len(taken) > 1
            and _rarer_count(response[complete]) < MIN_EVENTS * (coefficients + width)
        ):
            reasons[name] = "事件数不够"
        elif not all(_varies(column, complete) for column in (*taken, values[name])):
            reasons[name] = "纳入后有变量只剩一种取值"
        else:
            taken.append(values[name])
            rows, coefficients = complete, coefficients + width
    return reasons


def _rarer_count(values: Floats) -> int:
    return min(int((values == end).sum()) for end in (values.min(), values.max()))


def _varies(values: Floats, rows: Mask) -> bool:
    kept = values[rows]
    return bool(kept.min() < kept.max())
