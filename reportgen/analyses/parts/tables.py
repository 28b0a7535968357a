"""The tables of one model: fit, ANOVA, coefficients and each term's contribution."""

from collections.abc import Sequence

from reportgen.analyses.model.records import coefficient_of_variation
from reportgen.analyses.parts.side_by_side import stacked_table
from reportgen.analyses.parts.stubs import find_column, has_pooled_levels, list_stubs, placeholder
from reportgen.analyses.parts.view import View
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.stats.collinearity import variance_inflation
from reportgen.stats.distributions import Test
from reportgen.stats.inference import partial_correlations
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import UNDEFINED, Number
from reportgen.wording.voice import Heading, Voice, decimal, row


def f_cells(voice: Voice, test: Test | None, *levels: float) -> list[Number]:
    if test is None:
        return [UNDEFINED, UNDEFINED]
    return [voice.numbers.statistic(test.statistic), voice.numbers.p(test.p_value, *levels)]


def _model_notes(view: View) -> list[Value]:
    return [] if view.model.fit.intercept else [view.voice.say("note.no_intercept")]


def fit_table(view: View) -> Table:
    voice, fit, numbers = view.voice, view.model.fit, view.voice.numbers
    keys = (
        ("r", "r2", "adjusted_r2")
        if fit.intercept
        else ("uncentred_r", "uncentred_r2", "uncentred_adjusted_r2")
    )
    headings = decimal("n", *keys, "sigma")
    cells: list[Value] = [
        fit.size,
        *map(numbers.r2, (fit.r2**0.5, fit.r2, fit.adjusted_r2)),
        numbers.estimate(fit.sigma),
    ]
    if "response_summary" in view.shown:
        headings += decimal("response_mean", "cv")
        cells.append(numbers.estimate(float(view.model.design.observed.mean())))
        cells.append(numbers.estimate(coefficient_of_variation(view.model)))
    return voice.table("fit", headings, [row(*cells)], _model_notes(view), response=view.response)


def anova_table(view: View, key: str = "anova", number: int = 0) -> Table:
    voice, fit, inference = view.voice, view.model.fit, view.model.inference
    squares = voice.numbers.column([fit.ss_model, fit.ss_residual, fit.ss_total])
    means = voice.numbers.column([fit.ss_model / fit.df_model, fit.mse])
    body = [
        row(
            voice.say("row.model"),
            squares(fit.ss_model),
            fit.df_model,
            means(fit.ss_model / fit.df_model),
            *f_cells(voice, inference.overall_test),
        ),
        row(voice.say("row.residual"), squares(fit.ss_residual), fit.df_residual, means(fit.mse)),
        row(
            voice.say("row.total" if fit.intercept else "row.uncorrected_total"),
            squares(fit.ss_total),
            fit.size - fit.intercept,
        ),
    ]
    notes = (
        [] if inference.is_classical else [voice.say("note.wald", errors=view.errors_name, df=inference.df)]
    )
    headings: list[Heading] = [("source", "left"), *decimal("ss", "df", "ms", "f", "p")]
    return voice.table(key, headings, body, notes, response=view.response, number=number)


def _fit_note(view: View) -> Text:
    voice, fit, test = view.voice, view.model.fit, view.model.inference.overall_test
    return voice.say(
        "note.fit" if test else "note.fit_untested",
        n=fit.size,
        r2_symbol=view.r2_symbol,
        r2=voice.numbers.r2(fit.r2),
        adjusted_r2=voice.numbers.r2(fit.adjusted_r2),
        evidence=voice.f_evidence(test, "evidence.f_with_df") if test else (),
    )


