"""Our figures, as WeasyPrint paints them."""

import re
from math import inf
from typing import Any
from xml.etree import ElementTree

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.draw.text import draw_first_line
from weasyprint.matrix import Matrix
from weasyprint.svg import SVG
from weasyprint.svg.text import Style, TextBox
from weasyprint.svg.utils import color
from weasyprint.text.line_break import split_first_line

_OPERATORS = {"M": "m", "L": "l"}
_BLACK = color("black")
_DECLARATION = re.compile(r"([\w-]+): ([^;]+)")
_STRAIGHT = "data-straight"
_LABEL = {"font-size", "font-family", "font-style", "transform"}  # all that plain black text has

Labels = dict[tuple[str, ...], TextBox]


class Drawn(SVG):  # type: ignore[misc]
    """WeasyPrint parses a path point by point, and lays out a text letter by letter, twice.

    A path of straight lines is the same in PDF but for the order of its words, so it goes in as it is.
    A label is laid out once, and kept in `labels` for the document's other figures.
    """

    def __init__(self, svg: str, font_config: Any, fetcher: Any, labels: Labels) -> None:
        tree = ElementTree.fromstring(svg)
        for element in tree:  # not the paths that clip
            style = element.attrib.pop("style", "")
            element.attrib.update(_DECLARATION.findall(style))  # attributes need no CSS parser
            words = element.get("d", "").split()
            needs_bounds = "opacity" in style or "url(" in style
            if words and not needs_bounds and _OPERATORS.keys() >= set(words[::3]):
                points = zip(words[1::3], words[2::3], map(_OPERATORS.__getitem__, words[::3]), strict=True)
                element.attrib |= {"d": "", _STRAIGHT: " ".join(map(" ".join, points))}
        super().__init__(tree, None, font_config, fetcher)
        self._labels = labels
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
        if node.tag == "text" and node.text and node._etree_node.attrib.keys() <= _LABEL:
            self._draw_label(node)
            return
        outer, self._pending = self._pending, node.get(_STRAIGHT, "")
        super().draw_node(node, *others, **options)
        self._pending = outer

    def fill_stroke(self, *how: Any, **options: Any) -> None:
        if self._pending:
            self.stream.stream.append(self._pending.encode())
        super().fill_stroke(*how, **options)

    def _draw_label(self, node: Any) -> None:
        size = self.length(node.get("font-size"), None)
        key = (node.text, node.get("font-size"), node.get("font-family"), node.get("font-style", "normal"))
        if key not in self._labels:
            style = Style(INITIAL_VALUES, font_size=size, font_family=key[2].split(","), font_style=key[3])
            style.font_config = self.font_config
            layout, *_, baseline = split_first_line(node.text, style, self.context, inf, 0)
            layout.reactivate(style)
            self._labels[key] = TextBox(layout, style)
            self._labels[key].baseline = baseline
        with self.stream.stacked():
            self.transform(node, size)
            self.stream.set_color(_BLACK)
            self.stream.begin_text()
            draw_first_line(self.stream, self._labels[key], "none", "none", Matrix(d=-1))
            self.stream.end_text()
