"""Prediction from a model, and inverse prediction."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.model.effects import atom_grid
from reportgen.analyses.model.fitting import Model
from reportgen.analyses.model.new_rows import (
    Input,
    NewRows,
    Setting,
    is_factor,
    needed_inputs,
    read_number,
    read_setting,
    real_names,
)
from reportgen.arrays import Floats
from reportgen.design.evaluate import DomainError, Frame, evaluate
from reportgen.design.inverse import invert
from reportgen.errors import refuse
from reportgen.stats.inference import significance_boundaries
from reportgen.terms.tree import Expression, descend

Limits = tuple[float, float]  # NaN where a limit does not exist


@dataclass(frozen=True)
class Prediction:
    """On the response's original scale."""

    setting: Setting
    estimate: float
    confidence: Limits
    individual: Limits
    outside: tuple[Input, ...]  # inputs beyond their observed range
    extrapolated: bool  # those, or a leverage above every observed row's


@dataclass(frozen=True)
class Root:
    value: float
    limits: Limits
    extrapolated: bool


@dataclass(frozen=True)
class Solution:
    target: float
    unknown: Input
    setting: Setting  # of the other inputs
    roots: tuple[Root, ...]
    within_range: bool  # a curve is searched over the observed range alone
    is_flat: bool  # a straight line whose slope is not significant bounds nothing


def _extrapolation(model: Model, new: NewRows, rows: Floats) -> list[tuple[tuple[Input, ...], bool]]:
    """Hidden extrapolation by leverage, as in Montgomery, Peck and Vining, §3.8."""
    numeric = [each for each in new.settings[0] if not is_factor(model.design, each)]
    ranges = {
        each: (values.min(), values.max()) for each in numeric for values in [model.design.values(each)]
    }
    remote = np.sum((rows @ model.fit.inverse) ** 2, axis=1) > model.fit.leverage.max() * (1 + 1e-8)
    outside = [
        tuple(each for each, (low, high) in ranges.items() if not low <= setting[each] <= high)
        for setting in new.settings
    ]
    return [(names, bool(names) or bool(far)) for names, far in zip(outside, remote, strict=True)]


def predict(model: Model, new: NewRows) -> tuple[Prediction, ...]:
    rows = new.encode(model, "predict")
    centre, confidence, individual = model.inference.bands(rows)
    back = invert(model.design, model.design.response.expression)
    ends = back(np.array([model.design.observed.min(), model.design.observed.max()]))
    signs = (-1, 1) if ends[0] < ends[1] else (1, -1)

    def limits(margins: Floats | None) -> list[Limits]:
        if margins is None or model.fit.is_perfect:
            return [(math.nan, math.nan)] * len(rows)
        return list(zip(*(back(centre + sign * margins).tolist() for sign in signs), strict=True))

    parts = zip(
        new.settings,
        back(centre).tolist(),
        limits(confidence),
        limits(individual if model.has_prediction_intervals else None),
        strict=True,
    )
    return tuple(
        Prediction(*part, *flags) for part, flags in zip(parts, _extrapolation(model, new, rows), strict=True)
    )


def solve(model: Model, entry: Mapping[str, str]) -> Solution:
    """The values of one input whose prediction interval holds the target."""
    design = model.design
    response = invert(design, design.response.expression).original
    name = response.name if isinstance(response, Input) else design.response.name
    texts = real_names(design, entry, "solve", also=[name])
    if name not in texts:
        raise refuse(f"solve 缺少因变量“{name}”的目标值。", f"例如：solve: {{{name}: 10}}", quote="solve")
    target = read_number(name, texts[name], "solve")
    inputs = needed_inputs(model, list(texts))
    unknowns = [each for each in inputs if each.name not in texts]
    if len(unknowns) != 1 or is_factor(design, unknowns[0]):
        hint = f"请写出其余自变量的值。模型用到的有：{'、'.join(each.name for each in inputs) or '（无）'}。"
        raise refuse("solve 须恰好留下一个定量自变量不给值，用来反求。", hint, quote="solve")
    (unknown,) = unknowns
    setting = read_setting(design, [each for each in inputs if each != unknown], texts, "solve")
    try:
        at_target = Frame(
            1, design.scope.frame().numbers, design.scope.frame().levels, {response: np.array([target])}
        )
        level = float(evaluate(design.response.expression, at_target, design.centres)[0])
        found, within_range, is_flat = _find_roots(model, unknown, setting, level)
    except DomainError as error:
        raise refuse(f"solve 的取值无法代入方程：{error.cause}。", "请修改取值。", quote="solve") from None
    roots = []
    for value, limits in found:
        new = NewRows(design, ({**setting, unknown: value},))
        roots.append(Root(value, limits, _extrapolation(model, new, new.encode(model, "solve"))[0][1]))
    return Solution(target, unknown, setting, tuple(roots), within_range, is_flat)


def _find_roots(
    model: Model, unknown: Input, setting: Setting, level: float
) -> tuple[list[tuple[float, Limits]], bool, bool]:
    design, inference = model.design, model.inference

    def rows_at(varied: Expression, values: Floats) -> Floats:
        frame = NewRows(design, (setting,) * len(values)).frame({varied: values})
        return design.encode(frame, model.fit.columns)

    family, atom = next((f, a) for f in model.families for a in f.atoms if unknown in descend(a))
    back = invert(design, atom)
    if family.degree(atom) == 1 and back.original == unknown:
        # A straight line: Fieller's limits, in closed form.
        ends = atom_grid(family, atom, 2)
        first, last = rows_at(atom, ends)
        start, rise = first @ model.fit.coefficients, (last - first) @ model.fit.coefficients
        if rise == 0:
            return [], False, True
        edges, bounded = significance_boundaries(inference, first, last - first, model.fit.mse, level)
        fractions = [(level - start) / rise, *(edges if bounded and edges else [math.nan] * 2)]
        value, low, high = back(ends[0] + np.array(fractions) * (ends[1] - ends[0])).tolist()
        falling = np.diff(back(ends))[0] < 0
        return (
            [] if math.isnan(value) else [(value, (high, low) if falling else (low, high))],
            False,
            not bounded,
        )

    def miss(values: Floats) -> Floats:
        return rows_at(unknown, values) @ model.fit.coefficients - level

    def slack(values: Floats) -> Floats:
        centre, _, margins = inference.bands(rows_at(unknown, values))
        assert margins is not None
        return margins - np.abs(centre - level)

    grid = atom_grid(family, unknown, 2001)
    roots = _crossings(miss, grid)
    edges = [] if model.fit.is_perfect else _crossings(slack, np.union1d(grid, roots))
    return [(root, _around(root, edges)) for root in roots], True, False


def _crossings(function: Callable[[Floats], Floats], grid: Floats) -> list[float]:
    positive = function(grid) > 0
    cells = np.flatnonzero(positive[1:] != positive[:-1])
    low, high = grid[cells], grid[cells + 1]
    for _ in range(50 if len(cells) else 0):
        middle = (low + high) / 2
        same = (function(middle) > 0) == positive[cells]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    return low.tolist()


def _around(root: float, edges: Sequence[float]) -> Limits:
    below, above = [edge for edge in edges if edge < root], [edge for edge in edges if edge > root]
    return max(below, default=math.nan), min(above, default=math.nan)
