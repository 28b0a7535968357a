"""Words among a column's numbers, and what may be done about them without losing data."""

import re

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.columns.source import ColumnError, Source
from reportgen.data.spelling import (
    CENSORED,
    DASHES,
    DATE,
    EXCEL_ERROR,
    INFINITE,
    NUMERIC_GAPS,
    UNCALCULATED,
    is_number,
)
from reportgen.data.text import one_line, shorten
from reportgen.errors import Answer

STRAY_WORDS = "数字中夹有其他内容"

_MOST_WORDS = 10
_MAY_BE_ZERO = re.compile("无|没有|零|未检出|未见|nil|none|nd|n\\.d\\.", re.IGNORECASE)


def not_numbers(source: Source, ids: list[int]) -> ColumnError:
    rows = source.column.rows_of(ids)
    first = int(rows[0])
    word = source.column.texts([first])[0]

    def fault(note: str, what: str, hint: str, *answers: Answer) -> ColumnError:
        return source.fault(note, what + source.elsewhere(rows), hint, *answers, row=first)

    if word == UNCALCULATED:
        return fault("含有未计算的公式", "的公式没有保存计算结果", "用 Excel 或 WPS 打开并保存一次。")
    answers = stray_answers(source, ids)
    if EXCEL_ERROR.fullmatch(word):
        return fault("含有 Excel 错误值", f"有 Excel 错误值“{word}”", "改正这个单元格。", *answers)
    if INFINITE.fullmatch(word):
        return fault("含有无穷大", f"的“{shorten(word)}”是无穷大", "它多来自除以0，请改正。", *answers)
    note = STRAY_WORDS
    if any(_is_header(source, row) for row in rows[:_MOST_WORDS].tolist()):
        hint = "这像是又一行列名。若其后是另一张表，请把它移到别的文件；若只是重复的列名，请删去。"
        return fault(note, f"的“{shorten(word)}”不是数字", hint)
    if CENSORED.fullmatch(word):
        hint = "按缺失处理会使结果有偏。请按本专业的惯例在数据中换成数值（如检出限的一半）。"
    else:
        hint = "若是笔误，请在数据中改正。"
    kind = "是日期或时间，不是数字" if DATE.fullmatch(word) else "不是数字"
    answers.insert(0 if _are_categories(source, rows) else len(answers), source.as_categorical())
    return fault(note, f"的“{shorten(word)}”{kind}", hint, *answers)


def stray_answers(source: Source, ids: list[int]) -> list[Answer]:
    """Cells that hold a value, however written, are not offered as missing, except for a rare slip."""
    column = source.column
    words = [one_line(column.words[at]) for at in ids[: _MOST_WORDS + 1]]
    if len(words) > _MOST_WORDS or any(map(CENSORED.fullmatch, words)):
        return []
    valued = [at for at, word in zip(ids, words, strict=True) if _holds_a_value(word)]
    if not _is_rare(source, column.rows_of(valued)):
        return []
    zeros = [word for word in words if word in DASHES or _MAY_BE_ZERO.fullmatch(word)]
    if zeros:  # the other words get their own question
        answers = [source.as_zero(zeros), source.as_missing(zeros)]
        return answers[::-1] if any(word.casefold() in NUMERIC_GAPS for word in zeros) else answers
    return [source.as_missing(words, "若无法查证，只好按缺失处理" if valued else "若表示缺失")]


def _holds_a_value(word: str) -> bool:
    return bool(re.search(r"\d", word)) and not EXCEL_ERROR.fullmatch(word) and not INFINITE.fullmatch(word)


def _are_categories(source: Source, rows: Integers) -> bool:
    """Few values, of which the words are no small part, as in 1, 2, 3 and 其他."""
    column = source.column
    distinct = len(column.words) + len(np.unique(column.numbers[column.unworded()]))
    return bool(distinct <= 15 and 3 * distinct <= column.filled().sum() <= 5 * len(rows))


def _is_rare(source: Source, rows: Integers) -> bool:
    return len(rows) <= max(1, 0.01 * source.column.filled().sum())


def _is_header(source: Source, row: int) -> bool:
    """Whether the row repeats the column's name, or has a different word in each column of numbers."""
    if source.column.texts([row])[0] == source.name:
        return True
    numeric = [
        column
        for column in source.table.columns[:50]
        if 2 * sum(map(is_number, column.texts(range(min(len(column.numbers), 20)))))
        > min(len(column.numbers), 20)
    ]
    cells = [cell for column in numeric if (cell := column.texts([row])[0])]
    is_worded = not any(is_number(cell) or cell.casefold() in NUMERIC_GAPS for cell in cells)
    return is_worded and len(set(cells)) == len(cells) > 1
