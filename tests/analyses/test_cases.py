"""Small inputs that regression tools get wrong. The answers are from R 4.2 and statsmodels 0.15."""

from pathlib import Path

import pandas as pd
import pytest

from reportgen import InputError
from tests.published import assert_printed
from tests.reports import D, analysis, by_term, conclusion, review, text

ANSCOMBE = Path(__file__).parents[2] / "examples/anscombe/anscombe.csv"


def slope(record, term="x"):
    return by_term(record["coefficients"])[term]


def test_beta_of_a_dummy_is_spss_s():
    row = slope(analysis({"x": [0, 0, 0, 1, 1, 1], "y": range(1, 7)}, y="y", x="x"))
    assert row["estimate"] == pytest.approx(3)
    assert_printed(row["std_estimate"], "0.8783")


def test_a_redundant_column_is_named_and_left_out():
    data = D.assign(copy=D.x)
    record = analysis(data, y="y", x=["x", "copy"])
    assert [row["term"] for row in record["coefficients"]] == ["(intercept)", "x"]
    assert_printed(slope(record)["estimate"], "2.035714")
    assert "copy与其他自变量完全共线，未进入模型" in text(data, y="y", x=["x", "copy"])


def test_a_cubic_in_calendar_year_keeps_its_terms():
    y = [10.2, 11.1, 12.9, 13.4, 15.8, 17.1, 19.9, 21.2, 24.8, 27.5, 30.1, 33.9, 37.2, 41.8, 45.1]
    y += [50.3, 54.9, 60.2, 66.8, 72.1]
    cube = slope(analysis({"t": range(2001, 2021), "y": y}, y="y", x=["t", "t^2", "t^3"]), "t^3")
    assert_printed(cube["estimate"], "0.00201007")
    assert_printed(cube["std_error"], "0.00060832")


def test_a_tiny_coefficient_is_not_zero():
    report = text(D.assign(x=D.x * 1e8, y=-D.y), y="y", x="x")
    assert "x | −2.036×10^−8 |" in report
    assert "− 2.036×10^−8 × x" in report
    assert "；B=−2.036×10^−8，P" in report


@pytest.mark.parametrize(
    ("y", "words", "p_value"),
    [([1, 1, 1, 1, 9, 8], "有统计学意义", "P=0.0499）"), ([1, 1, 2, 7, 6], "无统计学意义", "P=0.0501）")],
)
def test_rounding_never_contradicts_the_verdict(y, words, p_value):
    sentence = next(
        line
        for line in text({"x": range(1, len(y) + 1), "y": y}, y="y", x="x").split("\n")
        if "经方差分析" in line
    )
    assert f"回归方程{words}" in sentence
    assert p_value in sentence


@pytest.mark.parametrize("order", [["x", "z"], ["z", "x"]])
def test_each_sentence_quotes_its_own_variable(order):
    report = text(D, y="y", x=order)
    assert "x每增加1个单位，y平均增加1.219" in report
    assert "z每增加1个单位，y平均增加1.319" in report


def test_declared_levels_keep_their_order():
    levels = ["小学", "初中", "高中", "本科"]
    report = text(D.assign(g=levels[::-1] * 2), y="y", x="g", variables={"g": {"levels": levels}})
    table = report.partition("y的回归系数]")[2].partition("注：")[0]
    assert [line.split()[0] for line in table.split("\n") if line.startswith("  ")] == levels
    assert "小学 | 参照" in table


NO_TREND = {"x": range(1, 6), "y": [11, 9, 10, 9, 11]}


def test_uncentred_r2_is_labelled_and_does_not_win():
    assert_printed(analysis(NO_TREND, y="y", x="x", intercept=False)["model"]["r2"], "0.8117")
    assert "非中心化R^2=0.812" in text(NO_TREND, y="y", x="x", intercept=False)
    compared = analysis(
        NO_TREND, analyses=[{"kind": "compare", "y": "y", "x": "x", "each": {"intercept": [False, True]}}]
    )
    assert compared["best"] == 1
    assert compared["models"][1]["model"]["r2"] == 0


def test_selection_may_leave_nothing():
    record = analysis(NO_TREND, y="y", x="x", method="backward")
    assert [(row["term"], row["estimate"]) for row in record["coefficients"]] == [
        ("(intercept)", pytest.approx(10))
    ]
    assert "模型中没有自变量，只含常数项" in text(NO_TREND, y="y", x="x", method="backward")


def test_vif_is_centred():
    record = analysis(
        {"a": [101, 101, 99, 99], "b": [51, 49, 51, 49], "y": [1, 3, 2, 7]}, y="y", x=["a", "b"]
    )
    assert slope(record, "a")["vif"] == pytest.approx(1)


