import io

import numpy as np
import pytest
from PIL import Image

from reportgen.document.drawing import Label, Shading
from reportgen.document.text import em_width, literal, plain
from reportgen.plots.chart import Axis, Chart, Look, Points
from reportgen.plots.charts import histogram
from reportgen.plots.layout import draw
from reportgen.spec.load import load_style
from reportgen.wording.numbers import ticks
from reportgen.writers.fonts import load_fonts
from reportgen.writers.pictures import render_bitmap

LOOK = Look(9, 430, ticks)


def test_a_density_keeps_a_lone_extreme_point():
    x, y = np.random.default_rng(0).normal(size=(2, 100_000))
    x[0], y[0] = 40, 40
    drawing = draw([Chart(Axis(literal("x")), Axis(literal("y")), (Points(x, y),))], LOOK)
    (shading,) = (mark for mark in drawing.marks if isinstance(mark, Shading))
    rows, columns = shading.greys.shape
    assert np.count_nonzero(shading.greys[: rows // 2, columns // 2 :] < 0.7) == 1
    # It is painted where it lies: the upper right, inside the frame.
    pixels = np.asarray(
        Image.open(io.BytesIO(render_bitmap(drawing, load_fonts(load_style("thesis")), "png", 144)))
    )
    corner = pixels[20:60, -80:-25]
    assert 4 <= np.count_nonzero(corner < 200) <= 16


@pytest.mark.parametrize("count", [1, 4, 8])
def test_long_titles_and_levels_stay_inside_the_figure(count):
    title = literal("过去十二个月内平均每周参加中等强度以上体育锻炼的时间/(min/week)")
    levels = tuple(literal(f"很长很长的水平名称{number}") for number in range(7))
    chart = Chart(Axis(title, levels), Axis(title), (Points(np.arange(7.0), np.arange(7.0) * 1e6),))
    drawing = draw([chart] * count, LOOK)
    for label in (mark for mark in drawing.marks if isinstance(mark, Label)):
        length = em_width(label.text) * label.size
        start = (label.y if label.vertical else label.x) - length * {"start": 0, "middle": 0.5, "end": 1}[
            label.anchor
        ]
        assert start >= 0 and start + length <= (drawing.height if label.vertical else drawing.width), plain(
            label.text
        )


@pytest.mark.parametrize(
    "values", [np.arange(10) / 10, np.array([1.0, 2, 2, 3, 5]), np.random.default_rng(1).normal(size=999)]
)
def test_a_histogram_counts_as_numpy_does(values):
    bars = histogram(values, (), ()).layers[0]
    assert bars.heights.tolist() == np.histogram(values + 1e-12, bars.edges)[0].tolist()
