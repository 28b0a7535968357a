"""A column's cells, held without a Python object for each."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.spelling import PLAIN, spell_number
from reportgen.data.text import fold


def _no_rows() -> Integers:
    return np.empty(0, np.intp)


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a word, or else a number, or else blank. A word is any text, 1,234 and NA included."""

    numbers: Floats  # finite or NaN
    words: tuple[str, ...] = ()  # folded, and each in use
    word_rows: Integers = field(default_factory=_no_rows)  # rising
    word_ids: Integers = field(default_factory=_no_rows)
    # What the file says of the column.
    label: str = ""
    unit: str = ""
    value_labels: tuple[tuple[str, str], ...] = ()
    categories: tuple[str, ...] = ()
    ordered: bool = False
    missing: tuple[str, ...] = ()

    def filled(self) -> Mask:
        mask = ~np.isnan(self.numbers)
        mask[self.word_rows] = True
        return mask

    def unworded(self) -> Mask:
        """The cells that are held as numbers alone."""
        mask = ~np.isnan(self.numbers)
        mask[self.word_rows] = False
        return mask

    def word_counts(self) -> list[int]:
        return np.bincount(self.word_ids, minlength=len(self.words)).tolist()

    def rows_of(self, ids: Sequence[int]) -> Integers:
        return self.word_rows[np.isin(self.word_ids, ids)]

    def texts(self, rows: Sequence[int]) -> list[str]:
        cells = [
            "" if math.isnan(value) else spell_number(value) for value in self.numbers[list(rows)].tolist()
        ]
        for at, place in enumerate(np.searchsorted(self.word_rows, rows).tolist()):
            if place < len(self.word_rows) and self.word_rows[place] == rows[at]:
                cells[at] = self.words[self.word_ids[place]]
        return cells

    def take(self, rows: Integers) -> "Column":
        """The column cut to some rising rows. A run of rows shares our memory."""
        unbroken = len(rows) > 0 and rows[-1] - rows[0] == len(rows) - 1
        numbers = self.numbers[rows[0] : rows[-1] + 1] if unbroken else self.numbers[rows]
        places = np.searchsorted(rows, self.word_rows)
        kept = places < len(rows)
        kept[kept] = rows[places[kept]] == self.word_rows[kept]
        used, ids = np.unique(self.word_ids[kept], return_inverse=True)
        words = tuple(self.words[at] for at in used.tolist())
        return replace(self, numbers=numbers, words=words, word_rows=places[kept], word_ids=ids)


class ColumnBuilder:
    """Collects a column piece by piece, in place: joining the pieces would take twice the room."""

    def __init__(self, expected_rows: int) -> None:
        self._numbers = np.empty(expected_rows)
        self._length = 0
        self._rows = array("q")
        self._ids = array("q")
        self.words: dict[str, int] = {}

    def _append(self, numbers: Floats) -> None:
        end = self._length + len(numbers)
        if end > len(self._numbers):
            self._numbers = np.concatenate([self._numbers, np.empty(end)])
        self._numbers[self._length : end] = numbers
        self._length = end

    def pad(self, length: int) -> None:
        self._append(np.full(length - self._length, np.nan))

    def add_numbers(self, numbers: Floats, gap: str = "") -> None:
        """`gap` is the word that each NaN was read from."""
        if gap and len(rows := np.flatnonzero(np.isnan(numbers))):
            self._rows.extend((rows + self._length).tolist())
            self._ids.extend([self.words.setdefault(gap, len(self.words))] * len(rows))
        self._append(numbers)

    def add_texts(self, cells: Sequence[str], *, verbatim: bool = False) -> None:
        """With `verbatim`, plain numbers keep their spelling too: 1.230 may turn out to mean 1230."""
        numbers, ids = {}, {}
        for cell in dict.fromkeys(cells):
            word = fold(cell)
            plain = PLAIN.fullmatch(word)
            numbers[cell] = float(word) if plain else math.nan
            if word and (verbatim or not plain):
                ids[cell] = self.words.setdefault(word, len(self.words))
        if ids:
            self._rows.extend([row for row, cell in enumerate(cells, self._length) if cell in ids])
            self._ids.extend([ids[cell] for cell in cells if cell in ids])
        self._append(np.fromiter(map(numbers.__getitem__, cells), float, len(cells)))

    def build(self) -> Column:
        rows, ids = (np.asarray(part, np.intp) for part in (self._rows, self._ids))
        return Column(self._numbers[: self._length], tuple(self.words), rows, ids)


def column_of_numbers(numbers: Floats) -> Column:
    if np.isinf(numbers).any():
        return column_of_objects(numbers.tolist())
    return Column(numbers)


def column_of_objects(cells: Sequence[object]) -> Column:
    """From a reader that gives numbers, text, dates and None."""
    numbers = np.array([_as_number(cell) for cell in cells], np.float64)
    words: dict[str, int] = {}
    rows, ids = [], []
    for row in np.flatnonzero(np.isnan(numbers)).tolist():
        if word := spell_cell(cells[row]):
            rows.append(row)
            ids.append(words.setdefault(word, len(words)))
    return Column(numbers, tuple(words), np.array(rows, np.intp), np.array(ids, np.intp))


def _as_number(cell: object) -> float:
    if isinstance(cell, float | np.floating):
        return float(cell) if math.isfinite(cell) else math.nan
    if isinstance(cell, int | np.integer) and not isinstance(cell, bool) and abs(int(cell)) < 2**53:
        return float(cell)
    return math.nan


def spell_cell(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool | np.bool_):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float | np.floating):
        return "" if math.isnan(cell) else spell_number(float(cell))
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return fold(str(cell))
