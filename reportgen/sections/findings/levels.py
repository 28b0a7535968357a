"""How a factor's levels compare with its reference."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.text import Text, plain
from reportgen.models.findings.records import level_name
from reportgen.models.findings.values import Association, Effect
from reportgen.sections.findings.conditions import compared_levels
from reportgen.sections.findings.sizes import (
    compared_outcome,
    effect_names,
    outcome_name,
    ratio_interval,
    ratio_number,
)
from reportgen.sections.groups import as_group, name_group
from reportgen.sections.model_context import ModelContext
from reportgen.sections.scores import DURATION
from reportgen.wording.catalogue import Value, join

MAX_SIZED_LEVELS = 5
_MAX_NAMED_LEVELS = 8
_MAX_ALTERNATIVES = 3


def _level_group(context: ModelContext, effect: Effect, levels: Sequence[int]) -> Value:
    unit = context.narrator.names.unit(effect.variable)
    names = [level_name(context.design, effect.variable, level) + unit for level in levels]
    if len(names) > _MAX_NAMED_LEVELS:
        return context.say("group.counted", count=len(names))
    return [as_group(context.narrator, name, effect.variable) for name in names]


def changed_levels(before: ModelContext, after: ModelContext, term: Term) -> dict[str, dict[str, Value]]:
    """A factor's levels that have `lost` or `gained` their difference, as the names `group` and `others`."""
    was = {
        before.design.regressors[column].level: estimate.is_significant(before.model.alpha)
        for column in before.model.terms.get(term, ())
        if (estimate := before.model.coefficient(column)) and estimate.p_value is not None
    }
    later = {
        level_name(after.design, effect.variable, effect.level): effect
        for finding in after.appraisal.findings
        if finding.group.terms == (term,) and finding.alone and finding.alone.effects[1:]
        for effect in finding.alone.effects
        if effect.level is not None and effect.estimate
    }
    changes: dict[str, list[Effect]] = {}
    for level, effect in later.items() if was.keys() == later.keys() else ():  # else the references differ
        if was[level] != bool(effect.sign):
            changes.setdefault("lost" if was[level] else "gained", []).append(effect)
    return {
        change: {
            "group": _level_group(after, effects[0], [effect.level or 0 for effect in effects]),
            "others": _level_group(after, effects[0], effects[0].references),
        }
        for change, effects in changes.items()
    }


def _sides(context: ModelContext, effects: Sequence[Effect]) -> list[tuple[bool, dict[str, Value]]]:
    """The levels that lie above the reference, and then those below, as the names `group` and `others`."""
    sides = []
    for sign in (1, -1):
        if levels := [effect.level for effect in effects if effect.sign == sign and effect.level is not None]:
            group = _level_group(context, effects[0], levels)
            others = _level_group(context, effects[0], effects[0].references)
            sides.append((sign > 0, {"group": group, "others": others}))
    return sides


def level_directions(context: ModelContext, effects: Sequence[Effect]) -> list[Text]:
    """For a sentence that has named the factor and the response."""
    return [
        context.say("finding.levels", than=context.say("word.above" if is_above else "word.below"), **groups)
        for is_above, groups in _sides(context, effects)
    ]


def _named_side(context: ModelContext, association: Association) -> dict[str, Text]:
    """学历为高中或本科者 against 初中者, where few levels differ from the one reference."""
    compared = [compared_levels(context, effect) for effect in association.effects if effect.sign]
    levels = [pair[0] for pair in compared if pair]
    if not 0 < len(levels) <= _MAX_ALTERNATIVES or not compared[0]:
        return {}
    return {
        "group": name_group(context.narrator, association.variable, levels),
        "others": name_group(context.narrator, association.variable, compared[0][1], again=True),
    }


