"""Scales: what they are made of, how they are scored, and whether their items agree."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.columns.answers import Scores
from reportgen.design.preparation import Cut, Preparation, Scale, cronbach_alpha
from reportgen.design.scope import Scope, Term
from reportgen.models.notices import Notice
from reportgen.models.panel import panel_records
from reportgen.models.records import Record
from reportgen.stats.reliability import opposed_items
from reportgen.terms.tree import ColumnName, Expression, column_names, unnamed

LOW_ALPHA = 0.6
_LONGEST_ITEM_LABEL = 10


@dataclass(frozen=True)
class Item:
    source: Expression
    name: str = field(compare=False)
    label: str = field(compare=False)  # short, and never the question's text
    is_reversed: bool = field(compare=False)


@dataclass(frozen=True)
class Scoring:
    items: int  # counted through its dimensions, if it is made of other scales
    range: tuple[float, float] | None  # the scores that are possible
    divisor: float | None  # turns a score into the mean of the items, where one does


@dataclass(frozen=True)
class Reversal:
    """The recipe, mended so that the items run the same way."""

    items: tuple[str, ...]  # those that now run against the rest
    recipe: Scale
    cronbach_alpha: float


@dataclass(frozen=True, eq=False)
class Reliability:
    name: str
    made: Preparation
    recipe: Scale
    dimensions: tuple[Expression, ...]  # its sources, if they are all scales themselves
    alpha: float | None  # of all its items, through any dimensions
    reversal: Reversal | None

    @property
    def is_low(self) -> bool:
        return self.alpha is not None and self.alpha < LOW_ALPHA

    @property
    def notice(self) -> Notice | None:
        if not (self.is_low or self.reversal):
            return None
        values = {
            "term": self.name,
            "cronbach_alpha": self.alpha,
            "items": list(self.reversal.items) if self.reversal else [],
            "alpha_if_reversed": self.reversal.cronbach_alpha if self.reversal else None,
        }
        return Notice("low_alpha" if self.is_low else "reversed_item", values)


def _preparation(scope: Scope, expression: Expression) -> Preparation | None:
    body = unnamed(expression)
    return scope.preparations.get(body.name) if isinstance(body, ColumnName) else None


def scoring(scope: Scope, expression: Expression) -> Scoring | None:
    """None unless the expression is a scale's score."""
    made = _preparation(scope, expression)
    if made is None or not isinstance(made.recipe, Scale):
        return None
    parts = [scoring(scope, source) or Scoring(1, made.recipe.range, 1) for source in made.sources]
    items = sum(part.items for part in parts)
    averaged = 1 if made.recipe.total else len(parts)
    ranges = [part.range for part in parts if part.range]
    possible = None
    if len(ranges) == len(parts):
        low, high = (sum(ends) / averaged for ends in zip(*ranges, strict=True))
        possible = low, high
    # The score is a multiple of the items' mean only if every item has the same weight in it.
    weights = {part.divisor and part.divisor / part.items for part in parts}
    weight = weights.pop() if len(weights) == 1 else None
    return Scoring(items, possible, weight and weight * items / averaged)


def raw_columns(scope: Scope, expression: Expression) -> frozenset[str]:
    """The file's columns that an expression is made from in the end."""
    found: set[str] = set()
    for name in column_names(expression):
        made = scope.preparations.get(name)
        sources = made.sources if made else ()
        found.update(*([raw_columns(scope, source) for source in sources] or [frozenset({name})]))
    return frozenset(found)


def outermost(scope: Scope, terms: Sequence[Term]) -> list[Term]:
    """Without the dimensions of a scale that is itself among them."""
    scales = [raw_columns(scope, term.expression) for term in terms if scoring(scope, term.expression)]
    return [
        term for term in terms if not any(raw_columns(scope, term.expression) < scale for scale in scales)
    ]


def dimensions_of(scope: Scope, name: str) -> list[str]:
    """Its sources, if they are all scales themselves."""
    sources = [unnamed(source) for source in scope.preparations[name].sources]
    names = [source.name for source in sources if isinstance(source, ColumnName) and scoring(scope, source)]
    return names if len(names) == len(sources) else []


