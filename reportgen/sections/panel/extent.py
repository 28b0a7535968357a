"""A panel's units and periods in words."""

from reportgen.design.computed import Shift
from reportgen.design.grouping import Grouping
from reportgen.document.text import Text, plain
from reportgen.models.panel import report_extent
from reportgen.sections.contribution import Method
from reportgen.sections.linear.absorbed import group_name
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import SHIFTS
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator
from reportgen.wording.subjects import guess_counter


def unit_name(narrator: Narrator) -> str:
    """From the label of their column."""
    panel = narrator.scope.panel
    assert panel is not None
    name = plain(group_name(narrator, Grouping(frozenset(), (panel.unit,))))
    return name if not name.isascii() else plain(narrator.say("absorbed.name.individual"))


def counted_units(narrator: Narrator, count: int) -> Text:
    name = unit_name(narrator)
    return narrator.say("panel.units", n=count, measure=guess_counter(name), units=name)


def period_span(narrator: Narrator, first: int, last: int) -> Text:
    assert narrator.scope.panel is not None
    calendar = narrator.scope.panel.calendar
    start, end = calendar.name(first), calendar.name(last)
    if first == last:
        return narrator.say("panel.period", period=start)
    if calendar.year(first):
        return narrator.say("panel.years", first=start.removesuffix("年"), last=end)
    return narrator.say("panel.span", first=start, last=end)


def extent_clause(narrator: Narrator, key: str) -> Text:
    extent = report_extent(narrator.scope)
    return narrator.say(
        key,
        units=counted_units(narrator, extent.units),
        span=period_span(narrator, extent.first, extent.last),
        periods=extent.periods,
        n=extent.observations,
        panel=narrator.say("panel.balanced" if extent.is_balanced else "panel.unbalanced"),
    )


def shift_methods(context: ModelContext) -> list[Method]:
    """Of the whole report's lags, so that all its models say the same."""
    recipes = context.design.scope.derivations.values()
    used = {recipe.function for recipe in recipes if isinstance(recipe, Shift)}
    kinds: list[Value] = [context.say(f"shift.{function}") for function in SHIFTS if function in used]
    return [Method("effects", context.say("methods.shifts", kinds=kinds))] if kinds else []
