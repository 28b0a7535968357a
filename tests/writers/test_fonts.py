import io
from pathlib import Path

import matplotlib
import pdfplumber
import pytest
from fontTools.ttLib import TTCollection, TTFont

from reportgen.document.nodes import Paragraph
from reportgen.document.text import literal
from reportgen.errors import InputError
from reportgen.writers.pdf import render_pdf
from reportgen.writers.pictures import render_figure
from reportgen.writers.render import render_files
from tests.writers.sample import figure, make_style, paragraph, short_document


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A collection with a Chinese family name, as 宋体 is. Every character in it is 0.602 em wide."""
    collection = TTCollection()
    for suffix in ("-Bold", "", "-Oblique"):
        font = TTFont(Path(matplotlib.get_data_path(), "fonts", "ttf", f"DejaVuSansMono{suffix}.ttf"))
        font["name"].setName("测试等宽", 1, 3, 1, 0x804)
        collection.fonts.append(font)
    (tmp_path / "fonts").mkdir()
    collection.save(tmp_path / "fonts" / "test.ttc")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_an_installed_font_is_used_and_ours_fill_its_gaps(installed):
    style = make_style(latin_font="测试等宽")
    data = render_pdf(short_document(paragraph("l_j_血")), style)
    characters = {c["text"]: c for c in pdfplumber.open(io.BytesIO(data)).pages[0].chars}
    assert [characters[c]["width"] for c in "lj"] == pytest.approx([12 * 0.602] * 2, abs=0.05)
    assert "OwnItalic" in characters["j"]["fontname"]
    assert "ReportBody" in characters["血"]["fontname"]
    assert render_figure(figure("f"), style, "png") != render_figure(figure("f"), make_style(), "png")


@pytest.mark.parametrize("kind", ["html", "pdf", "docx"])
def test_a_font_that_is_not_installed_is_named(installed, kind):
    with pytest.raises(InputError, match=r"(?s)没有安装字体“测试等款”.*是否想写“测试等宽”"):
        render_files(short_document(), make_style(body_font="测试等款"), {}, stem="s", formats=[kind])


@pytest.mark.parametrize("kind", ["html", "pdf"])
def test_a_character_that_no_font_has_is_named(kind):
    with pytest.raises(InputError, match=r"“🦀”（U\+1F980 CRAB）"):
        render_files(short_document(Paragraph(literal("蟹🦀"))), make_style(), {}, stem="s", formats=[kind])
