"""A simulated 问卷星 download gives the same scores by number, as text, and as plain columns."""

import numpy as np
import pandas as pd
import pytest

from reportgen import InputError
from reportgen.data.questionnaire import find_questions
from tests.reports import analysis, by_term, report, review, text
from tests.simulated_export import AGREEMENT, FREQUENCY, export, items

ITEMS = items()
TURNED = ITEMS.assign(A3=6 - ITEMS.A3)


def mean_of(data, scale, **spec):
    record = analysis(data, derive={"S": scale}, analyses=[{"kind": "describe", "variables": "S"}], **spec)
    return record["variables"][0]["mean"]


def refusal(data, scale, **spec):
    with pytest.raises(InputError) as caught:
        mean_of(data, scale, **spec)
    return str(caught.value)


def worded(words, frame=ITEMS):
    return frame.map(lambda score: words[score - 1])


@pytest.mark.parametrize("run", ["A1..A4", "A1 .. A4", "a1～a4", "A1…A4", ["A1..A2", "A3", "A4"]])
def test_a_run_is_the_columns_between_its_ends(run):
    scale = {"sum": run, "reverse": "A3", "range": [1, 5]}
    assert mean_of(ITEMS, scale) == pytest.approx(TURNED.loc[:, "A1":"A4"].sum(axis=1).mean())


@pytest.mark.parametrize(
    ("scale", "message"),
    [
        ({"sum": "A4..A1"}, "“A4”排在“A1”之后"),
        ({"sum": "A1..A9"}, "“A9”不是数据中的列"),
        ({"sum": ["A1-A4", "B1"]}, "请写成 A1..A4"),
        ({"sum": ["A1..A4", "A2"]}, "“A2”重复了"),
        ({"sum": "A1..A4", "min_items": 5}, "min_items 超过了题项数（4）"),
        ({"sum": "A1..A4", "reverse": "A3"}, "反向计分需要知道"),
        ({"sum": "A1..A4", "reverse": 3, "range": [1, 5]}, "是题号，还是量表中的第3题"),
        ({"sum": "A1..A4", "range": [0, 4]}, "levels: {1: 0, 2: 1, 3: 2, 4: 3, 5: 4}"),
        ({"sum": "A1..A4", "range": [1, 7], "levels": AGREEMENT}, "与 range 不符"),
    ],
)
def test_a_doubtful_scale_is_refused(scale, message):
    assert message in refusal(ITEMS, scale)


def test_a_run_does_not_take_in_another_scale():
    assert "还夹着“B1”" in refusal(ITEMS[["A1", "B1", "A2", "B2"]], {"sum": "A1..A2"})


def test_runs_stand_in_declarations_and_lists():
    data = ITEMS.copy()
    data.loc[0, ["A1", "A4"]] = 9
    plan = [{"kind": "describe", "variables": "A1..A4"}]
    record = analysis(data, variables={"A1..A4": {"missing": 9}, "A1": "第一题"}, analyses=plan)
    assert [each["missing"] for each in record["variables"]] == [1, 0, 0, 1]


@pytest.mark.parametrize("as_text", [False, True])
def test_questions_go_by_their_numbers(as_text):
    limits = {} if as_text else {"range": [1, 5]}
    derive = {"甲": {"mean": "Q4", "reverse": "Q4_3", **limits}, "乙": {"sum": "第5题..第8题"}}
    plan = [{"kind": "describe", "variables": ["甲", "乙", "Q2"]}]
    data = export(as_text)
    made = report(data, derive=derive, filter="所用时间 >= 60", analyses=plan)
    kept = TURNED[data["所用时间"].str[:-1].astype(int) >= 60]
    found = by_term(made.results["analyses"][0]["variables"])
    assert found["甲"]["mean"] == pytest.approx(kept.loc[:, "A1":"A4"].mean(axis=1).mean())
    assert found["乙"]["mean"] == pytest.approx(kept.loc[:, "B1":"B4"].sum(axis=1).mean())


def test_both_downloads_count_the_options_of_a_multiple_choice():
    def shares(as_text):
        record = analysis(export(as_text), analyses=[{"kind": "describe", "variables": "Q3"}])
        return sorted(each["mean"] for each in record["variables"])

    ticks = export(False).filter(regex=r"^3[、(]")
    assert shares(True) == shares(False) == pytest.approx(sorted(ticks.mean()))


def test_a_question_is_printed_without_its_number_and_a_write_in_is_not_printed():
    printed = text(export(True), analyses=[{"kind": "baseline", "variables": ["Q1", "Q2"]}])
    assert "\n性别\n" in printed
    assert "1、" not in printed
    assert "〖" not in printed


@pytest.mark.parametrize(
    ("as_text", "run", "message"),
    [
        (False, "Q3..Q8", "夹有多选题Q3"),
        (True, ["Q1", "Q5..Q8"], "“Q1”的选项与其余题项完全不同"),
        (False, "Q14", "数据中有Q1～Q9_4"),
        (False, ["Q4_1", "Q4_5"], "数据中有Q4_1～Q4_4"),
    ],
)
def test_a_question_that_is_no_item_is_named(as_text, run, message):
    assert message in refusal(export(as_text), {"mean": run})


def test_a_matrix_whose_first_row_was_deleted():
    data = export(False).drop(columns="4、学习投入—我学习时精力充沛。")
    assert mean_of(data, {"mean": "Q4"}) == pytest.approx(ITEMS.loc[:, "A2":"A4"].mean(axis=1).mean())


