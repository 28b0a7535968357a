"""The section on a model's checks."""

import math

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.diagnosis import Diagnosis
from reportgen.analyses.parts.cautions import check_caution, check_statistic
from reportgen.analyses.parts.influence import report_influence
from reportgen.analyses.parts.residuals import case_listing, residual_figures
from reportgen.analyses.parts.view import View, listing
from reportgen.document.nodes import Block, Row, Section, Table
from reportgen.document.text import Text
from reportgen.stats import checks
from reportgen.stats.collinearity import condition_indices
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import exact
from reportgen.wording.voice import Heading, Voice, cell, decimal, paragraph, row

_MAX_PROPORTIONS = 8


def verdict_word(voice: Voice, aspect: str, verdict: str) -> Text:
    own = aspect in ("outliers", "collinearity", "influence", "sample_size") and verdict != "untested"
    return voice.say(f"verdict.{aspect}.{verdict}" if own else f"verdict.{verdict}")


def rule_note(voice: Voice) -> Text:
    return voice.say("note.checks", clear=exact(checks.CLEAR_P))


def _checks_table(view: View, diagnosis: Diagnosis) -> Table:
    voice, body = view.voice, list[Row]()
    for aspect, verdict in diagnosis.verdicts.items():
        departure = diagnosis.departures.get(aspect)
        p = voice.numbers.p(departure.test.p_value, checks.CLEAR_P) if departure else None
        body.append(
            row(
                voice.say(f"check.{aspect}"),
                *check_statistic(view, diagnosis, aspect),
                p,
                verdict_word(voice, aspect, verdict),
            )
        )
    headings: list[Heading] = [
        ("check", "left"),
        ("method", "left"),
        ("statistic", "left"),
        ("p", "decimal"),
        ("verdict", "left"),
    ]
    normality, fit = diagnosis.departures.get("normality"), view.model.fit
    needed = checks.green_sample_size(fit.r2, fit.df_model) if fit.intercept else None
    grouped = "collinearity" in diagnosis.verdicts and diagnosis.has_grouped_vif
    notes = [
        rule_note(voice),
        voice.say("note.check_variants"),
        voice.say("note.order") if "independence" in diagnosis.verdicts else (),
        voice.say("note.past_shapiro") if normality and normality.name != "shapiro_wilk" else (),
        voice.say("note.grouped_vif") if grouped else (),
        voice.say("note.green", needed=exact(math.ceil(needed))) if needed else (),
    ]
    return voice.table("checks", headings, body, notes)


def _summary(view: View, diagnosis: Diagnosis, table: Table) -> list[Text]:
    voice, fit = view.voice, view.model.fit
    sentences = [voice.say("diagnostics.lead", table=table)]
    tested = [aspect for aspect in diagnosis.verdicts if aspect not in ("influence", "sample_size")]
    for verdict in ("passed", "slight", "minor", "failed", "robust", "clustered", "untested"):
        aspects: list[Value] = [
            voice.say(f"check.{each}") for each in tested if diagnosis.verdicts[each] == verdict
        ]
        if aspects:
            sentences.append(voice.say(f"diagnostics.{verdict}", aspects=aspects))
    sentences.append(
        voice.say(f"diagnostics.size.{diagnosis.verdicts['sample_size']}", n=fit.size, m=fit.df_model)
    )
    return sentences


def _condition_table(view: View) -> list[Block]:
    voice, numbers, columns = view.voice, view.voice.numbers, view.model.fit.columns
    result = condition_indices(view.model.fit)
    eigenvalues = numbers.column(result.eigenvalues.tolist())
    tables = []
    width = math.ceil(len(columns) / math.ceil(len(columns) / _MAX_PROPORTIONS))  # even parts, if several
    for start in range(0, len(columns), width):
        part = slice(start, start + width)
        measures = zip(result.eigenvalues, result.indices, result.proportions[:, part], strict=True)
        body = [
            row(number, eigenvalues(value), numbers.statistic(index), *map(numbers.proportion, shares))
            for number, (value, index, shares) in enumerate(measures, 1)
        ]
        headings = decimal("dimension", "eigenvalue", "condition_index", *map(view.regressor, columns[part]))
        spanners = [cell(None, 3), cell(voice.say("column.variance_proportions"), len(columns[part]))]
        tables.append(
            voice.table("condition_indices", headings, body, [voice.say("note.condition_indices")], spanners)
        )
    sharing = [
        view.regressor(c) for c, share in zip(columns, result.proportions[-1], strict=True) if share > 0.5
    ]
    key = "low" if result.indices[-1] <= 30 else "shared" if len(sharing) > 1 else "high"
    largest = numbers.statistic(result.indices[-1])
    sentence = voice.say(
        f"diagnostics.condition.{key}", tables=list(tables), largest=largest, columns=listing(voice, sharing)
    )
    return [*paragraph(sentence), *tables]


def report_diagnostics(view: View, diagnosis: Diagnosis | None, presentation: Presentation) -> list[Section]:
    """Hiding the section does not hide a failed check from the conclusion."""
    voice = view.voice
    if diagnosis is None:
        return []
    presentation.cautions += [
        check_caution(view, diagnosis, aspect)
        for aspect in diagnosis.failures
        if aspect not in diagnosis.due_to_outlier
    ]
    blocks: list[Block] = []
    if "diagnostics" in view.shown:
        presentation.methods.append(voice.say("methods.diagnostics"))
        table = _checks_table(view, diagnosis)
        blocks += [*paragraph(*_summary(view, diagnosis, table)), table]
        blocks += report_influence(view, diagnosis) if "influence" in view.shown else []
    blocks += residual_figures(view, diagnosis)
    blocks += _condition_table(view) if "collinearity" in view.shown else []
    blocks += case_listing(view, diagnosis, presentation) if "cases" in view.shown else []
    return voice.section("diagnostics", blocks)
