"""A figure as paths and labels, in points from its lower left corner."""

from dataclasses import dataclass
from typing import Literal

from reportgen.arrays import Floats
from reportgen.document.text import Text


@dataclass(frozen=True, eq=False)
class Lines:
    """Polylines of shape (n, 2) with butt ends. Grey runs from 0, black, to 1, white."""

    paths: tuple[Floats, ...]
    width: float = 0.8
    grey: float = 0.0
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False)
class Areas:
    """Filled polygons without an outline."""

    paths: tuple[Floats, ...]
    grey: float


@dataclass(frozen=True, eq=False)
class Dots:
    centres: Floats
    diameter: float = 3.0
    grey: float = 0.2


@dataclass(frozen=True, eq=False)
class Shading:
    """An opaque grid of square cells, its first row at the top."""

    left: float
    bottom: float
    cell: float
    greys: Floats


@dataclass(frozen=True)
class Label:
    """Text whose baseline passes through (x, y)."""

    x: float
    y: float
    text: Text
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    vertical: bool = False  # reads from bottom to top


Mark = Lines | Areas | Dots | Shading | Label


@dataclass(frozen=True, eq=False)
class Drawing:
    width: float
    height: float
    marks: tuple[Mark, ...]  # painted in order
