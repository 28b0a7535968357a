"""The dates of SPSS, Stata and SAS, which are counts from an epoch, as text.

The libraries can convert them, but one impossible date in any column would then refuse the whole file.
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from reportgen.data.column import Column, spell_cell
from reportgen.data.spelling import is_number

_GREGORIAN = datetime(1582, 10, 14)
_SIXTIES = datetime(1960, 1, 1)


@dataclass(frozen=True)
class _Clock:
    formats: str
    epoch: datetime | None  # None for a time of day
    tick: timedelta


_CLOCKS = {
    "SPSS": (
        _Clock(r"([AEJS]?DATE|DATETIME|YMDHMS)[\d.]*", _GREGORIAN, timedelta(seconds=1)),
        _Clock(r"D?TIME[\d.]*", None, timedelta(seconds=1)),
    ),
    "Stata": (
        _Clock(r"%-?t?d.*", _SIXTIES, timedelta(days=1)),
        _Clock(r"%-?t[cC]HH:MM.*", None, timedelta(milliseconds=1)),
        _Clock(r"%-?t[cC].*", _SIXTIES, timedelta(milliseconds=1)),
    ),
    "SAS": (
        _Clock(r"DATETIME|DATEAMPM|MDYAMPM|DT\w+|[BE]8601D[NTXZ]|[BE]8601LX", _SIXTIES, timedelta(seconds=1)),
        _Clock(
            r"DATE|DAY|DOWNAME|JUL\w+|MON\w+|MINGUO|NENGO|QTRR?|WEEK\w+|WORDDAT[EX]|YEAR|[BE]8601DA"
            r"|(DDMM|MMDD|MM)YY\w?|YY(MM|MON|Q)\w*",
            _SIXTIES,
            timedelta(days=1),
        ),
    ),
}


def with_dates(column: Column, package: str, display_format: str) -> Column:
    clock = next((clock for clock in _CLOCKS[package] if re.fullmatch(clock.formats, display_format)), None)
    if clock is None:
        return column
    rows = np.flatnonzero(~np.isnan(column.numbers))
    counts, inverse = np.unique(column.numbers[rows], return_inverse=True)
    words: dict[str, int] = {}
    ids = np.array([words.setdefault(_spell(count, clock), len(words)) for count in counts.tolist()], np.intp)
    missing = tuple(_spell(float(code), clock) for code in column.missing if is_number(code))
    return Column(np.full(len(column.numbers), np.nan), tuple(words), rows, ids[inverse], missing=missing)


def _spell(count: float, clock: _Clock) -> str:
    try:
        moment = (clock.epoch or _SIXTIES) + count * clock.tick
    except OverflowError:
        return spell_cell(count)
    return spell_cell(moment if clock.epoch else moment.time())
