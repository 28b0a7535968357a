"""How many cases there were, how many were left out and how many were used."""

import re
from collections import Counter
from collections.abc import Sequence

from reportgen.design.computed import Shift
from reportgen.design.sample import Sample, exclusion
from reportgen.document.text import Text, literal, plain
from reportgen.models.panel import report_extent
from reportgen.sections.contribution import Chapter
from reportgen.sections.data_and_methods.filtered import (
    Clauses,
    collected_clauses,
    excluded_clauses,
    subsample_clauses,
)
from reportgen.sections.panel.extent import counted_units, period_span, shift_kinds
from reportgen.sections.titles import Titled
from reportgen.terms.tree import ColumnName, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact

_MOST_SIZES, _LONGEST_SIZES = 2, 50  # beyond these clauses or characters, a range stands for them
_MOST_RESPONSES = 6
_MOST_GAPPED = 3
_CAUSES = ("missing", "shifted", "subsample", "singletons")


def _losses(narrator: Narrator, sample: Sample) -> Clauses:
    gaps = [sample.scope.rests_on(ColumnName(variable.name), Shift) for variable, _ in sample.missing]
    dropped = "cases.dropped.shifted" if gaps and all(gaps) else "cases.dropped"
    shared = narrator.scope.report_filter
    if shared and exclusion(shared).undecided and excluded_clauses(narrator):
        dropped = "cases.dropped.others"
    losses = {dropped: len(sample.dropped_rows), "cases.singletons": len(sample.singletons)}
    kinds = shift_kinds(narrator, sample.scope)
    clauses = tuple(narrator.say(key, count=count, kinds=kinds) for key, count in losses.items() if count)
    if not clauses:
        return ()
    if len(clauses) == 2:
        clauses = (clauses[0] + narrator.say("cases.singletons.also", count=len(sample.singletons)),)
    panel = sample.scope.panel
    if panel and (units := panel.extent(sample.rows).units) < report_extent(sample.scope).units:
        return *clauses, narrator.say("cases.used.units", n=sample.size, units=counted_units(narrator, units))
    return *clauses, narrator.say("cases.used", n=sample.size)


def _main_sample(narrator: Narrator, sample: Sample) -> Clauses:
    """Other tables may have more rows, so this one is not called the final sample."""
    losses, panel = _losses(narrator, sample), sample.scope.panel
    if not losses:
        return ()
    after = narrator.say("cases.after", losses=join(losses[:-1], "，"))
    if panel is None:
        return after, narrator.say("cases.used.main.rows", n=sample.size)
    extent = panel.extent(sample.rows)
    units, whole = counted_units(narrator, extent.units), report_extent(sample.scope)
    if (extent.first, extent.last) != (whole.first, whole.last):
        units += period_span(narrator, extent.first, extent.last)
    used = narrator.say("cases.used.main", n=sample.size, units=units)
    lost_balance = whole.is_balanced and not extent.is_balanced
    return after, used + (narrator.say("cases.used.main.unbalanced") if lost_balance else ())


def _counts_in_tables(narrator: Narrator) -> bool:
    return narrator.scope.is_econometric or narrator.style.is_stacked


def _account(narrator: Narrator, sample: Sample) -> Text:
    clauses = subsample_clauses(narrator, sample) + _losses(narrator, sample)
    return join(clauses, "，") or narrator.say("cases.complete", n=sample.size)


def _account_by_column(
    narrator: Narrator, samples: Sequence[tuple[Text, Sample]], usual: Sample | None
) -> Text:
    columns_of: dict[Text, list[Value]] = {}
    for column, sample in samples:
        columns_of.setdefault(_account(narrator, sample), []).append(column)
    if len(columns_of) == 1:
        return next(iter(columns_of))
    parts = [
        narrator.say("cases.columns", columns=join(columns), account=account)
        for account, columns in columns_of.items()
        if not (usual and _counts_in_tables(narrator) and account == _account(narrator, usual))
    ]
    return join(parts, "；")


