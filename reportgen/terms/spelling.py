"""An expression as a spec would write it."""

from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Derived, Expression


def spell(expression: Expression) -> str:
    match expression:
        case ColumnName(name) | Derived(name, _):
            return name
        case Constant(value):
            return f"{value:.15g}"
        case Call(function, argument):
            return f"{function}({spell(argument)})"
        case Binary(operator, left, right):
            return f"{_operand(left)}{operator}{_operand(right)}"


def _operand(expression: Expression) -> str:
    return f"({spell(expression)})" if isinstance(expression, Binary) else spell(expression)
