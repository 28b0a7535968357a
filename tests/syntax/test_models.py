"""Every family, weight, kind of error and sort of term, refitted by R and PSPP."""

import pytest

from tests.syntax.cases import FAMILIES, INFERENCES, TERMS, simulated, spec
from tests.syntax.programs import (
    assert_r_agrees,
    export,
    has_row,
    in_ci,
    needs_pspp,
    needs_r,
    repeated,
    run_r,
)

pytestmark = [in_ci, needs_r, needs_pspp]


def on_simulated(folder, analyses):
    return repeated(folder, spec(analyses), simulated())


@pytest.mark.parametrize("family", FAMILIES)
def test_each_weight_and_error(family, tmp_path):
    plans = [{**FAMILIES[family], "x": ["x", "g", "age"], **inference} for inference in INFERENCES]
    records, in_r, _ = on_simulated(tmp_path, plans)
    for coefficient in (each for record in records for each in record["coefficients"]):
        assert has_row(in_r, coefficient["statistic"], coefficient["p_value"], rel=1e-3) or (
            family != "linear" and has_row(in_r, coefficient["p_value"], rel=1e-3)
        )


def test_each_sort_of_term_and_linear_kind(tmp_path):
    records, in_r, in_pspp = on_simulated(tmp_path, [{"y": "y", **plan} for plan in TERMS])
    (subgroups,) = (record["subgroups"] for record in records if "subgroups" in record)
    crude = [each for record in records for each in record.get("univariable", {}).get("coefficients", [])]
    for each in [*crude, *(group for factor in subgroups["factors"] for group in factor["groups"])]:
        assert has_row(in_r, each["estimate"], each["std_error"])
        assert has_row(in_pspp, each["estimate"], each["std_error"])
    for test in (factor["interaction"] for factor in subgroups["factors"]):
        assert has_row(in_r, test["statistic"], test["df1"], test["p_value"])


@pytest.mark.parametrize("inference", [{}, {"cluster": "school"}])
def test_what_each_block_adds(inference, tmp_path):
    blocks = {"kind": "hierarchical", "blocks": [["age"], ["x", "g"], ["x * g"]], **inference}
    records, in_r, _ = on_simulated(tmp_path, [{**family, **blocks} for family in FAMILIES.values()])
    for change in (model["change"] for record in records for model in record["models"][1:]):
        assert has_row(in_r, change["statistic"], change["df1"], change["p_value"], rel=1e-3)


def test_a_model_without_a_maximum_does_not_stop_the_script(tmp_path):
    frame = simulated()
    frame.loc[frame.g == "甲", ["ill", "visits", "dead", "grade"]] = ["否", 0, 0, "低"]
    plans = [{**family, "x": ["x", "g"]} for family in reversed(FAMILIES.values())]
    results = export(tmp_path, spec(plans), frame)
    assert (tmp_path / "report.R").read_text(encoding="utf-8").count("有限估计") == len(plans) - 1
    assert assert_r_agrees({"analyses": results["analyses"][-1:]}, run_r(tmp_path)) == 1


def test_tests_between_groups(tmp_path):
    variables = ["y", "u", "x", "g", "sex", "band", "dead"]
    plans = [
        {"kind": "baseline", "by": "ill", "variables": variables},
        {"kind": "baseline", "by": "grade", "variables": variables},
        {"kind": "baseline", "by": "arm", "variables": ["sex", "dead"], "filter": "age < 26"},
        {"kind": "baseline", "by": "arm", "variables": ["sex", "dead"], "weights": {"frequency": "times"}},
        {"kind": "univariable", "y": "y", "x": ["g", "grade", "sex", "x"]},
        {"kind": "univariable", "y": "y", "x": ["g", "sex", "age"], "test": "rank"},
        {"kind": "univariable", "y": "ill", "x": ["g", "x", "dead"]},
        {"kind": "univariable", "y": "ill", "x": ["age"], "test": "rank"},
    ]
    records, in_r, in_pspp = on_simulated(tmp_path, plans)
    for test in (test for record in records for test in record["tests"]):
        assert has_row(in_r, test["p_value"]), test
        if test["method"] != "welch_anova":
            assert has_row(
                [(name, [round(each, 3) for each in row]) for name, row in in_pspp], round(test["p_value"], 3)
            ), test


