"""调节效应: the test of the product, and then the simple slopes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Figure
from reportgen.document.panels import Band, Curve, JohnsonNeyman
from reportgen.document.text import Text
from reportgen.models import plot_data
from reportgen.models.findings.values import Interaction
from reportgen.models.moderation import Moderation
from reportgen.sections.checks.section import report_checks
from reportgen.sections.coefficients.side_by_side import nested_table
from reportgen.sections.contribution import Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.figures import slopes_figure
from reportgen.sections.findings import interactions
from reportgen.sections.findings.conditions import group_names
from reportgen.sections.findings.hypotheses import verdict_sentences
from reportgen.sections.findings.reading import read_association, read_model
from reportgen.sections.findings.sizes import coefficient_evidence, direction_clause
from reportgen.sections.fit import change_evidence, outcomes_sentence, overall_finding
from reportgen.sections.kinds.hierarchical import final_coefficients
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.model import model_frame, optional_tables
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Call
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import VERDICTS, Narrator, paragraph
from reportgen.wording.numbers import fixed, with_unit


def _names(context: ModelContext, interaction: Interaction) -> dict[str, Value]:
    return {
        "predictor": context.name(interaction.focal),
        "moderator": context.name(interaction.moderators[0]),
    }


def _effect_name(context: ModelContext, interaction: Interaction) -> Text:
    effect = interaction.effects[0]
    if effect.level is not None:
        return context.say("moderation.difference", **group_names(context, effect))
    return context.say("moderation.slope", predictor=context.name(interaction.focal))


def _region_figure(context: ModelContext, result: Moderation) -> Figure | None:
    narrator, interaction = context.narrator, result.interaction
    line = plot_data.effect_along_moderator(context.model, result.finding.group, interaction)
    if line.confidence is None or len(result.regions) < 2 or not context.shows("fit_plot"):
        return None
    name = _effect_name(context, interaction)
    panel = JohnsonNeyman(
        narrator.axis(line.variable),
        name,
        line.x,
        Curve(line.y, narrator.say("legend.estimate")),
        Band(*line.confidence, narrator.say("legend.confidence")),
        tuple(region.low for region in result.regions[1:]),
    )
    notes = [narrator.say("note.boundaries")]
    return narrator.figure("johnson_neyman", [panel], notes, slope=name, **_names(context, interaction))


def _regions_sentence(context: ModelContext, result: Moderation, figure: Figure | None) -> Text:
    if not result.regions:
        return ()
    narrator, numbers, interaction = context.narrator, context.narrator.numbers, result.interaction
    key = "moderation.region" if len(result.regions) > 1 else "moderation.everywhere"
    unit = narrator.names.unit(interaction.moderators[0])
    clauses = []
    for position, region in enumerate(result.regions, 1):
        low = numbers.estimate(region.low) if region.low else fixed(0, narrator.style.decimals)
        high = with_unit(numbers.estimate(region.high), unit)
        # The outer ends are only the data's extremes.
        side = {1: "below", len(result.regions): "above"}.get(position, "between")
        span = narrator.say(
            f"moderation.{side}", low=with_unit(low, unit) if side == "above" else low, high=high
        )
        clauses.append(
            narrator.say(
                f"{key}.{VERDICTS[region.sign]}",
                span=span,
                low=low,
                high=high,
                percent=numbers.percent(region.share),
            )
        )
    return narrator.say(
        "moderation.regions" if figure else "moderation.regions_unplotted",
        clauses=join(clauses, "，"),
        within=narrator.say("moderation.within") if len(clauses) > 1 else (),
        figure=figure or (),
        slope=_effect_name(context, interaction),
        **_names(context, interaction),
    )


def _slopes(context: ModelContext, result: Moderation) -> Contribution:
    """Only after a product that holds: slopes that differ by chance would suggest a moderation."""
    interaction = result.interaction
    if not interaction.claim.holds or not interaction.effects or not context.appraisal.is_readable:
        return Contribution()
    table = interactions.effects_table(context, interaction)
    figure = slopes_figure(context, result.finding.group, interaction) if context.shows("fit_plot") else None
    sentences = interactions.conditional_sentences(context, interaction, table, is_mentioned=True)
    shown = join([table, figure] if figure else [table], "、")
    region_figure = _region_figure(context, result) if result.regions else None
    regions = _regions_sentence(context, result, region_figure)
    blocks: list[Block] = [
        *paragraph(
            context.say("moderation.slopes", where=shown),
            interactions.pattern_sentence(context, interaction),
            *sentences,
            () if region_figure else regions,
        ),
        table,
        *filter(None, [figure]),
        *([*paragraph(regions), region_figure] if region_figure else []),
    ]
    used = ["simple_slopes", "johnson_neyman"] if regions else ["simple_slopes"]
    methods = [Method("effects", context.say(f"methods.{key}")) for key in used]
    return under_heading(context.narrator, "slopes", Contribution(blocks, methods))


def _product_evidence(context: ModelContext, result: Moderation) -> Text:
    change = change_evidence(context, result.change)
    effect = result.interaction.coefficient
    if effect is None or effect.estimate is None or effect.estimate.std_error is None:
        return change
    coefficient = coefficient_evidence(context, effect, "evidence.unsized")
    r2 = context.narrator.numbers.share(result.change.r2)
    return context.say("moderation.evidence", coefficient=coefficient, change=change, r2=r2)


def _main_effects(context: ModelContext, result: Moderation) -> list[Text]:
    """Of the predictor where the product does not hold, and of either variable that has a hypothesis."""
    hypothesized = [verdict.tested_by for verdict in context.appraisal.verdicts]
    has_slopes = context.narrator.style.nested_table != "beta"  # else model 1's β, in the table, says it
    sentences = []
    for association in result.finding.associations:
        is_wanted = (
            association.variable == result.interaction.focal
            and not result.interaction.claim.holds
            and has_slopes
        )
        if len(association.effects) != 1 or not (is_wanted or association in hypothesized):
            continue
        (effect,) = association.effects
        if effect.estimate and effect.estimate.p_value is not None and effect.sign == association.sign:
            clause = direction_clause(context, effect, effect.sign)
            evidence = coefficient_evidence(context, effect, "evidence.unsized_slope")
            (other,) = (atom for atom in result.finding.group.atoms if atom != association.variable)
            key = "moderation.overall" if other in result.finding.group.factors else "moderation.average"
            sentences.append(
                context.say(key, moderator=context.name(other), clause=clause, evidence=evidence)
            )
        else:
            sentences.append(read_association(context, association)[0])
    return sentences


def _reference_notes(context: ModelContext, result: Moderation) -> list[Text]:
    """Beside a product with a factor, the other variable's coefficient is the reference level's alone."""
    return [
        context.say(
            "moderation.at_reference",
            variable=context.name(variable),
            factor=context.name(factor),
            level=coding.names[coding.reference],
        )
        for variable, factor in permutations(result.interaction.claim.variables)
        if (coding := context.design.sole_coding(factor))
    ]


def _roles(context: ModelContext, result: Moderation) -> list[tuple[Text, Sequence[Term]]]:
    *_, focal, moderator, product = context.design.terms
    roles = {"control": result.controls, "focus": [focal], "moderator": [moderator], "product": [product]}
    return [(context.say(f"row.role.{key}"), terms) for key, terms in roles.items()]


def _findings(context: ModelContext, result: Moderation) -> list[Text]:
    interaction = result.interaction
    if not context.appraisal.is_readable:
        return [overall_finding(context)]
    if interaction.claim.test is None:
        return [interactions.conditional_directions(context, interaction)]
    verdict = context.say(
        f"finding.moderation_{interactions.verdict_of(interaction)}",
        r2=context.narrator.numbers.share(result.change.r2),
        **interactions.interaction_names(context, interaction),
    )
    hypothesized = [tested.tested_by for tested in context.appraisal.verdicts]
    return [
        *(read_association(context, main)[1] for main in result.finding.associations if main in hypothesized),
        verdict,
        interactions.conclude_interaction(context, interaction) if interaction.claim.holds else (),
    ]


def word_moderation(result: Moderation, narrator: Narrator) -> Chapter:
    narrator = narrator.printing({Call("center", atom): atom for atom in result.centred})
    additive, context = (
        ModelContext(narrator, model, result.options) for model in (result.additive, result.full)
    )
    interaction = result.interaction
    names = _names(context, interaction)
    centring = (
        narrator.say("moderation.centred", variables=[*map(narrator.names, result.centred)])
        if result.centred
        else ()
    )
    notes = [centring, *_reference_notes(context, result)]
    table = nested_table(
        [additive, context], [None, result.change], "moderation", _roles(context, result), notes, **names
    )
    is_readable = context.appraisal.is_readable
    verdicts = context.appraisal.verdicts
    opening = [
        outcomes_sentence(context),
        context.say(
            "moderation.lead_controlled" if result.controls else "moderation.lead",
            controls=context.term_names(result.controls),
            table=table,
            **names,
        ),
        left_out_sentence(narrator, context.model),
        context.say("moderation.overall_insignificant")
        if context.appraisal.standing == "insignificant"
        else (),
        context.say(
            f"moderation.{interactions.verdict_of(interaction)}",
            evidence=_product_evidence(context, result),
            **interactions.interaction_names(context, interaction),
        ),
        interactions.marginal_product(context, interaction),
        *verdict_sentences(context, [verdict for verdict in verdicts if verdict.tested_by is interaction]),
        *(_main_effects(context, result) if is_readable else ()),
        *verdict_sentences(
            context, [verdict for verdict in verdicts if verdict.tested_by is not interaction]
        ),
    ]
    detailed = final_coefficients(context, 2, notes)
    reading = read_model(context, opening, detailed, without=result.finding.group.terms, verdicts=())
    first, *rest = reading.blocks
    tested = replace(
        reading, blocks=[first, table, *rest], findings=[*_findings(context, result), *reading.findings]
    )
    content = combine(
        model_frame(context),
        Contribution(methods=[Method("effects", context.say("methods.moderation"))]),
        under_heading(narrator, "moderation", tested, optional_tables(context)),
        _slopes(context, result),
        report_checks(context),
    )
    title = context.say("title.moderation", **interactions.interaction_names(context, interaction))
    return Chapter(title, content, [((), context.design.sample)])
