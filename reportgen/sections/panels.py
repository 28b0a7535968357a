"""Figures that have a panel for each variable."""

from collections.abc import Sequence

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.document.nodes import Figure
from reportgen.document.panels import (
    Panel,
    Points,
    Residuals,
    Scatter,
    Strips,
)
from reportgen.document.text import Text, literal
from reportgen.terms.tree import ColumnName, Expression
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator

MAX_PANELS = 8
_PANELS_PER_FIGURE = 12


def panel_figures(
    narrator: Narrator, key: str, panels: Sequence[Panel], /, notes: Sequence[Value] = (), **values: Value
) -> list[Figure]:
    """As many figures as it takes for each to fit a page."""
    starts = range(0, len(panels), _PANELS_PER_FIGURE)
    return [
        narrator.figure(key, panels[start : start + _PANELS_PER_FIGURE], notes, **values) for start in starts
    ]


def against(
    narrator: Narrator,
    design: Design,
    variable: Expression,
    values: Floats,
    title: Text,
    *,
    residuals: bool = False,
) -> Panel:
    """Some values against a numeric or categorical variable."""
    if isinstance(variable, ColumnName) and (coding := design.codings.get(variable.name)):
        levels = design.level_positions(variable.name)
        names = tuple(literal(coding.names[level]) for level in coding.present)
        weights = None if residuals else design.weights  # residuals carry their weights already
        return Strips(narrator.axis(variable), title, names, levels, values, residuals, weights)
    kind = Residuals if residuals else Scatter
    return kind(narrator.axis(variable), title, Points(design.values(variable), values))
