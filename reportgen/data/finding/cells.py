"""What a few rows of text look like."""

import re

from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number

Row = list[str]
COLUMN_NUMBER = re.compile(r"[(\[]?(\d+)[)\]]?(=.+)?|([①-⑳])")
_YEAR = re.compile(r"(19|20)\d\d")


def is_gap(cell: str) -> bool:
    return not cell or cell.casefold() in NUMERIC_GAPS


def is_year(cell: str) -> bool:
    return bool(_YEAR.fullmatch(cell))


def is_wordy(row: Row) -> bool:
    return not any(is_number(cell) or DATE.fullmatch(cell) for cell in row)


def numeric_columns(rows: list[Row]) -> list[int]:
    """The columns in which numbers are at least half of what is written."""
    found = []
    for at, cells in enumerate(zip(*rows, strict=True)):
        written = [cell for cell in cells if not is_gap(cell)]
        if written and 2 * sum(map(is_number, written)) >= len(written):
            found.append(at)
    return found
