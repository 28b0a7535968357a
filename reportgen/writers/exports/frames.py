"""The report's tables as data frames."""

import math
import re
from collections.abc import Callable

import pandas as pd

from reportgen.document.nodes import Cell, Table
from reportgen.document.text import plain
from reportgen.writers.typesetting.column_widths import placed
from reportgen.writers.typesetting.plain_text import flat

Content = float | tuple[float, ...] | str | None

_BETWEEN_NUMBERS = re.compile(r"[\s±～,，()（）\[\]%/]*")


def printed_frame(table: Table) -> pd.DataFrame:
    """Every cell as the text that the report prints."""
    rows = _rows(table, lambda cell: flat(cell.text), "")
    return pd.DataFrame(rows, columns=_headings(table))


def mixed_frame(table: Table) -> pd.DataFrame:
    """A cell holds its unrounded number if it has just one, else its text."""
    return pd.DataFrame(_labelled(table, _rows(table, _number_or_text, None)), columns=_headings(table))


def number_frame(table: Table) -> pd.DataFrame:
    """Unrounded. A cell of several numbers is a tuple, and a word among numbers, such as 参照, is NaN."""
    rows = _labelled(table, _rows(table, _numbers, None))
    for index in range(1, len(table.alignments)):
        if any(isinstance(row[index], int | float | tuple) for row in rows):
            for row in rows:
                if row[index] is None or (
                    isinstance(row[index], str) and not re.search(r"\d", str(row[index]))
                ):
                    row[index] = math.nan
    return pd.DataFrame(rows, columns=_headings(table))


def _headings(table: Table) -> list[str]:
    headings: list[list[str]] = [[] for _ in table.alignments]
    for row in table.header:
        for index, cell in placed(row):
            for heading in headings[index : index + cell.span] if cell.text else ():
                heading.append(flat(cell.text))
    return [" ".join(heading) for heading in headings]


def _rows(table: Table, content: Callable[[Cell], Content], empty: Content) -> list[list[Content]]:
    rows = ({index: content(cell) for index, cell in placed(row)} for row in table.body)
    return [[row.get(index, empty) for index in range(len(table.alignments))] for row in rows]


def _labelled(table: Table, rows: list[list[Content]]) -> list[list[Content]]:
    """On the page, a row without a label goes with the one above it."""
    above: Content = ""
    for row, printed in zip(rows, table.body, strict=True):
        stub, *others = printed.cells
        if stub.text:
            above = row[0] = flat(stub.text) if stub.value is None else stub.value
        elif any(plain(cell.text).startswith(("(", "[")) for cell in others):
            row[0] = f"{above}（括号内）"
        else:
            row[0] = above
    return rows


def _number_or_text(cell: Cell) -> Content:
    if cell.value is not None:
        return cell.value
    text = flat(cell.text)
    return None if text in ("", "—") else text


def _numbers(cell: Cell) -> Content:
    """Where a word stands for one of the numbers, as in NR（89.5～NR）, a tuple would misplace the others."""
    numbers = tuple(run.value for run in cell.text if run.value is not None)
    others = "".join(run.text for run in cell.text if run.value is None and not run.script)
    is_plain = _BETWEEN_NUMBERS.fullmatch(others)
    if len(numbers) > 1:
        return numbers if is_plain else flat(cell.text)
    return numbers[0] if numbers and is_plain and cell.value is None else _number_or_text(cell)
