"""Variables that stand alone in a model, whose coefficients are their effects."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Table
from reportgen.document.text import Text, plain
from reportgen.models.findings.records import level_name
from reportgen.models.findings.values import Association, Effect
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.findings.risks import risk_clauses, risk_signs
from reportgen.sections.findings.sizes import (
    coefficient_evidence,
    compared_levels,
    compared_outcome,
    direction_clause,
    effect_names,
    group_names,
    is_treatment,
    outcome_name,
    ratio_interval,
    ratio_number,
    star_percent,
)
from reportgen.sections.findings.table_column import (
    coefficient_clause,
    coefficient_name,
    reads_key_coefficients,
)
from reportgen.sections.groups import as_group, name_group
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing

_MAX_SIZED = 8  # in the text; more are given by direction, and the table has their sizes
_MAX_SIZED_LEVELS = 5
_MAX_NAMED_LEVELS = 8
_MAX_ALTERNATIVES = 3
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


def _level_group(context: ModelContext, effect: Effect, levels: Sequence[int]) -> Value:
    unit = context.narrator.names.unit(effect.variable)
    names = [level_name(context.design, effect.variable, level) + unit for level in levels]
    if len(names) > _MAX_NAMED_LEVELS:
        return context.say("group.counted", count=len(names))
    return [as_group(context.narrator, name, effect.variable) for name in names]


def changed_levels(before: ModelContext, after: ModelContext, term: Term) -> dict[str, dict[str, Value]]:
    """A factor's levels that have `lost` or `gained` their difference, as the names `group` and `others`."""
    was = {
        before.design.regressors[column].level: estimate.is_significant(before.model.alpha)
        for column in before.model.terms.get(term, ())
        if (estimate := before.model.coefficient(column)) and estimate.p_value is not None
    }
    later = {
        level_name(after.design, effect.variable, effect.level): effect
        for finding in after.appraisal.findings
        if finding.group.terms == (term,) and finding.alone and finding.alone.effects[1:]
        for effect in finding.alone.effects
        if effect.level is not None and effect.estimate
    }
    changes: dict[str, list[Effect]] = {}
    for level, effect in later.items() if was.keys() == later.keys() else ():  # else the references differ
        if was[level] != bool(effect.sign):
            changes.setdefault("lost" if was[level] else "gained", []).append(effect)
    return {
        change: {
            "group": _level_group(after, effects[0], [effect.level or 0 for effect in effects]),
            "others": _level_group(after, effects[0], effects[0].references),
        }
        for change, effects in changes.items()
    }


def _sides(context: ModelContext, effects: Sequence[Effect]) -> list[tuple[bool, dict[str, Value]]]:
    """The levels that lie above the reference, and then those below, as the names `group` and `others`."""
    sides = []
    for sign in (1, -1):
        if levels := [effect.level for effect in effects if effect.sign == sign and effect.level is not None]:
            group = _level_group(context, effects[0], levels)
            others = _level_group(context, effects[0], effects[0].references)
            sides.append((sign > 0, {"group": group, "others": others}))
    return sides


def level_directions(context: ModelContext, effects: Sequence[Effect]) -> list[Text]:
    """For a sentence that has named the factor and the response."""
    return [
        context.say("finding.levels", than=context.say("word.above" if is_above else "word.below"), **groups)
        for is_above, groups in _sides(context, effects)
    ]


def _named_side(context: ModelContext, association: Association) -> dict[str, Text]:
    """学历为高中或本科者 against 初中者, where few levels differ from the one reference."""
    compared = [compared_levels(context, effect) for effect in association.effects if effect.sign]
    levels = [pair[0] for pair in compared if pair]
    if not 0 < len(levels) <= _MAX_ALTERNATIVES or not compared[0]:
        return {}
    return {
        "group": name_group(context.narrator, association.variable, levels),
        "others": name_group(context.narrator, association.variable, compared[0][1], again=True),
    }


