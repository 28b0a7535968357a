"""Medians, rates and log-rank tests, by group."""

from dataclasses import replace

from reportgen.document.nodes import Cell, Row, Table
from reportgen.models.survival import Factor, Group, Survival
from reportgen.sections.survival.sentences import SurvivalWording, titled
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, cell, decimal, row
from reportgen.wording.numbers import UNDEFINED, Number, exact


def _has_room_for_limits(survival: Survival) -> bool:
    """Of the rates, in the table."""
    return len(survival.at) <= (1 if survival.factors else 3)


def _has_medians(words: SurvivalWording) -> bool:
    """A column of nothing but NR says nothing, where there are rates to give."""
    return not words.survival.at or any(group.median.low is not None for group in words.groups)


def _group_cells(words: SurvivalWording, group: Group) -> list[Value | Cell]:
    def bracketed(value: Number, limits: Number | None) -> Cell:
        interval = words.say("survival.cell", interval=limits) if limits else ()
        return Cell((*value.text, *(replace(run, unbroken=True) for run in interval)), value.value)

    has_limits = _has_room_for_limits(words.survival)
    rates = [
        bracketed(words.numbers.percent_cell(rate.value), words.rate_limits(rate) if has_limits else None)
        if rate.value is not None
        else cell(UNDEFINED)
        for rate in group.rates
    ]
    unreached = "survival.not_reached.cell"
    median = bracketed(
        words.time(group.median.value, unreached), words.median_limits(group.median, unreached)
    )
    return [group.size, group.events, *[median] * _has_medians(words), *rates]


def _factor_rows(words: SurvivalWording, factor: Factor) -> list[Row]:
    test, numbers = factor.test, words.numbers
    tested = [numbers.statistic(test.statistic), numbers.p(test.p_value)] if test else [UNDEFINED] * 2
    blanks = [None] * (2 + _has_medians(words) + len(words.survival.at))
    return [
        row(words.narrator.stub(factor.term.expression), *blanks, *tested, keep_with_next=True),
        *(row(group.level, *_group_cells(words, group), indented=True) for group in factor.groups),
    ]


def survival_table(words: SurvivalWording) -> Table:
    survival, narrator, say = words.survival, words.narrator, words.say
    tests = decimal(narrator.say("column.test", symbols=narrator.say("symbol.chi_square")), "p")
    median: Heading = say("column.survival.median", name=titled(words, say("survival.median_name"))), "center"
    headings: list[Heading] = [
        ("survival.factor", "left"),
        *decimal("survival.cases", "survival.events"),
        *[median] * _has_medians(words),
        *((words.lasting(exact(time)), "center") for time in survival.at),
        *tests[: 2 * bool(survival.factors)],
    ]
    rates = "column.survival.rates.bounded" if _has_room_for_limits(survival) else "column.survival.rates"
    spanners = [Cell(span=3 + _has_medians(words)), cell(say(rates), len(survival.at))]
    spanners += [Cell(span=2)] * bool(survival.factors)
    body = [entry for factor in survival.factors for entry in _factor_rows(words, factor)]
    body.append(row(say("survival.total"), *_group_cells(words, survival.overall)))
    has_unreached = _has_medians(words) and any(group.median.high is None for group in words.groups)
    has_unknown = any(rate.value is None for group in words.groups for rate in group.rates)
    notes = [
        say("note.survival.log_rank") if survival.factors else (),
        say("note.survival.unreached") if has_unreached else (),
        say("note.survival.unknown") if has_unknown else (),
    ]
    key = "survival_factors" if survival.factors else "survival"
    return narrator.table(key, headings, body, notes, spanners if survival.at else (), **words.names)
