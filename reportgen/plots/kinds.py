"""One function for each kind of panel. Titles, ticks and the legend are added afterwards, by `figure`."""

import math
from dataclasses import replace
from functools import singledispatch

import numpy as np
from matplotlib.ticker import MaxNLocator

from reportgen.arrays import Floats
from reportgen.document import panels
from reportgen.document.panels import Curve, Points
from reportgen.plots.forest import draw_forest, log_ticks
from reportgen.plots.path_diagram import draw_diagram
from reportgen.plots.plot import BAND_GREY, DASHED, DOTTED, ROUND_STEPS, Inscription, Plot
from reportgen.wording.numbers import ticks

_WIDEST_RATIO = 1000
_SURVIVAL_SPANS = (5, 10, 25)  # percentage points beneath 100
_FEW_CENSORED = 80
_MARK_GAP = 4  # points; on a screen, closer marks run together into a second line
_GOLDEN_RATIO = 0.6180339887


@singledispatch
def draw_panel(panel: panels.Panel, plot: Plot) -> None:
    raise TypeError(f"no function draws a {type(panel).__name__}")


draw_panel.register(draw_diagram)


@draw_panel.register
def scatter(panel: panels.Scatter, plot: Plot) -> None:
    plot.points(panel.points)
    if panel.line:
        plot.line(panel.line, panel.points)


@draw_panel.register
def residuals(panel: panels.Residuals, plot: Plot) -> None:
    plot.zero_line()
    plot.points(panel.points)
    plot.inscriptions += [Inscription(tag.text, np.array([(tag.x, tag.y)])) for tag in panel.tags]


@draw_panel.register
def strips(panel: panels.Strips, plot: Plot) -> None:
    if panel.zero_line:
        plot.zero_line()
    # The golden ratio spreads neighbours evenly, and needs no random numbers.
    spread = (np.modf(np.arange(len(panel.values)) * _GOLDEN_RATIO)[0] - 0.5) * 0.4
    plot.points(Points(panel.levels + spread, panel.values), grey="0.45")
    centres = np.arange(len(panel.categories))
    plot.axes.hlines(panel.means, centres - 0.35, centres + 0.35, color="0", linewidth=1.2, zorder=3)


@draw_panel.register
def histogram(panel: panels.Histogram, plot: Plot) -> None:
    values = panel.values
    edges = _bars(values, plot)
    grid, sd = np.linspace(edges[0], edges[-1], 60), values.std(ddof=1)
    density = np.exp(-(((grid - values.mean()) / sd) ** 2) / 2) / (sd * math.sqrt(2 * math.pi))
    plot.curve(grid, Curve(len(values) * (edges[1] - edges[0]) * density, ()))
    plot.axes.set_ylim(bottom=0)


@draw_panel.register
def placebo_estimates(panel: panels.PlaceboEstimates, plot: Plot) -> None:
    _bars(panel.values, plot)
    plot.axes.axvline(0, color="0.4", linewidth=0.5, linestyle=DASHED)
    plot.axes.axvline(panel.actual, color="0", linewidth=1.2)
    plot.axes.set_ylim(bottom=0)


@draw_panel.register
def event_coefficients(panel: panels.EventCoefficients, plot: Plot) -> None:
    plot.zero_line()
    plot.axes.axvline(panel.base + 0.5, color="0.4", linewidth=0.5, linestyle=DOTTED)
    places = np.arange(len(panel.categories))
    estimates = np.array(panel.estimates, float)
    low, high = np.array([limits or (None, None) for limits in panel.limits], float).T
    plot.axes.vlines(places, low, high, color="0", linewidth=0.7)
    plot.axes.plot([*places, *places], [*low, *high], "_", color="0", markersize=4, markeredgewidth=0.7)
    plot.axes.plot(places, np.where(places == panel.base, 0, estimates), color="0.45", linewidth=0.6)
    plot.axes.plot(places, estimates, "o", color="0", markersize=4, markeredgewidth=0)
    plot.axes.plot(panel.base, 0, "o", color="0", markerfacecolor="1", markersize=4, markeredgewidth=0.7)


