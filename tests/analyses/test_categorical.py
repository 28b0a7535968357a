"""Ordinal and multinomial logistic regression, against published values and statsmodels."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from statsmodels.discrete.discrete_model import MNLogit

from reportgen.errors import InputError
from tests.published import expected
from tests.reports import analysis, conclusion, report, text

ESTIMATES = {"estimate": "coef", "std_error": "se", "statistic": "z", "ci_low": "lower", "ci_high": "upper"}
FIT = {"log_likelihood": "loglik", "null_log_likelihood": "loglik_null", "statistic": "lr_chi2"}
FIT |= {"df_model": "lr_df", "mcfadden": "mcfadden", "cox_snell": "cox_snell", "nagelkerke": "nagelkerke"}
THREE = ["Low", "Medium", "High"]
BY_GROUP = {"g": [0] * 10 + [1] * 10, "y": list("AAAAABBBCC" + "AABBBCCCCC")}


def r_name(row):
    name = {"(intercept)": "Intercept", "age^2": "agesq"}.get(row["term"], row["term"])
    return name + (row.get("level") or "")


def assert_estimates(rows, known):
    for ours, theirs in ESTIMATES.items():
        assert {name: row[ours] for name, row in rows.items()} == approx(known[theirs], rel=2e-6)
    assert {name: rows[name]["ratio"] for name in known["or"]} == approx(known["or"], rel=2e-6)


def assert_fit(result, known):
    assert result["sample"]["n"] == known["n"]
    for ours, theirs in FIT.items():
        assert result["model"][ours] == approx(known[theirs], rel=1e-6)


def simulate(seed, size=200):
    random = np.random.default_rng(seed)
    data = pd.DataFrame({"x": random.normal(size=size), "g": random.integers(2, size=size)})
    return data.assign(y=np.digitize(data.x + data.g + random.logistic(size=size), [-0.5, 1.5]))


@pytest.mark.parametrize(
    ("name", "spec"),
    [
        (
            "hsb2",
            {
                "y": "ses",
                "x": ["science", "socst", "female"],
                "variables": {"ses": {"levels": ["low", "middle", "high"]}},
            },
        ),
        (
            "housing",
            {
                "y": "satisfaction",
                "x": ["housing", "influence", "contact"],
                "weights": {"frequency": "n"},
                "variables": {
                    "housing": {"reference": "Tower blocks"},
                    "influence": {"levels": THREE},
                    "contact": {"reference": "low"},
                },
            },
        ),
    ],
)
def test_published_ordinal(reference_data, name, spec):
    known = expected(reference_data / "models", name)["computed"]["ordinal"]
    result = analysis(reference_data / "models" / f"{name}.csv", family="ordinal", **spec)
    cuts = {f"cut{number}": row for number, row in enumerate(result["thresholds"], 1)}
    assert_estimates({r_name(row): row for row in result["coefficients"]} | cuts, known)
    assert_fit(result, known)
    (check,) = result["checks"]
    assert check["name"] == "parallel_lines"
    parallel = known["parallel_lines_lr"]
    assert (check["statistic"], check["p_value"]) == approx((parallel["chi2"], parallel["p"]), rel=1e-6)


@pytest.mark.parametrize(
    ("name", "model", "x", "references"),
    [
        ("hsb2", "multinomial", ["ses", "write"], {"prog": "academic", "ses": "low"}),
        ("contraception", "factor", ["ageg"], {"cuse": "no method", "ageg": "15-19"}),
        ("contraception", "quadratic", ["age", "age^2"], {"cuse": "no method"}),
    ],
)
def test_published_multinomial(reference_data, name, model, x, references):
    known = expected(reference_data / "models", name)["computed"][model]
    result = analysis(
        reference_data / "models" / f"{name}.csv",
        family="multinomial",
        y=next(iter(references)),
        x=x,
        variables={column: {"reference": level} for column, level in references.items()},
        **({"weights": {"frequency": "cases"}} if name == "contraception" else {}),
    )
    equations = {row["equation"] for row in result["coefficients"]}
    assert len(equations) == 2
    for equation in equations:
        rows = {r_name(row): row for row in result["coefficients"] if row["equation"] == equation}
        assert_estimates(rows, known[equation])
    assert_fit(result, known)
    assert {r_name(row): row["statistic"] for row in result["terms"]} == approx(known["term_lr"], rel=1e-6)


@settings(max_examples=8)
@given(st.integers(0, 10**6))
def test_multinomial_with_robust_errors_matches_statsmodels(seed):
    data = simulate(seed)
    result = analysis(data, y="y", x=["x", "g"], family="multinomial", se="hc0")
    theirs = MNLogit(data.y, data.assign(one=1)[["one", "x", "g"]]).fit(disp=False, cov_type="HC0")
    assert [row["estimate"] for row in result["coefficients"]] == approx(np.ravel(theirs.params.T), abs=1e-6)
    assert [row["std_error"] for row in result["coefficients"]] == approx(np.ravel(theirs.bse.T), rel=1e-6)


def test_a_multinomial_block_is_tested_in_all_equations():
    data = simulate(5).assign(one=1.0)
    small, large = (MNLogit(data.y, data[["one", *x]]).fit(disp=0).llf for x in (["x"], ["x", "g"]))
    plan = [{"kind": "hierarchical", "family": "multinomial", "y": "y", "blocks": [["x"], ["g"]]}]
    change = analysis(data, analyses=plan)["models"][1]["change"]
    assert change["statistic"] == approx(2 * (large - small))
    assert change["p_value"] == approx(np.exp(small - large))  # χ² with two degrees of freedom
    assert f"{2 * (large - small):.3f}" in text(data, analyses=plan)


def test_levels_are_ordered_as_numbers():
    data = {"x": range(1, 17), "y": [-2, -2, -1, -2, 0, -1, -1, 0, -2, 1, 0, -1, 1, 0, 1, 1]}
    result = analysis(data, y="y", x=["x"], family="ordinal")
    (slope,) = result["coefficients"]
    assert (slope["estimate"], slope["std_error"]) == approx((0.440383, 0.148132), abs=1e-6)
    assert [row["estimate"] for row in result["thresholds"]] == approx([1.78434, 3.65004, 5.63286], abs=1e-5)


def test_words_need_an_order():
    data = simulate(1)
    spec = {"y": "y", "x": ["x"], "family": "ordinal"}
    by_code = analysis(data, **spec)["coefficients"]
    assert (
        analysis(data.assign(y=data.y.map(dict(enumerate(["轻度", "中度", "重度"])))), **spec)["coefficients"]
        == by_code
    )
    words = ["吃药", "手术", "观察"]
    data["y"] = data.y.map(dict(enumerate(words)))
    with pytest.raises(InputError, match="顺序"):
        report(data, **spec)
    assert analysis(data, **spec, variables={"y": {"levels": words}})["coefficients"] == by_code


def test_the_base_is_named():
    spec = {"y": "y", "x": ["g"], "family": "multinomial", "variables": {"y": {"reference": "A"}}}
    rows = [row for row in analysis(BY_GROUP, **spec)["coefficients"] if row["term"] == "g"]
    assert [row["equation"] for row in rows] == ["B", "C"]
    assert [row["ratio"] for row in rows] == approx([2.5, 6.25])
    assert [row["std_error"] for row in rows] == approx([1.16905, 1.18322], abs=5e-6)
    assert "以“A”为参照类别" in text(BY_GROUP, **spec)


def test_an_empty_cell_costs_only_its_own_equation():
    data = {"g": BY_GROUP["g"], "y": list("AAAAABBBBB" + "AABBBCCCCC")}
    spec = {"y": "y", "x": ["g"], "family": "multinomial", "variables": {"y": {"reference": "A"}}}
    rows = [row for row in analysis(data, **spec)["coefficients"] if row["term"] == "g"]
    assert [row["ratio"] for row in rows] == [approx(1.5), None]
    assert "没有y为“C”的" in text(data, **spec)


def test_a_group_at_the_top_level_has_no_odds_ratio():
    data = simulate(2)
    data.loc[data.g == 1, "y"] = 2
    spec = {"y": "y", "x": ["x", "g"], "family": "ordinal"}
    assert [row["estimate"] is None for row in analysis(data, **spec)["coefficients"]] == [False, True]
    assert "均为“2”" in text(data, **spec)


def test_lines_that_are_not_parallel_reach_the_conclusion():
    data = simulate(3, 600)
    data["y"] = np.digitize(data.x + np.random.default_rng(3).logistic(0, 0.5 + 2.5 * data.g), [-1, 1])
    assert "不满足比例优势假定" in conclusion(text(data, y="y", x=["x", "g"], family="ordinal"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"y": "g", "x": ["x"]}, "至少需要3类"),
        ({"y": "x", "x": ["g"]}, "超过了上限"),
        ({"y": "y", "x": ["x"], "by": "g"}, "多个方程"),
        ({"kind": "moderation", "y": "y", "x": "x", "moderator": "g"}, "多个方程"),
        ({"y": "y", "x": ["x"], "hypotheses": {"id": "H1", "term": "x"}}, "不能判定假设"),
    ],
)
def test_multinomial_refusals(options, message):
    with pytest.raises(InputError, match=message):
        report(simulate(4).replace({"g": {0: "a", 1: "b"}}), analyses=[{"family": "multinomial", **options}])


def test_words_of_three_levels_are_a_question():
    with pytest.raises(InputError, match=r"(?s)'ordinal'.*'multinomial'"):
        report(BY_GROUP, y="y", x=["g"])
