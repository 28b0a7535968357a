"""Indirect effects at values of a moderator, and whether they differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reportgen.document.text import Text
from reportgen.models.mediation.effects import PathEffect
from reportgen.sections.findings.sizes import under_conditions
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.mediation.indirect import in_comparison, is_suppression, sized
from reportgen.sections.mediation.paths import SIGNS
from reportgen.wording.catalogue import Value, join


@dataclass(frozen=True)
class _Series:
    """One route, for one level of the predictor."""

    effects: Sequence[PathEffect]  # at each condition
    tests: Sequence[PathEffect]  # of their differences

    @property
    def is_moderated(self) -> bool:
        return any(test.sign for test in self.tests)

    @property
    def telling(self) -> list[PathEffect]:
        """The ends where they differ, and otherwise the mean. Groups are all named."""
        skipped = ("mean",) if self.is_moderated else ("low", "high")
        return [effect for effect in self.effects if effect.at and effect.at.kind not in skipped]


def _series(context: MediationContext) -> Iterator[_Series]:
    effects = context.result.of_kind("indirect", "index", "difference")
    for _, alike in groupby(effects, lambda effect: (effect.level, effect.through)):
        own = list(alike)
        yield _Series([effect for effect in own if effect.at], [effect for effect in own if not effect.at])


def _under(context: MediationContext, effect: PathEffect, clause: Text) -> Text:
    assert effect.at is not None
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
    low, high = series.effects[0], series.effects[-1]
    if len(series.tests) > 1 or low.estimate.value * high.estimate.value <= 0:
        return ()
    stronger = max(low, high, key=lambda effect: abs(effect.estimate.value))
    if not stronger.sign or not stronger.at:
        return ()
    sign = context.say(f"word.{SIGNS[stronger.sign]}")
    if stronger.at.kind in ("low", "high"):
        return context.say(f"mediation.pattern.{stronger.at.kind}", sign=sign)
    return _under(context, stronger, context.say("mediation.pattern.level", sign=sign))


def _effect_clause(context: MediationContext, effect: PathEffect) -> Text:
    verdict = "significant" if effect.sign else "insignificant"
    key = f"mediation.conditional.{'suppression' if is_suppression(context, effect) else verdict}"
    return _under(context, effect, context.say(key, **sized(context, effect)))


def conditional_sentences(context: MediationContext) -> list[Text]:
    sentences = []
    for series in _series(context):
        first = series.effects[0]
        verdict = context.say(
            "mediation.moderated" if series.is_moderated else "mediation.unmoderated",
            route=context.chain(first.through),
            tests=join([_test_clause(context, series, test) for test in series.tests], "；"),
        )
        # A hypothesis about the indirect effect itself is judged at the mean, which must then be seen.
        tested = [effect for verdict in context.result.verdicts for effect in verdict.tested_by]
        told = [effect for effect in series.effects if effect in series.telling or effect in tested]
        clauses = join([_effect_clause(context, effect) for effect in told], "；")
        outside = [effect.at for effect in told if effect.at and not effect.at.is_observed]
        sentences += [in_comparison(context, first.level, verdict), join([clauses, "。"])]
        if outside and not sentences[2:]:
            conditions: Value = [*map(context.condition, outside)]
            sentences.append(context.say("interaction.unobserved", conditions=conditions))
    return sentences


def _finding(context: MediationContext, series: _Series) -> Text:
    route = context.chain(series.effects[0].through)
    observed = [effect for effect in series.telling if effect.at and effect.at.is_observed]
    directions = join(
        [_under(context, own, context.say(f"mediation.direction.{SIGNS[own.sign]}")) for own in observed],
        "；",
    )
    if series.is_moderated:
        pattern = _pattern(context, series) if all(effect.sign for effect in series.telling) else ()
        details = pattern or directions or _pattern(context, series)
        return context.say(
            "mediation.finding.moderated" + ".directed" * bool(details), route=route, details=details
        )
    signs = {effect.sign for effect in series.telling}
    if signs == {0}:
        return context.say("mediation.finding.neither", route=route)
    if len(signs) > 1:
        return context.say("mediation.finding.unmoderated.mixed", route=route, details=directions)
    is_suppressor = all(is_suppression(context, effect) for effect in series.telling)
    return context.say(
        "mediation.finding.unmoderated",
        route=route,
        role=context.say("mediation.role.suppression" if is_suppressor else "mediation.role.mediation"),
        sign=context.say(f"word.{SIGNS[signs.pop()]}"),
    )


def conditional_findings(context: MediationContext) -> list[Text]:
    return [
        in_comparison(context, series.effects[0].level, _finding(context, series))
        for series in _series(context)
    ]
