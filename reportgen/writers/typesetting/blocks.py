"""The document as a flat run of blocks, which is what pages are filled from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.document.nodes import (
    Block,
    Document,
    Equation,
    Figure,
    Items,
    Paragraph,
    Section,
    Table,
    numbered_blocks,
)
from reportgen.document.text import Text, em_width
from reportgen.fonts.lines import pieces
from reportgen.fonts.metrics import Fonts
from reportgen.page import NOTE_SIZE, Page
from reportgen.style import Style
from reportgen.writers.typesetting.table_fit import FittedTable, fit_table

_LONG_WORD = 0.22  # of a line


@dataclass(frozen=True)
class Heading:
    level: int  # 1 for a top section
    number: str
    title: Text
    anchor: str

    @property
    def label(self) -> str:
        """The number with the space after it. Chinese numbers end in their own punctuation."""
        return self.number + ("" if self.number.endswith(("、", "）")) or not self.number else "\u3000")


Unfitted = Heading | Paragraph | Items | Equation | Table | Figure
Printed = Heading | Paragraph | Items | Equation | FittedTable | Figure


def flatten(blocks: Sequence[Block], path: tuple[int, ...] = ()) -> Iterator[Unfitted]:
    count = 0
    for block in blocks:
        if isinstance(block, Section):
            count += 1
            here = (*path, count)
            yield Heading(len(here), block.number, block.title, "section-" + "-".join(map(str, here)))
            yield from flatten(block.children, here)
        else:
            yield block


def printed_blocks(document: Document, style: Style, fonts: Fonts) -> list[Printed]:
    blocks: list[Printed] = []
    for block in flatten(document.sections):
        blocks += fit_table(block, style, fonts) if isinstance(block, Table) else [block]
    return blocks


def contents(document: Document) -> list[Heading]:
    blocks = flatten(document.sections) if document.contents_title else ()
    return [block for block in blocks if isinstance(block, Heading) and block.level <= 3]


def targets(document: Document) -> dict[str, int]:
    """A number for each key that a reference may name. Keys hold users' text, which an anchor may not."""
    return {block.key: number for number, block in enumerate(numbered_blocks(document.sections), 1)}


def can_justify(text: Text, style: Style) -> bool:
    """Word and browsers stretch without limit the line before a word that is too long to join it."""
    longest = max(map(em_width, pieces(text)), default=0) * style.body_size
    return longest <= _LONG_WORD * Page.of(style).width()


def has_short_notes(figure: Figure, style: Style, fonts: Fonts) -> bool:
    """Notes that fit one line are centred."""
    return fonts.width(figure.notes) * style.table_size * NOTE_SIZE < Page.of(style).width()


def is_landscape(block: Printed) -> bool:
    return isinstance(block, FittedTable) and block.landscape
