"""The data file: only the columns that a step asks for, on the rows that some analysis uses."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design.sample import Sample
from reportgen.design.scope import Scope
from reportgen.errors import refuse
from reportgen.replication.names import Names
from reportgen.replication.plan import Column
from reportgen.terms.spelling import spell
from reportgen.terms.tree import CENTRINGS, Binary, Call, ColumnName, Constant, Derived, Expression

MAX_CELLS = 20_000_000
# Those that every program can work out row by row.
ROW_FUNCTIONS = ("ln", "log10", "sqrt", "exp", "abs", "logistic", "-")
_ARITHMETIC = ("+", "-", "*", "/", "^")


def label_of(scope: Scope, expression: Expression) -> str:
    if isinstance(expression, ColumnName):
        return scope.variable(expression.name).label
    if isinstance(expression, Derived):
        return scope.declaration(expression).label or expression.name
    if isinstance(expression, Call) and expression.function in CENTRINGS:
        return f"{expression.function}({label_of(scope, expression.argument)})"
    return spell(renamed(expression, partial(label_of, scope)) if is_arithmetic(expression) else expression)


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


class Sheet:
    def __init__(self, row_numbers: Integers) -> None:
        self.names = Names()
        self._row_numbers = row_numbers
        self._columns: dict[str, Column] = {}
        self._known: dict[Hashable, str] = {}
        self._models = 0

    def name_for(self, key: Hashable, wish: str) -> str:
        if key not in self._known:
            self._known[key] = self.names.new(wish)
        return self._known[key]

    def next_model(self) -> str:
        self._models += 1
        return f"m{self._models}"

    def store(
        self, key: Hashable, wish: str, column: Column, scope: Scope, rows: Integers | slice = slice(None)
    ) -> str:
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
        return self.store(key, f"sample{number}", column, sample.scope, sample.rows)

    def identifier(self, scope: Scope, variable: Variable) -> str:
        """Serial numbers tell clusters apart as well as the IDs do."""
        assert variable.factor is not None
        index = variable.factor.index
        column = Column("", variable.label, "identifier", np.where(index < 0, np.nan, index + 1))
        return self.store(("identifier", variable.name), f"{variable.name}_no", column, scope)

    def computed(self, sample: Sample, expression: Expression, values: Floats) -> str:
        """What a script cannot work out from the analysed rows."""
        column = Column("", label_of(sample.scope, expression), "computed", values)
        return self.store(
            (expression, self.flag(sample)), spell(expression), column, sample.scope, sample.rows
        )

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
