"""Cells whose meaning depends on the column, the file or the spec."""

import pandas as pd
import pyreadstat
import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.variable import Declaration
from tests.data.files import cells, column_of, refusal, write_text
from tests.reports import report

NO_DEFAULTS = [{"declaration": Declaration(missing=())}, {"missing": ()}]


def labelled(folder, values, labels, declaration=None, *, missing=None):
    path = folder / "d.sav"
    pyreadstat.write_sav(pd.DataFrame({"v": values}, dtype=float), path, variable_value_labels={"v": labels})
    return Dataset(read_table(path), {"v": declaration or Declaration()}, missing).variable("v")


def surveyed(folder, answers, declaration=None, *, missing=None):
    text = "所用时间,来自IP,v\n" + "".join(f"9秒,,{answer}\n" for answer in answers.split())
    table = read_table(write_text(folder, text))
    return Dataset(table, {"v": declaration or Declaration()}, missing).variable("v")


@pytest.mark.parametrize(
    ("code", "label"),
    [(-8, "不适用"), (98, "不知道/拒答"), (0, "IAP"), (-1, "-1. Don't know"), (20, "未回答"), (9, "Refused")],
)
def test_a_label_that_means_missing(tmp_path, code, label):
    variable = labelled(tmp_path, [6, 12, code, 16], {code: label})
    assert cells(variable) == [6, 12, None, 16]
    assert [(made.value, made.reason) for made in variable.made_missing] == [(str(code), "label")]
    for off in NO_DEFAULTS:
        assert cells(labelled(tmp_path, [6, 12, code, 16], {code: label}, **off))[2] == code


def test_not_knowing_is_an_answer_unless_its_code_is_set_apart(tmp_path):
    labels = {1: "知道", 2: "不知道", -2: "拒绝回答", 99: "不清楚"}
    assert cells(labelled(tmp_path, [1, 2, -2, 99], labels)) == ["知道", "不知道", None, None]
    scale = {1: "差", 2: "中", 3: "好", 4: "说不清"}
    assert cells(labelled(tmp_path, [1, 3, 4], scale, Declaration(type="numeric"))) == [1, 3, None]


@pytest.mark.parametrize("code", [-5, 97])
def test_an_outlying_code_with_any_label_is_a_question(tmp_path, code):
    assert f"missing: [{code}]" in refusal(labelled, tmp_path, [0, 30, 60, code], {code: "本轮未追访"})


@pytest.mark.parametrize(
    "labels", [{1: "很差", 7: "很好"}, {7: "7次及以上"}, {1: "没有"}], ids=["ends", "top", "bottom"]
)
def test_labels_on_the_ends_of_a_quantity_are_no_question(tmp_path, labels):
    assert cells(labelled(tmp_path, range(1, 8), labels)) == list(range(1, 8))


def test_a_mostly_labelled_column(tmp_path):
    values, labels = [1, 2, 3, 4, 1], {1: "内科", 2: "外科", 3: "儿科"}
    message = refusal(labelled, tmp_path, values, labels)
    assert message.index("type: categorical") < message.index("type: numeric")
    variable = labelled(tmp_path, values, labels, Declaration(type="categorical"))
    assert cells(variable) == ["内科", "外科", "儿科", "4", "内科"]


def test_a_dash_may_be_zero(tmp_path):
    written = ["1,200.00", " - ", "35.50"]
    assert "zero: ['-']" in refusal(column_of, tmp_path, written)
    assert "zero: ['-']" in refusal(column_of, tmp_path, written, missing=())
    assert cells(column_of(tmp_path, written, Declaration(zero=("-",)))) == [1200, 0, 35.5]
    assert cells(column_of(tmp_path, written, Declaration(missing=("-",)))) == [1200, None, 35.5]
    assert cells(column_of(tmp_path, [*written, "0.00"])) == [1200, None, 35.5, 0]


@pytest.mark.parametrize("answers", ["-3 -1 0 2", "-2 0 2", "-2 -0.5 4.5"])
def test_a_skip_code_may_be_an_answer(tmp_path, answers):
    assert "missing: []" in refusal(surveyed, tmp_path, answers)
    for off in NO_DEFAULTS:
        assert cells(surveyed(tmp_path, answers, **off)) == list(map(float, answers.split()))


@pytest.mark.parametrize("answers", ["-3 1 2 3", "-3 0 1", "-2 0 7 10"])
def test_a_skip_code_beside_plain_answers_is_missing(tmp_path, answers):
    assert cells(surveyed(tmp_path, answers))[0] is None
    assert None not in cells(surveyed(tmp_path, answers, missing=()))


@pytest.mark.parametrize("off", NO_DEFAULTS)
def test_no_word_is_missing_when_defaults_are_off(tmp_path, off):
    assert cells(column_of(tmp_path, ["是", "(空)", "NA"], **off)) == ["是", "(空)", "NA"]
    assert "“NA”不是数字" in refusal(column_of, tmp_path, ["1", "NA", "2"], **off)


