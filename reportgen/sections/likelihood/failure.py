"""A fit that failed: which variable and level are to blame, and what can still be tested."""

from reportgen.document.text import Text
from reportgen.flow import flow
from reportgen.models.likelihood.separation import EmptyGroup, Separation
from reportgen.sections.findings.conditions import condition_label
from reportgen.sections.model_context import ModelContext, names_by_term
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing

_MAX_NAMED_GROUPS = 6


def _empty_group(context: ModelContext, group: EmptyGroup) -> Text:
    levels = [
        context.say("separation.level", name=context.name(at.variable), level=condition_label(context, at))
        for at in group.at
    ]
    return context.say(
        f"separation.{group.lack.kind}",
        levels=join(levels, "且"),
        cases=context.narrator.cases(group.size),
        outcome=group.lack.outcome,
    )


def _cause(context: ModelContext, separation: Separation) -> Text:
    if not separation.groups:
        key = "separation.parted" if len(separation.terms) == 1 else "separation.together"
        return context.say(key, terms=context.term_names(separation.terms))
    clauses = [_empty_group(context, group) for group in separation.groups[:_MAX_NAMED_GROUPS]]
    more = context.say("separation.more") if len(separation.groups) > len(clauses) else ()
    return join([*clauses, more], "，")


def _is_whole(context: ModelContext, separation: Separation) -> bool:
    """Otherwise some levels keep their estimates, and the term is read with the others."""
    return set(context.model.columns_of(separation.terms)) <= set(context.likelihood.runaway)


def _empty_reference(context: ModelContext, separation: Separation) -> dict[str, Value]:
    """Where the reference is to blame, and other levels could be compared with one another."""
    term, *others = separation.terms
    coding = None if others else context.design.sole_coding(term.expression)
    empty = {int(group.at[0].value) for group in separation.groups}
    if coding is None or coding.reference not in empty:
        return {}
    usable = [level for level in coding.present if level not in empty]
    if len(usable) < 2:
        return {}
    levels = context.design.sample.levels(term)
    largest = max(usable, key=lambda level: int((levels == level).sum()))
    return {
        "terms": context.name(term.expression),
        "reference": coding.names[coding.reference],
        "column": column_names(term.expression)[0],
        "line": f"reference: {flow(coding.names[largest])}",
    }


def reference_remedies(context: ModelContext) -> Text:
    found = (_empty_reference(context, separation) for separation in context.likelihood.separations)
    return join([context.say("remedy.empty_reference", **names) for names in found if names])


def failure_names(context: ModelContext) -> dict[str, Value]:
    summary = context.likelihood
    columns = list(summary.runaway)
    comparisons: list[Value] = []
    for separation in summary.separations:
        if names := _empty_reference(context, separation):
            comparisons.append(context.say("separation.against", **names))
            columns = [
                column for column in columns if column not in context.model.columns_of(separation.terms)
            ]
    return {
        "causes": join([_cause(context, separation) for separation in summary.separations], "；"),
        "columns": listing(
            context.narrator, [*names_by_term(context.narrator, context.design, columns), *comparisons]
        ),
    }


def failure_sentences(context: ModelContext) -> list[Text]:
    if context.model.is_sound:
        return []
    separations = context.likelihood.separations
    if not separations:
        return [context.say("limit.not_converged")]
    tests = [
        context.say(
            f"separation.{context.verdict(separation.test)}",
            terms=context.term_names(separation.terms),
            evidence=context.test_evidence(separation.test),
        )
        for separation in separations
        if _is_whole(context, separation)
        or not context.appraisal.is_readable
        or context.appraisal.focus
        or not context.model.rejects(separation.test)
    ]
    return [context.say("separation.lead", **failure_names(context)), *tests]


def failure_findings(context: ModelContext) -> list[Text]:
    if context.model.is_sound:
        return []
    summary = context.likelihood
    if not summary.separations:
        return [context.say("finding.not_converged")]
    return [
        context.say(
            f"finding.separation.{context.verdict(separation.test)}",
            terms=context.term_names(separation.terms),
            which=context.say("separation.with_reference", **names)
            if (names := _empty_reference(context, separation))
            else (),
        )
        for separation in summary.separations
        if _is_whole(context, separation) and context.appraisal.standing != "insignificant"
    ]
