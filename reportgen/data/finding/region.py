"""The part of a grid that `range` names, and a grid turned so that its variables are columns."""

import re
from dataclasses import replace
from itertools import compress

import numpy as np

from reportgen.arrays import Integers
from reportgen.data import limits
from reportgen.data.column import ColumnBuilder
from reportgen.data.directions import Directions
from reportgen.data.excerpt import Excerpt, Row
from reportgen.data.finding.cells import is_wordy
from reportgen.data.spelling import is_number, split_unit
from reportgen.data.table import Grid, SetAside, column_letters, column_number
from reportgen.data.text import count_mentions, fold
from reportgen.errors import Answer, InputError, Problem, refuse

_RANGE = re.compile(r"([A-Z]{1,3})?(\d{1,8})?:([A-Z]{1,3})?(\d{1,8})?")
_CORNER = re.compile(r"(指标|变量|项目)(名称?)?|indicators?|variables?", re.IGNORECASE)
_GLIMPSED = 30  # rows and columns
_PERIOD = re.compile(r"(19|20)\d\d(\D.*)?")


def spell_range(grid: Grid, top: int, bottom: int, columns: range) -> str:
    first, last = (column_letters(grid.first_column + at) for at in (columns[0], columns[-1]))
    return f"{first}{grid.row_numbers[top]}:{last}{grid.row_numbers[bottom]}"


def crop(grid: Grid, text: str) -> tuple[Grid, list[SetAside]]:
    match = _RANGE.fullmatch(re.sub(r"[\s$]", "", fold(text).upper()))
    if not match or not any(match.groups()):
        hint = "照 Excel 的写法，写出左上角和右下角的单元格，如 A3:F33。"
        raise refuse(f"range 的“{text}”不是单元格区域", hint, quote=text)
    left = column_number(match[1] or "A") - 1
    right = column_number(match[3]) if match[3] else len(grid.columns)
    inside = (grid.row_numbers >= int(match[2] or 1)) & (grid.row_numbers <= int(match[4] or 10**9))
    rows = np.flatnonzero(inside)
    cropped = replace(
        grid,
        columns=[column.take(rows) for column in grid.columns[left:right]],
        row_numbers=grid.row_numbers[rows],
        first_column=left + 1,
    )
    if not cropped.filled.any():
        raise refuse(f"range 指定的 {text} 中没有内容", "请核对行号、列标和工作表。", quote=text)
    if grid.widths is not None:
        # A line longer than the rest has its cells out of place, whether or not we read as far as its end.
        widths = grid.widths[rows]
        unread = max(int(np.bincount(widths[cropped.filled]).argmax()) - right, 0)
        widths = np.where(widths > right, np.maximum(widths - unread, right), widths)
        cropped = replace(cropped, widths=widths - left)
    return cropped, set_aside(grid, range=np.flatnonzero(grid.filled & ~inside))


def set_aside(grid: Grid, **rows_by_reason: Integers) -> list[SetAside]:
    return [
        SetAside(reason, tuple(grid.numbers(np.sort(rows))), grid.transposed, _glimpses(grid, rows))  # type: ignore[arg-type]
        for reason, rows in rows_by_reason.items()
        if len(rows)
    ]


def _glimpses(grid: Grid, rows: Integers) -> tuple[str, ...]:
    first = np.sort(rows)[:_GLIMPSED].tolist()
    columns = (column.texts(first) for column in grid.columns[:_GLIMPSED])
    return tuple("\u3000".join(filter(None, cells)) for cells in zip(*columns, strict=True))


def transpose(grid: Grid, header_row: int | None) -> tuple[Grid, list[SetAside]]:
    """Titles and notes are taken off first: turned, each would be a column."""
    limits.check_shape(len(grid.columns), int(grid.filled.sum()), limits.OBJECT_CELLS)
    written = np.flatnonzero(grid.filled)
    rows = grid.texts(written)
    counts = np.array([sum(map(bool, row)) for row in rows])
    first = int(np.argmax(2 * counts > counts.max()))
    if header_row is not None:
        first = min(int(np.searchsorted(grid.row_numbers[written], header_row)), len(rows) - 1)
    last = max(
        [first, *(at for at, row in enumerate(rows) if 2 * counts[at] > counts.max() or not is_wordy(row))]
    )
    columns = []
    for row in rows[first : last + 1]:
        builder = ColumnBuilder(len(row))
        builder.add_texts(row, verbatim=bool(grid.delimiter))
        columns.append(builder.build())
    turned = Grid(
        columns,
        np.arange(len(grid.columns)) + grid.first_column,
        delimiter=grid.delimiter,
        hidden_rows=grid.hidden_columns,
        transposed=True,
    )
    if grid.widths is not None:
        widths = grid.widths[written[first : last + 1]]
        uneven = (widths != np.bincount(widths).argmax()) & (counts[first : last + 1] > 1)
        if uneven.any():
            hint = "缺失的值也要留出位置；含有分隔符的内容（如 1,234）要加双引号。"
            place = grid.name(written[first : last + 1][uneven])
            raise refuse("这一行的单元格数与其他行不同，无法对应", hint, place=place)
    return turned, set_aside(grid, title=written[:first], footer=written[last + 1 :])


def mentions_down(rows: Excerpt, directions: Directions) -> int:
    """How many of the spec's names stand in one of the first columns, beside numbers."""
    has_number = [rows.holds_number(at) or any(map(is_number, rows[at])) for at in range(len(rows))]
    columns = [set(compress(rows.column(at), has_number)) for at in range(min(rows.width, 3))]
    return max(
        (
            sum(directions.mentions(split_unit(cell)[0]) for cell in cells if is_wordy([cell]))
            for cells in columns
        ),
        default=0,
    )


def ask_about_transposing(rows: Excerpt, names: Row, directions: Directions) -> None:
    if directions.transpose is not None or directions.every_row:
        return
    across = count_mentions(
        [split_unit(name)[0] for name in names if not is_number(name)], directions.mentioned
    )
    down = mentions_down(rows, directions)
    period_count = sum(bool(_PERIOD.fullmatch(name)) for name in names)
    periods = period_count >= max(3, len(names) - 3) and _CORNER.fullmatch(names[0])
    if (across < 2 and down > across) or (periods and not across):
        answers = (
            Answer(("data", "transpose"), True, "若每行是一个变量、每列是一个观测"),
            Answer(("data", "transpose"), False, "若每行确是一个观测"),
        )
        message = "变量名似乎排在左侧的一列中，而不是在第一行：这张表可能需要转置（transpose）"
        raise InputError(Problem(message, answers=answers))
