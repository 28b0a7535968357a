"""The nodes of a document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from reportgen.document.panels import Panel
from reportgen.document.text import Run, Text


@dataclass(frozen=True)
class Serial:
    """The number of a table, figure or equation: 表, A. and 3 print as 表A.3."""

    word: str = ""
    word_en: str = ""  # with its trailing space
    prefix: str = ""
    count: int = 0

    @property
    def number(self) -> str:
        return f"{self.prefix}{self.count}"

    @property
    def label(self) -> str:
        return self.word + self.number


@dataclass(frozen=True)
class Paragraph:
    text: Text
    verbatim: bool = False  # a line of a spec, which only the review sheet has


@dataclass(frozen=True)
class Items:
    """A list, numbered （1）, （2）."""

    items: tuple[Text, ...]


@dataclass(frozen=True)
class Fraction:
    numerator: Formula
    denominator: Formula


@dataclass(frozen=True)
class Root:
    body: Formula


Formula = tuple[Run | Fraction | Root, ...]


@dataclass(frozen=True)
class Equation:
    """Displayed lines, each short enough for the page. Only an equation with a key is numbered."""

    lines: tuple[Formula, ...]
    key: str = ""
    serial: Serial | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text = ()
    value: float | None = None  # the unrounded number, for spreadsheets and data frames
    span: int = 1
    centred: bool = False  # a count among estimates is not aligned on their point


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Cell, ...]
    indented: bool = False  # a level under its factor
    keep_with_next: bool = False  # a factor's heading, or an estimate above its standard error


# "decimal" aligns on the point, "pair" on the separator of a～b, [a, b] or a±b.
Alignment = Literal["left", "center", "decimal", "pair"]


@dataclass(frozen=True)
class Table:
    """A three-line table. A non-empty header cell that spans columns gets a thin rule under it."""

    key: str
    caption: Text
    alignments: tuple[Alignment, ...]
    header: tuple[Row, ...]
    body: tuple[Row, ...]
    notes: Text = ()  # one paragraph, with its 注：
    caption_en: Text = ()  # empty unless captions are bilingual
    serial: Serial = Serial()


@dataclass(frozen=True)
class Figure:
    key: str
    caption: Text
    panels: tuple[Panel, ...]  # lettered when there are several
    notes: Text = ()
    caption_en: Text = ()
    serial: Serial = Serial()


@dataclass(frozen=True)
class Section:
    title: Text
    children: tuple[Block, ...]
    number: str = ""  # 1.2, 一、 or （一）


Numbered = Table | Figure | Equation
Block = Section | Paragraph | Items | Equation | Table | Figure


@dataclass(frozen=True, eq=False)
class Attachment:
    """A listing too long for the page, written as `<stem>.<name>.csv`."""

    name: str
    header: tuple[str, ...]
    columns: tuple[Sequence[float | str], ...]


@dataclass(frozen=True)
class Document:
    title: str
    sections: tuple[Section, ...]
    author: str = ""
    affiliation: str = ""
    date: str = ""
    cover: bool = False
    contents_title: str = ""  # empty for no table of contents
    continued_word: str = "续"  # before the number of a table that runs on from the last page
    attachments: tuple[Attachment, ...] = ()

    @property
    def byline(self) -> list[str]:
        return [line for line in (self.author, self.affiliation, self.date) if line]

    @property
    def tables(self) -> list[Table]:
        return [block for block in walk(self.sections) if isinstance(block, Table)]

    @property
    def figures(self) -> list[Figure]:
        return [block for block in walk(self.sections) if isinstance(block, Figure)]


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """Every block in reading order, a section before its children."""
    for block in blocks:
        yield block
        if isinstance(block, Section):
            yield from walk(block.children)


def numbered_blocks(blocks: Sequence[Block]) -> list[Numbered]:
    """Those that a reference may name, in reading order."""
    return [block for block in walk(blocks) if isinstance(block, Numbered) and block.key]
