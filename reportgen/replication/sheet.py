"""The data file: only the columns that a step asks for, on the rows that some analysis uses."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design.evaluate import evaluate
from reportgen.design.preparation import Cut, Preparation, Scale, Winsorize, group_values
from reportgen.design.sample import Sample
from reportgen.design.scope import Scope
from reportgen.errors import refuse
from reportgen.replication.names import Names
from reportgen.replication.steps import Bands, Clip, Column, Formula, Groups, Level, Score, Step
from reportgen.terms.spelling import spell
from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Derived, Expression, descend

MAX_CELLS = 20_000_000
# Those that every program can work out row by row.
ROW_FUNCTIONS = ("ln", "log10", "sqrt", "exp", "abs", "logistic", "-")
_ARITHMETIC = ("+", "-", "*", "/", "^")


def label_of(scope: Scope, expression: Expression) -> str:
    if isinstance(expression, ColumnName):
        return scope.variable(expression.name).label
    return scope.declaration(expression).label or spell(expression)


def is_arithmetic(expression: object) -> bool:
    """Of this node alone."""
    if isinstance(expression, Call):
        return expression.function in ROW_FUNCTIONS
    if isinstance(expression, Binary):
        return expression.operator in _ARITHMETIC
    return isinstance(expression, Constant | Derived | ColumnName)


def renamed(expression: Expression, name_of: Callable[[Expression], str]) -> Expression:
    """The arithmetic, with a variable's name for each part that is anything else."""
    match expression:
        case Constant():
            return expression
        case Call(function, argument) if is_arithmetic(expression):
            return Call(function, renamed(argument, name_of))
        case Binary(operator, left, right) if is_arithmetic(expression):
            return Binary(operator, renamed(left, name_of), renamed(right, name_of))
    return ColumnName(name_of(expression))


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


