"""An axis's range and ticks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np

from reportgen.arrays import Floats
from reportgen.document.text import Text, em_width
from reportgen.plots.chart import Axis, Band, Bars, Chart, Curve, Guide, Layer, Look, Points


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: tuple[float, ...]
    labels: tuple[Text, ...]

    @property
    def widest_label(self) -> float:
        return max(map(em_width, self.labels), default=0)


def round_values(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """Multiples of 1, 2 or 5 × 10ⁿ within the range: at least two, and else at most `most`."""
    exponent = math.floor(math.log10((high - low) / 100))
    best: list[float] = []
    for step in (digit * 10.0**power for power in count(exponent) for digit in (1, 2, 5)):
        values = [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]
        if len(values) < 2:
            break
        best = values
        if len(values) <= most and (step >= 1 or not whole):
            break
    return best


def _coordinates(layer: Layer, horizontal: bool) -> Iterable[Floats]:
    match layer:
        case Points() | Curve():
            return [layer.x if horizontal else layer.y]
        case Band():
            return [layer.x] if horizontal else [layer.low, layer.high]
        case Bars():
            return [layer.edges] if horizontal else [layer.heights, np.zeros(1)]
        case Guide() if layer.vertical == horizontal:
            return [np.array([layer.position])]
    return []


def make_scale(chart: Chart, horizontal: bool, length: float, look: Look) -> Scale:
    axis: Axis = chart.x if horizontal else chart.y
    if axis.categories:
        return Scale(-0.6, len(axis.categories) - 0.4, tuple(range(len(axis.categories))), axis.categories)
    arrays = [array for layer in chart.layers for array in _coordinates(layer, horizontal) if len(array)]
    low, high = min(float(array.min()) for array in arrays), max(float(array.max()) for array in arrays)
    margin = 0.06 * (high - low) if high - low > 1e-12 * max(-low, high) else 0.1 * abs(high) or 1.0
    stands_on_zero = not horizontal and any(isinstance(layer, Bars) for layer in chart.layers)
    low, high = low if stands_on_zero else low - margin, high + margin
    for most in range(max(3, min(8, int(length / (2 * look.size)))), 1, -1):
        values = round_values(low, high, most, axis.whole)
        scale = Scale(low, high, tuple(values), tuple(look.tick_labels(values)))
        if not horizontal or (scale.widest_label + 1) * look.size <= length * (values[1] - values[0]) / (
            high - low
        ):
            break
    return scale
