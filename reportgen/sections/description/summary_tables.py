"""Tables of numeric variables, in the style's layout, and of scale scores."""

from collections.abc import Sequence
from functools import partial

from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.scales import outermost
from reportgen.models.summaries import AFFIRMATIVE, Described, Summary
from reportgen.sections.description.formats import (
    caption_subject,
    descriptive,
    descriptive_decimals,
    mean_and_sd,
    median_and_quartiles,
)
from reportgen.sections.scores import hides_logarithm, name_of_values
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, Narrator, row
from reportgen.wording.numbers import UNDEFINED, Number, exact

Measured = tuple[Described, Summary]
Column = tuple[Heading, list[Value]]


def _span(narrator: Narrator, low: float, high: float) -> Number:
    return narrator.numbers.span(descriptive(narrator, low), descriptive(narrator, high))


def stub(narrator: Narrator, variable: Described) -> Text:
    """A two-level factor names the level that counts as 1, unless that goes without saying."""
    expression, is_stacked = variable.term.expression, narrator.style.is_stacked
    if hides_logarithm(narrator, expression):
        return name_of_values(narrator, expression)
    # Values are read against their units, even where other tables leave those to the definitions.
    name = narrator.axis(expression) if narrator.style.units == "definitions" else narrator.stub(expression)
    if variable.indicator and variable.indicator.one not in AFFIRMATIVE:
        return narrator.say(
            "row.dummy" if is_stacked else "term.level", name=name, level=variable.indicator.one
        )
    return name


def _sizes(variables: Sequence[Measured]) -> list[Column]:
    """Only where rows are missing. Otherwise the caption has the one n."""
    if not any(variable.missing for variable, _ in variables):
        return []
    return [
        (("n", "decimal"), [variable.n for variable, _ in variables]),
        (("missing", "decimal"), [variable.missing for variable, _ in variables]),
    ]


def _plain(narrator: Narrator, variables: Sequence[Measured], *fields: str) -> list[Column]:
    """Columns that are headed by the name of a field of the summary."""
    return [
        ((field, "decimal"), [descriptive(narrator, getattr(summary, field)) for _, summary in variables])
        for field in fields
    ]


def _shape(narrator: Narrator, summaries: Sequence[Summary]) -> list[Column]:
    shown = partial(narrator.numbers.statistic, decimals=descriptive_decimals(narrator))
    return [
        (("skewness", "decimal"), [shown(summary.skewness) for summary in summaries]),
        (("kurtosis", "decimal"), [shown(summary.kurtosis) for summary in summaries]),
    ]


def _is_dimension(narrator: Narrator, terms: Sequence[Term], at: int) -> bool:
    """Of the scale that stands above it."""
    above = outermost(narrator.scope, terms[:at])[-1:]
    return bool(above) and terms[at] not in outermost(narrator.scope, [*above, terms[at]])


def _table(
    narrator: Narrator, key: str, variables: Sequence[Measured], columns: Sequence[Column], *notes: Text
) -> Table:
    terms = [variable.term for variable, _ in variables]
    body = [
        row(
            stub(narrator, variable),
            *(cells[at] for _, cells in columns),
            indented=_is_dimension(narrator, terms, at),
        )
        for at, (variable, _) in enumerate(variables)
    ]
    return narrator.table(
        key,
        [("variable", "left"), *(heading for heading, _ in columns)],
        body,
        [*notes, narrator.unit_note(term.expression for term in terms)],
        variables=caption_subject(
            narrator, terms, "subject.scales" if "scores" in key else "subject.numeric"
        ),
        n=variables[0][0].n,
    )


def summary_table(narrator: Narrator, variables: Sequence[Measured]) -> Table:
    summaries = [summary for _, summary in variables]
    if narrator.style.descriptives_table == "columns":
        sizes: Column = (("observations", "decimal"), [summary.n for summary in summaries])
        columns = [sizes, *_plain(narrator, variables, "mean", "sd", "minimum", "median", "maximum")]
        has_indicators = any(variable.indicator for variable, _ in variables)
        note = narrator.say("note.indicators") if has_indicators else ()
        return _table(narrator, "descriptives", variables, columns, note)
    columns = _sizes(variables)
    key = "descriptives" if columns else "descriptives_n"
    columns.append(
        (("mean_sd", "pair"), [mean_and_sd(narrator, summary.mean, summary.sd) for summary in summaries])
    )
    extremes: Column = (
        ("range", "pair"),
        [_span(narrator, summary.minimum, summary.maximum) for summary in summaries],
    )
    if narrator.style.descriptives_table == "compact":
        medians: Column = (
            ("median_quartiles", "center"),
            [median_and_quartiles(narrator, summary) for summary in summaries],
        )
        return _table(narrator, key, variables, [*columns, medians, extremes])
    quartiles: Column = (
        ("quartiles", "pair"),
        [_span(narrator, summary.q1, summary.q3) for summary in summaries],
    )
    columns += [*_plain(narrator, variables, "median"), quartiles, extremes, *_shape(narrator, summaries)]
    return _table(narrator, key, variables, columns, narrator.say("note.descriptives"))


def scale_table(narrator: Narrator, scales: Sequence[Measured]) -> Table:
    """量表得分. The range is the possible one where the spec gives every scale's, and else the observed."""
    summaries = [summary for _, summary in scales]
    scorings = [scale.scoring for scale, _ in scales]
    columns = _sizes(scales)
    key = "scores" if columns else "scores_n"
    columns.append((("item_count", "decimal"), [own.items if own else UNDEFINED for own in scorings]))
    if all(own.range for own in scorings if own):
        spans: list[Value] = [
            narrator.numbers.span(*(exact(end, 4) for end in own.range)) if own and own.range else UNDEFINED
            for own in scorings
        ]
        columns.append((("possible_range", "pair"), spans))
    else:
        columns.append(
            (("range", "pair"), [_span(narrator, summary.minimum, summary.maximum) for summary in summaries])
        )
    columns.append(
        (("score", "pair"), [mean_and_sd(narrator, summary.mean, summary.sd) for summary in summaries])
    )
    if any(own and own.divisor not in (1, None) for own in scorings):
        means = [scale.per_item for scale, _ in scales]
        cells: list[Value] = [mean_and_sd(narrator, *mean) if mean else UNDEFINED for mean in means]
        columns.append((("item_mean", "pair"), cells))
    if narrator.style.descriptives_table == "full":
        columns += _shape(narrator, summaries)
    return _table(narrator, key, scales, columns, narrator.say("note.scores"))
