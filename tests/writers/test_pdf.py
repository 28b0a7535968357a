import gc
import io
import random
import re
from itertools import pairwise

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import weasyprint
from pdfminer.high_level import extract_text
from weasyprint.formatting_structure.boxes import TableCellBox

from reportgen.document.nodes import Paragraph, Section
from reportgen.document.text import literal
from reportgen.writers.html.page import compose
from reportgen.writers.pdf.render import render_pdf
from reportgen.writers.pdf.shared_styles import SharedStyles
from tests.writers import sample
from tests.writers.readers import squeeze

MARGIN = 2.8 * 72 / 2.54


def pages_of(data):
    return pdfplumber.open(io.BytesIO(data)).pages


@pytest.fixture(scope="module")
def pages(files):
    return pages_of(files["s.pdf"])


def page_with(pages, text):
    return next(page for page in pages if text in squeeze(page.extract_text()))


def character_in(page, word, character):
    start = "".join(c["text"] for c in page.chars).index(word)
    return page.chars[start + word.index(character)]


def rules(page):
    """The thickness of each full-width rule, from the top. A border is a frame less its inside."""
    image = np.asarray(page.to_image(resolution=576).original.convert("L"))
    dark = (image[:, int(8 * MARGIN) + 8 : -int(8 * MARGIN) - 8] < 128).all(axis=1)
    edges = np.flatnonzero(np.diff(dark.astype(int)))
    return [round((end - start) / 8 * 2) / 2 for start, end in edges.reshape(-1, 2)]


def test_numbers_align_on_the_point_and_intervals_on_the_tilde(pages):
    page = page_with(pages, "非标准化系数")
    for mark, words in [
        (".", ["5.9432", "−112.250", "−2.036", "0.350"]),
        (".", ["2.829", "(0.123)", "0.200"]),
        (".", ["2.101*", "−12.5***", "0.39"]),
        (".", ["0.047", "<0.001"]),
        ("～", ["0.077～", "−130.5～", "1～2"]),
    ]:
        assert np.ptp([character_in(page, word, mark)["x0"] for word in words]) < 0.1


def test_an_integer_ends_where_the_point_would_be(pages):
    page = page_with(pages, "非标准化系数")
    assert character_in(page, "8120.39", "2")["x1"] == pytest.approx(
        character_in(page, "2.829", ".")["x0"], abs=0.1
    )


def test_a_row_has_one_baseline_with_or_without_chinese(pages):
    page = page_with(pages, "非标准化系数")
    baselines = [character_in(page, word, "0")["matrix"][5] for word in ("0.047", "0.077～")]
    assert np.ptp(baselines) < 0.05


def test_symbols_are_italic_and_only_our_fonts_are_used(pages):
    assert "Italic" in character_in(page_with(pages, "非标准化系数"), "SEt", "S")["fontname"]
    names = {character["fontname"].partition("+")[2] for page in pages for character in page.chars}
    assert names == {"NotoSerifSC-Regular", "NotoSansSC-Regular", "STIXGeneral-Regular", "STIXGeneral-Italic"}


def test_a_figures_words_are_text_in_the_fonts_of_the_body():
    page = pages_of(render_pdf(sample.short_document(sample.figure("f")), sample.make_style()))[0]
    assert character_in(page, "年龄<60岁", "龄")["fontname"].endswith("+NotoSerifSC-Regular")
    assert character_in(page, "$a_1$", "a")["fontname"].endswith("+STIXGeneral-Regular")
    assert character_in(page, "R2=0.6095%", "R")["fontname"].endswith("+STIXGeneral-Italic")


def test_a_split_table_repeats_its_header_closes_each_page_and_says_so(pages):
    parts = [page for page in pages if "编号指标1指标2指标3第" in squeeze(page.extract_text())]
    assert len(parts) > 1
    assert [page for page in pages if squeeze(page.extract_text()).startswith("续表2")] == parts[1:]
    for page in parts[:-1]:
        assert rules(page)[-3:] == [1.5, 1, 1.5]


def test_nothing_is_clipped_or_overlaps(pages):
    for page in pages:
        assert all(c["x0"] > MARGIN - 1 and c["x1"] < page.width - MARGIN + 4 for c in page.chars)
    words = [word["text"] for page in pages if page.width > page.height for word in page.extract_words()]
    for table in (sample.numbers_table("", 4, 14), sample.numbers_table("", 3, 30)):
        assert {cell.text[0].text for row in table.body for cell in row.cells} <= set(words)


def test_long_headers_wrap_before_a_table_shrinks_or_turns(pages):
    page = page_with(pages, "3例的7项指标")
    assert page.width < page.height
    assert character_in(page, "(mmol/L)7", "7")["size"] == pytest.approx(10.5, abs=0.05)


def test_cover_contents_and_bookmarks(files, pages):
    assert squeeze(pages[0].extract_text()) == "血糖的影响因素分析张三某大学公共卫生学院2024年6月"
    number = page_with(pages, "主要发现如下").extract_text().splitlines()[-1]
    assert f"3结论{number}" in squeeze(pages[1].extract_text()).replace(".", "")
    outline = [
        (mark.level, squeeze(mark.get_title())) for mark in pypdfium2.PdfDocument(files["s.pdf"]).get_toc()
    ]
    assert outline == [(0, "1资料与方法"), (0, "2回归分析"), (1, "2.1模型与R2"), (1, "2.2数据"), (0, "3结论")]


