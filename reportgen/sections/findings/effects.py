"""Variables that stand alone in a model, whose coefficients are their effects."""

from collections.abc import Sequence

from reportgen.document.nodes import Table
from reportgen.document.text import Text, plain
from reportgen.models.findings.values import Association, Effect
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.findings.conditions import compared_levels, group_names
from reportgen.sections.findings.levels import (
    MAX_SIZED_LEVELS,
    factor_direction,
    factor_sentence,
    level_ratios,
)
from reportgen.sections.findings.risks import risk_clauses, risk_signs
from reportgen.sections.findings.sizes import (
    coefficient_evidence,
    compared_outcome,
    direction_clause,
    effect_names,
    is_treatment,
    outcome_name,
    star_percent,
)
from reportgen.sections.findings.table_column import (
    coefficient_clause,
    coefficient_name,
    reads_key_coefficients,
)
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing

_MAX_SIZED = 8  # in the text; more are given by direction, and the table has their sizes
_MAX_CONCLUDED = 3  # in the conclusion
_SUMMED_UP_FROM = 3


def sized_clause(context: ModelContext, effect: Effect, prefix: str = "effect") -> Text:
    kind = "treatment" if is_treatment(effect) else "level" if group_names(context, effect) else "numeric"
    return context.say(f"{prefix}.{kind}", **effect_names(context, effect))


def _sized_clauses(context: ModelContext, effects: Sequence[Effect]) -> list[Text]:
    """A style that words a slope by its sign alone lets those of one sign share a clause."""
    clauses = {effect: sized_clause(context, effect) for effect in effects}
    for sign in () if context.model.law else (1, -1):
        alike = [
            own
            for own in effects
            if own.sign == sign and not group_names(context, own) and not is_treatment(own)
        ]
        if len(alike) < 2:
            continue
        names = [effect_names(context, effect) for effect in alike]
        predictors: Value = [join([own["predictor"], context.say("effect.evidence", **own)]) for own in names]
        if together := context.say("effect.numeric.together", predictors=predictors, **names[0]):
            clauses |= dict.fromkeys(alike[1:], ()) | {alike[0]: together}
    return list(filter(None, clauses.values()))


def _is_dummy(context: ModelContext, effect: Effect) -> bool:
    """Economists read 是 against 否 as any other coefficient."""
    levels = compared_levels(context, effect)
    return reads_key_coefficients(context) and levels is not None and levels[0] in AFFIRMATIVE


def directions(context: ModelContext, associations: Sequence[Association]) -> list[Text]:
    """Of those that hold. However many they are, each keeps its direction."""
    holding = [association for association in associations if association.claim.holds]
    response = outcome_name(context)
    numeric = [
        association
        for association in holding
        if association.sign
        and (not group_names(context, association.effects[0]) or _is_dummy(context, association.effects[0]))
        and not is_treatment(association.effects[0])
    ]
    slopes: list[Text] = []
    for key, sign in (("finding.positive", 1), ("finding.negative", -1)):
        names: list[Value] = [context.plain_name(item.variable) for item in numeric if item.sign == sign]
        if names:
            predictors = listing(context.narrator, names, 30)
            subject = () if slopes else response  # for a style whose clauses both begin with the response
            slopes.append(context.say(key, predictors=predictors, response=response, subject=subject))
    clauses = [join(slopes, "，")] if slopes else []
    # Several comparisons of two groups are told by the group that is not the reference.
    paired = [
        association
        for association in holding
        if association.sign and group_names(context, association.effects[0]) and association not in numeric
    ]
    if len(paired) < 2 or context.model.law:
        paired = []
    for key, sign in (("finding.groups_higher", 1), ("finding.groups_lower", -1)):
        if groups := [group_names(context, item.effects[0])["group"] for item in paired if item.sign == sign]:
            clauses.append(context.say(key, groups=[*groups], response=compared_outcome(context)))
    for association in (association for association in holding if association not in (*numeric, *paired)):
        if association.sign:
            clauses.append(direction_clause(context, association.effects[0], association.sign))
        else:
            clauses.append(factor_direction(context, association))
    return clauses


