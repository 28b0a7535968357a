"""The conclusion: what the study found, each thing once, and then its limitations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text, plain
from reportgen.models.robustness import checks_robustness
from reportgen.models.scales import raw_columns
from reportgen.sections.contribution import Answer, Point, as_point
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.sections.events import is_unwelcome
from reportgen.sections.manuscript.limitations import limitations
from reportgen.sections.panel.extent import extent_clause
from reportgen.sections.titles import Titled
from reportgen.spec.analyses import BaselineOptions, HierarchicalOptions, MediationOptions
from reportgen.terms.tree import ColumnName, Expression, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import in_turn
from reportgen.wording.narrator import Narrator, paragraph

_LONGEST_PARAGRAPH = 500  # characters
_COLUMN = re.compile("第（[0-9]+）列")  # which means nothing without its table


@dataclass(frozen=True)
class _Told:
    """An analysis's findings, less those of earlier ones."""

    analysis: Titled
    text: Text
    questions: frozenset[tuple[frozenset[str], frozenset[str]]]  # the columns of a response and a variable


def _terms(analysis: Titled) -> set[Expression]:
    return {expression for expression, _ in analysis.chapter.content.variables}


def _is_a_mediations(analysis: Titled, analyses: Sequence[Titled]) -> bool:
    """Whether it is a hierarchy whose last model is a mediation's equation."""
    own = analysis.options
    return isinstance(own, HierarchicalOptions) and any(
        isinstance(theirs := other.options, MediationOptions)
        and not theirs.moderator
        and (theirs.filter, theirs.weights) == (own.filter, own.weights)
        and own.family in (None, "linear")
        and other.in_role("response") == analysis.in_role("response")
        and _terms(other) == _terms(analysis)
        and not analysis.in_role("moderator")
        for other in analyses
    )


def _gives_way(narrator: Narrator, analysis: Titled, analyses: Sequence[Titled]) -> bool:
    """Unadjusted findings do, to the models of the same response."""
    for response, variables in analysis.chapter.crude:
        models = [other for other in analyses if response in other.in_role("response")]
        terms = {term for model in models for term in _terms(model)}
        held = {name for term in terms for name in raw_columns(narrator.scope, term)}
        if not models or not all(raw_columns(narrator.scope, variable) <= held for variable in variables):
            return False
    return bool(analysis.chapter.crude)


def _told(narrator: Narrator, analysis: Titled, given: set[Answer]) -> _Told:
    points = [point for point in map(as_point, analysis.chapter.content.findings) if point.text]
    repeats = [point for point in points if point.answers and point.answers <= given]
    has_news = any(point.answers for point in points if point not in repeats)
    asked = {(own.response, own.variable) for own in given}
    points = [
        replace(point, text=point.against)
        if point.against
        and point not in repeats
        and any((own.response, own.variable) in asked for own in point.answers)
        else point
        for point in points
    ]
    kept = [
        Point(point.again) if point in repeats else point
        for point in points
        if has_news or not (repeats and point.is_aside)
    ]
    answers = {answer for point in kept for answer in point.answers}
    text = join([point.text for point in kept])
    if repeats and not text and (analysis.options.filter or checks_robustness(analysis.options)):
        text = narrator.say("conclusion.confirmed", title=analysis.mention)
    questions = (
        (frozenset(column_names(own.response)), frozenset(column_names(own.variable))) for own in answers
    )
    if not analysis.options.filter:  # a subsample speaks for no other
        given.update(answers, *(point.also for point in points))
    return _Told(analysis, text, frozenset(questions))


def _pattern(analysis: Titled) -> set[tuple[Expression, tuple[int, ...]]]:
    """Which way each variable went. Empty where the findings say more than that."""
    points = [point for point in map(as_point, analysis.chapter.content.findings) if point.text]
    if analysis.options.filter or not all(point.answers or point.is_aside for point in points):
        return set()
    return {(answer.variable, answer.signs) for point in points for answer in point.answers}


def _for_another_endpoint(narrator: Narrator, own: _Told, earlier: Sequence[_Told]) -> _Told:
    """Several findings that are all those of the first endpoint are not recited again."""
    endpoint, pattern = own.analysis.chapter.endpoint, _pattern(own.analysis)
    first = next((other.analysis for other in earlier if other.analysis.chapter.endpoint), None)
    if not (endpoint and first and len(pattern) > 1 and pattern == _pattern(first)):
        return own
    if is_unwelcome(endpoint) != is_unwelcome(first.chapter.endpoint) or endpoint == first.chapter.endpoint:
        return own
    return replace(
        own, text=narrator.say("conclusion.like_endpoint", event=endpoint, first=first.chapter.endpoint)
    )


