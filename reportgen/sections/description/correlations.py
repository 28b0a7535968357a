"""The chapter of a `correlation` analysis."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.correlations import Correlations, Pair, telling_pairs
from reportgen.models.scales import outermost
from reportgen.sections.contribution import Chapter, Contribution, Method, under_heading
from reportgen.sections.description.correlation_sentences import PairWording, strongest_first
from reportgen.sections.description.correlation_tables import rectangle, triangle
from reportgen.sections.description.formats import caption_subject, names_of
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator, paragraph

_MAX_IN_ONE_SENTENCE = 6
_HIGH_CORRELATION = 0.7
_MAX_ANCHORS = 3
_MAX_PAIRS_IN_FULL = 6
_STRONGEST = 5
_FURTHER = 3


def _notes(narrator: Narrator, result: Correlations) -> list[Value]:
    notes: list[Value] = []
    if result.controls:
        controls = listing(narrator, names_of(narrator, result.controls))
        notes.append(narrator.say("note.controlled", controls=controls, df=result.matrix.df))
    coded: dict[tuple[str, str], list[Value]] = {}
    ranked = []
    for variable in result.variables:
        name = narrator.names(variable.term.expression)
        if indicator := variable.indicator:
            coded.setdefault((indicator.zero, indicator.one), []).append(name)
        elif narrator.scope.factor(variable.term.expression):
            ranked.append(variable.term)
    if codings := [
        narrator.say("note.zero_one", name=names, zero=zero, one=one) for (zero, one), names in coded.items()
    ]:
        notes.append(narrator.say("note.codings", codings=join(codings, "；")))
    if ranked:
        notes.append(narrator.say("note.by_codes", variables=names_of(narrator, ranked)))
    return notes


def _tables(narrator: Narrator, result: Correlations) -> list[Table]:
    notes = _notes(narrator, result)
    if result.against:
        rows = [term for term in result.matrix.terms if term not in result.against]
        subject = narrator.say(
            "subject.between",
            first=caption_subject(narrator, outermost(narrator.scope, result.against), "subject.first_of"),
            second=caption_subject(narrator, outermost(narrator.scope, rows), "subject.others"),
        )
        return rectangle(narrator, result.matrix, result.against, subject, notes)
    summaries = {variable.term: variable.as_number for variable in result.variables if variable.as_number}
    return triangle(narrator, result.matrix, summaries if narrator.style.correlation_means else {}, notes)


def _reads_focus_alone(narrator: Narrator, result: Correlations) -> bool:
    """As economists do: the key pair first, and nothing of two controls."""
    return narrator.style.is_stacked and bool(result.emphasis.focus or result.emphasis.responses)


def _anchors(narrator: Narrator, result: Correlations, pairs: Sequence[Pair]) -> Sequence[Term]:
    """The variables that get a sentence of their own."""
    if result.against:
        wholes = outermost(narrator.scope, result.against)
        return wholes if len(wholes) <= _MAX_ANCHORS else ()
    if len(pairs) <= _MAX_PAIRS_IN_FULL and not _reads_focus_alone(narrator, result):
        return list(dict.fromkeys([*result.emphasis.terms, *result.matrix.terms]))
    return result.emphasis.responses[:_MAX_ANCHORS] or result.emphasis.focus[:_MAX_ANCHORS]


def _sentences(wording: PairWording, result: Correlations) -> Text:
    narrator = wording.narrator
    pairs = [
        pair
        for pair in telling_pairs(narrator.scope, result.matrix, result.matrix.pairs)
        if pair.p_value is not None
    ]
    if not pairs:
        return narrator.say("correlation.undefined")
    anchors = _anchors(narrator, result, pairs)
    sentences = []
    for anchor in anchors:
        own = [pair for pair in pairs if anchor in (pair.first, pair.second)]
        pairs = [pair for pair in pairs if pair not in own]
        if anchor != anchors[0] and not result.against and anchor not in result.emphasis.responses:
            # That a predictor is unrelated to sex, say, is left to the table.
            own = [
                pair
                for pair in own
                if pair.passes(narrator.alpha)
                or wording.indicators.keys().isdisjoint((pair.first, pair.second))
            ]
        focused = [pair for pair in own if pair.other(anchor) in result.emphasis.focus]
        if len(own) <= _MAX_IN_ONE_SENTENCE and not _reads_focus_alone(narrator, result):
            focused = []
        sentences.append(wording.about(anchor, focused))
        sentences.append(wording.about(anchor, [pair for pair in own if pair not in focused]))
    found = strongest_first([pair for pair in pairs if pair.passes(narrator.alpha)])
    if join(sentences):
        further = [pair for pair in found if wording.indicators.keys().isdisjoint((pair.first, pair.second))]
        if result.emphasis.focus:  # the others are controls
            further = [pair for pair in further if {pair.first, pair.second} <= set(result.emphasis.terms)]
        if further and not (result.against or wording.is_brief or _reads_focus_alone(narrator, result)):
            sentences.append(narrator.say("correlation.further", clauses=wording.clauses(further[:_FURTHER])))
        return join(sentences)
    # A count of pairs is of all those in the table, so it is given only if none was passed over.
    is_whole = len(pairs) == len(result.matrix.pairs)
    if not found:
        return narrator.say("correlation.none" if is_whole else "correlation.none_between")
    if len(found) <= _STRONGEST:
        key = "some" if is_whole and len(found) < len(pairs) else "all"
    else:
        key = "strongest" if not is_whole else "many_all" if len(found) == len(pairs) else "many_some"
    clauses = wording.clauses(found[:_STRONGEST])
    return narrator.say(f"correlation.{key}", clauses=clauses, count=len(found), total=len(pairs))


def _closest_predictors(narrator: Narrator, result: Correlations) -> Text:
    """A referee who sees a high correlation between two of them will ask about it."""
    responses = set(result.emphasis.responses)
    pairs = (pair for pair in result.matrix.pairs if pair.p_value is not None)
    closest = strongest_first([pair for pair in pairs if responses.isdisjoint((pair.first, pair.second))])
    if not closest or closest[0].strength < _HIGH_CORRELATION:
        return ()
    pair = closest[0]
    first, second = names_of(narrator, [pair.first, pair.second])
    return narrator.say("correlation.closest", first=first, second=second, r=narrator.numbers.share(pair.r))


def citing(narrator: Narrator, text: Text, tables: Sequence[Table]) -> Text:
    """A style names the tables either before the findings or after them."""
    opening, closing = (
        narrator.say(f"correlation.{key}", tables=list(tables)) for key in ("opening", "lead")
    )
    return opening + text + closing


def word_correlations(result: Correlations, narrator: Narrator) -> Chapter:
    matrix = result.matrix
    indicators = {variable.term: variable.indicator for variable in result.variables if variable.indicator}
    wording = PairWording(narrator, matrix.method, indicators)
    controls = listing(narrator, names_of(narrator, result.controls))
    held = narrator.say("correlation.controlled", controls=controls) if result.controls else ()
    tables = _tables(narrator, result)
    caveat = narrator.say("correlation.caveat") if _reads_focus_alone(narrator, result) and not held else ()
    closest = _closest_predictors(narrator, result) if caveat else ()
    text = citing(narrator, held + _sentences(wording, result) + closest + caveat, tables)
    content = Contribution(
        [*paragraph(text), *tables],
        [Method("correlation", narrator.say(f"methods.{matrix.kind}"))],
        findings=[held + _sentences(replace(wording, is_brief=True), result)],
        variables=[(term.expression, "other") for term in (*matrix.terms, *result.controls)],
    )
    return Chapter(
        narrator.say("title.partial_correlation" if result.controls else "title.correlation"),
        under_heading(narrator, "correlation", content),
        [((), result.sample)],
        is_preliminary=True,
    )
