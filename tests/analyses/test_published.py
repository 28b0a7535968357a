"""Every value that the source texts, SPSS, R and NIST publish for our reference data."""

import json

import pytest

from tests.published import assert_printed, expected
from tests.reports import analysis, by_term, conclusion, review, text

DIABETES = {"y": "Y", "x": ["X1", "X2", "X3", "X4"]}
SCHOOLS = ["ell", "meals", "yr_rnd", "mobility", "acs_k3", "acs_46", "full", "emer", "enroll"]


def flatten(record):
    """Our record under the reference files' names."""
    model, (explained, residual) = record["model"], record["anova"]
    rows = {
        name.replace("(intercept)", "Intercept"): row for name, row in by_term(record["coefficients"]).items()
    }
    fields = {
        "coef": "estimate",
        "se": "std_error",
        "t": "statistic",
        "p": "p_value",
        "beta": "std_estimate",
        "vif": "vif",
    }
    flat = {theirs: {name: row[ours] for name, row in rows.items()} for theirs, ours in fields.items()}
    return flat | {
        "tolerance": {row["term"]: 1 / row["gvif"] for row in record["terms"]},
        "type2_ss": {row["term"]: row["ss"] for row in record["terms"]},
        "partial_F": {row["term"]: row["statistic"] for row in record["terms"]},
        "ss_model": explained["ss"],
        "ss_error": residual["ss"],
        "ss_total": explained["ss"] + residual["ss"],
        "ms_model": explained["ss"] / explained["df"],
        "df_error": residual["df"],
        "mse": model["mse"],
        "root_mse": model["sigma"],
        "F": model["statistic"],
        "F_p": model["p_value"],
        "R": model["r"],
        "r2": model["r2"],
        "adj_r2": model["adj_r2"],
        "y_mean": model["response_mean"],
        "cv": model["cv"],
    }


@pytest.mark.parametrize(
    ("name", "model", "spec"),
    [
        ("textbook/creatinine", "full", {"y": "y", "x": "x"}),
        ("textbook/steam", "full", {"y": "y", "x": "x"}),
        ("textbook/phosphorus", "full", {"y": "y", "x": ["x1", "x2", "x3"]}),
        ("textbook/diabetes", "full", DIABETES),
        ("published/elemapi2", "full", {"y": "api00", "x": SCHOOLS}),
        ("published/elemapi2", "simple", {"y": "api00", "x": "enroll"}),
    ],
)
def test_every_published_value(reference_data, name, model, spec):
    ours = flatten(analysis(reference_data / f"{name}.csv", **spec))
    for field, printed in expected(reference_data, name)["published"][model].items():
        for term, digits in printed.items() if isinstance(printed, dict) else [(None, printed)]:
            assert_printed(ours[field][term] if term else ours[field], digits)


def test_published_correlation_and_standard_deviations(reference_data):
    steam = analysis(
        reference_data / "textbook/steam.csv", analyses=[{"kind": "correlation", "variables": ["x", "y"]}]
    )
    assert_printed(
        steam["correlations"][0]["r"], expected(reference_data, "textbook/steam")["published"]["r"]
    )
    printed = expected(reference_data, "textbook/diabetes")["published"]["sd"]
    described = analysis(
        reference_data / "textbook/diabetes.csv", analyses=[{"kind": "describe", "variables": [*printed]}]
    )
    for row in described["variables"]:
        assert_printed(row["sd"], printed[row["term"]])


NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley", *(f"Wampler{i}" for i in range(1, 6))]


@pytest.mark.parametrize("name", NIST)
def test_nist_certified_values(reference_data, name):
    certified = json.loads((reference_data / "nist/certified.json").read_text())[name]
    x = [
        *certified["predictors"],
        *(f"x^{power}" for power in range(2, (certified["polynomial_degree"] or 1) + 1)),
    ]
    record = analysis(reference_data / f"nist/{name}.csv", y="y", x=x, intercept=certified["intercept"])
    tolerance = 1e-7 if name == "Filip" else 1e-13
    estimates = [row["estimate"] for row in record["coefficients"]]
    assert estimates == pytest.approx([float(each) for each in certified["coef"]], rel=tolerance, abs=0)
    errors = [row["std_error"] or 0 for row in record["coefficients"]]
    assert errors == pytest.approx([float(each) for each in certified["coef_sd"]], rel=1e-6, abs=0)
    assert record["model"]["r2"] == pytest.approx(float(certified["r2"]), rel=1e-8)


