"""What the readers of workbooks and web pages share: from a sheet's cells to a grid."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import zip_longest
from typing import Any

import numpy as np

from reportgen.data.column import column_of_objects
from reportgen.data.spelling import UNCALCULATED
from reportgen.data.table import Grid

Cell = tuple[int, int]  # row and column, from 0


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
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)  # first and last
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


def is_percent_format(code: str) -> bool:
    # A quoted or escaped % is only printed, and does not scale the number.
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", code)


def grid_of_sheet(rows: list[list[Any]], looks: Looks) -> Grid | None:
    def exists(row: int, column: int) -> bool:
        return row < len(rows) and column < len(rows[row])

    for row, column in looks.percent:
        if exists(row, column) and type(value := rows[row][column]) in (int, float):
            # In decimal and to Excel's 15 digits, 0.07 is 7% and not 7.000000000000001%.
            rows[row][column] = f"{Decimal(f'{value:.15g}').scaleb(2):f}%"
    for row, column in looks.uncalculated:
        if exists(row, column):
            rows[row][column] = UNCALCULATED
    spans = {}
    for (top, left), (bottom, right) in looks.merged:
        # A cell merged downwards holds for each of its rows. One that is merged across is a heading.
        if left < right:
            spans[top + 1, left + 1] = right - left + 1
        elif exists(top, left):
            for row in range(top + 1, min(bottom + 1, len(rows))):
                rows[row] += [None] * (left + 1 - len(rows[row]))
                rows[row][left] = rows[top][left]
    grid = Grid(
        [column_of_objects(cells) for cells in zip_longest(*rows)],
        np.arange(1, len(rows) + 1),
        hidden_rows=frozenset(row + 1 for row in looks.hidden_rows),
        hidden_columns=frozenset(column + 1 for column in looks.hidden_columns),
        spans=spans,
    )
    return grid if grid.filled.any() else None