def test_lines_of_chinese_end_flush():
    data = render_pdf(sample.short_document(sample.paragraph(sample.PROSE * 6)), sample.make_style())
    lines = pages_of(data)[0].extract_text_lines()[2:8]
    assert [line["x1"] for line in lines] == pytest.approx([595.28 - MARGIN] * 6, abs=0.6)


def test_no_line_is_stretched_and_no_word_is_copied_with_a_space():
    choose = random.Random(0)
    words = [
        "其他自变量不变时，",
        "血糖平均增加",
        "（`_B_=0.638`，`95%CI：0.134～1.143`）",
        "Kolmogorov–Smirnov检验",
        "。",
    ]
    blocks = [sample.paragraph("".join(choose.choices(words, k=25))) for _ in range(8)]
    data = render_pdf(sample.short_document(*blocks), sample.make_style())
    lines = [line for page in pages_of(data) for line in page.extract_text_lines()][2:]
    for line in lines:
        for first, second in pairwise(line["chars"]):
            if first["text"] not in "，：。 \u3000":
                assert second["x0"] - first["x1"] < 0.09 * 12, line["text"]
    assert sum(abs(line["x1"] - (595.28 - MARGIN)) < 0.6 for line in lines) > len(lines) / 3
    copied = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]
    for text in (*copied, extract_text(io.BytesIO(data))):
        assert not re.search("[一-鿿] +[一-鿿]", text)


def test_a_tall_figure_shrinks_a_little_rather_than_leave_most_of_a_page_empty():
    def page_count(lines):
        blocks = *[sample.paragraph("见@f@。")] * lines, sample.figure("f", 8)
        return len(pages_of(render_pdf(sample.short_document(*blocks), sample.make_style())))

    assert [page_count(lines) for lines in (0, 6, 16)] == [1, 1, 2]


def test_a_split_tables_rule_is_right_under_its_last_row():
    for count in (31, 32):  # a row or two too many, so that three go to the next page
        document = sample.short_document(sample.numbers_table("t", count, 3))
        first, _ = pages_of(render_pdf(document, sample.make_style()))
        lowest = max(c["bottom"] for c in first.chars if c["bottom"] < first.height - MARGIN)
        ink = (
            np.asarray(first.to_image(resolution=72).original.convert("L"))[: int(first.height - MARGIN) + 2]
            < 200
        )
        assert 0 < np.flatnonzero(ink.mean(axis=1) > 0.6)[-1] - lowest < 8


def test_the_glyphs_drawn_are_the_characters_meant():
    """Text extraction finds a character even where a wrong or blank glyph is drawn, so look at the ink."""
    data = render_pdf(sample.short_document(Paragraph(literal("一 二 三 − ≡"))), sample.make_style())
    page = pages_of(data)[0]
    image = np.asarray(page.to_image(resolution=720).original.convert("L"))
    for character, strokes in zip("一二三−≡", (1, 2, 3, 1, 3), strict=True):
        box = character_in(page, character, character)
        column = image[int(box["top"] * 10) - 20 : int(box["bottom"] * 10), int((box["x0"] + box["x1"]) * 5)]
        assert np.count_nonzero(np.diff((column < 160).astype(int)) == 1) == strokes


@pytest.mark.parametrize("seed", [1, 2])
def test_a_table_stays_under_its_heading_and_splits_only_to_fill_a_third_of_a_page(seed):
    choose = random.Random(seed)
    sections = []
    for number in range(1, 9):
        mention = sample.paragraph(f"见@{number}@。" + sample.PROSE * choose.randint(1, 6))
        table = sample.numbers_table(str(number), choose.choice([4, 9, 14, 20]), 3)
        sections.append(Section(literal(f"第{number}节"), (mention, table)))
    document = sample.document(Section(literal("结果"), tuple(sections)))
    pages = pages_of(render_pdf(document, sample.make_style()))
    texts = [squeeze(page.extract_text()) for page in pages]
    for page, text, following in zip(pages, texts, texts[1:], strict=False):
        lowest = max(c["bottom"] for c in page.chars if c["bottom"] < page.height - MARGIN)
        assert page.height - MARGIN - lowest < (page.height - 2 * MARGIN) / 3
        if following.startswith("续表"):
            assert "第6例" in text.rpartition("项指标")[2]
    assert any(text.startswith("续表") for text in texts)
    order = re.findall(r"第\d节|见表\d|(?<!续)表\d(?=\d+例)", "".join(texts))
    assert order == [word for n in range(1, 9) for word in (f"第{n}节", f"见表{n}", f"表{n}")]


def test_sharing_styles_changes_no_byte(files, monkeypatch):
    monkeypatch.setattr("reportgen.writers.pdf.pages.SharedStyles", weasyprint.HTML)
    assert render_pdf(sample.full_document(), sample.make_style()) == files["s.pdf"]


def test_the_cells_of_all_tables_share_a_few_styles():
    tables = [sample.numbers_table(f"table{number}", 20, 5) for number in range(3)]
    html = compose(sample.short_document(*tables), sample.make_style(), None, str, paged=True).html
    boxes = (box for page in SharedStyles(string=html).render().pages for box in page._page_box.descendants())
    cells = [box for box in boxes if isinstance(box, TableCellBox)]
    assert len(cells) > 360
    assert len({id(cell.style) for cell in cells}) < 40


def test_a_finished_pdf_lets_go_of_its_fontconfig_settings(monkeypatch):
    detached = []
    monkeypatch.setattr("reportgen.writers.pdf.pages._detach_fontconfig", detached.append)
    render_pdf(sample.short_document(sample.figure("scatter")), sample.make_style())
    gc.collect()
    assert len(detached) == 1
