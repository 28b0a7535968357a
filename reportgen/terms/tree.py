"""The syntax tree of terms and row conditions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

FUNCTIONS = ("ln", "log10", "sqrt", "exp", "abs", "logistic", "center", "z", "spline")
LOGARITHMS = ("ln", "log10")
SHIFTS = ("lag", "lead", "diff")
DATE_PARTS = ("year", "quarter", "month")
CENTRINGS = ("center", "z")
# By the number of knots (Harrell 2015, table 2.3).
KNOT_PERCENTILES = {
    3: (10, 50, 90),
    4: (5, 35, 65, 95),
    5: (5, 27.5, 50, 72.5, 95),
    6: (5, 23, 41, 59, 77, 95),
    7: (2.5, 18.33, 34.17, 50, 65.83, 81.67, 97.5),
}
DEFAULT_KNOTS = 4


@dataclass(frozen=True)
class ColumnName:
    name: str
    logarithm: Call | None = field(default=None, compare=False, repr=False)  # that it is known to equal


@dataclass(frozen=True)
class Constant:
    value: float
    text: str = field(default="", compare=False, repr=False)  # of a code such as 000001, as typed


@dataclass(frozen=True)
class Day(Constant):
    """A date in a comparison, as `date.toordinal` counts it."""


@dataclass(frozen=True)
class Derived:
    """A term that the spec has named."""

    name: str
    body: Expression


@dataclass(frozen=True)
class Call:
    function: str  # one of FUNCTIONS, or "-" for negation
    argument: Expression


@dataclass(frozen=True)
class Spline(Call):
    """Several columns of a design, and so never a value."""

    knots: int = DEFAULT_KNOTS


@dataclass(frozen=True)
class Binary:
    operator: str  # + - * / ^
    left: Expression
    right: Expression


Expression = ColumnName | Constant | Derived | Call | Binary


@dataclass(frozen=True)
class Comparison:
    operator: str  # == != < <= > >=
    left: Expression
    right: Expression


@dataclass(frozen=True)
class LevelTest:
    column: ColumnName
    level: int
    equal: bool
    text: str = field(default="", compare=False, repr=False)  # the level as typed


@dataclass(frozen=True)
class Logic:
    operator: str  # and, or
    left: Condition
    right: Condition


Condition = Comparison | LevelTest | Logic
Node = Expression | Condition


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Derived():
            return (node.body,)
        case Call():
            return (node.argument,)
        case Binary() | Comparison() | Logic():
            return (node.left, node.right)
        case LevelTest():
            return (node.column,)
    return ()


def descend(node: Node) -> Iterator[Node]:
    """The node and all below it, left to right."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(children(current)))


def column_names(*nodes: Node) -> tuple[str, ...]:
    """The columns that the nodes read, once each, in order of appearance."""
    found = (part.name for node in nodes for part in descend(node) if isinstance(part, ColumnName))
    return tuple(dict.fromkeys(found))


def unnamed(expression: Expression) -> Expression:
    while isinstance(expression, Derived):
        expression = expression.body
    return expression


def unsplined(expression: Expression) -> Expression:
    return expression.argument if isinstance(expression, Spline) else expression


def logged(expression: Expression) -> Call | None:
    body = unnamed(expression)
    if isinstance(body, ColumnName):
        return body.logarithm
    return body if isinstance(body, Call) and body.function in LOGARITHMS else None


def multiplicands(expression: Expression) -> tuple[Expression, ...]:
    body = unnamed(expression)
    if not (isinstance(body, Binary) and body.operator == "*"):
        return (expression,)
    parts = multiplicands(body.left) + multiplicands(body.right)
    is_rescaled = body != expression and sum(not isinstance(part, Constant) for part in parts) == 1
    return (expression,) if is_rescaled else parts  # 百分比: share * 100 is one variable


def square_of(expression: Expression) -> Expression:
    return Binary("^", expression, Constant(2))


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
    return isinstance(expression, ColumnName)
