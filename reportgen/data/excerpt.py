"""A few rows of a grid, read across."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.spelling import spell_numbers

Row = list[str]


@dataclass(frozen=True, eq=False)
class Excerpt:
    """A row is spelled only when it is asked for, since it may hold thousands of numbers."""

    numbers: Floats  # a row for each row, and a column for each column
    words: list[dict[int, str]]  # each row's, by column
    _spelled: dict[int, Row] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> Row:
        if at not in self._spelled:
            row = self._spelled[at] = spell_numbers(self.numbers[at])
            for column, word in self.words[at].items():
                row[column] = word
        return self._spelled[at]

    def __iter__(self) -> Iterator[Row]:
        return (self[at] for at in range(len(self)))

    @property
    def width(self) -> int:
        return self.numbers.shape[1]

    def column(self, at: int) -> list[str]:
        numbers = spell_numbers(self.numbers[:, at])
        return [words.get(at, number) for words, number in zip(self.words, numbers, strict=True)]

    def filled(self) -> Mask:
        mask = ~np.isnan(self.numbers)
        for row, words in zip(mask, self.words, strict=True):
            row[list(words)] = True
        return mask

    def holds_number(self, at: int) -> bool:
        """Whether some cell of the row is held as a number. A word such as 1,234 may be one too."""
        return not np.isnan(self.numbers[at]).all()
