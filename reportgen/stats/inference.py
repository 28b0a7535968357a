"""Standard errors, intervals and tests, all from one choice of covariance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, unit_rows
from reportgen.evidence import Estimate, Test
from reportgen.stats.clustering import score_root, two_way_products, two_way_root
from reportgen.stats.distributions import f_test, t_critical, t_p_value
from reportgen.stats.groupings import count_of
from reportgen.stats.least_squares import Fit
from reportgen.stats.reduction import triangular


@dataclass(frozen=True, eq=False)
class Inference:
    fit: Fit
    alpha: float
    kind: str = "classical"  # or hc0…hc3, or cluster
    clusterings: tuple[Integers, ...] = ()  # one or two: each row's cluster, numbered from 0 without gaps
    lone: tuple[int, ...] = ()  # columns that lay in one row or cluster until effects were swept out of them

    @property
    def is_classical(self) -> bool:
        return self.kind == "classical"

    @property
    def parameters(self) -> Floats:
        return self.fit.coefficients

    @property
    def is_perfect(self) -> bool:
        return self.fit.is_perfect

    @property
    def is_defined(self) -> bool:
        """HC2 and HC3 divide by 1 − h, and clustering needs two clusters."""
        return self.df > 0 and not (self.kind in ("hc2", "hc3") and self.fit.leverage.max() == 1)

    @cached_property
    def cluster_count(self) -> int | None:
        return min(map(count_of, self.clusterings), default=None)

    @property
    def df(self) -> int:
        return self.cluster_count - 1 if self.cluster_count else self.fit.df_residual

    @cached_property
    def critical(self) -> float:
        return t_critical(self.alpha, self.df)

    @cached_property
    def _clustered(self) -> tuple[Floats, bool]:
        fit = self.fit
        scores = fit.reduction.matrix, fit.residuals, fit.inverse
        if len(self.clusterings) == 1:
            return score_root(*scores, self.clusterings[0]), False
        return two_way_root(fit, two_way_products(*scores, self.clusterings))

    @property
    def is_adjusted(self) -> bool:
        """Whether a two-way covariance had negative eigenvalues, which were set to zero."""
        return len(self.clusterings) > 1 and self._clustered[1]

    @cached_property
    def _meat(self) -> Floats:
        """M with robust covariance R⁻¹M·(R⁻¹M)ᵀ. Keeping square roots keeps the accuracy of QR."""
        fit = self.fit
        if count := self.cluster_count:
            # Stata's factor G/(G−1)·(n−1)/(n−k). As in reghdfe, k lacks effects that are nested in clusters.
            freedom = fit.df_residual + fit.reduction.absorbed.nested
            return self._clustered[0] * math.sqrt(count / (count - 1) * (fit.size - 1) / freedom)
        # MacKinnon and White (1985).
        weights = fit.residuals * (math.sqrt(fit.size / fit.df_residual) if self.kind == "hc1" else 1)
        if self.kind in ("hc2", "hc3"):
            weights = weights / (1 - fit.leverage) ** (0.5 if self.kind == "hc2" else 1)
        blocks = [triangular(fit.basis(rows) * weights[rows, None]) for rows in fit.blocks()]
        return triangular(np.vstack(blocks)).T

    @cached_property
    def _unmeasured(self) -> Floats:
        """Directions of the fit, as rows in Q's coordinates, that lie within one row or one cluster.

        The residuals are zero along them, so a sandwich takes their variance for zero.
        """
        fit = self.fit
        directions = [np.zeros((0, len(fit.columns)))]
        for clusters in self.clusterings:
            for cluster in np.flatnonzero(np.bincount(clusters, fit.leverage) > 1 - 1e-8):
                _, lengths, axes = np.linalg.svd(fit.basis(clusters == cluster), full_matrices=False)
                directions.append(axes[lengths > 1 - 1e-8])
        if not self.is_classical and not self.clusterings:
            directions.append(fit.basis(fit.leverage == 1))
        return np.vstack(directions)

    def is_measured(self, contrasts: Floats) -> bool:
        """False where a robust error would rest on a single row or cluster, as for a level with one row."""
        if any(np.atleast_2d(contrasts)[:, column].any() for column in self.lone):
            return False
        if not len(self._unmeasured):
            return True
        weights = np.atleast_2d(contrasts) @ self.fit.inverse
        missed = np.linalg.norm(weights @ self._unmeasured.T, axis=1)
        return bool((missed <= 1e-6 * np.linalg.norm(weights, axis=1)).all())

    def _error_root(self, weights: Floats) -> Floats:
        """L such that the covariance of contrasts·b is L·Lᵀ. The weights are contrasts·R⁻¹."""
        return weights * self.fit.sigma if self.is_classical else weights @ self._meat

    def _negligible_error(self, weights: Floats) -> Floats:
        """A robust error can vanish, as for a level of equal rows; that is no evidence of precision."""
        return 1e-8 * self.fit.sigma * np.linalg.norm(weights, axis=-1)

    def estimate(self, contrast: Floats) -> Estimate:
        value = float(contrast @ self.fit.coefficients)
        weights = contrast @ self.fit.inverse
        error = float(np.linalg.norm(self._error_root(weights)))
        if error <= self._negligible_error(weights) or not self.is_measured(contrast):
            return Estimate(value)
        statistic, margin = value / error, self.critical * error
        return Estimate(
            value, error, statistic, t_p_value(statistic, self.df), value - margin, value + margin
        )

    @cached_property
    def coefficients(self) -> dict[int, Estimate]:
        identity = np.eye(len(self.fit.coefficients))
        return {column: self.estimate(identity[column]) for column in self.fit.columns}

    def joint_test(self, columns: Sequence[int]) -> Test | None:
        """Wald's F that these coefficients are all zero: the partial F, if the errors are classical.

        None where it does not exist, as with more coefficients than clusters.
        """
        return self.contrast_test(unit_rows(columns, len(self.fit.coefficients))) if columns else None

    def contrast_test(self, contrasts: Floats) -> Test | None:
        """Wald's F that each of these independent contrasts is zero."""
        if self.fit.is_perfect or (self.cluster_count and len(contrasts) > self.df):
            return None
        if not self.is_measured(contrasts):
            return None
        directions, triangle = np.linalg.qr((contrasts @ self.fit.inverse).T)
        distances = np.linalg.solve(triangle.T, contrasts @ self.fit.coefficients)
        left, singular, _ = np.linalg.svd(self._error_root(directions.T), full_matrices=False)
        if singular[-1] <= 1e-8 * self.fit.sigma:
            return None
        whitened = left.T @ distances / singular
        return f_test(whitened @ whitened / len(contrasts), len(contrasts), self.df)

    @cached_property
    def overall_test(self) -> Test | None:
        fit = self.fit
        if self.is_classical and fit.df_model and not fit.is_perfect:
            return f_test(fit.ss_model / fit.df_model / fit.mse, fit.df_model, fit.df_residual)
        return self.joint_test(fit.slopes)

    def bands(self, rows: Floats) -> tuple[Floats, Floats, Floats | None]:
        """Fitted values, and the half-widths of their confidence and prediction intervals.

        A prediction interval needs one error variance for all rows, which robust errors and weights deny.
        """
        weights = rows @ self.fit.inverse
        errors = np.linalg.norm(self._error_root(weights), axis=1)
        if not self.is_classical:
            errors[errors < self._negligible_error(weights)] = np.nan
        if len(self._unmeasured) or self.lone:
            errors[[not self.is_measured(row) for row in rows]] = np.nan
        reduction = self.fit.reduction
        has_one_variance = self.is_classical and reduction.roots is None and not reduction.is_transformed
        individual = self.critical * np.hypot(errors, self.fit.sigma) if has_one_variance else None
        return rows @ self.fit.coefficients, self.critical * errors, individual

    def boundaries(
        self, base: Floats, step: Floats, extra_variance: float = 0.0, offset: float = 0.0
    ) -> tuple[list[float], bool]:
        """Where the interval of (base + u·step)·b − offset touches zero, and if it excludes zero far out.

        This quadratic in u gives the Johnson–Neyman points, and Fieller's limits for inverse prediction.
        """
        contrasts = np.array([base, step])
        level, slope = contrasts @ self.fit.coefficients - [offset, 0]
        root = self._error_root(contrasts @ self.fit.inverse)
        covariance = self.critical**2 * (root @ root.T + np.diag([extra_variance, 0]))
        return touching_points(level, slope, covariance)


