"""Models in columns (1)…(n). They may differ in response and rows, so none is ranked."""

from dataclasses import dataclass

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.fitting import Model, fit_model, kept_terms, read_errors
from reportgen.analyses.model.records import model_record
from reportgen.analyses.parts.diagnostics import remedy, rule_note, verdict_word
from reportgen.analyses.parts.interpretation import interpret_coefficients, sort_terms, summarize_coefficients
from reportgen.analyses.parts.joint_effects import word_effect
from reportgen.analyses.parts.results import dependent_sentence, joint_effects, model_cautions, register_model
from reportgen.analyses.parts.side_by_side import sharing_formats, stacked_table
from reportgen.analyses.parts.view import View, listing
from reportgen.design.matrix import build_design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Filter, Term
from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text, literal
from reportgen.errors import refuse
from reportgen.spec.analyses import ColumnOptions, ColumnsOptions, RegressionOptions
from reportgen.terms.tree import Column, LevelTest, unnamed
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED
from reportgen.wording.voice import Heading, Voice, paragraph, row

MAX_COLUMNS = 12
MAX_TRACED = 6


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
            columns.append(Fitted(plan, level, model, diagnose(model, options.hide)))
    folded = {name: study.terms(texts) for name, texts in options.fold.items()}
    for term in (term for terms in folded.values() for term in terms):
        if not any(term in column.model.design.terms for column in columns):
            raise refuse(
                f"fold 中的“{term.name}”不是任何一列的自变量。", "请照 x 中的写法写出它。", quote="fold"
            )
    return Result(options, tuple(columns), folded, grouping)


def record(result: Result) -> Record:
    return {
        "models": [
            {"title": each.plan.title, "group": each.level, **model_record(each.model, each.diagnosis)}
            for each in result.columns
        ]
    }


def _number(voice: Voice, index: int) -> Text:
    return voice.say("columns.number", number=index + 1)


def _title(column: Fitted, view: View) -> Text:
    return join([column.plan.title, column.level or ""], "：") or view.response.text


def _is_extended_by(model: Model, following: Model) -> bool:
    """The next column is the same model with more terms."""
    own, other = model.design, following.design
    same = (
        own.response == other.response
        and model.errors == following.errors
        and own.intercept == other.intercept
    )
    return same and set(own.terms) < set(other.terms) and np.array_equal(own.sample.rows, other.sample.rows)


def _across(views: list[View], run: list[int], hidden: list[Term]) -> list[Text]:
    """How each coefficient fares as terms are added."""
    voice, sentences = views[0].voice, []
    for term in [
        term for term in views[run[0]].model.terms | views[run[-2]].model.terms if term not in hidden
    ][:MAX_TRACED]:
        verdicts = {index: sort_terms(views[index]) for index in run if term in views[index].model.terms}
        columns = {index: views[index].model.terms[term].columns for index in verdicts}
        readable = all(term in each.significant + each.insignificant for each in verdicts.values())
        if not readable or len(columns) < 2 or any(len(each) > 1 for each in columns.values()):
            continue
        values = {
            index: float(views[index].model.fit.coefficients[each[0]]) for index, each in columns.items()
        }
        groups: dict[str, list[Value]] = {}
        for index, value in values.items():
            key = (
                "insignificant"
                if term in verdicts[index].insignificant
                else "positive"
                if value > 0
                else "negative"
            )
            groups.setdefault(key, []).append(_number(voice, index))
        clauses = [
            voice.say(f"columns.across.{key}", columns=join(numbers)) for key, numbers in groups.items()
        ]
        view = views[run[-1]] if run[-1] in columns else views[min(columns)]
        low, high = (view.formats.value(extreme(values.values())) for extreme in (min, max))
        name = view.regressor(view.model.terms[term].columns[0])
        sentences.append(
            voice.say("columns.across", predictor=name, clauses=join(clauses, "，"), low=low, high=high)
        )
    return sentences


def _readings(
    result: Result, views: list[View], hidden: list[Term], presentation: Presentation
) -> list[Block]:
    """A run of growing models is summed up, and only its last is read in full."""
    voice, blocks, run = views[0].voice, list[Block](), list[int]()
    for index, (view, column) in enumerate(zip(views, result.columns, strict=True)):
        run.append(index)
        if index + 1 < len(views) and _is_extended_by(view.model, views[index + 1].model):
            continue
        if len(run) > 1:
            lead = voice.say("columns.growing", first=_number(voice, run[0]), last=_number(voice, index))
            blocks += paragraph(lead, *_across(views, run, hidden))
        blocks += _column_blocks(view, column, index, hidden, presentation)
        run = []
    return blocks


