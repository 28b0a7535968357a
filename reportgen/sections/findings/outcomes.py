"""One key variable against a different response in each column, as in a table of mechanisms."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.models.findings.values import Effect
from reportgen.models.robustness import key_effect
from reportgen.sections.contribution import Contribution
from reportgen.sections.findings.sizes import direction_clause, effect_names, is_treatment, outcome_name
from reportgen.sections.findings.table_column import (
    TableColumn,
    coefficient_clause,
    coefficient_name,
    left_out_of,
)
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import paragraph


def key_across_outcomes(columns: Sequence[TableColumn]) -> list[Effect]:
    """Empty unless the columns share their key variable, and no two their response."""
    effects = [
        effect for column in columns if (effect := key_effect(column.context.appraisal, any_family=True))
    ]
    responses = {column.context.design.response for column in columns}
    is_one_key = len({effect.variable for effect in effects}) == 1
    return effects if is_one_key and len(effects) == len(responses) == len(columns) > 1 else []


def _clause(column: TableColumn, effect: Effect, has_step: bool) -> Text:
    context = column.context
    size: Text = ()
    if effect.sign and not context.model.law:
        names = effect_names(context, effect)
        kind = "treatment" if is_treatment(effect) else "level" if names["comparison"] else "numeric"
        kind += ".again" * (kind == "numeric" and has_step)
        size = context.say(f"outcomes.size.{kind}", **names)
    estimate = coefficient_clause(context, effect.column or 0)
    return context.say(
        "outcomes.column", number=column.number, response=context.response, estimate=estimate, size=size
    )


def _finding(columns: Sequence[TableColumn], effects: Sequence[Effect]) -> Text:
    context = columns[0].context
    key = "finding.outcomes" + ".mechanism" * ("机制" in context.options.title)
    if is_treatment(effects[0]):
        pairs = zip(columns, effects, strict=True)
        return context.say(
            key, clauses=join([direction_clause(own.context, it, it.sign) for own, it in pairs], "；")
        )
    by_sign: dict[int, list[Value]] = {}
    for column, effect in zip(columns, effects, strict=True):
        by_sign.setdefault(effect.sign, []).append(outcome_name(column.context))
    predictor = (
        context.plain_name(effects[0].variable)
        if effects[0].level is None
        else coefficient_name(context, effects[0])
    )
    found = [
        context.say("finding.outcomes.related", responses=by_sign[sign], sign=context.narrator.sign(sign))
        for sign in (1, -1)
        if sign in by_sign
    ]
    clauses = [join([predictor, join(found, "，")]) if found else ()]
    if 0 in by_sign:
        subject = context.say("word.it") if found else predictor
        clauses.append(context.say("finding.outcomes.none", predictor=subject, responses=either(by_sign[0])))
    return context.say(key, clauses=join(clauses, "；"))


def read_outcomes(
    columns: Sequence[TableColumn], effects: Sequence[Effect], lead: Text, closing: Sequence[Text]
) -> Contribution:
    context = columns[0].context
    sized = [own.sign and not column.context.model.law for column, own in zip(columns, effects, strict=True)]
    clauses = join([_clause(columns[at], own, any(sized[:at])) for at, own in enumerate(effects)], "；")
    said = context.say("outcomes.all", predictor=coefficient_name(context, effects[0]), clauses=clauses)
    return Contribution(
        paragraph(lead, said, *left_out_of(columns), *closing), findings=[_finding(columns, effects)]
    )
