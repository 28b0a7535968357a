"""The conclusion makes each finding once, and names an analysis only where it must."""

import numpy as np
import pandas as pd
import pytest

from tests.reports import conclusion, text


@pytest.fixture(scope="module")
def data():
    """Simulated: 压力 raises 抑郁, partly through 反刍. Of three wards, one is riskier and one safer."""
    random = np.random.default_rng(3)
    stress, age = random.normal(size=(2, 900))
    brooding = 0.6 * stress + random.normal(size=900)
    ward = np.tile(["内科", "外科", "儿科"], 300)
    risk = np.tile([0.4, 0.7, 0.15], 300)
    return pd.DataFrame(
        {
            "压力": stress,
            "年龄": age,
            "反刍": brooding,
            "抑郁": 0.4 * stress + 0.5 * brooding + random.normal(size=900),
            "科室": ward,
            "死亡": (random.random(900) < risk).astype(int),
        }
    )


def test_a_finding_of_two_analyses_is_made_once(data):
    analyses = [
        {"kind": "hierarchical", "y": "抑郁", "blocks": ["年龄", "压力"], "focus": "压力"},
        {"kind": "mediation", "y": "抑郁", "x": "压力", "mediators": "反刍", "control": "年龄"},
    ]
    said = conclusion(text(data, style="psychology", analyses=analyses))
    assert said.count("压力正向预测抑郁") == 1 and "中介作用" in said
    assert "分层回归" not in said and "（1）" in said and "（2）" in said


def test_a_subsample_that_agrees_is_said_to(data):
    analyses = [
        {"y": "抑郁", "x": "压力"},
        {"title": "敏感性分析", "y": "抑郁", "x": "压力", "filter": "年龄 > 0"},
    ]
    assert "敏感性分析的结果与主要分析一致" in conclusion(text(data, style="medical", analyses=analyses))


def test_levels_on_both_sides_of_the_reference_are_a_risk_and_a_protection(data):
    variables = {"科室": {"levels": ["内科", "外科", "儿科"]}}
    said = text(data, style="medical", variables=variables, y="死亡", x=["科室", "年龄"], family="logistic")
    harmful, _, rest = conclusion(said).partition("独立危险因素")
    assert "外科" in harmful and "儿科" not in harmful
    assert "儿科" in rest.partition("保护因素")[0]


def test_columns_that_lead_up_to_the_last_are_read_together(data):
    models = [
        {"x": "压力", "absorb": "科室"},
        {"x": ["压力", "年龄"]},
        {"x": ["压力", "年龄"], "absorb": "科室"},
    ]
    analysis = {"kind": "columns", "y": "抑郁", "focus": "压力", "models": models}
    said = text(data, style="economics", analyses=[analysis])
    assert "第（2）列纳入压力和控制变量；第（3）列纳入压力和控制变量，并控制科室固定效应" in said
    assert "列" not in conclusion(said)


def test_a_first_block_that_a_mediation_controls_for_is_not_concluded(data):
    analyses = [
        {"kind": "univariable", "y": ["抑郁", "反刍"], "x": "科室"},
        {"kind": "hierarchical", "y": "抑郁", "blocks": ["年龄", "压力"]},
        {"kind": "mediation", "y": "抑郁", "x": "压力", "mediators": "反刍", "control": "年龄"},
    ]
    said = conclusion(text(data, style="psychology", analyses=analyses))
    assert "（1）控制其他变量后，压力正向预测抑郁" in said and "年龄对抑郁" not in said
    assert said.index("中介作用") < said.index("科室")  # what rests on no model comes last


def test_the_exposure_comes_before_the_other_factors(data):
    models = [{"x": "压力"}, {"x": ["压力", "年龄"]}]
    analyses = [
        {"y": "死亡", "x": ["科室", "年龄"], "family": "logistic"},
        {"kind": "columns", "y": "死亡", "family": "logistic", "focus": "压力", "models": models},
    ]
    said = conclusion(text(data, style="medical", analyses=analyses))
    assert said.index("压力") < said.index("科室")


def test_a_variable_that_a_later_block_takes_the_place_of_is_said_to_fade(data):
    noise = np.random.default_rng(4).normal(size=len(data))
    blocks = {
        "kind": "hierarchical",
        "y": "失眠",
        "blocks": ["年龄", "压力", "反刍"],
        "focus": ["压力", "反刍"],
    }
    said = text(data.assign(失眠=data.反刍 + noise), style="psychology", analyses=[blocks])
    assert "压力与失眠的关联在模型2中显著，加入反刍后则不显著" in said


def test_a_hierarchy_gives_way_to_a_mediation_of_the_same_variables(data):
    analyses = [
        {"kind": "hierarchical", "y": "抑郁", "blocks": ["年龄", "压力", "反刍"]},
        {"kind": "mediation", "y": "抑郁", "x": "压力", "mediators": "反刍", "control": "年龄"},
    ]
    said = conclusion(text(data, style="psychology", analyses=analyses))
    assert said.count("反刍正向预测抑郁") == 1 and "额外解释" not in said


def test_a_column_that_lacks_a_control_of_the_last_gives_no_partial_support(data):
    noise = np.random.default_rng(4).normal(size=len(data))
    models = [{"x": ["压力", "年龄"]}, {"x": ["压力", "反刍"]}, {"x": ["压力", "年龄", "反刍"]}]
    hypotheses = [{"id": "H1", "term": "压力", "sign": "positive"}]
    analysis = {"kind": "columns", "y": "失眠", "focus": "压力", "models": models, "hypotheses": hypotheses}
    said = text(data.assign(失眠=data.反刍 + noise), style="economics", analyses=[analysis])
    assert "以设定最完整的第（3）列为准，H1未得到支持" in said


def test_a_hierarchy_with_a_product_is_concluded_beside_a_mediation(data):
    analyses = [
        {"kind": "hierarchical", "y": "抑郁", "blocks": ["年龄", ["压力", "反刍"], "压力*反刍"]},
        {"kind": "mediation", "y": "抑郁", "x": "压力", "mediators": "反刍", "control": "年龄"},
    ]
    assert "交互作用" in conclusion(text(data, style="psychology", analyses=analyses))
