"""A report's figures in whatever form a writer needs. Each is drawn once."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from reportgen.document.nodes import Figure
from reportgen.document.text import plain
from reportgen.fonts.metrics import load_fonts, printable
from reportgen.fonts.subsets import cut_subsets, font_faces
from reportgen.plots.layout import characters, lay_out, printed_size
from reportgen.style import Style

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

_EXPORT_DPI = 600


class Plots:
    def __init__(self, style: Style) -> None:
        self.style = style
        self.fonts = load_fonts(style)
        self._drawings: dict[Figure, Drawing] = {}
        self._marks: dict[Figure, str] = {}

    def drawing(self, figure: Figure) -> Drawing:
        from reportgen.plots.figure import draw

        if figure not in self._drawings:
            self._drawings[figure] = draw(figure, self.style, self.fonts)
        return self._drawings[figure]

    def svg(self, figure: Figure, css: str = "") -> str:
        """An element for a page that has the fonts."""
        from reportgen.plots.saving import as_svg

        if figure not in self._marks:
            self._marks[figure] = as_svg(self.drawing(figure))
        return self.svg_frame(figure, (f"<style>{css}</style>" if css else "") + self._marks[figure])

    def svg_frame(self, figure: Figure, content: str = "") -> str:
        """Left empty, it holds the figure's place on a page and draws nothing."""
        layout = lay_out(figure, self.style, self.fonts)
        width, height = printed_size(figure, self.style, self.fonts)
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"'
            f' aria-label="{escape(printable(plain(figure.caption)))}"'
            f' width="{width:.2f}pt" height="{height:.2f}pt" viewBox="0 0 {layout.width:g} {layout.height:g}"'
            f' stroke-linejoin="round">{content}</svg>'
        )

    def bitmap(self, figure: Figure, kind: str, dpi: int) -> bytes:
        from reportgen.plots.saving import as_bitmap

        return as_bitmap(self.drawing(figure), kind, dpi)

    def file(self, figure: Figure, kind: str) -> bytes:
        """`kind` is pdf, svg, png or tiff."""
        from reportgen.plots.saving import as_pdf

        if kind == "svg":
            return self.svg(figure, font_faces(cut_subsets(self.fonts, *characters(figure)))).encode()
        return as_pdf(self.drawing(figure)) if kind == "pdf" else self.bitmap(figure, kind, _EXPORT_DPI)


def draw_svg(figure: Figure, style: Style) -> str:
    """For another process to call."""
    return Plots(style).svg(figure)
