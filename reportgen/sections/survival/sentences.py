"""Kaplan–Meier curves and log-rank tests in words."""

import re
from collections.abc import Sequence

from reportgen.document.text import Text, literal, plain
from reportgen.evidence import rejects
from reportgen.models.survival import Bounded, Factor, Group, Pair, Survival
from reportgen.sections.events import is_unwelcome, name_event
from reportgen.sections.groups import as_group, brief_group_name, is_denial, name_as_question, name_groups
from reportgen.terms.tree import Binary, Constant, Expression, unnamed
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, exact, with_unit

_DEATH = re.compile(r"死|去世|dea[dt]|died", re.IGNORECASE)
_RELAPSE = re.compile(r"复发|复吸|进展|转移")
# A name that states its unit, such as 随访月数.
_NAMED_UNITS = {
    r"天数|日数|(?<![a-z])days$": "天",
    r"周数|(?<![a-z])weeks$": "周",
    r"月数|(?<![a-z])months$": "月",
    r"年数|(?<![a-z])years$": "年",
}
_DAYS_IN = {"周": (7, 7), "月": (30, 30.5), "年": (365, 365.25)}
_DURATION = re.compile(r"(?!随访|观察|生存|持续时)[\u4e00-\u9fff]{2,}时[间长]")
_NAMED_SURVIVAL = re.compile(r"(无[\u4e00-\u9fff]{1,6}?|[\u4e00-\u9fff]{2,6}特异性)生存")
_VERB = re.compile(r"(?![未无不])[\u4e00-\u9fff]{2,6}")
_STOPPING = re.compile("(?:停止|终止|中止|中断)(.{2,})|(.{2,})(?:停止|终止|中止|中断)")
_MOST_WITH_P = 2  # pairs of curves
_LONGEST_EVENT = 7  # characters between 无 and 生存率


def _time_unit(narrator: Narrator, time: Expression) -> str:
    """As declared, as its name says, or as days divided into weeks, months or years."""
    if unit := narrator.names.unit(time):
        return unit
    label = plain(narrator.names(time).text).casefold() if narrator.names.is_variable(time) else ""
    if unit := next((unit for pattern, unit in _NAMED_UNITS.items() if re.search(pattern, label)), ""):
        return unit
    match unnamed(time):
        case Binary("/", days, Constant(value)) if _time_unit(narrator, days) in ("天", "日", "d"):
            return next((unit for unit, (low, high) in _DAYS_IN.items() if low <= value <= high), "")
    return ""


def _names(narrator: Narrator, event: Text, time: Text) -> dict[str, Value]:
    """生存率 alone would be taken for being alive, so it is kept for death and for events without a name."""
    words = plain(event)
    key, kind = "name", narrator.say("survival.event_free")
    if named := _NAMED_SURVIVAL.match(plain(time)):  # the author's own name for the endpoint
        kind = literal(named[1])
    elif relapse := _RELAPSE.search(words):
        kind = narrator.say("survival.free_of", event=relapse[0])
    elif _DEATH.search(words) or "“" in words:
        kind = ()
    elif stopped := _STOPPING.fullmatch(words):
        key, event = "lasting", literal(stopped[1] or stopped[2])
    elif _VERB.fullmatch(words) and not is_unwelcome(event):
        key = "waiting"
    elif is_unwelcome(event) and len(words) <= _LONGEST_EVENT:
        kind = narrator.say("survival.free_of", event=event)
    names: dict[str, Value] = {
        part: narrator.say(f"survival.{key}.{part}", kind=kind, event=event)
        for part in ("state", "rate", "duration", "curve", "analysis")
    }
    is_own = key != "name" and _DURATION.fullmatch(plain(time))
    return names | (
        {"duration": time, "axis": time} if is_own else {"axis": narrator.say("axis.survival.time")}
    )


def _subject_first(factor: Factor) -> tuple[int, int]:
    """The two groups, the higher first unless its name only denies the other's."""
    pair = factor.pairs[0]
    is_turned = is_denial(factor.groups[pair.higher].level or "")
    return (pair.lower, pair.higher) if is_turned else (pair.higher, pair.lower)


