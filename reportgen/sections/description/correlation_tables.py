"""Tables of correlations: the lower triangle, or one set of variables against another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.document.nodes import Cell, Row, Table
from reportgen.document.text import literal
from reportgen.models.correlations import Matrix, Pair
from reportgen.models.summaries import Summary
from reportgen.sections.description.formats import caption_subject, descriptive
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, row
from reportgen.wording.numbers import Number, bracketed

MAX_MATRIX_VARIABLES = 12
_COLUMNS_WHEN_SPLIT = 8
_NAMED_COLUMNS = 6
_COLUMNS_WITH_P_BESIDE = 4


def _r(narrator: Narrator, pair: Pair) -> Number:
    return narrator.numbers.starred(narrator.numbers.share(pair.r), pair.p_value)


def _rows(narrator: Narrator, start: Sequence[Value], pairs: Sequence[Pair], *end: Value) -> list[Row]:
    """With stars, or with P in a second row."""
    has_p_beneath = bool(pairs) and not narrator.style.stars
    first = row(*start, *(_r(narrator, pair) for pair in pairs), *end, keep_with_next=has_p_beneath)
    p_values = (bracketed(narrator.numbers.p(pair.p_value)) for pair in pairs)
    return [first, row(*[None] * len(start), *p_values)] if has_p_beneath else [first]


def _as_parts(narrator: Narrator, tables: list[Table]) -> list[Table]:
    """A later part of a split table says so."""
    later = (
        replace(table, caption=narrator.say("correlation.part", caption=table.caption, number=number))
        for number, table in enumerate(tables[1:], 2)
    )
    return [tables[0], *later]


def triangle(
    narrator: Narrator, matrix: Matrix, summaries: Mapping[Term, Summary], notes: Sequence[Value] = ()
) -> list[Table]:
    """With each variable's mean and standard deviation if `summaries` has them."""
    terms = matrix.terms
    last = len(terms) - 1
    width = last if last < MAX_MATRIX_VARIABLES else _COLUMNS_WHEN_SPLIT
    notes = [
        *notes,
        narrator.unit_note(term.expression for term in terms if summaries),
        narrator.star_note() or narrator.say("note.p_beneath"),
    ]
    subject = caption_subject(narrator, terms, "subject.variables")
    if summaries:
        subject = narrator.say("subject.with_means", variables=subject)
    else:
        subject = narrator.say("subject.of", variables=subject)
    tables = []
    for start in range(0, last, width):
        columns = range(start, min(start + width, last))
        body: list[Row] = []
        for index, term in enumerate(terms[start:], start):
            name = narrator.stub(term.expression) if summaries else narrator.names(term.expression)
            cells: list[Value] = [narrator.say("correlation.stub", number=index + 1, name=name)]
            if summaries:
                cells += [
                    descriptive(narrator, summaries[term].mean),
                    descriptive(narrator, summaries[term].sd),
                ]
            pairs = [matrix.pair(term, terms[column]) for column in columns if column < index]
            body += _rows(narrator, cells, pairs, *([1] if index in columns else []))
        headings: list[Heading] = [
            ("variable", "left"),
            *decimal(*(("mean", "sd") if summaries else ())),
            *decimal(*(literal(str(column + 1)) for column in columns)),
        ]
        tables.append(narrator.table(matrix.kind, headings, body, notes, subject=subject, n=matrix.n))
    return _as_parts(narrator, tables)


def rectangle(
    narrator: Narrator, matrix: Matrix, columns: Sequence[Term], subject: Value, notes: Sequence[Value] = ()
) -> list[Table]:
    """The other variables of the matrix are its rows."""
    has_p_beside = not narrator.style.stars and len(columns) <= _COLUMNS_WITH_P_BESIDE
    if not has_p_beside:
        notes = [*notes, narrator.star_note() or narrator.say("note.p_beneath")]
    tables = []
    for start in range(0, len(columns), _NAMED_COLUMNS):
        shown = columns[start : start + _NAMED_COLUMNS]
        names = [narrator.names(term.expression).text for term in shown]
        body: list[Row] = []
        for term in (term for term in matrix.terms if term not in columns):
            pairs = [matrix.pair(term, column) for column in shown]
            if has_p_beside:
                cells = [(_r(narrator, pair), narrator.numbers.p(pair.p_value)) for pair in pairs]
                body.append(
                    row(narrator.names(term.expression), *(number for both in cells for number in both))
                )
            else:
                body += _rows(narrator, [narrator.names(term.expression)], pairs)
        spanners: list[Cell] = [cell(None), *(cell(name, 2) for name in names)] if has_p_beside else []
        headings = decimal(matrix.method, "p") * len(shown) if has_p_beside else decimal(*names)
        tables.append(
            narrator.table(
                matrix.kind,
                [("variable", "left"), *headings],
                body,
                notes,
                spanners,
                subject=subject,
                n=matrix.n,
            )
        )
    return _as_parts(narrator, tables)
