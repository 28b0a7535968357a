"""Scales, descriptives, correlations and the account of the variables, on made-up data. Values are from R."""

import re

import pandas as pd
import pytest
import yaml

from tests.reports import D, analysis, as_text, conclusion, report, text

SURVEY = pd.DataFrame(
    {
        "题一": [1, 2, 2, 3, 3, 4, 4, 5, 5, 1, 3, 4, 2, 5, 1, 4],
        "题二": [2, 1, 3, 3, 4, 4, 5, 4, 5, 1, 2, 3, 2, 5, 2, 4],
        "题三": [1, 2, 2, 4, 3, 3, 4, 5, 4, 2, 3, 5, 1, 5, 1, 4],
        "题四": [5, 4, 4, 3, 2, 2, 1, 2, 1, 5, 3, 2, 5, 1, 4, 2],
        "工龄": [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3],
        "性别": list("男男男女男女女女女男男女男女男女"),
    }
)
ITEMS = ["题一", "题二", "题三", "题四"]
NESTED = {
    "认知": {"sum": ITEMS[:2], "range": [1, 5]},
    "情感": {"sum": ITEMS[2:], "reverse": "题四", "range": [1, 5]},
    "态度": {"sum": ["认知", "情感"]},
}


def describing(*variables, **options):
    return [{"kind": "describe", "variables": list(variables), **options}]


def test_a_forgotten_reversal_is_named_and_its_line_mends_it():
    made = report(SURVEY, derive={"态度": {"mean": ITEMS}}, analyses=describing("态度"))
    (warning,) = made.warnings
    assert (warning.code, warning.values["items"]) == ("low_alpha", ["题四"])
    assert warning.values["cronbach_alpha"] == pytest.approx(-0.226506024)
    said = as_text(made.document)
    assert "α系数为负（−0.227）" in conclusion(said)
    assert not any(item in said for item in ITEMS)
    mended = report(SURVEY, derive=yaml.safe_load(warning.caution.lines[0]), analyses=describing("态度"))
    assert not mended.warnings
    assert mended.results["scales"][0]["cronbach_alpha"] == pytest.approx(0.960230548)


def test_an_item_reversed_by_mistake_is_turned_back():
    derive = {"态度": {"mean": ITEMS, "reverse": ["题一", "题四"], "range": [1, 5]}}
    (warning,) = report(SURVEY, derive=derive, analyses=describing("态度")).warnings
    assert warning.values["items"] == ["题一"]
    assert yaml.safe_load(warning.caution.lines[0])["态度"]["reverse"] == ["题四"]


def test_a_reversal_that_a_long_scale_hides_is_named_too():
    data = SURVEY.assign(**{f"{item}乙": SURVEY[item] for item in ITEMS[:3]})
    derive = {"态度": {"mean": [*ITEMS, "题一乙", "题二乙", "题三乙"]}}
    (warning,) = report(data, derive=derive, analyses=describing("态度")).warnings
    assert (warning.code, warning.values["items"]) == ("reversed_item", ["题四"])


def test_unrelated_items_are_not_called_reversed():
    (warning,) = report(
        SURVEY, derive={"态度": {"mean": ["题四", "工龄"]}}, analyses=describing("态度")
    ).warnings
    assert (warning.code, warning.values["items"], warning.caution.lines) == ("low_alpha", [], ())


def test_a_scale_of_scales_counts_all_its_items():
    said = text(SURVEY, style="medical", derive=NESTED, analyses=describing("态度", "认知"))
    assert "态度 | 4 | 4～20 | 12.38±5.38 | 3.09±1.34" in said
    assert "总量表的Cronbach’s α系数为0.960" in said


def test_no_sentence_correlates_a_scale_with_its_dimensions():
    plan = [{"kind": "correlation", "variables": ["态度", "认知", "情感", "性别"]}]
    said = text(SURVEY, derive=NESTED, analyses=plan)
    assert "，女性高于男性" in said
    assert "正相关" not in said


def test_the_rectangle_has_only_the_crossing_pairs():
    plan = [{"kind": "correlation", "variables": "工龄", "against": ["认知", "情感"]}]
    pairs = analysis(SURVEY, derive=NESTED, analyses=plan)["correlations"]
    assert [pair["terms"] for pair in pairs] == [["工龄", "认知"], ["工龄", "情感"]]
    assert pairs[0]["r"] == pytest.approx(0.142659678)
    assert " | 认知 | 情感\n变量 | r | P | r | P\n工龄 | 0.143 |" in text(
        SURVEY, derive=NESTED, analyses=plan
    )


def test_correlations_lead_with_the_response_of_the_model():
    plan = [{"kind": "correlation", "variables": ["x", "z", "y"]}, {"y": "y", "x": ["x", "z"]}]
    assert "\ny与" in text(D, analyses=plan)


def test_only_ordered_levels_are_cumulated():
    data = D.assign(病情=["轻度", "中度", "重度", "轻度"] * 2)
    assert "  中度 | 2 | 25.0 | 6 | 75.0" in text(data, analyses=describing("病情"))
    assert "累积" not in text(data, analyses=describing("g"))


@pytest.mark.parametrize(
    ("style", "line"),
    [
        ("medical", "y | 9.12±5.46 | 7.50（4.50，13.50） | 3.00～19.00"),
        ("economics", "y | 8 | 9.125 | 5.463 | 3.000 | 7.500 | 19.000"),
        ({"base": "economics", "decimals": 2}, "y | 8 | 9.12 | 5.46 |"),
        ({"descriptive_decimals": 1}, "y | 9.1±5.5 |"),
    ],
)
def test_descriptives_follow_the_style(style, line):
    assert line in text(D, style=style, analyses=describing("y"))


def test_the_coding_table_stands_only_where_a_model_codes_something():
    assert "赋值" not in text(SURVEY, analyses=[*describing("性别"), {"y": "题一", "x": "工龄"}])
    variables = {"性别": {"reference": "女"}}
    said = text(SURVEY, variables=variables, analyses=[*describing("题二"), {"y": "题一", "x": "性别"}])
    assert "变量 | 赋值方式\n题一 | 原值代入\n性别 | 女=0，男=1\n\n" in said


@pytest.mark.parametrize("style", ["thesis", "psychology"])
def test_a_coded_outcome_is_counted_not_averaged(style):
    data = SURVEY.assign(结局=(SURVEY.题一 > 2) + 1)
    variables = {"结局": {"levels": {1: "存活", 2: "死亡"}}}
    said = text(data, style=style, variables=variables, show="coding", y="结局", x=["题二", "工龄"])
    assert "  死亡 | 10 | 62.5" in said
    assert re.search(
        "题二与结局的相关[^。]*，结局为死亡者高于存活者|结局（死亡=1）与题二[^。]*呈显著正相关", said
    )
    assert "结局 | 存活=1，死亡=2" in said


def test_a_definition_is_printed_in_every_style():
    variables = {"x": {"label": "资产负债率", "definition": "总负债/总资产"}}
    assert "资产负债率 | x | 总负债/总资产" in text(D, style="economics", variables=variables, y="y", x="x")
    assert "资产负债率指总负债/总资产。" in text(D, variables=variables, y="y", x="x")
