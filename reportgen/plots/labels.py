"""Rich text on a figure.

A matplotlib text has one font. Mixing Chinese with italic symbols would take mathtext, which reads `$` and
`_` as markup, and a fallback list would take registering our fonts with the caller's matplotlib.
"""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from reportgen.document.text import Text
from reportgen.fonts.lines import joined
from reportgen.fonts.metrics import ACCENTS, SCRIPT_SIZE, Fonts, printable
from reportgen.fonts.subsets import cut
from reportgen.plots.layout import LEADING

_RISE = {"": 0.0, "sup": 0.38, "sub": -0.18}  # em
_ASCENT = 0.84  # of the em that a line takes
_STAND_INS = ("Times New Roman", "SimSun")  # for an editor that ignores embedded fonts
_OUTLINE_SIZE = 100


@dataclass(frozen=True)
class _Piece:
    """Text in one look. Its place is in points from the label's anchor, before the label is turned."""

    text: str
    x: float
    y: float
    size: float
    italic: bool = False


class Lettering:
    """The report's fonts, as one figure uses them."""

    def __init__(self, fonts: Fonts, characters: set[str]) -> None:
        self.fonts = fonts
        self._characters = characters
        self._opened: dict[str, FT2Font] = {}

    def properties(self, piece: _Piece) -> FontProperties:
        families = [*self.fonts.stack(italic=piece.italic), *_STAND_INS]
        return FontProperties(family=families, style="italic" if piece.italic else "normal", size=piece.size)

    def outlines(self, piece: _Piece) -> Iterator[Path]:
        x = piece.x
        for character in piece.text:
            font = self._font(self.fonts.family(character, italic=piece.italic))
            font.load_char(ord(character), LoadFlags.NO_HINTING)
            vertices, codes = font.get_path()
            if len(codes):
                yield Path(vertices * piece.size / _OUTLINE_SIZE + np.array([x, piece.y]), codes)
            x += self.fonts.advance(character, piece.italic) * piece.size

    def _font(self, family: str) -> FT2Font:
        # From a subset, since FreeType would open a variable font at whatever weight is its default.
        if family not in self._opened:
            self._opened[family] = FT2Font(io.BytesIO(cut(self.fonts.faces[family], self._characters)))
            self._opened[family].set_size(_OUTLINE_SIZE, 72)
        return self._opened[family]


class Label(Artist):
    """Lines of text at a place in points from the figure's lower left corner.

    `align` says which point of the text is there: (0, 0) is its lower left corner and (1, 1) its upper
    right, as one reads it. It is text in SVG, and outlines elsewhere.
    """

    zorder = 5

    def __init__(
        self,
        lettering: Lettering,
        lines: Sequence[Text],
        size: float,
        place: tuple[float, float],
        align: tuple[float, float],
        *,
        upright: bool = False,
        on_white: bool = False,
    ) -> None:
        super().__init__()
        self.lettering = lettering
        self.lines = lines
        self.size = size
        self.align = align
        self.on_white = on_white
        self._angle = 90 if upright else 0
        self._to_figure = Affine2D().rotate_deg(self._angle).translate(*place)
        self._widths = [lettering.fonts.width(line) * size for line in lines]
        self._height = (1 + (len(lines) - 1) * LEADING) * size

    @cached_property
    def box(self) -> Bbox:
        """In points."""
        width = max(self._widths, default=0)
        corner = np.array([-self.align[0] * width, -self.align[1] * self._height])
        ends = self._to_figure.transform([corner, corner + np.array([width, self._height])])
        return Bbox([ends.min(axis=0), ends.max(axis=0)])

    def draw(self, renderer: Any) -> None:
        to_device = Affine2D().scale(renderer.points_to_pixels(1))
        context = renderer.new_gc()
        context.set_linewidth(0)
        context.set_snap(False)
        if self.on_white:
            patch = Affine2D().scale(*self.box.padded(1, 0).size).translate(self.box.x0 - 1, self.box.y0)
            renderer.draw_path(context, Path.unit_rectangle(), patch + to_device, (1, 1, 1))
        if isinstance(renderer, RendererSVG):
            for piece in self._pieces():
                x, y = self._to_figure.transform((piece.x, piece.y)).round(2)
                font = self.lettering.properties(piece)
                renderer.draw_text(context, x, renderer.height - y, piece.text, font, self._angle)
        elif outlines := [path for piece in self._pieces() for path in self.lettering.outlines(piece)]:
            renderer.draw_path(
                context, Path.make_compound_path(*outlines), self._to_figure + to_device, (0, 0, 0)
            )
        context.restore()

    def _pieces(self) -> Iterator[_Piece]:
        fonts = self.lettering.fonts
        top = (1 - self.align[1]) * self._height
        for number, (line, width) in enumerate(zip(self.lines, self._widths, strict=True)):
            x = -self.align[0] * width
            baseline = top - (_ASCENT + number * LEADING) * self.size
            for run in joined(line):
                size = self.size * (SCRIPT_SIZE if run.script else 1)
                y = baseline + _RISE[run.script] * self.size
                # SVG renderers drop spaces at the ends of a text.
                text = printable(run.text)
                indent = (len(text) - len(text.lstrip(" "))) * fonts.advance(" ", run.italic) * size
                if text.strip(" "):
                    yield _Piece(text.strip(" "), x + indent, y, size, run.italic)
                if run.accent:
                    right, up = fonts.accent_offset(run)
                    yield _Piece(ACCENTS[run.accent], x + right * size, y + up * size, size)
                x += fonts.run_width(run) * self.size