def _with_p(context: ModelContext, associations: Sequence[Association]) -> Value:
    named: list[Value] = [
        context.say(
            "effect.with_p", name=context.name(item.variable), p=context.narrator.p(item.claim.test.p_value)
        )
        for item in associations
        if item.claim.test
    ]
    return listing(context.narrator, named)


def _names(context: ModelContext, associations: Sequence[Association]) -> Value:
    return listing(
        context.narrator, [context.plain_name(association.variable) for association in associations]
    )


def read_effects(
    context: ModelContext,
    associations: Sequence[Association],
    factors: Sequence[Association],
    table: Table | None,
    adjusted: str,
    borne_out: Sequence[Text],
) -> list[Text]:
    """`factors` are all that hold, also in curves and products. `adjusted` ends the first sentence's key."""
    holding = [association for association in associations if association.claim.holds]
    doubtful = [item for item in associations if item.claim.test and not item.claim.holds]
    untested = [
        association for association in associations if not association.claim.test and not association.tied_to
    ]
    single = [association for association in holding if association.sign]
    sentences = []
    directed = [association for association in holding if risk_signs(context, association)]
    risks = risk_clauses(context, directed, "effect") if len(directed) <= _MAX_SIZED else ()
    told = [*directed, *single] if risks else single
    if len(holding) >= _SUMMED_UP_FROM and not (risks and len(directed) == len(factors)):
        where = context.say("effect.where", table=table) if table else ()
        if summary := context.say(
            "effect.summary",
            predictors=_names(context, factors),
            where=where,
            response=context.plain_response,
        ):
            sentences.append(summary)
            table = None
    if risks:
        sentences.append(context.say(f"effect.significant{adjusted}", clauses=risks))
        adjusted = ""
        single = [association for association in single if association not in directed]
    if single:
        sized = _sized_clauses(context, [association.effects[0] for association in single[:_MAX_SIZED]])
        clauses = [*sized, *directions(context, single[_MAX_SIZED:])]
        sentences.append(context.say(f"effect.significant{adjusted}", clauses=join(clauses, "；")))
        adjusted = ""
    for association in (association for association in holding if association not in told):
        sentences.append(factor_sentence(context, association, adjusted))
        adjusted = ""
    sentences += borne_out
    if doubtful:
        sentences += _insignificant(context, doubtful, adjusted)
    if reversing := [association for association in holding if association.reverses_sign]:
        sentences.append(context.say("effect.reversed", predictors=_names(context, reversing)))
    if not context.design.intercept and any(
        item.effects[0].level is not None for item in (*holding, *doubtful)
    ):
        sentences.append(context.say("effect.reference_through_origin"))
    if tied := [association for association in associations if association.tied_to]:
        left_out = context.term_names(list(dict.fromkeys(term for item in tied for term in item.tied_to)))
        sentences.append(context.say("effect.tied", predictors=_names(context, tied), terms=left_out))
    if untested:
        sentences.append(context.say("effect.untested", predictors=_names(context, untested)))
        lone = [effect for item in untested for effect in item.effects if effect.sign]
        clauses = [sized_clause(context, effect) for effect in lone[:MAX_SIZED_LEVELS]]
        sentences.append(context.say("effect.significant", clauses=join(clauses, "；")) if lone else ())
    return [*sentences, context.say("regression.coefficients", table=table) if table else ()]


def _lone_evidence(context: ModelContext, association: Association) -> Text:
    effect, *others = (own for own in association.effects if own.sign)
    if others or not context.model.law:
        return context.say("effect.lone_level.bound")
    return coefficient_evidence(context, effect, "evidence.unsized")


