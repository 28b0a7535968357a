"""What the readers of workbooks and web pages share: from a sheet's cells to a grid."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice, zip_longest
from typing import Any

import numpy as np

from reportgen.data.column import ColumnBuilder, spell_cell
from reportgen.data.spelling import UNCALCULATED
from reportgen.data.table import Grid

Cell = tuple[int, int]  # row and column, from 0
_ROWS_AT_ONCE = 400  # so that their cells stay in the processor's cache


@dataclass(frozen=True)
class Sheet:
    name: str
    hidden: bool
    read: Callable[[], Grid | None]  # None if it is empty


@dataclass
class Looks:
    """What a sheet shows beyond the values of its cells. Rows and columns count from 0."""

    percent: list[Cell] = field(default_factory=list)
    uncalculated: list[Cell] = field(default_factory=list)
    may_be_merged: bool = True
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)  # first and last
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


def is_percent_format(code: str) -> bool:
    # A quoted or escaped % is only printed, and does not scale the number.
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", code)


def grid_of_sheet(
    rows: Iterable[list[Any]],
    looks: Looks,
    spell: Callable[[object], str] = spell_cell,
    expected_rows: int = 0,
) -> Grid | None:
    shown = _as_shown(rows, looks)
    builders: list[ColumnBuilder] = []
    length = 0
    while batch := list(islice(shown, _ROWS_AT_ONCE)):
        for at, cells in enumerate(zip_longest(*batch)):
            if at == len(builders):
                builders.append(ColumnBuilder(expected_rows))
            builders[at].pad(length)
            builders[at].add_objects(cells, spell)
        length += len(batch)
    for builder in builders:
        builder.pad(length)
    # A cell that is merged across is a heading.
    spans = {
        (top + 1, left + 1): right - left + 1 for (top, left), (_, right) in looks.merged if left < right
    }
    grid = Grid(
        [builder.build() for builder in builders],
        np.arange(1, length + 1),
        hidden_rows=frozenset(row + 1 for row in looks.hidden_rows),
        hidden_columns=frozenset(column + 1 for column in looks.hidden_columns),
        spans=spans,
    )
    return grid if grid.filled.any() else None


def _as_shown(rows: Iterable[list[Any]], looks: Looks) -> Iterator[list[Any]]:
    percent, uncalculated = _by_row(looks.percent), _by_row(looks.uncalculated)
    bottoms = {first: bottom for first, (bottom, right) in looks.merged if first[1] == right}
    merged_down = _by_row(bottoms)
    held: list[tuple[int, int, Any]] = []  # last row, column and value of each cell merged down to here
    for at, row in enumerate(rows):
        for column in percent.get(at, ()):
            if column < len(row) and type(value := row[column]) in (int, float):
                # In decimal and to Excel's 15 digits, 0.07 is 7% and not 7.000000000000001%.
                row[column] = f"{Decimal(f'{value:.15g}').scaleb(2):f}%"
        for column in uncalculated.get(at, ()):
            if column < len(row):
                row[column] = UNCALCULATED
        if held or at in merged_down:
            held = [(bottom, column, value) for bottom, column, value in held if bottom >= at]
            for _, column, value in held:
                row += [None] * (column + 1 - len(row))
                row[column] = value
            starting = (column for column in merged_down.get(at, ()) if column < len(row))
            held += [(bottoms[at, column], column, row[column]) for column in starting]
        yield row


def _by_row(cells: Iterable[Cell]) -> dict[int, list[int]]:
    columns = defaultdict(list)
    for row, column in cells:
        columns[row].append(column)
    return columns
