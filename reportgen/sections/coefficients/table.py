"""The table of one model's coefficients."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reportgen.document.nodes import Alignment, Table
from reportgen.evidence import Estimate
from reportgen.sections.coefficients.rows import find_column, ordered_terms, placeholder, row_heads, row_notes
from reportgen.sections.coefficients.side_by_side import stacked_table
from reportgen.sections.likelihood.coefficients import ratio_table
from reportgen.sections.linear.absorbed import effects_note
from reportgen.sections.linear.fit import fit_note, intercept_note
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import logged
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading


@dataclass(frozen=True)
class CoefficientColumn:
    heading: str  # a key under column.
    format: Callable[[int, Estimate], Value | None]  # from a column of the design and its estimate
    alignment: Alignment = "decimal"


def _columns(context: ModelContext, is_compact: bool) -> list[CoefficientColumn]:
    numbers = context.narrator.numbers
    slopes = context.linear.slopes
    columns = [
        CoefficientColumn("b", lambda _, b: numbers.starred_coefficient(b)),
        CoefficientColumn("se", lambda _, b: numbers.estimate(b.std_error)),
        CoefficientColumn("t", lambda _, b: numbers.statistic(b.statistic)),
        CoefficientColumn("p", lambda _, b: numbers.p(b.p_value)),
        CoefficientColumn("ci", lambda _, b: context.interval(b), "pair"),
    ]
    if is_compact:
        beta = CoefficientColumn(
            "beta", lambda at, _: numbers.statistic(slopes[at].beta) if at in slopes else None
        )
        columns.insert(2, beta)
    if is_compact and len(slopes) > 1:
        vif = CoefficientColumn(
            "vif", lambda at, _: numbers.statistic(slopes[at].vif) if at in slopes else None
        )
        columns.append(vif)
    return columns


def coefficient_table(
    context: ModelContext, key: str = "coefficients", extra_notes: Sequence[Value] = (), number: int = 0
) -> Table:
    """The compact form takes in β, and the fit where that has no table of its own."""
    narrator, model = context.narrator, context.model
    if narrator.style.is_stacked and not model.equations:
        names: dict[str, Value] = {"response": context.response, "number": number}
        return stacked_table([context], [context.response.text], key, names=names)
    if model.law:
        return ratio_table(context, key, extra_notes, number)
    is_compact = narrator.style.coefficient_table == "compact"
    columns = _columns(context, is_compact)
    terms = ordered_terms([context])
    body = []
    for head in row_heads([context], terms):
        found = find_column(context, head)
        if found is not None and (estimate := model.coefficient(found)):
            body.append(head.row(*(column.format(found, estimate) for column in columns)))
        else:
            body.append(head.row(placeholder(context, head)))
    response = model.design.response
    notes = [
        narrator.say(
            "note.coefficients_compact" if is_compact else "note.coefficients",
            response=narrator.stub(response.expression),
        ),
        narrator.say("note.response", response=context.response)
        if is_compact and logged(response.expression)
        else (),
        *extra_notes,
        narrator.unit_note(term.expression for term in (response, *terms)),
        fit_note(context) if model.slopes and not {"fit", "anova"} <= narrator.shown else (),
        intercept_note(context),
        effects_note(context),
        *row_notes([context], terms),
        context.errors_note,
        narrator.star_note(),
    ]
    headings: list[Heading] = [("variable", "left")]
    headings += [(column.heading, column.alignment) for column in columns]
    return narrator.table(key, headings, body, notes, response=context.response, number=number)
