"""Restricted cubic splines: their knots, and their columns as expressions (Harrell 2015, §2.4.5–2.4.6)."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import TRUNCATED_CUBE
from reportgen.design.scope import Scope, Term
from reportgen.errors import refuse
from reportgen.terms.tree import KNOT_PERCENTILES, Binary, Call, Constant, Expression, Spline, column_names


def check_spline(scope: Scope, term: Term, spline: Spline, terms: Sequence[Term]) -> None:
    if scope.factor(spline.argument):
        hint = "样条只用于定量变量。请去掉 spline，或在 variables 中写 type: numeric。"
        raise refuse(f"“{term.name}”中的变量是分类变量。", hint, quote=term.name)
    for other in terms:
        if other != term and set(column_names(other.expression)) & set(column_names(spline)):
            hint = "样条已含有该变量的线性项，也不能参与交互。请只保留其中一项。"
            raise refuse(f"“{term.name}”与“{other.name}”用到了同一个变量。", hint, quote=term.name)


def place_knots(term: Term, values: Floats, count: int) -> tuple[float, ...]:
    knots = np.percentile(values, KNOT_PERCENTILES[count])
    if (np.diff(knots) > 0).all() and len(np.unique(values)) > count:
        return tuple(knots.tolist())
    fewer = "可减少节点，写成 spline(变量, 3)；或" if count > min(KNOT_PERCENTILES) else "请"
    message = f"“{term.name}”中的变量取值太少或过于集中，定不出{count}个不同的节点。"
    raise refuse(message, f"{fewer}去掉 spline，必要时用 cut 分组。", quote=term.name)


def basis(variable: Expression, knots: Sequence[float]) -> dict[str, Expression]:
    """The variable, and a column for each knot but the last two, in the variable's own units as in rms."""
    *inner, penultimate, last = knots
    scale = (last - knots[0]) ** 2

    def cube(knot: float, multiple: float) -> Expression:
        beyond = Call(TRUNCATED_CUBE, Binary("-", variable, Constant(knot)))
        return Binary("*", Constant(multiple / scale), beyond)

    columns = {"线性项": variable}
    for number, knot in enumerate(inner, 1):
        cubes = [
            cube(knot, 1),
            cube(penultimate, -(last - knot) / (last - penultimate)),
            cube(last, (penultimate - knot) / (last - penultimate)),
        ]
        columns[f"非线性项{number}"] = reduce(lambda total, part: Binary("+", total, part), cubes)
    return columns
