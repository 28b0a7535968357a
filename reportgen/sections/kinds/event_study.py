"""An event study: its equation, the earlier and the later periods, and the placebo test."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Figure
from reportgen.document.panels import EventCoefficients, PlaceboEstimates
from reportgen.document.text import Text, plain
from reportgen.models.event_study import BASE, EventStudy, Period
from reportgen.models.notices import Notice
from reportgen.sections.checks.cautions import model_cautions
from reportgen.sections.coefficients.side_by_side import stacked_table
from reportgen.sections.contribution import Caution, Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.findings.sizes import change_clause, star_percent
from reportgen.sections.left_out import left_out_sentence
from reportgen.sections.linear.specification import event_specification
from reportgen.sections.model import model_methods
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panel.extent import counted_units, unit_name
from reportgen.sections.panel.treatment import cohort_sentence
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import VERDICTS, Narrator, paragraph
from reportgen.wording.numbers import exact


def _sign(context: ModelContext, period: Period) -> int:
    estimate = period.estimate
    return (1 if estimate.value > 0 else -1) * estimate.is_significant(context.model.alpha)


def _named(context: ModelContext, periods: Sequence[Period]) -> Value:
    """Neighbours as a range."""
    runs: list[list[Period]] = []
    for period in periods:
        if not runs or period.number != runs[-1][-1].number + 1:
            runs.append([])
        runs[-1].append(period)
    names: list[Value] = []
    for run in runs:
        own: list[Value] = [context.name(period.term.expression) for period in run]
        names += own if len(run) < 3 else [context.say("event.range", first=own[0], last=own[-1])]
    return names


def _values(context: ModelContext, periods: Sequence[Period]) -> list[Value]:
    numbers = context.narrator.numbers
    return [numbers.coefficient(period.estimate) for period in periods]


def _pre_trend(context: ModelContext, result: EventStudy) -> Contribution:
    """Its sentence stands first among the findings."""
    test = result.pre_trend
    if test is None:
        sentence = context.say("event.pre_trend.untested" if result.earlier else "event.pre_trend.none")
        return Contribution(paragraph(sentence), limitations=[context.say("limit.pre_trend.untested")])
    evidence = context.narrator.f_evidence(test, "event.evidence")
    verdict = "failed" if result.has_pre_trend else "passed"
    count = "several" if len(result.earlier) > 1 else "one"
    lone = [period for period in result.earlier if _sign(context, period) and not result.has_pre_trend]
    named = _named(context, lone)
    starred = [
        period
        for period in result.earlier
        if not (lone or result.has_pre_trend) and context.narrator.numbers.star_level(period.estimate.p_value)
    ]
    sentences = [
        context.say(
            f"event.pre_trend.{verdict}.{count}", evidence=evidence, periods=_named(context, result.earlier)
        ),
        context.say("event.pre_trend.lone", periods=named, values=_values(context, lone)) if lone else (),
        context.say(
            "event.pre_trend.starred",
            periods=_named(context, starred),
            level=star_percent(context, starred[0].estimate.p_value),
        )
        if starred
        else (),
    ]
    said = Contribution(
        paragraph(*sentences),
        [Method("checks", context.say("methods.pre_trend"))],
        findings=[context.say(f"finding.pre_trend.{'lone' if lone else verdict}", periods=named)],
    )
    if not result.has_pre_trend:
        return said
    problem, remedy = context.say("caution.pre_trend", evidence=evidence), context.say("remedy.pre_trend")
    caution = Caution(Notice("check_failed", {"check": "pre_trend"}), problem, remedy)
    return replace(said, cautions=[caution], limitations=[context.say("limit.pre_trend")])


def _dynamics(context: ModelContext, result: EventStudy) -> Text:
    by_sign: dict[int, list[Period]] = {}
    for period in result.later:
        if period.estimate.p_value is not None:
            by_sign.setdefault(_sign(context, period), []).append(period)
    clauses = []
    for sign, periods in sorted(by_sign.items(), key=lambda pair: not pair[0]):
        is_all = len(periods) == len(result.later) > 1
        is_rest = not sign and len(periods) > 2 and sum(map(len, by_sign.values())) == len(result.later)
        named = (
            context.say("event.all" if is_all else "event.rest")
            if is_all or is_rest
            else _named(context, periods)
        )
        if sign and len(periods) > 2 and not is_all and periods == result.later[-len(periods) :]:
            named = context.say("event.onwards", count=periods[0].number)
        clauses.append(
            context.say(
                f"event.later.{VERDICTS[sign]}",
                periods=named,
                level=star_percent(context, max(period.estimate.p_value or 0 for period in periods)),
                all=context.narrator.all_of(len(periods)),
            )
        )
    if len(result.later) > 1 and set(by_sign) in ({1}, {-1}):
        ends = _values(context, (result.later[0], result.later[-1]))
        first, last = (context.name(period.term.expression) for period in (result.later[0], result.later[-1]))
        clauses.append(context.say("event.course", first=first, last=last, start=ends[0], end=ends[1]))
    return context.say("event.later", clauses=join(clauses, "，")) if clauses else ()


def _pooled(context: ModelContext) -> tuple[Text, Text]:
    """For the text, and for the conclusion."""
    effect = context.appraisal.findings[0].associations[0].effects[0]
    estimate = effect.estimate
    if estimate is None or effect.size is None or estimate.p_value is None:
        return (), ()
    starred = context.narrator.numbers.star_level(estimate.p_value)
    verdict = "significant" if effect.sign else "marginal" if starred else "insignificant"
    names: dict[str, Value] = {
        "b": context.narrator.numbers.coefficient(estimate),
        "level": star_percent(context, estimate.p_value),
        "change": change_clause(context, effect.size),
        "response": context.plain_response,
    }
    return context.say(f"event.pooled.{verdict}", **names), context.say(f"finding.event.{verdict}", **names)


def _figure(context: ModelContext, result: EventStudy) -> Figure:
    def label(period: Period) -> Text:
        bound = ("≤" if period.number < 0 else "≥") * period.is_pooled
        return join([bound, exact(period.number)])

    by_number = {period.number: period for period in result.periods}
    numbers = range(min(BASE, *by_number), max(by_number) + 1)
    estimates = [by_number[number].estimate if number in by_number else None for number in numbers]
    panel = EventCoefficients(
        context.say("axis.event_time"),
        context.say("axis.event_coefficient"),
        tuple(label(by_number[number]) if number in by_number else exact(number).text for number in numbers),
        tuple(estimate.value if estimate else None for estimate in estimates),
        tuple(
            (estimate.low, estimate.high)
            if estimate and estimate.low is not None and estimate.high is not None
            else None
            for estimate in estimates
        ),
        numbers.index(BASE),
    )
    return context.narrator.figure(
        "event_study", [panel], [context.say("note.event_figure")], response=context.response
    )


def _placebo(context: ModelContext, result: EventStudy) -> Contribution:
    if (placebo := result.placebo) is None:
        return Contribution()
    narrator, numbers = context.narrator, context.narrator.numbers
    panel = PlaceboEstimates(
        context.say("axis.placebo"), context.say("axis.placebo_count"), placebo.draws, placebo.estimate
    )
    figure = narrator.figure("placebo", [panel], [context.say("note.placebo")], response=context.response)
    passes = placebo.p_value < narrator.alpha
    is_claimed = context.appraisal.findings[0].associations[0].claim.holds
    verdict = "passed" if passes else "failed" if is_claimed else "null"
    sentences = [
        context.say(
            "placebo.lead.staggered" if result.cohorts.is_staggered else "placebo.lead",
            count=len(placebo.draws),
            figure=figure,
            units=unit_name(narrator),
        ),
        context.say(
            "placebo.draws" if placebo.extreme else "placebo.draws.none",
            mean=numbers.estimate(placebo.mean),
            sd=numbers.estimate(placebo.sd),
            extreme=placebo.extreme,
            b=numbers.estimate(placebo.estimate),
            p=narrator.p(placebo.p_value),
        ),
        context.say(f"placebo.{verdict}"),
    ]
    return Contribution(
        [*paragraph(*sentences), figure],
        [Method("checks", context.say("methods.placebo", count=len(placebo.draws), seed=placebo.seed))],
        findings=[context.say(f"finding.placebo.{verdict}")],
    )


def _texts(blocks: Sequence[Block]) -> list[Text]:
    return [getattr(block, "text", ()) for block in blocks]


def word_event_study(result: EventStudy, narrator: Narrator) -> Chapter:
    narrator = narrator.with_stars()
    pooled, dynamic = (ModelContext(narrator, own, result.options) for own in (result.pooled, result.dynamic))
    folded = {plain(narrator.say("role.control")): result.controls} if result.controls else {}
    controls = narrator.say(
        "note.folded", name=narrator.say("role.control"), terms=pooled.term_names(result.controls)
    )
    table = stacked_table(
        [pooled, dynamic],
        [narrator.say("column.pooled_effect"), narrator.say("column.dynamic_effect")],
        "event_study",
        folded=folded,
        leading=pooled.design.terms[:1],
        notes=[pooled.say("note.response"), narrator.say("note.event_base"), controls if folded else ()],
        names={"response": pooled.response},
    )
    figure = _figure(dynamic, result)
    late = narrator.say("event.late", units=counted_units(narrator, result.late_units))
    sample = [cohort_sentence(narrator, result.cohorts), late if result.late_units else ()]
    if result.repeats_estimate and not result.late_units:
        sample = []
    earlier = _pre_trend(dynamic, result)
    repeated = narrator.say("event.pooled.repeated"), ()
    average, concluded = repeated if result.repeats_estimate else _pooled(pooled)
    results = paragraph(
        narrator.say("event.results", table=table, figure=figure),
        *_texts(earlier.blocks),
        _dynamics(dynamic, result),
        average,
        narrator.say("event.despite_trend") if result.has_pre_trend else (),
        narrator.say("event.staggered") if result.cohorts.is_staggered else (),
        left_out_sentence(narrator, pooled.model),
    )
    frame = model_methods(pooled)
    content = combine(
        replace(frame, variables=[entry for entry in frame.variables if entry[1] != "focus"]),
        model_cautions(pooled),
        under_heading(
            narrator,
            "event_study",
            event_specification(dynamic, result, sample),
            replace(earlier, blocks=[*results, table, figure], findings=[*earlier.findings, concluded]),
            _placebo(pooled, result),
        ),
    )
    return Chapter(narrator.say("title.event_study"), content, [((), pooled.design.sample)])
