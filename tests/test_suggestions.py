"""Whatever line a message suggests, pasting it ends that message, and loses no data."""

import csv
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.pasting import paste

NUMBERS = [12, 15, 11, 18, 14, 19, 13, 17, 16, 12, 15, 20]
COLUMNS = [NUMBERS, [1, 2, 3] * 4, ["甲", "乙", "Ab"] * 4, [f"{number}条" for number in NUMBERS]]
LONG = "the sample was lost on the way, and nobody took another"
STRAYS = ["-", "NA", "无", "缺考", "999", "-9", "(3)", "14↑", "<5", "1O", "#DIV/0!", "ab", "01", "1,3", "5kg"]
STRAYS += [LONG, "it's: [x]", "两\n行", "2024-01-05"]
DECLARED = [
    "",
    "variables:\n  v: 指标",
    "variables: {V: {missing: 999}}",
    "variables:\n  v:\n    missing: []",
    "variables:\n  v: {type: numeric}",
    "variables:\n  v: {levels: [甲, 乙]}",
    "variables:\n  v:\n    levels:\n      1: 低\n      2: 中",
    "variables:\n  v:\n    levels: 1=低，2=中，3=高",
    "variables:\n  v: 1=低，2=中，3=高",
    "variables:\n  v: {reference: 1}",
]
RESPONSE = [3, 8, 4, 9, 5, 12, 7, 6, 10, 2, 11, 14]


def write_data(folder, cells):
    with (folder / "d.csv").open("w", encoding="utf-8", newline="") as file:
        rows = zip(range(31, 43), cells, RESPONSE, strict=True)
        csv.writer(file).writerows([("u", "v", "w"), *rows])


def attempt(folder, text):
    """The results, or else the problems."""
    (folder / "r.yaml").write_text(text, encoding="utf-8")
    try:
        return compose(load_spec(folder / "r.yaml")).results, ()
    except InputError as error:
        return None, error.problems


def edits(text, problem):
    """The spec after each suggestion of a problem."""
    for line in str(problem).split("\n")[1:]:
        if corrected := re.search("把这一行改为：(.*)", line):
            number = re.search(r"第(\d+)行", problem.place)[1]
            yield paste(text, f"第{number}行改为：{corrected[1]}")
        elif re.search("加一行：|行改为：", line):
            yield paste(text, line)


def follow(folder, text, steps=8):
    """Every spec that the suggestions lead to, with its results if it builds."""
    assert steps, f"the suggestions go round in a circle:\n{text}"
    results, problems = attempt(folder, text)
    assert all(problem.hint or problem.answers for problem in problems)
    pasted = list(edits(text, problems[0])) if problems else []
    if not pasted:
        yield text, results
    for edited in pasted:
        assert "…" not in edited
        _, later = attempt(folder, edited)
        assert str(problems[0]) not in map(str, later), edited
        yield from follow(folder, edited, steps - 1)


@settings(max_examples=120)
@given(
    st.sampled_from(COLUMNS),
    st.dictionaries(st.integers(1, 10), st.sampled_from(STRAYS), max_size=3),
    st.sampled_from(DECLARED),
)
def test_answers_about_values(tmp_path_factory, column, strays, declared):
    folder = tmp_path_factory.mktemp("any")
    write_data(folder, [strays.get(row, cell) for row, cell in enumerate(column)])
    for _, results in follow(
        folder, f"data: d.csv\n{declared}\nanalyses:\n- {{kind: describe, variables: v}}\n"
    ):
        if results and column is NUMBERS and "低" not in declared and "甲" not in declared:
            lost = {cells["value"] for cells in results["data"]["made_missing"]}
            assert lost <= set(strays.values()) - {"(3)", "14↑", "<5"}


PLAN = """\
title: 类型
data:
  file: d.csv
  missing: [77, 88]
style: medical
alpha: 0.05
variables:
  v: {label: 组别, levels: {1: 低, 2: 中, 3: 高}}
analyses:
  - {id: 相关, title: 类型, kind: correlation, variables: [u, w], method: spearman}
  - y: w
    x:
      - u
      - v
    hide: [scatter, anova]
    intercept: true
"""
SLIPS = [
    ("title: 类型", "标题：类型"),
    ("[77, 88]", "77，88"),
    ("[77, 88]", "【77、88】"),
    ("style: medical", "style: 医学"),
    ("alpha: 0.05", "alpah 0.05"),
    ("0.05", "０。０５"),
    ("label: 组别", "lable: “组别”"),
    ("{1: 低, 2: 中, 3: 高}", "｛1：低，2：中，3：高｝"),
    ("kind: correlation", "类型: correlation"),
    ("correlation", "相关"),
    ("[u, w]", "[u，w]"),
    ("spearman", "Spearmen"),
    ("      - v", "       - v"),
    ("[scatter, anova]", "scater、anova"),
    ("intercept: true", "截距: 是"),
]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(SLIPS), min_size=1, max_size=3, unique=True))
def test_corrections_lead_back_to_the_spec_that_was_meant(tmp_path_factory, slips):
    folder = tmp_path_factory.mktemp("any")
    write_data(folder, COLUMNS[1])
    expected, _ = attempt(folder, PLAN)
    assert expected
    typed = PLAN
    for right, wrong in slips:
        typed = typed.replace(right, wrong, 1)
    for text, results in follow(folder, typed):
        assert results == expected, text


@pytest.mark.parametrize(
    "analysis",
    [
        "{kind: sem, y: w, x: u}",
        "{kind: moderation, y: w, x: u, mediators: v}",
        "{kind: multivariable, y: w, x: u}",
        "{kind: univariable, y: w, x: u, test: nonparametric}",
        "{kind: subsets, y: w, x: u, criterion: aicc}",
        "{y: w, x: u, se: hc4}",
        "{y: w, x: u, se: hac}",
        "{y: w, x: u, method: stagewise}",
    ],
)
def test_no_hint_turns_one_method_into_another(tmp_path, analysis):
    _, problems = attempt(tmp_path, f"data: d.csv\nanalyses:\n- {analysis}")
    assert problems and not any("是否想写" in problem.hint for problem in problems)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kind: 中介效应, mediators: v", "mediation"),
        ("kind: mediation, mediator: v", "mediators"),
        ("kind: mediation, 中介变量: v", "mediators"),
        ("kind: mediation, mediators: v, bootstrap: 1000", "resamples"),
        ("kind: mediation, mediators: v, moderator: z, moderates: 前半段", "a"),
    ],
)
def test_the_words_of_a_mediation_lead_to_its_keys(tmp_path, typed, meant):
    _, (problem,) = attempt(tmp_path, f"data: d.csv\nanalyses:\n- {{y: w, x: u, {typed}}}")
    assert f"是否想写“{meant}”" in problem.hint
