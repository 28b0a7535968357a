"""Headers as people write them. All data here is made up."""

import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from tests.data.files import answered, aside, questions, read, write_book, write_rows

BODY = [
    ["甲", 12, 5.5, 31, 7.5],
    ["乙", 17, 6.5, 24, 9.5],
    ["丙", 11, 8.5, 38, 6.5],
    ["丁", 19, 7.5, 29, 4.5],
    ["戊", 14, 9.5, 33, 8.5],
]
THIRD = [31, 24, 38, 29, 33]
LEAVES = ["身高", "体重", "身高", "体重"]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ([["姓名", "术前", "", "术后", ""], ["", *LEAVES]], "姓名 术前身高 术前体重 术后身高 术后体重"),
        ([["", "术前", "", "术后", ""], ["姓名", *LEAVES]], "姓名 术前身高 术前体重 术后身高 术后体重"),
        ([["", "", "术前", "", "术后"], ["姓名", *LEAVES]], "姓名 术前身高 术前体重 术后身高 术后体重"),
        (
            [["姓名", "术前", "术前", "术后", "术后"], ["姓名", *LEAVES]],
            "姓名 术前身高 术前体重 术后身高 术后体重",
        ),
        ([["地区", 2019, "", 2020, ""], ["", *LEAVES]], "地区 2019身高 2019体重 2020身高 2020体重"),
        (
            [["地区", "产值", "", "人口", ""], ["", 2019, 2020, 2019, 2020]],
            "地区 产值2019 产值2020 人口2019 人口2020",
        ),
        ([["id", "pre", "", "post", ""], ["", "a", "b", "a", "b"]], "id pre_a pre_b post_a post_b"),
        ([["姓名", "血压", "", "年龄", "体重"], ["", "SBP", "DBP", "", ""]], "姓名 SBP DBP 年龄 体重"),
        ([["某院", "", "", "", "二期"], ["id", "a", "b", "c", "d"]], "id a b c d"),
        ([["姓 名", "身  高", "体　重", "年 龄", "BMI 指数"]], "姓名 身高 体重 年龄 BMI 指数"),
        (
            [["地区", "产值", "人口", "收入", "支出"], ["Region", "Output", "People", "Income", "Outlay"]],
            "地区 产值 人口 收入 支出",
        ),
        (
            [
                ["表3 居民收支", "", "", "", ""],
                ["单位：元", "", "", "", ""],
                ["地区", "收入", "", "支出", ""],
                ["", "Income", "", "Outlay", ""],
                ["", "绝对数", "指数", "绝对数", "指数"],
                ["Region", "Value", "Index", "Value", "Index"],
            ],
            "地区 收入 收入指数 支出 支出指数",
        ),
        (
            [
                ["指标名称", "产值", "人口", "收入", "支出"],
                ["频率", "年", "年", "年", "年"],
                ["单位", "亿元", "万人", "元", "上年=100"],
                ["指标ID", "M01", "M02", "M03", "M04"],
                ["更新时间", *["2021-03-01"] * 4],
            ],
            "指标名称 产值 人口 收入 支出",
        ),
    ],
)
def test_names_with_and_without_the_spec(tmp_path, header, names):
    path = write_rows(tmp_path, header + BODY)
    for mentioned in ("", "\n".join(names.split()[2:4])):
        table = read_table(path, mentioned=mentioned)
        assert " ".join(table.names) == names
        assert read(table, table.names[3]) == THIRD


@pytest.mark.parametrize(
    ("header", "name", "label", "unit"),
    [
        ([["姓名", "术前", "", "术后", ""], ["", *LEAVES]], "术后_身高", "术后_身高", ""),
        ([["姓名", "甲项", "乙项", "术后", ""], ["", "", "", "身高", "体重"]], "术后身高", "术后身高", ""),
        ([["姓名", "a", "b", "身高(cm)", "c"]], "身高", "身高", "cm"),
        ([["姓名", "a", "b", "身  高", "c"]], "身  高", "身  高", ""),
        ([["姓名", "a", "b", "身高 Height", "c"]], "身高", "身高", ""),
        (
            [["姓名", "甲项", "乙项", "身高", "丙项"], ["Name", "One", "Two", "Height", "Six"]],
            "Height",
            "Height",
            "",
        ),
        (
            [
                ["地区", "人均", "农业", "地区生产", "工业"],
                ["", "收入", "产值", "总值", "利润"],
                ["", "(元)", "", "(亿元)", ""],
            ],
            "地区生产总值",
            "地区生产总值",
            "亿元",
        ),
    ],
)
def test_the_spec_may_use_any_of_a_column_s_names(tmp_path, header, name, label, unit):
    table = read_table(write_rows(tmp_path, header + BODY), mentioned=name)
    variable = Dataset(table, {}).variable(name)
    assert (variable.values.tolist(), variable.label, variable.unit) == (THIRD, label, unit)


def test_a_short_name_is_not_taken_from_another_column_or_a_derived_variable(tmp_path):
    path = write_rows(tmp_path, [["姓名", "身高 Height", "身高 Length", "年龄 Age", "c"], *BODY])
    table = read_table(path, mentioned="身高\n年龄", derived=("年龄",))
    assert table.names[1:4] == ("身高 Height", "身高 Length", "年龄 Age")


def test_a_merged_heading_reaches_no_further_than_it_is_merged(tmp_path):
    def edit(sheet):
        for cells in ("A1:A2", "B1:C1"):
            sheet.merge_cells(cells)

    rows = [["姓名", "术前", None, None, None], [None, "身高", "体重", "身高", "年龄"], *BODY]
    table = read_table(write_book(tmp_path, {"一": rows}, edit=edit))
    assert table.names[1:3] == ("术前身高", "术前体重")
    assert "术前" not in table.names[3] + table.names[4]


TURNED = [
    ["数据库：年度数据"],
    ["指标", "2021年", "2020年", "2019年", "2018年", "合计"],
    ["收入(元)", 31, 24, 38, 29, 122],
    ["支出(元)", 12, 17, 11, 19, 59],
    ["数据来源：某局"],
]


@pytest.mark.parametrize("mentioned", ["收入\n支出", "收入(元)", ""])
def test_variables_in_rows(tmp_path, mentioned):
    path = write_book(tmp_path, {"一": TURNED})
    assert "transpose" in questions(path, mentioned=mentioned)[0].message
    table = answered(path, mentioned=mentioned)
    assert read(table, table.names[1]) == THIRD[:4]
    assert aside(table) == {"title": (1,), "footer": (5,), "summary": (6,)}
    assert table.set_aside[-1].records() == [{"column": 6, "reason": "summary"}]
    assert table.place(0).endswith("第2列")


def test_variables_in_rows_with_no_header(tmp_path):
    path = write_rows(tmp_path, [["x", 1.5, 2.5, 3.5, 5], ["y", 31, 24, 38, 29]])
    assert read(answered(path, mentioned="y\nx"), "y") == THIRD[:4]
