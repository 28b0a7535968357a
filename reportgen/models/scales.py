"""Scales: what they are made of, how they are scored, and whether their items agree."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.preparation import Cut, Preparation, Scale, cronbach_alpha
from reportgen.design.scope import Scope, Term
from reportgen.models.notices import Notice
from reportgen.models.records import Record
from reportgen.stats.reliability import opposed_items
from reportgen.terms.tree import ColumnName, Expression, column_names, unnamed

LOW_ALPHA = 0.6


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


def _all_items(scope: Scope, made: Preparation) -> Floats:
    """Through its dimensions, each turned the way that the scale scores it."""
    assert made.items is not None
    columns = []
    for source, own in zip(made.sources, made.items.T, strict=True):
        part = _preparation(scope, source)
        if part is None or part.items is None:
            columns.append(own)
        else:
            columns.append(_all_items(scope, part) * (-1 if source in made.reversed_items else 1))
    return np.column_stack(columns)


def _complete(items: Floats) -> Floats:
    return items[~np.isnan(items).any(axis=1)]


def _alpha(scope: Scope, made: Preparation) -> float | None:
    is_nested = any(scoring(scope, source) for source in made.sources)
    return cronbach_alpha(_complete(_all_items(scope, made))) if is_nested else made.cronbach_alpha


def _reversal(made: Preparation, scale: Scale) -> Reversal | None:
    if made.items is None or made.cronbach_alpha is None:
        return None
    items = _complete(made.items)
    if not (opposed := opposed_items(items)):
        return None
    turned = items.copy()
    turned[:, opposed] *= -1
    alpha = cronbach_alpha(turned)
    if alpha is None or alpha <= made.cronbach_alpha:
        return None
    names = tuple(scale.items[position] for position in opposed)
    reverse = tuple(
        item
        for item, source in zip(scale.items, made.sources, strict=True)
        if (item in names) != (source in made.reversed_items)
    )
    limits = scale.range or (float(items.min()), float(items.max()))
    return Reversal(names, Scale(scale.items, scale.total, reverse, limits, scale.min_items), alpha)


def assess_scales(scope: Scope) -> list[Reliability]:
    """The scales that the analyses have used."""
    assessed = []
    for name, made in scope.preparations.items():
        if isinstance(made.recipe, Scale):
            is_composite = all(scoring(scope, source) for source in made.sources)
            dimensions = made.sources if is_composite else ()
            reversal = None if is_composite else _reversal(made, made.recipe)
            assessed.append(Reliability(name, made, made.recipe, dimensions, _alpha(scope, made), reversal))
    return assessed


def preparation_records(scope: Scope) -> Record:
    """The results' outermost `scales`, `cuts` and `winsorized`."""
    made_by_name = scope.preparations.items()
    return {
        "scales": [
            {
                "term": name,
                "cronbach_alpha": made.cronbach_alpha,
                "n": made.rows,
                "item_count": scored.items,
                "item_alpha": _alpha(scope, made),
            }
            for name, made in made_by_name
            if made.cronbach_alpha is not None and (scored := scoring(scope, ColumnName(name)))
        ],
        "cuts": [
            {"term": name, "breaks": list(made.recipe.breaks), "closed": made.recipe.closed}
            for name, made in made_by_name
            if isinstance(made.recipe, Cut)
        ],
        "winsorized": [
            {"term": name, "low": made.limits[0], "high": made.limits[1], "changed": made.rows}
            for name, made in made_by_name
            if made.limits
        ],
    }
