"""The arrangements of a path diagram. The predictor and the outcome stand at the two ends of y = 0."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.document.path_diagram import Arrow, Link, PathDiagram
from reportgen.document.text import Text

_MOST_FANNED = 4  # mediators; the slanted arrows of more would leave no room for their labels
_DROP = 24.0  # the length of a moderator's arrow, beyond the height of its label

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    x: float  # of its centre
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def bottom(self) -> float:
        return self.y - self.height / 2

    @property
    def top(self) -> float:
        return self.y + self.height / 2

    def padded(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )

    def is_crossed_by(self, start: Point, end: Point) -> bool:
        """Unless an axis, or the segment's own normal, separates them."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        bounds = Box(start[0] + dx / 2, start[1] + dy / 2, abs(dx), abs(dy))
        offset = (self.x - start[0]) * dy - (self.y - start[1]) * dx
        return self.overlaps(bounds) and 2 * abs(offset) < self.width * abs(dy) + self.height * abs(dx)

    def edge_towards(self, point: Point) -> Point:
        dx, dy = point[0] - self.x, point[1] - self.y
        reach = max(2 * abs(dx) / self.width, 2 * abs(dy) / self.height)
        return self.x + dx / reach, self.y + dy / reach


@dataclass(frozen=True)
class Stroke:
    """An arrow through its points."""

    points: tuple[Point, ...]
    link: Link
    side: int = 1  # its label prefers the left (1) or the right (−1), looking along it
    labelled: int = 0  # which of its segments has the label

    @property
    def labelled_segment(self) -> tuple[Point, Point]:
        return self.points[self.labelled], self.points[self.labelled + 1]

    def at(self, along: float) -> Point:
        (x0, y0), (x1, y1) = self.labelled_segment
        return x0 + along * (x1 - x0), y0 + along * (y1 - y0)


@dataclass(frozen=True)
class Sizes:
    width: float
    box_width: float
    box_height: float
    label_height: float
    spread: float  # multiplies the vertical gaps

    def box(self, x: float, y: float) -> Box:
        return Box(x, y, self.box_width, self.box_height)

    def across(self, share: float, y: float) -> Box:
        """From the predictor's place (0) to the outcome's (1)."""
        return self.box(share * (self.width - self.box_width), y)


Arranged = tuple[list[tuple[Box, Text]], list[Stroke]]


def arrange(panel: PathDiagram, sizes: Sizes) -> Arranged:
    count = len(panel.variables) - 2
    if any(arrow.source > 0 and arrow.target <= count for arrow in panel.arrows):
        rise = sizes.box_height + (45 + sizes.label_height) * sizes.spread
        places = [(0.24, 1), (0.76, 1)] if count == 2 else [(0.08, 1.4), (0.5, 2.4), (0.92, 1.4)]
        return _straight(panel, sizes, [sizes.across(share, rise * height) for share, height in places])
    if count == 1:
        return _triangle(panel, sizes)
    if panel.moderator or count > _MOST_FANNED:
        return _lanes(panel, sizes)
    rise = sizes.box_height + (16 + sizes.label_height) * sizes.spread
    rows = {2: (1.2, -1.2), 3: (2, 1, -1), 4: (2, 1, -1, -2)}[count]
    return _straight(panel, sizes, [sizes.across(0.5, rise * row) for row in rows])


def _straight(panel: PathDiagram, sizes: Sizes, mediators: Sequence[Box]) -> Arranged:
    boxes = [sizes.across(0, 0), *mediators, sizes.across(1, 0)]
    strokes = []
    for arrow in panel.arrows:
        source, target = boxes[arrow.source], boxes[arrow.target]
        points = source.edge_towards((target.x, target.y)), target.edge_towards((source.x, source.y))
        is_above = source.y + target.y > 0 or (source.y == target.y and min(box.y for box in boxes) < 0)
        strokes.append(Stroke(points, arrow.link, 1 if is_above else -1))
    return list(zip(boxes, panel.variables, strict=True)), strokes


def _triangle(panel: PathDiagram, sizes: Sizes) -> Arranged:
    """A moderator of one path stands outside, by that path. One of several stands inside."""
    moderated = [(index, arrow.moderation) for index, arrow in enumerate(panel.arrows) if arrow.moderation]
    drop = (_DROP + sizes.label_height) * sizes.spread
    inside = sizes.across(0.5, sizes.box_height / 2 + drop)
    rise = sizes.box_height + 50 * sizes.spread
    if len(moderated) > 1:
        rise = 2.4 * inside.y + sizes.box_height / 2
    boxes, strokes = _straight(panel, sizes, [sizes.across(0.5, rise)])
    if not moderated:
        return boxes, strokes
    place = inside
    if len(moderated) == 1:
        x, y = strokes[moderated[0][0]].at(0.5)
        outwards = 1 if x > inside.x else -1
        place = sizes.box(x + outwards * sizes.box_width / 2, y + drop + sizes.box_height / 2)
        place = place if y else replace(inside, y=-inside.y)
    for index, link in moderated:
        end = strokes[index].at(0.5)
        if place is inside and end[1]:  # level with the box, or nearly
            end = strokes[index].at(0.42 if end[0] < inside.x else 0.58)
        elif place is not inside:  # the moderator takes the outer side
            strokes[index] = replace(strokes[index], side=-strokes[index].side)
        strokes.append(Stroke((place.edge_towards(end), end), link, 1 if end[0] <= place.x else -1))
    return [*boxes, (place, panel.moderator)], strokes


def _lanes(panel: PathDiagram, sizes: Sizes) -> Arranged:
    """A level lane for each mediator. The moderator is repeated by each path, so that no lines cross."""
    count = len(panel.variables) - 2
    drop = (_DROP + sizes.label_height) * sizes.spread - 8
    is_moderated = any(arrow.moderation and arrow.target - arrow.source <= count for arrow in panel.arrows)
    gap = (12 + sizes.label_height) * sizes.spread
    pitch = sizes.box_height + gap + (drop if is_moderated else 0)
    lowest = sizes.box_height + gap + 6
    mediators = [sizes.across(0.5, lowest + pitch * row) for row in reversed(range(count))]
    first, last = sizes.across(0, 0), sizes.across(1, 0)
    boxes = list(zip([first, *mediators, last], panel.variables, strict=True))

    def route(arrow: Arrow) -> Stroke:
        if arrow.target - arrow.source > count:
            return Stroke(((first.right, 0), (last.left, 0)), arrow.link, 1 if arrow.moderation else -1)
        lane = arrow.source or arrow.target
        mediator, inset = mediators[lane - 1], min(sizes.box_width / (count + 1), 10) * lane
        if arrow.source:
            x = last.right - inset
            return Stroke(((mediator.right, mediator.y), (x, mediator.y), (x, last.top)), arrow.link, -1)
        x = first.left + inset
        return Stroke(((x, first.top), (x, mediator.y), (mediator.left, mediator.y)), arrow.link, -1, 1)

    strokes = [route(arrow) for arrow in panel.arrows]
    for arrow, stroke in zip(panel.arrows, list(strokes), strict=True):
        if arrow.moderation:
            x, y = stroke.at(0.5)
            if y:  # in line with those of the other lanes
                x = (mediators[0].right + last.x) / 2 if arrow.source else (first.x + mediators[0].left) / 2
            place = sizes.box(x, y + (drop + sizes.box_height / 2) * (1 if y else -1))
            boxes.append((place, panel.moderator))
            strokes.append(Stroke((place.edge_towards((x, y)), (x, y)), arrow.moderation))
    return boxes, strokes
