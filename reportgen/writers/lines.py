"""Where a text may break, and how many lines it takes. Widths are in em."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.text import Text
from reportgen.writers.fonts import Fonts

# A word, or one Chinese character, with the punctuation that may not be parted from it.
_PIECE = re.compile(
    r"[（“《(\[]*(?:[^\s\u2e80-\U0003ffff“”(\[/]+|.)[，。、；：？！）”》)\]%/]*\s*", re.DOTALL
)
_CLOSING = tuple("，。、；：？！）”》)]%")


def piece_widths(text: Text, fonts: Fonts) -> list[float]:
    """The widths of the pieces between which a line may end."""
    widths: list[float] = []
    last, after_unbroken = " ", False
    for run in text:
        for piece in [run.text] if run.unbroken or run.reference else _PIECE.findall(run.text):
            if not piece:
                continue
            width = fonts.run_width(replace(run, text=piece))
            joined = (
                (run.unbroken and after_unbroken)
                or run.script
                or piece.startswith(_CLOSING)
                or last in "（“《(["
                or (_in_word(last) and _in_word(piece[0]))
            )
            if joined and widths:
                widths[-1] += width
            else:
                widths.append(width)
            last, after_unbroken = piece[-1], run.unbroken
    return widths


def count_lines(widths: Sequence[float], measure: float, indent: float = 0) -> int:
    lines, used = 1, indent
    for width in widths:
        if used and used + width > measure + 1e-6:
            lines, used = lines + 1, 0
        used += width
    return lines


def narrowest(widths: Sequence[float], lines: int) -> float:
    """The least measure, to a quarter em, that holds the pieces in so many lines."""
    measure = max(max(widths, default=0), sum(widths) / lines)
    while count_lines(widths, measure) > lines:
        measure += 0.25
    return measure


def _in_word(character: str) -> bool:
    return character < "\u2e80" and character not in " /“”"
