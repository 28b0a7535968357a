"""Sentences on correlations. Each claim is one pair's own test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from reportgen.design.scope import Term
from reportgen.document.text import Text
from reportgen.models.correlations import Pair
from reportgen.models.summaries import AFFIRMATIVE, Indicator
from reportgen.sections.description.formats import names_of
from reportgen.sections.groups import name_groups
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator

_MAX_LISTED = 8


def strongest_first(pairs: Sequence[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: -pair.strength)


@dataclass(frozen=True)
class PairWording:
    narrator: Narrator
    method: str
    indicators: Mapping[Term, Indicator] = field(default_factory=dict)
    is_brief: bool = False  # for the conclusion: the directions without their numbers

    def _values(self, pair: Pair) -> dict[str, Value]:
        narrator = self.narrator
        return {
            "symbol": narrator.say(f"column.{self.method}"),
            "r": narrator.numbers.share(pair.r),
            "p": narrator.p(pair.p_value),
        }

    def _evidence(self, pair: Pair) -> Text:
        return () if self.is_brief else self.narrator.say("correlation.evidence", **self._values(pair))

    def _say(self, key: str, pair: Pair, **values: Value) -> Text:
        return self.narrator.say(key, evidence=self._evidence(pair), **self._values(pair), **values)

    def _compares_groups(self, pair: Pair) -> bool:
        """A style whose table gives an indicator's mean treats it as a number in the text too."""
        is_mixed = (pair.first in self.indicators) != (pair.second in self.indicators)
        is_numbered = self.narrator.style.correlation_means or any(
            map(self._is_dummy, (pair.first, pair.second))
        )
        return is_mixed and not is_numbered

    def _is_dummy(self, term: Term) -> bool:
        """To an economist, 是 is 1 without saying."""
        indicator = self.indicators.get(term)
        return indicator is not None and indicator.one in AFFIRMATIVE and self.narrator.style.is_stacked

    def _name(self, term: Term) -> Value:
        name = self.narrator.names(term.expression)
        indicator = self.indicators.get(term)
        return (
            self.narrator.say("row.dummy", name=name, level=indicator.one)
            if indicator and not self._is_dummy(term)
            else name
        )

    def _with_evidence(self, pair: Pair, term: Term) -> Text:
        """An indicator's coding shares the brackets."""
        if (indicator := self.indicators.get(term)) and not self.is_brief and not self._is_dummy(term):
            name = self.narrator.names(term.expression)
            return self._say("correlation.coded_with_r", pair, name=name, level=indicator.one)
        return self._say("correlation.with_r", pair, name=self._name(term))

    def clause(self, pair: Pair) -> Text:
        """Of a significant pair."""
        names = self.narrator.names
        if not self._compares_groups(pair):
            key = "correlation.positive_pair" if pair.r > 0 else "correlation.negative_pair"
            return self._say(key, pair, first=self._name(pair.first), second=self._name(pair.second))
        factor = pair.first if pair.first in self.indicators else pair.second
        indicator = self.indicators[factor]
        higher, lower = (indicator.one, indicator.zero) if pair.r > 0 else (indicator.zero, indicator.one)
        groups = name_groups(self.narrator, factor.expression, higher, [lower])
        variable = names(pair.other(factor).expression)
        return self._say(
            "correlation.groups",
            pair,
            variable=variable,
            factor=names(factor.expression),
            **groups,
        )

    def clauses(self, pairs: Sequence[Pair]) -> Text:
        """Of significant pairs. Numbers that go together the same way share a clause."""
        alike: dict[bool | Pair, list[Pair]] = {}
        for pair in pairs:
            alike.setdefault(pair if self._compares_groups(pair) else pair.r > 0, []).append(pair)
        return join([self._together(own) if own[1:] else self.clause(own[0]) for own in alike.values()], "；")

    def _together(self, pairs: Sequence[Pair]) -> Text:
        named = [
            self._say("correlation.pair", pair, first=self._name(pair.first), second=self._name(pair.second))
            for pair in pairs
        ]
        return self.narrator.say(
            "correlation.pairs", pairs=join(named, "、"), sign=self.narrator.sign(pairs[0].r)
        )

    def about(self, anchor: Term, pairs: Sequence[Pair]) -> Text:
        """One variable against several: the significant pairs by direction, then the others."""
        alpha = self.narrator.alpha
        found = strongest_first([pair for pair in pairs if pair.passes(alpha)])
        rest = [pair for pair in pairs if pair.p_value is not None and not pair.passes(alpha)]
        numeric = [pair for pair in found if not self._compares_groups(pair)]
        grouped = [pair for pair in found if self._compares_groups(pair)][:_MAX_LISTED]
        return join(
            [
                self._directions(anchor, numeric) if numeric else (),
                self.narrator.say("correlation.all", clauses=self.clauses(grouped)) if grouped else (),
                self._not_found(anchor, rest) if rest else (),
            ]
        )

    def _directions(self, anchor: Term, found: Sequence[Pair]) -> Text:
        narrator = self.narrator
        clauses = []
        for is_positive in dict.fromkeys(pair.r > 0 for pair in found):
            pairs = [pair for pair in found if (pair.r > 0) == is_positive]
            key = "correlation.positive" if is_positive else "correlation.negative"
            if len(pairs) == 1:
                name = self._name(pairs[0].other(anchor))
                clauses.append(narrator.say(key, variables=name) + self._evidence(pairs[0]))
                continue
            items: list[Value] = [self._with_evidence(pair, pair.other(anchor)) for pair in pairs]
            clauses.append(narrator.say(key, variables=listing(narrator, items, _MAX_LISTED)))
        response = self._name(anchor)
        return narrator.say("correlation.response", response=response, clauses=join(clauses, "，"))

    def _not_found(self, anchor: Term, pairs: Sequence[Pair]) -> Text:
        narrator = self.narrator
        names = names_of(narrator, [pair.other(anchor) for pair in pairs])
        return narrator.say(
            "correlation.response_none",
            response=narrator.names(anchor.expression),
            variables=listing(narrator, names, _MAX_LISTED),
            correlation=narrator.say(f"word.{self.method}"),
            all=narrator.all_of(len(pairs)),
            evidence=self._evidence(pairs[0]) if len(pairs) == 1 else (),
        )
