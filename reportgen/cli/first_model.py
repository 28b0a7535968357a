"""The regression that `init` proposes: as many columns as the complete rows can carry."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.dataset import Dataset
from reportgen.data.profile import ColumnProfile
from reportgen.data.spelling import is_number
from reportgen.data.table import Table
from reportgen.data.variable import Declaration, Variable
from reportgen.errors import refuse, suggest

MAX_PREDICTORS = 20
MAX_LEVELS = 12
MIN_SHARE_KEPT = 0.8  # of the rows that have a response


@dataclass(frozen=True)
class FirstModel:
    declarations: Mapping[str, Declaration]  # of the response and every column fit for analysis
    variables: Mapping[str, Variable]
    response: str  # empty if no column can be one
    predictors: tuple[str, ...]
    passed_over: Mapping[str, str]  # why a usable column is not a predictor


def propose(table: Table, columns: list[ColumnProfile], asked: str | None) -> FirstModel:
    usable = [column for column in columns if column.kind in ("numeric", "categorical")]
    declarations = {column.name: Declaration(missing=_answer(column)) for column in usable}
    response = _named(table, columns, asked) if asked else _likely_response(usable)
    if response and response.kind != "numeric":
        declarations[response.name] = Declaration(type="numeric", missing=_answer(response))
    if not declarations:
        notes = "；".join(f"“{column.name}”{column.note}" for column in columns[:8])
        hint = f"{notes}。若列名所在的行认错了，请用 --header-row 指明。"
        raise refuse("没有可用于分析的列。", hint, place=table.place())
    dataset = Dataset(table, declarations)
    variables = {name: dataset.variable(name) for name in declarations}
    if response is None:
        return FirstModel(declarations, variables, "", (), {})
    candidates = {name: variable for name, variable in variables.items() if name != response.name}
    passed_over = _pass_over(_values(variables[response.name]), candidates)
    predictors = tuple(name for name in candidates if name not in passed_over)
    return FirstModel(declarations, variables, response.name, predictors, passed_over)


def _answer(column: ColumnProfile) -> tuple[str, ...] | None:
    """A far-off 999 is taken as missing. A word such as 无 stays a category, so that no row goes for it."""
    return tuple(filter(is_number, column.suspect_codes)) if column.suspect_codes else None


def _named(table: Table, columns: list[ColumnProfile], asked: str) -> ColumnProfile:
    name = Dataset(table, {}).find(asked)
    found = [column for column in columns if column.name == name] or [
        column for column in columns if column.label == asked
    ]
    if len(found) != 1:
        hint = suggest(asked, (column.name for column in columns), listed="数据中的列有")
        raise refuse(f"没有“{asked}”这一列。", hint, place=table.place())
    column = found[0]
    if column.kind in ("text", "date", "unusable") or (
        column.kind == "categorical" and _is_worded(table, column)
    ):
        hint = "因变量须是数值。请在数据中改正这一列，或用 -y 指定另一列。"
        raise refuse(
            f"“{asked}”不能作因变量：{column.note or '是文字型的分类变量'}。", hint, place=table.place()
        )
    return column


def _is_worded(table: Table, column: ColumnProfile) -> bool:
    return Dataset(table, {column.name: Declaration(missing=())}).variable(column.name).values is None


def _likely_response(usable: list[ColumnProfile]) -> ColumnProfile | None:
    """A column called y, else the last number that is more than a code."""
    numeric = [column for column in reversed(usable) if column.kind == "numeric"]
    return max(
        numeric, key=lambda column: (column.name.lower() == "y", min(column.distinct, 6)), default=None
    )


def _values(variable: Variable) -> Floats:
    if variable.factor:
        return np.where(variable.factor.index < 0, np.nan, variable.factor.index)
    assert variable.values is not None
    return variable.values


def _pass_over(response: Floats, candidates: Mapping[str, Variable]) -> dict[str, str]:
    """Takes the fullest columns first, and gives the reason for each that it leaves."""
    values = {name: _values(variable) for name, variable in candidates.items()}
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
        elif not all(_varies(column, complete) for column in (*taken, values[name])):
            reasons[name] = "纳入后有变量只剩一种取值"
        else:
            taken.append(values[name])
            rows, coefficients = complete, coefficients + width
    return reasons


def _varies(values: Floats, rows: Mask) -> bool:
    kept = values[rows]
    return bool(kept.min() < kept.max())
