"""Logistic and count models against SPSS, Stata and R."""

import pandas as pd
import pytest

from tests.published import expected
from tests.reports import analysis

INSURED = ["retire", "age", "hstatusg", "qhhinc", "educyear", "married", "hisp"]
ARTICLES = {"y": "art", "x": ["fem", "mar", "kid5", "phd", "ment"]}
DOCTORS = {"y": "deaths", "x": ["smokes", "agecat"], "exposure": "pyears"}
MODELS = [
    ("titanic", "logit", {"y": "Survived", "x": ["PClass", "Age", "Sex"]}),
    ("insurance", "logit", {"y": "ins", "x": INSURED}),
    ("hsb2", "logit", {"y": "honcomp", "x": ["female", "read", "science"]}),
    ("doctors", "poisson", DOCTORS),
    ("biochemists", "poisson", ARTICLES),
    ("biochemists", "negbin", ARTICLES),
]
FAMILIES = {"logit": "logistic", "poisson": "poisson", "negbin": "negative_binomial"}
REFERENCES = {"PClass": "1st", "Sex": "female", "qhhinc": "Q1", "agecat": "35-44"}
OF_COEFFICIENTS = {
    "coef": "estimate", "se": "std_error", "z": "statistic", "p": "p_value", "lower": "ci_low",
    "upper": "ci_high", "wald_chi2": "wald", "or": "ratio", "or_lower": "ratio_low", "or_upper": "ratio_high",
    "irr": "ratio", "irr_lower": "ratio_low", "irr_upper": "ratio_high",
}  # fmt: skip
OF_MODEL = {
    "loglik": "log_likelihood", "loglik_null": "null_log_likelihood",
    "minus2ll": "minus_twice_log_likelihood",
    "lr_chi2": "statistic", "lr_df": "df_model", "lr_p": "p_value", "mcfadden": "mcfadden", "aic": "aic",
    "cox_snell": "cox_snell", "nagelkerke": "nagelkerke", "events": "events", "correct_at_half": "correct",
    "deviance": "deviance", "pearson_per_df": "pearson_per_df", "alpha": "dispersion",
    "alpha_se": "dispersion_std_error",
}  # fmt: skip


def close(value):
    return pytest.approx(value, rel=1e-6, abs=1e-12)


def fitted(reference_data, name, model, spec):
    folder = reference_data / "models"
    variables = {key: {"reference": level} for key, level in REFERENCES.items() if key in spec["x"]}
    frame = pd.read_csv(folder / f"{name}.csv")
    record = analysis(frame, family=FAMILIES.get(model, "logistic"), variables=variables, **spec)
    return record, expected(folder, name)["computed"][model]


def column(record, key):
    return {
        entry["term"].replace("(intercept)", "Intercept") + (entry["level"] or ""): entry[key]
        for entry in record["coefficients"]
    }


@pytest.mark.parametrize(("name", "model", "spec"), MODELS)
def test_coefficients_and_fit(reference_data, name, model, spec):
    record, known = fitted(reference_data, name, model, spec)
    assert record["sample"]["n"] == known["n"]
    for key in OF_COEFFICIENTS.keys() & known.keys():
        assert column(record, OF_COEFFICIENTS[key]) == close(known[key]), key
    for key in OF_MODEL.keys() & known.keys():
        assert record["model"][OF_MODEL[key]] == close(known[key]), key


@pytest.mark.parametrize(("name", "model", "spec"), MODELS[:3])
def test_joint_tests_calibration_and_discrimination(reference_data, name, model, spec):
    record, known = fitted(reference_data, name, model, spec)
    assert {term["term"]: term["statistic"] for term in record["terms"]} == close(known["term_wald"])
    (check,) = record["checks"]
    blocks = known["hosmer_lemeshow"]["blocks"]
    assert check["name"] == "hosmer_lemeshow"
    assert [check["statistic"], check["df1"], check["p_value"]] == close(
        [blocks["chi2"], blocks["df"], blocks["p"]]
    )
    assert [group["n"] for group in record["calibration"]] == blocks["total"]
    ours = [record["model"][key] for key in ("auc", "auc_low", "auc_high")]
    assert ours == close([known["roc"][key] for key in ("auc", "lower", "upper")])


@pytest.mark.parametrize(("name", "spec"), [("doctors", DOCTORS), ("biochemists", ARTICLES)])
def test_robust_errors_are_those_of_stata(reference_data, name, spec):
    record, known = fitted(reference_data, name, "poisson", spec | {"se": "hc1"})
    assert column(record, "std_error") == close(known["se_robust_n_over_n_minus_1"])


def test_overdispersion_is_tested_against_the_negative_binomial(reference_data):
    wider, known = fitted(reference_data, "biochemists", "negbin", ARTICLES)
    (check,) = fitted(reference_data, "biochemists", "poisson", ARTICLES)[0]["checks"]
    assert (check["name"], check["verdict"]) == ("overdispersion", "failed")
    for test in (check, wider["model"]["against_poisson"]):
        assert test["statistic"] == close(known["lr_alpha_chi2"])
        assert test["p_value"] == pytest.approx(known["lr_alpha_p_halved"], rel=1e-5, abs=0)


def test_selection_enters_by_the_score_test(reference_data):
    candidates = ["female", "ses", "prog", "read", "math", "science", "socst"]
    record, known = fitted(
        reference_data, "hsb2", "forward_lr", {"y": "honcomp", "x": candidates, "method": "stepwise"}
    )
    assert [step["term"] for step in record["steps"]] == known["kept"]
    for step, scores in zip(record["steps"], known["steps"], strict=False):
        assert step["statistic"] == pytest.approx(scores["score_chi2"][step["term"]], rel=1e-5)
    left_out = {entry["term"]: entry["statistic"] for entry in record["excluded"]}
    assert left_out == pytest.approx(known["steps"][-1]["score_chi2"], rel=1e-5)
