"""What a few rows of text look like."""

import re

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number
from reportgen.data.table import Grid

Row = list[str]
COLUMN_NUMBER = re.compile(r"[(\[]?(\d+)[)\]]?(=.+)?|([①-⑳])")
_YEAR = re.compile(r"(19|20)\d\d")


def is_gap(cell: str) -> bool:
    return not cell or cell.casefold() in NUMERIC_GAPS


def is_year(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell))


def is_wordy(row: Row) -> bool:
    return not any(is_number(cell) or DATE.fullmatch(cell) for cell in row)


def number_cells(grid: Grid, rows: Integers) -> tuple[Mask, Mask]:
    """Which cells are numbers, and which are other words than gaps: a row for each of `rows`."""
    numbers = ~np.isnan(np.array([column.numbers[rows] for column in grid.columns]).T)
    words = np.zeros_like(numbers)
    for at, column in enumerate(grid.columns):
        for row, word in column.words_at(rows):
            numbers[row, at] = is_number(word)
            words[row, at] = not numbers[row, at] and not is_gap(word)
    return numbers, words


def numeric_columns(grid: Grid, rows: Integers) -> list[int]:
    """The columns in which numbers are at least half of what these rows hold."""
    numbers, words = (cells.sum(axis=0) for cells in number_cells(grid, rows))
    return np.flatnonzero((numbers > 0) & (numbers >= words)).tolist()
