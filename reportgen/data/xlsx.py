"""What calamine does not tell of an xlsx file: its size, percent formats and uncalculated formulas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from zipfile import ZipFile

from reportgen.data import limits

_CELL = re.compile(rb"<(?:\w+:)?c (?=[^>]*?\br=[\"']([A-Z]+)(\d+))([^>]*)(?<!/)>(<(?:\w+:)?f\b)?")
_STYLE = re.compile(rb"\bs=[\"'](\d+)")
_VALUE = re.compile(rb"<(?:\w+:)?v>[^<]")
_BUILT_IN_PERCENT = {"9", "10"}


@dataclass
class SheetFacts:
    """Cells are (row, column), from 0."""

    percent: list[tuple[int, int]] = field(default_factory=list)
    uncalculated: list[tuple[int, int]] = field(default_factory=list)


def check_unpacked_size(archive: ZipFile) -> None:
    size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size, limits.WORKBOOK_BYTES, "工作簿解压后的大小")
    # Those sizes are the archive's own claims. Reading a member through raises if its claim is false.
    for member in archive.infolist():
        with archive.open(member) as stream:
            while stream.read(limits.MEGABYTE):
                pass


def inspect_sheet(archive: ZipFile, name: str) -> SheetFacts:
    """Also refuses a sheet whose far corner would make calamine allocate every cell up to it."""
    percent_styles = _percent_styles(archive)
    facts = SheetFacts()
    positions: dict[bytes, int] = {}
    rows = 0
    for piece in _pieces(archive, _sheet_part(archive, name)):
        for cell in _CELL.finditer(piece):
            letters, number, attributes, formula = cell.groups()
            if letters not in positions:
                positions[letters] = sum((code - 64) * 26**at for at, code in enumerate(letters[::-1])) - 1
            row = int(number)
            if row > rows:
                rows = row
            if percent_styles and (style := _STYLE.search(attributes)) and int(style[1]) in percent_styles:
                facts.percent.append((row - 1, positions[letters]))
            if formula and b"str" not in attributes:
                end = piece.find(b"c>", cell.end())
                if not _VALUE.search(piece, cell.end(), end):
                    facts.uncalculated.append((row - 1, positions[letters]))
        limits.check_shape(rows, max(positions.values(), default=0) + 1, limits.OBJECT_CELLS)
    return facts


def _pieces(archive: ZipFile, part: str) -> Iterator[bytes]:
    """A sheet's XML, in whole rows."""
    rest = b""
    with archive.open(part) as stream:
        while chunk := stream.read(4 * limits.MEGABYTE):
            rows, _, rest = (rest + chunk).rpartition(b"row>")
            limits.check_size(len(rest), 16 * limits.LINE_BYTES, "工作表中一行的长度")
            yield rows


def _elements(archive: ZipFile, part: str, path: str) -> list[ElementTree.Element]:
    limits.check_size(archive.getinfo(part).file_size, 30 * limits.MEGABYTE, "工作簿的格式信息")
    return ElementTree.fromstring(archive.read(part)).findall(path)


def _sheet_part(archive: ZipFile, name: str) -> str:
    sheets = {sheet.get("name"): sheet for sheet in _elements(archive, "xl/workbook.xml", "{*}sheets/*")}
    link = {value for key, value in sheets[name].items() if key.endswith("}id")}.pop()
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "*")
    target = {each.get("Id"): each.get("Target", "") for each in links}[link]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _percent_styles(archive: ZipFile) -> set[int]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    formats = _BUILT_IN_PERCENT | {
        each.get("numFmtId", "")
        for each in _elements(archive, "xl/styles.xml", "{*}numFmts/*")
        # A quoted or escaped % is only printed, and does not scale the number.
        if "%" in re.sub(r'"[^"]*"|[\\_*].', "", each.get("formatCode", ""))
    }
    styles = _elements(archive, "xl/styles.xml", "{*}cellXfs/*")
    return {at for at, style in enumerate(styles) if style.get("numFmtId") in formats}
