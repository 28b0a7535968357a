"""Sentences for terms that share variables: curves, surfaces and interactions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.model.effects import Curve, Effect, Interaction, Surface
from reportgen.analyses.parts.interactions import word_interaction
from reportgen.analyses.parts.view import View, listing
from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import decimals_needed, exact, fixed, is_extreme, rounded, with_unit
from reportgen.wording.voice import paragraph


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
    if isinstance(effect, Interaction) and model.is_readable:
        return Worded(*word_interaction(view, effect))
    values: dict[str, Value] = {"variables": variables, "terms": terms, "response": view.response}
    is_whole_model = len(model.families) == 1
    lead = voice.say("joint.lead", **values)
    if not model.is_readable:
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
        shape = extremes + _stationary_point(view, effect)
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
