"""What sets one of two groups apart from the other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.data.columns.ordering import efficacy_direction
from reportgen.document.text import Text, plain
from reportgen.models.associations import Association
from reportgen.models.comparisons import CrossTable, Grouping
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.description.association_evidence import as_one_subject, evidence_of
from reportgen.sections.description.formats import percentage
from reportgen.sections.groups import name_share
from reportgen.sections.scores import COUNT, DURATION, measure_name
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import with_unit

_FAR_MORE = 1.5
_MOST_WITH_TESTS = 5
_MOST_WITH_CENTRES = 3
# Some quantities have their own words for more and less.
_MEASURES = {
    "(?:严重|[痛嗽吐伤])程度$": ".severity",
    "年龄$": ".size",
    DURATION.pattern: ".length",
    COUNT.pattern: ".count",
}


def most_in_excess(table: CrossTable, first: int) -> int:
    """The row whose share in the `first` of two columns most exceeds that in the other."""
    gaps = _gaps(table, first)
    return max(range(len(gaps)), key=lambda at: (gaps[at], table.groups[at].level))


def most_telling(table: CrossTable, first: int) -> int:
    """That row, unless another falls short by far more."""
    gaps, excess = _gaps(table, first), most_in_excess(table, first)
    return gaps.index(min(gaps)) if -min(gaps) > _FAR_MORE * gaps[excess] else excess


def _gaps(table: CrossTable, first: int) -> list[float]:
    """In proportion to each row's adjusted residual (Haberman 1973), so that a rare level counts too."""
    total = sum(map(sum, table.counts))
    shares = [sum(counts) / total for counts in table.counts]
    return [
        round((percents[first] - percents[1 - first]) / (share * (1 - share)) ** 0.5, 9)
        if 0 < share < 1
        else 0
        for percents, share in zip(table.percents, shares, strict=True)
    ]


def row_shares(narrator: Narrator, table: CrossTable, level: int, first: int) -> dict[str, Value]:
    percents = table.percents[level]
    return {
        "percent": percentage(narrator, percents[first]),
        "other_percent": percentage(narrator, percents[1 - first]),
    }


def _leading_level(table: CrossTable, first: int) -> tuple[int, bool]:
    """The row of a fourfold table to speak of, and whether it is commoner in the `first` column."""
    commoner = 0 if table.percents[0][first] > table.percents[0][1 - first] else 1
    level = next(
        (at for at, group in enumerate(table.groups) if group.level in (*AFFIRMATIVE, "有效")), commoner
    )
    return level, level == commoner


@dataclass(frozen=True)
class ContrastWording:
    narrator: Narrator
    is_brief: bool  # for the conclusion: the directions without their numbers

    def sentence(self, items: Sequence[Association], sides: Grouping, group: Text, others: Text) -> Text:
        """All that sets the marked one of two groups apart."""
        narrator = self.narrator
        is_counted = items[0].table is not None and items[0].method != "mann_whitney"
        return narrator.say(
            "baseline.directed_brief" if self.is_brief else "baseline.directed",
            group=narrator.say("baseline.among" if is_counted else "baseline.whose", group=group),
            others=others,
            clauses=join(self._directions(items, sides), "，"),
            all=narrator.all_of(len(items)),
        )

    def _directions(self, items: Sequence[Association], sides: Grouping) -> list[Text]:
        """Variables that differ the same way share a clause."""
        alike: dict[str, list[tuple[Text, Text]]] = {}
        measured = sum(not item.table for item in items)
        are_few, are_many = measured <= _MOST_WITH_CENTRES, measured > _MOST_WITH_TESTS
        for item in items:
            key, name, evidence = self._direction(item, sides, are_few)
            evidence = () if are_many and not item.table else evidence  # the table has their tests
            alike.setdefault(key, []).append((name, evidence))
        clauses = []
        is_share = {key: key in ("baseline.commoner", "baseline.rarer") for key in alike}
        first_kind = next(iter(is_share.values()))
        for key, named in sorted(alike.items(), key=lambda pair: is_share[pair[0]] != first_kind):
            subjects, evidence = as_one_subject(named)
            clauses.append(
                self.narrator.say(
                    key,
                    variable=subjects,
                    level=subjects,
                    all=self.narrator.all_of(len(named)),
                    evidence=evidence,
                )
            )
        return clauses

    def _direction(self, item: Association, sides: Grouping, with_centres: bool) -> tuple[str, Text, Text]:
        """The key of its clause, its subject and its evidence."""
        narrator, first = self.narrator, sides.marked
        if (table := item.table) and item.method != "mann_whitney":
            level, is_commoner = _leading_level(table, first)
            evidence = evidence_of(
                narrator,
                item,
                self.is_brief,
                narrator.say("comparison.shares", **row_shares(narrator, table, level, first)),
            )
            if (leading := table.groups[level].level) == "有效":
                rate = narrator.say("baseline.rate_of", event=leading)
                return "baseline.higher" if is_commoner else "baseline.lower", rate, evidence
            key = "baseline.commoner" if is_commoner else "baseline.rarer"
            return key, name_share(narrator, item.term.expression, leading), evidence
        assert item.test is not None
        # A correlation is with the outcome's codes; a comparison is the first group minus the second.
        reference = sides.highest if item.pair else 0
        side = "higher" if (item.test.statistic > 0) == (first == reference) else "lower"
        name = measure_name(narrator, item.term.expression)
        measure = next((key for end, key in _MEASURES.items() if re.search(end, plain(name))), "")
        if (
            not table
            and item.method == "mann_whitney"
            and len({group.summary.median for group in item.groups}) == 1
        ):
            measure = ".ranks"  # the table shows the same median twice
        if table and (direction := efficacy_direction([group.level for group in table.groups])):
            side, measure = "higher" if (side == "higher") == (direction > 0) else "lower", ".efficacy"
        is_sized = with_centres and not table and measure != ".ranks" and len(item.groups) == 2
        return (
            f"baseline.{side}{measure}",
            name,
            evidence_of(narrator, item, self.is_brief, self._centres(item, first) if is_sized else ()),
        )

    def _centres(self, item: Association, first: int) -> Text:
        """中位数64岁比62岁."""
        narrator, by_ranks = self.narrator, item.method == "mann_whitney"
        summaries = [item.groups[at].summary for at in (first, 1 - first)]
        values = [own.median if by_ranks else own.mean for own in summaries]
        shown = narrator.numbers.observed(values, narrator.style.descriptive_decimals)
        own, other = (with_unit(shown(value), narrator.names.unit(item.term.expression)) for value in values)
        if own == other:
            return ()
        return narrator.say("comparison.medians" if by_ranks else "comparison.means", value=own, other=other)
