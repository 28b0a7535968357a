"""Where the coding table stands."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Paragraph, Section, walk
from reportgen.sections.blocks import rewrite, sentences
from reportgen.sections.manuscript.captions import MAIN_TABLES, captioned
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import paragraph, part_name

_MODEL_TABLES = (*MAIN_TABLES, "unadjusted", "steps", "subsets", "comparison", "spline")


def split_coding(blocks: Sequence[Block]) -> tuple[list[Block], list[Block]]:
    """The rest, and the coding table after the sentences that mention it."""
    tables = [block for block in captioned(blocks) if part_name(block) == "coding"]
    keys = {table.key for table in tables}
    mentions = [
        sentence
        for block in walk(blocks)
        if isinstance(block, Paragraph)
        for sentence in sentences(block.text)
        if any(run.reference in keys for run in sentence)
    ]

    def without_coding(block: Block) -> Block | None:
        if not isinstance(block, Paragraph):
            return None if part_name(block) == "coding" else block
        text = join([sentence for sentence in sentences(block.text) if sentence not in mentions])
        return Paragraph(text) if text else None

    return rewrite(blocks, without_coding), [*paragraph(*mentions), *tables]


def has_model(blocks: Sequence[Block]) -> bool:
    return any(part_name(block) in _MODEL_TABLES for block in walk(blocks))


def before_first_model(blocks: Sequence[Block], coding: Sequence[Block]) -> list[Block]:
    """At the head of the innermost section that holds the first model, or between its two tables."""
    position, first = next((index, block) for index, block in enumerate(blocks) if has_model([block]))
    if not isinstance(first, Section):
        screened = (at + 1 for at, block in enumerate(blocks) if part_name(block) == "unadjusted")
        start = next((at for at in screened if has_model(blocks[at:])), 0)
        return [*blocks[:start], *coding, *blocks[start:]]
    opened = replace(first, children=tuple(before_first_model(first.children, coding)))
    return [*blocks[:position], opened, *blocks[position + 1 :]]
