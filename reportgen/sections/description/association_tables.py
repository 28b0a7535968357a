"""The tables of a univariable analysis: one measured response, several side by side, or a two-valued one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_letters

from reportgen.document.nodes import Alignment, Cell, Row, Table
from reportgen.document.text import Run, Text
from reportgen.models.associations import Association, Associations
from reportgen.models.comparisons import RANK_TESTS, Comparison, Group, Grouping
from reportgen.models.scales import outermost
from reportgen.models.summaries import Summary
from reportgen.sections.description.formats import (
    caption_subject,
    count_and_percent,
    mean_and_sd,
    median_and_quartiles,
)
from reportgen.wording.catalogue import Value, as_text, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import Heading, Narrator, cell, decimal, row
from reportgen.wording.numbers import UNDEFINED, Number, fixed

# In the order of a column's header, each under the method whose symbol it takes.
_SYMBOLS = {
    "t": ("t", "welch_t"),
    "anova": ("anova", "welch_anova"),
    "chi_square": ("chi_square", "yates", "fisher", "fisher_monte_carlo"),
    "mann_whitney": ("mann_whitney",),
    "kruskal_wallis": ("kruskal_wallis",),
    "pearson": ("pearson",),
    "spearman": ("spearman",),
}
_MARKS = {"welch": "△", "yates": "△", "ranks_instead": "▲", "fisher": "▲"}
_NUMERALS = "①②③④⑤⑥⑦⑧⑨⑩"


def symbol_of(narrator: Narrator, method: str) -> Text:
    return narrator.say(f"symbol.{next(key for key, methods in _SYMBOLS.items() if method in methods)}")


def statistic_of(narrator: Narrator, item: Association) -> Number:
    method, test = item.reported
    if test is None:
        return UNDEFINED
    is_correlation = method in ("pearson", "spearman")
    return (narrator.numbers.share if is_correlation else narrator.numbers.statistic)(test.statistic)


def centre(narrator: Narrator, summary: Summary, by_ranks: bool, spread: float | None = None) -> Text:
    if by_ranks:
        text = median_and_quartiles(narrator, summary, spread)
        return *text[:2], *(replace(run, unbroken=True) for run in text[2:])  # it wraps before the bracket
    return mean_and_sd(narrator, summary.mean, summary.sd, spread).text


def widest_spread(groups: Sequence[Group]) -> float:
    return max(group.summary.sd or 0 for group in groups)


def variant_of(item: Association, by_ranks: bool) -> str:
    """The key of the note that a test needs, if it is not the usual one."""
    if item.method in RANK_TESTS and not by_ranks:
        return "ranks_instead"
    return next((variant for variant in _MARKS if item.method.startswith(variant)), "")


@dataclass(frozen=True)
class AssociationTables:
    narrator: Narrator
    by_ranks: bool
    levels: Sequence[float]  # further ones that the P values are judged by
    marks: Mapping[str, str] = field(default_factory=_MARKS.copy)

    def one_response(self, associations: Associations) -> Table:
        narrator = self.narrator
        items = associations.items
        has_groups = any(item.comparison for item in items)
        body: list[Row] = []
        for item in items:
            body.append(self._tested_row(item, 2 * has_groups, has_levels=item.comparison is not None))
            if comparison := item.comparison:
                for group, letters in zip(comparison.groups, _letters(comparison), strict=True):
                    size = count_and_percent(narrator, group.summary.n, group.percent)
                    body.append(
                        row(
                            group.level, size, self._centre(group, comparison.groups) + letters, indented=True
                        )
                    )
        headings: list[Heading] = [("variable", "left")]
        if has_groups:
            key = "column.group_median" if self.by_ranks else "column.group_mean"
            title = narrator.say(key, response=narrator.stub(associations.response.expression))
            headings += [("count_percent", "center"), (title, self._alignment)]
        return narrator.table(
            "univariable",
            [*headings, *self.test_headings(items)],
            body,
            [self.letters_note(items), *self._notes([associations])],
            response=narrator.names(associations.response.expression),
            n=associations.sample.size,
        )

    def two_valued_response(self, associations: Associations, outcomes: Grouping) -> Table:
        narrator = self.narrator
        items = associations.items
        body = [line for item in items for line in self.outcome_rows(item, outcomes.levels, outcomes.levels)]
        headings: list[Heading] = [
            (narrator.say("column.group_size", level=level, n=count), "center")
            for level, count in zip(outcomes.levels, outcomes.counts, strict=True)
        ]
        response = narrator.names(associations.response.expression)
        legend = [
            narrator.say("note.counts") if any(item.table for item in items) else (),
            narrator.say("note.numbers", form=self._form) if any(item.comparison for item in items) else (),
        ]
        return narrator.table(
            "univariable",
            [("variable", "left"), *headings, *self.test_headings(items)],
            body,
            [*legend, *self._notes([associations])],
            [cell(None), cell(response, 2), cell(None), cell(None)],
            response=response,
            n=associations.sample.size,
        )

    def outcome_rows(self, item: Association, present: Sequence[str], columns: Sequence[str]) -> list[Row]:
        """One variable under the `columns` of groups, of which it has values in those `present`."""
        narrator = self.narrator

        def spread(cells: Sequence[Text]) -> list[Text]:
            by_group = dict(zip(present, cells, strict=True))
            return [by_group.get(group, UNDEFINED.text) for group in columns]

        if (table := item.table) is None:
            letters = _letters(item.comparison) if item.comparison else [()] * len(item.groups)
            centres = spread(
                [
                    self._centre(group, item.groups) + own
                    for group, own in zip(item.groups, letters, strict=True)
                ]
            )
            return [row(narrator.stub(item.term.expression), *centres, *self._test_cells(item))]
        rows = [self._tested_row(item, len(columns), has_levels=True)]
        for group, counts, percents in zip(table.groups, table.counts, table.percents, strict=True):
            cells = [count_and_percent(narrator, *both) for both in zip(counts, percents, strict=True)]
            rows.append(row(group.level, *spread(cells), indented=True))
        return rows

    def responses_in_rows(self, by_response: Sequence[Associations]) -> Table:
        """For a single factor, whose levels are the columns."""
        narrator = self.narrator
        items = [associations.items[0] for associations in by_response]
        comparisons = [item.comparison for item in items if item.comparison]
        has_pairs = any(comparison.pairwise for comparison in comparisons)
        body = [
            row(
                narrator.stub(associations.response.expression),
                *(self._centre(group, comparison.groups) for group in comparison.groups),
                *self._test_cells(item),
                *([self._order(comparison)] if has_pairs else []),
            )
            for associations, item, comparison in zip(by_response, items, comparisons, strict=True)
        ]
        groups = comparisons[0].groups
        headings: list[Heading] = [("variable", "left")]
        for group, name in zip(groups, _level_names(groups, has_pairs), strict=True):
            headings.append(
                (narrator.say("column.group_size", level=name, n=group.summary.n), self._alignment)
            )
        headings += self.test_headings(items)
        if has_pairs:
            headings.append(("pairwise", "center"))
        spanners = [cell(None), cell(narrator.stub(items[0].term.expression), len(groups))]
        spanners += [cell(None)] * (len(headings) - len(groups) - 1)
        return self._differences(by_response, headings, body, spanners)

    def responses_in_columns(self, by_response: Sequence[Associations]) -> Table:
        narrator = self.narrator
        has_sizes = any(item.comparison for item in by_response[0].items)
        no_size = [None] * has_sizes
        body: list[Row] = []
        for items in zip(*(associations.items for associations in by_response), strict=True):
            comparisons = [item.comparison for item in items if item.comparison]
            has_pairs = any(comparison.pairwise for comparison in comparisons)
            body.append(row(narrator.stub(items[0].term.expression), keep_with_next=True))
            names = _level_names(comparisons[0].groups, has_pairs) if comparisons else []
            for position, name in enumerate(names):
                groups = [comparison.groups[position] for comparison in comparisons]
                centres = [self._centre(own.groups[position], own.groups) for own in comparisons]
                body.append(row(name, groups[0].summary.n, *centres, indented=True))
            statistics, p_values = zip(*map(self._test_cells, items), strict=True)
            body.append(
                row(self._statistic_title(items), *no_size, *statistics, indented=True, keep_with_next=True)
            )
            body.append(row(narrator.say("column.p"), *no_size, *p_values, indented=True))
            if has_pairs:
                body.append(
                    row(narrator.say("column.pairwise"), None, *map(self._order, comparisons), indented=True)
                )
        headings: list[Heading] = [("variable", "left"), *decimal("n") * has_sizes]
        headings += [
            (narrator.stub(associations.response.expression), "center") for associations in by_response
        ]
        return self._differences(by_response, headings, body, [])

    def _differences(
        self,
        by_response: Sequence[Associations],
        headings: list[Heading],
        body: list[Row],
        spanners: list[Cell],
    ) -> Table:
        narrator = self.narrator
        items = [item for associations in by_response for item in associations.items]
        methods = self._pairwise_names(items)
        notes = [
            narrator.say("note.group_form", form=self._form)
            if any(item.comparison for item in items)
            else (),
            narrator.say("note.pairwise", methods=methods) if methods else (),
            *self._notes(by_response),
        ]
        responses = [associations.response for associations in by_response]
        factors = [item.term for item in by_response[0].items]
        return narrator.table(
            "differences" if all(item.comparison for item in items) else "associations",
            headings,
            body,
            notes,
            spanners,
            responses=caption_subject(narrator, outermost(narrator.scope, responses), "subject.responses"),
            variables=caption_subject(narrator, factors, "subject.factors"),
            n=by_response[0].sample.size,
        )

    @property
    def _alignment(self) -> Alignment:
        return "center" if self.by_ranks else "pair"

    @property
    def _form(self) -> Text:
        return self.narrator.say("column.median_quartiles" if self.by_ranks else "column.mean_sd")

    def _centre(self, group: Group, among: Sequence[Group]) -> Text:
        """The groups of one comparison have the same decimals."""
        return centre(self.narrator, group.summary, self.by_ranks, widest_spread(among))

    def _test_cells(self, item: Association) -> tuple[Number, Number]:
        statistic = statistic_of(self.narrator, item)
        if statistic.value is not None and abs(statistic.value) < 1e-4:  # neither a bare 0 nor 2.9×10⁻⁶
            statistic = Number(statistic.value, fixed(0, self.narrator.style.decimals).text)
        if variant := variant_of(item, self.by_ranks):
            statistic = Number(statistic.value, (*statistic.text, _superscript(self.marks[variant])))
        return statistic, self.narrator.numbers.p(item.test.p_value if item.test else None, *self.levels)

    def _tested_row(self, item: Association, blanks: int, *, has_levels: bool) -> Row:
        name = self.narrator.stub(item.term.expression)
        return row(name, *[None] * blanks, *self._test_cells(item), keep_with_next=has_levels)

    def _statistic_title(self, items: Sequence[Association]) -> Text:
        used = {item.reported[0] for item in items}
        symbols = [symbol_of(self.narrator, key) for key, methods in _SYMBOLS.items() if used & set(methods)]
        return self.narrator.say("column.test" if symbols else "column.statistic", symbols=join(symbols, "/"))

    def test_headings(self, items: Sequence[Association]) -> list[Heading]:
        return decimal(self._statistic_title(items), "p")

    def _order(self, comparison: Comparison) -> Text:
        """①>②、③"""
        if comparison.pairwise is None:
            return ()
        parts = [
            ">".join("、".join(_NUMERALS[group] for group in side) for side in sides)
            for sides in comparison.pairwise.orderings
        ]
        return join(parts, "；") or UNDEFINED.text

    def _pairwise_names(self, items: Sequence[Association]) -> Text:
        methods = {item.pairwise.method for item in items if item.pairwise}
        names = [self.narrator.say(f"pairwise.{method}") for method in sorted(methods, reverse=True)]
        return either([*names])

    def letters_note(self, items: Sequence[Association]) -> Text:
        lettered = [item for item in items if has_letters(item)]
        return self.narrator.say("note.letters", methods=self._pairwise_names(lettered)) if lettered else ()

    def variant_notes(self, variants: Collection[str]) -> list[Value]:
        return [
            self.narrator.say(f"note.{variant}", mark=(_superscript(mark),))
            for variant, mark in self.marks.items()
            if variant in variants
        ]

    def _notes(self, by_response: Sequence[Associations]) -> list[Value]:
        items = [item for associations in by_response for item in associations.items]
        notes = self.variant_notes({variant_of(item, self.by_ranks) for item in items})
        terms = [*(associations.response for associations in by_response), *(item.term for item in items)]
        return [*notes, self.narrator.unit_note(term.expression for term in terms)]


def _superscript(text: str) -> Run:
    return Run(text, script="sup", unbroken=True)


def _level_names(groups: Sequence[Group], numbered: bool) -> list[Text]:
    return [
        as_text((_NUMERALS[position] if numbered else "") + group.level)
        for position, group in enumerate(groups)
    ]


def has_letters(item: Association) -> bool:
    return bool(item.comparison and any(_letters(item.comparison)))


def _letters(comparison: Comparison) -> list[Text]:
    """Groups that share no letter differ. The highest group has the a."""
    groups = comparison.groups
    if comparison.pairwise is None or not comparison.pairwise.exceeding:
        return [()] * len(groups)
    heights = [group.summary.mean if group.mean_rank is None else group.mean_rank for group in groups]
    sets = sorted(
        comparison.pairwise.alike, key=lambda members: sorted(-heights[member] for member in members)
    )
    lettered = list(zip(ascii_letters, sets, strict=False))
    return [
        (_superscript("".join(letter for letter, members in lettered if position in members)),)
        for position in range(len(groups))
    ]
