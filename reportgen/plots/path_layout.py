"""Where the boxes, arrows and labels of a path diagram stand, in points.

An arrangement places the boxes and routes the arrows. Each label then takes the first free place beside its
arrow. If one finds none, or a line runs through a box, the diagram is spread out and tried again.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from reportgen.document.path_diagram import Link, PathDiagram
from reportgen.document.text import Text
from reportgen.fonts.lines import wrap
from reportgen.fonts.metrics import Fonts
from reportgen.plots.path_arrangements import Box, Point, Sizes, Stroke, arrange

_NAME_WIDTHS = (7, 9)  # em: of a name of up to three lines, and of a longer one
_PADDING = 6.0
_CLEARANCE = 2.5
_DOUBTFUL = (5, 7, 10)  # distances from a label to another line
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)
_SPREADINGS = 14


@dataclass(frozen=True)
class Placed:
    box: Box
    lines: tuple[Text, ...]


@dataclass(frozen=True)
class Diagram:
    width: float
    height: float
    variables: tuple[Placed, ...]
    strokes: tuple[Stroke, ...]
    labels: tuple[Placed, ...]  # one for each stroke
    collisions: int


def lay_out_diagram(panel: PathDiagram, size: float, leading: float, fonts: Fonts, width: float) -> Diagram:
    def extent(lines: Sequence[Text]) -> Box:
        return Box(0, 0, max(map(fonts.width, lines)) * size, (1 + (len(lines) - 1) * leading) * size)

    every_name = [*panel.variables, *filter(None, [panel.moderator])]
    usual, wide = _NAME_WIDTHS
    measure = usual if max(map(fonts.width, every_name)) <= 3 * usual else wide
    names = {name: tuple(wrap(name, fonts, measure, long_words=True)) for name in every_name}
    links = [link for arrow in panel.arrows for link in (arrow.link, arrow.moderation) if link]
    labels = {link: extent(link.label) for link in links}
    box_width = max(4 * size, *(extent(lines).width for lines in names.values())) + 2 * _PADDING
    box_height = max(extent(lines).height for lines in names.values()) + 2 * _PADDING
    label_height = max(label.height for label in labels.values())
    width = min(width, 240 + 2 * box_width + 60 * (len(panel.variables) > 3))
    attempts = []
    for step in range(_SPREADINGS):
        sizes = Sizes(width * 1.03**step, box_width, box_height, label_height, 1.12**step)
        boxes, strokes = arrange(panel, sizes)
        attempts.append(_labelled([Placed(box, names[name]) for box, name in boxes], strokes, labels))
        if not attempts[-1].collisions:
            break
    return min(attempts, key=lambda diagram: diagram.collisions)


def _labelled(variables: Sequence[Placed], strokes: Sequence[Stroke], sizes: dict[Link, Box]) -> Diagram:
    segments = [segment for stroke in strokes for segment in pairwise(stroke.points)]
    taken = [variable.box for variable in variables]
    collisions = sum(first.overlaps(second.padded(_PADDING)) for first, second in combinations(taken, 2))
    collisions += sum(box.padded(-1).is_crossed_by(*segment) for box in taken for segment in segments)

    def count_collisions(box: Box) -> int:
        clear = box.padded(_CLEARANCE)
        return sum(map(clear.overlaps, taken)) + sum(clear.is_crossed_by(*segment) for segment in segments)

    def doubt(box: Box, stroke: Stroke) -> int:
        """How near other lines are, whose label it might be taken for. An arrow to its own is no rival."""
        own = stroke.labelled_segment
        rivals = [
            other for other in segments if other != own and not Box(*other[1], 1, 1).is_crossed_by(*own)
        ]
        return sum(box.padded(margin).is_crossed_by(*other) for margin in _DOUBTFUL for other in rivals)

    labels = []
    for stroke in strokes:
        candidates = _beside(stroke, sizes[stroke.link])
        best = min(candidates, key=lambda box: (count_collisions(box), doubt(box, stroke)))
        collisions += count_collisions(best)
        taken.append(best)
        labels.append(Placed(best, stroke.link.label))
    return _in_frame(variables, strokes, labels, collisions)


def _beside(stroke: Stroke, label: Box) -> Iterator[Box]:
    (x0, y0), (x1, y1) = stroke.labelled_segment
    length = math.hypot(x1 - x0, y1 - y0) or 1
    across = (y0 - y1) / length, (x1 - x0) / length  # to the left, looking along the arrow
    padded = label.padded(_CLEARANCE + 0.5)
    distance = (abs(across[0]) * padded.width + abs(across[1]) * padded.height) / 2
    for side in (stroke.side, -stroke.side):
        for along in _ALONG:
            x = x0 + along * (x1 - x0) + side * distance * across[0]
            y = y0 + along * (y1 - y0) + side * distance * across[1]
            yield replace(label, x=x, y=y)


def _in_frame(
    variables: Sequence[Placed], strokes: Sequence[Stroke], labels: Sequence[Placed], collisions: int
) -> Diagram:
    """Moved so that the lower left corner of all that is drawn is the origin."""
    boxes = [part.box.padded(_CLEARANCE) for part in (*variables, *labels)]
    left, bottom = min(box.left for box in boxes), min(box.bottom for box in boxes)

    def moved(part: Placed) -> Placed:
        return replace(part, box=replace(part.box, x=part.box.x - left, y=part.box.y - bottom))

    def shifted(point: Point) -> Point:
        return point[0] - left, point[1] - bottom

    return Diagram(
        math.ceil(max(box.right for box in boxes) - left),
        math.ceil(max(box.top for box in boxes) - bottom),
        tuple(map(moved, variables)),
        tuple(replace(stroke, points=tuple(map(shifted, stroke.points))) for stroke in strokes),
        tuple(map(moved, labels)),
        collisions,
    )
