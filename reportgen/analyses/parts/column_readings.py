"""What a table of models in columns says: across the columns, within each, and of their checks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.diagnosis import Diagnosis
from reportgen.analyses.model.differences import Differences
from reportgen.analyses.model.fitting import Model
from reportgen.analyses.parts.cautions import remedy
from reportgen.analyses.parts.diagnostics import rule_note, verdict_word
from reportgen.analyses.parts.findings import coefficient_findings
from reportgen.analyses.parts.interpretation import interpret_coefficients, sort_terms
from reportgen.analyses.parts.joint_effects import word_effect
from reportgen.analyses.parts.results import dependent_sentence, joint_effects
from reportgen.analyses.parts.view import View, listing
from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Section
from reportgen.document.text import Text
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED
from reportgen.wording.voice import Heading, paragraph, row

_MAX_TRACED = 6


@dataclass(frozen=True, eq=False)
class ColumnView:
    view: View
    diagnosis: Diagnosis | None
    number: Text
    title: Text  # empty if it has none of its own


def _is_extended_by(model: Model, following: Model) -> bool:
    """The next column is the same model with more terms."""
    own, other = model.design, following.design
    if (own.response, own.intercept, model.errors) != (other.response, other.intercept, following.errors):
        return False
    return set(own.terms) < set(other.terms) and np.array_equal(own.sample.rows, other.sample.rows)


def _trace(term: Term, run: Sequence[ColumnView]) -> Text:
    """How one coefficient fares as terms are added."""
    having = [each for each in run if term in each.view.model.terms]
    groups: dict[str, list[Value]] = {}
    values = []
    for each in having:
        model, verdicts = each.view.model, sort_terms(each.view)
        columns = model.terms[term].columns
        if len(having) < 2 or len(columns) > 1 or term not in verdicts.significant + verdicts.insignificant:
            return ()
        values.append(float(model.fit.coefficients[columns[0]]))
        sign = "positive" if values[-1] > 0 else "negative"
        groups.setdefault("insignificant" if term in verdicts.insignificant else sign, []).append(each.number)
    view = having[-1].view
    clauses = [
        view.voice.say(f"columns.across.{key}", columns=join(numbers)) for key, numbers in groups.items()
    ]
    low, high = (view.formats.value(extreme(values)) for extreme in (min, max))
    return view.voice.say(
        "columns.across",
        predictor=view.regressor(columns[0]),
        clauses=join(clauses, "，"),
        low=low,
        high=high,
    )


def _read_column(column: ColumnView, hidden: Sequence[Term], presentation: Presentation) -> list[Block]:
    view = column.view
    voice, model, test = view.voice, view.model, view.model.inference.overall_test
    name = voice.say(
        "columns.titled" if column.title else "columns.untitled", number=column.number, title=column.title
    )
    effects = (effect for effect in joint_effects(model) if not set(effect.family.terms) <= set(hidden))
    worded = [word_effect(view, effect) for effect in effects]
    lead = voice.say("columns.lead_one", column=name, response=view.response, n=model.fit.size)
    if model.fit.is_perfect:
        lead += voice.say("regression.perfect_brief", response=view.response)
    elif test and model.is_insignificant:
        lead += voice.say("columns.insignificant", evidence=view.test_evidence(test))
        presentation.findings.append(voice.say("finding.column_insignificant", column=name))
    elif found := join(coefficient_findings(view, [each.finding for each in worded], hidden)):
        presentation.findings.append(voice.say("finding.column", column=name, findings=found))
    sentences = [lead, dependent_sentence(view), *interpret_coefficients(view, hidden)]
    return [*paragraph(*sentences), *(block for each in worded for block in each.blocks)]


def read_columns(
    columns: Sequence[ColumnView], hidden: Sequence[Term], presentation: Presentation
) -> list[Block]:
    """A run of growing models is summed up, and only its last is read in full."""
    blocks: list[Block] = []
    run: list[ColumnView] = []
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        run.append(column)
        if following and _is_extended_by(column.view.model, following.view.model):
            continue
        if len(run) > 1:
            traced = [term for term in run[-2].view.model.terms if term not in hidden][:_MAX_TRACED]
            lead = column.view.voice.say("columns.growing", first=run[0].number, last=column.number)
            blocks += paragraph(lead, *(_trace(term, run) for term in traced))
        blocks += _read_column(column, hidden, presentation)
        run = []
    return blocks


def read_differences(
    group: Sequence[ColumnView], differences: Differences, hidden: Sequence[Term], presentation: Presentation
) -> list[Block]:
    view = group[0].view
    voice, numbers = view.voice, join([each.number for each in group])
    sentences = []
    for key, significant in (("significant", True), ("insignificant", False)):
        names: list[Value] = [
            voice.say("effect.with_p", name=voice.names(term.expression), p=voice.p(test.p_value))
            for term, test in differences.tests.items()
            if term not in hidden and view.model.passes(test) == significant
        ]
        if names:
            sentences.append(
                voice.say(f"columns.differences.{key}", predictors=listing(voice, names), columns=numbers)
            )
    if sentences:
        presentation.methods.append(voice.say("methods.differences"))
        presentation.findings += sentences
    shared = voice.say("columns.shared_clusters", count=differences.shared_clusters, columns=numbers)
    return paragraph(*sentences, shared if differences.shared_clusters else ())


def report_column_checks(columns: Sequence[ColumnView], presentation: Presentation) -> list[Section]:
    voice = columns[0].view.voice
    verdicts = [each.diagnosis.verdicts if each.diagnosis else {} for each in columns]
    aspects = list(
        dict.fromkeys(aspect for each in sorted(verdicts, key=len, reverse=True) for aspect in each)
    )
    failures = []
    for aspect in aspects:
        if failed := [
            each for each, own in zip(columns, verdicts, strict=True) if own.get(aspect) == "failed"
        ]:
            failures.append(
                voice.say(f"caution.columns.{aspect}", columns=join([each.number for each in failed]))
            )
            presentation.cautions.append(failures[-1] + remedy(failed[0].view, aspect))
    if not aspects or "diagnostics" not in columns[0].view.shown:
        return []
    presentation.methods.append(voice.say("methods.diagnostics"))
    body = [
        row(
            voice.say(f"check.{aspect}"),
            *(verdict_word(voice, aspect, own[aspect]) if aspect in own else UNDEFINED for own in verdicts),
        )
        for aspect in aspects
    ]
    headings: list[Heading] = [("check", "left")]
    headings += [(each.number, "center") for each in columns]
    table = voice.table("column_checks", headings, body, [rule_note(voice), voice.say("note.column_checks")])
    sentences = [
        voice.say("diagnostics.columns", table=table),
        *(failures or [voice.say("diagnostics.columns_passed")]),
    ]
    return voice.section("diagnostics", [*paragraph(*sentences), table])
