"""The size and span of a panel."""

from reportgen.design.matrix import Design
from reportgen.design.panel import Extent, is_constant_within
from reportgen.design.scope import Scope
from reportgen.models.records import Record
from reportgen.terms.tree import Expression


def report_extent(scope: Scope) -> Extent:
    """Of the rows that the report's filter keeps."""
    assert scope.panel is not None
    return scope.panel.extent(scope.kept_rows().nonzero()[0])


def varies_by(design: Design, variable: Expression) -> str:
    """i if it is each unit's own, t if each period's, and otherwise it."""
    panel, rows = design.scope.panel, design.sample.rows
    assert panel is not None
    factor = design.scope.factor(variable)
    values = factor.index[rows] if factor else design.values(variable)
    groupings = {"i": panel.units[rows], "t": panel.periods[rows]}
    return next((letter for letter, groups in groupings.items() if is_constant_within(values, groups)), "it")


def panel_records(scope: Scope) -> Record:
    """The results' outermost `panel`, if the spec has one."""
    if (panel := scope.panel) is None:
        return {}
    extent = report_extent(scope)
    return {
        "panel": {
            "id": panel.keys.id,
            "time": panel.keys.time,
            "units": extent.units,
            "periods": extent.periods,
            "observations": extent.observations,
            "first": panel.calendar.name(extent.first),
            "last": panel.calendar.name(extent.last),
            "balanced": extent.is_balanced,
        }
    }
