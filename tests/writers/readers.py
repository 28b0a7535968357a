"""Reading the formats back, as a person would."""

import io
import re
import unicodedata
from dataclasses import dataclass
from zipfile import ZipFile

import pdfplumber
import pypdfium2
from lxml import etree, html

NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
}


@dataclass
class Content:
    """Without white space and accents, which each format makes in its own way."""

    passages: list  # headings, paragraphs, captions and notes
    formulas: str
    rows: list


def squeeze(text):
    return re.sub(r"[\s\u0302\u0304ˆ¯]", "", text)


def read_html(data):
    root = html.fromstring(data)
    passages = root.xpath("//header/* | //main/h2 | //main/h3 | //main/h4 | //p | //li | //figcaption/div")
    rows = [[squeeze(cell.text_content()) for cell in row] for row in root.xpath("//tr")]
    formulas = "".join(squeeze(node.text_content()) for node in root.xpath("//div[@class='equation']"))
    return Content([squeeze(node.text_content()) for node in passages], formulas, rows)


def word_part(data, name="document"):
    return etree.fromstring(ZipFile(io.BytesIO(data)).read(f"word/{name}.xml"))


def find(node, path):
    return node.xpath(path, namespaces=NAMESPACES)


def word_text(node):
    return "".join(find(node, ".//w:t/text() | .//m:t/text()"))


def read_docx(data):
    root = word_part(data)
    passages, formulas = [], ""
    for paragraph in find(root, "w:body/w:p"):
        (style,), text = find(paragraph, "w:pPr/w:pStyle/@w:val"), squeeze(word_text(paragraph))
        if style == "Equation":
            formulas += text
        elif text and not style.startswith("TOC"):
            passages.append(text)
    rows = [[squeeze(word_text(cell)) for cell in find(row, "w:tc")] for row in find(root, "//w:tr")]
    return Content(passages, formulas, rows)


def read_pdf(data):
    """All text in the order of drawing, without the page numbers and 续表."""
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(data)]
    texts = []
    for page in pages:
        drawn = [page.get_text_range(i, 1) for i in range(page.count_chars()) if page.get_charbox(i)[1] > 50]
        # It heads its page but is drawn last, and so may interrupt the paragraph that leaves that page.
        texts.append(re.sub(r"续表[A-Z]?\d+(?:[-.]\d+)?", "", squeeze("".join(drawn))))
    return "".join(texts).replace("\ufffe", "-")  # PDFium's sign for a hyphen that ends a line


def as_tex_prints(text):
    """TeX has its own forms of some signs, and its own brackets for an equation's number."""
    signs = {"∼": "~", "∆": "Δ", "∗": "*", "\u0338=": "≠", "=\u0338": "≠", "ϕ": "φ", "ˉ": "", "◦": "°"}
    text = unicodedata.normalize("NFKC", squeeze(text))
    for theirs, ours in signs.items():
        text = text.replace(theirs, ours)
    return squeeze(unicodedata.normalize("NFKD", text))


def read_compiled_latex(data):
    """All text in the order of drawing, without the number that ends each page."""
    printed = []
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            characters = list(page.chars)
            while (
                characters and characters[-1]["text"].isdigit() and same_line(characters[-1], page.chars[-1])
            ):
                characters.pop()
            printed += (character["text"] for character in characters)
    return as_tex_prints("".join(printed))


def same_line(one, other):
    """Also on a turned page, whose number stands sideways."""
    return one["top"] == other["top"] or (not other["upright"] and one["x0"] == other["x0"])


def assert_latex_has_the_content(html_bytes, compiled):
    page, printed = read_html(html_bytes.decode()), read_compiled_latex(compiled)
    for passage in page.passages + ["".join(row) for row in page.rows]:
        # TeX hyphenates English words, and the reader cannot tell its hyphens from ours.
        assert as_tex_prints(passage).replace("-", "") in printed.replace("-", "")
    for number in re.findall(r"\d+\.\d+", page.formulas):
        assert number in printed


def assert_same_content(html_bytes, pdf_bytes, docx_bytes):
    page, word, printed = read_html(html_bytes.decode()), read_docx(docx_bytes), read_pdf(pdf_bytes)
    assert page.passages
    assert page.rows
    assert word.passages == page.passages
    assert word.formulas == page.formulas
    assert word.rows == page.rows
    for passage in page.passages + ["".join(row) for row in page.rows]:
        assert passage in printed
    for number in re.findall(r"\d+\.\d+", page.formulas):
        assert number in printed