def touching_points(level: float, slope: float, covariance: Floats) -> tuple[list[float], bool]:
    """`covariance` is of the level and the slope, times the square of the critical value."""
    a, half_b, c = (
        slope**2 - covariance[1, 1],
        level * slope - covariance[0, 1],
        level**2 - covariance[0, 0],
    )
    discriminant = half_b**2 - a * c
    if discriminant <= 0 or a == 0:
        return [], bool(a > 0)
    return sorted(float((-half_b + sign * math.sqrt(discriminant)) / a) for sign in (-1, 1)), bool(a > 0)


def partial_sum_of_squares(fit: Fit, columns: Sequence[int]) -> float:
    """The rise in the residual sum of squares if these columns leave the model."""
    return restricted_sum_of_squares(fit, unit_rows(columns, len(fit.coefficients)))


def restricted_sum_of_squares(fit: Fit, contrasts: Floats) -> float:
    """The rise in the residual sum of squares if these independent contrasts are held at zero."""
    triangle = triangular((contrasts @ fit.inverse).T)
    distances = np.linalg.solve(triangle.T, contrasts @ fit.coefficients)
    return float(distances @ distances)


def standardized_coefficients(fit: Fit) -> Floats:
    """b·sx/sy for every column, as in SPSS."""
    spreads = fit.reduction.raw_spreads
    return fit.coefficients * spreads[:-1] / spreads[-1]


def partial_correlations(fit: Fit, column: int) -> tuple[float, float]:
    """A column's partial and semi-partial correlation with the response."""
    gain = partial_sum_of_squares(fit, [column])
    signed_root = math.copysign(math.sqrt(gain), fit.coefficients[column])
    partial = signed_root / math.sqrt(gain + fit.ss_residual) if gain else 0.0
    return partial, signed_root / math.sqrt(fit.ss_total)
