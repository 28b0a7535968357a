import io
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import matplotlib
import pdfplumber
import pytest
import weasyprint
from fontTools.ttLib import TTCollection, TTFont
from matplotlib import font_manager

from reportgen import pipeline
from reportgen.document.nodes import Paragraph
from reportgen.document.text import literal
from reportgen.errors import InputError
from reportgen.plots.files import Plots
from reportgen.writers.pdf.render import render_pdf
from reportgen.writers.render import render_files
from tests.writers.readers import find, word_part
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
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: [str(tmp_path / "fonts" / "test.ttc")])


def test_an_installed_font_is_used_and_ours_fill_its_gaps(installed):
    style = make_style(latin_font="测试等宽")
    data = render_pdf(short_document(paragraph("l_j_血")), style)
    characters = {c["text"]: c for c in pdfplumber.open(io.BytesIO(data)).pages[0].chars}
    assert [characters[c]["width"] for c in "lj"] == pytest.approx([12 * 0.602] * 2, abs=0.05)
    assert characters["j"]["fontname"].endswith("+DejaVuSansMono-Oblique")
    assert characters["血"]["fontname"].endswith("+NotoSerifSC-Regular")
    assert Plots(style).file(figure("f"), "png") != Plots(make_style()).file(figure("f"), "png")


@pytest.mark.parametrize("kind", ["html", "pdf"])
def test_a_font_that_is_not_installed_is_named(installed, kind):
    with pytest.raises(InputError, match=r"(?s)没有安装字体“测试等款”.*是否想写“测试等宽”"):
        render_files(short_document(), make_style(body_font="测试等款"), {}, stem="s", formats=[kind])


def test_word_alone_names_a_font_that_is_not_installed(installed):
    document, style = short_document(figure("f")), make_style(body_font="仿宋")
    files = render_files(document, style, {}, stem="s", formats=["docx"]).files
    assert find(word_part(files["s.docx"], "styles"), "w:style[@w:styleId='Normal']//@w:eastAsia") == ["仿宋"]


@pytest.mark.parametrize("customized", [False, True])
def test_no_pdf_is_made_in_other_fonts_than_ours(monkeypatch, tmp_path, customized):
    (tmp_path / "custom.css").write_text("p { color: #111 }")
    monkeypatch.setattr(weasyprint.text.fonts.FontConfiguration, "add_font_face", lambda *arguments: None)
    document = short_document(paragraph("abc"), title="t")
    document = replace(document, sections=(replace(document.sections[0], title=literal("s")),))
    templates = tmp_path if customized else None
    rendered = render_files(document, make_style(), {}, stem="s", formats=["pdf"], templates=templates)
    assert list(rendered.files) == ["s.json"]
    assert "未能载入报告的字体" in rendered.failures[0].message


def test_a_users_css_may_name_a_system_font(tmp_path):
    (tmp_path / "custom.css").write_text("p { font-family: monospace }")
    data = render_pdf(short_document(paragraph("q")), make_style(), tmp_path)
    (letter,) = (c for c in pdfplumber.open(io.BytesIO(data)).pages[0].chars if c["text"] == "q")
    assert "STIX" not in letter["fontname"]


def test_a_chinese_temporary_folder_in_a_gbk_locale_changes_nothing(tmp_path):
    define = ["localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / "zh_CN.GBK"]
    if not shutil.which("localedef") or subprocess.run(define, capture_output=True).returncode:
        pytest.skip("needs localedef, to make a GBK locale")
    folder = os.fsencode(tmp_path) + "/临时".encode("gbk")
    os.mkdir(folder)
    code = """
import sys
from reportgen.writers.pdf.render import render_pdf
from tests.writers.sample import *
assert sys.getfilesystemencoding() == "gbk"
sys.stdout.buffer.write(render_pdf(short_document(figure("f")), make_style()))
"""
    locale = {
        "LOCPATH": str(tmp_path),
        "LC_ALL": "zh_CN.GBK",
        "PYTHONUTF8": "0",
        "TMPDIR": os.fsdecode(folder),
    }
    root = Path(__file__).parents[2]
    made = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | locale, cwd=root, capture_output=True
    )
    assert made.stdout == render_pdf(short_document(figure("f")), make_style()), made.stderr
    assert not os.listdir(folder)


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
