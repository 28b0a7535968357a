"""Cells that stand for no value, or for zero."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from reportgen.data.column import Column
from reportgen.data.columns.codes import SURVEY_SKIPS, may_be_answers
from reportgen.data.columns.labels import labelled_gaps
from reportgen.data.columns.source import Source
from reportgen.data.spelling import GAPS, is_padded, spell_number, to_number
from reportgen.data.text import fold, one_line
from reportgen.data.variable import MadeMissing, Why


def blank_known(source: Source) -> Source:
    """Without what the spec, the file, and then our defaults call missing in a column of any type."""
    declared, column = source.declared, source.column
    if declared.missing != ():
        source = _blank(source, source.common_missing or (), "spec", spared=declared.valid)
        source = _blank(source, declared.missing or (), "spec")
    source = _blank(source, column.missing, "file", spared=declared.valid)
    source = _read_zeros(source)
    if not source.uses_defaults:
        return source
    source = _blank(source, labelled_gaps(source), "label", spared=vouched_for(source))
    if source.table.is_survey_export and not doubtful_skips(source):
        source = _blank(source, SURVEY_SKIPS, "survey", spared=vouched_for(source))
    return blank_words(source, GAPS)


def blank_words(source: Source, gaps: Collection[str]) -> Source:
    """Without these usual words for a gap, unless the spec turns our defaults off."""
    words = [word for word in source.column.words if word.casefold() in gaps]
    return _blank(source, words, "word", spared=vouched_for(source)) if source.uses_defaults else source


def vouched_for(source: Source) -> set[str]:
    """The values that the spec, or a data frame's categories, name as real."""
    declared, column = source.declared, source.column
    named = {fold(code) for code in (*declared.valid, *(code for code, _ in declared.levels or ()))}
    by_label = {code for code, label in column.value_labels if fold(label) in named}
    return named | by_label | set(column.categories)


def doubtful_skips(source: Source) -> list[str]:
    """A survey site's codes for a skipped question, where they may as well be answers."""
    if not source.table.is_survey_export or source.declared.levels:
        return []
    column = source.column
    values = np.concatenate([column.numbers, [to_number(word) for word in column.words]])
    return [code for code in SURVEY_SKIPS if float(code) in values] if may_be_answers(values) else []


def _blank(source: Source, codes: Collection[str], why: Why, spared: Collection[str] = ()) -> Source:
    """A number matches however it is spelled: 999 is 999.0. Only 0101 and 101 may be two codes."""
    wanted = {one_line(fold(code)) for code in codes} - set(map(fold, spared))
    if not wanted:
        return source
    column = source.column
    by_value = (code for code in wanted if not (is_padded(code) and code in column.words))
    values = {value for value in map(to_number, by_value) if not np.isnan(value)}
    counts: Counter[str] = Counter()
    gone = set()
    for word, count in zip(column.words, column.word_counts(), strict=True):
        if values and (value := to_number(word)) in values and not _has_twin(column, word):
            counts[spell_number(value)] += count
            gone.add(word)
        elif word in wanted or (not word.isprintable() and one_line(word) in wanted):
            counts[word] += count
            gone.add(word)
    column = _rewrite(column, gone, np.nan)
    for value in values:
        # Stata and SAS may hold 99.9 in single precision.
        single = float(np.float32(value)) if abs(value) < 1e6 else value
        if (cells := (column.numbers == value) | (column.numbers == single)).any():
            counts[spell_number(value)] += int(cells.sum())
            column = replace(column, numbers=np.where(cells, np.nan, column.numbers))
    made = (MadeMissing(source.name, value, count, why) for value, count in counts.items())
    return replace(source, column=column, made_missing=(*source.made_missing, *made))


def _has_twin(column: Column, word: str) -> bool:
    return is_padded(word) and (word.lstrip("0") in column.words or float(word) in column.numbers)


def _read_zeros(source: Source) -> Source:
    zeros = set(map(fold, source.declared.zero))
    return replace(source, column=_rewrite(source.column, zeros, 0)) if zeros else source


def _rewrite(column: Column, words: Collection[str], value: float) -> Column:
    """The column with a number, or NaN, in the place of these words."""
    gone = np.array([word in words for word in column.words], bool)
    if not gone.any():
        return column
    cells = gone[column.word_ids]
    numbers = column.numbers
    if not np.isnan(value) or not np.isnan(numbers[column.word_rows[cells]]).all():
        numbers = numbers.copy()
        numbers[column.word_rows[cells]] = value
    return replace(
        column,
        numbers=numbers,
        words=tuple(word for word in column.words if word not in words),
        word_rows=column.word_rows[~cells],
        word_ids=(np.cumsum(~gone) - 1)[column.word_ids[~cells]],
    )
