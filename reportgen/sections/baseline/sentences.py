"""The paragraph of 一般资料: who the cases are, and how the groups differ."""

import re
from dataclasses import dataclass
from math import comb

from reportgen.design.scope import Term
from reportgen.document.text import Text, plain
from reportgen.models.associations import Association
from reportgen.models.baseline import Baseline, Characteristic
from reportgen.models.comparisons import RANK_TESTS, CrossTable, Grouping
from reportgen.models.summaries import AFFIRMATIVE, tabulate
from reportgen.sections.baseline.names import group_name, own_name
from reportgen.sections.description.association_evidence import as_one_subject, evidence_of, shared_evidence
from reportgen.sections.description.association_sentences import AssociationWording
from reportgen.sections.description.contrasts import ContrastWording, most_telling, row_shares
from reportgen.sections.description.formats import median_and_quartiles, names_of, percentage
from reportgen.sections.description.frequencies import frequency_clause
from reportgen.sections.description.summaries import mean_with_unit, unit_of
from reportgen.sections.groups import as_group, is_denial, name_as_question, name_group, name_share
from reportgen.sections.scores import measure_name
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator
from reportgen.wording.numbers import Number, with_unit

_MAX_WORDED = 4
_MAX_WITH_EVIDENCE = 5
# A label that names no event of its own.
_VAGUE = re.compile(r"结局|分组|组别|结果|事件|状态|情况|[A-Za-z_0-9]+$")
_BEFALLS = re.compile("发生|(?:早产|延长|并发症|谵妄|跌倒)$")
_HAS_A_RATE = re.compile("(?!是否).*(?:成功|有效|死亡|复发|治愈|愈合|缓解|达标|妊娠|再入院|补救镇痛)")


def _worded(baseline: Baseline) -> list[Characteristic]:
    """The first few variables, and last the response."""
    responses = [
        entry for entry in baseline.characteristics if entry.described.term in baseline.responses[:1]
    ]
    return [entry for entry in baseline.characteristics if entry not in responses][:_MAX_WORDED] + responses


def portrait(narrator: Narrator, baseline: Baseline) -> Text:
    """Over all the cases."""
    clauses = [_portrayed(narrator, entry) for entry in _worded(baseline)]
    return join(clauses, "；")


def portrays_all(baseline: Baseline) -> bool:
    """Whether the portrait's percentages are of all the cases."""
    return not any(entry.described.missing for entry in _worded(baseline))


def _portrayed(narrator: Narrator, characteristic: Characteristic) -> Text:
    described = characteristic.described
    if described.summary is None:
        return frequency_clause(narrator, described)
    name = measure_name(narrator, described.term.expression)
    if not characteristic.by_ranks:
        return narrator.say("baseline.mean", variable=name, value=mean_with_unit(narrator, described))
    median = Number(None, median_and_quartiles(narrator, described.summary))
    return narrator.say(
        "baseline.median", variable=name, value=with_unit(median, unit_of(narrator, described))
    )


def _as_rate(narrator: Narrator, item: Association, is_alone: bool) -> Value:
    """What is compared of 插管成功 is its rate."""
    (name,) = names_of(narrator, [item.term])
    label, levels = plain(join([name])), {group.level for group in item.groups}
    if item.table and levels == {"发生", "未发生"} and not _VAGUE.search(label) and "发生" not in label:
        return narrator.say("baseline.incidence_of", event=label)
    is_rate = item.table and levels == {"是", "否"} and _HAS_A_RATE.fullmatch(label)
    if is_alone and not is_rate and item.table and levels in ({"是", "否"}, {"有", "无"}):
        having = name_group(narrator, item.term.expression, [*(levels & {"是", "有"})])
        return narrator.say("baseline.share_of", group=having)
    return narrator.say("baseline.rate_of", event=label) if is_rate else name


def _shows_ties(item: Association) -> bool:
    """Whether two groups that differ in their ranks do not differ that way in their medians."""
    if item.method not in RANK_TESTS or item.comparison is None:
        return False
    medians = [group.summary.median for group in item.groups]
    if item.pairwise is None:
        return len(set(medians)) == 1
    return any(medians[higher] <= medians[lower] for higher, lower in item.pairwise.exceeding)


def _has_direction(item: Association) -> bool:
    return len(item.groups) == 2 or item.method == "mann_whitney"


