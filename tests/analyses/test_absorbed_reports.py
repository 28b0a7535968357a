"""What reports say of absorbed effects and instruments, and what they refuse."""

import numpy as np
import pandas as pd
import pytest

from reportgen import InputError
from reportgen.stats import absorption
from tests.analyses.test_absorbed_property import panel
from tests.reports import analysis, as_text, by_term, conclusion, report, text

DATA = panel(2).assign(
    founded=lambda d: 1990 + d.firm % 7,
    age=lambda d: d.year - d.founded + 0.1,
    policy=lambda d: 1 * ((d.firm == 3) & (d.year > 2)),
    treated=lambda d: d.firm % 2,
    flag=lambda d: 1 * (d.y > 5),
    noise=lambda d: np.random.default_rng(1).normal(size=len(d)),
    row=lambda d: d.index,
)
BASE = {"y": "y", "x": ["x", "c"], "absorb": ["firm", "year"], "cluster": "firm"}
INSTRUMENTED = {"instruments": {"x": ["z1", "z2"]}}
STYLES = ["thesis", "medical", "psychology", "economics"]


def warnings_of(made):
    return [warning["code"] for warning in made.results["warnings"]]


@pytest.mark.parametrize("style", STYLES)
def test_an_absorbed_regressor_is_named_and_has_no_estimate(style):
    made = report(DATA, style=style, analyses=[BASE | {"x": ["x", "founded", "age", "c"]}])
    assert "founded和age被固定效应吸收" in as_text(made.document)
    plain = analysis(DATA, analyses=[BASE])
    assert made.results["analyses"][0]["coefficients"] == [
        pytest.approx(row) for row in plain["coefficients"]
    ]
    assert warnings_of(made) == ["dependent_column"]


def test_what_single_precision_leaves_of_a_steady_change_is_absorbed():
    """A share that each firm interpolates between two years, stored as Stata's float."""
    share = (0.5 + (1 + DATA.firm % 7) * DATA.year / 1000).astype("float32")
    previous = (0.5 + (1 + DATA.firm % 7) * (DATA.year - 1) / 1000).astype("float32")
    data = DATA.assign(change=share.astype(float) - previous.astype(float))
    assert data.groupby("firm").change.std().max() > 0
    assert "change被固定效应吸收" in text(data, analyses=[BASE | {"x": ["x", "change"]}])


def test_a_difference_that_the_effects_absorb_is_collinear():
    record = analysis(DATA.assign(twin=DATA.x + DATA.age), analyses=[BASE | {"x": ["x", "twin"]}])
    assert list(by_term(record["coefficients"])) == ["(intercept)", "x"]


def test_effects_stand_in_for_the_lower_orders_of_a_product():
    made = report(DATA, analyses=[BASE | {"x": ["x", "x*treated"]}])
    assert warnings_of(made) == []


def test_a_single_treated_cluster_has_no_clustered_error():
    slope = by_term(analysis(DATA, analyses=[BASE | {"x": ["policy", "c"]}])["coefficients"])["policy"]
    assert slope["estimate"] is not None
    assert slope["std_error"] is None


def test_columns_have_a_row_for_each_effect():
    models = [{"absorb": []}, {"absorb": "firm"}, {}, {"absorb": ["firm", "sector*year"]}, INSTRUMENTED]
    said = text(DATA, style="economics", analyses=[BASE | {"kind": "columns", "models": models}])
    assert "企业固定效应 | 否 | 是 | 是 | 是 | 是" in said
    assert "\n年份固定效应 | 否 | 否 | 是 | 是 | 是" in said
    assert "sector×年份固定效应 | 否 | 否 | 否 | 是 | 否" in said
    assert "估计方法 | OLS | OLS | OLS | OLS | 2SLS" in said
    assert "工具变量回归的第一阶段]" in said


@pytest.mark.parametrize("crossing", ["sector×year", "sector#year", "year ^ sector"])
def test_a_crossing_may_be_written_as_elsewhere(crossing):
    usual, other = (analysis(DATA, analyses=[BASE | {"absorb": own}]) for own in ("sector*year", crossing))
    assert other["coefficients"] == [pytest.approx(row) for row in usual["coefficients"]]


def test_singletons_are_counted_in_the_text_and_leave_a_common_sample():
    data = pd.concat([DATA, DATA[:3].assign(firm=[100, 101, 102])], ignore_index=True)
    count = analysis(data, analyses=[BASE])["sample"]["singletons"]
    assert count >= 3
    assert f"的{count}个" in text(data, analyses=[BASE])
    results = report(data, sample="common", analyses=[{"y": "y", "x": "x"}, BASE]).results
    assert [own["sample"]["n"] for own in results["analyses"]] == [len(data) - count] * 2


def test_the_singletons_of_a_subsample_stay_in_a_common_sample():
    whole = analysis(DATA, analyses=[BASE])["sample"]["n"]
    analyses = [BASE, BASE | {"filter": f"x > {DATA.x.quantile(0.7):.2f}"}]
    first, second = report(DATA, sample="common", analyses=analyses).results["analyses"]
    assert second["sample"]["singletons"] > 0
    assert first["sample"]["n"] == whole


