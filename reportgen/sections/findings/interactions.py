"""Interactions and bare products, with the effects of one variable at values of the others."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.findings.values import Condition, Effect, Interaction, Product
from reportgen.sections.findings.conditions import (
    compared_levels,
    condition_group,
    condition_label,
    group_names,
    under_conditions,
)
from reportgen.sections.findings.curves import bend_sentence, course_sentences, shape_finding, shape_sentences
from reportgen.sections.findings.effects import marginal_sentences
from reportgen.sections.findings.sizes import (
    coefficient_evidence,
    direction_clause,
    effect_names,
    ratio_interval,
    ratio_number,
    star_percent,
)
from reportgen.sections.findings.steps import step_phrase
from reportgen.sections.findings.table_column import reads_key_coefficients
from reportgen.sections.groups import name_as_question
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, decimal, row
from reportgen.wording.numbers import UNDEFINED

MAX_CLAUSES = 6
_MAX_CONCLUDED = 12


def _as_moderator(context: ModelContext, variable: Expression) -> Value:
    is_factor = context.design.sole_coding(variable) is not None
    return name_as_question(context.narrator, variable) if is_factor else context.plain_name(variable)


def interaction_names(context: ModelContext, interaction: Interaction) -> dict[str, Value]:
    return {
        "predictor": context.plain_name(interaction.focal),
        "moderator": [_as_moderator(context, moderator) for moderator in interaction.moderators],
        "variables": [context.plain_name(variable) for variable in interaction.claim.variables],
        "response": context.plain_response,
    }


def verdict_of(interaction: Interaction | Product) -> str:
    claim = interaction.claim
    return "untested" if claim.test is None else "significant" if claim.holds else "insignificant"


def _order(interaction: Interaction) -> str:
    if interaction.has_lower_orders:
        return ".opened"
    return ".higher" if len(interaction.moderators) > 1 else ""


def interaction_lead(context: ModelContext, interaction: Interaction) -> Text:
    key = f"interaction.{verdict_of(interaction)}{_order(interaction)}"
    evidence = context.test_evidence(interaction.claim.test)
    if interaction.claim.test and interaction.coefficient:
        own = coefficient_evidence(context, interaction.coefficient, "evidence.unsized")
        evidence = context.say("evidence.product", evidence=own)
    elif interaction.is_lower_order:
        evidence = context.say("evidence.with_higher", evidence=evidence)
    lead = context.say(key, evidence=evidence, **interaction_names(context, interaction))
    return lead + marginal_product(context, interaction)


def marginal_product(context: ModelContext, interaction: Interaction) -> Text:
    return join(marginal_sentences(context, [interaction.coefficient] if interaction.coefficient else []))


def _shape_sentences(context: ModelContext, interaction: Interaction) -> list[Text]:
    """A bend that the model gives to all conditions alike is tested, and so stated, only once."""
    shapes = interaction.shapes
    if not shapes or not interaction.has_one_bend:
        return [under_conditions(context, shape.at, shape_sentences(context, shape)) for shape in shapes]
    courses = [(shape.at, course_sentences(context, shape)) for shape in shapes]
    bend = bend_sentence(context, shapes[0])
    return [
        context.say("curve.common", sentence=bend) if bend else (),
        *(under_conditions(context, at, course) for at, course in courses if course),
    ]


def _effect_clause(context: ModelContext, effect: Effect) -> Text:
    groups = group_names(context, effect)
    predictor = context.name(effect.variable)
    kind = "difference" if groups else "slope"
    if effect.estimate is None:
        return context.say(f"interaction.no_estimate.{kind}", predictor=predictor, **groups)
    if effect.estimate.p_value is None:
        return context.say(f"interaction.no_test.{kind}", predictor=predictor, **groups)
    if effect.sign:
        return context.say("effect.level_at" if groups else "effect.slope", **effect_names(context, effect))
    evidence = coefficient_evidence(context, effect, "evidence.unsized_slope")
    if (
        not groups
        and reads_key_coefficients(context)
        and context.narrator.numbers.star_level(effect.estimate.p_value)
    ):
        level = star_percent(context, effect.estimate.p_value)
        return context.say("interaction.marginal_slope", predictor=predictor, evidence=evidence, level=level)
    return context.say(f"interaction.no_{kind}", predictor=predictor, evidence=evidence, **groups)


def _effect_clauses(context: ModelContext, effects: Sequence[Effect]) -> list[Text]:
    """A style that words a slope by its sign alone need not say the same of the next."""
    clauses = []
    for previous, effect in zip([None, *effects], effects, strict=False):
        is_repeat = previous and effect.sign and effect.sign == previous.sign and not context.model.law
        again: Text = ()
        if is_repeat and not group_names(context, effect):
            again = context.say("effect.slope.again", **effect_names(context, effect))
        clauses.append(again or _effect_clause(context, effect))
    return clauses


def _by_condition(context: ModelContext, effects: Sequence[Effect], clauses: Sequence[Text]) -> Text:
    """Each condition is named once, before all that holds under it."""
    order = list(dict.fromkeys(effect.at for effect in effects))
    pairs = sorted(zip(effects, clauses, strict=True), key=lambda pair: order.index(pair[0].at))
    parts = [
        under_conditions(context, at, join([clause for _, clause in alike], "，"))
        for at, alike in groupby(pairs, key=lambda pair: pair[0].at)
    ]
    return context.say("interaction.slopes", clauses=join(parts, "；")) if parts else ()


def effects_table(context: ModelContext, interaction: Interaction) -> Table:
    narrator, numbers = context.narrator, context.narrator.numbers
    by_level = interaction.effects[0].level is not None
    body = []
    for effect in interaction.effects:
        cells: list[Value] = [condition_label(context, condition) for condition in effect.at]
        if by_level and (levels := compared_levels(context, effect)):
            cells.append(narrator.say("cell.versus", level=levels[0], reference=levels[1][0]))
        if (estimate := effect.estimate) and effect.size and context.model.law:
            cells += [
                numbers.coefficient(estimate),
                numbers.estimate(estimate.std_error),
                numbers.p(estimate.p_value),
                ratio_number(context, effect.size, effect.size.value),
                ratio_interval(context, effect.size),
            ]
        elif estimate:
            cells += [
                numbers.coefficient(estimate),
                numbers.estimate(estimate.std_error),
                numbers.statistic(estimate.statistic),
                numbers.p(estimate.p_value),
                context.interval(estimate),
            ]
        body.append(row(*cells, *[UNDEFINED] * (0 if estimate else 5)))
    stubs = [*interaction.moderators, *[interaction.focal] * by_level]
    headings: list[Heading] = [(narrator.names(variable).text, "left") for variable in stubs]
    measures = ["difference" if by_level else "slope", "se", "t", "p"]
    headings += [*decimal(*(["b", "se", "p", "ratio"] if context.model.law else measures)), ("ci", "pair")]
    step = interaction.effects[0].step if context.model.law else None
    step_note = context.say("note.step", step=step_phrase(context, interaction.focal, step)) if step else ()
    has_gaps = any(effect.estimate is None for effect in interaction.effects)
    return narrator.table(
        "simple_effects" if by_level else "simple_slopes",
        headings,
        body,
        [
            step_note,
            narrator.say("note.not_estimable") if has_gaps else (),
            context.errors_note,
        ],
        predictor=narrator.names(interaction.focal),
        moderator=[narrator.names(moderator) for moderator in interaction.moderators],
        response=context.response,
    )


def at_both_ends(interaction: Interaction) -> Interaction:
    """Without the effect at the moderator's mean, which lies between the other two."""
    return replace(interaction, effects=tuple(own for own in interaction.effects if own.at[0].kind != "mean"))