@dataclass(frozen=True)
class GroupWording:
    narrator: Narrator
    baseline: Baseline
    by: Term
    groups: Grouping
    is_brief: bool = False  # for the conclusion: the directions without their numbers

    def sizes(self) -> Text:
        narrator = self.narrator
        groups = tabulate(self.groups.levels, self.groups.counts)
        cases = narrator.cases(self.baseline.sample.size)
        if event := self._event():
            group = groups[self.groups.marked]
            percent = percentage(narrator, group.percent)
            return narrator.say(
                "baseline.incidence", cases=cases, event=event, count=group.count, percent=percent
            )
        shares: list[Value] = [
            narrator.say(
                "baseline.share",
                group=self._short_name(str(group.level)),
                count=group.count,
                percent=percentage(narrator, group.percent),
            )
            for group in groups
        ]
        variable = narrator.names(self.by.expression)
        label = plain(variable.text)
        telling = label[-2:] if len(shares) == 2 else label
        is_evident = "组" in label or any(telling in plain(join([share])) for share in shares)
        key = "baseline.sizes" if is_evident else "baseline.sizes_by"
        return narrator.say(key, cases=cases, variable=variable, groups=join(shares, "，"))

    def differences(self, *, with_all: bool = False) -> Text:
        narrator = self.narrator
        items = [entry.association for entry in self.baseline.characteristics if entry.association]
        found = [item for item in items if item.passes(narrator.alpha)]
        directed = [item for item in found if len(self.groups.levels) == 2 and _has_direction(item)]
        overall = [item for item in found if item not in directed]
        others = [] if self.is_brief and found and not with_all else self._not_found(items)
        contrast = (
            ContrastWording(narrator, self.is_brief).sentence(directed, self.groups, *self._pair)
            if directed
            else ()
        )
        return join([contrast, self._overall(overall), *others])

    def _overall(self, items: list[Association]) -> Text:
        """The tests of several groups or levels in one sentence, and then where the differences lie."""
        if not items:
            return ()
        narrator = self.narrator
        is_long = len(items) > _MAX_WITH_EVIDENCE  # then the table has the tests
        tested: list[Value] = [
            measure_name(narrator, item.term.expression)
            if is_long
            else self._tested_name(item) + evidence_of(narrator, item, self.is_brief)
            for item in items
        ]
        orders = self._orders(items)
        if self.is_brief and items[1:] and all(map(self._order, items)):
            return narrator.say("baseline.of_these", clauses=orders)
        shares = () if self.is_brief else self._shares(items)
        key = "baseline.overall.many" if is_long and not self.is_brief else "baseline.overall"
        is_all = is_long and len(items) == len(self.baseline.characteristics)
        overall = narrator.say(
            key if items[1:] else "baseline.overall.one",
            between=self._between,
            variables=narrator.say("baseline.each") if is_all and orders and not self.is_brief else tested,
            variable=self._tested_name(items[0]),
            evidence=evidence_of(narrator, items[0], self.is_brief),
            all=narrator.all_of(len(items)),
        )
        key = "pairwise.several" if self.is_brief else "pairwise.several.tested"
        ordered = narrator.say(key, clauses=orders) if orders else ()
        if orders and not self.is_brief and self._leaves_pairs(items):
            ordered += narrator.say("pairwise.rest" + ".measured" * any(item.table for item in items))
        return join([overall, ordered, narrator.say("baseline.of_these", clauses=shares) if shares else ()])

    def _leaves_pairs(self, items: list[Association]) -> bool:
        """Whether every pair that differs has been named, and some do not differ."""
        paired = [(item, item.pairwise.exceeding) for item in items if item.pairwise]
        return all(self._order(item) or not pairs for item, pairs in paired) and any(
            len(pairs) < comb(len(item.groups), 2) for item, pairs in paired
        )

    def _orders(self, items: list[Association]) -> Text:
        """Which groups lie above which. Variables with the same order share a clause."""
        narrator = self.narrator
        by_order: dict[Text, list[Value]] = {}
        for item in sorted(items, key=_shows_ties):
            if order := self._order(item):
                name = measure_name(narrator, item.term.expression)
                name = narrator.say("baseline.mean_rank", variable=name) if _shows_ties(item) else name
                by_order.setdefault(order, []).append(name)
        is_one = [*map(len, by_order.values())] == [len(items)] and len(items) > 1
        is_plain = (
            is_one
            and len(items) == len(self.baseline.characteristics)
            and not self.is_brief
            and not any(map(_shows_ties, items))
        )
        clauses = [
            narrator.say("pairwise.of_all" if is_plain else "pairwise.of", responses=names, clauses=order)
            for order, names in by_order.items()
        ]
        return join(clauses, "；")

    def _name(self, level: str) -> Text:
        return group_name(self.narrator, self.by, level)

    @property
    def _pair(self) -> tuple[Text, Text]:
        levels, first = self.groups.levels, self.groups.marked
        return self._name(levels[first]), self._name(levels[1 - first])

    @property
    def _between(self) -> Text:
        """The conclusion has not met the groups yet."""
        narrator = self.narrator
        if len(self.groups.levels) > 2 and not self.is_brief:
            return narrator.say("baseline.all_groups")
        if len(self.groups.levels) > 2:
            return narrator.say("baseline.several", variable=narrator.names(self.by.expression))
        return join(self._pair, "与") if self.is_brief else narrator.say("baseline.both")

    def _event(self) -> str:
        """What happened, where the spec's own words say that the groups are with and without an event."""
        label = plain(self.narrator.names(self.by.expression).text)
        levels = set(self.groups.levels)
        if levels != {"发生", "未发生"} and not (levels == {"是", "否"} and _BEFALLS.search(label)):
            return ""
        event = re.sub("是否|发生", "", label)
        return "" if _VAGUE.search(event) else event

    def _tested_name(self, item: Association) -> Text:
        if item.table and {group.level for group in item.groups} in ({"是", "否"}, {"有", "无"}):
            return join([_as_rate(self.narrator, item, is_alone=True)])
        if item.table and item.method not in RANK_TESTS:
            name, question = (
                self.narrator.names(item.term.expression),
                name_as_question(self.narrator, item.term.expression),
            )
            return (
                self.narrator.say("baseline.composition", variable=question)
                if len(plain(question)) <= len(plain(name.text))  # no 是否 was added
                else question
            )
        return measure_name(self.narrator, item.term.expression)

    def _order(self, item: Association) -> Text:
        narrator = self.narrator
        if item.comparison is None or item.test is None:
            return ()
        if len(item.groups) == 2:  # the other groups have no values
            higher, lower = (
                self._name(group.level) for group in item.groups[:: 1 if item.test.statistic > 0 else -1]
            )
            return narrator.say("pairwise.higher", higher=higher, lower=lower)
        return AssociationWording(narrator, self.is_brief).orderings(self.by, item.comparison)

    def _shares(self, items: list[Association]) -> Text:
        """A test is of the whole table, so the level that differs most is only described."""
        narrator = self.narrator
        clauses = []
        by_side: dict[str, list[tuple[Text, Text]]] = {}
        named: list[Value] = []  # the groups, which are named again only if they change
        for entry in self.baseline.characteristics:
            item = entry.association
            if item is None or item not in items or item.table is None or entry.groups is None:
                continue
            if len(entry.groups.levels) == 2 == len(self.groups.levels):
                side, name, evidence = self._telling_share(item, item.table)
                by_side.setdefault(side, []).append((name, evidence))
                continue
            level, shares = max(
                zip((group.level for group in item.groups), item.table.percents, strict=True),
                key=lambda pair: (
                    round(max(pair[1]) - min(pair[1]), 9),
                    pair[0] in AFFIRMATIVE,
                    not is_denial(pair[0]),
                    pair[0],
                ),
            )
            groups: list[Value] = [self._short_name(name) for name in entry.groups.levels]
            clauses.append(
                narrator.say(
                    "baseline.shares.again" if groups == named else "baseline.shares",
                    level=name_group(narrator, item.term.expression, [level]),
                    groups=groups,
                    percents=[
                        narrator.say("baseline.percent", percent=percentage(narrator, share))
                        for share in shares
                    ],
                )
            )
            named = groups
        sides = []
        for side, alike in by_side.items():
            levels, evidence = as_one_subject(alike)
            sides.append(narrator.say(side, level=levels, all=(), evidence=evidence))
        if sides:
            marked = self._short_name(self.groups.levels[self.groups.marked])
            clauses.append(narrator.say("baseline.among", group=marked) + join(sides, "，"))
        return join(clauses, "；")

    def _telling_share(self, item: Association, table: CrossTable) -> tuple[str, Text, Text]:
        """The key of its clause, the level and its shares."""
        first = self.groups.marked
        level = most_telling(table, first)
        is_commoner = table.percents[level][first] > table.percents[level][1 - first]
        shares = self.narrator.say("comparison.shares", **row_shares(self.narrator, table, level, first))
        return (
            "baseline.commoner" if is_commoner else "baseline.rarer",
            name_share(self.narrator, item.term.expression, table.groups[level].level),
            self.narrator.say("comparison.evidence", evidence=shares),
        )

    def _short_name(self, level: str) -> Text:
        """Once the variable has been named."""
        unit = self.narrator.names.unit(self.by.expression)
        return own_name(self.narrator, self.by, level) or as_group(
            self.narrator, level + unit, self.by.expression
        )

    def _not_found(self, items: list[Association]) -> list[Text]:
        narrator = self.narrator
        alike = [item for item in items if item.test and not item.passes(narrator.alpha)]
        untested = [item for item in items if item.test is None]
        were_named = len(self.groups.levels) == 2 and len(alike) + len(untested) < len(items)
        return [
            narrator.say(
                key,
                between=narrator.say("baseline.both") if were_named else self._between,
                variables=listing(narrator, [_as_rate(narrator, item, len(found) == 1) for item in found]),
                all=narrator.all_of(len(found)),
                evidence=shared_evidence(narrator, found, self.is_brief),
            )
            for key, found in (("baseline.alike", alike), ("baseline.untested", untested))
            if found
        ]
