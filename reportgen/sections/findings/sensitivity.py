"""One regression as a sensitivity analysis: whether its verdicts are those of the main analysis."""

from dataclasses import replace

from reportgen.models.appraisal import Appraisal
from reportgen.models.findings.values import Association
from reportgen.sections.blocks import before_pointer, opened_by
from reportgen.sections.contribution import Contribution, Point
from reportgen.sections.findings.reading import answers
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import join


def _verdicts(appraisal: Appraisal) -> dict[Expression, Association]:
    is_tested = appraisal.is_readable or appraisal.standing == "insignificant"
    return {own.variable: own for own in appraisal.studied if own.claim.test} if is_tested else {}


def against_main(context: ModelContext, model: Contribution, main: Appraisal | None) -> Contribution:
    """Unchanged unless both models have a verdict on the same variables."""
    own, usual = _verdicts(context.appraisal), _verdicts(main) if main else {}
    if main is None or not own or own.keys() != usual.keys() or context.narrator.style.is_stacked:
        return model
    changes = []
    for variable, association in own.items():
        before = usual[variable]
        if association.claim.holds != before.claim.holds:
            key = "gained" if association.claim.holds else "lost"
        elif association.sign * before.sign < 0:
            key = "reversed"
        else:
            continue
        name = context.plain_name(variable)
        changes.append(context.say(f"sensitivity.{key}", predictor=name, response=context.plain_response))
    fewer = main.model.size - context.model.size
    lead = context.say("sensitivity.lead", count=fewer, n=context.model.size) if fewer > 0 else ()
    clauses = join(changes, "；")
    verdict = (
        context.say("sensitivity.differs", clauses=clauses) if changes else context.say("sensitivity.agrees")
    )
    blocks = before_pointer(opened_by(lead, model.blocks), verdict)
    if not changes:
        return replace(model, blocks=blocks)
    finding = Point(context.say("finding.sensitivity", clauses=clauses), answers(context, [*own.values()]))
    return replace(model, blocks=blocks, findings=[finding])