def conditional_sentences(
    context: ModelContext, interaction: Interaction, table: Table | None, is_mentioned: bool = False
) -> list[Text]:
    """Each effect with its size. Beside a table, their directions, and the sizes of only a few."""
    effects = list(interaction.effects)
    sentences = _shape_sentences(context, interaction)
    if table and len(effects) > 2:
        effects = list(at_both_ends(interaction).effects)
    if len(effects) <= MAX_CLAUSES:
        sentences.append(_by_condition(context, effects, _effect_clauses(context, effects)))
    else:
        sentences.append(conditional_directions(context, interaction))
    if table and not is_mentioned:
        moderators: Value = [context.name(moderator) for moderator in interaction.moderators]
        sentences.append(context.say("interaction.table", moderator=moderators, table=table))
    if interaction.averaged and (effects or interaction.shapes):
        sentences.append(
            context.say("interaction.averaged", variables=[*map(context.name, interaction.averaged)])
        )
    conditions = [condition for at in interaction.conditions for condition in at]
    for condition in dict.fromkeys(at for at in conditions if not at.is_observed):
        label = condition_label(context, condition)
        sentences.append(
            context.say(
                "interaction.unobserved", moderator=context.name(condition.variable), conditions=label
            )
        )
    return sentences


def conditional_directions(context: ModelContext, interaction: Interaction) -> Text:
    """The direction under each condition that the data hold, without the numbers."""
    shapes = [shape for shape in interaction.shapes if _is_worth_concluding(shape.at)]
    if shapes:
        clauses = [
            under_conditions(context, shape.at, shape_finding(context, shape, not interaction.has_one_bend))
            for shape in shapes
        ]
        return context.say("interaction.slopes", clauses=join(clauses, "；"))
    effects = [
        effect
        for effect in interaction.effects
        if _is_worth_concluding(effect.at) and effect.estimate and effect.estimate.p_value is not None
    ]
    if len(effects) > MAX_CLAUSES:
        effects = [effect for effect in effects if effect.sign]
    if len(effects) > _MAX_CONCLUDED:
        return ()
    return _by_condition(
        context, effects, [direction_clause(context, effect, effect.sign) for effect in effects]
    )


