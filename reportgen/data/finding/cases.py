"""Which rows of a table are its cases.

A row is set aside where its label and its numbers both say that it is a summary. Where only one does, we ask.
No message here quotes a cell other than a summary word, since the row may be a person's.
"""

import re
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.data.column import Column
from reportgen.data.directions import Directions
from reportgen.data.finding.figures import Figures
from reportgen.data.finding.labelled import Verdict, judge_labelled
from reportgen.data.finding.unlabelled import find_summaries, is_column_numbers, is_full_marks
from reportgen.data.finding.words import cell_labels, find_labelled, plain_label, rows_labelled
from reportgen.data.table import name_lines
from reportgen.data.text import fold
from reportgen.errors import Answer, InputError, Problem, refuse

_ROW_NUMBER = re.compile(r"第?([1-9]\d{0,8})[行列]?")
_MOST_AFTER_THE_FOOT = 6


@dataclass(frozen=True, eq=False)
class Body:
    """The rows under the header, less blank ones and notes."""

    columns: list[Column]
    row_numbers: Integers
    after_gap: Mask
    hidden: Mask
    transposed: bool = False

    def name(self, rows: Integers) -> str:
        return name_lines(self.row_numbers[rows].tolist(), self.transposed)


@dataclass(frozen=True, eq=False)
class _Doubt:
    rows: Integers
    sign: str  # what is odd about them
    word: str = ""
    likely_cases: bool = False


def row_numbers_in(entries: tuple[str, ...]) -> list[int]:
    """Of `skip` or `keep`."""
    return [int(match[1]) for entry in entries if (match := _ROW_NUMBER.fullmatch(fold(str(entry))))]


def rows_named(columns: list[Column], label: str) -> Integers:
    """In the first column that has it: 中国 as a region says nothing of 中国 as a nationality further on."""
    wanted = plain_label(fold(label))
    for column in columns:
        ids = [at for at, text in enumerate(cell_labels(column)) if plain_label(text) == wanted]
        if ids and len(rows := rows_labelled(column, ids)):
            return rows
    return np.empty(0, np.intp)


def _listed(body: Body, entries: tuple[str, ...], key: str, *, must_match: bool) -> Mask:
    mask = np.isin(body.row_numbers, row_numbers_in(entries))
    for entry in entries:
        if not row_numbers_in((entry,)):
            rows = rows_named(body.columns, entry)
            if must_match and not len(rows):
                hint = "请照单元格的内容写全，或改写行号；若数据中已没有这一行，删去这一项。"
                raise refuse(f"{key} 中的“{entry}”不是任何一行的名称", hint, quote=entry)
            mask[rows] = True
    return mask


def find_cases(body: Body, directions: Directions) -> dict[str, Integers]:
    """The rows that are not cases, by reason."""
    skipped = _listed(body, directions.skip, "skip", must_match=not directions.every_row)
    if directions.every_row:
        return {"skip": np.flatnonzero(skipped)}
    kept = _listed(body, directions.keep, "keep", must_match=False)
    # A row number is the more particular, so it makes an exception to a label.
    skipped &= ~np.isin(body.row_numbers, row_numbers_in(directions.keep))
    kept &= ~skipped
    hidden = body.hidden & ~skipped & ~kept & (directions.hidden != "keep")
    with np.errstate(all="ignore"):
        summaries, doubts = _judge(body, absent=skipped | hidden, kept=kept)
    questions = [_question(body, group, directions) for group in _by_likelihood(doubts)]
    if directions.hidden is None and hidden.any():
        questions.insert(0, _about_hidden(body, np.flatnonzero(hidden)))
    if questions:
        raise InputError(*questions)
    return {
        "summary": np.flatnonzero(summaries),
        "skip": np.flatnonzero(skipped),
        "hidden": np.flatnonzero(hidden),
    }


