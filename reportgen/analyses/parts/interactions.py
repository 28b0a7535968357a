"""Sentences and tables for the slopes of one variable at values of another."""

from collections.abc import Sequence

from reportgen.analyses.model.effects import Condition, Interaction, SimpleSlope
from reportgen.analyses.parts.changes import bearers, effect_clause, level_step, numeric_step
from reportgen.analyses.parts.view import Formats, View, formats_of
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text, literal
from reportgen.terms.tree import Column, Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact, with_unit
from reportgen.wording.voice import Heading, decimal, paragraph, row

_MAX_SLOPE_CLAUSES = 6


def condition_label(view: View, moderator: Expression, condition: Condition) -> Text:
    voice = view.voice
    if condition.kind == "level" and isinstance(moderator, Column):
        return literal(
            view.model.design.codings[moderator.name].names[int(condition.value)]
            + voice.names.unit(moderator)
        )
    if condition.kind == "value":
        return with_unit(exact(condition.value), voice.names.unit(moderator))
    return voice.say(f"condition.{condition.kind}", value=voice.numbers.estimate(condition.value))


def focal_level(view: View, interaction: Interaction, slope: SimpleSlope) -> tuple[str, str] | None:
    if slope.level is None or not isinstance(interaction.focal, Column):
        return None
    coding = view.model.design.codings[interaction.focal.name]
    return coding.names[slope.level], coding.names[coding.reference]


def _at(view: View, interaction: Interaction, slope: SimpleSlope, clause: Text) -> Text:
    voice, moderator = view.voice, interaction.moderator
    condition = condition_label(view, moderator, slope.condition)
    return voice.say("interaction.at", moderator=voice.names(moderator), condition=condition, clause=clause)


def _slope_clause(view: View, interaction: Interaction, slope: SimpleSlope, formats: Formats) -> Text:
    voice, estimate, focal = view.voice, slope.estimate, interaction.focal
    levels = focal_level(view, interaction, slope)
    evidence = view.evidence(estimate, formats)
    if estimate.is_significant(voice.alpha):
        step = level_step(voice, focal, levels[0], levels[1:]) if levels else numeric_step(view, focal)
        key = "effect.level_at" if levels else "effect.slope"
        clause = effect_clause(view, key, voice.names(focal), step, estimate, evidence, formats.value)
    elif levels:
        clause = voice.say(
            "interaction.no_difference",
            evidence=evidence,
            **bearers(voice, focal, levels[0], levels[1:]),
        )
    else:
        clause = voice.say("interaction.no_slope", predictor=voice.names(focal), evidence=evidence)
    return _at(view, interaction, slope, clause)


def _slopes_table(
    view: View, interaction: Interaction, slopes: Sequence[SimpleSlope], formats: Formats
) -> Table:
    voice, numbers = view.voice, view.voice.numbers
    by_level = slopes[0].level is not None
    body = []
    for slope in slopes:
        estimate, levels = slope.estimate, focal_level(view, interaction, slope)
        body.append(
            row(
                condition_label(view, interaction.moderator, slope.condition),
                *([voice.say("cell.versus", level=levels[0], reference=levels[1])] if levels else []),
                numbers.starred(formats.value(estimate.value), estimate.p_value),
                formats.value(estimate.std_error),
                numbers.statistic(estimate.statistic),
                numbers.p(estimate.p_value),
                formats.interval(estimate),
            )
        )
    headings: list[Heading] = [(voice.stub(interaction.moderator), "left")]
    if by_level:
        headings.append((voice.stub(interaction.focal), "left"))
    headings += [*decimal("difference" if by_level else "slope", "se", "t", "p"), ("ci", "pair")]
    return voice.table(
        "simple_effects" if by_level else "simple_slopes",
        headings,
        body,
        [view.errors_note, voice.star_note()],
        predictor=voice.names(interaction.focal),
        moderator=voice.names(interaction.moderator),
        response=view.response,
    )


def word_slopes(view: View, interaction: Interaction, *, with_table: bool) -> tuple[list[Text], list[Table]]:
    voice = view.voice
    slopes = [slope for slope in interaction.slopes if slope.estimate.std_error is not None]
    if not slopes:
        return [], []
    formats = formats_of(voice.numbers, [slope.estimate for slope in slopes])
    tables = (
        [_slopes_table(view, interaction, slopes, formats)]
        if with_table or len(slopes) > _MAX_SLOPE_CLAUSES
        else []
    )
    moderator = voice.names(interaction.moderator)
    sentences = [voice.say("interaction.table", moderator=moderator, table=table) for table in tables]
    if len(slopes) <= _MAX_SLOPE_CLAUSES:
        clauses = join([_slope_clause(view, interaction, slope, formats) for slope in slopes], "；")
        sentences.append(voice.say("interaction.slopes", clauses=clauses))
    unobserved = dict.fromkeys(slope.condition for slope in slopes if not slope.condition.is_observed)
    if unobserved:
        labels: list[Value] = [condition_label(view, interaction.moderator, each) for each in unobserved]
        sentences.append(voice.say("interaction.unobserved", moderator=moderator, conditions=labels))
    return sentences, tables


def interaction_names(view: View, interaction: Interaction) -> dict[str, Value]:
    return {
        "predictor": view.plain_name(interaction.focal),
        "moderator": view.plain_name(interaction.moderator),
        "response": view.plain_response,
    }


def slope_finding(view: View, interaction: Interaction) -> Text:
    """The direction under each condition, without the numbers."""
    voice, clauses = view.voice, []
    slopes = [
        each for each in interaction.slopes if each.condition.kind != "mean" and each.estimate.std_error
    ]
    for slope in slopes if len(slopes) <= _MAX_SLOPE_CLAUSES else []:
        levels = focal_level(view, interaction, slope)
        sign = "positive" if slope.estimate.value > 0 else "negative"
        verdict = sign if slope.estimate.is_significant(voice.alpha) else "none"
        clause = voice.say(
            f"finding.{'group' if levels else 'slope'}_{verdict}",
            **interaction_names(view, interaction),
            **(bearers(voice, interaction.focal, levels[0], levels[1:]) if levels else {}),
        )
        clauses.append(_at(view, interaction, slope, clause))
    return voice.say("interaction.slopes", clauses=join(clauses, "；")) if clauses else ()


def word_interaction(view: View, interaction: Interaction) -> tuple[list[Block], Text]:
    """The paragraph and tables, and the finding for the conclusion."""
    voice, test, names = view.voice, interaction.product_test, interaction_names(view, interaction)
    verdict = "untested" if test is None else "significant" if view.model.passes(test) else "insignificant"
    lead = voice.say(f"interaction.{verdict}", evidence=view.test_evidence(test) if test else (), **names)
    sentences, tables = word_slopes(view, interaction, with_table=False)
    finding = voice.say(f"finding.interaction_{verdict}", **names) if test else ()
    if verdict == "significant":
        finding += slope_finding(view, interaction)
    if verdict == "insignificant" and view.model.passes(interaction.test):
        finding = (
            voice.say("finding.joint", variables=[names["predictor"], names["moderator"]], **names) + finding
        )
    return [*paragraph(lead, *sentences), *tables], finding
