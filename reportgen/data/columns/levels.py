"""A column's cells as the levels of a factor."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.columns.ordering import natural_order
from reportgen.data.columns.source import Source
from reportgen.data.spelling import GROUPED, PLAIN, is_number, is_padded, read_coding, spell_number, to_number
from reportgen.data.text import fold, one_line, shorten, trim
from reportgen.data.variable import Factor
from reportgen.errors import Answer, suggest

_MOST_UNLISTED = 10
_CODE = re.compile(r"[0-9]+(\.0*[1-9][0-9]*)?|[0-9]+E[0-9]+")
Levels = tuple[tuple[str, str], ...]  # (as in the file, as printed)


@dataclass(frozen=True, eq=False)
class Found:
    """The distinct values of a column."""

    codes: list[str]
    index: Integers  # −1 is missing

    def rows_of(self, at: int) -> Integers:
        return np.flatnonzero(self.index == at)

    def mapped(self, targets: list[int]) -> Integers:
        return np.array([*targets, -1], np.intp)[self.index]


def code_of(text: str) -> str:
    """One spelling for each value: 1.0 is 1."""
    text = fold(text)
    return spell_number(float(text)) if PLAIN.fullmatch(text) else text


def loosely(code: str) -> str:
    """Without what a slip of the hand adds: capitals, or a stop after a word."""
    return re.sub(r"(?<=[^\W\d])[.。,、;]+$", "", code).casefold()


def twin_codes(source: Source) -> list[str]:
    """Spellings of one number that are different codes, such as 0101 and 101, or 1.1 and 1.10."""
    column = source.column
    spellings = defaultdict(set)
    for word in column.words:
        if _CODE.fullmatch(word):
            spellings[float(word)].add(word)
    if any(map(is_padded, column.words)):
        for value in np.intersect1d(column.numbers[column.unworded()], list(spellings)).tolist():
            spellings[value].add(spell_number(value))
    return next((sorted(words) for words in spellings.values() if len(words) > 1), [])


def find_values(source: Source, values: Floats | None) -> Found:
    """By size if the column has `values`, and otherwise in natural order."""
    column = source.column
    numbers = np.where(column.unworded(), column.numbers, np.nan) if values is None else values
    present = ~np.isnan(numbers)
    distinct, inverse = np.unique(numbers[present], return_inverse=True)
    index = np.full(len(numbers), -1, np.intp)
    index[present] = inverse
    codes = [spell_number(value) for value in distinct.tolist()]
    if values is not None:
        # 000001 and 5% are better known by their spelling.
        for word, at in sorted(
            (word, index[column.word_rows[first]])
            for word, first in zip(
                column.words, np.unique(column.word_ids, return_index=True)[1], strict=True
            )
            if word.endswith("%") or is_padded(word)
        ):
            codes[at] = word
        return Found(codes, index)
    has_twins = bool(twin_codes(source))
    words = [word if has_twins and _CODE.fullmatch(word) else code_of(word) for word in column.words]
    if column.ungrouped:
        words = [spell_number(to_number(word)) if GROUPED.fullmatch(word) else word for word in words]
    order = natural_order(list({*codes, *words}))
    position = {code: at for at, code in enumerate(order)}
    index = Found(codes, index).mapped([position[code] for code in codes])
    index[column.word_rows] = np.array([position[word] for word in words], np.intp)[column.word_ids]
    return Found(order, index)


class _Lookup:
    """Finds a text among some levels: as it is, then by value, then loosely if that is unique."""

    def __init__(self, *spellings: list[str]) -> None:
        self.tables: list[dict[object, list[int]]] = [defaultdict(list) for _ in range(4 * len(spellings))]
        for order, texts in enumerate(spellings):
            for at, text in enumerate(texts):
                for way, key in enumerate(self._keys(text)):
                    self.tables[way * len(spellings) + order][key].append(at)

    @staticmethod
    def _keys(text: str) -> tuple[object, ...]:
        code = code_of(one_line(text))
        return fold(text), code, to_number(code) if is_number(code) else code, loosely(code)

    def find(self, text: str) -> int | None:
        keys, ways = self._keys(text), len(self.tables) // 4
        for at, table in enumerate(self.tables):
            matches = table.get(keys[at // ways], [])
            if len(matches) == 1 or (matches and at < 2 * ways):
                return matches[0]
        return None


def find_level(text: str, codes: list[str], names: list[str]) -> int | None:
    return _Lookup(codes, names).find(text)


def match_levels(source: Source, found: Found, levels: Levels) -> list[int]:
    """Each value's place among the spec's levels, which may also go by the file's value labels."""
    lookup = _Lookup([code for code, _ in levels], [name for _, name in levels])
    labels = dict(source.column.value_labels)
    places = [lookup.find(code) for code in found.codes]
    for at, code in enumerate(found.codes):
        if places[at] is None and code in labels:
            places[at] = lookup.find(labels[code])
    if unlisted := [at for at, place in enumerate(places) if place is None]:
        rows = np.flatnonzero(np.isin(found.index, unlisted))
        shown = "”“".join(shorten(found.codes[at]) for at in unlisted[:3])
        more = f"等{len(unlisted)}个值" if len(unlisted) > 3 else ""
        raise source.fault(
            "有 levels 未列出的取值",
            f"的“{shown}”{more}不在 levels 之中{source.elsewhere(rows)}",
            f"levels 列出的是{'、'.join(code for code, _ in levels[:20])}。若是笔误，请在数据中改正。",
            *_unlisted_answers(source, [one_line(found.codes[at]) for at in unlisted], len(rows), levels),
            row=int(rows[0]),
        )
    return [place for place in places if place is not None]


