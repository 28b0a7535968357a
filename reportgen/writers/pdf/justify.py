"""Even justification of Chinese text.

WeasyPrint stretches spaces only, and a Chinese line has few or none. So lines are laid out flush left and
then spread here. This reaches into its box tree, which is why its version is pinned.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, ParentBox, TextBox
from weasyprint.text.line_break import split_first_line

_CHINESE = re.compile("[\u2e80-\U0003ffff]")
_PAUSE = re.compile("[，、；：。 ]")
_PIECES = re.compile(f"{_PAUSE.pattern}|(?:(?!{_PAUSE.pattern}){_CHINESE.pattern})+|[^ \u2e80-\U0003ffff]+")

# The most that is added after a character, in em. From 0.1 on, PDF readers copy a gap as a space.
_AFTER_CHINESE = 0.085
_AFTER_LATIN = 0.025
_MORE_AFTER_PAUSE = 0.35
_UNNOTICED = 0.04  # also within a number


def justify(page: Any) -> None:
    for block in _justified_blocks(page._page_box):
        for line in block.children:
            if isinstance(line, LineBox) and line.resume_at is not None:
                _spread(line, block.content_box_x() + block.width - line.position_x - line.width)


def _justified_blocks(box: Any) -> Iterator[Any]:
    for child in box.children:
        if child.element_tag in ("p", "li"):
            if child.style["text_align_all"] == "left":
                yield child
        elif isinstance(child, ParentBox) and child.element_tag != "table":
            yield from _justified_blocks(child)


def _spread(line: Any, room: float) -> None:
    """Between all characters first, then at pauses. A line that needs more is better left short."""
    size = line.style["font_size"]
    if room <= 0:
        return
    mixed = _gaps(line, _CHINESE.search)
    if room <= _UNNOTICED * size * sum(mixed.values()):
        _move(line, dict.fromkeys(mixed, room / sum(mixed.values())), 0)
        return
    _part(line)
    everywhere, pauses = _gaps(line, bool), _gaps(line, _PAUSE.fullmatch)
    most = {box: size * (_AFTER_CHINESE if _CHINESE.match(box.text) else _AFTER_LATIN) for box in everywhere}
    capacity = sum(most[box] * count for box, count in everywhere.items())
    if room > capacity + _MORE_AFTER_PAUSE * size * sum(pauses.values()) or not capacity:
        return
    spacing = {box: most[box] * min(room / capacity, 1) for box in everywhere}
    if room > capacity:
        for box in pauses:
            spacing[box] += (room - capacity) / sum(pauses.values())
    _move(line, spacing, 0)


def _gaps(line: Any, wanted: Callable[[str], object]) -> dict[Any, int]:
    """The boxes with such text, and how many of their characters another one follows."""
    texts = [box for box in line.descendants() if isinstance(box, TextBox) and box.text]
    return {box: len(box.text) - (box is texts[-1]) for box in texts if wanted(box.text)}


def _part(parent: Any) -> None:
    """Gives Chinese, Latin and each pause boxes of their own, since a box has one spacing."""
    children = []
    for box in parent.children:
        if isinstance(box, InlineBox):
            _part(box)
        pieces = _PIECES.findall(box.text) if isinstance(box, TextBox) else []
        if len(pieces) < 2:
            children.append(box)
            continue
        x = box.position_x
        for text in pieces:
            piece = box.copy_with_text(text)
            piece.pango_layout, _, _, piece.width, _, _ = split_first_line(text, box.style, None, None, 0)
            piece.position_x, x = x, x + piece.width
            children.append(piece)
    parent.children = children


def _move(box: Any, spacing: Mapping[Any, float], shift: float) -> float:
    """Shifts the box and loosens its text. Returns the shift of what follows."""
    start = shift
    if box in spacing:
        box.style = box.style.copy()
        box.style["letter_spacing"] = spacing[box]
        shift += spacing[box] * len(box.text)
    elif isinstance(box, LineBox | InlineBox):
        for child in box.children:
            shift = _move(child, spacing, shift)
    else:
        box.translate(start, 0)
        return shift
    box.position_x += start
    box.width += shift - start
    return shift
