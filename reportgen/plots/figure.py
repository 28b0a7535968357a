"""A figure of the document as a matplotlib figure: its panels, their ticks and titles, and the legend."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from threading import RLock
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure as Drawing
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Bbox

from reportgen.document.nodes import Figure
from reportgen.document.panels import Forest, Panel, SurvivalCurves
from reportgen.document.text import Text, literal
from reportgen.fonts.metrics import Fonts
from reportgen.plots.kinds import draw_panel
from reportgen.plots.labels import Label, Lettering
from reportgen.plots.layout import (
    COLUMN_GAP,
    GAP,
    INDENT,
    KEY_LENGTH,
    LEADING,
    Layout,
    Words,
    characters,
    lay_out,
)
from reportgen.plots.path_layout import Diagram
from reportgen.plots.plot import BAND_GREY, ROUND_STEPS, Inscription, Plot
from reportgen.style import Style
from reportgen.wording.numbers import exact, ticks

_WIDEST_NUMBER = 5  # em; longer numbers on a y axis are set smaller
_SETTINGS: dict[Any, Any] = {
    key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"
} | {
    "axes.linewidth": 0.6,
    "axes.xmargin": 0.06,
    "axes.ymargin": 0.06,
    "axes.titley": 1.0,  # fixed, or each drawing would measure the axes for a title that is not there
    "xtick.direction": "in",
    "ytick.direction": "in",
    "xtick.major.size": 3,
    "ytick.major.size": 3,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "xtick.labelbottom": False,
    "ytick.labelleft": False,
    "lines.scale_dashes": False,
    "lines.solid_capstyle": "butt",
    "path.snap": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "reportgen",
}
_settings_lock = RLock()


@contextmanager
def own_settings() -> Iterator[None]:
    """Matplotlib reads its global settings both when an artist is made and when it is drawn."""
    with _settings_lock, matplotlib.rc_context(_SETTINGS):
        yield


def draw(figure: Figure, style: Style, fonts: Fonts) -> Drawing:
    """At 72 dpi, so that a pixel is a point while things are put in place."""
    layout = lay_out(figure, style, fonts)
    with own_settings():
        drawing = Drawing((layout.width / 72, layout.height / 72), dpi=72)
        plots = [_plot(drawing, panel, layout) for panel in figure.panels]
        finisher = _Finisher(drawing, layout, Lettering(fonts, characters(figure)[0]))
        first = figure.panels[0]
        if layout.diagram:
            finisher.finish_diagram(layout.diagram)
        elif isinstance(first, Forest):
            finisher.finish_forest(plots[0].axes, first)
        else:
            finisher.finish(plots)
        if isinstance(first, SurvivalCurves):
            finisher.numbers_at_risk(plots[0].axes, first)
    return drawing


def _plot(drawing: Drawing, panel: Panel, layout: Layout) -> Plot:
    axes = drawing.add_axes((0, 0, 1, 1))
    axes.use_sticky_edges = False
    for axis, length in ((axes.xaxis, layout.plot_width), (axes.yaxis, layout.plot_height)):
        intervals = min(max(round(length / (1.8 * layout.size)), 3), 8)
        axis.set_major_locator(MaxNLocator(intervals, steps=ROUND_STEPS))
        axis.set_label_coords(0, 0)  # as for the title
    plot = Plot(axes, layout.plot_width, layout.plot_height, layout.diagram)
    draw_panel(panel, plot)
    axes.autoscale_view()
    return plot


class _Finisher:
    """Puts the axes in place, and writes the words around them. Lengths are in points."""

    def __init__(self, drawing: Drawing, layout: Layout, lettering: Lettering) -> None:
        self.drawing = drawing
        self.layout = layout
        self.fonts = lettering.fonts
        self.size = layout.size
        self.label = partial(Label, lettering)

    def finish(self, plots: Sequence[Plot]) -> None:
        layout, size = self.layout, self.size
        y_ticks = [_ticks(plot.axes.yaxis) for plot in plots]
        number_widths = [min(self._widest(labels), _WIDEST_NUMBER) * size for _, labels in y_ticks]
        gutter = 2 * GAP + max(
            len(words.y_title) * LEADING * size + width
            for words, width in zip(layout.words, number_widths, strict=True)
        )
        gutter = max(gutter, layout.listing.left)
        cell_width = layout.width / layout.columns
        width = max(cell_width - gutter - size, 2 * size)
        if layout.is_square and width > layout.plot_height:
            gutter += (width - layout.plot_height) / 2
            width = layout.plot_height
        for index, (plot, words) in enumerate(zip(plots, layout.words, strict=True)):
            row, column = divmod(index, layout.columns)
            in_row = min(layout.columns, len(plots) - row * layout.columns)
            start = (column + (layout.columns - in_row) / 2) * cell_width  # a short row is centred
            top = layout.height - sum(layout.legend_heights) - sum(layout.row_heights[:row]) - layout.headroom
            frame = Bbox.from_bounds(start + gutter, top - layout.plot_height, width, layout.plot_height)
            self._place(plot.axes, frame)
            self._y_axis(plot.axes, frame, words, *y_ticks[index])
            self._x_axis(plot.axes, frame, words, (start, start + cell_width))
            self._write([words.letter], (frame.x0, frame.y1 + 2), (0, 0))
            self._inscribe(plot.axes, frame, plot.inscriptions)
        self._legend(plots[0], gutter)

    def finish_forest(self, axes: Axes, panel: Forest) -> None:
        layout, listing = self.layout, self.layout.listing
        top = layout.height - layout.headroom
        frame = Bbox.from_bounds(
            listing.left, top - layout.plot_height, layout.plot_width, layout.plot_height
        )
        self._place(axes, frame)
        self._x_axis(axes, frame, layout.words[0], (0, layout.width))
        self._rule(top)
        header = top + GAP + self.size / 2
        self._write([panel.headers[0]], (0, header), (0, 0.5))
        self._cells(panel.headers[1:], frame.x1, header)
        for index, (row, lines) in enumerate(zip(panel.rows, listing.labels, strict=True)):
            y = top - (index + 0.5) * listing.pitch
            self._write(lines, (INDENT * self.size * row.indented, y), (0, 0.5))
            self._cells(row.cells, frame.x1, y)

    def finish_diagram(self, diagram: Diagram) -> None:
        for words in (*diagram.variables, *diagram.labels):
            self._write(words.lines, (words.box.x, words.box.y), (0.5, 0.5))

    def numbers_at_risk(self, axes: Axes, panel: SurvivalCurves) -> None:
        listing = self.layout.listing
        self._write([panel.at_risk_title], (0, listing.below), (0, 1))
        for index, (group, lines) in enumerate(zip(panel.groups, listing.labels, strict=True)):
            y = (len(panel.groups) - index - 0.5) * listing.pitch
            self._write(lines, (0, y), (0, 0.5))
            for x, count in zip(_across(axes, panel.times), group.at_risk, strict=True):
                text = literal(str(count))
                centre = min(x, self.layout.width - self.fonts.width(text) * self.size / 2)
                self._write([text], (centre, y), (0.5, 0.5))

    def _place(self, axes: Axes, frame: Bbox) -> None:
        axes.set_position(frame.transformed(self.drawing.transFigure.inverted()).frozen())
        for artist in axes.get_children():  # the limits hold everything
            artist.set_clip_on(False)

    def _cells(self, cells: Sequence[Text], x: float, y: float) -> None:
        for text, width in zip(cells, self.layout.listing.columns, strict=False):
            self._write([text], (x + (width + COLUMN_GAP * self.size) / 2, y), (0.5, 0.5))
            x += width

    def _rule(self, y: float) -> None:
        self._add_line(Line2D([0, self.layout.width], [y, y], color="0", linewidth=0.6))

    def _add_line(self, line: Line2D) -> None:
        line.set_transform(Affine2D().scale(1 / 72) + self.drawing.dpi_scale_trans)
        self.drawing.add_artist(line)

    def _y_axis(self, axes: Axes, frame: Bbox, words: Words, values: list[float], labels: list[Text]) -> None:
        widest = self._widest(labels)
        size = self.size * min(1, _WIDEST_NUMBER / widest)
        axes.set_yticks(values)
        for (_, y), label in zip(
            axes.get_yaxis_transform().transform([(0, y) for y in values]), labels, strict=True
        ):
            self._write([label], (frame.x0 - GAP, y), (1, 0.5), size)
        edge = frame.x0 - widest * size - 2 * GAP
        self._write(words.y_title, (edge, frame.y0 + frame.height / 2), (0.5, 0), upright=True)

    def _x_axis(self, axes: Axes, frame: Bbox, words: Words, cell: tuple[float, float]) -> None:
        if words.categories:
            self._categories(axes, frame, words)
        else:
            self._numbers(axes, frame, cell)
        half = self._widest(words.x_title) * self.size / 2
        centre = min(frame.x0 + frame.width / 2, cell[1] - half - 1)
        self._write(words.x_title, (centre, frame.y0 - words.labels_depth - GAP), (0.5, 1))

    def _categories(self, axes: Axes, frame: Bbox, words: Words) -> None:
        count = len(words.categories)
        named = [index for index, lines in enumerate(words.categories) if lines]
        axes.set_xticks(named)
        axes.set_xlim(-0.6, count - 0.4)
        size = self.size * min(1, frame.width / self.layout.plot_width)
        align = (1, 0.5) if words.upright else (0.5, 1)
        top = frame.y0 - GAP - (0.25 * self.size if words.upright else 0)  # clear of the lowest number
        for index, x in zip(named, _across(axes, named), strict=True):
            self._write(words.categories[index], (x, top), align, size, upright=words.upright)

    def _numbers(self, axes: Axes, frame: Bbox, cell: tuple[float, float]) -> None:
        """As many ticks as leave room between their numbers."""
        values, labels = _ticks(axes.xaxis)
        locator = axes.xaxis.get_major_locator()
        for intervals in range(len(values), 0, -1):
            room = np.diff(_across(axes, values)).min(initial=frame.width)
            if (self._widest(labels) + 0.8) * self.size <= room or not isinstance(locator, MaxNLocator):
                break
            locator.set_params(nbins=intervals)
            values, labels = _ticks(axes.xaxis)
        axes.set_xticks(values)
        free_from = cell[0]
        for x, text in zip(_across(axes, values), labels, strict=True):
            half = self.fonts.width(text) * self.size / 2
            centre = min(x, cell[1] - half)
            if centre - half >= free_from:
                self._write([text], (centre, frame.y0 - GAP), (0.5, 1))
                free_from = centre + half + GAP

    def _inscribe(self, axes: Axes, frame: Bbox, inscriptions: Sequence[Inscription]) -> None:
        taken: list[Bbox] = []
        inside = frame.padded(-1)
        for inscription in inscriptions:
            for label in self._candidates(axes, inscription):
                box = label.box
                if inside.contains(*box.min) and inside.contains(*box.max) and not box.count_overlaps(taken):
                    self.drawing.add_artist(label)
                    taken.append(box.padded(3 if inscription.on_line else 0.5))
                    break

    def _candidates(self, axes: Axes, inscription: Inscription) -> Iterator[Label]:
        lines, size = [inscription.text], 0.88 * self.size
        for x, y in axes.transData.transform(inscription.places):
            if inscription.on_line:
                yield self.label(lines, size, (x, y), (0.5, 0.5), on_white=True)
                continue
            for height in (0.5, 1, 0, 1.6, -0.6):
                yield self.label(lines, size, (x + GAP, y), (0, height))
                yield self.label(lines, size, (x - GAP, y), (1, height))

    def _legend(self, plot: Plot, gutter: float) -> None:
        """In rows above the panels, where it covers no data."""
        layout, size = self.layout, self.size
        rows = [
            [KEY_LENGTH + GAP + (self._widest(lines) + 1) * size for _, lines in row] for row in layout.legend
        ]
        left = min(gutter, layout.width + size - GAP - max(map(sum, rows), default=0))
        top = layout.height - 1
        for entries, widths, height in zip(layout.legend, rows, layout.legend_heights, strict=True):
            x = left
            for (text, lines), width in zip(entries, widths, strict=True):
                self._key(plot.keys[text], x, top - size / 2)
                self._write(lines, (x + KEY_LENGTH + GAP, top), (0, 1))
                x += width
            top -= height

    def _key(self, shown: object, x: float, y: float) -> None:
        key = Line2D([x, x + KEY_LENGTH], [y, y], color=BAND_GREY, linewidth=7)
        if isinstance(shown, Line2D):
            key.update_from(shown)
            key.set_markevery([1])
        self._add_line(key)

    def _write(
        self,
        lines: Sequence[Text],
        place: tuple[float, float],
        align: tuple[float, float],
        size: float | None = None,
        *,
        upright: bool = False,
    ) -> None:
        if any(lines):
            self.drawing.add_artist(self.label(lines, size or self.size, place, align, upright=upright))

    def _widest(self, lines: Sequence[Text]) -> float:
        return max(map(self.fonts.width, lines), default=0)


def _ticks(axis: Axis) -> tuple[list[float], list[Text]]:
    """Matplotlib's ticks within the limits, in the report's number format."""
    low, high = sorted(axis.get_view_interval())
    values = [float(value) for value in axis.get_majorticklocs() if low <= value <= high] or [low, high]
    is_even = len(values) > 1 and axis.get_scale() == "linear"
    return values, ticks(values) if is_even else [exact(value).text for value in values]


def _across(axes: Axes, values: Sequence[float]) -> Any:
    return axes.get_xaxis_transform().transform([(x, 0) for x in values])[:, 0]
