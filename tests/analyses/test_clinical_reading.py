"""What a clinical reader checks in a report of a likelihood model. The data are simulated."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

from reportgen.document.text import literal
from reportgen.sections.events import is_unwelcome
from tests.reports import analysis, as_text, by_term, conclusion, report, text

N = 300


@pytest.fixture(scope="module")
def cohort():
    random = np.random.default_rng(1)
    site, smokes, treated = random.integers(0, 2, (3, N))
    age, marker = random.normal(size=N) + site, random.exponential(size=N) ** 2
    risk = 0.8 * age + 1.2 * smokes - 1.2 * treated + np.log1p(marker) - 1.5
    latent = risk + random.logistic(size=N)
    return pd.DataFrame(
        {
            "年龄": age,
            "指标": marker,
            "中心": site,
            "吸烟": np.where(smokes, "是", "否"),
            "用药": np.where(treated, "是", "否"),
            "编号": np.arange(N) // 3,
            "时间": random.exponential(np.exp(-risk - site)),
            "死亡": (random.random(N) < 0.8).astype(int),
            "感染": (latent > 0).astype(int),
            "疗效": np.array(["无效", "有效", "显效"])[np.digitize(latent, [-1, 1])],
            "得分": latent,
        }
    )


def test_univariable_hazard_ratios_have_no_strata(cohort):
    made = report(cohort, y="死亡", time="时间", x=["年龄", "吸烟"], strata="中心", show="univariable")
    crude = sm.PHReg(cohort["时间"], cohort[["年龄"]], cohort["死亡"]).fit()
    alone = by_term(made.results["analyses"][0]["univariable"]["coefficients"])["年龄"]
    assert alone["ratio"] == pytest.approx(np.exp(crude.params[0]))
    assert "多因素分析按中心分层，单因素分析不分层" in as_text(made.document)


@pytest.mark.parametrize(("subjects", "warns"), [("患儿", True), ("观测", False), ("患眼", False)])
def test_clustered_rows_that_are_counted_as_people_get_a_warning(cohort, subjects, warns):
    made = report(cohort, y="得分", x="年龄", cluster="编号", subjects=subjects)
    lines = [warning.caution.lines for warning in made.warnings if warning.code == "clustered_subjects"]
    assert lines == [("subjects: 观测",)] * warns


def test_rows_with_an_exposure_are_observations(cohort):
    whole = text(cohort, y="感染", x="吸烟", family="poisson", exposure="编号+1", style="medical")
    assert "300个观测" in whole
    assert "300例" not in whole


@pytest.mark.parametrize("model", [{"y": "感染", "family": "logistic"}, {"y": "死亡", "time": "时间"}])
def test_automatic_tests_say_that_they_ignore_clusters(cohort, model):
    assert text(cohort, x="吸烟", cluster="编号", **model).count("未考虑按编号的聚类") == 1
    assert "未考虑按编号的聚类" in text(cohort, x="吸烟", cluster="编号", screen=0.1, **model)
    assert "未考虑" not in text(cohort, x="吸烟", **model)


def test_a_drift_too_slight_for_a_warning_is_a_limitation():
    random = np.random.default_rng(0)
    x = np.arange(4000) % 2
    frame = {"时间": random.weibull(1 + 0.1 * x), "死亡": np.ones(4000), "评分": x, "z": random.random(4000)}
    made = report(frame, y="死亡", time="时间", x=["评分", "z"])
    assert not made.warnings
    assert "评分的效应有偏离比例风险假定的迹象" in conclusion(as_text(made.document))


def test_slight_miscalibration_is_a_limitation():
    x = np.repeat(np.arange(5), 1000)
    y = np.tile(np.arange(1000), 5) < np.repeat([300, 370, 540, 580, 700], 1000)
    made = report({"x": x, "y": y.astype(int)}, y="y", x="x", family="logistic")
    assert not made.warnings
    assert "校准度欠佳" in conclusion(as_text(made.document))


@pytest.mark.parametrize("model", [{"y": "得分"}, {"y": "死亡", "time": "时间"}])
def test_a_list_of_factors_has_the_curved_ones(cohort, model):
    whole = text(cohort, x=["年龄", "spline(指标)", "吸烟", "用药"], style="medical", **model)
    assert whole.count("年龄、指标、吸烟和用药是") == 2


def test_an_empty_reference_spoils_only_its_own_comparisons():
    frame = {"厚度": ["薄"] * 9 + ["中"] * 30 + ["厚"] * 20, "肺癌死亡": [0] * 9 + [0, 1] * 25}
    variables = {"厚度": {"levels": ["薄", "中", "厚"]}}
    made = report(frame, y="肺癌死亡", x="厚度", family="logistic", variables=variables, subjects="患者")
    assert "9例患者均未死于肺癌，厚度其余各水平与“薄”相比的OR得不到" in as_text(made.document)
    assert "reference: 中" in as_text(made.review)


def test_a_skewed_variable_is_compared_by_ranks(cohort):
    (test,) = analysis(cohort, y="感染", x="指标", family="logistic")["baseline"]["tests"]
    groups = [own for _, own in cohort.groupby("感染")["指标"]]
    assert test["p_value"] == pytest.approx(stats.mannwhitneyu(*groups, use_continuity=False).pvalue)


def test_an_ordinal_outcome_is_ranked_and_coded(cohort):
    levels = ["无效", "有效", "显效"]
    made = report(
        cohort, y="疗效", x="吸烟", family="ordinal", variables={"疗效": {"levels": levels}}, style="medical"
    )
    (test,) = made.results["analyses"][0]["baseline"]["tests"]
    groups = [own.map(levels.index) for _, own in cohort.groupby("吸烟")["疗效"]]
    assert test["p_value"] == pytest.approx(stats.mannwhitneyu(*groups, use_continuity=False).pvalue)
    assert "无效=1，有效=2，显效=3" in as_text(made.document)
    assert "吸烟者的疗效等级高于" in as_text(made.document)


def test_a_scale_that_ends_at_its_worst_names_its_direction(cohort):
    variables = {"疗效": {"levels": ["显效", "有效", "无效"]}}
    assert "偏向“无效”" in text(cohort, y="疗效", x="吸烟", family="ordinal", variables=variables)


def test_death_against_survival_needs_no_event(cohort):
    frame = cohort.assign(结局=np.where(cohort["死亡"], 2, cohort["中心"]))
    variables = {"结局": {"levels": {0: "存活", 1: "存活", 2: "死亡"}}}
    record = analysis(frame, y="结局", time="时间", x="年龄", variables=variables)
    assert (record["event"], record["model"]["events"]) == ("死亡", cohort["死亡"].sum())


def test_risk_and_protection_follow_the_ratios(cohort):
    whole = text(cohort, y="感染", x=["吸烟", "用药"], family="logistic", style="medical")
    risks, protective = conclusion(whole).split("是感染的独立危险因素，")
    assert risks.startswith("吸烟（OR=")
    assert protective.startswith("用药（OR=0.")


@pytest.mark.parametrize(
    "name", ["治愈", "无并发症", "未复发", "知晓高血压", "正常体重", "肺癌为“否”", "就业"]
)
def test_only_a_harm_has_risk_factors(name):
    assert not is_unwelcome(literal(name))


@pytest.mark.parametrize(("compared", "tables"), [(["指标", "吸烟"], 0), (["吸烟"], 1)])
def test_screening_uses_a_baseline_table_that_has_compared_every_candidate(cohort, compared, tables):
    baseline = {"kind": "baseline", "by": "感染", "variables": compared}
    model = {"y": "感染", "family": "logistic", "x": ["指标", "吸烟"], "screen": 0.05}
    made = report(cohort, style="medical", analyses=[baseline, model])
    groups = [cohort["指标"][cohort["感染"] == outcome] for outcome in (0, 1)]
    expected = stats.mannwhitneyu(*groups, use_continuity=False)
    screened = by_term(made.results["analyses"][1]["screening"])
    assert screened["指标"]["p_value"] == pytest.approx(expected.pvalue)
    said = as_text(made.document)
    assert said.count("感染的单因素分析（") == tables
    assert ("指标和吸烟达到P<0.05的纳入标准" if tables else "上述组间比较中P<0.05的变量") in said


def test_screening_uses_baseline_tables_that_share_the_candidates(cohort):
    tables = [{"kind": "baseline", "by": "感染", "variables": [name]} for name in ("指标", "吸烟")]
    model = {"y": "感染", "family": "logistic", "x": ["指标", "吸烟"], "screen": 0.05}
    said = text(cohort, style="medical", analyses=[*tables, model])
    assert "上述组间比较中P<0.05的变量" in said and "感染的单因素分析（" not in said
