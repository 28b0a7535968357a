"""A data file's table, found and cut out but not yet typed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.column import Column
from reportgen.data.spelling import Mark, read_number
from reportgen.data.text import fold, one_line
from reportgen.data.variable import SetAside

# The columns that 问卷星 puts before the answers.
SURVEY_METADATA = frozenset({"序号", "用户ID", "提交答卷时间", "所用时间", "来源", "来源详情", "来自IP"})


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

    @cached_property
    def is_survey_export(self) -> bool:
        # Its SPSS files have these as labels.
        headings = {*self.names, *(column.label for column in self.columns)}
        return len(headings & (SURVEY_METADATA - {"序号", "用户ID", "来源"})) >= 2

    @cached_property
    def decimal_marks(self) -> Counter[Mark]:
        """How many columns of numbers show each decimal mark beyond doubt."""
        counts: Counter[Mark] = Counter()
        for column in self.columns:
            words = column.words[:200]
            readings = [reading for word in words if (reading := read_number(word))]
            marks = {each.mark for each in readings if each.mark and 2 * len(readings) > len(words)}
            if not self.delimiter and np.any(column.numbers % 1 > 0):
                marks.add(".")
            counts.update(marks)
        return counts

    def place(self, row: int | None = None) -> str:
        """Where a message points. `row` counts data rows from 0."""
        source = (self.file_name or "数据") + (f" 工作表“{self.sheet}”" if self.sheet else "")
        return source if row is None else f"{source} 第{self.row_numbers[row]}行"


@dataclass(frozen=True, eq=False)
class Grid:
    """Every row of a sheet or text file, titles and notes included."""

    columns: list[Column]
    row_numbers: Integers
    widths: Integers | None = None  # in a text file, how many cells each row has
    delimiter: str = ""

    def texts(self, rows: Sequence[int]) -> list[list[str]]:
        return [list(row) for row in zip(*(column.texts(rows) for column in self.columns), strict=True)]


def column_name(heading: str, position: int) -> str:
    return fold(one_line(heading)) or f"第{position + 1}列"


def table_of_cases(headings: Sequence[str], columns: Sequence[Column]) -> Table:
    """For a source that holds nothing but data."""
    names = tuple(column_name(heading, at) for at, heading in enumerate(headings))
    return Table(names, tuple(columns), np.arange(1, len(columns[0].numbers) + 1 if columns else 1))