def _bars(values: Floats, plot: Plot) -> Floats:
    """Draws them, and gives their edges."""
    edges = _bar_edges(values)
    width = edges[1] - edges[0]
    # A value on an edge belongs to the bar on its right, also where rounding has put it a hair short.
    counts, _ = np.histogram(values + 1e-9 * width, len(edges) - 1, (edges[0], edges[-1]))
    # Down to the axis between bars, so that all of them are one outline.
    x = np.repeat(edges, 3)[1:-1]
    y = np.append(np.column_stack([np.zeros_like(counts), counts, counts]), 0)
    plot.axes.fill(x, y, facecolor=BAND_GREY, edgecolor="0.2", linewidth=0.4)
    plot.axes.locator_params("y", integer=True)
    return edges


def _bar_edges(values: Floats) -> Floats:
    """Round numbers, for about as many bars as Sturges' rule gives. Whole numbers sit in mid-bar."""
    low, high = float(values.min()), float(values.max())
    sturges = math.ceil(math.log2(len(values))) + 1
    whole = bool((values == np.rint(values)).all())
    grid = MaxNLocator(round(1.6 * sturges), steps=ROUND_STEPS, integer=whole).tick_values(low, high)
    width = float(grid[1] - grid[0])
    start = low - 0.5 if whole and width <= 1 else math.floor(low / width + 1e-10) * width
    return start + width * np.arange(math.floor((high - start) / width + 1e-8) + 2)


@draw_panel.register
def normal_quantiles(panel: panels.NormalQuantiles, plot: Plot) -> None:
    plot.line(panel.line, panel.points)
    plot.dots(panel.points)


@draw_panel.register
def fitted_curve(panel: panels.FittedCurve, plot: Plot) -> None:
    if panel.is_ratio:
        panel = _on_ratio_axis(panel, plot)
    if panel.confidence:
        plot.band(panel.x, panel.confidence)
    if band := panel.prediction:
        for edge in (band.low, band.high):
            plot.curve(panel.x, Curve(edge, band.legend), DASHED, width=0.7)
    if panel.points:
        plot.points(panel.points)
    plot.curve(panel.x, panel.fitted)
    if panel.is_ratio:
        plot.axes.axhline(1, color="0.4", linewidth=0.5, linestyle=DASHED)


def _on_ratio_axis(panel: panels.FittedCurve, plot: Plot) -> panels.FittedCurve:
    """Sets the axis, and gives the panel cut off at its ends, since a figure's marks are not clipped."""
    band, ratios = panel.confidence, panel.fitted.y
    heights = np.concatenate([ratios, *((band.low, band.high) if band else ())])
    low = np.clip(heights.min() / 1.1, 1 / _WIDEST_RATIO, 0.8)
    high = np.clip(heights.max() * 1.1, 1.25, _WIDEST_RATIO)
    plot.axes.set_yscale("log")
    plot.axes.minorticks_off()
    plot.axes.set_ylim(low, high)
    # A tick's label needs half the room up an axis that it needs along one.
    plot.axes.set_yticks(log_ticks(low, high, 2 * plot.height))
    if band:
        band = replace(band, low=band.low.clip(low, high), high=band.high.clip(low, high))
    # Drawn along the frame, the curve would seem to level off. It ends with its first point outside.
    is_drawn = np.convolve((low <= ratios) & (ratios <= high), [1, 1, 1])[1:-1] > 0
    curve = replace(panel.fitted, y=np.where(is_drawn, ratios.clip(low, high), np.nan))
    return replace(panel, fitted=curve, confidence=band)


@draw_panel.register
def contours(panel: panels.Contours, plot: Plot) -> None:
    plot.points(panel.points, grey="0.55")
    levels = MaxNLocator(12, steps=ROUND_STEPS).tick_values(panel.heights.min(), panel.heights.max())
    drawn = plot.axes.contour(
        panel.x, panel.y, panel.heights, levels, colors="0", linewidths=0.7, linestyles="-"
    )
    for label, paths in zip(ticks(list(levels)), drawn.allsegs, strict=True):
        for path in paths:
            if len(path) > 12:  # a shorter line would vanish under its label
                from_the_middle = np.argsort(np.abs(np.arange(len(path)) - len(path) / 2), kind="stable")
                plot.inscriptions.append(Inscription(label, path[from_the_middle[::3]], on_line=True))


@draw_panel.register
def slopes(panel: panels.Slopes, plot: Plot) -> None:
    for index, line in enumerate(panel.lines):
        grey = plot.nth_curve(index, panel.x, line)
        if panel.categories:
            plot.dots(Points(panel.x, line.y), grey)


