"""分层回归: what each block adds, and then the last model."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.design.structure import is_product
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.hierarchical import Hierarchy
from reportgen.models.model import Change
from reportgen.sections.checks.section import report_checks
from reportgen.sections.coefficients.side_by_side import nested_fits_table, nested_table
from reportgen.sections.coefficients.table import coefficient_table
from reportgen.sections.contribution import (
    Chapter,
    Contribution,
    Method,
    Point,
    as_one_point,
    combine,
    under_heading,
)
from reportgen.sections.figures import effect_figures
from reportgen.sections.findings.reading import read_model
from reportgen.sections.fit import change_evidence, explained_share, outcomes_sentence, overall_finding
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood.equations import read_equations
from reportgen.sections.model import model_frame, optional_tables
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import Narrator, paragraph

Step = tuple[ModelContext, Change | None, Sequence[Term]]  # a model, what it gained, and its block


def final_coefficients(context: ModelContext, number: int, notes: Sequence[Text] = ()) -> Table | None:
    """Adds t, P and intervals to the common table."""
    is_wanted = (context.shows("standardized") or context.model.law) and not context.narrator.style.is_stacked
    return coefficient_table(context, "final_coefficients", notes, number) if is_wanted else None


def final_overall(context: ModelContext, number: int) -> Text:
    model = context.model
    test = model.fit.overall_test
    if test is None:
        return context.say("regression.perfect_brief") if model.fit.is_perfect else ()
    return context.say(
        "hierarchical.final.significant" if model.rejects(test) else "hierarchical.final.insignificant",
        number=number,
        percent=context.narrator.numbers.explained(explained_share(context)),
        evidence=context.test_evidence(test),
    )


def _step_sentence(context: ModelContext, change: Change | None, number: int, block: Sequence[Term]) -> Text:
    model = context.model
    test = change.test if change else model.fit.overall_test
    verdict = context.verdict(test)
    return context.say(
        f"hierarchical.{'later' if change else 'first'}.{verdict}",
        number=number,
        predictors=context.term_names(block),
        percent=context.narrator.numbers.explained(
            change.r2 if change and not context.model.law else explained_share(context)
        ),
        evidence=change_evidence(context, change) if change else context.test_evidence(test),
    )


def _block_findings(steps: Sequence[Step]) -> Text:
    context = steps[-1][0]
    earlier = steps[0][0].term_names(steps[0][2])
    tested = [(step, change, block) for step, change, block in steps if change and change.test]
    is_one = len(steps) == 2
    parts = [
        context.say(
            ("finding.block_" if is_one else "finding.blocks.")
            + ("adds" if step.model.rejects(change.test) else "adds_nothing"),
            earlier=earlier,
            predictors=step.term_names(block),
            percent=context.narrator.numbers.explained(change.r2),
        )
        for step, change, block in tested
    ]
    return (
        join(parts)
        if is_one or not parts
        else context.say("finding.blocks", earlier=earlier, clauses=join(parts, "，"))
    )


def _findings(steps: Sequence[Step], read: Sequence[Text | Point]) -> list[Text | Point]:
    last = steps[-1][0]
    if not last.appraisal.is_readable:
        return [*read, overall_finding(last)]
    holding = {
        term
        for finding in last.appraisal.findings
        if any(claim.holds for claim in finding.claims)
        for term in finding.group.terms
    }
    final = [() if holding else overall_finding(last), *read]
    # What a middle block added may be gone from the last model. Then each is told in its turn.
    has_faded = any(
        change and step.model.rejects(change.test) and not holding.intersection(block)
        for step, change, block in steps[1:-1]
    )
    if has_faded and (text := as_one_point(final).text):
        return [_block_findings(steps), last.say("finding.final_model") + text]
    return [*final, Point(_block_findings(steps), is_aside=True)]


def _roles(context: ModelContext, blocks: Sequence[Sequence[Term]]) -> list[tuple[Text, Sequence[Term]]]:
    """Blocks by their part in the study where the focus tells it, and otherwise by number."""
    appraisal = context.appraisal
    roles: dict[Text, list[Term]] = {}
    for number, block in enumerate(blocks, 1):
        for term in block:
            key = "focus" if context.is_key(term) else "control"
            key = "product" if is_product(term.expression) else key
            heading = (
                context.say(f"row.role.{key}") if appraisal.focus else context.say("row.block", number=number)
            )
            roles.setdefault(heading, []).append(term)
    return list(roles.items())


def _faded(steps: Sequence[Step]) -> list[Text]:
    """Of the variables in focus that hold where they enter, and not in the last model."""
    last = steps[-1][0]
    sentences = []
    for number, (step, _, block) in enumerate(steps[:-1], 1):
        terms = [
            term
            for term in block
            if last.is_key(term)
            and any(group.terms == (term,) for group in last.model.groups)
            and step.model.rejects(step.appraisal.term_tests.get(term))
            and last.verdict(last.appraisal.term_tests.get(term)) == "insignificant"
        ]
        later = [term for _, _, own in steps[number:] for term in own]
        if terms:
            names = {"predictors": last.term_names(terms), "later": last.term_names(later)}
            sentences.append(last.say("hierarchical.faded", number=number, **names))
    return sentences


def _read_last(last: ModelContext, number: int, closing: Sequence[Text]) -> Contribution:
    overall = final_overall(last, number)
    if last.equations:
        table = coefficient_table(last, "final_coefficients", (), number)
        return combine(paragraph(overall), read_equations(last, table))
    reading = read_model(last, [overall], final_coefficients(last, number), closing=closing)
    return combine(reading, optional_tables(last), effect_figures(last))


def word_hierarchy(result: Hierarchy, narrator: Narrator) -> Chapter:
    contexts = [ModelContext(narrator, appraisal, result.options) for appraisal in result.appraisals]
    last = contexts[-1]
    count = len(contexts)
    steps = list(zip(contexts, result.changes, result.blocks, strict=True))
    if last.equations:
        table = nested_fits_table(contexts, result.changes, "hierarchical")
    else:
        table = nested_table(contexts, result.changes, "hierarchical", _roles(last, result.blocks))
    lead = paragraph(
        outcomes_sentence(last),
        last.say("hierarchical.lead", count=count, n=last.model.size, table=table),
        left_out_sentence(narrator, last.model),
        *(
            _step_sentence(context, change, number, block)
            for number, (context, change, block) in enumerate(steps, 1)
        ),
    )
    reading = _read_last(last, count, _faded(steps))
    findings = _findings(steps, reading.findings)
    content = combine(
        model_frame(last),
        Contribution(methods=[Method("effects", last.say("methods.hierarchical"))]),
        under_heading(
            narrator,
            "hierarchical",
            [*lead, table],
            replace(reading, findings=findings),
        ),
        report_checks(last),
    )
    return Chapter(last.say("title.hierarchical"), content, [((), last.design.sample)])
