"""亚组分析: the forest plot, and what its tests of interaction found."""

from collections.abc import Sequence

from reportgen.design.scope import Term
from reportgen.document.nodes import Figure
from reportgen.document.panels import Forest, ForestRow
from reportgen.document.text import Text, literal
from reportgen.evidence import RatioTest, Test
from reportgen.models.columns import strata_of
from reportgen.models.subgroups import Split, Subgroup, Subgroups, scant_events
from reportgen.sections.contribution import Answer, Contribution, Method, Point, under_heading
from reportgen.sections.events import name_event
from reportgen.sections.findings.sizes import direction_clause, outcome_name
from reportgen.sections.groups import (
    TELLING,
    as_group,
    name_as_question,
    name_group,
    name_groups,
    short_group_name,
)
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import logged
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import either
from reportgen.wording.narrator import DIRECTIONS, paragraph
from reportgen.wording.numbers import UNDEFINED, exact, with_unit


class _Wording:
    def __init__(self, context: ModelContext, result: Subgroups) -> None:
        self.context = context
        self.result = result
        self.narrator = context.narrator
        self.law = context.model.law
        self.symbol = context.say(f"subgroups.symbol.{self.law.ratio if self.law else 'b'}")
        self.exposure = context.name(result.exposure.expression)
        self.outcome: Value = context.plain_response
        if self.law and self.law.event:
            self.outcome = name_event(self.narrator, context.design.response, self.law.event)

    def say(self, key: str, /, **values: Value) -> Text:
        return self.context.say(
            key, exposure=self.exposure, response=self.outcome, symbol=self.symbol, **values
        )

    def effect(self, key: str, subgroup: Subgroup, **values: Value) -> Text:
        effect, numbers = subgroup.effect, self.narrator.numbers
        if effect is None:
            return self.say(f"{key}.none", **values)
        interval = numbers.interval(numbers.estimate(effect.low), numbers.estimate(effect.high))
        if key == "subgroups.cell":
            key = f"cell.unadjusted.{self.narrator.style.interval}"
        return self.say(key, value=numbers.estimate(effect.value), interval=interval, **values)

    def contrast(self, prefix: str) -> Text:
        """What each estimate compares."""
        expression = self.result.exposure.expression
        if coding := self.context.design.sole_coding(expression):
            (level,) = (coding.names[level] for level in coding.present if level != coding.reference)
            sides = name_groups(self.narrator, expression, level, [coding.names[coding.reference]])
            return self.say(f"{prefix}.levels", **sides)
        step = with_unit(exact(self.result.step), self.narrator.names.unit(expression))
        return self.say(f"{prefix}.step", name=self.narrator.names(expression), step=step)

    def factors(self, splits: list[Split]) -> list[Value]:
        return [name_as_question(self.narrator, split.term.expression) for split in splits]

    def group(self, split: Split, subgroup: Subgroup) -> Text:
        expression = split.term.expression
        level = (subgroup.level or "") + self.narrator.names.unit(expression)
        # <15例组 would be a group of fewer than 15.
        if not all(TELLING.fullmatch(own.level or "") for own in split.subgroups):
            return name_group(self.narrator, expression, [subgroup.level or ""])
        return short_group_name(self.narrator, expression, level) or as_group(
            self.narrator, level, expression
        )

    def span(self) -> Text:
        values = [own.effect.value for split in self.result.splits for own in split.subgroups if own.effect]
        if len(values) < 2:
            return ()
        numbers = self.narrator.numbers
        lacking: list[Value] = [
            name_group(self.narrator, split.term.expression, [own.level or ""])
            for split in self.result.splits
            for own in split.subgroups
            if not own.effect
        ]
        estimates = [own.estimate for split in self.result.splits for own in split.subgroups]
        sides = {
            own and own.is_significant(self.context.model.alpha) and (1 if own.value > 0 else -1)
            for own in estimates
        }
        step = self.contrast("subgroups.contrast") if self.result.step != 1 else ()
        return self.say(
            "subgroups.span.others" if lacking else "subgroups.span" + ".found" * (sides in ({1}, {-1})),
            step=step and self.say("effect.evidence", evidence=step),
            groups=lacking,
            span=numbers.span(numbers.estimate(min(values)), numbers.estimate(max(values))),
        )

    def found_alone(self) -> Text:
        """Subgroups whose intervals exclude the null where the whole sample's does not."""
        alpha = self.context.model.alpha
        found: list[Value] = [
            name_group(self.narrator, split.term.expression, [own.level or ""])
            for split in self.result.splits
            for own in split.subgroups
            if own.estimate and own.estimate.is_significant(alpha)
        ]
        whole = self.result.overall.estimate
        is_news = found and whole and not whole.is_significant(alpha)
        return self.say("subgroups.found_alone", groups=found) if is_news else ()

    def stronger(self, splits: Sequence[Split]) -> Text:
        """Where it is stronger, if it holds overall and goes one way. Else where it was found."""
        whole = self.result.overall.estimate
        groups: list[Value] = []
        for split in splits:
            values = {own: own.estimate.value for own in split.subgroups if own.estimate}
            is_one_way = (
                len(values) == len(split.subgroups) and min(values.values()) * max(values.values()) > 0
            )
            if not (is_one_way and whole and whole.is_significant(self.context.model.alpha)):
                return self.found_within(splits)
            groups.append(self.group(split, max(values, key=lambda own: abs(values[own]))))
        return self.say("finding.subgroups.stronger", groups=groups) if groups else ()

    def found_within(self, splits: Sequence[Split]) -> Text:
        by_sign: dict[int, list[Value]] = {}
        for split in splits:
            for own in split.subgroups:
                if own.estimate and own.estimate.is_significant(self.context.model.alpha):
                    by_sign.setdefault(1 if own.estimate.value > 0 else -1, []).append(self.group(split, own))
        clauses = [
            self.say("subgroups.found_within", groups=groups, direction=direction)
            for sign, groups in by_sign.items()
            if (direction := self.direction(sign))
        ]
        return self.say("finding.subgroups.within", clauses=join(clauses, "；")) if clauses else ()

    def direction(self, sign: int) -> Text:
        context = self.context
        for finding in context.appraisal.findings:
            if finding.group.terms == (self.result.exposure,) and finding.alone and finding.alone.effects:
                effect = finding.alone.effects[0]
                if effect.column is None:  # its sign need not be the coefficient's
                    return ()
                if effect.level is not None or not context.model.law:
                    return direction_clause(context, effect, sign)
                # A spline elsewhere may have found that it does not rise throughout.
                return self.say(f"subgroups.trend.{DIRECTIONS[sign]}", outcome=outcome_name(context))
        return ()

    def difference(self, split: Split) -> Text:
        assert split.interaction
        estimates = [
            self.effect("subgroups.within", own, group=self.group(split, own)) for own in split.subgroups
        ]
        p = self.narrator.p(split.interaction.p_value)
        return self.say(
            "subgroups.differs",
            factors=self.factors([split]),
            p=p,
            stronger=self.stronger([split]),
            estimates=join(estimates, "，"),
        )


