"""One effect as a clause: how far the predictor moves, what the response does, and the evidence."""

import math
import re

from reportgen.document.text import Text, plain
from reportgen.models.findings.values import Effect, Size
from reportgen.sections.events import as_doing
from reportgen.sections.findings.conditions import group_names, value_label
from reportgen.sections.findings.steps import amount_of, step_phrase
from reportgen.sections.model_context import ModelContext
from reportgen.sections.scores import COUNT, DURATION, hides_logarithm, name_of_values, score_suffix
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import DIRECTIONS
from reportgen.wording.numbers import (
    MAX_DECIMALS,
    UNDEFINED,
    Number,
    decimals_needed,
    exact,
    rounded,
    with_unit,
)

_POLICY = re.compile("(?!是否|实施|受)[^×]{2,}(?:法|政策|制度|规定|试点|改革|计划)")
_NARROW_DECIMALS = 3


def event_name(context: ModelContext) -> Text:
    """The probability of the larger of a two-valued response's values, by its label."""
    design = context.design
    top = int(design.observed.argmax())
    if factor := design.scope.factor(design.response.expression):
        level = factor.levels[design.sample.levels(design.response)[top]]
    else:
        value = float(design.observed[top])
        level = value_label(context, design.response.expression, value) or plain(exact(value).text)
    if doing := as_doing(context.narrator, design.response, level):
        return context.say("change.doing.short" if len(plain(doing)) == 2 else "change.doing", event=doing)
    return context.say("change.event", level=level)


def _percent(context: ModelContext, value: float, beside: float | None = None) -> Number:
    """A limit has the decimals of the estimate that it stands beside. A fall never rounds to 100%."""
    estimate = abs(value if beside is None else beside)
    decimals = 3 if estimate < 0.1 else 2 if estimate < 10 else 1
    if 99.9 < abs(value) < 100:
        decimals = 3
    return context.narrator.numbers.estimate(value, decimals)


def _magnitudes(context: ModelContext, size: Size, decimals: int | None = None) -> tuple[Text, Text]:
    """The size and its interval, both in the direction that the sentence names."""
    numbers = context.narrator.numbers
    unit = context.narrator.names.unit(context.design.response.expression)

    def shown(value: float) -> Number:
        is_plain = size.scale == "difference"
        return numbers.estimate(value, decimals) if is_plain else _percent(context, value, size.value)

    def measured(number: Number) -> Text:
        if size.scale == "percent":
            return with_unit(number, "%")
        return amount_of(context, number, "%" if size.scale == "points" else unit)

    if size.low is None or size.high is None:
        return measured(shown(abs(size.value))), ()
    limits = [
        shown(limit) for limit in ((size.low, size.high) if size.value >= 0 else (-size.high, -size.low))
    ]
    if size.scale == "percent":
        limits = [Number(limit.value, measured(limit)) for limit in limits]
        return measured(shown(abs(size.value))), numbers.interval(*limits).text
    return measured(shown(abs(size.value))), measured(numbers.interval(*limits))


def ratio_number(context: ModelContext, size: Size, value: float | None) -> Number:
    """The ratio or a limit. Where the interval excludes 1, none of them rounds to 1."""
    numbers = context.narrator.numbers
    if not value or math.isinf(value):  # beyond the range of a double, as for a unit far larger than the data
        return UNDEFINED
    fewest = context.narrator.style.decimals
    if size.low is None or size.high is None or abs(value - 1) > 0.5:
        return numbers.estimate(value)
    if 0.9 < size.low <= size.high < 1.1:  # two decimals would hardly tell the three apart
        fewest = max(fewest, _NARROW_DECIMALS)
    if size.low <= 1 <= size.high:
        return numbers.estimate(value, fewest)
    return numbers.estimate(
        value, next((places for places in range(fewest, 10) if rounded(value, places) != 1), 10)
    )


def ratio_interval(context: ModelContext, size: Size) -> Number:
    return context.narrator.numbers.interval(
        *(ratio_number(context, size, end) for end in (size.low, size.high))
    )


def _ratio_evidence(context: ModelContext, effect: Effect, key: str) -> Text:
    """Where the sentence names no step, the evidence names any but one unit."""
    estimate, size, numbers = effect.estimate, effect.size, context.narrator.numbers
    assert estimate and size
    is_stepped = effect.step is not None and effect.step.size != 1 and key.startswith("evidence.unsized")
    return context.say(
        key,
        step=join([step_phrase(context, effect.variable, effect.step), "，"])
        if effect.step and is_stepped
        else (),
        b=numbers.coefficient(estimate),
        se=numbers.estimate(estimate.std_error),
        z=numbers.statistic(estimate.statistic),
        value=ratio_number(context, size, size.value),
        interval=ratio_interval(context, size),
        p=context.narrator.p(estimate.p_value),
    )


def coefficient_evidence(
    context: ModelContext, effect: Effect, key: str, interval_of_size: Text = ()
) -> Text:
    narrator, estimate, size = context.narrator, effect.estimate, effect.size
    assert estimate and size
    numbers = narrator.numbers
    if size.scale == "ratio":
        return _ratio_evidence(context, effect, key)
    slope = None if effect.column is None else context.linear.slopes.get(effect.column)
    b = numbers.coefficient(estimate)
    is_rescaled = size.value != estimate.value
    return context.say(
        key,
        b=b,
        se=numbers.estimate(estimate.std_error),
        beta=numbers.statistic(slope.beta if slope else None),
        t=numbers.statistic(estimate.statistic),
        df=context.model.fit.df or 0,
        interval=context.interval(estimate),
        size_interval=interval_of_size,
        coefficient=context.say("evidence.rescaled", b=b) if is_rescaled else (),
        p=narrator.p(estimate.p_value),
    )


