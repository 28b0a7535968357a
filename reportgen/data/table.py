"""A data file's table, found and cut out but not yet typed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.data.column import Column
from reportgen.data.excerpt import Excerpt, Row
from reportgen.data.questionnaire import Question, find_questions, is_multiple_choice
from reportgen.data.spelling import Mark, read_number
from reportgen.data.text import fold, one_line
from reportgen.errors import name_rows

# The columns that 问卷星 puts before the answers.
SURVEY_METADATA = frozenset({"序号", "用户ID", "提交答卷时间", "所用时间", "来源", "来源详情", "来自IP"})
_GROUPED_WITH_POINTS = re.compile(r"-?[1-9]\d{0,2}(\.\d{3})+,\d{1,2}")

# The last three are the spec's doing, and are named after its keys.
Reason = Literal["title", "header", "blank", "summary", "footer", "skip", "hidden", "range"]
REASON_NAMES: dict[Reason, str] = {
    "title": "标题",
    "header": "表头",
    "blank": "空白",
    "summary": "汇总",
    "footer": "附注",
    "skip": "列在 skip 中",
    "hidden": "隐藏",
    "range": "在 range 之外",
}


@dataclass(frozen=True)
class SetAside:
    """Rows of the file that are not cases."""

    reason: Reason
    rows: tuple[int, ...]
    transposed: bool = False  # they are columns in the file
    glimpses: tuple[str, ...] = ()  # how the first few begin, for their owner to know them by

    def records(self) -> list[dict[str, object]]:
        key = "column" if self.transposed else "row"
        return [{key: number, "reason": self.reason} for number in self.rows]


@dataclass(frozen=True, eq=False)
class Table:
    names: tuple[str, ...]  # folded; may repeat
    columns: tuple[Column, ...]
    row_numbers: Integers  # as the user sees them
    set_aside: tuple[SetAside, ...] = ()
    file_name: str = ""
    sha256: str | None = None
    sheet: str | None = None  # only when there was a choice
    delimiter: str = ""  # of a text file
    transposed: bool = False  # `row_numbers` count the file's columns

    @cached_property
    def named(self) -> dict[str, list[Column]]:
        """The columns of each name. A file may have thousands."""
        columns: dict[str, list[Column]] = {}
        for name, column in zip(self.names, self.columns, strict=True):
            columns.setdefault(name, []).append(column)
        return columns

    @cached_property
    def is_survey_export(self) -> bool:
        # Its SPSS files have these as labels.
        headings = {*self.names, *(column.label for column in self.columns)}
        return len(headings & (SURVEY_METADATA - {"序号", "用户ID", "来源"})) >= 2

    @cached_property
    def questions(self) -> dict[str, Question]:
        """By column name. A multiple choice is named through the columns of its options."""
        headings = {
            name: fold(column.label or name)
            for name, column in zip(self.names, self.columns, strict=True)
            if not is_multiple_choice(column)
        }
        return find_questions(headings, self.is_survey_export)

    @cached_property
    def decimal_marks(self) -> Counter[Mark]:
        """How many columns of numbers show each decimal mark beyond doubt."""
        counts: Counter[Mark] = Counter()
        for column in self.columns:
            words = column.words[:200]
            readings = [reading for word in words if (reading := read_number(word))]
            marks = {reading.mark for reading in readings if reading.mark and 2 * len(readings) > len(words)}
            if not self.delimiter and np.any(column.numbers % 1 > 0):
                marks.add(".")
            counts.update(marks)
        return counts

    @cached_property
    def may_group_with_points(self) -> bool:
        """Whether its columns give reason to read 2.793 as 2793. Ticks such as 1,3 give none."""
        if self.delimiter == ";":
            return set(self.decimal_marks) == {","}
        words = (word for column in self.columns for word in column.words[:200])
        return any(map(_GROUPED_WITH_POINTS.fullmatch, words))

    def place(self, row: int | None = None) -> str:
        """Where a message points. `row` counts data rows from 0."""
        source = (self.file_name or "数据") + (f" 工作表“{self.sheet}”" if self.sheet else "")
        if row is None:
            return source
        return f"{source} {name_lines([self.row_numbers[row]], self.transposed)}"


@dataclass(frozen=True, eq=False)
class Grid:
    """Every row of a sheet or text file, titles and notes included."""

    columns: list[Column]
    row_numbers: Integers
    widths: Integers | None = None  # in a text file, how many cells each row has
    delimiter: str = ""
    first_column: int = 1  # its number in the file
    # These go by the file's numbers, from 1.
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    spans: dict[tuple[int, int], int] = field(default_factory=dict)  # (row, column): how far it is merged
    transposed: bool = False

    @cached_property
    def filled(self) -> Mask:
        """The rows that are not blank."""
        mask = np.zeros(len(self.row_numbers), bool)
        for column in self.columns:
            mask |= column.filled()
        return mask

    @cached_property
    def _last_word_rows(self) -> Integers:
        return np.array([column.word_rows[-1] if column.words else -1 for column in self.columns])

    def excerpt(self, rows: Sequence[int] | Integers) -> Excerpt:
        if not len(rows):
            return Excerpt(np.empty((0, len(self.columns))), [])
        index = np.asarray(rows, np.intp)
        words: list[dict[int, str]] = [{} for _ in index]
        # Most columns of a wide file have no word under their name.
        for at in np.flatnonzero(self._last_word_rows >= index.min()).tolist():
            for place, word in self.columns[at].words_at(index):
                words[place][at] = word
        return Excerpt(np.array([column.numbers[index] for column in self.columns]).T, words)

    def texts(self, rows: Sequence[int] | Integers) -> list[Row]:
        return list(self.excerpt(rows))

    def numbers(self, rows: Sequence[int] | Integers) -> list[int]:
        """What the user calls these rows."""
        return self.row_numbers[np.asarray(rows, np.intp)].tolist()

    def name(self, rows: Sequence[int] | Integers) -> str:
        return name_lines(self.numbers(rows), self.transposed)


def name_lines(numbers: Sequence[int], transposed: bool) -> str:
    return name_rows(numbers, "列" if transposed else "行")


def column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def column_letters(number: int) -> str:
    higher, last = divmod(number - 1, 26)
    return (column_letters(higher) if higher else "") + chr(65 + last)


def column_name(heading: str, position: int) -> str:
    return fold(one_line(heading)) or f"第{position + 1}列"


def table_of_cases(headings: Sequence[str], columns: Sequence[Column]) -> Table:
    """For a source that has its names apart from its rows."""
    names = tuple(column_name(heading, at) for at, heading in enumerate(headings))
    return Table(names, tuple(columns), np.arange(1, len(columns[0].numbers) + 1 if columns else 1))
