"""All tables as one workbook, a sheet each."""

import io
import math
import re
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook

from reportgen.document.nodes import Cell, Document, Table
from reportgen.document.text import em_width
from reportgen.writers.typesetting.column_widths import placed
from reportgen.writers.typesetting.plain_text import flat

_PLAIN_NUMBER = re.compile(r"(\(?)[−-]?\d+(\.\d+)?(\)?\**)")


def render_xlsx(document: Document) -> bytes:
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as book:
        book.set_properties({"title": document.title, "created": datetime(2000, 1, 1)})
        for table in document.tables:
            _write_sheet(book, table)
    return buffer.getvalue()


def _write_sheet(book: Any, table: Table) -> None:
    """Text goes through `write_string` alone, which never makes a formula or a link of it."""
    label = table.serial.label
    sheet = book.add_worksheet(re.sub(r"[\[\]:*?/\\']", "_", label)[-31:])
    sheet.write_string(0, 0, f"{label} {flat(table.caption)}")
    widths = [4.0] * len(table.alignments)
    rows = table.header + table.body
    formats: dict[str, Any] = {}
    for line, row in enumerate(rows, 1):
        in_header = line <= len(table.header)
        for index, cell in placed(row):
            left = table.alignments[index] == "left"
            numeric = table.alignments[index] == "decimal" and cell.span == 1
            look = {
                "top": 2 * (line == 1),
                "bottom": 2
                if line == len(rows)
                else int(line == len(table.header) or (in_header and cell.span > 1)),
                "align": "left" if left else "right" if numeric else "center",
                "indent": int(row.indented and index == 0),
                "num_format": _number_format(cell),
            }
            if (key := str(look)) not in formats:
                formats[key] = book.add_format(look)
            if cell.span > 1:
                sheet.merge_range(line, index, line, index + cell.span - 1, "", formats[key])
            else:
                widths[index] = max(widths[index], em_width(cell.text) + row.indented)
            if cell.value is not None and math.isfinite(cell.value):
                sheet.write_number(line, index, cell.value, formats[key])
            elif cell.text:
                sheet.write_string(line, index, flat(cell.text), formats[key])
            else:
                sheet.write_blank(line, index, None, formats[key])
    for index, width in enumerate(widths):
        sheet.set_column(index, index, min(2.2 * width + 2, 60))
    if table.notes:
        sheet.write_string(len(rows) + 1, 0, flat(table.notes))


def _number_format(cell: Cell) -> str:
    """Shows the unrounded number as the report prints it, stars and brackets included."""
    if cell.value is None:
        return "General"
    printed = flat(cell.text)
    if match := _PLAIN_NUMBER.fullmatch(printed):
        before, decimals, after = match.groups("")
        digits = "0" + re.sub(r"\d", "0", decimals)
        # A percentage may be printed as 60.1 and stored as 0.601.
        if abs(float(printed.strip("()*").replace("−", "-")) - cell.value) <= 10.0 ** (2 - len(digits)):
            return (f'"{before}"' if before else "") + digits + (f'"{after}"' if after else "")
    stars = printed[len(printed.rstrip("*")) :]
    return "0.000E+00" + (f'"{stars}"' if stars else "") if 0 < abs(cell.value) < 0.001 else "General"
