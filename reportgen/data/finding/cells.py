"""What a few rows of text look like."""

import re
from collections.abc import Iterable

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.data.excerpt import Excerpt
from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number
from reportgen.data.table import Grid

COLUMN_NUMBER = re.compile(r"[(\[]?(\d+)[)\]]?(=.+)?|([①-⑳])")
_YEAR = re.compile(r"(19|20)\d\d")


def is_gap(cell: str) -> bool:
    return not cell or cell.casefold() in NUMERIC_GAPS


def is_year(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell))


def is_wordy(cells: Iterable[str]) -> bool:
    return not any(is_number(cell) or DATE.fullmatch(cell) for cell in cells)


def wordy_rows(rows: Excerpt) -> list[bool]:
    return [not rows.holds_number(at) and is_wordy(rows[at]) for at in range(len(rows))]


def number_cells(grid: Grid, rows: Integers) -> tuple[Mask, Mask]:
    """Which cells are numbers, and which are other words than gaps: a row for each of `rows`."""
    excerpt = grid.excerpt(rows)
    numbers = ~np.isnan(excerpt.numbers)
    words = np.zeros_like(numbers)
    for row, row_words in enumerate(excerpt.words):
        for at, word in row_words.items():
            numbers[row, at] = is_number(word)
            words[row, at] = not numbers[row, at] and not is_gap(word)
    return numbers, words


def numeric_columns(grid: Grid, rows: Integers) -> list[int]:
    """The columns in which numbers are at least half of what these rows hold."""
    numbers, words = (cells.sum(axis=0) for cells in number_cells(grid, rows))
    return np.flatnonzero((numbers > 0) & (numbers >= words)).tolist()


def opening_rows(body: Integers) -> Integers:
    """Those that show what the table is like, before any note or second table begins."""
    return body[: min(30, (len(body) + 1) // 2)]
