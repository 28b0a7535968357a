"""What the rest of the program knows of a column."""

from dataclasses import dataclass
from typing import Literal

from reportgen.arrays import Floats, Integers

Reason = Literal["title", "header", "blank", "summary", "footer"]


@dataclass(frozen=True)
class Declaration:
    """What a spec says about one column."""

    label: str | None = None
    label_en: str | None = None
    unit: str | None = None
    type: Literal["numeric", "categorical"] | None = None
    reference: str | None = None
    levels: tuple[tuple[str, str], ...] | None = None  # (as in the file, as printed), in order
    missing: tuple[str, ...] | None = None


@dataclass(frozen=True, eq=False)
class Factor:
    """The levels of a categorical variable."""

    levels: tuple[str, ...]  # as printed, in order
    codes: tuple[str, ...]  # as in the file, one per level
    index: Integers  # each row's level; −1 is missing
    reference: int | None  # None leaves it to the analysis: the most frequent level among its rows


@dataclass(frozen=True, eq=False)
class Variable:
    """A numeric variable has `values`, a text one `factor`, and one with numeric codes both."""

    name: str
    label: str
    values: Floats | None  # NaN is missing; never infinite
    factor: Factor | None = None
    label_en: str = ""
    unit: str = ""
    scores: tuple[tuple[float, str], ...] = ()  # what the values of a numeric variable stand for
    missing_codes: tuple[tuple[str, int], ...] = ()  # non-blank cells read as missing, with their counts


@dataclass(frozen=True)
class SetAside:
    """Rows of the file that are not data."""

    reason: Reason
    rows: tuple[int, ...]
