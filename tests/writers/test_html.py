import os
import re
import shutil
import subprocess

import pdfplumber
import pytest
from lxml import html

from reportgen.document.nodes import Paragraph
from reportgen.document.text import literal
from reportgen.errors import InputError
from reportgen.writers.html import render_html
from reportgen.writers.pdf.render import render_pdf
from reportgen.writers.word.package import render_docx
from tests.writers.readers import read_html, read_pdf
from tests.writers.sample import HOSTILE, make_style, paragraph, short_document

SHORT = short_document(paragraph("正文。"))


def test_the_page_needs_no_other_file_and_its_links_lead_somewhere(files):
    source = files["s.html"].decode()
    root = html.fromstring(source)
    assert not root.xpath("//script | //link | //*[@src]")
    assert set(re.findall(r'url\("?(\w+):', source)) == {"data"}
    assert {link[1:] for link in root.xpath("//a/@href")} <= set(root.xpath("//@id"))


def test_labels_stay_text(files):
    root = html.fromstring(files["s.html"].decode())
    assert set(HOSTILE) <= {cell.text_content() for cell in root.xpath("//td")}
    assert " ".join(HOSTILE) in root.xpath("//svg/text/text()")
    assert not root.xpath("//svg//style | //svg//@id")
    assert root.xpath("//svg/@aria-label") == ["血糖与x的散点图"] * 2
    assert not root.xpath("//b")


def in_browser(page, *options):
    if not (browser := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --virtual-time-budget=3000"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [browser, *flags.split(), *options, f"--user-data-dir={page.parent / 'profile'}", page.as_uri()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60).stdout


def test_a_browser_prints_every_cell_on_a4(files, tmp_path):
    (tmp_path / "s.html").write_bytes(files["s.html"])
    in_browser(tmp_path / "s.html", f"--print-to-pdf={tmp_path / 's.pdf'}", "--no-pdf-header-footer")
    pages = pdfplumber.open(tmp_path / "s.pdf").pages
    assert {(round(page.width / 10), round(page.height / 10)) for page in pages} == {(59, 84), (84, 59)}
    assert all(75 < c["x0"] < c["x1"] < page.width - 72 for page in pages for c in page.chars)
    printed = read_pdf((tmp_path / "s.pdf").read_bytes())
    assert all("".join(row) in printed for row in read_html(files["s.html"].decode()).rows)


def test_a_phone_scrolls_wide_tables_and_not_the_page(files, tmp_path):
    probe = """<script>onload = () => document.fonts.ready.then(() => {
        const wide = [...document.querySelectorAll(".table .scroll")].map(e => e.scrollWidth > e.clientWidth);
        const failed = [...document.fonts].filter(font => font.status == "error").length;
        parent.document.title = [document.documentElement.scrollWidth <= 375, wide[1], wide[3], failed];
    })</script>"""
    frame = html.Element("iframe", srcdoc=files["s.html"].decode() + probe, width="375", height="700")
    (tmp_path / "phone.html").write_bytes(html.tostring(frame))
    shown = in_browser(tmp_path / "phone.html", "--dump-dom")
    assert "<title>true,false,true,0</title>" in shown


def test_controls_and_invisible_marks_in_a_label_do_no_harm():
    document = short_document(Paragraph(literal("收缩压\n(mm\u200bHg)\x0b\ufeff")))
    assert "<p>收缩压 (mmHg) </p>" in render_html(document, make_style())
    assert render_docx(document, make_style())


def test_a_users_css_comes_last_and_its_text_gets_glyphs(tmp_path):
    (tmp_path / "custom.css").write_text('@page { @top-left { content: "麒麟大学" } }', encoding="utf-8-sig")
    assert "麒麟大学" in read_pdf(render_pdf(SHORT, make_style(), tmp_path))


def test_a_users_page_replaces_ours(tmp_path):
    (tmp_path / "report.html").write_text("{{ title }}：{{ blocks[1].text }}", encoding="utf-8")
    assert render_html(SHORT, make_style(), tmp_path) == "血糖的影响因素分析：正文。"


def test_a_template_reads_no_file_into_the_pdf(tmp_path, caplog):
    (tmp_path / "other.css").write_text('p::after { content: "LEAKED" }')
    sheets = (
        f'@import url("{(tmp_path / "other.css").as_uri()}"); html {{ font-family: ReportLatin, ReportBody }}'
    )
    (tmp_path / "report.css").write_text(sheets)
    assert read_pdf(render_pdf(SHORT, make_style(), tmp_path)).endswith("正文。")
    assert "disallowed protocol" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("report.html", b"ok\n{% if %}", "report.html 第2行"),
        ("custom.css", b"\n\n{{ nothing }}", "custom.css 第3行"),
        ("custom.css", "宋体".encode("gbk"), "不是 UTF-8"),
        ("report.html", b'{% include "gone.html" %}', "gone.html"),
        ("word-styles.xml", b"<a><b></a>", "word-styles.xml"),
        ("mine.css", b"", "没有版式模板"),
    ],
)
def test_a_broken_template_is_named(tmp_path, name, content, expected):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=expected):
        (render_docx if name.endswith(".xml") else render_html)(SHORT, make_style(), tmp_path)
