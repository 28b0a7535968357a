"""Files as other systems export them. All data here is made up."""

import os
import re
import struct
import sys
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlwt

from reportgen.data import limits
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table, table_from_frame
from reportgen.data.readers import delimited
from reportgen.data.readers.precision import from_truncated
from tests.data.files import answered, aside, cells, questions, read, refusal, write_book, write_text

ROWS = [["组别", "x", "y"], ["甲", 1, 0.07], ["乙", 2, 0.125], ["丙", 4, 0.582]]


def codes(table, name):
    return cells(Dataset(table, {}).variable(name, identifier=True))


@pytest.mark.parametrize("form", ['="{}"', '"=""{}"""', "{}\t", "\t{}", '"{}"\t', '"{}\t"', "'{}", "`{}"])
def test_guarded_cells(tmp_path, form):
    rows = [["0101", "1.5"], ["101", "-2"], ["0102", "7"]]
    text = "id,y\n" + "".join(",".join(map(form.format, row)) + "\n" for row in rows)
    table = read_table(write_text(tmp_path, text))
    assert (codes(table, "id"), read(table, "y")) == (["0101", "101", "0102"], [1.5, -2, 7])


@pytest.mark.parametrize("quote", ["", '"'])
def test_codes_stay_distinct_all_through_a_long_file(tmp_path, monkeypatch, quote):
    for name, value in {"HEAD_CHARACTERS": 200, "BLOCK_CHARACTERS": 500, "MANY_CELLS": 0}.items():
        monkeypatch.setattr(delimited, name, value)
    ids = ["101", "102"] * 200 + ["0101", "101"] * 5
    items = ["1.1", "1.10"] * 205
    text = "id,item\n" + "".join(f"{quote}{a}{quote},{b}\n" for a, b in zip(ids, items, strict=True))
    table = read_table(write_text(tmp_path, text))
    assert codes(table, "id") == ids
    assert table.columns[1].texts(range(410)) == items


def test_guards_are_not_looked_for_inside_a_cell(tmp_path):
    table = answered(write_text(tmp_path, """g;y\n"a;'12;b";'1,5\nc;2,5\nd;7\n"""))
    assert (read(table, "g")[0], read(table, "y")) == ("a;'12;b", [1.5, 2.5, 7])


def test_a_given_delimiter(tmp_path):
    path = write_text(tmp_path, "a,b,c;y\n1,2,3;4\n5,6,7;8\n")
    assert read(read_table(path, delimiter="semicolon"), "y") == [4, 8]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_a_web_page_named_xls(tmp_path, encoding):
    page = """<html><body><table><tr><td><table>
    <tr><th rowspan=2>组别</th><th colspan=2>术前</th></tr><tr><th>x</th><th>y<br>(kg)</th></tr>
    <tr><td rowspan=2>甲</td><td>&nbsp;1</td><td x:num="2.345">2.3</td></tr>
    <tr><td>2<td><b>1,204.5</b></tr>
    <tr style="display: none"><td>乙</td><td>9</td><td>9</td></tr>
    <tr><td>丙</td><td>4</td><td>7</td></tr></table></td></tr></table></body></html>"""
    table = answered(write_text(tmp_path, page, name="d.xls", encoding=encoding), mentioned="y\nx")
    assert [read(table, name) for name in table.names] == [["甲", "甲", "丙"], [1, 2, 4], [2.345, 1204.5, 7]]
    assert "不完整" in refusal(read_table, write_text(tmp_path, page[:250], name="d.xls"))


