"""Even justification of Chinese text.

WeasyPrint stretches spaces only, and a Chinese line has few or none. So lines are laid out flush left and
then spread here. This reaches into its box tree, which is why its version is pinned.
"""

import re
from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, ParentBox, TextBox
from weasyprint.text.line_break import split_first_line

_CHINESE = re.compile("([\u2e80-\U0003ffff]+)")
_UNNOTICED = 1.05  # em, when spread over every character of a line
_MOST_SPACING = 0.4  # em; a line that needs more is better left short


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
    size = line.style["font_size"]
    if room > _UNNOTICED * size:
        _part_scripts(line)
    texts = [box for box in line.descendants() if isinstance(box, TextBox) and box.text]
    chinese = [box for box in texts if _CHINESE.search(box.text) and box.style["white_space"] != "nowrap"]
    gaps = sum(len(box.text) for box in chinese) - any(box is texts[-1] for box in chinese)
    if gaps > 0 and 0 < room / gaps <= _MOST_SPACING * size:
        _move(line, {id(box) for box in chinese}, room / gaps, 0)


def _part_scripts(parent: Any) -> None:
    """Gives the Latin words and numbers boxes of their own, so that they keep their spacing."""
    children = []
    for box in parent.children:
        pieces = list(filter(None, _CHINESE.split(box.text))) if isinstance(box, TextBox) else []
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


def _move(box: Any, loosened: set[int], spacing: float, shift: float) -> float:
    """Shifts the box and loosens its text. Returns the shift of what follows."""
    start = shift
    if id(box) in loosened:
        box.style = box.style.copy()
        box.style["letter_spacing"] = spacing
        shift += spacing * len(box.text)
    elif isinstance(box, LineBox | InlineBox):
        for child in box.children:
            shift = _move(child, loosened, spacing, shift)
    else:
        box.translate(start, 0)
        return shift
    box.position_x += start
    box.width += shift - start
    return shift
