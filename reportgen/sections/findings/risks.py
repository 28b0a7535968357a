"""危险因素 and 保护因素: how a medical paper reads a model of an unwelcome event."""

from collections.abc import Sequence

from reportgen.design.structure import uncentred
from reportgen.document.text import Text, literal, plain
from reportgen.models.findings.values import Association, Effect
from reportgen.sections.events import is_unwelcome, name_event
from reportgen.sections.findings.sizes import compared_levels, effect_names, group_names
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact, with_unit


def _factor(context: ModelContext, effect: Effect, prefix: str) -> Text:
    """Empty where the comparison is no trait that a case has."""
    names = effect_names(context, effect)
    if levels := compared_levels(context, effect):
        level, references = levels
        group = plain(group_names(context, effect)["group"])
        if len(references) > 1 or group.endswith(("人", "族", "裔")):
            return ()
        if group.endswith("者") or group in ("男性", "女性"):
            trait = literal(group.removesuffix("者"))
        else:
            trait = context.say("event.level", response=context.name(effect.variable), level=level)
        return context.say(f"{prefix}.risk.level", trait=trait, **names)
    if effect.step is None or effect.step.low is not None:
        return ()
    unit = context.narrator.names.unit(uncentred(effect.variable))
    if effect.step.kind == "units" and unit not in ("", "%"):
        names["step"] = context.say("risk.step", amount=with_unit(exact(effect.step.size), unit))
    return context.say(f"{prefix}.risk.numeric", trait=context.plain_name(effect.variable), **names)


def risk_clauses(context: ModelContext, associations: Sequence[Association], prefix: str) -> Text:
    """Of variables with one direction each. Empty unless the style, the model and the event call for it."""
    law = context.model.law
    if law is None or not law.event or not context.is_adjusted:
        return ()
    event = name_event(context.narrator, context.design.response, law.event)
    factors = [_factor(context, association.effects[0], prefix) for association in associations]
    if not is_unwelcome(event) or not all(factors):
        return ()
    clauses: list[Text] = []
    for key, sign in (("risk.harmful", 1), ("risk.protective", -1)):
        named: list[Value] = [
            factor for factor, item in zip(factors, associations, strict=True) if item.sign == sign
        ]
        if named:
            clauses.append(
                context.say("risk.also_protective" if clauses else key, factors=named, event=event)
            )
    return join(clauses, "，") if all(clauses) else ()
