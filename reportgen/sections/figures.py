"""Figures of what a model makes of the data."""

from reportgen.design.structure import TermGroup
from reportgen.document.nodes import Block, Figure
from reportgen.document.panels import (
    MAX_SLOPES,
    Band,
    Contours,
    Curve,
    FittedCurve,
    Line,
    Points,
    Scatter,
    Slopes,
)
from reportgen.document.text import Text, literal
from reportgen.models import plot_data
from reportgen.models.findings.values import Finding, Interaction
from reportgen.sections.findings.conditions import condition_label
from reportgen.sections.findings.table_column import reads_key_coefficients
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panels import against
from reportgen.sections.splines import ratio_figure, spline_tests
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import paragraph

_MAX_EFFECT_FIGURES = 4


def _response_axis(context: ModelContext) -> Text:
    if context.model.law:
        return context.say("axis.expected")
    return context.narrator.axis(context.design.response.expression)


def _held_note(context: ModelContext, is_averaged: bool = False) -> Text:
    others = context.say("note.others_held") if context.is_adjusted or is_averaged else ()
    return others + (context.say("note.effects_held") if context.model.setup.effects else ())


def _curve_figure(context: ModelContext, group: TermGroup) -> Figure:
    narrator, design = context.narrator, context.design
    line = plot_data.fitted_curve(context.model, group)
    (atom,) = group.atoms
    shape = "line" if group.degree(atom) == 1 and line.variable == atom else "curve"
    is_alone = not context.is_adjusted and not context.model.law and not context.model.is_transformed
    panel = FittedCurve(
        narrator.axis(line.variable),
        _response_axis(context),
        line.x,
        Curve(line.y, narrator.say(f"legend.{shape}")),
        Band(*line.confidence, narrator.say("legend.confidence")) if line.confidence else None,
        Band(*line.prediction, narrator.say("legend.prediction")) if line.prediction and is_alone else None,
        Points(design.values(line.variable), design.observed) if is_alone else None,
    )
    return narrator.figure(
        f"fitted_{shape}" if is_alone else "adjusted_curve",
        [panel],
        [spline_tests(context, group.terms), _held_note(context)],
        response=context.response,
        predictor=narrator.names(line.variable),
    )


def _contour_figure(context: ModelContext, group: TermGroup) -> Figure | None:
    narrator = context.narrator
    if (surface := plot_data.fitted_surface(context.model, group)) is None:
        return None
    first, second = group.atoms
    points = Points(context.design.values(first), context.design.values(second))
    panel = Contours(narrator.axis(first), narrator.axis(second), *surface, points)
    notes = [narrator.say("note.contours", response=_response_axis(context)), _held_note(context)]
    variables: Value = [narrator.names(first), narrator.names(second)]
    return narrator.figure("contours", [panel], notes, response=context.response, variables=variables)


def slopes_figure(context: ModelContext, group: TermGroup, interaction: Interaction) -> Figure | None:
    narrator, focal = context.narrator, interaction.focal
    if not 1 < len(interaction.conditions) <= MAX_SLOPES or not context.model.is_sound:
        return None
    x, lines = plot_data.conditional_lines(context.model, group, interaction)
    if len(lines) < 2:
        return None
    curves = []
    for at, y in lines.items():
        legends = [
            narrator.say(
                "legend.condition",
                moderator=narrator.names(condition.variable),
                condition=condition_label(context, condition),
            )
            for condition in at
        ]
        curves.append(Curve(y, join(legends, "，")))
    coding = context.design.sole_coding(focal) if focal in group.factors else None
    categories = tuple(literal(coding.names[level]) for level in coding.present) if coding else ()
    return narrator.figure(
        "slopes",
        [Slopes(narrator.axis(focal), _response_axis(context), x, tuple(curves), categories)],
        [_held_note(context, len(group.atoms) > len(interaction.claim.variables))],
        response=context.response,
        predictor=narrator.names(focal),
        moderator=[narrator.names(moderator) for moderator in interaction.moderators],
    )


def _effect_figure(context: ModelContext, finding: Finding) -> Figure | None:
    """Only of a shape that was found: lines that differ by chance would suggest an interaction."""
    group = finding.group
    if group.is_spline and not context.appraisal.is_control(group):  # its author asked for the curve
        return ratio_figure(context, group.terms[0]) if context.model.law else _curve_figure(context, group)
    if (
        finding.alone
        or not context.model.is_sound
        or context.appraisal.is_control(group)
        or not any(claim.holds for claim in finding.claims)
    ):
        return None
    if finding.surface:
        return _contour_figure(context, group)
    if len(group.atoms) == 1:
        shape = finding.associations[0].shape
        is_denied = shape and shape.kind == "straight" and reads_key_coefficients(context)
        return _curve_figure(context, group) if shape and not is_denied else None
    holding = [interaction for interaction in finding.interactions if interaction.claim.holds]
    return slopes_figure(context, group, holding[0]) if holding else None


def is_one_variable(context: ModelContext) -> bool:
    """Then the figure of the fit is also the scatter plot."""
    groups = () if context.model.is_transformed else context.model.groups
    return (
        len(groups) == 1 and len(groups[0].atoms) == 1 and (not groups[0].numeric or groups[0].is_continuous)
    )


def _one_variable(context: ModelContext) -> list[Block]:
    narrator, design = context.narrator, context.design
    (group,) = context.model.groups
    if group.numeric:
        figure = _curve_figure(context, group)
        return [*paragraph(context.say("regression.curve_figure", figure=figure)), figure]
    panel = against(narrator, design, group.atoms[0], design.observed, _response_axis(context))
    predictor = narrator.names(group.atoms[0])
    figure = narrator.figure(
        "groups", [panel], [narrator.say("note.strips")], response=context.response, predictor=predictor
    )
    return [*paragraph(context.say("regression.groups_figure", figure=figure)), figure]


def _observed_figure(context: ModelContext) -> Figure:
    narrator, title = context.narrator, _response_axis(context)
    panel = Scatter(
        narrator.say("axis.fitted_response", response=title),
        narrator.say("axis.observed", response=title),
        Points(plot_data.fitted_values(context.model), context.design.observed),
        Line(intercept=0, slope=1),
    )
    return narrator.figure(
        "observed_fitted", [panel], [narrator.say("note.diagonal")], response=context.response
    )


def effect_figures(context: ModelContext, *others: Figure) -> list[Block]:
    """The figures of a model's curves, surfaces and interactions. `others` follow them."""
    findings = (
        context.appraisal.findings if context.appraisal.is_readable and context.shows("fit_plot") else ()
    )
    shapes = [figure for finding in findings if (figure := _effect_figure(context, finding))][
        :_MAX_EFFECT_FIGURES
    ]
    pointers = [context.say("regression.effect_figure", caption=own.caption, figure=own) for own in shapes]
    sentences = [
        context.say("regression.effect_figures", figures=list(shapes), pointers=join(pointers, "，"))
        if shapes
        else (),
        *(context.say("regression.observed_figure", figure=figure) for figure in others),
    ]
    return [*paragraph(*sentences), *shapes, *others]


def fit_figures(context: ModelContext) -> list[Block]:
    if not context.shows("fit_plot"):
        return []
    if is_one_variable(context):
        return _one_variable(context)
    return effect_figures(context, *[_observed_figure(context)] if context.shows("observed_plot") else [])
