"""Runs of columns that look like the items of one scale."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns import answers
from reportgen.data.columns.answers import MAX_ANSWERS, Answers, Scores
from reportgen.data.columns.codes import is_conventional_code
from reportgen.data.columns.ordering import is_ranked
from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.columns.strays import STRAY_WORDS
from reportgen.data.dataset import Dataset
from reportgen.data.spelling import to_number
from reportgen.design.preparation import cronbach_alpha
from reportgen.stats.reliability import opposed_items

LEAST_ITEMS = 3
_SERIAL = re.compile(r"(.*\D)\d{1,3}[rR]?")
_ANY_VARIABLE = re.compile(r"(x|y|v|var|col|t|time|day|week|wave)[_.]?", re.IGNORECASE)
_PERSONAL = re.compile(
    ".{0,6}(性别|年龄|年级|学历|教育程度|文化程度|收入|婚姻|职业|职位|职称|工龄|年限|专业|生活费).{0,2}"
)
_LEAST_ON_SCALE = 0.95
_LEAST_ALPHA = 0.6
_LEAST_CORRELATION = 0.2


@dataclass(frozen=True, eq=False)
class ItemRun:
    names: tuple[str, ...]
    stem: str  # the matrix's question, or what the names begin with
    values: Floats
    limits: tuple[float, float]
    levels: Scores  # empty if the answers are numbers
    is_bounded: bool  # the file shows where the scale begins and ends

    @property
    def has_strays(self) -> bool:
        return bool(((self.values < self.limits[0]) | (self.values > self.limits[1])).any())


def item_runs(dataset: Dataset, columns: Sequence[ColumnProfile]) -> Iterator[ItemRun]:
    for kind, stem, members in _families(dataset, columns):
        if kind != "questions" and _are_measures(dataset, members):
            continue
        read = {column.name: answers.read_answers(dataset.source(column.name)) for column in members}
        for part in _alike(read) if kind == "questions" else [read]:
            run = _scored(part, stem, kind != "questions")
            is_named = kind == "matrix" or (kind == "serial" and not _ANY_VARIABLE.fullmatch(stem))
            if run and ((is_named and _share_a_range(run)) or _agree(run.values)):
                yield run


def _are_measures(dataset: Dataset, columns: Sequence[ColumnProfile]) -> bool:
    """Too varied to be on one scale, which is seen without spelling every value of a wide file."""
    strays = (1 - _LEAST_ON_SCALE) * len(dataset.table.row_numbers)
    return bool(np.mean([column.distinct for column in columns]) > 2 * MAX_ANSWERS + strays)


def _families(
    dataset: Dataset, columns: Sequence[ColumnProfile]
) -> Iterator[tuple[str, str, list[ColumnProfile]]]:
    """By their names. Others count as single questions if the file gives their values the same labels."""

    def labels(column: ColumnProfile) -> list[tuple[str, str]]:
        given = dataset.source(column.name).column.value_labels if column.variable else ()
        return [(code, label.casefold()) for code, label in given]

    named = [
        (kind, stem, list(group))
        for (kind, stem, _), group in groupby(columns, key=lambda column: _family(dataset, column))
    ]
    for are_runs, families in groupby(named, lambda own: bool(own[0]) and len(own[2]) >= LEAST_ITEMS):
        if are_runs:
            yield from families
            continue
        for shared, alike in groupby((column for _, _, loose in families for column in loose), labels):
            if shared and len(members := list(alike)) >= LEAST_ITEMS:
                yield "questions", "", members


def _family(dataset: Dataset, column: ColumnProfile) -> tuple[str, str, int]:
    """Neighbours with the same value may be one scale."""
    question = dataset.table.questions.get(column.name)
    is_readable = column.variable or column.note == STRAY_WORDS
    if not is_readable or column.unit or (question and question.is_option):
        return "", "", 0
    if question and question.code != question.whole and question.stem:
        return "matrix", question.stem, question.number
    if question:
        return ("" if _PERSONAL.fullmatch(column.label) else "questions"), "", 0
    serial = _SERIAL.fullmatch(column.name)
    return ("serial", serial[1], 0) if serial else ("", "", 0)


def _alike(read: dict[str, Answers]) -> Iterator[dict[str, Answers]]:
    """Single questions in a row: those with the same answers, less any at the ends that go with none."""
    groups: list[dict[str, Answers]] = []
    for name, column in read.items():
        known = {code for other in groups[-1].values() for code in other.found.codes} if groups else set()
        own = set(column.found.codes)
        if len(own) < 3 or 3 * len(known & own) <= 2 * max(len(known), len(own)) + (not column.are_words):
            groups.append({})
        groups[-1][name] = column
    for group in groups:
        while (run := _scored(group, "", False)) and (loner := _lone_end(run)):
            del group[loner]
        yield group


def _lone_end(run: ItemRun) -> str:
    complete = _complete(run.values)
    if complete is None:
        return ""
    closest = np.abs(np.corrcoef(complete, rowvar=False) - np.eye(len(run.names))).max(axis=1)
    return next((run.names[end] for end in (0, -1) if closest[end] < _LEAST_CORRELATION), "")


def _scored(read: dict[str, Answers], stem: str, is_bounded: bool) -> ItemRun | None:
    if len(read) < LEAST_ITEMS:
        return None
    words = {code for column in read.values() for code in column.found.codes}
    is_worded = any(column.are_words for column in read.values())
    levels = _word_scores(list(read.values()), words) if is_worded and len(words) <= 2 * MAX_ANSWERS else ()
    scores = dict(levels or ()) if is_worded else {word: _number(word) for word in words}
    values = np.column_stack(
        [
            np.array([*(scores.get(code, np.nan) for code in column.found.codes), np.nan])[column.found.index]
            for column in read.values()
        ]
    )
    limits = (levels[0][1], levels[-1][1]) if levels else _limits(values[~np.isnan(values)])
    if limits is None or not 2 <= limits[1] - limits[0] < MAX_ANSWERS:
        return None
    return ItemRun(tuple(read), stem, values, limits, levels or (), is_bounded)


def _word_scores(columns: list[Answers], words: set[str]) -> Scores | None:
    order = answers.likely_order(words.difference(answers.off_the_scale(words)))
    is_ordered = is_ranked(list(map(answers.bare, order)))
    return answers.usual_scores(columns) or (answers.numbered(order) if is_ordered else None)


def _number(word: str) -> float:
    """Not a code such as 99, which each column's own question declares missing."""
    value = to_number(word)
    return np.nan if abs(value) >= 9 and is_conventional_code(value) else value


