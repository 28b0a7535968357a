"""The summary of hypotheses, and the conclusion: the findings, then the limitations."""

import math
import re
from collections.abc import Sequence

from reportgen.design.computed import Shift
from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text, literal, plain
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.contribution import HypothesisRow
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.sections.review.rows import many_incomplete
from reportgen.sections.titles import Titled, names_a_method
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, Narrator, paragraph, row

_LONGEST_TITLES = 20  # characters
_NAMES_A_MECHANISM = re.compile("^(?!.*(?:稳健|敏感性)).*(?:中介|调节)(?:作用|效应)(?:的?(?:分析|检验))?$")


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


def _needs_no_lead(analysis: Titled) -> bool:
    """Its findings say which analysis they are of, or else repeat its title: 吸烟与体重的关系."""
    chapter, title = analysis.chapter, analysis.title
    if analysis.options.filter:
        return False
    if plain(join(chapter.content.findings)).startswith(plain(title)):
        return True
    if title == chapter.title or _NAMES_A_MECHANISM.search(plain(title)):
        return chapter.findings_name_it
    sides = re.fullmatch("(.+)[与对](.+?)(?:的.*)?", plain(title))
    findings = plain(join(chapter.content.findings))
    return bool(sides and not names_a_method(title) and sides[1] in findings and sides[2][-2:] in findings)


def _finder(analysis: Titled) -> Text:
    """A placebo test's finding names it, so the title of both tests leads only the first."""
    title = plain(analysis.mention)
    first = re.sub("(?:检验)?[与和及]安慰剂", "", title)
    return analysis.mention if first == title else literal(first)


def _findings(narrator: Narrator, analyses: Sequence[Titled]) -> list[Block]:
    """Analyses that found the very same share a paragraph."""
    finders: dict[Text, list[Value]] = {}
    evident = {analysis.mention for analysis in analyses if _needs_no_lead(analysis)}
    for analysis in analyses:
        own = [text for text in analysis.chapter.content.findings if text]
        if analysis.mention in evident and own[1:] and any(plain(own[0]) in plain(said) for said in finders):
            del own[0]  # a mediation opens with the total effect, which an earlier model may have found
        if findings := join(own):
            finders.setdefault(findings, []).append(_finder(analysis))
    blocks: list[Block] = []
    for findings, names in finders.items():
        key = "conclusion.lead.null" if plain(findings).startswith("未发现") else "conclusion.lead"
        lead = narrator.say(key if len(names) == 1 else "conclusion.agreed", title=names)
        is_led = len(names) > 1 or (len(finders) > 1 and names[0] not in evident)
        blocks += paragraph(lead if is_led else (), findings)
    return blocks


def _limitations(
    narrator: Narrator, analyses: Sequence[Titled], leading: Sequence[Titled], general: Sequence[Text]
) -> list[Block]:
    """Each is said once. One that does not hold for all the findings says which analyses it concerns."""
    concerned: dict[str, tuple[Text, list[Text]]] = {plain(text): (text, []) for text in general}
    for analysis in analyses:
        for text in dict.fromkeys(analysis.chapter.content.limitations):
            concerned.setdefault(plain(text), (text, []))[1].append(analysis.mention)
    concluding = {analysis.mention for analysis in leading if join(analysis.chapter.content.findings)}
    shared: list[Text] = []
    by_analyses: dict[tuple[Text, ...], list[Text]] = {}
    evident = [*general, narrator.say("limit.mediation")]
    for text, names in concerned.values():
        names_itself = len(names) == 1 and plain(text).startswith(plain(names[0]))
        if text in evident or names_itself or len(analyses) == 1 or (concluding and concluding <= set(names)):
            shared.append(text)
        else:
            is_long = len(names) > 1 and len(plain(join(names))) > _LONGEST_TITLES
            whose = (narrator.say("conclusion.some_models"),) if is_long else tuple(names)
            by_analyses.setdefault(whose, []).append(text)
    particular = [
        narrator.say("conclusion.within", analyses=list(names), limitations=as_one_sentence(texts))
        for names, texts in by_analyses.items()
    ]
    if len(concerned) > 1:
        return paragraph(narrator.say("conclusion.cautions"), *shared, *particular)
    return paragraph(*(narrator.say("conclusion.caution", caution=text) for text in (*shared, *particular)))


def _gaps(narrator: Narrator, analyses: Sequence[Titled]) -> list[Text]:
    """By the variables that the text knows. That a lag lacks the first period is no gap in the data."""
    notices = [caution.notice.values for _, caution in many_incomplete(narrator, analyses)]
    if any(3 * own["gaps"] < 2 * own["dropped"] for own in notices):  # no one variable is to blame
        return [narrator.say("limit.many_incomplete.spread")]
    least = 0.9 * min((own["gaps"] for own in notices), default=math.inf)
    samples = (sample for analysis in analyses for _, sample in analysis.chapter.samples)
    gapped = {variable.name for sample in samples for variable, gaps in sample.missing if gaps >= least}
    expressions = (
        expression for analysis in analyses for expression, _ in analysis.chapter.content.variables
    )
    names = dict.fromkeys(
        narrator.names(variable)
        for expression in (expressions if gapped else ())
        for variable in printed_variables(narrator, expression)
        if gapped.intersection(column_names(variable)) and not narrator.scope.rests_on(variable, Shift)
    )
    return [narrator.say("limit.many_incomplete", variables=list(names))] if names else []


def conclusion(narrator: Narrator, analyses: Sequence[Titled], general: Sequence[Text]) -> list[Section]:
    """`general` are the limitations of no one analysis, such as a scale's low reliability."""
    if "conclusion" not in narrator.shown:
        return []
    # Correlations and normality tests only prepare for a model, where there is one.
    leading = [analysis for analysis in analyses if not analysis.chapter.is_preliminary] or analyses
    general = [*general, *_gaps(narrator, analyses)]
    blocks = [*_findings(narrator, leading), *_limitations(narrator, analyses, leading, general)]
    return narrator.section("conclusion", blocks)
