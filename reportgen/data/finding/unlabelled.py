"""Rows whose numbers alone say that they are no cases."""

from collections.abc import Iterator

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.finding import evidence
from reportgen.data.finding.cells import COLUMN_NUMBER
from reportgen.data.finding.evidence import Parts
from reportgen.data.finding.figures import Figures, Groups, groups_of

# Evidence, in digits.
_ENOUGH = 3.2
_AT_AN_END = 0.7
_NAMELESS = 1.3
_IN_EACH_PERIOD = 1.6

_HIGHEST_MARKS = 750
_LONG = 20_000  # rows, beyond which we first look whether there can be anything to find
_PROBE = 3000
_LAST = 3  # a sum, a mean and one more may follow each other


def find_summaries(figures: Figures, cases: Mask) -> Mask:
    """The `cases` that are about the sum of the table, of their block or of their period, or its mean."""
    found = np.zeros(len(figures), bool)
    if not figures.measures or cases.sum() < 3:
        return found
    groupings = _promising(figures, cases) if len(figures) > _LONG else [figures.whole, *figures.groupings]
    if not groupings:
        return found
    # A grand total shows only once the subtotals are out of the way.
    for is_first in (True, False):
        rest = cases & ~found
        for groups in groupings:
            found[_of_groups(figures, rest, groups)] = True
        found[_at_the_foot(figures, rest)] = True
        rows = np.flatnonzero(rest)
        for order in (rows, rows[::-1]) if is_first else ():
            found[list(_of_runs(figures, order))] = True
        if not found.any():
            break
    return found


def _promising(figures: Figures, cases: Mask) -> list[Groups]:
    """For a long table, in one quick pass. The largest of G totals is at least 1/(2G) of everything."""
    if find_summaries(figures.head(_PROBE), cases[:_PROBE]).any():
        return [figures.whole, *figures.groupings]
    ends = np.r_[0, len(figures) - _LAST : len(figures)]
    largest_share = 0.0
    central = np.zeros(len(ends))
    for values in figures.measures:
        total = values.sum()
        if np.isnan(total):
            values_present = values[~np.isnan(values)]
            total = values_present.sum()
        else:
            values_present = values
        if not len(values_present):
            continue
        sample = values[figures.sample]
        size = max(abs(total), np.nansum(np.abs(sample)) / len(sample) * len(values) / 100)
        largest_share = max(largest_share, values_present.max() / size)
        central += np.abs(values[ends] - total / len(values_present)) <= evidence.rounding(values[ends])
    keys = [
        groups_of(figures.columns[at])
        for at, size in figures.key_sizes.items()
        if size <= 500 and size * largest_share > 0.3
    ]
    is_promising = keys or largest_share > 0.2 or 2 * central.max() > len(figures.measures)
    return [figures.whole, *keys] if is_promising else []


def _ends(cases: Mask, groups: Groups) -> Mask:
    rows = np.flatnonzero(cases)
    ends = np.zeros(len(cases), bool)
    for order in (rows, rows[::-1]):
        last = np.full(groups.count, -1)
        last[groups.ids[order]] = order
        ends[last[last >= 0]] = True
    return ends


def _of_groups(figures: Figures, cases: Mask, groups: Groups) -> Integers:
    ends = _ends(cases, groups)
    rows = np.flatnonzero(cases & (ends | figures.nameless | _come_close(figures, cases, groups)))
    values = figures.values(rows)
    parts = figures.parts(rows, cases, groups)
    as_sum = evidence.of_sum(values, parts, figures.steps)
    # Rows that share a key resemble each other, so to be their mean says less.
    handicap = 2 if groups.count > 1 else 1
    as_mean = (evidence.of_mean(values, parts, figures.steps) - handicap) * (parts.count.max(axis=1) > 2)
    # In the middle, an ordinary row that is the mean is a case: any even series has one.
    strength = np.maximum(as_sum, as_mean * (ends | figures.nameless)[rows])
    support = _AT_AN_END * ends[rows] + _NAMELESS * figures.nameless[rows]
    chances = np.log10(groups.count * len(figures.groupings)) + 1 if groups.count > 1 else 0
    found = [rows[(strength > 0) & (strength + support >= _ENOUGH + chances)]]
    if groups.count > 1:
        roughly = evidence.of_sum(values, parts, figures.steps, near=evidence.ROUGHLY)
        found += _in_each_period(figures, rows, np.maximum(roughly, as_mean), cases, groups)
    return np.concatenate(found)


def _come_close(figures: Figures, cases: Mask, groups: Groups) -> Mask:
    """A quick sieve: near the group's sum in some column, or near its mean in half of them."""
    near_sum = np.zeros(len(cases), bool)
    near_mean = np.zeros(len(cases), int)
    for values, step in zip(figures.measures, figures.steps, strict=True):
        present = cases & ~np.isnan(values)
        totals = np.bincount(groups.ids, np.where(present, values, 0))
        means = totals / np.bincount(groups.ids, present)
        near_sum |= np.abs(2 * values - totals[groups.ids]) < evidence.ROUGHLY * np.abs(values)
        near_mean += np.abs(values - means[groups.ids]) <= np.maximum(step / 2, 0.005 * np.abs(values))
    return near_sum | (2 * near_mean > len(figures.measures))


