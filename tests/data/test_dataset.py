import numpy as np
import pandas as pd
import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.variable import Declaration
from tests.data.files import cells, column_of, read, refusal, write_text


def listed(*levels, **options):
    return Declaration(levels=tuple((each, each) for each in levels), **options)


@pytest.mark.parametrize(
    ("written", "values", "unit"),
    [
        (["1,234.5", "1,234", "12"], [1234.5, 1234, 12], ""),
        (["856", "1,234"], [856, 1234], ""),
        (["1,5", "1,234", "1.234,5"], [1.5, 1.234, 1234.5], ""),
        (["1 234", "−2.5", "１２．５", "+.5", "1E-3", "007"], [1234, -2.5, 12.5, 0.5, 0.001, 7], ""),
        (["12.5%", "７％", "0"], [12.5, 7, 0], "%"),
        (["￥1,200.00", "-¥3"], [1200, -3], "¥"),
        (["1", "NA", "n/a", ".", "/", "NULL", "None", "#N/A", "", "2"], [1, *[None] * 8, 2], ""),
    ],
)
def test_spellings_of_numbers(tmp_path, written, values, unit):
    variable = column_of(tmp_path, written)
    assert (cells(variable), variable.unit) == (values, unit)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["118", "12O.5", "130"], ["d.csv 第3行", "“v”", "12O.5", "type: categorical", "missing"]),
        (["<0.01", "<0.01", "0.5", "<0.01"], ["第2行", "另见第3、5行", "检出限"]),
        (["未检出"] * 5 + ["1", "2", "3"], ["未检出"]),
        (["3", "无", "2"], ["“无”"]),
        (["1", "-inf", "2"], ["第3行", "无穷大"]),
        (["1", "1e999", "2"], ["无穷大"]),
        (["1", "1_000", "2"], ["1_000"]),
        (["1,234", "2,345"], ["可能是1234", "可能是1.234"]),
        (["1.5", "2,5", "3.5"], ["第3行", "不一致"]),
        (["1.125", "2,5", "3.375"], ["第3行", "不一致"]),
        (["1", "1,3", "2", "3"], ["第3行", "多选题"]),
        (["12%", "0.15", "13%"], ["第3行", "%"]),
        (["60", "70kg", "65"], ["第3行", "70kg"]),
        ([f"{n}kg" for n in range(60, 67)] * 2, ["type: numeric"]),
        (["", "NA"], ["missing"]),
        (["2024-01-05", "2024/1/6", "2024年1月7日"], ["日期"]),
        (["A01", "A02", "A03", "A04", "A05"], ["编号"]),
        (["Male", "male", "Female", "Male"], ["第3行", "levels: [Female, Male]"]),
        (["EU", "NA", "EU"], ["missing: [NA]", "missing: []"]),
        ([f"g{n}" for n in range(201)] * 2, ["200个水平"]),
    ],
)
def test_a_doubtful_column_stops_the_build(tmp_path, written, expected):
    message = refusal(column_of, tmp_path, written)
    assert [part for part in expected if part not in message] == []


def test_the_answers_that_the_messages_offer_work(tmp_path):
    dirty = ["1", "<0.01", "1.0", "2"]
    assert cells(column_of(tmp_path, dirty, Declaration(missing=("<0.01",)))) == [1, None, 1, 2]
    assert cells(column_of(tmp_path, dirty, Declaration(type="categorical"))) == ["1", "<0.01", "1", "2"]
    assert cells(column_of(tmp_path, ["1,3", "1,2"], Declaration(type="categorical"))) == ["1,3", "1,2"]
    weights = column_of(tmp_path, ["60kg", "70 kg"], Declaration(type="numeric"))
    assert (cells(weights), weights.unit) == ([60, 70], "kg")
    assert cells(column_of(tmp_path, ["Male", "male", "F"], listed("Male", "F"))) == ["Male", "Male", "F"]
    assert cells(column_of(tmp_path, ["aa", "AA", "Aa"], listed("AA", "Aa", "aa"))) == ["aa", "AA", "Aa"]
    assert cells(column_of(tmp_path, ["EU", "NA"], Declaration(missing=()))) == ["EU", "NA"]
    assert cells(column_of(tmp_path, ["EU", "NA"], missing=("NA",))) == ["EU", None]


