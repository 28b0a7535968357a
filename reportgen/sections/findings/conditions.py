"""The names of the groups that an effect compares, and of the conditions under which it holds."""

from collections.abc import Sequence

from reportgen.design.structure import uncentred
from reportgen.document.text import Text
from reportgen.models.findings.records import level_name
from reportgen.models.findings.values import Condition, Effect
from reportgen.sections.groups import marks_a_trait, name_groups, short_group_name
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import join
from reportgen.wording.numbers import exact, with_unit


def value_label(context: ModelContext, variable: Expression, value: float) -> str:
    return context.narrator.scope.value_labels(uncentred(variable)).get(value, "")


def compared_levels(context: ModelContext, effect: Effect) -> tuple[str, list[str]] | None:
    """The two sides of a comparison of groups: levels of a factor, or the labelled values of a number."""
    if effect.level is not None:
        level, *references = (
            level_name(context.design, effect.variable, level) for level in (effect.level, *effect.references)
        )
        return level, references
    step = effect.step
    if step is None or step.kind != "values" or step.low is None or step.high is None:
        return None
    high = value_label(context, effect.variable, step.high)
    low = value_label(context, effect.variable, step.low)
    if (
        (step.low, step.high) == (0, 1)
        and not high
        and marks_a_trait(context.narrator, uncentred(effect.variable))
    ):
        return "是", ["否"]
    return (high, [low]) if high and low else None


def group_names(context: ModelContext, effect: Effect) -> dict[str, Text]:
    levels = compared_levels(context, effect)
    return name_groups(context.narrator, uncentred(effect.variable), *levels) if levels else {}


def condition_label(context: ModelContext, condition: Condition) -> Text:
    narrator, variable = context.narrator, condition.variable
    unit = narrator.names.unit(variable)
    if condition.kind == "level":
        return join([level_name(context.design, variable, condition.value) + unit])
    if condition.kind == "value":
        return join([value_label(context, variable, condition.value)]) or with_unit(
            exact(condition.value), unit
        )
    value = with_unit(narrator.numbers.estimate(condition.value, narrator.style.decimals), unit)
    return narrator.say(f"condition.{condition.kind}", value=value)


def condition_group(context: ModelContext, condition: Condition) -> Text:
    """女性 for 性别为女. Empty where there is no such short form."""
    if condition.kind != "level":
        return ()
    level = level_name(context.design, condition.variable, condition.value)
    return short_group_name(context.narrator, condition.variable, level)


def under_conditions(context: ModelContext, conditions: Sequence[Condition], clause: Text) -> Text:
    *earlier, last = conditions
    if not earlier and (group := condition_group(context, last)):
        return context.say("interaction.among", group=group, clause=clause)
    if not earlier and last.kind in ("low", "high"):
        own = context.say(f"interaction.at_{last.kind}", moderator=context.name(last.variable), clause=clause)
        if own:
            return own
    leading = [
        context.say(
            "interaction.and", moderator=context.name(at.variable), condition=condition_label(context, at)
        )
        for at in earlier
    ]
    moderator = context.name(last.variable)
    final = context.say(
        "interaction.at", moderator=moderator, condition=condition_label(context, last), clause=clause
    )
    return join([*leading, final])
