import io
from pathlib import Path

import matplotlib
import pdfplumber
import pytest
from fontTools.ttLib import TTCollection, TTFont

from reportgen import pipeline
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


@pytest.mark.parametrize("run", [pipeline.check, pipeline.build])
@pytest.mark.parametrize(
    ("line", "level", "place"),
    [
        ("title: 蟹🦀", "乙", "s.yaml 第4行"),
        ("style: {body_font: 测试等款}", "乙", "s.yaml 第4行"),
        ("", "🦀", "d.csv"),
    ],
)
def test_a_font_fault_names_the_file_that_caused_it(tmp_path, run, line, level, place):
    rows = [f"{y},{group}" for y, group in zip([1, 2, 4, 3, 7, 5], ["甲", level] * 3, strict=True)]
    (tmp_path / "d.csv").write_text("\n".join(["y,g", *rows]), encoding="utf-8")
    (tmp_path / "s.yaml").write_text(f"data: d.csv\ny: y\nx: g\n{line}", encoding="utf-8")
    with pytest.raises(InputError) as caught:
        run(tmp_path / "s.yaml")
    (problem,) = caught.value.problems
    assert "字体" in problem.message
    assert problem.place.endswith(place)