def _usual_sample(narrator: Narrator, analyses: Sequence[Titled]) -> Sample | None:
    """The sample that the opening sentence can speak of: that of every analysis of all the cases."""
    whole = [
        (sample, analysis.chapter.uses_valid_rows)
        for analysis in analyses
        for _, sample in analysis.chapter.samples
        if not subsample_clauses(narrator, sample)
    ]
    samples = [sample for sample, uses_valid_rows in whole if not uses_valid_rows]
    samples = samples or [sample for sample, _ in whole]
    sizes = Counter(sample.size for sample in samples)
    if (
        _counts_in_tables(narrator) and len(sizes) > 1
    ):  # a lag costs one column some rows, and the others none
        return max(samples, key=lambda sample: (sizes[sample.size], sample.size))
    return samples[0] if len(sizes) == 1 else None


def _columns_lose_no_more(chapter: Chapter, usual: Sample | None) -> bool:
    """Then the table's own counts and notes say all that there is to say of its columns' samples."""
    samples = [sample for _, sample in chapter.samples]
    known = set(usual.dropped_rows if usual else ())
    return len({tuple(kept.condition for kept in sample.exclusions) for sample in samples}) > 1 and all(
        known.issuperset(sample.dropped_rows)
        and not sample.singletons
        and not any(kept.undecided for kept in sample.exclusions)
        for sample in samples
    )


def _varies_by_variable(narrator: Narrator, chapter: Chapter) -> bool:
    scope = narrator.scope
    names = column_names(*(expression for expression, _ in chapter.content.variables))
    return chapter.uses_valid_rows and not scope.has_common_sample and not scope.gaps.keys().isdisjoint(names)


def _short_mention(narrator: Narrator, analysis: Titled, analyses: Sequence[Titled]) -> Text:
    """By its kind, such as 一般资料, which does for all of that kind."""
    title = analysis.chapter.title
    namesakes = [other for other in analyses if other.chapter.title == title]
    return narrator.say("cases.gaps.kind", title=title) if namesakes[1:] else title


def _differs_only_by_gaps(narrator: Narrator, chapter: Chapter) -> bool:
    samples = [sample for _, sample in chapter.samples]
    return bool(samples) and not any(subsample_clauses(narrator, own) or own.singletons for own in samples)


def _span(narrator: Narrator, counts: Sequence[int]) -> Value:
    low, high = min(counts), max(counts)
    return narrator.numbers.span(exact(low), exact(high)) if low < high else low


def _by_variables(narrator: Narrator, samples: Sequence[Sample]) -> Text:
    """For analyses too many to name."""
    gapped = dict.fromkeys(variable.label for sample in samples for variable, _ in sample.missing)
    is_named = len(gapped) <= _MOST_GAPPED and not any(re.fullmatch("[a-z0-9_]+", name) for name in gapped)
    return narrator.say(
        "cases.gaps.range",
        variables=either([literal(name) for name in gapped]) if is_named else narrator.say("cases.gaps.some"),
        sizes=_span(narrator, [sample.size for sample in samples]),
        losses=_span(narrator, [len(sample.dropped_rows) for sample in samples]),
    )


def _by_responses(narrator: Narrator, analyses: Sequence[Titled], samples: Sequence[Sample]) -> Text:
    """As at the visits of a follow-up. Empty unless each analysis lacks only its own response."""
    responses = {
        own.name: own
        for analysis in analyses
        for own in analysis.in_role("response")
        if isinstance(own, ColumnName)
    }
    sizes: dict[ColumnName, Sample] = {}
    for sample in samples:
        names = [variable.name for variable, _ in sample.missing]
        if len(names) != 1 or names[0] not in responses:
            return ()
        sizes[responses[names[0]]] = sample
    if not 1 < len(sizes) <= _MOST_RESPONSES:
        return ()
    return narrator.say(
        "cases.gaps.responses",
        responses=[narrator.names(response) for response in sizes],
        losses=[len(sample.dropped_rows) for sample in sizes.values()],
        sizes=[sample.size for sample in sizes.values()],
    )


