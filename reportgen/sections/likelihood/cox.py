"""A Cox model's events, its concordance, and its proportional hazards."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.matrix import code_factor
from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.evidence import Estimate
from reportgen.models.diagnosis import Diagnosis
from reportgen.models.likelihood.cox import Cox, CoxMeasures
from reportgen.sections.checks.table import check_names
from reportgen.sections.contribution import Contribution, Method
from reportgen.sections.likelihood.family_parts import FamilyParts
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import column_names, unsplined
from reportgen.wording.catalogue import Value
from reportgen.wording.lists import listing


def _law(context: ModelContext) -> Cox:
    assert isinstance(context.model.law, Cox)
    return context.model.law


def _measures(context: ModelContext) -> CoxMeasures:
    assert isinstance(context.likelihood.own, CoxMeasures)
    return context.likelihood.own


def _index_names(context: ModelContext, index: Estimate) -> dict[str, Value]:
    numbers = context.narrator.numbers
    return {
        "value": numbers.share(index.value),
        "interval": numbers.interval(numbers.share(index.low), numbers.share(index.high)),
        "within": context.say("within_strata") if _law(context).strata else (),
    }


def drift_remark(context: ModelContext) -> Text:
    """For a section without a paragraph of checks, so that its limitation has a source."""
    drifts = _measures(context).term_drifts if isinstance(context.model.law, Cox) else ()
    named = _drifting(context) if drifts else []
    return context.say("adjustment.drifting", terms=named) if named else ()


def _drifting(context: ModelContext) -> list[Value]:
    return [
        context.say(
            "effect.with_p", name=context.name(unsplined(term.expression)), p=context.narrator.p(test.p_value)
        )
        for term, test in _measures(context).term_drifts
        if test and context.model.rejects(test)
    ]


def _term_drifts(context: ModelContext) -> Text:
    drifts = _measures(context).term_drifts
    if len(drifts) == 1 or not all(test for _, test in drifts):
        return ()
    named = _drifting(context)
    key = "diagnostics.drifting" if named else "diagnostics.none_drifting"
    return context.say(key, terms=listing(context.narrator, named))


class CoxParts(FamilyParts):
    r2 = None

    def frame(self, context: ModelContext) -> Contribution:
        """In the coding table the event is 1, whatever the file has."""
        design, law = context.design, _law(context)
        methods = [Method("model", context.say(f"methods.{law.ties}"))]
        if law.strata:
            text = context.say("methods.strata", strata=context.term_names(law.strata))
            shared = (("sentences", text),)
            methods.append(
                Method("model", text, shared_key="cox.methods.strata.several", shared_names=shared)
            )
        diagnosis = context.appraisal.diagnosis
        check = diagnosis.checks.get("proportional_hazards") if diagnosis else None
        codings = []
        if design.scope.factor(design.response.expression) and _measures(context).censored:
            (name,) = column_names(design.response.expression)
            coding = code_factor(design.sample, name)
            censored = next(level for level in coding.present if coding.names[level] != law.event)
            codings.append((name, replace(coding, reference=censored)))
        return Contribution(
            methods=methods,
            variables=[(term.expression, "other") for term in law.terms],
            codings=codings,
            drifting=[unsplined(term.expression) for term in check.culprits]
            if check and check.verdict == "failed"
            else (),
        )

    def outcomes(self, context: ModelContext) -> Text:
        measures = _measures(context)
        return context.say(
            "outcomes" if measures.censored else "outcomes.uncensored",
            cases=context.narrator.cases(context.model.size),
            events=measures.events,
            censored=measures.censored,
        )

    def measures(self, context: ModelContext) -> dict[str, Value]:
        measures = _measures(context)
        cells: dict[str, Value] = {"events": measures.events}
        if _law(context).strata:
            cells["strata"] = measures.strata
        if measures.c_index:
            cells["c_index"] = context.narrator.numbers.share(measures.c_index.value)
        return cells

    def checks(self, context: ModelContext) -> tuple[Sequence[Text], Sequence[Figure]]:
        if (diagnosis := context.appraisal.diagnosis) is None:
            return (), ()
        index = _measures(context).c_index
        sentences = [context.say("diagnostics.c_index", **_index_names(context, index)) if index else ()]
        if check := diagnosis.checks.get("proportional_hazards"):
            names = check_names(context.narrator, check)
            sentences.append(context.say(f"diagnostics.proportional_hazards.{check.verdict}", **names))
            sentences.append(_term_drifts(context))
        else:
            sentences.append(context.say("diagnostics.unchecked"))
        return sentences, ()

    def doubts(self, context: ModelContext, diagnosis: Diagnosis) -> Sequence[Text]:
        check = diagnosis.checks.get("proportional_hazards")
        if check is None or check.verdict in ("failed", "untested"):
            return ()
        if drifting := [term for term, test in _measures(context).term_drifts if context.model.rejects(test)]:
            return [context.say("limit.drifting", terms=context.variable_names(drifting))]
        return () if check.verdict == "passed" else [context.say("limit.proportional_hazards.slight")]

    def finding(self, context: ModelContext) -> Text:
        index = _measures(context).c_index
        is_told = context.shows("diagnostics") and context.is_adjusted and not context.appraisal.focus
        return context.say("finding.c_index", **_index_names(context, index)) if index and is_told else ()
