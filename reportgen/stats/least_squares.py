"""The one least-squares step that serves every model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Mask, lengths, map_arrays
from reportgen.stats.double_double import residual_and_gradient
from reportgen.stats.reduction import Reduction, row_blocks

_EPSILON = float(np.finfo(float).eps)
_WANTED_ACCURACY = 5e-14
_SWEEPING_ERROR = 1e-11
_MAX_REFINEMENTS = 4


@dataclass(frozen=True, eq=False)
class Fit:
    """Arrays span all the columns of the design matrix, with zeros for those not in the model."""

    reduction: Reduction
    columns: tuple[int, ...]
    coefficients: Floats
    inverse: Floats  # R⁻¹, so that (XᵀX)⁻¹ = inverse·inverseᵀ
    ss_model: float
    ss_residual: float  # exactly 0 for a perfect fit

    @property
    def size(self) -> int:
        return self.reduction.size

    @property
    def intercept(self) -> bool:
        return self.reduction.intercept

    @property
    def slopes(self) -> tuple[int, ...]:
        return self.columns[int(self.intercept) :]

    @property
    def df_model(self) -> int:
        return len(self.slopes)

    @property
    def df_residual(self) -> int:
        return self.size - len(self.columns) - self.reduction.absorbed.used

    @property
    def is_perfect(self) -> bool:
        return self.ss_residual == 0

    @property
    def ss_total(self) -> float:
        """Uncentred without an intercept, and so are R² and adjusted R²."""
        if self.reduction.is_transformed:
            return float(self.reduction.raw_spreads[-1] ** 2)
        return self.ss_model + self.ss_residual

    @property
    def mse(self) -> float:
        return self.ss_residual / self.df_residual

    @property
    def sigma(self) -> float:
        return math.sqrt(self.mse)

    @property
    def r2(self) -> float:
        """Absorbed effects count as explaining. With instruments it may be negative."""
        if self.reduction.is_transformed:
            return 1 - self.ss_residual / self.ss_total
        return self.ss_model / self.ss_total

    @property
    def r2_within(self) -> float:
        return 1 - self.ss_residual / float(self.reduction.spreads[-1] ** 2)

    @property
    def adjusted_r2(self) -> float:
        return 1 - self.mse / (self.ss_total / (self.size - self.intercept))

    @cached_property
    def fitted(self) -> Floats:
        return (self.reduction.actual or self.reduction).matrix @ self.coefficients

    @property
    def predicted(self) -> Floats:
        """On the response's own scale. `fitted` and `residuals` carry the roots of any weights."""
        return self.reduction.unwhiten(self.fitted)

    @cached_property
    def residuals(self) -> Floats:
        return np.zeros(self.size) if self.is_perfect else self.reduction.observed - self.fitted

    def basis(self, rows: slice | Mask) -> Floats:
        """These rows of Q = X·R⁻¹."""
        return self.reduction.matrix[rows] @ self.inverse

    def blocks(self) -> list[slice]:
        return list(row_blocks(self.size, len(self.coefficients)))

    @cached_property
    def leverage(self) -> Floats:
        """The hat matrix's diagonal; exactly 1 where a row alone determines a coefficient."""

        def of_block(rows: slice) -> Floats:
            basis = self.basis(rows)
            return np.einsum("ij,ij->i", basis, basis)

        hat = np.concatenate(map_arrays(of_block, self.blocks(), self.size))
        hat[hat > 1 - 1e-8] = 1
        return hat

    def added_variable(self, column: int) -> tuple[Floats, Floats]:
        """A column and the response, each less what the other columns explain (Frisch–Waugh)."""
        direction = self.inverse[column]
        rest = self.reduction.matrix @ (self.inverse @ direction) / (direction @ direction)
        unwhiten = self.reduction.unwhiten
        return unwhiten(rest), unwhiten(self.residuals + self.coefficients[column] * rest)

    def unexplained(self, values: Floats) -> Floats:
        """What is left of some columns after regression on the model's."""
        left = self._less_projection(values)
        # A pass errs by about ε·κ of what it starts from. Where that matters, a second removes the error.
        error = _EPSILON * _condition(self.reduction, self.inverse) * lengths(values)
        return self._less_projection(left) if (error > _WANTED_ACCURACY * lengths(left)).any() else left

    def _less_projection(self, values: Floats) -> Floats:
        matrix = self.reduction.matrix
        # Transposed, so that each column of the result lies together in memory.
        projection = (values.T @ matrix @ self.inverse @ self.inverse.T @ matrix.T).T
        return np.subtract(values, projection, out=projection)


