"""The two halves of a per-unit sentence: how far the predictor moves, and what the response does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.parts.view import View, logged
from reportgen.design.matrix import is_two_valued
from reportgen.design.structure import uncentred
from reportgen.document.text import Text
from reportgen.terms.tree import Call, Expression, unnamed
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import (
    Format,
    Number,
    decimals_needed,
    exact,
    fixed,
    is_extreme,
    scientific,
    with_unit,
)
from reportgen.wording.voice import Voice


@dataclass(frozen=True)
class Step:
    phrase: Text
    size: float  # in the units that the coefficient multiplies
    is_contrast: bool = False  # between two groups, which differ rather than change


def amount(voice: Voice, number: Number, unit: str) -> Text:
    """A difference of percentages is in percentage points."""
    return voice.say("unit.percentage_points", amount=number) if unit == "%" else with_unit(number, unit)


def numeric_step(view: View, expression: Expression) -> Step:
    voice, expression = view.voice, uncentred(expression)
    name, body = voice.names(expression), unnamed(expression)
    if logarithm := logged(expression):
        size = math.log(1.01) if logarithm.function == "ln" else math.log10(1.01)
        key = "step.relative_percent" if voice.names.unit(logarithm.argument) == "%" else "step.percent"
        return Step(voice.say(key, predictor=view.plain_name(expression)), size)
    if isinstance(body, Call) and body.function == "z":
        return Step(voice.say("step.sd", predictor=voice.names(body.argument)), 1)
    values = view.model.design.values(expression)
    low, high, unit = float(values.min()), float(values.max()), voice.names.unit(expression)
    if high - low == 1 and not unit and is_two_valued(values):
        return Step(voice.say("step.two_valued", predictor=name, low=exact(low), high=exact(high)), 1, True)
    size = 1.0
    if logged(view.model.design.response.expression) and 0 < high - low < 1:
        # A percentage compounds, so a step beyond the whole range would give an absurd one.
        size = 10.0 ** math.floor(math.log10(high - low))
    if unit:
        return Step(voice.say("step.unit", predictor=name, amount=amount(voice, exact(size), unit)), size)
    return Step(voice.say("step.unitless", predictor=name, amount=exact(size)), size)


def bearers(voice: Voice, factor: Expression, level: str, references: Sequence[str]) -> dict[str, Value]:
    """The rows of a level, and those that they are compared with: 有高血压史者 and 无高血压史者."""
    name, unit = voice.names(factor), voice.names.unit(factor)
    if {level, *references} == {"有", "无"}:
        group, others = (
            voice.say("group.having", level=each, predictor=name) for each in (level, *references)
        )
        return {"group": group, "others": others}
    others = voice.say("group.others", levels=join([each + unit for each in references], "或"))
    return {"group": voice.say("group.level", predictor=name, level=level + unit), "others": others}


def level_step(voice: Voice, factor: Expression, level: str, references: Sequence[str]) -> Step:
    return Step(voice.say("step.level", **bearers(voice, factor, level, references)), 1, True)


def response_change(view: View, slope: float, step: Step, table_format: Format) -> Text:
    voice, response = view.voice, view.model.design.response.expression
    difference = slope * step.size
    direction = ("higher", "lower") if step.is_contrast else ("rises", "falls")
    word = direction[difference < 0]
    if (logarithm := logged(response)) and abs(difference) < 6:
        percent = abs(100 * float(np.expm1(difference * (1 if logarithm.function == "ln" else math.log(10)))))
        shown = (
            scientific(percent, 2)
            if is_extreme(percent)
            else fixed(percent, max(1, decimals_needed(percent, 3)))
        )
        if difference < 0 and percent > 99.9:
            shown = voice.numbers.percent(percent / 100)
        return voice.say(f"change.ratio_{word}", response=view.plain_response, percent=shown)
    number = table_format(abs(difference)) if step.size == 1 else voice.numbers.estimate(abs(difference))
    return voice.say(
        f"change.{word}", response=view.response, amount=amount(voice, number, voice.names.unit(response))
    )


def effect_clause(
    view: View,
    key: str,
    predictor: Value,
    step: Step,
    slope: float,
    p_value: float | None,
    evidence: Text,
    table_format: Format,
) -> Text:
    """Styles word this differently, so it offers each the names that it needs."""
    voice = view.voice
    level = voice.numbers.star_level(p_value)
    return voice.say(
        key,
        predictor=predictor,
        response=view.response,
        step=step.phrase,
        change=response_change(view, slope, step, table_format),
        evidence=evidence,
        sign=voice.say("word.positive" if slope > 0 else "word.negative"),
        level=exact(100 * min(level or voice.alpha, voice.alpha)),
    )
