"""A column of dates, as users spell them, as counts of days."""

import re
from contextlib import suppress
from datetime import date

import numpy as np

from reportgen.data.columns.missing import blank_known, blank_words
from reportgen.data.columns.source import ColumnError, Source
from reportgen.data.spelling import NUMERIC_GAPS, spell_number
from reportgen.data.variable import Variable

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_YEAR = r"(?P<year>(?:1[89]|2[01])\d\d)"
_TIME = r"(?:[ t]*\d\d?[:时点].*)?"
_FORMS = [
    re.compile(form + _TIME)
    for form in (
        rf"{_YEAR} ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?!\d) ?[日号]?",
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?P<day>\d\d?)[- ]?{_NAMED}[- ]?{_YEAR}",
        rf"{_NAMED} (?P<day>\d\d?),? {_YEAR}",
    )
]
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}{_TIME}")
# A date cell that has lost its format shows Excel's count of days: these are 1927 to 2099.
_SERIAL = re.compile(r"([1-6]\d{4}|7[0-2]\d{3})(?:\.\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30).toordinal()


def read_dates(source: Source) -> Variable:
    """The time of day is ignored."""
    source = blank_words(blank_known(source), NUMERIC_GAPS)
    column = source.column
    number_rows = np.flatnonzero(column.unworded())
    numbers, number_ids = np.unique(column.numbers[number_rows], return_inverse=True)
    day_first = _is_day_first(source)
    days = np.full(len(column.numbers), np.nan)
    for rows, cells, ids in (
        (column.word_rows, column.words, column.word_ids),
        (number_rows, map(spell_number, numbers.tolist()), number_ids),
    ):
        days[rows] = np.array([day_number(cell, day_first) for cell in cells], float)[ids]
    if len(unread := np.flatnonzero(np.isnan(days) & column.filled())):
        raise _not_dates(source, unread.tolist())
    return Variable(source.name, "", days, made_missing=source.made_missing)


def day_number(text: str, day_first: bool | None = None) -> int | None:
    """None unless the text is a whole date. 5/1/2020 is one only if `day_first` says how to read it."""
    text = text.casefold()
    if serial := _SERIAL.fullmatch(text):
        return _EXCEL_EPOCH + int(serial[1])
    if (match := _YEAR_LAST.fullmatch(text)) and day_first is not None:
        day, month = match.group(1, 2) if day_first else match.group(2, 1)
        return _ordinal(match["year"], month, day)
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    return _ordinal(*match.group("year", "month", "day")) if match else None


def _ordinal(year: str, month: str, day: str) -> int | None:
    with suppress(ValueError):
        return date(
            int(year), _MONTHS.index(month) + 1 if month in _MONTHS else int(month), int(day)
        ).toordinal()
    return None


def _is_day_first(source: Source) -> bool:
    """Of dates such as 5/1/2020, the column must show the order: by a 13 or more on one side only."""
    matches = [_YEAR_LAST.fullmatch(word.casefold()) for word in source.column.words]
    open_ids = [at for at, match in enumerate(matches) if match and int(match[1]) != int(match[2])]
    day_first, month_first = (any(match and int(match[side]) > 12 for match in matches) for side in (1, 2))
    if open_ids and day_first == month_first:
        row = int(source.column.rows_of(open_ids)[0])
        message = f"的日期（如“{source.cell(row)}”）看不出是日在前还是月在前"
        raise source.fault("日期的写法不明确", message, "请把整列写成年-月-日，如 2020-01-05。", row=row)
    return day_first


def _not_dates(source: Source, rows: list[int]) -> ColumnError:
    message = f"的“{source.cell(rows[0])}”不是完整、有效的日期{source.elsewhere(np.array(rows))}"
    hint = "日期须有四位的年和月、日，如 2020-01-05；表示缺失的文字可在 variables 中用 missing 写明。"
    return source.fault("有不是日期的值", message, hint, row=rows[0])
