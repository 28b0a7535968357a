"""The manuscript around the analyses. The counts can be read off the small frames."""

import re
from dataclasses import replace

import pytest

from reportgen import InputError
from reportgen.analyses.registry import Outcome
from reportgen.document.text import literal
from reportgen.sections.contribution import HypothesisRow, Method
from tests.reports import D, conclusion, report, text

# x lacks row 1, z rows 2 and 3.
GAPS = D.assign(x=[None, *D.x[1:]], z=[12, None, None, *D.z[3:]])
TWO = [{"title": "基准回归", "y": "y", "x": "x"}, {"title": "稳健性检验", "y": "y", "x": "z"}]


def captions(whole_text):
    return re.findall(r"^\[[表图]\d+ (.*)\]$", whole_text, re.M)


def headings(whole_text):
    return re.findall(r"\n\n(.*)", whole_text)


@pytest.fixture
def contributing(monkeypatch):
    """Makes the analyses of TWO contribute what a test says."""

    def contribute(*contents):
        word = Outcome.word

        def changed(outcome, narrator):
            chapter = word(outcome, narrator)
            content = contents[int(outcome.options.id[-1]) - 1]
            return replace(chapter, content=replace(chapter.content, **content))

        monkeypatch.setattr(Outcome, "word", changed)
        return text(D, analyses=TWO)

    return contribute


@pytest.mark.parametrize(
    ("spec", "account"),
    [
        ({"subjects": "患者"}, "共调查患者8例，剔除资料不全者3例，纳入分析5例。"),
        (
            {"subjects": "大学生", "style": "psychology"},
            "共调查大学生8名，剔除数据缺失者3名，最终纳入分析5名。",
        ),
        ({"style": "economics"}, "样本共有8个观测值，剔除变量缺失的3个观测值，最终得到5个观测值。"),
        ({"subjects": "上市公司"}, "共有8家上市公司，"),
        ({"subjects": {"name": "*a*{{ n }}", "counter": "批"}}, "共有8批*a*{{ n }}，"),
        (
            {"style": "medical", "filter": "x >= 3", "variables": {"x": {"unit": "岁"}}},
            "共收集研究对象8例，排除x<3岁者1例、x缺失者1例，剔除其他变量有缺失者1例，纳入分析5例。",
        ),
    ],
)
def test_cases_are_counted_in_the_field_s_words(spec, account):
    assert account in text(GAPS, y="y", x=["x", "z"], **spec)


def test_analyses_that_lose_different_rows_each_say_so():
    assert (
        "共调查患者8例。因部分资料缺失，基准回归纳入7例（剔除1例），稳健性检验纳入6例（剔除2例）。"
    ) in text(GAPS, analyses=TWO, subjects="患者")


def test_a_description_of_variables_with_gaps_says_that_its_n_varies():
    described = [{"kind": "describe", "variables": [name]} for name in "xy"]
    assert "共有8个观测，均纳入分析。各变量按其有效数据计算。" in text(GAPS, analyses=described[:1])
    assert "有效数据" not in text(GAPS, analyses=described[1:])


def test_a_common_sample_is_that_of_the_complete_rows():
    analyses = [{"kind": "describe", "variables": ["y"]}, *TWO]
    common = report(GAPS, analyses=analyses, sample="common").results["analyses"]
    complete = report(GAPS.dropna(), analyses=analyses).results["analyses"]
    assert common[0]["variables"][0]["n"] == 5
    for ours, expected in zip(common[1:], complete[1:], strict=True):
        assert ours["sample"]["dropped_rows"] == [1, 2, 3]
        assert ours["coefficients"] == expected["coefficients"]
    said = text(GAPS, analyses=analyses, sample="common", subjects="患者")
    assert "共调查患者8例，剔除资料不全者3例，纳入分析5例。\n" in said


def test_a_variable_asked_only_of_a_subsample_costs_the_others_nothing():
    analyses = [{"y": "y", "x": "z", "filter": "y > 7"}, {"y": "y", "x": "g"}]
    results = report(GAPS, analyses=analyses, sample="common").results
    assert [record["sample"]["n"] for record in results["analyses"]] == [4, 8]


def test_journals_put_every_analysis_under_one_heading():
    assert {"2 基准回归", "3 稳健性检验"} < set(headings(text(D, analyses=TWO)))
    assert {"2 结果", "2.2 稳健性检验", "3 结论"} < set(headings(text(D, analyses=TWO, style="medical")))
    assert {"二、 实证结果", "（一） 基准回归"} < set(headings(text(D, analyses=TWO, style="economics")))


def test_medicine_s_coding_table_stands_just_before_the_first_model():
    analyses = [{"kind": "univariable", "y": "y", "x": ["g"]}, {"y": "y", "x": ["g"], "hide": "description"}]
    said = text(D, analyses=analyses, style="medical")
    assert "赋值" in captions(said)[1]
    assert said.index("2.2 ") < said.index("表2")


