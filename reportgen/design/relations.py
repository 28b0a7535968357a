"""Columns that the data show to be a power, logarithm or product of others, such as a ready-made square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, islice
from typing import NoReturn

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import DomainError, Frame, evaluate
from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Expression, is_own_variable

# The formula must leave no more than this share of what a straight line leaves. Rounding leaves a little.
_LEFT_OVER = 0.02
_EXACT = 1e-6
_SPARE_ROWS = 5
_SCREENED_ROWS = 120
_BATCH = 64  # formulas that share one pass over the targets
MAX_PRODUCT_COLUMNS = 60  # pairs grow with the square of this


@dataclass(frozen=True)
class _Formula:
    """A column may equal a constant, plus multiples of the bases, plus a multiple of the top part."""

    bases: tuple[Expression, ...]
    top: Expression


def find_relations(design: Design, terms: Sequence[Term]) -> dict[Expression, Expression]:
    """For each such term, its value as an expression in the others."""
    variables = [term.expression for term in terms if _has_numbers(design, term)]
    if len(variables) < 2:
        return {}
    values = {variable: design.values(variable) for variable in variables}
    # A few rows rule out nearly every formula. The extremes keep a rare dummy from looking constant.
    extremes = [position for column in values.values() for position in (column.argmin(), column.argmax())]
    rows = np.union1d(np.linspace(0, design.sample.size - 1, _SCREENED_ROWS).astype(int), extremes)
    screened = {variable: column[rows] for variable, column in values.items()}
    found = []
    for formula, position in _screen(_formulas(design, variables), screened):
        target = variables[position]
        if (factors := _basis(formula, values, design.sample.size)) is None:
            continue
        (left_over,), weights = _fit(factors, values[target][:, None])
        if left_over <= _LEFT_OVER and not design.scope.factor(target):
            found.append((max(float(left_over), _EXACT), target, formula, weights[:, 0]))
    relations: dict[Expression, Expression] = {}
    bases: set[Expression] = set()
    for _, target, formula, weights in sorted(found, key=lambda match: match[0]):
        if target not in {*relations, *bases} and relations.keys().isdisjoint(formula.bases):
            relations[target] = _weighted_sum(formula, weights.tolist())
            bases.update(formula.bases)
    return relations


def _has_numbers(design: Design, term: Term) -> bool:
    """A numeric variable, or a factor of two numeric codes."""
    expression = term.expression
    if isinstance(expression, ColumnName) and design.scope.factor(expression):
        has_codes = design.scope.variable(expression.name).values is not None
        return has_codes and len(design.codings[expression.name].present) == 2
    return isinstance(expression, ColumnName) or is_own_variable(expression)


def _formulas(design: Design, variables: Sequence[Expression]) -> Iterator[_Formula]:
    """Simpler ones first: of equally exact ones, the first is taken."""
    numeric = [variable for variable in variables if not design.scope.factor(variable)]
    for power in (2, 3, 4):
        for base in numeric:
            yield _Formula((base,), Binary("^", base, Constant(power)))
    for base in numeric:
        yield _Formula((base,), Call("ln", base))
        yield _Formula((base,), Binary("/", Constant(1), base))
    for pair in combinations(variables[:MAX_PRODUCT_COLUMNS], 2):
        yield _Formula(pair, Binary("*", *pair))


def _basis(formula: _Formula, values: dict[Expression, Floats], rows: int) -> tuple[Floats, Floats] | None:
    """The QR factors of the formula's parts, if these rows can tell whether it holds."""
    frame = Frame(rows, _no_column, _no_column, values)
    try:
        parts = [evaluate(part, frame, {}) for part in (*formula.bases, formula.top)]
    except DomainError:
        return None
    matrix = np.column_stack([np.ones(rows), *parts])
    # Any function of three values is a quadratic in them.
    has_few_values = len(formula.bases) == 1 and len(np.unique(parts[0])) <= matrix.shape[1]
    if has_few_values or rows < matrix.shape[1] + _SPARE_ROWS:
        return None
    basis, triangle = np.linalg.qr(matrix)
    is_singular = (np.abs(np.diag(triangle)) <= 1e-10 * np.linalg.norm(triangle, axis=0)).any()
    return None if is_singular else (basis, triangle)


def _screen(formulas: Iterator[_Formula], values: dict[Expression, Floats]) -> Iterator[tuple[_Formula, int]]:
    """Each formula with the position of a target that it fits. Sums of squares rule out most."""
    targets = np.column_stack(list(values.values()))
    squares = np.square(targets).sum(axis=0)
    usable = ((own, factors) for own in formulas if (factors := _basis(own, values, len(targets))))
    while batch := list(islice(usable, _BATCH)):
        bases = [basis for _, (basis, _) in batch]
        ends = np.cumsum([basis.shape[1] for basis in bases])
        alongs = np.split(np.square(np.hstack(bases).T @ targets), ends[:-1])
        for (formula, factors), along in zip(batch, alongs, strict=True):
            # Generous, since the subtraction loses digits.
            near = np.flatnonzero(squares - along.sum(axis=0) <= _LEFT_OVER * along[-1] + 1e-10 * squares)
            for position in near[_fit(factors, targets[:, near])[0] <= _LEFT_OVER]:
                yield formula, int(position)


def _fit(factors: tuple[Floats, Floats], targets: Floats) -> tuple[Floats, Floats]:
    """For each target: the share that the top part leaves of what the bases leave, and the weights."""
    basis, triangle = factors
    along = basis.T @ targets
    left = np.linalg.norm(targets - basis @ along, axis=0)
    left_by_bases = np.hypot(left, along[-1])
    is_nonlinear = left_by_bases > 1e-9 * np.linalg.norm(targets, axis=0)
    shares = np.where(is_nonlinear, left / np.where(is_nonlinear, left_by_bases, 1), 1)
    return shares, np.asarray(np.linalg.solve(triangle, along), np.float64)


def _no_column(name: str) -> NoReturn:
    raise KeyError(name)


def _weighted_sum(formula: _Formula, weights: Sequence[float]) -> Expression:
    constant, *multiples = weights
    parts = (*formula.bases, formula.top)
    summands: list[Expression] = [Constant(constant)]
    summands += [Binary("*", Constant(weight), part) for weight, part in zip(multiples, parts, strict=True)]
    return reduce(lambda total, summand: Binary("+", total, summand), summands)
