"""Cox regression, against published values, R's survival and statsmodels."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from statsmodels.duration.hazard_regression import PHReg

from reportgen.errors import InputError
from tests.published import expected
from tests.reports import analysis, conclusion, report, text

COX = {"y": "s", "time": "t"}
CODED = {
    "t": [2, 3, 5, 6, 8, 9, 11, 12, 14, 17, 20, 23],
    "s": [1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 2, 2],
    "g": [1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0],
}
NO_EVENTS = {
    "t": [2, 4, 5, 7, 9, 3, 6, 8, 10, 12],
    "s": [1, 1, 1, 0, 1, *[0] * 5],
    "g": list("甲" * 5 + "乙" * 5),
}


def simulate(seed, size=120):
    random = np.random.default_rng(seed)
    x = random.normal(size=size)
    g = random.integers(2, size=size)
    return pd.DataFrame(
        {
            "x": x,
            "g": g,
            "z": random.normal(size=size),
            "site": random.choice(list("abc"), size),
            "id": np.arange(size) // 3,
            "t": np.ceil(8 * random.exponential(np.exp(-0.7 * x + 0.8 * g))),
            "s": (random.random(size) < 0.75) * 1,
        }
    )


@pytest.mark.parametrize(
    ("name", "ties", "spec"),
    [
        ("gehan", "breslow", {"y": "relapse", "time": "weeks", "x": ["treated"]}),
        ("gehan", "efron", {"y": "relapse", "time": "weeks", "x": ["treated"], "ties": "efron"}),
        ("ovarian", "efron", {"y": "fustat", "time": "futime", "x": ["age", "ecog_ps"], "ties": "efron"}),
    ],
)
def test_published(reference_data, name, ties, spec):
    known = expected(reference_data / "models", name)["computed"][ties]
    result = analysis(reference_data / "models" / f"{name}.csv", **spec)
    keys = {"estimate": "coef", "std_error": "se", "statistic": "z", "p_value": "p", "ci_low": "lower"}
    keys |= {"ci_high": "upper", "ratio": "hr", "ratio_low": "hr_lower", "ratio_high": "hr_upper"}
    for ours, theirs in keys.items():
        assert {row["term"]: row[ours] for row in result["coefficients"]} == approx(known[theirs], rel=1e-6)
    keys = {"log_likelihood": "loglik", "null_log_likelihood": "loglik_null", "statistic": "lr_chi2"}
    keys |= {"events": "events", "c_index": "c_index", "c_index_std_error": "c_index_se"}
    for ours, theirs in keys.items():
        assert result["model"][ours] == approx(known[theirs], rel=1e-6)
    (check,) = result["checks"]
    assert check["name"] == "proportional_hazards"
    drifts = {row["term"]: row["statistic"] for row in result["proportional_hazards"]}
    assert drifts | {"GLOBAL": check["statistic"]} == approx(known["ph_score_km"]["chi2"], rel=1e-6)
    assert check["p_value"] == approx(known["ph_score_km"]["p"]["GLOBAL"], rel=1e-6)


def test_predictions_are_hazard_ratios_against_the_first_row():
    data = simulate(4)
    spec = {**COX, "x": ["x", "g", "x*g"], "predict": [{"x": 1, "g": 0}, {"x": 0.5, "g": 1}]}
    fit = PHReg(data.t, np.column_stack([data.x, data.g, data.x * data.g]), data.s).fit()
    contrast = np.array([-0.5, 1, 0.5])
    margin = 1.959964 * np.sqrt(contrast @ fit.cov_params() @ contrast)
    known = np.exp(contrast @ fit.params + np.array([0, -margin, margin]))
    first, second = analysis(data, **spec)["predictions"]
    assert (first["estimate"], first["ci_low"]) == (1, None)
    assert [second[key] for key in ("estimate", "ci_low", "ci_high")] == approx(known, rel=1e-5)
    assert f"与x为1、g为0时相比，x为0.5、g为1时的HR为{known[0]:.3f}" in text(data, **spec)


def test_the_score_test_enters_a_variable(reference_data):
    known = expected(reference_data / "models", "gehan")["computed"]["breslow"]
    spec = {"y": "relapse", "time": "weeks", "x": ["treated"], "method": "forward"}
    (step,) = analysis(reference_data / "models" / "gehan.csv", **spec)["steps"]
    assert step["statistic"] == approx(known["score_chi2"], rel=1e-6)


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from(["breslow", "efron"]), st.booleans())
def test_against_statsmodels(seed, ties, is_stratified):
    data = simulate(seed)
    strata = {"strata": "site"} if is_stratified else {}
    result = analysis(data, **COX, x=["x", "g", "x * g"], ties=ties, **strata)
    matrix = np.column_stack([data.x, data.g, data.x * data.g])
    theirs = PHReg(data.t, matrix, data.s, strata=data.site if is_stratified else None, ties=ties).fit()
    assert [row["estimate"] for row in result["coefficients"]] == approx(theirs.params, abs=1e-6)
    assert [row["std_error"] for row in result["coefficients"]] == approx(theirs.bse, rel=1e-6)


def test_clustered_errors_ignore_a_repeated_row():
    """With Breslow's rule, repeating every row within its cluster adds no information."""
    data = simulate(1).assign(id=lambda frame: frame.index)
    single = analysis(data, **COX, x=["x", "g"], se="hc1")["coefficients"]
    doubled = analysis(pd.concat([data, data]), **COX, x=["x", "g"], cluster="id")["coefficients"]
    assert [row["std_error"] for row in doubled] == approx([row["std_error"] for row in single])


