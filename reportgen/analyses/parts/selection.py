"""The steps of a variable selection."""

from dataclasses import replace

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.fitting import Model
from reportgen.analyses.parts.results import dependent_sentence
from reportgen.analyses.parts.tables import anova_table, coefficient_table, f_cells
from reportgen.analyses.parts.view import View, listing
from reportgen.document.nodes import Block, Row, Section, Table
from reportgen.document.text import Text
from reportgen.spec.analyses import SelectionOptions
from reportgen.stats.inference import Inference
from reportgen.stats.selection import Selection, Step
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED, probability
from reportgen.wording.voice import Heading, Voice, decimal, paragraph, row

_MAX_NARRATED_STEPS = 10


def method_sentence(voice: Voice, options: SelectionOptions) -> Text:
    return voice.say(
        f"methods.{options.method}", enter=probability(options.p_enter), remove=probability(options.p_remove)
    )


def _step_table(view: View, selection: Selection, options: SelectionOptions) -> Table:
    voice, numbers = view.voice, view.voice.numbers
    actions = [
        action for action in ("enter", "remove") if any(step.action == action for step in selection.steps)
    ]
    body = [
        row(
            number,
            *(view.group(step.group) if step.action == action else None for action in actions),
            step.fit.df_model,
            numbers.r2(step.r2_change),
            numbers.r2(step.fit.r2),
            numbers.statistic(step.cp),
            *f_cells(voice, step.test, options.p_enter, options.p_remove),
        )
        for number, step in enumerate(selection.steps, 1)
    ]
    moved: list[Heading] = [(action, "left") for action in actions]
    headings = [
        *decimal("step"),
        *moved,
        *decimal("term_count", "partial_r2", view.r2_symbol, "cp", "f", "p"),
    ]
    notes = [voice.say("note.steps"), () if view.model.fit.intercept else voice.say("note.no_intercept")]
    return voice.table("steps", headings, body, notes, response=view.response)


def _narrative(view: View, selection: Selection, options: SelectionOptions, table: Table) -> Text:
    voice, steps = view.voice, selection.steps
    if len(steps) > _MAX_NARRATED_STEPS:
        entered = sum(step.action == "enter" for step in steps)
        return voice.say(
            "selection.summary", count=len(steps), table=table, entered=entered, removed=len(steps) - entered
        )
    clauses = [
        voice.say(
            f"selection.{step.action}",
            number=number,
            name=view.group(step.group),
            p=voice.p(step.test.p_value, options.p_enter, options.p_remove),
        )
        for number, step in enumerate(steps, 1)
    ]
    return voice.say("selection.steps", count=len(steps), table=table, clauses=join(clauses, "；"))


def _excluded(view: View, options: SelectionOptions) -> list[Block]:
    voice, numbers = view.voice, view.voice.numbers
    if not view.model.excluded or "excluded" not in view.shown:
        return []
    body: list[Row] = []
    for candidate in view.model.excluded:
        p = numbers.p(candidate.test.p_value if candidate.test else None, options.p_enter)
        if len(candidate.group) == 1:
            body.append(
                row(
                    view.regressor(candidate.group[0]),
                    numbers.statistic(candidate.beta),
                    numbers.statistic(candidate.t),
                    None,
                    p,
                )
            )
        else:
            f = numbers.statistic(candidate.test.statistic) if candidate.test else UNDEFINED
            body.append(row(view.group(candidate.group), None, None, f, p))
    headings: list[Heading] = [("variable", "left"), *decimal("beta_in", "t", "f", "p")]
    has_factors = any(len(candidate.group) > 1 for candidate in view.model.excluded)
    if not has_factors:
        del headings[3]
        body = [replace(each, cells=each.cells[:3] + each.cells[4:]) for each in body]
    notes = [
        voice.say("note.excluded"),
        voice.say("note.excluded_factors") if has_factors else (),
        voice.say("note.excluded_dependent")
        if any(each.test is None for each in view.model.excluded)
        else (),
    ]
    table = voice.table("excluded", headings, body, notes)
    return [*paragraph(voice.say("selection.excluded", table=table)), table]


def _step_model(view: View, number: int, step: Step) -> list[Block]:
    model = view.model
    if not step.fit.slopes:
        return []
    at_step = View(view.voice, Model(model.design, Inference(step.fit, model.inference.alpha), model.errors))
    anova = anova_table(at_step, "step_anova", number=number)
    coefficients = coefficient_table(at_step, "step_coefficients", number=number)
    sentence = view.voice.say(
        f"selection.model_after_{step.action}",
        number=number,
        name=view.group(step.group),
        anova=anova,
        coefficients=coefficients,
    )
    return [*paragraph(sentence), anova, coefficients]


def report_selection(view: View, options: SelectionOptions, presentation: Presentation) -> list[Section]:
    model, voice, selection = view.model, view.voice, view.model.selection
    if selection is None:
        return []
    presentation.methods.append(method_sentence(voice, options))
    if model.design.codings:
        presentation.methods.append(voice.say(f"methods.dummies_{options.dummies}"))
    if model.fit.slopes:
        presentation.cautions.append(voice.say("caution.selection"))
    candidates: list[Value] = [voice.names(term.expression) for term in model.design.terms]
    kept: list[Value] = [voice.names(voice.scope.term(text).expression) for text in options.keep]
    sentences = [
        voice.say(
            "selection.lead",
            response=view.response,
            candidates=listing(voice, candidates),
            method=voice.say(f"method.{options.method}"),
        ),
        voice.say("selection.kept", kept=listing(voice, kept)) if kept else (),
        dependent_sentence(view),
    ]
    tables = [_step_table(view, selection, options)] if selection.steps else []
    if tables:
        sentences.append(_narrative(view, selection, options, tables[0]))
    else:
        sentences.append(
            voice.say("selection.none_removed" if options.method == "backward" else "selection.none_entered")
        )
    if selection.cycled:
        sentences.append(voice.say("selection.cycled"))
    if model.fit.slopes:
        sentences.append(
            voice.say("selection.final", predictors=listing(voice, view.groups(model.fit.slopes)))
        )
        sentences.append(voice.say("selection.optimistic"))
    blocks: list[Block] = [*paragraph(*sentences), *tables]
    if "step_models" in view.shown:
        blocks += [
            block
            for number, step in enumerate(selection.steps, 1)
            for block in _step_model(view, number, step)
        ]
    return voice.section("selection", [*blocks, *_excluded(view, options)])