class SurvivalWording:
    def __init__(self, survival: Survival, narrator: Narrator) -> None:
        self.survival = survival
        self.narrator = narrator
        self.numbers = narrator.numbers
        self.event = name_event(narrator, survival.status, survival.event.name)
        self.is_plain = any(pattern.search(plain(self.event)) for pattern in (_RELAPSE, _DEATH))
        time = survival.time.expression
        self.names = _names(narrator, self.event, narrator.names(time).text)
        self.unit = _time_unit(narrator, time)
        medians = [survival.follow_up, *(group.median for group in self.groups)]
        times = [time for median in medians for time in (median.value, median.low, median.high) if time]
        self.time_format = self.numbers.observed(
            [*times, *survival.time_range], narrator.style.descriptive_decimals
        )

    @property
    def groups(self) -> list[Group]:
        return [
            self.survival.overall,
            *(group for factor in self.survival.factors for group in factor.groups),
        ]

    def say(self, key: str, /, **values: Value) -> Text:
        return self.narrator.say(key, **(self.names | values))

    def differs(self, factor: Factor) -> bool:
        return rejects(factor.test, self.narrator.alpha)

    def lasting(self, time: Number) -> Text:
        return with_unit(time, "个月" if self.unit == "月" else self.unit)

    def time(self, value: float | None, unreached: str = "survival.not_reached") -> Number:
        return Number(None, self.say(unreached)) if value is None else self.time_format(value)

    def median_limits(self, median: Bounded, unreached: str = "survival.not_reached") -> Number | None:
        if median.low is None:
            return None
        return self.numbers.interval(self.time(median.low), self.time(median.high, unreached))

    def rate_limits(self, rate: Bounded, unit: str = "") -> Number | None:
        if rate.low is None or rate.high is None:
            return None
        ends = (Number(None, with_unit(self.numbers.percent(end), unit)) for end in (rate.low, rate.high))
        return self.numbers.interval(*ends)

    def with_limits(self, value: Value, limits: Number | None) -> Value:
        return self.say("survival.with_limits", value=value, interval=limits) if limits else value

    def moments(self, times: Sequence[float]) -> Text:
        """12、36和60个月."""
        listed = join([[exact(time) for time in times]])
        return self.lasting(Number(None, listed)) if self.unit else self.say("survival.at_time", times=listed)

    def overview(self) -> Text:
        survival, overall = self.survival, self.survival.overall
        decimals = self.narrator.style.descriptive_decimals
        shortest, longest = map(self.numbers.observed(survival.time_range, decimals), survival.time_range)
        follow_up = survival.follow_up.value
        median = () if follow_up is None else self.lasting(self.time(follow_up))
        return self.say(
            "survival.overview.relapse" if _RELAPSE.search(plain(self.event)) else "survival.overview",
            cases=self.narrator.cases(overall.size),
            span=self.lasting(self.numbers.span(shortest, longest)),
            follow_up=median and self.say("survival.follow_up", median=median),
            event=self.event,
            events=overall.events,
            percent=self.numbers.percent(overall.events / overall.size),
            censored=(
                self.say("survival.censored", count=overall.size - overall.events)
                if overall.events < overall.size
                else ()
            ),
        )

    def overall_outcome(self) -> Text:
        overall = self.survival.overall
        median = overall.median
        if median.value is None:
            clauses = [self.say("survival.median.unreached")]
        else:
            limits = self.median_limits(median)
            if limits and median.high is not None and self.narrator.style.interval != "brackets":
                limits = Number(None, self.lasting(limits))
            elif limits and self.narrator.style.interval != "brackets":
                limits = self.numbers.span(Number(None, self.lasting(self.time(median.low))), self.time(None))
            value = self.with_limits(self.lasting(self.time(median.value)), limits)
            clauses = [self.say("survival.median", median=value)]
        if self.survival.at:
            rates = [
                self.with_limits(
                    with_unit(self.numbers.percent(rate.value or 0), "%"), self.rate_limits(rate, "%")
                )
                for rate in overall.rates
            ]
            key = "survival.rates" if len(rates) > 1 else "survival.rate"
            clauses.append(self.say(key, times=self.moments(self.survival.at), rates=rates))
        return self.say("survival.overall", clauses=join(clauses, "，"))

    def evidence(self, factor: Factor) -> Text:
        assert factor.test
        statistic = self.numbers.statistic(factor.test.statistic)
        return self.say("survival.evidence", statistic=statistic, p=self.narrator.p(factor.test.p_value))

    def group_name(self, factor: Factor, position: int) -> Text:
        """Where the sentence has named the factor."""
        level = self.level(factor, factor.groups[position])
        return brief_group_name(self.narrator, factor.term.expression, level) or as_group(
            self.narrator, level, factor.term.expression
        )

    def level(self, factor: Factor, group: Group) -> str:
        return (group.level or "") + self.narrator.names.unit(factor.term.expression)

    def differing_pairs(self, factor: Factor) -> list[Pair]:
        alpha = self.narrator.alpha
        return [pair for pair in factor.pairs if pair.adjusted_p is not None and pair.adjusted_p < alpha]

    def orderings(self, factor: Factor, *, with_evidence: bool) -> Text:
        """Each group with those that it was found to exceed. Curves that cross have no order."""
        beneath: dict[int, list[Value]] = {}
        for pair in self.differing_pairs(factor):
            if not pair.do_cross:
                evidence = self.adjusted(pair) if with_evidence else ()
                beneath.setdefault(pair.higher, []).append(
                    join([self.group_name(factor, pair.lower), evidence])
                )
        clauses = [
            self.say(
                "survival.higher.again" if rank else "survival.higher",
                group=self.group_name(factor, higher),
                others=others,
            )
            for rank, (higher, others) in enumerate(beneath.items())
        ]
        return join(clauses, "，")

    def adjusted(self, pair: Pair) -> Text:
        return self.say("survival.adjusted", p=self.narrator.p(pair.adjusted_p))

    def direction(self, factor: Factor) -> Text:
        """Of a factor whose curves differ."""
        pair = factor.pairs[0]
        if len(factor.groups) == 2 and not pair.do_cross:
            order = _subject_first(factor)
            level, other = (factor.groups[at].level or "" for at in order)
            key = "higher" if order[0] == pair.higher else "lower"
            return self.say(
                f"survival.{key}", **name_groups(self.narrator, factor.term.expression, level, [other])
            )
        variable = name_as_question(self.narrator, factor.term.expression)
        related = self.say("survival.related", variable=variable)
        return join([related, self.orderings(factor, with_evidence=False)], "，")

    def difference(self, factor: Factor) -> Text:
        is_directed = len(factor.groups) == 2 and not factor.pairs[0].do_cross
        lead = self.say(
            "survival.two" if is_directed else "survival.several",
            finding=self.direction(factor),
            variable=name_as_question(self.narrator, factor.term.expression),
            evidence=self.evidence(factor),
        )
        return join([lead, self.medians(factor, is_directed), self.pairwise(factor)])

    def medians(self, factor: Factor, in_order: bool) -> Text:
        positions = _subject_first(factor) if in_order else range(len(factor.groups))
        by_median: dict[float | None, list[Value]] = {}
        for position in sorted(positions, key=lambda at: factor.groups[at].median.value is None):
            median = factor.groups[position].median.value
            by_median.setdefault(median, []).append(self.group_name(factor, position))
        # Where a median is lacking, the rates give the size of the difference.
        figures = self.last_rates(factor, positions) if None in by_median else ()
        rates = figures and self.say("survival.medians", clauses=figures)
        if [*by_median] == [None] or (rates and len(factor.groups) > 2):
            return rates
        clauses = [
            self.say(
                "survival.group_median.again" if rank else "survival.group_median",
                group=groups,
                median=(
                    self.time(None)
                    if median is None
                    else self.say("survival.being", value=self.lasting(self.time(median)))
                ),
            )
            for rank, (median, groups) in enumerate(by_median.items())
        ]
        return self.say("survival.medians", clauses=join(clauses, "，")) + rates

    def pairwise(self, factor: Factor) -> Text:
        if len(factor.groups) == 2:
            return ()
        crossing = [
            self.say(
                "survival.crossing",
                group=self.group_name(factor, pair.higher),
                others=self.group_name(factor, pair.lower),
                evidence=self.adjusted(pair),
            )
            for pair in self.differing_pairs(factor)
            if pair.do_cross
        ]
        differing = self.differing_pairs(factor)
        are_few = len(differing) <= _MOST_WITH_P or bool(crossing)
        pairs = join([self.orderings(factor, with_evidence=are_few), *crossing], "，")
        pairs += () if are_few else self.say("survival.adjusted.all")
        alike = [pair for pair in factor.pairs if pair not in differing]
        if pairs and alike:
            names: Value = [self.group_name(factor, at) for at in sorted((alike[0].higher, alike[0].lower))]
            rest = self.say("survival.pairwise.rest" + ".one" * (not alike[1:]), groups=names)
            rest += () if alike[1:] or alike[0].adjusted_p is None else self.adjusted(alike[0])
            pairs = join([pairs, rest], "；")
        return self.say("survival.pairwise" if pairs else "survival.pairwise.none", pairs=pairs)

    def last_rates(self, factor: Factor, positions: Sequence[int]) -> Text:
        """At the last of the chosen times that all the groups reach."""
        groups: Value = [self.group_name(factor, position) for position in positions]
        for at, time in reversed(list(enumerate(self.survival.at))):
            rates = [factor.groups[position].rates[at].value for position in positions]
            if None not in rates:
                values: Value = [with_unit(self.numbers.percent(rate or 0), "%") for rate in rates]
                return self.say(
                    "survival.both.rates", groups=groups, times=self.moments([time]), values=values
                )
        return ()

    def two_groups(self, factor: Factor) -> Text:
        """Their medians, or else their rates at the last time that both reach, or else their events."""
        if len(factor.groups) != 2:
            return ()
        order = range(2)
        groups: Value = [self.group_name(factor, position) for position in order]
        values: list[Value]
        if all(group.median.value is not None for group in factor.groups):
            values = [self.lasting(self.time(group.median.value)) for group in factor.groups]
            return self.say("survival.both.medians", groups=groups, values=values)
        if rates := self.last_rates(factor, order):
            return rates
        values = [self.say("survival.both.count", count=group.events) for group in factor.groups]
        return self.say("survival.both.events", groups=groups, values=values)

    def others(self, *, is_brief: bool = False) -> Text:
        """The factors that were not found to differ."""
        factors = [factor for factor in self.survival.factors if not self.differs(factor)]
        tested = [factor for factor in factors if factor.test]
        names: list[Value] = [name_as_question(self.narrator, factor.term.expression) for factor in tested]
        if is_brief:
            return self.say("finding.survival.unrelated", variables=names) if names else ()
        sentences = []
        if len(tested) == 1:
            variable = name_as_question(self.narrator, tested[0].term.expression)
            figures = self.two_groups(tested[0])
            key, evidence = "survival.alike.two" if figures else "survival.alike", self.evidence(tested[0])
            sentences.append(self.say(key, variable=variable, figures=figures, evidence=evidence))
        elif tested:
            sentences.append(self.say("survival.alike.several", variables=names))
        if untested := [factor.term.expression for factor in factors if not factor.test]:
            sentences.append(
                self.say("survival.untested", variables=list(map(self.narrator.names, untested)))
            )
        return join(sentences)


def titled(words: SurvivalWording, name: Text) -> Text:
    if not words.unit:
        return name
    manner = "slash" if words.narrator.style.units == "slash" else "parentheses"
    return words.narrator.say(f"unit.{manner}", name=name, unit=words.unit)
