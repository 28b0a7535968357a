"""What a chart shows, in the data's own units."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reportgen.arrays import Floats
from reportgen.document.text import Text

SOLID: tuple[float, ...] = ()
DASHED, DOTTED, DASH_DOT = (4.0, 2.0), (1.0, 1.6), (5.0, 1.6, 1.0, 1.6)
LINE_STYLES = (SOLID, DASHED, DOTTED, DASH_DOT)

# Past this many points, a scatter is drawn as a density, with the points of sparse places kept.
MAX_DOTS = 2000


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats
    y: Floats
    as_density: bool = True  # False only drops dots that would print on top of each other
    grey: float = 0.25
    legend: Text = ()


@dataclass(frozen=True, eq=False)
class Curve:
    x: Floats
    y: Floats
    dashes: tuple[float, ...] = SOLID
    width: float = 1.0
    grey: float = 0.0
    legend: Text = ()
    label: Text = ()  # written on the line, as on a contour
    label_at: float = 0.5  # how far along it


@dataclass(frozen=True, eq=False)
class Band:
    x: Floats
    low: Floats
    high: Floats
    legend: Text = ()


@dataclass(frozen=True, eq=False)
class Bars:
    edges: Floats
    heights: Floats


@dataclass(frozen=True)
class Guide:
    """A thin line right across the chart."""

    position: float
    vertical: bool = False
    dashes: tuple[float, ...] = DASHED


@dataclass(frozen=True)
class Tag:
    """A word beside one point."""

    x: float
    y: float
    text: Text


Layer = Points | Curve | Band | Bars | Guide | Tag


@dataclass(frozen=True)
class Axis:
    title: Text
    categories: tuple[Text, ...] = ()  # at 0, 1, 2…
    whole: bool = False  # ticks at whole numbers only


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    layers: tuple[Layer, ...]


@dataclass(frozen=True)
class Look:
    size: float  # of the text
    width: float  # the most that a figure may take
    tick_labels: Callable[[Sequence[float]], list[Text]]
