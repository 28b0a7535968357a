"""Charts in a grid, with their labels and legend, at the size at which they print."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.document.drawing import Areas, Dots, Drawing, Label, Lines, Mark, Shading
from reportgen.document.text import Run, Text, em_width
from reportgen.plots.chart import Band, Chart, Curve, Look, Points
from reportgen.plots.panel import BAND_GREY, Panel, rectangle
from reportgen.plots.scales import Scale, make_scale

_LEADING = 1.25
_MOST_LINES = 3
_UPRIGHT_LABEL_EMS = 8


def wrap(text: Text, ems: float, most_lines: int = _MOST_LINES) -> list[Text]:
    """Breaks between words or Chinese characters. What does not fit ends in an ellipsis."""
    if em_width(text) <= ems:
        return [text]
    words = [
        replace(run, text=word) for run in text for word in re.findall(r"[\w.]{1,12} ?|.", run.text, re.ASCII)
    ]
    lines: list[list[Run]] = [[]]
    for word in words:
        if lines[-1] and em_width((*lines[-1], word)) > ems and not word.script:
            lines.append([])
        lines[-1].append(word)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [[*(lines[most_lines - 1][:-1] or lines[most_lines - 1]), Run("…")]]
    return [tuple(line) for line in lines]


def draw(charts: Sequence[Chart], look: Look, *, tall: bool = False) -> Drawing:
    count = len(charts)
    columns = 1 if count == 1 else 2 if count in (2, 4) else 3
    width = min(look.width, {1: 310.0, 2: 420.0, 3: 440.0}[columns])
    plot_height = 220.0 if tall else {1: 160.0, 2: 120.0, 3: 92.0}[columns]
    line, cell_width = look.size * _LEADING, width / columns

    y_scales = [make_scale(chart, False, plot_height, look) for chart in charts]
    y_titles = [wrap(chart.y.title, plot_height / look.size + 1) for chart in charts]
    left = (
        max(len(t) * line + s.widest_label * look.size for t, s in zip(y_titles, y_scales, strict=True)) + 8
    )
    plot_width = max(cell_width - left - look.size, 3 * look.size)
    x_scales = [make_scale(chart, True, plot_width, look) for chart in charts]
    x_titles = [wrap(chart.x.title, (plot_width + look.size) / look.size) for chart in charts]
    depths = [_tick_depth(scale, plot_width, look.size) for scale in x_scales]

    marks: list[Mark] = []
    floor = 0.0
    for first in reversed(range(0, count, columns)):  # from the bottom row up
        members = range(first, min(first + columns, count))
        depth = max(depths[index] for index in members)
        bottom = floor + depth + max(len(x_titles[index]) for index in members) * line + 4
        indent = (columns - len(members)) * cell_width / 2
        for index in members:
            start = indent + (index - first) * cell_width
            panel = Panel(
                start + left, bottom, plot_width, plot_height, x_scales[index], y_scales[index], look.size
            )
            marks += (mark for layer in charts[index].layers for mark in panel.marks(layer))
            marks += (panel.frame(), *_tick_labels(panel))
            for number, title in enumerate(x_titles[index], 1):
                marks.append(
                    Label(panel.left + plot_width / 2, bottom - depth - number * line, title, look.size)
                )
            edge = panel.left - panel.y.widest_label * look.size - 9
            for number, title in enumerate(reversed(y_titles[index])):
                marks.append(
                    Label(edge - number * line, bottom + plot_height / 2, title, look.size, vertical=True)
                )
        floor = bottom + plot_height + look.size
    legend, height = _legend(charts[0], left, width - look.size, floor, look.size)
    marks.sort(key=lambda mark: not isinstance(mark, Shading))  # it is opaque, so it goes underneath
    return Drawing(width, height, (*marks, *legend))


def _label_lines(scale: Scale, plot_width: float, size: float) -> list[list[Text]] | None:
    """The labels under an axis, wrapped; None if they have to stand upright."""
    slot = (
        plot_width
        * (scale.ticks[1] - scale.ticks[0] if len(scale.ticks) > 1 else 1)
        / (scale.high - scale.low)
    )
    ems = slot / size - 0.2
    wrapped = [[label] if label[:1] and label[0].unbroken else wrap(label, ems, 99) for label in scale.labels]
    fits = all(len(lines) <= 2 and max(map(em_width, lines)) <= ems for lines in wrapped)
    return wrapped if fits or all(label[0].unbroken for label in scale.labels if label) else None


def _tick_depth(scale: Scale, plot_width: float, size: float) -> float:
    lines = _label_lines(scale, plot_width, size)
    if lines is None:
        return min(scale.widest_label, _UPRIGHT_LABEL_EMS + 1) * size + 3
    return max(map(len, lines)) * size * _LEADING


def _tick_labels(panel: Panel) -> Iterator[Label]:
    size = panel.size
    for y, label in zip(panel.up(np.array(panel.y.ticks)), panel.y.labels, strict=True):
        yield Label(panel.left - 3, y - 0.33 * size, label, size, "end")
    positions = panel.across(np.array(panel.x.ticks))
    if lines := _label_lines(panel.x, panel.width, size):
        for x, label_lines in zip(positions, lines, strict=True):
            for number, line in enumerate(label_lines, 1):
                yield Label(x, panel.bottom - number * size * _LEADING + 1, line, size)
        return
    stride = math.ceil(len(positions) * size / panel.width)
    for x, label in zip(positions[::stride], panel.x.labels[::stride], strict=True):
        shortened = wrap(label, _UPRIGHT_LABEL_EMS, 1)[0]
        yield Label(x + 0.33 * size, panel.bottom - 3, shortened, size, "end", vertical=True)


def _legend(chart: Chart, left: float, right: float, floor: float, size: float) -> tuple[list[Mark], float]:
    """In rows above the charts, where it covers no data."""
    rows: list[list[tuple[float, Points | Curve | Band, Text]]] = []
    x = math.inf
    for layer in chart.layers:
        if isinstance(layer, Points | Curve | Band) and layer.legend:
            text = wrap(layer.legend, (right - left - 22) / size, 1)[0]
            needed = 22 + em_width(text) * size
            if x + needed > right:
                rows.append([])
                x = left
            rows[-1].append((x, layer, text))
            x += needed + size
    marks: list[Mark] = []
    for number, entries in enumerate(reversed(rows)):
        y = floor + number * size * 1.4
        for x, layer, text in entries:
            if isinstance(layer, Curve):
                marks.append(Lines((np.array([(x, y), (x + 18, y)]),), layer.width, layer.grey, layer.dashes))
            elif isinstance(layer, Band):
                marks.append(Areas((rectangle(x, y - 3.5, x + 18, y + 3.5),), BAND_GREY))
            else:
                marks.append(Dots(np.array([(x + 12, y)]), 3.6, layer.grey))
            marks.append(Label(x + 21, y - 0.33 * size, text, size, "start"))
    return marks, floor + (len(rows) * 1.4 - 0.6) * size if rows else floor - size / 2
