"""Fitting, testing and scaling, as least squares does them."""

import math
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.design.structure import logged
from reportgen.errors import name_rows, refuse
from reportgen.evidence import Estimate, Test
from reportgen.models.family import Columns, Setup
from reportgen.models.findings.values import Size
from reportgen.models.model import Change, Model
from reportgen.stats import selection
from reportgen.stats.inference import Inference, partial_sum_of_squares
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import reduce_weighted

_LARGEST_LOG_RATIO = 6  # past some 400-fold, a percentage tells a reader nothing


def inference_of(model: Model) -> Inference:
    assert isinstance(model.fit, Inference)
    return model.fit


def fit(setup: Setup, columns: Columns) -> Inference:
    errors = setup.errors
    inference = Inference(fit_columns(setup.reduction, columns), setup.alpha, errors.kind, setup.clusters)
    if inference.is_defined:
        return inference
    if errors.cluster:
        message = f"聚类变量“{errors.cluster.name}”在用于分析的记录中只有一个取值。"
        raise refuse(message, "聚类稳健标准误至少需要两个聚类。", quote="cluster")
    rows = name_rows(setup.design.sample.row_numbers[inference.fit.leverage == 1].tolist())
    hint = "这通常是因为某个水平只有一条记录。请合并水平，或改用 se: hc1。"
    raise refuse(f"数据{rows}的杠杆值为1，{errors.kind.upper()}标准误没有定义。", hint, quote="se")


def fit_roughly(setup: Setup, columns: Columns) -> Inference:
    rough = fit_columns(setup.reduction, columns, refine=False)
    return Inference(rough, setup.alpha, setup.errors.kind, setup.clusters)


def fit_widened(model: Model, column: Floats) -> Inference | None:
    design, count = model.design, len(model.columns) + 1
    matrix = np.column_stack([design.matrix[:, list(model.columns)], column])
    reduction = reduce_weighted(matrix, design.observed, design.intercept, design.weights)
    if count >= model.size or len(reduction.independent(range(count))) < count:
        return None
    rough = fit_columns(reduction, range(count), refine=False)
    inference = Inference(rough, model.alpha, model.errors.kind, model.setup.clusters)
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
