import hashlib
import subprocess
import sys

import numpy as np
import pytest

from reportgen.data import limits
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from reportgen.data.readers import blocks, delimited
from tests.data.files import aside, cells, read, refusal, write_text

CLEAN = "组别,年龄,血糖\n甲,34,5.61\n乙,45,6.2\n甲,29,4.875\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", ", "  "])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_ways_of_saving_give_one_table(tmp_path, encoding, delimiter, ending):
    text = CLEAN.replace(",", delimiter).replace("\n", ending)
    path = write_text(tmp_path, text, name="d.txt", encoding=encoding)
    table = read_table(path)
    assert table.names == ("组别", "年龄", "血糖")
    assert (read(table, "组别"), read(table, "血糖")) == (["甲", "乙", "甲"], [5.61, 6.2, 4.875])
    assert table.row_numbers.tolist() == [2, 3, 4]
    assert (table.file_name, table.sha256) == ("d.txt", hashlib.sha256(path.read_bytes()).hexdigest())


def test_chinese_that_comes_late_still_settles_the_encoding(tmp_path):
    table = read_table(write_text(tmp_path, "x,g\n" + "1,a\n" * 60_000 + "2,对照组\n", encoding="gbk"))
    assert read(table, "g")[-1] == "对照组"


@pytest.mark.parametrize("levels", [("男", "女"), ("是", "否"), ("有", "无"), ("阳性", "阴性"), ("高", "低")])
def test_two_chinese_levels_are_enough_for_gbk(tmp_path, levels):
    lines = "".join(f"{number},{levels[number % 2]}\n" for number in range(200))
    assert read(read_table(write_text(tmp_path, "id,g\n" + lines, encoding="gbk")), "g") == [*levels] * 100


def test_western_accents_are_not_taken_for_chinese(tmp_path):
    lines = "".join(f"{number},Müller\n" for number in range(200))
    assert "encoding" in refusal(read_table, write_text(tmp_path, "id,g\n" + lines, encoding="cp1252"))


def test_a_given_encoding_is_used_or_refused(tmp_path):
    path = write_text(tmp_path, "體重,y\n1,2\n", encoding="big5")
    assert read_table(path, encoding="big5").names == ("體重", "y")
    assert "utf-8" in refusal(read_table, path, encoding="utf-8")
    assert "不认识" in refusal(read_table, path, encoding="rot13")


def test_row_numbers_are_lines(tmp_path):
    table = read_table(write_text(tmp_path, 'x,note\n1,"two\nlines"\n\n2,b\n,\n3,c\n\n'))
    assert table.row_numbers.tolist() == [2, 5, 7]
    assert aside(table) == {"blank": (4, 6)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x,y\n1,2\n1,234,5\n3,4\n", "d.csv 第3行：这一行有3个单元格"),
        ("x,y,z\n1,2,\n1,234,5,\n3,4,\n", "第3行：这一行有4个单元格"),
        ("x,y,z\n1,2,3\n4,5,6\n7,8", "第4行：这一行有2个单元格"),
        ("x,y\n1,5,2\n2,6,3\n", "第2、3行"),
        ('x,y\n1,"a\n2,b\n3,c\n', "第2行：双引号"),
        ('x,y\n1,a\n2,"\n3,b\n4,"\n5,c\n', "第3行：双引号"),
        ("", "没有数据"),
        ("x,y\n", "列名下面没有数据"),
        ("1.5,2\n3,4\n5,6\n", "没有找到列名"),
        ("x,y\n1,2\n\0\0\0", "空字符"),
        ("<html><p>请先登录</p></html>", "网页"),
    ],
)
def test_a_broken_file_is_refused(tmp_path, text, expected):
    assert expected in refusal(read_table, write_text(tmp_path, text))


def test_a_comment_of_several_lines_with_commas_and_numbers(tmp_path):
    assert read(read_table(write_text(tmp_path, 'y,note\n1,"May 3, 2010,\nand 4, 5, 6"\n2,b\n')), "y") == [
        1,
        2,
    ]


