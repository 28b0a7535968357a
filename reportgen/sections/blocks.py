"""Edits to finished blocks and sentences."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from reportgen.document.nodes import Block, Figure, Paragraph, Section, Table
from reportgen.document.text import Run, Text, literal
from reportgen.wording.narrator import paragraph


def rewrite(blocks: Sequence[Block], change: Callable[[Block], Block | None]) -> list[Block]:
    """Changes every block within the sections. None removes a block, and a section left empty goes too."""
    rewritten: list[Block] = []
    for block in blocks:
        if not isinstance(block, Section):
            rewritten += filter(None, [change(block)])
        elif children := rewrite(block.children, change):
            rewritten.append(replace(block, children=tuple(children)))
    return rewritten


def spec_line(line: str) -> Paragraph:
    return Paragraph(literal(line), verbatim=True)


def sentences(text: Text) -> list[Text]:
    """Each with its full stop."""
    found: list[list[Run]] = [[]]
    for run in text:
        for piece in re.findall("[^。]*。|[^。]+", run.text) or [""]:
            found[-1].append(replace(run, text=piece))
            if piece.endswith("。"):
                found.append([])
    return [tuple(runs) for runs in found if runs]


def before_pointer(blocks: Sequence[Block], added: Text) -> list[Block]:
    """It joins the text that precedes the first table, ahead of the sentences that point there."""
    text = list(takewhile(lambda block: not isinstance(block, Table | Figure), blocks))
    if not added or not text or not isinstance(closing := text[-1], Paragraph):
        return [*text, *paragraph(added), *blocks[len(text) :]]
    said = sentences(closing.text)
    pointers = takewhile(lambda sentence: any(run.reference for run in sentence), said[:0:-1])
    at = len(said) - len(list(pointers))
    return [*text[:-1], *paragraph(*said[:at], added, *said[at:]), *blocks[len(text) :]]


def with_figure(blocks: Sequence[Block], added: Sequence[Block]) -> list[Block]:
    """The sentence that points to the figure closes the last paragraph, rather than stand alone."""
    last = max((at for at, block in enumerate(blocks) if isinstance(block, Paragraph)), default=None)
    if last is None or not added or not isinstance(pointer := added[0], Paragraph):
        return [*blocks, *added]
    closing = blocks[last]
    assert isinstance(closing, Paragraph)
    *earlier, final = sentences(closing.text)
    ending = (
        as_one_sentence([final, pointer.text], "，")
        if any(run.reference for run in final)
        else final + pointer.text
    )
    return [*blocks[:last], *paragraph(*earlier, ending), *blocks[last + 1 :], *added[1:]]


def opened_by(opening: Text, blocks: Sequence[Block]) -> list[Block]:
    if blocks and isinstance(first := blocks[0], Paragraph):
        return [Paragraph(opening + first.text), *blocks[1:]]
    return [*paragraph(opening), *blocks]


def closed_by(blocks: Sequence[Block], *closing: Text) -> list[Block]:
    """The sentences close the first paragraph."""
    first, *rest = blocks
    assert isinstance(first, Paragraph)
    return [*paragraph(first.text, *closing), *rest]


def as_one_sentence(texts: Sequence[Text], mark: str = "；") -> Text:
    """The mark takes the place of the full stops between them."""
    runs: list[Run] = []
    for text in filter(None, texts):
        if runs and runs[-1].text.endswith("。"):
            runs[-1] = replace(runs[-1], text=runs[-1].text[:-1] + mark)
        runs += text
    return tuple(runs)
