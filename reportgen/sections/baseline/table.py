"""The table of 一般资料: a column for each group, or one for all the cases."""

from collections.abc import Sequence
from string import ascii_lowercase

from reportgen.document.nodes import Cell, Row, Table
from reportgen.document.text import Text, plain
from reportgen.models.baseline import Baseline, Characteristic
from reportgen.models.comparisons import Grouping
from reportgen.sections.baseline.names import own_name
from reportgen.sections.description.association_tables import (
    AssociationTables,
    centre,
    has_letters,
    variant_of,
)
from reportgen.sections.description.formats import count_and_percent, percentage
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, row

_MAX_CAPTION_LENGTH = 24


def baseline_table(narrator: Narrator, baseline: Baseline) -> Table:
    if baseline.groups:
        return _by_group(narrator, baseline, baseline.groups)
    only_counts = not any(entry.described.summary for entry in baseline.characteristics)
    body = [
        line for entry in baseline.characteristics for line in _overall_rows(narrator, entry, only_counts)
    ]
    headings: list[Heading] = [("baseline_item", "left")]
    headings += decimal("frequency", "percent") if only_counts else [("baseline_value", "center")]
    notes = _notes(narrator, baseline, [], explains_counts=not only_counts)
    return narrator.table("baseline_n", headings, body, notes, n=baseline.sample.size)


def _overall_rows(narrator: Narrator, characteristic: Characteristic, only_counts: bool) -> list[Row]:
    described = characteristic.described
    stub = narrator.stub(described.term.expression)
    if described.summary:
        return [row(stub, centre(narrator, described.summary, characteristic.by_ranks))]
    levels = [
        row(str(level.level), level.count, percentage(narrator, level.percent), indented=True)
        if only_counts
        else row(str(level.level), count_and_percent(narrator, level.count, level.percent), indented=True)
        for level in described.frequencies
    ]
    return [row(stub, keep_with_next=True), *levels]


def screening_table(narrator: Narrator, baseline: Baseline, level: float) -> Table:
    """Its P values are judged by `level` too."""
    assert baseline.groups
    return _by_group(narrator, baseline, baseline.groups, "univariable", [level])


def _by_group(
    narrator: Narrator,
    baseline: Baseline,
    groups: Grouping,
    key: str = "baseline",
    levels: Sequence[float] = (),
) -> Table:
    assert baseline.by is not None
    compared = [(entry, entry.association) for entry in baseline.characteristics if entry.association]
    variants = dict.fromkeys(variant_of(item, entry.by_ranks) for entry, item in compared)
    signs = "△▲☆★" if any(has_letters(item) for _, item in compared) else ascii_lowercase
    marks = dict(zip(filter(None, variants), signs, strict=False))
    body: list[Row] = []
    for entry, item in compared:
        assert entry.groups is not None
        tables = AssociationTables(narrator, entry.by_ranks, levels, marks)
        body += tables.outcome_rows(item, entry.groups.levels, groups.levels)
    tables = AssociationTables(narrator, False, (), marks)
    names = [own_name(narrator, baseline.by, level) for level in groups.levels]
    headings: list[Heading] = [("baseline_item", "left")]
    for name, level, count in zip(names, groups.levels, groups.counts, strict=True):
        title = narrator.say("column.group_size", level=name if all(names) else level, n=count)
        headings.append((title, "center"))
    headings += tables.test_headings([item for _, item in compared])
    spanners: list[Cell] = []
    if not all(names):
        spanners = [
            cell(None),
            cell(narrator.stub(baseline.by.expression), len(names)),
            cell(None),
            cell(None),
        ]
    if len(names) == 2 and all(names) and len(plain(join(names))) <= _MAX_CAPTION_LENGTH:
        of_what = narrator.names(baseline.by.expression) if "发生" in groups.levels else ()
        subject = join([of_what, join(names, "与")])
    else:
        subject = narrator.say("baseline.different", variable=narrator.names(baseline.by.expression))
    letters = tables.letters_note([item for _, item in compared])
    notes = _notes(narrator, baseline, [letters, *tables.variant_notes(marks)])
    response, size = narrator.names(baseline.by.expression), baseline.sample.size
    return narrator.table(key, headings, body, notes, spanners, groups=subject, response=response, n=size)


def _gap(narrator: Narrator, baseline: Baseline, entry: Characteristic) -> Text:
    """With each group's share of it, since the headings count those without a value too."""
    name, missing = narrator.names(entry.described.term.expression), entry.described.missing
    if baseline.groups is None or entry.groups is None:
        return narrator.say("baseline.gap", variable=name, count=missing)
    present = dict(zip(entry.groups.levels, entry.groups.counts, strict=True))
    sizes = zip(baseline.groups.levels, baseline.groups.counts, strict=True)
    counts = join([size - present.get(level, 0) for level, size in sizes], "、")
    return narrator.say("baseline.gap.by_group", variable=name, count=missing, counts=counts)


def _notes(
    narrator: Narrator, baseline: Baseline, variants: list[Value], *, explains_counts: bool = True
) -> list[Value]:
    measured = [entry for entry in baseline.characteristics if entry.described.summary]
    forms: list[Text] = [
        narrator.say(key)
        for key, by_ranks in (("column.mean_sd", False), ("column.median_quartiles", True))
        if any(entry.by_ranks == by_ranks for entry in measured)
    ]
    described = [entry.described for entry in baseline.characteristics]
    gaps = [_gap(narrator, baseline, entry) for entry in baseline.characteristics if entry.described.missing]
    return [
        narrator.say("note.numbers", form=join(forms, "或")) if forms else (),
        narrator.say("note.counts") if explains_counts and len(measured) < len(described) else (),
        *variants,
        narrator.say("note.baseline_gaps", gaps=join(gaps, "，")) if gaps else (),
        narrator.unit_note(entry.term.expression for entry in described),
    ]
