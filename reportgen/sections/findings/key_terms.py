"""A key variable's square or product, read by the coefficients as economists read them."""

from reportgen.document.text import Text
from reportgen.models.findings.values import Finding, Interaction
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.findings import curves, interactions
from reportgen.sections.findings.sizes import outcome_name, star_percent
from reportgen.sections.findings.table_column import coefficient_clause, reads_key_coefficients, star_verdict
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


def _at_both_ends(context: ModelContext, interaction: Interaction) -> Text:
    """The two marginal effects side by side, where the moderator is a number and the data reach both."""
    ends = interactions.at_both_ends(interaction)
    numbers = context.narrator.numbers
    estimates = [own.estimate for own in ends.effects if own.estimate and own.estimate.p_value is not None]
    is_simple = [own.at[0].kind for own in ends.effects if own.at[0].is_observed] == ["low", "high"]
    if not is_simple or len(estimates) != 2 or context.model.law or ends.shapes or ends.averaged:
        return join(interactions.conditional_sentences(context, ends, None))
    values: list[Value] = [
        context.say("key_product.slope", b=numbers.coefficient(own), se=numbers.estimate(own.std_error))
        for own in estimates
    ]
    verdicts = [star_verdict(context, own) for own in estimates]
    key = "key_product.ends" + ".alike" * (verdicts[0] == verdicts[1])
    names = interactions.interaction_names(context, interaction)
    return context.say(key, values=values, first=verdicts[0], second=verdicts[1], **names)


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
    term = context.design.regressors[column].term
    is_affirmed = context.design.regressors[column].level in AFFIRMATIVE  # 是 goes without saying
    names |= {
        "term": context.name(term.expression) if is_affirmed else context.column_name(column),
        "estimate": estimate,
    }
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
        return [said, _at_both_ends(context, interaction)], [
            context.say("finding.key_product.course", course=slope, **names)
        ]
    sentences = [
        context.say("key_product.directed", pattern=pattern, **names)
        if pattern
        else context.say("key_product.significant", **names),
        _at_both_ends(context, interaction),
    ]
    return sentences, [pattern or interactions.interaction_finding(context, interaction)]
