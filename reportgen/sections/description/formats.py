"""What the descriptive tables and paragraphs share."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Figure, Paragraph
from reportgen.document.text import Text, plain
from reportgen.models.summaries import Summary
from reportgen.wording.catalogue import Value, as_text
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, decimals_needed, fixed, is_extreme, plus_minus

_LEAST_SPREAD = 3  # units of the last decimal
_MAX_CAPTION_NAMES = 3
_MAX_CAPTION_LENGTH = 28


def descriptive_decimals(narrator: Narrator) -> int:
    return min(narrator.style.decimals, narrator.style.descriptive_decimals)


def descriptive(narrator: Narrator, value: float | None, spread: float | None = None) -> Number:
    """A `spread` that the style's decimals would all but hide takes more: 1.015±0.006, not 1.02±0.01."""
    decimals = descriptive_decimals(narrator)
    if value and spread and not is_extreme(spread):
        decimals = max(decimals, decimals_needed(spread / _LEAST_SPREAD, 1))
    return fixed(0, decimals) if value == 0 else narrator.numbers.estimate(value, decimals)


def mean_and_sd(narrator: Narrator, mean: float, sd: float | None, spread: float | None = None) -> Number:
    return plus_minus(*(descriptive(narrator, value, spread or sd) for value in (mean, sd)))


def median_and_quartiles(narrator: Narrator, summary: Summary, spread: float | None = None) -> Text:
    values = (summary.median, summary.q1, summary.q3)
    median, q1, q3 = (descriptive(narrator, value, spread or summary.sd) for value in values)
    return narrator.say("cell.median", median=median, q1=q1, q3=q3, quartiles=narrator.numbers.span(q1, q3))


def percentage(narrator: Narrator, percent: float) -> Number:
    return narrator.numbers.percent_cell(percent / 100)


def count_and_percent(narrator: Narrator, count: int, percent: float) -> Text:
    return narrator.say("cell.count", count=count, percent=percentage(narrator, percent))


def names_of(narrator: Narrator, terms: Sequence[Term]) -> list[Value]:
    return [narrator.names(term.expression) for term in terms]


def caption_subject(narrator: Narrator, terms: Sequence[Term], otherwise: str) -> Text:
    """The variables by name if that is short, and else the word under the key `otherwise`."""
    names = as_text(names_of(narrator, terms))
    is_short = len(terms) <= _MAX_CAPTION_NAMES and len(plain(names)) <= _MAX_CAPTION_LENGTH
    return (
        names if is_short else narrator.say(otherwise, count=len(terms), first=names_of(narrator, terms[:1]))
    )


def with_figures(blocks: Sequence[Block], pointer: Text, figures: Sequence[Figure]) -> list[Block]:
    """The pointer to the figures closes the last paragraph, rather than standing alone."""
    if not figures:
        return list(blocks)
    for position, block in reversed(list(enumerate(blocks))):
        if isinstance(block, Paragraph):
            closed = replace(block, text=block.text + pointer)
            return [*blocks[:position], closed, *blocks[position + 1 :], *figures]
    return [*blocks, Paragraph(pointer), *figures]
