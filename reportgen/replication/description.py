"""The analyses that fit no model: summaries, tests between groups, correlations, scales and survival."""

from collections.abc import Sequence

from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.models.associations import Association, Associations
from reportgen.models.baseline import Baseline
from reportgen.models.comparisons import grouping_of
from reportgen.models.correlations import Correlations
from reportgen.models.measurement import Measurement
from reportgen.models.scales import scoring
from reportgen.models.summaries import Described
from reportgen.models.survival import Survival
from reportgen.replication.part import Part
from reportgen.replication.steps import (
    Compare,
    Components,
    Correlate,
    Cross,
    Formula,
    Note,
    Reliability,
    Summary,
    Survive,
)
from reportgen.terms.tree import Binary, Call, ColumnName, Constant, Expression, unnamed


def summarize(part: Part, variables: Sequence[Described]) -> None:
    def name(term: Term) -> str:
        if part.scope.factor(term.expression):
            return part.groups(term, part.own_rows(term)).name
        return part.number(term.expression)

    numbers = tuple(name(each.term) for each in variables if each.summary)
    counted = tuple(name(each.term) for each in variables if each.frequencies)
    part.add(Summary(numbers, counted, part.weight))


def _score(part: Part, term: Term) -> str:
    """A factor counts as 0 and 1 if it has two levels, and else by its codes."""
    if part.scope.factor(term.expression) and len((grouping := grouping_of(part.sample, term)).levels) == 2:
        return part.indicator(term, grouping.scores)
    if part.scope.factor(term.expression):
        return _level_codes(part, term)
    return part.number(term.expression)


def _level_codes(part: Part, term: Term) -> str:
    """Levels that were merged have one code between them."""
    codes = grouping_of(part.sample, term).codes.tolist()
    groups = part.groups(term)
    total: Expression = Constant(0)
    for code, level in zip(codes, groups.levels, strict=True):
        total = Binary("+", total, Binary("*", Constant(code), ColumnName(part.product([(groups, level)]))))
    return part.define(total, f"{groups.name}_score", lambda name: Formula(name, groups.label, total))


def _test(part: Part, sample: Sample, response: Term, item: Association, by_outcome: bool) -> None:
    """`by_outcome`: the response makes the groups, and not the item."""
    method, test = item.reported
    if test is None:
        part.add(Note("untested", (part.label(item.term),)))
    elif item.table:
        part.add(Cross(part.groups(item.term, sample), part.groups(response, sample), item.table.method))
    elif item.comparison and item.comparison.test:
        measured, grouper = (item.term, response) if by_outcome else (response, item.term)
        name, groups = part.number(measured.expression), part.groups(grouper, sample)
        part.add(
            Compare(name, part.label(measured), groups, method, item.pairwise.method if item.pairwise else "")
        )
    elif item.pair:
        part.add(Correlate((_score(part, response), _score(part, item.term)), method))


def associate(part: Part, result: Associations) -> None:
    for item in result.items:
        _test(part, result.sample, result.response, item, result.outcomes is not None)


def characterize(part: Part, result: Baseline) -> None:
    summarize(part, [each.described for each in result.characteristics])
    for each in result.characteristics:
        if result.by and each.association:
            _test(part, part.own_rows(each.described.term), result.by, each.association, by_outcome=True)


def correlate(part: Part, result: Correlations) -> None:
    controls = []
    for term in result.controls:
        if part.scope.factor(term.expression):
            groups = part.groups(term)
            controls += [part.product([(groups, level)]) for level in groups.levels[1:]]
        else:
            controls.append(part.number(term.expression))
    names = tuple(_score(part, term) for term in result.matrix.terms)
    part.add(Correlate(names, result.matrix.method, tuple(controls), part.weighting))


def survive(part: Part, result: Survival) -> None:
    time = part.number(result.time.expression)
    event = part.indicator(result.status, result.event.occurred.astype(float))
    for groups in (None, *(part.groups(factor.term) for factor in result.factors)):
        part.add(Survive(time, event, groups, result.at))


def _items(part: Part, scale: str) -> list[tuple[Expression, str]]:
    """Through its dimensions, each turned the way that the scale scores it."""
    made = part.scope.preparations[scale]
    items = []
    for source, name in zip(made.sources, part.sheet.items(part.scope, made), strict=True):
        dimension = unnamed(source)
        if not (isinstance(dimension, ColumnName) and scoring(part.scope, dimension)):
            items.append((source, name))
            continue
        for item, own in _items(part, dimension.name):
            is_turned = source in made.reversed_items
            items.append(
                (item, part.sheet.define(f"{own}_r", "", Call("-", ColumnName(own))) if is_turned else own)
            )
    return items


def measure(part: Part, result: Measurement) -> None:
    for scale in result.all_scales:
        names = tuple(name for _, name in _items(part, scale.name))
        part.add(Reliability(part.scope.variable(scale.name).label, names))
    if factors := result.factors:
        pooled = dict(pair for leaf in reversed(result.leaves) for pair in _items(part, leaf.name))
        count = len(factors.rotated_ss) if factors.is_fixed else None
        part.add(
            Components(tuple(pooled[item.source] for item in result.items), bool(factors.loadings), count)
        )