def _column_blocks(
    view: View, column: Fitted, index: int, hidden: list[Term], presentation: Presentation
) -> list[Block]:
    voice, model = view.voice, view.model
    label = _title(column, view) if column.plan.title or column.level else ()
    name = voice.say(
        "columns.titled" if label else "columns.untitled", number=_number(voice, index), title=label
    )
    test = model.inference.overall_test
    worded = [
        word_effect(view, effect)
        for effect in joint_effects(model)
        if not set(effect.family.terms) <= set(hidden)
    ]
    lead = voice.say("columns.lead_one", column=name, response=view.response, n=model.fit.size)
    if model.fit.is_perfect:
        lead += voice.say("regression.perfect_brief", response=view.response)
    elif test and model.is_insignificant:
        lead += voice.say("columns.insignificant", evidence=view.test_evidence(test))
        presentation.findings.append(voice.say("finding.column_insignificant", column=name))
    elif found := join([summarize_coefficients(view, hidden), *(each.finding for each in worded)]):
        presentation.findings.append(voice.say("finding.column", column=name, findings=found))
    sentences = [lead, dependent_sentence(view), *interpret_coefficients(view, hidden)]
    return [*paragraph(*sentences), *(block for each in worded for block in each.blocks)]


def _checks(result: Result, views: list[View], presentation: Presentation) -> list[Section]:
    voice, diagnoses = views[0].voice, [column.diagnosis for column in result.columns]
    aspects = list(
        dict.fromkeys(
            aspect
            for each in sorted(filter(None, diagnoses), key=lambda each: -len(each.verdicts))
            for aspect in each.verdicts
        )
    )
    failures = []
    for aspect in aspects:
        if failed := [index for index, each in enumerate(diagnoses) if each and aspect in each.failures]:
            numbers: Value = join([_number(voice, index) for index in failed])
            failures.append(voice.say(f"caution.columns.{aspect}", columns=numbers))
            presentation.cautions.append(failures[-1] + remedy(views[failed[0]], aspect))
    if not aspects or "diagnostics" not in views[0].shown:
        return []
    presentation.methods.append(voice.say("methods.diagnostics"))
    body = [
        row(
            voice.say(f"check.{aspect}"),
            *(
                verdict_word(voice, aspect, each.verdicts[aspect])
                if each and aspect in each.verdicts
                else UNDEFINED
                for each in diagnoses
            ),
        )
        for aspect in aspects
    ]
    headings: list[Heading] = [("check", "left")]
    headings += [(_number(voice, index), "center") for index in range(len(views))]
    table = voice.table("column_checks", headings, body, [rule_note(voice), voice.say("note.column_checks")])
    sentences = [
        voice.say("diagnostics.columns", table=table),
        *(failures or [voice.say("diagnostics.columns_passed")]),
    ]
    return voice.section("diagnostics", [*paragraph(*sentences), table])


def present(result: Result, voice: Voice) -> Presentation:
    options, voice = result.options, voice.with_stars()
    hidden = [term for terms in result.folded.values() for term in terms]
    views = sharing_formats(
        [View(voice, column.model, shown_parts(voice.style, options)) for column in result.columns], hidden
    )
    responses: list[Value] = list(dict.fromkeys(view.response for view in views))
    grouping = voice.names(result.grouping.expression) if result.grouping else ()
    title = voice.say(
        "title.by" if result.grouping else "title.columns",
        response=listing(voice, responses),
        grouping=grouping,
    )
    presentation = Presentation(options.id, title)
    for index, view in enumerate(views):
        presentation.samples.append((_number(voice, index), view.model.design.sample))
        register_model(view, presentation, () if view.model.is_two_valued else voice.say("kind.linear"))
        presentation.cautions += model_cautions(view)
        if view.model.selection:
            presentation.cautions.append(voice.say("caution.column_selection", column=_number(voice, index)))
    if result.grouping:
        presentation.variables.append(result.grouping.expression)
    titles = [_title(column, view) for column, view in zip(result.columns, views, strict=True)]
    by_response: dict[Text, list[Value]] = {}
    for index, view in enumerate(views):
        by_response.setdefault(voice.stub(view.model.design.response.expression), []).append(
            _number(voice, index)
        )
    named = [
        voice.say("columns.response", columns=join(numbers), response=name)
        for name, numbers in by_response.items()
    ]
    notes = [
        voice.say("note.response", response=next(iter(by_response)))
        if len(by_response) == 1
        else voice.say("note.responses", responses=join(named, "，")),
        *(
            voice.say(
                "note.folded",
                name=literal(name),
                terms=listing(voice, [voice.names(t.expression) for t in terms], 24),
            )
            for name, terms in result.folded.items()
        ),
    ]
    table = stacked_table(
        views,
        titles,
        "by" if result.grouping else "columns",
        beneath=options.beneath,
        folded=result.folded,
        notes=notes,
        response=listing(voice, responses),
        grouping=grouping,
    )
    rows = [view.model.design.sample.rows for view in views]
    same_rows = all(np.array_equal(rows[0], each) for each in rows)
    lead = paragraph(
        voice.say("columns.lead", count=len(views), table=table),
        () if same_rows and len(by_response) == 1 else voice.say("columns.not_comparable"),
        () if same_rows else voice.say("columns.subsamples"),
    )
    readings = _readings(result, views, hidden, presentation)
    presentation.sections += [
        *voice.section("regression", [*lead, table, *readings]),
        *_checks(result, views, presentation),
    ]
    return presentation
