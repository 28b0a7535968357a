"""One regression: description, screening, selection, the model, its checks and its predictions."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Text
from reportgen.evidence import Test
from reportgen.models.regression import Regression
from reportgen.sections.baseline.chapter import word_screening_table
from reportgen.sections.blocks import before_pointer, opened_by
from reportgen.sections.checks.section import report_checks
from reportgen.sections.coefficients.unadjusted import (
    adjustment_changes,
    lone_contexts,
    report_unadjusted,
    unadjusted_table,
)
from reportgen.sections.contribution import (
    Chapter,
    Contribution,
    Method,
    combine,
    under_heading,
)
from reportgen.sections.description.associations import word_associations
from reportgen.sections.description.overview import word_overview
from reportgen.sections.figures import is_one_variable
from reportgen.sections.findings.sensitivity import against_main
from reportgen.sections.fit import outcomes_sentence
from reportgen.sections.likelihood.preliminaries import word_preliminaries
from reportgen.sections.likelihood.selection import word_screening
from reportgen.sections.linear.solve import report_solutions
from reportgen.sections.linear.worked import worked_section
from reportgen.sections.model import model_kind, report_model
from reportgen.sections.model_context import ModelContext
from reportgen.sections.prediction import report_predictions
from reportgen.sections.selection import report_selection
from reportgen.sections.subgroups import report_subgroups, whole_sample_finding
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator, paragraph
from reportgen.wording.numbers import probability


def _overview(context: ModelContext, result: Regression) -> Contribution:
    if result.preliminaries:
        return word_preliminaries(context, result.preliminaries)
    if result.overview is None:
        return Contribution()
    narrator = context.narrator
    # A correlation with the response is no part of a likelihood model.
    if context.model.law or "correlations" not in result.shown:
        narrator = narrator.for_analysis(narrator.analysis_id, narrator.shown - {"correlations"})
    if context.model.law:
        return word_overview(narrator, result.overview, scatter=False)
    fit_is_the_scatter = len(result.overview.predictors) == 1 and is_one_variable(context)
    return word_overview(narrator, result.overview, scatter=not fit_is_the_scatter)


def _ratio_tests(context: ModelContext, result: Regression) -> dict[Term, Test | None]:
    """The screening's tests, where they are those of the unadjusted models."""
    screening = result.screening
    if screening is None or screening.outcomes or not context.model.law or context.model.equations:
        return {}
    tests = {item.term: item.test for item in screening.items}
    is_one_each = [list(own.model.terms) for own in result.unadjusted] == [[term] for term in tests]
    return tests if is_one_each else {}


def _is_beside_adjusted(context: ModelContext, result: Regression) -> bool:
    """Whether the screening's tests stand beside the adjusted estimates, and need no table of their own."""
    return "univariable" in result.shown and bool(_ratio_tests(context, result))


def _who_passed(context: ModelContext, found: Sequence[Term], passed: Sequence[Term], level: Value) -> Text:
    """Those that are `found` at α, and those that pass only the screening's own level."""
    others = [term for term in passed if term not in found]
    return context.say(
        "screen.later.same"
        if set(found) == set(passed)
        else "screen.later.also"
        if others
        else "screen.later",
        level=level,
        predictors=context.term_names(found),
        others=context.term_names(others),
        all=context.narrator.all_of(len(found)),
    )


def _screening(context: ModelContext, result: Regression) -> Contribution:
    model = context.model
    if result.screening is None or result.options.screen is None:
        return Contribution()
    level = probability(result.options.screen)
    methods = [
        Method("screening", context.say("methods.screen", level=level), response=context.response.text)
    ]
    is_modelled = model.law and not result.screening.outcomes
    if not model.errors.is_classical and not is_modelled:
        methods.append(Method("screening", context.say("methods.screen_errors")))
    passed = [item.term for item in result.screening.items if item.passes(result.options.screen)]
    forced = [term for term in model.design.terms if term not in passed]
    sentences = [
        context.say(
            "screen.passed" if passed else "screen.none", level=level, predictors=context.term_names(passed)
        ),
        context.say("screen.kept", level=level, predictors=context.term_names(forced)) if forced else (),
    ]
    limitations = [context.say("caution.screening")] if passed and not model.selection else []
    is_plain = passed and not forced and not model.selection  # the model's opening sentence names them
    if earlier := result.earlier_table:
        tested, candidates = Contribution(), [item.term for item in result.screening.items]
        others = [row for row in earlier.characteristics if row.described.term not in candidates]
        is_partial = any(row.association and row.association.passes(result.options.screen) for row in others)
        lead = (
            context.say("screen.candidates", predictors=context.term_names(candidates)) if is_partial else ()
        )
        sentences = [lead, *sentences]
        if is_plain:
            sentences = [lead, context.say("screen.earlier.among" if lead else "screen.earlier", level=level)]
        if is_plain and lead and len(passed) == len(candidates):  # the model's sentence names them
            sentences = [context.say("screen.earlier.all", level=level)]
        if lead:
            methods[0] = replace(methods[0], text=context.say("methods.screen.candidates", level=level))
        elif result.unadjusted:  # which 单因素分析 would be taken for
            methods[0] = replace(methods[0], text=context.say("methods.screen.groups", level=level))
    elif result.tested_earlier:
        tested, candidates = Contribution(), [item.term for item in result.screening.items]
        if not set(candidates).issuperset(result.tested_earlier):
            lead = context.say("screen.candidates", predictors=context.term_names(candidates))
            sentences = [lead, *sentences]
            methods[0] = replace(methods[0], text=context.say("methods.screen.candidates", level=level))
        elif is_plain:
            sentences = [context.say("screen.earlier.tests", level=level)]
    elif is_modelled:
        methods.insert(0, Method("screening", context.say("methods.screening")))
        tested = Contribution(variables=[(item.term.expression, "other") for item in result.screening.items])
        tests = _ratio_tests(context, result)
        if _is_beside_adjusted(context, result):
            table = unadjusted_table(context, result.unadjusted, tests)
            found = [term for term, test in tests.items() if model.rejects(test)]
            lead = context.say("screen.within", table=table)
            if is_plain and found:
                sentences = [_who_passed(context, found, passed, level)]
            blocks = [*paragraph(lead, *sentences), table]
            return combine(tested, Contribution(blocks, methods, limitations=limitations))
        alone = lone_contexts(context, result.unadjusted) if tests else []
        tested = replace(
            tested, blocks=word_screening(context, result.screening, result.options.screen, alone)
        )
    elif compared := result.screening_table:
        narrator = context.narrator.noting(context.unclustered_note)
        tested = word_screening_table(narrator, compared, result.options.screen)
    else:
        tested = word_associations(
            context.narrator.noting(context.unclustered_note), result.screening, result.options.screen
        )
    verdict = Contribution(paragraph(*sentences), methods, limitations=limitations)
    return combine(replace(tested, findings=()), verdict)


