"""A model of counts: its events, its exposure and its dispersion."""

from collections.abc import Sequence

from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.models.likelihood.counts import CountMeasures, Counts
from reportgen.sections.checks.table import check_names
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.likelihood.family_parts import FamilyParts
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import exact, with_unit


def _measures(context: ModelContext) -> CountMeasures:
    assert isinstance(context.likelihood.own, CountMeasures)
    return context.likelihood.own


class CountParts(FamilyParts):
    r2 = "mcfadden"

    def frame(self, context: ModelContext) -> Contribution:
        law = context.model.law
        assert isinstance(law, Counts)
        if law.exposure is None:
            return Contribution()
        method = context.say("methods.exposure", exposure=context.name(law.exposure.expression))
        return Contribution(methods=[Method("model", method)], variables=[(law.exposure.expression, "other")])

    def outcomes(self, context: ModelContext) -> Text:
        law, measures, numbers = context.model.law, _measures(context), context.narrator.numbers
        assert isinstance(law, Counts)
        unit = context.narrator.names.unit(context.design.response.expression)
        names: dict[str, Value] = {
            "cases": context.narrator.cases(context.model.size),
            "events": with_unit(exact(measures.events, 15), unit),
        }
        if law.exposure is None or measures.exposure is None:
            return context.say("outcomes", mean=with_unit(numbers.estimate(measures.rate, 2), unit), **names)
        total = with_unit(
            numbers.observed([measures.exposure])(measures.exposure),
            context.narrator.names.unit(law.exposure.expression),
        )
        return context.say(
            "outcomes.exposed", exposure=context.name(law.exposure.expression), total=total, **names
        )

    def measures(self, context: ModelContext) -> dict[str, Value]:
        alpha = _measures(context).dispersion
        return {"dispersion": context.narrator.numbers.estimate(alpha.value)} if alpha else {}

    def fit_sentences(self, context: ModelContext) -> Sequence[Text]:
        measures = _measures(context)
        if (alpha := measures.dispersion) is None:
            return ()
        if not alpha.value:
            return [context.say("dispersion.none")]
        test = measures.against_poisson
        verdict = context.verdict(test)
        value = context.narrator.numbers.estimate(alpha.value)
        evidence = context.test_evidence(test)
        return [
            context.say(
                f"dispersion.{verdict}", value=value, interval=context.interval(alpha), evidence=evidence
            )
        ]

    def checks(self, context: ModelContext) -> tuple[Sequence[Text], Sequence[Figure]]:
        diagnosis = context.appraisal.diagnosis
        if diagnosis is None or (check := diagnosis.checks.get("overdispersion")) is None:
            return (), ()
        names = check_names(context.narrator, check) | {
            "size": context.narrator.numbers.statistic(check.size)
        }
        return [context.say(f"diagnostics.overdispersion.{check.verdict}", **names)], ()
