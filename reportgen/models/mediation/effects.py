"""Total, direct and indirect effects, and how a moderator changes the indirect ones (Hayes 2015, 2018)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import is_two_valued
from reportgen.design.scope import Term
from reportgen.evidence import Estimate
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.equations import Equation, Path
from reportgen.models.mediation.resampling import Slopes
from reportgen.stats.bootstrap import hangs_on_the_seed, percentile_estimate

# A difference stands in for the index where the indirect effect is not linear in the moderator. An average is
# the indirect effect with a moderator's groups in their proportions, as the mean is for a number.
EffectKind = Literal["total", "direct", "indirect", "indirect_total", "index", "difference", "average"]
Route = tuple[Path, ...]

_SLIGHT_SHARE = 0.05  # the shares that are given then add up to 105% at most


@dataclass(frozen=True, eq=False)
class PathEffect:
    kind: EffectKind
    estimate: Estimate
    level: int | None  # of a categorical predictor, against its reference
    through: tuple[Term, ...] = ()
    at: Condition | None = None
    between: tuple[Condition, Condition] | None = None  # an index or difference: the first less the second
    standardized: float | None = None
    share: float | None = None  # of the total effect
    opposes_direct: bool = False
    hangs_on_the_seed: bool = False

    @property
    def is_typical(self) -> bool:
        """An indirect effect that stands for the whole sample."""
        return self.kind == "average" or (self.kind == "indirect" and (not self.at or self.at.kind == "mean"))

    @property
    def sign(self) -> int:
        """0 unless its interval excludes zero."""
        low, high = self.estimate.low, self.estimate.high
        return 0 if low is None or high is None else (low > 0) - (high < 0)


def find_routes(equations: Sequence[Equation], is_serial: bool) -> list[Route]:
    """Every way from the predictor to the outcome through a mediator, the shortest first."""
    paths = {(path.source, path.target): path for equation in equations for path in equation.paths}
    direct = equations[-1].paths[0]
    mediators = [equation.model.design.response for equation in equations if equation.role == "mediator"]
    return [
        tuple(paths[step] for step in pairwise([direct.source, *through, direct.target]))
        for length in range(1, len(mediators) + 1 if is_serial else 2)
        for through in combinations(mediators, length)
    ]


def find_effects(
    equations: Sequence[Equation], routes: Sequence[Route], conditions: Sequence[Condition], slopes: Slopes
) -> list[PathEffect]:
    direct = equations[-1].paths[0]
    effects = []
    for level in direct.columns:
        own = [fitted_effect("total", eq.paths[0], level) for eq in equations if eq.role == "total"]
        own += [
            fitted_effect("direct", direct, level, at) for at in (conditions if direct.product else [None])
        ]
        for route in routes:
            own += _indirect(route, level, conditions, slopes)
        if len(routes) > 1 and not any(path.product for route in routes for path in route):
            summed = np.sum([slopes.along(route, level, None) for route in routes], axis=0)
            mediators = tuple(path.source for path in equations[-1].paths[1:])
            own.append(replace(_resampled("indirect_total", summed, routes[0], level), through=mediators))
        effects += own if conditions else _with_shares(own)
    scale = _standardizer(direct)
    return [
        effect
        if effect.kind in ("index", "difference")
        else replace(effect, standardized=effect.estimate.value * scale)
        for effect in effects
    ]


def is_categorical(path: Path) -> bool:
    return path.coding is not None or is_two_valued(path.model.design.values(path.atom))


def _standardizer(direct: Path) -> float:
    """A categorical predictor's standard deviation says only how large its groups are, so it is left out."""
    design = direct.model.design
    spread = 1 if is_categorical(direct) else design.values(direct.atom).std(ddof=1)
    return float(spread / design.observed.std(ddof=1))


def fitted_effect(kind: EffectKind, path: Path, level: int | None, at: Condition | None = None) -> PathEffect:
    estimate = path.model.estimate(path.contrast(level, at))
    assert estimate is not None
    return PathEffect(kind, estimate, level, at=at)


def _resampled(kind: EffectKind, values: Floats, route: Route, level: int | None) -> PathEffect:
    alpha = route[0].model.alpha
    return PathEffect(
        kind,
        percentile_estimate(float(values[0]), values[1:], alpha),
        level,
        tuple(path.source for path in route[1:]),
        hangs_on_the_seed=hangs_on_the_seed(values[1:], alpha),
    )


def _indirect(
    route: Route, level: int | None, conditions: Sequence[Condition], slopes: Slopes
) -> Iterator[PathEffect]:
    moderated = [path for path in route if path.product]
    if not moderated:
        yield _resampled("indirect", slopes.along(route, level, None), route, level)
        return
    values = {at: slopes.along(route, level, at) for at in conditions}
    for at in conditions:
        yield replace(_resampled("indirect", values[at], route, level), at=at)
    low, high = conditions[0], conditions[-1]
    if low.kind == "low" and len(moderated) == 1:
        yield _resampled("index", (values[high] - values[low]) / (high.value - low.value), route, level)
    elif low.kind == "low":
        yield replace(_resampled("difference", values[high] - values[low], route, level), between=(high, low))
    else:  # groups, whose index is the difference from the reference
        yield _resampled("average", slopes.along(route, level, None), route, level)
        coding = moderated[0].model.design.sole_coding(low.variable)
        base = next(at for at in conditions if at.value == coding.reference) if coding else low
        for at in (at for at in conditions if at != base):
            yield replace(_resampled("index", values[at] - values[base], route, level), between=(at, base))


def _with_shares(effects: Sequence[PathEffect]) -> list[PathEffect]:
    """Parts that cancel are no shares of their sum (Wen and Ye 2014).

    A route of the opposite sign that is slight and not established has none, and leaves the others theirs.
    """
    total, direct, *indirect = effects
    whole = total.estimate.value
    opposed = [effect for effect in indirect if effect.estimate.value * direct.estimate.value < 0]
    alike = [effect for effect in (direct, *indirect) if effect not in opposed]
    has_shares = (
        indirect[-1] not in opposed
        and not any(effect.sign for effect in opposed)
        and abs(sum(effect.estimate.value for effect in opposed)) <= _SLIGHT_SHARE * abs(whole)
        and all(0 < abs(effect.estimate.value) <= abs(whole) for effect in alike)
    )
    return [
        replace(
            effect,
            share=effect.estimate.value / whole if has_shares and effect in alike else None,
            opposes_direct=effect in opposed,
        )
        for effect in effects
    ]
