"""The tables of screening and selection by likelihood."""

from reportgen.document.nodes import Table
from reportgen.evidence import Test
from reportgen.models.associations import Associations
from reportgen.sections.contribution import Contribution, Method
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


def word_screening(context: ModelContext, screening: Associations, level: float) -> Contribution:
    narrator = context.narrator
    body = [
        row(narrator.names(item.term.expression), *_cells(context, item.test, level))
        for item in screening.items
    ]
    table = narrator.table(
        "screening",
        _TESTS,
        body,
        [context.say("note.screening"), context.unclustered_note],
        response=context.response,
    )
    return Contribution(
        [*paragraph(context.say("screen.lead", table=table)), table],
        [Method("comparison", context.say("methods.screening"))],
        variables=[(item.term.expression, "other") for item in screening.items],
    )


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
