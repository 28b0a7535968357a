"""The path diagram: each path's coefficient on its arrow."""

from collections.abc import Sequence

from reportgen.document.nodes import Figure
from reportgen.document.path_diagram import Arrow, Link, PathDiagram
from reportgen.document.text import Text
from reportgen.models.findings.values import Effect
from reportgen.models.mediation.equations import Path
from reportgen.sections.mediation.context import MediationContext
from reportgen.wording.catalogue import Value, join


def _link(context: MediationContext, path: Path, effects: Sequence[Effect]) -> Link:
    """A solid line goes with a star, so that the two never disagree."""
    numbers = context.narrator.with_stars().numbers
    lines, is_solid = [], False
    for effect in effects:
        estimate = effect.estimate
        assert estimate is not None
        number = numbers.coefficient(estimate)
        if context.speaks_in_beta and effect.column is not None:
            number = numbers.statistic(context.of(path).linear.slopes[effect.column].beta)
        lines.append(numbers.starred(number, estimate.p_value).text)
        is_solid |= bool(numbers.star_level(estimate.p_value))
    return Link(tuple(lines), is_solid)


def _path_link(context: MediationContext, path: Path, total: Path | None) -> Link:
    """A moderated path is given at the moderator's average, which no choice of reference changes."""
    link = _link(context, path, path.effects)
    lines = list(link.label)
    if total:
        pairs = zip(lines, _link(context, total, total.effects).label, strict=True)
        lines = [context.say("mediation.label.total", direct=own, total=whole) for own, whole in pairs]
    if len(lines) > 1:
        lines = [
            context.say("mediation.label.dummy", number=str(number), value=line)
            for number, line in enumerate(lines, 1)
        ]
    return Link(tuple(lines), link.is_solid)


def _moderation(context: MediationContext, path: Path) -> Link | None:
    if (interaction := context.result.interactions.get(path)) is None:
        return None
    if interaction.coefficient:
        return _link(context, path, [interaction.coefficient])
    numbers, test = context.narrator.with_stars().numbers, interaction.claim.test
    p_value = test.p_value if test else None
    f = numbers.starred_statistic(test)
    return Link((context.say("mediation.label.f", f=f),), bool(numbers.star_level(p_value)))


def _notes(context: MediationContext, has_total: bool) -> list[Value]:
    result = context.result
    products = [interaction.coefficient for interaction in result.interactions.values()]
    parts = {
        "beta" if context.speaks_in_beta else "b": True,
        "total": has_total,
        "average" + ".groups" * context.moderator_is_categorical: bool(products),
        "product": any(products),
        "product_test": not all(products),
        "controls": bool(result.roles.controls),
    }
    clauses = [context.say(f"mediation.diagram.{part}") for part in parts if parts[part]]
    return [join([join(clauses, "，"), "。"]), _groups_note(context)]


def _groups_note(context: MediationContext) -> Text:
    levels = list(context.result.direct.columns)
    if len(levels) == 1:
        return context.comparison(context.result.effects[0].level)
    dummies = [
        context.say("mediation.note.dummy", number=str(number), **context.groups(level))
        for number, level in enumerate(levels, 1)
    ]
    return context.say("mediation.note.dummies", dummies=join(dummies, "，"), **context.groups(levels[0]))


def path_diagram(context: MediationContext) -> Figure:
    result, roles = context.result, context.result.roles
    boxes = [roles.predictor, *roles.mediators, roles.outcome]
    totals = [own.paths[0] for own in result.appraisals if own.role == "total" and not result.interactions]
    arrows = tuple(
        Arrow(
            boxes.index(path.source),
            boxes.index(path.target),
            _path_link(context, path, totals[0] if totals and path is result.direct else None),
            _moderation(context, path),
        )
        for equation in result.appraisals
        if equation.role != "total"
        for path in equation.paths
    )
    moderator = context.name(roles.moderator).text if roles.moderator else ()
    panel = PathDiagram((), (), tuple(context.name(term).text for term in boxes), arrows, moderator)
    links = [link for arrow in arrows for link in (arrow.link, arrow.moderation) if link]
    notes = [
        *_notes(context, bool(totals)),
        ()
        if all(link.is_solid for link in links)
        else context.say("mediation.diagram.dashed" + ".all" * result.is_relative),
        context.narrator.with_stars().star_note(),
    ]
    return context.narrator.figure("path_diagram", [panel], notes, model=context.model_name, **context.names)
