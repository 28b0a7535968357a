import numpy as np
import pypdfium2
import pytest

from reportgen.writers.pdf import figures
from reportgen.writers.pdf.render import render_pdf
from tests.reports import D, report


def test_straight_paths_look_as_weasyprint_would_paint_them(monkeypatch):
    made = report(D, y="y", x="x")

    def pixels():
        pages = pypdfium2.PdfDocument(render_pdf(made.document, made.style))
        return np.concatenate([page.render(grayscale=True).to_numpy().astype(int) for page in pages])

    ours = pixels()
    monkeypatch.setattr(figures, "_OPERATORS", {})
    assert np.abs(ours - pixels()).max() <= 1


def test_ctrl_c_while_a_figure_is_painted_gives_no_pdf_without_it(monkeypatch, caplog):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    made = report(D, y="y", x="x", hide="description")
    monkeypatch.setattr(figures.Drawn, "fill_stroke", interrupt)
    with pytest.raises(KeyboardInterrupt):
        render_pdf(made.document, made.style)
    caplog.clear()
