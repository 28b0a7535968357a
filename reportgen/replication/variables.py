"""The report's variables. The script makes a derived one itself wherever it would get the same values."""

from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design import computed
from reportgen.design.evaluate import evaluate
from reportgen.design.preparation import Cut, Preparation, Scale, Winsorize, group_values
from reportgen.design.scope import Scope
from reportgen.replication.plan import Column, Groups, Level, Step
from reportgen.replication.sheet import Sheet, is_arithmetic, label_of, renamed
from reportgen.replication.steps import Bands, Clip, Formula, Score
from reportgen.terms.spelling import spell
from reportgen.terms.tree import Binary, ColumnName, Constant, Derived, Expression, descend


def _codes(variable: Variable) -> Floats:
    """The file's own, where they are whole, one to a level, and in the levels' order. Else 1, 2, 3…"""
    factor = variable.factor
    assert factor is not None
    if variable.values is not None:
        known = factor.index >= 0
        own = np.full(len(factor.levels), np.nan)
        own[factor.index[known]] = variable.values[known]
        is_faithful = np.array_equal(own[factor.index[known]], variable.values[known])
        if is_faithful and (np.diff(own) > 0).all() and (own % 1 == 0).all():
            return own
    return np.arange(1.0, len(factor.levels) + 1)


def _column(scope: Scope, variable: Variable, values: Floats, levels: tuple[Level, ...] = ()) -> Column:
    column, recipe = Column("", variable.label, "file", values, levels), scope.derivations.get(variable.name)
    if isinstance(recipe, computed.Shift | computed.Indicator | computed.DatePart) and recipe.is_named:
        column = replace(column, definition=str(recipe))
    if isinstance(recipe, computed.Shift):
        return replace(column, origin="shifted")
    if isinstance(recipe, computed.Treated):
        return replace(column, origin="treated")
    return replace(column, origin="computed") if recipe or variable.name in scope.tails else column


def _worked_out(scope: Scope, source: Expression, known: Floats) -> Floats | None:
    """On the rows that are `known`. None for a centring, which was over rows that the file may lack."""
    if not all(map(is_arithmetic, descend(source))):
        return None
    rows = np.flatnonzero(~np.isnan(known))
    values = np.full(len(known), np.nan)
    values[rows] = evaluate(source, scope.frame(rows), {})
    return values


def _agree(found: Floats | None, ours: Floats) -> bool:
    return found is not None and np.allclose(found, ours, 1e-12, 0, equal_nan=True)


class Variables(Sheet):
    def __init__(self, row_numbers: Integers) -> None:
        super().__init__(row_numbers)
        self.preparations: list[Step] = []
        self._levels: dict[str, tuple[Level, ...]] = {}

    def _prepare(self, step: Step) -> None:
        if step not in self.preparations:
            self.preparations.append(step)

    def number(self, scope: Scope, name: str) -> str:
        variable = scope.variable(name)
        assert variable.values is not None
        made, recipe = scope.winsorized.get(name) or scope.preparations.get(name), scope.derivations.get(name)
        if made and isinstance(made.recipe, Scale):
            items, own = self.items(scope, made), self.name_for(("score", name), name)
            fewest = made.recipe.min_items or len(items)
            self._prepare(Score(own, variable.label, items, made.recipe.total, fewest))
            return own
        if made and (clipped := self._clipped(scope, variable, made)):
            return clipped
        if isinstance(recipe, computed.Formula) and _agree(
            _worked_out(scope, recipe.source, variable.values), variable.values
        ):
            return self._formula(scope, Derived(name, recipe.source))
        column = _column(scope, variable, variable.values)
        return self.store(("number", name), f"{name}_code" if variable.factor else name, column, scope)

    def _clipped(self, scope: Scope, variable: Variable, made: Preparation) -> str | None:
        if not isinstance(made.recipe, Winsorize) or made.limits is None or variable.values is None:
            return None
        name, (source,) = variable.name, made.sources
        if name not in scope.derivations:
            raw = scope.dataset.variable(name).values
            assert raw is not None
            before = self.store(("raw", name), f"{name}_raw", Column("", variable.label, "file", raw), scope)
        else:
            if isinstance(recipe := scope.derivations[name], computed.Formula):
                source = recipe.source
            values = None if source == ColumnName(name) else _worked_out(scope, source, variable.values)
            if values is None or not _agree(np.clip(values, *made.limits), variable.values):
                return None
            before = self._formula(scope, source)
        own = self.name_for(("clipped", name), name)
        self._prepare(Clip(own, variable.label, before, made.recipe.tail, made.limits))
        return own

    def factor(self, scope: Scope, name: str) -> Groups:
        """With all its levels."""
        variable = scope.variable(name)
        assert variable.factor is not None
        if name not in self._levels:
            self._levels[name] = tuple(map(Level, _codes(variable).tolist(), variable.factor.levels))
        key, levels = ("factor", name), self._levels[name]
        groups = Groups(self.name_for(key, name), variable.label, levels, True)
        values = np.array([*(level.code for level in levels), np.nan])[variable.factor.index]
        made = scope.preparations.get(name)
        if made and isinstance(made.recipe, Cut) and _cuts_alike(scope, made.sources[0], made.recipe, values):
            source = self._formula(scope, made.sources[0])
            self._prepare(Bands(groups, source, made.recipe.breaks, made.recipe.closed == "right"))
        else:
            self.store(key, name, _column(scope, variable, values, levels), scope)
        return groups

    def items(self, scope: Scope, made: Preparation) -> tuple[str, ...]:
        """A scale's, reversed as it scores them."""
        scale = made.recipe
        assert isinstance(scale, Scale) and made.items is not None
        names = []
        for source, scores in zip(made.sources, made.items.T, strict=True):
            top, is_reversed = sum(scale.range or ()), source in made.reversed_items
            scores = top - scores if is_reversed else scores
            # Answers in words are no variable: only the scale reads them.
            is_worded = (
                scale.levels and isinstance(source, ColumnName) and source.name not in scope.derivations
            )
            if is_worded or not _agree(_worked_out(scope, source, scores), scores):
                column = Column("", spell(source), "computed", scores)
                name = self.store(("item", source, scale.levels), spell(source), column, scope)
            else:
                name = self._formula(scope, source)
            if is_reversed:
                name = self.define(
                    f"{name}_r", f"{name}（反向计分）", Binary("-", Constant(top), ColumnName(name))
                )
            names.append(name)
        return tuple(names)

    def _formula(self, scope: Scope, expression: Expression) -> str:
        if isinstance(expression, ColumnName):
            return self.number(scope, expression.name)
        body = expression.body if isinstance(expression, Derived) else expression
        formula = renamed(body, lambda part: self._formula(scope, part))
        return self.define(spell(expression), label_of(scope, expression), formula)

    def define(self, wish: str, label: str, formula: Expression) -> str:
        """On all the rows."""
        name = self.name_for(("formula", wish, formula), wish)
        self._prepare(Formula(name, label, formula))
        return name


def _cuts_alike(scope: Scope, source: Expression, cut: Cut, codes: Floats) -> bool:
    """We put 0.1 + 0.2 on the break 0.3, and other programs do not."""
    if (values := _worked_out(scope, source, codes)) is None:
        return False
    is_as_read = isinstance(source, ColumnName) and source.name not in scope.derivations
    if not is_as_read and any(np.isclose(values, point, 1e-9, 0).any() for point in cut.breaks):
        return False
    return np.array_equal(group_values(values, cut).index + 1, np.nan_to_num(codes))