@pytest.mark.parametrize("style", STYLES)
def test_a_weak_instrument_is_a_limitation(style):
    made = report(DATA, style=style, analyses=[BASE | {"instruments": {"x": "noise"}}])
    assert "工具变量较弱" in conclusion(as_text(made.document))
    assert "weak_instrument" in warnings_of(made)


def test_one_strong_instrument_cannot_serve_two_regressors():
    data = DATA.assign(second=DATA.x + DATA.z3)
    plan = BASE | {"x": ["x", "second"], "instruments": {"x": "z1", "second": "noise"}}
    made = report(data, analyses=[plan])
    assert all(stage["statistic"] > 10 for stage in made.results["analyses"][0]["first_stage"])
    assert "weak_instrument" in warnings_of(made)


def test_a_factor_with_too_many_levels_is_offered_absorb():
    data = pd.concat([DATA.assign(firm="F" + (DATA.firm + 40 * copy).astype(str)) for copy in range(6)])
    plan = {"y": "y", "x": ["x", "firm"]}
    with pytest.raises(InputError) as raised:
        report(data, analyses=[plan])
    (answer,) = raised.value.problems[0].answers
    assert answer.setting == "absorb: [firm]"
    record = analysis(data, analyses=[plan | {"absorb": answer.value}])
    assert list(by_term(record["coefficients"])) == ["(intercept)", "x"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cluster": "", "se": "hc3"}, "没有 HC3"),
        ({"cluster": "", "method": "stepwise"}, "不能使用 method"),
        ({"screen": 0.1}, "不能使用 screen"),
        ({"predict": {"x": 1, "c": 1}}, "不能使用 predict"),
        ({"cluster": "", "solve": {"y": 1, "c": 1}}, "不能使用 solve"),
        ({"focus": "x", "subgroups": "half"}, "不能使用 subgroups"),
        ({"intercept": False}, "不能省去常数项"),
        ({"show": "influence"}, "没有“influence”"),
        ({"y": "flag", "family": "logistic"}, "不能吸收固定效应"),
        ({"y": "half"}, "不能吸收固定效应"),
        ({"y": "flag", "time": "w", "absorb": [], **INSTRUMENTED}, "不能使用工具变量"),
        ({"y": "flag", "family": "logistic", "absorb": [], "cluster": ["firm", "year"]}, "不能作双向聚类"),
        ({"cluster": ["firm", "year", "sector"]}, "cluster"),
        ({"absorb": ["firm", "firm"]}, "写了两次"),
        ({"absorb": [f"e{number}" for number in range(11)]}, "10"),
        ({"absorb": "frim"}, "没有名为“frim”的列"),
        ({"absorb": "row"}, "一行不剩"),
        ({"y": "age"}, "完全由固定效应决定"),
        ({"instruments": {"x": "z1", "c": "z1"}}, "模型无法识别"),
        ({"instruments": {"x": "founded"}}, "不能提供任何信息"),
        ({"instruments": {"x": "c"}}, "既是自变量又是工具变量"),
        ({"instruments": {"x": "x^2"}}, "不可能是外生的"),
        ({"instruments": {"x": []}}, "没有列出工具变量"),
        ({"instruments": {"v": "z1"}}, "不在自变量之中"),
        ({"x": ["x", "x*c", "c"], **INSTRUMENTED}, "也是内生的"),
        ({"x": ["age", "c"], "instruments": {"age": "z1"}}, "系数无法估计"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(InputError, match=message):
        report(DATA, analyses=[BASE | change])


def test_prediction_errors_cannot_compare_absorbed_models():
    plans = [BASE | {"id": "a"}, {"id": "b", "y": "y", "x": "x"}, {"kind": "compare", "models": ["a", "b"]}]
    with pytest.raises(InputError, match="用了 absorb"):
        report(DATA, analyses=plans)


def test_the_most_effects_are_absorbed():
    rng = np.random.default_rng(0)
    effects = {f"e{number}": rng.integers(0, 4, len(DATA)) for number in range(10)}
    data = DATA.assign(**effects)
    absorbed = analysis(data, y="y", x="x", absorb=list(effects))
    variables = {name: {"type": "categorical"} for name in effects}
    dummies = analysis(data, y="y", x=["x", *effects], variables=variables)
    for key in ("estimate", "std_error", "std_estimate", "partial_r", "semipartial_r"):
        assert absorbed["coefficients"][1][key] == pytest.approx(dummies["coefficients"][1][key])
    assert absorbed["model"]["adj_r2"] == pytest.approx(dummies["model"]["adj_r2"])


def test_an_iteration_that_stops_short_is_an_error(monkeypatch):
    monkeypatch.setattr(absorption, "MAX_ITERATIONS", 1)
    with pytest.raises(InputError, match="没有收敛"):
        report(DATA, analyses=[BASE])
