"""The shorter ways through long and wide files give what the plain way gives, and the limits are exact."""

import numpy as np
import pytest
import xlsxwriter

from reportgen.data import limits
from reportgen.data.column import ColumnBuilder
from reportgen.data.dataset import Dataset
from reportgen.data.read import read_table
from reportgen.data.readers import delimited, xlsx
from tests.data.files import aside, cells, read, refusal, write_book, write_rows, write_text


@pytest.fixture
def small_blocks(monkeypatch):
    for name, value in {"HEAD_CHARACTERS": 300, "BLOCK_CHARACTERS": 500, "MANY_CELLS": 0}.items():
        monkeypatch.setattr(delimited, name, value)


def two_columns(tmp_path, values, delimiter=","):
    quote = '"' if delimiter == "," else ""
    lines = (f"{quote}{value}{quote}{delimiter}{at % 7}" for at, value in enumerate(values))
    return write_text(tmp_path, "\n".join([f"y{delimiter}x", *lines]))


@pytest.mark.parametrize("delimiter", [",", "\t"])
@pytest.mark.parametrize("decimals", [0, 2, 9])
def test_thousands_separators_are_read_without_keeping_each_cell(tmp_path, small_blocks, delimiter, decimals):
    random = np.random.default_rng(decimals)
    spelled = [
        f"{value:,.{decimals}f}" for value in random.normal(size=400) * 10 ** random.uniform(2, 8, 400)
    ]
    table = read_table(two_columns(tmp_path, spelled, delimiter))
    assert read(table, "y") == [float(cell.replace(",", "")) for cell in spelled]
    assert len(table.columns[0].words) < 40


@pytest.mark.parametrize(
    "odd", ["1,5", "1,23", "1,2345", "0,123", "1234,567", "1.5,123", "1,,234", "1,234,56", ",123", "1e-1,234"]
)
def test_a_misplaced_comma_far_down_is_not_dropped(tmp_path, small_blocks, odd):
    values = [f"{850 + 37 * at:,}" for at in range(300)]
    table = read_table(two_columns(tmp_path, [*values, odd, *values]))
    assert "第302行" in refusal(read, table, "y")


@pytest.mark.parametrize("delimiter", [";", ",", None], ids=["semicolons", "commas", "workbook"])
def test_points_beside_decimal_commas_are_a_question(tmp_path, small_blocks, delimiter):
    def table(other):
        rows = [["y", "x"], *([f"2.{793 + at}", other(at)] for at in range(100))]
        lines = (delimiter.join([y, f'"{x}"']) for y, x in rows)
        return read_table(
            write_text(tmp_path, "\n".join(lines)) if delimiter else write_book(tmp_path, {"表": rows})
        )

    assert "可能是2.793，也可能是2793" in refusal(read, table(lambda at: f"5.{231 + at},32"), "y")
    if delimiter != ";":
        assert read(table(lambda at: f"1,{2 + at % 3}"), "y")[0] == 2.793


def test_commas_that_may_be_decimal_are_still_a_question(tmp_path, small_blocks):
    table = read_table(two_columns(tmp_path, [f"{1001 + 37 * at:,}" for at in range(300)]))
    assert "可能是1001，也可能是1.001" in refusal(read, table, "y")


def test_a_cluster_is_one_however_far_down_its_rows_are(tmp_path, small_blocks):
    values = ["其他", *[f"{850 + 37 * at:,}" for at in range(100)] * 3]
    found = cells(Dataset(read_table(two_columns(tmp_path, values)), {}).variable("y", identifier=True))
    assert len(set(found)) == 101


def test_a_wide_file_keeps_codes_gaps_and_words(tmp_path, small_blocks, monkeypatch):
    monkeypatch.setattr(delimited, "_WIDE", 2)
    rows = [(at / 8, "0101" if at == 150 else at, {90: "", 170: "NA"}.get(at, -at)) for at in range(200)]
    table = read_table(write_text(tmp_path, "a,b,c\n" + "\n".join(",".join(map(str, row)) for row in rows)))
    assert read(table, "a") == [at / 8 for at in range(200)]
    assert table.columns[1].texts([149, 150]) == ["149", "0101"]
    assert read(table, "c") == [None if at in (90, 170) else -at for at in range(200)]


