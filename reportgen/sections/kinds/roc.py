"""ROC curves in words."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Figure, Row, Table
from reportgen.document.panels import Points, RocCurves, Trace
from reportgen.document.text import Text, literal, plain
from reportgen.evidence import rejects
from reportgen.flow import flow
from reportgen.models.model import Model
from reportgen.models.notices import Notice
from reportgen.models.roc import Area, Comparison, Curve, Curves, Cutoff
from reportgen.sections.contribution import Caution, Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.events import name_event
from reportgen.sections.titles import names_a_method
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, Number, exact, with_unit

_AREA_DECIMALS = 3
_GRADES = {"high": 0.9, "moderate": 0.7, "low": 0.0}  # the customary limits of an area
_TOLD_IN_FULL = 3  # of more curves, the text gives only the best one's cut-off


class _Wording:
    def __init__(self, result: Curves, narrator: Narrator) -> None:
        self.result = result
        self.narrator = narrator
        self.numbers = narrator.numbers
        self.event = name_event(narrator, result.response, result.event.name)

    def say(self, key: str, /, **values: Value) -> Text:
        return self.narrator.say(key, event=self.event, **values)

    def name(self, curve: Curve) -> Value:
        if isinstance(curve.source, Term):
            return self.narrator.names(curve.source.expression)
        for name in (curve.name, curve.title):
            if name.endswith("模型") or name.startswith(("模型", "联合")):
                return name
        models = list(self.result.models)
        if curve.title and not (len(models) == 1 and names_a_method(literal(curve.title))):
            return self.say("model.named", name=curve.title)
        if len(models) == 1 and len(curve.source.groups) > 1:
            return self.say("roc.combined" if self.result.markers else "roc.multivariable")
        return self.say("model.number", number=models.index(curve) + 1)

    def stub(self, curve: Curve) -> Value:
        return (
            self.narrator.stub(curve.source.expression)
            if isinstance(curve.source, Term)
            else self.name(curve)
        )

    def unit(self, curve: Curve) -> str:
        return self.narrator.names.unit(curve.source.expression) if isinstance(curve.source, Term) else ""

    def names(self, curves: Sequence[Curve]) -> Value:
        return [self.name(curve) for curve in curves]

    def share(self, value: float | None, *, is_limit: bool = False) -> Number:
        """A limit may round to 1, which an area may not."""
        show = self.numbers.statistic if is_limit else self.numbers.share
        return show(value, max(self.narrator.style.decimals, _AREA_DECIMALS))

    def limits(self, area: Area) -> Number:
        return self.numbers.interval(self.share(area.low), self.share(area.high, is_limit=True))

    def discriminates(self, curve: Curve) -> bool:
        return rejects(curve.area.test, self.narrator.alpha)

    def threshold(self, cut: Cutoff, fewest: int) -> Number:
        """With as many digits as keep it between its two neighbours."""
        digits = next(
            (n for n in range(fewest, 15) if cut.below < float(f"{cut.value:.{n}g}") < cut.above), 15
        )
        return exact(cut.value, digits)

    def rule(self, curve: Curve, cut: Cutoff, unit: str = "") -> Text:
        """>0.205, or the level that counts as positive."""
        if curve.positive_level:
            return self.say("group.quoted", level=curve.positive_level)
        key = "roc.below" if curve.flags_low else "roc.above"
        return self.say(
            key, value=with_unit(self.threshold(cut, 4 if isinstance(curve.source, Term) else 3), unit)
        )

    def area(self, curve: Curve) -> Text:
        area = curve.area
        key = "roc.area" if area.test else "roc.area.untested"
        p = self.narrator.p(area.test.p_value) if area.test else ()
        return self.say(
            key, name=self.name(curve), auc=self.share(area.value), interval=self.limits(area), p=p
        )

    def cutoff(self, curve: Curve) -> Text:
        if (cut := curve.cutoff) is None:
            return ()
        key = "roc.cutoff.model" if curve in self.result.models else "roc.cutoff"
        return self.say(
            "roc.cutoff.level" if curve.positive_level else key,
            rule=self.rule(curve, cut, self.unit(curve)),
            sensitivity=self.numbers.percent(cut.sensitivity),
            specificity=self.numbers.percent(cut.specificity),
        )

    def about(self, curve: Curve, in_full: bool) -> Text:
        """A cut-off is told only of a marker that was found to discriminate."""
        clauses = [self.area(curve)]
        if curve.is_reversed:
            key = "level" if curve.positive_level else "low" if curve.flags_low else "high"
            clauses.append(self.say(f"roc.reversed.{key}", level=curve.positive_level))
        if curve.area.test and not self.discriminates(curve):
            clauses.append(self.say("roc.like_chance"))
        elif in_full:
            return self.say("roc.sentence", clauses=join([join(clauses, "，"), self.cutoff(curve)], "；"))
        return self.say("roc.sentence", clauses=join(clauses, "，"))

    def about_all(self) -> list[Text]:
        """Of many curves, the best is told in full, and the others that discriminate share a sentence."""
        if self.ranked[1:] and all(
            curve.area.test and not self.discriminates(curve) for curve in self.ranked
        ):
            sizes: list[Value] = [
                self.say("roc.area.short", auc=self.share(curve.area.value), interval=self.limits(curve.area))
                for curve in self.ranked
            ]
            return [self.say("roc.areas.none", names=self.names(self.ranked), areas=sizes)]
        if len(self.ranked) <= _TOLD_IN_FULL:
            return [self.about(curve, True) for curve in self.ranked]
        best, *others = self.ranked
        alike = [curve for curve in others if self.discriminates(curve) and not curve.is_reversed]
        alike = alike if len(alike) > 1 else []
        areas: list[Value] = [self.share(curve.area.value) for curve in alike]
        return [
            self.about(best, True),
            self.say("roc.areas", names=self.names(alike), areas=areas) if alike else (),
            *(self.about(curve, False) for curve in others if curve not in alike),
        ]

    @property
    def ranked(self) -> list[Curve]:
        return sorted(self.result.curves, key=lambda curve: -abs(curve.area.value - 0.5))

    @property
    def comparable(self) -> list[Comparison]:
        """An area under 0.5 is small by its direction, so that its difference says nothing of accuracy."""
        return [
            comparison
            for comparison in self.result.comparisons
            if not (comparison.first.is_reversed or comparison.second.is_reversed)
        ]

    def evidence(self, comparison: Comparison) -> Text:
        test = comparison.difference.test
        assert test
        z = self.numbers.statistic(abs(test.statistic))
        return self.say("roc.evidence", z=z, p=self.narrator.p(test.p_value))

    def larger(self, among: Sequence[Curve], *, with_evidence: bool, most: int | None = None) -> Text:
        """Each curve with those whose areas it was found to exceed."""
        exceeded: dict[Curve, list[Text]] = {}
        for comparison in self.comparable:
            higher, lower = sorted((comparison.first, comparison.second), key=self.ranked.index)
            if rejects(comparison.difference.test, self.narrator.alpha) and lower in among:
                evidence = self.evidence(comparison) if with_evidence else ()
                exceeded.setdefault(higher, []).append(join([self.name(lower), evidence]))
        exceeding: dict[tuple[Text, ...], list[Value]] = {}
        for curve in [*filter(exceeded.__contains__, self.ranked)][:most]:
            exceeding.setdefault(tuple(exceeded[curve]), []).append(self.name(curve))
        clauses = [
            self.say("roc.larger", name=names, all=self.narrator.all_of(len(names)), others=[*others])
            for others, names in exceeding.items()
        ]
        return join(clauses, "，")

    def compared(self) -> Text:
        tested = [comparison for comparison in self.comparable if comparison.difference.test]
        alike = [entry for entry in tested if not rejects(entry.difference.test, self.narrator.alpha)]
        clauses = [self.larger(self.ranked, with_evidence=len(tested) - len(alike) <= _TOLD_IN_FULL)]
        if len(alike) == 1:
            first, second = self.name(alike[0].first), self.name(alike[0].second)
            clauses.append(
                self.say("roc.alike", first=first, second=second, evidence=self.evidence(alike[0]))
            )
        elif alike:
            is_all = len(alike) == len(self.result.comparisons)
            clauses.append(self.say("roc.alike.all" if is_all else "roc.alike.others"))
        return self.say("roc.compared", clauses=join(clauses, "；")) if tested else ()

    def graded(self, curves: Sequence[Curve]) -> Text:
        by_grade: dict[str, list[Value]] = {}
        for curve in curves:
            area = curve.area.value
            grade = next(grade for grade, least in _GRADES.items() if max(area, 1 - area) >= least)
            key = "finding.roc.low" if curve.flags_low and not curve.positive_level else "finding.roc.area"
            by_grade.setdefault(grade, []).append(self.say(key, name=self.name(curve), auc=self.share(area)))
        clauses = [
            self.say(
                "finding.roc.next" if rank else "finding.roc",
                areas=areas,
                grade=self.say(f"roc.grade.{grade}"),
            )
            for rank, (grade, areas) in enumerate(by_grade.items())
        ]
        return join(clauses, "，")

    def findings(self) -> Text:
        found = list(filter(self.discriminates, self.ranked))
        others = [curve for curve in self.ranked if curve.area.test and curve not in found]
        untested = [curve for curve in self.ranked if not curve.area.test]
        sentences = [self.say("roc.sentence", clauses=self.area(curve)) for curve in untested]
        if found:
            larger = self.larger(found, with_evidence=False, most=1 if len(found) > 3 else None)
            sentences.append(self.say("roc.sentence", clauses=join([self.graded(found), larger], "；")))
        if others:
            are_markers = self.result.models and all(isinstance(curve.source, Term) for curve in others)
            sentences.append(
                self.say("finding.roc.none" + ".alone" * bool(are_markers), names=self.names(others))
            )
        return join(sentences)


def _row(words: _Wording, curve: Curve) -> Row:
    area, numbers = curve.area, words.numbers
    lead: list[Value | None] = [
        words.stub(curve),
        words.share(area.value),
        words.limits(area),
        numbers.p(area.test.p_value if area.test else None),
    ]
    if (cut := curve.cutoff) is None:
        return row(*lead, *[UNDEFINED] * 4)
    return row(
        *lead,
        Number(cut.value, words.rule(curve, cut)),
        numbers.percent_cell(cut.sensitivity),
        numbers.percent_cell(cut.specificity),
        words.share(cut.youden),
    )


def _ties_note(words: _Wording) -> Text:
    """A lone marker's few other cut-offs are named."""
    tied = [curve for curve in words.result.curves if len(curve.cutoffs) > 1]
    if len(words.result.curves) == len(tied) == 1 and len(tied[0].cutoffs) <= _TOLD_IN_FULL:
        rules: list[Value] = [words.rule(tied[0], cut) for cut in tied[0].cutoffs]
        return words.say("note.roc.tied.named", rules=rules)
    return words.say("note.roc.tied") if tied else ()


