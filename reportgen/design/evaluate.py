"""The value of a term on some rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    Column,
    Comparison,
    Condition,
    Constant,
    Derived,
    Expression,
    LevelTest,
)

# The mean and divisor of each center() and z(). The first evaluation learns them and later ones replay them.
Centres = dict[Call, tuple[float, float]]

_FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    "ln": np.log,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "abs": np.abs,
    "logistic": lambda values: 1 / (1 + np.exp(-values)),
    "-": np.negative,
}
_OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
_COMPARISONS = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}
_CAUSES = {
    "ln": "不能对0或负数取对数",
    "log10": "不能对0或负数取对数",
    "sqrt": "不能对负数开平方",
    "z": "各行取值相同，不能标准化",
    "/": "除数为0",
    "^": "乘方没有实数结果，或结果过大",
}


@dataclass(frozen=True, eq=False)
class Frame:
    """Rows of data. `fixed` sets whole sub-terms, such as ln(x), whatever their columns hold."""

    size: int
    numbers: Callable[[str], Floats]
    levels: Callable[[str], Integers]
    fixed: Mapping[Expression, Floats] = field(default_factory=dict)


class DomainError(Exception):
    """An operation has no finite result on the marked rows."""

    def __init__(self, operation: str, rows: Mask) -> None:
        self.cause = _CAUSES.get(operation, "结果过大，超出可计算的范围")
        self.rows = rows


def evaluate(expression: Expression, frame: Frame, centres: Centres) -> Floats:
    """Missing values pass through as NaN."""
    if expression in frame.fixed:
        return frame.fixed[expression]
    match expression:
        case Column(name):
            return frame.numbers(name)
        case Constant(value):
            return np.full(frame.size, float(value))
        case Derived(_, body):
            return evaluate(body, frame, centres)
        case Call(function, argument) if function in CENTRINGS:
            values = evaluate(argument, frame, centres)
            if expression not in centres:
                centres[expression] = _centre(values[~np.isnan(values)], function)
            mean, divisor = centres[expression]
            return _apply(function, lambda each: (each - mean) / divisor, values)
        case Call(function, argument):
            return _apply(function, _FUNCTIONS[function], evaluate(argument, frame, centres))
        case Binary(operator, left, right):
            operands = evaluate(left, frame, centres), evaluate(right, frame, centres)
            return _apply(operator, _OPERATORS[operator], *operands)


def _centre(values: Floats, function: str) -> tuple[float, float]:
    if len(values) == 0 or np.ptp(values) == 0:
        return float(values[0]) if len(values) else 0.0, float(function == "center")
    return float(values.mean()), float(values.std(ddof=1)) if function == "z" else 1.0


def _apply(operation: str, function: Callable[..., Floats], *operands: Floats) -> Floats:
    with np.errstate(all="ignore"):
        result = function(*operands)
    missing = np.logical_or.reduce([np.isnan(operand) for operand in operands])
    if (undefined := ~np.isfinite(result) & ~missing).any():
        raise DomainError(operation, undefined)
    result[missing] = np.nan  # NaN to the power 0 is 1
    return result


def decide(condition: Condition, frame: Frame) -> Floats:
    """Kleene's three-valued logic: 1 is true, 0 false, and 0.5 unknown because a value is missing."""
    if isinstance(condition, Comparison):
        left, right = evaluate(condition.left, frame, {}), evaluate(condition.right, frame, {})
        return np.where(np.isnan(left + right), 0.5, _COMPARISONS[condition.operator](left, right))
    if isinstance(condition, LevelTest):
        index = frame.levels(condition.column.name)
        return np.where(index < 0, 0.5, (index == condition.level) == condition.equal)
    combine = np.minimum if condition.operator == "and" else np.maximum
    return combine(decide(condition.left, frame), decide(condition.right, frame))
