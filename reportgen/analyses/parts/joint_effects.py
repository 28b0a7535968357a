"""Sentences for terms that share variables: curves, surfaces and interactions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.model.effects import Condition, Curve, Effect, Interaction, SimpleSlope, Surface
from reportgen.analyses.parts.changes import bearers, effect_clause, level_step, numeric_step
from reportgen.analyses.parts.view import Formats, View, formats_of, listing
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text, literal
from reportgen.terms.tree import Column, Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import decimals_needed, exact, fixed, is_extreme, rounded, with_unit
from reportgen.wording.voice import Heading, decimal, paragraph, row

_MAX_SLOPE_CLAUSES = 6


@dataclass(frozen=True)
class Worded:
    blocks: list[Block]
    finding: Text


def position(view: View, expression: Expression, value: float) -> Text:
    """To about a hundredth of the observed range: a turning point is known no better."""
    decimals = decimals_needed(float(np.ptp(view.model.design.values(expression))), 3)
    near = float(rounded(value, decimals))
    number = fixed(near, max(decimals, 0)) if near and not is_extreme(near) else exact(near)
    return with_unit(number, view.voice.names.unit(expression))


def word_effect(view: View, effect: Effect) -> Worded:
    model, voice = view.model, view.voice
    variables = listing(voice, [voice.names(atom) for atom in effect.family.atoms])
    terms = listing(voice, [voice.names(term.expression) for term in effect.family.terms], 6)
    if isinstance(effect, Interaction) and not model.is_insignificant and not model.fit.is_perfect:
        return word_interaction(view, effect)
    values: dict[str, Value] = {"variables": variables, "terms": terms, "response": view.response}
    is_whole_model = len(model.families) == 1
    lead = voice.say("joint.lead", **values)
    if model.fit.is_perfect or model.is_insignificant:
        return Worded(paragraph(lead), ())
    if effect.test is None:
        return Worded(paragraph(lead, voice.say("joint.untested")), ())
    values["evidence"] = view.test_evidence(effect.test)
    if not model.passes(effect.test):
        return Worded(
            paragraph(lead, voice.say("joint.insignificant", **values)),
            voice.say("finding.joint_none", **values),
        )
    shape: Text = ()
    finding = voice.say("finding.joint", **values)
    if isinstance(effect, Curve):
        shape, finding = _curve(view, effect, finding)
    elif isinstance(effect, Surface):
        extremes = voice.say(
            "surface.extremes",
            response=view.plain_response,
            highest=_point(view, effect, effect.highest),
            lowest=_point(view, effect, effect.lowest),
        )
        shape, finding = extremes + _stationary_point(view, effect), finding + extremes
    return Worded(
        paragraph(lead, () if is_whole_model else voice.say("joint.significant", **values), shape), finding
    )


def _curve(view: View, curve: Curve, general_finding: Text) -> tuple[Text, Text]:
    voice, variable = view.voice, curve.scale.original
    ends = voice.numbers.as_given([curve.low, curve.high])
    values: dict[str, Value] = {
        "predictor": voice.names(variable),
        "response": view.plain_response,
        "low": ends(curve.low),
        "high": with_unit(ends(curve.high), voice.names.unit(variable)),
        "turns": listing(voice, [position(view, variable, turn) for turn in curve.turns]),
    }
    tested: Text = ()
    if curve.curvature is not None:
        evidence = view.test_evidence(curve.curvature)
        if not view.model.passes(curve.curvature):
            straight = voice.say("curve.not_curved", evidence=evidence)
            if curve.turns:  # a turn that the data do not support is not described
                return straight, general_finding
            tested = straight
        else:
            tested = voice.say("curve.curved", evidence=evidence)
    shapes = (("falling", "rising"), ("trough", "peak"), ("winding", "winding"))
    shape = shapes[min(len(curve.turns), 2)][curve.starts_rising]
    sentence = voice.say(f"curve.{shape}", **values)
    if (
        curve.vertex is not None
        and not curve.turns
        and view.model.passes(curve.curvature)
        and not math.isnan(curve.vertex)
    ):
        sentence += voice.say(
            "curve.vertex_outside",
            predictor=values["predictor"],
            vertex=position(view, variable, curve.vertex),
        )
    if len(curve.turns) == 1 and not curve.turn_is_supported:
        doubt = voice.say("curve.turn_unsupported")
        return tested + sentence + doubt, voice.say("finding.curve_bent", **values)
    return tested + sentence, voice.say(f"finding.curve_{shape}", **values)


def _point(view: View, surface: Surface, coordinates: Sequence[float]) -> Text:
    parts = [
        view.voice.say("surface.coordinate", name=view.voice.names(atom), value=position(view, atom, value))
        for atom, value in zip(surface.family.atoms, coordinates, strict=True)
    ]
    return join(parts, "、")


def _stationary_point(view: View, surface: Surface) -> Text:
    if not surface.shape:
        return ()
    key, kind = (
        "surface.inside" if surface.is_inside else "surface.outside",
        view.voice.say(f"surface.{surface.shape}"),
    )
    return view.voice.say(key, point=_point(view, surface, surface.stationary), kind=kind)


def condition_label(view: View, moderator: Expression, condition: Condition) -> Text:
    voice = view.voice
    if condition.kind == "level" and isinstance(moderator, Column):
        return literal(
            view.model.design.codings[moderator.name].names[int(condition.value)]
            + voice.names.unit(moderator)
        )
    if condition.kind == "value":
        return with_unit(exact(condition.value), voice.names.unit(moderator))
    return voice.say(f"condition.{condition.kind}", value=voice.numbers.estimate(condition.value))


def _focal_level(view: View, interaction: Interaction, slope: SimpleSlope) -> tuple[str, str] | None:
    if slope.level is None or not isinstance(interaction.focal, Column):
        return None
    coding = view.model.design.codings[interaction.focal.name]
    return coding.names[slope.level], coding.names[coding.reference]


def _slope_clause(view: View, interaction: Interaction, slope: SimpleSlope, formats: Formats) -> Text:
    voice, estimate, focal = view.voice, slope.estimate, interaction.focal
    levels = _focal_level(view, interaction, slope)
    evidence = view.evidence(estimate, formats)
    if estimate.is_significant(voice.alpha):
        step = level_step(voice, focal, levels[0], levels[1:]) if levels else numeric_step(view, focal)
        key = "effect.level_at" if levels else "effect.slope"
        clause = effect_clause(
            view, key, voice.names(focal), step, estimate.value, estimate.p_value, evidence, formats.value
        )
    elif levels:
        clause = voice.say(
            "interaction.no_difference",
            evidence=evidence,
            **bearers(voice, focal, levels[0], levels[1:]),
        )
    else:
        clause = voice.say("interaction.no_slope", predictor=voice.names(focal), evidence=evidence)
    condition = condition_label(view, interaction.moderator, slope.condition)
    return voice.say(
        "interaction.at", moderator=voice.names(interaction.moderator), condition=condition, clause=clause
    )


def _slopes_table(
    view: View, interaction: Interaction, slopes: Sequence[SimpleSlope], formats: Formats
) -> Table:
    voice, numbers = view.voice, view.voice.numbers
    by_level = slopes[0].level is not None
    body = []
    for slope in slopes:
        estimate, levels = slope.estimate, _focal_level(view, interaction, slope)
        body.append(
            row(
                condition_label(view, interaction.moderator, slope.condition),
                *([voice.say("cell.versus", level=levels[0], reference=levels[1])] if levels else []),
                numbers.starred(formats.value(estimate.value), estimate.p_value),
                formats.value(estimate.std_error),
                numbers.statistic(estimate.statistic),
                numbers.p(estimate.p_value),
                formats.interval(estimate),
            )
        )
    headings: list[Heading] = [(voice.stub(interaction.moderator), "left")]
    if by_level:
        headings.append((voice.stub(interaction.focal), "left"))
    headings += [*decimal("difference" if by_level else "slope", "se", "t", "p"), ("ci", "pair")]
    return voice.table(
        "simple_effects" if by_level else "simple_slopes",
        headings,
        body,
        [view.errors_note, voice.star_note()],
        predictor=voice.names(interaction.focal),
        moderator=voice.names(interaction.moderator),
        response=view.response,
    )


def word_slopes(view: View, interaction: Interaction, *, with_table: bool) -> tuple[list[Text], list[Table]]:
    voice = view.voice
    slopes = [slope for slope in interaction.slopes if slope.estimate.std_error is not None]
    if not slopes:
        return [], []
    formats = formats_of(voice.numbers, [slope.estimate for slope in slopes])
    tables = (
        [_slopes_table(view, interaction, slopes, formats)]
        if with_table or len(slopes) > _MAX_SLOPE_CLAUSES
        else []
    )
    moderator = voice.names(interaction.moderator)
    sentences = [voice.say("interaction.table", moderator=moderator, table=table) for table in tables]
    if len(slopes) <= _MAX_SLOPE_CLAUSES:
        clauses = join([_slope_clause(view, interaction, slope, formats) for slope in slopes], "；")
        sentences.append(voice.say("interaction.slopes", clauses=clauses))
    unobserved = dict.fromkeys(slope.condition for slope in slopes if not slope.condition.is_observed)
    if unobserved:
        labels: list[Value] = [condition_label(view, interaction.moderator, each) for each in unobserved]
        sentences.append(voice.say("interaction.unobserved", moderator=moderator, conditions=labels))
    return sentences, tables


def interaction_names(view: View, interaction: Interaction) -> dict[str, Value]:
    return {
        "predictor": view.plain_name(interaction.focal),
        "moderator": view.plain_name(interaction.moderator),
        "response": view.plain_response,
    }


def word_interaction(view: View, interaction: Interaction) -> Worded:
    voice, test, names = view.voice, interaction.product_test, interaction_names(view, interaction)
    verdict = "untested" if test is None else "significant" if view.model.passes(test) else "insignificant"
    lead = voice.say(f"interaction.{verdict}", evidence=view.test_evidence(test) if test else (), **names)
    sentences, tables = word_slopes(view, interaction, with_table=False)
    finding = voice.say(f"finding.interaction_{verdict}", **names) if test else ()
    if verdict == "insignificant" and view.model.passes(interaction.test):
        finding = (
            voice.say("finding.joint", variables=[names["predictor"], names["moderator"]], **names) + finding
        )
    return Worded([*paragraph(lead, *sentences), *tables], finding)