def _sizes_with_gaps(narrator: Narrator, analyses: Sequence[Titled]) -> Text:
    """One sentence for analyses of all the cases that lose different rows."""
    by_variable = [own for own in analyses if _varies_by_variable(narrator, own.chapter)]
    samples = [
        (own, sample) for own in analyses if own not in by_variable for _, sample in own.chapter.samples
    ]
    by_size: dict[tuple[int, int], dict[Text, None]] = {}
    for analysis, sample in samples:
        by_size.setdefault((sample.size, len(sample.dropped_rows)), {})[analysis.mention] = None
    clauses = [
        narrator.say("cases.gaps.size", analyses=[*names], n=size, count=dropped)
        for (size, dropped), names in by_size.items()
        if dropped
    ]
    has_columns = any(len({sample.size for _, sample in own.chapter.samples}) > 1 for own in analyses)
    if has_columns or len(clauses) > _MOST_SIZES or len(plain(join(clauses))) > _LONGEST_SIZES:
        reduced = [sample for _, sample in samples if sample.dropped_rows]
        clauses = [_by_responses(narrator, analyses, reduced) or _by_variables(narrator, reduced)]
    kinds: list[Value] = [*dict.fromkeys(_short_mention(narrator, own, analyses) for own in by_variable)]
    clauses += [narrator.say("cases.gaps.valid_rows", analyses=kinds)] if kinds else []
    clauses += [narrator.say("cases.gaps.rest", n=size) for size, dropped in by_size if not dropped]
    return narrator.say("cases.gaps", clauses=join(clauses, "，"))


def _why_fewer(narrator: Narrator, analyses: Sequence[Titled], usual: Sample) -> Text:
    """An economist's tables count their own rows, and their notes give the filters and the singletons."""
    causes: dict[str, None] = {}
    known = set(usual.dropped_rows)
    for analysis in analyses:
        for _, sample in () if analysis.chapter.uses_valid_rows else analysis.chapter.samples:
            for variable, _ in () if known.issuperset(sample.dropped_rows) else sample.missing:
                is_shifted = sample.scope.rests_on(ColumnName(variable.name), Shift)
                causes["shifted" if is_shifted else "missing"] = None
            if sample.size > usual.size and usual.dropped_rows:
                causes["missing"] = None
            if subsample_clauses(narrator, sample):
                causes["subsample"] = None
            if len(sample.singletons) > len(usual.singletons):
                causes["singletons"] = None
    kinds = shift_kinds(narrator, usual.scope)
    named = [narrator.say(f"cases.cause.{cause}", kinds=kinds) for cause in _CAUSES if cause in causes]
    return narrator.say("cases.panel.fewer", causes=either(named)) if named else ()


def account_of_cases(narrator: Narrator, analyses: Sequence[Titled]) -> Text:
    """One sentence for the report, and then one for each set of analyses that it does not hold for."""
    opening = collected_clauses(narrator)
    usual = _usual_sample(narrator, analyses)
    if usual is None and all(_differs_only_by_gaps(narrator, entry.chapter) for entry in analyses):
        collected = narrator.say("cases.sentence", clauses=join(opening, "，"))
        return collected + _sizes_with_gaps(narrator, analyses)
    if (
        usual
        and narrator.style.is_stacked
        and len(analyses) > 1
        and (fewer := _why_fewer(narrator, analyses, usual))
    ):
        parts = (opening, _main_sample(narrator, usual))
        return join(
            [*(narrator.say("cases.sentence", clauses=join(own, "，")) for own in parts if own), fewer]
        )
    if usual:
        closing = "used" if excluded_clauses(narrator) else "these_used" if len(opening) > 1 else "all_used"
        opening += _losses(narrator, usual) or (narrator.say(f"cases.{closing}", n=usual.size),)
    users_of: dict[Text, dict[Text, None]] = {}
    for analysis in analyses:
        chapter = analysis.chapter
        if _columns_lose_no_more(chapter, usual):
            continue
        account = _account_by_column(narrator, chapter.samples, usual)
        name = analysis.mention
        if _varies_by_variable(narrator, chapter):
            subsample = subsample_clauses(narrator, chapter.samples[0][1])
            account = join([*subsample, narrator.say("cases.valid_rows")], "，")
            name = name if subsample else _short_mention(narrator, analysis, analyses)
        if account and not (usual and account == _account(narrator, usual)):
            users_of.setdefault(account, {})[name] = None
    exceptions = [
        narrator.say("cases.within", analyses=list(users), account=account)
        if len(analyses) > 1
        else narrator.say("cases.sentence", clauses=account)
        for account, users in users_of.items()
    ]
    return join([narrator.say("cases.sentence", clauses=join(opening, "，")), *exceptions])
