"""A binary logistic model's events, discrimination and calibration."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.matrix import code_factor
from reportgen.document.nodes import Figure
from reportgen.document.panels import Calibration, Points, RocCurves, Trace
from reportgen.document.text import Text
from reportgen.models.likelihood.logistic import Logistic, LogisticMeasures, Performance
from reportgen.sections.checks.table import check_names
from reportgen.sections.contribution import Contribution
from reportgen.sections.likelihood.family_parts import FamilyParts
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value


def _measures(context: ModelContext) -> LogisticMeasures:
    assert isinstance(context.likelihood.own, LogisticMeasures)
    return context.likelihood.own


def _area(context: ModelContext, performance: Performance) -> dict[str, Value]:
    numbers, area = context.narrator.numbers, performance.area
    return {
        "auc": numbers.share(area.value),
        "interval": numbers.interval(numbers.share(area.low), numbers.statistic(area.high)),
    }


def _roc_figure(context: ModelContext, performance: Performance) -> Figure:
    trace = Trace(Points(*performance.curve), context.say("legend.auc", **_area(context, performance)))
    panel = RocCurves(context.say("axis.false_positives"), context.say("axis.true_positives"), (trace,))
    return context.narrator.figure("model_roc", [panel], response=context.response)


def _calibration_figure(context: ModelContext, performance: Performance) -> Figure:
    groups = performance.groups
    panel = Calibration(
        context.say("axis.predicted_share"),
        context.say("axis.observed_share"),
        Points(*groups.shares()),
        groups.limits(context.model.alpha),
    )
    notes = [context.say("note.calibration")]
    return context.narrator.figure("calibration", [panel], notes, response=context.response)


class LogisticParts(FamilyParts):
    def frame(self, context: ModelContext) -> Contribution:
        """In the coding table the event is 1, whatever the file has."""
        design, law = context.design, context.model.law
        assert isinstance(law, Logistic)
        if not design.scope.factor(design.response.expression):
            return Contribution()
        (name,) = column_names(design.response.expression)
        coding = code_factor(design.sample, name)
        return Contribution(codings=[(name, replace(coding, reference=coding.names.index(law.other)))])

    def outcomes(self, context: ModelContext) -> Text:
        measures = _measures(context)
        return context.say(
            "outcomes",
            cases=context.narrator.cases(context.model.size),
            events=measures.events,
            percent=context.narrator.numbers.percent(measures.share),
        )

    def measures(self, context: ModelContext) -> dict[str, Value]:
        return {"events": _measures(context).events}

    def checks(self, context: ModelContext) -> tuple[Sequence[Text], Sequence[Figure]]:
        performance, diagnosis = _measures(context).performance, context.appraisal.diagnosis
        if performance is None or diagnosis is None:
            return (), ()
        check = diagnosis.checks["calibration"]
        roc = [_roc_figure(context, performance)] if context.shows("roc_plot") else []
        is_drawn = check.test and context.shows("calibration_plot")
        calibration = [_calibration_figure(context, performance)] if is_drawn else []

        def where(figures: Sequence[Figure]) -> Text:
            return context.say("diagnostics.where", figure=figures[0]) if figures else ()

        sentences = [
            context.say("diagnostics.auc", where=where(roc), **_area(context, performance)),
            context.say(
                f"diagnostics.calibration.{check.verdict}",
                where=where(calibration),
                **check_names(context.narrator, check),
            ),
        ]
        return sentences, [*roc, *calibration]

    def finding(self, context: ModelContext) -> Text:
        performance = _measures(context).performance
        is_told = (
            performance
            and context.shows("diagnostics")
            and context.is_adjusted
            and not context.appraisal.focus
        )
        return context.say("finding.auc", **_area(context, performance)) if performance and is_told else ()