@draw_panel.register
def johnson_neyman(panel: panels.JohnsonNeyman, plot: Plot) -> None:
    plot.band(panel.x, panel.confidence)
    plot.zero_line()
    for boundary in panel.boundaries:
        plot.axes.axvline(boundary, color="0.4", linewidth=0.5, linestyle=DOTTED)
    plot.curve(panel.x, panel.slope)


@draw_panel.register
def subset_scores(panel: panels.SubsetScores, plot: Plot) -> None:
    plot.dots(panel.points, "0.45", panel.points_legend)
    plot.curve(panel.x, panel.best)
    if panel.reference:
        plot.curve(panel.x, panel.reference, DASHED, width=0.7)
    plot.axes.locator_params("x", integer=True)


draw_panel.register(panels.Forest, draw_forest)


def _square(plot: Plot, top: float) -> None:
    """Both axes from 0 to `top`, and the diagonal."""
    plot.axes.plot([0, top], [0, top], color="0.6", linewidth=0.5)
    limits = (-0.02 * top, 1.02 * top)
    marks = MaxNLocator(6, steps=ROUND_STEPS).tick_values(0, top)
    plot.axes.set(xticks=marks, yticks=marks)
    plot.axes.set(xlim=limits, ylim=limits)


@draw_panel.register
def roc_curves(panel: panels.RocCurves, plot: Plot) -> None:
    _square(plot, 1)
    for index, trace in enumerate(panel.traces):
        plot.nth_curve(index, trace.points.x, Curve(trace.points.y, trace.legend))


@draw_panel.register
def calibration(panel: panels.Calibration, plot: Plot) -> None:
    x, y = panel.points.x, panel.points.y
    highest = max(x.max(), (panel.limits[1] if panel.limits else y).max())
    _square(plot, min(MaxNLocator(6, steps=ROUND_STEPS).tick_values(0, highest)[-1], 1))
    if panel.limits:
        plot.axes.vlines(x, *panel.limits, color="0.45", linewidth=0.6)
    plot.axes.plot(x, y, "o-", color="0", linewidth=0.8, markersize=3.6, markeredgewidth=0)


@draw_panel.register
def survival_curves(panel: panels.SurvivalCurves, plot: Plot) -> None:
    curves = [group.trace.points for group in panel.groups]
    end = max(panel.times[-1], *(curve.x[-1] for curve in curves))
    # Curves of a rare event would run together along the top of a whole axis.
    lowest = min(curve.y.min() for curve in curves)
    span = next((span for span in _SURVIVAL_SPANS if lowest >= 100 - 0.8 * span), 100)

    def height(share: float) -> float:
        return 100 - span + share * span / 100

    for index, group in enumerate(panel.groups):
        steps, marks = group.trace.points, group.censored
        corners = Curve(np.repeat(steps.y, 2)[:-1], group.trace.legend)
        grey = plot.nth_curve(index, np.repeat(steps.x, 2)[1:], corners)
        if len(marks.x) > _FEW_CENSORED:  # crossing the line, they would fill the gaps of its dashes
            shown = _spaced(marks.x / end * plot.width, marks.y / span * plot.height)
            x, y = marks.x[shown], marks.y[shown] + 0.011 * span
            plot.axes.plot(x, y, "|", color=grey, markersize=2.8, markeredgewidth=0.4)
        else:
            plot.axes.plot(marks.x, marks.y, "|", color=grey, markersize=4.5, markeredgewidth=0.45)
    top = height(104)
    if panel.remark:
        halfway = [curve.y[curve.x <= end / 2][-1] for curve in curves]
        place = (0.01 * end, height(6)) if min(halfway) > 14 else (end, 96 if max(halfway) < 88 else 108)
        top = max(top, place[1] + 0.08 * span)
        plot.inscriptions.append(Inscription(panel.remark, np.array([place])))
    plot.axes.set(xticks=panel.times, yticks=range(100 - span, 101, span // 5))
    plot.axes.set(xlim=(-0.02 * end, 1.03 * end), ylim=(height(-3), top))


def _spaced(x: Floats, y: Floats) -> list[int]:
    """The positions of the marks that keep clear of the one drawn before. Places are in points."""
    kept = [0]
    for index in range(1, len(x)):
        if math.hypot(x[index] - x[kept[-1]], y[index] - y[kept[-1]]) >= _MARK_GAP:
            kept.append(index)
    return kept
