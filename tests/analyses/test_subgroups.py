"""Subgroup estimates and tests of interaction, against statsmodels. The data are simulated."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from statsmodels.duration.hazard_regression import PHReg
from statsmodels.formula import api as smf

from reportgen import InputError
from reportgen.document.nodes import Figure, walk
from reportgen.document.text import plain
from tests.plots.test_drawing import assert_legible, drawn
from tests.reports import analysis, conclusion, report, text

FITS = {
    "linear": ("y", lambda formula, data: smf.ols(formula, data).fit()),
    "logistic": ("case", lambda formula, data: smf.logit(formula, data).fit(disp=0)),
    "poisson": ("count", lambda formula, data: smf.poisson(formula, data).fit(disp=0)),
}


def trial(seed=0, size=400):
    random = np.random.default_rng(seed)
    data = pd.DataFrame(
        {
            "x": random.integers(0, 2, size),
            "age": random.normal(50, 10, size),
            "性别": random.choice(["男", "女"], size),
            "site": random.choice(["甲", "乙", "丙", None], size, p=[0.4, 0.3, 0.2, 0.1]),
        }
    )
    score = 0.02 * (data.age - 50) + data.x * np.where(data["性别"] == "男", 1.5, -0.5)
    return data.assign(
        y=score + random.normal(size=size),
        case=1 * (score + random.logistic(size=size) > 0),
        count=random.poisson(np.exp(score)),
    )


def plan(family="logistic", **options):
    usual = {"x": ["x", "age", "性别"], "focus": "x", "subgroups": ["性别", "site"]}
    return {"y": FITS[family][0], "family": family, **usual, **options}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("family", FITS)
def test_estimates_and_interactions(family, seed):
    data = trial(seed)
    response, fit = FITS[family]
    ours = analysis(data, **plan(family))["subgroups"]
    assert ours["overall"]["n"] == len(data)
    for factor in ours["factors"]:
        name = factor["term"]
        for group in factor["groups"]:
            rows = data[data[name] == group["level"]]
            theirs = fit(f"{response} ~ x + age" + " + 性别" * (name != "性别"), rows)
            wanted = np.array([theirs.params["x"], *theirs.conf_int().loc["x"]])
            effect = [group[key] for key in ("effect", "effect_low", "effect_high")]
            assert effect == approx(wanted if family == "linear" else np.exp(wanted))
            assert group["n"] == len(rows)
            assert group["events"] == (rows.case.sum() if family == "logistic" else None)
        known = data.dropna(subset=name)
        small, large = (fit(f"{response} ~ age + 性别 + x {sign} {name}", known) for sign in "+*")
        statistic = large.compare_f_test(small)[0] if family == "linear" else 2 * (large.llf - small.llf)
        assert factor["interaction"]["statistic"] == approx(statistic)
        assert factor["interaction"]["df1"] == known[name].nunique() - 1


def test_robust_errors_reach_every_fit():
    data = trial()
    (factor,) = analysis(data, **plan("linear", se="hc3", subgroups="性别"))["subgroups"]["factors"]
    for group in factor["groups"]:
        theirs = smf.ols("y ~ x + age", data[data["性别"] == group["level"]]).fit(cov_type="HC3")
        assert group["std_error"] == approx(theirs.bse["x"])
    pooled = smf.ols("y ~ age + x * 性别", data).fit(cov_type="HC3")
    assert factor["interaction"]["statistic"] == approx(pooled.tvalues.iloc[-1] ** 2)


def test_a_step_and_a_standard_score_mean_the_same_in_every_subgroup():
    data = trial()

    def effects(focus, **options):
        ours = analysis(data, **plan("linear", x=[focus], focus=focus, **options))["subgroups"]
        return np.array([group["effect"] for group in ours["factors"][1]["groups"]])

    assert effects("z(age)") == approx(effects("age") * data.age.std())
    assert effects("age", variables={"age": {"per": 10}}) == approx(effects("age") * 10)


@pytest.mark.parametrize("outcome", [0, "x"])
def test_a_subgroup_without_events_or_with_separation_has_no_estimate(outcome):
    data = trial()
    data.loc[data.site == "丙", "case"] = data.get(outcome, 0)
    groups = analysis(data, **plan())["subgroups"]["factors"][1]["groups"]
    assert [group["level"] for group in groups if group["effect"] is None] == ["丙"]


def test_the_text_follows_the_test_of_interaction():
    said = text(trial(), **plan())
    assert "的关联因性别而异（交互作用P<0.001）：在男性中，" in said and "男性中OR=" in said
    assert "x与site的交互作用无统计学意义" in said
    assert "亚组分析提示" in conclusion(said) and "未作多重比较校正" in conclusion(said)


@pytest.mark.parametrize("family", ["linear", "logistic"])
def test_the_forest_holds_the_results(family):
    made = report(trial(), **plan(family))
    ours = made.results["analyses"][0]["subgroups"]
    figures = [block for block in walk(made.document.sections) if isinstance(block, Figure)]
    (panel,) = figures[-1].panels
    groups = [ours["overall"], *(group for factor in ours["factors"] for group in factor["groups"])]
    assert [(plain(row.label), row.estimate, *row.limits) for row in panel.rows if row.limits] == [
        (group["level"] or "总体", group["effect"], group["effect_low"], group["effect_high"])
        for group in groups
    ]
    drawing = drawn(panel)
    assert drawing.axes[0].get_xscale() == ("linear" if family == "linear" else "log")
    assert_legible(drawing)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"focus": []}, "哪一个自变量"),
        ({"subgroups": "age"}, "不是分类变量"),
        ({"subgroups": "x"}, "所研究的因素"),
        ({"x": ["x", "age", "x*age"]}, "不止一个系数"),
        ({"x": ["site"], "focus": "site", "subgroups": "性别"}, "不止一个系数"),
        ({"by": "site"}, "不能与 subgroups"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(InputError, match=message):
        report(trial(), **plan(**options))


def test_weights_reach_every_fit():
    data = trial().assign(w=np.arange(400) % 5 + 1)
    ours = analysis(data, weights={"analytic": "w"}, **plan("linear", subgroups="性别"))
    for group in ours["subgroups"]["factors"][0]["groups"]:
        rows = data[data["性别"] == group["level"]]
        theirs = smf.wls("y ~ x + age", rows, weights=rows.w).fit()
        assert (group["estimate"], group["std_error"]) == approx((theirs.params["x"], theirs.bse["x"]))


@pytest.mark.parametrize("is_stratified", [False, True])
def test_cox(is_stratified):
    data = trial().assign(time=lambda rows: np.exp(-rows.y).round(1) + 0.1)
    data["male"] = 1 * (data["性别"] == "男")
    data["both"] = data.x * data.male
    options = {"strata": "性别"} if is_stratified else {}
    ours = analysis(data, y="case", time="time", x=["x", "age"], focus="x", subgroups="性别", **options)
    (factor,) = ours["subgroups"]["factors"]

    def fit(rows, *columns):
        return PHReg(rows.time, rows[list(columns)], rows.case, strata=rows.male * is_stratified).fit()

    for group in factor["groups"]:
        rows = data[data["性别"] == group["level"]]
        assert group["effect"] == approx(np.exp(fit(rows, "x", "age").params[0]))
        assert group["events"] == rows.case.sum()
    main = ["x", "age"] if is_stratified else ["x", "age", "male"]
    assert factor["interaction"]["statistic"] == approx(
        2 * (fit(data, *main, "both").llf - fit(data, *main).llf)
    )


def test_a_multinomial_model_is_refused():
    with pytest.raises(InputError, match="不能做亚组分析"):
        report(trial(), y="site", family="multinomial", x="x", subgroups="性别")
