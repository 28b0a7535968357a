"""Rows whose label says that they are summaries: whether their numbers say so too."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.finding import evidence
from reportgen.data.finding.figures import Figures, Groups
from reportgen.data.finding.words import Labelled, Statistic, Word

_ENOUGH = {"total": 0.8, "region": 1.2, "statistic": 0.8, "doubtful": 2.0}
_OTHERS: dict[Statistic, list[Callable[[Floats], Any]]] = {
    "median": [np.median],
    "max": [np.max],
    "min": [np.min],
    "sd": [partial(np.std, ddof=1), np.std],
    "variance": [partial(np.var, ddof=1), np.var],
    "count": [len],
}
_MOST_ROWS = 300  # that are checked one by one


@dataclass(frozen=True, eq=False)
class Verdict:
    word: Word
    certain: Integers
    doubtful: Integers
    look_ordinary: bool = False  # the doubtful ones


def judge_labelled(figures: Figures, labelled: list[Labelled], case_sets: list[Mask]) -> list[Verdict]:
    """A summary may be of any of `case_sets`: with or without the rows that are hidden or skipped."""
    plausible = [found for found in labelled if not _is_level(figures, found)]
    # A doubtful word is a case's name until the numbers say otherwise, but at an end it may be either.
    marked = np.zeros(len(figures), bool)
    for found in plausible:
        marked[found.rows] = True
    at_an_end = np.logical_and.accumulate(marked) | np.logical_and.accumulate(marked[::-1])[::-1]
    for found in plausible:
        if found.word.kind == "doubtful":
            marked[found.rows] = at_an_end[found.rows]
    verdicts = []
    for found in plausible:
        others = ~marked
        others[found.rows] = False
        agree = np.zeros(len(found.rows), bool)
        for cases in case_sets if figures.measures else ():
            agree |= _agree(figures, found, cases & others, ~others)
        verdicts.append(_verdict(figures, found, agree, at_an_end, case_sets[0] & others))
    return verdicts


def _is_level(figures: Figures, found: Labelled) -> bool:
    """A rating or an answer, which comes at random, and not once for each period or block."""
    rows = found.rows
    if found.word.kind == "total" or len(rows) == 1:
        return False
    if 2 * len(rows) > len(figures):
        return True
    labels = set(figures.columns[found.column].texts(rows.tolist()))
    if found.column in figures.numeric or len(labels) == len(rows) or _one_for_each_group(figures, rows):
        return False
    return bool(np.diff(rows).min() < 3)


def _one_for_each_group(figures: Figures, rows: Integers) -> bool:
    return any(
        len(np.unique(groups.ids[rows])) == len(rows) >= groups.count / 2 for groups in figures.groupings
    )


def _verdict(figures: Figures, found: Labelled, agree: Mask, at_an_end: Mask, cases: Mask) -> Verdict:
    word = found.word
    rows = found.rows
    none = rows[:0]
    if not figures.measures:
        return Verdict(word, none, rows if word.kind == "total" else none)
    has_numbers = ~np.isnan(figures.values(rows)).all(axis=1)
    if 2 * agree.sum() < has_numbers.sum() and word.kind != "total":  # a few agree by chance
        agree = np.zeros(len(rows), bool)
    if word.kind == "doubtful" and not agree.any():
        alone_at_an_end = len(rows) == 1 and at_an_end[rows[0]] and found.column < 3
        if not alone_at_an_end or word.text == "中国" or (rows[0] == 0 and word.statistic != "sum"):
            return Verdict(word, none, none)
    may_be_level = word.kind != "total" and len(rows) > 1 and found.column not in figures.numeric
    if may_be_level and not agree.any() and not _once_in_each(figures, rows):
        return Verdict(word, none, none)
    if word.kind == "doubtful" and word.statistic in ("max", "min") and at_an_end.sum() < 2:
        agree = np.zeros(len(rows), bool)  # Max may be top of the class
    certain = agree | (~has_numbers if word.kind == "total" else False)
    doubtful = rows[~certain & has_numbers]
    ordinary = (
        word.kind in ("statistic", "doubtful") and not agree.any() and _look_ordinary(figures, found, cases)
    )
    return Verdict(word, rows[certain], doubtful, ordinary)


def _once_in_each(figures: Figures, rows: Integers) -> bool:
    gaps = np.diff(rows)
    is_regular = gaps.max() <= 2 * gaps.min() or (rows[-1] == len(figures) - 1 and gaps.min() > 2)
    return is_regular or _one_for_each_group(figures, rows)


def _look_ordinary(figures: Figures, found: Labelled, cases: Mask) -> bool:
    """Whether the rows are filled in like cases, with numbers that are nothing like the statistic."""
    if found.column in figures.numeric or figures.nameless[found.rows].any() or not cases.any():
        return False
    values = figures.values(found.rows)
    parts = figures.parts(found.rows, cases, figures.whole)
    distances = np.abs(values - parts.mean) / np.sqrt(parts.variance)
    if np.any(np.isnan(values) & (parts.count == cases.sum())) or np.any(distances > 3):
        return False
    if found.word.statistic in ("mean", "median"):
        return bool(np.any(distances > 0.5))
    if found.word.statistic in ("max", "min", "other") and found.word.kind == "statistic":
        return bool(np.any(distances < 0.5))
    return True


def _ways(figures: Figures, rows: Integers, marked: Mask) -> Iterator[tuple[Groups, Integers]]:
    """The groups that each row may stand for."""
    yield figures.whole, figures.whole.ids[rows]
    own = np.zeros(len(figures), bool)
    own[rows] = True
    for borders in (marked, own):
        runs = Groups(np.cumsum(~borders & np.r_[True, borders[:-1]]))
        yield runs, runs.ids[rows]  # the run above
        yield runs, runs.ids[rows] + 1
    for groups in figures.groupings:
        yield groups, groups.ids[rows]


def _agree(figures: Figures, found: Labelled, cases: Mask, marked: Mask) -> Mask:
    word = found.word
    values = figures.values(found.rows)
    enough = _ENOUGH[word.kind]
    agree = np.zeros(len(found.rows), bool)
    for groups, ids in _ways(figures, found.rows, marked):
        if word.statistic in _OTHERS:
            for at in np.flatnonzero(~agree)[:_MOST_ROWS].tolist():
                members = figures.values(np.flatnonzero(cases & (groups.ids == ids[at])))
                agree[at] = _is_statistic(values[at], members, word)
        elif word.statistic != "other":
            parts = figures.parts(found.rows, cases, groups, ids)
            if word.statistic == "sum":
                near = evidence.NEAR if word.kind == "doubtful" else evidence.ROUGHLY
                agree |= evidence.of_sum(values, parts, figures.steps, near=near) >= enough
            if word.kind == "total":  # to the last digit, even of small numbers or of a single row
                exact = (values == parts.total) & (parts.count > 0)
                agree |= (exact | np.isnan(values)).all(axis=1) & (exact & (values != 0)).any(axis=1)
            # A row of totals may be of means, where nothing adds up.
            near = 0.05 if word.statistic == "mean" else 0.0
            bar = min(enough, 1.5) if word.statistic == "mean" else 2.0
            agree |= evidence.of_mean(values, parts, figures.steps, near=near) >= bar
        if agree.all():
            break
    return agree


def _is_statistic(row: Floats, members: Floats, word: Word) -> bool:
    verdicts = []
    for value, shown, column in zip(row, evidence.rounding(row), members.T, strict=True):
        column = column[~np.isnan(column)]
        if not np.isnan(value) and len(column) > 1 and np.ptp(column):
            verdicts.append(any(abs(compute(column) - value) <= shown for compute in _OTHERS[word.statistic]))
    return sum(verdicts) > max(word.kind == "doubtful", 0.7 * len(verdicts))
