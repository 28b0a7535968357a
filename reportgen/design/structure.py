"""Which terms of a model move together, so that no sentence holds x² still while x grows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import DomainError, Frame
from reportgen.design.matrix import Design, is_two_valued, split_term
from reportgen.design.scope import Term
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    Column,
    Constant,
    Derived,
    Expression,
    children,
    column_names,
    descend,
    multiplicands,
    unnamed,
)

NOT_POLYNOMIAL = 99


@dataclass(frozen=True, eq=False)
class Family:
    """Terms that share variables. Its atoms are the quantities that can be varied one at a time."""

    design: Design
    terms: tuple[Term, ...]
    columns: tuple[int, ...]
    atoms: tuple[Expression, ...]

    @cached_property
    def factors(self) -> tuple[Column, ...]:
        names = (name for term in self.terms for name in split_term(self.design.scope, term.expression)[1])
        return tuple(map(Column, dict.fromkeys(names)))

    @property
    def numeric(self) -> tuple[Expression, ...]:
        return tuple(atom for atom in self.atoms if atom not in self.factors)

    @property
    def is_simple(self) -> bool:
        """One term whose own coefficients can be read."""
        return len(self.terms) == 1 and (not self.factors or len(self.atoms) == 1)

    @cached_property
    def is_continuous(self) -> bool:
        """Whether a curve in one numeric atom can be drawn: 1/x has none across zero."""
        values = self.design.values(self.atoms[0])
        low, high = values.min(), values.max()
        try:
            self.rows({self.atoms[0]: np.append(np.linspace(low, high, 2001), np.clip(0, low, high))})
        except DomainError:
            return False
        return True

    @cached_property
    def is_surface(self) -> bool:
        """A polynomial in two numbers, each with values between its ends."""
        if len(self.atoms) != 2 or self.factors or self.degree(*self.atoms) >= NOT_POLYNOMIAL:
            return False
        return not any(is_two_valued(self.design.values(atom)) for atom in self.atoms)

    def degree(self, *atoms: Expression) -> int:
        return max(degree(term.expression, *atoms) for term in self.terms)

    def rows(self, settings: Mapping[Expression, Floats | float]) -> Floats:
        """This family's columns of the design matrix with each atom as set; a factor takes level numbers."""
        arrays = dict(zip(settings, np.broadcast_arrays(*map(np.atleast_1d, settings.values())), strict=True))
        size = len(next(iter(arrays.values())))
        fixed = {atom: values.astype(float) for atom, values in arrays.items() if atom not in self.factors}

        def codes(name: str) -> Floats:
            return self.design.scope.codes(name)[arrays[Column(name)].astype(int)]

        frame = Frame(size, codes, lambda name: arrays[Column(name)].astype(int), fixed)
        return self.design.encode(frame, self.columns)


def find_families(design: Design, columns: Sequence[int]) -> tuple[Family, ...]:
    """The families of the terms that have a column in the model, in the spec's order."""
    groups: list[list[Term]] = []
    for term in design.terms:
        if set(design.columns_of(term)).isdisjoint(columns):
            continue
        names = set(column_names(term.expression))
        linked = [each for each in groups if names & set(column_names(*(t.expression for t in each)))]
        groups = [each for each in groups if each not in linked]
        groups.append(sorted([term, *(t for each in linked for t in each)], key=design.terms.index))
    groups.sort(key=lambda terms: design.terms.index(terms[0]))
    return tuple(
        Family(
            design,
            tuple(terms),
            tuple(column for column in columns if design.regressors[column].term in terms),
            _atoms(design, terms),
        )
        for terms in groups
    )


def is_own_variable(expression: Expression) -> bool:
    """A named term such as BMI, which reads as a variable; x1: EqRatio^2 reads as mathematics instead."""
    return isinstance(expression, Derived) and not _is_transform(expression.body)


def _is_transform(expression: Expression) -> bool:
    match expression:
        case Derived():
            return True
        case Binary("*", left, right):
            return all(column_names(side) and _is_transform(side) for side in (left, right))
        case Binary("^", base, Constant()):
            return _is_transform(base)
        case Binary("/", Constant(), divisor):
            return _is_transform(divisor)
        case Call(_, argument):
            return len(column_names(argument)) == 1
    return isinstance(expression, Column)


def _is_function(expression: Expression) -> bool:
    body = unnamed(expression)
    return isinstance(body, Call) and body.function not in ("center", "-")


def uncentred(expression: Expression) -> Expression:
    body = unnamed(expression)
    return uncentred(body.argument) if isinstance(body, Call) and body.function == "center" else expression


def _atoms(design: Design, terms: Sequence[Term]) -> tuple[Expression, ...]:
    """Columns, except where every use of some columns goes through one function or named variable."""
    nodes = [node for term in terms for node in descend(term.expression)]

    def uses(among: Sequence[object], names: Sequence[str]) -> int:
        return sum(isinstance(node, Column) and node.name in names for node in among)

    def search(expression: Expression) -> list[Expression]:
        if isinstance(expression, Column):
            return [expression]
        has_factor = any(map(design.scope.factor, multiplicands(expression)))
        if (is_own_variable(expression) or _is_function(expression)) and not has_factor:
            names = column_names(expression)
            if names and uses(nodes, names) == nodes.count(expression) * uses([*descend(expression)], names):
                return [expression]
        return [
            atom for each in children(expression) if isinstance(each, Expression) for atom in search(each)
        ]

    return tuple(dict.fromkeys(atom for term in terms for atom in search(term.expression)))


def degree(expression: Expression, *atoms: Expression) -> int:
    """The total degree as a polynomial in the atoms; NOT_POLYNOMIAL or more if it is none."""
    if expression in atoms:
        return 1
    if not any(node in atoms for node in descend(expression)):
        return 0
    match expression:
        case Derived(_, body):
            return degree(body, *atoms)
        case Call(function, argument) if function in (*CENTRINGS, "-"):
            return degree(argument, *atoms)
        case Binary("+" | "-", left, right):
            return max(degree(left, *atoms), degree(right, *atoms))
        case Binary("*", left, right):
            return degree(left, *atoms) + degree(right, *atoms)
        case Binary("/", left, right) if degree(right, *atoms) == 0:
            return degree(left, *atoms)
        case Binary("^", base, Constant(power)) if power == int(power) and 0 <= power < NOT_POLYNOMIAL:
            return degree(base, *atoms) * int(power)
    return NOT_POLYNOMIAL
