"""What calamine does not tell of an xlsx file: its size, percent formats, bare formulas and hidden rows."""

import posixpath
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree
from zipfile import ZipFile

from reportgen.data import limits
from reportgen.data.readers.sheet import Looks, is_percent_format
from reportgen.data.table import column_letters, column_number

# A row's or a cell's address is optional: without it, it follows the one before.
_TAG = re.compile(
    rb"<(?:\w+:)?(c|row|col)\b(?=(?:[^>]*?\sr=[\"']([A-Z]*)(\d+))?)([^>]*)>"
    rb"(?:(?<!/>)\s*<(?:\w+:)?(f\b|v\b[^>]*>[^<]|is>))?"
)
_STYLE = re.compile(rb"\ss=[\"'](\d+)")
_HIDDEN = re.compile(rb"\s(hidden=[\"'](1|true)|ht=[\"']0[\"'])")
_BOUND = re.compile(rb"\s(?:min|max)=[\"'](\d{1,5})")
_VALUE = re.compile(rb"<(?:\w+:)?v>[^<]")
_ROW_START = re.compile(rb'<row r="([1-9]\d*)"')
# A formula, a hidden row, or a cell under a namespace prefix; each with a letter of it that is rare.
_SIGNS = ((b"f", b"<f"), (b"h", b"hidden"), (b"h", b'ht="0"'), (b"'", b"'"), (b":", b":c"))
_BUILT_IN_PERCENT = {"9", "10"}
_PIECE_BYTES = limits.MEGABYTE // 4  # it stays in the processor's cache while it is searched


class Xlsx:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        limits.check_size(
            sum(member.file_size for member in archive.infolist()),
            limits.WORKBOOK_BYTES,
            "工作簿解压后的大小",
        )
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
        self._check_claimed_sizes()
        styles = [part for _, kind, part in links if kind == "styles" and part in archive.namelist()]
        self._percent_styles = self._find_percent_styles(styles[0]) if styles else set()

    def inspect(self, name: str) -> Looks:
        """Also refuses a sheet whose far corner would make calamine allocate every cell up to it."""
        looks = Looks(may_be_merged=False)
        positions: dict[bytes, int] = {}
        row = column = -1
        last_row = last_column = 0
        for piece in self._pieces(self._sheets[name]):
            looks.may_be_merged |= _has(piece, b"g", b"mergeCell")
            for tag in _TAG.finditer(piece, self._ordinary_length(piece, last_column)):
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
            limits.check_grid(last_row + 1, last_column + 1, limits.OBJECT_CELLS)
        return looks

    def _ordinary_length(self, piece: bytes, last_column: int) -> int:
        """How much needs no look at each cell: nothing, or all before the last row with a value."""
        last_value = max(piece.rfind(b"</v>"), 0)
        end = piece.rfind(b"<row ", 0, max(last_value, piece.rfind(b"</is>", last_value)))
        last_row = _ROW_START.match(piece, max(end, 0))
        if not last_row or any(_has(piece, letter, sign) for letter, sign in _SIGNS):
            return 0
        # An address that is about within the columns so far and these rows cannot make the sheet much larger.
        letters = _up_to(column_letters(last_column + 1), "A", "Z")
        usual = f' r="{letters}{_up_to(last_row[1].decode(), "0", "9")}"'
        if self._percent_styles:
            usual += rf"""(?![^>]*\ss=["'](?:{"|".join(map(str, self._percent_styles))})["'])"""
        unusual = re.compile(f"<c(?!{usual})(?![^>]*/>)".encode())
        return 0 if unusual.search(piece, 0, end) else end

    def _is_percent(self, attributes: bytes) -> bool:
        style = _STYLE.search(attributes)
        return style is not None and int(style[1]) in self._percent_styles

    def _check_claimed_sizes(self) -> None:
        """Reading a member through raises if its size is false. `inspect` does so for a sheet."""
        for member in self._archive.infolist():
            if member.filename in self._sheets.values() and "/worksheets/" in member.filename:
                continue
            with self._archive.open(member) as stream:
                while stream.read(limits.MEGABYTE):
                    pass

    def _pieces(self, part: str) -> Iterator[bytes]:
        """A sheet's XML, in whole rows."""
        rest = b""
        # zlib releases the interpreter lock, so the next piece is inflated while one is searched.
        with self._archive.open(part) as stream, ThreadPoolExecutor(1) as pool:
            ahead = pool.submit(stream.read, _PIECE_BYTES)
            while chunk := ahead.result():
                ahead = pool.submit(stream.read, _PIECE_BYTES)
                rows, _, rest = (rest + chunk).rpartition(b"row>")
                limits.check_size(len(rest), 16 * limits.LINE_BYTES, "工作表中一行的长度")
                yield rows
        yield rest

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


def _up_to(last: str, lowest: str, highest: str) -> str:
    """A pattern for all that is shorter than `last`, or as long and begins no later."""
    any_one, more = f"[{lowest}-{highest}]", len(last) - 1
    as_long = f"[{lowest}-{last[0]}]{any_one * more}"
    return f"(?:{as_long}|{any_one}{{1,{more}}})" if more else as_long


def _has(piece: bytes, letter: bytes, sign: bytes) -> bool:
    return letter in piece and sign in piece  # one byte is found many times faster than several
