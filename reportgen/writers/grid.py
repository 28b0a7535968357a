"""Fitting a table: wrap its headers, shrink it a little, turn the page, and last cut it into parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.page import Page
from reportgen.style import Style
from reportgen.writers.columns import INDENT, PADDING, Column, measure_columns, placed
from reportgen.writers.fonts import Fonts
from reportgen.writers.lines import count_lines, piece_widths

CELL_LINE_HEIGHT = 1.3
CELL_SPACE = 0.2  # em above and below a cell's text
_SMALLEST = 7.5  # points, 六号
_MOST_SHRINKING = 0.85
_AIR = 0.5  # em; headers wrap before they crowd each other
_SPLIT_ABOVE = 0.6  # of the page's height


@dataclass(frozen=True)
class Grid:
    """A table, or one part of a very wide one, as it is printed. Lengths are in points."""

    table: Table
    columns: tuple[Column, ...]
    widths: tuple[float, ...]
    size: float
    header_height: float
    row_heights: tuple[float, ...]
    landscape: bool
    may_split: bool
    continued: bool = False  # a part after the first


def fit_table(table: Table, style: Style, fonts: Fonts) -> list[Grid]:
    page = Page.of(style)
    columns = measure_columns(table, fonts)
    least = sum(column.least for column in columns)
    smallest = min(style.table_size, max(style.table_size * _MOST_SHRINKING, _SMALLEST))
    for landscape in (False, True):
        size = min(style.table_size, page.width(landscape) / least)
        if size >= smallest:
            return [_grid(table, columns, size, landscape, page, fonts)]
    groups = _column_groups(columns, page.width(landscape=True) / smallest)
    grids: list[Grid] = []
    for group in groups:
        part = _part(table, group, with_notes=group is groups[-1])
        kept = measure_columns(part, fonts)
        size = min(smallest, page.width(landscape=True) / sum(column.least for column in kept))
        grids.append(replace(_grid(part, kept, size, True, page, fonts), continued=bool(grids)))
    return grids


def _grid(
    table: Table, columns: list[Column], size: float, landscape: bool, page: Page, fonts: Fonts
) -> Grid:
    size = int(size * 20) / 20
    widths = _share(columns, page.width(landscape) / size)

    def lines(text: Text, measure: float) -> int:
        return 1 if fonts.width(text) <= measure else count_lines(piece_widths(text, fonts), measure)

    def height(row: Row) -> float:
        most = 1
        for index, cell in placed(row):
            indent = INDENT if row.indented and index == 0 else 0
            most = max(most, lines(cell.text, sum(widths[index : index + cell.span]) - 2 * PADDING - indent))
        return size * (most * CELL_LINE_HEIGHT + 2 * CELL_SPACE)

    header, rows = sum(map(height, table.header)), tuple(map(height, table.body))
    may_split = header + sum(rows) > page.height(landscape) * (0.75 if landscape else _SPLIT_ABOVE)
    points = tuple(width * size for width in widths)
    return Grid(table, tuple(columns), points, size, header, rows, landscape, may_split)


def _share(columns: Sequence[Column], measure: float) -> list[float]:
    """Widths that fill the measure, wrapping as little as they can."""
    levels = [[c.least for c in columns], [c.snug for c in columns], [c.ideal + _AIR for c in columns]]
    for narrow, wide in pairwise(levels):
        if sum(wide) > measure:
            # The cheapest columns get all that they want, since half of it would save no line.
            widths, spare = list(narrow), measure - sum(narrow)
            for index in sorted(range(len(columns)), key=lambda index: wide[index] - narrow[index]):
                want = wide[index] - narrow[index]
                if want <= spare or columns[index].alignment == "left":
                    widths[index] += min(want, spare)
                    spare -= min(want, spare)
            break
    else:
        widths = levels[-1]
    spare = (measure - sum(widths)) / len(widths)
    return [width + spare for width in widths]


def _column_groups(columns: Sequence[Column], measure: float) -> list[list[int]]:
    """Parts of about equal width, each led by the stub."""
    room = max(measure - columns[0].least, 1)
    total = sum(column.least for column in columns[1:])
    widest = max(column.least for column in columns[1:])
    limit = min(room, total / ceil(total / room) + widest)
    groups, used = [[0]], 0.0
    for index, column in enumerate(columns[1:], 1):
        if used and used + column.least > limit:
            groups.append([0])
            used = 0
        groups[-1].append(index)
        used += column.least
    return groups


def _part(table: Table, kept: Sequence[int], *, with_notes: bool) -> Table:
    def cut(row: Row) -> Row:
        spans = ((cell, sum(index <= k < index + cell.span for k in kept)) for index, cell in placed(row))
        return replace(row, cells=tuple(replace(cell, span=span) for cell, span in spans if span))

    return replace(
        table,
        alignments=tuple(table.alignments[index] for index in kept),
        header=tuple(map(cut, table.header)),
        body=tuple(map(cut, table.body)),
        notes=table.notes if with_notes else (),
    )
