"""What matplotlib is given to draw, and where the words fall. The data are simulated."""

import io
from itertools import combinations

import matplotlib
import numpy as np
import pandas as pd
import pytest
from lxml import etree
from matplotlib import font_manager
from numpy.testing import assert_allclose
from PIL import Image
from scipy import stats

from reportgen.document import panels as kinds
from reportgen.document.nodes import Figure
from reportgen.document.text import literal, plain
from reportgen.plots.files import Plots
from reportgen.plots.kinds import draw_panel
from reportgen.plots.labels import Label
from reportgen.plots.saving import as_svg
from tests.plots.test_records import DATA, ols, panels
from tests.writers.sample import figure, make_style

X, Y = literal("x"), literal("y")


def drawn(*shown, **style):
    return Plots(make_style(**style)).drawing(Figure("f", (), shown))


def axes_of(panel):
    (axes,) = drawn(panel).axes
    return axes


def dots(axes):
    return next(line for line in axes.lines if line.get_marker() == "o").get_data()


def lines(axes, style="-"):
    return [line.get_data() for line in axes.lines if line.get_linestyle() == style]


def labels(drawing):
    return [artist for artist in drawing.artists if isinstance(artist, Label)]


def words(label):
    return "".join(map(plain, label.lines))


def band_edges(axes):
    """Its x, and its lower and upper edge."""
    low, high = np.split(axes.patches[0].get_xy()[:-1], 2)
    assert_allclose(low[:, 0], high[::-1, 0])
    return low[:, 0], low[:, 1], high[::-1, 1]


def assert_legible(drawing):
    frames = [axes.bbox for axes in drawing.axes]
    for label in labels(drawing):
        assert (label.box.min >= -0.01).all() and (label.box.max <= drawing.bbox.max + 0.01).all(), words(
            label
        )
        if label.size > 0.9 * max(other.size for other in labels(drawing)):  # not an inscription
            assert not label.box.count_overlaps(frames), words(label)
    for first, second in combinations(labels(drawing), 2):
        assert not first.box.padded(-0.05).overlaps(second.box), (words(first), words(second))


def test_every_kind_of_panel_has_its_function():
    assert set(kinds.Panel.__subclasses__()) <= set(draw_panel.registry)


def test_the_fitted_line_and_its_bands():
    axes = axes_of(*panels(kinds.FittedCurve, y="y", x=["x"]))
    x, low, high = band_edges(axes)
    expected = ols("y ~ x").get_prediction(pd.DataFrame({"x": x})).summary_frame()
    assert_allclose([low, high], [expected.mean_ci_lower, expected.mean_ci_upper])
    assert_allclose(lines(axes), [(x, expected["mean"])])
    assert_allclose(lines(axes, "--"), [(x, expected.obs_ci_lower), (x, expected.obs_ci_upper)])
    assert_allclose(dots(axes), (DATA.x, DATA.y))


def test_residuals_and_their_quantiles():
    fit = ols("y ~ x")
    residuals = fit.resid / np.sqrt(fit.scale)
    assert_allclose(dots(axes_of(*panels(kinds.Residuals, y="y", x=["x"]))), (fit.fittedvalues, residuals))
    axes = axes_of(*panels(kinds.NormalQuantiles, y="y", x=["x"]))
    assert_allclose(dots(axes)[1], np.sort(residuals))
    ((x, y),) = lines(axes)
    assert_allclose(y, x * residuals.std())


def test_a_partial_plot_has_the_coefficient_for_its_slope():
    axes = axes_of(panels(kinds.Scatter, y="y", x=["x", "z"], show=["partial_plots"])[-1])
    ((x, y),) = lines(axes)
    assert_allclose(y, x * ols("y ~ x + z").params["z"])
    assert_allclose(dots(axes), (ols("z ~ x").resid, ols("y ~ x").resid))


def test_each_strip_and_its_mean_stand_over_their_name():
    drawing = drawn(panels(kinds.Strips, y="y", x=["g"])[0])
    (axes,) = drawing.axes
    x, y = dots(axes)
    strokes = axes.collections[0].get_segments()
    for label in (label for label in labels(drawing) if words(label) in "甲乙丙"):
        position = round(axes.transData.inverted().transform(label.box.get_points().mean(axis=0))[0])
        group = DATA.y[DATA.g.eq(words(label))]
        assert_allclose(y[np.rint(x) == position], group)
        assert_allclose(strokes[position].mean(axis=0), (position, group.mean()))