def _insignificant(context: ModelContext, associations: Sequence[Association], adjusted: str) -> list[Text]:
    narrator = context.narrator
    first, *others = associations
    assert first.claim.test
    if reads_key_coefficients(context) and not others and len(first.effects) == 1:
        (effect,) = first.effects
        if effect.column is not None and (estimate := coefficient_clause(context, effect.column)):
            return [context.say("effect.key", predictor=coefficient_name(context, effect), estimate=estimate)]
    evidence = narrator.p(first.claim.test.p_value)
    if context.appraisal.focus and len(first.effects) == 1 and first.effects[0].estimate:
        evidence = coefficient_evidence(context, first.effects[0], "evidence.unsized")
    sentences = [
        context.say(
            f"effect.insignificant.numeric{adjusted}",
            predictors=_with_p(context, associations) if others else context.name(first.variable),
            all=context.say("word.all") if others else (),
            response=context.plain_response,
            evidence=() if others else context.say("effect.evidence", evidence=evidence),
        )
    ]
    if context.appraisal.focus and not others and context.model.law:
        sentences.append(level_ratios(context, first))
    # The table may mark a coefficient that the verdict does not: say why.
    for association in associations:
        if lone := [context.column_name(effect.column or 0) for effect in association.effects if effect.sign]:
            names: dict[str, Value] = {
                "levels": listing(narrator, lone),
                "clauses": factor_direction(context, association),
                "predictor": context.name(association.variable),
                "evidence": _lone_evidence(context, association),
            }
            sentences.append(context.say("effect.lone_level", **names))
    effects = [effect for item in associations for effect in item.effects if effect.column is not None]
    return [*sentences, *marginal_sentences(context, effects)]


def marginal_sentences(context: ModelContext, effects: Sequence[Effect]) -> list[Text]:
    """Of coefficients that have a star, and yet do not reach α."""
    narrator = context.narrator
    starred: dict[Text, list[Value]] = {}
    for effect in effects:
        p_value = effect.estimate.p_value if effect.estimate else None
        if not effect.sign and narrator.numbers.star_level(p_value):
            level = star_percent(context, p_value).text
            starred.setdefault(level, []).append(context.column_name(effect.column or 0))
    return [
        context.say("effect.marginal", predictors=listing(narrator, names), level=level)
        for level, names in starred.items()
    ]


def despite_overall(context: ModelContext, associations: Sequence[Association]) -> list[Text]:
    """For a model that fails its overall test."""
    holding = [association for association in associations if association.claim.holds]
    doubtful = [item for item in associations if item.claim.test and not item.claim.holds]
    return [
        context.say("effect.despite_overall", predictors=_with_p(context, holding)) if holding else (),
        *(_insignificant(context, doubtful, "") if doubtful else ()),
    ]


def conclude_effects(
    context: ModelContext, associations: Sequence[Association], factors: Sequence[Association]
) -> Text:
    """With their sizes, unless they are too many for a conclusion."""
    holding = [association for association in associations if association.claim.holds]
    predictors = _names(context, factors)
    names = {
        "predictors": predictors,
        "factors": context.say("finding.factors", predictors=predictors, response=context.plain_response),
    }
    directed = [association for association in holding if risk_signs(context, association)]
    if risks := risk_clauses(context, directed, "finding"):
        names_all = all(item in holding for item in factors)
        key = "finding.significant" if names_all else "finding.significant.adjusted"
        others = directions(context, [item for item in holding if item not in directed])
        return context.say(key, clauses=join([risks, *others], "；"), **names)
    clauses = []
    if len(holding) <= _MAX_CONCLUDED and all(association.sign for association in holding):
        clauses = [sized_clause(context, association.effects[0], "finding") for association in holding]
    # A style may conclude without sizes. Then variables with one direction share a clause.
    if not clauses or [*map(plain, clauses)] == [
        plain(direction_clause(context, item.effects[0], item.sign)) for item in holding
    ]:
        clauses = directions(context, holding)
    key = "finding.significant.adjusted" if context.is_adjusted else "finding.significant"
    if len(factors) == len(holding) == 1 and holding[0].sign:
        names["factors"] = ()  # its one clause names it
    elif len(factors) == len(holding) == 1:
        frame = plain(context.say(key, clauses=(), **names))
        clauses = [factor_direction(context, holding[0], is_named=plain(join([predictors])) in frame)]
    return context.say(key, clauses=join(clauses, "；"), **names) if clauses else ()


def conclude_doubts(context: ModelContext, associations: Sequence[Association]) -> Text:
    doubtful = [item for item in associations if item.claim.test and not item.claim.holds]
    key = "finding.insignificant" if context.is_adjusted else "finding.unrelated"
    if context.is_adjusted and not any(item.claim.holds for item in associations):
        key += ".all"  # no sentence before it has said that the others are held still
    return (
        context.say(key, predictors=_names(context, doubtful), response=context.plain_response)
        if doubtful
        else ()
    )
