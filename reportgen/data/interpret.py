"""From a column's cells and what is declared of them to a variable."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.data import questions
from reportgen.data.levels import code_of, find_values, make_factor, match_levels, score_levels
from reportgen.data.missing import SURVEY_SKIPS, blank_codes, blank_words, suspect_codes
from reportgen.data.numeric import is_mostly_numeric, not_numbers, read_numbers
from reportgen.data.source import ColumnError, Source
from reportgen.data.spelling import (
    EXCEL_ERROR,
    GAPS,
    LIKELY_GAPS,
    NUMERIC_GAPS,
    Reading,
    is_number,
    read_number,
    split_unit,
    to_number,
)
from reportgen.data.text import fold
from reportgen.data.variable import Variable

# As the name of a group: an ID too long for a float, or the ticks of a multiple-choice question.
_NOT_A_QUANTITY = re.compile(r"\d{16,}|\d\d?(,\d\d?)+")


def interpret(source: Source, missing: tuple[str, ...] | None, *, identifier: bool) -> Variable:
    """`missing` is the codes that the spec gives for all columns."""
    declared, column = source.declared, source.column
    if declared.type == "numeric" and column.ordered and column.words and not declared.levels:
        declared = replace(declared, levels=tuple((category, category) for category in column.categories))
    counts: Counter[str] = Counter()
    # An empty list exempts the column from the codes that the spec gives for all.
    given = () if declared.missing == () else (*(missing or ()), *(declared.missing or ()))
    codes = {*map(fold, given), *column.missing, *(SURVEY_SKIPS if source.table.is_survey_export else ())}
    levels = {fold(code) for code, _ in declared.levels or ()} | set(column.categories)
    column = blank_codes(column, codes, counts)
    column = blank_words(column, {word for word in column.words if word.casefold() in GAPS} - levels, counts)
    source = replace(source, column=column, declared=declared)

    readings = {word: read_number(word) for word in column.words}
    numeric = is_mostly_numeric(source, readings) or (declared.type == "numeric" and not declared.levels)
    if numeric:
        gaps = {word for word in column.words if word.casefold() in NUMERIC_GAPS} - levels
        source = replace(source, column=blank_words(column, gaps, counts))
    elif identifier and declared.missing != ():
        # Rows that lack an ID must not form a cluster.
        gaps = {word for word in column.words if word.casefold() in LIKELY_GAPS} - levels
        source = replace(source, column=blank_words(column, gaps, counts))
    if not source.column.filled().any():
        raise source.fault(
            "没有数据", "没有任何有效的值", "请检查列名是否写对，以及 missing 是否包含了全部取值。"
        )
    if errors := [at for at, word in enumerate(source.column.words) if EXCEL_ERROR.fullmatch(word)]:
        raise not_numbers(source, errors)

    if numeric:
        answered = declared.missing == () or any(map(is_number, map(fold, declared.missing or ())))
        variable = _from_numbers(source, readings, identifier, ask=not (answered or missing == ()))
    else:
        variable = _from_words(source, readings, identifier, ask=declared.missing is None and missing != ())
    return replace(_labelled(source, variable), missing_codes=tuple(sorted(counts.items())))


def _from_numbers(
    source: Source, readings: dict[str, Reading | None], identifier: bool, *, ask: bool
) -> Variable:
    declared, column = source.declared, source.column
    grouping = identifier or bool(
        declared.type == "categorical" or (declared.type is None and (declared.levels or column.categories))
    )
    if grouping and any(map(_NOT_A_QUANTITY.fullmatch, column.words)):
        return _from_words(source, readings, identifier, ask=False)
    try:
        values, unit = read_numbers(source, readings)
    except ColumnError:
        if not grouping and not declared.levels and not _all_labelled(source, None):
            if not any(readings.values()) and not column.unworded().any():
                questions.ask_about_dates(source)
            raise
        return _from_words(source, readings, identifier, ask=False)
    if ask and not identifier and not declared.levels:
        questions.ask_about_extremes(source, values, suspect_codes(values))
    if grouping or (declared.type is None and _all_labelled(source, values)):
        found = find_values(source, values)
        if not identifier:
            questions.check_level_count(source, found)
        return Variable(source.name, "", values, make_factor(source, found))
    if declared.reference is not None:
        raise source.fault(
            "定量变量没有参照水平",
            "是定量变量，不能指定参照水平",
            f"若它是分类变量，{source.setting('type: categorical')}；否则删去 reference。",
            quote="reference",
        )
    if declared.levels:
        match_levels(source, find_values(source, values), declared.levels)
    present = [
        (fold(code), name) for code, name in declared.levels or () if code != name
    ] or column.value_labels
    scores = tuple(
        (to_number(code), name) for code, name in present if is_number(code) and code not in column.missing
    )
    return Variable(source.name, "", values, unit=unit, scores=scores)


def _all_labelled(source: Source, values: Floats | None) -> bool:
    labelled = {code_of(code) for code, _ in source.column.value_labels}
    if not labelled or (values is not None and len(np.unique(values)) > len(labelled) + 1):
        return False
    return labelled.issuperset(map(code_of, find_values(source, values).codes))


def _from_words(
    source: Source, readings: dict[str, Reading | None], identifier: bool, *, ask: bool
) -> Variable:
    declared, column = source.declared, source.column
    found = find_values(source, None)
    if declared.type == "numeric" and declared.levels and not identifier:
        values, scores = score_levels(source, found, declared.levels)
        return Variable(source.name, "", values, scores=scores)
    if not identifier:
        undeclared = not (declared.levels or column.value_labels or column.categories)
        if undeclared and declared.type is None:
            questions.ask_about_dates(source)
            questions.ask_about_units(source, [readings[word] for word in column.words])
        questions.check_level_count(source, found)
        if undeclared:
            questions.ask_about_case(source, found)
        if undeclared and ask:
            questions.ask_about_gap_words(source, found)
    return Variable(source.name, "", None, make_factor(source, found))


def describe(source: Source) -> tuple[str, str]:
    """The label and unit that the file gives."""
    label, unit = split_unit(source.column.label or source.name)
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