def _condition(reduction: Reduction, inverse: Floats) -> float:
    """κ of the model's columns, scaled to unit length."""
    return float(np.linalg.norm(inverse * reduction.norms[:-1, None]))


def fit_columns(reduction: Reduction, columns: Sequence[int], *, refine: bool = True) -> Fit:
    """The columns must be independent. `refine=False` never goes back to the rows."""
    count, chosen = len(columns), list(columns)
    triangle = reduction.submodel(columns)
    inverse = np.zeros((reduction.matrix.shape[1], count))
    coefficients = np.zeros(len(inverse))
    # On a triangle, LU never pivots: this is back substitution.
    inverse[chosen] = np.linalg.inv(triangle[:count, :count])
    coefficients[chosen] = np.linalg.solve(triangle[:count, :count], triangle[:count, count])
    residual_norm = abs(triangle[count, count])

    norms = reduction.norms[:-1]
    # How far rounding the data alone can move a fitted value.
    noise = _EPSILON * (reduction.norms[-1] + np.abs(coefficients) @ norms)
    if (
        refine
        and count
        and not reduction.is_transformed
        and _needs_refinement(inverse, coefficients, norms, residual_norm, noise)
    ):
        coefficients, residual_norm = _refine(reduction, inverse, coefficients)
    if reduction.actual:  # the residuals are those of the regressors themselves (Wooldridge 2010, §5.2.2)
        residual_norm = float(np.linalg.norm(reduction.actual.triangle @ np.append(coefficients, -1)))
    if reduction.unswept is not None:
        noise += _SWEEPING_ERROR * (reduction.unswept @ np.append(np.abs(coefficients), 1))
    # A coefficient is zero if leaving its column out would change the fit by rounding error alone.
    coefficients[np.abs(coefficients) <= 2 * noise * np.linalg.norm(inverse, axis=1)] = 0
    slopes = chosen[int(reduction.intercept) :]
    explained = triangle[int(reduction.intercept) : count, count]
    ss_model = float(explained @ explained) if coefficients[slopes].any() else 0.0
    ss_residual = 0.0 if residual_norm <= 4 * noise and ss_model else float(residual_norm**2)
    return Fit(reduction, tuple(columns), coefficients, inverse, ss_model, ss_residual)


def _needs_refinement(
    inverse: Floats, coefficients: Floats, norms: Floats, residual_norm: float, noise: float
) -> bool:
    """Each coefficient's first-order error bound (Higham 2002, §20.1), against its size or its scatter."""
    sensitivity = np.linalg.norm(inverse, axis=1)
    scaled_covariance = inverse @ (inverse * norms[:, None]).T
    error = sensitivity * noise + _EPSILON * residual_norm * np.linalg.norm(scaled_covariance, axis=1)
    return bool(
        (error > _WANTED_ACCURACY * np.maximum(np.abs(coefficients), sensitivity * residual_norm)).any()
    )


def _refine(reduction: Reduction, inverse: Floats, coefficients: Floats) -> tuple[Floats, float]:
    """Corrected seminormal equations (Björck 1996, §6.6.5), with r and Xᵀr in double-double."""
    norms = reduction.norms[:-1]
    condition = _condition(reduction, inverse)
    for _ in range(_MAX_REFINEMENTS):
        residuals, gradient = residual_and_gradient(reduction.matrix, reduction.observed, coefficients)
        shift = inverse.T @ gradient
        correction = inverse @ shift
        coefficients = coefficients + correction
        # Each pass shrinks the error by about ε·κ², so a well-conditioned problem needs only one.
        left = _EPSILON * condition**2 * np.linalg.norm(correction * norms)
        if left <= _EPSILON * np.abs(coefficients * norms)[inverse.any(axis=1)].min():
            break
    return coefficients, math.sqrt(max(float(residuals @ residuals - shift @ shift), 0))