def test_slopes_and_the_johnson_neyman_band():
    analysis = {"kind": "moderation", "y": "y", "x": "z", "moderator": "x", "center": False}
    fit = ols("y ~ z * x")
    axes = axes_of(*panels(kinds.Slopes, **analysis))
    for line, deviations in zip(axes.lines, (-1, 0, 1), strict=True):
        held = pd.DataFrame({"z": line.get_xdata(), "x": DATA.x.mean() + deviations * DATA.x.std()})
        assert_allclose(line.get_ydata(), fit.predict(held))
    keys = [artist.get_linestyle() for artist in axes.figure.artists if not isinstance(artist, Label)]
    assert keys == [line.get_linestyle() for line in axes.lines]
    axes = axes_of(*panels(kinds.JohnsonNeyman, **analysis))
    x, low, high = band_edges(axes)
    expected = fit.t_test([[0, 1, 0, value] for value in x])
    assert_allclose(np.column_stack([low, high]), expected.conf_int())
    assert_allclose(lines(axes), [(x, expected.effect)])


def test_a_contours_label_is_the_fitted_value_there():
    drawing = drawn(*panels(kinds.Contours, y="y", x=["x", "z", "x^2", "x * z", "z^2"]))
    fit = ols("y ~ x * z + I(x**2) + I(z**2)")
    on_lines = [label for label in labels(drawing) if label.on_white]
    assert len(on_lines) > 3
    for label in on_lines:
        x, z = drawing.axes[0].transData.inverted().transform(label.box.get_points().mean(axis=0))
        assert fit.predict(pd.DataFrame({"x": [x], "z": [z]}))[0] == pytest.approx(
            float(words(label).replace("−", "-")), abs=0.01
        )
    assert_legible(drawing)


def test_the_scores_of_subsets():
    (panel,) = panels(kinds.SubsetScores, kind="subsets", y="y", x=["x", "z"], criterion="cp")
    axes = axes_of(panel)
    assert_allclose(dots(axes), (panel.points.x, panel.points.y))
    assert_allclose(lines(axes) + lines(axes, "--"), [([1, 2], panel.best.y), ([1, 2], [2, 3])])
    assert axes.get_xticks().tolist() == [1, 2]


@pytest.mark.parametrize(
    "values",
    [
        np.arange(10) / 10,
        np.array([1.0, 2, 2, 3, 5]),
        np.random.default_rng(1).normal(size=999),
        1e9 + np.arange(40.0),
    ],
)
def test_a_histogram_counts_as_numpy_does(values):
    axes = axes_of(kinds.Histogram(X, Y, values))
    outline = axes.patches[0].get_xy()[:-1]
    edges, heights = outline[::3, 0], outline[1::3, 1]
    assert heights.tolist() == np.histogram(values + 1e-12, edges)[0].tolist()
    assert heights.sum() == len(values)
    ((x, y),) = lines(axes)
    assert_allclose(y, len(values) * np.diff(edges)[0] * stats.norm.pdf(x, values.mean(), values.std(ddof=1)))


def test_each_number_stands_at_its_value():
    drawing = drawn(kinds.Scatter(X, Y, kinds.Points(DATA.x.to_numpy() - 5, DATA.y.to_numpy() / 100)))
    (axes,) = drawing.axes
    numbers = [label for label in labels(drawing) if words(label) not in "xy"]
    assert len(numbers) == len(axes.get_xticks()) + len(axes.get_yticks()) > 6
    for label in numbers:
        x, y = axes.transData.inverted().transform(label.box.get_points().mean(axis=0))
        value = x if label.box.y1 < axes.bbox.y0 else y
        assert float(words(label).replace("−", "-")) == pytest.approx(value, abs=1e-9)
    assert {axis.get_major_ticks()[0].get_tickdir() for axis in (axes.xaxis, axes.yaxis)} == {"in"}


def test_the_svg_has_each_dot_where_the_axes_put_it():
    shown = Figure("f", (), (kinds.Scatter(X, Y, kinds.Points(DATA.x.to_numpy(), DATA.y.to_numpy())),))
    plots = Plots(make_style())
    root = etree.fromstring(plots.svg(shown))
    (path,) = root.xpath("*[contains(@style, 'linecap: round')]/@d")
    found = np.array([move.split()[:2] for move in path.split("M")[1:]], float)
    drawing = plots.drawing(shown)
    expected = drawing.axes[0].transData.transform(DATA[["x", "y"]]) * (1, -1) + (0, drawing.bbox.height)
    assert_allclose(found, expected, atol=0.06)


