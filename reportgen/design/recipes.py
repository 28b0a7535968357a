"""The variable that each of `derive`'s recipes makes, on the rows that the report keeps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.variable import Declaration, Factor, Variable
from reportgen.design import preparation
from reportgen.design.computed import Computed, Indicator, Treated, compute, values_of
from reportgen.design.days import days_between, days_label
from reportgen.design.evaluate import evaluate_with_error, snap
from reportgen.design.items import prepare_scale
from reportgen.design.preparation import Cut, Days, Preparation, Recipe, Scale, Winsorize
from reportgen.errors import refuse, suggest
from reportgen.terms.tree import Expression

if TYPE_CHECKING:
    from reportgen.design.scope import Scope


def make_variable(scope: Scope, name: str, recipe: Recipe | Computed) -> Variable:
    declared = scope.declarations.get(name, Declaration())
    variable = Variable(
        name, declared.label or name, None, label_en=declared.label_en or "", unit=declared.unit or ""
    )
    if isinstance(recipe, Indicator | Treated) and declared.levels:
        return _with_levels(compute(scope, variable, recipe, scope.kept_rows()), dict(declared.levels))
    if isinstance(recipe, Computed):
        return compute(scope, variable, recipe, scope.kept_rows())
    if isinstance(recipe, Scale):
        return replace(variable, values=_score(scope, name, recipe))
    if isinstance(recipe, Cut):
        return _group(scope, variable, recipe, declared.reference)
    if isinstance(recipe, Days):
        return _count_days(scope, variable, recipe)
    return _winsorize(scope, variable, recipe)


def _with_levels(variable: Variable, names: Mapping[str, str]) -> Variable:
    """As in a column of codes, the level that is written first is the reference."""
    if sorted(names) != ["0", "1"] or len(set(names.values())) < 2:
        message = f"“{variable.name}”只取 0 和 1，levels 须为这两个值各起一个名称。"
        raise refuse(message, "请写成 levels: {0: 否, 1: 是}。", quote="levels")
    values, codes = variable.numbers(), tuple(names)
    index = np.where(np.isnan(values), -1, values == float(codes[1])).astype(np.intp)
    return replace(variable, factor=Factor(tuple(names.values()), codes, index, 0))


def _count_days(scope: Scope, variable: Variable, days: Days) -> Variable:
    values = days_between(scope.dataset, days)
    if not days.is_named:
        return replace(variable, values=values, label=days_label(scope.dataset, days))
    scope.preparations[variable.name] = Preparation(days, ())
    unit = variable.unit or ("" if "天" in variable.label else "d")
    return replace(variable, values=values, unit=unit)


def _group(scope: Scope, variable: Variable, cut: Cut, reference: str | None) -> Variable:
    if cut.quantiles:
        cut = preparation.at_quantiles(_source(scope, cut.source, scope.kept_rows())[1], cut)
    source, values = _source(scope, cut.source, scope.kept_rows(), cut.breaks)
    factor = preparation.group_values(values, cut)
    if reference is not None:
        if reference not in factor.levels:
            message = f"变量“{variable.name}”没有“{reference}”这个水平。"
            raise refuse(message, suggest(reference, factor.levels), quote=reference)
        factor = replace(factor, reference=factor.levels.index(reference))
    known = values[~np.isnan(values)]
    is_whole = len(known) and (known == np.rint(known)).all()
    whole_range = (int(known.min()), int(known.max())) if is_whole else None
    scope.preparations[variable.name] = Preparation(cut, (source,), whole_range=whole_range)
    unit = variable.unit or ("" if cut.labels else scope.unit(source))
    return replace(variable, factor=factor, unit=unit)


def _winsorize(scope: Scope, variable: Variable, recipe: Winsorize) -> Variable:
    kept = scope.kept_rows()
    source = scope.term(recipe.source).expression
    values = values_of(scope, recipe.source, source, kept)
    clipped, scope.preparations[variable.name] = preparation.winsorize(recipe, source, values, kept)
    return replace(variable, values=clipped, unit=variable.unit or scope.unit(source))


def _score(scope: Scope, name: str, scale: Scale) -> Floats:
    kept = scope.kept_rows()
    made = scope.preparations[name] = prepare_scale(
        name,
        scale,
        scope.dataset,
        kept,
        lambda text: scope.term(text).expression,
        lambda text, bounds: _source(scope, text, kept, bounds)[1],
    )
    assert made.items is not None
    return preparation.score_scale(made.items, scale)


def _source(scope: Scope, text: str, kept: Mask, bounds: Sequence[float] = ()) -> tuple[Expression, Floats]:
    """A value that only rounding keeps from one of the `bounds` is set to it."""
    rows = np.flatnonzero(kept)
    expression = scope.term(text).expression
    values = np.full(len(scope.row_numbers), np.nan)
    with scope.naming_rows(text, scope.row_numbers[rows]):
        found, error = evaluate_with_error(expression, scope.frame(rows))
    for bound in bounds:
        found = snap(found, bound, error)
    values[rows] = found
    return expression, values
