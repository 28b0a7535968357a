"""A first look at every column, and what a first spec should say of it."""

import re
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

import numpy as np

from reportgen.data.columns import identity, questions
from reportgen.data.columns.interpret import answered, describe, interpret
from reportgen.data.columns.source import ColumnError, Source
from reportgen.data.table import Table
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.errors import Problem

Kind = Literal["numeric", "categorical", "identifier", "date", "text", "unusable"]

MAX_LEVELS = 12
AT_EACH_END = 2000  # columns; beside thousands of genes or words, the usual variables come first or last
_MAX_QUESTIONS = 8
# A level that says no, and how the level that says yes begins.
_NO_AND_YES = {
    "无": "有",
    "没有": "有",
    "否": "是",
    "不": "",
    "未": "已",
    "阴": "阳",
    "no": "yes",
    "false": "true",
}


@dataclass(frozen=True, eq=False)
class ColumnProfile:
    name: str
    label: str
    unit: str
    kind: Kind
    note: str = ""  # why it is not for analysis
    # Only of a numeric or categorical column:
    variable: Variable | None = None
    distinct: int = 0
    missing_count: int = 0
    settings: dict[str, object] = field(default_factory=dict)  # for `variables`
    questions: tuple[Problem, ...] = ()  # each settled by its first answer
    is_coded: bool = False  # whole numbers that we chose to take for categories

    def set_aside(self, note: str, kind: Kind = "unusable") -> "ColumnProfile":
        return ColumnProfile(self.name, self.label, self.unit, kind, note)


def profile_of(variable: Variable) -> ColumnProfile:
    """Of a variable that is made from columns, to stand beside them."""
    numbers = variable.numbers()
    present = numbers[~np.isnan(numbers)]
    return ColumnProfile(
        variable.name,
        variable.label,
        variable.unit,
        "categorical" if variable.factor else "numeric",
        variable=variable,
        distinct=len(np.unique(present)),
        missing_count=len(numbers) - len(present),
    )


def profile(table: Table, wanted: str | None = None) -> tuple[ColumnProfile, ...]:
    """One for each column name. No cell of an identifying or free-text column is repeated.

    Of the columns in the middle of a very wide table, only the `wanted` one is looked at.
    """
    columns = dict(zip(table.names, table.columns, strict=True))
    unseen = set(table.names[AT_EACH_END:-AT_EACH_END]) - {wanted}
    return tuple(
        ColumnProfile(name, name, "", "unusable", note="列太多，没有查看")
        if name in unseen
        else profile_column(Source(table, name, column, Declaration()))
        for name, column in columns.items()
    )


def profile_as_numeric(table: Table, name: str) -> ColumnProfile:
    """For a column that is to be the response, whatever it looks like."""
    column = table.named[name][0]
    plain = _settled(Source(table, name, column, Declaration()))
    if plain.kind != "categorical" or plain.variable is None or plain.variable.values is None:
        return plain
    numeric = _settled(Source(table, name, column, Declaration(type="numeric")))
    return replace(numeric, settings={"type": "numeric", **numeric.settings})


def profile_column(source: Source) -> ColumnProfile:
    """What the source already declares stands, and is not among the settings."""
    found = _profile(source)
    if source.declared.reference is None and not source.declared.levels:
        return found
    return replace(
        found, settings={key: value for key, value in found.settings.items() if key != "reference"}
    )