def test_a_cubic_in_calendar_year_is_the_centred_cubic():
    data = simulate(2).assign(year=lambda frame: (2010 + 3 * frame.x).round())
    data["centred"] = data.year - 2010
    raw, centred = (analysis(data, **COX, x=[x, f"{x}^2", f"{x}^3"]) for x in ("year", "centred"))
    assert raw["coefficients"][-1]["statistic"] == approx(centred["coefficients"][-1]["statistic"], rel=1e-6)


def test_a_status_of_1_and_2_is_a_question():
    with pytest.raises(InputError, match="哪一个表示事件"):
        report(CODED, **COX, x=["g"])
    result = analysis(CODED, **COX, x=["g"], event=1)
    assert (result["family"], result["event"], result["model"]["events"]) == ("cox", "1", 7)
    assert result["coefficients"][0]["ratio"] == approx(3.64022, abs=5e-6)


@pytest.mark.parametrize(("ties", "ratio"), [({}, 3.35835), ({"ties": "efron"}, 4.14606)])
def test_tied_times(ties, ratio):
    data = {"t": [1, 1, 1, 2, 2, 3, 1, 2, 3, 3, 4, 4], "s": [1] * 9 + [0, 1, 0], "g": [1] * 6 + [0] * 6}
    assert analysis(data, **COX, x=["g"], **ties)["coefficients"][0]["ratio"] == approx(ratio, abs=5e-6)


def test_a_group_without_events_is_named_and_tested():
    spec = {**COX, "x": ["g"], "variables": {"g": {"reference": "甲"}}}
    result = analysis(NO_EVENTS, **spec)
    assert [row["estimate"] for row in result["coefficients"]] == [None]
    # In the limit, the risk sets of 10, 8, 7 and 3 lose that group's rows, and leave 5, 4, 3 and 1.
    assert result["separation"][0]["statistic"] == approx(2 * np.log(10 * 8 * 7 * 3 / (5 * 4 * 3)))
    assert result["survival"]["log_rank"]["statistic"] == approx(5.17937, abs=5e-6)
    said = text(NO_EVENTS, **spec)
    assert "g为“乙”的5个观测均未发生终点事件" in said
    assert "HR=" not in said


def test_a_number_that_orders_the_events_is_named():
    data = simulate(3).assign(t=lambda frame: np.exp(-frame.x))
    result = analysis(data, **COX, x=["x"])
    assert result["separation"][0]["terms"] == ["x"]
    assert result["coefficients"][0]["estimate"] is None


def test_hazards_that_cross_reach_the_conclusion():
    random = np.random.default_rng(4)
    data = simulate(4, 400).assign(s=1)
    data["t"] = random.weibull(np.where(data.g, 0.6, 2.5))
    assert "不满足比例风险假定，g的HR" in conclusion(text(data, **COX, x=["g", "z"]))


def test_nested_models_are_compared_by_their_likelihoods():
    data = simulate(5)
    smaller, larger = (PHReg(data.t, data[x], data.s).fit().llf for x in (["x"], ["x", "g"]))
    said = text(data, analyses=[{"kind": "hierarchical", **COX, "blocks": [["x"], ["g"]]}])
    assert f"似然比χ^2={2 * (larger - smaller):.3f}" in said


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"time": "", "family": "cox"}, "需要随访时间"),
        ({"family": "logistic"}, "time 对"),
        ({"x": ["x", "site"], "strata": "site"}, "层内没有独立的变异"),
        ({"strata": "z"}, "层内没有独立的变异"),
        ({"x": ["x", "x * ln(t)"]}, "用到了随访时间"),
        ({"time": "z"}, "是负数"),
        ({"time": "s"}, "写了两次"),
        ({"predict": {"x": 1}}, "至少需要两组"),
        ({"predict": [{"x": 1}, {"x": 2}], "strata": "site"}, "不能作预测"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(InputError, match=message):
        report(simulate(6), **{**COX, "x": ["x"], **options})
