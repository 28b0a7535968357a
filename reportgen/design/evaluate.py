"""The value of a term on some rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats, Integers, Mask
from reportgen.errors import InputError, refuse
from reportgen.terms.tree import (
    CENTRINGS,
    Binary,
    Call,
    ColumnName,
    Comparison,
    Condition,
    Constant,
    Derived,
    Expression,
    LevelTest,
    Spline,
)

# The mean and divisor of each center() and z(). The first evaluation learns them and later ones replay them.
Centres = dict[Call, tuple[float, float]]

TRUNCATED_CUBE = "cube+"  # of which splines are made; no spec can write it

_FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    "ln": np.log,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "abs": np.abs,
    "logistic": lambda values: 1 / (1 + np.exp(-values)),
    "-": np.negative,
    TRUNCATED_CUBE: lambda values: np.maximum(values, 0) ** 3,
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
# A double has 16 digits. The last three may be lost to sums that a spreadsheet made before us.
_RELATIVE_ERROR = 1e-13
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
    weights: Floats | None = None  # for the means and deviations of center() and z()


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
        case ColumnName(name):
            return frame.numbers(name)
        case Constant(value):
            return np.full(frame.size, float(value))
        case Derived(_, body):
            return evaluate(body, frame, centres)
        case Spline():
            raise _misplaced_spline()
        case Call(function, argument) if function in CENTRINGS:
            values = evaluate(argument, frame, centres)
            if expression not in centres:
                centres[expression] = _centre(values, function, frame.weights)
            mean, divisor = centres[expression]
            return _apply(function, lambda raw: (raw - mean) / divisor, values)
        case Call(function, argument):
            return _apply(function, _FUNCTIONS[function], evaluate(argument, frame, centres))
        case Binary(operator, left, right):
            operands = evaluate(left, frame, centres), evaluate(right, frame, centres)
            return _apply(operator, _OPERATORS[operator], *operands)


def _misplaced_spline() -> InputError:
    hint = "在运算、交互、因变量、derive、filter、screen 和描述性的分析中，请写变量本身。"
    return refuse("spline(…) 只能单独作为回归模型的一个自变量。", hint, quote="spline")


def _centre(values: Floats, function: str, weights: Floats | None = None) -> tuple[float, float]:
    values = values[~np.isnan(values)]  # weights come only with complete rows
    if len(values) == 0 or np.ptp(values) == 0:
        return float(values[0]) if len(values) else 0.0, float(function == "center")
    divisor = weighted.standard_deviation(values, weights) if function == "z" else 1.0
    return weighted.mean(values, weights), divisor


def _apply(operation: str, function: Callable[..., Floats], *operands: Floats) -> Floats:
    with np.errstate(all="ignore"):
        result = function(*operands)
    missing = np.logical_or.reduce([np.isnan(operand) for operand in operands])
    if (undefined := ~np.isfinite(result) & ~missing).any():
        raise DomainError(operation, undefined)
    result[missing] = np.nan  # NaN to the power 0 is 1
    return result


def evaluate_with_error(expression: Expression, frame: Frame) -> tuple[Floats, Floats]:
    """The values, and how far binary arithmetic may have taken each from what decimal arithmetic gives.

    Each operation adds its own rounding to the effect of shifting each operand by that operand's error.
    """
    match expression:
        case Derived(_, body):
            return evaluate_with_error(body, frame)
        case Spline():
            raise _misplaced_spline()
        case Call(function, argument) if function in CENTRINGS:
            inner, error = evaluate_with_error(argument, frame)
            mean, divisor = _centre(inner, function)
            values = evaluate(expression, frame, {})
            return values, _own_error(values) + (error + _RELATIVE_ERROR * abs(mean)) / divisor
        case Call(function, argument):
            return _propagate(function, _FUNCTIONS[function], [argument], frame)
        case Binary(operator, left, right):
            return _propagate(operator, _OPERATORS[operator], [left, right], frame)
    values = evaluate(expression, frame, {})
    return values, _own_error(values)


def _own_error(values: Floats) -> Floats:
    """Whole numbers are exact."""
    return _RELATIVE_ERROR * np.abs(values) * (values != np.trunc(values))


def _propagate(
    operation: str, function: Callable[..., Floats], operands: list[Expression], frame: Frame
) -> tuple[Floats, Floats]:
    values, errors = zip(*(evaluate_with_error(operand, frame) for operand in operands), strict=True)
    result = _apply(operation, function, *values)
    total = _own_error(result)
    for position, error in enumerate(errors):
        if error.any():
            shifted = list(values)
            shifted[position] = values[position] + error
            with np.errstate(all="ignore"):
                effect = np.abs(function(*shifted) - result)
            total += np.where(np.isfinite(effect), effect, 0)
    return result, total


def snap(values: Floats, bound: Floats | float, error: Floats) -> Floats:
    """0.1 + 0.2 is on the bound 0.3, not above it."""
    return np.where(np.abs(values - bound) <= error, bound, values)


def decide(condition: Condition, frame: Frame) -> Floats:
    """Kleene's three-valued logic: 1 is true, 0 false, and 0.5 unknown because a value is missing."""
    if isinstance(condition, Comparison):
        left, left_error = evaluate_with_error(condition.left, frame)
        right, right_error = evaluate_with_error(condition.right, frame)
        left = snap(left, right, left_error + right_error)
        return np.where(np.isnan(left + right), 0.5, _COMPARISONS[condition.operator](left, right))
    if isinstance(condition, LevelTest):
        index = frame.levels(condition.column.name)
        return np.where(index < 0, 0.5, (index == condition.level) == condition.equal)
    combine = np.minimum if condition.operator == "and" else np.maximum
    return combine(decide(condition.left, frame), decide(condition.right, frame))
