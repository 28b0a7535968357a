"""The forest plot of a likelihood model: the ratios of the variables that stand alone."""

import math
from collections.abc import Iterator

from reportgen.document.nodes import Block
from reportgen.document.panels import MAX_FOREST_ROWS, Forest, ForestRow
from reportgen.document.text import Text, literal, plain
from reportgen.models.findings.records import level_name
from reportgen.models.findings.values import Association, Effect
from reportgen.sections.findings.conditions import compared_levels
from reportgen.sections.findings.sizes import ratio_interval, ratio_number
from reportgen.sections.findings.steps import step_phrase
from reportgen.sections.model_context import ModelContext
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import paragraph
from reportgen.wording.numbers import UNDEFINED

_LONGEST_PAIR = 12  # characters of two levels that share a label; longer ones get a row each


def effect_row(context: ModelContext, label: Text, effect: Effect, indented: bool = False) -> ForestRow:
    size, numbers = effect.size, context.narrator.numbers
    if size is None or effect.estimate is None or not (size.low and size.high and math.isfinite(size.high)):
        return ForestRow(label, (UNDEFINED.text, UNDEFINED.text), indented=indented)
    ratio = context.say(
        f"cell.unadjusted.{context.narrator.style.interval}",
        value=ratio_number(context, size, size.value),
        interval=ratio_interval(context, size),
    )
    return ForestRow(
        label, (ratio, numbers.p(effect.estimate.p_value).text), size.value, (size.low, size.high), indented
    )


def _rows(context: ModelContext, association: Association) -> Iterator[ForestRow]:
    first, *others = association.effects
    name = context.name(association.variable).text
    levels = compared_levels(context, first)
    if not others and levels and len(levels[1]) == 1 and len(levels[0] + levels[1][0]) <= _LONGEST_PAIR:
        yield effect_row(
            context, context.say("row.against", name=name, level=levels[0], reference=levels[1][0]), first
        )
    elif first.step:
        is_named = first.step.kind == "values" and first.step.size == 1
        label = name if is_named else step_phrase(context, first.variable, first.step)
        if not is_named and plain(label).startswith(plain(name) + "每"):  # a long one wraps at the bracket
            step = plain(label).removeprefix(plain(name))
            label = context.say("unit.parentheses", name=name, unit=step)
        yield effect_row(context, label, first)
    else:
        yield ForestRow(name)
        effects = {effect.level: effect for effect in association.effects if effect.level is not None}
        for level in sorted([*effects, *first.references]):
            label = literal(level_name(context.design, first.variable, level))
            if level in effects:
                yield effect_row(context, label, effects[level], indented=True)
            else:
                yield ForestRow(label, (context.say("cell.reference"), ()), 1, indented=True)


def forest(context: ModelContext) -> list[Block]:
    """As many whole variables as fit a page, those in focus first."""
    appraisal = context.appraisal
    if not context.shows("forest") or appraisal.standing == "failed":
        return []
    alone = [finding.alone for finding in appraisal.findings if finding.alone and finding.alone.effects]
    if not appraisal.studied:
        return []
    rows: list[ForestRow] = []
    drawn = 0
    for association in alone:
        if len(rows) + len(own := list(_rows(context, association))) <= MAX_FOREST_ROWS:
            rows += own
            drawn += 1
    if sum(row.limits is not None for row in rows) < 2:
        return []
    headers = tuple(context.say(f"column.{key}") for key in ("variable", "ratio_ci", "p"))
    joint: list[Value] = [
        context.name(atom) for own in appraisal.findings if not own.alone for atom in own.group.atoms
    ]
    notes = [
        context.say("note.forest"),
        context.say("note.forest_joint", variables=joint) if joint else (),
        context.say("note.forest_cut") if drawn < len(alone) else (),
    ]
    panel = Forest(context.say("axis.ratio"), (), headers, tuple(rows))
    figure = context.narrator.figure("forest", [panel], notes, response=context.response)
    return [*paragraph(context.say("regression.forest", figure=figure)), figure]
