"""Even justification of Chinese text.

WeasyPrint stretches spaces only, and a Chinese line has few or none. So lines are laid out flush left and
then spread here. This reaches into its box tree, which is why its version is pinned.
"""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import InlineBox, LineBox, ParentBox, TextBox

_MOST_SPACING = 0.25  # em; a line that needs more is better left short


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
    texts = [box for box in line.descendants() if isinstance(box, TextBox) and box.text]
    # Symbols and numbers keep their own spacing, unless the Chinese alone would get too loose.
    chinese = [box for box in texts if max(box.text) >= "⺀"]
    for loosened in (chinese, texts):
        gaps = sum(len(box.text) for box in loosened) - any(box is texts[-1] for box in loosened)
        if chinese and gaps > 0 and 0 < room / gaps <= _MOST_SPACING * line.style["font_size"]:
            _move(line, {id(box) for box in loosened}, room / gaps, 0)
            return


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
