"""A figure as a file of its own. Matplotlib paints the bitmaps and the PDF.

Text is painted from the glyphs' outlines, so neither mathtext nor matplotlib's settings can alter it.
"""

import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure as Sheet
from matplotlib.image import BboxImage
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox
from PIL import Image

from reportgen.document.drawing import Areas, Dots, Drawing, Label, Lines, Mark, Shading
from reportgen.document.nodes import Figure
from reportgen.document.text import plain
from reportgen.style import Style
from reportgen.writers.fonts import ACCENTS, Face, Fonts, data_address, font_faces, load_fonts, printable
from reportgen.writers.lettering import letter
from reportgen.writers.svg import italic_characters, labels, svg_element

_DPI = 600


def render_figure(figure: Figure, style: Style, kind: str) -> bytes:
    """`kind` is pdf, svg, png or tiff."""
    drawing, fonts = figure.drawing, load_fonts(style)
    if kind == "svg":
        characters = printable(
            "".join([*(plain(label.text) for label in labels(drawing)), *ACCENTS.values()])
        )
        css = font_faces(fonts.subsets(characters, italic_characters(drawing), ""), data_address)
        return svg_element(drawing, fonts, printable(plain(figure.caption)), css=css).encode()
    if kind == "pdf":
        from matplotlib.backends.backend_pdf import FigureCanvasPdf

        buffer = io.BytesIO()
        canvas: Any = FigureCanvasPdf(_paint(drawing, fonts, _DPI))
        canvas.print_pdf(buffer, metadata={"CreationDate": None})
        return buffer.getvalue()
    return render_bitmap(drawing, fonts, kind, _DPI)


def render_bitmap(drawing: Drawing, fonts: Fonts, kind: str, dpi: int) -> bytes:
    canvas: Any = FigureCanvasAgg(_paint(drawing, fonts, dpi))
    canvas.draw()
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())[:, :, 0])
    buffer = io.BytesIO()
    image.save(buffer, kind, dpi=(dpi, dpi), compression="tiff_lzw")
    return buffer.getvalue()


def _paint(drawing: Drawing, fonts: Fonts, dpi: int) -> Sheet:
    inches = (drawing.width / 72, drawing.height / 72)
    sheet = Sheet(inches, dpi, facecolor="white", linewidth=0, frameon=True)
    sheet.set_layout_engine("none")
    to_device = Affine2D().scale(1 / 72) + sheet.dpi_scale_trans
    for mark in drawing.marks:
        if isinstance(mark, Shading):
            tall, wide = (count * mark.cell for count in mark.greys.shape)
            box = TransformedBbox(Bbox.from_bounds(mark.left, mark.bottom, wide, tall), to_device)
            image = BboxImage(box, interpolation="nearest", origin="upper", zorder=0)
            image.set_data(np.dstack([mark.greys] * 3))
            sheet.add_artist(image)
            continue
        path = Path.make_compound_path(*_outlines(mark, fonts))
        if len(path):
            patch = PathPatch(path, transform=to_device, antialiased=True, snap=False, path_effects=[])
            colour = (0.0 if isinstance(mark, Label) else mark.grey,) * 3
            if isinstance(mark, Lines):
                patch.set(
                    fill=False, edgecolor=colour, linewidth=mark.width, capstyle="butt", joinstyle="round"
                )
                if mark.dashes:  # matplotlib counts dashes in line widths
                    patch.set_linestyle((0, [length / mark.width for length in mark.dashes]))
            else:
                patch.set(facecolor=colour, edgecolor="none", linewidth=0)
            sheet.add_artist(patch)
    return sheet


def _outlines(mark: Mark, fonts: Fonts) -> Iterator[Path]:
    match mark:
        case Lines():
            yield from (Path(points) for points in mark.paths if len(points))
        case Areas():
            yield from (
                Path(np.vstack([points, points[:1]]), closed=True) for points in mark.paths if len(points)
            )
        case Dots():
            circle = Path.unit_circle()
            vertices = np.reshape(mark.centres, (-1, 1, 2)) + np.asarray(circle.vertices) * mark.diameter / 2
            yield Path(vertices.reshape(-1, 2), np.tile(np.asarray(circle.codes), len(vertices)))
        case Label():
            to_place = Affine2D().rotate_deg(90 if mark.vertical else 0).translate(mark.x, mark.y)
            for piece in letter(mark, fonts):
                along = piece.along
                for character in piece.text:
                    face = fonts.faces[fonts.family(character, italic=piece.italic)]
                    if glyph := _glyph(face, character):
                        points = np.asarray(glyph.vertices) * piece.size + (along, piece.above)
                        yield Path(to_place.transform(points), glyph.codes)
                    along += face.advance(character) * piece.size


Point = tuple[float, float]


class _Pen:
    """Takes an outline from HarfBuzz, by the method names of the font pen protocol."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.codes: list[np.uint8] = []

    def _add(self, code: np.uint8, *points: Point) -> None:
        self.points += points
        self.codes += [code] * len(points)

    def moveTo(self, point: Point) -> None:
        self._add(Path.MOVETO, point)

    def lineTo(self, point: Point) -> None:
        self._add(Path.LINETO, point)

    def qCurveTo(self, *points: Point) -> None:
        self._add(Path.CURVE3, *points)

    def curveTo(self, *points: Point) -> None:
        self._add(Path.CURVE4, *points)

    def closePath(self) -> None:
        self._add(Path.CLOSEPOLY, self.points[-1])


@lru_cache(maxsize=1024)
def _glyph(face: Face, character: str) -> Path | None:
    pen = _Pen()
    face.font.draw_glyph_with_pen(face.glyph(character), pen)
    return Path(np.array(pen.points) / face.source.upem, pen.codes) if pen.points else None
