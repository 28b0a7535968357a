"""Residuals, plotted and listed."""

import numpy as np

from reportgen.analyses.contract import Presentation
from reportgen.analyses.model.diagnosis import Diagnosis
from reportgen.analyses.parts.figures import MAX_PANELS, against, chart_figure, panel_figures, panel_variables
from reportgen.analyses.parts.view import View
from reportgen.document.nodes import Attachment, Block, Figure
from reportgen.document.text import literal, plain
from reportgen.plots.chart import Axis, Chart, Curve, Guide, Points, Tag
from reportgen.plots.charts import histogram
from reportgen.stats.normality import normal_scores
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import decimal, paragraph, row

MAX_LISTED_CASES = 60


def _overview(view: View, diagnosis: Diagnosis) -> Figure:
    voice, fit = view.voice, view.model.fit
    residuals, title = diagnosis.influence.standardized, voice.say("column.standardized_residual")
    numbers = view.model.design.sample.row_numbers
    tags = [
        Tag(fit.fitted[each], residuals[each], literal(str(numbers[each])))
        for each in diagnosis.influential[:3]
    ]
    scores = normal_scores(fit.size)
    ends = scores[[0, -1]]
    diagonal = Curve(ends, residuals.mean() + ends * residuals.std(ddof=1), width=0.7)
    charts = [
        Chart(
            Axis(voice.say("column.fitted")), Axis(title), (Guide(0), Points(fit.fitted, residuals), *tags)
        ),
        Chart(
            Axis(voice.say("axis.normal_quantile")),
            Axis(title),
            (diagonal, Points(scores, np.sort(residuals), False)),
        ),
    ]
    if np.ptp(residuals) > 1e-9:
        charts.append(histogram(residuals, title, voice.say("column.frequency")))
    return chart_figure(
        voice, "residuals", charts, [voice.say("note.residuals"), voice.say("note.tags") if tags else ()]
    )


def _partial_plots(view: View) -> list[Figure]:
    voice, model = view.voice, view.model
    fit = model.fit
    columns, notes = list(fit.slopes), [voice.say("note.partial_plots")]
    if len(columns) > MAX_PANELS and "all_panels" not in view.shown:
        notes.append(voice.say("note.strongest_panels", count=MAX_PANELS, total=len(columns)))
        columns = sorted(sorted(columns, key=lambda column: -model.largest_t([column]))[:MAX_PANELS])
    charts = []
    for column in columns:
        x, y = fit.added_variable(column)
        ends = np.array([x.min(), x.max()])
        titles = (
            Axis(voice.say("axis.partial", name=name))
            for name in (view.regressor(column), view.response.text)
        )
        charts.append(
            Chart(
                next(titles),
                next(titles),
                (Points(x, y), Curve(ends, ends * fit.coefficients[column], width=0.7)),
            )
        )
    return panel_figures(voice, "partial_plots", charts, notes)


def residual_figures(view: View, diagnosis: Diagnosis) -> list[Block]:
    voice, design = view.voice, view.model.design
    residuals, title = diagnosis.influence.standardized, voice.say("column.standardized_residual")
    figures: dict[str, list[Figure]] = {}
    if {"diagnostics", "residual_plots"} <= view.shown:
        figures["overview"] = [_overview(view, diagnosis)]
        variables, notes = panel_variables(view, view.model.families)
        if view.model.fit.df_model > 1:
            charts = [against(voice, design, variable, residuals, title, Guide(0)) for variable in variables]
            figures["predictors"] = panel_figures(voice, "residuals_by_predictor", charts, notes)
    if "order_plot" in view.shown:
        points = Points(design.sample.row_numbers.astype(float), residuals)
        chart = Chart(Axis(voice.say("column.row"), whole=True), Axis(title), (Guide(0), points))
        figures["order"] = [chart_figure(voice, "residuals_by_order", [chart])]
    if "partial_plots" in view.shown:
        figures["partial"] = _partial_plots(view)
    sentences = [voice.say(f"residuals.{key}", figures=list(each)) for key, each in figures.items()]
    return [*paragraph(*sentences), *(figure for each in figures.values() for figure in each)]


def case_listing(view: View, diagnosis: Diagnosis, presentation: Presentation) -> list[Block]:
    voice, fit, influence = view.voice, view.model.fit, diagnosis.influence
    numbers = view.model.design.sample.row_numbers.tolist()
    measured = {"observed": view.model.design.observed, "fitted": fit.fitted, "residual": fit.residuals}
    unitless = {
        "standardized_residual": influence.standardized,
        "internal_residual": influence.internal,
        "deleted_residual": influence.deleted,
        "leverage": fit.leverage,
        "cook": influence.cooks_distance,
    }
    keys = ["row", *measured, *unitless]
    if fit.size > MAX_LISTED_CASES:
        header = tuple(plain(voice.say(f"column.{key}")) for key in keys)
        columns = (numbers, *(values.tolist() for values in (measured | unitless).values()))
        presentation.attachments.append(Attachment(f"{presentation.id}.cases", header, columns))
        return paragraph(voice.say("residuals.file", n=fit.size, name=f"{presentation.id}.cases"))
    shown = voice.numbers.column([fit.sigma], 3)
    body = []
    for index, number in enumerate(numbers):
        cells: list[Value] = [shown(values[index]) for values in measured.values()]
        body.append(
            row(number, *cells, *(voice.numbers.statistic(values[index]) for values in unitless.values()))
        )
    table = voice.table("cases", decimal(*keys), body, [voice.say("note.cases")])
    return [*paragraph(voice.say("residuals.table", table=table)), table]
