"""The scales that `init` proposes, which stand in for their items and for the file's own totals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.profile import ColumnProfile, profile_of
from reportgen.data.dataset import Dataset
from reportgen.data.questionnaire import TOTAL, is_multiple_choice
from reportgen.data.variable import Variable
from reportgen.proposals.item_runs import ItemRun, item_runs, seemingly_reversed
from reportgen.proposals.totals import weights_in_total

_NAME = re.compile(r"(?![请您你]|以下|下列|最近|过去|根据|关于)[^\W\d]\w{1,11}")


@dataclass(frozen=True, eq=False)
class FirstScale:
    name: str
    run: ItemRun
    written: str  # B1..B20, or Q8
    reverse: tuple[str, ...]  # as the file's own total scores them
    suspects: tuple[str, ...]  # run against the others

    @property
    def recipe(self) -> dict[str, object]:
        recipe: dict[str, object] = {"mean": self.written}
        if self.run.has_strays:
            return recipe
        if self.reverse:
            recipe["reverse"] = list(self.reverse)
        if not self.run.levels:
            return recipe | {"range": [int(end) for end in self.run.limits]}
        scores = {word: int(score) for word, score in self.run.levels}
        is_plain = list(scores.values()) == list(range(1, len(scores) + 1))
        return recipe | {"levels": list(scores) if is_plain else scores}

    @property
    def column(self) -> ColumnProfile:
        return profile_of(Variable(self.name, self.name, self.run.values.mean(axis=1)))


@dataclass(frozen=True, eq=False)
class Survey:
    scales: list[FirstScale]
    columns: list[ColumnProfile]  # with the scales in place of their items
    items: list[ColumnProfile]  # those that need a line in `variables`
    codes: dict[str, str]  # the short name of each question's column

    def spell(self, name: str) -> str:
        return self.codes.get(name, name)

    def added_to(self, plan: dict[str, Any]) -> dict[str, Any]:
        variables = plan.get("variables", {}) | {item.name: item.settings for item in self.items}
        return plan | {"variables": variables, "derive": {scale.name: scale.recipe for scale in self.scales}}


def survey_of(dataset: Dataset, columns: Sequence[ColumnProfile], response: str | None) -> Survey:
    """No scale that holds the `response`, or makes it up, is offered to explain it."""
    asked = dataset.find(response) if response else None
    runs = [run for run in item_runs(dataset, columns) if asked not in run.names]
    items = {name for run in runs for name in run.names}
    numbers = {name for run in runs if not run.levels for name in run.names}
    totals = _totals(runs, [column for column in columns if column.name not in items])
    scales: list[FirstScale] = []
    for run in runs:
        signs = next((weights[run] for weights in totals.values() if run in weights), None)
        taken = [*dataset.names, *dataset.labels, *(scale.name for scale in scales)]
        scales.append(_scale(dataset, run, signs, _name(run, taken, len(scales) + 1)))
    others = [
        column if column.name == asked else _unless_redundant(dataset, column, column.name in totals)
        for column in columns
        if column.name not in items
    ]
    own_parts = totals.get(asked or "", {}) or (
        runs if asked == TOTAL and dataset.table.is_survey_export else ()
    )
    return Survey(
        scales,
        [*others, *(scale.column for scale in scales if scale.run not in own_parts)],
        [item for column in columns if column.name in numbers and (item := _as_item(column)).settings],
        {name: dataset.short_name(name) for name in dataset.table.questions},
    )


def _as_item(column: ColumnProfile) -> ColumnProfile:
    """Its scale settles its type and levels."""
    kept = ("missing", "valid")
    return replace(
        column,
        settings={key: value for key, value in column.settings.items() if key in kept},
        questions=tuple(question for question in column.questions if question.answers[0].path[-1] in kept),
    )


def _totals(runs: Sequence[ItemRun], columns: Sequence[ColumnProfile]) -> dict[str, dict[ItemRun, Floats]]:
    """The weights of each run's items in each column that is made of them."""
    totals = {}
    for column in columns if runs else ():
        values = column.variable.values if column.variable and column.distinct > 2 else None
        for parts in (*([run] for run in runs), runs) if values is not None else ():
            assert values is not None
            weights = weights_in_total(values, np.column_stack([run.values for run in parts]))
            if weights is not None:
                pieces = np.split(weights, np.cumsum([len(run.names) for run in parts]))
                totals[column.name] = {run: own for run, own in zip(parts, pieces, strict=False) if own.any()}
                break
    return totals


def _scale(dataset: Dataset, run: ItemRun, signs: Floats | None, name: str) -> FirstScale:
    short = list(map(dataset.short_name, run.names))
    question = dataset.table.questions.get(run.names[0])
    is_whole = question and question.code and dataset.columns_named(question.whole) == list(run.names)
    turned = np.zeros(len(short), bool) if signs is None or run.levels else signs < 0
    suspects = seemingly_reversed(np.where(turned, -run.values, run.values))
    return FirstScale(
        name,
        run,
        question.whole if question and is_whole else f"{short[0]}..{short[-1]}",
        tuple(short[at] for at in np.flatnonzero(turned)),
        tuple(short[at] for at in suspects),
    )


def _name(run: ItemRun, taken: Sequence[str], number: int) -> str:
    stem = run.stem.rstrip("_.- ")
    names = [stem] * (not stem.isascii()) + [f"{stem}量表"] * (len(stem) <= 10)
    usable = [name for name in names if stem and _NAME.fullmatch(name) and name not in taken]
    spare = (f"量表{number + more}" for more in range(len(taken) + 1))
    return usable[0] if usable else next(name for name in spare if name not in taken)


def _unless_redundant(dataset: Dataset, column: ColumnProfile, is_total: bool) -> ColumnProfile:
    table = dataset.table
    question = table.questions.get(column.name)
    if is_total or (column.label == TOTAL and table.is_survey_export):
        note = "是由各题项算出的总分或均分"
    elif question and question.is_option:
        note = "是多选题的一个选项（1为选中）"
    elif is_multiple_choice(table.named[column.name][0]):
        note = "是多选题，已按选项拆成以下各列"
    else:
        return column
    return replace(column, kind="unusable", note=note, variable=None)