def test_a_density_keeps_a_lone_extreme_point():
    x, y = np.random.default_rng(0).normal(size=(2, 100_000))
    x[0], y[0] = 40, 30
    shown = Figure("f", (), (kinds.Scatter(X, Y, kinds.Points(x, y)),))
    plots = Plots(make_style())
    assert len(plots.svg(shown)) < 20_000
    pixels = np.asarray(Image.open(io.BytesIO(plots.bitmap(shown, "png", 144))))[::-1]
    column, row = plots.drawing(shown).axes[0].transData.transform((40, 30)).astype(int)
    assert pixels[row, column] < 200
    assert 4 <= np.count_nonzero(pixels[row - 60 : row + 8, column - 60 : column + 8] < 200) <= 16


def test_only_several_panels_are_lettered():
    def letters(count):
        return [words(label) for label in labels(drawn(*figure("f", count).panels)) if len(words(label)) == 3]

    assert "(a)" not in letters(1)
    assert [letter for letter in letters(3) if letter[0] == "("] == ["(a)", "(b)", "(c)"]


@pytest.mark.parametrize("style", [{}, {"figure_size": 12, "margin": 4}])
@pytest.mark.parametrize(("count", "levels"), [(1, 3), (1, 31), (1, 200), (4, 7), (3, 20), (8, 5), (12, 2)])
def test_long_titles_and_many_levels_neither_leave_the_figure_nor_overlap(count, levels, style):
    title = literal("过去十二个月内平均每周参加中等强度以上体育锻炼的时间/(min/week)")
    names = tuple(literal(f"很长很长很长的水平名称{number}") for number in range(levels))
    panel = kinds.Strips(title, title, names, np.arange(levels), np.arange(levels) * -1e6)
    drawing = drawn(*[panel] * count, **style)
    assert_legible(drawing)
    if levels < 32 and not style:
        written = [words(label) for label in labels(drawing)]
        assert written.count(plain(title)) == 2 * count
        assert len({name for name in written if name.startswith("很长")}) == levels


@pytest.mark.parametrize(
    ("centre", "spread"), [(0, 0), (5, 0), (0, 1e-15), (1e9, 1), (2020, 3), (-1e12, 1e11), (1, 1e-14)]
)
@pytest.mark.parametrize("size", [30, 3000])
def test_numbers_of_any_size_are_legible(centre, spread, size):
    values = centre + spread * np.random.default_rng(0).normal(size=size)
    tags = tuple(kinds.Tag(values[0], values[0], literal(row)) for row in ("101", "102", "103"))
    assert_legible(drawn(*[kinds.Residuals(X, Y, kinds.Points(values, values), tags)] * 3))
    assert_legible(drawn(*[kinds.Scatter(X, Y, kinds.Points(values, values))] * 3))


def test_a_long_legend_wraps():
    curves = tuple(
        kinds.Curve(np.array([0.0, n]), literal("父母的最高受教育程度：" * n)) for n in range(1, 9)
    )
    assert_legible(drawn(kinds.Slopes(X, Y, np.array([0.0, 1]), curves)))


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_the_callers_matplotlib_is_neither_read_nor_changed(kind):
    expected = Plots(make_style()).file(figure("f"), kind)
    settings = {"text.usetex": True, "figure.facecolor": "red", "savefig.bbox": "tight", "axes.grid": True}
    with matplotlib.rc_context(settings | {"svg.fonttype": "path", "path.sketch": (1, 100, 2)}):
        before = dict(matplotlib.rcParams.copy()), list(font_manager.fontManager.ttflist)
        assert Plots(make_style()).file(figure("f"), kind) == expected
        assert (dict(matplotlib.rcParams.copy()), font_manager.fontManager.ttflist) == before


def test_a_hollow_point_keeps_its_outline_in_svg():
    periods = tuple(map(literal, ("−1", "0")))
    panel = kinds.EventCoefficients(
        literal("期"), literal("系数"), periods, (None, 1.0), (None, (0.5, 1.5)), 0
    )
    paths = etree.fromstring(f"<g xmlns:xlink='x'>{as_svg(drawn(panel))}</g>").iter("path")
    styles = [path.get("style") or "" for path in paths if " C " in path.get("d", "")]
    assert any("fill: #ffffff" in style and "stroke: #000000" in style for style in styles)
