"""How far a model's columns depend on each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.least_squares import Fit
from reportgen.stats.reduction import triangular


def variance_inflation(fit: Fit, columns: Sequence[int]) -> float:
    """The VIF of one column, or the generalized VIF of several (Fox and Monette 1992).

    Uncentred without an intercept, as in SPSS.
    """
    chosen = list(columns)
    if len(chosen) == 1:  # the common case needs no factorization
        return max(1.0, float(fit.reduction.spreads[chosen[0]] * np.linalg.norm(fit.inverse[chosen])) ** 2)
    own = triangular(fit.reduction.triangle[int(fit.intercept) :, chosen])
    inverse = triangular(fit.inverse[chosen].T)
    return max(1.0, float(np.prod(np.diag(own) * np.diag(inverse)) ** 2))


@dataclass(frozen=True, eq=False)
class ConditionIndices:
    eigenvalues: Floats
    indices: Floats
    proportions: Floats  # dimension × column


def condition_indices(fit: Fit) -> ConditionIndices:
    """Belsley, Kuh and Welsch (1980): columns scaled to unit length, not centred, the intercept included."""
    chosen = list(fit.columns)
    scaled = fit.reduction.triangle[:, chosen] / fit.reduction.norms[chosen]
    _, singular, right = np.linalg.svd(scaled, full_matrices=False)
    parts = (right / singular[:, None]) ** 2
    return ConditionIndices(singular**2, singular[0] / singular, parts / parts.sum(axis=0))
