"""Which row of a grid names the columns."""

import re
from dataclasses import dataclass
from itertools import pairwise

from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number, is_unit, to_number
from reportgen.data.text import count_mentions
from reportgen.errors import refuse

Row = list[str]
_NO_UNIT = ("", "没有单位", "无单位", "无", "-", "—", "/", "单位")


@dataclass(frozen=True)
class Header:
    at: int  # among the rows given
    height: int  # with the rows of labels and units under it
    names: Row
    labels: Row
    units: Row


def numeric_columns(rows: list[Row]) -> list[int]:
    """The columns in which numbers are at least half of what is written."""
    found = []
    for at, cells in enumerate(zip(*rows, strict=True)):
        written = [cell for cell in cells if cell and cell.casefold() not in NUMERIC_GAPS]
        if written and 2 * sum(map(is_number, written)) >= len(written):
            found.append(at)
    return found


def find_header(rows: list[Row], mentioned: str, *, given: bool) -> Header:
    """`rows` are the first that are not blank. If `given`, the user has named the first as the header."""
    numeric = numeric_columns(rows[len(rows) // 2 :])
    at = 0 if given else _choose(rows, numeric, mentioned)
    names, below = rows[at], [[cell.rstrip("'") for cell in row] for row in rows[at + 1 : at + 3]]
    if not given and _is_data(names, numeric):
        raise refuse(
            "没有找到列名：表格的第一行看起来已经是数据",
            "在数据上方加一行列名；若列名本来就是数字，在 data 下用 header_row 写明它的行号。",
        )
    blank = [""] * len(names)
    if len(below) == 2 and _is_unit_row(below[1], numeric) and _is_label_row(below[0], names):
        return Header(at, 3, names, below[0], _units(below[1]))
    if below and _is_unit_row(below[0], numeric):
        return Header(at, 2, names, blank, _units(below[0]))
    # With fewer columns of numbers, a row of words could be a case with a remark in each.
    coded = any("".join(row).isascii() for row in (names, *below[:1]))
    if below and coded and len(numeric) >= 3 and _is_label_row(below[0], names):
        return Header(at, 2, names, below[0], blank)
    return Header(at, 1, names, blank, blank)


def _choose(rows: list[Row], numeric: list[int], mentioned: str) -> int:
    later = rows[len(rows) // 2 :]
    body = [at for at in range(len(rows[0])) if 2 * sum(bool(row[at]) for row in later) >= len(later)]
    cover = [sum(bool(row[at]) for at in body) for row in rows]
    first = next((at for at, count in enumerate(cover) if 2 * count > len(body)), 0)
    # A header may leave cells blank, as above row names: it is then the row of words just above the numbers.
    if first and _is_data(rows[first], numeric) and _is_wordy(rows[first - 1]):
        above = rows[first - 1]
        if sum(map(bool, above)) > 1 or (len(body) == 2 and not above[body[0]]):
            first -= 1
    candidates = [first]
    for at in range(first + 1, len(rows) - 1):
        if _is_wordy(rows[at]) and numeric and all(rows[at][column] for column in numeric):
            candidates.append(at)
        elif cover[at] == len(body):
            break
    # What the spec calls the columns outweighs the shape of the rows.
    mentions = [count_mentions(row, mentioned) if _is_wordy(row) else 0 for row in rows]
    mentions[first] = count_mentions(rows[first], mentioned)
    best = max(range(len(rows)), key=mentions.__getitem__)
    if mentions[best] >= 2 and mentions[best] > mentions[first]:
        return best
    if mentions[first] >= 2:
        return first
    return max(
        candidates,
        key=lambda at: len({rows[at][column] for column in body} - {""}) if _fit(rows, at, first) else 0,
    )


def _fit(rows: list[Row], at: int, first: int) -> bool:
    """Whether a later row may displace the first as the header."""
    return at == first or not any(cell.casefold() in NUMERIC_GAPS or is_unit(cell) for cell in rows[at])


def _is_wordy(row: Row) -> bool:
    return not any(is_number(cell) or DATE.fullmatch(cell) for cell in row)


def _is_data(row: Row, numeric: list[int]) -> bool:
    cells = [row[at] for at in numeric if row[at] and row[at].casefold() not in NUMERIC_GAPS]
    if not cells or not all(map(is_number, cells)):
        return False
    values = [to_number(cell) for cell in cells]
    years = all(value.is_integer() and 1900 <= value <= 2100 for value in values)
    counting = len(values) >= 3 and all(after - before == 1 for before, after in pairwise(values))
    return not (years or counting)


def _is_label_row(row: Row, names: Row) -> bool:
    cells = [cell for cell, name in zip(row, names, strict=True) if name]
    if any(
        not cell or cell.casefold() in NUMERIC_GAPS or re.fullmatch(r"[-<>≤≥=.\d]+.{0,3}", cell)
        for cell in cells
    ):
        return False
    return _is_wordy(cells) and len(set(cells)) == len(cells)


def _is_unit_row(row: Row, numeric: list[int]) -> bool:
    if "没有单位" in row:  # CSMAR's own words
        return _is_wordy(row)
    if set(row) <= {"", "-", "—", "/"}:  # no column has a unit
        return True
    units = [unit for unit in _units(row) if unit]
    return _is_wordy(row) and any(is_unit(_units(row)[at]) for at in numeric) and all(map(is_unit, units))


def _units(row: Row) -> Row:
    cells = (re.sub(r"^[(\[](.*)[)\]]$", r"\1", cell) for cell in row)
    return ["" if cell in _NO_UNIT else cell for cell in cells]
