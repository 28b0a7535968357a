"""The rows that stand out, and what the model is like without them."""

from collections.abc import Sequence

import numpy as np

from reportgen.analyses.model.diagnosis import Diagnosis, Shift
from reportgen.analyses.parts.view import View, row_list
from reportgen.arrays import Integers
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.stats import checks
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import exact
from reportgen.wording.voice import decimal, paragraph, row

MAX_FLAGGED_ROWS = 10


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


def shift_clauses(view: View, shifts: Sequence[Shift]) -> Text:
    return join(
        [_shift(view, shift) for shift in shifts[:6]] + [view.voice.say("shift.more")] * (len(shifts) > 6),
        "；",
    )


def moved_coefficient(view: View, diagnosis: Diagnosis) -> Text:
    """A verdict may stand while the estimate halves, so the largest move is always given."""
    refit = diagnosis.refit
    if refit is None or refit.most_moved is None:
        return ()
    values = [float(fit.coefficients[refit.most_moved]) for fit in (view.model.fit, refit.inference.fit)]
    before, after = map(view.formats.value, values)
    if before.text == after.text:
        return ()
    key = "influence.moved" if view.model.fit.df_model == 1 else "influence.most_moved"
    return view.voice.say(key, name=view.regressor(refit.most_moved), before=before, after=after)


def _reasons(view: View, diagnosis: Diagnosis, row: int) -> Value:
    flags = checks.flags(diagnosis.influence)
    return [view.voice.say(f"column.{key}") for key, marked in flags.items() if marked[row]]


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
        return [voice.say("influence.one", reasons=_reasons(view, diagnosis, flagged[0]), **values)]
    expected = round(checks.CHANCE_OF_LARGE_RESIDUAL * fit.size)
    chance = voice.say("influence.by_chance", count=expected) if expected >= 3 else ()
    return [voice.say("influence.flagged", **values), voice.say("influence.largest", **values), chance]


def report_influence(view: View, diagnosis: Diagnosis) -> list[Block]:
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
    if diagnosis.verdicts["outliers"] in ("minor", "failed"):
        sentences.append(voice.say("influence.outlier", row=name_rows(view, np.array([diagnosis.outlier]))))
    if not len(diagnosis.influential):
        return [*paragraph(*sentences, voice.say("influence.harmless", **limits)), table]
    refit = diagnosis.refit
    outcome = "impossible" if refit is None else "changed" if refit.shifts else "unchanged"
    shifts = shift_clauses(view, refit.shifts) if refit else ()
    sentences.append(
        voice.say(
            f"influence.refit.{outcome}", rows=name_rows(view, diagnosis.influential), shifts=shifts, **limits
        )
    )
    return [*paragraph(*sentences, moved_coefficient(view, diagnosis), voice.say("influence.kept")), table]
