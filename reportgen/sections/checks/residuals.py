"""Residuals, plotted and listed."""

from reportgen.document.nodes import Attachment, Block, Figure
from reportgen.document.panels import Histogram, Line, NormalQuantiles, Panel, Points, Residuals, Scatter, Tag
from reportgen.document.text import Text, literal, plain
from reportgen.models import plot_data
from reportgen.models.diagnosis import Diagnosis
from reportgen.models.model_record import MAX_LISTED_CASES
from reportgen.sections.contribution import Contribution
from reportgen.sections.model_context import ModelContext
from reportgen.sections.panels import MAX_PANELS, against, panel_figures
from reportgen.wording.narrator import decimal, paragraph, row

_MAX_TAGS = 3


def _largest_t(context: ModelContext, columns: tuple[int, ...]) -> float:
    estimates = filter(None, map(context.model.coefficient, columns))
    return max((abs(estimate.statistic or 0) for estimate in estimates), default=0)


def _strongest(context: ModelContext, strengths: list[float]) -> tuple[list[int], Text]:
    """The positions of the panels to draw, and a note if those are not all."""
    positions = list(range(len(strengths)))
    if len(positions) <= MAX_PANELS or context.shows("all_panels"):
        return positions, ()
    strongest = sorted(positions, key=lambda position: -strengths[position])[:MAX_PANELS]
    return sorted(strongest), context.say("note.strongest_panels", count=MAX_PANELS, total=len(positions))


def _overview(context: ModelContext, diagnosis: Diagnosis, title: Text) -> Figure:
    narrator, cases = context.narrator, diagnosis.cases
    residuals, numbers = cases.standardized, context.design.sample.row_numbers
    tagged = diagnosis.influential[: _MAX_TAGS if context.shows("influence") else 0]
    tags = tuple(Tag(cases.fitted[case], residuals[case], literal(str(numbers[case]))) for case in tagged)
    quantiles = Points(*plot_data.normal_quantiles(residuals))
    panels: list[Panel] = [
        Residuals(narrator.say("column.fitted"), title, Points(cases.fitted, residuals), tags),
        NormalQuantiles(narrator.say("axis.normal_quantile"), title, quantiles),
    ]
    if quantiles.y[-1] - quantiles.y[0] > 1e-9:
        panels.append(Histogram(title, narrator.say("column.frequency"), residuals))
    notes = [narrator.say("note.residuals"), narrator.say("note.tags") if tags else ()]
    return narrator.figure("residuals", panels, notes, response=context.response)


def _by_predictor(context: ModelContext, diagnosis: Diagnosis, title: Text) -> list[Figure]:
    variables = [(atom, group) for group in context.model.groups for atom in group.atoms]
    positions, note = _strongest(context, [_largest_t(context, group.columns) for _, group in variables])
    shown = [variables[position] for position in positions]
    residuals = diagnosis.cases.standardized
    panels = [
        against(context.narrator, context.design, atom, residuals, title, residuals=True) for atom, _ in shown
    ]
    notes = [note, context.say("note.strips") if any(atom in group.factors for atom, group in shown) else ()]
    return panel_figures(context.narrator, "residuals_by_predictor", panels, notes)


def _partial_plots(context: ModelContext) -> list[Figure]:
    model = context.model
    columns = list(filter(model.coefficient, model.slopes))
    positions, note = _strongest(context, [_largest_t(context, (column,)) for column in columns])
    panels = [
        Scatter(
            context.say("axis.partial", name=context.column_name(column)),
            context.say("axis.partial", name=context.response.text),
            Points(*plot_data.added_variable(model, column)),
            Line(intercept=0, slope=float(model.fit.parameters[column])),
        )
        for column in (columns[position] for position in positions)
    ]
    return panel_figures(context.narrator, "partial_plots", panels, [context.say("note.partial_plots"), note])


def residual_figures(context: ModelContext, diagnosis: Diagnosis) -> tuple[list[Text], list[Block]]:
    """The sentences that mention them, and the figures."""
    narrator = context.narrator
    title = narrator.say("column.standardized_residual")
    figures: dict[str, list[Figure]] = {}
    if context.shows("diagnostics") and context.shows("residual_plots"):
        figures["overview"] = [_overview(context, diagnosis, title)]
        if len(context.model.slopes) > 1 and context.shows("predictor_plots"):
            figures["predictors"] = _by_predictor(context, diagnosis, title)
    if context.shows("order_plot"):
        points = Points(context.design.sample.row_numbers.astype(float), diagnosis.cases.standardized)
        panel = Residuals(narrator.say("column.row"), title, points)
        figures["order"] = [narrator.figure("residuals_by_order", [panel])]
    if context.shows("partial_plots"):
        figures["partial"] = _partial_plots(context)
    sentences = [narrator.say(f"residuals.{key}", figures=list(own)) for key, own in figures.items() if own]
    return sentences, [figure for own in figures.values() for figure in own]


def case_listing(context: ModelContext, diagnosis: Diagnosis) -> Contribution:
    narrator, cases, size = context.narrator, diagnosis.cases, context.model.size
    numbers = context.design.sample.row_numbers.tolist()
    columns = {
        "observed": cases.observed.tolist(),
        "fitted": cases.fitted.tolist(),
        "residual": cases.residuals.tolist(),
        "standardized_residual": cases.standardized.tolist(),
        "internal_residual": cases.internal.tolist(),
        "deleted_residual": cases.deleted.tolist(),
        "leverage": cases.leverage.tolist(),
        "cook": cases.cooks_distance.tolist(),
    }
    if size > MAX_LISTED_CASES:
        name = f"{narrator.analysis_id}.cases"
        header = tuple(plain(narrator.say(f"column.{key}")) for key in ("row", *columns))
        attachment = Attachment(name, header, (numbers, *columns.values()))
        return Contribution(
            paragraph(narrator.say("residuals.file", n=size, name=name)), attachments=[attachment]
        )
    body = [
        row(number, *map(narrator.numbers.statistic, values))
        for number, *values in zip(numbers, *columns.values(), strict=True)
    ]
    table = narrator.table("cases", decimal("row", *columns), body, [narrator.say("note.cases")])
    return Contribution([*paragraph(narrator.say("residuals.table", table=table)), table])