def _limits(values: Floats) -> tuple[float, float] | None:
    """The unbroken whole numbers that hold nearly all the answers. A few may be imputed or mistyped."""
    whole = np.unique(values[values % 1 == 0])
    if not len(whole):
        return None
    runs = np.split(whole, np.flatnonzero(np.diff(whole) > 1) + 1)
    steps = max(runs, key=lambda run: np.isin(values, run).sum())
    low, high = float(steps[0]), float(steps[-1])
    if np.isin(values, steps).mean() < _LEAST_ON_SCALE or not (0 <= low <= 2 or low == -high):
        return None
    return min(low, 1), high


def _share_a_range(run: ItemRun) -> bool:
    values = np.clip(run.values, *run.limits)
    ends = np.fmin.reduce(values), np.fmax.reduce(values)
    return all(np.ptp(end) <= 1 for end in ends)


def _complete(values: Floats) -> Floats | None:
    complete = values[~np.isnan(values).any(axis=1)]
    return complete if len(complete) >= 10 and np.ptp(complete, axis=0).all() else None


def seemingly_reversed(values: Floats) -> list[int]:
    complete = _complete(values)
    return [] if complete is None else opposed_items(complete)


def _agree(values: Floats) -> bool:
    if (complete := _complete(values)) is None:
        return False
    complete[:, opposed_items(complete)] *= -1
    return (cronbach_alpha(complete) or 0) >= _LEAST_ALPHA
