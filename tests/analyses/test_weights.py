"""Weights, against repeated rows, Stata's and R's published results, and statsmodels."""

import struct

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.weightstats import DescrStatsW

from reportgen.cli.init import write_starter
from reportgen.errors import InputError
from reportgen.pipeline import check
from tests.published import expected
from tests.reports import analysis, by_term, report, text


def simulate(size=90):
    random = np.random.default_rng(7)
    data = pd.DataFrame(random.normal(size=(size, 2)), columns=["x", "z"])
    data["g"] = random.choice(list("abc"), size)
    data["site"] = np.arange(size) % 9
    data["w"] = random.lognormal(data.x / 2, 0.6)
    data["n"] = random.integers(0, 5, size)
    data["y"] = data.x + data.z * (1 + data.x) + (data.g == "b") + random.normal(size=size) / data.w**0.5
    data["yes"] = (data.x + random.logistic(size=size) > 0).astype(int)
    data["visits"] = random.negative_binomial(2, 1 / (1 + np.exp(data.x / 2)))
    data["years"] = random.uniform(1, 3, size)
    return data


DATA = simulate()
SCALED = DATA.w / DATA.w.mean()
ANALYTIC = {"analytic": "w"}
PROBABILITY = {"probability": "w"}
ABOUT_ROWS = {"options", "weights", "row", "dropped_rows", "outliers", "influential"}


def numbers(record):
    if isinstance(record, dict):
        return {key: numbers(value) for key, value in record.items() if key not in ABOUT_ROWS}
    return list(map(numbers, record)) if isinstance(record, list) else record


@pytest.mark.parametrize(
    "plan",
    [
        {"y": "y", "x": ["spline(x)", "trimmed", "g"], "predict": {"x": 1, "trimmed": 0, "g": "a"}},
        {"y": "y", "x": ["x", "z", "g"], "method": "stepwise", "screen": 0.5},
        {"y": "y", "x": ["z(x)", "z"], "by": "g", "cluster": "site"},
        {"kind": "moderation", "y": "y", "x": "x", "moderator": "z"},
        {"y": "yes", "x": ["spline(x)", "g"], "family": "logistic"},
        {"y": "visits", "x": ["x"], "family": "negative_binomial", "exposure": "years", "se": "hc1"},
        {"kind": "describe", "variables": ["y", "g"], "normality": True},
        {"kind": "univariable", "y": "y", "x": ["g", "x"], "test": "rank"},
    ],
)
def test_frequencies_give_the_numbers_of_repeated_rows(plan):
    data = DATA.assign(y=DATA.y.mask(DATA.index == 4))
    spec = {"analyses": [plan], "derive": {"trimmed": {"winsorize": "z", "tail": 0.1}}, "filter": "x > -2"}
    repeated = report(data.loc[data.index.repeat(data.n)], hide="independence", **spec).results
    weighted = report(data, weights={"frequency": "n"}, **spec).results
    assert numbers(weighted["analyses"]) == numbers(repeated["analyses"])


def test_each_analysis_may_have_its_own_weights():
    plans = [
        {"y": "y", "x": "x"},
        {"y": "y", "x": "x", "weights": "none"},
        {"y": "y", "x": "x", "weights": ANALYTIC},
    ]
    spec = {"weights": {"frequency": "n"}, "analyses": plans}
    results = report(DATA, **spec).results["analyses"]
    assert [result["sample"]["n"] for result in results] == [DATA.n.sum(), 90, 90]
    assert f"按频数n折合，共{DATA.n.sum()}个" in text(DATA, **spec)


@pytest.mark.parametrize(
    ("name", "errors", "spec"),
    [
        ("ccard", "classical", {"weights": {"analytic": "1/incomesq"}}),
        ("ccard", "robust", {"weights": {"probability": "weight"}}),
        ("grunfeld", "robust", {"weights": {"analytic": "weight"}, "se": "hc1"}),
        ("grunfeld", "cluster", {"weights": {"probability": "weight"}, "cluster": "firm"}),
    ],
)
def test_published(reference_data, name, errors, spec):
    wanted = expected(reference_data / "models", name)["computed"]["wls"]
    predictors = [term for term in wanted[errors]["coef"] if term != "Intercept"]
    data = pd.read_csv(reference_data / "models" / f"{name}.csv")
    result = analysis(data, y=data.columns[0], x=predictors, **spec)
    for ours, theirs in (("estimate", "coef"), ("std_error", "se"), ("p_value", "p"), ("ci_low", "lower")):
        found = [coefficient[ours] for coefficient in result["coefficients"]]
        assert found == pytest.approx([wanted[errors][theirs][term] for term in ("Intercept", *predictors)])
    model = result["model"]
    assert (model["r2"], model["adj_r2"], model["sigma"], model["statistic"]) == pytest.approx(
        (wanted["r2"], wanted["adj_r2"], wanted["rmse_weights_scaled_to_n"], wanted[errors]["F"])
    )


