"""How the file was read. It speaks only of the columns in use, and quotes no case."""

from collections.abc import Iterator, Sequence

from reportgen.data.table import SetAside, Table
from reportgen.data.variable import MadeMissing
from reportgen.design.scope import Scope
from reportgen.document.nodes import Block, Row, Section
from reportgen.document.text import Text
from reportgen.sections.contribution import Contribution
from reportgen.sections.review.rows import rows_text
from reportgen.terms.tree import ColumnName, Expression, column_names
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, paragraph, row


def _file(narrator: Narrator) -> Iterator[Text]:
    table = narrator.scope.dataset.table
    key = "sample.frame" if not table.file_name else "sample.sheet" if table.sheet else "sample.file"
    yield narrator.say(key, file=table.file_name, sheet=table.sheet or "", rows=len(table.row_numbers))
    if header := _header_row(table):
        yield narrator.say("review.header", row=header)
    span = "review.span_transposed" if table.transposed else "review.span"
    yield narrator.say(span, first=int(table.row_numbers[0]), last=int(table.row_numbers[-1]))
    if table.set_aside:
        parts = [
            narrator.say(f"sample.aside.{aside.reason}", rows=_lines(narrator, aside))
            for aside in table.set_aside
        ]
        yield narrator.say("sample.aside", parts=join(parts, "，"))


def _header_row(table: Table) -> int | None:
    """The one row above the cases that was not set aside. Statistical packages' files have none."""
    above = set(range(1, 0 if table.transposed else int(table.row_numbers[0])))
    return max(above.difference(*(aside.rows for aside in table.set_aside)), default=None)


def _lines(narrator: Narrator, aside: SetAside) -> Text:
    if aside.transposed:
        return narrator.say("sample.aside.columns", columns=join(aside.rows, "、"))
    return rows_text(narrator, aside.rows)


def _made_missing(narrator: Narrator) -> Text:
    by_column: dict[str, list[MadeMissing]] = {}
    for cells in narrator.scope.dataset.made_missing():
        by_column.setdefault(cells.column, []).append(cells)
    parts = [
        narrator.say("sample.code", name=column, codes=listing(narrator, _codes(narrator, found)))
        for column, found in by_column.items()
    ]
    return narrator.say("sample.codes", codes=join(parts, "；")) if parts else ()


def _codes(narrator: Narrator, found: Sequence[MadeMissing]) -> list[Value]:
    return [
        narrator.say(
            "sample.code_count",
            code=cells.value,
            count=cells.count,
            reason=narrator.say(f"review.missing.{cells.reason}"),
        )
        for cells in found
    ]


def _variable(narrator: Narrator, name: str, whole: Contribution) -> Row:
    scope = narrator.scope
    variable = scope.grouping(name)
    if scope.dataset.is_scored(name):
        return row(variable.label, narrator.say("review.scored"), "—")
    declared = scope.declaration(ColumnName(name))
    kind = narrator.say("review.categorical" if variable.factor else "review.numeric")
    if not (declared.type or declared.levels or name in scope.preparations):
        kind = narrator.say("review.assumed", what=kind)
    levels = dict.fromkeys(
        coding.names[coding.reference]
        for key, coding in whole.codings
        if key == name and not coding.is_ranked
    )
    reference = join(list(levels), "、")
    if reference and declared.reference is None and not declared.levels:
        reference = narrator.say("review.assumed", what=reference)
    return row(variable.label, kind, reference or "—")


def _with_sources(scope: Scope, expressions: Sequence[Expression]) -> Iterator[str]:
    for name in column_names(*expressions):
        yield name
        if made := scope.preparations.get(name):
            yield from _with_sources(scope, made.sources)


def _variables(narrator: Narrator, whole: Contribution) -> list[Block]:
    names = dict.fromkeys(_with_sources(narrator.scope, [expression for expression, _ in whole.variables]))
    if not names:
        return []
    headings: list[Heading] = [
        ("variable", "left"),
        ("review.type", "center"),
        ("review.reference", "center"),
    ]
    table = narrator.table("review.variables", headings, [_variable(narrator, name, whole) for name in names])
    return [*paragraph(narrator.say("review.variables", table=table)), table]


def reading(narrator: Narrator, whole: Contribution) -> list[Section]:
    blocks = [*paragraph(*_file(narrator)), *paragraph(_made_missing(narrator)), *_variables(narrator, whole)]
    return narrator.section("review.reading", blocks)
