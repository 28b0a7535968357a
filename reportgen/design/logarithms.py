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
_TAKEN = re.compile(r"ln\([^()]+\)")
_NAMED = re.compile(r"(?i:ln)_?[^\W\d_]\w*")
# A percentage would be of something else: a count plus one, or a rate of change.
_NO_LEVEL = re.compile(r"[加+＋]\s*[1一]|1\s*[+＋]|差|收益|增长率")
_MENTIONED = re.compile(r"对数|(?<![a-z])(ln|log(?![a-z]))", re.IGNORECASE)


def logged_quantity(scope: Scope, name: str) -> str:
    """What a column is the natural logarithm of, by `log_of` or by the user's other words for it."""
    declared = scope.declaration(ColumnName(name))
    columns = _columns_behind(scope, name)
    if declared.log_of or not columns:
        return declared.log_of or ""
    definition = (declared.definition or "").strip("。 ")
    own_label = scope.dataset.source(columns[0]).column.label if len(columns) == 1 else ""
    label = declared.label or own_label or name
    # In other fields a bare 对数 is often to base 10.
    labelled = _LABELLED.fullmatch(label) if scope.is_econometric else None
    is_named = scope.is_econometric and label != name and _NAMED.fullmatch(name)
    if not (labelled or is_named or _DEFINED.fullmatch(definition)) or _NO_LEVEL.search(label + definition):
        return ""
    quantity = next(filter(None, labelled.groups())) if labelled else label
    return quantity if all(_may_be_logarithms(scope.dataset.variable(own)) for own in columns) else ""


def _columns_behind(scope: Scope, name: str) -> list[str]:
    """Itself, the file's column that it renames, or those that it adds or subtracts as they stand."""
    recipe = scope.derivations.get(name)
    if recipe is None:
        return [name]
    formula = recipe if isinstance(recipe, str) else getattr(recipe, "spelling", "")
    parts = [part.strip() for part in re.split("[-+]", formula, maxsplit=1)]
    found = [scope.dataset.find(part) for part in parts if not _TAKEN.fullmatch(part)]
    return [column for column in found if column] if all(found) else []


def _may_be_logarithms(variable: Variable) -> bool:
    if variable.factor or variable.values is None:
        return False
    values = variable.values[~np.isnan(variable.values)]
    return bool((np.abs(values) <= LARGEST_LOGARITHM).all() and (values != values.round()).any())


def mentions_logarithm(scope: Scope, name: str) -> bool:
    """Then its zero is arbitrary, whatever its base and whatever was added first."""
    declared = scope.declaration(ColumnName(name))
    return any(_MENTIONED.search(text or "") for text in (name, declared.label, declared.definition))
