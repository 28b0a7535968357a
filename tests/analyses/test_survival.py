"""`kind: survival`, against R's survival package and statsmodels."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pytest import approx
from statsmodels.duration.survfunc import SurvfuncRight, survdiff

from reportgen import InputError
from reportgen.document.nodes import Figure, walk
from tests.plots.test_drawing import assert_legible, drawn, labels, words
from tests.published import assert_printed, expected
from tests.reports import analysis, conclusion, report, text


def cases(**groups):
    """Each group's times, with + after a censored one."""
    rows = [
        {"g": name, "t": float(time.rstrip("+")), "s": int(not time.endswith("+"))}
        for name, times in groups.items()
        for time in times.split()
    ]
    return pd.DataFrame(rows)


def plan(**options):
    return [{"kind": "survival", "y": "s", "time": "t", **options}]


def panel_of(data, **options):
    blocks = walk(report(data, analyses=plan(**options)).document.sections)
    return next(block for block in blocks if isinstance(block, Figure)).panels[0]


TIED = cases(甲="1 1 1 2 2 3", 乙="1 2 3 3+ 4 4+")
PLATEAU = cases(甲="3 5 7 9 12 16 20+ 25 28+ 30+")


@pytest.mark.parametrize(("position", "arm"), [(0, "control"), (1, "treated")])
def test_gehan(reference_data, position, arm):
    known = expected(reference_data / "models", "gehan")
    curve, log_rank = known["computed"]["km"][arm], known["computed"]["km"]["logrank"]
    data = pd.read_csv(reference_data / "models" / "gehan.csv").set_axis(["t", "s", "g"], axis=1)
    for step, time in enumerate(curve["time"]):
        ours = analysis(data, analyses=plan(by="g", at=time))
        (rate,) = ours["groups"][position]["rates"]
        wanted = [curve[key][step] for key in ("survival", "lower_loglog", "upper_loglog")]
        assert [rate["estimate"], rate["ci_low"], rate["ci_high"]] == approx(wanted)
    group = ours["groups"][position]
    assert (group["n"], group["events"], group["median"]) == (curve["n"], curve["events"], curve["median"])
    assert [group["median_low"], group["median_high"]] == curve["median_ci_loglog"]
    assert group["expected"] == approx(log_rank["expected"][position])
    assert [ours["log_rank"][key] for key in ("statistic", "df1", "p_value")] == approx(
        [log_rank[key] for key in ("chi2", "df", "p")]
    )


def test_tied_times_and_a_group_without_events():
    assert_printed(analysis(TIED, analyses=plan(by="g"))["log_rank"]["statistic"], "4.1685")
    ours = analysis(cases(甲="2 4 5 7+ 9", 乙="3+ 6+ 8+ 10+ 12+"), analyses=plan(by="g"))
    assert_printed(ours["log_rank"]["statistic"], "5.17937")
    assert {group["level"]: group["median"] for group in ours["groups"]} == {"甲": 5, "乙": None}


def test_a_median_on_a_plateau_is_its_start():
    (group,) = analysis(PLATEAU, analyses=plan(at=9))["groups"]
    assert (group["median"], group["median_low"], group["median_high"]) == (12, 3, None)
    assert list(group["rates"][0].values()) == approx([9, 0.6, 0.25267, 0.82722], abs=5e-6)
    said = text(PLATEAU, analyses=plan(at=9), variables={"t": {"unit": "月"}})
    assert "中位生存时间为12个月（95%CI：3个月～未达到），9个月生存率为60.0%（95%CI：25.3%～82.7%）" in said


def test_a_status_of_1_and_2_is_a_question():
    data = TIED.assign(s=2 - TIED.s)
    with pytest.raises(InputError, match="无法确定哪一个表示事件"):
        report(data, analyses=plan())
    assert analysis(data, analyses=plan(event=1))["overall"]["events"] == 10


@given(st.integers(0, 10**6), st.integers(2, 5))
def test_random_cohorts_agree_with_statsmodels(seed, count):
    random = np.random.default_rng(seed)
    data = pd.DataFrame(
        {"t": random.integers(0, 20, 90), "s": 1 * (random.random(90) < 0.7), "g": np.arange(90) % count}
    )
    ours = analysis(data, analyses=plan(by="g", at=8))
    assert (ours["log_rank"]["statistic"], ours["log_rank"]["p_value"]) == approx(
        survdiff(data.t, data.s, data.g)
    )
    for group, (_, rows) in zip(ours["groups"], data.groupby("g"), strict=True):
        curve = SurvfuncRight(rows.t, rows.s)
        assert group["rates"][0]["estimate"] == approx([1, *curve.surv_prob[curve.surv_times <= 8]][-1])
        assert [tick["n"] for tick in group["at_risk"]] == [
            (rows.t >= tick["time"]).sum() for tick in group["at_risk"]
        ]
    censoring = SurvfuncRight(data.t, 1 - data.s)
    assert ours["follow_up"]["median"] == next(
        iter(censoring.surv_times[censoring.surv_prob < 0.5 + 1e-9]), None
    )


