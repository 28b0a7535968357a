"""The marks of a path diagram, on axes whose unit is the point."""

import numpy as np
from matplotlib.patches import Rectangle

from reportgen.document.path_diagram import PathDiagram
from reportgen.plots.plot import DASHED, SOLID, Plot

_HEAD_LENGTH = 6.0
_HEAD_WIDTH = 4.0


def draw_diagram(panel: PathDiagram, plot: Plot) -> None:
    diagram, axes = plot.diagram, plot.axes
    assert diagram is not None
    for variable in diagram.variables:
        box = variable.box
        axes.add_patch(Rectangle((box.left, box.bottom), box.width, box.height, fill=False, linewidth=0.8))
    for stroke in diagram.strokes:
        points = np.array(stroke.points)
        tip = points[-1].copy()
        direction = (tip - points[-2]) / np.linalg.norm(tip - points[-2])
        points[-1] = base = tip - _HEAD_LENGTH * direction
        wing = _HEAD_WIDTH / 2 * np.array([-direction[1], direction[0]])
        axes.plot(*points.T, color="0", linewidth=0.7, linestyle=SOLID if stroke.link.is_solid else DASHED)
        axes.fill(*np.array([tip, base + wing, base - wing]).T, color="0", linewidth=0)
    axes.set(xlim=(0, diagram.width), ylim=(0, diagram.height))
    axes.set_axis_off()
