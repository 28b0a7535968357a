"""The rows that analyses left out, and whether that leaves them with different n."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from reportgen.design.computed import Shift
from reportgen.design.sample import Sample, common_size
from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text
from reportgen.models.notices import Notice
from reportgen.sections.blocks import spec_line
from reportgen.sections.contribution import Caution
from reportgen.sections.titles import Titled
from reportgen.terms.tree import ColumnName
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row

MAX_RUNS = 200
_MANY_INCOMPLETE = 0.2  # of the rows that pass the filters


def rows_text(narrator: Narrator, numbers: Sequence[int]) -> Text:
    """第2、5～9行."""
    numbers = list(dict.fromkeys(numbers))  # frequency weights repeat them
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    listed = [[number for _, number in run] for _, run in islice(runs, MAX_RUNS)]
    parts = [f"{run[0]}～{run[-1]}" if len(run) > 2 else "、".join(map(str, run)) for run in listed]
    key = "list.rows" if sum(map(len, listed)) == len(numbers) else "list.rows_cut"
    return narrator.say(key, rows="、".join(parts), count=len(numbers))


def _named_samples(narrator: Narrator, analyses: Sequence[Titled]) -> list[tuple[Text, Sample]]:
    """An analysis whose columns all use the same rows is named once."""
    named = []
    for analysis in analyses:
        section = narrator.say("sample.section", title=analysis.title)
        samples = analysis.chapter.samples
        if len({(sample.size, sample.dropped_rows) for _, sample in samples}) == 1:
            named.append((section, samples[0][1]))
        else:
            named += [
                (narrator.say("sample.columns", section=section, columns=column), sample)
                for column, sample in samples
            ]
    return named


def _dropped(narrator: Narrator, sample: Sample) -> Text:
    gaps: list[Value] = [
        narrator.say("sample.gap", name=variable.label, count=count)
        for variable, count in sorted(sample.missing, key=lambda pair: (-pair[1], pair[0].name))
    ]
    return narrator.say(
        "sample.dropped",
        count=len(sample.dropped_rows),
        rows=rows_text(narrator, sample.dropped_rows),
        gaps=join(gaps, "，"),
        n=sample.size,
    )


def _singletons(narrator: Narrator, sample: Sample) -> Text:
    rows = sample.singletons
    return narrator.say("sample.singletons", count=len(rows), rows=rows_text(narrator, rows)) if rows else ()


def many_incomplete(
    narrator: Narrator, analyses: Sequence[Titled], least_share: float = _MANY_INCOMPLETE
) -> Iterator[tuple[Titled | None, Caution]]:
    """One variable's gaps take rows from all the others, and may change what is found of them."""
    for analysis in (analysis for analysis in analyses if not analysis.chapter.uses_valid_rows):
        for _, sample in analysis.chapter.samples:
            dropped = len(sample.dropped_rows)
            if sample.missing and dropped > least_share * (dropped + sample.size):
                variable, gaps = max(sample.missing, key=lambda pair: pair[1])
                if narrator.scope.rests_on(ColumnName(variable.name), Shift) and 3 * gaps >= 2 * dropped:
                    continue  # that a lag lacks the first periods is no gap in the data
                values = {"dropped": dropped, "n": sample.size, "gaps": gaps}
                problem = narrator.say("review.many_incomplete", name=variable.label, **values)
                notice = Notice("many_incomplete", {**values, "variable": variable.name})
                owner = None if narrator.scope.has_common_sample else analysis
                yield owner, Caution(notice, problem, narrator.say("review.many_incomplete.remedy"))


def dropped_rows(narrator: Narrator, analyses: Sequence[Titled]) -> list[Section]:
    samples = _named_samples(narrator, analyses)
    users_of: dict[Text, list[Value]] = {}
    for name, sample in samples:
        if account := _singletons(narrator, sample) + (
            _dropped(narrator, sample) if sample.dropped_rows else ()
        ):
            users_of.setdefault(account, []).append(name)
    blocks: list[Block] = []
    for account, users in users_of.items():
        named = narrator.say("sample.within", analyses=users, account=account)
        blocks += paragraph(named if len(samples) > 1 else account)
    return narrator.section("review.dropped", blocks)


def differing_sizes(narrator: Narrator, analyses: Sequence[Titled]) -> list[Section]:
    """Subsamples differ on purpose. Only gaps make a difference that `sample: common` would remove."""
    sizes = [(name, sample.size, common_size(sample)) for name, sample in _named_samples(narrator, analyses)]
    if len(sizes) < 2 or all(own == common for _, own, common in sizes):
        return []
    headings: list[Heading] = [("review.analysis", "left"), *decimal("review.own_n", "review.common_n")]
    has_valid_rows = any(analysis.chapter.uses_valid_rows for analysis in analyses)
    notes = [narrator.say("review.sizes.valid_rows")] if has_valid_rows else []
    table = narrator.table("review.sizes", headings, [row(*cells) for cells in sizes], notes)
    advice = [*paragraph(narrator.say("review.sizes", table=table)), spec_line("sample: common"), table]
    return narrator.section("review.sizes", advice)
