"""One chart's layers and frame, as marks in a box on the page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.arrays import Floats
from reportgen.document.drawing import Areas, Dots, Label, Lines, Mark, Shading
from reportgen.document.text import em_width
from reportgen.plots.chart import MAX_DOTS, Band, Bars, Curve, Guide, Layer, Points, Tag
from reportgen.plots.scales import Scale

BAND_GREY = 0.86
_TICK = 3.0
_CELL = 1.5
_LONE_GREY = 0.68
_DENSEST_GREY = 0.28  # a black line still shows on it


def rectangle(left: float, bottom: float, right: float, top: float) -> Floats:
    return np.array(
        [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom), (right, bottom)]
    )


@dataclass(frozen=True)
class Panel:
    left: float
    bottom: float
    width: float
    height: float
    x: Scale
    y: Scale
    size: float

    def across(self, values: Floats | float) -> Floats:
        return self.left + (np.asarray(values) - self.x.low) * (self.width / (self.x.high - self.x.low))

    def up(self, values: Floats | float) -> Floats:
        return self.bottom + (np.asarray(values) - self.y.low) * (self.height / (self.y.high - self.y.low))

    def place(self, x: Floats, y: Floats) -> Floats:
        return np.column_stack([self.across(x), self.up(y)])

    def frame(self) -> Lines:
        """The box, with ticks pointing inward."""
        box = rectangle(self.left, self.bottom, self.left + self.width, self.bottom + self.height)
        ticks = [[(x, self.bottom), (x, self.bottom + _TICK)] for x in self.across(np.array(self.x.ticks))]
        ticks += [[(self.left, y), (self.left + _TICK, y)] for y in self.up(np.array(self.y.ticks))]
        return Lines((box, *map(np.array, ticks)), width=0.6)

    def marks(self, layer: Layer) -> Iterator[Mark]:
        match layer:
            case Points():
                yield self._points(layer)
            case Curve():
                yield from self._curve(layer)
            case Band():
                outline = np.vstack([self.place(layer.x, layer.low), self.place(layer.x, layer.high)[::-1]])
                yield Areas((outline,), BAND_GREY)
            case Bars():
                spans = zip(pairwise(self.across(layer.edges)), self.up(layer.heights), strict=True)
                bars = tuple(rectangle(a, self.bottom, b, top) for (a, b), top in spans if top > self.bottom)
                yield from (Areas(bars, BAND_GREY), Lines(bars, width=0.4, grey=0.2))
            case Guide(position, vertical, dashes):
                xs = (position, position) if vertical else (self.x.low, self.x.high)
                ys = (self.y.low, self.y.high) if vertical else (position, position)
                yield Lines((self.place(np.array(xs), np.array(ys)),), width=0.5, grey=0.4, dashes=dashes)
            case Tag():
                x, y = float(self.across(layer.x)), float(self.up(layer.y))
                to_left = x > self.left + self.width / 2
                size = 0.9 * self.size
                baseline = min(max(y - 0.35 * size, self.bottom + 2), self.bottom + self.height - size)
                yield Label(
                    x + (-4 if to_left else 4), baseline, layer.text, size, "end" if to_left else "start"
                )

    def _curve(self, curve: Curve) -> Iterator[Mark]:
        path = self.place(curve.x, curve.y)
        yield Lines((path,), curve.width, curve.grey, curve.dashes)
        size = 0.85 * self.size
        half = em_width(curve.label) * size / 2 + 1
        x, y = path[int(len(path) * curve.label_at)]
        fits = half < x - self.left < self.width - half and size < y - self.bottom < self.height - size
        if curve.label and fits and np.abs(np.diff(path, axis=0)).sum() > 5 * half:
            yield Areas((rectangle(x - half, y - 0.45 * size, x + half, y + 0.45 * size),), 1.0)
            yield Label(x, y - 0.33 * size, curve.label, size)

    def _points(self, points: Points) -> Mark:
        count = len(points.x)
        if count <= MAX_DOTS:
            diameter = (3.6 if self.width > 200 else 3.0) * (
                1 if count <= 100 else 0.75 if count <= 500 else 0.55
            )
            return Dots(np.unique(self.place(points.x, points.y).round(1), axis=0), diameter, points.grey)
        cell = _CELL if points.as_density else 0.5
        columns, rows = int(self.width / cell), int(self.height / cell)
        cells = ((self.up(points.y) - self.bottom) / cell).astype(np.intp) * columns
        cells += ((self.across(points.x) - self.left) / cell).astype(np.intp)
        if not points.as_density:
            one_each = np.full(rows * columns, -1)
            one_each[cells] = np.arange(count)
            shown = one_each[one_each >= 0]
            return Dots(self.place(points.x[shown], points.y[shown]), _CELL, points.grey)
        # A cell is the size of a dot, and a single point darkens it enough to be seen.
        counts = np.bincount(cells, minlength=rows * columns).reshape(rows, columns)[::-1]
        depth = np.log(np.maximum(counts, 1)) / np.log(max(counts.max(), 8))
        return Shading(
            self.left,
            self.bottom,
            cell,
            np.where(counts > 0, _LONE_GREY - (_LONE_GREY - _DENSEST_GREY) * depth, 1),
        )
