"""Columns that look like a follow-up time and its status. None of them is typed for this."""

import re
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.column import Column
from reportgen.data.dataset import Dataset
from reportgen.data.spelling import NUMERIC_GAPS, split_unit

_SPAN = "时间|时长|天数|周数|月数|年数"
_TIME = re.compile(
    rf".*(?:生存|存活|随访|观察|缓解|复发|进展|死亡|发病|失效|事件).*(?:{_SPAN}|期|月|天)|{_SPAN}|随访"
    r"|(?:(?:surv(?:ival)?|fu|follow.?up|os|[pdre]fs|event|[rds]).?)?(?:time|days|weeks|months)"
    r"|time.?to.+|os|[pdre]fs|survival|follow.?up"
)
_STATUS = re.compile(
    r".*(?:删失|截尾).*|(?:生存|存活|随访|终点|结局)?(?:状态|结局|事件)|转归|(?:是否)?(?:死亡|复发|存活|进展)(?:与否|情况)?"
    r"|(?:(?:surv|vital|os|[pdre]fs|fu|death).?)?(?:stat(?:us)?|event)|cens(?:or(?:ed|ing)?)?|cnsr"
    r"|dea(?:d|th)|died|relapse|recurrence"
)
_STATES = frozenset({"删失", "截尾", "存活", "失访", "censored", "alive"})
_MAX_STATES = 3  # with a competing event


def _is_called(dataset: Dataset, name: str, pattern: re.Pattern[str]) -> bool:
    titles = [name, *dataset.labels_of(name)]
    return any(pattern.fullmatch(split_unit(title)[0].casefold()) for title in titles)


def is_follow_up(dataset: Dataset, name: str) -> bool:
    return _is_called(dataset, name, _TIME)


def status_column(dataset: Dataset, rows: Integers, among: Sequence[str] | None = None) -> str | None:
    """The first column that may say, on these rows, whose follow-up ended in the event."""
    if dataset.repeats is not None:
        rows = np.unique(dataset.repeats[rows])
    columns = dict(zip(dataset.table.names, dataset.table.columns, strict=True))
    for name in columns if among is None else among:
        column = columns[name]
        words = (*column.words[:20], *(label for _, label in column.value_labels))
        is_telling = _is_called(dataset, name, _STATUS) or not _STATES.isdisjoint(map(str.casefold, words))
        if is_telling and 2 <= _count_values(column.take(rows)) <= _MAX_STATES:
            return name
    return None


def _count_values(column: Column) -> int:
    words = [word for word in column.words if word.casefold() not in NUMERIC_GAPS]
    return len(words) + len(np.unique(column.numbers[column.unworded()]))
