"""How many cases there were, how many were left out and how many were used."""

import re
from collections import Counter
from collections.abc import Sequence

from reportgen.design.computed import Shift
from reportgen.design.sample import Exclusion, Sample, exclusion
from reportgen.document.text import Text, literal, plain
from reportgen.models.panel import report_extent
from reportgen.sections.conditions import condition_text, negated
from reportgen.sections.contribution import Chapter
from reportgen.sections.events import is_unwelcome
from reportgen.sections.groups import is_denial, short_group_name
from reportgen.sections.panel.extent import counted_units, extent_clause, period_span, shift_kinds
from reportgen.sections.titles import Titled
from reportgen.terms.tree import ColumnName, Condition, LevelTest, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import exact
from reportgen.wording.subjects import counts_people

Clauses = tuple[Text, ...]
_MOST_SIZES, _LONGEST_SIZES = 2, 50  # beyond these clauses or characters, a range stands for them
_MOST_RESPONSES = 6
_MOST_GAPPED = 3
_CAUSES = ("missing", "shifted", "subsample", "singletons")


def _of_those(narrator: Narrator, key: str, condition: Condition, **counts: int) -> Text:
    """A level that ends in 者 names the cases by itself, and takes no second one."""
    text = condition_text(narrator, condition)
    if not plain(text).endswith("者") or narrator.style.is_stacked:
        return narrator.say(key, condition=text, **counts)
    words = (
        plain(text).partition("为")[2]
        if isinstance(condition, LevelTest) and condition.equal
        else plain(text)
    )
    return narrator.say(key, condition=words.removesuffix("者"), **counts)


def _picks_cases(narrator: Narrator, condition: Condition) -> bool:
    """编号≠60 means nothing to a reader."""
    labels = (plain(narrator.names(ColumnName(name)).text) for name in column_names(condition))
    return all(re.search("(?i)[编序]号$|^id$", label) for label in labels)


def _kept(narrator: Narrator, key: str, kept: Exclusion) -> Clauses:
    """A filter that removes nobody goes unsaid."""
    if not kept.failed and not kept.undecided:
        return ()
    if not kept.failed:
        return (_undecided(narrator, "cases.only_gaps", kept),)
    if key == "cases.subsample" and _picks_cases(narrator, kept.condition):
        return (narrator.say("cases.picked", count=kept.failed + kept.undecided, n=kept.kept),)
    clause = _of_those(narrator, key, kept.condition, n=kept.kept)
    return (clause + _undecided(narrator, "cases.undecided", kept),)


def _undecided(narrator: Narrator, key: str, kept: Exclusion) -> Text:
    if not kept.undecided:
        return ()
    names = column_names(kept.condition)
    gapped = [name for name in names if narrator.scope.variable(name).has_gaps] or names
    variables = _either([narrator.names(ColumnName(name)).text for name in gapped])
    return narrator.say(key, count=kept.undecided, variables=variables, n=kept.kept)


def _other_group(narrator: Narrator, condition: Condition) -> Text:
    """有感染者 or 死亡者, where the condition keeps the other of two levels."""
    if not isinstance(condition, LevelTest) or not (factor := narrator.scope.factor(condition.column)):
        return ()
    left_out = [own for at, own in enumerate(factor.levels) if (at == condition.level) != condition.equal]
    if len(factor.levels) != 2 or is_denial(left_out[0]):
        return ()
    if is_unwelcome(literal(left_out[0])):
        return narrator.say("group.others", levels=left_out[0])
    is_trait = any(map(is_denial, factor.levels))
    return short_group_name(narrator, condition.column, left_out[0]) if is_trait else ()


def _excluded(narrator: Narrator) -> Clauses:
    """排除年龄<18岁者28例: people are counted by who was left out, where that is as plain to say."""
    scope = narrator.scope
    if not scope.report_filter or scope.panel or not counts_people(plain(narrator.say("word.counter"))):
        return ()
    kept = exclusion(scope.report_filter)
    if kept.failed and (others := _other_group(narrator, kept.condition)):
        clause = narrator.say("cases.excluded.group", group=others, count=kept.failed)
    elif kept.failed and (opposite := negated(kept.condition)):
        clause = _of_those(narrator, "cases.excluded", opposite, count=kept.failed)
    else:
        return ()
    return (clause + _undecided(narrator, "cases.excluded.missing", kept),)


