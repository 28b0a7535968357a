"""Our figures, as WeasyPrint paints them."""

from typing import Any
from xml.etree import ElementTree

from weasyprint.svg import SVG

_OPERATORS = {"M": "m", "L": "l"}
_STRAIGHT = "data-straight"


class Drawn(SVG):  # type: ignore[misc]
    """WeasyPrint parses a path point by point, which was half the time of a page of scatter plots.

    A path of straight lines is the same in PDF but for the order of its words, so it goes in as it is.
    """

    def __init__(self, svg: str, font_config: Any, fetcher: Any) -> None:
        tree = ElementTree.fromstring(svg)
        for path in tree.iterfind("{*}path"):  # not those that clip
            words = path.get("d", "").split()
            needs_bounds = "opacity" in (style := path.get("style", "")) or "url(" in style
            if words and not needs_bounds and _OPERATORS.keys() >= set(words[::3]):
                points = zip(words[1::3], words[2::3], map(_OPERATORS.__getitem__, words[::3]), strict=True)
                path.attrib |= {"d": "", _STRAIGHT: " ".join(map(" ".join, points))}
        super().__init__(tree, None, font_config, fetcher)
        self._pending = ""
        self.failure: BaseException | None = None

    def draw(self, *where: Any) -> None:
        """WeasyPrint swallows any exception here, Ctrl-C included, and goes on without the figure."""
        try:
            super().draw(*where)
        except BaseException as error:
            self.failure = error
            raise

    def draw_node(self, node: Any, *others: Any, **options: Any) -> None:
        outer, self._pending = self._pending, node.get(_STRAIGHT, "")
        super().draw_node(node, *others, **options)
        self._pending = outer

    def fill_stroke(self, *how: Any, **options: Any) -> None:
        if self._pending:
            self.stream.stream.append(self._pending.encode())
        super().fill_stroke(*how, **options)