def test_summaries_and_correlations(tmp_path):
    plans = [
        {"kind": "describe", "variables": ["x", "scale", "g"], "frequencies": "q1"},
        {"kind": "describe", "variables": ["y", "g"], "weights": {"analytic": "w"}},
        {"kind": "correlation", "variables": ["x", "y", "sex"]},
        {"kind": "correlation", "variables": ["x", "y"], "weights": {"analytic": "w"}},
        {"kind": "correlation", "variables": ["x", "age"], "method": "spearman"},
        {"kind": "correlation", "variables": ["x", "y"], "control": ["g", "age"], "method": "spearman"},
    ]
    records, in_r, in_pspp = on_simulated(tmp_path, plans)
    for each in (each for record in records[:2] for each in record["variables"] if each.get("sd")):
        assert has_row(in_r, each["mean"], each["sd"]) and has_row(in_pspp, each["mean"], each["sd"])
    for record in records[2:]:
        for pair in record["correlations"]:
            assert has_row(in_r, pair["r"]) and has_row(in_r, pair["p_value"])
            assert record is records[-1] or has_row(in_pspp, pair["r"], rel=5e-4 / abs(pair["r"]))


def test_curves(tmp_path):
    plans = [
        {"id": "risk", "y": "ill", "x": ["x", "g"]},
        {"kind": "roc", "y": "ill", "x": ["x", "age", "arm"], "lower": "age", "models": "risk"},
        {"kind": "survival", "y": "dead", "time": "months", "by": "g", "at": [6]},
    ]
    (_, roc, survival), in_r, in_pspp = on_simulated(tmp_path, plans)
    for curve in roc["curves"]:
        assert has_row(in_r, curve["auc"], curve["std_error"])
        assert curve["term"] == "risk" or has_row(in_pspp, curve["auc"], rel=1e-2)
    assert all(has_row(in_r, each["p_value"]) for each in roc["comparisons"])
    assert has_row(in_r, survival["log_rank"]["statistic"], 2, survival["log_rank"]["p_value"])
    for group in survival["groups"]:
        assert has_row(in_r, group["median_low"], group["median_high"])


def test_absorbed_effects_two_way_clusters_and_instruments(tmp_path):
    instrumented = {"x": ["x", "age", "sex"], "instruments": {"x": ["visits", "grade"]}}
    plans = [
        {"x": ["x", "age"], "cluster": ["school", "age"]},
        {"x": ["x", "g", "band"], "cluster": ["school", "g"]},  # has negative eigenvalues
        {"x": ["x", "g"], "absorb": "school"},
        {"x": ["x", "g", "arm"], "absorb": ["school", "arm * sex"], "se": "hc1"},
        {"x": ["x"], "absorb": ["school", "age"], "cluster": "school", "weights": {"analytic": "w"}},
        {
            "x": ["x"],
            "absorb": ["school", "g"],
            "cluster": ["school", "age"],
            "weights": {"frequency": "times"},
        },
        instrumented,
        {**instrumented, "se": "hc0", "weights": {"probability": "w"}},
        {**instrumented, "absorb": "school", "cluster": "school"},
        {"x": ["x", "arm"], "instruments": {"x": ["visits", "ill"], "arm": "u"}, "se": "hc1"},
    ]
    records, in_r, in_pspp = on_simulated(tmp_path, [{"y": "y", **plan} for plan in plans])
    for stage in (stage for record in records for stage in record.get("first_stage", [])):
        assert has_row(in_r, stage["statistic"], stage["df1"], stage["p_value"])
        assert has_row(in_pspp, stage["statistic"])
    for coefficient in (each for record in records for each in record["coefficients"][1:] if each["p_value"]):
        assert has_row(in_r, coefficient["p_value"], rel=1e-5) and has_row(
            in_pspp, coefficient["p_value"], rel=1e-5
        )
