"""A first look at every column, for writing a spec."""

import re
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.data import questions
from reportgen.data.interpret import describe, interpret
from reportgen.data.source import ColumnError, Source
from reportgen.data.table import SURVEY_METADATA, Table
from reportgen.data.variable import Declaration, Variable

Kind = Literal["numeric", "categorical", "identifier", "date", "text", "unusable"]

_PRIVATE_NAME = re.compile(
    r"(姓名|名字|电话|手机|邮箱|身份证|住址|地址|联系方式|微信|qq)(号码?)?[:?]?$|"
    r"(学|工|住院|病案|病历|门诊|卡|账|证件)号$|"
    r"(^|[^a-z])(ip|e-?mail|phone|mobile|tel|address)$|^(full ?)?name$",
    re.IGNORECASE,
)
_ID_NAME = re.compile(
    r"(序号|编号|编码|代码|邮编)$|(?i:(^|[^a-z])(id|no\.?|obs|stkcd|rownames)$)|[a-z]I[Dd]$"
)
_PRIVATE_VALUE = re.compile(
    r"1[3-9]\d{9}|\d{17}[\dXx]|\d{1,3}(\.\d{1,3}){3}(\(.*)?|\S+@\S+\.\w+|1\d\d[-* \d]{8,10}"
)
_COUNTER_NAME = re.compile(r"第\d+列|.*(号|样本|id|num|number|index|case|subject)|unnamed.*", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnProfile:
    name: str
    label: str
    unit: str
    kind: Kind
    levels: tuple[str, ...]  # as printed; only of a categorical column
    distinct: int
    missing_count: int
    suspect_codes: tuple[str, ...]  # what a build would ask about
    note: str


def profile(table: Table) -> tuple[ColumnProfile, ...]:
    """One for each column name. No cell of an identifying or free-text column is repeated."""
    sources = {
        name: Source(table, name, column, Declaration())
        for name, column in zip(table.names, table.columns, strict=True)
    }
    return tuple(map(_profile, sources.values()))


def _profile(source: Source) -> ColumnProfile:
    column, name = source.column, source.name
    distinct = len(column.words) + len(
        np.setdiff1d(column.numbers[column.unworded()], column.numbers[column.word_rows])
    )
    blanks = int((~column.filled()).sum())
    plain = ColumnProfile(name, *describe(source), "unusable", (), distinct, blanks, (), "")
    if source.table.names.count(name) > 1:
        return replace(plain, note="有几列同名")
    if _identifies(source):
        return replace(plain, kind="identifier", note="编号、联系方式或答卷信息")
    try:
        variable, suspects = _read_past_codes(source)
    except ColumnError as error:
        return replace(plain, kind=_kind_of_fault(source, error.note), note=error.note)

    plain = replace(plain, label=variable.label, unit=variable.unit)
    if factor := variable.factor:
        plain = replace(plain, distinct=len(factor.levels), missing_count=int((factor.index < 0).sum()))
        if plain.distinct > 1 and max(map(len, factor.codes)) > 40:
            return replace(plain, kind="text", note="是较长的文字")
        if plain.distinct == len(factor.index) - plain.missing_count > 1 and not column.value_labels:
            return replace(plain, kind="text", note=questions.IS_IDENTIFIER)
        usable = replace(plain, kind="categorical", levels=factor.levels)
    else:
        assert variable.values is not None
        values = variable.values[~np.isnan(variable.values)]
        plain = replace(
            plain, distinct=len(np.unique(values)), missing_count=len(variable.values) - len(values)
        )
        if _counts_rows(source, values):
            return replace(plain, kind="identifier", note="像是序号或编号")
        usable = replace(plain, kind="numeric")
    return (
        replace(usable, suspect_codes=suspects) if plain.distinct > 1 else replace(plain, note="只有一种取值")
    )


def _read_past_codes(source: Source) -> tuple[Variable, tuple[str, ...]]:
    try:
        return interpret(source, None, identifier=False), ()
    except questions.MissingCodeError as error:
        answered = replace(source, declared=Declaration(missing=error.codes))
        return interpret(answered, None, identifier=False), error.codes


def _identifies(source: Source) -> bool:
    column, name = source.column, source.name
    if source.table.is_survey_export and {name, column.label} & SURVEY_METADATA:
        return True
    cells = column.texts(np.flatnonzero(column.filled())[:50].tolist())
    if cells and 2 * sum(bool(_PRIVATE_VALUE.fullmatch(cell)) for cell in cells) > 1.8 * len(cells):
        return True
    # 是否使用手机 is a question, and its few short answers identify nobody.
    answers = len(set(cells)) <= min(7, len(cells) // 2) and all(len(cell) <= 4 for cell in cells)
    names = (name, column.label)
    return any(map(_ID_NAME.search, names)) or (any(map(_PRIVATE_NAME.search, names)) and not answers)


def _counts_rows(source: Source, values: Floats) -> bool:
    """A short 1, 2, 3… may well be a dose or a time, so it takes a telling name or many rows."""
    whole = len(values) > 2 and not np.any(values % 1)
    if not whole or len(np.unique(values)) < len(values):
        return False
    if any(_COUNTER_NAME.fullmatch(name) for name in (source.name, source.column.label)):
        return True
    first = source.table.names[0] == source.name
    return first and len(values) >= 30 and values[0] in (0, 1) and bool(np.all(np.diff(values) == 1))


def _kind_of_fault(source: Source, note: str) -> Kind:
    if note == questions.IS_DATE:
        return "date"
    if note not in (questions.IS_IDENTIFIER, questions.TOO_MANY_LEVELS):
        return "unusable"
    words = source.column.words[:200]
    coded = all(re.fullmatch(r"[A-Za-z0-9_.\-]+|\w{1,4}\d*", word) for word in words)
    return "identifier" if coded else "text"
