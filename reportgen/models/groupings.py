"""The clusters and the absorbed effects of a model."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.design.grouping import Grouping, read_grouping
from reportgen.design.sample import Sample, drop_singletons
from reportgen.design.scope import Scope
from reportgen.errors import refuse
from reportgen.stats.absorption import MAX_ITERATIONS, Absorber, NotConvergedError
from reportgen.stats.groupings import count_freedom, count_of, crossed, renumbered, singletons
from reportgen.stats.reduction import Freedom, Reduction


def read_groupings(scope: Scope, texts: Sequence[str], key: str) -> tuple[Grouping, ...]:
    groupings = tuple(read_grouping(scope, text) for text in texts)
    for place, (text, grouping) in enumerate(zip(texts, groupings, strict=True)):
        if grouping in groupings[:place]:
            raise refuse(f"{key} 中的“{text}”写了两次。", "请删去一个。", quote=text)
    return groupings


def group_numbers(grouping: Grouping, rows: Integers) -> Integers:
    """Each row's group, numbered from 0 without gaps."""
    return reduce(crossed, map(renumbered, grouping.codes(rows)))


def without_singletons(sample: Sample, effects: Sequence[Grouping]) -> Sample:
    """Its own effect fits such a row exactly. It tells nothing, but would count as a row and a cluster."""
    if not effects:
        return sample
    return drop_singletons(sample, singletons([group_numbers(effect, sample.rows) for effect in effects]))


@dataclass(frozen=True, eq=False)
class FixedEffects:
    """On the rows of one sample."""

    groupings: tuple[Grouping, ...]
    sample: Sample
    clusterings: tuple[Integers, ...]

    @cached_property
    def numbers(self) -> list[Integers]:
        return [group_numbers(grouping, self.sample.rows) for grouping in self.groupings]

    @cached_property
    def levels(self) -> dict[Grouping, int]:
        return dict(zip(self.groupings, map(count_of, self.numbers), strict=True))

    @property
    def finest(self) -> Grouping:
        return max(self.levels, key=self.levels.__getitem__)

    @cached_property
    def freedom(self) -> Freedom:
        return count_freedom(self.numbers, self.clusterings)

    @cached_property
    def _absorber(self) -> Absorber:
        return Absorber(self.numbers, self.sample.weights)

    def sweep(self, columns: Floats) -> Floats:
        """What the effects leave of a column, or of each of several. Not multiplied by any weights."""
        with self._converging():
            return np.apply_along_axis(self._absorber.sweep, 0, columns)

    def reduce(self, matrix: Floats, observed: Floats, tolerance: float | None) -> Reduction:
        with self._converging():
            return self._absorber.reduce(matrix, observed, self.freedom, tolerance)

    @contextmanager
    def _converging(self) -> Iterator[None]:
        try:
            yield
        except NotConvergedError:
            message = f"吸收固定效应的迭代在{MAX_ITERATIONS}次以内没有收敛，无法给出可靠的估计。"
            hint = "各组之间的联系过于稀疏，或权重相差过于悬殊。请减少固定效应，或改用较粗的分组。"
            raise refuse(message, hint, quote="absorb") from None