def factor_direction(context: ModelContext, association: Association, *, is_named: bool = False) -> Text:
    """A clause that stands alone, unless its sentence has named the factor."""
    names: dict[str, Value] = {
        "predictor": context.name(association.variable),
        "response": compared_outcome(context),
    }
    clauses = [
        context.say("finding.group_positive" if is_above else "finding.group_negative", **names, **groups)
        for is_above, groups in _sides(context, association.effects)
    ]
    if clauses and is_named:
        return join(clauses, "，")
    if len(sides := _sides(context, association.effects)) == 1 and (
        named := _named_side(context, association)
    ):
        return context.say(
            "finding.group_positive" if sides[0][0] else "finding.group_negative", **names, **named
        )
    if clauses:
        return context.say("finding.factor.levels", clauses=join(clauses, "，"), **names)
    first = association.effects[0]
    is_tested = all(own.estimate and own.estimate.p_value is not None for own in association.effects)
    others = _level_group(context, first, first.references)
    return context.say("finding.factor.no_level" if is_tested else "finding.factor", others=others, **names)


def unread_levels(context: ModelContext, effects: Sequence[Effect]) -> Text:
    """Unnamed, they would pass for levels that do not differ."""
    levels = [effect.level for effect in effects if effect.level is not None and effect.estimate is None]
    return (
        context.say("joint.unread_levels", group=_level_group(context, effects[0], levels)) if levels else ()
    )


def _levels_together(context: ModelContext, effects: Sequence[Effect]) -> Text:
    """Ratios on one side of 1 share their 较高 or 较低."""
    groups: list[Value] = []
    for effect in effects:
        evidence = context.say("effect.evidence", evidence=effect_names(context, effect)["evidence"])
        groups.append(join([_level_group(context, effect, [effect.level or 0]), evidence]))
    amount = effect_names(context, effects[0])["amount"]
    if (
        context.model.law
        and context.model.law.ratio == "irr"
        and DURATION.search(plain(context.response.text))
    ):
        amount = context.say("effect.longer" if effects[0].sign > 0 else "effect.shorter")
    return context.say("effect.factor.together", groups=groups, amount=amount)


def factor_sentence(context: ModelContext, association: Association, adjusted: str) -> Text:
    effects = association.effects
    differing = [effect for effect in effects if effect.sign]
    tested = [effect for effect in effects if effect.estimate and effect.estimate.p_value is not None]
    overall = context.say(
        f"effect.factor{adjusted}",
        predictor=context.name(association.variable),
        response=outcome_name(context),
        evidence=context.test_evidence(association.claim.test),
    )
    others = _level_group(context, effects[0], effects[0].references)
    if not differing:
        return overall + context.say(
            "effect.factor.no_level" if tested else "effect.factor.unread", others=others
        )
    if len(differing) > MAX_SIZED_LEVELS:
        clauses = join(level_directions(context, effects), "，")
        return overall + context.say("effect.factor.many_levels", clauses=clauses, count=len(differing))
    sized = [
        context.say(
            "effect.factor.level",
            **effect_names(context, effect) | {"group": _level_group(context, effect, [effect.level or 0])},
        )
        for effect in differing
    ]
    if context.model.law and len(differing) > 1 and len({effect.sign for effect in differing}) == 1:
        sized = [_levels_together(context, differing)]
    key = "effect.factor.all_levels" if len(differing) == len(tested) else "effect.factor.some_levels"
    rest = _level_group(context, effects[0], [effect.level or 0 for effect in tested if not effect.sign])
    return overall + context.say(key, clauses=join(sized, "，"), others=others, rest=rest)


def level_ratios(context: ModelContext, association: Association) -> Text:
    """Readers want the size of the exposure's association, also where it was not found."""
    effects = association.effects
    if not 1 < len(effects) <= _MAX_ALTERNATIVES or any(own.sign or not own.estimate for own in effects):
        return ()
    clauses = [
        context.say(
            "effect.level_ratio",
            group=_level_group(context, effect, [effect.level or 0]),
            value=ratio_number(context, effect.size, effect.size.value),
            interval=ratio_interval(context, effect.size),
        )
        for effect in effects
        if effect.size
    ]
    others = _level_group(context, effects[0], effects[0].references)
    return context.say("effect.level_ratios", others=others, clauses=join(clauses, "，"))
