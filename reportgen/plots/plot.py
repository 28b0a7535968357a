"""One panel's axes, with the marks that several kinds of panel share."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from reportgen.arrays import Floats
from reportgen.document.panels import MAX_DOTS, Band, Curve, Line, Points
from reportgen.document.text import Text
from reportgen.plots.path_layout import Diagram

BAND_GREY = "0.86"
# Lengths in points, whatever the width of the line.
SOLID, DASHED, DOTTED, DASH_DOT = "-", (0, (4, 2)), (0, (1, 1.6)), (0, (5, 1.6, 1, 1.6))

LINE_STYLES = (SOLID, DASHED, DOTTED, DASH_DOT)
ROUND_STEPS = (1, 2, 5, 10)

_CELL = 1.5  # points; the size of a dot
_LONE_GREY = 0.68
_DENSEST_GREY = 0.28  # a black line still shows on it


@dataclass(frozen=True, eq=False)
class Inscription:
    """A word inside a panel. It stands at the first of its places that is free, or nowhere."""

    text: Text
    places: Floats  # rows of x and y
    on_line: bool = False  # over the place, rather than beside it


@dataclass
class Plot:
    axes: Axes
    width: float  # in points, nearly
    height: float
    diagram: Diagram | None = None  # the layout of a path diagram
    keys: dict[Text, Artist] = field(default_factory=dict)  # what each entry of the legend stands for
    inscriptions: list[Inscription] = field(default_factory=list)

    def points(self, points: Points, grey: str = "0.25") -> None:
        """Dots, or a density if they are too many."""
        if len(points.x) > MAX_DOTS:
            self._density(points)
        else:
            self.dots(points, grey)

    def dots(self, points: Points, grey: str = "0.25", legend: Text = ()) -> None:
        x, y, count = points.x, points.y, len(points.x)
        diameter = (3.6 if self.width > 200 else 3.0) * (
            1 if count <= 100 else 0.75 if count <= 500 else 0.55
        )
        if count > MAX_DOTS:  # of dots that would print on top of each other, one is enough
            cells, shape, _ = self._cells(points, 0.5)
            one_each = np.full(shape[0] * shape[1], -1)
            one_each[cells] = np.arange(count)
            shown = one_each[one_each >= 0]
            x, y = x[shown], y[shown]
        (self.keys[legend],) = self.axes.plot(x, y, "o", color=grey, markersize=diameter, markeredgewidth=0)

    def curve(self, x: Floats, curve: Curve, dashes: Any = SOLID, width: float = 1, grey: str = "0") -> None:
        (self.keys[curve.legend],) = self.axes.plot(x, curve.y, linestyle=dashes, linewidth=width, color=grey)

    def nth_curve(self, index: int, x: Floats, curve: Curve) -> str:
        """One of several that must be told apart in greyscale. Gives its grey."""
        grey = "0" if index < len(LINE_STYLES) else "0.55"
        self.curve(x, curve, LINE_STYLES[index % len(LINE_STYLES)], grey=grey)
        return grey

    def line(self, line: Line, over: Points) -> None:
        ends = np.array([over.x.min(), over.x.max()])
        self.axes.plot(ends, line.intercept + line.slope * ends, color="0", linewidth=0.7)

    def band(self, x: Floats, band: Band) -> None:
        outline = np.concatenate([x, x[::-1]]), np.concatenate([band.low, band.high[::-1]])
        (self.keys[band.legend],) = self.axes.fill(*outline, color=BAND_GREY, linewidth=0)

    def zero_line(self) -> None:
        self.axes.axhline(0, color="0.4", linewidth=0.5, linestyle=DASHED)

    def _density(self, points: Points) -> None:
        """A cell is the size of a dot, and a single point darkens it enough to be seen."""
        cells, shape, extent = self._cells(points, _CELL)
        counts = np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)
        depth = np.log(np.maximum(counts, 1)) / np.log(max(counts.max(), 8))
        greys = np.where(counts > 0, _LONE_GREY - (_LONE_GREY - _DENSEST_GREY) * depth, 1)
        pixels = np.rint(255 * np.dstack([greys] * 3)).astype(np.uint8)
        self.axes.imshow(pixels, extent=extent, origin="lower", aspect="auto", interpolation="nearest")

    def _cells(
        self, points: Points, cell: float
    ) -> tuple[Any, tuple[int, int], tuple[float, float, float, float]]:
        """Each point's cell in a grid over them all, the grid's rows and columns, and its extent."""
        rows, columns = int(0.9 * self.height / cell), int(0.9 * self.width / cell)
        column, left, right = _bins(points.x, columns)
        row, bottom, top = _bins(points.y, rows)
        return row * columns + column, (rows, columns), (left, right, bottom, top)


def _bins(values: Floats, count: int) -> tuple[Any, float, float]:
    """The least and the greatest value are in the middle of the outer bins."""
    low, high = float(values.min()), float(values.max())
    if high - low <= 1e-12 * abs(high):
        margin = 0.05 * abs(high) or 1
        low, high = low - margin, high + margin
    step = (high - low) / (count - 1)
    return ((values - (low - step / 2)) / step).astype(np.intp), low - step / 2, high + step / 2
