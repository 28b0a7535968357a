"""危险因素 and 保护因素: how a medical paper reads a model of an unwelcome event."""

import re
from collections.abc import Sequence

from reportgen.design.structure import uncentred
from reportgen.document.text import Text, literal, plain
from reportgen.models.findings.values import Association, Effect
from reportgen.sections.events import is_unwelcome, name_event
from reportgen.sections.findings.sizes import amount_of, compared_levels, effect_names, group_names
from reportgen.sections.groups import as_group, marker_level, quoted_level
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact

_MOST_LEVELS = 3


def risk_signs(association: Association) -> set[int]:
    """A factor has directions too, if few of its levels differ from its one reference."""
    signs = [effect.sign for effect in association.effects if effect.sign]
    has_one_reference = all(len(effect.references) <= 1 for effect in association.effects)
    return set(signs) if len(signs) <= _MOST_LEVELS and has_one_reference else set()


def _tells_its_factor(context: ModelContext, factor: Expression, level: str) -> bool:
    """电烧伤 needs no 烧伤类型为 before it."""
    stem = re.fullmatch("(..+)(?:类型|方[式案法]|情况|状况|状态)", plain(context.name(factor).text))
    return stem is not None and stem[1] in level


def _levels(context: ModelContext, association: Association, sign: int, prefix: str) -> Text:
    """分期（以Ⅰ期为参照）为Ⅱ期（OR=…）或Ⅲ期（OR=…）."""
    unit = context.narrator.names.unit(association.variable)
    compared = [compared_levels(context, effect) for effect in association.effects if effect.sign == sign]
    is_bounds = all(levels and levels[0][:1] in "<>≤≥" for levels in compared)  # 收缩压≥140 mmHg needs no 为
    effects = [effect for effect in association.effects if effect.sign == sign]
    pairs = [levels for levels in compared if levels]
    reference = as_group(context.narrator, pairs[0][1][0] + unit, association.variable)
    named = [
        context.say(
            f"{prefix}.risk.level" if effects[1:] else f"{prefix}.risk.against",
            trait=literal(level + unit) if is_bounds else quoted_level(context.narrator, level + unit),
            reference=reference,
            **effect_names(context, effect),
        )
        for effect, (level, _) in zip(effects, pairs, strict=True)
    ]
    name: Value = context.name(association.variable)
    if effects[1:]:
        name = context.say("risk.reference", name=name, reference=reference)
    elif _tells_its_factor(context, association.variable, pairs[0][0]):
        return named[0]
    either = join(named, "或")
    return join([name, either]) if is_bounds else context.say("filter.is", name=name, level=either)


def _factor(context: ModelContext, effect: Effect, prefix: str) -> Text:
    """Empty where the comparison is no trait that a case has."""
    names = effect_names(context, effect)
    if levels := compared_levels(context, effect):
        level, references = levels
        group = plain(group_names(context, effect)["group"])
        if len(references) > 1:
            return ()
        if marked := marker_level(context.narrator, effect.variable, level):
            trait = literal(marked)
        elif group.endswith("者") or group in ("男性", "女性"):
            trait = literal(re.sub("患?者$", "", group))
        elif _tells_its_factor(context, effect.variable, level):
            trait = literal(level)
        else:
            trait = context.say(
                "filter.is", name=context.name(effect.variable), level=quoted_level(context.narrator, level)
            )
        return context.say(f"{prefix}.risk.level", trait=trait, **names)
    if effect.step is None or effect.step.low is not None:
        return ()
    unit = context.narrator.names.unit(uncentred(effect.variable))
    if effect.step.kind == "units":
        size = exact(effect.step.size)
        amount = amount_of(context, size, unit) if unit else context.say("risk.units", amount=size)
        names["step"] = context.say("risk.step", amount=amount)
    return context.say(f"{prefix}.risk.numeric", trait=context.plain_name(effect.variable), **names)


def risk_clauses(context: ModelContext, associations: Sequence[Association], prefix: str) -> Text:
    """Of variables that have directions. Empty unless the style, the model and the event call for it."""
    law = context.model.law
    if law is None or not law.event or not context.is_adjusted:
        return ()
    event = name_event(context.narrator, context.design.response, law.event)
    factors = [
        (sign, _factor(context, own.effects[0], prefix) if own.sign else _levels(context, own, sign, prefix))
        for own in associations
        for sign in risk_signs(own)
    ]
    if not is_unwelcome(event) or not all(factor for _, factor in factors):
        return ()
    clauses: list[Text] = []
    for key, side in (("risk.harmful", 1), ("risk.protective", -1)):
        named: list[Value] = [factor for sign, factor in factors if sign == side]
        if named:
            has_choices = any("）或" in plain(join([own])) for own in named)  # 和 would join the last choice
            listed = join([join(named[:-1], "、"), named[-1]], "，以及") if has_choices else named
            clauses.append(
                context.say("risk.also_protective" if clauses else key, factors=listed, event=event)
            )
    return join(clauses, "，") if all(clauses) else ()