def _by_weight(narrator: Narrator, told: Sequence[_Told]) -> list[_Told]:
    """A focus that no earlier model holds comes first. Last is what no model bears on."""
    if told and isinstance(told[0].analysis.options, BaselineOptions):
        return list(told)  # a trial, whose comparison of the arms is its main result
    held: set[str] = set()
    ranks: list[int] = []
    responses = {response for own in told for response in own.analysis.in_role("response")}
    for own in told:
        focus = {name for term in own.analysis.in_role("focus") for name in raw_columns(narrator.scope, term)}
        has_model = bool(own.analysis.in_role("response"))
        is_new_question = (
            focus and not focus & held and 0 not in ranks and not own.analysis.chapter.is_secondary
        )
        aside = 2 if responses & _terms(own.analysis) else 3
        ranks.append(aside if not has_model else 0 if is_new_question else 1)
        asked = (ColumnName(name) for _, variable in own.questions for name in variable)
        held.update(*(raw_columns(narrator.scope, column) for column in asked))
    return [own for _, own in sorted(zip(ranks, told, strict=True), key=lambda pair: pair[0])]


def _led(narrator: Narrator, title: Value, findings: Text) -> Text:
    key = "conclusion.lead.null" if plain(findings).startswith("未发现") else "conclusion.lead"
    return narrator.say(key, title=title) + findings


def _points(narrator: Narrator, analyses: Sequence[Titled]) -> list[Text]:
    """One names its analysis only where it would else be taken for another's."""
    given: set[Answer] = set()
    told = [own for analysis in analyses if (own := _told(narrator, analysis, given)).text]
    told = _by_weight(narrator, told)
    told = [_for_another_endpoint(narrator, own, told[:at]) for at, own in enumerate(told)]
    points = []
    for position, own in enumerate(told):
        analysis, text = own.analysis, own.text
        is_rival = any(own.questions & other.questions for other in told[:position])
        is_rival &= not analysis.chapter.is_secondary  # whose point says itself how it differs
        needs_lead = is_rival or analysis.options.filter or _COLUMN.search(plain(text))
        is_led = needs_lead and len(told) > 1 and not plain(text).startswith(plain(analysis.mention))
        is_modelled = any(set(other.analysis.in_role("response")) & _terms(analysis) for other in told)
        if isinstance(analysis.options, BaselineOptions) and is_modelled:
            text = narrator.say("conclusion.unadjusted") + text
        points.append(_led(narrator, analysis.mention, text) if is_led else text)
    return list(dict.fromkeys(points))


def _opening(narrator: Narrator, analyses: Sequence[Titled]) -> Text:
    """With the study's question, where the first model has a focus and the style states it."""
    focus, responses = analyses[0].in_role("focus"), analyses[0].in_role("response")
    samples = analyses[0].chapter.samples
    is_policy = any(own.topic == "design" for own in analyses[0].chapter.content.methods)
    question = narrator.say(
        "conclusion.opening.policy"
        if is_policy and len(_plain_names(narrator, focus)) > 1
        else "conclusion.opening.focused",
        data=extent_clause(narrator, "conclusion.panel", samples[-1][1])
        if narrator.scope.panel and samples
        else (),
        predictors=_plain_names(narrator, focus),
        response=_plain_names(narrator, responses),
    )
    return (question if focus and responses else ()) or narrator.say("conclusion.opening")


def _plain_names(narrator: Narrator, expressions: Sequence[Expression]) -> list[Value]:
    variables = (variable for own in expressions for variable in printed_variables(narrator, own))
    return list(dict.fromkeys(narrator.names(own) for own in variables))


def _findings(narrator: Narrator, analyses: Sequence[Titled]) -> list[Block]:
    """A journal's stand in one paragraph, unless that would be long."""
    points = _points(narrator, analyses)
    if not narrator.style.results_heading or len(points) < 2:
        return [block for point in points for block in paragraph(point)]
    if opening := _opening(narrator, analyses):
        points = [opening, *in_turn(narrator, points)]
    if len(plain(join(points))) <= _LONGEST_PARAGRAPH:
        return paragraph(*points)
    return [block for point in points for block in paragraph(point)]


def conclusion(narrator: Narrator, analyses: Sequence[Titled], general: Sequence[Text]) -> list[Section]:
    """`general` are the limitations of no one analysis, such as a scale's low reliability."""
    if "conclusion" not in narrator.shown:
        return []
    # Correlations and normality tests only prepare for a model, where there is one.
    leading = [own for own in analyses if not own.chapter.is_preliminary] or analyses
    leading = [
        own for own in leading if not (_gives_way(narrator, own, analyses) or _is_a_mediations(own, analyses))
    ]
    concluding = [own for own in leading if any(as_point(it).text for it in own.chapter.content.findings)]
    errors = {tuple(dict.fromkeys(own.chapter.content.standard_errors)) for own in analyses} - {()}
    # With the same errors, one equation has the same faults in both analyses.
    limited = [own for own in analyses if len(errors) > 1 or not _is_a_mediations(own, analyses)]
    blocks = [*_findings(narrator, leading), *limitations(narrator, limited, concluding, general)]
    return narrator.section("conclusion", blocks)
