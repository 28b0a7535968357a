"""A robustness table: the key coefficient across its columns, and then each column against the baseline."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.text import Text, plain
from reportgen.models.findings.values import Effect
from reportgen.models.magnitudes import find_marginal_effects
from reportgen.models.robustness import CLOSE, Robustness, Variant
from reportgen.sections.contribution import Contribution
from reportgen.sections.findings.sizes import star_percent
from reportgen.sections.findings.table_column import (
    TableColumn,
    coefficient_name,
    concluded_name,
    left_out_of,
)
from reportgen.sections.findings.variants import changes_from, titled_filter
from reportgen.sections.linear.instruments import (
    has_failed_overidentification,
    has_weak_instruments,
    is_found_endogenous,
)
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.treatment import marginal_number
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import VERDICTS, paragraph
from reportgen.wording.numbers import Number

_NOTABLE = 25  # percent: a smaller change of the estimate is left to the two numbers
_ACTION = re.compile(
    "^(?:[替更]换|[剔排删]除|去掉|加入|增加|控制|改[用变]|调整|[采使]用|缩短|缩尾|仅|只|不含)..|..(?:滞后|缩尾)"
)
_METHOD = re.compile("(?:效应|聚类|回归|模型|标准误|估计|差分|加权|面板)$")
_FAR = 1.5  # an instrumented estimate that is this many times the baseline's, or a part of it, is remarked on


def _coefficient(context: ModelContext, effect: Effect) -> Number:
    assert effect.estimate is not None
    return context.narrator.numbers.coefficient(effect.estimate)


def _has_shrunk(variant: Variant) -> bool:
    """To under half of the baseline's: then more than its precision is lost."""
    return variant.ratio is not None and variant.ratio < 0.5


def _shared_verdict(context: ModelContext, effects: Sequence[Effect]) -> Text:
    """Of effects with one sign. Naming the level that was missed would suggest a star."""
    has_star = any(
        own.estimate and context.narrator.numbers.star_level(own.estimate.p_value) for own in effects
    )
    sign = effects[0].sign
    return context.say(f"robustness.verdict.{VERDICTS[sign]}" if sign or has_star else "word.insignificant")


def _verdict(context: ModelContext, variant: Variant) -> Text:
    effect = variant.key
    if not effect.sign and effect.estimate and context.narrator.numbers.star_level(effect.estimate.p_value):
        return context.say("robustness.now.marginal", level=star_percent(context, effect.estimate.p_value))
    return _shared_verdict(context, [effect])


def _is_close(variant: Variant) -> bool:
    return variant.change is not None and 1e-6 <= abs(variant.change) < CLOSE


def _outcome(context: ModelContext, variant: Variant, result: Robustness) -> Text:
    """How it departs from the baseline: in its verdict, or else in its size."""
    effect, baseline, numbers = variant.key, result.key, context.narrator.numbers
    assert effect.estimate is not None
    is_marginal = not effect.sign and numbers.star_level(effect.estimate.p_value)
    if effect.sign != baseline.sign or is_marginal:
        level = star_percent(context, effect.estimate.p_value)
        verdict = context.say(
            f"robustness.now.{'marginal' if is_marginal else VERDICTS[effect.sign]}", level=level
        )
        if variant.change and _has_shrunk(variant) and variant.change > -100:
            fall = context.say("robustness.smaller", percent=numbers.estimate(-variant.change, 1))
            return join([fall, verdict], "，")
        return verdict
    if variant.change is None:
        return ()
    if abs(variant.change) < 1e-6:
        return context.say("robustness.same", level=star_percent(context, effect.estimate.p_value))
    if [*filter(_is_close, result.variants)] == [variant]:  # of several, the numbers say it
        return context.say("robustness.close")
    if abs(variant.change) < _NOTABLE:
        return ()
    key = "robustness.larger" if variant.change > 0 else "robustness.smaller"
    key += ".positive" * (effect.estimate.value > 0)
    return context.say(key, percent=numbers.estimate(abs(variant.change), 1))


def _other_scale(context: ModelContext) -> Text:
    if marginal := find_marginal_effects(context.appraisal):
        return context.say("robustness.marginal_effect", value=marginal_number(context, marginal[0]))
    return context.say("robustness.other_scale")