def test_trend_surface(reference_data):
    record = analysis(reference_data / "textbook/topo.csv", y="z", x=["x", "y", "x^2", "x*y", "y^2"])
    known = expected(reference_data, "textbook/topo")["recomputed"]["quadratic"]["coef"]
    assert [row["estimate"] for row in record["coefficients"]] == pytest.approx([*known.values()], rel=1e-10)


def test_diabetes_stepwise(reference_data):
    record = analysis(
        reference_data / "textbook/diabetes.csv", **DIABETES, method="stepwise", p_enter=0.1, p_remove=0.15
    )
    known = expected(reference_data, "textbook/diabetes")["recomputed"]
    assert [("+" if step["action"] == "enter" else "-") + step["term"] for step in record["steps"]] == [
        step["action"] for step in known["stepwise"]
    ]
    for ours, theirs in zip(record["steps"], known["stepwise"], strict=True):
        assert [ours[key] for key in ("statistic", "p_value", "r2", "cp")] == pytest.approx(
            [theirs[key] for key in ("F", "p", "r2", "cp")]
        )
    assert flatten(record)["coef"] == pytest.approx(known["final"]["coef"])
    (left_out,) = record["excluded"]
    assert (left_out["beta_in"], left_out["t"]) == pytest.approx(
        (known["full"]["beta"]["X1"], known["full"]["t"]["X1"])
    )


def test_diabetes_subsets(reference_data):
    plan = [{"kind": "subsets", **DIABETES, "criterion": "cp"}]
    record = analysis(reference_data / "textbook/diabetes.csv", analyses=plan)
    known = expected(reference_data, "textbook/diabetes")["recomputed"]["subsets"]
    ours = {"+".join(row["terms"]): row for row in record["subsets"]}
    assert ours.keys() == known.keys()
    for terms, row in ours.items():
        assert [row[key] for key in ("r2", "adj_r2", "cp")] == pytest.approx(
            [known[terms][key] for key in ("r2", "adj_r2", "cp")]
        )
    assert record["subsets"][0]["terms"] == ["X2", "X3", "X4"]


def test_diabetes_names_the_25th_patient(reference_data):
    path = reference_data / "textbook/diabetes.csv"
    worst = analysis(path, **DIABETES)["influence"][0]
    assert worst["row"] == 26
    assert_printed(worst["cooks_distance"], "0.990")
    sheet = review(path, **DIABETES)
    assert "剔除第26行后" in sheet and "0.990" in sheet
    assert "剔除影响较大的1个观测后" in conclusion(text(path, **DIABETES))


GAS_TERMS = [
    "EqRatio^2", "EqRatio*CpRatio", "CpRatio^2", "EqRatio^3", "CpRatio^3", "x1*CpRatio", "x3*EqRatio",
    "sqrt(EqRatio)", "sqrt(CpRatio)", "ln(EqRatio)", "ln(CpRatio)", "exp(EqRatio)", "exp(CpRatio)",
]  # fmt: skip
GAS_DUMMIES = {"82rongas": "g1", "94%Eth": "g2", "Gasohol": "g3", "Indolene": "g4", "Methanol": "g5"}


def gas_grid(reference_data, method):
    derive = {f"x{number}": term for number, term in enumerate(GAS_TERMS, 1)}
    plain = ["Fuel", "EqRatio", "CpRatio"]
    each = {
        "y": ["NOx", "ln(NOx)", "sqrt(NOx)", "exp(NOx)", "1/NOx", "logistic(NOx)"],
        "x": [plain, [*plain, *derive]],
        "intercept": [True, False],
    }
    plan = {
        "kind": "compare",
        "each": each,
        "method": method,
        "p_enter": 0.05,
        "p_remove": 0.05,
        "dummies": "separate",
        "tolerance": 1e-9,
    }
    return analysis(reference_data / "textbook/gas.csv", derive=derive, analyses=[plan])


def gas_name(row):
    return GAS_DUMMIES.get(row["level"], row["term"])


