"""Logistic and count models where other tools go wrong. Values are from R."""

import numpy as np
import pandas as pd
import pytest

from reportgen import InputError
from reportgen.stats import newton
from tests.reports import analysis, by_term, conclusion, report, text

LOGISTIC = {"y": "y", "family": "logistic"}
CURED = {
    "x": range(1, 13),
    "y": ["治愈" if cured else "未愈" for cured in [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1]],
}
RATES = {"y": [2, 9, 4, 20, 6, 3, 25, 12], "time": [10, 50, 20, 90, 10, 8, 50, 30], "g": [0] * 4 + [1] * 4}


def groups(**counts):
    """Each level's events and cases."""
    rows = [(level, int(case < events)) for level, (events, cases) in counts.items() for case in range(cases)]
    return pd.DataFrame(rows, columns=["g", "y"])


def printed(value):
    return pytest.approx(value, rel=5e-5)


@pytest.mark.parametrize(("event", "sign"), [("治愈", 1), ("未愈", -1)])
def test_the_event_is_the_one_that_is_named(event, sign):
    record = analysis(CURED, y="y", x="x", event=event)
    slope = by_term(record["coefficients"])["x"]
    assert (record["family"], record["event"]) == ("logistic", event)
    assert [slope["estimate"], slope["std_error"], slope["ratio"]] == printed(
        [sign * 0.59256, 0.316476, 1.80861**sign]
    )
    named = {"治愈": "治愈", "未愈": "y为“未愈”"}[event]
    assert f"以{named}为事件" in text(CURED, y="y", x="x", event=event)


def test_an_unclear_event_is_a_question():
    with pytest.raises(InputError, match="哪一个表示事件"):
        analysis(groups(a=(1, 10), b=(5, 10)).eval("y = y + 1"), x="g", **LOGISTIC)


def test_separation_gives_no_ratio_but_a_test():
    data = groups(a=(3, 8), b=(4, 4))
    made = report(data, x="g", **LOGISTIC)
    (record,) = made.results["analyses"]
    slope = by_term(record["coefficients"])["g", "b"]
    assert (slope["estimate"], slope["ratio"], record["model"]["auc"]) == (None, None, None)
    assert record["separation"][0]["p_value"] == printed(0.016815)
    assert record["baseline"]["tests"][0]["p_value"] == printed(0.080808)
    assert "g为“b”的4个观测全部" in str(made.warnings[0])
    assert "OR=" not in text(data, x="g", **LOGISTIC)


def test_a_reference_level_without_events_is_the_one_named():
    record = analysis(groups(a=(0, 20), b=(4, 10), c=(6, 10)), x="g", **LOGISTIC)
    assert [group["at"] for group in record["separation"][0]["groups"]] == [{"g": "a"}]
    assert [entry["estimate"] for entry in record["coefficients"]] == [None] * 3


def test_other_levels_keep_their_estimates():
    record = analysis(groups(a=(2, 20), b=(5, 10), c=(0, 10)), x="g", **LOGISTIC)
    assert [entry["ratio"] for entry in record["coefficients"][1:]] == [printed(9), None]


def test_complete_separation_blames_only_the_variable_that_parts_the_outcomes():
    data = {"x": range(12), "z": [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8], "y": [0] * 6 + [1] * 6}
    assert [entry["terms"] for entry in analysis(data, x=["z", "x"], **LOGISTIC)["separation"]] == [["x"]]
    assert "未发现" not in conclusion(text(data, x=["z", "x"], **LOGISTIC))


def test_a_fit_that_does_not_converge_prints_no_estimate(monkeypatch):
    monkeypatch.setattr(newton, "MAX_ITERATIONS", 2)
    made = report(CURED, y="y", x="x", event="治愈")
    (record,) = made.results["analyses"]
    assert [warning.code for warning in made.warnings] == ["not_converged"]
    assert {entry["estimate"] for entry in record["coefficients"]} == {None}
    assert (record["model"]["log_likelihood"], record["model"]["p_value"]) == (None, None)


