"""The description of a model's own variables, on the model's own rows."""

import numpy as np

from reportgen.analyses.contract import Presentation
from reportgen.analyses.parts import description
from reportgen.analyses.parts.figures import against, is_one_variable, panel_figures, panel_variables
from reportgen.analyses.parts.view import View
from reportgen.arrays import map_arrays
from reportgen.design.inverse import invert
from reportgen.design.matrix import Design
from reportgen.design.structure import find_families
from reportgen.document.nodes import Block, Section
from reportgen.stats.correlation import correlate
from reportgen.stats.descriptives import summarize
from reportgen.terms.tree import Column, Expression
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import paragraph

MAX_DESCRIBED_LEVELS = 20


def _correlations(view: View, design: Design, numeric: list[Expression]) -> list[Block]:
    voice = view.voice
    result = correlate([design.values(each) for each in numeric])
    if len(numeric) == 2:  # one coefficient needs no table
        p_value = result.p_value(0, 1)
        if p_value is None:
            return []
        key = (
            "insignificant"
            if p_value >= voice.alpha
            else "positive"
            if result.matrix[0, 1] > 0
            else "negative"
        )
        r = voice.numbers.share(float(result.matrix[0, 1]))
        return paragraph(
            voice.say(
                f"correlation.single.{key}",
                first=voice.names(numeric[0]),
                second=voice.names(numeric[1]),
                r=r,
                p=voice.p(p_value),
            )
        )
    if len(numeric) > description.MAX_MATRIX_VARIABLES and "all_correlations" not in view.shown:
        tables = [description.first_column_table(voice, numeric, result)]
    else:
        tables = description.matrix_tables(voice, numeric, result, "pearson")
    sentences = description.response_sentences(voice, numeric, result)
    return [*paragraph(voice.say("correlation.lead", tables=list(tables)), *sentences), *tables]


def report_overview(view: View, design: Design, presentation: Presentation) -> list[Section]:
    """`design` has all the candidates, also those that screening kept from the model."""
    voice = view.voice
    if "description" not in view.shown:
        return []
    families = find_families(design, range(len(design.regressors)))
    numeric = list(
        dict.fromkeys([design.response.expression, *(atom for family in families for atom in family.numeric)])
    )
    described = list(
        dict.fromkeys(
            each for expression in numeric for each in (invert(design, expression).original, expression)
        )
    )
    summaries = map_arrays(summarize, map(design.values, described), design.sample.size)
    blocks = description.summary_blocks(voice, dict(zip(described, summaries, strict=True)))
    presentation.methods.append(voice.say("methods.summaries"))
    counts: dict[Expression, list[tuple[Value, int]]] = {
        Column(name): [(coding.names[level], coding.counts[level]) for level in coding.present]
        for name, coding in design.codings.items()
        if np.count_nonzero(coding.counts) <= MAX_DESCRIBED_LEVELS and "frequencies" in view.shown
    }
    if counts:
        presentation.methods.append(voice.say("methods.frequencies"))
        blocks += description.frequency_blocks(voice, counts)
    has_pairs = "correlations" in view.shown and len(numeric) > 1
    if has_pairs:
        presentation.methods.append(voice.say("methods.pearson"))
        blocks += _correlations(view, design, numeric)
    if "scatter" in view.shown and (len(families) > 1 or not is_one_variable(view)):
        variables, notes = panel_variables(view, families)
        title = voice.axis(design.response.expression)
        charts = [against(voice, design, variable, design.observed, title) for variable in variables]
        figures = panel_figures(voice, "scatter", charts, notes, response=view.response)
        pointer = voice.say("description.scatter", response=view.response, figures=list(figures))
        blocks += [*paragraph(pointer), *figures] if figures else []
    return voice.section("overview" if has_pairs else "description", blocks)