def star_percent(context: ModelContext, p_value: float | None) -> Number:
    """The level that the table's stars show, or α where there are none."""
    return exact(100 * (context.narrator.numbers.star_level(p_value) or context.narrator.alpha))


def _predictor(context: ModelContext, effect: Effect) -> Value:
    """As its row in a table of coefficients."""
    coding = context.design.sole_coding(effect.variable)
    has_row = effect.column is not None and coding is not None and len(coding.present) > 2
    return context.column_name(effect.column or 0) if has_row else context.name(effect.variable)


def _change_names(context: ModelContext, size: Size, decimals: int | None = None) -> dict[str, Value]:
    outcome: Value = context.response if size.scale == "difference" else outcome_name(context)
    if size.scale == "difference" and hides_logarithm(context.narrator, context.design.response.expression):
        outcome = name_of_values(context.narrator, context.design.response.expression)
    if size.scale == "percent":
        outcome = context.unlogged_name(context.design.response.expression)
    name = plain(join([outcome]))
    measure = ".length" if DURATION.search(name) else ".count" if COUNT.search(name) else ""
    return {
        "response": outcome,
        "more": context.say("word.more" + measure),
        "less": context.say("word.less" + measure),
        "amount": () if size.scale == "ratio" else _magnitudes(context, size, decimals)[0],
        "percent": _percent(context, abs(size.value)),
        "value": ratio_number(context, size, size.value),
    }


def change_clause(context: ModelContext, size: Size) -> Text:
    """What a linear model's response does: 工资平均提高约5%."""
    key = f"change.{'ratio_' * (size.scale == 'percent')}{'rises' if size.value >= 0 else 'falls'}"
    return context.say(key, **_change_names(context, size))


def is_treatment(effect: Effect) -> bool:
    return effect.step is not None and effect.step.kind == "treatment"


def _policy(context: ModelContext, effect: Effect) -> Value:
    """Its name, if the treatment's label is one."""
    label = plain(context.name(effect.variable).text)
    return label if _POLICY.fullmatch(label) else context.say("treatment.policy")


def effect_names(context: ModelContext, effect: Effect) -> dict[str, Value]:
    """Styles word an effect differently, so each is offered all the names that any needs."""
    estimate, size = effect.estimate, effect.size
    assert estimate and size
    is_log_on_log = size.scale == "percent" and effect.step and effect.step.percent == 1
    if is_log_on_log and context.narrator.style.is_stacked:
        size = size.as_elasticity()  # economists take it from the table, and say 约
    groups = group_names(context, effect)
    is_rise = size.value >= (1 if size.scale == "ratio" else 0)
    decimals = context.narrator.style.decimals
    if effect.step and (effect.step.percent or effect.step.size < 1) and size.value:
        # A hundredth of the coefficient needs more digits.
        decimals = max(decimals, min(decimals_needed(abs(size.value), 2), MAX_DECIMALS))
    interval = () if size.scale == "ratio" else _magnitudes(context, size, decimals)[1]
    scale = "ratio_" if size.scale == "percent" else ""
    change = _change_names(context, size, decimals)
    if groups:
        word = "higher" if is_rise else "lower"
        step = context.say("step.level", **groups)
        comparison = context.say(f"contrast.{scale}{word}", **change, **groups)
    else:
        assert effect.step
        words = ("rises", "falls") if effect.step.low is None else ("higher", "lower")
        word = words[not is_rise]
        step = step_phrase(context, effect.variable, effect.step)
        comparison = ()
    key = "evidence.slope" if effect.column is None else "evidence.coefficient"
    return {
        "predictor": _predictor(context, effect),
        "plain_predictor": context.plain_name(effect.variable),
        "plain_response": compared_outcome(context) if groups else outcome_name(context),
        "step": step,
        "value": change["value"],
        "change": context.say(f"change.{scale}{word}", **change),
        "comparison": comparison,
        "amount": context.say(f"amount.{scale}{'higher' if is_rise else 'lower'}", **change),
        "policy": _policy(context, effect),
        "evidence": coefficient_evidence(context, effect, key, interval),
        "sign": context.say("word.positive" if is_rise else "word.negative"),
        "than": context.say("word.above" if is_rise else "word.below"),
        "side": context.say("word.higher" if is_rise else "word.lower"),
        "level": star_percent(context, estimate.p_value),
        "b": context.narrator.numbers.coefficient(estimate),
        "p": context.narrator.p(estimate.p_value),
        **groups,
    }


def outcome_name(context: ModelContext) -> Value:
    """What rises or falls: the response without its logarithm, or the probability of its larger value."""
    if context.model.law:
        return context.say("outcome")
    return event_name(context) if context.model.is_two_valued else context.plain_response


def compared_outcome(context: ModelContext) -> Text:
    suffix = (
        ()
        if context.model.is_two_valued or context.model.law
        else score_suffix(context.narrator, context.design.response.expression, is_compared=True)
    )
    return join([outcome_name(context), suffix])


def direction_clause(context: ModelContext, effect: Effect, sign: int) -> Text:
    """The direction alone. A sign of 0 says that none was found."""
    groups = group_names(context, effect)
    verdict = DIRECTIONS[sign]
    predictor = context.plain_name(effect.variable)
    key = f"finding.{'treatment' if is_treatment(effect) else 'group' if groups else 'slope'}_{verdict}"
    response = compared_outcome(context) if groups else outcome_name(context)
    return context.say(key, predictor=predictor, response=response, policy=_policy(context, effect), **groups)