def _is_worth_concluding(conditions: Sequence[Condition]) -> bool:
    return all(condition.is_observed and condition.kind != "mean" for condition in conditions)


def pattern_sentence(context: ModelContext, interaction: Interaction) -> Text:
    if not interaction.pattern:
        return ()
    names = interaction_names(context, interaction)
    if interaction.pattern == "opposite":
        return context.say("moderation.pattern.opposite", **names)
    grows = interaction.pattern == "stronger"
    effect = interaction.effects[-1 if grows else 0]
    groups = group_names(context, effect)
    names |= groups | {"sign": context.narrator.sign(interaction.sign)}
    about = ".groups" if groups else ""
    if effect.at[0].kind in ("low", "high"):
        return context.say(f"moderation.pattern.{'higher' if grows else 'lower'}{about}", **names)
    if not groups and (among := condition_group(context, effect.at[0])):
        return context.say("moderation.pattern.among", group=among, **names)
    return context.say(
        f"moderation.pattern.level{about}", condition=condition_label(context, effect.at[0]), **names
    )


def conclude_interaction(context: ModelContext, interaction: Interaction) -> Text:
    """What differs between the conditions. One sentence does where the effects differ only in strength."""
    first = interaction.effects[0] if interaction.is_one_way else None
    if first and not group_names(context, first):
        return pattern_sentence(context, interaction)
    if first and first.sign:  # the pattern alone would not say which group is higher
        direction = context.say("finding.significant", clauses=direction_clause(context, first, first.sign))
        return direction + pattern_sentence(context, interaction)
    return conditional_directions(context, interaction)


def interaction_finding(context: ModelContext, interaction: Interaction) -> Text:
    verdict = verdict_of(interaction)
    key = f"finding.interaction_{verdict}{_order(interaction)}"
    found = () if verdict == "untested" else context.say(key, **interaction_names(context, interaction))
    return found + (() if verdict == "insignificant" else conclude_interaction(context, interaction))


def product_names(context: ModelContext, product: Product) -> dict[str, Value]:
    missing: list[Value] = [join([context.name(part) for part in parts], "×") for parts in product.missing]
    return {
        "terms": context.term_names(product.claim.terms),
        "missing": listing(context.narrator, missing, 6),
        "evidence": context.test_evidence(product.claim.test),
    }


def product_sentence(context: ModelContext, product: Product, prefix: str = "product") -> Text:
    verdict = verdict_of(product)
    if product.sign:
        verdict = "positive" if product.sign > 0 else "negative"
    return context.say(f"{prefix}.{verdict}", **product_names(context, product))
