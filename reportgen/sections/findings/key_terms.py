"""A key variable's square or product, read by the coefficients as economists read them."""

from reportgen.document.text import Text
from reportgen.models.findings.values import Finding, Interaction
from reportgen.sections.findings import curves, interactions
from reportgen.sections.findings.sizes import outcome_name, star_percent
from reportgen.sections.findings.table_column import coefficient_clause, reads_key_coefficients
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import square_of, unnamed
from reportgen.wording.catalogue import Value, join


def read_key_terms(context: ModelContext, finding: Finding) -> tuple[list[Text], list[Text]] | None:
    """Sentences for the text and for the conclusion; None for anything but those two simple forms."""
    if not reads_key_coefficients(context):
        return None
    if finding.products or finding.group.relations:
        return None
    return _parabola(context, finding) or _product(context, finding)


def _parabola(context: ModelContext, finding: Finding) -> tuple[list[Text], list[Text]] | None:
    columns = {unnamed(term.expression): context.model.terms[term] for term in finding.group.terms}
    if len(columns) != 2 or len(finding.associations) != 1 or not (shape := finding.associations[0].shape):
        return None
    first = next((own for own in finding.group.terms if square_of(own.expression) in columns), None)
    if first is None or not finding.associations[0].claim.holds or shape.kind == "untested":
        return None
    linear, square = (
        coefficient_clause(context, columns[own][0])
        for own in (unnamed(first.expression), square_of(first.expression))
    )
    names: dict[str, Value] = {"predictor": context.name(first.expression), "response": outcome_name(context)}
    opening = context.say("parabola.coefficients", linear=linear, square=square, **names)
    if shape.kind == "straight":
        return [opening, context.say("parabola.straight", **names)], [
            context.say("parabola.straight", **names)
        ]
    if shape.kind in ("peak", "trough") and shape.is_whole_range:
        names = curves.shape_names(context, shape)
        return [opening, context.say(f"parabola.{shape.kind}", **names)], [
            context.say(f"finding.parabola.{shape.kind}", **names)
        ]
    concluded = context.say("finding.significant", clauses=curves.shape_finding(context, shape))
    return [opening, curves.course_sentences(context, shape)], [concluded]


def _course_of_slope(context: ModelContext, interaction: Interaction, names: dict[str, Value]) -> Text:
    """Of two numbers. It holds also where the slope changes its sign."""
    estimate = interaction.coefficient.estimate if interaction.coefficient else None
    is_of_numbers = all(
        own.level is None and own.at[0].kind in ("low", "mean", "high") for own in interaction.effects
    )
    if estimate is None or not interaction.effects or not is_of_numbers:
        return ()
    return context.say("key_product.rising" if estimate.value > 0 else "key_product.falling", **names)


def _product(context: ModelContext, finding: Finding) -> tuple[list[Text], list[Text]] | None:
    if len(finding.interactions) != 1 or len(finding.group.atoms) != 2:
        return None
    (interaction,) = finding.interactions
    is_straight = (
        len(finding.group.terms_with(interaction.focal)) <= 2 and finding.group.degree(interaction.focal) == 1
    )
    if not is_straight and (len(finding.group.terms) > 3 or finding.surface):  # only the moderator may bend
        return None
    column = interaction.coefficient.column if interaction.coefficient else None
    if column is None or not (estimate := coefficient_clause(context, column)):
        return None
    names = interactions.interaction_names(context, interaction)
    names |= {"term": context.column_name(column), "estimate": estimate}
    if not interaction.claim.holds:
        test = interaction.claim.test
        verdict = (
            "marginal" if test and context.narrator.numbers.star_level(test.p_value) else "insignificant"
        )
        names["level"] = star_percent(context, test.p_value if test else None)
        return [context.say(f"key_product.{verdict}", **names)], [
            context.say(f"finding.key_product.{verdict}", **names)
        ]
    if len(interaction.effects) > interactions.MAX_CLAUSES:
        return None
    pattern = interactions.pattern_sentence(context, interaction) if interaction.is_one_way else ()
    slope = _course_of_slope(context, interaction, names)
    if slope and not pattern:
        said = context.say("key_product.directed", pattern=slope, **names)
        ends = interactions.conditional_sentences(context, interactions.at_both_ends(interaction), None)
        return [said, join(ends)], [context.say("finding.key_product.course", course=slope, **names)]
    sentences = [
        context.say("key_product.directed", pattern=pattern, **names)
        if pattern
        else context.say("key_product.significant", **names),
        join(interactions.conditional_sentences(context, interactions.at_both_ends(interaction), None)),
    ]
    concluded = (
        interactions.conclude_interaction if interaction.is_one_way else interactions.interaction_finding
    )
    return sentences, [concluded(context, interaction)]
