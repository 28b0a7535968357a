"""The review sheet and the warnings."""

import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from reportgen import InputError
from reportgen.analyses.registry import Outcome
from reportgen.document.nodes import Figure, Paragraph, walk
from reportgen.document.text import literal
from reportgen.models.notices import Notice
from reportgen.sections.contribution import Caution
from reportgen.spec.warnings import Check, WarningCode
from reportgen.wording.catalogue import as_text as cite
from reportgen.wording.catalogue import load_entries
from tests.reports import D, as_text, report

MODEL = {"y": "y", "x": "x"}
CAUTIONS = [
    Caution(Notice("small_sample"), literal("样本小。")),
    Caution(Notice("check_failed", {"check": "normality"}), literal("不正态。")),
    Caution(Notice("check_failed", {"check": "variance"}), literal("不齐。"), literal("改。"), ("se: hc3",)),
    Caution(Notice("perfect_fit"), literal("无\n残差。")),
]


@pytest.fixture
def cautious(monkeypatch):
    """Every analysis gives the same cautions, and a review that mentions its figure."""
    word = Outcome.word

    def changed(outcome, narrator):
        chapter = word(outcome, narrator)
        figure = next(block for block in walk(chapter.content.blocks) if isinstance(block, Figure))
        content = replace(chapter.content, cautions=CAUTIONS, review=[Paragraph(cite(figure)), figure])
        return replace(chapter, content=content)

    monkeypatch.setattr(Outcome, "word", changed)


def own_warnings(made):
    """Without those about the model, which eight rows invite."""
    return [warning for warning in made.warnings if warning.code.startswith(("unused", "missing"))]


def test_the_most_serious_warning_comes_first(cautious):
    made = report(D, **MODEL)
    assert list(map(str, made.warnings)) == [
        "警告 [perfect_fit] 无 残差。",
        "警告 [check_failed: variance] 不齐。",
        "警告 [check_failed: normality] 不正态。",
        "警告 [small_sample] 样本小。",
    ]
    assert made.results["warnings"][1] == {
        "code": "check_failed",
        "analysis": "main",
        "values": {"check": "variance"},
        "accepted": False,
    }
    sheet = as_text(made.review)
    assert re.search("1.1 .*perfect_fit.*1.2 .*check_failed.*不齐。\n改。\n.*\nse: hc3\n.*记录", sheet, re.S)


def test_the_sheet_s_line_accepts_what_is_still_open(cautious):
    sheet = as_text(report(D, accept="low_alpha", **MODEL).review)
    names = re.search(r"^accept: \[(.*)\]$", sheet, re.M)[1].split(", ")
    assert names == ["low_alpha", "perfect_fit", "variance", "normality", "small_sample"]
    assert all(warning.accepted for warning in report(D, accept=names, **MODEL).warnings)


def test_an_analysis_accepts_for_itself_and_a_check_s_name_for_that_check(cautious):
    analyses = [MODEL | {"id": "a", "accept": "variance"}, MODEL | {"id": "b", "accept": "check_failed"}]
    made = report(D, analyses=analyses, accept=["perfect_fit", "small_sample"])
    assert [(found.analysis, found.name) for found in made.warnings if not found.accepted] == [
        ("a", "normality")
    ]


def test_an_unknown_code_is_refused():
    with pytest.raises(InputError, match="是否想写“small_sample”"):
        report(D, accept=["small_samples"], **MODEL)


def test_the_sheet_cites_the_manuscript_s_figures_and_draws_none(cautious):
    sheet = as_text(report(D, numbering={"prefix": "4-"}, **MODEL).review)
    assert sheet.endswith("\n稿件中的图4-1\n")


def test_the_manual_lists_the_codes_in_their_order():
    manual = (Path(__file__).parents[2] / "docs/review.md").read_text(encoding="utf-8")
    assert tuple(re.findall(r"^\| `(\w+)` \|", manual, re.M)) == get_args(WarningCode)
    assert tuple(re.findall(r"`(\w+)`（", manual)) == get_args(Check)
    names = {*get_args(WarningCode), *get_args(Check)} - {"check_failed"}
    assert [name for name in names if f"review.code.{name}" not in load_entries()] == []


def test_the_sheet_says_how_the_file_was_read_and_nothing_of_other_columns(tmp_path):
    rows = ["1,甲,3", "2,甲,NA", "3,甲,7", "4,乙,6", "5,乙,NA", "6,甲,NA", "7,乙,NA", "8,乙,19", "9,甲,4711"]
    lines = ["某院调查表", "x,g,y,姓名", *(f"{cells},张三{number}" for number, cells in enumerate(rows))]
    path = tmp_path / "调查.csv"
    path.write_text("\n".join(lines), encoding="utf-8")
    made = report(path, y="y", x=["x", "g"], variables={"姓名": "患者姓名", "y": {"missing": ["NA"]}})
    sheet = as_text(made.review)
    for fact in (
        "“调查.csv”共有9条",
        "列名在第2行",
        "第1行为表前的标题",
        "y的“NA”（4处",
        "第4、7～9行",
        "g | 分类（推定） | 甲（推定）",
    ):
        assert fact in sheet
    assert not re.search("姓名|张三|4711", sheet)
    assert not re.search(r"调查\.csv|第\d+行", as_text(made.document).partition("统计学方法")[0])


def test_the_sheet_foretells_the_common_sample():
    data = D.assign(x=[None, *D.x[1:]], z=[12, None, *D.z[2:]])
    analyses = [{"title": "甲", "y": "y", "x": "x"}, {"title": "乙", "y": "y", "x": "z"}]
    sheet = as_text(report(data, analyses=analyses).review)
    assert "\nsample: common\n" in sheet
    assert "“甲” | 7 | 6\n“乙” | 7 | 6\n" in sheet
    assert "sample: common" not in as_text(report(data, analyses=analyses, sample="common").review)
    subsample = [analyses[0], analyses[0] | {"filter": "y > 5"}]
    assert "sample: common" not in as_text(report(data, analyses=subsample).review)


@pytest.mark.parametrize(
    ("wording", "hint"),
    [({"methods.closng": "完。"}, "“methods.closing”"), ({"methods.closing": "{{ verson }}"}, "“version”")],
)
def test_an_override_with_a_slip_gives_way_to_the_style_s_sentence(wording, hint):
    made = report(D, wording=wording, style="psychology", **MODEL)
    (warning,) = own_warnings(made)
    assert (warning.code, warning.analysis) == ("unused_override", None)
    assert f"是否想写{hint}" in str(warning)
    assert as_text(made.document) == as_text(report(D, style="psychology", **MODEL).document)


def test_code_is_refused_even_under_a_key_that_does_not_exist():
    with pytest.raises(InputError, match="写法有误"):
        report(D, wording={"no.such": "{{ 7*7 }}"}, **MODEL)


def test_an_unused_caption_is_a_warning():
    (warning,) = own_warnings(report(D, analyses=[MODEL | {"captions": {"coeficients": "表"}}]))
    assert (warning.code, warning.analysis) == ("unused_caption", "analysis1")
    assert "是否想写“coefficients”" in str(warning)


def test_a_bilingual_caption_needs_english_names():
    spec = {"style": {"bilingual": True}, **MODEL}
    (warning,) = own_warnings(report(D, variables={"y": "血糖"}, **spec))
    assert (warning.code, warning.values) == ("missing_english", {"names": ["血糖"]})
    assert own_warnings(report(D, variables={"y": {"label": "血糖", "label_en": "glucose"}}, **spec)) == []
