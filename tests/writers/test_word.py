import io
import re

import docx
import pytest
from PIL import Image

from reportgen.writers.word.package import render_docx
from tests.writers import sample
from tests.writers.readers import find, word_part, word_text


@pytest.fixture(scope="module")
def body(files):
    return word_part(files["s.docx"])


@pytest.fixture(scope="module")
def opened(files):
    return docx.Document(io.BytesIO(files["s.docx"]))


def test_tables_get_three_rules_from_their_style(files, opened):
    assert {table.style.name for table in opened.tables} == {"三线表"}
    (style,) = find(word_part(files["s.docx"], "styles"), "w:style[@w:styleId='ThreeLine']")
    assert find(style, "w:tblPr/w:tblBorders/*/@w:sz") == ["12", "12"]
    assert find(style, "w:tblStylePr[@w:type='firstRow']//w:bottom/@w:sz") == ["8"]


def test_headers_repeat_rows_stay_whole_and_decimals_have_a_tab_stop(body):
    table = find(body, "//w:tbl")[0]
    assert len(find(table, "w:tr[w:trPr/w:tblHeader]")) == 2
    assert not find(body, "//w:tr[not(w:trPr/w:cantSplit)]")
    stops = find(table, "w:tr/w:tc[2]//w:tab[@w:val='decimal']/@w:pos")
    assert len(stops) == 7
    assert len(set(stops)) == 1


def test_real_styles_and_chinese_fonts(files, opened):
    styles = {paragraph.text: paragraph.style.name for paragraph in opened.paragraphs}
    assert styles["2.2\u3000数据"] == "Heading 2"
    assert styles["表1\u3000回归系数"] == styles["Table 1\u3000Regression coefficients"] == "Caption"
    sheet = word_part(files["s.docx"], "styles")
    assert find(sheet, "w:style[@w:styleId='Normal']//w:rFonts/@w:eastAsia") == ["宋体"]
    assert find(sheet, "w:style[@w:styleId='Heading1']//w:rFonts/@w:eastAsia") == ["黑体"]
    assert set(find(sheet, "//w:rFonts/@w:ascii")) == {"Times New Roman"}
    assert set(find(word_part(files["s.docx"]), "//w:pStyle/@w:val")) <= set(find(sheet, "//@w:styleId"))


def test_each_reference_shows_what_its_bookmark_holds(body):
    references = find(body, "//w:r[starts-with(w:instrText, ' REF ')]")
    assert len(references) == 9
    for reference in references:
        name = find(reference, "string(w:instrText)").split()[1]
        (start,) = find(body, f"//w:bookmarkStart[@w:name='{name}']")
        marked = find(start, "following-sibling::w:r[following-sibling::w:bookmarkEnd]")
        assert "".join(map(word_text, marked)) == word_text(reference.getnext().getnext())


def test_a_prefix_and_a_start_value_survive_an_update_of_the_fields():
    tables = (sample.coefficients("first"), sample.numbers_table("second", 2, 2))
    root = word_part(render_docx(sample.short_document(*tables, prefix="4-", start=3), sample.make_style()))
    codes = [code.strip() for code in find(root, "//w:instrText/text()")]
    assert codes == [r"SEQ 表 \* ARABIC \r 3", r"SEQ 表 \c \* ARABIC", r"SEQ 表 \* ARABIC"]
    assert re.findall(r"表4-\d", word_text(root)) == ["表4-3", "表4-4"]


def test_equations_are_office_math(body):
    assert [word_text(node) for node in find(body, "//m:acc")] == ["y", "x"]
    assert [word_text(node) for node in find(body, "//m:sSubSup")] == ["x22"]
    assert word_text(find(body, "//m:f/m:den/m:rad")[0]) == "lxx"


def test_figures_have_300_dpi_and_alt_text(body, opened):
    assert find(body, "//wp:docPr/@descr") == ["血糖与x的散点图"] * 2
    pictures = [Image.open(io.BytesIO(part.blob)) for part in opened.part.package.image_parts]
    for picture, shape in zip(pictures, opened.inline_shapes, strict=True):
        assert picture.width / shape.width.inches == pytest.approx(300, abs=0.5)


def test_pages_are_a4_and_turn_for_wide_tables(opened):
    sizes = [(round(section.page_width.mm), round(section.page_height.mm)) for section in opened.sections]
    assert sizes == [(210, 297)] * 3 + [(297, 210), (210, 297)]


def test_chinese_signs_are_hinted_and_latin_ones_are_not():
    text = "‘好’，Ⅱ期，①，37℃，1∶2，买买提·艾力，Cronbach’s α，kg·m"
    root = word_part(render_docx(sample.short_document(sample.paragraph(text)), sample.make_style()))
    assert "".join(find(root, "//w:r[w:rPr/w:rFonts/@w:hint='eastAsia']/w:t/text()")) == "‘’Ⅱ①℃∶·"
    assert text in word_text(root)


def test_a_paragraph_with_a_very_long_word_is_not_justified():
    blocks = sample.paragraph(sample.PROSE), sample.paragraph(sample.PROSE + "householdincomelastyear2019")
    root = word_part(render_docx(sample.short_document(*blocks), sample.make_style()))
    prose = find(root, "//w:pPr[w:pStyle/@w:val='BodyText']")
    assert [find(properties, "w:jc/@w:val") for properties in prose] == [[], ["left"]]


def test_labels_stay_text(opened):
    assert set(sample.HOSTILE) <= {cell.text for cell in opened.tables[0].columns[0].cells}
