"""The tables of screening and selection by likelihood."""

from collections.abc import Iterator, Sequence

from reportgen.document.nodes import Block, Row, Table
from reportgen.evidence import Test
from reportgen.models.associations import Associations
from reportgen.sections.coefficients.rows import row_notes
from reportgen.sections.coefficients.unadjusted import ESTIMATE_HEADINGS, estimate_cells, heads_of_terms
from reportgen.sections.findings.steps import unit_step_note
from reportgen.sections.model_context import ModelContext
from reportgen.sections.steps import moves_table
from reportgen.spec.analyses import SelectionOptions
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED

_TESTS: list[Heading] = [("variable", "left"), *decimal("chi2", "df", "p")]


def _cells(context: ModelContext, test: Test | None, *levels: float) -> list[Value]:
    numbers = context.narrator.numbers
    if test is None:
        return [UNDEFINED] * 3
    return [numbers.statistic(test.statistic), int(test.df1 or 0), numbers.p(test.p_value, *levels)]


def _ratio_rows(alone: ModelContext, test: Test | None, level: float) -> Iterator[Row]:
    chi2, _, p = _cells(alone, test, level)
    for head in heads_of_terms(alone, list(alone.model.terms), "full"):
        yield head.row(estimate_cells(alone, head)[0], *(() if head.indented else (chi2, p)))


def word_screening(
    context: ModelContext, screening: Associations, level: float, alone: Sequence[ModelContext]
) -> list[Block]:
    """With each term's ratio, where each has a model `alone`."""
    narrator = context.narrator
    tests = {item.term: item.test for item in screening.items}
    methods = {item.method for item in screening.items if item.test} or {"wald"}
    method = context.say(f"screen.test.{'both' if len(methods) > 1 else methods.pop()}")
    notes = [context.say("note.screening", tests=method), context.errors_note]
    if alone:
        headings: list[Heading] = [("variable", "left"), ESTIMATE_HEADINGS[0], *decimal("chi2", "p")]
        body = [
            line for own in alone for term in own.model.terms for line in _ratio_rows(own, tests[term], level)
        ]
        has_numbers = any(not narrator.scope.factor(term.expression) for term in tests)
        notes += [unit_step_note(alone) if has_numbers else (), *row_notes(alone, list(tests))]
    else:
        headings = _TESTS
        body = [
            row(narrator.names(term.expression), *_cells(context, test, level))
            for term, test in tests.items()
        ]
    table = narrator.table("screening", headings, body, notes, response=context.response)
    return [*paragraph(context.say("screen.lead", table=table)), table]


def step_table(context: ModelContext, options: SelectionOptions) -> Table:
    steps = []
    for step in context.likelihood.steps:
        test = _cells(context, step.move.test, options.p_enter, options.p_remove)
        fit = context.narrator.numbers.estimate(step.fit.minus_twice_log_likelihood)
        steps.append((step.move, [*test, fit]))
    return moves_table(context, decimal("chi2", "df", "p", "minus_twice"), steps)


def excluded_table(context: ModelContext, options: SelectionOptions) -> Table:
    narrator, excluded = context.narrator, context.likelihood.excluded
    body = [
        row(context.columns_name(columns), *_cells(context, test, options.p_enter))
        for columns, test in excluded.items()
    ]
    notes = [
        narrator.say("note.excluded"),
        () if all(excluded.values()) else narrator.say("note.excluded_dependent"),
    ]
    return narrator.table("excluded", _TESTS, body, notes, response=context.response)
