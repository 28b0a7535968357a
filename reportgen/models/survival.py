"""`kind: survival`: Kaplan–Meier curves of all the cases, and of each factor's groups."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.event import Event, read_event
from reportgen.design.follow_up import read_times
from reportgen.design.matrix import split_term
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Test, rejects
from reportgen.models.comparisons import grouping_of
from reportgen.models.records import Record, sample_record, statistic_record
from reportgen.models.study import Study
from reportgen.spec.analyses import SurvivalOptions
from reportgen.stats.survival import Bounded as Bounded
from reportgen.stats.survival import KaplanMeier, LogRank, cross, log_rank

MAX_GROUPS = 8  # curves that can be told apart in greyscale
_DRAWN_STEPS = 1000
_DRAWN_MARKS = 150


@dataclass(frozen=True, eq=False)
class Group:
    level: str | None  # None is all the cases
    curve: KaplanMeier
    median: Bounded
    rates: tuple[Bounded, ...]  # at the chosen times
    at_risk: tuple[int, ...]  # at the figure's ticks

    @property
    def size(self) -> int:
        return int(self.curve.at_risk[0])

    @property
    def events(self) -> int:
        return int(self.curve.events.sum())

    def steps(self) -> tuple[Floats, Floats]:
        """Times and percentages, from 0 to the last case. Steps too small to see are merged."""
        times, heights = np.append(0, self.curve.times), np.append(1, self.curve.survival)
        kept = np.append(True, np.diff(np.ceil(heights * _DRAWN_STEPS)) < 0)
        kept[-1] = True
        return times[kept], 100 * heights[kept]

    def censor_marks(self) -> tuple[Floats, Floats]:
        """Of marks that would print on top of each other, one is enough."""
        is_marked = self.curve.censored > 0
        times, heights = self.curve.times[is_marked], self.curve.survival[is_marked]
        distance = times / (self.curve.times[-1] or 1) + 1 - heights
        kept = np.diff(np.floor(distance * _DRAWN_MARKS), prepend=-1) > 0
        return times[kept], 100 * heights[kept]


@dataclass(frozen=True)
class Pair:
    higher: int  # the group with fewer events than expected
    lower: int
    test: Test | None
    adjusted_p: float | None  # Bonferroni's
    do_cross: bool


@dataclass(frozen=True, eq=False)
class Factor:
    term: Term
    groups: tuple[Group, ...]
    log_rank: LogRank
    pairs: tuple[Pair, ...]  # of more than two groups, only where they differ

    @property
    def test(self) -> Test | None:
        return self.log_rank.test


@dataclass(frozen=True, eq=False)
class Survival:
    sample: Sample
    status: Term
    time: Term
    event: Event
    at: tuple[float, ...]
    ticks: tuple[float, ...]
    overall: Group
    follow_up: Bounded  # the median
    factors: tuple[Factor, ...]

    @property
    def time_range(self) -> tuple[float, float]:
        return float(self.overall.curve.times[0]), float(self.overall.curve.times[-1])


def compute(options: SurvivalOptions, study: Study) -> Survival:
    status, time, *by = terms = study.terms([options.y, options.time, *options.by])
    for position, term in enumerate(terms):
        if term in terms[:position]:
            hint = "y 是结局，time 是随访时间，by 是分组因素，须是不同的变量。"
            raise refuse(f"“{term.name}”写了两次。", hint, quote=term.name)
    sample = select_rows(study.scope, terms, study.filters(options.filter))
    event = read_event(sample, status, options.event, timed=True)
    return estimate(sample, status, time, event, by, study.alpha, options.at)


def estimate(
    sample: Sample,
    status: Term,
    time: Term,
    event: Event,
    by: Sequence[Term],
    alpha: float,
    chosen: Sequence[float] = (),
) -> Survival:
    times = read_times(sample, time)
    at = _chosen_times(chosen, time, float(times.max()))
    ticks = _ticks(float(times.max()), at, 9 if sample.size < 10_000 else 6)

    def group(level: str | None, rows: Mask | slice) -> Group:
        curve = KaplanMeier.of(times[rows], event.occurred[rows])
        at_risk = tuple(curve.at_risk_at(np.array(ticks)).tolist())
        return Group(level, curve, curve.median(alpha), tuple(curve.rates(at, alpha)), at_risk)

    factors = tuple(
        _compare(term, [group(level, rows) for level, rows in _levels(sample, term)], alpha) for term in by
    )
    overall = group(None, slice(None))
    follow_up = overall.curve.reversed().median(alpha)
    return Survival(sample, status, time, event, at, ticks, overall, follow_up, factors)


def _chosen_times(at: Sequence[float], time: Term, longest: float) -> tuple[float, ...]:
    if late := [moment for moment in at if moment > longest]:
        message = f"at 中的{late[0]:g}超过了最长的随访时间（{longest:g}），无法估计那时的生存率。"
        raise refuse(message, f"at 与“{time.name}”的单位须相同；请改小或删去它。", quote="at")
    return tuple(sorted(set(at)))


def _ticks(longest: float, at: Sequence[float], most_steps: int) -> tuple[float, ...]:
    """Round steps; or, where the chosen times are multiples of the first, steps that meet them."""
    unit = 10.0 ** math.floor(math.log10(longest / most_steps))
    steps = [unit * step for step in (1, 2, 5, 10)]
    if at and all(math.isclose(moment / at[0], round(moment / at[0])) for moment in at):
        fitting = (at[0] * multiple for multiple in (1, 2))
        steps = [*(step for step in fitting if longest / step >= 3), *steps]
    step = next(step for step in steps if longest / step < most_steps + 1)
    return tuple(round(step * count, 12) for count in range(math.floor(longest / step + 1e-9) + 1))


def _levels(sample: Sample, term: Term) -> list[tuple[str, Mask]]:
    numeric, factors = split_term(sample.scope, term.expression)
    if factors and (numeric or len(factors) > 1):
        raise refuse(f"“{term.name}”是交互项，不能用来分组。", "by 中请只写单个的变量。", quote=term.name)
    grouping = grouping_of(sample, term)
    count = len(grouping.levels)
    if count > MAX_GROUPS:
        hint = "定量变量请先在 derive 中用 cut 分组；分类变量请用 levels 合并水平。"
        raise refuse(f"“{term.name}”有{count}种取值，生存曲线至多分{MAX_GROUPS}组。", hint, quote=term.name)
    if count == 1:
        message = f"“{term.name}”在用于分析的行中都是“{grouping.levels[0]}”，无从分组比较。"
        raise refuse(message, "请把它从 by 中删去，或检查筛选条件。", quote=term.name)
    return [(level, grouping.index == position) for position, level in enumerate(grouping.levels)]


def _compare(term: Term, groups: Sequence[Group], alpha: float) -> Factor:
    whole = log_rank([group.curve for group in groups])
    compared = list(combinations(range(len(groups)), 2))
    pairs = []
    for first, second in compared if len(groups) == 2 or rejects(whole.test, alpha) else ():
        curves = groups[first].curve, groups[second].curve
        own = whole if len(groups) == 2 else log_rank(curves)
        higher, lower = (first, second) if own.observed[0] < own.expected[0] else (second, first)
        adjusted = min(own.test.p_value * len(compared), 1) if own.test else None
        pairs.append(Pair(higher, lower, own.test, adjusted, cross(*curves, alpha / len(compared))))
    return Factor(term, tuple(groups), whole, tuple(pairs))


def _median_record(median: Bounded) -> Record:
    return {"median": median.value, "median_low": median.low, "median_high": median.high}


def _group_record(survival: Survival, group: Group) -> Record:
    return {
        "level": group.level,
        "n": group.size,
        "events": group.events,
        "event_percent": 100 * group.events / group.size,
        "censored": group.size - group.events,
        **_median_record(group.median),
        "rates": [
            {"time": time, "estimate": rate.value, "ci_low": rate.low, "ci_high": rate.high}
            for time, rate in zip(survival.at, group.rates, strict=True)
        ],
        "at_risk": [
            {"time": time, "n": count} for time, count in zip(survival.ticks, group.at_risk, strict=True)
        ],
    }


def _factor_record(survival: Survival, factor: Factor) -> Record:
    return {
        "term": factor.term.name,
        "groups": [
            _group_record(survival, group) | {"expected": expected}
            for group, expected in zip(factor.groups, factor.log_rank.expected, strict=True)
        ],
        "log_rank": statistic_record(factor.test),
        "pairs": [
            {
                "levels": [factor.groups[pair.higher].level, factor.groups[pair.lower].level],
                **statistic_record(pair.test),
                "adjusted_p": pair.adjusted_p,
                "curves_cross": pair.do_cross,
            }
            for pair in factor.pairs
        ],
    }


def record(survival: Survival) -> Record:
    overall = _group_record(survival, survival.overall)
    factors = [_factor_record(survival, factor) for factor in survival.factors]
    shortest, longest = survival.time_range
    return {
        "sample": sample_record(survival.sample),
        "event": survival.event.name,
        "follow_up": {**_median_record(survival.follow_up), "min": shortest, "max": longest},
        "overall": overall,
        "groups": factors[0]["groups"] if factors else [overall],
        "log_rank": factors[0]["log_rank"] if factors else None,
        "factors": factors,
    }
