"""The kinds of chart that need more than a list of layers."""

import math
from collections.abc import Sequence

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.document.text import Text
from reportgen.plots.chart import Axis, Bars, Chart, Curve, Layer, Look, Points
from reportgen.plots.scales import round_values


def histogram(values: Floats, title: Text, count_title: Text) -> Chart:
    """With the normal curve of the same mean and standard deviation."""
    low, high = float(values.min()), float(values.max())
    sturges = math.ceil(math.log2(len(values))) + 1
    whole = bool((values[:1000] % 1 == 0).all())
    grid = round_values(low, high, round(1.6 * sturges), whole)
    step = grid[1] - grid[0]
    # Whole numbers sit in the middle of their bars.
    start = math.floor(low / step) * step - (0.5 if whole and step <= 1 else 0)
    heights = np.bincount(np.floor((values - start) / step + 1e-9).astype(np.intp).clip(0)).astype(float)
    edges = start + step * np.arange(len(heights) + 1)
    x, sd = np.linspace(edges[0], edges[-1], 60), values.std(ddof=1)
    normal = (
        len(values) * step / (sd * math.sqrt(2 * math.pi)) * np.exp(-(((x - values.mean()) / sd) ** 2) / 2)
    )
    return Chart(Axis(title), Axis(count_title, whole=True), (Bars(edges, heights), Curve(x, normal)))


def strips(levels: Integers, values: Floats, x: Axis, y: Axis, overlay: Sequence[Layer] = ()) -> Chart:
    """Points by category, spread sideways, with a stroke at each mean. `levels` count from 0 without gaps."""
    # The golden ratio spreads neighbours evenly, and needs no random numbers.
    spread = ((np.arange(len(values)) * 0.6180339887) % 1 - 0.5) * 0.4
    means = np.bincount(levels, values) / np.bincount(levels)
    strokes = (
        Curve(np.array([at - 0.35, at + 0.35]), np.full(2, mean), width=1.2) for at, mean in enumerate(means)
    )
    return Chart(x, y, (Points(levels + spread, values, grey=0.45), *strokes, *overlay))


def contours(x: Floats, y: Floats, heights: Floats, look: Look) -> list[Curve]:
    """`heights` has a row for each y."""
    from contourpy import contour_generator

    generator = contour_generator(x, y, heights, line_type="Separate")
    levels = round_values(float(heights.min()), float(heights.max()), 12)
    return [
        Curve(
            path[:, 0], path[:, 1], width=0.7, label=label, label_at=0.38 + 0.12 * (number % 3)
        )  # staggered
        for number, (level, label) in enumerate(zip(levels, look.tick_labels(levels), strict=True))
        for path in map(np.asarray, generator.lines(level))
    ]
