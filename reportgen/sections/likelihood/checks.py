"""The section on a likelihood model's checks, and their full account on the review sheet."""

from reportgen.document.nodes import Block
from reportgen.document.text import Text
from reportgen.models.diagnosis import Diagnosis
from reportgen.models.likelihood.separation import ScantLevel, scant_levels
from reportgen.sections.checks.influence import MAX_FLAGGED_ROWS, name_rows, refit_sentences
from reportgen.sections.checks.table import checks_table
from reportgen.sections.contribution import Contribution, Method, under_heading
from reportgen.sections.findings.conditions import compared_levels
from reportgen.sections.groups import name_group
from reportgen.sections.likelihood.families import family_parts
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import decimal, paragraph, row
from reportgen.wording.numbers import exact

_MOST_SCANT = 3  # levels that are named
_WIDE = 20  # an interval's upper limit over its lower
_HANDFUL = 5  # events


def _few_events(context: ModelContext, level: ScantLevel) -> Text:
    group = name_group(context.narrator, level.variable, [level.level])
    return context.say("diagnostics.scant_level", group=group, count=level.events)


def _scant_levels(context: ModelContext) -> Text:
    levels = scant_levels(context.model) if context.model.is_sound else []
    clauses = [_few_events(context, own) for own in levels]
    if len(levels) > _MOST_SCANT:
        factors: list[Value] = [*dict.fromkeys(context.name(own.variable) for own in levels)]
        clauses = [context.say("diagnostics.scant_factors", factors=factors)]
    return context.say("diagnostics.scant", clauses=join(clauses, "，")) if levels else ()


def _thin_findings(context: ModelContext) -> list[Text]:
    """Levels that are said to differ, on a handful of events."""
    found = {
        (effect.variable, levels[0])
        for association in context.appraisal.studied
        if association.claim.holds
        for effect in association.effects
        if effect.sign and (levels := compared_levels(context, effect))
    }
    thin = scant_levels(context.model, _HANDFUL) if found and context.model.is_sound else ()
    clauses = [_few_events(context, own) for own in thin if (own.variable, own.level) in found]
    return [context.say("limit.thin_levels", clauses=join(clauses, "，"))] if clauses else []


def _wide_findings(context: ModelContext) -> list[Text]:
    names: dict[Value, None] = {}
    for association in context.appraisal.studied:
        if association.claim.holds:
            sizes = [own.size for own in association.effects if own.sign and own.size]
            if any(size.low and size.high and size.high > _WIDE * size.low for size in sizes):
                names[context.plain_name(association.variable)] = None
    return [context.say("limit.wide_intervals", predictors=[*names])] if names else []


def _shared_sentences(context: ModelContext, diagnosis: Diagnosis) -> list[Text]:
    narrator, checks = context.narrator, diagnosis.checks
    scant = _scant_levels(context)
    sentences = []
    if check := checks.get("collinearity"):
        key = "diagnostics.vif" if check.name == "vif" else "diagnostics.variable_vif"
        measure = context.say(key, value=narrator.numbers.statistic(check.statistic))
        sentences.append(context.say(f"diagnostics.collinearity.{check.verdict}", measure=measure))
    if len(diagnosis.influential):
        rows = context.say("diagnostics.influential", cases=narrator.cases(len(diagnosis.influential)))
        sentences.append(
            refit_sentences(context, diagnosis, rows, with_move="influence" in diagnosis.failures)
        )
    elif "influence" in checks and not scant:  # Cook's one step misses the only event of a level
        largest = narrator.numbers.statistic(checks["influence"].statistic)
        sentences.append(
            context.say("diagnostics.no_outliers", largest=largest, limit=exact(diagnosis.limits["cook"]))
        )
    if (events := checks["sample_size"]).verdict != "passed":
        sentences.append(context.say("diagnostics.few_events", value=exact(events.statistic or 0, 3)))
    return [*sentences, scant]


def _influential_rows(context: ModelContext, diagnosis: Diagnosis) -> list[Block]:
    narrator = context.narrator
    limit = exact(diagnosis.limits["cook"])
    if not len(diagnosis.influential):
        return paragraph(
            context.say("influence.harmless", cook=limit) if "influence" in diagnosis.checks else ()
        )
    shown = diagnosis.influential[:MAX_FLAGGED_ROWS]
    body = [
        row(
            int(context.design.sample.row_numbers[case]),
            narrator.numbers.statistic(diagnosis.cases.cooks_distance[case]),
        )
        for case in shown
    ]
    notes = [
        narrator.say("note.flagged", cook=limit),
        narrator.say("note.flagged_cut", count=len(shown)) if len(diagnosis.influential) > len(shown) else (),
    ]
    table = narrator.table("flagged", decimal("row", "cook"), body, notes)
    sentences = [
        context.say("influence.flagged", count=len(diagnosis.influential), table=table),
        refit_sentences(context, diagnosis, name_rows(context, diagnosis.influential)),
        context.say("influence.kept"),
    ]
    return [*paragraph(*sentences), table]


def review_checks(context: ModelContext, diagnosis: Diagnosis) -> list[Block]:
    table = checks_table(context, diagnosis)
    return [
        *paragraph(context.say("diagnostics.lead", table=table)),
        table,
        *_influential_rows(context, diagnosis),
    ]


def model_doubts(context: ModelContext) -> list[Text]:
    """Departures that are too slight for a warning, but are limitations."""
    diagnosis = context.appraisal.diagnosis
    is_checked = context.model.law and context.model.is_sound
    return list(family_parts(context).doubts(context, diagnosis)) if diagnosis and is_checked else []


def report_checks(context: ModelContext, diagnosis: Diagnosis) -> Contribution:
    """Hiding the section hides no failed check: that stands among the limitations."""
    blocks: list[Block] = []
    if context.shows("diagnostics"):
        own, figures = family_parts(context).checks(context) if context.model.is_sound else ((), ())
        tables = [checks_table(context, diagnosis)] if context.shows("checks_table") else []
        pointers = [context.say("diagnostics.lead", table=table) for table in tables]
        blocks = [*paragraph(*own, *_shared_sentences(context, diagnosis), *pointers), *figures, *tables]
    is_told = context.model.is_sound and (context.shows("diagnostics") or bool(diagnosis.failures))
    methods = [Method("checks", context.say("methods.diagnostics"))] if is_told else []
    doubts = model_doubts(context)
    if blocks and (diagnosis.checks["sample_size"].verdict == "slight" or _scant_levels(context)):
        doubts.append(context.say("limit.sample_size"))
    elif blocks:
        doubts += _thin_findings(context) or _wide_findings(context)
    return under_heading(
        context.narrator,
        "diagnostics",
        Contribution(blocks, methods, limitations=doubts, review=review_checks(context, diagnosis)),
        _influential_rows(context, diagnosis) if context.shows("influence") else [],
    )
