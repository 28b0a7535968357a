"""How wide a table's columns need to be, and where their numbers align. Widths are in em."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reportgen.document.nodes import Alignment, Cell, Row, Table
from reportgen.document.text import Text, plain
from reportgen.fonts.lines import narrowest, piece_widths
from reportgen.fonts.metrics import Fonts

PADDING = 0.3  # on each side of a cell
INDENT = 1.0
_SLACK = 2 * PADDING + 0.05  # a text that fits exactly may still wrap, by rounding
_SHORT_LABEL = 7.0  # a label up to this wide is never wrapped
_LONG_WORD = 16.0  # a word past this is broken

_INTEGER_PART = re.compile(r"[(\[（]?[<>≤≥]?\s*[−+-]?\d+(?=$|[.×%*)\]）])")
_SCRIPT_RUN = re.compile("[\u4e00-\u9fff]+|[^\u4e00-\u9fff]+")
_BEFORE_SEPARATOR = re.compile(r"[^～,，±]*\d[^～,，±]*(?=[～,，±])")


@dataclass(frozen=True)
class ColumnWidths:
    alignment: Alignment
    least: float  # with the header on up to three lines
    snug: float  # with the header on up to two
    ideal: float  # with nothing wrapped
    before: float = 0  # the most that any number needs left of the aligned point
    after: float = 0


def placed(row: Row) -> Iterator[tuple[int, Cell]]:
    """Each cell with the index of its first column."""
    index = 0
    for cell in row.cells:
        yield index, cell
        index += cell.span


def split_at_point(cell: Cell, alignment: Alignment) -> tuple[Text, Text] | None:
    """What stands on either side of the point or separator, or None if the cell is not aligned on one."""
    if alignment not in ("decimal", "pair") or cell.span > 1 or cell.centred:
        return None
    pattern = _INTEGER_PART if alignment == "decimal" else _BEFORE_SEPARATOR
    # A superscript, be it an exponent, a star or a note's letter, ends the number before it.
    match = pattern.match("".join("*" * len(run.text) if run.script else run.text for run in cell.text))
    return split_text(cell.text, match.end()) if match else None


def halves(cell: Cell, alignment: Alignment, fonts: Fonts) -> tuple[float, float] | None:
    sides = split_at_point(cell, alignment)
    return (fonts.width(sides[0]), fonts.width(sides[1])) if sides else None


def measure_columns(table: Table, fonts: Fonts) -> list[ColumnWidths]:
    needs = [[0.0, 0.0, 0.0] for _ in table.alignments]
    sides = [[0.0, 0.0] for _ in table.alignments]
    spanning = []
    for position, row in enumerate(table.header + table.body):
        in_header = position < len(table.header)
        for index, cell in placed(row):
            if not in_header and (parts := halves(cell, table.alignments[index], fonts)):
                sides[index] = list(map(max, sides[index], parts))
                continue
            indent = INDENT if row.indented and index == 0 else 0
            need = [width + indent for width in _needs(cell.text, in_header, fonts)]
            if cell.span > 1:
                spanning.append((index, cell.span, need))
            else:
                needs[index] = list(map(max, needs[index], need))
    needs = [
        [max(width, sum(side), 1) + _SLACK for width in need] for need, side in zip(needs, sides, strict=True)
    ]
    for index, span, need in spanning:
        for level, width in enumerate(need):
            covered = needs[index : index + span]
            lack = max(0, width + _SLACK - sum(column[level] for column in covered))
            for column in covered:
                column[level] += lack / span
    return [
        ColumnWidths(alignment, need[0], max(need[:2]), max(need), side[0], side[1])
        for alignment, need, side in zip(table.alignments, needs, sides, strict=True)
    ]


def _needs(text: Text, in_header: bool, fonts: Fonts) -> tuple[float, float, float]:
    # Word processors put a quarter em between Chinese and Latin.
    whole = fonts.width(text) + 0.25 * max(0, len(_SCRIPT_RUN.findall(plain(text))) - 1)
    if whole <= (3 if in_header else _SHORT_LABEL) or not plain(text).strip():
        return whole, whole, whole
    pieces = [min(width, _LONG_WORD) for width in piece_widths(text, fonts)]
    floor = 2 if in_header else _SHORT_LABEL
    least, snug = (min(max(narrowest(pieces, lines), floor), _LONG_WORD) for lines in (3, 2))
    return least, snug if in_header else max(snug, min(whole, 12)), whole


def split_text(text: Text, count: int) -> tuple[Text, Text]:
    before, after = [], []
    for run in text:
        if count > 0:
            before.append(replace(run, text=run.text[:count]))
        if count < len(run.text):
            after.append(replace(run, text=run.text[count:]) if count > 0 else run)
        count -= len(run.text)
    return tuple(before), tuple(after)