def _panel_excluded(narrator: Narrator) -> Clauses:
    """Where the filter also meets gaps, both kinds of loss are counted, so that the numbers add up."""
    assert narrator.scope.report_filter
    kept = exclusion(narrator.scope.report_filter)
    if not (kept.failed and kept.undecided):
        return ()
    condition = condition_text(narrator, kept.condition)
    failed = narrator.say("cases.panel.failed", condition=condition, count=kept.failed)
    return (failed + _undecided(narrator, "cases.panel.undecided", kept),)


def _collected(narrator: Narrator) -> Clauses:
    scope = narrator.scope
    key = "cases.total.people" if counts_people(plain(narrator.say("word.counter"))) else "cases.total"
    total = narrator.say(key, n=len(scope.row_numbers))
    kept = _kept(narrator, "cases.filter", exclusion(scope.report_filter)) if scope.report_filter else ()
    kept = _excluded(narrator) or kept
    if scope.panel and kept:
        source = narrator.say("cases.panel.source", n=len(scope.row_numbers))
        return source, *(_panel_excluded(narrator) or kept), extent_clause(narrator, "cases.panel.filtered")
    return (extent_clause(narrator, "cases.panel"),) if scope.panel else (total, *kept)


def _subsample(narrator: Narrator, sample: Sample) -> Clauses:
    clauses = tuple(
        clause for kept in sample.exclusions for clause in _kept(narrator, "cases.subsample", kept)
    )
    weighting = sample.scope.weighting
    if weighting is None or sample.scope.dataset is narrator.scope.dataset:
        return clauses
    # Frequencies that only this analysis has.
    shared = sample.scope.report_filter
    size = exclusion(shared).kept if shared else len(sample.scope.row_numbers)
    return narrator.say("cases.repeated", name=narrator.names(weighting.expression), n=size), *clauses


def _losses(narrator: Narrator, sample: Sample) -> Clauses:
    gaps = [sample.scope.rests_on(ColumnName(variable.name), Shift) for variable, _ in sample.missing]
    dropped = "cases.dropped.shifted" if gaps and all(gaps) else "cases.dropped"
    shared = narrator.scope.report_filter
    if shared and exclusion(shared).undecided and _excluded(narrator):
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
    clauses = _subsample(narrator, sample) + _losses(narrator, sample)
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
        if not _subsample(narrator, sample)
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
    return bool(samples) and not any(_subsample(narrator, own) or own.singletons for own in samples)


def _span(narrator: Narrator, counts: Sequence[int]) -> Value:
    low, high = min(counts), max(counts)
    return narrator.numbers.span(exact(low), exact(high)) if low < high else low


def _by_variables(narrator: Narrator, samples: Sequence[Sample]) -> Text:
    """For analyses too many to name."""
    gapped = dict.fromkeys(variable.label for sample in samples for variable, _ in sample.missing)
    is_named = len(gapped) <= _MOST_GAPPED and not any(re.fullmatch("[a-z0-9_]+", name) for name in gapped)
    return narrator.say(
        "cases.gaps.range",
        variables=_either([literal(name) for name in gapped])
        if is_named
        else narrator.say("cases.gaps.some"),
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
            if _subsample(narrator, sample):
                causes["subsample"] = None
            if len(sample.singletons) > len(usual.singletons):
                causes["singletons"] = None
    kinds = shift_kinds(narrator, usual.scope)
    named = [narrator.say(f"cases.cause.{cause}", kinds=kinds) for cause in _CAUSES if cause in causes]
    return narrator.say("cases.panel.fewer", causes=_either(named)) if named else ()


def _either(texts: Sequence[Text]) -> Text:
    return join([join(texts[:-1], "、"), texts[-1]], "或")


def account_of_cases(narrator: Narrator, analyses: Sequence[Titled]) -> Text:
    """One sentence for the report, and then one for each set of analyses that it does not hold for."""
    opening = _collected(narrator)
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
        closing = "used" if _excluded(narrator) else "these_used" if len(opening) > 1 else "all_used"
        opening += _losses(narrator, usual) or (narrator.say(f"cases.{closing}", n=usual.size),)
    users_of: dict[Text, dict[Text, None]] = {}
    for analysis in analyses:
        chapter = analysis.chapter
        if _columns_lose_no_more(chapter, usual):
            continue
        account = _account_by_column(narrator, chapter.samples, usual)
        name = analysis.mention
        if _varies_by_variable(narrator, chapter):
            subsample = _subsample(narrator, chapter.samples[0][1])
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
