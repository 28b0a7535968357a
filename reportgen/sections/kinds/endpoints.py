"""One exposure against several outcomes, a row for each, as a trial reports its follow-up."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.models.columns import SideBySide, strata_of
from reportgen.models.findings.values import Association
from reportgen.sections.coefficients.unadjusted import ESTIMATE_HEADINGS, estimate_cells, heads_of_terms
from reportgen.sections.contribution import Contribution, Point
from reportgen.sections.findings.conditions import group_names
from reportgen.sections.findings.effects import directions, sized_clause
from reportgen.sections.findings.levels import factor_sentence
from reportgen.sections.findings.reading import answers
from reportgen.sections.findings.sizes import coefficient_evidence, outcome_name
from reportgen.sections.findings.steps import unit_step_note
from reportgen.sections.findings.table_column import TableColumn, own_association
from reportgen.sections.kinds.adjustment import gives_p_values
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import Heading, decimal, paragraph, row


def _controls(column: TableColumn) -> list[Term]:
    return list(filter(column.context.is_control, column.context.design.terms))


def endpoint_associations(result: SideBySide, columns: Sequence[TableColumn]) -> list[Association]:
    """Empty unless the columns differ in their response, and share a family and one key variable."""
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
    associations = [
        own
        for column in columns
        if (own := own_association(column, first.key_terms[0], despite_overall=True))
        if column.context.appraisal.is_readable or not own.claim.holds
        if own.effects and all(effect.estimate and effect.size for effect in own.effects)
    ]
    comparisons = {tuple((effect.level, effect.references) for effect in own.effects) for own in associations}
    return associations if len(associations) == len(columns) and len(comparisons) == 1 else []


def _adjusting(columns: Sequence[TableColumn]) -> Text:
    context, controls = columns[0].context, _controls(columns[0])
    if any(_controls(column) != controls for column in columns):
        return context.say("endpoints.adjusting.own")
    return context.say("endpoints.adjusting", terms=context.term_names(controls)) if controls else ()


def _rows(context: ModelContext, has_levels: bool) -> list[Row]:
    response = context.design.response.expression
    name = context.response if context.model.law else context.narrator.stub(response)
    first, *levels = heads_of_terms(context, context.key_terms, "full" if has_levels else "terse")
    return [
        row(name, context.model.size, *estimate_cells(context, first), keep_with_next=has_levels),
        *(head.row(None, *estimate_cells(context, head)) for head in levels),
    ]


def _table(columns: Sequence[TableColumn], association: Association) -> Table:
    first = columns[0].context
    narrator = first.narrator
    effect, *others = association.effects
    body = [line for column in columns for line in _rows(column.context, bool(others))]
    adjusted: dict[Text, list[Value]] = {}
    for column in columns:
        if controls := _controls(column):
            adjusted.setdefault(join([first.term_names(controls)]), []).append(column.context.response)
    groups = group_names(first, effect)
    notes = [
        first.say("note.endpoints.levels", **groups)
        if groups and not others
        else first.say("note.endpoints.step", name=heads_of_terms(first, first.key_terms, "full")[0].label),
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


def _with_evidence(context: ModelContext, association: Association, name: Value) -> Text:
    effect, *others = association.effects
    evidence = (
        context.test_evidence(association.claim.test)
        if others
        else coefficient_evidence(context, effect, "evidence.unsized")
    )
    return join([name, context.say("effect.evidence", evidence=evidence)])


def _together(found: Sequence[tuple[ModelContext, Association]], *, is_brief: bool) -> Text:
    """One clause for a group that lies on the same side on several outcomes. Else empty."""
    first, leading = found[0]
    groups = group_names(first, leading.effects[0])
    if len(found) < 2 or not groups or not leading.sign or len({own.sign for _, own in found}) > 1:
        return ()
    is_binary = bool(first.model.law and first.model.law.name == "logistic")
    named: list[Value] = []
    for context, own in found:
        name = context.say("endpoints.event") if is_binary else outcome_name(context)
        named.append(name if is_brief else _with_evidence(context, own, name))
    than = first.say("word.above" if leading.sign > 0 else "word.below")
    return first.say("endpoints.together" + ".binary" * is_binary, responses=named, than=than, **groups)


def read_endpoints(
    columns: Sequence[TableColumn], associations: Sequence[Association], closing: Sequence[Text]
) -> Contribution:
    first, table, adjusting = columns[0].context, _table(columns, associations[0]), _adjusting(columns)
    pairs = [(column.context, own) for column, own in zip(columns, associations, strict=True)]
    found = [(context, own) for context, own in pairs if own.claim.holds]
    others = [(context, own) for context, own in pairs if not own.claim.holds]
    exposure = first.plain_name(associations[0].variable)
    tested: list[Value] = [_with_evidence(context, own, context.plain_response) for context, own in others]
    unfound = first.say(
        "endpoints.insignificant", exposure=exposure, responses=tested, all=first.narrator.all_of(len(tested))
    )
    shared, brief = (_together(found, is_brief=form) if found else () for form in (False, True))
    of_levels = [factor_sentence(context, own, "") for context, own in found if not own.sign]
    sized = shared or join(
        [sized_clause(context, own.effects[0]) for context, own in found if own.sign], "；"
    )
    clauses = join([sized, unfound if others else ()], "；")
    denied = either([context.plain_response for context, _ in others])
    findings = [
        brief or join([clause for context, own in found for clause in directions(context, [own])], "；"),
        first.say("finding.endpoints.none", exposure=exposure, responses=denied) if others else (),
    ]
    answered = frozenset(one for context, own in pairs for one in answers(context, [own]))
    left_out = dict.fromkeys(left_out_sentence(context.narrator, context.model) for context, _ in pairs)
    text = paragraph(
        adjusting,
        *of_levels,
        first.say("endpoints.sentence", clauses=clauses) if clauses else (),
        *left_out,
        *closing,
        first.say("univariable.lead", table=table),
    )
    finding = adjusting + first.say("endpoints.sentence", clauses=join(findings, "；"))
    return Contribution([*text, table], findings=[Point(finding, answered)])