def _in_each_period(
    figures: Figures, rows: Integers, strength: Floats, cases: Mask, groups: Groups
) -> Iterator[Integers]:
    """All rows of a unit that is the summary time and again, as a country is among its provinces."""
    hits = rows[strength >= _IN_EACH_PERIOD]
    strengths = strength[strength >= _IN_EACH_PERIOD]
    for units in figures.keys.values() if len(hits) > 1 else ():
        sizes = np.bincount(units.ids[cases], minlength=units.count)
        counts = np.bincount(units.ids[hits], minlength=units.count)
        is_often = (counts >= 0.6 * sizes) | ((counts >= 0.3 * sizes) & (counts >= 5))
        for unit in np.flatnonzero(is_often & (counts > 1) & (counts >= groups.count / 4)):
            typical = np.median(strengths[units.ids[hits] == unit])
            if typical + min(np.log10(counts[unit]), 1.5) >= _ENOUGH:
                yield np.flatnonzero(cases & (units.ids == unit))


def _at_the_foot(figures: Figures, cases: Mask) -> Integers:
    """Several summaries in a row, each of which would spoil the sum that the others are checked against."""
    rows = np.flatnonzero(cases)
    for count in range(2, _LAST + 1) if len(rows) > 2 * _LAST else ():
        last = rows[-count:]
        above = cases.copy()
        above[last] = False
        values = figures.values(last)
        parts = figures.parts(last, above, figures.whole)
        strength = np.maximum(
            evidence.of_sum(values, parts, figures.steps), evidence.of_mean(values, parts, figures.steps)
        )
        if strength[0] + _NAMELESS * figures.nameless[last[0]] >= _ENOUGH + 1:
            return last[:1]
    return rows[:0]


def _of_runs(figures: Figures, rows: Integers) -> Iterator[int]:
    """Subtotals that no column explains: each is the sum or mean of the rows since the last."""
    found: list[tuple[int, float]] = []
    start = 0
    window = 1000
    while len(block := rows[start : start + window]) > 2:
        values = figures.values(block)
        parts = Parts(*(np.cumsum(addends, axis=0) - addends for addends in Parts.addends(values)))
        strength = evidence.of_sum(values, parts, figures.steps, near=0.03)
        as_mean = evidence.of_mean(values, parts, figures.steps) - 1
        strength = np.maximum(strength, as_mean * (np.arange(len(block)) > 2))
        strength += _NAMELESS * figures.nameless[block] * (strength > 0)
        hits = np.flatnonzero(strength >= _ENOUGH - 0.7)
        if not len(hits):
            break
        found.append((int(block[hits[0]]), strength[hits[0]]))
        start += hits[0] + 1
        window = max(100, 5 * hits[0])
    if sum(strength - 2 for _, strength in found) >= _ENOUGH - 0.5:
        yield from (row for row, _ in found)


def is_column_numbers(figures: Figures, row: int) -> bool:
    """Whether the row counts the columns, as in statistical tables, and is unlike the rows under it."""
    cells: list[str] = []
    counted: list[int] = []
    for cell in filter(None, (figures.columns[at].texts([row])[0] for at in figures.numeric)):
        number = _column_number(cell)
        if number is None or (counted and number != counted[-1] + 1):
            return False
        cells.append(cell)
        counted.append(number)
    if len(counted) < 2 or counted[-1] > len(figures.columns):
        return False
    if not all(cell.isdigit() and cell.isascii() for cell in cells):
        return True
    name = figures.columns[0].texts([row])[0]
    if name in ("", "栏次", "栏号", "列号", "序号") or (
        name == "甲" and "乙" not in figures.columns[0].words
    ):
        return True
    under = figures.values(np.arange(row + 1, min(row + 200, len(figures))))
    own = figures.values(np.array([row]))[0]
    is_unlike = (np.fmin.reduce(under, initial=np.inf) > 5 * own) | (figures.steps < 1)
    return len(counted) > 2 and bool(np.any(is_unlike & ~np.isnan(own)))


def _column_number(cell: str) -> int | None:
    if not (match := COLUMN_NUMBER.fullmatch(cell)):
        return None
    return int(match[1]) if match[1] else ord(match[3]) - ord("①") + 1


def is_full_marks(figures: Figures, row: int, cases: Mask) -> bool:
    """Whether the row has round numbers that no other exceeds, in columns whose numbers are not round."""
    others = figures.sample[cases[figures.sample] & (figures.sample != row)]
    own = figures.values(np.array([row]))[0]
    values = figures.values(others)
    scores = (
        ~np.isnan(own) & (np.mean(values % 5 > 0, axis=0) > 0.5) if len(others) >= 5 else np.zeros(0, bool)
    )
    if scores.sum() < 2:
        return False
    highest = np.fmax.reduce(values)
    full = (own % 5 == 0) & (own >= highest) & (own <= np.minimum(2 * highest, _HIGHEST_MARKS)) & (own > 0)
    # One column may be a serial number. The end of a series may be as round, but the series is sorted.
    changes = np.diff(values, axis=0)
    is_sorted = np.all(changes <= 0, axis=0) | np.all(changes >= 0, axis=0)
    hits = int(np.sum(scores & full & ~is_sorted))
    return hits >= 2 and hits >= scores.sum() - (hits > 2) and bool(np.any(own[scores & full] % 10 == 0))
