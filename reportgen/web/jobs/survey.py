"""The table as we read it, and each variable as a build would see it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from reportgen.data.columns.interpret import interpret
from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.file_names import legible
from reportgen.data.table import REASON_NAMES, Table
from reportgen.data.text import fold
from reportgen.design.preparation import Scale
from reportgen.errors import Answer, InputError, Problem, ReportgenError
from reportgen.pipeline import Progress
from reportgen.proposals.distribution import derived_profile, distribution
from reportgen.web.jobs.opening import Opened, open_data, opened_as
from reportgen.web.wire import problem_records

PAGE_ROWS = 100
SHOWN_COLUMNS = 120
_CELL_LENGTH = 80


def check_readable(progress: Progress, data: Path) -> None:
    progress("正在读取数据")
    opened_as({"data": {"file": legible(data.name)}}, data.parent)


def survey(progress: Progress, spec: Path) -> dict[str, Any]:
    progress("正在读取数据")
    try:
        opened = open_data(spec)
    except ReportgenError as error:
        return {"problems": problem_records(error.problems), "variables": []}
    progress("正在查看各个变量")
    table = opened.table
    questions = [question for column in opened.columns for question in _questions(opened, column)]
    return {
        "problems": problem_records((*opened.problems, *questions)),
        "variables": [
            *(_column(opened, column) for column in opened.columns),
            *(_derived(opened, name) for name in opened.scope.derivations),
        ],
        "file": table.file_name,
        "sheet": table.sheet,
        "cases": len(table.row_numbers),
        "columns": len(table.names),
        "set_aside": [
            {"reason": REASON_NAMES[aside.reason], "count": len(aside.rows)} for aside in table.set_aside
        ],
        "page": _page(table, 0),
    }


def rows(progress: Progress, spec: Path, start: int) -> dict[str, Any]:
    return _page(open_data(spec).table, max(start, 0))


def _page(table: Table, start: int) -> dict[str, Any]:
    """Some cases, and among them the rows that are not, each under its number in the file."""
    total = len(table.row_numbers)
    positions = list(range(total)[start : start + PAGE_ROWS])
    numbers = table.row_numbers[positions].tolist()
    cells = zip(*(column.texts(positions) for column in table.columns[:SHOWN_COLUMNS]), strict=True)
    lines: list[dict[str, Any]] = [
        {"number": number, "cells": [cell[:_CELL_LENGTH] for cell in row]}
        for number, row in zip(numbers, cells, strict=True)
    ]
    low = table.row_numbers[start - 1] if 0 < start <= total else 0
    high = numbers[-1] if start + PAGE_ROWS < total else np.inf
    for aside in table.set_aside:
        glimpses = dict(zip(aside.rows, aside.glimpses, strict=False))
        near = [number for number in aside.rows if low < number <= high][:PAGE_ROWS]
        lines += [
            {"number": number, "reason": REASON_NAMES[aside.reason], "text": glimpses.get(number, "")[:300]}
            for number in near
        ]
    lines.sort(key=lambda line: line["number"])
    names = table.names[:SHOWN_COLUMNS]
    return {"start": start, "size": PAGE_ROWS, "names": names, "lines": lines, "transposed": table.transposed}


def _questions(opened: Opened, column: ColumnProfile) -> tuple[Problem, ...]:
    """What a build would ask on using the column. Names and dates are not expected to be used."""
    if column.kind not in ("numeric", "categorical", "unusable"):
        return ()
    try:
        interpret(opened.dataset.source(column.name))
    except InputError as error:
        return tuple(problem for problem in error.problems if problem.answers)
    return ()


def _column(opened: Opened, column: ColumnProfile) -> dict[str, Any]:
    key, variable = column.name, column.variable
    declared = opened.dataset.declaration(column.name)
    with suppress(InputError):
        source = opened.dataset.source(column.name)
        key = source.key or key
        if variable:
            variable = interpret(source)
    record: dict[str, Any] = {"name": column.name, "key": key, "label": column.label, "unit": column.unit}
    if variable is None:
        return record | {"kind": column.kind, "note": column.note}
    record |= distribution(variable)
    if variable.factor:  # several codes may share a level
        record["coding"] = declared.levels or list(
            zip(variable.factor.codes, variable.factor.levels, strict=True)
        )
    elif column.is_coded:
        record["doubt"] = problem_records([_coded(key)])[0]
    return record


def _coded(key: str) -> Problem:
    """A build does not ask this, and takes the numbers for a quantity."""
    path = ("variables", key, "type")
    answers = (Answer(path, "categorical", "若是类别的代码"), Answer(path, "numeric", "若是数量或得分"))
    return Problem("取值只有几个整数，可能是类别的代码。", answers=answers, keys=path[:2])


def _derived(opened: Opened, name: str) -> dict[str, Any]:
    key = next(key for key in opened.draft.settings["derive"] if fold(key) == name)
    record = {"name": name, "key": key, "label": name, "unit": "", "kind": "numeric", "derived": True}
    with suppress(InputError):  # the preview says why
        if isinstance(scale := opened.scope.derivations[name], Scale):
            record["runs"] = {
                text: columns
                for text in (*scale.items, *scale.reverse)
                if (columns := opened.dataset.columns_named(text))
            }
        column = derived_profile(opened.scope, name)
        assert column.variable is not None
        record |= distribution(column.variable) | {"label": column.label, "unit": column.unit}
    return record
