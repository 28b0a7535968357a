"""The table that sums up the hypotheses."""

from collections.abc import Sequence

from reportgen.document.nodes import Section
from reportgen.document.text import Text
from reportgen.sections.contribution import HypothesisRow
from reportgen.sections.titles import Titled
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import Heading, Narrator, paragraph, row


def hypotheses_summary(narrator: Narrator, analyses: Sequence[Titled]) -> list[Section]:
    """A hypothesis that several analyses test has one row, which names them if they disagree."""
    tests: dict[tuple[str, Text], list[tuple[HypothesisRow, Titled]]] = {}
    for analysis in analyses:
        for tested in analysis.chapter.content.hypotheses:
            tests.setdefault((tested.id, tested.statement), []).append((tested, analysis))
    if not tests or "hypotheses" not in narrator.shown:
        return []
    body = [row(*hypothesis, _outcome(narrator, found)) for hypothesis, found in tests.items()]
    headings: list[Heading] = [
        ("hypothesis_id", "left"),
        ("hypothesis_statement", "left"),
        ("hypothesis_outcome", "center"),
    ]
    table = narrator.table("hypotheses", headings, body)
    return narrator.section(
        "hypotheses", [*paragraph(narrator.say("summary.hypotheses", table=table)), table]
    )


def _outcome(narrator: Narrator, tests: Sequence[tuple[HypothesisRow, Titled]]) -> Text:
    if len({tested.outcome for tested, _ in tests}) == 1:
        return tests[0][0].outcome
    outcomes = [
        narrator.say("summary.outcome", outcome=tested.outcome, analysis=analysis.title)
        for tested, analysis in tests
    ]
    return join(outcomes, "；")
