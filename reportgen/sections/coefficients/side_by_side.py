"""Several models in the columns of one table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from reportgen.design.matrix import INTERCEPT
from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.evidence import Estimate
from reportgen.models.model import Change
from reportgen.sections.coefficients.rows import (
    RowHead,
    conditional_note,
    find_column,
    ordered_terms,
    placeholder,
    reference_note,
    row_heads,
    row_notes,
    with_step,
)
from reportgen.sections.fit import foot_rows, speaker
from reportgen.sections.likelihood.fit import prints_ratios, ratio_cell, ratio_interval_cell
from reportgen.sections.linear.absorbed import absorbed_notes, effect_rows, singletons_note, unrepeated_folds
from reportgen.sections.linear.instruments import FootRow
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import most_columns
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, row
from reportgen.wording.numbers import Number, as_printed, bracketed

_ROWS_KEPT_WHOLE = 24  # under half a page
_ROWS_WITH_FOOT = 4  # so that no page holds the foot rows alone
Measure = Callable[[ModelContext, int, Estimate], Value | None]
_RATIO_MEASURES: dict[str, Measure] = {"ratio": ratio_cell, "ci": ratio_interval_cell}


def _with_its_step(contexts: Sequence[ModelContext], head: RowHead) -> RowHead:
    holding = (context for context in contexts if head.term in context.model.terms)
    return with_step(next(holding, contexts[0]), head)


def _notes(
    narrator: Narrator, contexts: Sequence[ModelContext], terms: Sequence[Term], with_f: bool
) -> list[Value]:
    responses = [context.design.response for context in contexts]
    has_wald = any(
        not context.model.errors.is_classical and context.model.fit.overall_test for context in contexts
    )
    return [
        narrator.say("note.wald_rows") if has_wald and with_f else (),
        narrator.unit_note(term.expression for term in (*responses, *terms)) if terms else (),
        *row_notes(contexts, terms),
        narrator.star_note(),
    ]


def _errors(narrator: Narrator, contexts: Sequence[ModelContext], labels: Sequence[Text]) -> Text:
    """The kinds of standard error, by column where they differ."""
    columns: dict[Text, list[Value]] = {}
    for label, context in dict(zip(labels or [()], contexts, strict=True)).items():
        columns.setdefault(context.errors_kind, []).append(label)
    if len(columns) == 1:
        return next(iter(columns))
    usual = most_columns(columns)
    parts = [
        narrator.say("errors.by_column", columns=join(own), errors=name)
        for name, own in columns.items()
        if name != usual
    ]
    return narrator.say("errors.mostly" if usual else "errors.mixed", usual=usual, parts=join(parts, "，"))


def _cells(context: ModelContext, head: RowHead, measures: Sequence[Measure]) -> list[Value | None]:
    column = find_column(context, head)
    if column is not None and (estimate := context.model.coefficient(column)):
        return [measure(context, column, estimate) for measure in measures]
    return [placeholder(context, head), *[None] * (len(measures) - 1)]


def stacked_table(
    contexts: Sequence[ModelContext],
    titles: Sequence[Text],
    key: str,
    /,
    *,
    beneath: str = "se",
    folded: Mapping[str, Sequence[Term]] | None = None,
    changes: Sequence[Change | None] = (),
    last_rows: Sequence[Row] = (),
    notes: Sequence[Value] = (),
    labels: Sequence[Text] = (),
    leading: Sequence[Term] = (),
    foot: Sequence[FootRow] = (),
    names: Mapping[str, Value],
) -> Table:
    """Each estimate above its standard error or t, as economics journals print them.

    `labels` take the place of the columns' numbers, and `foot` that of the usual counts and fit.
    """
    narrator = speaker(contexts).with_stars()
    numbers = narrator.numbers
    folded = folded or {}
    terms = ordered_terms(contexts, [term for members in folded.values() for term in members])
    terms = [
        *(term for term in dict.fromkeys(leading) if term in terms),
        *(t for t in terms if t not in leading),
    ]
    measures: list[Measure] = [
        lambda _, __, b: numbers.starred_coefficient(b),
        lambda _, __, b: bracketed(
            numbers.statistic(b.statistic) if beneath == "t" else numbers.estimate(b.std_error)
        ),
    ]
    heads = row_heads(contexts, terms, "terse")
    if prints_ratios(contexts):
        beneath = "ci"
        measures = [ratio_cell, lambda context, column, b: bracketed(ratio_interval_cell(context, column, b))]
        heads = [_with_its_step(contexts, head) for head in heads if head.term != INTERCEPT]
    body: list[Row] = []
    for head in heads:
        upper, lower = zip(*(_cells(context, head, measures) for context in contexts), strict=True)
        body += (
            [head.row(*upper, keep_with_next=True), row(None, *lower)] if any(lower) else [head.row(*upper)]
        )
    start = max(len(body) - _ROWS_WITH_FOOT, 0)
    for name, members in unrepeated_folds(contexts, folded).items():
        body.append(row(name, *(narrator.say(f"cell.{_controls(context, members)}") for context in contexts)))
    body += [row(label, *cells) for label, cells in effect_rows(narrator, contexts)]
    if not foot and any(context.model.setup.instruments for context in contexts):
        body.append(row(narrator.say("row.estimator"), *(narrator.say(_estimator(own)) for own in contexts)))
    if not foot and len(contexts) > 1:
        notes = [*notes, *absorbed_notes(narrator, contexts)]
    with_f = not foot and (bool(changes) or not narrator.style.is_stacked)
    for label, values in foot or foot_rows(narrator, contexts, changes, with_f):
        body.append(row(label, *(replace(cell(value), centred=isinstance(value, int)) for value in values)))
    if len(body) <= _ROWS_KEPT_WHOLE:
        start = 0
    body[start:] = [replace(line, keep_with_next=True) for line in body[start:]]
    if not labels and len(contexts) > 1:
        labels = [narrator.say("columns.number", number=number) for number in range(1, len(contexts) + 1)]
    errors = narrator.say(f"note.beneath_{beneath}", errors=_errors(narrator, contexts, labels))
    return narrator.table(
        key,
        [("variable", "left"), *decimal(*titles)],
        [*body, *last_rows],
        [
            errors,
            *notes,
            singletons_note(narrator, contexts, labels),
            *_notes(narrator, contexts, terms, with_f),
        ],
        [cell(None), *map(cell, labels)] if labels else [],
        **names,
    )


def _estimator(context: ModelContext) -> str:
    return (
        "cell.likelihood"
        if context.model.law
        else "cell.2sls"
        if context.model.setup.instruments
        else "cell.ols"
    )


def _controls(context: ModelContext, terms: Sequence[Term]) -> str:
    model = context.model
    absorbed = {model.design.regressors[column].term for column in model.absorbed_columns}
    included = sum(term in model.terms or term in absorbed for term in terms)
    return "yes" if included == len(terms) else "partly" if included else "no"


def nested_table(
    contexts: Sequence[ModelContext],
    changes: Sequence[Change | None],
    key: str,
    roles: Sequence[tuple[Text, Sequence[Term]]],
    notes: Sequence[Value] = (),
    **values: Value,
) -> Table:
    """Models on the same rows, each with more terms. `roles` head the rows of a table of β."""
    last = contexts[-1]
    narrator = last.narrator.with_stars()
    values["response"] = last.response
    if narrator.style.is_stacked or (last.model.law and len(contexts) > 3):
        titles = [last.response.text] * len(contexts)
        return stacked_table(contexts, titles, key, changes=changes, notes=notes, names=values)
    measures = _RATIO_MEASURES if last.model.law else _nested_measures(narrator, len(contexts))
    present = set(ordered_terms(contexts))
    terms = [term for _, members in roles for term in members if term in present]
    models = [narrator.say("model.number", number=number) for number in range(1, len(contexts) + 1)]

    def filled(head: RowHead) -> list[Value | None]:
        return [value for context in contexts for value in _cells(context, head, list(measures.values()))]

    body = []
    if len(measures) == 1:
        for role, members in roles:
            heads = row_heads(contexts, [term for term in members if term in present], "flat")
            body += [row(role, keep_with_next=True)] if heads else []
            body += [row(head.label, *filled(head), indented=True) for head in heads]
        headings, spanners = decimal(*models), []
    else:
        heads = [head for head in row_heads(contexts, terms) if head.term != INTERCEPT or not last.model.law]
        body += [head.row(*filled(head)) for head in heads]
        headings = [_heading(name) for name in measures] * len(contexts)
        spanners = [cell(None), *(cell(model, len(measures)) for model in models)]
    for label, cells in foot_rows(narrator, contexts, changes, with_f=True):
        counted = (replace(cell(value, len(measures)), centred=isinstance(value, int)) for value in cells)
        body.append(row(label, *counted))
    if len(body) <= _ROWS_KEPT_WHOLE:
        body = [replace(line, keep_with_next=True) for line in body]
    response = narrator.stub(last.design.response.expression)
    all_notes = [
        narrator.say("note.nested" if spanners else "note.nested_beta", response=response),
        *notes,
        () if spanners else reference_note(last, terms) + conditional_note(contexts, terms),
        _nested_errors(last),
        _rounding_note(contexts, changes),
        *_notes(narrator, contexts, terms if spanners else [], with_f=False),
    ]
    stub: Heading = ("variable", "left")
    return narrator.table(key, [stub, *headings], body, all_notes, spanners, **values)


def nested_fits_table(contexts: Sequence[ModelContext], changes: Sequence[Change | None], key: str) -> Table:
    """Without coefficients, for models of several equations, which one column cannot hold."""
    last = contexts[-1]
    narrator = last.narrator.with_stars()
    models = [narrator.say("model.number", number=number) for number in range(1, len(contexts) + 1)]
    body = [row(label, *cells) for label, cells in foot_rows(narrator, contexts, changes, with_f=True)]
    notes = [
        last.say("note.nested_fits"),
        _nested_errors(last),
        *_notes(narrator, contexts, [], with_f=False),
    ]
    return narrator.table(
        key, [("fit_measure", "left"), *decimal(*models)], body, notes, response=last.response
    )


def _rounding_note(contexts: Sequence[ModelContext], changes: Sequence[Change | None]) -> Text:
    """Where a printed ΔR² is not the difference of the printed R²."""
    narrator = contexts[0].narrator
    if contexts[-1].model.law:
        return ()
    shares = [as_printed(narrator.numbers.share(context.linear.r2)) for context in contexts]
    is_uneven = any(
        change and abs(after - before - as_printed(narrator.numbers.share(change.r2))) > 0.005
        for before, after, change in zip(shares, shares[1:], changes[1:], strict=False)
    )
    return narrator.say("note.change_unrounded") if is_uneven else ()


def _nested_errors(context: ModelContext) -> Text:
    model = context.model
    key = "note.nested_errors" + ".wald" * bool(model.fit.overall_test and not model.law)
    return () if model.errors.is_classical else context.say(key, errors=context.errors_name)


def _heading(measure: str) -> Heading:
    return measure, "pair" if measure == "ci" else "decimal"


def _nested_measures(narrator: Narrator, count: int) -> dict[str, Measure]:
    numbers = narrator.numbers

    def beta(context: ModelContext, column: int, _: Estimate) -> Number | None:
        slope = context.linear.slopes.get(column)
        return numbers.statistic(slope.beta) if slope else None

    def starred_beta(context: ModelContext, column: int, estimate: Estimate) -> Value | None:
        number = beta(context, column, estimate)
        return number and numbers.starred(number, estimate.p_value)

    if narrator.style.nested_table == "beta":
        return {"beta": starred_beta}
    measures: dict[str, Measure] = {
        "b": lambda _, __, b: numbers.starred_coefficient(b),
        "se": lambda _, __, b: numbers.estimate(b.std_error),
        "beta": beta,
    }
    if count > 3:  # the page has room for two columns a model
        del measures["se"]
    return measures
