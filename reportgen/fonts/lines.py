"""Where a text may break, and how many lines it takes. Widths are in em."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.text import Run, Text
from reportgen.fonts.metrics import Fonts

# A word, or one Chinese character, with the punctuation that may not be parted from it.
_PIECE = re.compile(
    r"[（“《(\[]*(?:[^\s\u2e80-\U0003ffff“”(\[/]+|.)[，。、；：？！）”》)\]%/]*\s*", re.DOTALL
)
_CLOSING = tuple("，。、；：？！）”》)]%")


def pieces(text: Text) -> list[Text]:
    """The stretches between which a line may end."""
    found: list[Text] = []
    last, after_unbroken = " ", False
    for run in text:
        for piece in [run.text] if run.unbroken or run.reference else _PIECE.findall(run.text):
            if not piece:
                continue
            attached = (
                (run.unbroken and after_unbroken)
                or run.script
                or piece.startswith(_CLOSING)
                or last in "（“《(["
                or (_in_word(last) and _in_word(piece[0]))
            )
            if attached and found:
                found[-1] += (replace(run, text=piece),)
            else:
                found.append((replace(run, text=piece),))
            last, after_unbroken = piece[-1], run.unbroken
    return found


def piece_widths(text: Text, fonts: Fonts) -> list[float]:
    return [fonts.width(piece) for piece in pieces(text)]


def _around_bracket(text: Text, fonts: Fonts, measure: float) -> list[Text]:
    """A name and its bracket, if each fits a line."""
    found = pieces(text)
    for at, piece in enumerate(found):
        if at and piece[0].text.startswith("（"):
            halves: list[Text] = [sum(found[:at], ()), sum(found[at:], ())]
            if all(fonts.width(half) <= measure for half in halves):
                return halves
    return []


def wrap(text: Text, fonts: Fonts, measure: float, *, long_words: bool = False) -> list[Text]:
    """Lines of about equal length. A word that is wider than the measure is cut only with `long_words`."""
    if fonts.width(text) <= measure:
        return [text]
    if halves := _around_bracket(text, fonts, measure):
        return halves
    parts: list[Text] = []
    for piece in pieces(text):
        too_long = long_words and fonts.width(piece) > measure
        parts += (
            [(replace(run, text=letter),) for run in piece for letter in run.text] if too_long else [piece]
        )
    widths = [fonts.width(part) for part in parts]
    even = min(measure, narrowest(widths, count_lines(widths, measure)))
    lines: list[Text] = [()]
    used = 0.0
    for part, width in zip(parts, widths, strict=True):
        if used and used + width > even + 1e-6:
            lines.append(())
            used = 0
        lines[-1] += part
        used += width
    return lines


def joined(text: Text) -> Text:
    """Neighbouring runs of the same look as one."""
    runs: list[Run] = []
    for run in text:
        if runs and not run.accent and replace(runs[-1], text=run.text) == run:
            runs[-1] = replace(run, text=runs[-1].text + run.text)
        else:
            runs.append(run)
    return tuple(runs)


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
