"""Rich text as a flat tuple of runs, as in Word."""

from dataclasses import dataclass, field
from typing import Literal
from unicodedata import east_asian_width


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    italic: bool = False
    script: Literal["", "sub", "sup"] = ""
    accent: Literal["", "bar", "hat"] = ""  # over a single letter
    unbroken: bool = False  # no line break inside, nor between neighbours that are unbroken too
    reference: str = ""  # the key of a table, figure or equation; numbering fills in the text
    value: float | None = field(default=None, compare=False)  # of the number that begins here, unrounded


Text = tuple[Run, ...]


def literal(string: str) -> Text:
    return (Run(string),) if string else ()


def plain(text: Text) -> str:
    return "".join(run.text for run in text)


def em_width(text: Text) -> float:
    """An estimate for layout: a Chinese character is 1 em, a digit or small letter half of that."""
    return sum(sum(map(_character_width, run.text)) * (0.7 if run.script else 1) for run in text)


def _character_width(character: str) -> float:
    if east_asian_width(character) in "WF":
        return 1.0
    if character in ".,:;()[]/ ":
        return 0.3
    return 0.72 if character.isupper() or character in "−+=×<>≤≥±%mw" else 0.5