def _table(words: _Wording) -> Table:
    curves = words.result.curves
    headings: list[Heading] = [
        ("roc.marker", "left"),
        *decimal("roc.auc"),
        ("ci", "pair"),
        *decimal("p"),
        ("roc.cutoff", "center"),
        *decimal("roc.sensitivity", "roc.specificity", "roc.youden"),
    ]
    lower = [curve for curve in curves if curve.expects_low and not curve.positive_level]
    notes = [
        words.say("note.roc"),
        words.say("note.roc.lower", names=words.names(lower)) if lower else (),
        _ties_note(words),
        *(
            words.say("note.roc.model", name=words.name(curve), terms=_predictors(words, model))
            for curve, model in words.result.models.items()
        ),
        words.say("note.roc.models") if words.result.models else (),
        words.narrator.unit_note(term.expression for term in words.result.markers),
    ]
    body = [_row(words, curve) for curve in curves]
    return words.narrator.table("roc", headings, body, notes, event=words.event, names=_subject(words))


def _predictors(words: _Wording, model: Model) -> Value:
    return listing(words.narrator, [words.narrator.names(term.expression) for term in model.terms])


def _subject(words: _Wording) -> Value:
    curves = words.result.curves
    return words.names(curves) if len(curves) <= 2 else words.say(_many(words.result))


