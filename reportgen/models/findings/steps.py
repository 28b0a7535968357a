"""The step for which a numeric variable's effect is stated. It is one that occurs in the data."""

import math

from reportgen.design.matrix import Design, is_two_valued
from reportgen.design.structure import uncentred
from reportgen.models.findings.values import Step
from reportgen.terms.tree import Call, Expression, logged, unnamed

_WIDE_SD = 100  # past this, one unit is too small a step to show


def choose_step(design: Design, expression: Expression) -> Step:
    expression = uncentred(expression)
    per, logarithm = design.scope.declaration(expression).per, logged(expression)
    if per and not logarithm:
        return Step("units", per)
    body = unnamed(expression)
    if isinstance(body, Call) and body.function == "z":
        return Step("sd", 1)
    values = design.values(expression)
    low = float(values.min())
    high = float(values.max())
    if is_two_valued(values):
        return Step("values", high - low, low, high)
    if logarithm:
        percent = per or 1
        size = math.log(1 + percent / 100) if logarithm.function == "ln" else math.log10(1 + percent / 100)
        return Step("percent", size, percent=percent)
    if (sd := float(values.std())) >= _WIDE_SD:
        return Step("units", _power_of_ten_below(sd))
    # A few far values do not make a share a quantity that moves by whole units.
    span = high - low if (values == values.round()).all() else min(high - low, 6 * sd)
    return Step("units", 1 if span >= 2 else _power_of_ten_below(span / 4))


def _power_of_ten_below(value: float) -> float:
    return 10.0 ** math.floor(math.log10(value))