def test_every_part_of_a_regression_is_weighted():
    result = analysis(DATA, weights=ANALYTIC, y="y", x=["x", "z"], predict={"x": 1, "z": 2})
    fit = smf.wls("y ~ x + z", DATA, weights=SCALED).fit()
    moments = DescrStatsW(DATA[["y", "x", "z"]], SCALED, ddof=1)
    slope = by_term(result["coefficients"])["x"]
    assert slope["std_estimate"] == pytest.approx(fit.params["x"] * moments.std[1] / moments.std[0])
    assert slope["vif"] == pytest.approx(1 / (1 - moments.corrcoef[1, 2] ** 2))
    assert result["model"]["response_mean"] == pytest.approx(moments.mean[0])

    described = result["description"]["variables"][0]
    quartiles = moments.quantile([0.25, 0.5, 0.75]).iloc[:, 0]
    assert [described[key] for key in ("sd", "q1", "median", "q3")] == pytest.approx(
        [moments.std[0], *quartiles]
    )
    pair = result["description"]["correlations"][0]
    assert pair["r"] == pytest.approx(moments.corrcoef[0, 1])
    assert pair["p_value"] == pytest.approx(smf.wls("y ~ x", DATA, weights=SCALED).fit().pvalues["x"])

    (prediction,) = result["predictions"]
    limits = fit.get_prediction(pd.DataFrame({"x": [1], "z": [2]})).conf_int()[0]
    assert [prediction["ci_low"], prediction["ci_high"]] == pytest.approx(limits)
    assert prediction["pi_low"] is None

    checks = {entry["name"]: entry["statistic"] for entry in result["checks"]}
    wider = smf.wls("y ~ x + z + I(f**2) + I(f**3)", DATA.assign(f=fit.fittedvalues), weights=SCALED).fit()
    assert checks["reset"] == pytest.approx(wider.compare_f_test(fit)[0])
    assert checks["breusch_pagan"] == pytest.approx(het_breuschpagan(fit.wresid, fit.model.exog)[0])

    fit = smf.wls("y ~ x + z", DATA[:50], weights=SCALED[:50]).fit()
    influence = sm.OLS(fit.model.wendog, fit.model.wexog).fit().get_influence()
    cases = analysis(DATA[:50], weights=ANALYTIC, y="y", x=["x", "z"], show="cases")["cases"]
    assert cases["cooks_distance"] == pytest.approx(influence.cooks_distance[0])
    assert cases["fitted"] == pytest.approx(list(fit.fittedvalues))
    assert cases["residuals"] == pytest.approx(list(fit.resid))


def test_a_moderator_is_read_at_its_weighted_mean():
    plan = {"kind": "moderation", "y": "y", "x": "z", "moderator": "x"}
    low, middle, _ = analysis(DATA, weights=PROBABILITY, analyses=[plan])["slopes"]
    moments = DescrStatsW(DATA.x, SCALED, ddof=1)
    assert (middle["at"], low["at"]) == pytest.approx((moments.mean, moments.mean - moments.std))
    fit = smf.wls("y ~ z * c", DATA.assign(c=DATA.x - moments.mean), weights=DATA.w).fit(cov_type="HC1")
    assert (middle["estimate"], middle["std_error"]) == pytest.approx((fit.params["z"], fit.bse["z"]))


def test_groups_are_compared_under_their_weights():
    (differences,) = analysis(DATA, weights=ANALYTIC, y="y", x="x", by="g")["differences"]
    full, common = (smf.wls(formula, DATA, weights=DATA.w).fit() for formula in ("y ~ g * x", "y ~ g + x"))
    assert differences[0]["statistic"] == pytest.approx(full.compare_f_test(common)[0])


