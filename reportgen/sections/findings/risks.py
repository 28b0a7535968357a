"""危险因素 and 保护因素: how a medical paper reads a model of an unwelcome event."""

import re
from collections.abc import Sequence

from reportgen.design.structure import uncentred
from reportgen.document.text import Text, literal, plain
from reportgen.models.findings.values import Association, Effect
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.events import is_unwelcome, name_event
from reportgen.sections.findings.conditions import compared_levels, group_names
from reportgen.sections.findings.sizes import effect_names
from reportgen.sections.findings.steps import step_amount
from reportgen.sections.groups import ANSWERS, UNKNOWN, as_group, as_regimen, is_denial, marker_level
from reportgen.sections.model_context import ModelContext
from reportgen.sections.short_forms import quoted_level
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join

_MOST_LEVELS = 3
_HARMFUL_HABIT = re.compile("(?<![不戒未])(?:吸烟|吸毒|饮酒|酗酒)")


def risk_signs(context: ModelContext, association: Association) -> set[int]:
    """A factor has directions too, if few of its levels differ from its one reference."""
    signs = [effect.sign for effect in association.effects if effect.sign]
    pairs = [compared_levels(context, effect) for effect in association.effects if effect.sign]
    if any(pair and UNKNOWN.fullmatch(pair[0]) for pair in pairs):  # a missing record is no risk factor
        return set()
    label = plain(context.name(association.variable).text).removesuffix("史")
    is_harm = _HARMFUL_HABIT.search(label) or is_unwelcome(literal(label))
    if is_harm and len(signs) == 1 and pairs[0] and pairs[0][0] in ANSWERS:
        return (
            set(signs) if (signs[0] > 0) == (pairs[0][0] in AFFIRMATIVE) else set()
        )  # smoking protects no one
    has_one_reference = all(len(effect.references) <= 1 for effect in association.effects)
    return set(signs) if len(signs) <= _MOST_LEVELS and has_one_reference else set()


def _tells_its_factor(context: ModelContext, factor: Expression, level: str) -> bool:
    """电烧伤 needs no 烧伤类型为 before it."""
    stem = re.fullmatch("(..+)(?:类型|方[式案法]|情况|状况|状态|方向)", plain(context.name(factor).text))
    return stem is not None and stem[1] in level


def _short_name(context: ModelContext, association: Association) -> Text:
    """年龄, of 年龄组, before ≥60岁."""
    name = context.name(association.variable).text
    grouped = re.fullmatch("(..+?)分?组", plain(name))
    levels = compared_levels(context, association.effects[0])
    return literal(grouped[1]) if grouped and levels and re.match("[<>≤≥0-9]", levels[0]) else name


def _levels(context: ModelContext, association: Association, sign: int, prefix: str) -> list[Text]:
    """分期为Ⅱ期（OR=…） and Ⅲ期（OR=…）. A lone level gives its reference too."""
    unit = context.narrator.names.unit(association.variable)
    effects = [effect for effect in association.effects if effect.sign == sign]
    levels = [pair[0] for effect in effects if (pair := compared_levels(context, effect))]
    is_bounds = all(re.match("[<>≤≥]|[0-9.]+～", level) for level in levels)  # 收缩压≥140 mmHg needs no 为
    first, *others = (
        context.say(
            f"{prefix}.risk.level" if effects[1:] else f"{prefix}.risk.against",
            trait=literal(level + unit) if is_bounds else quoted_level(context.narrator, level + unit),
            reference=_reference(context, association),
            **effect_names(context, effect),
        )
        for effect, level in zip(effects, levels, strict=True)
    )
    if all(_tells_its_factor(context, association.variable, level) for level in levels):
        return [first, *others]
    name = _short_name(context, association)
    return [join([name, first]) if is_bounds else context.say("filter.is", name=name, level=first), *others]


def _reference(context: ModelContext, association: Association) -> Text:
    levels = compared_levels(context, association.effects[0])
    assert levels is not None
    level = levels[1][0] + context.narrator.names.unit(association.variable)
    is_grade = re.fullmatch("[Ⅰ-Ⅻ0-9IV～]+[期级]", level)
    return literal(level) if is_grade else as_group(context.narrator, level, association.variable)


def _factor(context: ModelContext, effect: Effect, prefix: str) -> Text:
    """Empty where the comparison is no trait that a case has."""
    names = effect_names(context, effect)
    if levels := compared_levels(context, effect):
        level, references = levels
        group = plain(group_names(context, effect)["group"])
        if len(references) > 1:
            return ()
        if marked := marker_level(context.narrator, effect.variable, level) or as_regimen(
            context.narrator, effect.variable, level
        ):
            trait = literal(marked)
        elif group.endswith("者") or group in ("男性", "女性"):
            trait = literal(re.sub("患?者$", "", group))
        elif _tells_its_factor(context, effect.variable, level):
            trait = literal(level)
        else:
            trait = context.say(
                "filter.is", name=context.name(effect.variable), level=quoted_level(context.narrator, level)
            )
            if not is_denial(references[0]):  # the level alone does not tell against what
                others = as_group(context.narrator, references[0], effect.variable)
                return context.say(f"{prefix}.risk.against", trait=trait, reference=others, **names)
        return context.say(f"{prefix}.risk.level", trait=trait, **names)
    if effect.step is None or effect.step.low is not None:
        return ()
    if effect.step.kind == "units":
        amount = step_amount(context.narrator, uncentred(effect.variable), effect.step.size)
        names["step"] = context.say("risk.step", amount=amount)
    is_level = "/" in context.narrator.names.unit(effect.variable)  # a concentration rises
    names["more"] = context.say("risk.higher" if is_level else "risk.more")
    return context.say(f"{prefix}.risk.numeric", trait=context.plain_name(effect.variable), **names)


def risk_clauses(context: ModelContext, associations: Sequence[Association], prefix: str) -> Text:
    """Of variables that have directions. Empty unless the style, the model and the event call for it."""
    law = context.model.law
    if law is None or not law.event or not context.is_adjusted:
        return ()
    if (
        len(associations) == 1
        and not associations[0].sign
        and plain(context.name(associations[0].variable).text).endswith("组")
    ):
        return ()  # Q3 is no trait, and its groups are compared one by one
    event = name_event(context.narrator, context.design.response, law.event)
    factors = [
        (
            sign,
            own,
            [_factor(context, own.effects[0], prefix)] if own.sign else _levels(context, own, sign, prefix),
        )
        for own in associations
        for sign in risk_signs(context, own)
    ]
    if not is_unwelcome(event) or not all(all(named) for _, _, named in factors):
        return ()
    clauses: list[Text] = []
    for side, kind in ((1, "harmful"), (-1, "protective")):
        of_side = [(own, named) for sign, own, named in factors if sign == side]
        # A factor with several levels has its own clause, which begins with their reference.
        lists: list[tuple[Text, list[Value]]] = [((), [named[0] for _, named in of_side if not named[1:]])]
        lists += [
            (context.say("risk.reference", reference=_reference(context, own)), [*named])
            for own, named in of_side
            if named[1:]
        ]
        for position, (lead, listed) in enumerate(own for own in lists if own[1]):
            key = f"risk.too.{kind}" if position else "risk.also_protective" if clauses else f"risk.{kind}"
            clause = context.say(key, factors=listed, event=event)
            clauses.append(clause and lead + clause)
    return (
        join(clauses, "；" if sum(len(named) for _, _, named in factors) > 2 else "，")
        if all(clauses)
        else ()
    )
