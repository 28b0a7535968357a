"""Pearson, Spearman and partial correlations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.descriptives import ranks
from reportgen.stats.distributions import t_p_values
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import DEPENDENCE, Reduction, reduce_weighted, triangular, triangular_of_rows


@dataclass(frozen=True, eq=False)
class Correlations:
    matrix: Floats  # NaN for a variable that does not vary
    n: int
    df: int

    @cached_property
    def _p_values(self) -> Floats:
        """By t = r·√(df/(1 − r²)), for Spearman's too, as in SPSS."""
        pairs = np.triu_indices(len(self.matrix))
        r = self.matrix[pairs]
        p_values = np.empty_like(self.matrix)
        with np.errstate(divide="ignore"):
            p_values[pairs] = p_values.T[pairs] = t_p_values(r * np.sqrt(self.df / (1 - r * r)), self.df)
        return p_values

    def p_value(self, first: int, second: int) -> float | None:
        if self.df < 1 or math.isnan(self.matrix[first, second]):
            return None
        return float(self._p_values[first, second])


def correlate(
    variables: Sequence[Floats],
    controls: Sequence[Floats] = (),
    *,
    spearman: bool = False,
    weights: Floats | None = None,
) -> Correlations:
    n = len(variables[0])
    columns = [ranks(values) if spearman else values for values in (*controls, *variables)]
    columns = [np.ones(n), *columns]
    if weights is not None:
        roots = np.sqrt(weights)
        columns = [values * roots for values in columns]
    triangle = triangular_of_rows(*columns)
    held = Reduction(triangle, np.zeros(len(triangle)), True).independent(range(len(controls) + 1))
    own = triangle[:, len(controls) + 1 :]
    rest = triangular(np.column_stack([triangle[:, held], own]))[len(held) :, len(held) :]
    lengths = np.linalg.norm(rest, axis=0)
    unit = rest / np.where(lengths > DEPENDENCE * np.linalg.norm(own, axis=0), lengths, np.nan)
    matrix = unit.T @ unit
    whole = np.round(matrix)
    return Correlations(np.where(np.abs(matrix - whole) < 1e-14, whole + 0.0, matrix), n, n - 1 - len(held))


def survey_p_value(first: Floats, second: Floats, weights: Floats) -> float | None:
    """The larger P of each variable's weighted regression on the other, with HC1 errors (Sribney 2005)."""
    p_values = []
    for x, y in ((first, second), (second, first)):
        reduction = reduce_weighted(np.column_stack([np.ones(len(x)), x]), y, True, weights)
        inference = Inference(fit_columns(reduction, (0, 1), refine=False), 0.05, "hc1")
        if inference.is_perfect:
            return 0.0
        if (test := inference.joint_test([1])) is None:
            return None
        p_values.append(test.p_value)
    return max(p_values)
