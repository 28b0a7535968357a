"""Whether the cases that a model lost to gaps had its event more or less often than those that it kept."""

from dataclasses import dataclass

import numpy as np

from reportgen.models.likelihood.logistic import Logistic
from reportgen.models.model import Model
from reportgen.stats.contingency import compare_counts
from reportgen.terms.tree import ColumnName

_FEWEST = 20  # cases left out, whose outcome is known
_LEAST_SHARE = 0.05  # of those kept


@dataclass(frozen=True)
class LeftOutShares:
    left_out: float
    kept: float
    p_value: float


def compare_left_out(model: Model) -> LeftOutShares | None:
    design, response = model.design, model.design.response.expression
    sample = design.sample
    if (
        not isinstance(model.law, Logistic)
        or not isinstance(response, ColumnName)
        or design.weights is not None
    ):
        return None
    values = sample.scope.variable(response.name).numbers()
    event = values[sample.rows][design.observed.argmax()]
    lost = values[np.isin(sample.scope.row_numbers, sample.dropped_rows) & ~np.isnan(values)] == event
    if len(lost) < max(_FEWEST, _LEAST_SHARE * sample.size):
        return None
    counts = np.array([[own.sum(), len(own) - own.sum()] for own in (lost, design.observed == 1)])
    compared = compare_counts(counts)
    if compared is None or compared.test.p_value is None:
        return None
    return LeftOutShares(float(lost.mean()), float(design.observed.mean()), compared.test.p_value)
