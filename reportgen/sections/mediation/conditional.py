"""Indirect effects at values of a moderator, and whether they differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reportgen.document.text import Text
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.effects import PathEffect
from reportgen.sections.contribution import Point
from reportgen.sections.findings.conditions import under_conditions
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.mediation.indirect import in_comparison, indirect_answer, sized
from reportgen.sections.mediation.verdicts import closed_by, route_verdicts
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import DIRECTIONS


@dataclass(frozen=True)
class _Series:
    """One route, for one level of the predictor."""

    typical: PathEffect
    ends: Sequence[PathEffect]  # at a low and a high value of the moderator, or in each of its groups
    tests: Sequence[PathEffect]  # of their differences

    @property
    def is_moderated(self) -> bool:
        return any(test.sign for test in self.tests)


def _series(context: MediationContext) -> Iterator[_Series]:
    effects = context.result.of_kind("indirect", "average", "index", "difference")
    for _, alike in groupby(effects, lambda effect: (effect.level, effect.through)):
        own = list(alike)
        (typical,) = (effect for effect in own if effect.is_typical)
        own.remove(typical)
        yield _Series(typical, [end for end in own if end.at], [test for test in own if not test.at])


def _under(context: MediationContext, effect: PathEffect, clause: Text) -> Text:
    if effect.at is None or effect.is_typical:
        return context.on_average(clause)
    return under_conditions(context.moderated, [effect.at], clause)


def _test_clause(context: MediationContext, series: _Series, test: PathEffect) -> Text:
    names = sized(context, test)
    if test.between:
        names |= dict(zip(("first", "second"), map(context.condition, test.between), strict=True))
    kind = "index_between" if len(series.tests) > 1 else test.kind
    zero = context.say("mediation.zero.excluded" if test.sign else "mediation.zero.included")
    return context.say(f"mediation.test.{kind}", zero=zero, **names)


def _pattern(context: MediationContext, series: _Series) -> Text:
    """Where the effect is stronger, if it keeps its sign."""
    low, high = series.ends[0], series.ends[-1]
    if len(series.tests) > 1 or low.estimate.value * high.estimate.value <= 0:
        return ()
    stronger = max(low, high, key=lambda effect: abs(effect.estimate.value))
    if not stronger.sign or not stronger.at:
        return ()
    sign = context.say(f"word.{DIRECTIONS[stronger.sign]}")
    if stronger.at.kind in ("low", "high"):
        return context.say(f"mediation.pattern.{stronger.at.kind}", sign=sign)
    return _under(context, stronger, context.say("mediation.pattern.level", sign=sign))


def _effect_clause(context: MediationContext, effect: PathEffect) -> Text:
    verdict = "significant" if effect.sign else "insignificant"
    key = f"mediation.conditional.{'suppression' if context.result.is_suppression(effect) else verdict}"
    return _under(context, effect, context.say(key, **sized(context, effect)))


def _verdict(context: MediationContext, series: _Series) -> Text:
    tests = join([_test_clause(context, series, test) for test in series.tests], "；")
    if len(series.tests) > 1 and not series.is_moderated and series.tests[0].between:
        tests = context.say("mediation.test.none", second=context.condition(series.tests[0].between[1]))
    key = "mediation.moderated" if series.is_moderated else "mediation.unmoderated"
    verdict = context.say(key, route=context.route(series.typical.through), tests=tests)
    return in_comparison(context, series.typical.level, verdict)


def conditional_sentences(context: MediationContext) -> list[Text]:
    """The ends only where they differ: a verdict at each would suggest a moderation."""
    tested = [effect for verdict in context.result.verdicts for effect in verdict.tested_by]
    sentences = []
    outside: dict[Condition, Text] = {}
    for series in _series(context):
        told = list(series.ends) if series.is_moderated else []
        if not told or series.typical in tested:
            told.append(series.typical)
        clauses = join([_effect_clause(context, effect) for effect in told], "；")
        if series.is_moderated and all(end.sign for end in series.ends):  # two verdicts alike say nothing
            clauses = join([clauses, _pattern(context, series)], "；")
        sentences += [
            closed_by(_verdict(context, series), route_verdicts(context, series.tests)),
            closed_by(context.say("interaction.slopes", clauses=clauses), route_verdicts(context, told)),
        ]
        outside |= {
            end.at: context.condition(end.at) for end in series.ends if end.at and not end.at.is_observed
        }
    if outside:
        sentences.append(context.say("mediation.unobserved", conditions=[*outside.values()]))
    return sentences


def _how_moderated(context: MediationContext, series: _Series) -> Text:
    pattern = _pattern(context, series)
    if pattern and all(effect.sign for effect in series.ends):
        return pattern
    observed = [effect for effect in series.ends if effect.at and effect.at.is_observed]
    directions = [
        _under(context, own, context.say(f"mediation.direction.{DIRECTIONS[own.sign]}")) for own in observed
    ]
    return join(directions, "；")


def _finding(context: MediationContext, series: _Series) -> Text:
    typical = series.typical
    route = context.route(typical.through)
    is_one_of_several = context.result.is_relative
    if series.is_moderated and (details := _how_moderated(context, series)):
        details = details if is_one_of_several else in_comparison(context, typical.level, details)
        finding = context.say("mediation.finding.moderated.directed", route=route, details=details)
    elif series.is_moderated or not typical.sign:
        finding = context.say(
            f"mediation.finding.{'moderated' if series.is_moderated else 'neither'}", route=route
        )
    else:
        role = "suppression" if context.result.is_suppression(typical) else "mediation"
        direction = context.say(f"mediation.direction.{DIRECTIONS[typical.sign]}")
        finding = context.say(
            "mediation.finding.unmoderated",
            route=route,
            role=context.say(f"mediation.role.{role}"),
            direction=direction if is_one_of_several else in_comparison(context, typical.level, direction),
        )
    return in_comparison(context, typical.level, finding) if is_one_of_several else finding


def _point(context: MediationContext, series: _Series) -> Point:
    """A mediation that the moderator leaves alone may have been concluded before."""
    finding, typical = _finding(context, series), series.typical
    if series.is_moderated or not typical.sign or context.result.is_relative:
        return Point(finding)
    again = context.say("mediation.finding.unmoderated.again", route=context.route(typical.through))
    return Point(finding, frozenset([indirect_answer(context, typical)]), again)


def conditional_findings(context: MediationContext) -> list[Text | Point]:
    return [_point(context, series) for series in _series(context)]