@pytest.mark.parametrize("spec", [{"y": "y", "x": ["x", "g"]}, {"analyses": [{"y": "y", "x": ["x", "g"]}]}])
def test_the_outermost_hide_takes_parts_of_the_report_and_of_its_analyses(spec):
    words = ("统计学方法", "赋值", " 结论\n", "回归方程的方差分析")
    assert all(word in text(D, **spec) for word in words)
    said = text(D, hide=["methods", "coding", "conclusion", "anova"], **spec)
    assert [word for word in words if word in said] == []
    assert "共有8个观测" in said


def test_what_an_analysis_shows_outranks_the_outermost_hide():
    said = text(D, hide="anova", analyses=[TWO[0], TWO[1] | {"show": "anova"}])
    assert said.count("回归方程的方差分析") == 1


def test_a_style_s_hide_adds_to_its_base_s():
    style = {"base": "medical", "hide": ["conclusion"]}
    assert not re.search("回归方程的方差分析| 结论\n", text(D, y="y", x="x", style=style))
    assert " 结论\n" in text(D, y="y", x="x", style=style, show="conclusion")


def test_a_misspelt_part_gets_a_suggestion():
    with pytest.raises(InputError, match="是否想写“conclusion”"):
        text(D, analyses=TWO, hide="conclusions")


@pytest.mark.parametrize("style", ["thesis", "medical", "psychology", "economics"])
def test_captions_are_distinct(style):
    same = [{"y": "y", "x": "x", "show": "description"}] * 2
    said = text(D, analyses=[*same, *TWO, TWO[0]], style={"base": style, "bilingual": True})
    english = re.findall(r"^\[.*\]\n(.*)", said, re.M)
    assert len(set(captions(said))) == len(set(english)) == len(english) > 4


def test_analyses_with_one_title_are_told_apart_by_their_subsamples():
    said = text(D, analyses=[{"y": "y", "x": "x"}, {"y": "y", "x": "x", "filter": "g != 丙"}])
    assert [heading[-6:] for heading in headings(said) if re.match(r"[23] ", heading)] == [
        "析（全样本）",
        "g为甲或乙）",
    ]


@pytest.mark.parametrize(
    "analysis",
    [
        {"y": "y", "x": "x"},
        {"y": "y", "x": "x", "by": "half"},
        {"kind": "columns", "y": "y", "models": [{"x": "x"}, {"x": "z"}]},
        {"kind": "hierarchical", "y": "y", "blocks": ["x", "z"]},
        {"kind": "moderation", "y": "y", "x": "x", "moderator": "z"},
    ],
)
def test_the_main_table_follows_the_title_unless_the_spec_captions_it(analysis):
    data = D.assign(half=list("甲乙" * 4))
    titled = analysis | {"title": "基准回归"}
    said = text(data, title="论文", style="economics", analyses=[titled])
    assert any(caption.startswith("基准回归结果") for caption in captions(said))
    said = text(data, style="economics", analyses=[titled | {"captions": {"coefficients": "*a*的表"}}])
    assert captions(said).count("*a*的表") == 1


def test_the_methods_are_ordered_by_topic_and_said_once(contributing):
    check, model = Method("checks", literal("查残差。")), Method("model", literal("用回归。"))
    described = [
        Method("description", literal("算均数。")),
        Method("description", literal("算频数。用回归。")),
    ]
    said = contributing({"methods": [check, model]}, {"methods": [model, *described]})
    assert "\n算均数；算频数；用回归。查残差。检验水准α=0.05（双侧），全部计算由reportgen " in said


def test_a_limitation_is_said_once_and_says_whose_it_is(contributing):
    shared, first, second = map(literal, ("样本量偏小。", "方差不齐。", "残差偏态。"))
    said = contributing(
        {"findings": [literal("甲。")], "limitations": [shared]},
        {"findings": [literal("乙。")], "limitations": [first, shared, second]},
    )
    assert conclusion(said).splitlines() == [
        "甲。",
        "乙。",
        "本研究存在一定局限。样本量偏小。稳健性检验中，方差不齐；残差偏态。",
    ]


def test_each_hypothesis_has_one_row(contributing):
    def tested(*rows):
        return {"hypotheses": [HypothesisRow(name, literal("正相关"), literal(end)) for name, end in rows]}

    said = contributing(tested(("H1", "支持"), ("H2", "支持")), tested(("H1", "支持"), ("H2", "不支持")))
    assert (
        "编号 | 假设内容 | 结果\nH1 | 正相关 | 支持\nH2 | 正相关 | 基准回归：支持；稳健性检验：不支持\n"
        in said
    )
