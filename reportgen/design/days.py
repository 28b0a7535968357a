"""days(a, b): the calendar days from one date to another."""

from datetime import date

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.calendar import day_number
from reportgen.data.dataset import Dataset
from reportgen.design.preparation import Days
from reportgen.errors import refuse


def read_days(dataset: Dataset, start: str, end: str) -> Days:
    days = Days(_read_date(dataset, start), _read_date(dataset, end))
    if isinstance(days.start, int) and isinstance(days.end, int):
        raise refuse("days 的两个日期都是固定的，结果是常数。", "其中至少一个应是数据中的列。", quote=start)
    return days


def _read_date(dataset: Dataset, text: str) -> str | int:
    if found := dataset.find(text) or day_number(text):
        return found
    hint = "请写日期所在的列，或一个日期，如 2023-12-31。" if text[:1].isdigit() else dataset.hint(text)
    raise refuse(f"days 中的“{text}”既不是数据中的列，也不是日期。", hint, quote=text)


def days_between(dataset: Dataset, days: Days) -> Floats:
    return _day_numbers(dataset, days.end) - _day_numbers(dataset, days.start)


def _day_numbers(dataset: Dataset, side: str | int) -> Floats:
    values = np.array([side], float) if isinstance(side, int) else dataset.dates(side).values
    assert values is not None
    return values


def days_label(dataset: Dataset, days: Days) -> str:
    return f"{_label(dataset, days.start)}至{_label(dataset, days.end)}的天数"


def _label(dataset: Dataset, side: str | int) -> str:
    if isinstance(side, str):
        return dataset.dates(side).label
    day = date.fromordinal(side)
    return f"{day.year}年{day.month}月{day.day}日"
