import datetime
import zipfile

import pytest

from reportgen.data import limits
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from tests.data.files import aside, cells, read, refusal, write_book

ROWS = [["g", "x", "y"], ["甲", 1, 0.07], [None, "2", 0.125], ["乙", " ３ ", 0.5]]


def test_cells_read_as_they_are_shown(tmp_path):
    def edit(sheet):
        sheet.merge_cells("A1:C1")
        sheet.merge_cells("A4:A5")
        for row in (4, 5, 6):
            sheet.cell(row, 3).number_format = "0.0%"
            sheet.cell(row, 2).number_format = '0"%"'

    table = read_table(write_book(tmp_path, {"一": [["标题"], [], *ROWS]}, edit=edit))
    y = Dataset(table, {}).variable("y")
    assert (cells(y), y.unit) == ([7, 12.5, 50], "%")
    assert (read(table, "g"), read(table, "x")) == (["甲", "甲", "乙"], [1, 2, 3])
    assert (table.row_numbers.tolist(), table.sheet) == ([4, 5, 6], None)
    assert aside(table) == {"title": (1,), "blank": (2,)}


def test_a_header_of_two_merged_rows(tmp_path):
    def edit(sheet):
        sheet.merge_cells("A1:A2")
        sheet.merge_cells("B1:C1")

    rows = [["年龄", "血压"], [None, "收缩压", "舒张压"], [30, 120, 80], [40, 130, 85], [50, 135, 90]]
    assert read_table(write_book(tmp_path, {"一": rows}, edit=edit)).names == ("年龄", "收缩压", "舒张压")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("#DIV/0!", "Excel 错误值"),
        ("=1+1", "没有保存计算结果"),
        (datetime.date(2020, 1, 2), "日期"),
        (True, "TRUE"),
    ],
)
def test_a_cell_that_is_no_number_stops_only_its_column(tmp_path, cell, expected):
    table = read_table(write_book(tmp_path, {"一": [["x", "y"], [1, 2], [2, cell], [3, 4], ["#N/A", 5]]}))
    assert read(table, "x") == [1, 2, 3, None]
    message = refusal(read, table, "y")
    assert expected in message and "第3行" in message


def test_choosing_a_sheet(tmp_path):
    sheets = {"说明": [["变量", "含义"], ["x", "年龄"]], "数据": ROWS, "空": []}
    path = write_book(tmp_path, sheets)
    assert read_table(path, mentioned="y x").sheet == "数据"
    assert read_table(path, sheet="说明").names == ("变量", "含义")
    assert "是否想写“数据”" in refusal(read_table, path, sheet="数据表")
    assert "是空的" in refusal(read_table, path, sheet="空")
    path = write_book(tmp_path, sheets | {"副本": ROWS})
    assert "数据、副本" in refusal(read_table, path, mentioned="y x")


def test_the_content_decides_the_format(tmp_path):
    assert read_table(write_book(tmp_path, {"一": ROWS}, name="d.csv")).names == ("g", "x", "y")


def test_a_truncated_workbook_or_another_zip_is_refused(tmp_path):
    path = write_book(tmp_path, {"一": ROWS})
    path.write_bytes(path.read_bytes()[:-300])
    assert "不完整" in refusal(read_table, path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("d.csv", "x,y\n1,2\n")
    assert "解压" in refusal(read_table, path)


def test_limits(tmp_path, monkeypatch):
    path = write_book(tmp_path, {"一": ROWS}, edit=lambda sheet: sheet.cell(1_000_000, 16_000, "x"))
    assert "单元格的上限" in refusal(read_table, path)
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1000)
    assert "解压后的大小" in refusal(read_table, path)
