"""A cohort's chapter in the medical style. The data are simulated; expected numbers are statsmodels'."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.stats import chi2_contingency, mannwhitneyu, norm
from statsmodels.duration.survfunc import SurvfuncRight

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.reports import analysis, as_text, conclusion, text

VARIABLES = {
    "relapse": {"label": "复发", "levels": {0: "否", 1: "是"}},
    "age": {"label": "年龄", "unit": "岁"},
    "psa": "标志物",
    "grade": {"label": "分级", "levels": {1: "Ⅰ级", 2: "Ⅱ级", 3: "Ⅲ级"}},
    "confined": {"label": "肿瘤局限于包膜", "levels": {1: "是", 0: "否"}},
}
COX = {"y": "relapse", "time": "days"}


@pytest.fixture(scope="module")
def cohort():
    random = np.random.default_rng(11)
    size = 500
    frame = pd.DataFrame(
        {
            "age": random.normal(60, 8, size).round(1),
            "psa": random.normal(8, 2, size).round(2),
            "grade": random.integers(1, 4, size),
            "confined": random.integers(0, 2, size),
        }
    )
    hazard = np.exp(0.2 * (frame.psa - 8) + 0.6 * (frame.grade - 2) - 0.7 * frame.confined)
    time, end = random.exponential(900 / hazard), random.uniform(300, 2000, size)
    return frame.assign(days=np.minimum(time, end).round(3), relapse=(time < end).astype(int))


def chapter(frame, **spec):
    return text(frame, style="medical", subjects="患者", variables=VARIABLES, **spec)


def cox(frame, formula):
    return smf.phreg(f"days ~ {formula}", frame, status=frame.relapse).fit()


def ratio_cell(fit, position=0):
    low, high = np.exp(fit.conf_int()[position])
    return f"{np.exp(fit.params[position]):.3f}（{low:.3f}～{high:.3f}）"


def test_models_of_growing_adjustment_give_the_exposure_alone_with_p_values(cohort):
    models = [{"x": ["psa"]}, {"x": ["psa", "age"]}, {"x": ["psa", "age", "grade"]}]
    whole = chapter(cohort, analyses=[{"kind": "columns", **COX, "focus": "psa", "models": models}])
    fits = [cox(cohort, terms) for terms in ("psa", "psa + age")]
    assert f"\n标志物 | {ratio_cell(fits[0])} | <0.001 | {ratio_cell(fits[1])} | <0.001 |" in whole
    assert "模型1未作调整；模型2调整年龄；模型3进一步调整分级" in whole
    assert (
        "模型1（HR={:.3f}）和模型2（HR={:.3f}）的结果与此一致".format(
            *(np.exp(fit.params[0]) for fit in fits)
        )
        in whole
    )
    assert "第（" not in whole and "\n年龄（岁） | 1." not in whole


def test_a_sensitivity_analysis_is_held_against_the_main_one(cohort):
    main = {**COX, "x": ["confined", "psa"], "focus": "confined"}
    models = [{"x": ["confined"]}, {"x": ["confined", "age"]}]
    check = {"kind": "columns", "title": "敏感性分析", **COX, "focus": "confined", "models": models}
    whole = chapter(cohort, analyses=[main, check])
    assert "模型2的结论与主要分析相同" in whole and "的结果与主要分析一致" in conclusion(whole)
    assert "\n肿瘤局限于包膜 |  | " not in whole.partition("[表")[2].rpartition("敏感性分析结果]")[2]


def test_two_curves_that_were_not_found_to_differ_still_get_their_figures(cohort):
    frame = cohort.assign(arm=np.resize(["甲组", "乙组"], len(cohort)))
    whole = chapter(frame, analyses=[{"kind": "survival", **COX, "by": "arm", "at": [365]}])
    arms = [frame[frame.arm == arm] for arm in ("甲组", "乙组")]
    medians = re.search(r"中位无复发生存时间分别为([0-9.]+)天和([0-9.]+)天，两组", whole).groups()
    expected = [SurvfuncRight(own.days, own.relapse).quantile(0.5) for own in arms]
    assert [*map(float, medians)] == pytest.approx(expected, abs=0.01)
    assert "未调整其他因素时，未发现" in conclusion(whole)


def test_many_adjusted_models_stand_beneath_each_other(cohort):
    terms = ["psa", "age", "grade", "confined"]
    models = [{"x": terms[:count]} for count in range(1, 5)]
    whole = chapter(cohort, analyses=[{"kind": "columns", **COX, "focus": "psa", "models": models}])
    assert f"\n模型2\n  标志物 | {ratio_cell(cox(cohort, 'psa + age'))} | <0.001\n模型3\n" in whole


def test_a_screening_gives_each_ratio_with_the_p_value_of_its_interval(cohort):
    plan = {**COX, "x": ["age", "psa", "grade"], "screen": 0.05}
    fit = cox(cohort, "age")
    statistic, p = fit.tvalues[0] ** 2, f"{fit.pvalues[0]:.3f}"
    assert f"\n年龄（岁） | {ratio_cell(fit)} | {statistic:.3f} | {p}\n" in chapter(cohort, **plan)
    beside = chapter(cohort, **plan, show="univariable")
    assert f"\n年龄（岁） | {ratio_cell(fit)} | {p}\n" in beside
    assert "的单因素Cox回归分析]" not in beside


def test_the_levels_of_a_factor_and_a_denied_clause_are_risk_factors(cohort):
    found = conclusion(chapter(cohort, **COX, x=["grade", "confined"]))
    ratios = np.exp(cox(cohort.assign(spread=1 - cohort.confined), "C(grade) + spread").params)
    assert (
        f"分级为Ⅲ级（与Ⅰ级相比，HR={ratios[1]:.3f}）"
        f"和肿瘤未局限于包膜（HR={ratios[2]:.3f}）是复发的独立危险因素"
    ) in found


def test_a_title_that_is_a_topic_joins_its_caption(cohort):
    analyses = [
        {**COX, "title": "复发的影响因素", "x": ["age", "grade"]},
        {**COX, "title": "标志物与复发的关系", "x": ["spline(psa, 3)", "grade"], "focus": "psa"},
    ]
    whole = chapter(cohort, analyses=analyses, show="coefficients")
    assert "复发影响因素的Cox回归分析结果]" in whole and "标志物与复发关系的Cox回归分析结果]" in whole
    assert "复发的影响因素" not in conclusion(whole).partition("是")[0] and "”的分析" not in whole
    assert whole.count("森林图]") == 1  # the second would show controls alone


@pytest.mark.parametrize(("divisor", "unit"), [(30.4375, "个月"), (365.25, "年"), (7, "周"), (100, "，")])
def test_days_that_are_divided_are_not_called_days(divisor, unit):
    start = pd.Timestamp("2020-01-01")
    ends = [f"{start + pd.Timedelta(days=100 * count):%Y-%m-%d}" for count in range(1, 9)]
    frame = {"入组": ["2020-01-01"] * 8, "末次随访": ends, "死亡": [1, 1, 0, 1, 0, 1, 1, 0]}
    plan = {"kind": "survival", "y": "死亡", "time": f"days(入组, 末次随访) / {divisor}"}
    longest = f"{800 / divisor:.2f}".removesuffix(".00")
    assert f"～{longest}{unit}" in text(frame, analyses=[plan])


@pytest.mark.parametrize(
    ("source", "opening"),
    [
        ("1971年人口普查", "数据来自1971年人口普查。共"),
        ("资料来自某医院", "资料来自某医院。共"),
        ("某医院提供了资料。", "某医院提供了资料。共"),
    ],
)
def test_the_source_never_runs_into_the_count_of_cases(tmp_path, cohort, source, opening):
    cohort.to_csv(tmp_path / "cohort.csv", index=False)
    spec = {"data": {"file": str(tmp_path / "cohort.csv"), "source": source}, "y": "psa", "x": "age"}
    assert f"\n{opening}" in as_text(compose(load_spec(spec)).document)


@pytest.fixture(scope="module")
def trial():
    random = np.random.default_rng(3)
    arm = random.integers(0, 2, 240)
    cough = np.digitize(random.logistic(size=240) - arm, [0, 1.5])
    return pd.DataFrame({"arm": arm, "cough": cough, "score": random.integers(1, 5, 240)})


def trial_chapter(frame, *analyses, **spec):
    variables = {
        "arm": {"label": "漱口液", "levels": {0: "糖水", 1: "甘草液"}},
        "cough": {"label": "咳嗽程度", "levels": {0: "无", 1: "轻度", 2: "中度"}},
        "score": {"label": "气道评分", "unit": "分"},
    }
    return text(frame, style="medical", subjects="患者", variables=variables, analyses=list(analyses), **spec)


def test_a_graded_outcome_is_compared_by_ranks_between_the_named_arms(trial):
    table = {"kind": "baseline", "by": "arm", "variables": ["cough"]}
    whole = trial_chapter(trial, table, {"y": "cough", "x": ["arm"], "family": "ordinal"})
    arms = [trial.cough[trial.arm == arm] for arm in (0, 1)]
    z = norm.isf(mannwhitneyu(*arms, use_continuity=False).pvalue / 2)
    assert f"\n咳嗽程度 |  |  | {z:.3f} |" in whole and "按等级资料处理的变量采用秩和检验" in whole
    assert "与糖水组相比，甘草液组的咳嗽程度较轻" in whole
    assert "甘草液组的咳嗽程度低于糖水组" in whole and "无咳嗽程度者" not in whole
    statistic = chi2_contingency(pd.crosstab(trial.cough, trial.arm)).statistic
    assert f"\n咳嗽程度 |  |  | {statistic:.3f} |" in trial_chapter(trial, table)


def test_groups_of_whole_numbers_are_named_by_their_values_and_counted_once(trial):
    derive = {"气道分级": {"cut": "score", "breaks": [2, 4], "labels": ["低", "中", "高"]}}
    tables = [{"kind": "baseline", "by": "arm", "variables": [name]} for name in ("气道分级", "cough")]
    whole = trial_chapter(trial, *tables, derive=derive)
    assert "低（1分）、中（2～3分）和高（4分）" in whole
    assert whole.count("240例患者按漱口液分组") == 1


def test_two_endpoints_share_their_methods_and_a_marker_names_its_groups(cohort):
    frame = cohort.assign(
        marker=np.where(cohort.psa > 8, "高表达", "低表达"), died=cohort.relapse * (cohort.age > 58)
    )
    variables = VARIABLES | {
        "marker": {"label": "PSA表达", "levels": ["低表达", "高表达"]},
        "died": {"label": "死亡", "levels": {0: "否", 1: "是"}},
    }
    analyses = [COX | {"x": ["marker", "age"], "screen": 0.1}, COX | {"y": "died", "x": ["marker"]}]
    said = text(frame, style="medical", variables=variables, analyses=analyses)
    assert said.count("拟合Cox比例风险模型，报告") == 1
    assert "分别以复发和死亡为终点事件" in said
    assert "以复发风险为结局时，将单因素分析中P<0.10的变量" in said
    assert "PSA高表达组死亡风险高于PSA低表达组" in conclusion(said)


def test_a_label_that_ends_in_grouping_is_not_doubled(cohort):
    analyses = [
        {"kind": "baseline", "by": "年龄分组", "variables": ["psa"]},
        {"kind": "survival", **COX, "by": "年龄分组"},
    ]
    whole = chapter(cohort, derive={"年龄分组": {"cut": "age", "breaks": [55, 65]}}, analyses=analyses)
    assert "按年龄分组的" in whole and "分组分组" not in whole and "分组组" not in whole


def test_the_model_table_can_go_and_a_section_of_subgroups_prints_none(cohort):
    plan = {**COX, "x": ["psa", "age"], "focus": "psa"}
    beside = plan | {"show": "univariable", "hide": "coefficients"}
    whole = chapter(cohort, analyses=[beside, plan | {"title": "亚组分析", "subgroups": "confined"}])
    assert whole.count(ratio_cell(cox(cohort, "psa + age"))) == 1 and "Wald χ^2值" not in whole
    assert conclusion(whole).count("独立危险因素") == 1 and "关联的亚组分析]" in whole


def test_a_rare_event_has_no_column_of_unreached_medians(cohort):
    frame = cohort.assign(relapse=1 * (cohort.index % 50 == 0))
    whole = chapter(frame, analyses=[{"kind": "survival", **COX, "by": "confined", "at": [365]}])
    assert "NR" not in whole and "\n合计 | 500 | 10 | 9" in whole


def test_without_the_models_table_the_coding_still_precedes_the_model(cohort):
    plan = {**COX, "x": ["psa", "grade"], "show": "univariable", "hide": "coefficients"}
    whole = chapter(cohort, analyses=[plan, {**COX, "x": ["age"]}])
    assert whole.index("变量赋值]") < whole.index("单因素与多因素Cox回归分析]") < whole.index("为自变量")


def test_a_baseline_of_counts_alone_gives_the_percentages_a_column(cohort):
    said = chapter(cohort, analyses=[{"kind": "baseline", "variables": ["grade"]}])
    count = (cohort.grade == 1).sum()
    assert f"Ⅰ级 | {count} | {count / 5:.1f}\n" in said


def test_a_comparison_takes_levels_and_a_section_an_introduction(cohort):
    variables = VARIABLES | {"高分级": {"levels": {0: "否", 1: "是"}}}
    plan = {**COX, "x": ["高分级"], "intro": "分级是已知的预后因素。"}
    whole = text(
        cohort, style="medical", variables=variables, derive={"高分级": "grade >= 3"}, analyses=[plan]
    )
    fit = cox(cohort.assign(high=1 * (cohort.grade >= 3)), "high")
    assert f"高于非高分级者（HR={np.exp(fit.params[0]):.3f}" in whole
    spec = {"variables": variables, "derive": {"高分级": "grade >= 3"}, "filter": "高分级 == 否"}
    assert analysis(cohort, **spec, y="days", x="age")["sample"]["n"] == (cohort.grade < 3).sum()
    assert whole.index("统计学方法") < whole.index("分级是已知的预后因素。") < whole.index("[表1")


def test_the_univariable_results_come_first_and_thin_subgroups_are_admitted(cohort):
    plan = {
        **COX,
        "x": ["psa", "age", "grade"],
        "focus": "psa",
        "subgroups": "confined",
        "show": "univariable",
    }
    whole = chapter(cohort[:60], analyses=[plan])
    assert whole.index("单因素回归显示") < whole.index("为自变量")
    fewest = cohort[:60].groupby("confined").relapse.sum().min()
    assert f"部分亚组的事件数较少（最少{fewest}例）" in whole


def test_a_disease_is_a_risk_factor_under_its_whole_name(cohort):
    frame = cohort.assign(糖尿病=np.where(cohort.confined, "否", "是"))
    variables = VARIABLES | {"糖尿病": {"reference": "否"}}
    found = conclusion(text(frame, style="medical", variables=variables, **COX, x=["糖尿病", "age"]))
    assert f"糖尿病（HR={np.exp(-cox(cohort, 'confined + age').params[0]):.3f}）是" in found


def test_a_last_model_that_is_stratified_is_still_one_of_growing_adjustment(cohort):
    models = [{"x": ["psa"]}, {"x": ["psa", "age"], "strata": "grade"}]
    whole = chapter(cohort, analyses=[{**COX, "kind": "columns", "focus": "psa", "models": models}])
    assert "模型1未作调整；模型2调整年龄，并按分级分层" in whole and "第（1）列" not in whole


def test_a_level_with_one_event_is_named_and_no_case_is_called_harmless():
    data = {"种族": ["白人"] * 60 + ["其他族裔"] * 20, "感染": [1, 0] * 30 + [1] + [0] * 19}
    whole = text(data, style="medical", y="感染", x="种族", family="logistic")
    assert "其他族裔中仅1例发生事件" in whole and "Cook距离最大" not in whole


def test_an_endpoint_goes_by_the_name_of_its_time():
    data = {"复发或死亡": [1, 0, 1, 1] * 10, "t2": range(30, 1230, 30)}
    analyses = [{"kind": "survival", "y": "复发或死亡", "time": "无病生存时间"}]
    whole = text(data, style="medical", derive={"无病生存时间": "t2 / 30.4375"}, analyses=analyses)
    assert "无病生存率" in whole and "无复发生存" not in whole and "t2" not in whole


def test_a_declared_step_is_the_tables_too():
    """From the fourfold table, the odds ratio between 100 and 200 is (30/10)/(10/30) = 9."""
    data = {"剂量": [100] * 40 + [200] * 40, "感染": [1] * 10 + [0] * 30 + [1] * 30 + [0] * 10}
    variables = {"剂量": {"unit": "mg", "per": 100}}
    whole = text(data, style="medical", variables=variables, y="感染", x="剂量", family="logistic")
    (line,) = (line for line in whole.splitlines() if line.startswith("剂量（每100 mg） |"))
    assert "| 2.197 |" in line and "| 9.000 |" in line


def test_a_variable_named_for_its_groups_is_not_grouped_twice():
    data = {"死亡": [1, 0, 1, 1] * 10, "时间": range(1, 41), "年龄组": ["青年"] * 20 + ["老年"] * 20}
    analyses = [{"kind": "survival", "y": "死亡", "time": "时间", "by": "年龄组"}]
    assert "按年龄分组的生存曲线" in text(data, style="medical", analyses=analyses)


def test_a_comparison_of_the_arms_outcomes_reaches_the_conclusion(cohort):
    frame = cohort.assign(arm=np.where(cohort.psa > cohort.psa.median(), "甲组", "乙组"))
    compared = {"kind": "baseline", "by": "arm", "variables": ["psa"]}
    model = {"y": "relapse", "family": "logistic", "x": ["age"]}
    assert "标志物" in conclusion(chapter(frame, analyses=[{"title": "两组疗效比较", **compared}, model]))
    assert "标志物" not in conclusion(chapter(frame, analyses=[{"title": "基线资料", **compared}, model]))


def test_a_curve_that_a_later_section_draws_is_drawn_once(cohort):
    model = {"id": "模型", "y": "relapse", "family": "logistic", "x": ["age", "psa"]}
    curves = {"kind": "roc", "y": "relapse", "x": ["age"], "models": ["模型"]}
    assert "回归模型ROC曲线" in chapter(cohort, analyses=[model])
    assert "回归模型ROC曲线" not in chapter(cohort, analyses=[model, curves])


def test_the_severity_in_two_arms_is_compared_by_ranks(cohort):
    grades = np.digitize(cohort.psa, cohort.psa.quantile([0.4, 0.7, 0.9]))
    arm = np.where(cohort.index % 3 == 0, "甲组", "乙组")
    frame = cohort.assign(arm=arm, pain=np.array(["无", "轻度", "中度", "重度"])[grades])
    whole = chapter(frame, analyses=[{"kind": "baseline", "by": "arm", "variables": ["pain"]}])
    p = mannwhitneyu(grades[arm == "甲组"], grades[arm == "乙组"], use_continuity=False).pvalue
    assert re.search(rf"pain .* {p:.3f}\n  无 .*\n  轻度 .*\n  中度 .*\n  重度 ", whole)


def test_a_linear_subgroup_section_does_not_repeat_the_model(cohort):
    model = {"y": "ln(days)", "x": ["confined", "age"], "focus": "confined"}
    whole = chapter(cohort, analyses=[model, {"title": "亚组分析", "subgroups": "grade", **model}])
    assert whole.count("拟合多元线性回归模型") == 1


def test_a_failure_is_named_as_the_event(cohort):
    frame = cohort.assign(插管成功=np.where(cohort.relapse, "否", "是"))
    whole = chapter(frame, analyses=[{"kind": "roc", "y": "插管成功", "event": "否", "x": ["psa"]}])
    assert f"插管未成功{cohort.relapse.sum()}例" in whole


@pytest.mark.parametrize(("label", "codes"), [({}, ["unlabelled"]), ({"stay": "住院天数"}, [])])
def test_a_filter_on_a_column_without_a_label_is_a_warning(cohort, label, codes):
    spec = {"data": "d.csv", "filter": "stay > 9", "variables": VARIABLES | label}
    loaded = load_spec(spec | {"analyses": [{"kind": "describe", "variables": ["age"]}]})
    warnings = compose(loaded, cohort.assign(stay=cohort.days)).warnings
    assert [warning.code for warning in warnings] == codes


@pytest.mark.parametrize(
    ("event", "time", "said"),
    [
        ("停止母乳喂养", "母乳喂养时间", "中位母乳喂养时间为.*持续母乳喂养率为"),
        ("出院", "住院时间", "中位住院时间为.*未出院率为"),
        ("再感染", "随访时间", "中位无再感染生存时间为"),
    ],
)
def test_a_time_to_an_event_is_named_for_that_event(cohort, event, time, said):
    frame = cohort.rename(columns={"relapse": event, "days": time})
    assert re.search(
        said, text(frame, analyses=[{"kind": "survival", "y": event, "time": time, "at": [365]}])
    )


def test_cases_left_out_who_fared_worse_are_a_limitation(cohort):
    is_lost = (cohort.relapse == 1) & (cohort.index % 4 == 0) | (cohort.index % 50 == 0)
    model = {"y": "relapse", "family": "logistic", "x": ["age", "psa"]}
    said = conclusion(chapter(cohort.assign(psa=cohort.psa.mask(is_lost)), analyses=[model]))
    lost, kept = (100 * cohort.relapse[rows].mean() for rows in (is_lost, ~is_lost))
    assert f"复发的比例高于纳入者（{lost:.1f}%比{kept:.1f}%" in said


def test_adjusted_models_keep_their_layout_when_a_control_has_a_gap(cohort):
    models = [{"x": ["confined"]}, {"x": ["confined", "age"]}, {"x": ["confined", "age", "psa"]}]
    frame = cohort.assign(psa=cohort.psa.mask(cohort.index == 3))
    whole = chapter(frame, analyses=[{"kind": "columns", **COX, "focus": "confined", "models": models}])
    assert "n=500（模型1和模型2）、499（模型3）" in whole
    assert "涉及标志物的分析只纳入资料完整者499例（剔除1例）" in whole


def test_ratios_in_columns_are_for_the_declared_step(cohort):
    models = [{"x": ["age"]}, {"x": ["psa"]}]
    columns = {"kind": "columns", "y": "relapse", "family": "logistic", "models": models}
    whole = text(
        cohort,
        style="medical",
        variables={"age": {"label": "年龄", "unit": "岁", "per": 10}},
        analyses=[columns],
    )
    ratio = np.exp(10 * smf.logit("relapse ~ age", cohort).fit(disp=0).params.age)
    assert f"年龄（每10岁） | {ratio:.3f}" in whole
