"""The checks of models in columns. What several columns share is said once."""

from collections.abc import Sequence

from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text
from reportgen.models.columns import judged
from reportgen.models.notices import Notice
from reportgen.sections.blocks import as_one_sentence
from reportgen.sections.checks.cautions import Reservation, reservations
from reportgen.sections.checks.section import review_checks
from reportgen.sections.checks.table import rule_note, verdict_word
from reportgen.sections.contribution import Caution, Contribution, Method, under_heading
from reportgen.sections.findings.table_column import TableColumn
from reportgen.sections.fit import speaker
from reportgen.sections.likelihood.checks import model_doubts
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, paragraph, row
from reportgen.wording.numbers import UNDEFINED


def _named(columns: Sequence[TableColumn]) -> Value:
    if all(column.group for column in columns):
        return [column.group for column in columns]
    if any(column.title or column.own_name for column in columns):
        return [column.name for column in columns]
    return columns[0].context.say("columns.untitled", number=join([column.number for column in columns]))


def _by_columns(columns: Sequence[TableColumn], texts: Sequence[tuple[TableColumn, Text]]) -> list[Text]:
    """Those of all the columns come first; then one sentence for each set of columns."""
    owners: dict[Text, dict[TableColumn, None]] = {}
    for column, text in texts:
        owners.setdefault(text, {})[column] = None
    together: dict[tuple[TableColumn, ...], list[Text]] = {}
    for text, own in owners.items():
        together.setdefault(tuple(own), []).extend([text] if text else [])
    shared = together.pop(tuple(columns), []) + together.pop(tuple(judged(columns)), [])
    return shared + [
        own[0].context.say("columns.as_for", column=_named(own)) + as_one_sentence(said)
        for own, said in together.items()
        if said
    ]


def _in_some(columns: Sequence[TableColumn], texts: Sequence[tuple[TableColumn, Text]]) -> list[Text]:
    """Without the columns' numbers, so that the conclusion can say once what several tables share."""
    owners: dict[Text, set[TableColumn]] = {}
    for column, text in texts:
        owners.setdefault(text, set()).add(column)
    return [
        text if own >= set(judged(columns)) else columns[0].context.say("limit.in_some", limitation=text)
        for text, own in owners.items()
        if text
    ]


def _cautions(columns: Sequence[TableColumn]) -> Contribution:
    alike: dict[tuple[str, object], list[tuple[TableColumn, Reservation]]] = {}
    fullest = judged(columns)
    earlier: list[tuple[TableColumn, Text]] = []
    for column in columns:
        for reservation in reservations(column.context):
            notice = reservation.caution.notice
            if notice.code == "check_failed" and column not in fullest:
                is_told = (
                    notice.values["check"] == "influence" and column.own_name
                )  # each model has a verdict
                earlier += [(column, reservation.limitation)] if is_told else []
                continue
            alike.setdefault((notice.code, notice.values.get("check")), []).append((column, reservation))
    cautions = []
    limitations = [(column, doubt) for column in fullest for doubt in model_doubts(column.context)]
    limitations += [
        (column, column.context.say("limit.sample_size"))
        for column in fullest
        if column.own_name and column.context.model.law and (diagnosis := column.context.appraisal.diagnosis)
        if diagnosis.checks["sample_size"].verdict == "slight"
    ]
    for found in alike.values():
        first = min((own.caution for _, own in found), key=lambda own: own.notice.values.get("clusters", 0))
        positions = list(dict.fromkeys(columns.index(column) for column, _ in found))
        notice = Notice(first.notice.code, first.notice.values | {"models": positions})
        problems = _by_columns(
            columns, [(column, reservation.caution.problem) for column, reservation in found]
        )
        cautions.append(Caution(notice, join(problems), first.remedy, first.lines))
        counts = {column.context.model.setup.cluster_count for column, _ in found}
        are_subsamples = all(column.context.design.sample.exclusions for column in columns)
        is_of_some = len(counts) > 1 or len(found) < len(columns) or are_subsamples
        code = first.notice.code
        if (code == "few_clusters" and is_of_some) or (
            code == "linear_probability" and len(found) < len(columns)
        ):
            some = columns[0].context.say(f"limit.{code}.some")
            limitations += [(column, some) for column in columns]
        else:
            limitations += [(column, reservation.limitation) for column, reservation in found]
    selected = [
        (column, column.context.say("caution.selection"))
        for column in columns
        if column.context.model.selection
    ]
    are_endpoints = columns[0].own_name and len({column.context.design.response for column in columns}) > 1
    told = _in_some if columns[0].context.narrator.style.is_stacked or are_endpoints else _by_columns
    return Contribution(cautions=cautions, limitations=told(columns, [*limitations, *earlier, *selected]))


def _verdicts_table(columns: Sequence[TableColumn]) -> list[Block]:
    narrator = speaker([column.context for column in columns])
    diagnoses = [column.context.appraisal.diagnosis for column in columns]
    fullest = sorted(filter(None, diagnoses), key=lambda diagnosis: -len(diagnosis.checks))
    if not fullest:
        return []
    body = []
    for aspect in dict.fromkeys(aspect for diagnosis in fullest for aspect in diagnosis.checks):
        checks = [diagnosis.checks.get(aspect) if diagnosis else None for diagnosis in diagnoses]
        verdicts = [
            verdict_word(narrator, aspect, check.verdict) if check else UNDEFINED.text for check in checks
        ]
        body.append(row(narrator.say(f"check.{aspect}"), *verdicts))
    headings: list[Heading] = [("check", "left")]
    headings += [(column.number, "center") for column in columns]
    ordinary = next((diagnosis for diagnosis in fullest if "clear_p" in diagnosis.limits), None)
    notes = [rule_note(narrator, ordinary), narrator.say("note.column_checks")] if ordinary else []
    if any(column.context.model.is_transformed for column in columns):
        notes.append(narrator.say("note.checks_transformed"))
    table = narrator.table("column_checks", headings, body, notes)
    return [*paragraph(narrator.say("diagnostics.columns", table=table)), table]


def report_column_checks(columns: Sequence[TableColumn]) -> Contribution:
    narrator = columns[0].context.narrator
    shown = _verdicts_table(columns) if "checks_table" in narrator.shown else []
    details = [
        Section(column.name, tuple(blocks))
        for column in columns
        if (blocks := review_checks(column.context, explained=column is columns[0]))
    ]
    methods = [
        Method("checks", column.context.say("methods.diagnostics"))
        for column in columns
        if shown and not column.context.model.is_transformed
    ]
    return under_heading(
        narrator, "diagnostics", Contribution(shown, methods, review=details), _cautions(columns)
    )