def _column_clause(column: TableColumn, variant: Variant, result: Robustness, *, with_level: bool) -> Text:
    """`with_level`: the columns differ, so that no sentence gives the verdict of them all."""
    context = column.context
    baseline = replace(context, appraisal=result.baseline)
    changes = changes_from(context, baseline)
    subject = context.say("variant.column", number=column.number, changes=changes) if changes else column.name
    if titled := titled_filter(context, baseline, plain(column.title)):
        subject = context.say("variant.column", number=column.number, changes=titled)
    outcome = _outcome(context, variant, result)
    is_same = variant.change is not None and abs(variant.change) < 1e-6
    value = context.say(
        "robustness.unchanged" if is_same else "robustness.value", b=_coefficient(context, variant.key)
    )
    if context.model.setup.family.name != baseline.model.setup.family.name:
        value += _other_scale(context)
    if with_level and variant.key.sign == result.key.sign != 0 and not is_same and variant.key.estimate:
        still = context.say("robustness.same", level=star_percent(context, variant.key.estimate.p_value))
        outcome = join([outcome, still], "，")
    return join([subject, value, outcome], "，")


def read_robustness(
    columns: Sequence[TableColumn], result: Robustness, lead: Text, closing: Sequence[Text]
) -> Contribution:
    context, key = columns[0].context, result.key
    baseline = replace(context, appraisal=result.baseline)
    departing = [variant for variant in result.variants if variant.key.sign != key.sign]
    agreeing = [variant for variant in result.variants if variant not in departing]
    is_one = all(variant.key.variable == key.variable for variant in result.variants)

    def numbers(variants: Sequence[Variant]) -> Text:
        return join([columns[variant.position].number for variant in variants])

    by_verdict: dict[Text, list[Variant]] = {}
    for variant in departing:
        by_verdict.setdefault(_verdict(context, variant), []).append(variant)
    departures = [
        context.say("robustness.departure", columns=numbers(own), verdict=verdict)
        for verdict, own in by_verdict.items()
    ]
    p_values = [variant.key.estimate.p_value or 0 for variant in agreeing if variant.key.estimate]
    where = (
        ()
        if result.position is None
        else context.say("robustness.at", column=columns[result.position].number)
    )
    names: dict[str, Value] = {
        "predictor": coefficient_name(baseline, key) if is_one else context.say("columns.key_variable"),
        "baseline": context.say("robustness.baseline", b=_coefficient(baseline, key), where=where),
        "verdict": _shared_verdict(context, [key, *(variant.key for variant in agreeing)]),
        "level": star_percent(context, max(p_values, default=None)),
        "agreeing": numbers(agreeing),
        "departures": join(departures, "，"),
        "all": context.narrator.all_of(len(result.variants)),
    }
    everywhere = "one" if len(result.variants) == 1 else "every" if result.position is None else "others"
    names["everywhere"] = context.say(f"robustness.{everywhere}")
    extent = "none" if not agreeing else "some" if departing else "all"
    clauses = [
        _column_clause(columns[variant.position], variant, result, with_level=bool(departing))
        for variant in result.variants
    ]
    upshot = "null" if extent == "all" and not key.sign else extent
    estimates = [variant.key.estimate for variant in departing]
    keeps_sign = all(own and own.value * key.sign > 0 for own in estimates)
    keeps_size = all(abs(own.statistic or 0) > 1 for own in estimates if own) and not any(
        map(_has_shrunk, departing)
    )
    if extent == "some" and keeps_sign and keeps_size:
        upshot = "weaker"
    values = [own.key.estimate.value for own in result.variants if own.key.estimate]
    if upshot == "null" and key.estimate and any(value * key.estimate.value < 0 for value in values):
        upshot = "null.unsteady"
    sentences = [
        context.say(f"robustness.lead.{'weaker' if upshot == 'weaker' else extent}", **names),
        context.say("robustness.columns", clauses=join(clauses, "；")),
        () if upshot == "weaker" else context.say(f"robustness.closing.{upshot}", **names),
        *left_out_of(columns),
    ]
    names["departing"] = _settings(columns, departing)
    departures = [
        context.say("finding.robustness.departure", settings=_settings(columns, own), verdict=verdict)
        for verdict, own in by_verdict.items()
    ]
    names["departures"] = join(departures, "，")
    names["agreeing"] = _settings(columns, agreeing, as_actions=bool(departing))
    names["predictor"] = concluded_name(baseline, key) if is_one else names["predictor"]
    finding = context.say(f"finding.robustness.{extent}", **names)
    return Contribution(paragraph(lead, *sentences, *closing), findings=[finding])