def factor_direction(context: ModelContext, association: Association, *, is_named: bool = False) -> Text:
    """A clause that stands alone, unless its sentence has named the factor."""
    names: dict[str, Value] = {
        "predictor": context.name(association.variable),
        "response": compared_outcome(context),
    }
    clauses = [
        context.say("finding.group_positive" if is_above else "finding.group_negative", **names, **groups)
        for is_above, groups in _sides(context, association.effects)
    ]
    if clauses and is_named:
        return join(clauses, "，")
    if len(sides := _sides(context, association.effects)) == 1 and (
        named := _named_side(context, association)
    ):
        return context.say(
            "finding.group_positive" if sides[0][0] else "finding.group_negative", **names, **named
        )
    if clauses:
        return context.say("finding.factor.levels", clauses=join(clauses, "，"), **names)
    first = association.effects[0]
    is_tested = all(own.estimate and own.estimate.p_value is not None for own in association.effects)
    others = _level_group(context, first, first.references)
    return context.say("finding.factor.no_level" if is_tested else "finding.factor", others=others, **names)


def unread_levels(context: ModelContext, effects: Sequence[Effect]) -> Text:
    """Unnamed, they would pass for levels that do not differ."""
    levels = [effect.level for effect in effects if effect.level is not None and effect.estimate is None]
    return (
        context.say("joint.unread_levels", group=_level_group(context, effects[0], levels)) if levels else ()
    )


def _levels_together(context: ModelContext, effects: Sequence[Effect]) -> Text:
    """Ratios on one side of 1 share their 较高 or 较低."""
    groups: list[Value] = []
    for effect in effects:
        evidence = context.say("effect.evidence", evidence=effect_names(context, effect)["evidence"])
        groups.append(join([_level_group(context, effect, [effect.level or 0]), evidence]))
    amount = effect_names(context, effects[0])["amount"]
    return context.say("effect.factor.together", groups=groups, amount=amount)


def factor_sentence(context: ModelContext, association: Association, adjusted: str) -> Text:
    effects = association.effects
    differing = [effect for effect in effects if effect.sign]
    tested = [effect for effect in effects if effect.estimate and effect.estimate.p_value is not None]
    overall = context.say(
        f"effect.factor{adjusted}",
        predictor=context.name(association.variable),
        response=outcome_name(context),
        evidence=context.test_evidence(association.claim.test),
    )
    others = _level_group(context, effects[0], effects[0].references)
    if not differing:
        return overall + context.say(
            "effect.factor.no_level" if tested else "effect.factor.unread", others=others
        )
    if len(differing) > _MAX_SIZED_LEVELS:
        clauses = join(level_directions(context, effects), "，")
        return overall + context.say("effect.factor.many_levels", clauses=clauses, count=len(differing))
    sized = [
        context.say(
            "effect.factor.level",
            **effect_names(context, effect) | {"group": _level_group(context, effect, [effect.level or 0])},
        )
        for effect in differing
    ]
    if context.model.law and len(differing) > 1 and len({effect.sign for effect in differing}) == 1:
        sized = [_levels_together(context, differing)]
    key = "effect.factor.all_levels" if len(differing) == len(tested) else "effect.factor.some_levels"
    rest = _level_group(context, effects[0], [effect.level or 0 for effect in tested if not effect.sign])
    return overall + context.say(key, clauses=join(sized, "，"), others=others, rest=rest)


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
        clauses = [sized_clause(context, effect) for effect in lone[:_MAX_SIZED_LEVELS]]
        sentences.append(context.say("effect.significant", clauses=join(clauses, "；")) if lone else ())
    return [*sentences, context.say("regression.coefficients", table=table) if table else ()]


def _level_ratios(context: ModelContext, association: Association) -> Text:
    """Readers want the size of the exposure's association, also where it was not found."""
    effects = association.effects
    if not 1 < len(effects) <= _MAX_ALTERNATIVES or any(own.sign or not own.estimate for own in effects):
        return ()
    clauses = [
        context.say(
            "effect.level_ratio",
            group=_level_group(context, effect, [effect.level or 0]),
            value=ratio_number(context, effect.size, effect.size.value),
            interval=ratio_interval(context, effect.size),
        )
        for effect in effects
        if effect.size
    ]
    others = _level_group(context, effects[0], effects[0].references)
    return context.say("effect.level_ratios", others=others, clauses=join(clauses, "，"))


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
        sentences.append(_level_ratios(context, first))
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
