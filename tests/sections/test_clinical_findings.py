"""What a medical chapter says across analyses. Simulated data; expected numbers are other programs'."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.stats import f_oneway, kruskal, shapiro, tukey_hsd

from tests.reports import conclusion, text

VARIABLES = {
    "died": {"label": "死亡", "levels": {0: "否", 1: "是"}},
    "either": {"label": "复发或死亡", "levels": {0: "否", 1: "是"}},
    "age": {"label": "年龄", "unit": "岁"},
    "size": {"label": "肿瘤直径", "unit": "cm"},
    "score": "症状得分",
    "centre": {"label": "中心", "levels": {0: "甲院", 1: "乙院"}},
    "stage": {"label": "分期", "levels": {1: "Ⅰ期", 2: "Ⅱ期", 3: "Ⅲ期"}},
}
COX = {"y": "died", "time": "days"}


@pytest.fixture(scope="module")
def cohort():
    random = np.random.default_rng(5)
    count = 600
    stage = random.integers(1, 4, count)
    frame = pd.DataFrame(
        {
            "age": random.normal(60, 8, count).round(1),
            "stage": stage,
            "centre": random.integers(0, 2, count),
            "size": (random.normal(3, 0.6, count) + (stage == 2)).round(2),
            "score": (random.exponential(4, count) + 4 * (stage == 3)).round(1),
        }
    )
    hazard = np.exp(0.05 * (frame.age - 60) + 0.7 * (frame["size"] - 3) + 0.8 * (stage == 3))
    time, end = random.exponential(900 / hazard), random.uniform(300, 2000, count)
    died = (time < end).astype(int)
    either = died | (random.random(count) < 0.05)
    return frame.assign(days=np.minimum(time, end).round(3), died=died, either=either)


def chapter(frame, *analyses):
    variables = {name: own for name, own in VARIABLES.items() if name in frame}
    return text(frame, style="medical", subjects="患者", variables=variables, analyses=list(analyses))


def p_values(frame, formula):
    fit = smf.phreg(f"days ~ {formula}", frame, status=frame.died).fit()
    return dict(zip(fit.model.exog_names, fit.pvalues, strict=True))


def test_one_comparison_has_one_test_and_its_groups_are_lettered(cohort):
    scores = [own.score for _, own in cohort.groupby("stage")]
    pairs = tukey_hsd(*scores).pvalue
    assert shapiro(scores[0]).pvalue < 0.05 and max(pairs[0, 2], pairs[1, 2]) < 0.05 < pairs[0, 1]
    by_stage = {"kind": "baseline", "by": "stage", "variables": ["score", "age"]}
    said = chapter(cohort, by_stage, {"kind": "univariable", "y": "score", "x": ["stage"]})
    cells = [f"{own.mean():.2f}±{own.std():.2f}^{letter}" for own, letter in zip(scores, "bba", strict=True)]
    assert " | ".join(["症状得分", *cells, f"{f_oneway(*scores).statistic:.3f}"]) in said
    assert "其余两两比较的差异无统计学意义" in said


def test_tables_with_and_without_groups_state_their_rule_once(cohort):
    overall = {"kind": "baseline", "variables": ["score"]}
    assert chapter(cohort, overall, overall | {"by": "centre"}).count("不满足正态性") == 1


def test_a_level_that_the_adjustment_explains_is_named(cohort):
    level = "C(stage)[T.2]"
    assert p_values(cohort, "C(stage)")[level] < 0.05 < p_values(cohort, "C(stage) + size")[level]
    said = chapter(cohort, COX | {"x": ["stage", "size"], "show": "univariable"})
    assert "Ⅱ期组与Ⅰ期组的差异仅在单因素分析中有统计学意义" in said and "变量相同" not in said
    models = [{"x": ["stage"]}, {"x": ["stage", "size"]}]
    said = chapter(cohort, COX | {"kind": "columns", "focus": "stage", "models": models})
    assert "Ⅱ期组与Ⅰ期组的差异在模型1中有统计学意义，在模型2中不再有统计学意义" in said


def test_a_second_endpoint_with_the_same_findings_is_not_recited(cohort):
    model = COX | {"x": ["age", "size"]}
    said = chapter(cohort, model, model | {"y": "either"})
    assert "分别以“死亡”和“复发或死亡”为终点事件" in said
    assert conclusion(said).count("独立危险因素") == 1
    assert "以复发或死亡为终点事件时，各因素的关联方向及有无统计学意义均与以死亡为终点事件时相同" in said
    assert "均与以死亡" not in chapter(cohort, model, COX | {"y": "either", "x": ["age", "centre"]})


def test_a_stratified_spline_names_its_strata_and_has_no_empty_table(cohort):
    said = chapter(cohort, COX | {"x": ["spline(age)"], "strata": "centre"})
    assert "按中心分层，拟合" in said and "模型按中心分层" in said
    assert "总体关联有统计学意义" in said and "HR值" not in said


def test_subgroups_begin_with_the_direction_in_the_whole_sample(cohort):
    ratio = np.exp(smf.phreg("days ~ size + age", cohort, status=cohort.died).fit().params[0])
    model = COX | {"title": "亚组分析", "x": ["size", "age"], "focus": "size", "subgroups": ["centre"]}
    assert f"死亡风险总体上随肿瘤直径的增加而升高（肿瘤直径每增加1 cm，HR={ratio:.3f}" in chapter(
        cohort, model
    ).replace("\u00a0", " ")


@pytest.mark.parametrize(("model", "coding"), [(COX, "以10岁为单位代入"), ({"y": "score"}, "原值代入")])
def test_the_coding_table_gives_the_step_that_the_coefficients_have(cohort, model, coding):
    variables = VARIABLES | {"age": {"label": "年龄", "unit": "岁", "per": 10}}
    said = text(cohort, style="medical", variables=variables, analyses=[model | {"x": ["age", "stage"]}])
    assert f"年龄（岁） | {coding}" in said


def test_a_statistic_of_nothing_does_not_look_like_a_p_value():
    frame = pd.DataFrame({"centre": [0] * 40 + [1] * 40, "died": ([1] * 2 + [0] * 38) * 2})
    assert "| 0.000^a | >0.999" in chapter(frame, {"kind": "baseline", "by": "centre", "variables": ["died"]})


def test_a_level_that_differs_on_a_handful_of_events_is_a_limitation():
    cells = [(1, 1, 40), (1, 0, 560), (2, 1, 20), (2, 0, 280), (3, 1, 5), (3, 0, 10)]
    frame = pd.DataFrame([cell[:2] for cell in cells for _ in range(cell[2])], columns=["stage", "died"])
    said = chapter(frame, {"y": "died", "family": "logistic", "x": ["stage"]})
    assert "Ⅲ期患者中仅5例发生事件，其OR的估计不够精确" in conclusion(said)


def test_a_spline_that_turns_gives_its_ends_and_qualifies_the_line():
    random = np.random.default_rng(2)
    age = random.uniform(20, 80, 1500).round(1)
    odds = np.exp((age - 42) ** 2 / 500 - 1.5)
    frame = pd.DataFrame({"age": age, "died": (random.random(1500) < odds / (1 + odds)).astype(int)})
    knots = np.percentile(age, [5, 35, 65, 95]).tolist()
    basis = f"cr(age, knots={knots[1:3]}, lower_bound={knots[0]}, upper_bound={knots[3]}) - 1"
    fit = smf.logit(f"died ~ {basis}", frame).fit(disp=0)
    points = pd.DataFrame({"age": np.percentile(age, [5, 50, 95])})
    low, middle, high = fit.predict(points, which="linear")
    model = {"y": "died", "family": "logistic"}
    said = chapter(frame, model | {"x": ["age"]}, model | {"x": ["spline(age)"], "focus": "age"})
    ratios = re.search(r"时的OR分别为([\d.]+)（.+?）和([\d.]+)（", said).groups()
    assert [*map(float, ratios)] == pytest.approx(np.exp([low - middle, high - middle]), abs=0.001)
    assert "年龄按线性项得到的结果只反映平均趋势" in conclusion(said)


def test_a_logged_outcome_keeps_its_own_name_in_the_conclusion(cohort):
    said = chapter(cohort, {"y": "ln(size)", "x": ["stage", "age"]})
    assert "肿瘤直径经自然对数转换后进入模型" in said and "ln(" not in conclusion(said)


def test_levels_that_are_adverbs_or_end_in_a_person_read_as_groups(cohort):
    frame = cohort.assign(
        吸烟史=cohort.stage.map({1: "从未", 2: "既往", 3: "目前"}),
        来源=cohort.centre.map({0: "健康志愿者", 1: "住院病例"}),
    )
    plan = [{"kind": "survival", **COX, "by": "吸烟史"}]
    said = text(frame, style="medical", filter="来源 == '健康志愿者'", analyses=plan)
    assert f"其中健康志愿者{sum(cohort.centre == 0)}例" in said
    assert "从未吸烟者" in said and "从未组" not in said


def test_a_screening_does_not_reprint_the_tests_of_earlier_analyses(cohort):
    earlier = [
        {"kind": "univariable", "y": "score", "x": ["stage", "centre"]},
        {"kind": "correlation", "variables": ["age", "size"], "against": ["score"]},
    ]
    model = {"y": "score", "x": ["stage", "centre", "age", "size"], "screen": 0.05}
    said = chapter(cohort, *earlier, model)
    assert "纳入多因素分析。以症状得分为因变量" in said and said.count("例数（%）") == 1
    with_gaps = cohort.assign(age=cohort.age.mask(cohort.index < 9))
    assert chapter(with_gaps, *earlier, model).count("例数（%）") == 2  # its rows are others


def test_an_interaction_says_in_which_subgroup_the_treatment_worked():
    cells = [(0, 0, 1, 60), (0, 0, 0, 40), (0, 1, 1, 30), (0, 1, 0, 70)]
    cells += [(1, 0, 1, 40), (1, 0, 0, 60), (1, 1, 1, 45), (1, 1, 0, 55)]
    frame = pd.DataFrame([cell[:3] for cell in cells for _ in range(cell[3])], columns=["ill", "arm", "died"])
    variables = {
        "ill": {"label": "病情", "levels": {0: "重", 1: "轻"}},
        "arm": {"label": "治疗方案", "levels": {0: "安慰剂", 1: "rhDNase"}},
        "died": VARIABLES["died"],
    }
    plan = {"y": "died", "family": "logistic", "x": ["arm"], "subgroups": ["ill"]}
    said = text(frame, style="medical", variables=variables, analyses=[plan])
    assert "因病情而异：在病情重者中，rhDNase组死亡的可能性低于安慰剂组" in conclusion(said)


def test_a_unit_that_the_levels_hold_is_not_doubled(cohort):
    frame = cohort.assign(band=pd.cut(cohort.age, [0, 50, 70, 200], labels=["≤50岁", "51岁至70岁", ">70岁"]))
    plan = [{"kind": "baseline", "variables": ["band"]}]
    said = text(frame, style="medical", variables={"band": VARIABLES["age"]}, analyses=plan)
    assert "70岁者最多" in said and "岁岁" not in said


def test_several_outcomes_of_one_exposure_are_rows_with_intervals(cohort):
    frame = cohort.assign(later=(cohort.score - 2 * cohort.centre).mask(cohort.index < 30))
    variables = VARIABLES | {"later": "随访得分"}
    models = [{"y": "score"}, {"y": "later"}]
    plan = {"kind": "columns", "x": ["centre", "age"], "focus": "centre", "models": models}
    said = text(frame, style="medical", variables=variables, analyses=[plan])
    for name, response in (("症状得分", "score"), ("随访得分", "later")):
        fit = smf.ols(f"{response} ~ centre + age", frame).fit()
        low, high = fit.conf_int().loc["centre"]
        row = f"{name} | {fit.nobs:.0f} | {fit.params['centre']:.3f}（{low:.3f}～{high:.3f}）"
        assert row.replace("-", "−") in said
    assert "第（" not in said and "未发现中心与症状得分存在关联" in conclusion(said)


def test_the_gaps_of_a_table_by_group_are_counted_in_each_group(cohort):
    frame = cohort.assign(age=cohort.age.mask(cohort.index < 30))
    counts = frame[:30].centre.value_counts()
    said = chapter(frame, {"kind": "baseline", "by": "centre", "variables": ["age", "size"]})
    assert f"年龄缺失30例（各组依次为{counts[0]}、{counts[1]}例）" in said


def test_an_unknown_record_is_no_risk_factor(cohort):
    frame = cohort.assign(手术切除=cohort.stage.map({1: "否", 2: "是", 3: "不详"}))
    assert p_values(cohort, "C(stage)")["C(stage)[T.3]"] < 0.05
    variables = {"died": VARIABLES["died"], "手术切除": {"levels": ["否", "是", "不详"]}}
    said = text(frame, style="medical", variables=variables, analyses=[COX | {"x": ["手术切除", "age"]}])
    assert "手术切除情况不详者" in said and not re.search("不详[^。；]*危险因素", said)


def test_where_most_have_the_event_it_is_the_others_that_are_few(cohort):
    frame = cohort[:200].assign(died=(np.arange(200) % 9 > 0).astype(int))
    said = chapter(frame, {"y": "died", "family": "logistic", "x": ["age", "size", "score"]})
    assert "未发生事件的例数偏少" in conclusion(said)


def test_groups_that_differ_in_the_third_decimal_do_not_look_the_same(cohort):
    frame = cohort.assign(比重=(1.015 + cohort.age / 1500 + 0.003 * cohort.centre).round(3))
    cells = [f"{own.mean():.3f}±{own.std():.3f}" for _, own in frame.groupby("centre").比重]
    plan = {"kind": "baseline", "by": "centre", "variables": ["比重"], "test": "parametric"}
    assert " | ".join(cells) in chapter(frame, plan)


def test_a_harm_is_not_called_protective(cohort):
    frame = cohort.assign(吸烟史=np.where(cohort.stage == 3, "无", "有"))
    said = conclusion(chapter(frame, COX | {"x": ["吸烟史", "age"]}))
    assert "无吸烟史者的死亡风险高于有吸烟史者" in said and "吸烟史（HR" not in said


def test_several_outcomes_of_a_graded_exposure_have_a_block_each(cohort):
    plan = {
        "kind": "columns",
        "x": ["stage", "age"],
        "focus": "stage",
        "models": [{"y": "score"}, {"y": "size"}],
    }
    said = chapter(cohort, plan)
    for response in ("score", "size"):
        estimate = smf.ols(f"{response} ~ C(stage) + age", cohort).fit().params["C(stage)[T.3]"]
        assert f"  Ⅲ期 |  | {estimate:.3f}（".replace("-", "−") in said
    assert "第（" not in said


def test_the_level_that_is_described_accounts_for_the_difference():
    cells = [(0, 1, 850), (0, 2, 70), (0, 3, 80), (1, 1, 885), (1, 2, 85), (1, 3, 30)]
    frame = pd.DataFrame([cell[:2] for cell in cells for _ in range(cell[2])], columns=["centre", "stage"])
    said = chapter(frame, {"kind": "baseline", "by": "centre", "variables": ["stage"]})
    assert re.search("Ⅲ期患者的比例较(低（3.0%比8.0%|高（8.0%比3.0%)", said)


def test_a_sensitivity_analysis_that_differs_says_so_and_names_no_record(cohort):
    frame = cohort[:60].assign(
        编号=range(1, 61), score=lambda rows: rows.age / 8 + rows["size"] + rows.centre
    )
    frame.loc[frame.age.idxmin(), "score"] = 60
    odd = frame.编号[frame.age.idxmin()]
    p = [
        smf.ols("score ~ age + size", rows).fit().pvalues["age"] for rows in (frame, frame[frame.编号 != odd])
    ]
    assert p[1] < 0.05 < p[0]
    main = {"y": "score", "x": ["age", "size"], "focus": "age"}
    said = chapter(frame, main, main | {"title": "敏感性分析", "filter": f"编号 != {odd}"})
    assert "剔除1例，纳入59例" in said and "编号" not in said
    assert "与主要分析不同，年龄与症状得分的关联变为有统计学意义" in said
    assert "与主要分析不一致" in conclusion(said)


def test_the_controls_of_a_spline_are_tabulated_on_request(cohort):
    plan = COX | {"x": ["spline(age)", "size"], "focus": "age"}
    assert "HR值" not in chapter(cohort, plan) and "HR值" in chapter(cohort, plan | {"show": "coefficients"})


@pytest.mark.parametrize("order", [["显效", "有效", "无效"], ["无效", "有效", "显效"]])
def test_an_efficacy_is_compared_by_ranks_whichever_way_it_is_listed(order):
    cells = [("对照组", "显效", 10), ("对照组", "有效", 20), ("对照组", "无效", 20)]
    cells += [("试验组", "显效", 25), ("试验组", "有效", 18), ("试验组", "无效", 7)]
    frame = pd.DataFrame([cell[:2] for cell in cells for _ in range(cell[2])], columns=["组别", "疗效"])
    plan = {"kind": "baseline", "title": "两组疗效比较", "by": "组别", "variables": ["疗效"]}
    variables = {"疗效": {"levels": order}, "组别": {"levels": ["对照组", "试验组"]}}
    said = text(frame, style="medical", variables=variables, analyses=[plan])
    z = kruskal(*(own.map(order.index) for _, own in frame.groupby("组别").疗效)).statistic ** 0.5
    assert (
        re.search(f"(试验组的疗效较好|对照组的疗效较差)（Z=−?{z:.3f}", said) and "[表1 两组疗效比较]" in said
    )