def test_breusch_pagan_is_koenker_s():
    checks = {row["name"]: row for row in analysis(D, y="y", x=["x", "z"])["checks"]}
    assert_printed(checks["breusch_pagan"]["p_value"], "0.8774")
    assert "Koenker" in text(D, y="y", x=["x", "z"])


def test_three_kinds_of_standardized_residual():
    report = text(D, y="y", x="x", show="cases", style={"decimals": 4})
    assert "−1.7345 | −1.9138 | −2.7991" in report


def test_anscombe_s_quartet_gets_four_conclusions():
    first, second, third, fourth = (conclusion(text(ANSCOMBE, y=f"y{i}", x=f"x{i}")) for i in range(1, 5))
    assert "局限" not in first
    assert "非线性" in second and "异常值" not in second
    assert "有1个异常值" in third and "非线性" not in third
    assert "只取决于个别观测" in fourth
    third, fourth = (review(ANSCOMBE, y=f"y{i}", x=f"x{i}") for i in (3, 4))
    assert "有1个异常值：第4行" in third
    assert "由0.500变为0.345" in third  # numpy.polyfit on the other ten rows
    assert "第9行决定（杠杆值为1）" in fourth


@pytest.mark.parametrize("code", [-3, 999])
def test_a_declared_missing_code_is_a_gap(code):
    record = analysis(D.assign(x=[*range(1, 8), code]), y="y", x="x", variables={"x": {"missing": [code]}})
    assert record["sample"].items() >= {"n": 7, "dropped": 1, "dropped_rows": [8], "filters": []}.items()
    assert_printed(slope(record)["estimate"], "1.642857")


def test_an_undeclared_missing_code_stops_the_build():
    with pytest.raises(InputError, match="999"):
        analysis(D.assign(x=[*range(1, 8), 999]), y="y", x="x")


def hierarchical(data, second):
    return analysis(data, analyses=[{"kind": "hierarchical", "y": "y", "blocks": [["x"], [second]]}])[
        "models"
    ]


@pytest.mark.parametrize(
    ("data", "second", "n", "df", "printed"),
    [
        (D.assign(z=[*D.z[:7], None]), "z", 7, (1, 4), ("0.1774", "15.115", "0.01772")),
        (D, "g", 8, (2, 4), ("0.0529", "0.929", "0.4663")),
    ],
)
def test_blocks_share_rows_and_count_a_factor_s_df(data, second, n, df, printed):
    first, last = hierarchical(data, second)
    assert (first["sample"]["n"], last["sample"]["n"], first["change"]) == (n, n, None)
    assert (last["change"]["df1"], last["change"]["df2"]) == df
    for key, digits in zip(("r2", "statistic", "p_value"), printed, strict=True):
        assert_printed(last["change"][key], digits)


@pytest.mark.parametrize(
    ("option", "error", "p_value"),
    [
        ({"se": "hc1"}, "0.334899", "0.000901"),
        ({"se": "hc3"}, "0.459542", "0.004424"),
        ({"cluster": "c"}, "0.329169", "0.008514"),
    ],
)
def test_everything_follows_the_covariance(option, error, p_value):
    record = analysis(D.assign(c=[1, 1, 2, 2, 3, 3, 4, 4]), y="y", x="x", **option)
    assert_printed(slope(record)["std_error"], error)
    assert_printed(slope(record)["p_value"], p_value)
    assert_printed(record["model"]["p_value"], p_value)


def test_stars_and_f_are_robust_too():
    # Classical P is 0.0015, which would give two stars.
    report = text(D, y="y", x="x", se="hc1", style="psychology")
    assert "2.04^*** |" in report
    assert "F(1, 6)=36.95" in report


def test_moderation_is_one_centred_fit():
    record = analysis(D, analyses=[{"kind": "moderation", "y": "y", "x": "x", "moderator": "z"}])
    printed = [("1.3144", "0.5894"), ("1.1142", "0.4327"), ("0.2210", "0.1860")]
    for row, (b, beta) in zip(record["coefficients"][1:], printed, strict=True):
        assert_printed(row["estimate"], b)
        assert_printed(row["std_estimate"], beta)
    low, _, high = record["slopes"]
    for row, (b, p_value) in ((low, ("0.8455", "0.006284")), (high, ("1.7832", "0.000715"))):
        assert_printed(row["estimate"], b)
        assert_printed(row["p_value"], p_value)
    assert high["at"] == pytest.approx(pd.Series(D.z).mean() + D.z.std())
