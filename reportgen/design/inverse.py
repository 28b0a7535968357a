"""From a transformed quantity back to its own scale."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.design.structure import degree
from reportgen.terms.tree import CENTRINGS, Binary, Call, Derived, Expression, column_names, is_own_variable

Step = Callable[[Floats], Floats]

_INVERSES: dict[str, Step] = {
    "ln": np.exp,
    "log10": lambda values: 10**values,
    "sqrt": lambda values: np.where(values >= 0, values**2, np.nan),
    "exp": np.log,
    "logistic": lambda values: np.log(values / (1 - values)),
    "-": np.negative,
}


@dataclass(frozen=True)
class Inverse:
    original: Expression
    steps: tuple[Step, ...]
    is_linear: bool  # then a mean stays a mean; otherwise it comes back as a median

    def __call__(self, values: Floats) -> Floats:
        """NaN where no value on the original scale gives this one."""
        with np.errstate(all="ignore"):
            for step in self.steps:
                values = step(values)
        return np.where(np.isfinite(values), values, np.nan)


def invert(design: Design, expression: Expression) -> Inverse:
    """Undoes one-to-one operations, from the outside in, as far as they go."""
    original = current = expression
    steps: list[Step] = []
    while not is_own_variable(current):
        if isinstance(current, Derived):
            current = current.body
        elif undone := _undo(design, current):
            steps.append(undone[0])
            original = current = undone[1]
        else:
            break
    return Inverse(original, tuple(steps), degree(expression, original) == 1)


def _undo(design: Design, expression: Expression) -> tuple[Step, Expression] | None:
    if isinstance(expression, Call):
        if expression.function in CENTRINGS:
            mean, divisor = design.centres[expression]
            return lambda values: values * divisor + mean, expression.argument
        step = _INVERSES.get(expression.function)
        return (step, expression.argument) if step else None
    if not isinstance(expression, Binary):
        return None
    on_left = bool(column_names(expression.left))
    inner, other = (expression.left, expression.right) if on_left else (expression.right, expression.left)
    if column_names(other):
        return None
    step = _undo_arithmetic(
        expression.operator, on_left, float(design.values(other)[0]), design.values(inner)
    )
    return (step, inner) if step else None


def _undo_arithmetic(operator: str, on_left: bool, constant: float, observed: Floats) -> Step | None:
    match operator, on_left:
        case "+", _:
            return lambda values: values - constant
        case "-", True:
            return lambda values: values + constant
        case "-", False:
            return lambda values: constant - values
        case "*", _:
            return lambda values: values / constant
        case "/", True:
            return lambda values: values * constant
        case "^", False:
            return lambda values: np.log(values) / np.log(constant)
    # Powers and reciprocals are one-to-one only on the side of zero where the data lie.
    factor, power = (constant, -1.0) if operator == "/" else (1.0, constant)
    if power > 0 and power % 2 == 1:
        return lambda values: np.sign(values) * np.abs(values) ** (1 / power)
    if observed.min() < 0 < observed.max():
        return None
    side = -1.0 if observed.min() < 0 else 1.0
    factor *= side**power
    return lambda values: np.where(
        values / factor >= 0, side * np.abs(values / factor) ** (1 / power), np.nan
    )
