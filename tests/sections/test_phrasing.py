"""Turns of phrase. The directions and counts can be read off the recipe of the simulated frame."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from tests.reports import conclusion, text

RANDOM = np.random.default_rng(5)
MEN_FIRST = {"性别": {"reference": "男"}}
PEOPLE = pd.DataFrame(
    {
        "性别": ["男"] * 120 + ["女"] * 180,
        "吸烟": ["否", "是"] * 150,
        "分级": ["一级", "二级", "三级"] * 100,
        "年龄": np.resize(np.arange(11, 71), 300),
        "压力": RANDOM.normal(size=300),
        "支持": RANDOM.normal(size=300),
    }
)
PEOPLE["抑郁"] = (
    (PEOPLE.性别 == "女") * 1.0
    + (PEOPLE.吸烟 == "是")
    + (PEOPLE.分级 != "一级")
    + PEOPLE.压力 * (2 - 0.5 * PEOPLE.支持)
    - PEOPLE.支持
    + RANDOM.normal(size=300)
)


def test_a_portrait_gives_both_sexes_but_only_those_with_a_trait():
    said = text(PEOPLE, style="medical", analyses=[{"kind": "baseline", "variables": ["性别", "吸烟"]}])
    assert "男性120例（40.0%），女性180例（60.0%）；吸烟者150例（50.0%），见表1" in said


def test_two_bounds_of_one_variable_are_a_range():
    years = {"年龄": {"unit": "岁"}}
    said = text(PEOPLE, filter="年龄 >= 21 and 年龄 <= 60", variables=years, y="抑郁", x="压力")
    assert "其中年龄为21～60岁者200个" in said


def test_a_medical_conclusion_names_the_response_once_for_both_directions():
    said = conclusion(
        text(
            PEOPLE, style="medical", variables=MEN_FIRST, y="抑郁", x=["压力", "支持", "性别", "吸烟", "分级"]
        )
    )
    assert "抑郁随压力的增加而升高，随支持的增加而降低；女性和吸烟者的抑郁较高" in said
    assert "分级为二级或三级者的抑郁高于一级者" in said


def test_a_block_before_the_hypotheses_holds_the_controls():
    hypotheses = [{"id": "H1", "term": "压力", "sign": "positive"}]
    plan = {
        "kind": "hierarchical",
        "y": "抑郁",
        "blocks": [["性别"], ["压力", "支持"]],
        "hypotheses": hypotheses,
    }
    said = text(PEOPLE, style="psychology", variables=MEN_FIRST, analyses=[plan])
    assert "控制变量\n  性别（女=1）" in said
    assert "压力正向预测抑郁，支持负向预测抑郁。" in conclusion(said)


def test_simple_slopes_of_one_sign_are_not_said_twice():
    plan = {"kind": "moderation", "y": "抑郁", "x": "压力", "moderator": "支持"}
    said = text(PEOPLE, style="psychology", analyses=[plan])
    assert "当支持较低（M−1SD）时，压力显著正向预测抑郁" in said
    assert "当支持较高（M+1SD）时，这一预测作用同样显著" in said


def test_psychology_gives_the_size_of_each_difference_and_concludes_on_several_outcomes():
    tested = {"kind": "univariable", "y": ["抑郁", "压力"], "x": ["性别", "分级"]}
    said = text(PEOPLE, style="psychology", analyses=[tested, {"y": "抑郁", "x": "支持"}])
    men, women = (group.抑郁 for _, group in PEOPLE.groupby("性别", sort=False))
    d = abs(stats.ttest_ind(men, women).statistic) * (1 / 120 + 1 / 180) ** 0.5
    f = stats.f_oneway(*(group.抑郁 for _, group in PEOPLE.groupby("分级"))).statistic
    assert f"d={d:.2f}）" in said
    assert f"2={2 * f / (2 * f + 297):.2f}）" in said
    assert "女性的抑郁" in conclusion(said)


@pytest.mark.parametrize("style", ["psychology", "thesis"])
def test_a_regression_does_not_repeat_the_specs_own_correlations(style):
    analyses = [
        {"kind": "correlation", "variables": ["压力", "支持", "抑郁"]},
        {"y": "抑郁", "x": ["压力", "支持"]},
    ]
    assert text(PEOPLE, style=style, analyses=analyses).count("各相关系数见") == 1


def test_both_sides_of_a_cut_point_stand_without_quotes():
    banded = PEOPLE.assign(直径=np.where(PEOPLE.压力 > 0, ">5 cm", "≤5 cm"))
    said = text(banded, style="medical", analyses=[{"kind": "baseline", "variables": ["直径"]}])
    assert "cm者" in said
    assert "“" not in said


def test_models_of_different_kinds_name_their_responses_in_the_methods():
    analyses = [{"y": "抑郁", "x": "压力"}, {"y": "吸烟", "x": "抑郁", "family": "logistic"}]
    said = text(PEOPLE, analyses=analyses)
    assert "以抑郁为因变量时，回归分析采用线性回归模型" in said
    assert "以吸烟为因变量时，回归分析采用二分类" in said


def test_the_remaining_level_does_not_read_as_all_other_groups():
    others = PEOPLE.assign(分级=PEOPLE.分级.replace("三级", "其他"))
    said = text(others, variables={"分级": {"reference": "一级"}}, y="抑郁", x=["分级", "压力"])
    assert "“其他”组" in said
    assert "其他组" not in said


def test_boys_and_girls_are_named_so_and_simple_tests_admit_the_clusters():
    random = np.random.default_rng(5)
    sex = np.resize(["男生", "女生"], 240)
    data = {"性别": sex, "学校": np.arange(240) // 6, "成绩": (sex == "女生") + random.normal(size=240)}
    analyses = [
        {"kind": "univariable", "y": "成绩", "x": "性别"},
        {"y": "成绩", "x": "性别", "cluster": "学校"},
    ]
    said = text(data, style="psychology", subjects="学生", analyses=analyses)
    assert "女生的成绩显著高于男生（" in said and "生者" not in said
    assert "组间比较未考虑按学校的聚类" in conclusion(said)


@pytest.mark.parametrize(
    ("label", "levels", "names"),
    [
        ("储存时间", "短中长", ["短时间组", "中等时间组", "长时间组"]),
        ("用药", "少中多", ["“少”组", "“中”组", "“多”组"]),
    ],
)
def test_graded_groups_are_named_alike(label, levels, names):
    data = {label: list(levels) * 10, "年龄": range(30, 60)}
    said = text(data, style="medical", analyses=[{"kind": "baseline", "by": label, "variables": ["年龄"]}])
    assert all(f"{name}10例" in said for name in names)


@pytest.mark.parametrize(
    ("label", "levels", "names"),
    [
        ("近一年到访公园", "否是", ["近一年到访公园者", "近一年未到访公园者"]),
        ("环保行为", "无有", ["有环保行为者", "无环保行为者"]),
    ],
)
def test_yes_and_no_are_not_read_out(label, levels, names):
    data = {label: sorted(levels * 10, key=levels.index), "得分": range(20)}
    said = text(data, style="psychology", analyses=[{"kind": "univariable", "y": "得分", "x": label}])
    assert all(name in said for name in names) and "为“" not in said
