"""Several models in the columns of one table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from reportgen.analyses.model.fitting import Change
from reportgen.analyses.parts.stubs import find_column, has_pooled_levels, list_stubs, placeholder
from reportgen.analyses.parts.view import View, formats_of
from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.stats.distributions import Test
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED, Number, bracketed
from reportgen.wording.voice import Heading, Voice, cell, decimal, row

Foot = list[tuple[Text, list[Value | None]]]


def sharing_formats(views: Sequence[View], without: Sequence[Term] = ()) -> list[View]:
    """So that sentences quote the digits that the common table shows."""
    estimates = [
        estimate
        for view in views
        for column, estimate in view.model.inference.coefficients.items()
        if view.model.design.regressors[column].term not in without
    ]
    formats = formats_of(views[0].voice.numbers, estimates)
    return [replace(view, shared_formats=formats) for view in views]


def _starred_f(voice: Voice, test: Test | None) -> Number:
    return voice.numbers.starred(voice.numbers.statistic(test.statistic), test.p_value) if test else UNDEFINED


def _foot(voice: Voice, views: Sequence[View], changes: Sequence[Change | None]) -> Foot:
    say, numbers, models = voice.say, voice.numbers, [view.model for view in views]
    foot: Foot = [(say("row.observations"), [model.fit.size for model in models])]
    if any(model.inference.cluster_count for model in models):
        foot.append((say("row.clusters"), [model.inference.cluster_count for model in models]))
    # A centred and an uncentred R² never share a row.
    for intercept, prefix in ((True, ""), (False, "uncentred_")):
        fits = [model.fit if model.fit.intercept == intercept else None for model in models]
        if any(fits):
            foot.append((say(f"column.{prefix}r2"), [numbers.r2(fit.r2) if fit else None for fit in fits]))
            foot.append(
                (
                    say(f"column.{prefix}adjusted_r2"),
                    [numbers.r2(fit.adjusted_r2) if fit else None for fit in fits],
                )
            )
    if any(model.inference.overall_test for model in models):
        foot.append((say("column.f"), [_starred_f(voice, model.inference.overall_test) for model in models]))
    if changes:
        foot.append((say("row.r2_change"), [numbers.r2(each.r2) if each else None for each in changes]))
        foot.append(
            (say("row.f_change"), [_starred_f(voice, each.test) if each else None for each in changes])
        )
    return foot


def _notes(voice: Voice, views: Sequence[View], hidden: Sequence[Term]) -> list[Value]:
    terms = (
        term
        for view in views
        for term in (view.model.design.response, *view.model.terms)
        if term not in hidden
    )
    robust = any(not view.model.inference.is_classical for view in views)
    return [
        voice.say("note.wald_rows")
        if robust and any(view.model.inference.overall_test for view in views)
        else (),
        voice.unit_note(term.expression for term in terms),
        voice.say("note.pooled") if any(map(has_pooled_levels, views)) else (),
        voice.star_note(),
    ]


def _errors(voice: Voice, views: Sequence[View]) -> Text:
    """The kinds of standard error, by column where they differ."""
    columns: dict[Text, list[Value]] = {}
    for number, view in enumerate(views, 1):
        columns.setdefault(view.errors_kind, []).append(voice.say("columns.number", number=number))
    if len(columns) == 1:
        return next(iter(columns))
    parts = [voice.say("errors.by_column", columns=join(each), errors=name) for name, each in columns.items()]
    return voice.say("errors.mixed", parts=join(parts, "，"))


def stacked_table(
    views: Sequence[View],
    titles: Sequence[Text],
    key: str,
    /,
    *,
    beneath: str = "se",
    folded: Mapping[str, Sequence[Term]] | None = None,
    changes: Sequence[Change | None] = (),
    notes: Sequence[Value] = (),
    **values: Value,
) -> Table:
    """Each estimate above its standard error or t, as economics journals print them."""
    voice = views[0].voice.with_stars()
    hidden = [term for terms in (folded or {}).values() for term in terms]
    body: list[Row] = []
    for stub in list_stubs(views, terse=True, without=hidden):
        upper: list[Value] = []
        lower: list[Value | None] = []
        for view in views:
            column = find_column(view, stub)
            if column is None:
                upper.append(placeholder(view, stub))
                lower.append(None)
                continue
            estimate = view.model.inference.coefficients[column]
            upper.append(voice.numbers.starred(view.formats.value(estimate.value), estimate.p_value))
            error = view.formats.value(estimate.std_error)
            lower.append(bracketed(error if beneath == "se" else voice.numbers.statistic(estimate.statistic)))
        body += (
            [stub.row(*upper, keep_with_next=True), row(None, *lower)] if any(lower) else [stub.row(*upper)]
        )
    for name, terms in (folded or {}).items():
        body.append(row(name, *(voice.say(f"cell.{_controls(view, terms)}") for view in views)))
    body += [row(label, *cells) for label, cells in _foot(voice, views, changes)]
    numbers = [cell(voice.say("columns.number", number=number)) for number in range(1, len(views) + 1)]
    return voice.table(
        key,
        [("variable", "left"), *decimal(*titles)],
        body,
        [
            voice.say(f"note.beneath_{beneath}", errors=_errors(voice, views)),
            *notes,
            *_notes(voice, views, hidden),
        ],
        [cell(None), *numbers] if len(views) > 1 else [],
        **values,
    )


def _controls(view: View, terms: Sequence[Term]) -> str:
    included = sum(term in view.model.terms for term in terms)
    return "yes" if included == len(terms) else "partly" if included else "no"


def nested_table(
    views: Sequence[View], changes: Sequence[Change | None], key: str, notes: Sequence[Value] = ()
) -> Table:
    """Models of one response on the same rows, each with more terms than the last."""
    voice, response = views[0].voice.with_stars(), views[0].response
    if voice.style.coefficient_table == "stacked":
        return stacked_table(
            views, [response.text] * len(views), key, changes=changes, notes=notes, response=response
        )

    def starred_b(view: View, column: int) -> Value:
        estimate = view.model.inference.coefficients[column]
        return voice.numbers.starred(view.formats.value(estimate.value), estimate.p_value)

    measures: dict[str, Callable[[View, int], Value | None]] = {
        "b": starred_b,
        "se": lambda view, column: view.formats.value(view.model.inference.coefficients[column].std_error),
        "beta": lambda view, c: (
            voice.numbers.statistic(view.model.betas[c]) if c in view.model.fit.slopes else None
        ),
    }
    if len(views) > 3:  # the page has room for two columns a model
        del measures["se"]
    body = []
    for stub in list_stubs(views):
        cells: list[Value | None] = []
        for view in views:
            column = find_column(view, stub)
            if column is None:
                cells += [placeholder(view, stub), *[None] * (len(measures) - 1)]
            else:
                cells += [measure(view, column) for measure in measures.values()]
        body.append(stub.row(*cells))
    for label, values in _foot(voice, views, changes):
        body.append(row(label, *(cell(value, len(measures)) for value in values)))
    headings: list[Heading] = [("variable", "left"), *decimal(*measures) * len(views)]
    spanners = [
        cell(voice.say("model.number", number=number), len(measures)) for number in range(1, len(views) + 1)
    ]
    lead = voice.say("note.nested", response=voice.stub(views[0].model.design.response.expression))
    all_notes = [lead, *notes, _robust_note(voice, views), *_notes(voice, views, ())]
    return voice.table(key, headings, body, all_notes, [cell(None), *spanners], response=response)


def _robust_note(voice: Voice, views: Sequence[View]) -> Text:
    return (
        ()
        if views[0].model.inference.is_classical
        else voice.say("note.nested_errors", errors=views[0].errors_name)
    )
