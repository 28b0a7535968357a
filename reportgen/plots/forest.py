"""The marks and the axis of a forest plot. Row i stands at y = i."""

import math

import numpy as np
from matplotlib.ticker import MaxNLocator, NullLocator

from reportgen.document.panels import Forest
from reportgen.plots.plot import DASHED, ROUND_STEPS, Plot

_REACH = 5  # an interval that runs further than this factor beyond every estimate ends in an arrow
_GRACE = 1.5
_TICK_ROOM = 24  # points


def draw_forest(panel: Forest, plot: Plot) -> None:
    axes = plot.axes
    null = 1 if panel.is_ratio else 0
    estimates = [null, *(row.estimate for row in panel.rows if row.estimate is not None)]
    ends = [*estimates, *(limit for row in panel.rows for limit in row.limits or ())]
    left, right = min(ends), max(ends)
    if panel.is_ratio:
        # An end that only just misses would lie within the axis's margin, where an arrow makes no sense.
        low, high = min(estimates) / _REACH, max(estimates) * _REACH
        left = left if left > low / _GRACE else low
        right = right if right < high * _GRACE else high
        _log_axis(plot, left, right)
    axes.axvline(null, color="0.4", linewidth=0.5, linestyle=DASHED)
    for y, row in enumerate(panel.rows):
        if row.estimate is None:
            continue
        if row.limits:
            shown = max(row.limits[0], left), min(row.limits[1], right)
            axes.plot(shown, [y, y], color="0", linewidth=0.8)
            for end, limit, arrow in zip(shown, row.limits, "<>", strict=True):
                axes.plot(end, y, "|" if end == limit else arrow, color="0", markersize=3.5, mew=0.6)
        marker, size = ("D", 5) if row.is_overall else ("s", 4)
        fill = "0" if row.limits else "1"
        axes.plot(row.estimate, y, marker, color="0", markerfacecolor=fill, markersize=size, mew=0.6)
    axes.set_ylim(len(panel.rows) - 0.5, -0.5)
    axes.set_yticks([])
    axes.spines[["left", "right", "top"]].set_visible(False)


def _log_axis(plot: Plot, left: float, right: float) -> None:
    margin = max((right / left) ** 0.05, 1.0001)
    left, right = left / margin, right * margin
    plot.axes.set_xscale("log")
    plot.axes.xaxis.set_minor_locator(NullLocator())
    plot.axes.set_xticks(log_ticks(left, right, plot.width))
    plot.axes.set_xlim(left, right)


def log_ticks(left: float, right: float, width: float) -> list[float]:
    """The finest round values that leave room for their numbers. 1 is always among them."""
    powers = range(math.floor(math.log10(left)), math.ceil(math.log10(right)) + 1)
    choices = [
        [step * 10.0**power for power in powers for step in steps] for steps in ((1, 2, 5), (1, 3))
    ] + [[10.0**power for power in powers if power % stride == 0] for stride in range(1, len(powers) + 1)]
    if right / left < 10:
        choices.insert(0, [step * 10.0**power for power in powers for step in (1, 1.5, 2, 3, 4, 6)])
    if right / left < 6:
        even = (MaxNLocator(count, steps=ROUND_STEPS).tick_values(left, right) for count in (8, 5, 3))
        choices = [*(list(np.round(values, 10)) for values in even), *choices]
    inside = ([float(value) for value in values if left <= value <= right] for values in choices)
    least_step = math.log(right / left) * _TICK_ROOM / width
    values = next(
        (values for values in inside if 1 in values and (np.diff(np.log(values)) >= least_step).all()), [1.0]
    )
    if math.log(math.floor(right) or 1) - math.log(values[-1]) >= max(least_step, math.log(2)) and right < 10:
        values = [*values, float(math.floor(right))]
    below = math.ceil(left * 10) / 10  # so that the side under 1 has a scale too
    return [below, *values] if values[0] == 1 and -math.log(below) >= least_step else values
