"""The design matrix, and the same encoding for new rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import prod

import numpy as np

from reportgen.arrays import Floats, Integers, Mask, map_arrays
from reportgen.design.evaluate import Centres, Frame, evaluate
from reportgen.design.sample import Sample
from reportgen.design.scope import Scope, Term
from reportgen.design.splines import basis, check_spline, place_knots
from reportgen.errors import refuse
from reportgen.terms.tree import (
    Binary,
    ColumnName,
    Constant,
    Derived,
    Expression,
    Spline,
    column_names,
    multiplicands,
    unnamed,
)

MAX_COLUMNS = 500
MAX_CELLS = 300_000_000
INTERCEPT = Term("(intercept)", Constant(1))


@dataclass(frozen=True)
class Coding:
    """A factor's levels among the rows of one analysis."""

    names: tuple[str, ...]
    counts: tuple[int, ...]
    reference: int
    weights: tuple[float, ...] | None = None  # the sum of each level's, where rows have them
    is_ranked: bool = False  # an ordinal outcome, which has no dummies and no reference

    @property
    def amounts(self) -> Sequence[float]:
        """What each level's share of the sample is taken from."""
        return self.weights or self.counts

    @property
    def present(self) -> list[int]:
        return [level for level, count in enumerate(self.counts) if count]


@dataclass(frozen=True)
class Regressor:
    """One column of the matrix: the product of numeric parts and level indicators."""

    term: Term
    numeric: tuple[Expression, ...]
    indicators: tuple[tuple[str, int], ...] = ()
    level: str | None = None


@dataclass(frozen=True, eq=False)
class Design:
    sample: Sample
    response: Term
    terms: tuple[Term, ...]
    regressors: tuple[Regressor, ...]
    codings: dict[str, Coding]
    centres: Centres
    observed: Floats
    knots: dict[Term, tuple[float, ...]] = field(default_factory=dict)  # of each spline

    @property
    def intercept(self) -> bool:
        return self.regressors[0].term == INTERCEPT

    @property
    def scope(self) -> Scope:
        return self.sample.scope

    @property
    def weights(self) -> Floats | None:
        return self.sample.weights

    @cached_property
    def has_two_valued_response(self) -> bool:
        return self.sample.size > 2 and is_two_valued(self.observed)

    @cached_property
    def matrix(self) -> Floats:
        return self.encode(self.sample.frame())

    def columns_of(self, term: Term) -> tuple[int, ...]:
        return self._columns_by_term.get(term, ())

    @cached_property
    def _columns_by_term(self) -> dict[Term, tuple[int, ...]]:
        columns: dict[Term, tuple[int, ...]] = {}
        for column, regressor in enumerate(self.regressors):
            columns[regressor.term] = (*columns.get(regressor.term, ()), column)
        return columns

    def sole_coding(self, expression: Expression) -> Coding | None:
        """The coding of a term that is one factor and nothing more."""
        body = unnamed(expression)
        return self.codings.get(body.name) if isinstance(body, ColumnName) else None

    def values(self, expression: Expression) -> Floats:
        return evaluate(expression, self.sample.frame(), self.centres)

    def level_positions(self, name: str) -> Integers:
        """Each row's place among the levels that this factor has in the sample."""
        return np.searchsorted(self.codings[name].present, self.scope.frame(self.sample.rows).levels(name))

    def encode(self, frame: Frame, columns: Sequence[int] | None = None) -> Floats:
        """With the sample's levels and centring. Columns that are not asked for stay zero."""
        matrix = np.zeros((frame.size, len(self.regressors)), order="F")

        def fill(column: int) -> None:
            regressor, values = self.regressors[column], matrix[:, column]
            parts: list[Floats | Mask] = [evaluate(part, frame, self.centres) for part in regressor.numeric]
            parts += [frame.levels(name) == level for name, level in regressor.indicators]
            values[:] = parts[0] if parts else 1
            for part in parts[1:]:
                values *= part

        map_arrays(fill, range(len(self.regressors)) if columns is None else columns, frame.size)
        return matrix


def code_factor(sample: Sample, name: str, pooled: Sample | None = None) -> Coding:
    """Models that stand side by side take their reference level from their pooled rows."""
    factor = sample.scope.variable(name).factor
    assert factor is not None
    counts = np.bincount(factor.index[sample.rows], minlength=len(factor.levels))
    reference = factor.reference
    if reference is None:
        levels = factor.index[(pooled or sample).rows]
        reference = int(np.bincount(levels[levels >= 0]).argmax())
    if not counts[reference]:
        reference = int(np.flatnonzero(counts)[0])
    weights = None
    if sample.weights is not None:
        weights = tuple(np.bincount(factor.index[sample.rows], sample.weights, len(factor.levels)).tolist())
    return Coding(factor.levels, tuple(counts.tolist()), reference, weights)