@pytest.mark.parametrize("method", ["backward", "forward", "stepwise"])
def test_gas_24_models(reference_data, method):
    known = expected(reference_data, "textbook/gas")["recomputed"]["all_methods"]
    models = gas_grid(reference_data, method)["models"]
    assert len(models) == 24
    for number, model in enumerate(models, 1):
        theirs = known[str(number)][method]
        assert [gas_name(row) for row in model["coefficients"] if row["term"] != "(intercept)"] == theirs[
            "terms"
        ], number
        keys = ("r2", "adj_r2", "mse", "cp")
        assert [model["model"][key] for key in keys] == pytest.approx(
            [theirs[key] for key in keys], rel=1e-6
        ), number


def test_gas_comparison_picks_model_7(reference_data):
    record, known = gas_grid(reference_data, "backward"), expected(reference_data, "textbook/gas")
    assert record["best"] == 6
    assert_printed(record["models"][6]["loo_rmse"], "0.3837")
    last = record["models"][23]
    assert (last["loo_rmse"], last["unpredicted"]) == (None, 10)
    ours = {gas_name(row): row["estimate"] for row in last["coefficients"]}
    assert ours.keys() == known["published"]["model24"]["coef"].keys()
    assert ours == pytest.approx(known["recomputed"]["model24"]["coef"], rel=1e-6)


def test_gas_frequencies_and_normality(reference_data):
    plan = {
        "kind": "describe",
        "variables": ["Fuel", "EqRatio", "NOx"],
        "frequencies": "CpRatio",
        "normality": True,
    }
    path = reference_data / "textbook/gas.csv"
    variables = by_term(analysis(path, analyses=[plan])["variables"])
    names = {"shapiro_wilk": "shapiro_W", "cramer_von_mises": "cvm_W2", "anderson_darling": "ad_A2"}
    for term, printed in expected(reference_data, "textbook/gas")["published"]["normality"].items():
        tests = {row["name"]: row for row in variables[term]["normality"]}
        for ours, theirs in names.items():
            assert_printed(tests[ours]["statistic"], printed[theirs])
    assert (variables["NOx"]["n"], variables["NOx"]["missing"]) == (169, 2)
    # SAS prints 0.0941 and 0.0058, from its own tables.
    p_values = {row["name"]: row["p_value"] for row in variables["EqRatio"]["normality"]}
    assert (p_values["lilliefors"], p_values["cramer_von_mises"]) == pytest.approx(
        (0.0941, 0.0058), abs=0.001
    )
    report = text(path, analyses=[plan])
    for line in (
        "94%Eth | 25 | 14.6\n",
        "Ethanol | 90 | 52.6\n",
        "12 | 24 | 14.0 | 134 | 78.4",
    ):
        assert line in report


def test_creatinine_worked_steps_and_prediction(reference_data):
    spec = {"y": "y", "x": "x", "show": "worked", "predict": {"x": 12}}
    report = text(reference_data / "textbook/creatinine.csv", **spec)
    assert "合计 | 76 | 23.87 | 764 | 72.2683 | 232.61" in report
    for value in ("= 42\n", "= 5.845\n", "= 1.0461", "= 0.8134", "= 0.2327", "= 4.579", "=2.4469"):
        assert value in report
    (prediction,) = analysis(reference_data / "textbook/creatinine.csv", **spec)["predictions"]
    printed = {
        "estimate": "3.3317",
        "ci_low": "3.0795",
        "ci_high": "3.5839",
        "pi_low": "2.7877",
        "pi_high": "3.8756",
    }
    for key, digits in printed.items():
        assert_printed(prediction[key], digits)


@pytest.mark.parametrize("kind", ["hc0", "hc1", "hc2", "hc3"])
def test_public_schools_robust_errors(reference_data, kind):
    path = reference_data / "published/publicschools.csv"
    record = analysis(path, derive={"inc": "Income*0.0001"}, y="Expenditure", x=["inc", "inc^2"], se=kind)
    known = expected(reference_data, "published/publicschools")
    errors = [row["std_error"] for row in record["coefficients"]]
    assert errors == pytest.approx([*known["recomputed"]["robust_se"][kind.upper()].values()])
    for error, digits in zip(
        errors, known["published"]["robust_se"].get(kind.upper(), {}).values(), strict=False
    ):
        assert_printed(error, digits)
