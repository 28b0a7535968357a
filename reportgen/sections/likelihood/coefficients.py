"""The table of a likelihood model's coefficients and their ratios."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.matrix import INTERCEPT
from reportgen.document.nodes import Row, Table
from reportgen.evidence import RatioTest
from reportgen.models.model import CoefficientKey
from reportgen.sections.coefficients.rows import (
    RowHead,
    find_column,
    ordered_terms,
    placeholder,
    row_heads,
    row_notes,
    with_step,
)
from reportgen.sections.findings.sizes import ratio_interval, ratio_number
from reportgen.sections.findings.steps import per_unit_note
from reportgen.sections.likelihood.families import family_parts
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, cell, decimal, row
from reportgen.wording.numbers import UNDEFINED, fixed

HEADINGS: list[Heading] = [("variable", "left"), *decimal("b", "se", "wald", "p", "ratio"), ("ci", "pair")]


def _row(context: ModelContext, head: RowHead) -> Row:
    numbers, summary, model = context.narrator.numbers, context.likelihood, context.model
    if head.is_heading or head.term in model.design.knots:
        test = context.appraisal.term_tests[head.term]
        if test is None or test.df1 == 1 or isinstance(test, RatioTest):
            return head.row()
        return head.row(None, None, numbers.statistic(test.statistic), numbers.p(test.p_value))
    column = find_column(context, head)
    if column is None or (estimate := model.coefficient(column)) is None:
        mark = placeholder(context, head)
        if mark == context.say("cell.reference"):
            return head.row(None, None, None, None, fixed(1, context.narrator.style.decimals), mark)
        return head.row(*[mark] * (len(HEADINGS) - 1 if mark == UNDEFINED.text else 1))
    key = CoefficientKey(None, column)
    ratio = summary.ratios[key]
    if stepped := summary.stepped.get(key):
        estimate, ratio = (
            replace(estimate, value=stepped.estimate, std_error=stepped.std_error),
            stepped.ratio,
        )
    return with_step(context, head).row(
        numbers.starred_coefficient(estimate),
        numbers.estimate(estimate.std_error),
        numbers.statistic(summary.wald.get(key)),
        numbers.p(estimate.p_value),
        *(
            ()
            if head.term == INTERCEPT
            else (ratio_number(context, ratio, ratio.value), ratio_interval(context, ratio))
        ),
    )


def ratio_rows(context: ModelContext) -> list[Row]:
    """The constant comes last."""
    heads = row_heads([context], ordered_terms([context]))
    return [_row(context, head) for head in sorted(heads, key=lambda head: head.term == INTERCEPT)]


def _equation_rows(context: ModelContext) -> list[Row]:
    rows = []
    for level, equation in zip(context.model.equations, context.equations, strict=True):
        title = context.say("row.equation", level=level)
        rows += [row(cell(title, len(HEADINGS)), keep_with_next=True), *ratio_rows(equation)]
    return rows


def ratio_table(context: ModelContext, key: str, extra_notes: Sequence[Value], number: int) -> Table:
    narrator, design = context.narrator, context.design
    terms = ordered_terms([context])
    has_numbers = any(
        design.regressors[column].numeric and design.regressors[column].term not in design.knots
        for column in context.model.slopes
    )
    notes = [
        context.say("note.coefficients"),
        per_unit_note(context) if has_numbers else (),
        *extra_notes,
        narrator.unit_note(term.expression for term in terms),
        *row_notes([context], terms),
        context.errors_note,
        narrator.star_note(),
    ]
    body = [*(_equation_rows(context) or ratio_rows(context)), *family_parts(context).last_rows(context)]
    return narrator.table(key, HEADINGS, body, notes, response=context.response, number=number)