def test_excel_2003_xml(tmp_path):
    def cell(value, extra=""):
        kind = "String" if isinstance(value, str) else "Number"
        return f'<Cell {extra}><Data ss:Type="{kind}">{value}</Data></Cell>'

    percent = 'ss:StyleID="p" ss:Index="3"'
    text = f"""<?xml version="1.0" encoding="GBK"?>
    <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
      xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
    <Styles><Style ss:ID="p"><NumberFormat ss:Format="0.0%"/></Style></Styles>
    <Worksheet ss:Name="一"><Table><Row>{"".join(map(cell, ROWS[0]))}</Row>
    <Row>{cell("甲")}{cell(1)}{cell(0.07, percent)}</Row>
    <Row ss:Index="4">{cell("乙")}{cell(0.125, percent)}</Row>
    <Row ss:Hidden="1">{cell("丙")}{cell(4)}{cell(0.5, percent)}</Row></Table></Worksheet></Workbook>"""
    table = answered(write_text(tmp_path, text, name="d.xls", encoding="gbk"))
    assert (read(table, "x"), read(table, "y")) == ([1, None], [7, 12.5])
    assert aside(table) == {"blank": (3,), "hidden": (5,)}
    assert "不完整" in refusal(read_table, write_text(tmp_path, text[:-30], name="d.xls"))


@pytest.fixture
def xls(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("一")
    styles = [xlwt.easyxf(num_format_str=code) for code in ("General", '0"%"', "0.0%")]
    for number, row in enumerate([*ROWS, ["丁", 9, 0.9]]):
        for column, (value, style) in enumerate(zip(row, styles, strict=True)):
            sheet.write(number, column, value, style)
    sheet.row(4).hidden = True
    book.save(tmp_path / "d.xls")
    return tmp_path / "d.xls"


def test_percent_formats_and_hidden_rows_in_xls(xls):
    table = answered(xls)
    assert (read(table, "x"), read(table, "y")) == ([1, 2, 4], [7, 12.5, 58.2])


def test_a_protected_workbook_is_called_protected(xls):
    content = xls.read_bytes()
    # The record after the first becomes FILEPASS, which opens an encrypted xls file.
    xls.write_bytes(content.replace(b"\xe1\x00\x02\x00", b"\x2f\x00\x02\x00", 1))
    assert "密码保护" in refusal(read_table, xls)
    # An encrypted xlsx file is one stream of this name.
    entry = "EncryptedPackage".encode("utf-16-le").ljust(64, b"\0") + struct.pack("<H", 34)
    at = content.index("Workbook".encode("utf-16-le"))
    xls.write_bytes(content[:at] + entry + content[at + 66 :])
    assert "密码保护" in refusal(read_table, xls)


def rewritten(path, edit):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(edit(name), edit(text))
    return path


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: re.sub(r'<c r="\w+"', "<c", text),
        lambda text: re.sub(r'<(c|row) r="\w+"', r"<\1", text),
        lambda text: text.replace("workbook.xml", "book.xml"),
    ],
)
def test_optional_parts_of_xlsx(tmp_path, edit):
    def style(sheet):
        for row in (2, 3, 4):
            sheet.cell(row, 3).number_format = "0%"

    path = rewritten(write_book(tmp_path, {"一": ROWS}, edit=style), edit)
    assert read(read_table(path), "y") == [7, 12.5, 58.2]


def test_a_far_off_format_is_no_cell(tmp_path):
    def edit(sheet):
        sheet.cell(1_048_576, 16_000).number_format = "0%"

    assert read(read_table(write_book(tmp_path, {"一": ROWS}, edit=edit)), "x") == [1, 2, 4]


def test_a_hidden_sheet_is_never_used_unasked(tmp_path):
    def edit(sheet):
        sheet.sheet_state = "hidden" if sheet.title == "旧" else "visible"

    path = write_book(tmp_path, {"新": [["组别", "x", "得分"], *ROWS[1:]], "旧": ROWS}, edit=edit)
    assert "隐藏" in questions(path, mentioned="y x")[0].message
    assert answered(path, mentioned="y x").sheet == "旧"
    assert read_table(path, mentioned="x").sheet == "新"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems store names as text")