class Sheet:
    def __init__(self, row_numbers: Integers) -> None:
        self.names = Names()
        self.preparations: list[Step] = []
        self._row_numbers = row_numbers
        self._columns: dict[str, Column] = {}
        self._known: dict[Hashable, Any] = {}
        self._models = 0

    def _once(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self._known:
            self._known[key] = make()
        return self._known[key]

    def name_for(self, key: Hashable, wish: str) -> str:
        return self._once(("name", key), lambda: self.names.new(wish))

    def next_model(self) -> str:
        self._models += 1
        return f"m{self._models}"

    def _store(self, key: Hashable, wish: str, column: Column, scope: Scope, rows: Any = slice(None)) -> str:
        """Frequency weights repeat a scope's rows and omit those of none, so each scope fills in its own."""
        name = self.name_for(key, wish)
        if name not in self._columns:
            self._columns[name] = replace(column, name=name, values=np.full(len(self._row_numbers), np.nan))
        repeats = scope.dataset.repeats
        self._columns[name].values[rows if repeats is None else repeats[rows]] = column.values
        return name

    def flag(self, sample: Sample) -> str:
        repeats = sample.scope.dataset.repeats
        key = (sample.rows if repeats is None else np.unique(repeats[sample.rows])).tobytes()
        number = 1 + sum(column.origin == "sample" for column in self._columns.values())
        column = Column("", "", "sample", np.ones(sample.size))
        return self._store(key, f"sample{number}", column, sample.scope, sample.rows)

    def identifier(self, scope: Scope, variable: Variable) -> str:
        """Serial numbers tell clusters apart as well as the IDs do."""
        assert variable.factor is not None
        index = variable.factor.index
        column = Column("", variable.label, "identifier", np.where(index < 0, np.nan, index + 1))
        return self._store(("identifier", variable.name), f"{variable.name}_no", column, scope)

    def computed(self, sample: Sample, expression: Expression, values: Floats) -> str:
        """What a script cannot work out from the analysed rows."""
        column = Column("", label_of(sample.scope, expression), "computed", values)
        return self._store(
            (expression, self.flag(sample)), spell(expression), column, sample.scope, sample.rows
        )

    def number(self, scope: Scope, name: str) -> str:
        variable = scope.variable(name)
        assert variable.values is not None
        made = scope.preparations.get(name)
        if made and isinstance(made.recipe, Scale | Winsorize) and self._can_prepare(made):
            sources = self.items(scope, made)
            return self._once(("prepared", name), lambda: self._prepare(variable, made, sources))
        column = Column("", variable.label, self._origin(scope, name), variable.values)
        return self._store(("number", name), f"{name}_code" if variable.factor else name, column, scope)

    def factor(self, scope: Scope, name: str) -> Groups:
        """With all its levels."""
        variable = scope.variable(name)
        assert variable.factor is not None
        labels = variable.factor.levels
        key = ("factor", name)
        levels = self._once(("levels", name), lambda: tuple(map(Level, _codes(variable).tolist(), labels)))
        made = scope.preparations.get(name)
        if made and isinstance(made.recipe, Cut) and self._can_cut(scope, variable, made):
            (source,) = self.items(scope, made)
            groups = Groups(self.name_for(key, name), variable.label, levels, True)
            step = Bands(groups, source, made.recipe.breaks, made.recipe.closed == "right")
            self.preparations += [step] * (step not in self.preparations)
            return groups
        values = np.array([*(level.code for level in levels), np.nan])[variable.factor.index]
        column = Column("", variable.label, self._origin(scope, name), values, levels)
        return Groups(self._store(key, name, column, scope), variable.label, levels, True)

    @staticmethod
    def _origin(scope: Scope, name: str) -> Any:
        return "computed" if name in scope.derivations else "file"

    @staticmethod
    def _can_prepare(made: Preparation) -> bool:
        """A centring there was over rows that the file may lack."""
        has_limits = made.limits is not None or not isinstance(made.recipe, Winsorize)
        return has_limits and all(is_arithmetic(node) for source in made.sources for node in descend(source))

    def _can_cut(self, scope: Scope, variable: Variable, made: Preparation) -> bool:
        """We put 0.1 + 0.2 on the break 0.3, and other programs do not."""
        assert variable.factor is not None and isinstance(made.recipe, Cut)
        if not self._can_prepare(made):
            return False
        rows = np.flatnonzero(variable.factor.index >= 0)
        (source,) = made.sources
        values = evaluate(source, scope.frame(rows), {})
        is_as_read = isinstance(source, ColumnName) and source.name not in scope.derivations
        if not is_as_read and any(np.isclose(values, point, 1e-9, 0).any() for point in made.recipe.breaks):
            return False
        return np.array_equal(group_values(values, made.recipe).index, variable.factor.index[rows])

    def items(self, scope: Scope, made: Preparation) -> tuple[str, ...]:
        """What a prepared variable is made from, with a scale's items reversed."""
        names = []
        for source in made.sources:
            name = self._formula(scope, source)
            if source in made.reversed_items:
                assert isinstance(made.recipe, Scale) and made.recipe.range
                turned = Binary("-", Constant(sum(made.recipe.range)), ColumnName(name))
                name = self._define(f"{name}_r", f"{label_of(scope, source)}（反向计分）", turned)
            names.append(name)
        return tuple(names)

    def _formula(self, scope: Scope, expression: Expression) -> str:
        if isinstance(expression, ColumnName):
            return self.number(scope, expression.name)
        body = expression.body if isinstance(expression, Derived) else expression
        formula = renamed(body, lambda part: self._formula(scope, part))
        return self._define(spell(expression), label_of(scope, expression), formula)

    def _define(self, wish: str, label: str, formula: Expression) -> str:
        if ("formula", formula) not in self._known:
            self._known["formula", formula] = name = self.names.new(wish)
            self.preparations.append(Formula(name, label, formula))
        return self._known["formula", formula]

    def _prepare(self, variable: Variable, made: Preparation, sources: tuple[str, ...]) -> str:
        name, recipe = self.names.new(variable.name), made.recipe
        if isinstance(recipe, Scale):
            fewest = recipe.min_items or len(sources)
            self.preparations.append(Score(name, variable.label, sources, recipe.total, fewest))
        else:
            assert isinstance(recipe, Winsorize) and made.limits
            self.preparations.append(Clip(name, variable.label, sources[0], recipe.tail, made.limits))
        return name

    def columns(self) -> tuple[Column, ...]:
        flags = [column for column in self._columns.values() if column.origin == "sample"]
        if not flags:
            return ()
        rows = np.flatnonzero(np.any([column.values == 1 for column in flags], axis=0))
        if len(rows) * (len(self._columns) + 1) > MAX_CELLS:
            size = f"{len(rows)}行、{len(self._columns) + 1}列"
            message = f"脚本的数据有{size}，超过了{MAX_CELLS // 10**4}万格的上限。"
            raise refuse(message, "请减少分析，或删去 export 中的 syntax。", quote="syntax")
        columns = [Column(self.names.new("row"), "", "row", self._row_numbers.astype(float))]
        columns += [column for column in self._columns.values() if column.origin != "sample"]
        columns += [replace(flag, values=np.nan_to_num(flag.values)) for flag in flags]
        return tuple(_on_rows(column, rows) for column in columns)


def _on_rows(column: Column, rows: Integers) -> Column:
    """A level that no analysed row has is not named."""
    values = column.values[rows]
    present = set(np.unique(values).tolist()) if column.levels else set()
    levels = tuple(level for level in column.levels if level.code in present)
    return replace(column, values=values, levels=levels, is_whole=not np.nan_to_num(values % 1).any())