def test_other_columns_settle_the_decimal_mark(tmp_path):
    assert read(read_table(write_text(tmp_path, "x;y\n1,5;1,234\n2;2,345\n")), "y") == [1.234, 2.345]
    assert read(read_table(write_text(tmp_path, 'x,y\n1.5,"1,234"\n2,"2,345"\n')), "y") == [1234, 2345]
    assert "1230" in refusal(read, read_table(write_text(tmp_path, "x;y\n1,5;1.230\n2;987\n")), "y")


@pytest.mark.parametrize("code", ["-3", "999"])
def test_a_declared_code_is_missing(tmp_path, code):
    x = column_of(tmp_path, [*"1234567", f"{code}.0"], Declaration(missing=(code,)))
    assert (cells(x), x.missing_codes) == ([1, 2, 3, 4, 5, 6, 7, None], ((code, 1),))


@pytest.mark.parametrize(
    ("written", "codes"),
    [
        ("1 2 7 999", "999"),
        ("1 5 -9", "-9"),
        ("1 5 98 99", "98, 99"),
        ("1 5 -99 99", "-99, 99"),
        ("0 1 99", "99"),
    ],
)
def test_an_undeclared_code_is_asked_about(tmp_path, written, codes):
    assert f"missing: [{codes}]" in refusal(column_of, tmp_path, written.split())
    assert None not in cells(column_of(tmp_path, written.split(), missing=()))


@pytest.mark.parametrize(
    "written",
    ["20 60 99", "96 97 98 99", "97 98 99", "1 2 999 2000", "-1 1 1", "1 7 -3", "1 2 500", "99 120 125"],
)
def test_an_ordinary_value_is_not(tmp_path, written):
    assert cells(column_of(tmp_path, written.split())) == list(map(float, written.split()))


def test_skip_codes_of_a_survey_export(tmp_path):
    rows = [
        "序号,提交答卷时间,所用时间,来自IP,q1,q2",
        "1,,9秒,,-3,(跳过)",
        "2,,8秒,,4,是",
        "3,,7秒,,-2,（空）",
    ]
    data = Dataset(read_table(write_text(tmp_path, "\n".join(rows))), {})
    assert (cells(data.variable("q1")), cells(data.variable("q2"))) == ([None, 4, None], [None, "是", None])
    assert data.variable("q1").missing_codes == (("-2", 1), ("-3", 1))


@pytest.mark.parametrize(
    "order",
    [
        "小学 初中 高中 本科",
        "甲 乙 丙",
        "轻度 中度 重度",
        "第2组 第10组",
        "<18 18-44 45-60 >60",
        "Ⅰ期 Ⅱ期 Ⅲ期",
        "北京 广州 上海",
        "m² None 无",
    ],
)
def test_undeclared_levels_have_a_natural_order(tmp_path, order):
    for written in (order.split() * 2, order.split()[::-1] * 2):
        factor = column_of(tmp_path, written).factor
        assert (factor.levels, factor.reference) == (tuple(order.split()), None)


def test_declared_levels(tmp_path):
    written = ["小学", "本科", " 初中", "高中"]
    factor = column_of(tmp_path, written, listed("本科", "高中", "初中", "小学")).factor
    assert (factor.levels, factor.index.tolist(), factor.reference) == (
        ("本科", "高中", "初中", "小学"),
        [3, 0, 2, 1],
        0,
    )
    assert column_of(tmp_path, written, Declaration(reference="高中")).factor.reference == 2
    assert "第3行" in refusal(column_of, tmp_path, written, listed("小学", "初中", "高中"))
    assert "没有参照水平" in refusal(column_of, tmp_path, written, Declaration(reference="博士"))


