"""Differences in differences and event studies, against reghdfe, fixest and explicit dummies."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from reportgen import InputError
from reportgen.document.nodes import Figure, walk
from tests import published
from tests.reports import analysis, as_text, by_term, conclusion, report, text

PANEL = {"id": "id", "time": "year"}
STUDY = {"kind": "event_study", "y": "y", "start": "start", "window": [-3, 2]}
TWO_WAY = {"absorb": ["id", "year"], "cluster": "id"}


def firms(starts=(2013, 2015, np.nan), trend=0.0, seed=1):
    """Simulated, unbalanced; the treatment adds 2."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(
        [(unit, year) for unit in range(36) for year in range(2008, 2020)], columns=["id", "year"]
    )
    frame["start"] = np.array(starts)[frame.id % len(starts)]
    frame["treat"], frame["post"] = 1 * frame.start.notna(), 1 * (frame.year >= starts[0])
    frame["did"] = 1 * (frame.year >= frame.start)
    frame["z"], frame["w"] = random.normal(size=len(frame)), 1 + frame.id % 4
    drift = trend * frame.treat * (frame.year - 2008)
    frame["y"] = 10 + frame.id / 9 + 2 * frame.did + frame.z + drift + random.normal(size=len(frame))
    return frame.sample(frac=0.9, random_state=seed)


def test_medicaid(reference_data):
    folder = reference_data / "models"
    expected = published.expected(folder, "medicaid")["computed"]["event"]
    frame = pd.read_csv(folder / "medicaid.csv").query("year <= 2015 and expansion_year != 2015")
    study = {"kind": "event_study", "y": "dins", "start": "expansion_year", "window": [-6, 1]}
    found = analysis(frame, panel={"id": "state", "time": "year"}, analyses=[study])
    for key, own in (("coef", "estimate"), ("se", "std_error"), ("lower", "ci_low")):
        periods = {f"y{2014 + period['period']}": period[own] for period in found["periods"]}
        assert periods | {"Intercept": expected[key]["Intercept"]} == pytest.approx(expected[key], rel=1e-6)
    (test,) = (check for check in found["checks"] if check["name"] == "pre_trend")
    assert (test["statistic"], test["p_value"]) == pytest.approx(
        (expected["pretrend_F"], expected["pretrend_p"])
    )


def test_pooled_ends_against_explicit_dummies():
    frame = firms()
    frame["k"] = (frame.year - frame.start).clip(-3, 2).fillna(-1).astype(int)
    fit = smf.wls("y ~ C(k, Treatment(-1)) + z + C(id) + C(year)", frame, weights=frame.w).fit()
    study = STUDY | {"control": "z", "se": "classical", "weights": {"analytic": "w"}}
    found = analysis(frame, panel=PANEL, analyses=[study])
    names = [f"C(k, Treatment(-1))[T.{period}]" for period in (-3, -2, 0, 1, 2)]
    assert [period["estimate"] for period in found["periods"]] == pytest.approx(list(fit.params[names]))
    assert [period["std_error"] for period in found["periods"]] == pytest.approx(list(fit.bse[names]))
    assert found["checks"][-1]["p_value"] == pytest.approx(fit.f_test(np.eye(len(fit.params))[1:3]).pvalue)


def test_placebo_draws_are_refits_with_the_starts_permuted():
    frame = firms()
    study = STUDY | {"control": "z", "placebo": 100, "seed": 7, "weights": {"analytic": "w"}}
    made = report(frame, panel=PANEL, analyses=[study])
    placebo = made.results["analyses"][0]["placebo"]
    random, starts = np.random.default_rng(7), frame.groupby("id").start.first().to_numpy()
    for draw in placebo["estimates"][:2]:
        false = frame.assign(did=1 * (frame.year >= random.permutation(starts)[frame.id]))
        assert draw == pytest.approx(
            smf.wls("y ~ did + z + C(id) + C(year)", false, weights=frame.w).fit().params.did
        )
    assert (placebo["count"], placebo["p_value"]) == (100, 1 / 101)
    coefficients, draws = (
        block.panels[0] for block in walk(made.document.sections) if isinstance(block, Figure)
    )
    assert coefficients.estimates[coefficients.base] is None
    assert draws.actual == placebo["estimate"]
    assert "不因批次和实施时长而异" in as_text(made.document)


def test_a_trend_before_the_start_is_a_warning_and_a_limitation():
    made = report(firms((2014, np.nan), trend=0.6), panel=PANEL, analyses=[STUDY])
    said = as_text(made.document)
    assert [warning["values"].get("check") for warning in made.results["warnings"]] == ["pre_trend"]
    assert "平行趋势检验未通过" in conclusion(said)
    assert "批次" not in said


