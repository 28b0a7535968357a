"""An expression as a spec would write it."""

from reportgen.terms.tree import (
    Binary,
    Call,
    ColumnName,
    Comparison,
    Condition,
    Constant,
    Derived,
    Expression,
    LevelTest,
)


def spell(expression: Expression) -> str:
    match expression:
        case ColumnName(name) | Derived(name, _):
            return name
        case Constant(value, text):
            return text or f"{value:.15g}"
        case Call(function, argument):
            return f"{function}({spell(argument)})"
        case Binary(operator, left, right):
            return f"{_operand(left)}{operator}{_operand(right)}"


def spell_condition(condition: Condition) -> str:
    if isinstance(condition, Comparison):
        return f"{spell(condition.left)} {condition.operator} {spell(condition.right)}"
    if isinstance(condition, LevelTest):
        return f"{condition.column.name} {'==' if condition.equal else '!='} {condition.text}"
    return f"({spell_condition(condition.left)}) {condition.operator} ({spell_condition(condition.right)})"


def _operand(expression: Expression) -> str:
    return f"({spell(expression)})" if isinstance(expression, Binary) else spell(expression)