def coefficient_table(
    view: View, key: str = "coefficients", extra_notes: Sequence[Value] = (), number: int = 0
) -> Table:
    """The compact form takes in β, and the fit where that has no table of its own."""
    voice, model, formats, numbers = view.voice, view.model, view.formats, view.voice.numbers
    if voice.style.coefficient_table == "stacked":
        return stacked_table([view], [view.response.text], key, response=view.response, number=number)
    with_beta = voice.style.coefficient_table == "compact"
    with_vif = with_beta and model.fit.df_model > 1
    body = []
    for stub in list_stubs([view]):
        if (column := find_column(view, stub)) is None:
            body.append(stub.row(placeholder(view, stub)))
            continue
        estimate, is_slope = model.inference.coefficients[column], column in model.fit.slopes
        cells: list[Value | None] = [
            numbers.starred(formats.value(estimate.value), estimate.p_value),
            formats.value(estimate.std_error),
            *[numbers.statistic(model.betas[column]) if is_slope else None] * with_beta,
            numbers.statistic(estimate.statistic),
            numbers.p(estimate.p_value),
            formats.interval(estimate),
        ]
        if with_vif and is_slope:
            cells.append(numbers.statistic(variance_inflation(model.fit, [column]), 2))
        body.append(stub.row(*cells))
    headings: list[Heading] = [
        ("variable", "left"),
        *decimal("b", "se", *["beta"] * with_beta, "t", "p"),
        ("ci", "pair"),
    ]
    notes = [
        voice.say(
            "note.coefficients_compact" if with_beta else "note.coefficients",
            response=voice.stub(model.design.response.expression),
        ),
        *extra_notes,
        voice.unit_note(term.expression for term in (model.design.response, *model.terms)),
        _fit_note(view) if model.fit.slopes and not {"fit", "anova"} <= view.shown else (),
        *_model_notes(view),
        voice.say("note.pooled") if has_pooled_levels(view) else (),
        view.errors_note,
        voice.star_note(),
    ]
    return voice.table(
        key, headings + decimal("vif") * with_vif, body, notes, response=view.response, number=number
    )


def contribution_table(view: View) -> Table:
    """β for each column; the partial sum of squares, F and collinearity for each term."""
    voice, model, numbers = view.voice, view.model, view.voice.numbers
    squares = numbers.column(summary.sum_of_squares for summary in model.terms.values())
    tolerances = numbers.column(1 / summary.vif for summary in model.terms.values())
    body: list[Row] = []
    for stub in list_stubs([view]):
        if stub.term not in model.terms:
            continue
        column, summary = find_column(view, stub), model.terms[stub.term]
        beta = placeholder(view, stub) if column is None else numbers.statistic(model.betas[column])
        if stub.level is not None:
            body.append(stub.row(beta))
            continue
        sums: Sequence[Value] = [
            squares(summary.sum_of_squares),
            len(summary.columns),
            *f_cells(voice, summary.test),
        ]
        body.append(stub.row(beta, *sums, tolerances(1 / summary.vif), numbers.statistic(summary.vif)))
    notes = [
        voice.say("note.contributions"),
        voice.say("note.gvif") if any(len(summary.columns) > 1 for summary in model.terms.values()) else (),
        voice.say("note.entangled") if not all(family.is_simple for family in model.families) else (),
        () if model.fit.intercept else voice.say("note.uncentred_beta"),
        ()
        if model.inference.is_classical
        else voice.say("note.wald", errors=view.errors_name, df=model.inference.df),
    ]
    headings: list[Heading] = [
        ("variable", "left"),
        *decimal("beta", "partial_ss", "df", "f", "p", "tolerance", "vif"),
    ]
    return voice.table("contributions", headings, body, notes)


def partial_correlation_table(view: View) -> Table:
    voice, model = view.voice, view.model
    body = [
        row(
            view.regressor(column),
            *map(voice.numbers.share, partial_correlations(model.fit, column)),
            voice.numbers.p(model.inference.coefficients[column].p_value),
        )
        for column in model.fit.slopes
    ]
    headings: list[Heading] = [("variable", "left"), *decimal("partial_r", "semipartial_r", "p")]
    notes = [voice.say("note.partial_correlations"), view.errors_note]
    return voice.table("partial_correlations", headings, body, notes, response=view.response)
