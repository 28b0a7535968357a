"""Forest plots, curves of ratios, ROC curves, calibration and survival curves, as drawn."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from reportgen.document.panels import (
    Band,
    Calibration,
    Curve,
    FittedCurve,
    Forest,
    ForestRow,
    Points,
    RocCurves,
    SurvivalCurves,
    SurvivalSteps,
    Trace,
)
from reportgen.document.text import literal
from tests.plots.test_drawing import X, Y, assert_legible, band_edges, drawn, labels, lines, words


def forest(*estimates, label="变量"):
    rows = [
        ForestRow(literal(f"{label}{index}"), (literal(f"{value}（{low}～{high}）"),), value, (low, high))
        for index, (value, low, high) in enumerate(estimates)
    ]
    reference = ForestRow(literal("参照"), (literal("1"),), 1, indented=True)
    return Forest(X, (), (literal("因素"), literal("OR（95%CI）")), (*rows, ForestRow(Y), reference))


def marks(axes, marker):
    return [tuple(line.get_xydata()[0]) for line in axes.lines if line.get_marker() == marker]


def test_each_estimate_stands_on_a_log_axis_beside_its_label():
    drawing = drawn(forest((2, 1.2, 3.3), (0.5, 0.1, 2.5)))
    (axes,) = drawing.axes
    assert axes.get_xscale() == "log"
    assert marks(axes, "s") == [(2, 0), (0.5, 1), (1, 3)]
    assert_allclose(lines(axes), [([1.2, 3.3], [0, 0]), ([0.1, 2.5], [1, 1])])
    middles = {words(label): label.box.get_points().mean(axis=0) for label in labels(drawing)}
    for text, row in (("变量0", 0), ("0.5（0.1～2.5）", 1), ("参照", 3)):
        assert_allclose(middles[text][1], axes.transData.transform((1, row))[1])
    assert_allclose(middles["0.2"][0], axes.transData.transform((0.2, 0))[0])


@pytest.mark.parametrize(
    "estimate", [(1.002, 1.001, 1.003), (1.3, 0.9, 1.9), (9, 0.8, 100), (4e5, 2, 8e10), (3, 0, np.inf)]
)
@pytest.mark.parametrize("label", ["年龄", "很长的变量名称" * 6])
def test_a_forest_is_legible_and_marks_one(estimate, label):
    drawing = drawn(forest(estimate, label=label))
    assert_legible(drawing)
    assert 1 in drawing.axes[0].get_xticks() and len(drawing.axes[0].get_xticks()) > 1


def test_an_interval_that_is_cut_ends_in_an_arrow():
    (axes,) = drawn(forest((2, 0.5, 1e9))).axes
    assert (marks(axes, "|"), marks(axes, ">")) == ([(0.5, 0)], [(10, 0)])


def test_roc_and_calibration_are_square_with_a_diagonal():
    points = Points(np.array([0, 0.2, 1]), np.array([0, 0.7, 1]))
    shown = RocCurves(X, Y, (Trace(points, literal("甲")),)), Calibration(X, Y, points)
    for drawing in (drawn(*shown), *map(drawn, shown)):
        assert_legible(drawing)
        for axes in drawing.axes:
            diagonal, curve = lines(axes)
            assert_allclose(diagonal, [(0, 1), (0, 1)])
            assert_allclose(curve, (points.x, points.y))
            assert_allclose(axes.bbox.width, axes.bbox.height)


def test_a_ratio_and_its_band_end_at_the_frame():
    x = np.linspace(0, 6, 61)
    band = Band(10 ** (-x), 10 ** (2 * x + 1), literal("95%置信带"))
    (axes,) = drawn(FittedCurve(X, Y, x, Curve(9**x, literal("OR")), band, is_ratio=True)).axes
    assert axes.get_ylim() == (0.001, 1000)
    _, low, high = band_edges(axes)
    assert_allclose(low, 10 ** -np.minimum(x, 3))
    assert_allclose(high, 10 ** np.minimum(2 * x + 1, 3))
    ((_, ratios),) = lines(axes)
    assert_allclose(ratios[:33], [*9 ** x[:32], 1000])  # 9^3.1 is 908, and 9^3.2 is 1131
    assert np.isnan(ratios[33:]).all()


def test_crowded_censor_marks_keep_apart_and_a_lone_one_stays():
    times = np.append(np.linspace(0, 50, 300), 90)
    curve = Trace(Points(np.array([0.0, 100]), np.array([100.0, 100])))
    group = SurvivalSteps(curve, Points(times, np.full(301, 100.0)), literal("甲"), (301, 0))
    (axes,) = drawn(SurvivalCurves(X, Y, (group,), (0, 100), literal("风险例数"))).axes
    shown = axes.lines[1].get_xydata()
    gaps = np.diff(axes.transData.transform(shown)[:, 0])
    assert gaps.min() > 3 and gaps[:-1].max() < 5  # points
    assert set(shown[:, 0]) <= set(times) and shown[-1, 0] == 90