def _many(result: Curves) -> str:
    return (
        "roc.both" if result.markers and result.models else "roc.models" if result.models else "roc.markers"
    )


def _comparisons_table(words: _Wording) -> list[Table]:
    """One pair is told in the text."""
    if len(words.comparable) < 2:
        return []
    body = []
    for comparison in map(Comparison.larger_first, words.comparable):  # as the text has them
        difference, test = comparison.difference, comparison.difference.test
        body.append(
            row(
                words.say(
                    "roc.pair", first=words.name(comparison.first), second=words.name(comparison.second)
                ),
                words.share(difference.value),
                words.limits(difference),
                words.numbers.statistic(test.statistic if test else None),
                words.numbers.p(test.p_value if test else None),
            )
        )
    headings: list[Heading] = [("roc.pair", "left"), *decimal("roc.difference"), ("ci", "pair")]
    headings += decimal(words.say("column.test", symbols=words.say("roc.z")), "p")
    notes = [words.say("note.roc.pairs"), words.say("note.roc.approximate") if words.result.models else ()]
    return [words.narrator.table("roc_pairs", headings, body, notes, event=words.event)]


def _figure(words: _Wording) -> Figure:
    traces = tuple(
        Trace(
            Points(*curve.roc.points()),
            words.say("roc.legend", name=words.name(curve), auc=words.share(curve.area.value)),
        )
        for curve in sorted(words.result.curves, key=lambda own: isinstance(own.source, Term))  # models first
    )
    panel = RocCurves(words.say("roc.axis.x"), words.say("roc.axis.y"), traces)
    notes = [words.say("note.roc.diagonal")]
    return words.narrator.figure("roc_curves", [panel], notes, event=words.event, names=_subject(words))


