"""Which terms of a model move together, so that no sentence holds x² still while x grows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial, reduce

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import DomainError, Frame, evaluate
from reportgen.design.matrix import Design, is_two_valued, split_term
from reportgen.design.scope import Term
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    ColumnName,
    Constant,
    Derived,
    Expression,
    Spline,
    children,
    column_names,
    descend,
    is_own_variable,
    multiplicands,
    unnamed,
)

NOT_POLYNOMIAL = 99


@dataclass(frozen=True, eq=False)
class TermGroup:
    """Terms that share variables. Its atoms are the quantities that can be varied one at a time."""

    design: Design
    terms: tuple[Term, ...]
    columns: tuple[int, ...]  # those in the model
    atoms: tuple[Expression, ...]
    relations: Mapping[Expression, Expression] = field(default_factory=dict)  # of ready-made columns

    @cached_property
    def all_columns(self) -> tuple[int, ...]:
        return tuple(column for term in self.terms for column in self.design.columns_of(term))

    @cached_property
    def factors(self) -> tuple[ColumnName, ...]:
        names = (name for term in self.terms for name in split_term(self.design.scope, term.expression)[1])
        return tuple(map(ColumnName, dict.fromkeys(names)))

    @property
    def numeric(self) -> tuple[Expression, ...]:
        return tuple(atom for atom in self.atoms if atom not in self.factors)

    @property
    def is_spline(self) -> bool:
        """A spline shares its variable with no other term."""
        return self.terms[0] in self.design.knots

    @property
    def is_simple(self) -> bool:
        """One term whose own coefficients can be read."""
        return len(self.terms) == 1 and not self.is_spline and (not self.factors or len(self.atoms) == 1)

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
        return max(self.term_degree(term, *atoms) for term in self.terms)

    def term_degree(self, term: Term, *atoms: Expression) -> int:
        return degree(_spelt_out(term.expression, self.relations), *atoms)

    def terms_with(self, atom: Expression) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if self.term_degree(term, atom))

    def atoms_in(self, term: Term) -> tuple[Expression, ...]:
        return tuple(atom for atom in self.atoms if self.term_degree(term, atom))

    def grid(self, atom: Expression, points: int) -> Floats:
        values = self.design.values(atom)
        return np.linspace(values.min(), values.max(), points)

    def rows(self, settings: Mapping[Expression, Floats | float]) -> Floats:
        """This group's columns of the design matrix with each atom as set; a factor takes level numbers."""
        arrays = dict(zip(settings, np.broadcast_arrays(*map(np.atleast_1d, settings.values())), strict=True))
        size = len(next(iter(arrays.values())))
        fixed = {atom: values.astype(float) for atom, values in arrays.items() if atom not in self.factors}

        def codes(name: str) -> Floats:
            return self.design.scope.codes(name)[arrays[ColumnName(name)].astype(int)]

        frame = Frame(size, codes, lambda name: arrays[ColumnName(name)].astype(int), fixed)
        fixed |= {column: evaluate(formula, frame, {}) for column, formula in self.relations.items()}
        return self.design.encode(frame, self.all_columns)


def find_term_groups(
    design: Design,
    columns: Sequence[int],
    relations: Mapping[Expression, Expression] | None = None,
    also: Sequence[Term] = (),
    whole: Sequence[Expression] = (),
) -> tuple[TermGroup, ...]:
    """The terms that have one of the columns, and those in `also`, grouped in the spec's order."""
    relations = relations or {}
    owned: dict[Term, list[int]] = {}
    for column in columns:
        owned.setdefault(design.regressors[column].term, []).append(column)
    present = {*owned, *also}
    forms = {term: _spelt_out(term.expression, relations) for term in design.terms if term in present}
    uses = {term: set(column_names(form)) for term, form in forms.items()}
    linked: list[set[str]] = []
    for names in uses.values():
        touching = [others for others in linked if others & names]
        linked = [others for others in linked if others not in touching] + [names.union(*touching)]
    groups = []
    for names in linked:
        terms = tuple(term for term, used in uses.items() if names >= used)
        groups.append(
            TermGroup(
                design,
                terms,
                tuple(sorted(column for term in terms for column in owned.get(term, ()))),
                _atoms(design, [forms[term] for term in terms], whole),
                {
                    column: formula
                    for column, formula in relations.items()
                    if names >= {*column_names(formula)}
                },
            )
        )
    places = {term: place for place, term in enumerate(forms)}
    return tuple(sorted(groups, key=lambda group: places[group.terms[0]]))


def _spelt_out(expression: Expression, relations: Mapping[Expression, Expression]) -> Expression:
    """With each ready-made column as the formula that the data show it to be."""
    if not relations or expression in relations:
        return relations.get(expression, expression)
    match expression:
        case Derived(name, body):
            return Derived(name, _spelt_out(body, relations))
        case Call(_, argument):
            return replace(expression, argument=_spelt_out(argument, relations))
        case Binary(operator, left, right):
            return Binary(operator, _spelt_out(left, relations), _spelt_out(right, relations))
    return expression


def is_product(expression: Expression) -> bool:
    """Of different variables, and not named as a variable of its own."""
    parts = [names for part in multiplicands(expression) if (names := column_names(part))]
    return len(set(parts)) > 1 and not is_own_variable(expression)


def _is_function(expression: Expression) -> bool:
    body = unnamed(expression)
    return isinstance(body, Call) and body.function not in ("center", "-")


def uncentred(expression: Expression) -> Expression:
    body = unnamed(expression)
    return uncentred(body.argument) if isinstance(body, Call) and body.function == "center" else expression


def without_centring(product: Expression) -> Expression | None:
    """a×b for center(a)×center(b). None for anything but a product whose parts are all centred."""
    parts = multiplicands(product)
    if len(parts) == 1 or any(uncentred(part) == part for part in parts):
        return None
    return reduce(partial(Binary, "*"), map(uncentred, parts))


def _atoms(
    design: Design, forms: Sequence[Expression], whole: Sequence[Expression]
) -> tuple[Expression, ...]:
    """Columns, except where every use of some columns goes through one function or named variable."""
    nodes = [node for form in forms for node in descend(form)]

    def uses(among: Sequence[object], names: Sequence[str]) -> int:
        return sum(isinstance(node, ColumnName) and node.name in names for node in among)

    def search(expression: Expression) -> list[Expression]:
        if isinstance(expression, ColumnName) or expression in whole:
            return [expression]
        if isinstance(expression, Spline):
            return [expression.argument]
        has_factor = any(map(design.scope.factor, multiplicands(expression)))
        is_alias = isinstance(expression, Derived) and isinstance(expression.body, ColumnName)
        if (is_own_variable(expression) or is_alias or _is_function(expression)) and not has_factor:
            names = column_names(expression)
            if names and uses(nodes, names) == nodes.count(expression) * uses([*descend(expression)], names):
                return [expression]
        return [
            atom for child in children(expression) if isinstance(child, Expression) for atom in search(child)
        ]

    return tuple(dict.fromkeys(atom for form in forms for atom in search(form)))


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