def _judge(body: Body, *, absent: Mask, kept: Mask) -> tuple[Mask, list[_Doubt]]:
    """The certain summaries, and the doubts."""
    figures = Figures(body.columns, body.after_gap)
    # A total was perhaps made before some of its parts were hidden or skipped.
    case_sets = [~absent, np.ones(len(absent), bool)] if absent.any() else [~absent]
    present = np.flatnonzero(~absent) if figures.measures else np.empty(0, np.intp)
    settled = absent | kept
    odd = np.zeros(len(absent), bool)  # no part of any sum
    doubts = []

    def doubt(rows: Integers, sign: str, word: str = "", *, likely_cases: bool = False) -> None:
        odd[rows] = ~kept[rows]
        if len(rows := rows[~settled[rows]]):
            settled[rows] = True
            doubts.append(_Doubt(rows, sign, word, likely_cases))

    for row in present[:2].tolist():
        if is_column_numbers(figures, row):
            doubt(np.array([row]), "像是各列的编号")

    labelled = [found for found in find_labelled(body.columns) if not kept[found.rows].all()]
    verdicts = judge_labelled(figures, labelled, [cases & ~odd for cases in case_sets])
    summaries = np.zeros(len(absent), bool)
    for verdict in verdicts:
        summaries[verdict.certain] = True
    odd |= summaries & ~kept
    summaries &= ~settled
    settled |= summaries
    for verdict in verdicts:
        word = verdict.word.text
        sign = f"标有“{word}”，但数字不能证实它是汇总"
        doubt(verdict.doubtful, sign, word, likely_cases=verdict.look_ordinary)

    for row in (*present[:1].tolist(), *present[-1:].tolist()):
        if not settled[row] and is_full_marks(figures, row, ~odd & ~absent):
            is_top_scorer = row > present[0] and not figures.nameless[row]
            doubt(np.array([row]), "像是各列的满分", likely_cases=is_top_scorer)
    for cases in case_sets:
        rows = np.flatnonzero(find_summaries(figures, cases & ~odd) & ~settled)
        if len(rows):
            word = next((found.word.text for found in labelled if np.isin(rows, found.rows).all()), "")
            sign = (f"（{word}）" if word else "") + "的数字约等于其他一些行的合计或平均"
            doubt(rows, sign, word, likely_cases=_ends_a_series(figures, rows))

    if figures.measures and len(rows := _after_the_foot(figures, verdicts, odd, absent)):
        doubt(rows, "排在表尾的汇总行之后", likely_cases=_are_ordinary(figures, rows, ~odd & ~absent))
    return summaries, doubts


def _ends_a_series(figures: Figures, rows: Integers) -> bool:
    """The top standard of a short calibration curve is often the sum of the rest."""
    if len(figures) > 12 or figures.nameless[rows].any():
        return False
    differences = np.diff(figures.values(np.arange(len(figures))), axis=0)
    is_sorted = (differences >= 0).all(axis=0) | (differences <= 0).all(axis=0)
    return bool(is_sorted.all())


def _after_the_foot(figures: Figures, verdicts: list[Verdict], odd: Mask, absent: Mask) -> Integers:
    """What follows the summaries at the foot is often more of them, whatever it is called."""
    marks = odd & figures.nameless if odd.any() else odd.copy()
    last_total = 0
    for verdict in verdicts:
        if verdict.word.kind != "region" and verdict.word.text != "中国":
            marks[verdict.certain] = True
            if verdict.word.kind == "total":
                last_total = verdict.certain.max(initial=last_total)
    if not marks.any():
        return np.empty(0, np.intp)
    first = int(marks.argmax())
    after = np.flatnonzero(~absent & ~odd)
    after = after[after > first]
    is_foot = len(after) <= _MOST_AFTER_THE_FOOT and first >= 3 * len(after)
    return after[after > last_total] if is_foot else after[:0]


def _are_ordinary(figures: Figures, rows: Integers, cases: Mask) -> bool:
    above = figures.values(np.flatnonzero(cases[: rows[0]]))
    values = figures.values(rows)
    is_within = (values >= np.fmin.reduce(above, initial=np.inf)) & (
        values <= np.fmax.reduce(above, initial=-np.inf)
    )
    return bool(is_within.mean() > 0.7) and not figures.nameless[rows].any()


def _by_likelihood(doubts: list[_Doubt]) -> list[list[_Doubt]]:
    """One question for all rows with the same likeliest answer, so that one line settles it."""
    groups = ([doubt for doubt in doubts if doubt.likely_cases == likely] for likely in (False, True))
    return [sorted(group, key=lambda doubt: doubt.rows[0]) for group in groups if group]


def _question(body: Body, doubts: list[_Doubt], directions: Directions) -> Problem:
    entries: list[str | int] = []
    for doubt in doubts:
        named = doubt.word and np.array_equal(rows_named(body.columns, doubt.word), doubt.rows)
        entries += [doubt.word] if named else body.row_numbers[doubt.rows].tolist()
    count = sum(len(doubt.rows) for doubt in doubts)
    subject = "它" if count == 1 else "它们"
    answers = [
        Answer(("data", "skip"), [*directions.skip, *entries], f"若{subject}不是观测"),
        Answer(("data", "keep"), [*directions.keep, *entries], f"若{subject}是观测"),
    ]
    signs = "；".join(body.name(doubt.rows) + doubt.sign for doubt in doubts)
    return Problem(
        f"{signs}。无法确定{subject}是不是观测",
        hint="若只有一部分是观测，把各行分别写在 keep 和 skip 中。" if count > 1 else "",
        answers=tuple(reversed(answers) if doubts[0].likely_cases else answers),
    )


def _about_hidden(body: Body, rows: Integers) -> Problem:
    return Problem(
        f"{body.name(rows)}被隐藏或筛掉了，无法确定要不要分析",
        answers=(
            Answer(("data", "hidden"), "skip", "若只分析看得见的"),
            Answer(("data", "hidden"), "keep", "若全部都要分析"),
        ),
    )