def _model_and_unadjusted(context: ModelContext, result: Regression) -> Contribution:
    """The univariable results come first, and what the adjustment changed joins the model's text."""
    model = against_main(context, report_model(context, result.baseline), result.main)
    unadjusted = result.unadjusted if "univariable" in result.shown else ()
    blocks = before_pointer(model.blocks, adjustment_changes(context, unadjusted))
    model = replace(model, blocks=blocks)
    if _ratio_tests(context, result):  # the table came with the screening
        return model
    screened = result.screening.items if result.screening and result.screening.outcomes else ()
    differing = [item.term for item in screened if item.passes(context.model.alpha)]
    first = report_unadjusted(context, unadjusted, differing)
    return replace(combine(model, first), blocks=[*first.blocks, *blocks])


def word_regression(result: Regression, narrator: Narrator) -> Chapter:
    is_of_a_curve = any(
        own.is_spline and not result.appraisal.is_control(own) for own in result.appraisal.model.groups
    )
    if is_of_a_curve and result.appraisal.focus:  # it is there for the shape, and predicts nothing
        unwanted = {"roc_plot", "calibration_plot"} - set(result.options.show)
        narrator = narrator.for_analysis(narrator.analysis_id, narrator.shown - unwanted)
    context = ModelContext(narrator, result.appraisal, result.options, result.is_counted)
    predictions = report_predictions(context, result.predictions), report_solutions(context, result.solutions)
    is_compared = result.screening or (result.preliminaries and result.preliminaries.baseline.by)
    is_multivariable = is_compared and context.is_adjusted
    counted: Text = ()
    if result.unadjusted and "univariable" in result.shown and not result.is_counted:  # before its table
        counted, context = outcomes_sentence(context), replace(context, has_counted_outcomes=True)
    screening = _screening(context, result)
    has_table = not (result.earlier_table or result.tested_earlier or _is_beside_adjusted(context, result))
    leads_in = not has_table and not context.model.selection  # one sentence needs no heading
    model, checks = _model_and_unadjusted(context, result), report_checks(context)
    if leads_in and (lead := screening.blocks[-1:]) and isinstance(lead[0], Paragraph):
        screening = replace(screening, blocks=screening.blocks[:-1])
        model = replace(model, blocks=opened_by(lead[0].text, model.blocks))
    if counted and screening.blocks:
        screening = replace(screening, blocks=opened_by(counted, screening.blocks))
    elif counted:
        model = replace(model, blocks=opened_by(counted, model.blocks))
    has_interactions = result.subgroups and any(split.interaction for split in result.subgroups.splits)
    is_frame = has_interactions and "亚组" in result.options.title  # the model only frames them
    stands_alone = bool(is_frame) and not (context.shows("fit") or result.unadjusted)
    if stands_alone:
        model, checks = replace(model, blocks=()), replace(checks, blocks=(), methods=())
    subgroups = report_subgroups(context, result.subgroups, stands_alone)
    content = combine(
        _overview(context, result),
        () if leads_in else under_heading(narrator, "univariable", screening),
        report_selection(context, result.options, result.step_models),
        under_heading(
            narrator,
            "multivariable" if is_multivariable else "regression",
            screening if leads_in else (),
            model,
        ),
        checks,
        subgroups,
        under_heading(narrator, "prediction", *predictions),
        worked_section(context),
    )
    if is_frame and result.subgroups:  # the whole sample's finding, unless the conclusion has it already
        whole = whole_sample_finding(context, result.subgroups)
        content = replace(content, findings=[whole, *subgroups.findings])
    setup = context.model.setup
    kind = "instrumented" if setup.instruments else "absorbed" if setup.effects else model_kind(context)
    return Chapter(
        context.say(f"title.{kind}", response=context.plain_response),
        content,
        [((), context.design.sample)],
        is_secondary=bool(is_frame or (is_of_a_curve and result.appraisal.focus)),
        endpoint=context.say("methods.event") if setup.family.name == "cox" else (),
    )
