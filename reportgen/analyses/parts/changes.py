"""The two halves of a per-unit sentence: how far the predictor moves, and what the response does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.parts.view import View, logged
from reportgen.design.matrix import is_two_valued
from reportgen.design.structure import uncentred
from reportgen.document.text import Text
from reportgen.stats.inference import Estimate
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
    if {level, *references} == {"男", "女"}:
        group, others = (voice.say("group.sex", level=each) for each in (level, *references))
        return {"group": group, "others": others}
    others = voice.say("group.others", levels=join([each + unit for each in references], "或"))
    return {"group": voice.say("group.level", predictor=name, level=level + unit), "others": others}


def level_step(voice: Voice, factor: Expression, level: str, references: Sequence[str]) -> Step:
    return Step(voice.say("step.level", **bearers(voice, factor, level, references)), 1, True)


def _percent(value: float) -> Number:
    return scientific(value, 2) if is_extreme(value) else fixed(value, max(1, decimals_needed(value, 3)))


def _event(view: View) -> Text:
    """The larger of a two-valued response's values."""
    design = view.model.design
    top, factor = int(design.observed.argmax()), design.scope.factor(design.response.expression)
    level = (
        factor.levels[design.sample.levels(design.response)[top]] if factor else exact(design.observed[top])
    )
    return view.voice.say("change.event", response=view.response, level=level)


def response_change(view: View, slope: float, step: Step, table_format: Format) -> Text:
    voice, design = view.voice, view.model.design
    response, difference = design.response.expression, slope * step.size
    word = (("higher", "lower") if step.is_contrast else ("rises", "falls"))[difference < 0]
    if (logarithm := logged(response)) and abs(difference) < 6:
        share = abs(math.expm1(difference * (1 if logarithm.function == "ln" else math.log(10))))
        percent = voice.numbers.percent(share) if difference < 0 and share > 0.999 else _percent(100 * share)
        return voice.say(f"change.ratio_{word}", response=view.plain_response, percent=percent)
    if view.model.is_two_valued:
        points = _percent(100 * abs(difference) / float(np.ptp(design.observed)))
        return voice.say(f"change.{word}", response=_event(view), amount=amount(voice, points, "%"))
    number = table_format(abs(difference)) if step.size == 1 else voice.numbers.estimate(abs(difference))
    return voice.say(
        f"change.{word}", response=view.response, amount=amount(voice, number, voice.names.unit(response))
    )


def effect_clause(
    view: View,
    key: str,
    predictor: Value,
    step: Step,
    estimate: Estimate,
    evidence: Text,
    table_format: Format,
) -> Text:
    """Styles word this differently, so it offers each the names that it needs."""
    voice = view.voice
    level = voice.numbers.star_level(estimate.p_value)
    return voice.say(
        key,
        predictor=predictor,
        response=view.response,
        step=step.phrase,
        change=response_change(view, estimate.value, step, table_format),
        evidence=evidence,
        sign=voice.say("word.positive" if estimate.value > 0 else "word.negative"),
        level=exact(100 * min(level or voice.alpha, voice.alpha)),
    )
