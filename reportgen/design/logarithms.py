"""Columns that already hold logarithms, so that their effects are told in percentages."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import numpy as np

from reportgen.data.variable import Variable
from reportgen.terms.tree import ColumnName

if TYPE_CHECKING:
    from reportgen.design.scope import Scope

LARGEST_LOGARITHM = 100
_DEFINED = re.compile(r".+[的取]自然对数值?|(?i:ln)[(（][^()（）]+[)）]")
_LABELLED = re.compile(r"对数(.+)|(.+?)[的取(（]?(?:自然)?对数值?[)）]?|(?i:ln)[(（_ ]?([^()（）]{2,})[)）]?")
_NAMED = re.compile(r"(?i:ln)_?[^\W\d_]\w*")
# A percentage would be of something else: a count plus one, or a rate of change.
_NO_LEVEL = re.compile(r"[加+＋]\s*[1一]|1\s*[+＋]|差|收益|增长率")
_MENTIONED = re.compile(r"对数|(?<![a-z])(ln|log(?![a-z]))", re.IGNORECASE)


def logged_quantity(scope: Scope, name: str) -> str:
    """What a column is the natural logarithm of, by `log_of` or by the user's other words for it."""
    declared = scope.declaration(ColumnName(name))
    column = _column_behind(scope, name)
    if declared.log_of or column is None:
        return declared.log_of or ""
    definition = (declared.definition or "").strip("。 ")
    label = declared.label or scope.dataset.source(column).column.label or name
    # In other fields a bare 对数 is often to base 10.
    labelled = _LABELLED.fullmatch(label) if scope.is_econometric else None
    is_named = scope.is_econometric and label != name and _NAMED.fullmatch(name)
    if not (labelled or is_named or _DEFINED.fullmatch(definition)) or _NO_LEVEL.search(label + definition):
        return ""
    quantity = next(filter(None, labelled.groups())) if labelled else label
    return quantity if _may_be_logarithms(scope.dataset.variable(column)) else ""


def _column_behind(scope: Scope, name: str) -> str | None:
    """Itself, or the file's column that it only renames."""
    recipe = scope.derivations.get(name)
    if recipe is None:
        return name
    if isinstance(recipe, str):
        return scope.dataset.find(recipe)
    source = getattr(recipe, "renamed", None)
    return None if source in scope.derivations else source


def _may_be_logarithms(variable: Variable) -> bool:
    if variable.factor or variable.values is None:
        return False
    values = variable.values[~np.isnan(variable.values)]
    return bool((np.abs(values) <= LARGEST_LOGARITHM).all() and (values != values.round()).any())


def mentions_logarithm(scope: Scope, name: str) -> bool:
    """Then its zero is arbitrary, whatever its base and whatever was added first."""
    declared = scope.declaration(ColumnName(name))
    return any(_MENTIONED.search(text or "") for text in (name, declared.label, declared.definition))
