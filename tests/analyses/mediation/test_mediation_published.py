"""Mediation against PROCESS and R."""

import pytest

from tests.published import assert_printed, expected
from tests.reports import analysis


def effect(record, kind, *through):
    (found,) = (own for own in record["effects"] if own["effect"] == kind and own["through"] == list(through))
    return found


def assert_limits(found, known):
    assert found["estimate"] == pytest.approx(known["estimate"], rel=1e-6)
    assert found["std_error"] == pytest.approx(known["boot_se"], rel=0.05)
    for key, limit, spread in zip(
        ("ci_low", "ci_high"), known["percentile"], known["limit_sd_at_5000"], strict=True
    ):
        assert found[key] == pytest.approx(limit, abs=4 * spread)


def assert_equation(record, known, names):
    keys = {"estimate": "coef", "std_error": "se", "statistic": "t", "ci_low": "lower", "ci_high": "upper"}
    assert len(record["coefficients"]) == len(known["coef"])
    for coefficient in record["coefficients"]:
        parts = coefficient["term"].replace("(intercept)", "Intercept").split(" * ")
        name = ":".join(names.get(part, part) for part in parts)
        for ours, theirs in keys.items():
            assert coefficient[ours] == pytest.approx(known[theirs][name], rel=1e-6)
    assert record["model"]["r2"] == pytest.approx(known["r2"], rel=1e-6)
    assert record["model"]["statistic"] == pytest.approx(known["F"], rel=1e-6)


def pmi(reference_data, **plan):
    plan |= {"kind": "mediation", "y": "reaction", "x": "cond"}
    folder = reference_data / "models"
    return analysis(folder / "pmi.csv", analyses=[plan]), expected(folder, "pmi")["computed"]


def test_hayes_simple_mediation(reference_data):
    record, computed = pmi(reference_data, mediators="pmi")
    known = computed["model4"]
    for model, name in zip(record["models"], ("total", "pmi", "reaction"), strict=True):
        assert_equation(model, known[name], {})
    indirect = effect(record, "indirect", "pmi")
    assert_limits(indirect, known["bootstrap"]["pmi"])
    assert indirect["share"] == pytest.approx(known["proportion"])
    assert indirect["std_estimate"] == pytest.approx(known["partially_standardized"])
    assert effect(record, "total")["ci_low"] == pytest.approx(known["total"]["lower"]["cond"])
    assert effect(record, "direct")["std_error"] == pytest.approx(known["reaction"]["se"]["cond"])


def test_hayes_serial_mediation(reference_data):
    record, computed = pmi(reference_data, mediators=["import", "pmi"], serial=True)
    known = computed["model6"]
    for model in record["models"][1:]:
        assert_equation(model, known[model["response"]], {})
    for route in ("import", "pmi", "import_pmi"):
        assert_limits(effect(record, "indirect", *route.split("_")), known["bootstrap"][route])
    assert_limits(effect(record, "indirect_total", "import", "pmi"), known["bootstrap"]["total"])


PROCESS = {
    4: {"y": "y", "mediators": ["m1", "m2"]},
    6: {"y": "y_6", "mediators": ["m1", "m2_6"], "serial": True},
    7: {"y": "y", "mediators": ["m1_7", "m2_7"], "moderator": "w", "moderates": "a", "center": False},
    14: {"y": "y_14", "mediators": ["m1", "m2"], "moderator": "v", "moderates": "b", "center": False},
}


@pytest.mark.parametrize("number", PROCESS)
def test_process_output(reference_data, number):
    folder, plan = reference_data / "models", PROCESS[number]
    both = expected(folder, "process_sim")
    published, computed = (both[source][f"model{number}"] for source in ("published", "computed"))
    record = analysis(
        folder / "process_sim.csv", analyses=[plan | {"kind": "mediation", "x": "x", "se": "hc3"}]
    )
    assert record["process_model"] == number
    names = dict(zip([*plan["mediators"], plan["y"]], ["m1", "m2", "y"], strict=True))
    for model in record["models"][-3:]:
        assert_equation(model, computed[names[model["response"]]], names)
    ours = {theirs: own for own, theirs in names.items()}
    for key, known in computed["bootstrap"].items():
        kind, *route = key.split("_") if key.startswith("index") else ("indirect", *key.split("_"))
        if key == "total":
            kind, route = "indirect_total", ["m1", "m2"]
        found = effect(record, kind, *map(ours.get, route))
        assert_limits(found, known)
        assert_printed(
            found["estimate"], published[kind][route[0]] if kind == "index" else published["indirect"][key]
        )
        limits = list(map(float, published["bootstrap"][key]["bias_corrected"]))
        assert [found["ci_low"], found["ci_high"]] == pytest.approx(limits, abs=0.01)
    for mediator, values in published.get("conditional", {}).items():
        series = [
            own for own in record["effects"] if own["at"] is not None and own["through"] == [ours[mediator]]
        ]
        for own, value, at in zip(series, values, published["at"], strict=True):
            assert_printed(own["estimate"], value)
            assert_printed(own["at"], at)


def test_every_path_is_fitted_to_the_same_rows():
    data = {
        "x": range(1, 15),
        "m": [2, 1, 4, 3, 3, 7, 4, 8, 5, 6, 11, 8, None, None],
        "y": [3, 2, 6, 3, 5, 8, 4, 10, 8, 7, 12, 11, 2, 3],
    }
    record = analysis(data, analyses=[{"kind": "mediation", "y": "y", "x": "x", "mediators": "m"}])
    assert [model["sample"]["n"] for model in record["models"]] == [12, 12, 12]
    assert_printed(effect(record, "indirect", "m")["estimate"], "0.635312")
    assert_printed(effect(record, "direct")["estimate"], "0.137415")
    assert_printed(effect(record, "total")["estimate"], "0.772727")
