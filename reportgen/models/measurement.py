"""A `scales` analysis: each scale's reliability item by item, and the factors of all the items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.preparation import Scale, cronbach_alpha
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Scope, Term
from reportgen.errors import refuse
from reportgen.models import factors
from reportgen.models.factors import Factors, Placement
from reportgen.models.records import Record, sample_record
from reportgen.models.scales import Item, dimensions_of, scored_items, usable_rows
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import ScalesOptions
from reportgen.stats.reliability import item_statistics
from reportgen.terms.tree import ColumnName

MAX_ITEMS = 300
LEAST_CITC = 0.3
GOOD_ALPHA, FAIR_ALPHA = 0.8, 0.7


@dataclass(frozen=True)
class ItemFit:
    item: Item
    citc: float | None
    alpha_if_deleted: float | None

    @property
    def is_weak(self) -> bool:
        return self.citc is None or self.citc < LEAST_CITC


@dataclass(frozen=True, eq=False)
class Consistency:
    name: str
    size: int
    alpha: float
    items: tuple[ItemFit, ...]
    dimensions: tuple["Consistency", ...]

    @property
    def node(self) -> ColumnName:
        return ColumnName(self.name)

    def with_dimensions(self) -> Iterator["Consistency"]:
        yield self
        for dimension in self.dimensions:
            yield from dimension.with_dimensions()


@dataclass(frozen=True, eq=False)
class Measurement:
    sample: Sample
    scales: tuple[Consistency, ...]
    items: tuple[Item, ...]  # each once, as the factor analysis has them
    factors: Factors | None
    placements: tuple[Placement, ...]  # one for each of the `leaves`, if there are loadings

    @property
    def all_scales(self) -> list[Consistency]:
        return [part for scale in self.scales for part in scale.with_dimensions()]

    @property
    def leaves(self) -> list[Consistency]:
        return _leaves(self.scales)


def _leaves(scales: Sequence[Consistency]) -> list[Consistency]:
    """The scales that are made of items, and so should each have a factor."""
    parts = {part.name: part for scale in scales for part in scale.with_dimensions()}
    return [part for part in parts.values() if not part.dimensions]


def _scale_terms(options: ScalesOptions, study: Study) -> list[Term]:
    """A dimension that is named beside its scale is reported under it."""
    scope = study.scope
    defined = [name for name, recipe in scope.derivations.items() if isinstance(recipe, Scale)]
    terms = list(dict.fromkeys(study.terms(options.scales or defined)))
    hint = "请先在 derive 中定义量表，如 焦虑: {mean: A1..A7}，再在 scales 中写它的名称。"
    if not terms:
        raise refuse("derive 中没有量表。", hint, quote="scales")
    for term in terms:
        if term.name not in defined:
            raise refuse(f"“{term.name}”不是量表。", hint, quote=term.name)

    def within(name: str) -> set[str]:
        return {inner for part in dimensions_of(scope, name) for inner in (part, *within(part))}

    return [term for term in terms if not any(term.name in within(other.name) for other in terms)]


def _complete(items: Sequence[Item], values: Floats, rows: Mask, owner: str) -> Floats:
    complete = values[rows & ~np.isnan(values).any(axis=1)]
    if len(complete) < 3:
        hint = "请核对题项和缺失值代码；跳答的题目不宜放在一起分析。"
        raise refuse(f"答完{owner}全部题项的只有{len(complete)}行。", hint, quote="scales")
    if constant := [
        item.label for item, span in zip(items, np.ptp(complete, axis=0), strict=True) if not span
    ]:
        message = f"题项“{'”“'.join(constant)}”在答完{owner}的{len(complete)}行中只有一种取值，无法计算相关。"
        raise refuse(message, "请把它从量表中去掉。", quote=constant[0])
    return complete


def _consistency(scope: Scope, name: str, rows: Mask) -> Consistency:
    dimensions = tuple(_consistency(scope, part, rows) for part in dimensions_of(scope, name))
    items, values = scored_items(scope, name)
    complete = _complete(items, values, rows, f"量表“{name}”")
    if (alpha := cronbach_alpha(complete)) is None:
        hint = "请核对题项和反向计分；排序题和比重题不能当作量表。"
        raise refuse(f"量表“{name}”各题之和在每一行都相同，无法计算信度。", hint, quote=name)
    fits = (ItemFit(item, *own) for item, own in zip(items, item_statistics(complete), strict=True))
    return Consistency(name, len(complete), alpha, tuple(fits), dimensions)


def compute(options: ScalesOptions, study: Study) -> Measurement:
    scope, shown = study.scope, shown_parts(study.style, options)
    terms, filters = _scale_terms(options, study), study.filters(options.filter)
    sample = select_rows(scope, terms, filters)
    # Each α rests on all who answered its own items, as does the α of the methods section.
    rows = usable_rows(scope)
    for row_filter in filters:
        rows &= row_filter.verdicts == 1
    scales = tuple(_consistency(scope, term.name, rows) for term in terms)
    pooled: dict[Item, Floats] = {}
    for leaf in _leaves(scales):
        items, values = scored_items(scope, leaf.name)
        for item, column in zip(items, values.T, strict=True):
            pooled.setdefault(item, column)
    items = list(pooled)
    if len(items) > MAX_ITEMS:
        raise refuse(f"共有{len(items)}个题项，至多{MAX_ITEMS}个。", "请分成几个分析。", quote="scales")
    if options.factors and "validity" not in shown:
        raise refuse("隐藏了 validity 时，factors 不起作用。", "请删去其中之一。", quote="factors")
    if not shown & {"validity", "harman"}:
        return Measurement(sample, scales, tuple(items), None, ())
    complete = _complete(items, np.column_stack(list(pooled.values())), rows, "各量表")
    found = factors.analyse(complete, [item.label for item in items], options.factors, "validity" in shown)
    placements = [
        factors.place(found, [items.index(fit.item) for fit in leaf.items])
        for leaf in (_leaves(scales) if found.loadings else ())
    ]
    return Measurement(sample, scales, tuple(items), found, tuple(placements))


def _scale_record(scale: Consistency) -> Record:
    return {
        "term": scale.name,
        "n": scale.size,
        "item_count": len(scale.items),
        "cronbach_alpha": scale.alpha,
        "dimensions": [part.name for part in scale.dimensions],
        "items": [
            {
                "item": fit.item.name,
                "label": fit.item.label,
                "citc": fit.citc,
                "alpha_if_deleted": fit.alpha_if_deleted,
            }
            for fit in scale.items
        ],
    }


def record(measurement: Measurement) -> Record:
    return {
        "sample": sample_record(measurement.sample),
        "scales": list(map(_scale_record, measurement.all_scales)),
        **factors.factors_record(measurement.factors, [item.name for item in measurement.items]),
        "criteria": {
            "alpha": [FAIR_ALPHA, GOOD_ALPHA],
            "citc": LEAST_CITC,
            "loading": factors.SALIENT_LOADING,
            "harman_percent": factors.HARMAN_PERCENT,
            "rows_per_item": factors.ROWS_PER_ITEM,
        },
    }