def test_one_code_does_not_answer_for_another(tmp_path):
    written = ["1", "5", "999", "-9"]
    assert "valid: [-9]" in refusal(column_of, tmp_path, written, Declaration(missing=("999",)))
    assert cells(column_of(tmp_path, written, Declaration(missing=("999",), valid=("-9",)))) == [
        1,
        5,
        None,
        -9,
    ]


@pytest.mark.parametrize("codes", [["0203", "203", "07"], ["1.1", "1.10", "1.2"], ["2E1", "20", "5"]])
def test_text_codes_stay_distinct(codes):
    table = table_from_frame(pd.DataFrame({"v": codes * 2}))
    assert cells(Dataset(table, {}).variable("v", identifier=True)) == codes * 2
    assert cells(Dataset(table, {"v": Declaration(type="categorical")}).variable("v")) == codes * 2


def test_a_padded_code_in_a_text_file(tmp_path):
    written = ["0203", "203", "7"]
    assert "type: categorical" in refusal(column_of, tmp_path, written)
    for code, left in (("203", ["0203", None, "7"]), ("0203", [None, "203", "7"])):
        assert cells(column_of(tmp_path, written, Declaration(type="categorical", missing=(code,)))) == left


@pytest.mark.parametrize(
    ("written", "values"),
    [
        (["1,500.00", "(1,200.50)", "（3）", "45.00-"], [1500, -1200.5, -3, -45]),
        (["¥5.00", "(¥3.00)", "¥(2.00)"], [5, -3, -2]),
        (["5%", "(2.5%)", "(4)%"], [5, -2.5, -4]),
        (["5.1", "7.9↑", "↓2.8", "4.4", "12.0 ↑↑", "2.9(↓)", "4.9"], [5.1, 7.9, 2.8, 4.4, 12, 2.9, 4.9]),
    ],
)
def test_losses_and_flags(tmp_path, written, values):
    assert cells(column_of(tmp_path, written)) == values


def test_marks_that_are_neither(tmp_path):
    assert cells(column_of(tmp_path, ["(1)", "(2)", "(1)"])) == ["(1)", "(2)", "(1)"]
    bands = ["18.5-", "100-", "24-"]
    assert cells(column_of(tmp_path, bands)) == bands
    assert "箭头" in refusal(column_of, tmp_path, ["↑2.5", "↓3.1", "0", "↓0.4", "↑1.0"])


@pytest.mark.parametrize("unit", ["人付款", " stars", "mg/dL·h", "㎡"])
def test_any_uniform_unit(tmp_path, unit):
    written = [f"{number}{unit}" for number in range(3, 10)]
    assert "type: numeric" in refusal(column_of, tmp_path, written)
    variable = column_of(tmp_path, written, Declaration(type="numeric"))
    assert (cells(variable), variable.unit) == (list(range(3, 10)), unit.strip())
    assert "第9行" in refusal(column_of, tmp_path, [*written, f"2万{unit}"], Declaration(type="numeric"))


@pytest.mark.parametrize(
    "written",
    [
        ["5", "<0.1", "7", "8"],
        ["5", "3-4", "7", "5-6", "8"],
        ["5", "6", "v", "7"],
        ["60", "70kg", "65", "72kg", "61"],
    ],
)
def test_values_are_not_offered_as_missing(tmp_path, written):
    assert "missing" not in refusal(column_of, tmp_path, written)


@pytest.mark.parametrize(
    "order",
    [
        "完全不符合 比较不符合 不确定 比较符合 完全符合",
        "强烈反对 反对 中立 赞成 非常赞成 不知道",
        "一点也不重要 不太重要 有点重要 重要 极其重要",
        "很不清楚 不清楚 清楚",
        "很低 较低 一般 较高 很高",
        "Strongly_disagree Disagree Neutral Agree Strongly_agree",
        "从未 几乎不 偶尔 常常 总是",
        "从不 每年几次 每月1次 每周1-2次 每周3次以上 每天",
        "不满18岁 18～25岁 26至40岁 40岁以上",
        "20以下 20-29 30及以上",
        "无 3000元以下 3000-8000元 8000-1万元 1-2万元 2万元以上",
        "半年以内 6-12个月 1-3年 3年以上",
    ],
)
def test_scales_and_bands_come_in_their_own_order(tmp_path, order):
    levels = [level.replace("_", " ") for level in order.split()]
    factor = column_of(tmp_path, levels[::-1] * 2, Declaration(type="categorical")).factor
    assert factor.levels == tuple(level.replace("～", "~") for level in levels)


def test_the_results_list_what_was_made_missing():
    data = {"x": [1, 2, "NA", 4, 5, 99, 7], "y": [2, 1, 4, 3, 7, 5, 8], "unused": ["NA", *range(6)]}
    results = report(data, y="y", x="x", variables={"x": {"missing": 99}}).results
    assert results["data"]["made_missing"] == [
        {"column": "x", "value": "99", "count": 1, "reason": "spec"},
        {"column": "x", "value": "NA", "count": 1, "reason": "word"},
    ]