@pytest.mark.parametrize(
    "spell",
    [lambda start: start.fillna(0), lambda start: start.map("{:.0f}-07-01".format, na_action="ignore")],
)
def test_starts_as_zeros_or_dates(spell):
    frame = firms()
    periods = [
        analysis(own, panel=PANEL, analyses=[STUDY])["periods"]
        for own in (frame, frame.assign(start=spell(frame.start)))
    ]
    assert periods[0] == periods[1]


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({"start": 2014}, {}, "没有对照组"),
        ({"start": 2030}, {}, "没有任何个体受到处理"),
        ({"start": lambda frame: frame.did}, {}, "不是时期"),
        ({"start": lambda frame: frame.year}, {}, "在各行不一致"),
        ({"start": lambda frame: 2013 + frame.id % 2}, {"window": [-9, 9]}, "完全共线"),
        ({}, {"placebo": 10**6}, "placebo"),
        ({}, {"focus": "z"}, "不起作用"),
    ],
)
def test_refusals(changes, options, cause):
    with pytest.raises(InputError, match=cause):
        report(firms().assign(**changes), panel=PANEL, analyses=[STUDY | options])


@pytest.mark.parametrize(
    ("spec", "term"),
    [
        ({"panel": PANEL, "x": ["treat * post", "z"], **TWO_WAY}, "treat * post"),
        ({"panel": PANEL, "x": ["did", "z"], **TWO_WAY}, "did"),
        ({"panel": PANEL, "x": ["D", "z"], "derive": {"D": "treated(start)"}, **TWO_WAY}, "D"),
        ({"x": ["treat * (year >= 2014)", "z"], **TWO_WAY}, "treat * (year >= 2014)"),
        ({"x": ["treat", "post", "treat * post", "z"]}, "treat * post"),
        ({"x": ["treat", "post", "did", "z"]}, "did"),
    ],
)
def test_a_group_by_a_period_is_the_estimate_and_no_moderation(spec, term):
    frame = firms((2014, np.nan))
    others = "C(id) + C(year)" if "absorb" in spec else "treat + post"
    expected = smf.ols(f"y ~ did + z + {others}", frame).fit().params.did
    made = report(frame, y="y", focus=term, hypotheses={"id": "H1", "term": term, "sign": "positive"}, **spec)
    found, said = made.results["analyses"][0], as_text(made.document)
    assert by_term(found["coefficients"])[term]["estimate"] == pytest.approx(expected)
    assert f"政策实施后处理组的y平均增加{expected:.3f}" in said
    assert "H1得到支持" in said
    assert "调节" not in said
    assert "lower_order_missing" not in str(made.results["warnings"])


@pytest.mark.parametrize(
    "spec",
    [
        {"panel": PANEL, "x": ["did", "z"], "focus": "did"},  # nothing allows for who or when
        {"panel": PANEL, "x": ["flip", "z"], "focus": "flip", **TWO_WAY},  # it ends again
        {"x": ["treat", "flip", "treat * flip"], "focus": "treat * flip"},
    ],
)
def test_other_dummies_are_no_treatment(spec):
    frame = firms((2014, np.nan)).assign(flip=lambda frame: 1 * (frame.z > 0.3))
    assert "双重差分" not in text(frame, y="y", **spec)


def test_comparing_with_an_empty_start_is_a_question():
    with pytest.raises(InputError, match=r"treated\(start\)"):
        report(firms(), panel=PANEL, y="y", x="D", derive={"D": "year >= start"})


def test_an_event_study_after_the_same_estimate_keeps_its_name_and_legend():
    first = {"y": "y", "x": "政策", "focus": "政策", **TWO_WAY}
    spec = {"style": "economics", "panel": PANEL, "derive": {"政策": "treated(start)"}}
    said = text(firms(), analyses=[first, STUDY], **spec)
    assert said.count("下标i和t") == said.count("开始受政策影响") == 1
    assert "动态效应\n政策 | " in said


def test_one_significant_earlier_period_reaches_the_conclusion():
    frame = firms(seed=4)
    frame["y"] += 0.7 * (frame.year - frame.start == -1)
    made = report(frame, panel=PANEL, analyses=[STUDY | {"window": [-7, 2], "control": "z"}])
    assert made.results["analyses"][0]["checks"][-1]["verdict"] == "passed"
    assert "但实施前2期的系数" in conclusion(as_text(made.document))