@pytest.mark.parametrize("reference", ["2", "女"])
def test_named_codes_keep_their_numbers(tmp_path, reference):
    sex = column_of(
        tmp_path, ["2", "1.0"], Declaration(levels=(("1", "男"), ("2", "女")), reference=reference)
    )
    assert (cells(sex), sex.values.tolist(), sex.factor.reference) == (["女", "男"], [2, 1], 1)


def test_ordered_words_are_scored(tmp_path):
    scored = column_of(tmp_path, ["高", "低"], listed("低", "中", "高", type="numeric"))
    assert (cells(scored), scored.scores) == ([3, 1], ((1, "低"), (2, "中"), (3, "高")))
    own = Declaration(type="numeric", levels=(("高", "5"), ("低", "0")))
    assert cells(column_of(tmp_path, ["高", "低"], own)) == [5, 0]


def test_an_identifier_is_never_questioned(tmp_path):
    written = ["110101199001010011", "110101199001010012", "999", "NA"]
    assert cells(column_of(tmp_path, written, identifier=True)) == [*written[:3], None]


def test_names(tmp_path):
    data = Dataset(read_table(write_text(tmp_path, " ＢＭＩ ,a,A,d,d,Ⅱ期\n1,2,3,4,x,6\n2,3,4,5,y,7\n")), {})
    assert list(map(data.find, ["bmi", "ＢＭＩ", "a", "A", "II期"])) == ["BMI", "BMI", "a", "A", None]
    assert "2列都叫“d”" in refusal(data.variable, "d")
    assert "是否想写“BMI”" in refusal(data.variable, "BMl")


@pytest.mark.parametrize(
    ("name", "declared", "expected"),
    [
        ("年龄（岁）", Declaration(), ("年龄", "岁")),
        ("总胆固醇 (mmol/L)", Declaration(), ("总胆固醇", "mmol/L")),
        ("BMI(kg/m²)", Declaration(), ("BMI", "kg/m²")),
        ("得分(前测)", Declaration(), ("得分(前测)", "")),
        ("w(kg)", Declaration(label="体重"), ("体重", "kg")),
        ("w(kg)", Declaration(label="体重（千克）"), ("体重（千克）", "")),
        ("体重(kg)", Declaration(unit="千克"), ("体重", "千克")),
    ],
)
def test_units_in_names(name, declared, expected):
    variable = Dataset(table_from_frame(pd.DataFrame({name: [1, 2]})), {name: declared}).variable(name)
    assert (variable.label, variable.unit) == expected


def test_data_frames():
    frame = pd.DataFrame(
        {
            "ordered": pd.Categorical(["b", "a", None], ["c", "b", "a"], ordered=True),
            "flag": pd.array([True, None, False], "boolean"),
            "count": pd.array([1, None, 3], "Int64"),
            "text": ["x", None, "y"],
            "ratio": [1, np.inf, 2],
            "day": pd.to_datetime(["2024-01-01", None, "2024-01-02"]),
            0: [1, "2", None],
        }
    )
    data = Dataset(table_from_frame(frame), {})
    ordered = data.variable("ordered").factor
    assert (ordered.levels, ordered.index.tolist(), ordered.reference) == (("b", "a"), [0, 1, -1], 0)
    assert [cells(data.variable(name)) for name in ("flag", "count", "text", "0")] == [
        ["TRUE", None, "FALSE"],
        [1, None, 3],
        ["x", None, "y"],
        [1, 2, None],
    ]
    assert "第2行" in refusal(data.variable, "ratio")
    assert "日期" in refusal(data.variable, "day")
    assert cells(Dataset(data.table, {"ordered": Declaration(type="numeric")}).variable("ordered")) == [
        2,
        3,
        None,
    ]
