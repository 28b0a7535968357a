"""Absorbed effects and instruments against reghdfe, Stata's ivregress and R."""

import pandas as pd
import pytest

from tests.published import assert_printed, expected
from tests.reports import analysis, by_term

FIELDS = {"coef": "estimate", "se": "std_error", "t": "statistic", "p": "p_value"}
FIELDS |= {"lower": "ci_low", "upper": "ci_high"}
OF_MODEL = {"F": "statistic", "F_p": "p_value", "r2": "r2", "r2_within": "r2_within", "adj_r2": "adj_r2"}
OF_MODEL |= {"rmse": "sigma", "rmse_small": "sigma", "clusters": "clusters"}
YEARS = [2008, 2009, 2010, 2011, 2012, 2014, 2015]
STATES = {"y": "dins", "x": "post", "absorb": ["state", "year"], "cluster": "state"}
PANELS = [
    ("medicaid", "twfe", STATES),
    ("medicaid", "twfe_weighted", STATES | {"weights": {"analytic": "population"}}),
    ("medicaid", "event", STATES | {"x": [f"y{year}" for year in YEARS]}),
    (
        "schools",
        "twfe",
        {"y": "math4", "x": ["lunch", "lenrol", "lrexpp"], "absorb": ["schid", "year"], "cluster": "schid"},
    ),
]
WAGES = {"y": "lwage", "x": ["educ", "exper", "expersq"]}
INSTRUMENTED = [
    (
        "hsng",
        "iv",
        {"y": "rent", "x": ["hsngval", "pcturban"], "instruments": {"hsngval": ["faminc", "region"]}},
    ),
    ("mroz", "father", {"y": "lwage", "x": "educ", "instruments": {"educ": "fatheduc"}}),
    ("mroz", "parents", WAGES | {"instruments": {"educ": ["motheduc", "fatheduc"]}}),
    ("mroz", "three", WAGES | {"instruments": {"educ": ["motheduc", "fatheduc", "huseduc"]}}),
]
ERRORS = {"classical": {}, "robust": {"se": "hc1"}, "cluster": {"cluster": "division"}}


def pairs(record, figures):
    """Each of our numbers with the source's."""
    ours = {
        row["term"].replace("(intercept)", "Intercept") + (row["level"] or ""): row
        for row in record["coefficients"]
    }
    found = [
        (ours[term][field], value)
        for key, field in FIELDS.items()
        for term, value in figures.get(key, {}).items()
    ]
    return found + [(record["model"][name], figures[key]) for key, name in OF_MODEL.items() if key in figures]


def assert_computed(found):
    assert found
    assert [ours for ours, _ in found] == pytest.approx([theirs for _, theirs in found], rel=1e-6)


@pytest.mark.parametrize(("name", "model", "plan"), PANELS)
def test_panels(reference_data, name, model, plan):
    data = pd.read_csv(reference_data / "models" / f"{name}.csv")
    if model == "event":
        data = data[(data.year <= 2015) & (data.expansion_year != 2015)]
        data = data.assign(**{f"y{t}": 1 * ((data.expansion_year == 2014) & (data.year == t)) for t in YEARS})
    derive = {"lenrol": "ln(enrol)"} if name == "schools" else {}
    source = expected(reference_data / "models", name)
    record, computed = analysis(data, derive=derive, analyses=[plan]), source["computed"][model]
    assert_computed(pairs(record, computed))
    assert (record["sample"]["n"], record["sample"]["singletons"]) == (
        computed["n"],
        computed["singletons_dropped"],
    )
    for key, errors in (("se_classical", {}), ("se_robust", {"se": "hc1"})):
        unclustered = analysis(data, derive=derive, analyses=[plan | {"cluster": "", **errors}])
        assert_computed(pairs(unclustered, {"se": computed[key]}))
    printed = source["published"].get(model, {})
    if name == "schools":  # reghdfe had its columns in single precision, which moves two coefficients
        printed = printed | {"coef": {term: printed["coef"][term] for term in ("lunch", "lrexpp")}}
    for ours, theirs in pairs(record, printed):
        assert_printed(ours, theirs.replace(",", ""))


@pytest.mark.parametrize(("name", "model", "plan"), INSTRUMENTED)
def test_instruments(reference_data, name, model, plan):
    data, source = reference_data / "models" / f"{name}.csv", expected(reference_data / "models", name)
    computed = source["computed"][model]
    variables = {"region": {"reference": "N Cntrl"}} if name == "hsng" else {}
    for kind in (kind for kind in ERRORS if f"{kind}_small" in computed):
        record = analysis(data, variables=variables, analyses=[plan | ERRORS[kind]])
        (first,), checks = record["first_stage"], {check["name"]: check for check in record["checks"]}
        found = pairs(record, computed[f"{kind}_small"]) + pairs(record, computed)
        found += [(first["statistic"], computed["first_stage"][f"F_{kind}"])]
        found += [(first["partial_r2"], computed["first_stage"]["partial_r2"])]
        if kind == "classical":
            found += pairs(first, computed["first_stage"])
            found += [(checks["endogeneity"]["statistic"], computed["wu_hausman_F"])]
        overidentification = computed.get({"classical": "sargan", "robust": "hansen_j"}.get(kind))
        if overidentification:
            found += [(checks["overidentification"]["statistic"], overidentification)]
        assert ("overidentification" in checks) == (model != "father")
        assert_computed(found)
        for ours, theirs in pairs(record, source["published"].get(model, {}).get(f"{kind}_small", {})):
            assert_printed(ours, theirs)


CASE = {
    "id": [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6],
    "x": [1, 2, 4, 2, 3, 7, 1, 5, 6, 3, 4, 8, 5, 2],
    "y": [2, 4, 5, 6, 6, 11, 1, 3, 7, 8, 10, 11, 9, 1],
}


@pytest.mark.parametrize("singletons", [0, 2])
def test_nested_effects_and_singletons_do_not_move_the_error(singletons):
    record = analysis(pd.DataFrame(CASE)[: 12 + singletons], y="y", x="x", absorb="id", cluster="id")
    slope = by_term(record["coefficients"])["x"]
    assert_printed(slope["estimate"], "0.864286")
    assert_printed(slope["std_error"], "0.160227")
    assert_printed(record["model"]["r2_within"], "0.780437")
    assert (record["model"]["df"], record["sample"]["n"], record["sample"]["singletons"]) == (
        3,
        12,
        singletons,
    )


def test_two_stages_have_the_structural_error_and_the_instruments_own_f():
    data = {
        "w": range(1, 13),
        "z": [1, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1],
        "x": [2, 1, 4, 5, 5, 7, 8, 7, 10, 11, 10, 13],
        "y": [4, 1, 7, 8, 6, 11, 12, 9, 15, 15, 13, 19],
    }
    record = analysis(data, y="y", x=["x", "w"], instruments={"x": "z"})
    slope = by_term(record["coefficients"])["x"]
    assert_printed(slope["estimate"], "1.600000")
    assert_printed(slope["std_error"], "0.582912")
    assert_printed(record["first_stage"][0]["statistic"], "2.75024")
    assert "weak_instrument" in [notice["code"] for notice in record["notices"]]
