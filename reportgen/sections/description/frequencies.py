"""The table of frequencies, and its paragraph."""

import re
from collections.abc import Sequence

from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, plain
from reportgen.models.summaries import AFFIRMATIVE, Described, Frequency
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.description.formats import caption_subject, names_of, percentage
from reportgen.sections.groups import name_group
from reportgen.sections.short_forms import quoted_level
from reportgen.wording.catalogue import Value, as_text, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import exact

_MAX_WORDED = 4
_MAX_TIED = 3


def _level(frequency: Frequency) -> Text:
    return as_text(frequency.level if isinstance(frequency.level, str) else exact(frequency.level))


def _table(narrator: Narrator, variables: Sequence[Described]) -> Table:
    # Two columns that are empty but for one factor are not worth their room, unless they were asked for.
    is_cumulated = all(variable.is_ordered for variable in variables) or any(
        variable.summary for variable in variables
    )
    body: list[Row] = []
    for variable in variables:
        body.append(row(narrator.stub(variable.term.expression), keep_with_next=True))
        for frequency in variable.frequencies:
            cells: list[Value] = [frequency.count, percentage(narrator, frequency.percent)]
            if is_cumulated and variable.is_ordered:
                cells += [frequency.cumulative_count, percentage(narrator, frequency.cumulative_percent)]
            body.append(row(_level(frequency), *cells, indented=True))
        if variable.missing:
            body.append(row(narrator.say("row.missing"), variable.missing, indented=True))
    headings: list[Heading] = [("variable", "left"), *decimal("frequency", "percent")]
    if is_cumulated:
        headings += decimal("cumulative", "cumulative_percent")
    terms = [variable.term for variable in variables]
    notes = [
        narrator.say("note.valid_percent") if any(variable.missing for variable in variables) else (),
        narrator.unit_note(term.expression for term in terms),
    ]
    subject = caption_subject(narrator, terms, "subject.categorical")
    is_named = subject == as_text(names_of(narrator, terms))
    size = variables[0].n + variables[0].missing
    key = "frequencies" if is_named else "characteristics"
    return narrator.table(key, headings, body, notes, variables=subject, n=size)


def share_clause(narrator: Narrator, variable: Described, frequency: Frequency, again: bool = False) -> Text:
    group = name_group(narrator, variable.term.expression, [plain(_level(frequency))], again=again)
    percent = percentage(narrator, frequency.percent)
    return narrator.say("frequency.share", group=group, count=frequency.count, percent=percent)


def frequency_clause(narrator: Narrator, variable: Described) -> Text:
    """The share that has the trait, both of two levels, or else the most frequent level."""
    expression = variable.term.expression
    if len(variable.frequencies) <= 2:
        affirmed = [frequency for frequency in variable.frequencies if frequency.level in AFFIRMATIVE]
        worded = enumerate(affirmed or variable.frequencies)
        return join([share_clause(narrator, variable, frequency, at > 0) for at, frequency in worded], "，")
    most = max(frequency.percent for frequency in variable.frequencies)
    modes = [frequency for frequency in variable.frequencies if frequency.percent == most]
    if len(modes) == len(variable.frequencies):
        key = "frequency.even"
    else:
        key = "frequency.mode" if len(modes) == 1 else "frequency.modes"
    if key == "frequency.mode" and re.search(r"\d|^[高中低]$", plain(_level(modes[0]))):
        key = "frequency.mode_group"  # 孕次以1～3次最多 would count pregnancies
    name = plain(narrator.names(expression).text)
    unit = narrator.names.unit(expression)
    levels: list[Value] = [quoted_level(narrator, plain(_level(mode)) + unit) for mode in modes]
    return narrator.say(
        key,
        variable=re.sub("(?<=年龄)(?:分?组|段)$", "", name)
        if name.startswith("年龄")
        else narrator.names(expression),
        group=name_group(narrator, expression, [plain(_level(modes[0]))]),
        levels=listing(narrator, levels, _MAX_TIED + 1),
        count=modes[0].count,
        percent=percentage(narrator, modes[0].percent),
    )


def word_frequencies(
    narrator: Narrator, variables: Sequence[Described], leading: Sequence[Described]
) -> Contribution:
    """The paragraph speaks of the `leading` variables first."""
    if not variables or "frequencies" not in narrator.shown:
        return Contribution()
    table = _table(narrator, variables)
    worded = sorted(variables, key=lambda variable: variable not in leading)[:_MAX_WORDED]
    text = narrator.say(
        "description.frequencies",
        among=()
        if any(variable.missing for variable in worded)
        else narrator.say("frequency.among", cases=narrator.cases(worded[0].n)),
        findings=join([frequency_clause(narrator, variable) for variable in worded], "；"),
        variables=listing(narrator, names_of(narrator, [variable.term for variable in variables])),
        table=table,
    )
    return Contribution(
        [*paragraph(text), table], [Method("description", narrator.say("methods.frequencies"))]
    )
