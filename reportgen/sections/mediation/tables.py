"""The table of a mediation's equations, and that of its effects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reportgen.design.scope import Term
from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text, plain
from reportgen.models.mediation.effects import PathEffect
from reportgen.sections.coefficients.rows import (
    RowHead,
    find_column,
    placeholder,
    reference_note,
    row_heads,
    row_notes,
)
from reportgen.sections.coefficients.side_by_side import stacked_table
from reportgen.sections.mediation.context import MediationContext
from reportgen.sections.model_context import ModelContext
from reportgen.terms.tree import Call
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Heading, cell, decimal, row
from reportgen.wording.numbers import as_printed

_ROWS_KEPT_WHOLE = 14
_LONGEST_STUB = 11  # characters


def _centring_note(context: MediationContext) -> Text:
    """What the coefficient of a moderated path stands for."""
    result = context.result
    if not result.interactions:
        return ()
    multiplied = [term for path in result.interactions for term in (path.term, path.moderator) if term]
    centred = dict.fromkeys(
        context.narrator.names(term.expression.argument)
        for term in multiplied
        if isinstance(term.expression, Call) and term.expression.function == "center"
    )
    moderator = next(iter(result.interactions.values())).moderators[0]
    sentence = context.say("mediation.note.centred", variables=list(centred)) if centred else ()
    if coding := context.moderated.design.sole_coding(moderator):
        name = context.narrator.names(moderator)
        level = coding.names[coding.reference]
        return sentence + context.say("mediation.note.at_reference", moderator=name, level=level)
    return sentence or context.say("mediation.note.at_zero")


def _terms(context: MediationContext, equation: ModelContext) -> list[Term]:
    """The controls come last."""
    return sorted(equation.model.terms, key=lambda term: term in context.result.roles.controls)


def _is_long_dummy(equation: ModelContext, head: RowHead) -> bool:
    """Then the note gives its coding."""
    coding = equation.design.sole_coding(head.term.expression)
    return coding is not None and len(coding.present) == 2 and len(plain(head.label)) > _LONGEST_STUB


def _averages_note(context: MediationContext) -> Text:
    """What the text and the diagram give for a path whose row is the reference group's."""
    numbers, slopes = context.narrator.with_stars().numbers, []
    for path in context.result.interactions if context.moderator_is_categorical else ():
        if len(path.effects) == 1 and (estimate := path.effects[0].estimate):
            route = context.chain([path.source, path.target])
            slopes.append(
                context.say("mediation.note.slope", route=route, b=numbers.starred_coefficient(estimate))
            )
    return context.say("mediation.note.average", slopes=join(slopes, "，")) if slopes else ()


def _equation_rows(context: MediationContext, equation: ModelContext, measures: Sequence[str]) -> list[Row]:
    narrator = context.narrator.with_stars()
    numbers, test = narrator.numbers, equation.model.fit.overall_test
    fit: list[Value | None] = [
        numbers.share(equation.linear.r2),
        numbers.starred_statistic(test),
    ]
    response: Value | None = narrator.stub(equation.design.response.expression)
    if equation.model in (own.model for own in context.result.appraisals if own.role == "total"):
        response = context.say("mediation.row.total_equation")
    rows = []
    for head in row_heads([equation], _terms(context, equation), "flat"):
        column = find_column(equation, head)
        cells: list[Value] = [placeholder(equation, head)]
        if column is not None and (b := equation.model.coefficient(column)):
            values = {
                "b": numbers.coefficient(b),
                "se": numbers.estimate(b.std_error),
                "beta": numbers.statistic(equation.linear.slopes[column].beta),
                "t": numbers.starred(numbers.statistic(b.statistic), b.p_value),
            }
            cells = [*(values[measure] for measure in measures), context.interval(b)]
        label = narrator.stub(head.term.expression) if _is_long_dummy(equation, head) else head.label
        rows.append(row(response, label, *fit, *cells, keep_with_next=True))
        response, fit = None, [None, None]
    if len(rows) > _ROWS_KEPT_WHOLE:
        rows[1:] = [replace(line, keep_with_next=False) for line in rows[1:]]
    return [*rows[:-1], replace(rows[-1], keep_with_next=False)]


def equations_table(context: MediationContext) -> Table:
    narrator, equations = context.narrator.with_stars(), list(context.equations.values())
    caption = context.names | {"model": context.model_name}
    if narrator.style.is_stacked:
        titles = [equation.response.text for equation in equations]
        return stacked_table(
            equations,
            titles,
            "mediation",
            notes=[_centring_note(context), _averages_note(context)],
            names=caption,
        )
    measures = ["b", "t"] if context.speaks_in_beta else ["b", "se", "t"]
    measures[-1:-1] = ["beta"] * context.has_beta
    body = [line for equation in equations for line in _equation_rows(context, equation, measures)]
    headings: list[Heading] = [("mediation_response", "left"), ("mediation_predictor", "left")]
    headings += [*decimal("r2", "f", *measures), ("ci", "pair")]
    last, roles = context.outcome, context.result.roles
    heads = row_heads([last], list(last.model.terms), "flat")
    notes = [
        context.say("mediation.note.both" if context.has_beta else "mediation.note.unstandardized"),
        reference_note(
            last, list(last.model.terms), [head.term for head in heads if _is_long_dummy(last, head)]
        ),
        _centring_note(context),
        _averages_note(context),
        ()
        if last.model.errors.is_classical
        else context.say("mediation.note.errors", errors=last.errors_name),
        narrator.unit_note(term.expression for term in (*roles.main, *roles.controls)),
        *row_notes(equations, roles.controls),
        narrator.star_note(),
    ]
    return narrator.table("mediation", headings, body, notes, (), **caption)


