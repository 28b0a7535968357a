"""A difference in differences: what its coefficient is, what it assumes, and a key variable's size."""

from collections.abc import Collection

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.models.magnitudes import Magnitude, MarginalEffect, find_magnitudes, find_marginal_effects
from reportgen.models.treatment import Cohorts
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.findings.sizes import change_clause
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.extent import counted_units, period_span, unit_name
from reportgen.sections.scores import name_of_values
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, decimals_needed, with_unit


def cohort_sentence(narrator: Narrator, cohorts: Cohorts) -> Text:
    treated = narrator.say(
        "treatment.staggered" if cohorts.is_staggered else "treatment.at_once",
        units=counted_units(narrator, cohorts.treated - cohorts.throughout),
        span=period_span(narrator, cohorts.starts[0], cohorts.starts[-1]),
        count=len(cohorts.starts),
    )
    throughout = narrator.say("treatment.throughout", units=counted_units(narrator, cohorts.throughout))
    untreated = narrator.say(
        "treatment.untreated" if cohorts.untreated else "treatment.no_untreated",
        units=counted_units(narrator, cohorts.untreated),
        name=unit_name(narrator),
    )
    clauses = join([treated, throughout if cohorts.throughout else (), untreated], "，")
    return narrator.say("treatment.cohorts", clauses=clauses)


def treatment_sentence(context: ModelContext) -> Text:
    """An estimate that is significant is named in its own sentence."""
    appraisal = context.appraisal
    if (treatment := appraisal.treatment) is None:
        return ()
    if appraisal.is_readable and context.model.rejects(appraisal.term_tests[treatment.term]):
        return ()
    return context.say("treatment.is_estimate", predictor=context.name(treatment.term.expression))


def treatment_frame(context: ModelContext) -> Contribution:
    if (treatment := context.appraisal.treatment) is None:
        return Contribution()
    methods = [Method("design", context.say("methods.treatment"))]
    if not treatment.cohorts or not (treatment.cohorts.is_staggered or treatment.cohorts.throughout):
        return Contribution(methods=methods)
    units = unit_name(context.narrator)
    return Contribution(
        methods=[*methods, Method("design", context.say("methods.staggered", units=units))],
        limitations=[context.say("limit.staggered", units=units)],
    )


def magnitude_sentences(context: ModelContext, without: Collection[Term] = ()) -> Text:
    """Economics asks for them; other fields give standardized coefficients."""
    if not context.narrator.style.is_stacked and not context.design.scope.panel:
        return ()
    magnitudes = [own for own in find_magnitudes(context.appraisal) if own.term not in without]
    marginal = [own for own in find_marginal_effects(context.appraisal) if own.term not in without]
    return join(
        [*(_magnitude(context, own) for own in magnitudes), *(_marginal(context, own) for own in marginal)]
    )


def marginal_number(context: ModelContext, marginal: MarginalEffect) -> Number:
    numbers = context.narrator.numbers
    return numbers.estimate(marginal.value, max(numbers.style.decimals, decimals_needed(marginal.value)))


def _marginal(context: ModelContext, marginal: MarginalEffect) -> Text:
    numbers = context.narrator.numbers
    points = 100 * abs(marginal.for_step)
    return context.say(
        "magnitude.marginal." + ("rises" if marginal.value > 0 else "falls"),
        predictor=context.name(marginal.term.expression),
        value=marginal_number(context, marginal),
        points=numbers.estimate(points, max(1, decimals_needed(points))),
    )


def _has_lost_rows(context: ModelContext) -> bool:
    """Then its standard deviations are not those of the table of descriptives."""
    sample = context.design.sample
    return bool(sample.dropped_rows or sample.singletons) or any(step.failed for step in sample.exclusions)


def _magnitude(context: ModelContext, magnitude: Magnitude) -> Text:
    numbers = context.narrator.numbers
    share: Text = ()
    if percent := magnitude.of_mean or magnitude.of_sd:
        key = "magnitude.of_mean" if magnitude.of_mean else "magnitude.of_sd"
        share = context.say(key, percent=numbers.estimate(percent, 1))
    if magnitude.sd is None:
        return context.say("magnitude.treatment", share=share) if share else ()
    expression = magnitude.term.expression
    unit = context.narrator.names.unit(expression)
    sd = numbers.estimate(magnitude.sd, context.narrator.style.decimals)
    return context.say(
        "magnitude.sd",
        predictor=name_of_values(context.narrator, expression),
        where=context.say("magnitude.in_sample") if _has_lost_rows(context) else (),
        sd=context.say("unit.percentage_points", amount=sd) if unit == "%" else with_unit(sd, unit),
        clauses=join([change_clause(context, magnitude.size), share], "，"),
    )