def split_term(scope: Scope, expression: Expression) -> tuple[tuple[Expression, ...], tuple[str, ...]]:
    """A term's numeric parts and its factors. A code times a number, or times itself, is arithmetic."""
    parts = multiplicands(expression)
    factors = [part for part in parts if scope.factor(part)]
    names = column_names(*factors)
    if not factors or len(names) < len(factors) or (len(parts) > 1 and len(column_names(expression)) == 1):
        return (expression,), ()
    return _numeric_parts(expression, factors), names


def _numeric_parts(expression: Expression, factors: Sequence[Expression]) -> tuple[Expression, ...]:
    """A named variable such as 100*x stays whole, since it is set as a whole."""
    if isinstance(expression, Derived) and not any(part in factors for part in multiplicands(expression)):
        return (expression,)
    if isinstance(body := unnamed(expression), Binary) and body.operator == "*":
        return _numeric_parts(body.left, factors) + _numeric_parts(body.right, factors)
    return () if expression in factors else (expression,)


def response_values(sample: Sample, response: Term, centres: Centres | None = None) -> Floats:
    body = unnamed(response.expression)
    if isinstance(body, ColumnName) and (variable := sample.scope.variable(body.name)).factor:
        levels = len(code_factor(sample, body.name).present)
        if variable.values is None or levels > 2:
            hint = (
                "线性回归的因变量须是数值。若要按等级计分，请在 variables 中写 type: numeric"
                "（文字等级还要用 levels 写明顺序）；否则宜用 logistic 回归等方法。"
            )
            raise refuse(f"因变量“{response.name}”是分类变量。", hint, quote=response.name)
    observed = sample.values(response, centres)
    if sample.size > 1 and is_constant(observed):
        message = f"因变量“{response.name}”在用于分析的{sample.size}行中取值都相同，没有可以解释的变异。"
        raise refuse(message, "请检查是否选错了列，或筛选条件是否过严。", quote=response.name)
    return observed


def is_constant(values: Floats) -> bool:
    """Constant to rounding error."""
    return bool(np.ptp(values) <= 1e-14 * np.abs(values).max())


def is_two_valued(values: Floats) -> bool:
    return bool(((values == values.min()) | (values == values.max())).all())


def build_design(
    sample: Sample,
    response: Term,
    terms: Sequence[Term],
    intercept: bool = True,
    pooled: Sample | None = None,
    read_response: Callable[[Sample, Term, Centres], Floats] = response_values,
) -> Design:
    centres: Centres = {}
    observed = read_response(sample, response, centres)
    codings: dict[str, Coding] = {}
    knots: dict[Term, tuple[float, ...]] = {}
    regressors = [Regressor(INTERCEPT, ())] if intercept else []
    for position, term in enumerate(terms):
        if term in terms[:position]:
            raise refuse(f"自变量“{term.name}”写了两次。", "请删去一个。", quote=term.name)
        if unnamed(term.expression) == unnamed(response.expression):
            raise refuse(f"“{term.name}”既是因变量又是自变量。", "请把它从自变量中删去。", quote=term.name)
        if isinstance(spline := term.expression, Spline):
            check_spline(sample.scope, term, spline, [response, *terms])
            values = sample.values(Term(term.name, spline.argument), centres)
            knots[term] = place_knots(term, values, spline.knots)
            columns = basis(spline.argument, knots[term])
            _check_size(sample.size, len(regressors) + len(columns), term)
            regressors += [Regressor(term, (column,), level=name) for name, column in columns.items()]
            continue
        numeric, factors = split_term(sample.scope, term.expression)
        for part in numeric:  # finds domain errors, and learns the centres, under the term's own name
            sample.values(Term(term.name, part), centres)
        codings |= {name: code_factor(sample, name, pooled) for name in factors if name not in codings}
        dummies = [[(name, level) for level in codings[name].present if level != codings[name].reference]
                   for name in factors]  # fmt: skip
        _check_size(sample.size, len(regressors) + prod(map(len, dummies)), term)
        if not all(dummies):  # a factor with one level: a zero column, which the fit leaves out and names
            regressors.append(Regressor(term, (Constant(0),)))
        for indicators in product(*dummies):
            level = "×".join(codings[name].names[index] for name, index in indicators) or None
            regressors.append(Regressor(term, numeric, indicators, level))
    return Design(sample, response, tuple(terms), tuple(regressors), codings, centres, observed, knots)


def _check_size(rows: int, columns: int, term: Term) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        limits = f"至多{MAX_COLUMNS}列，行数×列数至多{MAX_CELLS // 10**8}亿"
        message = f"加入“{term.name}”后模型有{rows}行、{columns}列，超过了上限（{limits}）。"
        raise refuse(
            message,
            "请减少自变量，或合并分类变量的水平；线性回归中的固定效应可改写到 absorb 中。",
            quote=term.name,
        )
