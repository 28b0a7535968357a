"""A mediation's hypotheses: each verdict after its own evidence, and the rows of the summary."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reportgen.document.text import Text, literal
from reportgen.models.mediation.effects import PathEffect
from reportgen.models.mediation.hypotheses import IndirectVerdict
from reportgen.sections.contribution import HypothesisRow
from reportgen.sections.findings.hypotheses import hypothesis_row
from reportgen.sections.mediation.context import MediationContext
from reportgen.wording.catalogue import Value, join


def closed_by(sentence: Text, verdicts: Sequence[Text]) -> Text:
    """The verdicts end the sentence that holds their evidence."""
    parts = [part for part in (sentence, *verdicts) if part]
    opened = [(*part[:-1], replace(part[-1], text=part[-1].text.removesuffix("。"))) for part in parts[:-1]]
    return join([*opened, *parts[-1:]], "，")


def route_verdicts(context: MediationContext, told: Iterable[PathEffect]) -> list[Text]:
    """Of the hypotheses whose last evidence is among these effects."""
    effects = set(told)
    by_outcome: dict[str, list[Value]] = {}
    for verdict in sorted(context.result.verdicts, key=lambda verdict: verdict.outcome != "supported"):
        if verdict.tested_by[-1] in effects:
            by_outcome.setdefault(verdict.outcome, []).append(verdict.options.id)
    return [context.say(f"hypothesis.{outcome}", ids=ids) for outcome, ids in by_outcome.items()]


def _statement(context: MediationContext, verdict: IndirectVerdict) -> Text:
    options = verdict.options
    is_chain = context.result.options.serial and len(verdict.through) > 1
    key = "moderated" if options.moderated else "chain" if is_chain else "mediation"
    return literal(options.text) or context.say(
        f"mediation.hypothesis.{key}",
        routes=[*map(context.name, verdict.through)],
        direction=context.say(f"mediation.hypothesis.{key}.{options.sign}") if options.sign else (),
    )


def hypothesis_rows(context: MediationContext) -> Iterator[HypothesisRow]:
    entries = {entry.id: entry for entry in context.result.options.hypotheses}
    rows = {}
    for equation in context.equations.values():
        for verdict in equation.appraisal.verdicts:
            own = hypothesis_row(equation, verdict)
            if entries[own.id].direct and not entries[own.id].text:
                own = replace(
                    own, statement=context.say("mediation.hypothesis.direct", statement=own.statement)
                )
            rows[own.id] = own
    for found in context.result.verdicts:
        outcome = context.say(f"hypothesis.outcome.{found.outcome}")
        holding = [effect for effect in found.tested_by if effect.sign and not found.options.moderated]
        if (
            found.outcome != "opposite"
            and holding
            and all(context.result.is_suppression(own) for own in holding)
        ):
            outcome = context.say("mediation.hypothesis.suppression", outcome=outcome)
        rows[found.options.id] = HypothesisRow(found.options.id, _statement(context, found), outcome)
    return (rows[name] for name in entries)
