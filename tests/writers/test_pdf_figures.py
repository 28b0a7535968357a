from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from weasyprint.svg import SVG

from reportgen.writers.pdf import figures
from reportgen.writers.pdf.render import render_pdf
from tests.reports import D, report


def test_paths_and_labels_are_as_weasyprint_would_paint_them(monkeypatch):
    made = report(D, y="y", x="x", variables={"x": {"label": "体重 BMI", "unit": "kg/m²"}})

    def painted():
        """Each letter with its box, and the pixels of all else."""
        letters, pixels = [], []
        for page in pypdfium2.PdfDocument(render_pdf(made.document, made.style)):
            text = page.get_textpage()
            found = ((text.get_text_range(at, 1), text.get_charbox(at)) for at in range(text.count_chars()))
            letters += [(letter, box) for letter, box in found if letter.strip()]
            for item in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
                pypdfium2.raw.FPDFTextObj_SetTextRenderMode(item, pypdfium2.raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            pixels.append(page.render(grayscale=True).to_numpy().astype(int))
        return *zip(*letters, strict=True), np.concatenate(pixels)

    class Plain(SVG):
        failure = None

        def __init__(self, svg, font_config, fetcher, _):
            super().__init__(ElementTree.fromstring(svg), None, font_config, fetcher)

    letters, boxes, pixels = painted()
    monkeypatch.setattr("reportgen.writers.pdf.pages.Drawn", Plain)
    their_letters, their_boxes, their_pixels = painted()
    assert letters == their_letters
    assert np.abs(np.subtract(boxes, their_boxes)).max() < 0.1  # points
    assert np.abs(pixels - their_pixels).max() <= 1


def test_ctrl_c_while_a_figure_is_painted_gives_no_pdf_without_it(monkeypatch, caplog):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    made = report(D, y="y", x="x", hide="description")
    monkeypatch.setattr(figures.Drawn, "fill_stroke", interrupt)
    with pytest.raises(KeyboardInterrupt):
        render_pdf(made.document, made.style)
    caplog.clear()
