"""Indirect effects that no moderator changes: their sizes, their shares, and what they make of a mediator."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.models.mediation.effects import PathEffect
from reportgen.models.mediation.equations import Path
from reportgen.sections.contribution import Answer, Point
from reportgen.sections.findings.reading import answer
from reportgen.sections.findings.sizes import direction_clause
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.mediation.verdicts import closed_by, route_verdicts
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import DIRECTIONS

_MOST_RECITED = 3  # routes with one verdict; the table has the numbers of more


def sized(context: MediationContext, effect: PathEffect) -> dict[str, Value]:
    numbers, estimate = context.narrator.numbers, effect.estimate
    interval = context.say("mediation.interval", interval=context.interval(estimate))
    return {"value": numbers.coefficient(estimate), "interval": interval}


def _clause(
    context: MediationContext, effect: PathEffect, is_alone: bool = False, names_group: bool = True
) -> Text:
    numbers = context.narrator.numbers
    details = [context.say("mediation.effect.zero")] if effect.sign and is_alone else []
    if effect.sign and context.speaks_in_beta:
        details.append(context.say("mediation.standardized", value=numbers.statistic(effect.standardized)))
    if effect.sign and effect.share is not None:
        details.append(context.say("mediation.share", percent=numbers.percent(effect.share)))
    return context.say(
        f"mediation.effect.{'relative.' * context.result.is_relative}{effect.kind}",
        group=context.groups(effect.level).get("group", ()) if names_group else (),
        route=context.route(effect.through),
        details=join(details),
        **sized(context, effect),
    )


def _unrecited(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    values = [effect.estimate.value for effect in effects]
    low, high = map(context.narrator.numbers.estimate, (min(values), max(values)))
    is_all = len(effects) == len(context.result.routes)
    routes: Value = [context.route(effect.through) for effect in effects]
    group = context.groups(effects[0].level)["group"] if context.result.is_relative else ()
    key = f"mediation.effect.unrecited{'.all' * is_all}"
    return context.say(key, group=group, routes=routes, low=low, high=high)


def _level_sentences(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    if context.result.is_relative and context.result.routes[1:] and not any(own.sign for own in effects):
        return context.say("mediation.relative.none", **context.groups(effects[0].level))
    sentences = []
    for holds in (True, False):
        alike = [effect for effect in effects if bool(effect.sign) == holds]
        alike.sort(key=lambda effect: effect.kind != "indirect_total")
        routes = [effect for effect in alike if effect.kind == "indirect"]
        if len({effect.through for effect in routes}) > _MOST_RECITED:
            clauses = [_clause(context, effect) for effect in alike if effect not in routes]
            clauses.append(_unrecited(context, routes))
        else:
            clauses = [
                _clause(context, effect, len(alike) == 1, not at or effect.level != alike[0].level)
                for at, effect in enumerate(alike)
            ]
        if clauses:
            key = f"mediation.{'excludes' if holds else 'includes'}{'.all' if len(alike) > 1 else ''}"
            sentences.append(context.say(key, clauses=join(clauses, "；")))
    return join(sentences)


def in_comparison(context: MediationContext, level: int | None, text: Text) -> Text:
    groups = context.groups(level)
    key = "mediation.compared.moderated" if context.result.interactions else "mediation.compared"
    return context.say(key, text=text, **groups) if groups else text


def _opposition(context: MediationContext, effects: Sequence[PathEffect]) -> list[Text]:
    """Why some shares are not given."""
    holding = [effect for effect in effects if effect.kind == "indirect" and effect.sign]
    opposed = [effect for effect in holding if effect.opposes_direct]
    suppressing = [effect for effect in opposed if context.result.is_suppression(effect)]
    unsure = [effect for effect in opposed if effect not in suppressing]
    sentences = []
    for key, alike in (("mediation.opposed", suppressing), ("mediation.opposed.unsure", unsure)):
        if alike == holding and len(alike) > 1:
            sentences.append(context.say(key, effects=context.say("mediation.opposed.these")))
            continue
        for level, own in groupby(alike, lambda effect: effect.level):
            routes: Value = [context.route(effect.through) for effect in own]
            sentence = context.say(key, effects=context.say("mediation.opposed.routes", routes=routes))
            is_one_of_several = context.result.is_relative
            sentences.append(in_comparison(context, level, sentence) if is_one_of_several else sentence)
    return sentences


def _roles(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    """The mediators whose routes hold, each with what it does."""
    found: dict[tuple[Term, ...], list[PathEffect]] = {}
    for effect in effects:
        if effect.kind == "indirect" and effect.sign:
            found.setdefault(effect.through, []).append(effect)
    by_role: dict[str, list[Value]] = {}
    for through, own in found.items():
        role = "chain" if len(through) > 1 else "mediation"
        if all(context.result.is_suppression(effect) for effect in own):
            role = "suppression"
        elif len(effects) == 1 and own[0].sign == context.result.direct_beside(own[0]).sign:
            role = "partial"
        by_role.setdefault(role, []).append(context.route(through))
    if set(by_role) == {"mediation", "chain"} and len(found) == len(context.result.routes):
        return context.say("mediation.role.every") + _only_where(context, effects)
    clauses = [
        context.say(
            "mediation.role.later" if position else "mediation.role.first",
            routes=routes,
            role=context.say(f"mediation.role.{role}"),
        )
        for position, (role, routes) in enumerate(by_role.items())
    ]
    return join(clauses, "，") + _only_where(context, effects)


def _only_where(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    """The comparisons in which a route holds, if there are others."""
    levels = dict.fromkeys(effect.level for effect in effects if effect.kind == "indirect" and effect.sign)
    if not levels or len(levels) == len({effect.level for effect in effects}):
        return ()
    named = [context.groups(level) for level in levels]
    return context.say(
        "mediation.role.only", groups=[own["group"] for own in named], others=named[0]["others"]
    )


def indirect_sentences(context: MediationContext) -> list[Text]:
    effects = context.result.of_kind("indirect", "indirect_total")
    # With one route, the groups share a sentence.
    by_level = [
        list(alike)
        for _, alike in groupby(effects, lambda effect: context.result.routes[1:] and effect.level)
    ]
    by_level.sort(key=lambda alike: not any(effect.sign for effect in alike))
    first, *others = (_level_sentences(context, alike) for alike in by_level)
    if context.result.is_relative:
        first = context.say("mediation.relative", text=first, **context.groups(effects[0].level))
    else:
        first = in_comparison(context, effects[0].level, first)
    roles = _roles(context, effects)
    therefore = context.say("mediation.therefore", roles=roles) if roles else ()
    *sentences, last = filter(None, [first, *others, *_opposition(context, effects), therefore])
    return [*sentences, closed_by(last, route_verdicts(context, effects))]


def _directions(context: MediationContext, effects: Sequence[PathEffect]) -> tuple[list[Text], list[Text]]:
    """Of the routes that hold: their first steps by sign, and the later ones by sign and end."""
    first: dict[tuple[int | None, int], dict[Term, None]] = {}
    later: dict[tuple[Term, int], dict[Term, None]] = {}
    for effect in effects:
        start, *rest = context.result.route_of(effect)
        first.setdefault((effect.level, start.effect(effect.level).sign), {})[start.target] = None
        for path in rest:
            later.setdefault((path.target, path.effects[0].sign), {})[path.source] = None

    def clause(sources: Iterable[Term], targets: Iterable[Term], sign: int, groups: dict[str, Value]) -> Text:
        predictor, response = (
            [context.outcome.plain_name(term.expression) for term in terms] for terms in (sources, targets)
        )
        key = f"finding.{'group' if groups else 'slope'}_{DIRECTIONS[sign]}"
        return context.say(key, predictor=[*predictor] or (), response=[*response], **groups) if sign else ()

    roles = context.result.roles
    alike: dict[tuple[int, tuple[Term, ...]], list[dict[str, Text]]] = {}
    for (level, sign), targets in first.items():
        if sign:
            alike.setdefault((sign, tuple(targets)), []).append(context.groups(level))
    opening = []
    for position, ((sign, ends), named) in enumerate(alike.items()):
        groups: dict[str, Value] = {**named[0], "group": [own["group"] for own in named]} if named[0] else {}
        opening.append(clause([] if position and not groups else [roles.predictor], ends, sign, groups))
    closing = [
        clause(later[target, sign], [target], sign, {})
        for target, sign in sorted(later, key=lambda pair: roles.main.index(pair[0]))
    ]
    return opening, closing


def _path_answers(context: MediationContext, paths: Iterable[Path]) -> frozenset[Answer]:
    return frozenset(answer(context.of(path), path.source.expression, path.effects) for path in paths)


def indirect_answer(context: MediationContext, effect: PathEffect) -> Answer:
    roles, through = context.result.roles, tuple(term.expression for term in effect.through)
    return Answer(roles.outcome.expression, roles.predictor.expression, (effect.sign,), through)


def _total_finding(context: MediationContext) -> Point:
    """The association that is to be explained, where it was found."""
    for path in (own.paths[0] for own in context.result.appraisals if own.role == "total"):
        if len(path.effects) == 1 and (effect := path.effects[0]).sign:
            clause = direction_clause(context.of(path), effect, effect.sign)
            return Point(context.say("finding.significant", clauses=clause), _path_answers(context, [path]))
        if len(path.effects) == 1 and any(own.sign for own in context.result.of_kind("indirect")):
            return Point(context.say("mediation.finding.no_total"))
    return Point(())


def _mediation_finding(context: MediationContext, holding: Sequence[PathEffect]) -> Point:
    """A regression that came first may have given the mediators' own associations."""
    effects = context.result.of_kind("indirect")
    roles, (opening, closing) = _roles(context, effects), _directions(context, holding)
    first, later = join(opening, "，"), join(closing, "，")
    if not first + later:
        return Point(context.say("mediation.finding", roles=roles))
    share: Text = ()
    if len(effects) == 1 and effects[0].share is not None:
        share = context.say(
            "mediation.finding.share", percent=context.narrator.numbers.percent(effects[0].share)
        )
    directions = join([first, later], "；" if opening[1:] or closing[1:] else "，")
    paths = [path for effect in holding for path in context.result.route_of(effect)[1:]]
    return Point(
        context.say("mediation.finding.directed", roles=roles, directions=directions + share),
        _path_answers(context, paths),
        context.say("mediation.finding", roles=join([first, roles], "，") + share),
        also=frozenset(indirect_answer(context, effect) for effect in holding),
    )


def indirect_findings(context: MediationContext) -> list[Text | Point]:
    effects = context.result.of_kind("indirect")
    holding = [effect for effect in effects if effect.sign]
    routes = dict.fromkeys(effect.through for effect in effects)
    lacking = [through for through in routes if all(effect.through != through for effect in holding)]
    if not holding:
        return [_total_finding(context), context.say("mediation.finding.none")]
    return [
        _total_finding(context),
        _mediation_finding(context, holding),
        context.say("mediation.finding.lacking", routes=[*map(context.route, lacking)]) if lacking else (),
    ]
