"""Edits to finished blocks and sentences."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Paragraph, Section
from reportgen.document.text import Run, Text, literal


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


def as_one_sentence(texts: Sequence[Text]) -> Text:
    """Semicolons take the place of the full stops between them."""
    runs: list[Run] = []
    for text in filter(None, texts):
        if runs and runs[-1].text.endswith("。"):
            runs[-1] = replace(runs[-1], text=runs[-1].text[:-1] + "；")
        runs += text
    return tuple(runs)
