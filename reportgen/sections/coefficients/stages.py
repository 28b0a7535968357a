"""The tables of two-stage least squares."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Text
from reportgen.models.appraisal import tabulate
from reportgen.models.columns import MAX_COLUMNS
from reportgen.sections.coefficients.side_by_side import stacked_table
from reportgen.sections.contribution import Contribution
from reportgen.sections.findings.table_column import TableColumn
from reportgen.sections.fit import count_rows
from reportgen.sections.linear.instruments import (
    check_rows,
    check_sentences,
    first_stage_sentences,
    instrument_names,
    instruments_of,
    strength_rows,
)
from reportgen.sections.model_context import ModelContext
from reportgen.wording.narrator import paragraph


def _first_stages(context: ModelContext) -> list[tuple[ModelContext, Text]]:
    return [
        (replace(context, appraisal=tabulate(stage.model)), context.column_name(stage.column))
        for stage in instruments_of(context).stages
    ]


def stages_table(context: ModelContext) -> Table:
    """第一阶段 and 第二阶段 side by side, the instruments and the endogenous terms on top."""
    narrator, own = context.narrator, instruments_of(context)
    contexts, titles = zip(*_first_stages(context), (context, context.response.text), strict=True)
    foot = [
        *count_rows(narrator, contexts),
        *strength_rows(narrator, [*([stage] for stage in own.stages), []]),
        *check_rows(narrator, contexts),
    ]
    return stacked_table(
        contexts,
        titles,
        "instruments",
        labels=[*[narrator.say("column.first_stage")] * len(own.stages), narrator.say("column.second_stage")],
        leading=[*own.excluded, *own.endogenous],
        foot=foot,
        names={"response": context.response},
    )


def report_first_stages(
    columns: Sequence[TableColumn], folded: Mapping[str, Sequence[Term]], beneath: str
) -> Contribution:
    """Of the instrumented columns of a table, which already holds their second stages."""
    instrumented = [column for column in columns if column.context.model.setup.instruments]
    if not instrumented:
        return Contribution()
    narrator = instrumented[0].context.narrator
    entries = [
        (context, title, column.number, stage, instruments_of(column.context).excluded)
        for column in instrumented
        for (context, title), stage in zip(
            _first_stages(column.context), instruments_of(column.context).stages, strict=True
        )
    ]
    tables = []
    for start in range(0, len(entries), MAX_COLUMNS):
        contexts, titles, labels, stages, excluded = zip(*entries[start : start + MAX_COLUMNS], strict=True)
        foot = [*count_rows(narrator, contexts), *strength_rows(narrator, [[stage] for stage in stages])]
        tables.append(
            stacked_table(
                contexts,
                titles,
                "first_stages",
                beneath=beneath,
                folded=_still_folded(folded, contexts),
                labels=labels,
                leading=[term for terms in excluded for term in terms],
                foot=foot,
                notes=[narrator.say("note.first_stages")],
                names={},
            )
        )
    sentences = [narrator.say("instruments.first_stages", tables=list(tables))]
    for column in instrumented:
        context = column.context
        sentences.append(context.say("instruments.column", number=column.number, **instrument_names(context)))
        sentences += [*first_stage_sentences(context), *check_sentences(context)]
    return Contribution([*paragraph(*sentences), *tables])


def _still_folded(
    folded: Mapping[str, Sequence[Term]], contexts: Sequence[ModelContext]
) -> dict[str, Sequence[Term]]:
    present = {term for context in contexts for term in context.model.terms}
    return {name: terms for name, terms in folded.items() if present.intersection(terms)}