def _reversals(words: _Wording) -> Contribution:
    curves = words.result.curves
    reversed_ones = [curve for curve in curves if curve.is_reversed]
    if not reversed_ones:
        return Contribution()
    caution = Caution(
        Notice("reversed_marker", {"terms": [curve.name for curve in reversed_ones]}),
        words.say("review.reversed_marker", names=words.names(reversed_ones)),
        words.say("review.reversed_marker.remedy"),
        (f"lower: {flow([curve.name for curve in curves if curve.flags_low])}",),
    )
    return Contribution(cautions=[caution])


def word(result: Curves, narrator: Narrator) -> Chapter:
    words = _Wording(result, narrator)
    table, figure, pairs = _table(words), _figure(words), _comparisons_table(words)
    size, events = result.sample.size, result.event.count
    approximate = (
        words.say("roc.approximate.lone") if result.models and words.comparable and not pairs else ()
    )
    comparing = [words.compared(), approximate, *(words.say("roc.pairs_pointer", table=own) for own in pairs)]
    opening = paragraph(
        words.say(
            "roc.overview.quoted" if plain(words.event).endswith("”") else "roc.overview",
            cases=narrator.cases(size),
            events=events,
            percent=words.numbers.percent(events / size),
        ),
        *words.about_all(),
        *(() if pairs else comparing),
        words.say("roc.pointer", table=table, figure=figure),
    )
    compared = paragraph(*comparing) if pairs else []
    methods = ["methods.roc", *["methods.roc.pairs"] * bool(words.comparable), "methods.roc.cutoff"]
    has_cutoff = any(
        curve.cutoffs and not curve.positive_level for curve in filter(words.discriminates, result.curves)
    )
    content = Contribution(
        [*opening, table, figure, *compared, *pairs],
        [Method("effects", words.say(key)) for key in methods],
        findings=[words.findings()],
        limitations=[words.say("limitation.roc.models" if result.models else "limitation.roc.cutoff")]
        * has_cutoff,
        variables=[(term.expression, "other") for term in (result.response, *result.markers)],
    )
    return Chapter(
        words.say("title.roc"),
        under_heading(narrator, "roc", combine(content, _reversals(words))),
        [((), result.sample)],
    )
