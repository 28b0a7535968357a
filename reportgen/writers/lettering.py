"""A figure's label as pieces of uniform text, placed alike for every painter."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.document.drawing import Label
from reportgen.writers.fonts import ACCENTS, SCRIPT_SIZE, Fonts, printable

_RISE = {"": 0.0, "sup": 0.38, "sub": -0.18}
_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class Piece:
    """Its place is in points from the label's anchor, along the baseline and above it."""

    text: str
    along: float
    above: float
    size: float
    italic: bool = False


def letter(label: Label, fonts: Fonts) -> Iterator[Piece]:
    along = -_ANCHOR[label.anchor] * fonts.width(label.text) * label.size
    for run in label.text:
        size = label.size * (SCRIPT_SIZE if run.script else 1)
        above = _RISE[run.script] * label.size
        # SVG renderers drop spaces at the ends of a text.
        text = printable(run.text)
        leading = (len(text) - len(text.lstrip(" "))) * fonts.advance(" ", run.italic) * size
        if text.strip(" "):
            yield Piece(text.strip(" "), along + leading, above, size, run.italic)
        if run.accent:
            right, up = fonts.accent_offset(run)
            yield Piece(ACCENTS[run.accent], along + right * size, above + up * size, size)
        along += fonts.run_width(run) * label.size
