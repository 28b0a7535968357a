"""Columns that depend on others: which of them to leave out, and what can still be estimated."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, unit_rows
from reportgen.design.matrix import INTERCEPT, split_term
from reportgen.design.structure import is_product
from reportgen.models.family import Columns, Setup
from reportgen.stats.reduction import triangular

_NEGLIGIBLE = 1e-7


def independent_columns(setup: Setup, wanted: Sequence[int]) -> Columns:
    """A factor keeps all its dummies before a term that it determines, and a variable before its products.

    Dropping one dummy instead would leave that term a coefficient that follows the choice of reference.
    """
    design, reduction = setup.design, setup.reduction
    in_order = reduction.independent(wanted)
    if len(in_order) == len(wanted):
        return in_order

    def precedence(column: int) -> tuple[int, int]:
        term = design.regressors[column].term
        if term == INTERCEPT:
            return 0, 0
        numeric, factors = split_term(design.scope, term.expression)
        if is_product(term.expression):
            return 3, len(numeric) + len(factors)
        width = len(design.columns_of(term))
        return (1, -width) if width > 1 else (2, 0)

    exact = reduction.independent(sorted(wanted, key=precedence), within_tolerance=False)
    return reduction.independent(sorted(exact))


@dataclass(frozen=True, eq=False)
class Aliases:
    """Columns outside a model that its own columns determine exactly: X[:, columns] = X·weights."""

    columns: Columns
    weights: Floats
    scales: Floats  # the length of every column of the design

    def can_estimate(self, contrast: Floats) -> bool:
        """Whether the contrast lies in the row space of the design (Searle 1971, §5.4)."""
        own = contrast[list(self.columns)]
        size = np.abs(own) + np.abs(contrast) @ np.abs(self.weights)
        return bool((np.abs(own - contrast @ self.weights) <= _NEGLIGIBLE * size).all())

    def restriction(self, inside: Sequence[int], removed: Sequence[int]) -> Floats:
        """The contrasts that are zero without the removed columns. Aliases that stay take their place."""
        contrasts = unit_rows(inside, len(self.weights))
        staying = [position for position, column in enumerate(self.columns) if column not in removed]
        scales = self.scales[list(inside), None]
        stand_ins = self.weights[np.ix_(inside, staying)] * scales
        if not stand_ins.any():
            return contrasts
        left, singular, _ = np.linalg.svd(stand_ins)
        rank = int((singular > _NEGLIGIBLE * singular[0]).sum())
        return (left[:, rank:] * scales).T @ contrasts


def find_aliases(setup: Setup, columns: Columns, candidates: Sequence[int]) -> Aliases:
    reduction, count = setup.reduction, len(columns)
    norms = reduction.norms[:-1]
    if not candidates:
        return Aliases((), np.zeros((len(norms), 0)), norms)
    triangle = triangular(reduction.triangle[:, [*columns, *candidates]])
    is_exact = np.linalg.norm(triangle[count:, count:], axis=0) <= reduction.rounding[list(candidates)]
    aliased = [column for column, exact in zip(candidates, is_exact, strict=True) if exact]
    weights = np.zeros((len(norms), len(aliased)))
    weights[list(columns)] = np.linalg.solve(triangle[:count, :count], triangle[:count, count:][:, is_exact])
    weights[np.abs(weights) * norms[:, None] <= _NEGLIGIBLE * norms[aliased]] = 0
    return Aliases(tuple(aliased), weights, norms)
