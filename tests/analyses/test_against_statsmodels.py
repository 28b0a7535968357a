"""Whole analyses on seeded random data, against statsmodels and scipy."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import optimize, stats
from statsmodels.stats import diagnostic, oneway
from statsmodels.stats.stattools import durbin_watson

from tests.reports import analysis, by_term, report
from tests.simulated import REFERENCES, survey

seeds = pytest.mark.parametrize("seed", range(6))
X = ["a", "g", "b", "h", "c"]


def run(data, **plan):
    return analysis(data, variables=REFERENCES, analyses=[plan])


def ols(data, terms, response="y", **options):
    return smf.ols(f"{response} ~ {' + '.join(terms) or 1}", data).fit(**options)


def their_name(row):
    return (
        "Intercept"
        if row["term"] == "(intercept)"
        else f"{row['term']}[T.{row['level']}]"
        if row["level"]
        else row["term"]
    )


@seeds
@pytest.mark.parametrize("errors", ["classical", "hc0", "hc1", "hc2", "hc3", "cluster"])
def test_coefficients_tests_and_predictions(seed, errors):
    data = survey(seed)
    complete = data.dropna()
    options = {"cov_type": errors.upper(), "use_t": True} if errors != "classical" else {}
    if errors == "cluster":
        options |= {"cov_type": "cluster", "cov_kwds": {"groups": complete.unit}}
    theirs = ols(complete, X, **options)
    at = {"a": 4, "b": 2, "c": 3, "g": "q", "h": "u"}
    ours = run(
        data, y="y", x=X, predict=at, **({"cluster": "unit"} if errors == "cluster" else {"se": errors})
    )

    assert ours["sample"]["dropped_rows"] == [index + 1 for index in data.index.difference(complete.index)]
    for row in ours["coefficients"]:
        name = their_name(row)
        known = [theirs.params[name], theirs.bse[name], theirs.pvalues[name], *theirs.conf_int().loc[name]]
        assert [
            row[key] for key in ("estimate", "std_error", "p_value", "ci_low", "ci_high")
        ] == pytest.approx(known)
    known = [theirs.rsquared, theirs.rsquared_adj, theirs.fvalue, theirs.f_pvalue]
    assert [ours["model"][key] for key in ("r2", "adj_r2", "statistic", "p_value")] == pytest.approx(known)
    factor, wald = by_term(ours["terms"])["g"], theirs.f_test("g[T.q] = 0, g[T.r] = 0")
    assert (factor["statistic"], factor["p_value"]) == pytest.approx((float(wald.fvalue), float(wald.pvalue)))
    assert factor["ss"] == pytest.approx(ols(complete, ["a", "b", "h", "c"]).ssr - theirs.ssr)

    (prediction,), frame = (
        ours["predictions"],
        theirs.get_prediction(pd.DataFrame([at])).summary_frame().iloc[0],
    )
    margin = stats.t.isf(0.025, 14 if errors == "cluster" else theirs.df_resid) * frame.mean_se
    assert [prediction["ci_low"], prediction["ci_high"]] == pytest.approx(
        [frame["mean"] - margin, frame["mean"] + margin]
    )
    assert prediction["pi_high"] == (pytest.approx(frame.obs_ci_upper) if errors == "classical" else None)


@seeds
def test_without_an_intercept(seed):
    data = survey(seed, gaps=False)
    matrix = np.column_stack([data.a, data.g == "q", data.g == "r", data.c])
    theirs, ours = (
        sm.OLS(data.y, matrix, hasconst=False).fit(),
        run(data, y="y", x=["a", "g", "c"], intercept=False),
    )
    assert [row["std_error"] for row in ours["coefficients"]] == pytest.approx(list(theirs.bse))
    assert [ours["model"][key] for key in ("r2", "adj_r2", "statistic")] == pytest.approx(
        [theirs.rsquared, theirs.rsquared_adj, theirs.fvalue]
    )
    known = diagnostic.het_breuschpagan(theirs.resid, sm.add_constant(matrix))[1]
    assert next(row for row in ours["checks"] if row["name"] == "breusch_pagan")["p_value"] == pytest.approx(
        known
    )


@seeds
def test_checks_vif_and_partial_correlations(seed):
    data = survey(seed, gaps=False)
    theirs, ours = ols(data, X), run(data, y="y", x=X)
    checks = {row["name"]: row for row in ours["checks"]}
    assert checks["reset"]["p_value"] == pytest.approx(
        float(diagnostic.linear_reset(theirs, 3, use_f=True).pvalue), rel=1e-5
    )
    assert checks["breusch_pagan"]["p_value"] == pytest.approx(
        diagnostic.het_breuschpagan(theirs.resid, theirs.model.exog)[1]
    )
    assert checks["durbin_watson"]["statistic"] == pytest.approx(durbin_watson(theirs.resid))
    assert checks["shapiro_wilk"]["p_value"] == pytest.approx(stats.shapiro(theirs.resid).pvalue, rel=1e-5)
    assert checks["outlier"]["p_value"] == pytest.approx(theirs.outlier_test()["bonf(p)"].min())

    row = by_term(ours["coefficients"])["a"]
    rest_of_a, rest_of_y = ols(data, X[1:], "a"), ols(data, X[1:])
    assert row["vif"] == pytest.approx(1 / (1 - rest_of_a.rsquared))
    assert row["partial_r"] == pytest.approx(rest_of_a.resid.corr(rest_of_y.resid))
    assert row["semipartial_r"] == pytest.approx(rest_of_a.resid.corr(data.y))
    correlations = np.corrcoef(theirs.model.exog[:, 1:].T)  # g's dummies come first
    gvif = (
        np.linalg.det(correlations[:2, :2])
        * np.linalg.det(correlations[2:, 2:])
        / np.linalg.det(correlations)
    )
    assert by_term(ours["terms"])["g"]["gvif"] == pytest.approx(gvif)


@seeds
def test_row_order_and_scale_change_nothing_else(seed):
    data = survey(seed)
    changed = data.sample(frac=1, random_state=seed).assign(a=lambda d: d.a * 1e9, y=lambda d: d.y * 1e-7)
    before, after = (analysis(each, y="y", x=X) for each in (data, changed))
    for key in ("statistic", "p_value", "std_estimate", "vif"):
        assert [row[key] for row in after["coefficients"]] == pytest.approx(
            [row[key] for row in before["coefficients"]]
        )
    assert by_term(after["coefficients"])["a"]["estimate"] * 1e16 == pytest.approx(
        by_term(before["coefficients"])["a"]["estimate"]
    )
    unordered = [
        [row["p_value"] for row in each["checks"] if row["name"] != "durbin_watson"]
        for each in (before, after)
    ]
    assert unordered[0] == pytest.approx(unordered[1])


def brute_force_selection(data, method, p_enter, p_remove, keep):
    def p_value(smaller, term):
        return ols(data, [*smaller, term]).compare_f_test(ols(data, smaller))[1]

    inside, path = list(X) if method == "backward" else list(keep), []
    while True:
        out = {
            term: p_value([t for t in inside if t != term], term)
            for term in inside
            if term not in keep and method != "forward"
        }
        into = {term: p_value(inside, term) for term in X if term not in inside and method != "backward"}
        if out and max(out.values()) > p_remove:
            inside.remove(term := max(out, key=out.get))
            path.append(("remove", term, pytest.approx(out[term])))
        elif into and min(into.values()) < p_enter:
            inside.append(term := min(into, key=into.get))
            path.append(("enter", term, pytest.approx(into[term])))
        else:
            return path


@seeds
@pytest.mark.parametrize("method", ["forward", "backward", "stepwise"])
def test_selection_agrees_with_refits(seed, method):
    data, keep = survey(seed), ["h"] * (seed % 2)
    steps = run(data, y="y", x=X, method=method, p_enter=0.2, p_remove=0.25, keep=keep)["steps"]
    assert [(step["action"], step["term"], step["p_value"]) for step in steps] == brute_force_selection(
        data.dropna(), method, 0.2, 0.25, keep
    )


def test_p_values_that_underflow_do_not_tie():
    rng = np.random.default_rng(0)
    weak, level = rng.normal(size=20_000), rng.integers(0, 3, 20_000)
    data = {
        "weak": weak,
        "strong": np.array(list("abc"))[level],
        "y": weak + 2 * level + rng.normal(size=20_000),
    }
    first = analysis(
        data, y="y", x=["weak", "strong"], method="forward", hide=["description", "diagnostics"]
    )["steps"][0]
    assert (first["term"], first["p_value"]) == ("strong", 0)


@seeds
@pytest.mark.parametrize("criterion", ["adj_r2", "bic"])
def test_subsets_agree_with_refits(seed, criterion):
    data = survey(seed)
    ours, complete = run(data, kind="subsets", y="y", x=X, criterion=criterion), data.dropna()
    n, full = len(complete), ols(complete, X)
    known = {}
    for terms in (each for size in range(1, 6) for each in combinations(X, size)):
        fit = ols(complete, terms)
        p, deviance = len(fit.params), n * np.log(fit.ssr / n)
        known[terms] = {
            "r2": fit.rsquared,
            "adj_r2": fit.rsquared_adj,
            "cp": fit.ssr / full.mse_resid - n + 2 * p,
            "aic": deviance + 2 * p,
            "bic": deviance + p * np.log(n),
        }
    assert [row.pop("rank") for row in ours["subsets"]] == list(range(1, len(known) + 1))
    assert {tuple(row.pop("terms")): row for row in ours["subsets"]} == {
        terms: pytest.approx(row) for terms, row in known.items()
    }
    best = (max if criterion == "adj_r2" else min)(known, key=lambda terms: known[terms][criterion])
    assert tuple(row["term"] for row in ours["terms"]) == best


@seeds
def test_leave_one_out_error_is_on_the_original_scale(seed):
    data = survey(seed, gaps=False, rows=25)
    transforms = {
        "c": ("c", lambda v: v),
        "ln(c + 1)": ("np.log(c + 1)", np.expm1),
        "1/c^2": ("I(1 / c**2)", lambda v: v**-0.5),
    }
    models = run(data, kind="compare", x=["a", "h"], each={"y": list(transforms)})["models"]
    for model, (response, back) in zip(models, transforms.values(), strict=True):
        predictions = [
            ols(data.drop(i), ["a", "h"], response).predict(data.loc[[i]]).iloc[0] for i in data.index
        ]
        if min(predictions) > 0:
            assert model["loo_rmse"] == pytest.approx(
                np.sqrt(np.mean((back(np.array(predictions)) - data.c) ** 2))
            )
        else:
            assert (model["loo_rmse"], model["unpredicted"]) == (None, sum(each <= 0 for each in predictions))


@seeds
def test_simple_slopes_and_johnson_neyman_points(seed):
    data = survey(seed, gaps=False)
    data["y"] += 0.5 * (data.a - 5) * (data.b - 2.5)
    ours = run(data, kind="moderation", y="y", x="a", moderator="b", control="g", se="hc3")

    def slope_at(value):
        fit = ols(data.assign(b=data.b - value), ["g", "a * b"], cov_type="HC3", use_t=True)
        return fit.params["a"], fit.bse["a"], fit.pvalues["a"]

    for row in ours["slopes"]:
        assert (row["estimate"], row["std_error"], row["p_value"]) == pytest.approx(slope_at(row["at"]))
    assert len(ours["johnson_neyman"]) > 1
    for region in ours["johnson_neyman"][1:]:
        assert slope_at(region["low"])[2] == pytest.approx(0.05)
    assert ours["change"]["r2"] == pytest.approx(
        ols(data, ["g", "a * b"]).rsquared - ols(data, ["g", "a", "b"]).rsquared
    )


@seeds
def test_slopes_by_level_and_columns_by_group(seed):
    data = survey(seed, gaps=False)
    separately = {level: ols(rows, ["a"]) for level, rows in data.groupby("g")}
    slopes = run(data, kind="moderation", y="y", x="a", moderator="g")["slopes"]
    assert {row["at"]: row["estimate"] for row in slopes} == pytest.approx(
        {level: fit.params["a"] for level, fit in separately.items()}
    )
    for column in run(data, y="y", x="a", by="g")["models"]:
        fit = separately[column["group"]]
        assert (column["sample"]["n"], column["coefficients"][1]["std_error"]) == pytest.approx(
            (fit.nobs, fit.bse["a"])
        )


@seeds
@pytest.mark.parametrize("test", ["parametric", "rank"])
def test_univariable_tests(seed, test):
    data = survey(seed, gaps=False)
    data["y"] = (data.y * np.where((data.g == "q") | (data.h == "v"), 1 + seed, 1)).round()
    ours = by_term(run(data, kind="univariable", y="y", x=["g", "h", "a"], test=test)["tests"])
    three, two = ([rows.y for _, rows in data.groupby(name)] for name in "gh")
    if test == "rank":
        known = [
            stats.kruskal(*three),
            stats.mannwhitneyu(*two, use_continuity=False, method="asymptotic"),
            stats.spearmanr(data.a, data.y),
        ]
    else:
        equal = [stats.levene(*groups, center="mean").pvalue >= 0.05 for groups in (three, two)]
        known = [
            oneway.anova_oneway(three, use_var="equal" if equal[0] else "unequal"),
            stats.ttest_ind(*two, equal_var=equal[1]),
            stats.pearsonr(data.a, data.y),
        ]
        assert ours["h"]["statistic"] == pytest.approx(known[1].statistic)
    assert [ours[name]["p_value"] for name in "gha"] == pytest.approx([each.pvalue for each in known])


@seeds
@pytest.mark.parametrize("method", ["pearson", "spearman"])
def test_partial_correlation(seed, method):
    data = survey(seed).dropna()
    (ours,) = run(data, kind="correlation", variables=["y", "a"], control=["b", "g"], method=method)[
        "correlations"
    ]
    if method == "spearman":
        data = data.assign(**data[["y", "a", "b"]].rank())
    assert ours["r"] == pytest.approx(ols(data, ["b", "g"]).resid.corr(ols(data, ["b", "g"], "a").resid))
    assert ours["p_value"] == pytest.approx(ols(data, ["a", "b", "g"]).pvalues["a"])


@pytest.mark.parametrize(
    ("terms", "formula"), [(["ln(c)", "h"], ["np.log(c)", "h"]), (["c", "c^2", "h"], ["c", "I(c**2)", "h"])]
)
def test_inverse_prediction_inverts_the_prediction_interval(terms, formula):
    data = survey(1, gaps=False, rows=100)
    data["y"] = np.exp(np.log(data.c) * 2 + np.random.default_rng(0).normal(0, 0.1, 100))
    fit = ols(data, formula, "np.log(y)")
    root = run(data, y="ln(y)", x=terms, solve={"y": 8, "h": "v"})["solutions"][0]["roots"][0]

    def crossing(column):
        def band(c):
            return fit.get_prediction(pd.DataFrame({"c": [c], "h": ["v"]})).summary_frame()[column].iloc[0]

        return optimize.brentq(lambda c: band(c) - np.log(8), 1.5, 4.5)

    assert [root["estimate"], root["low"], root["high"]] == pytest.approx(
        [*map(crossing, ("mean", "obs_ci_upper", "obs_ci_lower"))]
    )


def test_scale_scores_groups_winsorizing_and_filters():
    rng = np.random.default_rng(3)
    trait = rng.normal(size=200)
    data = pd.DataFrame(
        {
            f"q{i}": (3 + sign * trait + rng.normal(size=200)).round().clip(1, 5)
            for i, sign in enumerate((1, -1, 1))
        }
    )
    data = data.assign(
        age=rng.integers(15, 70, 200), pay=rng.lognormal(size=200), sex=rng.choice(["男", "女"], 200)
    )
    derive = {
        "score": {"sum": ["q0", "q1", "q2"], "reverse": "q1", "range": [1, 5]},
        "band": {"cut": "age", "breaks": [30, 50], "labels": ["a", "b", "c"]},
        "w": {"winsorize": "pay", "tail": 0.05},
    }
    results = report(
        data, derive=derive, filter="age >= 18 and (sex == 女 or pay < 3)", y="score", x=["band", "w"]
    ).results
    kept = data.query("age >= 18 and (sex == '女' or pay < 3)").assign(q1=lambda d: 6 - d.q1)
    kept = kept.assign(
        score=kept.q0 + kept.q1 + kept.q2,
        band=pd.cut(kept.age, [0, 30, 50, 99], right=False),
        w=kept.pay.clip(*np.quantile(kept.pay, [0.05, 0.95], method="averaged_inverted_cdf")),
    )
    assert [row["estimate"] for row in results["analyses"][0]["coefficients"]] == pytest.approx(
        list(ols(kept, ["band", "w"], "score").params)
    )
    covariance = kept[["q0", "q1", "q2"]].cov().to_numpy()
    assert results["scales"][0]["cronbach_alpha"] == pytest.approx(
        1.5 * (1 - np.trace(covariance) / covariance.sum())
    )


@seeds
def test_group_differences_are_those_of_the_interacted_model(seed):
    data = survey(seed, gaps=False)
    (ours,) = run(data, y="y", x=["a", "b"], by="g", cluster="unit")["differences"]
    theirs = ols(data, ["g * (a + b)"], cov_type="cluster", cov_kwds={"groups": data.unit}, use_t=True)
    assert by_term(ours)["a"]["p_value"] == pytest.approx(
        float(theirs.f_test("g[T.q]:a = 0, g[T.r]:a = 0").pvalue)
    )
