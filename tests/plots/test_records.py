"""The numbers behind each kind of figure, against statsmodels and scipy, on simulated data."""

import pickle

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from scipy import stats

from reportgen.document import panels as kinds
from reportgen.document.nodes import Figure, walk
from reportgen.document.text import plain
from tests.reports import report

_RANDOM = np.random.default_rng(5)
DATA = pd.DataFrame(
    {"x": _RANDOM.uniform(1, 9, 60), "z": _RANDOM.normal(5, 2, 60), "g": list("甲乙丙") * 20}
).eval("y = 3 + 0.8 * x - 2 * z + 0.4 * x * z")
DATA["y"] += _RANDOM.normal(0, 2, 60) + 3 * (DATA.g == "乙")
DATA["fanned"] = DATA.y + 4 * DATA.x * (DATA.g == "丙")


def panels(kind, /, **analysis):
    document = report(DATA, analyses=[analysis]).document
    figures = [block for block in walk(document.sections) if isinstance(block, Figure)]
    found = [panel for figure in figures for panel in figure.panels if isinstance(panel, kind)]
    return pickle.loads(pickle.dumps(found))


def ols(formula):
    return smf.ols(formula, DATA).fit()


def assert_points(points, x, y):
    assert_allclose(points.x, x, atol=1e-9)
    assert_allclose(points.y, y, atol=1e-9)


@pytest.mark.parametrize(("terms", "formula"), [(["x"], "y ~ x"), (["x", "x^2"], "y ~ x + I(x**2)")])
def test_a_fitted_curve_and_its_bands(terms, formula):
    (panel,) = panels(kinds.FittedCurve, y="y", x=terms)
    expected = ols(formula).get_prediction(pd.DataFrame({"x": panel.x})).summary_frame()
    assert_allclose(panel.x[[0, -1]], [DATA.x.min(), DATA.x.max()])
    assert_allclose(panel.fitted.y, expected["mean"])
    assert_allclose(panel.confidence.low, expected.mean_ci_lower)
    assert_allclose(panel.confidence.high, expected.mean_ci_upper)
    assert_allclose(panel.prediction.low, expected.obs_ci_lower)
    assert_allclose(panel.prediction.high, expected.obs_ci_upper)
    assert_points(panel.points, DATA.x, DATA.y)


def test_an_adjusted_curve_holds_the_others_at_their_means():
    (panel,) = panels(kinds.FittedCurve, y="y", x=["x", "x^2", "z"])
    held = pd.DataFrame({"x": panel.x, "z": DATA.z.mean()})
    expected = ols("y ~ x + I(x**2) + z").get_prediction(held).summary_frame()
    assert_allclose(panel.fitted.y, expected["mean"])
    assert_allclose(panel.confidence.high, expected.mean_ci_upper)
    assert panel.points is None and panel.prediction is None


def test_scatter_plots_and_observed_against_fitted():
    along_x, along_z, observed = panels(kinds.Scatter, y="y", x=["x", "z"])
    assert_points(along_x.points, DATA.x, DATA.y)
    assert_points(along_z.points, DATA.z, DATA.y)
    assert (plain(along_z.x_title), plain(along_z.y_title)) == ("z", "y")
    assert_points(observed.points, ols("y ~ x + z").fittedvalues, DATA.y)
    assert observed.line == kinds.Line(0, 1)