def _row(words: _Wording, label: Text, subgroup: Subgroup) -> ForestRow:
    effect, estimate = subgroup.effect, subgroup.estimate
    counts = [subgroup.size] if subgroup.events is None else [subgroup.events, subgroup.size]
    cells = (
        join(counts, "/"),
        words.effect("subgroups.cell", subgroup),
        words.narrator.numbers.p(estimate.p_value if estimate else None).text,
    )
    limits = (
        (effect.low, effect.high) if effect and effect.low is not None and effect.high is not None else None
    )
    is_overall = subgroup.level is None
    return ForestRow(label, cells, effect.value if effect else None, limits, not is_overall, is_overall)


def _figure(words: _Wording) -> Figure:
    result, narrator, say = words.result, words.narrator, words.say
    rows = [_row(words, say("subgroups.overall"), result.overall)]
    for split in result.splits:
        p = narrator.numbers.p(split.interaction.p_value) if split.interaction else UNDEFINED
        rows.append(ForestRow(narrator.axis(split.term.expression), ((), (), (), p.text)))
        rows += [_row(words, literal(subgroup.level or ""), subgroup) for subgroup in split.subgroups]
    counted = "size" if result.overall.events is None else "events"
    headers = tuple(
        say("column.p" if key == "p" else f"subgroups.header.{key}")
        for key in ("group", counted, "effect", "p", "interaction")
    )
    panel = Forest(
        words.say("axis.ratio") if words.law else words.symbol,
        (),
        headers,
        tuple(rows),
        is_ratio=words.law is not None,
    )
    others = [term for term in words.context.model.terms if term != result.exposure]
    incomplete = [
        split for split in result.splits if sum(group.size for group in split.subgroups) < result.overall.size
    ]
    has_gap = any(group.effect is None for split in result.splits for group in split.subgroups)
    parting = [split for split in result.splits if split.term in others]
    adjusted = "note.subgroups.adjusted.others" if parting else "note.subgroups.adjusted"
    strata = strata_of(words.context.model)
    notes = [
        words.contrast("note.subgroups"),
        words.context.say("note.response") if logged(words.context.design.response.expression) else (),
        say(adjusted, terms=words.context.term_names(others), factors=words.factors(parting))
        if others
        else (),
        say("note.subgroups.strata", strata=words.context.term_names(strata)) if strata else (),
        say("note.subgroups.incomplete", factors=words.factors(incomplete)) if incomplete else (),
        say("note.subgroups.gaps") if has_gap else (),
        words.context.errors_kind_note,
    ]
    return narrator.figure("subgroups", [panel], notes, exposure=words.exposure, response=words.outcome)