def test_a_file_of_many_columns_keeps_its_title_totals_and_notes_apart(tmp_path, small_blocks, monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 10_000)
    monkeypatch.setattr(delimited, "_WIDE", 2)
    values = np.random.default_rng(1).integers(1000, 9999, (40, 650)) / 100
    rows = [[f"s{at}", *row] for at, row in enumerate(values.tolist())]
    rows[20][250], rows[30][450] = "", "NA"
    values[20, 249] = values[30, 449] = np.nan
    names = [f"g{at}" for at in range(650)]
    total = ["合计", *np.nansum(values, axis=0).round(2).tolist()]
    table = read_table(write_rows(tmp_path, [["表达量"], ["样本", *names], *rows, total, ["注：模拟数据"]]))
    assert table.names == ("样本", *names)
    assert aside(table) == {"title": (1,), "summary": (43,), "footer": (44,)}
    np.testing.assert_array_equal(np.column_stack([column.numbers for column in table.columns[1:]]), values)
    assert table.columns[450].words == ("NA",)


def test_the_limit_on_rows_counts_cases_and_not_headings_or_notes(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 30)
    lines = ["某调查", "x,y", *(f"{at},{at * at % 11}" for at in range(30))]
    assert len(read_table(write_text(tmp_path, "\n".join([*lines, "注：模拟数据\n"]))).row_numbers) == 30
    assert "31行，超过了30行" in refusal(read_table, write_text(tmp_path, "\n".join([*lines, "3,4"])))


def test_too_many_texts_are_refused_before_they_are_stored(tmp_path, small_blocks, monkeypatch):
    monkeypatch.setattr(limits, "DISTINCT_TEXTS", 1000)
    stored, add = [], ColumnBuilder.add_texts
    monkeypatch.setattr(
        ColumnBuilder, "add_texts", lambda self, cells, **how: stored.extend(cells) or add(self, cells, **how)
    )
    assert "上限" in refusal(read_table, two_columns(tmp_path, [f"t{at}" for at in range(1100)]))
    assert len(stored) < 300
    # These begin alike, and then repeat.
    table = read_table(two_columns(tmp_path, [f"t{at % 900}" for at in range(2700)]))
    assert len(table.row_numbers) == 2700


@pytest.mark.parametrize("odd", ["percent", "formula", "hidden", "merged", "far"])
def test_one_odd_cell_far_down_a_sheet_is_seen(tmp_path, monkeypatch, odd):
    with xlsxwriter.Workbook(path := tmp_path / "d.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["x", "y"])
        for row in range(1, 400):
            sheet.write_row(row, 0, [row, row * row % 17])
        if odd == "percent":
            sheet.write(300, 1, 0.5, book.add_format({"num_format": "0%"}))
        elif odd == "formula":
            sheet.write_formula(300, 1, "=A1", None, "")
        elif odd == "hidden":
            sheet.set_row(300, None, None, {"hidden": True})
        elif odd == "merged":
            sheet.merge_range(300, 1, 301, 1, 99)
        else:
            sheet.write(300, 16000, 1)
    monkeypatch.setattr(xlsx, "_PIECE_BYTES", 3000)
    monkeypatch.setattr(limits, "OBJECT_CELLS", 10_000)
    if odd in ("hidden", "far"):
        assert {"hidden": "第301行被隐藏", "far": "上限"}[odd] in refusal(read_table, path)
    else:
        expected = {"percent": ["50%", "8"], "formula": ["#未计算的公式", "8"], "merged": ["99", "99"]}
        assert read_table(path).columns[1].texts([299, 300]) == expected[odd]
