"""The report's tables as data frames."""

import pandas as pd

from reportgen.document.nodes import Cell, Document, Table, walk
from reportgen.writers.typesetting.column_widths import placed
from reportgen.writers.typesetting.plain_text import flat


def table_frames(document: Document) -> dict[str, pd.DataFrame]:
    """By number and caption. A cell holds its unrounded number if it has one, else its text."""
    tables = (block for block in walk(document.sections) if isinstance(block, Table))
    return {f"{t.serial.word}{t.serial.number} {flat(t.caption)}": _frame(t) for t in tables}


def _frame(table: Table) -> pd.DataFrame:
    headings: list[list[str]] = [[] for _ in table.alignments]
    for row in table.header:
        for index, cell in placed(row):
            for heading in headings[index : index + cell.span] if cell.text else ():
                heading.append(flat(cell.text))
    records = []
    for row in table.body:
        values = {index: _value(cell) for index, cell in placed(row)}
        records.append([values.get(index) for index in range(len(headings))])
    return pd.DataFrame(records, columns=[" ".join(heading) for heading in headings])


def _value(cell: Cell) -> float | str | None:
    if cell.value is not None:
        return cell.value
    text = flat(cell.text)
    return None if text in ("", "—") else text
