"""What the rest of the program knows of a column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers

# Why a cell is missing: the spec lists it, the file declares it, its value label says so, it is a usual
# word for a gap such as NA, or it is a survey site's code for a skipped question.
Why = Literal["spec", "file", "label", "word", "survey"]


@dataclass(frozen=True)
class MadeMissing:
    """Cells of one column that hold the same value, and are read as missing."""

    column: str
    value: str
    count: int
    reason: Why


@dataclass(frozen=True)
class Declaration:
    """What a spec says about one column."""

    label: str | None = None
    label_en: str | None = None
    unit: str | None = None
    definition: str | None = None
    type: Literal["numeric", "categorical"] | None = None
    reference: str | None = None
    levels: tuple[tuple[str, str], ...] | None = None  # (as in the file, as printed), in order
    missing: tuple[str, ...] | None = None  # empty turns our defaults off
    valid: tuple[str, ...] = ()  # real, though they look like codes for missing
    zero: tuple[str, ...] = ()  # words that stand for 0
    log_of: str | None = None  # the quantity whose natural logarithm it is
    per: float | None = None  # the step for which its effect is stated


def level_pairs(levels: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """`levels` as a spec gives them: a list, or a mapping from code to name."""
    return tuple(levels.items() if isinstance(levels, Mapping) else ((level, level) for level in levels))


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
    made_missing: tuple[MadeMissing, ...] = ()

    def on_rows(self, rows: Integers) -> "Variable":
        factor = self.factor and replace(self.factor, index=self.factor.index[rows])
        return replace(self, values=None if self.values is None else self.values[rows], factor=factor)

    def numbers(self) -> Floats:
        """Each row's level, counted from 0, or else its value. NaN is missing."""
        if self.factor:
            return np.where(self.factor.index < 0, np.nan, self.factor.index)
        assert self.values is not None
        return self.values

    @property
    def has_gaps(self) -> bool:
        return bool(np.isnan(self.numbers()).any())

    @property
    def missing_codes(self) -> tuple[tuple[str, int], ...]:
        return tuple((cells.value, cells.count) for cells in self.made_missing)
