import io
import json

import numpy as np
import openpyxl
import pypdfium2
import pytest
from lxml import etree
from PIL import Image

from reportgen.document.nodes import Table, walk
from reportgen.writers.exports.frames import mixed_frame
from reportgen.writers.exports.listings import plain_values, render_json
from reportgen.writers.render import render_files
from tests.writers.sample import HOSTILE, figure, full_document, make_style, short_document


@pytest.fixture(scope="module")
def exported():
    kinds = ["pdf", "svg", "png", "tiff"]
    document = short_document(figure("f"), prefix="A/")
    files = render_files(document, make_style(), {}, stem="s", formats=[], figure_formats=kinds).files
    return {kind: files[f"s.figures/图A_1.{kind}"] for kind in kinds}


@pytest.mark.parametrize("kind", ["png", "tiff"])
def test_bitmaps_have_600_dpi(exported, kind):
    image = Image.open(io.BytesIO(exported[kind]))
    assert image.width == 310 * 600 // 72
    assert image.info["dpi"] == pytest.approx((600, 600), abs=0.01)


def test_vector_files(exported):
    page = pypdfium2.PdfDocument(exported["pdf"])[0]
    assert page.get_width() == pytest.approx(310)
    assert {type(item) for item in page.get_objects()} == {pypdfium2.PdfObject}
    assert HOSTILE[4] in "".join(etree.fromstring(exported["svg"]).itertext())


def test_the_workbook_has_unrounded_numbers_and_no_formulas(files):
    book = openpyxl.load_workbook(io.BytesIO(files["s.xlsx"]))
    assert book.sheetnames == ["表1", "表2", "表3", "表4", "表5"]
    sheet = book["表1"]
    assert (sheet["B4"].value, sheet["B4"].number_format) == (5.94321, "0.000")
    assert sheet["B6"].value == "−2.036×10⁻⁸"
    assert (sheet["A12"].value, sheet["A12"].data_type) == ("=1+1", "s")
    assert "B2:C2" in sheet.merged_cells


def test_frames():
    first, second, *_ = (block for block in walk(full_document().sections) if isinstance(block, Table))
    frame = mixed_frame(first)
    assert list(frame) == ["变量", "非标准化系数 B", "非标准化系数 SE", "假设检验 t", "假设检验 P", "95%CI"]
    assert frame.iloc[0, 1] == 5.94321
    assert frame.iloc[3].dropna().tolist() == ["文化程度"]
    assert mixed_frame(second)["指标1"].dtype == float


def test_an_attachment_opens_safely_in_excel(files):
    assert files["s.cases.csv"] == "\ufeff行,'=标签,残差\r\n2,'=1+1,-0.5\r\n3,甲,\r\n".encode()


def test_json_is_strict_and_readable():
    data = render_json(
        plain_values({"名": (np.float64("nan"), -np.inf, np.int64(3), np.array([0.1]), np.True_)})
    )
    assert json.loads(data) == {"名": [None, None, 3, [0.1], True]}
    assert "名".encode() in data