def test_a_row_may_omit_a_mostly_blank_last_column(tmp_path):
    assert read(read_table(write_text(tmp_path, "x,y,备注\n1,2\n3,4,复查\n5,6\n")), "y") == [2, 4, 6]


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    write_text(tmp_path, CLEAN, name="糖尿病.csv")
    assert "是否想写“糖尿病.csv”" in refusal(read_table, tmp_path / "糖尿.csv")
    assert "文件夹" in refusal(read_table, tmp_path)


def test_text_under_an_excel_name_is_read(tmp_path):
    path = write_text(tmp_path, CLEAN.replace(",", "\t"), name="d.xls", encoding="gbk")
    assert read(read_table(path), "年龄") == [34, 45, 29]


@pytest.mark.parametrize("limit", ["ROWS", "COLUMNS", "FILE_BYTES", "DISTINCT_TEXTS"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    assert "上限" in refusal(read_table, write_text(tmp_path, CLEAN))


@pytest.mark.parametrize("seed", range(6))
def test_the_quick_way_reads_what_was_written(tmp_path, monkeypatch, seed):
    rng = np.random.default_rng(seed)
    gap = ["", "NA", "-"][seed % 3]
    lines, line = ["x,y,g,id"], 2
    expected = {"x": [], "y": [], "g": [], "id": [], "row": []}
    for at in range(1500):
        x = float(rng.normal() * 10.0 ** rng.integers(-20, 12))
        spellings = [(None, gap), (None, ""), (1234.5, '"1,234.5"'), (7, "７"), (at, str(at))]
        y, spelled = spellings[rng.choice(5, p=[0.1, 0.003, 0.002, 0.002, 0.893])]
        levels = [("甲", "甲"), ("a,b", '"a,b"'), ("乙丙", '"乙\n丙"'), (None, "")]
        g, quoted = levels[rng.choice(4, p=[0.6, 0.3, 0.005, 0.095])]
        identity = str(110101199001010000 + at if at > 700 else at)
        for key, value in zip(expected, (x, y, g, identity, line), strict=True):
            expected[key].append(value)
        lines.append(f"{x!r},{spelled},{quoted},{identity}" + ("\n" if rng.random() < 0.003 else ""))
        line += lines[-1].count("\n") + 1
    for name, value in {"HEAD_CHARACTERS": 2000, "BLOCK_CHARACTERS": 1500, "MANY_CELLS": 0}.items():
        monkeypatch.setattr(delimited, name, value)
    parsed, parse = [], blocks.parse_regular
    monkeypatch.setattr(blocks, "parse_regular", lambda *args: parsed.append(out := parse(*args)) or out)

    table = read_table(write_text(tmp_path, "\n".join(lines)))
    assert any(parsed) and not all(parsed)
    assert table.row_numbers.tolist() == expected["row"]
    assert [read(table, name) for name in "xyg"] == [expected[name] for name in "xyg"]
    data = Dataset(table, {})
    assert cells(data.variable("id", identifier=True)) == expected["id"]
    count = sum(each.split(",")[1] == gap for each in lines)
    assert data.variable("y").missing_codes == (((gap, count),) if gap else ())


def test_a_long_and_a_short_row_do_not_cancel_out_in_a_long_file(tmp_path, monkeypatch):
    monkeypatch.setattr(delimited, "MANY_CELLS", 0)
    text = "x,y\n" + "1,2\n" * 30_000 + "3\n4,5,6\n" + "1,2\n" * 5
    assert "第30002、30003行" in refusal(read_table, write_text(tmp_path, text))


def test_a_small_file_does_not_import_pandas(tmp_path):
    script = (
        "import sys, pathlib; from reportgen.data.read import read_table;"
        "read_table(pathlib.Path(sys.argv[1])); sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, write_text(tmp_path, CLEAN)]).returncode == 0
