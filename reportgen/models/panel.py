"""The size and span of a panel."""

from reportgen.design.panel import Extent
from reportgen.design.scope import Scope
from reportgen.models.records import Record


def report_extent(scope: Scope) -> Extent:
    """Of the rows that the report's filter keeps."""
    assert scope.panel is not None
    return scope.panel.extent(scope.kept_rows().nonzero()[0])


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
