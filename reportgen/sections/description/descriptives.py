"""The chapter of a `describe` analysis."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Figure, Row, Table
from reportgen.document.panels import Histogram
from reportgen.document.text import Text
from reportgen.evidence import rejects
from reportgen.models.descriptives import Descriptives, Distribution
from reportgen.sections.contribution import Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.description.formats import caption_subject, with_figures
from reportgen.sections.description.summaries import word_summaries
from reportgen.sections.panels import MAX_PANELS, panel_figures
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED

_MAX_WITH_P = 3


def _normality_table(narrator: Narrator, tested: Sequence[Distribution], names: Sequence[str]) -> Table:
    body: list[Row] = []
    for distribution in tested:
        cells: list[Value] = []
        for name in names:
            test = distribution.normality[name]
            cells.append(narrator.numbers.share(test.statistic) if test else UNDEFINED)
            cells.append(narrator.numbers.p(test.p_value, bound=test.bound) if test else UNDEFINED)
        body.append(row(narrator.names(distribution.described.term.expression), *cells))
    headings: list[Heading] = [("variable", "left")]
    for name in names:
        headings += decimal(name, "p")
    spanners = [cell(None), *(cell(narrator.say(f"test.{name}"), 2) for name in names)]
    has_gaps = any(distribution.normality[name] is None for distribution in tested for name in names)
    notes = [
        narrator.say("note.lilliefors") if "lilliefors" in names else (),
        narrator.say("normality.left_out") if has_gaps else (),
    ]
    subject = caption_subject(narrator, [entry.described.term for entry in tested], "subject.numeric")
    return narrator.table("normality", headings, body, notes, spanners, variables=subject)


def _verdict(narrator: Narrator, tested: Sequence[Distribution], rejected: bool) -> Text:
    found = [
        (narrator.names(distribution.described.term.expression), test)
        for distribution in tested
        if (test := distribution.deciding_test) and rejects(test, narrator.alpha) == rejected
    ]
    verdict = "rejected" if rejected else "retained"
    if len(found) > _MAX_WITH_P:
        return narrator.say(
            f"normality.all_{verdict}", variables=listing(narrator, [name for name, _ in found])
        )
    names: list[Value] = [
        narrator.say("normality.with_p", name=name, p=narrator.p(test.p_value, bound=test.bound))
        for name, test in found
    ]
    return narrator.say(f"normality.{verdict}", variables=names) if names else ()


def _normality(narrator: Narrator, distributions: Sequence[Distribution]) -> Contribution:
    tested = [distribution for distribution in distributions if distribution.normality]
    if not tested:
        return Contribution()
    names = [name for name in tested[0].normality if any(entry.normality[name] for entry in tested)]
    if not names:
        return Contribution(paragraph(narrator.say("normality.impossible")))
    table = _normality_table(narrator, tested, names)
    verdicts = join([_verdict(narrator, tested, rejected=True), _verdict(narrator, tested, rejected=False)])
    is_large = any(entry.deciding_test and not entry.normality["shapiro_wilk"] for entry in tested)
    method = narrator.say("methods.normality_large" if is_large else "methods.normality")
    return Contribution(
        [*paragraph(verdicts, narrator.say("normality.lead", table=table)), table],
        [Method("description", method)],
        findings=[verdicts],
    )


def _histograms(narrator: Narrator, distributions: Sequence[Distribution]) -> list[Figure]:
    drawn = [
        (entry.described.term, entry.values)
        for entry in distributions
        if entry.values is not None and entry.described.summary and entry.described.summary.sd
    ]
    if "histograms" not in narrator.shown:
        return []
    notes = [narrator.say("note.normal_curve")]
    if len(drawn) > MAX_PANELS and "all_panels" not in narrator.shown:
        notes.append(narrator.say("note.first_panels", count=MAX_PANELS, total=len(drawn)))
        drawn = drawn[:MAX_PANELS]
    panels = [
        Histogram(narrator.axis(term.expression), narrator.say("axis.frequency"), values)
        for term, values in drawn
    ]
    subject = caption_subject(narrator, [term for term, _ in drawn], "subject.numeric")
    return panel_figures(narrator, "histograms", panels, notes, variables=subject)


def word_descriptives(descriptives: Descriptives, narrator: Narrator) -> Chapter:
    distributions = descriptives.distributions
    variables = [distribution.described for distribution in distributions]
    content = combine(
        word_summaries(narrator, variables, descriptives.emphasis), _normality(narrator, distributions)
    )
    figures = _histograms(narrator, distributions)
    pointer = narrator.say("description.histograms", figures=list(figures))
    content = replace(
        content,
        blocks=with_figures(content.blocks, pointer, figures),
        variables=[(variable.term.expression, "other") for variable in variables],
    )
    return Chapter(
        narrator.say("title.describe"),
        under_heading(narrator, "description", content),
        [((), descriptives.rows)],
        uses_valid_rows=any(variable.missing for variable in variables),
        is_preliminary=True,
    )
