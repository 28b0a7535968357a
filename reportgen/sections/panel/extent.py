"""A panel's units and periods in words."""

from reportgen.design.computed import Shift
from reportgen.design.grouping import Grouping
from reportgen.design.sample import Sample
from reportgen.design.scope import Scope
from reportgen.document.text import Text, plain
from reportgen.models.panel import report_extent
from reportgen.sections.contribution import Method
from reportgen.sections.linear.absorbed import group_name
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import SHIFTS
from reportgen.wording.catalogue import Value, join
from reportgen.wording.key_names import key_name
from reportgen.wording.narrator import Narrator
from reportgen.wording.subjects import guess_counter

_MOST_WAVES = 5  # that are named, where years lie between them


def unit_name(narrator: Narrator) -> str:
    """From the label of their column."""
    panel = narrator.scope.panel
    assert panel is not None
    name = plain(group_name(narrator, Grouping(frozenset(), (panel.unit,))))
    usual = plain(narrator.say("absorbed.name.individual"))
    return name if not name.isascii() and name != usual else narrator.panel_units or usual


def period_name(narrator: Narrator) -> Value:
    scope = narrator.scope
    assert scope.panel is not None
    if scope.panel.calendar.year(0):
        return narrator.say("absorbed.name.year")
    column = scope.dataset.find(scope.panel.keys.time)
    label = column and (scope.dataset.declaration(column).label or column)
    name = plain(join([key_name(narrator.say, label or "")]))
    return name if name in ("年份", "季度", "月份") else narrator.say("panel.time")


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


def extent_clause(narrator: Narrator, key: str, sample: Sample | None = None) -> Text:
    """Of the report's rows, or of one sample's."""
    panel = sample and sample.scope.panel
    extent = panel.extent(sample.rows) if sample and panel else report_extent(narrator.scope)
    span = period_span(narrator, extent.first, extent.last)
    if (
        1 < extent.periods <= _MOST_WAVES
        and extent.last - extent.first >= extent.periods
        and "年" in plain(span)
    ):
        span = join([[period_span(narrator, wave, wave) for wave in extent.present]])
    return narrator.say(
        key,
        units=counted_units(narrator, extent.units),
        span=() if plain(span).startswith("第1期") else span,
        periods=extent.periods,
        n=extent.observations,
        panel=narrator.say("panel.balanced" if extent.is_balanced else "panel.unbalanced"),
    )


def shift_kinds(narrator: Narrator, scope: Scope) -> list[Value]:
    """Of the whole report, so that all its models say the same."""
    used = {recipe.function for recipe in scope.derivations.values() if isinstance(recipe, Shift)}
    return [narrator.say(f"shift.{function}") for function in SHIFTS if function in used]


def shift_methods(context: ModelContext) -> list[Method]:
    kinds = shift_kinds(context.narrator, context.design.scope)
    return [Method("checks", context.say("methods.shifts", kinds=kinds))] if kinds else []
