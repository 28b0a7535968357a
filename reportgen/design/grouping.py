"""What only tells groups of rows apart: a cluster, an absorbed effect, or a crossing of several columns."""

import re
from dataclasses import dataclass, field

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.text import fold
from reportgen.data.variable import Variable
from reportgen.design.scope import Scope
from reportgen.terms.tree import ColumnName

# As terms write a product, and as Stata and fixest write a crossing. Not within brackets or backquotes.
_CROSSING = re.compile(r"[*×#^:](?![^(]*\))(?=(?:[^`]*`[^`]*`)*[^`]*$)")


@dataclass(frozen=True)
class Grouping:
    names: frozenset[str]
    parts: tuple[Variable, ...] = field(compare=False)

    @property
    def name(self) -> str:
        return "*".join(part.name for part in self.parts)

    @property
    def label(self) -> str:
        return "×".join(part.label for part in self.parts)

    def codes(self, rows: Integers) -> list[Integers]:
        """Each part's, on rows where none is missing."""
        return [_codes(part, rows) for part in self.parts]


def _codes(part: Variable, rows: Integers) -> Integers:
    if part.factor:
        return part.factor.index[rows]
    assert part.values is not None
    return np.unique(part.values[rows], return_inverse=True)[1]


def read_grouping(scope: Scope, text: str) -> Grouping:
    pieces = [text] if scope.find(text) else [piece.strip() for piece in _CROSSING.split(fold(text))]
    parts = {part.name: part for part in (_part(scope, piece) for piece in pieces if piece)}
    return Grouping(frozenset(parts), tuple(parts.values()) or (_part(scope, text),))


def _part(scope: Scope, text: str) -> Variable:
    """Numbers are codes here, however many they are."""
    name = scope.find(text.strip("`"))
    if (name and name not in scope.derivations) or (not name and "(" not in text):
        return scope.dataset.variable(name or text, identifier=True)
    term = scope.term(text)
    if isinstance(term.expression, ColumnName):
        return scope.variable(term.expression.name)
    values = scope.evaluate(text, term.expression)
    return Variable(term.name, scope.declaration(term.expression).label or term.name, values)
