"""What calamine does not tell of an xlsx file: its size, percent formats, bare formulas and hidden rows."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from reportgen.data import limits
from reportgen.data.readers.sheet import Looks, is_percent_format
from reportgen.data.table import column_number

# A row's or a cell's address is optional: without it, it follows the one before.
_TAG = re.compile(
    rb"<(?:\w+:)?(c|row|col)\b(?=(?:[^>]*?\sr=[\"']([A-Z]*)(\d+))?)([^>]*)>"
    rb"(?:(?<!/>)\s*<(?:\w+:)?(f\b|v\b[^>]*>[^<]|is>))?"
)
_STYLE = re.compile(rb"\ss=[\"'](\d+)")
_HIDDEN = re.compile(rb"\s(hidden=[\"'](1|true)|ht=[\"']0[\"'])")
_BOUND = re.compile(rb"\s(?:min|max)=[\"'](\d{1,5})")
_VALUE = re.compile(rb"<(?:\w+:)?v>[^<]")
_BUILT_IN_PERCENT = {"9", "10"}


class Xlsx:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._check_unpacked_size()
        # The names of the parts are free: links lead from the package to its workbook, and on from there.
        book = next((part for _, kind, part in self._links("") if kind == "officeDocument"), "")
        links = self._links(book)
        parts = {key: part for key, _, part in links}
        self._sheets = {
            sheet.get("name"): parts.get(key, "")
            for sheet in self._elements(book, "{*}sheets/*")
            for attribute, key in sheet.items()
            if attribute.endswith("}id")
        }
        styles = [part for _, kind, part in links if kind == "styles" and part in archive.namelist()]
        self._percent_styles = self._find_percent_styles(styles[0]) if styles else set()

    def inspect(self, name: str) -> Looks:
        """Also refuses a sheet whose far corner would make calamine allocate every cell up to it."""
        looks = Looks()
        positions: dict[bytes, int] = {}
        row = column = -1
        last_row = last_column = 0
        for piece in self._pieces(self._sheets[name]):
            for tag in _TAG.finditer(piece):
                kind, letters, number, attributes, content = tag.groups()
                if kind == b"c":
                    if letters:
                        if letters not in positions:
                            positions[letters] = column_number(letters.decode()) - 1
                        row = int(number) - 1
                    column = positions[letters] if letters else column + 1
                    if not content:  # a format alone
                        continue
                    if row > last_row:
                        last_row = row
                    if column > last_column:
                        last_column = column
                    if self._percent_styles and self._is_percent(attributes):
                        looks.percent.append((row, column))
                    if content == b"f" and b"str" not in attributes:
                        end = piece.find(b"c>", tag.end())
                        if not _VALUE.search(piece, tag.end(), end):
                            looks.uncalculated.append((row, column))
                elif kind == b"row":
                    row = int(number) - 1 if number else row + 1
                    column = -1
                    if _HIDDEN.search(attributes):
                        looks.hidden_rows.add(row)
                elif _HIDDEN.search(attributes):
                    first, last = sorted(map(int, _BOUND.findall(attributes)))
                    looks.hidden_columns.update(range(first - 1, last))
            limits.check_shape(last_row + 1, last_column + 1, limits.OBJECT_CELLS)
        return looks

    def _is_percent(self, attributes: bytes) -> bool:
        style = _STYLE.search(attributes)
        return style is not None and int(style[1]) in self._percent_styles

    def _check_unpacked_size(self) -> None:
        members = self._archive.infolist()
        size = sum(member.file_size for member in members)
        limits.check_size(size, limits.WORKBOOK_BYTES, "工作簿解压后的大小")
        # Those sizes are the archive's own claims. Reading a member through raises if its claim is false.
        for member in members:
            with self._archive.open(member) as stream:
                while stream.read(limits.MEGABYTE):
                    pass

    def _pieces(self, part: str) -> Iterator[bytes]:
        """A sheet's XML, in whole rows."""
        rest = b""
        with self._archive.open(part) as stream:
            while chunk := stream.read(4 * limits.MEGABYTE):
                rows, _, rest = (rest + chunk).rpartition(b"row>")
                limits.check_size(len(rest), 16 * limits.LINE_BYTES, "工作表中一行的长度")
                yield rows

    def _elements(self, part: str, path: str) -> list[ElementTree.Element]:
        limits.check_size(self._archive.getinfo(part).file_size, 30 * limits.MEGABYTE, "工作簿的格式信息")
        return ElementTree.fromstring(self._archive.read(part)).findall(path)

    def _links(self, part: str) -> list[tuple[str, str, str]]:
        """The id, kind and target of each of a part's relationships."""
        folder, name = posixpath.split(part)
        return [
            (
                link.get("Id", ""),
                posixpath.basename(link.get("Type", "")),
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "*")
        ]

    def _find_percent_styles(self, part: str) -> set[int]:
        formats = _BUILT_IN_PERCENT | {
            form.get("numFmtId", "")
            for form in self._elements(part, "{*}numFmts/*")
            if is_percent_format(form.get("formatCode", ""))
        }
        styles = self._elements(part, "{*}cellXfs/*")
        return {at for at, style in enumerate(styles) if style.get("numFmtId") in formats}
