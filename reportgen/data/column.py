"""A column's cells, held without a Python object for each."""

import math
import re
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.spelling import DATE, PLAIN, spell_number, spell_numbers
from reportgen.data.text import fold

# The commonest of PLAIN's forms, matched without going back.
_ALL_PLAIN = re.compile(r"(?:-?+(?:[1-9][0-9]{0,14}+|0)(?:\.[0-9]++)?+\0|\0)*+")


_NO_ROWS = np.empty(0, np.intp)


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a word, or else a number, or else blank. A word is any text, 1,234 and NA included."""

    numbers: Floats  # finite or NaN
    words: tuple[str, ...] = ()  # folded, and each in use
    word_rows: Integers = field(default_factory=_NO_ROWS.copy)  # rising
    word_ids: Integers = field(default_factory=_NO_ROWS.copy)
    ungrouped: bool = False  # beyond the first such cells, a 1,234 is held as the number 1234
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

    def holds_dates(self) -> bool:
        words = self.words[:200]
        return 2 * sum(bool(DATE.fullmatch(word)) for word in words) > len(words)

    def rows_of(self, ids: Sequence[int]) -> Integers:
        return self.word_rows[np.isin(self.word_ids, ids)]

    def texts(self, rows: Sequence[int]) -> list[str]:
        index = np.asarray(rows, np.intp)
        cells = spell_numbers(self.numbers[index])
        for at, word in self.words_at(index):
            cells[at] = word
        return cells

    def words_at(self, rows: Integers) -> list[tuple[int, str]]:
        """Each word in these rows, with its place among them."""
        if not len(self.word_rows):
            return []
        places = self.word_rows.searchsorted(rows)
        found = (self.word_rows.take(places, mode="clip") == rows).nonzero()[0]
        return [(at, self.words[self.word_ids[places[at]]]) for at in found.tolist()]

    def take(self, rows: Integers) -> "Column":
        """The column cut to some rising rows. A run of rows shares our memory."""
        unbroken = len(rows) > 0 and rows[-1] - rows[0] == len(rows) - 1
        numbers = self.numbers[rows[0] : rows[-1] + 1] if unbroken else self.numbers[rows]
        if not len(self.word_rows) or not len(rows) or self.word_rows[-1] < rows[0]:
            return replace(self, numbers=numbers, words=(), word_rows=_NO_ROWS, word_ids=_NO_ROWS)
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
        self.ungrouped = False

    def _append(self, numbers: Floats) -> None:
        end = self._length + len(numbers)
        if end > len(self._numbers):
            self._numbers = np.concatenate([self._numbers, np.empty(end)])
        self._numbers[self._length : end] = numbers
        self._length = end

    def pad(self, length: int) -> None:
        if length > self._length:
            self._append(np.full(length - self._length, np.nan))

    def add_numbers(self, numbers: Floats, gap: str = "") -> None:
        """`gap` is the word that each NaN was read from."""
        if gap and len(rows := np.flatnonzero(np.isnan(numbers))):
            self._rows.extend((rows + self._length).tolist())
            self._ids.extend([self.words.setdefault(gap, len(self.words))] * len(rows))
        self._append(numbers)

    def add_texts(self, cells: Sequence[str], *, verbatim: bool = False) -> None:
        """With `verbatim`, plain numbers keep their spelling too: 1.230 may turn out to mean 1230."""
        if not verbatim and (values := plain_numbers(cells)) is not None:
            self._append(values)
            return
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

    def add_objects(self, cells: Sequence[object], spell: Callable[[object], str]) -> None:
        """From a reader that gives numbers, text, dates and None."""
        are_floats = set(map(type, cells)) == {float}
        values = (
            cells if are_floats else [cell if type(cell) is float else _as_number(cell) for cell in cells]
        )
        numbers = np.fromiter(values, np.float64, len(cells))
        rows = np.flatnonzero(~np.isfinite(numbers))
        numbers[rows] = np.nan
        for row in rows.tolist():
            if word := spell(cells[row]):
                self._rows.append(self._length + row)
                self._ids.append(self.words.setdefault(word, len(self.words)))
        self._append(numbers)

    def build(self) -> Column:
        rows, ids = (np.frombuffer(part, np.int64) for part in (self._rows, self._ids))
        return Column(self._numbers[: self._length], tuple(self.words), rows, ids, self.ungrouped)


def are_plain(cells: Sequence[str]) -> bool:
    """True only if each is blank or a plain number. One match is far quicker than one for each."""
    joined = "\0".join(cells) + "\0"
    return bool(_ALL_PLAIN.fullmatch(joined)) and joined.count("\0") == len(cells)


def plain_numbers(cells: Sequence[str]) -> Floats | None:
    """None unless `are_plain`. A blank is NaN."""
    if not are_plain(cells):
        return None
    return np.array(cells if all(cells) else [cell or "nan" for cell in cells], float)


def column_of_numbers(numbers: Floats) -> Column:
    if np.isinf(numbers).any():
        return column_of_objects(numbers.tolist())
    return Column(numbers)


def column_of_objects(cells: Sequence[object]) -> Column:
    builder = ColumnBuilder(len(cells))
    builder.add_objects(cells, spell_cell)
    return builder.build()


def _as_number(cell: object) -> float:
    if type(cell) is str:  # the commonest, and the other tests are slow
        return math.nan
    if isinstance(cell, float | np.floating):
        return float(cell)
    if isinstance(cell, int | np.integer) and not isinstance(cell, bool) and abs(int(cell)) < 2**53:
        return float(cell)
    return math.nan


def spell_cell(cell: object) -> str:
    if type(cell) is str:
        return fold(cell)
    if cell is None:
        return ""
    if isinstance(cell, bool | np.bool_):
        return "TRUE" if cell else "FALSE"
    if isinstance(cell, float | np.floating):
        return "" if math.isnan(cell) else spell_number(float(cell))
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return fold(str(cell))
