"""What a report may and may not say, above all when the outcome is unhappy."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.reports import D, analysis, as_text, conclusion, report, review, text
from tests.simulated import survey

RNG = np.random.default_rng(7)
X = np.linspace(1, 9, 60)
NOISE = RNG.normal(0, 0.1, 60)


def test_nothing_significant_is_said_first_and_nothing_is_ranked():
    said = text(
        pd.DataFrame(np.random.default_rng(2).normal(size=(40, 3)), columns=[*"aby"]), y="y", x=["a", "b"]
    )
    assert said.index("回归方程无统计学意义") < said.index("R^2=")
    assert not re.search("依次为|每增加|解释了", said)
    assert "尚不能认为y与a和b存在" in conclusion(said)


def test_a_perfect_fit_has_no_tests():
    data = D.assign(y=0.1 * D.x + 0.3 * D.z)
    record = analysis(data, y="y", x=["x", "z"])
    assert [row["estimate"] for row in record["coefficients"]] == pytest.approx(
        [0, 0.1, 0.3], rel=1e-12, abs=0
    )
    assert {row["p_value"] for row in record["coefficients"]} == {record["model"]["p_value"]} == {None}
    assert "残差全为0" in conclusion(text(data, y="y", x=["x", "z"]))


def test_a_tiny_sample_reaches_the_conclusion():
    assert "样本量偏小" in conclusion(text(D[:3], y="y", x="x"))


def test_a_constant_predictor_and_a_one_level_factor_are_named():
    assert "k和h在样本中取值不变" in text(D.assign(k=5, h="甲"), y="y", x=["x", "k", "h"])


def test_a_two_valued_response_is_a_linear_probability_model():
    data = D.assign(y=D.y > 7)
    assert "线性概率模型" in conclusion(text(data, y="y", x="x"))
    assert "logistic回归" in review(data, y="y", x="x")


@pytest.mark.parametrize(
    ("y", "x", "response", "sentence"),
    [
        ("ln(y)", "x", np.exp(np.log(1.5) * X), "x每增加1个单位，y的几何均数增加50.0%"),
        ("log10(y)", "x", 0.8**X, "x每增加1个单位，y的几何均数减少20.0%"),
        ("ln(y)", "ln(x)", X**2, "x每增加1%，y的几何均数增加2.01%"),
        ("y", "log10(x)", 1000 * np.log(X) + 1, "x每增加1%，y平均增加9.950"),
    ],
)
def test_logarithms_are_read_as_percentages(y, x, response, sentence):
    assert sentence in text({"x": X, "y": response * (1 + NOISE * 1e-6)}, y=y, x=x)


def test_the_step_of_a_logarithm_is_a_percentage_and_its_label_is_kept():
    data = {"raw": X, "y": 1000 * np.log(X) + NOISE * 1e-6}
    spec = {"derive": {"L": "ln(raw)"}, "variables": {"L": {"label": "规模", "per": 10}}, "y": "y", "x": "L"}
    assert f"规模每增加10%，y平均增加{1000 * np.log(1.1):.3f}" in text(data, **spec)


def test_economics_reads_a_logarithm_on_a_logarithm_as_the_elasticity():
    said = text({"x": X, "y": X**2 * (1 + NOISE * 1e-6)}, y="ln(y)", x="ln(x)", style="economics")
    assert "x每增加1%，y平均提高约2.00%" in said


@pytest.mark.parametrize(
    "terms", [["x", "x^2"], ["center(x)", "center(x)^2"], ["x", "square"], ["z(x)", "z(x)^2"]]
)
def test_a_quadratic_is_described_by_its_turn(terms):
    said = text({"x": X, "y": -((X - 4) ** 2) + NOISE / 100}, derive={"square": "x^2"}, y="y", x=terms)
    assert "先升后降，在x约为4.00时最高" in said
    assert "每增加" not in said


def test_a_vertex_outside_the_data_is_no_turn():
    made = report({"x": X, "y": (X + 3) ** 2 + NOISE / 100}, y="y", x=["x", "x^2"])
    assert "随其增大而上升" in as_text(made.document)
    (shape,) = made.results["analyses"][0]["findings"][0]["shapes"]
    assert (shape["turns"], shape["vertex"]) == ([], pytest.approx(-3, abs=0.001))


def test_the_stationary_point_of_a_surface():
    a, b = RNG.uniform(0, 8, (2, 80))
    data = {
        "a": a,
        "b": b,
        "y": (a - 2) ** 2 + (a - 2) * (b - 5) + 2 * (b - 5) ** 2 + RNG.normal(0, 0.001, 80),
    }
    assert "在a约为2.00、b约为5.00处有一个最低点" in text(data, y="y", x=["a", "b", "a^2", "a*b", "b^2"])


def test_a_product_gives_conditional_slopes_and_no_main_effect():
    g = np.resize(["甲", "甲", "乙"], 60)
    said = text(
        {"x": X, "g": g, "y": np.where(g == "甲", 2, -1) * X + NOISE / 100}, y="y", x=["x", "g", "x*g"]
    )
    slopes = re.search(
        "g为甲时，x每增加1个单位，y平均增加([0-9.]+).*g为乙时，x每增加1个单位，y平均减少([0-9.]+)", said
    )
    assert [float(each) for each in slopes.groups()] == pytest.approx([2, 1], abs=0.001)
    assert "其他自变量不变时" not in said


def test_the_intercept_is_read_only_where_zero_is_observed():
    assert "x为0时" not in text(D, y="y", x="x")
    assert "x为0时，y的均数估计为6.071" in text(D.assign(x=D.x - 3), y="y", x="x")


def test_unselected_dummies_join_the_reference():
    g = np.resize(["甲", "甲", "乙", "丙"], 60)
    said = text(
        {"g": g, "y": 5 * (g == "丙") + np.resize([0.1, -0.1, 0, 0.1, -0.1], 60)},
        y="y",
        x="g",
        method="forward",
        dummies="separate",
    )
    assert re.search("g为“丙”者的y比“[甲乙]”或“[甲乙]”者平均高", said)
    assert "P值偏小" in conclusion(said)


def test_the_printed_equation_reproduces_its_fitted_values():
    years = np.arange(2001.0, 2021.0)
    y = 0.002 * (years - 2000) ** 3 + NOISE[:20]
    said = text({"t": years, "y": y}, y="y", x=["t", "t^2", "t^3"])
    equation = "".join(line for line in said.split("\n") if line.startswith("    ")).partition("=")[2]
    values = eval(equation.replace("−", "-").replace("×", "*").replace("^", "**").strip(), {"t": years})
    known = smf.ols("y ~ u + I(u**2) + I(u**3)", {"u": years - 2010, "y": y}).fit().fittedvalues
    assert values == pytest.approx(np.asarray(known), abs=0.001)


def test_extrapolation_also_of_a_combination():
    data = {"a": X, "b": X + 3 * NOISE, "y": X + NOISE[::-1]}
    points = [{"a": 5, "b": 5}, {"a": 2, "b": 8}, {"a": 10, "b": 10}]
    assert [
        row["extrapolated"] for row in analysis(data, y="y", x=["a", "b"], predict=points)["predictions"]
    ] == [False, True, True]
    assert "虽各自在观测范围之内" in text(data, y="y", x=["a", "b"], predict=points)


def test_a_prediction_after_a_log_is_a_median():
    assert "y的中位数估计为" in text(D, y="ln(y)", x="x", predict={"x": 4})


def test_predictions_from_a_file(tmp_path):
    (tmp_path / "new.csv").write_text("note,g,x\nfirst,丙,7\nsecond,甲,2\n", encoding="utf-8")
    ours = analysis(D, y="y", x=["center(x)", "g"], predict=str(tmp_path / "new.csv"))["predictions"]
    known = smf.ols("y ~ x + g", D).fit().predict(pd.DataFrame({"x": [7, 2], "g": ["丙", "甲"]}))
    assert [row["estimate"] for row in ours] == pytest.approx(list(known))


def test_inverse_prediction_without_an_interval():
    assert "不存在有限的95%区间" in text(
        {"x": range(6), "y": [3, 1, 4, 1, 5, 2]}, y="y", x="x", solve={"y": 3}
    )


def test_unequal_variance_points_to_robust_errors_until_they_are_used():
    x = RNG.uniform(1, 9, 300)
    data = {"x": x, "y": x + x * RNG.normal(size=300)}
    assert "方差不齐" in conclusion(text(data, y="y", x="x", hide="diagnostics"))
    assert "se: hc3" in review(data, y="y", x="x")
    assert "方差不齐" not in conclusion(text(data, y="y", x="x", se="hc3"))


def test_a_wrongly_omitted_intercept_reaches_the_conclusion():
    assert "数据不支持方程过原点" in conclusion(
        text({"x": X, "y": 10 + NOISE}, y="y", x="x", intercept=False)
    )


def test_screening_carries_the_variables_that_pass():
    data = survey(3, gaps=False).assign(y=lambda d: d.a + RNG.normal(size=len(d)))
    record = analysis(data, y="y", x=["a", "b", "c", "g"], screen=0.1)
    passed = [name for name in "abcg" if smf.ols(f"y ~ {name}", data).fit().f_pvalue < 0.1]
    assert [row["term"] for row in record["terms"]] == passed
    assert "将单因素分析中P<0.10的变量纳入多因素分析" in text(data, y="y", x=["a", "b", "c", "g"], screen=0.1)


def test_groups_in_columns_share_a_reference_level():
    data = survey(0, gaps=False, rows=90)
    data["h"] = np.where((data.g == "p") == (np.arange(90) % 4 > 0), "u", "v")
    levels = {model["coefficients"][1]["level"] for model in analysis(data, y="y", x="h", by="g")["models"]}
    assert len(levels) == 1


def test_default_output_is_bounded():
    data = pd.DataFrame(RNG.normal(size=(300, 16))).add_prefix("v")
    said = text(data, y="v0", x=list(data)[1:])
    assert "图中为与因变量相关最强的8个" in said and "v0与各自变量的Pearson" in said
    assert "v0与各自变量的Pearson" not in text(data, y="v0", x=list(data)[1:], show="all_correlations")


def test_many_cases_go_to_a_file():
    (attachment,) = report(survey(0, gaps=False, rows=100), y="y", x="a", show="cases").document.attachments
    assert (attachment.name, len(attachment.columns[0])) == ("main.cases", 100)


def test_numbering_bilingual_captions_and_comment():
    spec = {
        "numbering": {"prefix": "4-", "tables": {"start": 3}},
        "style": {"bilingual": True},
        "comment": "附言。",
    }
    said = text(D, y="y", x="x", variables={"y": {"label": "产量", "label_en": "yield"}}, **spec)
    for line in (
        "4.1.1 资料",
        "见表4-3",
        "见式（4-1）",
        "[图4-1 ",
        "Regression coefficients for yield",
        "附言。\n\n4.5 结论",
    ):
        assert line in said


def test_a_filter_may_pick_rows_by_name():
    said = text(D.assign(省份=list("京津冀晋蒙辽吉藏")), filter="省份 != 藏", y="y", x="x")
    assert "其中省份不为藏者7个" in said and "1.643" in said


def test_the_methods_do_not_claim_robust_errors_for_every_model():
    said = text(D, analyses=[{"y": "y", "x": "x"}, {"y": "y", "x": "z", "se": "hc3"}])
    assert "部分回归采用稳健标准误（HC3），已在表下注明" in said


def test_nothing_is_read_into_a_model_that_lacks_its_intercept():
    said = text({"x": X, "y": 20 - X + NOISE}, y="y", x="x", intercept=False)
    assert not re.search("每增加|正向", said)


def test_a_two_valued_response_changes_in_probability():
    data = {"x": [0, 0, 0, 0, 0] * 4 + [1, 1, 1, 1, 1] * 4, "y": [1, 1, 1, 1, 2] * 4 + [1, 2, 2, 2, 2] * 4}
    assert "y为“2”的概率平均高60.0个百分点" in text(data, y="y", x="x")
    assert analysis(data, y="y", x="x", predict={"x": 1})["predictions"][0]["pi_low"] is None


def test_a_sign_that_control_reverses_is_pointed_out():
    other = X + 10 * NOISE
    assert "b的系数与不控制其他自变量时符号相反" in text(
        {"a": X, "b": other, "y": 3 * X - other + NOISE[::-1]}, y="y", x=["a", "b"]
    )


def test_a_logarithm_is_advised_only_for_a_positive_response():
    skewed = X + np.random.default_rng(1).lognormal(0, 1, (5, 60))
    data = pd.DataFrame({"x": np.tile(X, 5), "y": skewed.ravel()})
    assert "ln(y)" in review(data, y="y", x="x")
    assert "ln(y)" not in review(data.assign(y=data.y - 5), y="y", x="x")


@pytest.mark.parametrize(
    ("condition", "n"), [("band == 高", 4), ("score == 7.5", 2), ("score > 8 and band != 低", 4)]
)
def test_a_filter_may_read_prepared_variables(condition, n):
    derive = {"score": {"mean": ["x", "z"]}, "band": {"cut": "score", "breaks": 9, "labels": ["低", "高"]}}
    plan = [{"kind": "describe", "variables": "y"}]
    data = D.assign(z=[14, 13, 14, 13, 16, 12, 15, 17])
    assert analysis(data, derive=derive, filter=condition, analyses=plan)["variables"][0]["n"] == n


def test_rows_in_no_meaningful_order_get_no_test_of_independence():
    ordered = survey(0, gaps=False, rows=100).sort_values("y")
    assert "相邻观测的残差存在相关" in conclusion(text(ordered, y="y", x="h"))
    assert "Durbin" not in text(ordered, y="y", x="h", style={"hide": ["independence"]})
