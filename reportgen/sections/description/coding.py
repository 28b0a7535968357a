"""The values that a variable takes in the models, in words."""

import re
from collections.abc import Sequence

from reportgen.data.variable import Variable
from reportgen.design.matrix import Coding
from reportgen.design.preparation import Cut, interval_names
from reportgen.document.text import Text, plain
from reportgen.terms.tree import ColumnName
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, exact, with_unit

_MAX_CODED_LEVELS = 12
_GIVES_LIMITS = re.compile(r"^(?![A-Za-z第组])\D*\d|[<>≤≥]|\d～")  # Q1 and 第2组 do not
_PAIRS = {frozenset(pair): pair for pair in ("是否", "有无")}


def level_names(narrator: Narrator, variable: Variable) -> list[Text]:
    """A group that `cut` made has its unit, and its limits too if its name does not give them."""
    assert variable.factor is not None
    levels = variable.factor.levels
    made = narrator.scope.preparations.get(variable.name)
    if made is None or not isinstance(made.recipe, Cut):
        return [join([level]) for level in levels]
    unit = plain(with_unit(Number(None, ()), narrator.names.unit(made.sources[0])))  # with its gap
    if not made.recipe.labels:
        return [join([interval + unit]) for interval in interval_names(made.recipe)]
    ranges = [interval + unit for interval in interval_names(made.recipe, made.whole_range)]
    return [
        join([level])
        if _GIVES_LIMITS.search(level)
        else narrator.say("coding.range", code=interval, level=level)
        for interval, level in zip(ranges, levels, strict=True)
    ]


def _assigned(narrator: Narrator, pairs: Sequence[tuple[Value, Value]]) -> Text:
    return join([narrator.say("coding.code", level=level, code=code) for level, code in pairs], "，")


def _dummies(narrator: Narrator, names: Sequence[Text], codings: Sequence[Coding]) -> Text:
    present = sorted({level for coding in codings for level in coding.present})
    varying = [coding for coding in codings if len(coding.present) > 1] or codings
    references = {coding.reference for coding in varying}
    if len(references) > 1:
        return narrator.say("coding.various_references", count=len(present))
    (reference,) = references
    others = [names[level] for level in present if level != reference]
    if len(others) <= 1:
        pairs: list[tuple[Value, Value]] = [(names[reference], 0), *((other, 1) for other in others)]
        return _assigned(narrator, pairs[::-1] if narrator.style.variable_table == "definitions" else pairs)
    key = "coding.many_levels_reference" if len(present) > _MAX_CODED_LEVELS else "coding.dummies"
    return narrator.say(key, reference=names[reference], levels=join(others, "”“"), count=len(present))


def word_coding(narrator: Narrator, column: ColumnName, codings: Sequence[Coding]) -> Text:
    """Empty if the variable is a number as it stands. `codings` are those of the models that hold dummies."""
    variable = narrator.scope.variable(column.name)
    if variable.factor is None:
        return _assigned(
            narrator, [(label, exact(value)) for value, label in variable.scores[:_MAX_CODED_LEVELS]]
        )
    names = level_names(narrator, variable)
    if dummies := [coding for coding in codings if not coding.is_ranked]:
        return _dummies(narrator, names, dummies)
    if codings and len(ranks := codings[0].present) <= _MAX_CODED_LEVELS:
        return _assigned(narrator, [(names[level], rank) for rank, level in enumerate(ranks, 1)])
    present = sorted(set(variable.factor.index.tolist()) - {-1})
    if len(present) > _MAX_CODED_LEVELS:
        return narrator.say("coding.many_levels", count=len(present))
    if variable.values is None and (pair := _PAIRS.get(frozenset(variable.factor.levels))):
        return _assigned(narrator, [*zip(pair, (1, 0), strict=True)])
    if variable.values is None:
        return narrator.say("coding.levels", levels=[names[level] for level in present])
    codes = narrator.scope.codes(column.name)
    return _assigned(narrator, [(names[level], exact(codes[level])) for level in present])