def _own_items(scope: Scope, name: str) -> list[Item]:
    made = scope.preparations[name]
    assert isinstance(made.recipe, Scale)
    names = [scope.term(item).name for item in made.recipe.items]
    declared = [scope.declaration(source).label or "" for source in made.sources]
    numbered = [f"{scope.variable(name).label}{place}" for place in range(1, len(names) + 1)]
    labels = next(
        (
            labels
            for labels in (declared, list(map(scope.dataset.short_name, names)))
            if all(0 < _width(label) <= _LONGEST_ITEM_LABEL for label in labels)
        ),
        numbered,
    )
    return [
        Item(source, own, label, source in made.reversed_items)
        for source, own, label in zip(made.sources, names, labels, strict=True)
    ]


def _width(text: str) -> float:
    return sum(0.5 if character.isascii() else 1 for character in text)


def scored_items(scope: Scope, name: str) -> tuple[list[Item], Floats]:
    """Through its dimensions, each turned the way that the scale scores it."""
    made = scope.preparations[name]
    assert made.items is not None
    items, columns = [], []
    for item, own in zip(_own_items(scope, name), made.items.T, strict=True):
        part = unnamed(item.source)
        if isinstance(part, ColumnName) and scoring(scope, part):
            inner, values = scored_items(scope, part.name)
            items += inner
            columns.append(-values if item.is_reversed else values)
        else:
            items.append(item)
            columns.append(own)
    return items, np.column_stack(columns)


def usable_rows(scope: Scope) -> Mask:
    """All but those that a common sample has lost."""
    rows = np.ones(len(scope.row_numbers), bool)
    for _, gaps in scope.gaps.values() if scope.has_common_sample else ():
        rows &= ~gaps
    return rows


def _complete(scope: Scope, items: Floats | None) -> Floats:
    assert items is not None
    return items[usable_rows(scope) & ~np.isnan(items).any(axis=1)]


def _alpha(scope: Scope, name: str) -> float | None:
    return cronbach_alpha(_complete(scope, scored_items(scope, name)[1]))


def _reversal(scope: Scope, made: Preparation, scale: Scale) -> Reversal | None:
    items = _complete(scope, made.items)
    if (present := cronbach_alpha(items)) is None:
        return None
    if not (opposed := opposed_items(items)):
        return None
    turned = items.copy()
    turned[:, opposed] *= -1
    alpha = cronbach_alpha(turned)
    if alpha is None or alpha <= present:
        return None
    names = tuple(scale.items[position] for position in opposed)
    reverse = tuple(
        item
        for item, source in zip(scale.items, made.sources, strict=True)
        if (item in names) != (source in made.reversed_items)
    )
    limits = scale.range or (float(items.min()), float(items.max()))
    return Reversal(names, replace(made.written or scale, reverse=reverse, range=limits), alpha)


def assess_scales(scope: Scope) -> list[Reliability]:
    """The scales that the analyses have used."""
    assessed = []
    for name, made in scope.preparations.items():
        if isinstance(made.recipe, Scale):
            dimensions = made.sources if dimensions_of(scope, name) else ()
            reversal = None if dimensions else _reversal(scope, made, made.recipe)
            assessed.append(Reliability(name, made, made.recipe, dimensions, _alpha(scope, name), reversal))
    return assessed


def _levels(made: Preparation) -> Scores:
    return made.recipe.levels if isinstance(made.recipe, Scale) else ()


def preparation_records(scope: Scope) -> Record:
    """The results' outermost `scales`, `cuts` and `winsorized`."""
    made_by_name = scope.preparations.items()
    return {
        "scales": [
            {
                "term": name,
                "cronbach_alpha": alpha,
                "n": len(complete),
                "item_count": scored.items,
                "item_alpha": _alpha(scope, name),
                "levels": [{"level": word, "score": score} for word, score in _levels(made)],
            }
            for name, made in made_by_name
            if (scored := scoring(scope, ColumnName(name)))
            and (alpha := cronbach_alpha(complete := _complete(scope, made.items))) is not None
        ],
        "cuts": [
            {"term": name, "breaks": list(made.recipe.breaks), "closed": made.recipe.closed}
            for name, made in made_by_name
            if isinstance(made.recipe, Cut)
        ],
        "winsorized": [
            {"term": name, "low": made.limits[0], "high": made.limits[1], "changed": made.rows}
            for name, made in (*made_by_name, *scope.winsorized.items())
            if made.limits
        ],
        **panel_records(scope),
    }
