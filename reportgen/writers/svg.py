"""A drawing as SVG, with real text."""

import io
from base64 import b64encode
from collections.abc import Iterable
from html import escape

import numpy as np

from reportgen.arrays import Floats
from reportgen.document.drawing import Areas, Dots, Drawing, Label, Lines, Shading
from reportgen.writers.fonts import Fonts, printable
from reportgen.writers.lettering import letter

# What an editor uses that ignores embedded fonts.
_STAND_INS = "Times New Roman,SimSun,serif"


def labels(drawing: Drawing) -> list[Label]:
    return [mark for mark in drawing.marks if isinstance(mark, Label)]


def italic_characters(drawing: Drawing) -> set[str]:
    return {c for label in labels(drawing) for run in label.text if run.italic for c in printable(run.text)}


def svg_element(drawing: Drawing, fonts: Fonts, description: str, *, scale: float = 1, css: str = "") -> str:
    sizes = [label.size for label in labels(drawing)]
    usual_size = max(sorted(set(sizes)), key=sizes.count, default=9)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(description)}"'
        f' width="{drawing.width * scale:.2f}pt" height="{drawing.height * scale:.2f}pt"'
        f' viewBox="0 0 {drawing.width:g} {drawing.height:g}" font-size="{usual_size:g}"'
        f' font-family="{",".join(fonts.stack())},{_STAND_INS}" stroke-linejoin="round">',
        f"<style>{css}</style>" if css else "",
    ]
    for mark in drawing.marks:
        match mark:
            case Lines():
                dashes = (
                    f' stroke-dasharray="{" ".join(f"{d:g}" for d in mark.dashes)}"' if mark.dashes else ""
                )
                paint = f'fill="none" stroke="{_grey(mark.grey)}" stroke-width="{mark.width:g}"{dashes}'
                parts.append(_path(paint, (_polyline(path, drawing.height) for path in mark.paths)))
            case Areas():
                outlines = (_polyline(path, drawing.height) + "z" for path in mark.paths if len(path))
                parts.append(_path(f'fill="{_grey(mark.grey)}"', outlines))
            case Dots():
                # A round cap on a stroke of no length is a dot, at a fraction of the cost of a circle.
                paint = f'stroke="{_grey(mark.grey)}" stroke-width="{mark.diameter:g}" stroke-linecap="round"'
                points = dict.fromkeys(_points(mark.centres, drawing.height, 1))
                parts.append(_path(f'fill="none" {paint}', (f"M{point}h.01" for point in points)))
            case Shading():
                parts.append(_image(mark, drawing.height))
            case Label():
                parts += _texts(mark, fonts, drawing.height, usual_size)
    return "".join(parts) + "</svg>"


def _texts(label: Label, fonts: Fonts, height: float, usual_size: float) -> Iterable[str]:
    for piece in letter(label, fonts):
        if label.vertical:
            x, y = label.x - piece.above, height - label.y - piece.along
            attributes = f'transform="translate({x:.1f} {y:.1f}) rotate(-90)"'
        else:
            attributes = f'x="{label.x + piece.along:.1f}" y="{height - label.y - piece.above:.1f}"'
        if piece.size != usual_size:
            attributes += f' font-size="{piece.size:g}"'
        if piece.italic:
            attributes += (
                f' font-style="italic" font-family="{",".join(fonts.stack(italic=True))},{_STAND_INS}"'
            )
        yield f"<text {attributes}>{escape(piece.text, quote=False)}</text>"


def _image(shading: Shading, height: float) -> str:
    from PIL import Image

    # Several pixels to a cell, so that a viewer's smoothing does not wash out a lone point.
    pixels = np.rint(shading.greys * 255).astype(np.uint8).repeat(4, axis=0).repeat(4, axis=1)
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "png")
    tall, wide = (count * shading.cell for count in shading.greys.shape)
    box = (
        f'x="{shading.left:.2f}" y="{height - shading.bottom - tall:.2f}" width="{wide:g}" height="{tall:g}"'
    )
    return f'<image {box} href="data:image/png;base64,{b64encode(buffer.getvalue()).decode()}"/>'


def _path(paint: str, pieces: Iterable[str]) -> str:
    data = "".join(pieces)
    return f'<path {paint} d="{data}"/>' if data else ""


def _polyline(path: Floats, height: float) -> str:
    # Without the L, WeasyPrint cuts the rest of the string off once for every point.
    return "M" + "L".join(_points(path, height, 2)) if len(path) else ""


def _points(points: Floats, height: float, decimals: int) -> list[str]:
    flipped = np.round(np.reshape(points, (-1, 2)) * (1, -1) + (0, height), decimals) + 0.0
    return [f"{x:g} {y:g}" for x, y in flipped.tolist()]


def _grey(grey: float) -> str:
    return "#" + f"{round(grey * 255):02x}" * 3