def test_a_subgroup_without_events_is_named():
    data = groups(a=(0, 10), b=(5, 10)).assign(x=range(20))
    with pytest.raises(InputError, match="“g”为“a”的一组"):
        analysis(data, x="x", by="g", **LOGISTIC)


def test_the_interval_agrees_with_the_p_value():
    slope = analysis(groups(a=(1, 10), b=(5, 10)), x="g", **LOGISTIC)["coefficients"][1]
    ours = [slope[key] for key in ("ratio", "p_value", "ratio_low", "ratio_high")]
    assert ours == printed([9, 0.073870, 0.80888, 100.139])


@pytest.mark.parametrize("seed", range(3))
def test_hosmer_lemeshow_splits_no_ties(seed):
    data = groups(a=(1, 5), b=(3, 5), c=(2, 5), d=(4, 5)).assign(x=np.repeat([1, 2, 3, 4], 5))
    (check,) = analysis(data.sample(frac=1, random_state=seed), x="x", **LOGISTIC)["checks"]
    assert [check["statistic"], check["df1"]] == printed([1.61605, 2])


def test_the_null_model_keeps_the_exposure():
    record = analysis(RATES, y="y", x="g", family="poisson", exposure="time")
    assert [record["coefficients"][1]["ratio"], record["model"]["statistic"]] == printed([2.27988, 13.6256])


def test_counts_that_vary_too_little_make_the_negative_binomial_a_poisson():
    record = analysis(RATES, y="y", x="g", family="negative_binomial", exposure="time")
    assert record["model"]["dispersion"] == 0
    assert record["coefficients"][1]["ratio"] == printed(2.27988)
    assert record["separation"] == []


@pytest.mark.parametrize("family", ["logistic", "poisson", "negative_binomial"])
def test_a_cubic_in_calendar_year_has_the_z_of_the_centred_cubic(family):
    rng = np.random.default_rng(1)
    year = rng.integers(2001, 2021, 500)
    counts = rng.negative_binomial(2, 2 / (2 + np.exp(((year - 2010) / 10) ** 3)))
    data = {
        "year": year,
        "since": year - 2010,
        "y": np.minimum(counts, 1) if family == "logistic" else counts,
    }
    raw, centred = (
        analysis(data, y="y", x=[name, f"{name}^2", f"{name}^3"], family=family)["coefficients"][3]
        for name in ("year", "since")
    )
    assert raw["statistic"] == pytest.approx(centred["statistic"], rel=1e-6)


@pytest.mark.parametrize("style", ["thesis", "medical", "psychology", "economics"])
def test_an_odds_ratio_is_no_risk_ratio(style):
    said = text(groups(a=(10, 100), b=(50, 100)), x="g", style=style, **LOGISTIC)
    assert "OR=9.00" in said
    assert not any(word in said for word in ("倍", "风险", "RR", "最小二乘", "方差分析", "残差"))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"exposure": "time"}, "exposure 对线性回归不起作用"),
        ({"family": "poisson", "event": "1"}, "event 对"),
        ({"family": "poisson", "se": "hc3"}, "没有 HC3"),
        ({"family": "poisson", "intercept": False}, "不能省去常数项"),
        ({"family": "poisson", "solve": {"y": 3}}, "不能作逆预测"),
        ({"family": "poisson", "show": "worked"}, "线性回归的部分"),
        ({"family": "poisson", "y": "y/time"}, "不小于0的整数"),
        ({"family": "poisson", "exposure": "g"}, "须大于0"),
        ({"family": "logistic"}, "应只有两种取值"),
    ],
)
def test_what_a_family_cannot_honour_is_refused(spec, message):
    with pytest.raises(InputError, match=message):
        analysis(RATES, **{"y": "y", "x": "g"} | spec)


def test_a_significant_ratio_never_rounds_to_one():
    data = groups(a=(10, 100), b=(50, 100)).assign(x=np.repeat([0, 20000], 100))
    assert "| 1.0001 | 1.00007～1.00015" in text(data, x="x", **LOGISTIC)
