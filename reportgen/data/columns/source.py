"""One column on its way to being a variable, and how to complain of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from reportgen.arrays import Integers
from reportgen.data.column import Column
from reportgen.data.table import Table
from reportgen.data.text import shorten
from reportgen.data.variable import Declaration, MadeMissing
from reportgen.errors import Answer, InputError, Problem, name_rows


class ColumnError(InputError):
    """A column that cannot be used as it stands. `note` says why without quoting any cell."""

    note = ""


@dataclass(frozen=True)
class Source:
    table: Table
    name: str
    column: Column
    declared: Declaration
    key: str = ""  # what `variables` calls the column, if it is there
    common_missing: tuple[str, ...] | None = None  # the codes that the spec gives for all columns
    made_missing: tuple[MadeMissing, ...] = ()  # already gone from `column`

    @property
    def uses_defaults(self) -> bool:
        """Whether we may take for missing, or ask about, what the spec does not list."""
        return self.declared.missing != () and self.common_missing != ()

    def fault(
        self, note: str, message: str, hint: str, *answers: Answer, row: int | None = None, quote: str = ""
    ) -> ColumnError:
        place = "" if quote else self.table.place(row)
        keys = ("variables", self.key or self.name)
        error = ColumnError(Problem(f"“{self.name}”列{message}", place, hint, quote, answers, keys))
        error.note = note
        return error

    def cell(self, row: int) -> str:
        return shorten(self.column.texts([row])[0])

    def elsewhere(self, rows: Integers) -> str:
        """The rest of the rows, for a message that is placed at the first."""
        return f"（另见{name_rows(self.table.row_numbers[rows[1:]].tolist())}）" if len(rows) > 1 else ""

    def answer(self, option: str, value: object, when: str) -> Answer:
        return Answer(("variables", self.key or self.name, option), value, when)

    def as_missing(self, codes: Iterable[str], when: str = "若表示缺失") -> Answer:
        return self.answer("missing", [*(self.declared.missing or ()), *codes], when)

    def as_zero(self, words: Iterable[str]) -> Answer:
        return self.answer("zero", [*self.declared.zero, *words], "若表示0")

    def as_valid(self, codes: Iterable[str]) -> Answer:
        """`missing: []` is the shorter way, where it brings back nothing else."""
        when = "若是真实的取值"
        if self.declared.missing or any(cells.reason != "file" for cells in self.made_missing):
            return self.answer("valid", [*self.declared.valid, *codes], when)
        return self.answer("missing", [], when)

    def as_categorical(self, when: str = "若这一列是分类变量") -> Answer:
        return self.answer("type", "categorical", when)

    def as_numeric(self, when: str = "若这一列是定量变量") -> Answer:
        return self.answer("type", "numeric", when)