def _unlisted_answers(source: Source, codes: list[str], cells: int, levels: Levels) -> list[Answer]:
    is_list = all(listed == name for listed, name in levels)
    if is_list and (pairs := read_coding(", ".join(name for _, name in levels))):
        return [source.answer("levels", pairs, "若列出的是各代码的含义")]
    answers: list[Answer] = []
    if len(codes) > _MOST_UNLISTED:
        return answers
    if source.declared.type != "numeric":  # among scored levels, only the user knows a new one's place
        more = dict(levels) | {code: code for code in codes}
        answers.append(source.answer("levels", list(more) if is_list else more, "若是另外的类别"))
    if 2 * cells < source.column.filled().sum():
        answers.append(source.as_missing(codes))
    return answers


def make_factor(source: Source, found: Found) -> Factor:
    column, declared = source.column, source.declared
    labels = dict(column.value_labels)
    if declared.levels:
        places = match_levels(source, found, declared.levels)
        given = [declared.levels[place] for place in places]
        names = [
            labels.get(code, trim(name)) if key == name else trim(name)
            for code, (key, name) in zip(found.codes, given, strict=True)
        ]
    else:
        listed = {code_of(code): at for at, code in enumerate(column.categories)}
        places = [listed.get(code, at) for at, code in enumerate(found.codes)]
        names = [labels.get(code) or one_line(code) for code in found.codes]
        # Only the spec merges values. A label that the file uses twice does not.
        uses = Counter(names)
        names = [
            name if uses[name] == 1 else f"{name}（{code}）"
            for name, code in zip(names, found.codes, strict=True)
        ]
    codes: dict[str, str] = {}
    for at in sorted(range(len(names)), key=places.__getitem__):
        codes.setdefault(names[at], found.codes[at])
    position = {name: at for at, name in enumerate(codes)}
    targets = [position[name] for name in names]
    reference = 0 if declared.levels or labels or column.ordered else None
    if declared.reference is not None:
        reference = targets[_find_reference(source, declared.reference, found.codes, names)]
    return Factor(tuple(codes), tuple(codes.values()), found.mapped(targets), reference)


def _find_reference(source: Source, wanted: str, codes: list[str], names: list[str]) -> int:
    lookup = _Lookup(codes, names)
    printed = {fold(code): name for code, name in source.declared.levels or ()}
    at = lookup.find(wanted)
    if at is None:
        at = lookup.find(printed.get(fold(wanted), wanted))
    if at is None:
        hint = suggest(wanted, dict.fromkeys(names), listed="数据中的水平有")
        raise source.fault("没有所指定的参照水平", f"中没有参照水平“{wanted}”", hint, quote=wanted)
    return at


def score_levels(
    source: Source, found: Found, levels: Levels
) -> tuple[Floats, tuple[tuple[float, str], ...]]:
    """Ordered words as numbers: 1…k, unless the levels pair each word with a number of its own."""
    places = match_levels(source, found, levels)
    if all(is_number(fold(name)) for _, name in levels):
        scored = [(to_number(fold(name)), code) for code, name in levels]
    elif all(is_number(fold(code)) for code, _ in levels):
        scored = [(to_number(fold(code)), name) for code, name in levels]
    else:
        names = list(dict.fromkeys(name for _, name in levels))
        scored = [(names.index(name) + 1.0, name) for _, name in levels]
    values = np.array([*(scored[place][0] for place in places), np.nan])[found.index]
    return values, tuple(dict.fromkeys(scored))
