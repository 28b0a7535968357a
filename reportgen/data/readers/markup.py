"""Web pages and Excel 2003's XML, which many systems export under the name .xls, to sheets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from lxml import etree

from reportgen.data import limits
from reportgen.data.readers.encoding import text_encoding, undecodable
from reportgen.data.readers.sheet import Looks, Sheet, grid_of_sheet, is_percent_format
from reportgen.data.spelling import PLAIN, UNCALCULATED
from reportgen.data.table import Grid
from reportgen.data.text import trim
from reportgen.errors import InputError, refuse

_EXCEL = "urn:schemas-microsoft-com:office:spreadsheet"
_INVISIBLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_SAVE_AGAIN = "重新导出一份；若 Excel 或 WPS 能打开，另存为 xlsx 或 CSV 文件。"


def read_markup(path: Path, encoding: str | None) -> list[Sheet]:
    limits.check_size(path.stat().st_size, limits.MARKUP_BYTES, "网页或 XML 文件的大小")
    content = path.read_bytes()
    try:
        content = content.decode(text_encoding(content, encoding)).lstrip("\ufeff \t\r\n").encode()
    except UnicodeError:
        raise undecodable(encoding) from None
    is_workbook = re.search(rb"<(\w+:)?Workbook\b", content[:5000])
    sheets = _xml_sheets(content) if is_workbook else _html_sheets(content)
    if not sheets:
        raise refuse("这个文件的内容是网页或 XML，其中没有表格", _SAVE_AGAIN)
    return sheets


@dataclass
class _Cell:
    value: Any
    across: int = 1
    down: int = 1
    column: int | None = None  # where it says so itself, from 0
    percent: bool = False


class _Layout:
    """Puts cells in their places: each goes to the next that no merged cell covers."""

    def __init__(self) -> None:
        self.rows: list[list[Any]] = []
        self.looks = Looks()
        self._covered: dict[int, int] = {}  # column: the last row that is taken
        self._width = 0

    def add_row(self, cells: Iterator[_Cell], *, hidden: bool, row: int | None = None) -> None:
        row = max(row or 0, len(self.rows))
        values: list[Any] = []
        column = 0
        for cell in cells:
            while self._covered.get(column, -1) >= row:
                column += 1
            column = max(cell.column or 0, column)
            end = column + cell.across
            limits.check_shape(1, end)
            if cell.value not in (None, ""):
                values += [None] * (column - len(values)) + [cell.value]
            if cell.percent:
                self.looks.percent.append((row, column))
            if cell.across > 1 or cell.down > 1:
                self.looks.merged.append(((row, column), (row + cell.down - 1, end - 1)))
                self._covered.update(dict.fromkeys(range(column, end), row + cell.down - 1))
            column = end
        self._width = max(self._width, len(values))
        if values:
            limits.check_grid(row + 1, self._width, limits.OBJECT_CELLS)
        elif row > len(self.rows):  # a far-off format
            return
        self.rows += [[] for _ in range(row - len(self.rows))] + [values]
        if hidden:
            self.looks.hidden_rows.add(row)

    def grid(self) -> Grid | None:
        return grid_of_sheet(self.rows, self.looks)


def _count(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[1-9][0-9]{0,8}", text.strip()) else default


def _damaged() -> InputError:
    return refuse("这个文件的内容是网页或 XML 表格，但不完整或已损坏", _SAVE_AGAIN)


def _html_sheets(content: bytes) -> list[Sheet]:
    # The parser would close a table that was cut short without a word.
    if len(re.findall(rb"(?i)<table\b", content)) > len(re.findall(rb"(?i)</table\b", content)):
        raise _damaged()
    page = etree.fromstring(content, etree.HTMLParser(encoding="utf-8", remove_comments=True))
    tables: Any = [] if page is None else page.xpath("//table[not(.//table)]")  # the outer ones lay out
    return [Sheet(f"表{number}", False, partial(_html_grid, table)) for number, table in enumerate(tables, 1)]


def _html_grid(table: Any) -> Grid | None:
    layout = _Layout()
    etree.strip_elements(table, "script", "style", with_tail=False)
    for line_break in table.iter("br"):
        line_break.text = "\n"
    # A browser shows the foot last, wherever it is written.
    for row in sorted(table.iter("tr"), key=lambda row: row.getparent().tag == "tfoot"):
        hidden = "hidden" in row.attrib or bool(_INVISIBLE.search(row.get("style", "")))
        layout.add_row(map(_html_cell, row.iter("td", "th")), hidden=hidden)
    return layout.grid()


def _html_cell(element: Any) -> _Cell:
    text = re.sub(r'^="(.*)"$', r"\1", trim("".join(element.itertext())))
    cell = _Cell(text, _count(element.get("colspan"), 1), _count(element.get("rowspan"), 1))
    # Excel writes the value in full beside the rounded one that it shows.
    exact = element.get("x:num") or ""
    if PLAIN.fullmatch(exact.upper()) and not re.search(r"\d[-/:年月]", text):
        cell.value = float(exact)
        cell.percent = text.endswith("%")
    return cell


def _xml_sheets(content: bytes) -> list[Sheet]:
    try:
        book = etree.fromstring(content, etree.XMLParser(encoding="utf-8", resolve_entities=False))
    except etree.XMLSyntaxError:
        raise _damaged() from None
    percent_styles = {
        _attribute(form.getparent(), "ID")
        for form in book.iter("{*}NumberFormat")
        if (code := _attribute(form, "Format") or "") == "Percent" or is_percent_format(code)
    }
    return [
        Sheet(
            _attribute(sheet, "Name") or f"表{number}",
            "Hidden" in (sheet.findtext("{*}WorksheetOptions/{*}Visible") or ""),
            partial(_xml_grid, sheet, percent_styles),
        )
        for number, sheet in enumerate(book.iter("{*}Worksheet"), 1)
    ]


def _attribute(element: Any, name: str) -> str | None:
    return element.get(f"{{{_EXCEL}}}{name}") or element.get(name)


def _index(element: Any) -> int:
    return _count(_attribute(element, "Index"), 1) - 1


def _xml_grid(sheet: Any, percent_styles: set[str | None]) -> Grid | None:
    layout = _Layout()
    for row in sheet.iter("{*}Row"):
        cells = (_xml_cell(cell, percent_styles) for cell in row.iter("{*}Cell"))
        layout.add_row(cells, hidden=_attribute(row, "Hidden") == "1", row=_index(row))
    return layout.grid()


def _xml_cell(element: Any, percent_styles: set[str | None]) -> _Cell:
    data = element.find("{*}Data")
    value: Any = UNCALCULATED if _attribute(element, "Formula") else None
    if data is not None:
        value = trim("".join(data.itertext()))
        kind = _attribute(data, "Type")
        if kind == "Number" and PLAIN.fullmatch(value):
            value = float(value)
        elif kind == "Boolean":
            value = value == "1"
        elif kind == "DateTime":
            value = value.removesuffix(".000").removesuffix("T00:00:00").replace("T", " ")
    return _Cell(
        value,
        across=_count(_attribute(element, "MergeAcross"), 0) + 1,
        down=_count(_attribute(element, "MergeDown"), 0) + 1,
        column=_index(element),
        percent=_attribute(element, "StyleID") in percent_styles,
    )
