"""An ordinal or multinomial model's levels, thresholds and parallel lines."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.matrix import code_factor
from reportgen.document.nodes import Figure, Row
from reportgen.document.text import Text
from reportgen.evidence import RatioTest
from reportgen.models.likelihood.categorical import LevelMeasures
from reportgen.sections.checks.table import check_names
from reportgen.sections.contribution import Contribution
from reportgen.sections.likelihood.family_parts import FamilyParts
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import row
from reportgen.wording.numbers import UNDEFINED


def _measures(context: ModelContext) -> LevelMeasures:
    assert isinstance(context.likelihood.own, LevelMeasures)
    return context.likelihood.own


class CategoricalParts(FamilyParts):
    def outcomes(self, context: ModelContext) -> Text:
        measures = _measures(context)
        shares: list[Value] = [
            context.say(
                "outcomes.level" if context.design.weights is None else "outcomes.count",
                level=level,
                count=count,
                percent=context.narrator.numbers.percent(measures.share(level)),
            )
            for level, count in measures.counts.items()
        ]
        return context.say("outcomes", cases=context.narrator.cases(context.model.size), shares=shares)


class OrdinalParts(CategoricalParts):
    def frame(self, context: ModelContext) -> Contribution:
        design = context.design
        if not design.scope.factor(design.response.expression):
            return Contribution()
        (name,) = column_names(design.response.expression)
        return Contribution(codings=[(name, replace(code_factor(design.sample, name), is_ranked=True))])

    def last_rows(self, context: ModelContext) -> Sequence[Row]:
        numbers, measures = context.narrator.numbers, _measures(context)
        rows = [row(context.say("row.thresholds"), keep_with_next=True)]
        for levels, estimate in measures.thresholds.items():
            cells = [UNDEFINED] * 4
            if estimate:
                cells = [
                    numbers.estimate(estimate.value),
                    numbers.estimate(estimate.std_error),
                    numbers.statistic(measures.wald(levels)),
                    numbers.p(estimate.p_value),
                ]
            rows.append(
                row(context.say("row.threshold", lower=levels[0], upper=levels[1]), *cells, indented=True)
            )
        return rows

    def checks(self, context: ModelContext) -> tuple[Sequence[Text], Sequence[Figure]]:
        if (diagnosis := context.appraisal.diagnosis) is None:
            return (), ()
        if (check := diagnosis.checks.get("parallel_lines")) is None:
            return [context.say("diagnostics.unchecked")], ()
        names = check_names(context.narrator, check)
        names["method"] = context.say(
            "parallel_lines.ratio" if isinstance(check.test, RatioTest) else "parallel_lines.score"
        )
        return [context.say(f"diagnostics.parallel_lines.{check.verdict}", **names)], ()
