"""White space that WeasyPrint leaves where a page ends. This reads its box tree."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from weasyprint.formatting_structure.boxes import ReplacedBox, TableBox

_WORTH_A_LAYOUT = 0.4  # of the page left empty; laying out again nearly doubles a small build's time
_LEAST_SCALE = 0.8


def close_tables(page: Any) -> None:
    """A split table keeps the height of rows that were sent on to the next page, and its rule hangs low."""
    for table in page._page_box.descendants():
        if isinstance(table, TableBox) and (
            rows := [row for group in table.children for row in group.children]
        ):
            table.height = rows[-1].position_y + rows[-1].height - table.content_box_y()


def shrinking_rule(pages: Sequence[Any], shrunk: Collection[str]) -> tuple[str, str] | None:
    """The id of the first figure that would fill a gap if a little smaller, and the CSS that makes it so."""
    for page, following in pairwise(page._page_box for page in pages):
        before, after = _blocks(page), _blocks(following)
        if not before or not after or page.width != following.width:
            continue
        figure = after[0]
        room = page.content_box_y() + page.height - before[-1].border_box_y() - before[-1].border_height()
        picture = next((box for box in figure.descendants() if isinstance(box, ReplacedBox)), None)
        name = figure.element.get("id")
        if picture is None or not name or name in shrunk or room < _WORTH_A_LAYOUT * page.height:
            continue
        lacking = figure.border_height() + 2 * figure.margin_bottom + 1 - room
        scale = 1 - lacking / picture.height
        if _LEAST_SCALE <= scale < 1:
            return (
                name,
                f"#{name} svg{{width:{picture.width * scale:.1f}px;height:{picture.height * scale:.1f}px}}",
            )
    return None


def _blocks(page_box: Any) -> list[Any]:
    """The headings, paragraphs, tables and figures on a page."""
    body = (
        box for root in page_box.children for child in root.children for box in getattr(child, "children", ())
    )
    return [block for box in body if box.element_tag == "main" for block in box.children]
