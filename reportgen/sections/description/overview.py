"""描述与相关, before a regression."""

from dataclasses import replace

from reportgen.document.nodes import Figure, Table
from reportgen.document.text import Text
from reportgen.models.correlations import telling_pairs
from reportgen.models.overview import Overview
from reportgen.sections.contribution import Contribution, Method, combine, under_heading
from reportgen.sections.description.correlation_sentences import PairWording, strongest_first
from reportgen.sections.description.correlation_tables import MAX_MATRIX_VARIABLES, rectangle, triangle
from reportgen.sections.description.correlations import citing
from reportgen.sections.description.formats import with_figures
from reportgen.sections.description.summaries import word_summaries
from reportgen.sections.panels import MAX_PANELS, against, panel_figures
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator, paragraph

_STRONG_CORRELATION = 0.7
_STRONGEST = 3


def _has_triangle(narrator: Narrator, overview: Overview) -> bool:
    """One coefficient needs no table, and too many are cut down to the response's."""
    count = len(overview.correlations.terms)
    fits = count <= MAX_MATRIX_VARIABLES or "all_correlations" in narrator.shown
    return "correlations" in narrator.shown and count > 2 and fits


def _tables(narrator: Narrator, overview: Overview) -> list[Table]:
    matrix = overview.correlations
    response = overview.design.response
    if _has_triangle(narrator, overview):
        summaries = {
            variable.term: variable.as_number for variable in overview.variables if variable.as_number
        }
        return triangle(narrator, matrix, summaries if narrator.style.correlation_means else {})
    if len(matrix.pairs) == 1:
        return []
    subject = narrator.say("subject.response", response=narrator.names(response.expression))
    return rectangle(narrator, matrix, [response], subject)


def _sentences(narrator: Narrator, overview: Overview) -> Text:
    """The response with the focus, then with the other predictors; then any strong pair among those."""
    response = overview.design.response
    indicators = {variable.term: variable.indicator for variable in overview.variables if variable.indicator}
    wording = PairWording(narrator, "pearson", indicators)
    matrix = overview.correlations
    wanted = [pair for pair in matrix.pairs if pair.strength >= _STRONG_CORRELATION or pair.first == response]
    pairs = telling_pairs(narrator.scope, matrix, wanted)
    own = [pair for pair in pairs if pair.first == response]
    sentences = [
        wording.about(response, [pair for pair in own if pair.second in overview.focus]),
        wording.about(response, [pair for pair in own if pair.second not in overview.focus]),
    ]
    strong = [
        pair
        for pair in pairs
        if pair.first != response and pair.strength >= _STRONG_CORRELATION and pair.passes(narrator.alpha)
    ]
    if strong:
        clauses = wording.clauses(strongest_first(strong)[:_STRONGEST])
        sentences.append(narrator.say("correlation.predictors", clauses=clauses))
    return join(sentences)


def _correlations(narrator: Narrator, overview: Overview) -> Contribution:
    text = _sentences(narrator, overview)
    if tables := _tables(narrator, overview):
        text = citing(narrator, text, tables)
    if not text:
        return Contribution()
    return Contribution([*paragraph(text), *tables], [Method("correlation", narrator.say("methods.pearson"))])


def _scatter_plots(narrator: Narrator, overview: Overview) -> list[Figure]:
    design = overview.design
    drawn = list(overview.predictors)
    notes: list[Value] = []
    if len(drawn) > MAX_PANELS and "all_panels" not in narrator.shown:
        ranked = sorted(drawn, key=lambda term: (term not in overview.focus, -overview.strength(term)))
        key = "note.focus_panels" if overview.focus else "note.correlated_panels"
        notes.append(narrator.say(key, count=MAX_PANELS, total=len(drawn)))
        drawn = [term for term in drawn if term in ranked[:MAX_PANELS]]
    if any(term not in overview.correlations.terms for term in drawn):
        notes.append(narrator.say("note.strips"))
    title = narrator.axis(design.response.expression)
    panels = [against(narrator, design, term.expression, design.observed, title) for term in drawn]
    return panel_figures(
        narrator, "scatter", panels, notes, response=narrator.names(design.response.expression)
    )


def word_overview(narrator: Narrator, overview: Overview, *, scatter: bool) -> Contribution:
    """`scatter` is False when the fit's own figure is the scatter plot."""
    if "description" not in narrator.shown:
        return Contribution()
    variables = list(overview.variables)
    if narrator.style.correlation_means and _has_triangle(narrator, overview):
        variables = [
            variable
            for variable in variables
            if variable.frequencies or variable.term not in overview.correlations.terms
        ]
    has_pairs = "correlations" in narrator.shown and bool(overview.correlations.pairs)
    content = combine(
        word_summaries(narrator, variables, overview.emphasis),
        _correlations(narrator, overview) if has_pairs else Contribution(),
    )
    figures = _scatter_plots(narrator, overview) if scatter and "scatter" in narrator.shown else []
    response = narrator.names(overview.design.response.expression)
    pointer = narrator.say("description.scatter", response=response, figures=list(figures))
    # The conclusion is the model's.
    content = replace(content, blocks=with_figures(content.blocks, pointer, figures), findings=())
    return under_heading(narrator, "overview" if has_pairs else "description", content)