def test_a_matrix_is_no_single_variable():
    with pytest.raises(InputError, match="Q4_1～Q4_4"):
        report(export(False), y="Q4", x="Q2")


@pytest.mark.parametrize(("as_text", "skipped"), [(False, -3), (True, "(跳过)")])
def test_a_skipped_item_is_missing(as_text, skipped):
    data = export(as_text)
    data.loc[:4, data.columns[-1]] = skipped
    plan = [{"kind": "describe", "variables": "S"}]
    results = report(data, derive={"S": {"mean": "Q9"}}, analyses=plan).results
    assert results["scales"][0]["n"] == len(data) - 5
    assert [cells["count"] for cells in results["data"]["made_missing"]] == [5]


def test_rows_of_a_matrix_may_lack_its_number():
    headings = ["1、性别", "2、请评价—甲", "乙", "丙", "3、年龄", "备注", "1、又一套题号"]
    questions = find_questions(dict(zip(headings, headings, strict=True)), True)
    assert [question.code for question in questions.values()] == ["", "Q2_1", "Q2_2", "Q2_3", "Q3", ""]


@pytest.mark.parametrize(
    "words",
    [
        AGREEMENT,
        FREQUENCY,
        ["完全不符合", "不太符合", "不确定", "比较符合", "完全符合"],
        ["E.很不满意", "D.不满意", "C.一般", "B.满意", "A.很满意"],
        ["很不同意", "2", "3", "4", "很同意"],
        ["1（很不同意）", "2", "3", "4", "5（很同意）"],
        ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"],
    ],
)
def test_the_usual_answers_need_no_levels(words):
    expected = TURNED.loc[:, "A1":"A4"].mean(axis=1).mean()
    assert mean_of(worded(words), {"mean": "A1..A4", "reverse": "A3"}) == pytest.approx(expected)


def test_the_scoring_is_stated():
    spec = {"derive": {"S": {"mean": "A1..A4"}}, "analyses": [{"kind": "describe", "variables": "S"}]}
    assert "各题按1（非常不同意）～5（非常同意）计分" in text(worded(AGREEMENT), **spec)
    assert "非常不同意=1，不同意=2，一般=3" in review(worded(AGREEMENT), **spec)


def test_a_symptom_scale_counts_from_zero():
    four = np.minimum(ITEMS, 4)
    data = worded(["完全不会", "好几天", "一半以上的天数", "几乎每天"], four)
    assert mean_of(data, {"sum": "B1..B4"}) == pytest.approx((four.loc[:, "B1":"B4"] - 1).sum(axis=1).mean())


@pytest.mark.parametrize(
    ("data", "extra"),
    [
        (worded(AGREEMENT, np.maximum(ITEMS, 2)), {}),  # nobody chose the lowest
        (worded(AGREEMENT), {"range": [1, 7]}),
        (worded(["比较不同意", "不同意", "一般", "同意", "比较同意"]), {}),
        (worded(AGREEMENT).assign(B1=worded(["很不同意", *AGREEMENT[1:4], "很同意"]).B1), {}),
        (worded(list("红橙黄绿蓝")), {}),
    ],
)
def test_answers_that_leave_a_doubt_are_asked_about(data, extra):
    assert "看不出各计几分" in refusal(data, {"mean": "B1..B4", **extra})


@pytest.mark.parametrize(
    "scale",
    [
        {"levels": AGREEMENT, "range": [0, 4]},
        {"levels": dict(zip(AGREEMENT, range(5), strict=True))},
        {"levels": dict(enumerate(AGREEMENT))},
    ],
)
def test_levels_score_every_item_alike(scale):
    high = np.maximum(ITEMS, 2)
    expected = (high.loc[:, "B1":"B4"] - 1).sum(axis=1).mean()
    assert mean_of(worded(AGREEMENT, high), {"sum": "B1..B4", **scale}) == pytest.approx(expected)


def test_levels_turn_option_numbers_into_scores():
    scale = {"sum": "B1..B4", "levels": {1: 4, 2: 3, 3: 2, 4: 1, 5: 0}}
    assert mean_of(ITEMS, scale) == pytest.approx((5 - ITEMS.loc[:, "B1":"B4"]).sum(axis=1).mean())


@pytest.mark.parametrize("extra", [{}, {"levels": AGREEMENT}])
def test_an_answer_off_the_scale_is_asked_about_once(extra):
    data = worded(AGREEMENT)
    data.loc[0, ["B1", "B2"]] = "不适用"
    assert "{'missing': ['不适用']}" in refusal(data, {"mean": "B1..B4", **extra})


def test_frequency_weights_repeat_scored_answers():
    counts = pd.Series(np.arange(len(ITEMS)) % 3 + 1)
    found = mean_of(worded(AGREEMENT).assign(n=counts), {"sum": "B1..B4"}, weights={"frequency": "n"})
    assert found == pytest.approx(np.average(ITEMS.loc[:, "B1":"B4"].sum(axis=1), weights=counts))


def test_a_rating_with_named_ends_is_a_number_on_its_own():
    data = worded(["很不满意", "2", "3", "4", "很满意"])
    record = analysis(data, analyses=[{"kind": "describe", "variables": "B1"}])
    assert record["variables"][0]["mean"] == pytest.approx(ITEMS.B1.mean())
