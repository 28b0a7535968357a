"""Figures of the data and of what a model makes of them."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from reportgen.analyses.model.effects import Effect, Interaction, atom_grid, conditions_of
from reportgen.analyses.parts.interactions import condition_label
from reportgen.analyses.parts.view import View
from reportgen.arrays import Floats
from reportgen.design.inverse import invert
from reportgen.design.matrix import Design
from reportgen.design.structure import Family
from reportgen.document.nodes import Block, Figure
from reportgen.document.text import Text, literal
from reportgen.page import Page
from reportgen.plots.chart import DASHED, LINE_STYLES, MAX_DOTS, Axis, Band, Chart, Curve, Layer, Look, Points
from reportgen.plots.charts import contours, strips
from reportgen.plots.layout import draw
from reportgen.terms.tree import Column, Expression
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import ticks
from reportgen.wording.voice import Voice, paragraph

MAX_PANELS = 8
_PANELS_PER_FIGURE = 12
_MAX_EFFECT_FIGURES = 4


def look(voice: Voice) -> Look:
    return Look(voice.style.figure_size, Page.of(voice.style).width(), ticks)


def chart_figure(
    voice: Voice,
    key: str,
    charts: Sequence[Chart],
    notes: Sequence[Value] = (),
    tall: bool = False,
    /,
    **values: Value,
) -> Figure:
    layers = (layer for chart in charts for layer in chart.layers)
    dense = any(isinstance(each, Points) and each.as_density and len(each.x) > MAX_DOTS for each in layers)
    all_notes = [*notes, voice.say("note.density") if dense else ()]
    return voice.figure(key, draw(charts, look(voice), tall=tall), all_notes, **values)


def panel_figures(
    voice: Voice, key: str, charts: Sequence[Chart], /, notes: Sequence[Value] = (), **values: Value
) -> list[Figure]:
    """As many figures as it takes for each to fit a page."""
    starts = range(0, len(charts), _PANELS_PER_FIGURE)
    return [
        chart_figure(voice, key, charts[start : start + _PANELS_PER_FIGURE], notes, **values)
        for start in starts
    ]


def against(
    voice: Voice, design: Design, variable: Expression, values: Floats, title: Text, *overlay: Layer
) -> Chart:
    """Some values against a numeric or categorical variable."""
    if isinstance(variable, Column) and (coding := design.codings.get(variable.name)):
        levels = np.searchsorted(coding.present, design.scope.frame(design.sample.rows).levels(variable.name))
        names = tuple(literal(coding.names[level]) for level in coding.present)
        return strips(levels, values, Axis(voice.axis(variable), names), Axis(title), overlay)
    return Chart(Axis(voice.axis(variable)), Axis(title), (*overlay, Points(design.values(variable), values)))


def panel_variables(view: View, families: Sequence[Family]) -> tuple[list[Expression], list[Value]]:
    """The families' variables, past MAX_PANELS those with the largest |t|, and the panels' notes."""
    model, voice = view.model, view.voice
    strengths = {atom: model.largest_t(family.columns) for family in model.families for atom in family.atoms}
    shown, notes = [atom for family in families for atom in family.atoms], list[Value]()
    if len(shown) > MAX_PANELS and "all_panels" not in view.shown:
        strongest = sorted(strengths, key=lambda atom: -strengths[atom])[:MAX_PANELS]
        notes.append(voice.say("note.strongest_panels", count=len(strongest), total=len(shown)))
        shown = [atom for atom in strengths if atom in strongest]
    if any(atom in family.factors for family in families for atom in shown):
        notes.append(voice.say("note.strips"))
    return shown, notes


def _rows(view: View, family: Family, settings: dict[Expression, Floats | float]) -> Floats:
    """The family as set, and every other column at its mean."""
    others = view.model.design.matrix.mean(axis=0)
    others[list(family.columns)] = 0
    return family.rows(settings) + others


def _held_note(view: View) -> Text:
    return view.voice.say("note.others_held") if len(view.model.families) > 1 else ()


def _curve_figure(view: View, family: Family) -> Figure:
    model, voice, (atom,) = view.model, view.voice, family.atoms
    straight, alone = family.degree(atom) == 1, len(model.families) == 1
    grid, scale = atom_grid(family, atom, 80), invert(model.design, atom)
    x, variable = scale(grid), scale.original
    centre, confidence, individual = model.inference.bands(_rows(view, family, {atom: grid}))
    shape = "line" if straight and variable == atom else "curve"
    layers: list[Layer] = []
    if not model.fit.is_perfect:
        layers.append(Band(x, centre - confidence, centre + confidence, voice.say("legend.confidence")))
        if individual is not None and alone and model.has_prediction_intervals:
            layers.append(Curve(x, centre + individual, DASHED, 0.7, legend=voice.say("legend.prediction")))
            layers.append(Curve(x, centre - individual, DASHED, 0.7))
    if alone:
        layers.append(Points(model.design.values(variable), model.design.observed))
    layers.append(Curve(x, centre, legend=voice.say(f"legend.{shape}")))
    chart = Chart(
        Axis(voice.axis(variable)), Axis(voice.axis(model.design.response.expression)), tuple(layers)
    )
    key = f"fitted_{shape}" if alone else "adjusted_curve"
    return chart_figure(
        voice, key, [chart], [_held_note(view)], response=view.response, predictor=voice.names(variable)
    )


def _contour_figure(view: View, family: Family) -> Figure | None:
    model, voice, (first, second) = view.model, view.voice, family.atoms
    x, y = atom_grid(family, first, 50), atom_grid(family, second, 50)
    mesh_x, mesh_y = np.meshgrid(x, y)
    heights = _rows(view, family, {first: mesh_x.ravel(), second: mesh_y.ravel()}) @ model.fit.coefficients
    if np.ptp(heights) <= 1e-12 * np.abs(heights).max():
        return None
    points = Points(model.design.values(first), model.design.values(second), grey=0.55)
    layers: tuple[Layer, ...] = (points, *contours(x, y, heights.reshape(mesh_x.shape), look(voice)))
    chart = Chart(Axis(voice.axis(first)), Axis(voice.axis(second)), layers)
    notes = [
        voice.say("note.contours", response=voice.axis(model.design.response.expression)),
        _held_note(view),
    ]
    variables: Value = [voice.names(first), voice.names(second)]
    return chart_figure(voice, "contours", [chart], notes, True, response=view.response, variables=variables)


def slopes_figure(view: View, interaction: Interaction) -> Figure | None:
    model, voice, family = view.model, view.voice, interaction.family
    focal, moderator = interaction.focal, interaction.moderator
    conditions = conditions_of(family, moderator)
    if len(conditions) > 2 * len(LINE_STYLES):
        return None
    if isinstance(focal, Column) and focal in family.factors:
        coding = model.design.codings[focal.name]
        settings, x = np.array(coding.present, float), np.arange(len(coding.present), dtype=float)
        axis = Axis(voice.axis(focal), tuple(literal(coding.names[level]) for level in coding.present))
    else:
        settings = x = atom_grid(family, focal, 2)
        axis = Axis(voice.axis(focal))
    layers: list[Layer] = []
    for index, (condition, dashes) in enumerate(zip(conditions, cycle(LINE_STYLES), strict=False)):
        y = _rows(view, family, {focal: settings, moderator: condition.value}) @ model.fit.coefficients
        grey = 0.55 * (index >= len(LINE_STYLES))
        label = voice.say(
            "legend.condition",
            moderator=voice.names(moderator),
            condition=condition_label(view, moderator, condition),
        )
        layers.append(Curve(x, y, dashes, grey=grey, legend=label))
        if axis.categories:
            layers.append(Points(x, y, grey=grey))
    chart = Chart(axis, Axis(voice.axis(model.design.response.expression)), tuple(layers))
    names: dict[str, Value] = {"predictor": voice.names(focal), "moderator": voice.names(moderator)}
    return chart_figure(voice, "slopes", [chart], [_held_note(view)], response=view.response, **names)


def _effect_figure(view: View, effect: Effect) -> Figure | None:
    family = effect.family
    if len(family.atoms) == 1 and family.numeric and family.is_continuous:
        return _curve_figure(view, family)
    if family.is_surface:
        return _contour_figure(view, family)
    return slopes_figure(view, effect) if isinstance(effect, Interaction) else None


def is_one_variable(view: View) -> bool:
    """Then the figure of the fit is also the scatter plot."""
    families = view.model.families
    return (
        len(families) == 1
        and len(families[0].atoms) == 1
        and (not families[0].numeric or families[0].is_continuous)
    )


def fit_figures(view: View, effects: Sequence[Effect]) -> list[Block]:
    model, voice = view.model, view.voice
    if "fit_plot" not in view.shown or not model.fit.slopes:
        return []
    title = voice.axis(model.design.response.expression)
    if is_one_variable(view):
        (family,) = model.families
        if family.numeric:
            figure = _curve_figure(view, family)
            return [*paragraph(voice.say("regression.curve_figure", figure=figure)), figure]
        chart = against(voice, model.design, family.atoms[0], model.design.observed, title)
        figure = chart_figure(
            voice,
            "groups",
            [chart],
            [voice.say("note.strips")],
            response=view.response,
            predictor=voice.names(family.atoms[0]),
        )
        return [*paragraph(voice.say("regression.groups_figure", figure=figure)), figure]
    shapes = [each for effect in effects[:_MAX_EFFECT_FIGURES] if (each := _effect_figure(view, effect))]
    ends = np.array([model.fit.fitted.min(), model.fit.fitted.max()])
    layers = (Points(model.fit.fitted, model.design.observed), Curve(ends, ends, width=0.7))
    chart = Chart(
        Axis(voice.say("axis.fitted_response", response=title)),
        Axis(voice.say("axis.observed", response=title)),
        layers,
    )
    figure = chart_figure(
        voice, "observed_fitted", [chart], [voice.say("note.diagonal")], response=view.response
    )
    shapes_sentence = voice.say("regression.effect_figures", figures=list(shapes)) if shapes else ()
    return [
        *paragraph(shapes_sentence, voice.say("regression.observed_figure", figure=figure)),
        *shapes,
        figure,
    ]
