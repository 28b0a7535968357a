"""A drawn figure as SVG, PDF or a bitmap."""

import io
import re
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure as Drawing
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform
from PIL import Image

from reportgen.plots.figure import own_settings

_IMAGE_DPI = 192  # four pixels to a density's cell, so that a viewer's smoothing keeps a lone point


class _LeanSVG(RendererSVG):
    """WeasyPrint's time goes by the element, and several figures share one page's ids.

    So there are no groups, and a line's markers are one path instead of a reference each.
    """

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass

    def draw_markers(
        self, gc: Any, marker_path: Any, marker_trans: Any, path: Any, trans: Any, rgbFace: Any = None
    ) -> None:
        centres = trans.transform(path.vertices).round(1)
        shape = marker_path.transformed(marker_trans)
        is_solid = rgbFace is not None and (not gc.get_linewidth() or gc.get_rgb()[:3] == tuple(rgbFace[:3]))
        if marker_path is Path.unit_circle() and is_solid:
            # A round cap on a very short stroke is a dot, at a fraction of the cost of a circle.
            gc.set_linewidth(round(2 * shape.vertices[:, 0].max(), 2))
            gc.set_foreground(rgbFace)
            gc.set_capstyle("round")
            shape, rgbFace = Path([(0, 0), (0.1, 0)], [Path.MOVETO, Path.LINETO]), None
        codes = shape.codes if shape.codes is not None else [Path.MOVETO] + [Path.LINETO] * (len(shape) - 1)
        whole = Path((centres[:, None] + shape.vertices).reshape(-1, 2), np.tile(codes, len(centres)))
        self.draw_path(gc, whole, IdentityTransform(), rgbFace)


def as_svg(drawing: Drawing) -> str:
    """What goes inside an <svg> element whose units are points."""
    buffer = io.StringIO()
    with own_settings():
        drawing.set_dpi(72)
        width, height = np.rint(drawing.bbox.size)
        renderer = _LeanSVG(width, height, buffer, image_dpi=_IMAGE_DPI, metadata={"Date": None})
        renderer.writer.flush()
        start = buffer.tell()  # past a header whose style sheet would reach the whole page
        drawing.draw(renderer)
        renderer.writer.flush()
    marks = re.sub(r"\s*\n\s*", " ", buffer.getvalue()[start:])
    # WeasyPrint takes the space and quote after a comma for part of the next font's name.
    return re.sub(r"<text [^>]*>", lambda tag: tag[0].replace("', '", ",").replace("'", ""), marks)


def as_pdf(drawing: Drawing) -> bytes:
    buffer = io.BytesIO()
    with own_settings():
        drawing.savefig(buffer, format="pdf", dpi=600, metadata={"CreationDate": None})
    return buffer.getvalue()


def as_bitmap(drawing: Drawing, kind: str, dpi: int) -> bytes:
    """In greyscale. `kind` is png or tiff."""
    with own_settings():
        drawing.set_dpi(dpi)
        canvas: Any = FigureCanvasAgg(drawing)
        pixels, size = canvas.print_to_buffer()
    FigureCanvasAgg(drawing)  # lets go of the old canvas's pixels
    buffer = io.BytesIO()
    image = Image.frombuffer("RGBA", size, pixels).getchannel("R")
    image.save(buffer, kind, dpi=(dpi, dpi), compression="tiff_lzw")
    return buffer.getvalue()
