"""One column on its way to being a variable, and how to complain of it."""

from dataclasses import dataclass

from reportgen.arrays import Integers
from reportgen.data.column import Column
from reportgen.data.table import Table
from reportgen.data.text import shorten
from reportgen.data.variable import Declaration
from reportgen.errors import InputError, Problem, name_rows


class ColumnError(InputError):
    """A column that cannot be used as it stands. `note` says why without quoting any cell."""

    note = ""


@dataclass(frozen=True)
class Source:
    table: Table
    name: str
    column: Column
    declared: Declaration

    def fault(
        self, note: str, message: str, hint: str, *, row: int | None = None, quote: str = ""
    ) -> ColumnError:
        place = "" if quote else self.table.place(row)
        error = ColumnError(Problem(f"“{self.name}”列{message}", place, hint, quote))
        error.note = note
        return error

    def cell(self, row: int) -> str:
        return shorten(self.column.texts([row])[0])

    def elsewhere(self, rows: Integers) -> str:
        """The rest of the rows, for a message that is placed at the first."""
        return f"（另见{name_rows(self.table.row_numbers[rows[1:]].tolist())}）" if len(rows) > 1 else ""

    def setting(self, text: str) -> str:
        return f"在 variables 的“{self.name}”下写 {text}"


def yaml_list(items: list[str]) -> str:
    """A list that can be pasted into a spec."""
    plain = (item if item.lstrip("-").replace(".", "", 1).isalnum() else _quoted(item) for item in items)
    return f"[{', '.join(plain)}]"


def _quoted(item: str) -> str:
    return "'" + item.replace("'", "''") + "'"
