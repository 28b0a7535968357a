"""Inverse prediction: the values of one input at which a linear model reaches a target."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import DomainError, Frame, evaluate
from reportgen.design.inverse import invert
from reportgen.errors import refuse
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.models.new_rows import (
    Input,
    NewRows,
    Setting,
    is_factor,
    needed_inputs,
    read_number,
    read_setting,
    real_names,
)
from reportgen.models.prediction import Limits, Remoteness, remoteness, setting_record
from reportgen.models.records import Record
from reportgen.terms.tree import Expression, descend


@dataclass(frozen=True)
class Root:
    value: float
    limits: Limits
    remoteness: Remoteness


@dataclass(frozen=True)
class Solution:
    target: float
    unknown: Input
    setting: Setting  # of the other inputs
    roots: tuple[Root, ...]
    within_range: bool  # a curve is searched over the observed range alone
    is_flat: bool  # a straight line whose slope is not significant bounds nothing
    is_estimable: bool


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
    unknowns = [name for name in inputs if name.name not in texts]
    if len(unknowns) != 1 or is_factor(design, unknowns[0]):
        hint = (
            f"请写出其余自变量的值。模型用到的有：{'、'.join(given.name for given in inputs) or '（无）'}。"
        )
        raise refuse("solve 须恰好留下一个定量自变量不给值，用来反求。", hint, quote="solve")
    (unknown,) = unknowns
    for group in model.groups:
        if group.relations and unknown in (*group.atoms, *group.relations):
            message = f"数据中有的自变量是由别的自变量算出的，不能固定其余各列而反求“{unknown.name}”。"
            raise refuse(message, "请把现成的平方、对数或乘积列改写成算式，如 年龄^2。", quote="solve")
    setting = read_setting(design, [name for name in inputs if name != unknown], texts, "solve")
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
        if not new.encode(model, "solve")[1].all():
            return Solution(target, unknown, setting, (), within_range, is_flat, is_estimable=False)
        roots.append(Root(value, limits, remoteness(model, new)[0]))
    return Solution(target, unknown, setting, tuple(roots), within_range, is_flat, is_estimable=True)


def _find_roots(
    model: Model, unknown: Input, setting: Setting, level: float
) -> tuple[list[tuple[float, Limits]], bool, bool]:
    design, inference = model.design, inference_of(model)

    def rows_at(varied: Expression, values: Floats) -> Floats:
        frame = NewRows(design, (setting,) * len(values)).frame({varied: values})
        return design.encode(frame, model.columns)

    group, atom = next(
        (group, atom) for group in model.groups for atom in group.atoms if unknown in descend(atom)
    )
    back = invert(design, atom)
    if group.degree(atom) == 1 and back.original == unknown:
        # A straight line: Fieller's limits, in closed form.
        ends = group.grid(atom, 2)
        first, last = rows_at(atom, ends)
        start, rise = first @ inference.parameters, (last - first) @ inference.parameters
        if rise == 0:
            return [], False, True
        edges, bounded = inference.boundaries(first, last - first, inference.fit.mse, level)
        fractions = [(level - start) / rise, *(edges if bounded and edges else [math.nan] * 2)]
        value, low, high = back(ends[0] + np.array(fractions) * (ends[1] - ends[0])).tolist()
        falling = np.diff(back(ends))[0] < 0
        return (
            [] if math.isnan(value) else [(value, (high, low) if falling else (low, high))],
            False,
            not bounded,
        )

    def miss(values: Floats) -> Floats:
        return rows_at(unknown, values) @ inference.parameters - level

    def slack(values: Floats) -> Floats:
        centre, _, half_widths = inference.bands(rows_at(unknown, values))
        assert half_widths is not None
        return half_widths - np.abs(centre - level)

    grid = group.grid(unknown, 2001)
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


def solution_record(model: Model, solution: Solution) -> Record:
    return {
        "target": solution.target,
        "term": solution.unknown.name,
        "at": setting_record(model.design, solution.setting),
        "roots": [
            {
                "estimate": root.value,
                "low": root.limits[0],
                "high": root.limits[1],
                "extrapolated": root.remoteness != "inside",
            }
            for root in solution.roots
        ],
    }
