"""Models in columns: the table, and what it says across the columns and within each."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text, plain
from reportgen.models.columns import SideBySide, held_terms
from reportgen.models.hypotheses import Verdict
from reportgen.sections.blocks import closed_by
from reportgen.sections.checks.columns import report_column_checks
from reportgen.sections.checks.section import passed_collinearity
from reportgen.sections.coefficients.side_by_side import stacked_table
from reportgen.sections.coefficients.stages import report_first_stages
from reportgen.sections.conditions import condition_text
from reportgen.sections.contribution import Chapter, Contribution, combine, under_heading
from reportgen.sections.data_and_methods.making import given_definition
from reportgen.sections.findings.across_columns import builds_on, read_columns
from reportgen.sections.findings.by_group import conclude_splits, find_splits, read_splits, split_controls
from reportgen.sections.findings.differences import difference_rows, read_differences
from reportgen.sections.findings.hypotheses import hypothesis_row, verdict_sentences
from reportgen.sections.findings.outcomes import key_across_outcomes, read_outcomes
from reportgen.sections.findings.robustness import read_robustness
from reportgen.sections.findings.table_column import TableColumn, as_cases, with_decimals_for_key
from reportgen.sections.groups import short_group_name
from reportgen.sections.kinds.adjustment import as_models, is_adjustment, read_adjustment
from reportgen.sections.kinds.endpoints import endpoint_associations, read_endpoints
from reportgen.sections.likelihood.fit import family_notes
from reportgen.sections.linear.absorbed import effect_names, unrepeated_folds
from reportgen.sections.linear.specification import specification
from reportgen.sections.model import model_methods
from reportgen.sections.model_context import ModelContext
from reportgen.sections.titles import as_attribute, without_preamble
from reportgen.terms.tree import ColumnName, Derived, Expression, descend
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing, most_columns
from reportgen.wording.narrator import Narrator

_KINDS_OF_WORK = ("回归", "检验", "分析")  # a title that can be said to have results
_MOST_GROUPS = 6  # of a filter's variable that the table of definitions lists
_TOPICS = ("调节效应", "调节作用", "中介效应", "机制", "异质性")


def _group_name(narrator: Narrator, result: SideBySide, level: str | None) -> Text:
    if result.grouping is None or level is None:
        return ()
    short = short_group_name(narrator, result.grouping.expression, level)
    return short if short and not plain(short).startswith("居住在") else as_cases(narrator, level)


def _group_title(narrator: Narrator, result: SideBySide, level: str | None) -> Value:
    """是 and 否 say nothing at the head of a column."""
    return _group_name(narrator, result, level) if level in ("是", "否", "有", "无") else level or ""


def _notes(narrator: Narrator, result: SideBySide, columns: Sequence[TableColumn]) -> list[Text]:
    """The heading of a column names its response, unless a title stands there."""
    responses: dict[Text, list[Value]] = {}
    for column in columns:
        responses.setdefault(narrator.stub(column.context.design.response.expression), []).append(
            column.number
        )
    notes = []
    if any(column.title for column in columns):
        usual = most_columns(responses)
        named = [
            narrator.say("columns.response", columns=join(own), response=name)
            for name, own in responses.items()
            if name != usual
        ]
        named += [narrator.say("columns.response.others", response=usual)] if usual else []
        single = narrator.say("note.response", response=next(iter(responses)))
        notes.append(
            single if len(named) == 1 else narrator.say("note.responses", responses=join(named, "，"))
        )
    for name, terms in unrepeated_folds([column.context for column in columns], result.folded).items():
        members = narrator.names.each([term.expression for term in terms])
        if len(terms) > 1 or plain(join(members)) not in name:
            notes.append(narrator.say("note.folded", name=name, terms=listing(narrator, members, 24)))
    return [*notes, *family_notes([(column.number, column.context) for column in columns])]


def _says_it_all(heading: str, condition: str) -> bool:
    """低密度县 does, of 人口密度为低密度."""
    if re.fullmatch("[0-9]{4}年(?:[之以][前后]|及以[前后])", condition) and re.search("[0-9]{4}", heading):
        return True
    if limit := re.fullmatch(r"[^且或]+[<>≤≥=]([0-9.]+)\D*", condition):
        has_none = limit[1] == "0" and heading.startswith(("有", "无"))
        if has_none or limit[1] in re.findall("[0-9.]+", heading):
            return True
    if (dummy := re.fullmatch("(.+)=[01]", condition)) and dummy[1] in heading:
        return True
    if "不为" in condition:
        return heading.startswith("非" + condition.rpartition("不为")[2])
    level = condition.rpartition("为")[2]
    return bool(level) and heading.startswith(level) and len(heading) <= len(level) + 2


def _subsample_note(narrator: Narrator, result: SideBySide, columns: Sequence[TableColumn]) -> Text:
    """Where the columns' rows differ. A group's own condition, the last, stands in its heading."""
    if result.robustness and all(column.title for column in columns):  # the text gives each condition
        return ()
    kept = [column.context.design.sample.exclusions[: -1 if result.grouping else None] for column in columns]
    conditions = [
        join(
            [
                condition_text(narrator, step.condition, "and" if steps[1:] else "or")
                for step in steps
                if step.failed
            ],
            "且",
        )
        for steps in kept
    ]
    if len(set(conditions)) == 1 and not result.grouping:
        return ()
    conditions = [
        () if len(steps) == 1 and _says_it_all(plain(column.title), plain(own)) else own
        for column, steps, own in zip(columns, kept, conditions, strict=True)
    ]
    numbers: dict[Text, list[Value]] = {}
    for column, condition in zip(columns, conditions, strict=True):
        numbers.setdefault(condition, []).append(column.number)
    clauses = [
        narrator.say("note.subsample", columns=join(own), condition=condition)
        for condition, own in numbers.items()
        if condition
    ]
    return narrator.say("note.subsamples", clauses=join(clauses, "，")) if clauses else ()


def _specification(result: SideBySide, columns: Sequence[TableColumn]) -> list[Block]:
    models = [column.context.model for column in columns]
    contexts = [column.context for column in reversed(columns)]
    fullest = max(contexts, key=lambda own: (len(held_terms(own.model)), len(effect_names(own))))
    # Under a focus, the equation's one term for the controls stands for those of any column.
    is_one_run = all(map(builds_on, columns[1:], columns))
    covers_all = is_one_run or all(
        model.design.response == fullest.design.response and held_terms(model) <= held_terms(fullest.model)
        for model in models
    )
    is_unusual = any(model.law or model.setup.instruments for model in models) or bool(result.differences)
    return (
        specification(fullest, result.folded)
        if covers_all and not (result.grouping or result.robustness or is_unusual)
        else []
    )


def _columns(narrator: Narrator, result: SideBySide) -> list[TableColumn]:
    return [
        TableColumn(
            ModelContext(narrator, column.appraisal, result.options),
            narrator.say("columns.number", number=number),
            join([column.title, _group_title(narrator, result, column.level)], "："),
            () if column.title else _group_name(narrator, result, column.level),
            column.extends_previous,
        )
        for number, column in enumerate(result.columns, 1)
    ]


def _lead(narrator: Narrator, result: SideBySide, table: Table, grouping: Value) -> Text:
    title = without_preamble(result.options.title)
    key = "columns.lead.titled" if title.endswith(_KINDS_OF_WORK) else "columns.lead"
    if title.endswith(_TOPICS):
        key, title = "columns.lead.topic", as_attribute(title)
    return narrator.say(
        "columns.lead.by" if grouping else key,
        count=len(result.columns),
        table=table,
        grouping=grouping,
        title=title,
    )


def _read_stacked(
    narrator: Narrator,
    result: SideBySide,
    columns: Sequence[TableColumn],
    names: dict[str, Value],
    verdicts: Sequence[Text],
) -> Contribution:
    hidden = [term for terms in result.folded.values() for term in terms]
    splits = [] if result.robustness else find_splits(columns, result.differences)
    is_split = bool(splits) and narrator.style.is_stacked  # other fields give each group's size
    table = stacked_table(
        [column.context for column in columns],
        [column.title or column.context.response.text for column in columns],
        "by" if result.grouping else "columns",
        beneath=result.options.beneath,
        folded=result.folded,
        last_rows=difference_rows(narrator, result, columns, hidden),
        notes=[
            *_notes(narrator, result, columns),
            _subsample_note(narrator, result, columns),
            *split_controls(columns) * is_split,
        ],
        names=names,
    )
    lead = _lead(narrator, result, table, names["grouping"])
    differences = [read_differences(columns, compared, hidden) for compared in result.differences]
    closing = [*(text for text, _ in differences), *verdicts]
    if result.robustness:
        reading = read_robustness(columns, result.robustness, lead, closing)
    elif is_split:
        reading = read_splits(columns, splits, lead, verdicts)
    elif narrator.style.is_stacked and (keys := key_across_outcomes(columns)):
        reading = read_outcomes(columns, keys, lead, closing)
    else:
        reading = read_columns(columns, result.folded, lead, closing)
        if result.options.title.startswith(("基准", "基本")) and "diagnostics" not in narrator.shown:
            reading = replace(
                reading, blocks=closed_by(reading.blocks, passed_collinearity(columns[-1].context))
            )
    if splits:
        reading = replace(reading, findings=conclude_splits(splits))
        differences = [(text, replace(own, findings=())) for text, own in differences]
    first, *rest = reading.blocks
    return combine(
        _specification(result, columns),
        replace(reading, blocks=[first, table, *rest]),
        *(contribution for _, contribution in differences),
        report_first_stages(columns, result.folded, result.options.beneath),
    )


def _is_described(narrator: Narrator, node: ColumnName | Derived, splits: bool) -> bool:
    """A label is enough where the variable splits the sample, and a table has room for its values."""
    if given_definition(narrator, node):
        return True
    if not (splits and narrator.scope.declaration(node).label) or narrator.names.is_year(node):
        return False
    factor = narrator.scope.factor(node)
    return len(factor.levels) <= _MOST_GROUPS if factor else bool(narrator.names.unit(node))


def _parting_variables(narrator: Narrator, result: SideBySide) -> list[Expression]:
    """The grouping, and those of the filters that the author has described."""
    samples = (column.appraisal.model.design.sample for column in result.columns)
    nodes = (node for sample in samples for step in sample.exclusions for node in descend(step.condition))
    defined = [
        node
        for node in nodes
        if isinstance(node, ColumnName | Derived) and _is_described(narrator, node, not result.robustness)
    ]
    return list(dict.fromkeys([*([result.grouping.expression] if result.grouping else []), *defined]))


def word_columns(result: SideBySide, narrator: Narrator) -> Chapter:
    narrator = with_decimals_for_key(narrator, [column.appraisal for column in result.columns])
    columns = _columns(narrator, result)
    adjusts = is_adjustment(result, columns)
    endpoints = endpoint_associations(result, columns)
    if adjusts:
        columns = as_models(columns)
    elif endpoints:
        columns = [replace(own, own_name=own.context.say("conclusion.models_of")) for own in columns]
    else:
        columns = _columns(narrator.with_stars(), result)
    contexts = [column.context for column in columns]
    names: dict[str, Value] = {
        "response": listing(narrator, list(dict.fromkeys(context.response for context in contexts))),
        "grouping": narrator.names(result.grouping.expression) if result.grouping else (),
    }
    verdicts = verdict_sentences(contexts[-1], result.verdicts)
    if adjusts:
        reading = read_adjustment(columns, result.main, verdicts)
    elif endpoints:
        reading = read_endpoints(columns, endpoints, verdicts)
    else:
        reading = _read_stacked(narrator.with_stars(), result, columns, names, verdicts)
    hypotheses = [
        hypothesis_row(next(context for context in contexts if _tests(context, verdict)), verdict)
        for verdict in result.verdicts
    ]
    content = combine(
        *map(model_methods, contexts),
        Contribution(
            hypotheses=hypotheses,
            variables=[(expression, "grouping") for expression in _parting_variables(narrator, result)],
        ),
        under_heading(narrator, "regression", reading),
        report_column_checks(columns),
    )
    samples = [(column.number, column.context.design.sample) for column in columns]
    key = "title.by" if result.grouping else "title.adjustment" if adjusts else "title.columns"
    return Chapter(narrator.say(key, focus=contexts[-1].studied_names(), **names), content, samples)


def _tests(context: ModelContext, verdict: Verdict) -> bool:
    return any(own.hypothesis is verdict.hypothesis for own in context.appraisal.verdicts)