def test_the_residual_plots():
    analysis = {"y": "y", "x": ["x", "g"], "show": ["order_plot"]}
    fit = ols("y ~ x + g")
    residuals = fit.resid / np.sqrt(fit.scale)
    by_fitted, by_x, by_order = panels(kinds.Residuals, **analysis)
    assert_points(by_fitted.points, fit.fittedvalues, residuals)
    assert_points(by_x.points, DATA.x, residuals)
    assert_allclose(by_order.points.y, residuals)
    assert (np.diff(by_order.points.x) == 1).all()
    (by_group,) = (panel for panel in panels(kinds.Strips, **analysis) if panel.zero_line)
    assert_allclose(by_group.values, residuals)
    (histogram,) = panels(kinds.Histogram, **analysis)
    assert_allclose(histogram.values, residuals)
    (quantiles,) = panels(kinds.NormalQuantiles, **analysis)
    blom = stats.norm.ppf(stats.mstats.plotting_positions(np.arange(60), 0.375, 0.375))
    assert_points(quantiles.points, blom, np.sort(residuals))
    assert_allclose([quantiles.line.intercept, quantiles.line.slope], [0, residuals.std()], atol=1e-9)


def test_a_partial_plot():
    panel = panels(kinds.Scatter, y="y", x=["x", "z"], show=["partial_plots"])[-1]
    assert_points(panel.points, ols("z ~ x").resid, ols("y ~ x").resid)
    assert_allclose([panel.line.intercept, panel.line.slope], [0, ols("y ~ x + z").params["z"]])


def test_strips_by_category():
    panel = panels(kinds.Strips, y="y", x=["g"])[0]
    names = [plain(name) for name in panel.categories]
    assert [names[level] for level in panel.levels] == DATA.g.tolist()
    assert_allclose(panel.values, DATA.y)
    assert_allclose(panel.means, DATA.groupby("g").y.mean()[names])


def test_a_described_variable_has_its_histogram():
    assert_allclose(panels(kinds.Histogram, kind="describe", variables=["x", "z"])[1].values, DATA.z)


def test_contours():
    (panel,) = panels(kinds.Contours, y="y", x=["x", "z", "x^2", "x * z", "z^2"])
    x, z = np.meshgrid(panel.x, panel.y)
    expected = ols("y ~ x * z + I(x**2) + I(z**2)").predict(pd.DataFrame({"x": x.ravel(), "z": z.ravel()}))
    assert_allclose(panel.heights.ravel(), expected)
    assert_points(panel.points, DATA.x, DATA.z)


def test_slopes_by_level():
    (panel,) = panels(kinds.Slopes, y="fanned", x=["x", "g", "x * g"])
    assert len(panel.lines) == 3
    for line in panel.lines:
        (level,) = set("甲乙丙") & set(plain(line.legend))
        assert_allclose(line.y, ols("fanned ~ x * g").predict(pd.DataFrame({"x": panel.x, "g": level})))


def test_simple_slopes_and_the_johnson_neyman_band():
    analysis = {"kind": "moderation", "y": "y", "x": "z", "moderator": "x", "center": False}
    fit = ols("y ~ z * x")
    (slopes,) = panels(kinds.Slopes, **analysis)
    for line, deviations in zip(slopes.lines, (-1, 0, 1), strict=True):
        held = pd.DataFrame({"z": slopes.x, "x": DATA.x.mean() + deviations * DATA.x.std()})
        assert_allclose(line.y, fit.predict(held))
    (panel,) = panels(kinds.JohnsonNeyman, **analysis)
    expected = fit.t_test([[0, 1, 0, x] for x in panel.x])
    assert_allclose(panel.slope.y, expected.effect)
    assert_allclose(np.column_stack([panel.confidence.low, panel.confidence.high]), expected.conf_int())
    assert_allclose(fit.t_test([[0, 1, 0, x] for x in panel.boundaries]).pvalue, [0.05, 0.05])


def test_the_scores_of_subsets():
    (panel,) = panels(kinds.SubsetScores, kind="subsets", y="y", x=["x", "z"], criterion="cp")
    full = ols("y ~ x + z")
    cp = {terms: ols(f"y ~ {terms}").ssr / full.scale - 60 + 2 * 2 for terms in ("x", "z")}
    assert_points(panel.points, [1, 1, 2], [*sorted(cp.values()), 3])
    assert_allclose(panel.best.y, [min(cp.values()), 3])
    assert_allclose(panel.reference.y, [2, 3])
