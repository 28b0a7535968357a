"""Least squares on follow-up times takes a censored time for the time of the event."""

from collections.abc import Iterator

from reportgen.data.columns.censoring import is_follow_up, status_column
from reportgen.design.matrix import Design
from reportgen.design.preparation import Days
from reportgen.models.notices import Notice
from reportgen.terms.tree import ColumnName, Derived, descend


def censoring_notices(design: Design) -> Iterator[Notice]:
    scope = design.scope
    times = [
        node.name
        for node in descend(design.response.expression)
        if isinstance(node, ColumnName | Derived)
        and (is_follow_up(scope.dataset, node.name) or isinstance(scope.derivations.get(node.name), Days))
    ]
    if times and (status := status_column(scope.dataset, design.sample.rows)):
        yield Notice("censored_response", {"time": times[0], "status": status})
