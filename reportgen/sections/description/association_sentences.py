"""What a univariable analysis found, with the direction of each difference."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb

from reportgen.design.scope import Term
from reportgen.document.text import Text, plain
from reportgen.models.associations import Association, Associations
from reportgen.models.comparisons import RANK_TESTS, Comparison
from reportgen.models.correlations import Pair
from reportgen.models.summaries import AFFIRMATIVE
from reportgen.sections.description.association_evidence import as_one_subject, evidence_of, shared_evidence
from reportgen.sections.description.contrasts import ContrastWording, most_in_excess, row_shares
from reportgen.sections.description.correlation_sentences import PairWording
from reportgen.sections.description.formats import names_of
from reportgen.sections.groups import as_group, is_denial, name_as_question, name_group, name_groups
from reportgen.sections.scores import measure_name
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Narrator

_MAX_WORDED_PAIRS = 6
_MAX_CONCLUDED_ORDERS = 3
_LONGEST_CONCLUDED_ORDERS = 50  # characters


@dataclass(frozen=True)
class AssociationWording:
    narrator: Narrator
    is_brief: bool = False  # for the conclusion: the directions without their numbers
    most_orders: int | None = None  # of each factor, one for each set of responses

    def sentences(self, by_response: Sequence[Associations]) -> Text:
        return join(self.passages(by_response))

    def passages(self, by_response: Sequence[Associations]) -> list[Text]:
        """With several responses, one for each variable on which any differs; the last ends with the rest."""
        if len(by_response) > 1 and not any(associations.outcomes for associations in by_response):
            positions = range(len(by_response[0].items))
            found = [
                at
                for at in positions
                if any(own.items[at].passes(self.narrator.alpha) for own in by_response)
            ]
            rest = [
                replace(own, items=tuple(own.items[at] for at in positions if at not in found))
                for own in by_response
            ]
            others = [] if self.is_brief and found else self._not_found(rest)
            compared = sum(len(by_response[0].items[at].groups) > 2 for at in found)
            most = 2 if compared > 1 else _MAX_CONCLUDED_ORDERS
            wording = replace(self, most_orders=most if self.is_brief else None)
            *earlier, last = [wording._of_one_term(by_response, at) for at in found] or [()]
            return [*earlier, join([last, *others])]
        return [self._in_order(by_response)]

    def _of_one_term(self, by_response: Sequence[Associations], position: int) -> Text:
        """All that several responses show against one variable. Those that show the same share a sentence."""
        narrator = self.narrator
        own = [replace(associations, items=(associations.items[position],)) for associations in by_response]
        found = [(entry, entry.items[0]) for entry in own if entry.items[0].passes(narrator.alpha)]
        if len(found) < 2 or found[0][1].pair:
            return self._in_order(own)
        is_pair = len(found[0][1].groups) == 2
        items = [
            (measure_name(narrator, entry.response.expression, is_compared=is_pair), item)
            for entry, item in found
        ]
        return (self._two_groups_on_all if is_pair else self._several_groups_on_all)(items) + join(
            self._not_found(own)
        )

    def _two_groups_on_all(self, items: Sequence[tuple[Text, Association]]) -> Text:
        """One group is the subject throughout."""
        narrator = self.narrator
        by_side: dict[bool, list[tuple[Text, Text]]] = {}
        for name, item in items:
            _, test = item.reported
            assert test is not None
            by_side.setdefault(test.statistic > 0, []).append(
                (name, evidence_of(narrator, item, self.is_brief))
            )
        leading = next(iter(by_side))
        first = items[0][1]
        higher, lower = (group.level for group in first.groups[:: 1 if leading else -1])
        if is_denial(higher):
            higher, lower, leading = lower, higher, not leading
        groups = name_groups(narrator, first.term.expression, higher, [lower])
        clauses = []
        for rank, (side, named) in enumerate(by_side.items()):
            key = ("comparison.higher" if side == leading else "comparison.lower") + ".again" * rank
            subjects, evidence = as_one_subject(named)
            clauses.append(narrator.say(key, variable=subjects, evidence=evidence, **groups))
        key = "correlation.all" if self.is_brief else "univariable.directed"
        return narrator.say(key, clauses=join(clauses, "，"), all=narrator.all_of(len(items)))

    def _several_groups_on_all(self, items: Sequence[tuple[Text, Association]]) -> Text:
        narrator = self.narrator
        factor = items[0][1].term
        by_ordering: dict[Text, list[Value]] = {}
        for name, item in items:
            if item.comparison and (ordering := self.orderings(factor, item.comparison)):
                by_ordering.setdefault(ordering, []).append(name)
        responses: list[Value] = [name + evidence_of(narrator, item, self.is_brief) for name, item in items]
        overall = narrator.say(
            "univariable.several", variable=narrator.names(factor.expression), responses=responses
        )
        pairs = [
            narrator.say("pairwise.of", responses=names, clauses=ordering)
            for ordering, names in by_ordering.items()
        ]
        is_long = self.is_brief and len(plain(join(pairs))) > _LONGEST_CONCLUDED_ORDERS
        if is_long or len(pairs) > (self.most_orders or len(pairs)):  # some alone would deny the rest
            pairs = self._extremes(items)
        if not pairs:
            return overall
        if self.is_brief:  # within the factor's own sentence, since those of all the factors become one
            return narrator.say(
                "univariable.several.ordered",
                variable=narrator.names(factor.expression),
                responses=responses,
                clauses=join(pairs, "；"),
            )
        return overall + narrator.say("pairwise.several", clauses=join(pairs, "；"))

    def _extremes(self, items: Sequence[tuple[Text, Association]]) -> list[Text]:
        """The highest and the lowest group, if those differ on every response and in few ways."""
        narrator, factor = self.narrator, items[0][1].term.expression
        by_ends: dict[tuple[str, str], list[Value]] = {}
        for name, item in items:
            ranked = sorted(range(len(item.groups)), key=lambda at: item.groups[at].summary.mean)
            if (
                item.method in RANK_TESTS
                or not item.pairwise
                or (ranked[-1], ranked[0]) not in item.pairwise.exceeding
            ):
                return []
            by_ends.setdefault((item.groups[ranked[-1]].level, item.groups[ranked[0]].level), []).append(name)
        unit = narrator.names.unit(factor)
        clauses = []
        for ends, names in by_ends.items():
            highest, lowest = (as_group(narrator, level + unit, factor) for level in ends)
            ordering = narrator.say("pairwise.extremes", highest=highest, lowest=lowest)
            clauses.append(
                narrator.say("pairwise.of", responses=names, clauses=ordering)
                if len(by_ends) > 1
                else ordering
            )
        return clauses if len(clauses) <= _MAX_CONCLUDED_ORDERS else []

    def _in_order(self, by_response: Sequence[Associations]) -> Text:
        narrator = self.narrator
        directed: list[Text] = []
        overall: list[Text] = []
        # Several responses are named together under the number that they correlate with.
        pairs_by_anchor: dict[Term, list[Pair]] = {}
        for associations in by_response:
            found = [item for item in associations.items if item.passes(narrator.alpha)]
            two_sided = [item for item in found if len(item.groups) == 2]
            if (outcomes := associations.outcomes) and two_sided:
                marked, other = outcomes.levels[:: -1 if outcomes.marked else 1]
                groups = name_groups(narrator, associations.response.expression, marked, [other])
                overall.append(
                    ContrastWording(narrator, self.is_brief).sentence(two_sided, outcomes, **groups)
                )
            else:
                directed += [self._two_groups(associations.response, item) for item in two_sided]
            for item in (item for item in found if item not in two_sided):
                if item.pair:
                    anchor = item.term if len(by_response) > 1 else associations.response
                    pairs_by_anchor.setdefault(anchor, []).append(item.pair)
                else:
                    overall.append(self._several_groups(associations, item))
        method = "spearman" if by_response[0].by_ranks else "pearson"
        wording = PairWording(narrator, method, is_brief=self.is_brief)
        correlated = [wording.about(anchor, pairs) for anchor, pairs in pairs_by_anchor.items()]
        key = "correlation.all" if self.is_brief else "univariable.directed"
        first = narrator.say(key, clauses=join(directed, "；"), all=narrator.all_of(len(directed)))
        return join([first if directed else (), *overall, *correlated, *self._not_found(by_response)])

    def _two_groups(self, response: Term, item: Association) -> Text:
        narrator = self.narrator
        assert item.test is not None
        levels = [group.level for group in item.groups]
        higher = 0 if item.test.statistic > 0 else 1
        first = next((at for at, level in enumerate(levels) if level in AFFIRMATIVE), higher)
        return narrator.say(
            "comparison.higher" if first == higher else "comparison.lower",
            variable=measure_name(narrator, response.expression, is_compared=True),
            evidence=evidence_of(narrator, item, self.is_brief),
            **name_groups(narrator, item.term.expression, levels[first], [levels[1 - first]]),
        )

    def _several_groups(self, associations: Associations, item: Association) -> Text:
        narrator = self.narrator
        outcomes = associations.outcomes
        values: dict[str, Value] = {
            "variable": narrator.names(item.term.expression),
            "evidence": evidence_of(narrator, item, self.is_brief),
        }
        if outcomes and (table := item.table):
            # The test is of the whole table, so the level that differs most is only described.
            first = outcomes.marked
            level = most_in_excess(table, first)
            response = associations.response.expression
            return narrator.say(
                "univariable.composition",
                level=name_group(narrator, item.term.expression, [table.groups[level].level]),
                **name_groups(narrator, response, outcomes.levels[first], [outcomes.levels[1 - first]]),
                **row_shares(narrator, table, level, first),
                **values,
            )
        assert item.comparison is not None
        return narrator.say(
            "univariable.overall",
            response=measure_name(narrator, associations.response.expression),
            pairs=self.pairs(item.term, item.comparison),
            **values,
        )

    def pairs(self, factor: Term, comparison: Comparison) -> Text:
        if comparison.pairwise and not comparison.pairwise.exceeding:
            return self.narrator.say("pairwise.none")
        clauses = self.orderings(factor, comparison)
        key = "pairwise.brief" if self.is_brief else "pairwise.found"
        return self.narrator.say(key, clauses=clauses) if clauses else ()

    def orderings(self, factor: Term, comparison: Comparison) -> Text:
        narrator = self.narrator
        if comparison.pairwise is None or len(comparison.pairwise.exceeding) > _MAX_WORDED_PAIRS:
            return ()
        unit = narrator.names.unit(factor.expression)
        names = [as_group(narrator, group.level + unit, factor.expression) for group in comparison.groups]
        wins = Counter(higher for higher, _ in comparison.pairwise.exceeding)
        if len(comparison.pairwise.exceeding) == comb(len(names), 2) > 1:  # each differs from every other
            ranked: list[Value] = [names[at] for at in sorted(range(len(names)), key=lambda at: -wins[at])]
            return narrator.say("pairwise.ranked", groups=ranked)
        clauses = [
            narrator.say(
                "pairwise.higher", higher=[names[at] for at in higher], lower=[names[at] for at in lower]
            )
            for higher, lower in comparison.pairwise.orderings
        ]
        return join(clauses, "，")

    def _not_found(self, by_response: Sequence[Associations]) -> list[Text]:
        """Responses with the same such variables share a sentence."""
        narrator = self.narrator
        shared: dict[tuple[str, tuple[Term, ...]], list[tuple[Term, Association]]] = {}
        for key in ("alike", "two_valued", "unrelated", "untested"):
            for associations in by_response:
                items = [item for item in associations.items if self._verdict(associations, item) == key]
                if items:
                    entries = shared.setdefault((key, tuple(item.term for item in items)), [])
                    entries += [(associations.response, item) for item in items]
        if (
            self.is_brief
            and len(by_response) > 1
            and any(item.passes(narrator.alpha) for own in by_response for item in own.items)
        ):
            return []
        sentences = []
        for (key, terms), entries in shared.items():
            responses = list(dict.fromkeys(response for response, _ in entries))
            sentences.append(
                narrator.say(
                    f"univariable.{key}",
                    variables=listing(narrator, names_of(narrator, terms)),
                    questions=listing(
                        narrator, [name_as_question(narrator, term.expression) for term in terms]
                    ),
                    response=listing(
                        narrator, [measure_name(narrator, term.expression) for term in responses]
                    ),
                    all=narrator.all_of(len(entries)),
                    each=narrator.say("word.each") if len(terms) > 1 else (),
                    evidence=shared_evidence(narrator, [item for _, item in entries], self.is_brief),
                )
            )
        return sentences

    def _verdict(self, associations: Associations, item: Association) -> str:
        if item.test is None:
            return "untested"
        if item.passes(self.narrator.alpha):
            return "found"
        if associations.outcomes:
            return "two_valued"
        return "unrelated" if item.pair else "alike"
