"""Columns whose key coefficients agree are summed up, and not read one by one."""

from collections.abc import Mapping, Sequence

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.models.findings.values import Effect
from reportgen.models.robustness import checks_robustness
from reportgen.sections.contribution import Contribution
from reportgen.sections.findings.sizes import star_percent
from reportgen.sections.findings.table_column import (
    MAX_TRACED,
    TableColumn,
    coefficient_name,
    left_out_of,
    own_effect,
    trace,
)
from reportgen.sections.findings.variants import describe_variants
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import paragraph


def shared_effects(columns: Sequence[TableColumn]) -> dict[Term, Effect]:
    """Empty unless every term in focus is significant, with one sign, in all the columns."""
    terms = dict.fromkeys(term for column in columns for term in column.context.model.terms)
    shared = {}
    for term in filter(columns[0].context.is_key, terms):
        first, *others = (own_effect(column, term) for column in columns)
        if not first or not first.sign or any(not other or other.sign != first.sign for other in others):
            return {}
        shared[term] = first
    return shared if len(shared) <= MAX_TRACED else {}


def shared_finding(columns: Sequence[TableColumn], signs: Sequence[tuple[Value, int]]) -> Text:
    context = columns[0].context
    clauses = [
        context.say(f"finding.all.{'positive' if sign > 0 else 'negative'}", predictor=name)
        for name, sign in signs
    ]
    key = (
        "finding.in_all_groups"
        if all(column.group for column in columns)
        else "finding.in_all_variants"
        if checks_robustness(context.options)
        else "finding.in_all_columns"
    )
    groups: list[Value] = [column.group for column in columns]
    return context.say(key, groups=groups, titles=_titles(columns), clauses=join(clauses, "，"))


def _titles(columns: Sequence[TableColumn]) -> Value:
    return [column.title for column in columns]


def key_effects(columns: Sequence[TableColumn]) -> list[Effect]:
    """Empty unless each column has one term in focus, significant and with the sign of the others."""
    effects = []
    for column in columns:
        terms = column.context.key_terms
        effect = own_effect(column, terms[0]) if len(terms) == 1 and not column.context.model.law else None
        if not effect or not effect.sign:
            return []
        effects.append(effect)
    return effects if len({effect.sign for effect in effects}) == 1 else []


def _key_name(columns: Sequence[TableColumn], keys: Sequence[Effect]) -> Value:
    context = columns[0].context
    is_one = len({effect.variable for effect in keys}) == 1
    return coefficient_name(context, keys[0]) if is_one else context.say("columns.key_variable")


def _key_sentence(columns: Sequence[TableColumn], keys: Sequence[Effect]) -> Text:
    context = columns[0].context
    estimates = [effect.estimate for effect in keys if effect.estimate]
    levels = {context.narrator.numbers.star_level(estimate.p_value) for estimate in estimates}
    return context.say(
        "columns.key" if len(levels) == 1 else "columns.key_at_least",
        where=context.say("columns.in_groups", groups=[column.group for column in columns])
        if columns[0].group
        else (),
        predictor=_key_name(columns, keys),
        values=[context.narrator.numbers.coefficient(estimate) for estimate in estimates],
        sign=context.narrator.sign(keys[0].sign),
        level=star_percent(context, max(estimate.p_value or 0 for estimate in estimates)),
    )


def read_agreeing(
    columns: Sequence[TableColumn],
    shared: Mapping[Term, Effect],
    keys: Sequence[Effect],
    lead: Text,
    closing: Sequence[Text],
) -> Contribution:
    """Variants of one model, or its groups, whose key coefficients all point one way."""
    context = columns[0].context
    numbers = [column.number for column in columns]
    variants = describe_variants([column.context for column in columns], numbers) or context.say(
        "columns.variants", columns=join(numbers), titles=_titles(columns)
    )
    is_grouped = bool(columns[0].group)
    sentences = [
        () if is_grouped else variants,
        *([_key_sentence(columns, keys)] if keys else (trace(term, columns) for term in shared)),
        context.say("columns.robust") if checks_robustness(context.options) and not is_grouped else (),
        *left_out_of(columns),
    ]
    named = [(_key_name(columns, keys), keys[0].sign)] if keys else named_signs(context, shared)
    return Contribution(
        paragraph(lead, *dict.fromkeys(sentences), *closing), findings=[shared_finding(columns, named)]
    )


def named_signs(context: ModelContext, shared: Mapping[Term, Effect]) -> list[tuple[Value, int]]:
    return [(coefficient_name(context, effect), effect.sign) for effect in shared.values()]
