"""One exposure against several outcomes, a row for each, as a trial reports its follow-up."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.columns import SideBySide, strata_of
from reportgen.models.findings.values import Effect
from reportgen.sections.coefficients.unadjusted import ESTIMATE_HEADINGS, estimate_cells, heads_of_terms
from reportgen.sections.contribution import Contribution, Point
from reportgen.sections.findings.effects import sized_clause
from reportgen.sections.findings.reading import answer
from reportgen.sections.findings.sizes import (
    coefficient_evidence,
    direction_clause,
    group_names,
    outcome_name,
    unit_step_note,
)
from reportgen.sections.findings.table_column import TableColumn, own_effect
from reportgen.sections.kinds.adjustment import gives_p_values
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import Heading, decimal, paragraph, row


def _controls(column: TableColumn) -> list[Term]:
    return list(filter(column.context.is_control, column.context.design.terms))


def endpoint_effects(result: SideBySide, columns: Sequence[TableColumn]) -> list[Effect]:
    """Empty unless the columns differ in their response, and share a family and one key coefficient."""
    first = columns[0].context
    responses = {column.context.design.response for column in columns}
    is_alike = all(
        gives_p_values(result, own.context)
        and own.context.key_terms == first.key_terms
        and own.context.model.setup.family.name == first.model.setup.family.name
        and own.context.model.errors == first.model.errors
        and not (own.context.design.sample.exclusions or own.context.model.equations or own.title)
        and not strata_of(own.context.model)
        for own in columns
    )
    if not (is_alike and len(first.key_terms) == 1 and len(responses) == len(columns) > 1):
        return []
    effects = [
        effect
        for column in columns
        if (effect := own_effect(column, first.key_terms[0], despite_overall=True))
        if column.context.appraisal.is_readable or not effect.sign
    ]
    is_estimated = len(effects) == len(columns) and all(own.estimate and own.size for own in effects)
    return effects if is_estimated and len({(own.level, own.references) for own in effects}) == 1 else []


def _adjusting(columns: Sequence[TableColumn]) -> Text:
    context, controls = columns[0].context, _controls(columns[0])
    if any(_controls(column) != controls for column in columns):
        return context.say("endpoints.adjusting.own")
    return context.say("endpoints.adjusting", terms=context.term_names(controls)) if controls else ()


def _table(columns: Sequence[TableColumn], effect: Effect) -> Table:
    first = columns[0].context
    narrator = first.narrator
    body = []
    adjusted: dict[Text, list[Value]] = {}
    for column in columns:
        context = column.context
        (head,) = heads_of_terms(context, context.key_terms, "terse")
        name = context.response if context.model.law else narrator.stub(context.design.response.expression)
        body.append(row(name, context.model.size, *estimate_cells(context, head)))
        if controls := _controls(column):
            adjusted.setdefault(join([context.term_names(controls)]), []).append(context.response)
    groups = group_names(first, effect)
    notes = [
        first.say("note.endpoints.levels", **groups)
        if groups
        else first.say("note.endpoints.step", name=head.label),
        unit_step_note([first], first.key_terms) if first.model.law and not groups else (),
        *(
            first.say("note.subgroups.adjusted", terms=terms)
            if len(responses) == len(columns)
            else first.say("note.endpoints.adjusted", responses=responses, terms=terms)
            for terms, responses in adjusted.items()
        ),
        first.errors_kind_note,
    ]
    headings: list[Heading] = [("endpoint", "left"), *decimal("n"), *ESTIMATE_HEADINGS]
    return narrator.table(
        "adjustment",
        headings,
        body,
        notes,
        response=first.say("endpoints.each"),
        predictors=first.term_names(first.key_terms),
    )


def _with_evidence(context: ModelContext, effect: Effect, name: Value) -> Text:
    evidence = coefficient_evidence(context, effect, "evidence.unsized")
    return join([name, context.say("effect.evidence", evidence=evidence)])


def _together(found: Sequence[tuple[ModelContext, Effect]], *, is_brief: bool) -> Text:
    """One clause for a group that lies on the same side on several outcomes. Else empty."""
    first, effect = found[0]
    groups = group_names(first, effect)
    if len(found) < 2 or not groups or len({own.sign for _, own in found}) > 1:
        return ()
    is_binary = bool(first.model.law and first.model.law.name == "logistic")
    named: list[Value] = []
    for context, own in found:
        name = context.say("endpoints.event") if is_binary else outcome_name(context)
        named.append(name if is_brief else _with_evidence(context, own, name))
    than = first.say("word.above" if effect.sign > 0 else "word.below")
    return first.say("endpoints.together" + ".binary" * is_binary, responses=named, than=than, **groups)


def read_endpoints(
    columns: Sequence[TableColumn], effects: Sequence[Effect], closing: Sequence[Text]
) -> Contribution:
    first, table, adjusting = columns[0].context, _table(columns, effects[0]), _adjusting(columns)
    pairs = [(column.context, effect) for column, effect in zip(columns, effects, strict=True)]
    found = [(context, effect) for context, effect in pairs if effect.sign]
    others = [(context, effect) for context, effect in pairs if not effect.sign]
    exposure = first.plain_name(effects[0].variable)
    tested: list[Value] = [
        _with_evidence(context, effect, context.plain_response) for context, effect in others
    ]
    unfound = first.say(
        "endpoints.insignificant", exposure=exposure, responses=tested, all=first.narrator.all_of(len(tested))
    )
    shared, brief = (_together(found, is_brief=form) if found else () for form in (False, True))
    clauses = [shared or join([sized_clause(*pair) for pair in found], "；"), unfound if others else ()]
    denied = either([context.plain_response for context, _ in others])
    findings = [
        brief or join([direction_clause(context, effect, effect.sign) for context, effect in found], "；"),
        first.say("finding.endpoints.none", exposure=exposure, responses=denied) if others else (),
    ]
    answers = (answer(context, effect.variable, [effect] if effect.sign else []) for context, effect in pairs)
    left_out = dict.fromkeys(left_out_sentence(context.narrator, context.model) for context, _ in pairs)
    text = paragraph(
        first.say("endpoints.sentence", adjusting=adjusting, clauses=join(clauses, "；")),
        *left_out,
        *closing,
        first.say("univariable.lead", table=table),
    )
    finding = first.say("endpoints.sentence", adjusting=adjusting, clauses=join(findings, "；"))
    return Contribution([*text, table], findings=[Point(finding, frozenset(answers))])
