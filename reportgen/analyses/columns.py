"""Models in columns (1)…(n). They may differ in response and rows, so none is ranked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.differences import Differences, compare_groups
from reportgen.analyses.model.fitting import Model, fit_model, kept_terms, read_errors
from reportgen.analyses.model.records import model_record, statistic_record
from reportgen.analyses.parts.column_readings import (
    ColumnView,
    read_columns,
    read_differences,
    report_column_checks,
)
from reportgen.analyses.parts.equation import specification
from reportgen.analyses.parts.findings import model_cautions
from reportgen.analyses.parts.results import register_model
from reportgen.analyses.parts.side_by_side import sharing_formats, stacked_table
from reportgen.analyses.parts.view import View, listing
from reportgen.design.matrix import build_design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Filter, Term
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text, plain
from reportgen.errors import refuse
from reportgen.spec.analyses import ColumnOptions, ColumnsOptions, RegressionOptions
from reportgen.terms.tree import Column, LevelTest, unnamed
from reportgen.wording.catalogue import Value, join
from reportgen.wording.voice import Voice, paragraph

MAX_COLUMNS = 12


@dataclass(frozen=True, eq=False)
class Fitted:
    plan: RegressionOptions
    level: str | None  # of the grouping variable
    model: Model
    diagnosis: Diagnosis | None


@dataclass(frozen=True, eq=False)
class Result:
    options: ColumnsOptions
    columns: tuple[Fitted, ...]
    folded: dict[str, list[Term]]
    grouping: Term | None
    differences: tuple[Differences, ...]  # between the groups, for each model that is fitted by group


def from_regression(options: RegressionOptions) -> ColumnsOptions:
    """`by` on a regression is a table with a column for each group."""
    return ColumnsOptions.model_validate(
        options.model_dump(include=set(ColumnsOptions.model_fields)) | {"kind": "columns"}
    )


def _plan(options: ColumnsOptions, column: ColumnOptions | str, study: Study) -> RegressionOptions:
    if isinstance(column, str):
        return study.regression(column)
    shared = options.model_dump(include={"y", "x", "se", "cluster", "intercept", "tolerance"})
    return RegressionOptions.model_validate(shared | column.model_dump(exclude_defaults=True))


def _groups(
    options: ColumnsOptions, study: Study, grouping: Term | None
) -> list[tuple[str | None, list[Filter]]]:
    if grouping is None:
        return [(None, [])]
    factor, column = study.scope.factor(grouping.expression), unnamed(grouping.expression)
    if factor is None or not isinstance(column, Column):
        hint = "请在 variables 中写 type: categorical，或在 derive 中用 cut 分组。"
        raise refuse(f"分组变量“{options.by}”不是分类变量。", hint, quote="by")
    present = np.unique(
        select_rows(study.scope, [grouping], study.filters(options.filter)).levels(grouping)
    ).tolist()
    return [
        (factor.levels[level], [study.scope.filter_of(LevelTest(column, level, True))]) for level in present
    ]


def compute(options: ColumnsOptions, study: Study) -> Result:
    plans = [_plan(options, column, study) for column in options.models or [ColumnOptions()]]
    grouping = study.terms([options.by])[0] if options.by else None
    groups = _groups(options, study, grouping)
    if len(plans) * len(groups) > MAX_COLUMNS:
        raise refuse(
            f"共有{len(plans) * len(groups)}列，一张表至多{MAX_COLUMNS}列。",
            "请合并水平，或分成几个分析。",
            quote="by",
        )
    pooled = select_rows(study.scope, [], study.filters(options.filter))
    columns = []
    for plan in plans:
        response, *terms = study.terms([plan.y, *plan.x])
        errors, kept = read_errors(study, plan), kept_terms(study, plan.keep, terms)
        for level, group in groups:
            sample = select_rows(
                study.scope,
                [response, *terms],
                study.filters(options.filter, plan.filter) + group,
                errors.variables,
            )
            model = fit_model(
                build_design(sample, response, terms, plan.intercept, pooled), plan, kept, errors, study.alpha
            )
            columns.append(Fitted(plan, level, model, diagnose(model, study.rows_are_ordered(options))))
    folded = {name: study.terms(texts) for name, texts in options.fold.items()}
    for term in (term for terms in folded.values() for term in terms):
        if not any(term in column.model.design.terms for column in columns):
            raise refuse(
                f"fold 中的“{term.name}”不是任何一列的自变量。", "请照 x 中的写法写出它。", quote="fold"
            )
    by_plan = [[column.model for column in columns if column.plan is plan] for plan in plans]
    differences = tuple(compare_groups(models) for models in by_plan if len(groups) > 1)
    return Result(options, tuple(columns), folded, grouping, differences)


def record(result: Result) -> Record:
    return {
        "models": [
            {"title": each.plan.title, "group": each.level, **model_record(each.model, each.diagnosis)}
            for each in result.columns
        ],
        "differences": [
            [{"term": term.name, **statistic_record(test)} for term, test in each.tests.items()]
            for each in result.differences
        ],
    }


def _notes(result: Result, columns: Sequence[ColumnView]) -> list[Text]:
    voice = columns[0].view.voice
    responses: dict[Text, list[Value]] = {}
    for each in columns:
        responses.setdefault(voice.stub(each.view.model.design.response.expression), []).append(each.number)
    named = [
        voice.say("columns.response", columns=join(numbers), response=name)
        for name, numbers in responses.items()
    ]
    notes = [
        voice.say("note.response", response=next(iter(responses)))
        if len(named) == 1
        else voice.say("note.responses", responses=join(named, "，"))
    ]
    for name, terms in result.folded.items():
        members = [voice.names(term.expression) for term in terms]
        if len(members) > 1 or plain(members[0].text) not in name:
            notes.append(voice.say("note.folded", name=name, terms=listing(voice, members, 24)))
    return notes


def _lead(result: Result, columns: Sequence[ColumnView], table: Table) -> list[Block]:
    voice, models = columns[0].view.voice, [each.view.model for each in columns]
    same_rows = all(
        np.array_equal(models[0].design.sample.rows, model.design.sample.rows) for model in models
    )
    same_response = len({model.design.response for model in models}) == 1
    is_tested = any(each.tests for each in result.differences)
    sentences = [
        voice.say("columns.lead", count=len(columns), table=table),
        () if same_response else voice.say("columns.other_responses"),
        () if same_rows else voice.say("columns.other_rows" if is_tested else "columns.subsamples"),
    ]
    fullest = max((each.view for each in columns), key=lambda view: len(view.model.terms))
    covers_all = same_response and all(set(model.terms) <= set(fullest.model.terms) for model in models)
    return [*(specification(fullest, result.folded) if covers_all else []), *paragraph(*sentences)]


def present(result: Result, voice: Voice) -> Presentation:
    options, voice = result.options, voice.with_stars()
    hidden, shown = (
        [term for terms in result.folded.values() for term in terms],
        shown_parts(voice.style, options),
    )
    views = sharing_formats([View(voice, each.model, shown) for each in result.columns], hidden)
    columns = [
        ColumnView(
            view,
            each.diagnosis,
            voice.say("columns.number", number=number),
            join([each.plan.title, each.level or ""], "："),
        )
        for number, (view, each) in enumerate(zip(views, result.columns, strict=True), 1)
    ]
    responses = listing(voice, list(dict.fromkeys(view.response for view in views)))
    key = "by" if result.grouping else "columns"
    grouping = voice.names(result.grouping.expression) if result.grouping else ()
    presentation = Presentation(options.id, voice.say(f"title.{key}", response=responses, grouping=grouping))
    for each in columns:
        model = each.view.model
        presentation.samples.append((each.number, model.design.sample))
        register_model(each.view, presentation, "" if model.is_two_valued else "linear")
        presentation.cautions += model_cautions(each.view)
        if model.selection:
            presentation.cautions.append(voice.say("caution.column_selection", column=each.number))
    presentation.variables += [result.grouping.expression] if result.grouping else []
    table = stacked_table(
        views,
        [each.title or each.view.response.text for each in columns],
        key,
        beneath=options.beneath,
        folded=result.folded,
        notes=_notes(result, columns),
        response=responses,
        grouping=grouping,
    )
    blocks = [*_lead(result, columns, table), table, *read_columns(columns, hidden, presentation)]
    for position, differences in enumerate(result.differences):
        size = len(columns) // len(result.differences)
        blocks += read_differences(
            columns[position * size : (position + 1) * size], differences, hidden, presentation
        )
    presentation.sections += [
        *voice.section("regression", blocks),
        *report_column_checks(columns, presentation),
    ]
    return presentation
