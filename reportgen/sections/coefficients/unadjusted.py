"""Univariable and adjusted estimates side by side, and what the adjustment changed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reportgen.design.matrix import INTERCEPT
from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.evidence import RatioTest, Test
from reportgen.models.appraisal import Appraisal
from reportgen.models.model import CoefficientKey
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.coefficients.rows import Layout, RowHead, placeholder, row_heads, row_notes, with_step
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.findings.levels import changed_levels
from reportgen.sections.findings.sizes import direction_clause, ratio_interval, ratio_number
from reportgen.sections.findings.steps import unit_step_note
from reportgen.sections.likelihood.fit import tabled_ratio
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression, Spline
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, cell, paragraph, row
from reportgen.wording.numbers import UNDEFINED

_MOST_LEVEL_CHANGES = 2  # more would recite the table
ESTIMATE_HEADINGS: list[Heading] = [("unadjusted", "center"), ("p", "decimal")]


def lone_contexts(adjusted: ModelContext, models: Sequence[Appraisal]) -> list[ModelContext]:
    return [
        ModelContext(adjusted.narrator, model, adjusted.options) for model in models if model.model.slopes
    ]


def _ranked(adjusted: ModelContext, models: Sequence[Appraisal]) -> list[ModelContext]:
    alone = lone_contexts(adjusted, models)
    return sorted(alone, key=lambda context: adjusted.appraisal.rank(list(context.model.terms)))


def report_unadjusted(
    adjusted: ModelContext, models: Sequence[Appraisal], differing: Sequence[Term]
) -> Contribution:
    """Before the model, as readers expect. The `differing` terms differed between the outcomes."""
    if not (alone := _ranked(adjusted, models)):
        return Contribution()
    found = [
        group.atoms[0] for own in alone for group in own.model.groups if own.model.rejects(_whole_test(own))
    ]
    table = unadjusted_table(adjusted, models, {})
    names: list[Value] = [adjusted.plain_name(variable) for variable in found]
    sentence = adjusted.say(
        "unadjusted.found" if found else "unadjusted.none",
        predictors=listing(adjusted.narrator, names),
        all=adjusted.narrator.all_of(len(found)),
    )
    if 0 < len(found) < len(alone):
        atoms = dict.fromkeys(group.atoms[0] for own in alone for group in own.model.groups)
        rest: list[Value] = [adjusted.plain_name(atom) for atom in atoms if atom not in found]
        unfound = adjusted.say(
            "unadjusted.rest", predictors=rest if len(rest) <= 2 else adjusted.say("unadjusted.others")
        )
        sentence = as_one_sentence([_lone_direction(adjusted, alone, found) or sentence, unfound])
    lost = [
        term
        for own in alone
        for term in own.model.terms
        if term in differing and term.expression not in found
    ]
    remark = adjusted.say("unadjusted.unlike_groups", predictors=adjusted.term_names(lost)) if lost else ()
    return Contribution(
        [*paragraph(adjusted.say("unadjusted.opening", table=table), sentence, remark), table],
        [Method("model", adjusted.say("methods.unadjusted"))],
    )


def _lone_direction(
    adjusted: ModelContext, alone: Sequence[ModelContext], found: Sequence[Expression]
) -> Text:
    """Of the one variable that was found. Only one coefficient has a direction."""
    variable, *others = found
    if others:
        return ()
    own = next(own for own in alone if any(group.atoms[0] == variable for group in own.model.groups))
    if len(own.model.slopes) > 1:
        if not (test := _whole_test(own)):
            return ()
        name, p = adjusted.plain_name(variable), adjusted.narrator.p(test.p_value)
        return adjusted.say("unadjusted.found.factor", predictor=name, p=p)
    effects = [
        finding.alone.effects
        for finding in adjusted.appraisal.findings
        if finding.alone and finding.alone.variable == variable
    ]
    estimate = own.model.coefficient(own.model.slopes[0])
    if not effects or not estimate or own.model.equations:
        return ()
    if effects[0][0].column is None:  # else its direction need not be its coefficient's
        return ()
    clause = direction_clause(adjusted, effects[0][0], 1 if estimate.value > 0 else -1)
    return adjusted.say("unadjusted.found.one", clause=clause, p=adjusted.narrator.p(estimate.p_value))


def _whole_test(alone: ModelContext) -> Test | None:
    """The test that the table shows, where the variable is one term."""
    first, *others = alone.appraisal.term_tests.values()
    return alone.model.fit.overall_test if others else first


def adjustment_changes(adjusted: ModelContext, models: Sequence[Appraisal]) -> Text:
    return join(list(_changes(adjusted, _ranked(adjusted, models))))


def unadjusted_table(
    adjusted: ModelContext, models: Sequence[Appraisal], screened: Mapping[Term, Test | None]
) -> Table:
    """A term that was `screened` shows that test, even where it has no finite estimate."""
    narrator, alone = adjusted.narrator, _ranked(adjusted, models)
    has_headings = any(len(columns) > 1 for context in alone for columns in context.model.terms.values())
    layout: Layout = "full" if has_headings else "terse"  # so that all factors look alike
    body: list[Row] = []
    equations: list[str | None] = [*adjusted.model.equations] or [None]
    for equation in equations:
        if equation:
            body.append(row(cell(adjusted.say("row.equation", level=equation), 5), keep_with_next=True))
        for context in alone:
            for head in heads_of_terms(context, list(context.model.terms), layout):
                estimate, p = estimate_cells(context, head, equation)
                if not head.indented and isinstance(test := screened.get(head.term), RatioTest):
                    p = narrator.numbers.p(test.p_value)
                body.append(head.row(estimate, p, *estimate_cells(adjusted, head, equation)))
    spanners = [cell(None), *(cell(adjusted.say(f"unadjusted.{key}"), 2) for key in ("alone", "adjusted"))]
    terms = [term for context in alone for term in context.model.terms]
    is_complete = all(term in adjusted.model.terms for term in terms)
    titles = [*[adjusted.say("unadjusted.alone")] * len(alone), adjusted.say("unadjusted.adjusted")]
    has_numbers = any(not adjusted.narrator.scope.factor(term.expression) for term in terms)
    notes = [
        adjusted.say("note.unadjusted" if is_complete else "note.unadjusted_partial"),
        unit_step_note(alone) if has_numbers and adjusted.model.law else (),
        narrator.unit_note(term.expression for term in terms),
        *row_notes([*alone, adjusted], terms, titles),
        adjusted.errors_kind_note,
    ]
    headings: list[Heading] = [("variable", "left"), *ESTIMATE_HEADINGS * 2]
    return narrator.table("unadjusted", headings, body, notes, spanners, response=adjusted.response)


def _is_spline(term: Term) -> bool:
    return isinstance(term.expression, Spline)


def heads_of_terms(context: ModelContext, terms: Sequence[Term], layout: Layout) -> list[RowHead]:
    return [
        with_step(context, head) for head in row_heads([context], terms, layout) if head.term != INTERCEPT
    ]


def estimate_cells(
    context: ModelContext, head: RowHead, equation: str | None = None
) -> tuple[Value | None, Value | None]:
    """The estimate with its interval, and P."""
    numbers, design = context.narrator.numbers, context.design
    if head.is_heading or _is_spline(head.term):
        test = context.appraisal.term_tests.get(head.term)
        # The test of a two-level factor is that of its one level.
        is_shown = test and not equation and not isinstance(test, RatioTest) and test.df1 != 1
        return None, numbers.p(test.p_value) if test and is_shown else None
    for column in design.columns_of(head.term):
        estimate = context.model.coefficient(column, equation)
        if design.regressors[column].level != head.level or estimate is None:
            continue
        if context.model.law:
            ratio = tabled_ratio(context, CoefficientKey(equation, column))
            value, interval = ratio_number(context, ratio, ratio.value), ratio_interval(context, ratio)
        else:
            value, interval = numbers.estimate(estimate.value), context.interval(estimate)
        shown = context.say(
            f"cell.unadjusted.{context.narrator.style.interval}",
            value=value,
            interval=tuple(replace(run, unbroken=True) for run in interval.text),  # a cell wraps before it
        )
        return shown, numbers.p(estimate.p_value)
    mark = placeholder(context, head)
    return mark, mark if mark == UNDEFINED.text else None


def _changes(adjusted: ModelContext, alone: Sequence[ModelContext]) -> Iterator[Text]:
    """Of the variables that are one term and have a test in both models."""
    changed: dict[str, list[Term]] = {key: [] for key in ("lost", "gained", "turned", "reversed")}
    jointly: list[Term] = []
    steady = 0
    of_levels: list[Text] = []
    for context in alone if adjusted.appraisal.is_readable else ():
        (term, before), *others = context.appraisal.term_tests.items()
        after = adjusted.appraisal.term_tests.get(term)
        if others or before is None or after is None:
            continue
        was, remains = context.model.rejects(before), adjusted.model.rejects(after)
        estimates = [adjusted.model.coefficient(column) for column in adjusted.model.terms[term]]
        if was and not remains and any(own and own.is_significant(adjusted.model.alpha) for own in estimates):
            jointly.append(term)  # one of its levels still differs, as the text says
            continue
        if was != remains:
            changed[
                "lost" if was else "turned" if _is_reversed(context, adjusted, term) else "gained"
            ].append(term)
        elif was and _is_reversed(context, adjusted, term):
            findings = adjusted.appraisal.findings
            is_told = any(
                own.alone and own.alone.reverses_sign for own in findings if term in own.group.terms
            )
            changed["reversed"] += [] if is_told and not adjusted.is_control(term) else [term]
        elif levels := changed_levels(context, adjusted, term):
            of_levels += [
                adjusted.say(f"unadjusted.{key}.level", **names) for key, names in levels.items() if was
            ]
        else:
            steady += 1
    if steady == len(alone) > 1 and any(map(adjusted.model.rejects, adjusted.appraisal.term_tests.values())):
        yield adjusted.say("unadjusted.steady")
    for key, terms in changed.items():
        names: list[Value] = [adjusted.name(term.expression) for term in terms]
        if key == "lost":
            names += [
                adjusted.say("unadjusted.jointly", name=adjusted.name(own.expression)) for own in jointly
            ]
        if names:
            narrator = adjusted.narrator
            yield adjusted.say(
                f"unadjusted.{key}", predictors=listing(narrator, names), all=narrator.all_of(len(names))
            )
    yield as_one_sentence(of_levels) if len(of_levels) <= _MOST_LEVEL_CHANGES else ()


def _is_reversed(alone: ModelContext, adjusted: ModelContext, term: Term) -> bool:
    before, after = (context.model.coefficient(context.model.terms[term][0]) for context in (alone, adjusted))
    return len(alone.model.slopes) == 1 and bool(before and after and before.value * after.value < 0)
