"""Fitting, testing and scaling, as least squares does them."""

import math
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.errors import name_rows, refuse
from reportgen.evidence import Estimate, Test
from reportgen.models.family import Columns, Setup
from reportgen.models.findings.values import Size
from reportgen.models.model import Change, Model
from reportgen.stats import selection
from reportgen.stats.inference import Inference, partial_sum_of_squares
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.terms.tree import logged

_LARGEST_LOG_RATIO = 6  # past some 400-fold, a percentage tells a reader nothing


def inference_of(model: Model) -> Inference:
    assert isinstance(model.fit, Inference)
    return model.fit


def infer(setup: Setup, fit: Fit, lone: Columns = ()) -> Inference:
    return Inference(fit, setup.alpha, setup.errors.kind, setup.clusterings, lone)


def _check_what_is_left(setup: Setup, count: int) -> None:
    reduction, name = setup.reduction, setup.design.response.name
    if reduction.spreads[-1] <= reduction.rounding[-1]:
        message = f"因变量“{name}”完全由固定效应决定（在各组之内没有变化），没有可以解释的变异。"
        raise refuse(message, "请从 absorb 中去掉决定它的那一项，或改用较粗的分组。", quote="absorb")
    if (needed := count + reduction.absorbed.used) >= reduction.size:
        message = f"可用的记录只有{reduction.size}行，而固定效应和回归系数共有{needed}个，没有剩余的自由度。"
        raise refuse(message, "请减少固定效应或自变量，或改用较粗的分组。", quote="absorb")


def _lone_columns(setup: Setup, columns: Columns) -> Columns:
    """As the policy of a single treated unit. Sweeping spreads it over all, but one cluster still decides."""
    if not setup.effects or setup.errors.is_classical:
        return ()

    def is_lone(values: Floats) -> bool:
        if values[0] and values[-1] and all(own[0] != own[-1] for own in setup.clusterings):
            return False
        rows = np.flatnonzero(values)
        return len(rows) == 1 or any(not np.ptp(clusters[rows]) for clusters in setup.clusterings)

    return tuple(column for column in columns[1:] if is_lone(setup.design.matrix[:, column]))


def fit(setup: Setup, columns: Columns) -> Inference:
    if setup.effects:
        _check_what_is_left(setup, len(columns))
    setup.check_clusters()
    inference = infer(setup, fit_columns(setup.reduction, columns), _lone_columns(setup, columns))
    if inference.is_defined:
        return inference
    rows = name_rows(setup.design.sample.row_numbers[inference.fit.leverage == 1].tolist())
    hint = "这通常是因为某个水平只有一条记录。请合并水平，或改用 se: hc1。"
    raise refuse(f"数据{rows}的杠杆值为1，{setup.errors.kind.upper()}标准误没有定义。", hint, quote="se")


def fit_roughly(setup: Setup, columns: Columns) -> Inference:
    return infer(setup, fit_columns(setup.reduction, columns, refine=False))


def fit_widened(model: Model, column: Floats) -> Inference | None:
    if model.setup.instruments:  # the column may be endogenous, and has no instrument
        return None
    if (reduction := model.reduce_with(column)) is None:
        return None
    inference = infer(model.setup, fit_columns(reduction, range(len(model.columns) + 1), refine=False))
    return inference if inference.is_defined and not inference.is_perfect else None


def entry_tests(setup: Setup, columns: Columns, groups: Sequence[Columns]) -> dict[Columns, Test]:
    return selection.entry_tests(fit_roughly(setup, columns).fit, groups)


def removal_tests(setup: Setup, columns: Columns, groups: Sequence[Columns]) -> dict[Columns, Test]:
    return selection.removal_tests(fit_roughly(setup, columns).fit, groups)


def compare_nested(model: Model, added: Columns) -> Change:
    inference = inference_of(model)
    gain = partial_sum_of_squares(inference.fit, added) if added else 0.0
    return Change(gain / inference.fit.ss_total, inference.joint_test(added))


def scale_effect(design: Design, estimate: Estimate, step: float) -> Size:
    """A difference; points of probability for a two-valued response; a percentage for a logarithm."""
    changes = step * np.array([estimate.value, estimate.low, estimate.high], dtype=float)
    if design.has_two_valued_response:
        return Size("points", *_numbers(100 * changes / np.ptp(design.observed)))
    if logarithm := logged(design.response.expression):
        logs = changes * (1 if logarithm.function == "ln" else math.log(10))
        if np.nanmax(np.abs(logs)) < _LARGEST_LOG_RATIO:
            return Size("percent", *_numbers(100 * np.expm1(logs)))
    return Size("difference", *_numbers(changes))


def _numbers(values: Floats) -> tuple[float, float | None, float | None]:
    value, low, high = values.tolist()
    return (value, None, None) if math.isnan(low) else (value, low, high)
