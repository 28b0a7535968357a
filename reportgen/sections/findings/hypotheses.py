"""Hypotheses: their statements, and their verdicts."""

from collections.abc import Sequence

from reportgen.design.matrix import split_term
from reportgen.design.structure import is_product, uncentred
from reportgen.document.text import Text, literal
from reportgen.models.findings.values import Interaction
from reportgen.models.hypotheses import Verdict
from reportgen.sections.contribution import HypothesisRow
from reportgen.sections.findings.conditions import condition_label
from reportgen.sections.findings.interactions import interaction_names
from reportgen.sections.findings.sizes import direction_clause, outcome_name
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value

_SIGNS = ("any", "positive", "negative")


def verdict_sentences(
    context: ModelContext, verdicts: Sequence[Verdict], among_others: bool = False
) -> list[Text]:
    """`among_others`: they follow findings that have no hypothesis."""
    by_outcome: dict[str, list[Value]] = {}
    passed_over = []
    # Where they fare differently, the reader needs to be told which is which.
    is_mixed = len({verdict.outcome for verdict in verdicts if not verdict.was_passed_over}) > 1
    for verdict in sorted(verdicts, key=lambda verdict: verdict.outcome != "supported"):
        hypothesis = verdict.hypothesis
        if verdict.was_passed_over:
            term = context.term_names([hypothesis.term])
            passed_over.append(context.say("hypothesis.passed_over", term=term, ids=hypothesis.id))
        else:
            named = context.say(
                "hypothesis.about", id=hypothesis.id, term=context.term_names([hypothesis.term])
            )
            by_outcome.setdefault(verdict.outcome, []).append(
                named if is_mixed or among_others else hypothesis.id
            )
    return [
        *(context.say(f"hypothesis.{outcome}", ids=ids) for outcome, ids in by_outcome.items()),
        *passed_over,
    ]


def _statement(context: ModelContext, verdict: Verdict) -> Text:
    hypothesis, tested_by = verdict.hypothesis, verdict.tested_by
    if hypothesis.text:
        return literal(hypothesis.text)
    sign = _SIGNS[hypothesis.sign]
    expression = hypothesis.term.expression
    has_factor = bool(split_term(context.design.scope, uncentred(expression))[1])
    if isinstance(tested_by, Interaction):
        is_plain = len(tested_by.claim.variables) == 2 and not (has_factor and hypothesis.sign)
        if is_plain:
            return context.say(f"hypothesis.moderates.{sign}", **interaction_names(context, tested_by))
        slopes = [
            effect for effect in tested_by.effects if effect.level is None and effect.at[0].kind == "level"
        ]
        if (
            len(tested_by.moderators) == 1
            and len(slopes) == 2
            and (coding := context.design.sole_coding(tested_by.moderators[0]))
        ):
            reference, other = sorted(
                (own.at[0] for own in slopes), key=lambda at: at.value != coding.reference
            )
            names = interaction_names(context, tested_by) | {"reference": condition_label(context, reference)}
            return context.say(
                f"hypothesis.steeper.{sign}", condition=condition_label(context, other), **names
            )
    elif tested_by and verdict.is_about_shape:
        predictor = context.name(tested_by.variable)
        return context.say(f"hypothesis.shape.{sign}", predictor=predictor, response=outcome_name(context))
    elif tested_by and hypothesis.sign and len(tested_by.effects) == 1:
        return direction_clause(context, tested_by.effects[0], hypothesis.sign)
    predictor = context.plain_name(expression)
    if hypothesis.sign and not has_factor and not is_product(expression):
        return context.say(f"finding.slope_{sign}", predictor=predictor, response=outcome_name(context))
    return context.say(f"hypothesis.term.{sign}", predictor=predictor, response=context.plain_response)


def hypothesis_row(context: ModelContext, verdict: Verdict) -> HypothesisRow:
    outcome = context.say(f"hypothesis.outcome.{verdict.outcome}")
    return HypothesisRow(verdict.hypothesis.id, _statement(context, verdict), outcome)
