"""Indirect effects that no moderator changes: their sizes, their shares, and what they make of a mediator."""

from collections.abc import Sequence
from itertools import groupby

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.models.mediation.effects import PathEffect
from reportgen.sections.findings.sizes import direction_clause
from reportgen.sections.mediation.context import MediationContext
from reportgen.wording.catalogue import Value, join

_MOST_RECITED = 3  # of the intervals that hold zero


def sized(context: MediationContext, effect: PathEffect) -> dict[str, Value]:
    numbers, estimate = context.narrator.numbers, effect.estimate
    interval = context.say("mediation.interval", interval=context.outcome.interval(estimate))
    return {"value": numbers.coefficient(estimate.value, estimate.std_error), "interval": interval}


def is_suppression(context: MediationContext, effect: PathEffect) -> bool:
    """Both effects are established, and their signs are opposite."""
    return bool(effect.sign) and effect.sign == -context.result.direct_beside(effect).sign


def _clause(context: MediationContext, effect: PathEffect, is_alone: bool = False) -> Text:
    numbers = context.narrator.numbers
    details = [context.say("mediation.effect.zero")] if effect.sign and is_alone else []
    if effect.sign and context.speaks_in_beta:
        details.append(context.say("mediation.standardized", value=numbers.statistic(effect.standardized)))
    if effect.sign and effect.share is not None:
        details.append(context.say("mediation.share", percent=numbers.percent(effect.share)))
    return context.say(
        f"mediation.effect.{effect.kind}",
        route=context.chain(effect.through),
        details=join(details),
        **sized(context, effect),
    )


def _level_sentences(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    sentences = []
    for holds in (True, False):
        alike = [effect for effect in effects if bool(effect.sign) == holds]
        alike.sort(key=lambda effect: effect.kind != "indirect_total")
        routes = [effect for effect in alike if effect.kind == "indirect"]
        if not holds and len(routes) > _MOST_RECITED:
            clauses = [_clause(context, effect) for effect in alike if effect not in routes]
            names: Value = [context.chain(effect.through) for effect in routes]
            clauses.append(context.say("mediation.effect.unrecited", routes=names))
        else:
            clauses = [_clause(context, effect, len(alike) == 1) for effect in alike]
        if clauses:
            key = f"mediation.{'excludes' if holds else 'includes'}{'.all' if len(alike) > 1 else ''}"
            sentences.append(context.say(key, clauses=join(clauses, "；")))
    return join(sentences)


def in_comparison(context: MediationContext, level: int | None, text: Text) -> Text:
    groups = context.groups(level)
    return context.say("mediation.compared", text=text, **groups) if groups else text


def _opposition(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    """Why some shares are not given."""
    opposed = [
        effect for effect in effects if effect.kind == "indirect" and effect.sign and effect.opposes_direct
    ]
    if not opposed:
        return ()
    key = "mediation.opposed" if is_suppression(context, opposed[0]) else "mediation.opposed.unsure"
    return context.say(key, routes=[context.chain(effect.through) for effect in opposed])


def _roles(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    """The mediators whose routes hold, each with what it does."""
    found: dict[tuple[Term, ...], list[PathEffect]] = {}
    for effect in effects:
        if effect.kind == "indirect" and effect.sign:
            found.setdefault(effect.through, []).append(effect)
    by_role: dict[str, list[Value]] = {}
    for through, own in found.items():
        role = "chain" if len(through) > 1 else "mediation"
        if all(is_suppression(context, effect) for effect in own):
            role = "suppression"
        elif len(effects) == 1 and own[0].sign == context.result.direct_beside(own[0]).sign:
            role = "partial"
        by_role.setdefault(role, []).append(context.chain(through))
    clauses = [
        context.say(
            "mediation.role.later" if position else "mediation.role.first",
            routes=routes,
            role=context.say(f"mediation.role.{role}"),
        )
        for position, (role, routes) in enumerate(by_role.items())
    ]
    return join(clauses, "，")


def indirect_sentences(context: MediationContext) -> list[Text]:
    effects = context.result.of_kind("indirect", "indirect_total")
    sentences = []
    for level, alike in groupby(effects, lambda effect: effect.level):
        own = list(alike)
        sentences += [
            in_comparison(context, level, _level_sentences(context, own)),
            _opposition(context, own),
        ]
    roles = _roles(context, effects)
    return [*sentences, context.say("mediation.therefore", roles=roles) if roles else ()]


def _directions(context: MediationContext, effects: Sequence[PathEffect]) -> Text:
    """Of the paths on the routes that hold."""
    clauses = []
    for effect in effects:
        for position, path in enumerate(context.result.route_of(effect)):
            step = path.effect(None if position else effect.level)
            clauses.append(direction_clause(context.of(path), step, step.sign) if step.sign else ())
    return join(list(dict.fromkeys(clauses)), "，")


def indirect_findings(context: MediationContext) -> list[Text]:
    effects = context.result.of_kind("indirect")
    holding = [effect for effect in effects if effect.sign]
    routes = dict.fromkeys(effect.through for effect in effects)
    lacking = [through for through in routes if all(effect.through != through for effect in holding)]
    if not holding:
        return [context.say("mediation.finding.none")]
    directions = _directions(context, holding)
    return [
        context.say(
            "mediation.finding.directed" if directions else "mediation.finding",
            roles=_roles(context, effects),
            directions=directions,
        ),
        context.say("mediation.finding.lacking", routes=[*map(context.chain, lacking)]) if lacking else (),
    ]
