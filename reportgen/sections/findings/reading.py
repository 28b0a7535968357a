"""All the findings of one model: its paragraphs, and its share of the conclusion."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.findings.values import Association, Effect, Finding
from reportgen.models.hypotheses import Verdict
from reportgen.sections.contribution import Answer, Contribution, Point
from reportgen.sections.findings import curves, effects, interactions
from reportgen.sections.findings.hypotheses import verdict_sentences
from reportgen.sections.findings.key_terms import read_key_terms
from reportgen.sections.findings.levels import level_directions, unread_levels
from reportgen.sections.findings.sizes import direction_clause, is_treatment, outcome_name, star_percent
from reportgen.sections.findings.table_column import coefficient_name, reads_key_coefficients
from reportgen.sections.likelihood.failure import failure_findings, failure_sentences
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.treatment import magnitude_sentences
from reportgen.sections.splines import (
    drawn_percentiles,
    ends_finding,
    is_splined,
    monotone_course,
    ratios_at_ends,
)
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import paragraph

_TURNING = ("peak", "trough", "winding", "bent")  # shapes that no one slope describes


@dataclass(frozen=True)
class Passage:
    sentences: list[Text]
    tables: list[Table]
    conclusions: Sequence[Text | Point]


def mentions(sentences: Sequence[Text], table: Table) -> bool:
    """A style's or a user's sentence may leave its table out."""
    return any(run.reference == table.key for sentence in sentences for run in sentence)


def read_model(
    context: ModelContext,
    opening: Sequence[Text] = (),
    table: Table | None = None,
    *,
    without: Collection[Term] = (),
    verdicts: Sequence[Verdict] | None = None,
    with_sizes: bool = True,
    closing: Sequence[Text] = (),
    has_told_controls: bool = False,
) -> Contribution:
    """`opening` and `closing` frame the first paragraph, which `table` follows.

    Terms in `without` are read elsewhere.
    """
    appraisal = context.appraisal
    verdicts = appraisal.verdicts if verdicts is None else verdicts
    findings = [finding for finding in appraisal.findings if not set(finding.group.terms) <= set(without)]
    # A list of the factors reads as complete, so it has those that are read in other sentences too.
    factors = [
        association
        for finding in findings
        for association in finding.associations
        if association.claim.holds and not appraisal.is_control(finding.group)
    ]
    # What a failed fit leaves without any estimate is read with the failure.
    findings = [finding for finding in findings if not set(finding.group.columns) <= set(appraisal.runaway)]
    controls = [finding for finding in findings if appraisal.is_control(finding.group)]
    leading = [finding for finding in findings if finding not in controls]
    alone = [finding.alone for finding in leading if finding.alone]
    tables = [table] if table else []
    opening = [*opening, *failure_sentences(context)]
    pending = None if table and mentions(opening, table) else table
    if not appraisal.is_readable:
        sentences = [
            *opening,
            *_unreadable(context, alone),
            *verdict_sentences(context, verdicts),
            context.say("regression.coefficients", table=pending) if pending else (),
        ]
        return Contribution([*paragraph(*sentences, *closing), *tables], findings=failure_findings(context))

    joint = [finding for finding in leading if not finding.alone]
    own = {finding: [verdict for verdict in verdicts if _is_tested_in(verdict, finding)] for finding in joint}
    elsewhere = [verdict for tested in own.values() for verdict in tested]
    here = [verdict for verdict in verdicts if verdict not in elsewhere]
    supported = [verdict for verdict in here if verdict.outcome == "supported"]
    borne_out = verdict_sentences(context, supported, sum(own.claim.holds for own in alone) > len(supported))
    *read, pointer = effects.read_effects(
        context,
        alone,
        factors,
        pending,
        ".adjusted" * (context.is_adjusted and not has_told_controls),
        borne_out,
    )
    read += verdict_sentences(context, [verdict for verdict in here if verdict.outcome != "supported"])
    read.append(magnitude_sentences(context, without) if with_sizes else ())
    passages = [read_joint(context, finding, own[finding]) for finding in joint]
    # Terms that share variables have paragraphs of their own, unless they are what the model is about.
    position = int(bool(joint) and (not alone or (bool(appraisal.focus) and leading[0] is joint[0])))
    holding = [association for association in alone if association.claim.holds]
    found = Point(effects.conclude_effects(context, alone, factors), answers(context, holding))
    passages.insert(position, Passage(read, [], [found]))
    first, later = passages[: position + 1], passages[position + 1 :]
    sentences = [sentence for passage in first for sentence in passage.sentences]
    sentences.append(_controls(context, controls))
    own_tables = first[0].tables
    sentences.insert(0 if own_tables else len(sentences), pointer)  # tables are mentioned in their order
    blocks = [*paragraph(*opening, *sentences, *closing), *tables, *own_tables]
    for passage in later:
        blocks += [*paragraph(*passage.sentences), *passage.tables]
    conclusions = [conclusion for passage in passages for conclusion in passage.conclusions]
    doubts = Point(_doubts(context, alone), answers(context, [own for own in alone if own not in holding]))
    return Contribution(blocks, findings=[*conclusions, *failure_findings(context), doubts])


def answers(context: ModelContext, associations: Sequence[Association]) -> frozenset[Answer]:
    return frozenset(
        answer(context, own.variable, own.effects if own.claim.holds else ())
        for own in associations
        if own.claim.test
    )


def answer(context: ModelContext, variable: Expression, effects: Sequence[Effect]) -> Answer:
    signs = tuple(effect.sign for effect in effects)
    return Answer(context.design.response.expression, uncentred(variable), signs)


def _doubts(context: ModelContext, alone: Sequence[Association]) -> Text:
    match alone:
        case [Association(effects=[effect]) as only] if only.claim.test and not only.sign and effect.estimate:
            estimate = effect.estimate
            if reads_key_coefficients(context) and context.narrator.numbers.star_level(estimate.p_value):
                return context.say(
                    "finding.key.marginal",
                    predictor=coefficient_name(context, effect),
                    sign=context.narrator.sign(estimate.value),
                    level=star_percent(context, estimate.p_value),
                )
            if is_treatment(effect):
                return context.say("finding.key.none", clause=direction_clause(context, effect, 0))
    return effects.conclude_doubts(context, alone)


def _is_tested_in(verdict: Verdict, finding: Finding) -> bool:
    return any(verdict.tested_by is part for part in (*finding.associations, *finding.interactions))


def _unreadable(context: ModelContext, alone: Sequence[Association]) -> list[Text]:
    standing = context.appraisal.standing
    if standing == "lacks_intercept":
        of_reference = context.say("effect.origin_of_reference") if context.design.codings else ()
        return [of_reference, context.say("effect.lacks_intercept")]
    return effects.despite_overall(context, alone) if standing == "insignificant" else []


def _controls(context: ModelContext, findings: Sequence[Finding]) -> Text:
    """One sentence, for those that hold."""
    clauses = effects.directions(context, [finding.alone for finding in findings if finding.alone])
    for finding in findings:
        if len(finding.group.atoms) == 1 and (association := finding.associations[0]).claim.holds:
            shape = association.shape
            if shape and (shape.trend.sign or shape.kind not in ("straight", "untested")):
                clauses.append(curves.shape_finding(context, shape))
    text = join(clauses, "；")
    return context.say("effect.controls", clauses=text) if text else ()


def read_joint(context: ModelContext, finding: Finding, verdicts: Sequence[Verdict]) -> Passage:
    """Terms that share variables."""
    is_about_parts = any(
        isinstance(own.tested_by, Association) and not own.is_about_shape for own in verdicts
    )
    if not is_about_parts and (said := read_key_terms(context, finding)):
        return Passage([*said[0], *verdict_sentences(context, verdicts)], [], said[1])
    sentences = [_ready_made(context, finding)]
    conclusions: list[Text | Point] = []
    tables = []
    explained: set[Expression] = set()
    for interaction in finding.interactions:
        sentences.append(interactions.interaction_lead(context, interaction))
        conclusions.append(interactions.interaction_finding(context, interaction))
        if interaction.claim.test and not interaction.claim.holds:
            continue
        has_many = len(interaction.effects) > interactions.MAX_CLAUSES
        table = interactions.effects_table(context, interaction) if has_many else None
        if any(effect.estimate for effect in interaction.effects) or interaction.shapes:
            sentences += interactions.conditional_sentences(context, interaction, table)
            tables += [table] if table else []
            explained.update(interaction.claim.variables)
    for product in finding.products:
        sentences.append(interactions.product_sentence(context, product))
        conclusions.append(interactions.product_sentence(context, product, "finding.product"))
    if (together := finding.together) and together.test:
        terms = context.term_names(together.terms)
        key = f"product.together.{'significant' if together.holds else 'insignificant'}"
        sentences.append(context.say(key, terms=terms, evidence=context.test_evidence(together.test)))
        conclusions.append(context.say("finding.product.together", terms=terms) if together.holds else ())
    hypothesized = [verdict.tested_by for verdict in verdicts]
    for association in finding.associations:
        if association.variable not in explained or association in hypothesized:
            sentence, conclusion = read_association(context, association)
            sentences.append(sentence)
            conclusions.append(
                _straight_spline(context, association) or _turning_spline(context, association, conclusion)
            )
    if finding.surface and any(claim.holds for claim in finding.claims):
        point = curves.stationary_point(context, finding.group, finding.surface)
        sentences += [point, curves.surface_extremes(context, finding.group, finding.surface)]
        conclusions.append(point)
    sentences += verdict_sentences(context, verdicts)
    return Passage(sentences, tables, conclusions)


def _straight_spline(context: ModelContext, association: Association) -> Point | None:
    """Its direction may have been concluded from a line, and its question is the shape."""
    shape, variable = association.shape, association.variable
    if not (is_splined(context, variable) and association.claim.holds and shape and shape.kind == "straight"):
        return None
    unbent = context.say("finding.spline.straight", predictor=context.plain_name(variable))
    if not shape.trend.sign:
        related = context.say(
            "finding.joint.straight", variables=context.plain_name(variable), response=context.plain_response
        )
        return Point(related, frozenset([answer(context, variable, [shape.trend])]), against=unbent)
    trend = context.say("finding.significant", clauses=curves.shape_finding(context, shape))
    held = [term for term in context.model.terms if context.is_control(term)]
    against = (
        context.say("finding.spline.held", terms=context.term_names(held)) + trend + unbent if held else ()
    )
    return Point(trend + unbent, frozenset([answer(context, variable, [shape.trend])]), unbent, against)


def _turning_spline(context: ModelContext, association: Association, conclusion: Text) -> Text | Point:
    """Where an earlier model gave it one direction, that is no more than an average."""
    shape, variable = association.shape, association.variable
    if not (is_splined(context, variable) and association.claim.holds and shape):
        return conclusion
    if shape.kind not in _TURNING or len(context.model.group_of(association.claim.terms[0]).atoms) > 1:
        return conclusion
    course = curves.shape_finding(context, shape)
    if shape.kind == "bent" and not shape.trend.sign:
        course += ends_finding(context, association.claim.terms[0])
    against = context.say("finding.spline.turning", predictor=context.plain_name(variable), course=course)
    both_ways = Answer(context.design.response.expression, variable, (1, -1))
    return Point(context.say("finding.significant", clauses=course), frozenset([both_ways]), against=against)


def _ready_made(context: ModelContext, finding: Finding) -> Text:
    group = finding.group
    if not group.relations:
        return ()
    return context.say(
        "joint.ready_made",
        terms=[context.name(column) for column in group.relations],
        variables=[context.name(atom) for atom in group.atoms],
    )


def read_association(context: ModelContext, association: Association) -> tuple[Text, Text]:
    """A variable by all its own terms: for the text, and for the conclusion."""
    claim, shape = association.claim, association.shape
    name = context.plain_name(association.variable)
    names = {"variables": name, "response": context.plain_response}
    evidence = context.test_evidence(claim.test)
    is_averaged = any(
        len(group.atoms) > 1 and association.variable in group.atoms for group in context.model.groups
    )
    if claim.test is None:
        return context.say("joint.untested", **names), ()
    form = "spline" if is_splined(context, association.variable) else "joint"
    if not claim.holds:
        tested = context.say(f"{form}.insignificant", evidence=evidence, **names)
        if form == "spline" and shape and shape.kind == "straight":
            tested += curves.bend_sentence(context, shape)
            return tested, context.say("finding.spline.none", **names)
        # The joint test spreads over every term, so it can miss one contrast. Then nothing is denied.
        if any(effect.sign for effect in (*association.effects, *([shape.trend] if shape else ()))):
            key = "joint.quartiles_only" if shape else "joint.average_only"
            return tested + context.say(key, **names), context.say("finding.joint_unclear", **names)
        if is_averaged and len(association.effects) > 1:  # no one effect stands for a factor's average
            return tested, context.say("finding.joint_none.with_products", **names)
        is_adjusted = len(claim.terms) < len(context.model.terms)
        return tested, context.say("finding.joint_none" + ".adjusted" * is_adjusted, **names)
    is_whole_model = len(claim.terms) == len(context.model.terms)
    is_whole_model &= not (form == "spline" and context.model.law)  # whose own test is not the Wald test
    tested = (
        () if is_whole_model and shape else context.say(f"{form}.significant", evidence=evidence, **names)
    )
    average = context.say("joint.on_average") if is_averaged else ()
    if (
        shape
        and form == "spline"
        and not is_averaged
        and (course := monotone_course(context, claim.terms[0], shape))
    ):
        drawn = context.say("spline.within_figure", course=course, **drawn_percentiles())
        said = [tested, curves.bend_sentence(context, shape), drawn, ratios_at_ends(context, claim.terms[0])]
        return join(said), context.say("finding.spline.curved", course=course, **names)
    if shape:
        conclusion = context.say(
            "finding.significant", clauses=average + curves.shape_finding(context, shape)
        )
        if shape.kind == "straight" and not shape.trend.sign and not is_averaged:
            conclusion = context.say("finding.joint.straight", **names)
        turns = form == "spline" and (shape.kind in _TURNING or not shape.trend.sign)
        ends = ratios_at_ends(context, claim.terms[0]) if turns and not is_averaged else ()
        return join([tested, average, curves.shape_sentences(context, shape), ends]), conclusion
    clauses = level_directions(context, association.effects)
    if association.sign:
        clauses = [direction_clause(context, association.effects[0], association.sign)]
    if not clauses:
        return tested, context.say("finding.joint_with_products" if is_averaged else "finding.joint", **names)
    course = average + join(clauses, "，")
    unread = unread_levels(context, association.effects)
    direction = context.say("finding.significant", clauses=course) + unread
    if association.sign:
        return tested + direction, direction
    response = outcome_name(context) if context.model.law else context.plain_response
    overall = context.say("finding.factor", predictor=name, response=response)
    return tested + direction, context.say(
        "finding.significant", clauses=join([overall, course], "，")
    ) + unread
