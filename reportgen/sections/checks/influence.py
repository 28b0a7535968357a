"""The rows that stand out, and what the model is like without them."""

from collections.abc import Sequence

from reportgen.arrays import Integers
from reportgen.document.nodes import Block, Table
from reportgen.document.text import Text
from reportgen.models.diagnosis import Diagnosis, Shift
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import row_list
from reportgen.wording.narrator import decimal, paragraph, row
from reportgen.wording.numbers import exact

MAX_FLAGGED_ROWS = 10
_MAX_SHIFTS = 6


def name_rows(context: ModelContext, rows: Integers) -> Text:
    """By the file's row numbers."""
    return row_list(context.narrator, sorted(context.design.sample.row_numbers[rows].tolist()))


def _shift(context: ModelContext, shift: Shift, with_p: bool) -> Text:
    narrator, claim = context.narrator, shift.claim
    if claim is None:
        subject = context.say("shift.overall")
    else:
        variables: Value = [context.plain_name(variable) for variable in claim.variables]
        terms = context.term_names(claim.terms)
        subject = context.say(
            f"shift.{claim.about}", variables=variables, terms=terms, response=context.plain_response
        )
    change: Text = ()
    if with_p and shift.before and shift.after:
        before, after = (narrator.p(test.p_value) for test in (shift.before, shift.after))
        change = context.say("shift.p", before=before, after=after)
    return context.say(f"shift.{shift.kind}", subject=subject, change=change)


def shift_clauses(context: ModelContext, shifts: Sequence[Shift], with_p: bool = True) -> Text:
    clauses = [_shift(context, shift, with_p) for shift in shifts[:_MAX_SHIFTS]]
    return join([*clauses, context.say("shift.more") if len(shifts) > _MAX_SHIFTS else ()], "；")


def refit_sentences(context: ModelContext, diagnosis: Diagnosis, rows: Text, with_move: bool = True) -> Text:
    """`rows` names or counts exactly the rows that the refit leaves out."""
    if not len(diagnosis.influential):
        return ()
    refit = diagnosis.refit
    if refit is None:
        return context.say("influence.refit.impossible", rows=rows)
    has_wholes = any(len(columns) > 1 for columns in context.model.terms.values())
    key = "influence.refit.changed" if refit.shifts else "influence.refit.unchanged" + "_wholes" * has_wholes
    sentence = context.say(key, rows=rows, shifts=shift_clauses(context, refit.shifts))
    if refit.moved is None or not with_move:
        return sentence
    # A verdict may stand while the estimate halves, so the largest move is always given.
    before, after = map(context.narrator.numbers.estimate, (refit.moved.before, refit.moved.after))
    key = "influence.moved" if len(context.model.slopes) == 1 else "influence.most_moved"
    moved = context.say(key, name=context.column_name(refit.moved.column), before=before, after=after)
    return sentence + (moved if before.text != after.text else ())


def _flagged_table(context: ModelContext, diagnosis: Diagnosis) -> Table:
    narrator, numbers, cases = context.narrator, context.narrator.numbers, diagnosis.cases
    # Frequency weights repeat a row, and its measures with it.
    by_row = dict(zip(context.design.sample.row_numbers[diagnosis.flagged], diagnosis.flagged, strict=True))
    shown = list(by_row.values())[:MAX_FLAGGED_ROWS]
    body = [
        row(
            int(context.design.sample.row_numbers[case]),
            numbers.estimate(cases.fitted[case]),
            numbers.estimate(cases.residuals[case]),
            numbers.statistic(cases.deleted[case]),
            numbers.share(cases.leverage[case]),
            numbers.statistic(cases.cooks_distance[case]),
        )
        for case in shown
    ]
    limits = {name: exact(diagnosis.limits[name], 3) for name in ("residual", "leverage", "cook")}
    is_cut = len(by_row) > len(shown)
    notes = [
        narrator.say("note.flagged", **limits),
        narrator.say("note.flagged_cut", count=len(shown)) if is_cut else (),
    ]
    headings = decimal("row", "fitted", "residual", "deleted_residual", "leverage", "cook")
    return narrator.table("flagged", headings, body, notes)


def flagged_rows(context: ModelContext, diagnosis: Diagnosis) -> list[Block]:
    """With row numbers: for the review sheet, and for a manuscript that asks for them."""
    if not len(diagnosis.flagged):
        return paragraph(context.say("influence.none"))
    table = _flagged_table(context, diagnosis)
    expected = int(diagnosis.limits["expected_large_residuals"])
    sentences = [
        context.say("influence.flagged", count=len(diagnosis.flagged), table=table),
        context.say("influence.by_chance", count=expected) if expected >= 3 else (),
    ]
    if len(diagnosis.decisive):
        sentences.append(context.say("influence.full_leverage", rows=name_rows(context, diagnosis.decisive)))
    if len(diagnosis.outliers):
        sentences.append(context.say("influence.outlier", row=name_rows(context, diagnosis.outliers)))
    refit = refit_sentences(context, diagnosis, name_rows(context, diagnosis.influential))
    harmless = context.say("influence.harmless", cook=exact(diagnosis.limits["cook"]))
    return [*paragraph(*sentences, refit or harmless, context.say("influence.kept")), table]