def test_a_file_name_in_gbk_bytes(tmp_path):
    path = write_text(tmp_path, "x,y\n1,2\n3,5\n", name=os.fsdecode("成绩表.csv".encode("gbk")))
    assert [read_table(file).file_name for file in (path, tmp_path / "成绩表.csv")] == ["成绩表.csv"] * 2


TYPED = [6.1, 0.3, 1234.56, -0.000125, 7, 98765.43]


def test_single_precision_is_read_as_typed(tmp_path):
    frame = pd.DataFrame({"x": np.array(TYPED, np.float32)})
    frame.to_stata(tmp_path / "d.dta", write_index=False)
    tables = [read_table(tmp_path / "d.dta"), table_from_frame(frame), table_from_frame(frame.astype(float))]
    assert [read(table, "x") for table in tables] == [TYPED] * 3
    assert read(table_from_frame(pd.DataFrame({"x": [1234567.25, 0.5]})), "x") == [1234567.25, 0.5]


def test_a_short_sas_number_is_read_as_typed():
    typed = np.array([6.1, 0.3, 123.45, -7])
    stored = (typed.view(np.uint64) >> np.uint64(32) << np.uint64(32)).view(np.float64)
    assert from_truncated(stored, 4).tolist() == typed.tolist() != stored.tolist()


def test_a_saved_weight_is_a_question(tmp_path):
    path = tmp_path / "d.sav"
    pyreadstat.write_sav(pd.DataFrame({"note": ["a" * 20, "b"], "x": [1.0, 2], "人数": [30.0, 4]}), str(path))
    content = path.read_bytes()
    path.write_bytes(content[:76] + struct.pack("<i", 5) + content[80:])
    assert "“人数”" in questions(path)[0].message
    assert read(answered(path), "x") == [1, 2]


def test_an_impossible_date_stops_only_its_column(tmp_path):
    frame = pd.DataFrame({"x": [1.0, 2, 4], "day": [21915, 9e7, 21946.0]})
    pyreadstat.write_dta(frame, str(tmp_path / "d.dta"), variable_format={"day": "%td"})
    table = read_table(tmp_path / "d.dta")
    assert read(table, "x") == [1, 2, 4]
    assert table.columns[1].texts([0, 2]) == ["2020-01-01", "2020-02-01"]


@pytest.mark.parametrize(("version", "encoding"), [(118, "utf-8"), (114, "gbk"), (114, "utf-8")])
def test_a_cut_character_does_not_change_the_encoding(tmp_path, version, encoding):
    texts = ["山地".encode(encoding), "平原地区".encode(encoding)[:-1], "丘陵".encode(encoding)]
    marks = [letter * len(text) for letter, text in zip("QWZ", texts, strict=True)]
    path = tmp_path / "d.dta"
    pd.DataFrame({"g": marks}).to_stata(path, version=version, write_index=False)
    content = path.read_bytes()
    for mark, text in zip(marks, texts, strict=True):
        content = content.replace(mark.encode(), text)
    path.write_bytes(content)
    assert codes(read_table(path), "g") == ["山地", "平原地", "丘陵"]


def test_gbk_in_a_file_that_declares_utf8_is_a_question(tmp_path):
    path = tmp_path / "d.dta"
    pd.DataFrame({"g": ["QQQQ", "b"]}).to_stata(path, version=118, write_index=False)
    path.write_bytes(path.read_bytes().replace(b"QQQQ", "丘陵".encode("gbk")))
    assert codes(answered(path), "g") == ["丘陵", "b"]


def test_of_a_wide_file_the_named_columns_are_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OBJECT_CELLS", 1000)
    monkeypatch.setattr("reportgen.data.readers.packages._QUICK_CELLS", 100)
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(20, 400))).add_prefix("v")
    frame.to_stata(tmp_path / "d.dta", write_index=False)
    table = read_table(tmp_path / "d.dta", mentioned="V399\nln(v250)\nv100..v102")
    assert all(read(table, name) == frame[name].tolist() for name in ("v399", "v250", "v101"))
