"""Logistic and count models on seeded random data, against statsmodels and a linear program."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import optimize, special, stats

from tests.reports import analysis, by_term

SEEDS = range(4)
FAMILIES = ["logistic", "poisson", "negative_binomial"]
LEVELS = {"g": {"levels": ["p", "q", "r"]}}

pytestmark = pytest.mark.filterwarnings("ignore:cov_type not fully supported")


def simulate(family, seed, rows=400):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(
        {
            "a": rng.normal(size=rows),
            "b": rng.normal(size=rows),
            "g": rng.choice(list("pqr"), rows),
            "half": rng.choice(list("uv"), rows),
            "unit": rng.integers(40, size=rows),
            "time": rng.uniform(1, 3, rows),
        }
    )
    predictor = 0.6 * data.a - 0.4 * data.b + 0.5 * (data.g == "q") + 0.5 * data.a * data.b
    if family == "logistic":
        return data.assign(y=rng.binomial(1, special.expit(predictor)))
    return data.assign(y=rng.negative_binomial(3, 3 / (3 + data.time * np.exp(predictor))))


def keys(family):
    return {"y": "y", "family": family} | ({} if family == "logistic" else {"exposure": "time"})


def ours(family, data, **options):
    return analysis(data, variables=LEVELS, analyses=[keys(family) | options])


def theirs(family, data, terms, **options):
    if family == "logistic":
        return smf.logit(f"y ~ {terms}", data).fit(disp=0, tol=1e-12, **options)
    make = smf.poisson if family == "poisson" else smf.negativebinomial
    model = make(f"y ~ {terms}", data, exposure=data.time.to_numpy())
    start = model.fit(disp=0, maxiter=200).params
    return model.fit(start, method="newton", disp=0, tol=1e-12, **options)


def close(value):
    return pytest.approx(np.asarray(value), rel=1e-5)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("errors", ["classical", "hc0", "cluster"])
def test_estimates_and_errors(family, seed, errors):
    data = simulate(family, seed)
    clustered = {"cov_type": "cluster", "cov_kwds": {"groups": data.unit, "use_correction": False}}
    options = {"classical": {}, "hc0": {"cov_type": "HC0"}, "cluster": clustered}[errors]
    known = theirs(family, data, "g + a + b + a:b", **options)
    asked = {"cluster": "unit"} if errors == "cluster" else {"se": errors}
    record = ours(family, data, x=["g", "a", "b", "a*b"], **asked)
    factor = 40 / 39 if errors == "cluster" else 1
    assert [entry["estimate"] for entry in record["coefficients"]] == close(known.params[:6])
    assert [entry["std_error"] for entry in record["coefficients"]] == close(known.bse[:6] * factor**0.5)
    joint = known.wald_test(np.eye(len(known.params))[1:3], scalar=True).statistic
    assert by_term(record["terms"])["g"]["statistic"] == close(joint / factor)


@pytest.mark.parametrize("family", FAMILIES)
def test_blocks_and_removals_are_likelihood_ratios(family):
    data = simulate(family, 1)
    small, large, full = (theirs(family, data, terms).llf for terms in ("a", "a + g", "a + g + half"))
    blocks = ours(family, data, kind="hierarchical", blocks=[["a"], ["g"]])
    assert blocks["models"][1]["change"]["statistic"] == close(2 * (large - small))
    step = ours(family, data, x=["a", "g", "half"], keep=["a", "g"], method="backward", p_remove=0.001)[
        "steps"
    ][0]
    assert step["statistic"] == close(2 * (full - large))


@pytest.mark.parametrize("family", FAMILIES)
def test_simple_slopes_and_the_edges_of_their_regions(family):
    data = simulate(family, 2)
    record = ours(family, data, kind="moderation", x="a", moderator="b")
    known = theirs(family, data, "a + b + a:b")

    def slope_at(value):
        return known.t_test(np.pad([0, 1, 0, value], (0, len(known.params) - 4)))

    for slope in record["slopes"]:
        assert slope["statistic"] == close(slope_at(slope["at"]).tvalue.item())
    edge = record["johnson_neyman"][0]["high"]
    assert abs(slope_at(edge).tvalue.item()) == close(stats.norm.ppf(0.975))


@pytest.mark.parametrize("family", FAMILIES[:2])
@pytest.mark.parametrize("is_clustered", [False, True])
def test_groups_differ_as_in_the_interacted_model(family, is_clustered):
    data = simulate(family, 3)
    options = {"cov_type": "cluster", "cov_kwds": {"groups": data.unit, "use_correction": False}}
    known = theirs(family, data, "half * (a + b)", **options if is_clustered else {})
    record = ours(family, data, x=["a", "b"], by="half", cluster="unit" if is_clustered else "")
    factor = 40 / 39 if is_clustered else 1
    assert record["differences"][0][0]["statistic"] == close(known.tvalues["half[T.v]:a"] ** 2 / factor)


@pytest.mark.parametrize("family", FAMILIES[:2])
def test_predictions_and_influence(family):
    data = simulate(family, 0)
    if family == "logistic":
        known = smf.glm("y ~ a + b", data, family=sm.families.Binomial()).fit(tol=1e-13)
    else:
        known = smf.glm("y ~ a + b", data, family=sm.families.Poisson(), exposure=data.time).fit(tol=1e-13)
    record = ours(family, data, x=["a", "b"], predict={"a": 1, "b": -1})
    frame = known.get_prediction(pd.DataFrame({"a": [1], "b": [-1]})).summary_frame()
    (prediction,) = record["predictions"]
    estimated = [prediction[key] for key in ("estimate", "ci_low", "ci_high")]
    assert estimated == close(frame[["mean", "mean_ci_lower", "mean_ci_upper"]].iloc[0])
    largest = known.get_influence().cooks_distance[0].max()
    largest /= known.pearson_chi2 / known.df_resid if family == "poisson" else 1
    assert record["diagnosis"]["verdicts"]["influence"]["statistic"] == close(largest)


def unbounded_columns(matrix, y):
    """Those that a direction of separation can move, by Albert and Anderson (1984)."""
    signed = matrix * (2 * y - 1)[:, None]
    rows, width = signed.shape
    found = optimize.linprog(
        np.append(np.zeros(width), -np.ones(rows)),
        np.hstack([-signed, np.eye(rows)]),
        np.zeros(rows),
        bounds=[(None, None)] * width + [(0, 1)] * rows,
    )
    overlapping = matrix[found.x[width:] < 0.5]
    projection = np.linalg.pinv(overlapping) @ overlapping
    return (np.abs(np.diag(projection) - 1) > 1e-9).tolist()


def test_exactly_the_unbounded_coefficients_are_withheld():
    separated = 0
    for seed in range(120):
        rng = np.random.default_rng(seed)
        rows = rng.choice([12, 20, 40])
        matrix = np.column_stack(
            [np.ones(rows), rng.normal(size=rows).round(1), rng.random((rows, 2)) < [0.2, 0.5]]
        )
        y = rng.binomial(1, special.expit(matrix @ [-1, 1.5, 2, 0.5]))
        if np.linalg.matrix_rank(matrix) < 4 or not 0 < y.sum() < rows:
            continue
        data = pd.DataFrame(matrix[:, 1:], columns=list("abc")).assign(y=y)
        record = analysis(data, y="y", x=list("abc"), family="logistic")
        withheld = [entry["estimate"] is None for entry in record["coefficients"]]
        assert withheld == unbounded_columns(matrix, y), seed
        assert bool(record["separation"]) == any(withheld), seed
        separated += any(withheld)
    assert 30 < separated < 100


def test_a_check_that_is_not_significant_at_a_strict_alpha_passes():
    rng = np.random.default_rng(2)
    data = pd.DataFrame({"a": rng.normal(size=100), "y": rng.negative_binomial(50, 50 / 70, 100)})
    known = smf.glm("y ~ a", data, family=sm.families.Poisson()).fit()
    p_value = stats.chi2.sf(known.pearson_chi2, known.df_resid)
    assert 0.001 < p_value < 0.005
    for alpha, verdict in ((0.05, "failed"), (0.001, "passed")):
        (check,) = analysis(data, alpha=alpha, y="y", x=["a"], family="poisson")["checks"]
        assert (check["p_value"], check["verdict"]) == (pytest.approx(p_value), verdict)
