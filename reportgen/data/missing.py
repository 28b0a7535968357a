"""Cells that stand for no value."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import product, takewhile

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.column import Column
from reportgen.data.spelling import spell_number, to_number

SURVEY_SKIPS = ("-2", "-3")

_NINES = [10**digits - 1 for digits in range(2, 10)]
_LONG_CODES = frozenset(
    sign * code
    for sign in (1, -1)
    for nines in _NINES
    for code in (nines, nines - 1, nines - 2, nines // 9 * 8, nines // 9 * 7, nines + 0.9, nines + 0.99)
)
# These are also ordinary values, as in a ±1 coding, so they count only below a range of non-negative ones.
_SHORT_CODES = frozenset({-1, -2, -3, -7, -8})
_CODES = _LONG_CODES | _SHORT_CODES | {-9}


def blank_words(column: Column, words: Collection[str], counts: Counter[str]) -> Column:
    """The column without these words. What goes is added to `counts`."""
    gone = np.array([word in words for word in column.words], bool)
    if not gone.any():
        return column
    counts.update(
        {word: n for word, n in zip(column.words, column.word_counts(), strict=True) if word in words}
    )
    cells = gone[column.word_ids]
    numbers = column.numbers
    if not np.isnan(numbers[column.word_rows[cells]]).all():
        numbers = numbers.copy()
        numbers[column.word_rows[cells]] = np.nan
    return replace(
        column,
        numbers=numbers,
        words=tuple(word for word in column.words if word not in words),
        word_rows=column.word_rows[~cells],
        word_ids=(np.cumsum(~gone) - 1)[column.word_ids[~cells]],
    )


def blank_codes(column: Column, codes: Collection[str], counts: Counter[str]) -> Column:
    """The column without these codes. A number matches however it is spelled: 999 is 999.0."""
    values = {value for value in map(to_number, codes) if not np.isnan(value)}
    spelled: Counter[str] = Counter()
    words = {word for word in column.words if word in codes or (values and to_number(word) in values)}
    column = blank_words(column, words, spelled)
    for word, count in spelled.items():
        counts[spell_number(to_number(word)) if to_number(word) in values else word] += count
    for value in values:
        # Stata and SAS may hold 99.9 in single precision.
        single = float(np.float32(value)) if abs(value) < 1e6 else value
        if (cells := (column.numbers == value) | (column.numbers == single)).any():
            counts[spell_number(value)] += int(cells.sum())
            column = replace(column, numbers=np.where(cells, np.nan, column.numbers))
    return column


def suspect_codes(values: Floats) -> list[float]:
    """Conventional codes at either extreme, further from the other values than those are from each other."""

    def is_code(value: float) -> bool:
        return not np.isnan(value) and float(spell_number(value)) in _CODES

    if not is_code(np.fmin.reduce(values)) and not is_code(np.fmax.reduce(values)):
        return []
    distinct = np.unique(values[~np.isnan(values)]).tolist()
    lows, highs = (len(list(takewhile(is_code, side))) for side in (distinct, reversed(distinct)))
    for low, high in sorted(product(range(lows + 1), range(highs + 1)), key=sum, reverse=True):
        end = len(distinct) - high
        if low >= end:
            continue
        least, most = distinct[low], distinct[end - 1]
        below, above = distinct[:low], distinct[end:]
        if is_code(least) and is_code(most):
            continue
        if len(above) > 1 and above[0] - most < 10:
            continue  # 97, 98 and 99 after 96 are a run of values
        if _SHORT_CODES.intersection(below + above) and not 0 <= least < most:
            continue
        if any(0 < code < least for code in below) or any(code < 0 for code in above):
            continue  # 99 among values near 120 is a value
        if all(least - code > most - least for code in below) and all(
            code - most > most - least for code in above
        ):
            return below + above
    return []