def _profile(source: Source) -> ColumnProfile:
    plain = ColumnProfile(source.name, *describe(source), "unusable")
    if len(source.table.named[source.name]) > 1:
        return replace(plain, note="有几列同名")
    if source.declared.type is None and identity.identifies(source):
        return replace(plain, kind="identifier", note="姓名、编号、联系方式或答卷信息")
    found = _settled(source)
    variable = found.variable
    if variable is None:
        return found
    if variable.factor:
        return _with_reference(found, variable.factor)
    assert variable.values is not None
    values = variable.values[~np.isnan(variable.values)]
    if variable.unit or source.declared.type or "type" in found.settings or np.any(values % 1):
        return found
    if identity.is_serial_number(source, values):
        return replace(plain, kind="identifier", note="像是序号或编号")
    if identity.is_group_number(source, values):
        return replace(plain, kind="identifier", note="像是各组的编号（可用作 cluster）")
    if not identity.are_codes(source, values):
        return found
    declared = replace(source.declared, type="categorical")
    for question in found.questions:
        declared = answered(declared, question.answers[0])
    coded = interpret(replace(source, declared=declared))
    assert coded.factor is not None
    settings = {"type": "categorical", **found.settings}
    found = replace(found, kind="categorical", variable=coded, settings=settings, is_coded=True)
    return _with_reference(found, coded.factor)


def _settled(source: Source) -> ColumnProfile:
    """The column as read when each of its questions gets the first answer."""
    plain = ColumnProfile(source.name, *describe(source), "unusable")
    asked: list[ColumnError] = []
    for attempt in count():
        try:
            variable = interpret(source)
            break
        except ColumnError as error:
            answers = error.problems[0].answers
            if not answers or error.note == questions.IS_DATE or attempt == _MAX_QUESTIONS:
                return replace(plain, kind=_kind_of_fault(source, error.note), note=error.note)
            if answers[0].path[-1] == "type":  # it overrules an earlier answer
                asked = [earlier for earlier in asked if earlier.problems[0].answers[0].path[-1] != "type"]
            asked.append(error)
            source = replace(source, declared=answered(source.declared, answers[0]))
    if factor := variable.factor:
        distinct, cells = len(factor.levels), int((factor.index >= 0).sum())
        if distinct > 1 and max(map(len, factor.codes)) > 40:
            return replace(plain, kind="text", note="是较长的文字")
        if distinct == cells > 1 and not source.column.value_labels:
            return replace(plain, kind="text", note=questions.IS_IDENTIFIER)
        if asked and distinct > min(MAX_LEVELS, cells / 2) and source.declared.missing is None:
            return replace(plain, note=asked[0].note)  # categories would only hide the fault
    else:
        assert variable.values is not None
        values = variable.values[~np.isnan(variable.values)]
        distinct, cells = len(np.unique(values)), len(values)
    if distinct < 2:
        return replace(plain, note="只有一种取值")
    problems = tuple(error.problems[0] for error in asked)
    return ColumnProfile(
        source.name,
        variable.label,
        variable.unit,
        "categorical" if factor else "numeric",
        variable=variable,
        distinct=distinct,
        missing_count=len(source.table.row_numbers) - cells,
        settings={problem.answers[0].path[-1]: problem.answers[0].value for problem in problems},
        questions=problems,
    )


def _with_reference(found: ColumnProfile, factor: Factor) -> ColumnProfile:
    """有 is compared with 无, and 1 with 0, whichever is commoner."""
    levels = {level.casefold(): level for level in factor.levels}
    noes = [
        level
        for folded, level in levels.items()
        for no, yes in _NO_AND_YES.items()
        if folded.startswith(no) and (yes + folded.removeprefix(no) in levels or folded == "无")
    ]
    if len(levels) > 2:  # 不同意 beside 同意 is then only one step of a scale
        noes = [level for level in noes if not level.startswith("不")]
    noes += ["0"] * (found.is_coded and factor.levels[0] == "0")
    return replace(found, settings={**found.settings, "reference": noes[0]}) if noes else found


def _kind_of_fault(source: Source, note: str) -> Kind:
    if note == questions.IS_DATE:
        return "date"
    if note not in (questions.IS_IDENTIFIER, questions.TOO_MANY_LEVELS):
        return "unusable"
    words = source.column.words[:200]
    coded = all(re.fullmatch(r"[A-Za-z0-9_.\-]+|\w{1,4}\d*", word) for word in words)
    return "identifier" if coded else "text"