def _as_action(context: ModelContext, title: Text) -> Text:
    if _ACTION.search(plain(title)):
        return title
    return context.say(
        "robustness.using" if _METHOD.search(plain(title)) else "robustness.using.quoted", title=title
    )


def _settings(
    columns: Sequence[TableColumn], variants: Sequence[Variant], *, as_actions: bool = True
) -> Value:
    """A conclusion stands far from the table, where a column's number says nothing."""
    context = columns[0].context
    titles = [*dict.fromkeys(columns[variant.position].title for variant in variants)]
    if not all(titles):
        return context.say("robustness.counted" + ".settings" * as_actions, count=len(variants))
    if as_actions:
        return either([_as_action(context, title) for title in titles])
    return context.say(
        "robustness.titled" if titles[1:] else "robustness.titled.one", titles=join(titles, "、")
    )


def _same_direction(context: ModelContext, variant: Variant, usual: Effect) -> tuple[Text, Text]:
    """An estimate that keeps its sign and loses its significance contradicts nothing."""
    own = variant.key
    assert own.estimate is not None
    p_value = own.estimate.p_value
    verdict = "marginal" if context.narrator.numbers.star_level(p_value) else "insignificant"
    names: dict[str, Value] = {
        "baseline": context.say("robustness.baseline", b=_coefficient(context, usual), where=()),
        "predictor": coefficient_name(context, own),
        "sign": context.narrator.sign(usual.sign),
        "verdict": context.say(f"robustness.now.{verdict}", level=star_percent(context, p_value)),
    }
    sentence = context.say("instruments.baseline.weaker" + ".shrunk" * _has_shrunk(variant), **names)
    return sentence, context.say(
        "finding.instruments.weaker", **names | {"predictor": concluded_name(context, own)}
    )


def against_baseline(context: ModelContext, result: Robustness) -> tuple[Text, Text]:
    """Of an instrumented model: for the text, and for the conclusion."""
    if has_weak_instruments(context):
        return context.say("instruments.baseline.weak"), context.say("finding.instruments.weak")
    own, usual = result.variants[0].key, result.key
    if usual.sign and not own.sign and own.estimate and own.estimate.value * usual.sign > 0:
        return _same_direction(context, result.variants[0], usual)
    agrees = own.sign == usual.sign
    key = ("agrees" if own.sign else "also_null") if agrees else "differs" if own.sign else "lost"
    sentence = context.say(
        f"instruments.baseline.{key}",
        baseline=context.say("robustness.baseline", b=_coefficient(context, usual), where=()),
        verdict=_shared_verdict(context, [usual, own] if agrees else [usual]),
    )
    ratio = result.variants[0].ratio
    gap: Text = ()
    if key == "agrees" and ratio and not 1 / _FAR < ratio < _FAR:
        numbers = context.narrator.numbers
        gap = context.say(
            f"instruments.gap.{'larger' if ratio > 1 else 'smaller'}",
            times=numbers.estimate(ratio, 1),
            percent=numbers.percent(ratio),
        )
    sentence += gap
    gap = gap if is_found_endogenous(context) else ()  # else it is within chance
    sentence += context.say("instruments.gap.why") if gap else ()
    size, usual_size = context.design.sample.size, result.baseline.model.design.sample.size
    is_other_sample = abs(size - usual_size) > usual_size * CLOSE / 100
    if is_other_sample:
        sentence += context.say("instruments.baseline.other_sample", n=size, usual=usual_size)
    is_doubted = agrees and has_failed_overidentification(context)
    return sentence, context.say(
        f"finding.instruments.{'doubted' if is_doubted else 'agrees' if agrees else 'differs'}",
        predictor=concluded_name(context, own),
        sample=context.say("finding.instruments.other_sample") if is_other_sample else (),
        verdict=_shared_verdict(context, [own]),
    ) + gap