def test_no_rate_after_a_group_has_left():
    ours = analysis(cases(甲="1 2 3+", 乙="1 2 3", 丙="2 9+"), analyses=plan(by="g", at=5))
    rates = {group["level"]: group["rates"][0]["estimate"] for group in ours["groups"]}
    assert rates == {"甲": None, "乙": 0, "丙": 0.5}


@pytest.mark.parametrize("order", [["男", "女"], ["女", "男"]])
def test_the_direction_does_not_depend_on_the_order(order):
    data = TIED.assign(g=TIED.g.map({"甲": "男", "乙": "女"}))
    variables = {"g": {"label": "性别", "levels": order}, "s": "复发"}
    said = text(data, analyses=plan(by="g"), variables=variables)
    assert "女性的无复发生存率总体高于男性，差异有统计学意义（χ^2=4.16" in said
    assert "女性的无复发生存率总体高于男性。" in conclusion(said)


def test_curves_that_cross_get_no_direction():
    early, late = np.linspace(1, 5, 40), np.linspace(6, 12, 100)
    data = pd.DataFrame(
        {
            "t": [*early, *[20] * 60, *late],
            "s": [1] * 40 + [0] * 60 + [1] * 100,
            "g": ["甲"] * 100 + ["乙"] * 100,
        }
    )
    assert [warning["code"] for warning in report(data, analyses=plan(by="g")).results["warnings"]] == [
        "curves_cross"
    ]
    said = text(data, analyses=plan(by="g"))
    assert "高于" not in said and "生存曲线有交叉" in conclusion(said)


def test_pairs_are_adjusted_for_their_number():
    data = cases(甲="1 2 3 4 5 6", 乙="2 3 4 5 6 7", 丙="8 9 10 11 12+ 13+")
    pairs = analysis(data, analyses=plan(by="g"))["factors"][0]["pairs"]
    for pair in pairs:
        rows = data[data.g.isin(pair["levels"])]
        assert pair["adjusted_p"] == approx(min(1, 3 * survdiff(rows.t, rows.s, rows.g)[1]))
    assert [pair["levels"][0] for pair in pairs if pair["adjusted_p"] < 0.05] == ["丙", "丙"]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (TIED.assign(t=TIED.t - 1.5), {}, "是负数"),
        (TIED, {"at": 12}, "超过了最长的随访时间"),
        (TIED, {"time": "g"}, "是分类变量"),
        (TIED.assign(g=range(12)), {"by": "g"}, "至多分8组"),
        (TIED.assign(g=1), {"by": "g"}, "无从分组比较"),
        (TIED, {"by": "s"}, "写了两次"),
    ],
)
def test_refusals(data, options, message):
    with pytest.raises(InputError, match=message):
        report(data, analyses=plan(**options))


def test_the_steps_marks_and_numbers_at_risk_as_drawn():
    panel = panel_of(cases(甲="2 4+ 6 8+"))
    drawing = drawn(panel)
    (axes,) = drawing.axes
    steps, marks = axes.lines
    assert_allclose(
        steps.get_xydata(), [(0, 100), (2, 100), (2, 75), (6, 75), (6, 37.5), (8, 37.5), (8, 37.5)]
    )
    assert_allclose(marks.get_xydata(), [(4, 75), (8, 37.5)])
    lowest = [label for label in labels(drawing) if label.box.y0 < 5]
    assert [words(label) for label in lowest] == list("444332211")
    assert_allclose(
        [label.box.get_points()[:, 0].mean() for label in lowest],
        axes.transData.transform([(time, 0) for time in range(9)])[:, 0],
    )


@pytest.mark.parametrize(("size", "count"), [(40, 2), (9000, 2), (300_000, 8)])
def test_curves_are_legible_and_bounded(size, count):
    random = np.random.default_rng(size)
    names = random.choice([f"名称很长的第{number}种治疗方案与随访办法" for number in range(count)], size)
    data = pd.DataFrame({"t": random.exponential(400, size), "s": random.integers(0, 2, size), "g": names})
    panel = panel_of(data, by="g")
    assert max(len(group.trace.points.x) + len(group.censored.x) for group in panel.groups) < 1500
    drawing = drawn(panel)
    assert_legible(drawing)
    assert any(words(label).startswith("log-rank P") for label in labels(drawing))


def test_frequencies_stand_for_repeated_rows():
    tallied = TIED.value_counts().rename("count").reset_index()
    ours = analysis(tallied, weights={"frequency": "count"}, analyses=plan(by="g"))
    assert_printed(ours["log_rank"]["statistic"], "4.1685")
    with pytest.raises(InputError, match="不能使用"):
        report(tallied, weights={"analytic": "count"}, analyses=plan(by="g"))


def test_a_welcome_event_is_not_worded_as_death():
    said = conclusion(text(TIED, analyses=plan(by="g"), variables={"s": "是否出院"}))
    assert "以出院为终点事件" in said and "未出院率总体高于" in said and "生存" not in said
