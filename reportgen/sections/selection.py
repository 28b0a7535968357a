"""The steps of a variable selection."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.models.appraisal import Appraisal
from reportgen.models.selection import Move
from reportgen.sections.coefficients.table import coefficient_table
from reportgen.sections.contribution import Contribution, Method, under_heading
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.likelihood import selection as likelihood
from reportgen.sections.linear.fit import intercept_note, r2_key
from reportgen.sections.linear.tables import anova_table, f_cells
from reportgen.sections.model_context import ModelContext
from reportgen.sections.steps import moves_table
from reportgen.spec.analyses import SelectionOptions
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, probability

_MAX_NARRATED_STEPS = 10


def selection_method(narrator: Narrator, options: SelectionOptions) -> Method:
    levels = {"enter": probability(options.p_enter), "remove": probability(options.p_remove)}
    return Method("screening", narrator.say(f"methods.{options.method}", **levels))


def _step_table(context: ModelContext, options: SelectionOptions) -> Table:
    numbers, steps = context.narrator.numbers, []
    for step in context.linear.steps:
        cells: list[Value | None] = [
            step.slope_count,
            numbers.share(step.r2_change),
            numbers.share(step.r2),
            numbers.statistic(step.cp),
            *f_cells(context.narrator, step.move.test, options.p_enter, options.p_remove),
        ]
        steps.append((step.move, cells))
    measures = decimal("term_count", "partial_r2", r2_key(context), "cp", "f", "p")
    return moves_table(context, measures, steps, intercept_note(context))


def _narrative(context: ModelContext, moves: Sequence[Move], table: Table) -> Text:
    if len(moves) > _MAX_NARRATED_STEPS:
        entered = sum(move.action == "enter" for move in moves)
        removed = len(moves) - entered
        return context.say(
            "selection.summary", count=len(moves), table=table, entered=entered, removed=removed
        )
    clauses = [
        context.say(
            f"selection.{move.action}",
            number=number,
            name=context.columns_name(move.group),
            p=context.narrator.p(move.test.p_value),
        )
        for number, move in enumerate(moves, 1)
    ]
    return context.say("selection.steps", count=len(moves), table=table, clauses=join(clauses, "，"))


def _excluded_table(context: ModelContext, options: SelectionOptions) -> Table:
    narrator, numbers, excluded = (
        context.narrator,
        context.narrator.numbers,
        context.linear.excluded,
    )
    has_factors = any(len(candidate.columns) > 1 for candidate in excluded)
    body = []
    for candidate in excluded:
        test = candidate.test
        cells: list[Value | None]
        if len(candidate.columns) == 1:
            cells = [context.column_name(candidate.columns[0])]
            cells += [
                numbers.statistic(candidate.beta),
                numbers.statistic(candidate.t),
                *[None] * has_factors,
            ]
        else:
            cells = [context.columns_name(candidate.columns), None, None]
            cells.append(numbers.statistic(test.statistic) if test else UNDEFINED)
        body.append(row(*cells, numbers.p(test.p_value if test else None, options.p_enter)))
    headings: list[Heading] = [("variable", "left"), *decimal("beta_in", "t", *["f"] * has_factors, "p")]
    notes = [
        narrator.say("note.excluded"),
        narrator.say("note.excluded_factors") if has_factors else (),
        () if all(candidate.test for candidate in excluded) else narrator.say("note.excluded_dependent"),
    ]
    return narrator.table("excluded", headings, body, notes, response=context.response)


def _step_model(context: ModelContext, number: int, move: Move) -> list[Block]:
    if not context.model.slopes:
        return []
    anova = [] if context.model.law else [anova_table(context, "step_anova", number=number)]
    coefficients = coefficient_table(context, "step_coefficients", number=number)
    sentence = context.say(
        f"selection.model_after_{move.action}",
        number=number,
        name=context.columns_name(move.group),
        anova=list(anova),
        coefficients=coefficients,
    )
    return [*paragraph(sentence), *anova, coefficients]


def report_selection(
    context: ModelContext, options: SelectionOptions, step_models: Sequence[Appraisal]
) -> Contribution:
    narrator, model = context.narrator, context.model
    if (selection := model.selection) is None:
        return Contribution()
    methods = [selection_method(narrator, options)]
    if any(len(coding.present) > 2 for coding in model.design.codings.values()):
        methods.append(Method("screening", narrator.say(f"methods.dummies_{options.dummies}")))
    kept = [narrator.scope.term(text) for text in options.keep]
    candidates = context.term_names(model.design.terms)
    sentences = [
        context.say("selection.lead", candidates=candidates, method=narrator.say(f"method.{options.method}")),
        context.say("selection.kept", kept=context.term_names(kept)) if kept else (),
        left_out_sentence(narrator, model),
    ]
    tables = []
    if selection.moves:
        tables.append((likelihood.step_table if model.law else _step_table)(context, options))
        sentences.append(_narrative(context, selection.moves, tables[0]))
    else:
        sentences.append(
            context.say(f"selection.none_{'removed' if options.method == 'backward' else 'entered'}")
        )
    if selection.cycled:
        sentences.append(context.say("selection.cycled"))
    if model.slopes:
        sentences.append(context.say("selection.final", predictors=context.columns_by_term(model.slopes)))
    if context.appraisal.summary.excluded and context.shows("excluded"):
        tables.append((likelihood.excluded_table if model.law else _excluded_table)(context, options))
        sentences.append(context.say("selection.excluded", table=tables[-1]))
    steps = [
        _step_model(replace(context, appraisal=appraisal), number, move)
        for number, (move, appraisal) in enumerate(zip(selection.moves, step_models, strict=False), 1)
    ]
    limitations = [context.say("caution.selection")] if model.slopes else []
    summary = Contribution([*paragraph(*sentences), *tables], methods, limitations=limitations)
    return under_heading(narrator, "selection", summary, *steps)