def test_a_survey_has_weighted_shares_and_robust_correlations():
    plans = [{"kind": "describe", "variables": "g"}, {"kind": "correlation", "variables": ["x", "y"]}]
    described, correlated = report(DATA, weights=PROBABILITY, analyses=plans).results["analyses"]
    for level in described["variables"][0]["frequencies"]:
        rows = DATA.g == level["level"]
        assert (level["count"], level["percent"]) == pytest.approx(
            (rows.sum(), 100 * SCALED[rows].sum() / 90)
        )
    fits = [
        smf.wls(form, DATA, weights=DATA.w).fit(cov_type="HC1", use_t=True) for form in ("y ~ x", "x ~ y")
    ]
    assert correlated["correlations"][0]["p_value"] == pytest.approx(max(fit.pvalues.iloc[1] for fit in fits))


@pytest.mark.parametrize(
    ("plan", "estimate", "error"),
    [
        # R's glm() with weights, and sandwich's vcovCL(type = "HC0"), whose factor is G/(G − 1).
        ({"y": "yes", "family": "logistic"}, 1.51126736, 0.474353858),
        ({"y": "yes", "family": "logistic", "cluster": "site"}, 1.51126736, 0.387602299),
        ({"y": "visits", "family": "poisson", "exposure": "years"}, 0.541436373, 0.147608387),
    ],
)
def test_sampling_weights_in_a_likelihood(plan, estimate, error):
    result = analysis(DATA, weights=PROBABILITY, x=["x", "z"], **plan)
    slope = by_term(result["coefficients"])["x"]
    assert (slope["estimate"], slope["std_error"]) == pytest.approx((estimate, error))
    assert (result["model"].get("auc"), result["model"]["aic"], result["checks"]) == (None, None, [])


@pytest.mark.parametrize(
    "plan",
    [
        {"y": "visits", "family": "negative_binomial"},
        {"y": "yes", "time": "years"},
        {"y": "grade", "family": "ordinal"},
        {"y": "g", "family": "multinomial"},
    ],
)
def test_a_whole_sampling_weight_is_a_cluster_of_repeated_rows(plan):
    data = DATA.assign(grade=np.minimum(DATA.visits, 2), case=DATA.index)
    plan = {**plan, "x": ["x", "z"], "variables": {"g": {"reference": "a"}}}
    sampled = analysis(data, weights={"probability": "n"}, **plan)
    repeated = analysis(data.loc[data.index.repeat(data.n)], cluster="case", **plan)
    for key in ("estimate", "std_error"):
        ours, wanted = ([entry[key] for entry in result["coefficients"]] for result in (sampled, repeated))
        assert ours == pytest.approx(wanted)
    assert sampled["model"].get("c_index") == pytest.approx(repeated["model"].get("c_index"))


def test_rows_without_weight_are_counted():
    data = DATA.assign(w=[0, 0, np.nan, *DATA.w[3:]])
    whole = text(data, weights=PROBABILITY, y="y", x="x")
    assert "取w>0者88个，剔除资料不全者1个，纳入分析87个" in whole
    assert "以w为抽样权重" in whole
    assert "普通最小二乘" not in whole


@pytest.mark.parametrize(
    ("weights", "plan", "message"),
    [
        ("w", {}, "须写明一种权重"),
        ({"frequency": "w"}, {}, "不是整数"),
        ({"frequency": "n * 1000000"}, {}, "上限"),
        ({"analytic": "x"}, {}, "负数"),
        (ANALYTIC, {"screen": 0.1}, "screen"),
        (ANALYTIC, {"solve": {"y": 1}}, "solve"),
        (ANALYTIC, {"show": "worked"}, "worked"),
        (ANALYTIC, {"kind": "univariable"}, "univariable"),
        (ANALYTIC, {"y": "yes", "family": "logistic"}, "只能使用"),
        (PROBABILITY, {"method": "stepwise"}, "method"),
        (PROBABILITY, {"se": "classical"}, "classical"),
        (PROBABILITY, {"kind": "subsets"}, "subsets"),
    ],
)
def test_refusals(weights, plan, message):
    with pytest.raises(InputError, match=message):
        report(DATA, weights=weights, analyses=[{"y": "y", "x": "x", **plan}])


@pytest.mark.parametrize(("column", "kind"), [("n", "frequency"), ("w", "probability")])
def test_init_honours_a_saved_weight(tmp_path, column, kind):
    path = tmp_path / "d.sav"
    pyreadstat.write_sav(DATA[["x", "y", column]], str(path))
    content = path.read_bytes()
    path.write_bytes(content[:76] + struct.pack("<i", 3) + content[80:])
    spec, _ = write_starter(path, None, None, {})
    (result,) = check(spec).results["analyses"]
    assert result["sample"]["weights"] == {"kind": kind, "term": column}
    assert result["options"]["x"] == ["x"]
