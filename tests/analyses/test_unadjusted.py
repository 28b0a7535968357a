import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from reportgen import InputError
from tests.reports import analysis, by_term, review, text


def confounded(seed=1):
    rng = np.random.default_rng(seed)
    a = rng.normal(size=400)
    frame = pd.DataFrame({"a": a, "b": a + rng.normal(size=400), "g": rng.choice(list("pqr"), 400)})
    frame["c"] = a + rng.normal(size=400) / 2
    frame["y"] = 3 * a - frame.c + rng.normal(size=400)
    frame["flag"] = (rng.random(400) < 1 / (1 + np.exp(-a))).astype(int)
    frame["count"] = rng.poisson(np.exp(a / 2))
    frame.loc[:9, "b"] = np.nan
    return frame


@pytest.mark.parametrize(
    ("family", "y", "fit"),
    [("linear", "y", smf.ols), ("logistic", "flag", smf.logit), ("poisson", "count", smf.poisson)],
)
def test_each_variable_is_fitted_alone_on_the_same_rows(family, y, fit):
    frame = confounded()
    spec = {"y": y, "x": ["a", "a^2", "b", "g"], "family": family, "variables": {"g": {"reference": "p"}}}
    found = by_term(analysis(frame, show="univariable", **spec)["univariable"]["coefficients"])
    said = text(frame, show="univariable", **spec)
    for key, formula, name in (("a", "a + I(a**2)", "a"), ("b", "b", "b"), (("g", "r"), "g", "g[T.r]")):
        right = fit(f"{y} ~ {formula}", frame.dropna()).fit()
        assert found[key]["estimate"] == pytest.approx(right.params[name], rel=1e-6)
        assert found[key]["p_value"] == pytest.approx(right.pvalues[name], rel=1e-5)
        numbers = np.array([right.params[name], *right.conf_int().loc[name]])
        cell = "{:.3f}（{:.3f}～{:.3f}）".format(*(numbers if family == "linear" else np.exp(numbers)))
        assert cell.replace("-", "−") in said


def test_the_text_says_what_adjustment_changed():
    said = text(confounded(), y="y", x=["a", "b", "c"], show="univariable")
    assert "b仅在单因素分析中有统计学意义。" in said
    assert said.count("相反") == 1 and "c的系数与不控制其他自变量时符号相反。" in said


@pytest.mark.parametrize("choice", [{"screen": 0.05}, {"method": "forward"}])
def test_a_variable_that_was_not_chosen_keeps_its_own_estimate(choice):
    spec = {"y": "flag", "x": ["a", "g"], "family": "logistic", "show": "univariable", **choice}
    record = analysis(confounded(), **spec)
    assert [term["term"] for term in record["terms"]] == ["a"]
    assert [term["term"] for term in record["univariable"]["terms"]] == ["a", "g"]
    assert "空白者未进入模型" in text(confounded(), **spec)


def test_a_separated_variable_has_no_number():
    frame = {
        "g": [0] * 8 + [1] * 4,
        "x": [1, 5, 2, 7, 3, 4, 8, 6, 2, 6, 4, 9],
        "y": [1] * 3 + [0] * 5 + [1] * 4,
    }
    assert "\ng | — | — | — | —\n" in text(frame, y="y", x=["g", "x"], family="logistic", show="univariable")


@pytest.mark.parametrize("more", [{"x": ["a", "b", "a*b"]}, {"x": ["a", "b"], "by": "g"}])
def test_what_has_no_univariable_estimate_is_refused(more):
    with pytest.raises(InputError, match="univariable"):
        analysis(confounded(), y="y", show="univariable", **more)


def test_a_linear_probability_model_is_given_the_line_for_logistic():
    assert "\nfamily: logistic\n" in review(confounded(), y="flag", x="a")


def test_a_spline_has_only_its_test():
    said = text(confounded(), y="y", x=["spline(a)", "b"], show="univariable", style="psychology")
    assert "\na（样条） |  | <0.001 |  | <0.001\n" in said
    assert "模型（1）" not in said and "（[" not in said.partition("单因素与多因素")[2]


def test_a_multinomial_model_has_rows_for_each_equation():
    frame = confounded().dropna()
    spec = {"family": "multinomial", "variables": {"g": {"reference": "p"}}, "show": "univariable"}
    table = text(frame, y="g", x=["a", "b"], **spec).partition("单因素与多因素")[2]
    right = smf.mnlogit("code ~ b", frame.assign(code=frame.g.map({"p": 0, "q": 1, "r": 2}))).fit()
    for level, slope in zip("qr", right.params.loc["b"], strict=True):
        rows = table.partition(f"“{level}”相对于“p”\n")[2].splitlines()
        assert rows[1].startswith(f"b | {np.exp(slope):.3f}（")


def test_a_cox_model_against_phreg():
    frame = confounded().dropna().assign(time=lambda frame: np.exp(frame.y / 5))
    record = analysis(frame, y="flag", time="time", x=["a", "b"], show="univariable")
    right = smf.phreg("time ~ b", frame, status=frame.flag.to_numpy()).fit()
    assert by_term(record["univariable"]["coefficients"])["b"]["ratio"] == pytest.approx(
        np.exp(right.params[0])
    )
