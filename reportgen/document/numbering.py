"""One pass that numbers everything, so that all formats agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from reportgen.document.nodes import (
    Block,
    Equation,
    Figure,
    Items,
    Paragraph,
    Section,
    Serial,
    Table,
    numbered_blocks,
)
from reportgen.document.text import Text

_DIGITS = "零一二三四五六七八九"


@dataclass(frozen=True)
class Scheme:
    """The first number of each series."""

    table: Serial
    figure: Serial
    equation: Serial
    heading: Serial
    chinese_headings: bool = False


def number_sections(sections: Sequence[Section], scheme: Scheme) -> tuple[Section, ...]:
    blocks = numbered_blocks(sections)
    serials: dict[str, Serial] = {}
    for kind, first in ((Table, scheme.table), (Figure, scheme.figure), (Equation, scheme.equation)):
        keys = [block.key for block in blocks if isinstance(block, kind)]
        serials |= {key: replace(first, count=count) for count, key in enumerate(keys, first.count)}
    names = {key: serial.label for key, serial in serials.items()}
    for block in blocks:
        if isinstance(block, Equation):
            names[block.key] = f"{scheme.equation.word}（{serials[block.key].number}）"

    def numbered(section: Section, path: tuple[int, ...]) -> Section:
        children: list[Block] = []
        for child in section.children:
            if isinstance(child, Section):
                position = sum(isinstance(earlier, Section) for earlier in children) + 1
                children.append(numbered(child, (*path, position)))
            else:
                children.append(_resolve(child, serials, names))
        return Section(section.title, tuple(children), _heading_number(path, scheme))

    return tuple(numbered(section, (count,)) for count, section in enumerate(sections, scheme.heading.count))


def _resolve(block: Block, serials: Mapping[str, Serial], names: Mapping[str, str]) -> Block:
    def filled(text: Text) -> Text:
        return tuple(replace(run, text=names[run.reference]) if run.reference else run for run in text)

    match block:
        case Paragraph():
            return replace(block, text=filled(block.text))
        case Items():
            return Items(tuple(map(filled, block.items)))
        case Table() | Figure():
            return replace(block, serial=serials[block.key], notes=filled(block.notes))
        case Equation() if block.key:
            return replace(block, serial=serials[block.key])
    return block


def _heading_number(path: tuple[int, ...], scheme: Scheme) -> str:
    if not scheme.chinese_headings or scheme.heading.prefix:
        return scheme.heading.prefix + ".".join(map(str, path))
    if len(path) > 2:
        return f"{path[-1]}."
    return f"{_chinese(path[0])}、" if len(path) == 1 else f"（{_chinese(path[1])}）"


def _chinese(count: int) -> str:
    if count > 99:
        return str(count)
    tens, ones = divmod(count, 10)
    return (_DIGITS[tens] if tens > 1 else "") + ("十" if tens else "") + (_DIGITS[ones] if ones else "")
