"""A linear model's fit, its analysis of variance and each term's contribution."""

from reportgen.document.nodes import Block, Row, Table
from reportgen.document.text import Text
from reportgen.evidence import Test
from reportgen.sections.coefficients.rows import (
    conditional_note,
    find_column,
    ordered_terms,
    placeholder,
    row_heads,
)
from reportgen.sections.linear.fit import intercept_note, r2_key
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, Number


def f_cells(narrator: Narrator, test: Test | None, *levels: float) -> list[Number]:
    if test is None:
        return [UNDEFINED, UNDEFINED]
    return [narrator.numbers.statistic(test.statistic), narrator.numbers.p(test.p_value, *levels)]


def _wald_note(context: ModelContext) -> Text:
    if context.model.errors.is_classical:
        return ()
    return context.say("note.wald", errors=context.errors_name, df=context.model.fit.df or 0)


def fit_table(context: ModelContext) -> Table:
    summary, numbers = context.linear, context.narrator.numbers
    columns: dict[str, Value] = {
        "n": context.model.size,
        r2_key(context, "r"): numbers.share(summary.r),
        r2_key(context): numbers.share(summary.r2),
        r2_key(context, "adjusted_r2"): numbers.share(summary.adjusted_r2),
        "sigma": numbers.estimate(summary.sigma),
    }
    if context.shows("response_summary"):
        columns["response_mean"] = numbers.estimate(summary.response_mean)
        columns["cv"] = numbers.estimate(summary.cv)
    body = [row(*columns.values())]
    return context.narrator.table(
        "fit", decimal(*columns), body, [intercept_note(context)], response=context.response
    )


def anova_table(context: ModelContext, key: str = "anova", number: int = 0) -> Table:
    narrator, summary = context.narrator, context.linear
    shown = narrator.numbers.estimate
    total = "row.total" if context.design.intercept else "row.uncorrected_total"
    lines = {"row.model": summary.explained, "row.residual": summary.residual, total: summary.total}
    body = [
        row(
            narrator.say(source),
            shown(line.sum_of_squares),
            line.df,
            None if line.mean_square is None else shown(line.mean_square),
            *(f_cells(narrator, context.model.fit.overall_test) if line is summary.explained else ()),
        )
        for source, line in lines.items()
    ]
    headings: list[Heading] = [("source", "left"), *decimal("ss", "df", "ms", "f", "p")]
    return narrator.table(
        key, headings, body, [_wald_note(context)], response=context.response, number=number
    )


def _contribution_table(context: ModelContext) -> Table:
    """β for each column; the partial sum of squares, F and collinearity for each term."""
    narrator, model, summary = context.narrator, context.model, context.linear
    numbers = narrator.numbers
    body: list[Row] = []
    for head in row_heads([context], ordered_terms([context])):
        if head.term not in model.terms:
            continue
        column = find_column(context, head)
        beta = (
            placeholder(context, head) if column is None else numbers.statistic(summary.slopes[column].beta)
        )
        if head.term in model.design.knots:
            beta = ()
        if head.level is not None:
            body.append(head.row(beta))
            continue
        measures = summary.terms[head.term]
        body.append(
            head.row(
                beta,
                numbers.estimate(measures.sum_of_squares),
                measures.df or UNDEFINED,
                *f_cells(narrator, context.appraisal.term_tests[head.term]),
                numbers.estimate(measures.tolerance),
                numbers.statistic(measures.vif),
            )
        )
    has_wholes = any(len(columns) > 1 for columns in model.terms.values())
    has_spline = any(group.is_spline for group in model.groups)
    notes = [
        narrator.say("note.contributions"),
        narrator.say("spline.gvif" if has_spline else "note.gvif") if has_wholes else (),
        ()
        if all(group.is_simple or group.is_spline for group in model.groups)
        else narrator.say("note.entangled"),
        () if context.design.intercept else narrator.say("note.uncentred_beta"),
        conditional_note([context], list(model.terms)),
        _wald_note(context),
    ]
    headings: list[Heading] = [("variable", "left")]
    headings += decimal("beta", "partial_ss", "df", "f", "p", "tolerance", "vif")
    return narrator.table("contributions", headings, body, notes, response=context.response)


def _ranking(context: ModelContext) -> Text:
    """Nothing is ranked in a model that is not significant, nor where collinearity makes β unstable."""
    appraisal = context.appraisal
    alone = [finding.alone for finding in appraisal.findings if finding.alone and finding.alone.sign]
    effects = [association.effects[0] for association in alone if association.effects[0].level is None]
    is_unstable = appraisal.diagnosis is not None and bool(appraisal.diagnosis.collinear)
    if not appraisal.is_readable or is_unstable or len(effects) < 2 or not context.design.intercept:
        return ()
    betas = {effect.variable: context.linear.slopes[effect.column or 0].beta for effect in effects}
    ranked: list[Value] = [
        context.say(
            "effect.with_beta", name=context.name(variable), beta=context.narrator.numbers.statistic(beta)
        )
        for variable, beta in sorted(betas.items(), key=lambda pair: -abs(pair[1]))
    ]
    return context.say("regression.ranking", predictors=listing(context.narrator, ranked))


def contributions(context: ModelContext) -> list[Block]:
    """The table of standardized coefficients, with the sentence that leads to it."""
    model = context.model
    if not context.shows("standardized") or model.fit.is_perfect or len(model.slopes) < 2:
        return []
    table = _contribution_table(context)
    return [*paragraph(_ranking(context), context.say("regression.contributions", table=table)), table]


def only_beta(context: ModelContext) -> Text:
    """A single column's β needs no table."""
    slopes = list(context.linear.slopes.values())
    if (
        len(context.model.slopes) > 1
        or not context.shows("standardized")
        or not context.appraisal.is_readable
    ):
        return ()
    return (
        context.say("regression.one_beta", beta=context.narrator.numbers.statistic(slopes[0].beta))
        if slopes
        else ()
    )


def partial_correlations(context: ModelContext) -> list[Block]:
    if not context.shows("partial_correlations"):
        return []
    narrator, numbers = context.narrator, context.narrator.numbers
    body = [
        row(
            context.column_name(column),
            numbers.share(slope.partial_r),
            numbers.share(slope.semipartial_r),
            numbers.p(estimate.p_value),
        )
        for column, slope in context.linear.slopes.items()
        if (estimate := context.model.coefficient(column))
        and context.design.regressors[column].term not in context.design.knots
    ]
    headings: list[Heading] = [("variable", "left"), *decimal("partial_r", "semipartial_r", "p")]
    notes = [narrator.say("note.partial_correlations"), context.errors_note]
    table = narrator.table("partial_correlations", headings, body, notes, response=context.response)
    return [*paragraph(context.say("regression.partial_correlations", table=table)), table]
