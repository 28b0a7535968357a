"""A spline in the methods, and in the notes of its table and its figure."""

import math
from collections.abc import Collection, Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Figure
from reportgen.document.panels import Band, Curve, FittedCurve
from reportgen.document.text import Text
from reportgen.models.columns import strata_of
from reportgen.models.findings.values import Shape, Size
from reportgen.models.splines import TAIL, fitted_splines, ratio_curve
from reportgen.sections.contribution import Method
from reportgen.sections.findings.sizes import outcome_name, ratio_interval, ratio_number
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import DIRECTIONS
from reportgen.wording.numbers import Format, exact, with_unit


def is_splined(context: ModelContext, variable: Expression) -> bool:
    splined = column_names(*(term.expression for term in context.design.knots))
    return not set(splined).isdisjoint(column_names(variable))


def drawn_percentiles() -> dict[str, Value]:
    return {"low": exact(100 * TAIL), "high": exact(100 - 100 * TAIL)}


def spline_methods(context: ModelContext) -> list[Method]:
    """The knots' values differ between samples, so they stand with each model's own table."""
    splines = fitted_splines(context.model)
    context.narrator.curved.update(own.variable for own in splines if context.model.rejects(own.nonlinearity))
    methods = [
        context.say(
            "spline.method",
            name=context.name(spline.variable),
            response=context.response,
            count=len(spline.knots),
            percentiles=[exact(percentile) for percentile in spline.percentiles],
        )
        for spline in splines
    ]
    return [Method("model", text) for text in methods]


def _positions(context: ModelContext, values: Sequence[float]) -> Format:
    """As other descriptive values are, unless that would blur them."""
    narrator = context.narrator
    if 0 < max(map(abs, values)) < 1:
        return lambda value: exact(value or 0, 3)
    return narrator.numbers.observed(values, narrator.style.descriptive_decimals)


def spline_tests(context: ModelContext, terms: Collection[Term]) -> Text:
    """The knots and both tests of each spline among the terms."""
    narrator = context.narrator
    sentences = []
    for spline in fitted_splines(context.model):
        if spline.term not in terms or spline.term not in context.model.terms:
            continue
        *inner, last = map(_positions(context, spline.knots), spline.knots)
        knots = join([*inner, with_unit(last, narrator.names.unit(spline.variable))], "、")
        tests = {"overall": spline.overall, "nonlinearity": spline.nonlinearity}
        clauses = [
            context.say("spline.knots", name=context.name(spline.variable), knots=knots),
            *(
                context.say(f"spline.{key}", p=narrator.p(test.p_value))
                for key, test in tests.items()
                if test
            ),
        ]
        sentences.append(context.say("spline.sentence", clauses=join(clauses, "，")))
    return join(sentences)


def spline_notes(
    contexts: Sequence[ModelContext], terms: Collection[Term], titles: Sequence[Text]
) -> list[Text]:
    """For a table of one model or several, which go by their `titles` or else by their numbers."""
    say = contexts[0].say
    models_of: dict[Text, list[Text]] = {}
    for number, context in enumerate(contexts, 1):
        if tests := spline_tests(context, terms):
            name = titles[number - 1] if titles else say("spline.model", number=number)
            models_of.setdefault(tests, []).append(name)
    notes = [
        tests if len(names) == len(contexts) else say("spline.in_models", models=list(names), tests=tests)
        for tests, names in models_of.items()
    ]
    return [say("spline.basis"), *notes] if notes else []


def ratios_at_ends(context: ModelContext, term: Term) -> Text:
    """The size of a curve that turns: the ratios at both ends of its figure."""
    curve = ratio_curve(context.model, term, TAIL)
    if curve is None or curve.limits is None or not curve.at[0] < curve.reference < curve.at[-1]:
        return ()
    values = [float(curve.at[0]), float(curve.at[-1]), curve.reference]
    shown, unit = _positions(context, values), context.narrator.names.unit(curve.variable)
    first, last, reference = (with_unit(shown(value), unit) for value in values)
    lows, highs = curve.limits
    sizes = [Size("ratio", float(curve.ratios[end]), float(lows[end]), float(highs[end])) for end in (0, -1)]
    ratios: list[Value] = [
        context.say(
            "spline.ratio",
            value=ratio_number(context, size, size.value),
            interval=ratio_interval(context, size),
        )
        for size in sizes
    ]
    return context.say(
        "spline.ends",
        name=context.narrator.names(curve.variable),
        reference=reference,
        percentiles=[*drawn_percentiles().values()],
        ends=[first, last],
        ratios=ratios,
    )


def monotone_course(context: ModelContext, term: Term, shape: Shape) -> Text:
    """Of a ratio that only rises or falls, with its pace if one half of the figure is much the steeper."""
    if shape.kind not in ("rising", "falling") or not shape.is_whole_range:
        return ()
    curve = ratio_curve(context.model, term, TAIL)
    if curve is None or not curve.at[0] < curve.reference < curve.at[-1]:
        return ()
    lower, upper = (abs(math.log(curve.ratios[end]) / (curve.at[end] - curve.reference)) for end in (0, -1))
    pace = "slowing" if lower > 2 * upper else "quickening" if upper > 2 * lower else "even"
    return context.say(
        f"spline.course.{DIRECTIONS[1 if shape.kind == 'rising' else -1]}",
        outcome=outcome_name(context),
        name=context.narrator.names(curve.variable),
        pace=context.say(f"spline.pace.{pace}") if pace != "even" else (),
    )


def ends_finding(context: ModelContext, term: Term) -> Text:
    """Which ends of its figure differ from the median, and how."""
    curve = ratio_curve(context.model, term, TAIL)
    if curve is None or curve.limits is None:
        return ()
    lows, highs = curve.limits
    clauses = [
        context.say(
            f"finding.spline.{side}_end",
            name=context.narrator.names(curve.variable),
            outcome=outcome_name(context),
            than=context.say("finding.spline.above" if lows[end] > 1 else "finding.spline.below"),
        )
        for side, end in (("low", 0), ("high", -1))
        if lows[end] > 1 or highs[end] < 1
    ]
    return join(clauses)


def ratio_figure(context: ModelContext, term: Term) -> Figure | None:
    if (curve := ratio_curve(context.model, term, TAIL)) is None:
        return None
    narrator = context.narrator
    panel = FittedCurve(
        narrator.axis(curve.variable),
        context.say("axis.ratio"),
        curve.at,
        Curve(curve.ratios, context.say("column.ratio")),
        Band(*curve.limits, context.say("legend.confidence")) if curve.limits else None,
        is_ratio=True,
    )
    name = narrator.names(curve.variable)
    reference = with_unit(
        _positions(context, [curve.reference])(curve.reference), narrator.names.unit(curve.variable)
    )
    strata = strata_of(context.model)
    others = [own for own in context.model.terms if own != term]
    notes = [
        context.say("spline.reference", name=name, value=reference),
        context.say("spline.drawn", **drawn_percentiles()),
        spline_tests(context, [term]),
        context.say("spline.adjusted", terms=context.term_names(others)) if others else (),
        context.say("note.subgroups.strata", strata=context.term_names(strata)) if strata else (),
    ]
    return narrator.figure("spline", [panel], notes, response=context.response, predictor=name)