def _test_name(context: ModelContext, test: Test) -> Text:
    is_f = context.model.errors.is_classical and not context.model.law
    return context.say(
        f"subgroups.test.{'ratio' if isinstance(test, RatioTest) else 'f' if is_f else 'wald'}"
    )


def _held(words: _Wording, others: Sequence[Term]) -> Text:
    context, strata = words.context, strata_of(words.context.model)
    adjusted = words.say("subgroups.adjusting", terms=context.term_names(others)) if others else ()
    stratified = words.say("subgroups.stratified", strata=context.term_names(strata)) if strata else ()
    return join([adjusted, stratified], "，并")


def _whole_sample(words: _Wording, key: str) -> Text:
    context, result = words.context, words.result
    if (estimate := result.overall.estimate) is None or estimate.p_value is None or not result.overall.effect:
        return ()
    others = [term for term in context.model.terms if term != result.exposure]
    held = _held(words, others)
    is_directed = estimate.is_significant(context.model.alpha) and "against" not in key
    direction = words.direction(1 if estimate.value > 0 else -1) if is_directed else ()
    return words.effect(
        f"{key}.directed{'.step' * (not context.design.sole_coding(result.exposure.expression))}"
        if direction
        else key,
        result.overall,
        direction=direction,
        held=held,
        adjusted=words.say("subgroups.adjusted", held=held) if held else (),
        contrast=words.contrast("subgroups.contrast"),
        verdict=words.say(
            "word.significant" if estimate.is_significant(context.model.alpha) else "word.insignificant"
        ),
        p=context.narrator.p(estimate.p_value),
    )


def whole_sample_finding(context: ModelContext, result: Subgroups) -> Point:
    """It names what was adjusted for, since the study's main model may have found otherwise."""
    estimate = result.overall.estimate
    is_found = estimate and estimate.is_significant(context.model.alpha)
    signs = (1 if estimate.value > 0 else -1,) if estimate and is_found else ()
    answer = Answer(context.design.response.expression, result.exposure.expression, signs)
    words = _Wording(context, result)
    is_adjusted = len(context.model.terms) > 1 or bool(strata_of(context.model))
    against = _whole_sample(words, "finding.subgroups.against" + ".crude" * (not is_adjusted))
    return Point(_whole_sample(words, "finding.subgroups.whole"), frozenset([answer]), against=against)


def report_subgroups(context: ModelContext, result: Subgroups | None, stands_alone: bool) -> Contribution:
    """`stands_alone`: the model of the whole sample is not reported before it."""
    if result is None:
        return Contribution()
    words = _Wording(context, result)
    say, figure = words.say, _figure(words)
    differing = [split for split in result.splits if context.model.rejects(split.interaction)]
    alike = [split for split in result.splits if split.interaction and split not in differing]
    untested = [split for split in result.splits if not split.interaction]
    p_values = [context.narrator.p(split.interaction.p_value) for split in alike if split.interaction]
    with_p: list[Value] = [
        context.say("effect.with_p", name=words.factors([split]), p=p)
        for split, p in zip(alike, p_values, strict=True)
    ]
    key = "subgroups.alike" if len(alike) == 1 else "subgroups.alike.several"
    scant = scant_events(context.model, result)
    is_crude = len(context.model.terms) == 1 and not (strata_of(context.model) or context.model.setup.effects)
    text = paragraph(
        say(
            "subgroups.lead" + ".crude" * is_crude, factors=words.factors(list(result.splits)), figure=figure
        ),
        context.say("subgroups.logged") if logged(context.design.response.expression) else (),
        say("subgroups.linear") if result.exposure.expression in context.narrator.curved else (),
        _whole_sample(words, "subgroups.whole") if stands_alone else (),
        () if differing else words.span() + words.found_alone(),
        *map(words.difference, differing),
        say(key, factors=with_p if len(alike) > 1 else words.factors(alike), p=p_values[0]) if alike else (),
        say("subgroups.untested", factors=words.factors(untested)) if untested else (),
        say("subgroups.thin", count=scant) if scant is not None else (),
    )
    tests = [_test_name(context, split.interaction) for split in result.splits if split.interaction]
    names = join(list(dict.fromkeys(tests)), "或")
    finding = "finding.subgroups" if differing else "finding.subgroups.none"
    named = words.factors(differing or alike)
    content = Contribution(
        [*text, figure],
        [Method("effects", say("methods.subgroups", test=names))] if tests else [],
        findings=[
            say(finding, factors=named if differing else either(named), stronger=words.stronger(differing))
        ]
        if tests
        else [],
        limitations=[
            *[say("limitation.subgroups")] * bool(differing and len(differing) + len(alike) > 1),
            *[say("limitation.subgroups.thin")] * (scant is not None),
        ],
        variables=[(split.term.expression, "other") for split in result.splits],
        splits=[split.term.expression for split in result.splits],
    )
    return under_heading(context.narrator, "subgroups", content)
