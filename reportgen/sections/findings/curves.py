"""The shapes of curves and surfaces, in words."""

from collections.abc import Sequence

from reportgen.design.structure import TermGroup
from reportgen.document.text import Text
from reportgen.models.findings.values import Shape, Surface
from reportgen.sections.findings.sizes import effect_names, outcome_name
from reportgen.sections.model_context import ModelContext
from reportgen.sections.splines import is_splined
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import DIRECTIONS
from reportgen.wording.numbers import Number, decimals_needed, fixed, is_extreme, scientific, with_unit

_WHOLE_FROM = 20  # the range of a variable that has only whole values


def _position(context: ModelContext, variable: Expression, value: float) -> Text:
    """To about a hundredth of the observed range: a turning point is known no better."""
    values = context.design.values(variable)
    decimals = max(decimals_needed(float(values.max() - values.min()), 3), 0)
    if values.max() - values.min() >= _WHOLE_FROM and (values % 1 == 0).all():
        decimals = 0  # no one makes 14.1 visits
    number = scientific(value, 3) if is_extreme(value) and decimals > 6 else fixed(value, decimals)
    if not float(f"{value:.{decimals}f}"):
        number = Number(value, fixed(0, 0).text)
    return with_unit(number, context.narrator.names.unit(variable))


def shape_names(context: ModelContext, shape: Shape) -> dict[str, Value]:
    variable = shape.trend.variable
    ends = context.narrator.numbers.observed(
        [shape.low, shape.high], context.narrator.style.descriptive_decimals
    )
    unit = context.narrator.names.unit(variable)
    if shape.is_whole_range:
        low, high = ends(shape.low).text, with_unit(ends(shape.high), unit)
    else:
        low, high = _position(context, variable, shape.low), _position(context, variable, shape.high)
    names: dict[str, Value] = {"predictor": context.name(variable), "low": low, "high": high}
    return names | {
        "response": outcome_name(context),
        "within": context.say("curve.range" if shape.is_whole_range else "curve.stretch", **names),
        "turns": listing(context.narrator, [_position(context, variable, turn) for turn in shape.turns]),
        "evidence": context.test_evidence(shape.nonlinearity),
    }


def bend_sentence(context: ModelContext, shape: Shape) -> Text:
    if shape.kind == "untested":
        return ()
    form = "spline" if is_splined(context, shape.trend.variable) and not context.model.law else "curve"
    return context.say(
        f"{form}.{'not_curved' if shape.kind == 'straight' else 'curved'}", **shape_names(context, shape)
    )


def _unsupported_turn(shape: Shape) -> str:
    """One turn beyond the upper quartile ends the course that the quartiles show."""
    step = shape.trend.step
    is_last = len(shape.turns) == 1 and step and step.high is not None and shape.turns[0] >= step.high
    return f"curve.turn_unsupported{('', '.top', '.bottom')[shape.trend.sign] if is_last else ''}"


def course_sentences(context: ModelContext, shape: Shape) -> Text:
    names = shape_names(context, shape)
    size = context.say("curve.trend", **effect_names(context, shape.trend)) if shape.trend.sign else ()
    if shape.kind == "untested":
        return size or context.say("curve.untested", **names)
    if shape.kind in ("straight", "bent"):
        return join([size, context.say(_unsupported_turn(shape), **names) if shape.turns else ()])
    course = context.say(f"curve.{shape.kind}", **names)
    return join([course, size if shape.kind in ("rising", "falling") else ()])


def shape_sentences(context: ModelContext, shape: Shape) -> Text:
    return bend_sentence(context, shape) + course_sentences(context, shape)


def shape_finding(context: ModelContext, shape: Shape, has_own_bend: bool = True) -> Text:
    """A clause for the conclusion."""
    names = shape_names(context, shape)
    if shape.kind in ("untested", "straight") or (
        not has_own_bend and shape.kind in ("bent", "rising", "falling")
    ):
        return context.say(f"finding.trend_{DIRECTIONS[shape.trend.sign]}", **names)
    within = () if shape.is_whole_range else context.say("curve.stretch", **names) + join(["，"])
    if shape.kind == "bent":
        return _bent_finding(context, shape, names)
    return within + context.say(f"finding.curve_{shape.kind}", **names)


def _bent_finding(context: ModelContext, shape: Shape, names: dict[str, Value]) -> Text:
    """No turn is established, so only the tested change between the quartiles is given."""
    step = shape.trend.step
    if not shape.trend.sign or not step or step.low is None or step.high is None:
        return context.say("finding.curve_bent", **names)
    direction = "up" if shape.trend.sign > 0 else "down"
    is_parabola = shape.nonlinearity is not None and shape.nonlinearity.df1 == 1 and len(shape.turns) == 1
    pace = context.say(f"finding.slowing_{direction}") if is_parabola and shape.turns[0] >= step.high else ()
    shown = context.narrator.numbers.observed(
        [step.low, step.high], context.narrator.style.descriptive_decimals
    )
    start, end = (
        shown(step.low),
        with_unit(shown(step.high), context.narrator.names.unit(shape.trend.variable)),
    )
    return context.say(f"finding.curve_bent_{direction}", start=start, end=end, pace=pace, **names)


def _point(context: ModelContext, group: TermGroup, coordinates: Sequence[float]) -> Text:
    parts = [
        context.say("surface.coordinate", name=context.name(atom), value=_position(context, atom, value))
        for atom, value in zip(group.atoms, coordinates, strict=True)
    ]
    return join(parts, "、")


def stationary_point(context: ModelContext, group: TermGroup, surface: Surface) -> Text:
    if not surface.kind:
        return ()
    point = _point(context, group, surface.stationary)
    return context.say("surface.inside", point=point, kind=context.say(f"surface.{surface.kind}"))


def surface_extremes(context: ModelContext, group: TermGroup, surface: Surface) -> Text:
    return context.say(
        "surface.extremes",
        response=outcome_name(context),
        highest=_point(context, group, surface.highest),
        lowest=_point(context, group, surface.lowest),
    )
