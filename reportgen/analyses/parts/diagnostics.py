"""The checks of a model in words and tables, and the cautions that they send to the conclusion."""

from collections.abc import Sequence

import numpy as np

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.diagnosis import Diagnosis, Shift
from reportgen.analyses.parts.residuals import case_listing, residual_figures
from reportgen.analyses.parts.view import View, listing, row_list
from reportgen.arrays import Integers
from reportgen.document.nodes import Block, Row, Section, Table
from reportgen.document.text import Text
from reportgen.stats import checks
from reportgen.stats.collinearity import condition_indices
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED, exact
from reportgen.wording.voice import Heading, Voice, cell, decimal, paragraph, row

MAX_FLAGGED_ROWS = 10
_LARGE_SAMPLE = 200


def verdict_word(voice: Voice, aspect: str, verdict: str) -> Text:
    own = aspect in ("outliers", "collinearity", "influence", "sample_size") and verdict != "untested"
    return voice.say(f"verdict.{aspect}.{verdict}" if own else f"verdict.{verdict}")


def rule_note(voice: Voice) -> Text:
    return voice.say("note.checks", clear=exact(checks.CLEAR_P))


def _statistic(view: View, diagnosis: Diagnosis, aspect: str) -> tuple[Text, Value]:
    """A check's method, and its statistic with the symbol."""
    voice, fit = view.voice, view.model.fit
    if departure := diagnosis.departures.get(aspect):
        name, value = departure.name, departure.test.statistic
    elif aspect == "collinearity":
        name, value = aspect, max(diagnosis.inflation.values())
    elif aspect == "influence":
        name, value = aspect, float(np.fmax.reduce(diagnosis.influence.cooks_distance))
    elif aspect == "sample_size":
        ratio = exact(fit.size / fit.df_model, max(3, len(str(fit.size // fit.df_model))))
        return voice.say("check.method.sample_size"), voice.say("check.statistic.sample_size", value=ratio)
    else:
        return UNDEFINED.text, UNDEFINED
    number = voice.numbers.share(value) if name == "shapiro_wilk" else voice.numbers.statistic(value)
    return voice.say(f"check.method.{name}"), voice.say(f"check.statistic.{name}", value=number)


def _checks_table(view: View, diagnosis: Diagnosis) -> Table:
    voice, body = view.voice, list[Row]()
    for aspect, verdict in diagnosis.verdicts.items():
        departure = diagnosis.departures.get(aspect)
        p = voice.numbers.p(departure.test.p_value, checks.CLEAR_P) if departure else None
        body.append(
            row(
                voice.say(f"check.{aspect}"),
                *_statistic(view, diagnosis, aspect),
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
    grouped = "collinearity" in diagnosis.verdicts and any(
        len(family.columns) > 1 for family in diagnosis.inflation
    )
    notes = [
        rule_note(voice),
        voice.say("note.check_variants"),
        voice.say("note.order") if "independence" in diagnosis.verdicts else (),
        voice.say("note.past_shapiro") if normality and normality.name != "shapiro_wilk" else (),
        voice.say("note.grouped_vif") if grouped else (),
        voice.say("note.green", needed=exact(float(np.ceil(needed)))) if needed else (),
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


def name_rows(view: View, rows: Integers) -> Text:
    """By the file's row numbers; a lone row also by its place among the records, if that differs."""
    sample = view.model.design.sample
    numbers = sorted(sample.row_numbers[rows].tolist())
    if len(rows) == 1 and (record := int(sample.rows[rows[0]]) + 1) != numbers[0]:
        return view.voice.say("list.row_and_record", row=numbers[0], record=record)
    return row_list(view.voice, numbers)


def _shift(view: View, shift: Shift) -> Text:
    voice = view.voice
    subject = voice.names(shift.term.expression) if shift.term else voice.say("shift.overall")
    change = (
        voice.say("shift.p", before=voice.p(shift.before.p_value), after=voice.p(shift.after.p_value))
        if shift.before and shift.after
        else ()
    )
    return voice.say(f"shift.{shift.kind}", subject=subject, change=change)


def _shifts(view: View, shifts: Sequence[Shift]) -> Text:
    return join(
        [_shift(view, shift) for shift in shifts[:6]] + [view.voice.say("shift.more")] * (len(shifts) > 6),
        "；",
    )


def _flagged_sentences(view: View, diagnosis: Diagnosis, table: Table) -> list[Text]:
    voice, fit, flagged = view.voice, view.model.fit, diagnosis.flagged
    values: dict[str, Value] = {
        "count": len(flagged),
        "table": table,
        "row": name_rows(view, flagged[:1]),
        "distance": voice.numbers.statistic(diagnosis.influence.cooks_distance[flagged[0]], 3),
    }
    if fit.leverage[flagged[0]] == 1:
        rows = name_rows(view, np.flatnonzero(fit.leverage == 1))
        return [voice.say("influence.flagged", **values), voice.say("influence.full_leverage", rows=rows)]
    if len(flagged) == 1:
        return [voice.say("influence.one", **values)]
    expected = round(checks.CHANCE_OF_LARGE_RESIDUAL * fit.size)
    chance = voice.say("influence.by_chance", count=expected) if expected >= 3 else ()
    return [voice.say("influence.flagged", **values), voice.say("influence.largest", **values), chance]


def _influence(view: View, diagnosis: Diagnosis) -> list[Block]:
    voice, fit, influence, numbers = view.voice, view.model.fit, diagnosis.influence, view.voice.numbers
    if not len(diagnosis.flagged):
        return paragraph(voice.say("influence.none"))
    shown, sample = diagnosis.flagged[:MAX_FLAGGED_ROWS], view.model.design.sample
    observed, fitted = view.model.design.observed, fit.fitted
    values = numbers.column([*observed[shown], *fitted[shown]])
    body = [
        row(
            int(sample.row_numbers[each]),
            values(observed[each]),
            values(fitted[each]),
            numbers.statistic(influence.deleted[each]),
            numbers.share(fit.leverage[each], 3),
            numbers.statistic(influence.cooks_distance[each], 3),
        )
        for each in shown
    ]
    limits: dict[str, Value] = {
        "residual": checks.LARGE_RESIDUAL,
        "leverage": exact(min(checks.leverage_limit(fit.size, len(fit.columns)), 0.999), 3),
        "cook": exact(checks.INFLUENTIAL_COOK),
    }
    cut = len(diagnosis.flagged) > len(shown)
    notes = [
        voice.say("note.flagged", **limits),
        voice.say("note.flagged_cut", count=len(shown)) if cut else (),
    ]
    table = voice.table(
        "flagged", decimal("row", "observed", "fitted", "deleted_residual", "leverage", "cook"), body, notes
    )
    sentences = _flagged_sentences(view, diagnosis, table)
    if not len(diagnosis.influential):
        return [*paragraph(*sentences, voice.say("influence.harmless", **limits)), table]
    refit = diagnosis.refit
    outcome = "impossible" if refit is None else "changed" if refit.shifts else "unchanged"
    shifts = _shifts(view, refit.shifts) if refit else ()
    sentences.append(
        voice.say(f"influence.refit.{outcome}", rows=name_rows(view, diagnosis.influential), shifts=shifts)
    )
    return [*paragraph(*sentences, voice.say("influence.kept")), table]


def _condition_table(view: View) -> list[Block]:
    voice, numbers, columns = view.voice, view.voice.numbers, view.model.fit.columns
    result = condition_indices(view.model.fit)
    eigenvalues = numbers.column(result.eigenvalues.tolist())
    tables = []
    for start in range(0, len(columns), 8):
        part = slice(start, start + 8)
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


def remedy(view: View, aspect: str) -> Text:
    model = view.model
    if aspect == "normality" and model.fit.size >= _LARGE_SAMPLE:
        aspect = "normality_large"
    elif aspect == "variance" and model.selection:
        aspect = "variance_selected"
    return view.voice.say(f"remedy.{aspect}")


def _caution(view: View, diagnosis: Diagnosis, aspect: str) -> Text:
    voice, fit, influence = view.voice, view.model.fit, diagnosis.influence
    values: dict[str, Value] = {"n": fit.size, "m": fit.df_model}
    key = aspect
    if departure := diagnosis.departures.get(aspect):
        method, statistic = _statistic(view, diagnosis, aspect)
        values |= {
            "method": method,
            "statistic": statistic,
            "p": voice.p(departure.test.p_value, checks.CLEAR_P),
        }
    if aspect == "outliers":
        values["row"] = name_rows(view, np.array([diagnosis.outlier]))
        values["consequences"] = join(
            [voice.say(f"caution.outliers.{each}") for each in diagnosis.due_to_outlier]
        )
    elif aspect == "collinearity":
        high = [family for family, vif in diagnosis.inflation.items() if vif > checks.HIGH_VIF]
        values["predictors"] = listing(voice, [voice.names(atom) for family in high for atom in family.atoms])
        values["vif"] = voice.numbers.statistic(max(diagnosis.inflation.values()))
    elif aspect == "influence":
        shifts = diagnosis.refit.shifts if diagnosis.refit else ()
        rows = diagnosis.influential
        if (fit.leverage == 1).any():
            key, rows = "influence.full_leverage", np.flatnonzero(fit.leverage == 1)
        elif shifts:
            key = "influence.changed"
        else:
            key, rows = "influence.dominant", np.flatnonzero(influence.cooks_distance > checks.DOMINANT_COOK)
        values |= {"rows": name_rows(view, rows), "shifts": _shifts(view, shifts)}
    return voice.say(f"caution.{key}", **values) + remedy(view, aspect)


def report_diagnostics(view: View, diagnosis: Diagnosis | None, presentation: Presentation) -> list[Section]:
    """Hiding the section does not hide a failed check from the conclusion."""
    voice = view.voice
    if diagnosis is None:
        return []
    presentation.cautions += [
        _caution(view, diagnosis, aspect)
        for aspect in diagnosis.failures
        if aspect not in diagnosis.due_to_outlier
    ]
    blocks: list[Block] = []
    if "diagnostics" in view.shown:
        presentation.methods.append(voice.say("methods.diagnostics"))
        table = _checks_table(view, diagnosis)
        blocks += [*paragraph(*_summary(view, diagnosis, table)), table]
        blocks += _influence(view, diagnosis) if "influence" in view.shown else []
    blocks += residual_figures(view, diagnosis)
    blocks += _condition_table(view) if "collinearity" in view.shown else []
    blocks += case_listing(view, diagnosis, presentation) if "cases" in view.shown else []
    return voice.section("diagnostics", blocks)
