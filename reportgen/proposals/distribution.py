"""A variable at a glance: enough to see a wrong type, a stray code or a gap."""

from typing import Any

import numpy as np

from reportgen.data.columns.profile import ColumnProfile, profile_of
from reportgen.data.spelling import spell_number
from reportgen.data.variable import Variable
from reportgen.design.preparation import Recipe
from reportgen.design.scope import Scope

_BINS = 16


def distribution(variable: Variable) -> dict[str, Any]:
    gaps = {"made_missing": variable.missing_codes}
    if factor := variable.factor:
        counts = np.bincount(factor.index[factor.index >= 0], minlength=len(factor.levels))
        return gaps | {
            "kind": "categorical",
            "missing": int((factor.index < 0).sum()),
            "bars": counts.tolist(),
            "levels": factor.levels,
            "codes": factor.codes,
            "reference": factor.reference,
        }
    assert variable.values is not None
    values = variable.values[~np.isnan(variable.values)]
    record = gaps | {"kind": "numeric", "missing": len(variable.values) - len(values)}
    if not len(values):
        return record
    distinct, counts = np.unique(values, return_counts=True)
    if len(distinct) > _BINS:
        counts, _ = np.histogram((values - distinct[0]) / np.ptp(distinct), _BINS)
    low, middle, high = (spell_number(float(f"{value:.6g}")) for value in np.percentile(values, (0, 50, 100)))
    return record | {
        "bars": counts.tolist(),
        "codes": list(map(spell_number, distinct.tolist())) if len(distinct) <= _BINS else [],
        "low": low,
        "median": middle,
        "high": high,
    }


def derived_profile(scope: Scope, name: str) -> ColumnProfile:
    """A variable that the spec makes, to stand beside the columns. Raises InputError if it cannot be made."""
    if isinstance(scope.derivations[name], Recipe):
        return profile_of(scope.variable(name))
    declared = scope.declarations.get(name)
    values = scope.evaluate(name, scope.term(name).expression)
    return profile_of(Variable(name, (declared and declared.label) or name, values))
