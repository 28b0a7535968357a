"""From all the rows of a sheet or text file to its table."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.header import Header, find_header
from reportgen.data.margins import find_margins
from reportgen.data.table import Grid, Table, column_name
from reportgen.data.text import one_line
from reportgen.data.variable import Reason, SetAside
from reportgen.errors import name_rows, refuse

_HEAD = 60


def cut_table(grid: Grid, header_row: int | None, mentioned: str) -> Table:
    filled = np.zeros(len(grid.row_numbers), bool)
    for column in grid.columns:
        filled |= column.filled()
    written = np.flatnonzero(filled)
    if not len(written):
        raise refuse("文件中没有数据", "请检查是否选对了文件，以及文件是否已经保存。")
    start = 0 if header_row is None else _locate(grid, written, header_row)
    head = grid.texts(written[start : start + _HEAD].tolist())
    header = find_header(head, mentioned, given=header_row is not None)
    start += header.at
    body = written[start + header.height :]
    repeats = _repeated_headers(grid, header, body)
    body = np.setdiff1d(body, repeats) if len(repeats) else body
    if not len(body):
        raise refuse("列名下面没有数据", "第一行应是列名，其后每行一个观测；请检查文件是否完整。")

    aside: dict[Reason, list[int]] = defaultdict(list)
    aside["title"] = written[:start].tolist()
    aside["header"] = written[start + 1 : start + header.height].tolist() + repeats.tolist()
    aside["blank"] = np.flatnonzero(~filled[: written[-1]]).tolist()
    margins = find_margins(grid, body)
    for row, reason in sorted(margins.items()):
        aside[reason].append(row)
    body = body[~np.isin(body, list(margins))] if margins else body
    _check_widths(grid, header, int(written[start]), body)

    names, columns = [], []
    for at, heading in enumerate(header.names):
        column = grid.columns[at].take(body)
        if heading or column.filled().any():
            names.append(column_name(heading, at))
            columns.append(replace(column, label=one_line(header.labels[at]), unit=header.units[at]))
    set_aside = tuple(
        SetAside(reason, tuple(grid.row_numbers[rows].tolist())) for reason, rows in aside.items() if rows
    )
    return Table(tuple(names), tuple(columns), grid.row_numbers[body], set_aside, delimiter=grid.delimiter)


def _locate(grid: Grid, written: Integers, header_row: int) -> int:
    found = np.flatnonzero(grid.row_numbers[written] == header_row)
    if not len(found):
        raise refuse(
            f"header_row 指定的第{header_row}行没有内容",
            "行号从1数起，空行也算在内；也可以删去 header_row，让程序自己寻找列名。",
            quote="header_row",
        )
    return int(found[0])


def _repeated_headers(grid: Grid, header: Header, body: Integers) -> Integers:
    """Files that were pasted together repeat their header."""
    named = [(column, name) for column, name in zip(grid.columns, header.names, strict=True) if name]
    rows = body if len(named) > 1 else body[:0]
    for column, name in named:
        if not len(rows) or name not in column.words:
            return body[:0]
        same = column.rows_of([column.words.index(name)])
        rows = same[np.isin(same, rows)]
    return rows


def _check_widths(grid: Grid, header: Header, header_at: int, body: Integers) -> None:
    """In a text file, a cell too many or too few moves every value after it to the wrong column."""
    if grid.widths is None:
        return
    widths, expected = grid.widths[body], int(grid.widths[header_at])
    named = max(at for at, name in enumerate(header.names) if name) + 1
    usual = int(np.bincount(widths).argmax())
    # A row may leave out the last columns if they are mostly blank anyway, as remarks are.
    needed = named
    while needed > 1 and 2 * grid.columns[needed - 1].filled()[body].sum() < len(body):
        needed -= 1
    short = widths < needed
    long = widths > max(expected, usual)
    for column in grid.columns[expected:]:
        long |= column.filled()[body]
    if not (wrong := np.flatnonzero(short | long)).size:
        return
    hint = (
        "缺失的值也要留出位置（连写两个分隔符）；若是最后一行，文件可能不完整。"
        if short[wrong[0]]
        else "含有分隔符的内容（如 1,234）要加双引号，每一列都要有列名；列名的位置可用 header_row 指定。"
    )
    raise refuse(
        f"这一行有{widths[wrong[0]]}个单元格，而第{grid.row_numbers[header_at]}行的列名有{expected}个，无法对应",
        hint,
        place=name_rows(grid.row_numbers[body[wrong]].tolist()),
    )
