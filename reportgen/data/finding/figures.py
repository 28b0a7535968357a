"""A table's numbers, and the ways in which its rows fall into groups that a summary may stand for."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.column import Column
from reportgen.data.finding.evidence import Parts, step_of
from reportgen.data.spelling import is_number, to_number

_MOST_MEASURES = 24
_MOST_KEYS = 6
_SAMPLE = 2000
_MANY_WORDS = 50_000


@dataclass(frozen=True, eq=False)
class Groups:
    ids: Integers  # each row's group, from 0

    @cached_property
    def count(self) -> int:
        return int(self.ids.max()) + 1


@dataclass(frozen=True, eq=False)
class Figures:
    columns: list[Column]
    after_gap: Mask  # the rows that follow a blank one

    def __len__(self) -> int:
        return len(self.after_gap)

    def head(self, length: int) -> "Figures":
        return Figures([column.take(np.arange(length)) for column in self.columns], self.after_gap[:length])

    @cached_property
    def sample(self) -> Integers:
        """Irregular, lest it fall in step with a panel."""
        if len(self) <= _SAMPLE:
            return np.arange(len(self))
        return np.unique((np.arange(_SAMPLE) * 0.6180339887 % 1 * len(self)).astype(np.intp))

    @cached_property
    def numeric(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if self._is_numeric(column)]

    def _is_numeric(self, column: Column) -> bool:
        if 2 * len(column.word_rows) < np.count_nonzero(~np.isnan(column.numbers[self.sample])):
            return True
        cells = list(filter(None, column.texts(self.sample[:: max(len(self.sample) // 50, 1)].tolist())))
        return 3 * sum(map(is_number, cells)) > len(cells)

    @cached_property
    def measures(self) -> list[Floats]:
        """Some columns of numbers, from all over a wide table. Those that are slow to read come last."""
        columns = [self.columns[at] for at in self.numeric]
        quick = [column for column in columns if len(column.words) <= _MANY_WORDS] or columns[:2]
        stride = max(-(-len(quick) // _MOST_MEASURES), 1)
        return [_values(column) for column in quick[::stride]]

    @cached_property
    def steps(self) -> Floats:
        return np.array([step_of(values[self.sample]) for values in self.measures])

    def values(self, rows: Integers) -> Floats:
        """A row for each of `rows`, and a column for each measure."""
        return np.stack([values[rows] for values in self.measures], axis=1)

    @cached_property
    def nameless(self) -> Mask:
        """The few rows that are blank in the column that names the rest."""
        worded = [column for at, column in enumerate(self.columns[:3]) if at not in self.numeric]
        blank = np.zeros(len(self), bool)
        for column in (self.columns[0], *worded):
            if 4 * np.count_nonzero(gaps := ~column.filled()) <= len(self):
                blank |= gaps
        return blank

    @cached_property
    def key_sizes(self) -> dict[int, int]:
        """The columns that may tell a row's period, class or unit, and about how many values each has."""
        found = []
        for at, column in enumerate(self.columns[:200]):
            numbers = column.numbers[self.sample]
            numbers = numbers[~np.isnan(numbers)]
            is_text = at not in self.numeric or not len(numbers)
            size = len(column.words) if is_text else len(np.unique(numbers))
            is_period = not is_text and 1800 <= numbers.min() <= numbers.max() <= 2100
            if (is_text or is_period or not np.any(numbers % 1)) and 1 < size <= len(self) / 2 + 1:
                found.append((not (is_text or is_period or at < 2), at, size))
        return {at: size for _, at, size in sorted(found)[:_MOST_KEYS]}

    @cached_property
    def whole(self) -> Groups:
        return Groups(np.zeros(len(self), np.intp))

    @cached_property
    def keys(self) -> dict[int, Groups]:
        return {at: groups_of(self.columns[at]) for at in self.key_sizes}

    @cached_property
    def groupings(self) -> list[Groups]:
        """By each key, by pairs of the first keys, and by the blocks between blank rows."""
        keys = list(self.keys.values())
        pairs = [
            Groups(np.unique(first.ids * second.count + second.ids, return_inverse=True)[1])
            for first, second in combinations(keys[:3], 2)
        ]
        blocks = [Groups(np.cumsum(self.after_gap))] if self.after_gap.any() else []
        finer = [pair for pair in pairs if 3 * pair.count <= len(self)]
        distinct = {groups.ids.tobytes(): groups for groups in (*keys, *finer, *blocks)}
        return list(distinct.values())

    def parts(self, rows: Integers, cases: Mask, groups: Groups, ids: Integers | None = None) -> Parts:
        """For each of `rows`, the other `cases` of its group, or of the group that `ids` gives it."""
        ids = groups.ids[rows] if ids is None else ids
        fields = np.empty((4, len(rows), len(self.measures)))
        for at, values in enumerate(self.measures):
            for field, addends in zip(fields, Parts.addends(np.where(cases, values, np.nan)), strict=True):
                totals = (
                    np.bincount(groups.ids, addends, groups.count + 1)[ids]
                    if groups.count > 1
                    else addends.sum() * (ids == 0)
                )
                field[:, at] = totals - addends[rows]
        return Parts(*fields)


def groups_of(column: Column) -> Groups:
    numbers = np.where(np.isnan(column.numbers), np.inf, column.numbers)
    distinct, ids = np.unique(numbers, return_inverse=True)
    worded = np.isnan(column.numbers[column.word_rows])
    ids[column.word_rows[worded]] = len(distinct) + column.word_ids[worded]
    return Groups(np.cumsum(np.bincount(ids) > 0)[ids] - 1)


def _values(column: Column) -> Floats:
    unread = np.isnan(column.numbers[column.word_rows])
    if not unread.any():
        return column.numbers
    parsed = np.array(list(map(to_number, column.words)))[column.word_ids[unread]]
    if np.isnan(parsed).all():
        return column.numbers
    values = column.numbers.copy()
    values[column.word_rows[unread]] = parsed
    return values