def _prints_share(context: MediationContext, effect: PathEffect) -> bool:
    """Where no indirect effect was found, there is nothing to apportion."""
    indirect = context.result.of_kind("indirect", "indirect_total")
    return effect.share is not None and any(own.sign for own in indirect if own.level == effect.level)


def _effect_row(context: MediationContext, label: Text, effect: PathEffect, indented: bool = False) -> Row:
    numbers, estimate = context.narrator.numbers, effect.estimate
    cells: list[Value | None] = [
        numbers.coefficient(estimate),
        numbers.estimate(estimate.std_error),
        *context.limits(estimate),
        None if effect.standardized is None else numbers.statistic(effect.standardized),
    ]
    if effect.share is not None and _prints_share(context, effect):
        cells.append(numbers.percent_cell(effect.share))
    return row(label, *cells, indented=indented, keep_with_next=True)


def _route(context: MediationContext, effect: PathEffect) -> Text:
    roles = context.result.roles
    return context.chain([roles.predictor, *effect.through, roles.outcome])


def _conditional_label(context: MediationContext, effect: PathEffect) -> Text:
    if effect.at:
        return context.condition(effect.at)
    alike = sum(
        (other.kind, other.through, other.level) == (effect.kind, effect.through, effect.level)
        for other in context.result.effects
    )
    if effect.between and alike > 1:
        first, second = map(context.condition, effect.between)
        return context.say("mediation.row.index_between", first=first, second=second)
    return context.say(f"mediation.row.{effect.kind}")


def _effect_rows(context: MediationContext, effects: Sequence[PathEffect]) -> Iterator[Row]:
    """Of one level of the predictor."""
    kinds = "mediation.row.relative" if context.result.is_relative else "mediation.row"
    summed = [effect for effect in effects if effect.kind == "indirect_total"]
    parts = (effect for effect in effects if effect not in summed)
    for (through, _), alike in groupby(parts, lambda effect: (effect.through, effect.kind == "total")):
        first, *others = alike
        if others:
            heading = context.say(f"mediation.row.conditional_{first.kind}", route=_route(context, first))
            yield row(heading, keep_with_next=True)
            for effect in (first, *others):
                yield _effect_row(context, _conditional_label(context, effect), effect, indented=True)
        elif through and summed:
            if through == summed[0].through[:1]:
                yield _effect_row(context, context.say(f"{kinds}.indirect_total"), summed[0])
            yield _effect_row(context, _route(context, first), first, indented=True)
        else:
            yield _effect_row(context, context.say(f"{kinds}.{first.kind}"), first)


def _seem_not_to_add_up(context: MediationContext) -> bool:
    result, numbers = context.result, context.narrator.numbers
    totals, parts = result.of_kind("total"), result.of_kind("direct", "indirect")
    if len(totals) != 1 or result.interactions:
        return False
    (total,), added = (
        [as_printed(numbers.coefficient(own.estimate)) for own in effects] for effects in (totals, parts)
    )
    return abs(total - sum(added)) > 1e-9


def _effect_notes(context: MediationContext) -> list[Value]:
    result = context.result
    bootstrap = context.say("mediation.note.bootstrap")
    scale = "partly_standardized" if result.has_categorical_predictor else "standardized"
    level, *other_levels = result.direct.columns
    between = {effect.between for effect in result.of_kind("index") if effect.between}
    ends = [*map(context.condition, between.pop())] if len(between) == 1 else []
    return [
        () if other_levels else context.comparison(level),
        bootstrap,
        context.say("mediation.note.redrawn", count=result.redrawn) if result.redrawn else (),
        context.say(f"mediation.note.{scale}"),
        context.say("mediation.note.rounding") if _seem_not_to_add_up(context) else (),
        context.say("mediation.note.index_between", first=ends[0], second=ends[1]) if ends else (),
    ]


def effects_table(context: MediationContext) -> Table:
    result = context.result
    has_shares = any(_prints_share(context, effect) for effect in result.effects)
    body: list[Row] = []
    for level, effects in groupby(result.effects, lambda effect: effect.level):
        if result.is_relative:
            body.append(row(context.say("mediation.row.level", **context.groups(level)), keep_with_next=True))
        body += _effect_rows(context, list(effects))
        body[-1] = replace(body[-1], keep_with_next=False)
    if len(body) > _ROWS_KEPT_WHOLE:
        body = [replace(line, keep_with_next=len(line.cells) == 1) for line in body]
    stub = context.say("mediation.column.conditions" if result.interactions else "mediation.column.route")
    measures = ["effect", "se", "low", "high", "standardized", *["share"] * has_shares]
    headings: list[Heading] = [(stub, "left")]
    headings += decimal(*(context.say(f"mediation.column.{measure}") for measure in measures))
    spanners = [cell(None), cell(None), cell(None), cell(context.say("column.ci"), 2)]
    spanners += [cell(None)] * (1 + has_shares)
    key = "conditional_effects" if result.interactions else "effects"
    return context.narrator.table(key, headings, body, _effect_notes(context), spanners, **context.names)
