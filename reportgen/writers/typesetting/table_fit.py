"""Fitting a table: wrap its headers, shrink it a little, turn the page, and last cut it into parts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile
from math import ceil

from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.fonts.lines import count_lines, piece_widths
from reportgen.fonts.metrics import Fonts
from reportgen.page import Page
from reportgen.style import Style
from reportgen.writers.typesetting.column_widths import INDENT, PADDING, ColumnWidths, measure_columns, placed

CELL_LINE_HEIGHT = 1.3
CELL_SPACE = 0.2  # em above and below a cell's text
_SMALLEST = 7.5  # points, 六号
_MOST_SHRINKING = 0.85
_AIR = 0.5  # em; headers wrap before they crowd each other
# Of the page's height. A table that would leave a third of a page empty starts there instead.
_ROOM_TO_START = 0.25  # for the header and first rows; the caption and the space above come on top
_LONG = 0.45  # past this, also Word splits a table
_FEW_LEVELS = 6  # a factor with no more stays on one page
_LEAST_ROWS = 3  # in either part of a split table


@dataclass(frozen=True)
class FittedTable:
    """A table, or one part of a very wide one, as it is printed. Lengths are in points."""

    table: Table
    columns: tuple[ColumnWidths, ...]
    widths: tuple[float, ...]
    size: float
    landscape: bool
    first_rows: int  # that stay with the header; all, if the table is never split
    fills_page: bool  # too tall to be sure of standing whole on one page, with its caption and notes
    continued: bool = False  # a part after the first

    @property
    def may_split(self) -> bool:
        return self.first_rows < len(self.table.body)

    def keeps_next(self, position: int) -> bool:
        """Whether no page may end after this row of the body."""
        rows_after = len(self.table.body) - 1 - position
        inside = (
            position < self.first_rows - 1
            or rows_after < _LEAST_ROWS
            or self.table.body[position].keep_with_next
            or self._is_among_few_levels(position)
        )
        return inside and rows_after > 0

    def _is_among_few_levels(self, position: int) -> bool:
        body = self.table.body
        before, after = (
            len(list(takewhile(lambda row: row.indented, rows)))
            for rows in (body[position::-1], body[position + 1 :])
        )
        return before > 0 and after > 0 and before + after <= _FEW_LEVELS


def fit_table(table: Table, style: Style, fonts: Fonts) -> list[FittedTable]:
    page = Page.of(style)
    columns = measure_columns(table, fonts)
    landscape, size = orientation_and_size(columns, style)
    smallest = _smallest_size(style)
    if size >= smallest:
        return [_fitted(table, columns, size, landscape, page, fonts)]
    groups = _column_groups(columns, page.width(landscape=True) / smallest)
    parts: list[FittedTable] = []
    for group in groups:
        part = _part(table, group, with_notes=group is groups[-1])
        kept = measure_columns(part, fonts)
        size = min(smallest, page.width(landscape=True) / sum(column.least for column in kept))
        parts.append(replace(_fitted(part, kept, size, True, page, fonts), continued=bool(parts)))
    return parts


def orientation_and_size(columns: Sequence[ColumnWidths], style: Style) -> tuple[bool, float]:
    """Whether the page is turned, and the size at which all the columns fit it, however small."""
    page, least = Page.of(style), sum(column.least for column in columns)
    landscape = page.width() / least < _smallest_size(style)
    return landscape, min(style.table_size, page.width(landscape) / least)


def _smallest_size(style: Style) -> float:
    return min(style.table_size, max(style.table_size * _MOST_SHRINKING, _SMALLEST))


def _fitted(
    table: Table, columns: list[ColumnWidths], size: float, landscape: bool, page: Page, fonts: Fonts
) -> FittedTable:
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
    fills_page = header + sum(rows) > page.height(landscape) * 0.75
    is_long = fills_page if landscape else header + sum(rows) > page.height(landscape) * _LONG
    fitting = sum(header + depth <= _ROOM_TO_START * page.height() for depth in accumulate(rows))
    first_rows = max(fitting, _LEAST_ROWS)
    if len(rows) - first_rows < _LEAST_ROWS or (landscape and not is_long):
        first_rows = 1 if is_long else len(rows)
    points = tuple(width * size for width in widths)
    return FittedTable(table, tuple(columns), points, size, landscape, first_rows, fills_page)


def _share(columns: Sequence[ColumnWidths], measure: float) -> list[float]:
    """Widths that fill the measure, wrapping as little as they can."""
    levels = [[c.least for c in columns], [c.snug for c in columns], [c.ideal + _AIR for c in columns]]
    for narrow, wide in pairwise(levels):
        if sum(wide) > measure:
            # The cheapest columns get all that they want, since half of it would save no line.
            widths, spare = list(narrow), measure - sum(narrow)
            wants = [more - less for more, less in zip(wide, narrow, strict=True)]
            # Estimates with their intervals wrap all together, or not at all.
            centred = [index for index, column in enumerate(columns) if column.alignment == "center"]
            alone = [[index] for index in range(len(columns)) if index not in centred]
            for group in sorted([*alone, centred], key=lambda group: sum(wants[index] for index in group)):
                fits = sum(wants[index] for index in group) <= spare
                for index in (index for index in group if fits or columns[index].alignment == "left"):
                    given = min(wants[index], spare)
                    widths[index], spare = widths[index] + given, spare - given
            break
    else:
        widths = levels[-1]
    spare = (measure - sum(widths)) / len(widths)
    return [width + spare for width in widths]


def _column_groups(columns: Sequence[ColumnWidths], measure: float) -> list[list[int]]:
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
