"""From a column's cells and what is declared of them to a variable."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns import questions
from reportgen.data.columns.answers import MAX_ANSWERS, named_ends
from reportgen.data.columns.labels import labelled_gaps
from reportgen.data.columns.levels import (
    code_of,
    find_values,
    make_factor,
    match_levels,
    score_levels,
    twin_codes,
)
from reportgen.data.columns.missing import blank_known, blank_words
from reportgen.data.columns.numeric import is_mostly_numeric, read_numbers, read_words
from reportgen.data.columns.source import ColumnError, Source
from reportgen.data.columns.strays import not_numbers
from reportgen.data.questionnaire import DURATION
from reportgen.data.spelling import (
    DASHES,
    EXCEL_ERROR,
    LIKELY_GAPS,
    NUMERIC_GAPS,
    Reading,
    is_number,
    is_padded,
    spell_number,
    split_unit,
    to_number,
)
from reportgen.data.text import fold
from reportgen.data.variable import Declaration, Variable, level_pairs
from reportgen.errors import Answer

# As the name of a group: an ID too long for a float, or the ticks of a multiple-choice question.
_NOT_A_QUANTITY = re.compile(r"\d{16,}|\d\d?(,\d\d?)+")


def interpret(source: Source, *, identifier: bool = False) -> Variable:
    """Each answer to a question is tried before it is offered."""
    try:
        return _interpret(source, identifier)
    except ColumnError as error:
        (problem,) = error.problems
        answers = tuple(answer for answer in problem.answers if _helps(source, identifier, answer, error))
        hint = problem.hint or ("" if answers else "请在数据中改正这一列。")
        tried = ColumnError(replace(problem, hint=hint, answers=answers))
        tried.note = error.note
        raise tried from None


def answered(declared: Declaration, answer: Answer) -> Declaration:
    option = answer.path[-1]
    value: Any = answer.value
    if option == "levels":
        value = level_pairs(value)
    changes: dict[str, Any] = {option: tuple(value) if isinstance(value, list) else value}
    return replace(declared, **changes)


def _helps(source: Source, identifier: bool, answer: Answer, asked: ColumnError) -> bool:
    """Whether the column can then be used, or at least comes to another question."""
    try:
        _interpret(replace(source, declared=answered(source.declared, answer)), identifier)
    except ColumnError as error:
        (problem,) = error.problems
        return bool(problem.answers) and problem.message != asked.problems[0].message
    return True


def _interpret(source: Source, identifier: bool) -> Variable:
    declared, column = source.declared, source.column
    if declared.type == "numeric" and column.ordered and column.words and not declared.levels:
        declared = replace(declared, levels=level_pairs(column.categories))
    if declared.type is None and source.name == DURATION and source.table.is_survey_export:
        declared = replace(declared, type="numeric")  # 123秒
    source = blank_known(replace(source, declared=declared))
    source = _with_named_ends(source)
    declared = source.declared
    readings = read_words(source)
    numeric = is_mostly_numeric(source, readings) or (declared.type == "numeric" and not declared.levels)
    if numeric:
        source = blank_words(source, NUMERIC_GAPS - DASHES)
        if source.uses_defaults and not identifier and declared.type != "categorical":
            questions.ask_about_dashes(source)
        source = blank_words(source, DASHES)
    elif identifier:  # rows that lack an ID must not form a cluster
        source = blank_words(source, LIKELY_GAPS)
    if not source.column.filled().any():
        raise source.fault(
            "没有数据", "没有任何有效的值", "请检查列名是否写对，以及 missing 是否包含了全部取值。"
        )
    if errors := [at for at, word in enumerate(source.column.words) if EXCEL_ERROR.fullmatch(word)]:
        raise not_numbers(source, errors)
    variable = _from_numbers(source, readings, identifier) if numeric else _from_words(source, identifier)
    made_missing = sorted(source.made_missing, key=lambda cells: cells.value)
    return replace(_labelled(source, variable), made_missing=tuple(made_missing))


def _with_named_ends(source: Source) -> Source:
    """A rating that has words at its two ends only is a number."""
    declared, words = source.declared, source.column.words
    is_open = declared.type != "categorical" and not declared.levels and len(words) <= MAX_ANSWERS
    if not is_open or sum(not is_number(word) for word in words) != 2:
        return source
    levels = tuple(
        (word, spell_number(score)) for word, score in named_ends(find_values(source, None).codes) or ()
    )
    return replace(source, declared=replace(declared, type="numeric", levels=levels)) if levels else source


def _from_numbers(source: Source, readings: dict[str, Reading | None], identifier: bool) -> Variable:
    declared, column = source.declared, source.column
    grouping = identifier or bool(
        declared.type == "categorical" or (declared.type is None and (declared.levels or column.categories))
    )
    twins = twin_codes(source)
    if grouping and (twins or any(map(_NOT_A_QUANTITY.fullmatch, column.words))):
        return _from_words(source, identifier)
    try:
        values, unit = read_numbers(source, readings)
    except ColumnError:
        if not grouping and not declared.levels and not _all_labelled(source, None):
            if not any(readings.values()) and not column.unworded().any():
                questions.ask_about_dates(source)
            raise
        return _from_words(source, identifier)
    if declared.type is None:
        questions.ask_about_twins(source, twins if any(map(is_padded, twins)) else [])
    is_named = declared.type != "numeric" and _all_labelled(source, values)
    if source.uses_defaults and not identifier and not declared.levels:
        questions.ask_about_codes(source, values)
    if grouping or is_named:
        found = find_values(source, values)
        if not identifier:
            questions.check_level_count(source, found)
        return Variable(source.name, "", values, make_factor(source, found))
    if declared.type is None:
        questions.ask_about_partial_labels(source, values)
    if declared.reference is not None:
        raise source.fault(
            "定量变量没有参照水平",
            "是定量变量，不能指定参照水平",
            "请删去 reference。",
            source.as_categorical(),
            quote="reference",
        )
    if declared.levels:
        match_levels(source, find_values(source, values), declared.levels)
    present = [
        (fold(code), name) for code, name in declared.levels or () if code != name
    ] or column.value_labels
    gone = {*column.missing, *(cells.value for cells in source.made_missing), *labelled_gaps(source)}
    scores = tuple((to_number(code), name) for code, name in present if is_number(code) and code not in gone)
    return Variable(source.name, "", values, unit=unit, scores=scores)


def _all_labelled(source: Source, values: Floats | None) -> bool:
    labelled = {code_of(code) for code, _ in source.column.value_labels}
    if not labelled or (values is not None and len(np.unique(values)) > len(labelled) + 1):
        return False
    return labelled.issuperset(map(code_of, find_values(source, values).codes))


def _from_words(source: Source, identifier: bool) -> Variable:
    declared, column = source.declared, source.column
    found = find_values(source, None)
    if declared.type == "numeric" and declared.levels and not identifier:
        values, scores = score_levels(source, found, declared.levels)
        return Variable(source.name, "", values, scores=scores)
    if not identifier:
        undeclared = not (declared.levels or column.value_labels or column.categories)
        if undeclared and declared.type is None:
            questions.ask_about_dates(source)
            questions.ask_about_units(source)
        questions.check_level_count(source, found)
        if undeclared:
            questions.ask_about_case(source, found)
        if undeclared and source.uses_defaults:
            questions.ask_about_gap_words(source, found)
    return Variable(source.name, "", None, make_factor(source, found))


def describe(source: Source) -> tuple[str, str]:
    """The label and unit that the file gives."""
    question = source.table.questions.get(source.name)
    label, unit = split_unit(question.text if question else source.column.label or source.name)
    if source.column.unit and unit and unit != source.column.unit:
        return source.column.label or source.name, source.column.unit
    return label, source.column.unit or unit or split_unit(source.name)[1]


def _labelled(source: Source, variable: Variable) -> Variable:
    declared = source.declared
    label, unit = describe(source)
    if declared.label is not None:
        # A declared label that brings its own unit must not get a second.
        label, unit = declared.label, "" if split_unit(declared.label)[1] else unit or variable.unit
    elif variable.unit and unit not in ("", variable.unit):
        label, unit = source.column.label or source.name, variable.unit
    else:
        unit = unit or variable.unit
    unit = unit if declared.unit is None else declared.unit
    return replace(variable, label=label, label_en=declared.label_en or "", unit=unit)
