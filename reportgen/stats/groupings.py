"""Ways of grouping the same rows. Each is an array of every row's group, numbered from 0 without gaps."""

from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats, Integers, Mask, map_arrays
from reportgen.stats.reduction import Freedom


def count_of(groups: Integers) -> int:
    return int(groups.max()) + 1


def renumbered(codes: Integers) -> Integers:
    """Codes of 0 or more, with the gaps between them closed."""
    if codes.max() > 4 * len(codes):
        return np.unique(codes, return_inverse=True)[1]
    present = np.bincount(codes) > 0
    return codes if present.all() else (np.cumsum(present) - 1)[codes]


def crossed(first: Integers, second: Integers) -> Integers:
    return renumbered(first * count_of(second) + second)


def sum_by(groups: Integers, rows: Floats, count: int = 0, times: Floats | None = None) -> Floats:
    """The sums of each column, of its products with `times` if that is given."""

    def add(column: Floats) -> Floats:
        return np.asarray(np.bincount(groups, column if times is None else column * times, count), float)

    return np.column_stack(map_arrays(add, rows.T, len(groups)))


def is_nested(inner: Integers, outer: Integers) -> bool:
    """Whether each inner group lies within one outer group."""
    home = np.empty(count_of(inner), outer.dtype)
    home[inner] = outer
    return bool((home[inner] == outer).all())


def singletons(effects: Sequence[Integers]) -> Mask:
    """Rows that are alone in a group, or become so once such rows are gone (Correia 2015)."""
    gone = np.zeros(len(effects[0]), bool)
    sizes = [np.bincount(groups) for groups in effects]
    if not any((size == 1).any() for size in sizes):
        return gone
    # The sum of a group's row numbers names its last row, so no round has to search all the rows.
    sums = [np.bincount(groups, np.arange(len(gone))).astype(np.intp) for groups in effects]
    alone = [total[size == 1] for size, total in zip(sizes, sums, strict=True)]
    while len(rows := np.unique(np.concatenate(alone))):
        gone[rows] = True
        alone = []
        for groups, size, total in zip(effects, sizes, sums, strict=True):
            touched = groups[rows]
            np.subtract.at(size, touched, 1)
            np.subtract.at(total, touched, rows)
            alone.append(total[touched[size[touched] == 1]])
    return gone


def connected_sets(first: Integers, second: Integers) -> int:
    """Each makes one of the two effects' dummies redundant (Abowd, Creecy and Kramarz 2002)."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    # Every group of the first is one node's worth of links among the groups of the second.
    home = np.empty(count_of(first), second.dtype)
    home[first] = second
    size = count_of(second)
    links = coo_array((np.ones(len(first), bool), (home[first], second)), shape=(size, size))
    return int(connected_components(links, directed=False, return_labels=False))


def count_freedom(effects: Sequence[Integers], clusterings: Sequence[Integers] = ()) -> Freedom:
    """As reghdfe counts them: exact for two effects that no cluster holds, and otherwise never too few."""
    nested = 0
    free: list[Integers] = []
    for groups in effects:
        if any(is_nested(groups, clusters) for clusters in clusterings):
            nested += count_of(groups)
        else:
            free.append(groups)
    counted = sum(
        count_of(groups) - max((connected_sets(other, groups) for other in free[:place]), default=1)
        for place, groups in enumerate(free)
    )
    nested = max(nested - 1, 0)
    return Freedom(counted + nested, nested)
