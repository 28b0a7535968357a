"""Which rows of a grid are its header."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.data.directions import Directions
from reportgen.data.excerpt import Excerpt, Row
from reportgen.data.finding.cells import COLUMN_NUMBER, is_gap, is_wordy, is_year, wordy_rows
from reportgen.data.spelling import DATE, is_number, is_unit, to_number
from reportgen.data.text import count_mentions
from reportgen.errors import refuse

_NO_UNIT = ("", "没有单位", "无单位", "无", "-", "—", "/", "单位")
_UNIT_ROW = re.compile(r"(计量)?单位:?|units?", re.IGNORECASE)
# What databases of time series say of each column, with this word in the first.
_FACT_ROW = re.compile(
    r"频[度率]|(数据)?来源|指标(id|代码|编码)|时间区间|(更新|起始|开始|结束|截止)(时间|日期)|frequency|source",
    re.IGNORECASE,
)
_REMARK = re.compile(r"[-<>≤≥=.\d]+.{0,3}")
_MOST_ROWS = 12


@dataclass(frozen=True)
class Header:
    """Rows count among those given."""

    top: int
    end: int  # the first row under it
    levels: list[int]  # the rows that name the columns, as against giving their units or frequency
    units: Row


def find_header(
    rows: Excerpt, numeric: list[int], directions: Directions, *, cases: set[int], merged: set[int]
) -> Header:
    """`rows` are the first that are not blank, from `header_row` on.

    `numeric` are the columns of numbers in their later half.
    `cases` are known to be no header. `merged` have a cell that is merged over some columns, but not all.
    """
    given = directions.header_row is not None
    anchor = 0 if given else _choose(rows, numeric, directions.mentioned)
    if not given and _is_data(rows[anchor], numeric):
        raise refuse(
            "没有找到列名：表格的第一行看起来已经是数据",
            "在数据上方加一行列名；若列名本来就是数字，在 data 下用 header_row 写明它的行号。",
        )
    top = anchor
    levels = [anchor]
    while top and _heads(rows[top - 1], [rows[at] for at in levels], is_merged=top - 1 in merged):
        top -= 1
        levels.insert(0, top)
    units = [""] * rows.width
    end = anchor + 1
    while end < min(len(rows) - 1, anchor + _MOST_ROWS) and end not in cases:
        row = _unprimed(rows[end])
        if _is_unit_row(row, numeric):
            units = _units(row)
        elif _FACT_ROW.fullmatch(row[0]) and not any(is_number(row[at]) for at in numeric):
            pass
        elif _continues(row, [rows[at] for at in levels], numeric, directions) or (
            _is_label_row(row, rows[anchor]) and _is_unit_row(_unprimed(rows[end + 1]), numeric)
        ):
            levels.append(end)
        else:
            break
        end += 1
    return Header(top, end, levels, units)


def _unprimed(row: Row) -> Row:
    return [cell.rstrip("'") for cell in row]


def _choose(rows: Excerpt, numeric: list[int], mentioned: str) -> int:
    filled = rows.filled()
    wordy = wordy_rows(rows)
    later = filled[len(rows) // 2 :]
    body = np.flatnonzero(2 * later.sum(axis=0) >= len(later)).tolist()
    cover = filled[:, body].sum(axis=1).tolist()
    first = next((at for at, count in enumerate(cover) if 2 * count > len(body)), 0)
    # A header may leave cells blank, as above row names: it is then the row of words just above the numbers.
    if first and _is_data(rows[first], numeric) and wordy[first - 1]:
        above = rows[first - 1]
        if sum(map(bool, above)) > 1 or (len(body) == 2 and not above[body[0]]):
            first -= 1
    candidates = [first]
    for at in range(first + 1, len(rows) - 1):
        if wordy[at] and numeric and all(rows[at][column] for column in numeric):
            candidates.append(at)
        elif cover[at] == len(body):
            break
    # What the spec calls the columns outweighs the shape of the rows.
    mentions = [
        count_mentions(rows[at], mentioned) if wordy[at] or at == first else 0 for at in range(len(rows))
    ]
    best = max(range(len(rows)), key=mentions.__getitem__)
    cases_between = sum(_is_data(rows[at], numeric) for at in range(first, best))
    # Under a whole table, those names head a second one, which is a question.
    if (
        mentions[best] >= 2
        and mentions[best] > mentions[first]
        and not (cases_between > 2 and mentions[first])
    ):
        return best
    if mentions[first] >= 2:
        return first
    return max(
        candidates,
        key=lambda at: len({rows[at][column] for column in body} - {""}) if _fit(rows, at, first) else 0,
    )


def _fit(rows: Excerpt, at: int, first: int) -> bool:
    """Whether a later row may displace the first as the header."""
    if at == first:
        return True
    if _FACT_ROW.fullmatch(rows[at][0]) or _UNIT_ROW.fullmatch(rows[at][0]):
        return False
    return not any(cell and (is_gap(cell) or is_unit(cell)) for cell in rows[at])


def _is_data(row: Row, numeric: list[int]) -> bool:
    cells = [row[at] for at in numeric if not is_gap(row[at])]
    if not cells or not all(map(is_number, cells)):
        return False
    values = [to_number(cell) for cell in cells]
    years = all(value.is_integer() and 1900 <= value <= 2100 for value in values)
    counting = len(values) >= 3 and all(after - before == 1 for before, after in pairwise(values))
    return not (years or counting)


def _are_headings(row: Row) -> bool:
    return is_wordy(
        cell for cell in row if not (is_year(cell) or (cell.endswith("月") and DATE.fullmatch(cell)))
    )


def _heads(row: Row, below: list[Row], *, is_merged: bool) -> bool:
    """Whether the row is a higher level of the header below it, and no title."""
    written = [at for at, cell in enumerate(row) if cell]
    if not _are_headings(row) or any(":" in cell for cell in row) or written == [0]:
        return False
    names = [name for name in below[-1] if name]
    repeats = len(set(names)) < len(names)
    fills_a_gap = any(not any(lower[at] for lower in below) for at in written)
    return len(written) > 1 or repeats or fills_a_gap or is_merged


def _continues(row: Row, above: list[Row], numeric: list[int], directions: Directions) -> bool:
    """Whether the row is a lower level of the header, or a translation. A case may be all remarks too."""
    cells = [row[at] for at in numeric if row[at]]
    if not cells or not _are_headings(row) or all(map(is_gap, cells)):
        return False
    if any(_REMARK.fullmatch(cell) and not cell[:4].isdigit() and cell.isascii() for cell in cells):
        return False
    if all(map(COLUMN_NUMBER.fullmatch, cells)) and not any(map(is_year, cells)):  # a question
        return False
    last = above[-1]
    fills_a_gap = any(row[at] and (not last[at] or (at and last[at] == last[at - 1])) for at in numeric)
    # The cell over the row names is merged downwards, and so blank or repeated.
    has_no_name = not row[0] or row[0] == last[0]
    if any(map(is_year, cells)):
        return fills_a_gap and has_no_name and all(is_year(cell) or not is_number(cell) for cell in cells)
    if fills_a_gap and (has_no_name or len(cells) > 1):
        return True
    if has_no_name and (len(above) > 1 or len(set(cells)) > 1):
        return True
    is_latin = "".join(row).isascii()
    names_are_latin = "".join(last).isascii()
    if is_latin and not names_are_latin and len(above) > 1:
        return True
    if not _is_label_row(row, last):
        return False
    if count_mentions(row, directions.mentioned) >= min(2, len(numeric)):
        return True
    if is_latin and not names_are_latin:
        return len(cells) > 1 or has_no_name or (len(row) == 2 and len(cells[0]) > 3)
    # With fewer columns of numbers, a row of words could be a case with a remark in each.
    return (is_latin or names_are_latin) and len(numeric) >= 3


def _is_label_row(row: Row, names: Row) -> bool:
    cells = [cell for cell, name in zip(row, names, strict=True) if name]
    if any(is_gap(cell) or _REMARK.fullmatch(cell) for cell in cells):
        return False
    return is_wordy(cells) and len(set(cells)) == len(cells)


def _is_unit_row(row: Row, numeric: list[int]) -> bool:
    if "没有单位" in row or _UNIT_ROW.fullmatch(row[0]):  # the first is CSMAR's own word
        return is_wordy(row)
    if set(row) <= {"", "-", "—", "/"}:  # no column has a unit
        return True
    if not is_wordy(row):
        return False
    units = _units(row)
    if not any(is_unit(units[at]) for at in numeric):
        return False
    # Beside units that we know, whatever is in brackets is one too.
    return all(not unit or is_unit(unit) or unit != cell for unit, cell in zip(units, row, strict=True))


def _units(row: Row) -> Row:
    cells = (re.sub(r"^[(\[](.*)[)\]]$", r"\1", cell) for cell in row)
    return ["" if cell in _NO_UNIT or _UNIT_ROW.fullmatch(cell) else cell for cell in cells]
