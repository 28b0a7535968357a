"""问卷星's choices as text: `甲┋乙` for a multiple choice, and `其他〖…〗` for what a respondent wrote in."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from reportgen.data.column import Column
from reportgen.data.questionnaire import CHOICE_MARK, is_multiple_choice
from reportgen.data.spelling import GAPS
from reportgen.data.table import Table

MAX_OPTIONS = 50
_WRITTEN_IN = re.compile("〖[^〖〗]*〗")


def with_plain_choices(table: Table) -> Table:
    """Each option of a multiple choice gains a 0/1 column, as the download by number has it."""
    names, columns = [], []
    for name, column in zip(table.names, table.columns, strict=True):
        column = _without_written_in(column)
        names.append(name)
        columns.append(column)
        number = re.match(r"\d+(?=[、.])", name)
        options = _options(column) if number and is_multiple_choice(column) else {}
        for place, (option, ticks) in enumerate(options.items()):
            names.append(f"{number[0] if number and place else name}({option})")
            columns.append(ticks)
    return (
        table
        if tuple(columns) == table.columns
        else replace(table, names=tuple(names), columns=tuple(columns))
    )


def _without_written_in(column: Column) -> Column:
    if not any("〖" in word for word in column.words[:1000]):
        return column
    plain = [_WRITTEN_IN.sub("", word) or word for word in column.words]
    places = {word: place for place, word in enumerate(dict.fromkeys(plain))}
    return replace(
        column, words=tuple(places), word_ids=np.array([places[word] for word in plain])[column.word_ids]
    )


def _options(column: Column) -> dict[str, Column]:
    """The most chosen first, since the cells do not hold the questionnaire's order."""
    chosen = [[] if word in GAPS else word.split(CHOICE_MARK) for word in column.words]
    counts: Counter[str] = Counter()
    for options, count in zip(chosen, column.word_counts(), strict=True):
        counts.update(dict.fromkeys(options, count))
    if len(counts) > MAX_OPTIONS or column.unworded().any():
        return {}
    found = {}
    for option, _ in counts.most_common():
        ticks = np.full(len(column.numbers), np.nan)
        by_word = [option in options if options else np.nan for options in chosen]
        ticks[column.word_rows] = np.array(by_word, float)[column.word_ids]
        found[option] = Column(ticks)
    return found
