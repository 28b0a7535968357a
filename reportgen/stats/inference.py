"""Standard errors, intervals and tests, all from one choice of covariance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.stats.distributions import Test, f_test, t_critical, t_p_value
from reportgen.stats.least_squares import Fit
from reportgen.stats.reduction import triangular


@dataclass(frozen=True)
class Estimate:
    """Without a standard error, as in a perfect fit, the rest is None too."""

    value: float
    std_error: float | None = None
    statistic: float | None = None
    p_value: float | None = None
    low: float | None = None
    high: float | None = None

    def is_significant(self, alpha: float) -> bool:
        return self.p_value is not None and self.p_value < alpha


@dataclass(frozen=True, eq=False)
class Inference:
    fit: Fit
    alpha: float
    kind: str = "classical"  # or hc0…hc3, or cluster
    clusters: Integers | None = None  # each row's cluster, numbered from 0 without gaps

    @property
    def is_classical(self) -> bool:
        return self.kind == "classical"

    @property
    def is_defined(self) -> bool:
        """HC2 and HC3 divide by 1 − h, and clustering needs two clusters."""
        return self.df > 0 and not (self.kind in ("hc2", "hc3") and self.fit.leverage.max() == 1)

    @cached_property
    def cluster_count(self) -> int | None:
        return None if self.clusters is None else int(self.clusters.max()) + 1

    @property
    def df(self) -> int:
        return self.cluster_count - 1 if self.cluster_count else self.fit.df_residual

    @cached_property
    def critical(self) -> float:
        return t_critical(self.alpha, self.df)

    @cached_property
    def _meat(self) -> Floats:
        """M with covariance R⁻¹M·(R⁻¹M)ᵀ. Keeping square roots keeps the accuracy of QR."""
        fit = self.fit
        if self.is_classical:
            return fit.sigma * np.eye(len(fit.columns))
        if self.clusters is not None and self.cluster_count:
            # Stata's factor G/(G−1)·(n−1)/(n−k).
            count = self.cluster_count
            scores = np.zeros((count, len(fit.columns)))
            for rows in fit.blocks():
                np.add.at(scores, self.clusters[rows], fit.basis(rows) * fit.residuals[rows, None])
            return triangular(scores).T * math.sqrt(count / (count - 1) * (fit.size - 1) / fit.df_residual)
        # MacKinnon and White (1985).
        weights = fit.residuals * (math.sqrt(fit.size / fit.df_residual) if self.kind == "hc1" else 1)
        if self.kind in ("hc2", "hc3"):
            weights = weights / (1 - fit.leverage) ** (0.5 if self.kind == "hc2" else 1)
        blocks = [triangular(fit.basis(rows) * weights[rows, None]) for rows in fit.blocks()]
        return triangular(np.vstack(blocks)).T

    def error_root(self, contrasts: Floats) -> Floats:
        """L such that the covariance of contrasts·b is L·Lᵀ."""
        return contrasts @ self.fit.inverse @ self._meat

    def estimate(self, contrast: Floats) -> Estimate:
        value = float(contrast @ self.fit.coefficients)
        error = float(np.linalg.norm(self.error_root(contrast)))
        # A robust error can vanish, as for a level with one row; that is no evidence of precision.
        if error <= 1e-8 * self.fit.sigma * np.linalg.norm(contrast @ self.fit.inverse):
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
        return self.contrast_test(np.eye(len(self.fit.coefficients))[list(columns)]) if columns else None

    def contrast_test(self, contrasts: Floats) -> Test | None:
        """Wald's F that each of these independent contrasts is zero."""
        if self.fit.is_perfect or (self.cluster_count and len(contrasts) > self.df):
            return None
        directions, triangle = np.linalg.qr((contrasts @ self.fit.inverse).T)
        distances = np.linalg.solve(triangle.T, contrasts @ self.fit.coefficients)
        left, singular, _ = np.linalg.svd(directions.T @ self._meat, full_matrices=False)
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

        A prediction interval needs one error variance for all rows, which robust errors decline to assume.
        """
        errors = np.linalg.norm(self.error_root(rows), axis=1)
        individual = self.critical * np.hypot(errors, self.fit.sigma) if self.is_classical else None
        return rows @ self.fit.coefficients, self.critical * errors, individual


def partial_sum_of_squares(fit: Fit, columns: Sequence[int]) -> float:
    """The rise in the residual sum of squares if these columns leave the model."""
    triangle = triangular(fit.inverse[list(columns)].T)
    distances = np.linalg.solve(triangle.T, fit.coefficients[list(columns)])
    return float(distances @ distances)


def standardized_coefficients(fit: Fit) -> Floats:
    """b·sx/sy for every column, as in SPSS."""
    spreads = fit.reduction.spreads
    return fit.coefficients * spreads[:-1] / spreads[-1]


def partial_correlations(fit: Fit, column: int) -> tuple[float, float]:
    """A column's partial and semi-partial correlation with the response."""
    gain = partial_sum_of_squares(fit, [column])
    signed_root = math.copysign(math.sqrt(gain), fit.coefficients[column])
    partial = signed_root / math.sqrt(gain + fit.ss_residual) if gain else 0.0
    return partial, signed_root / math.sqrt(fit.ss_total)


def significance_boundaries(
    inference: Inference, base: Floats, step: Floats, extra_variance: float = 0.0, offset: float = 0.0
) -> tuple[list[float], bool]:
    """Where the interval of (base + u·step)·b − offset touches zero, and whether it excludes zero far out.

    This quadratic in u gives both the Johnson–Neyman points and Fieller's limits for inverse prediction.
    """
    contrasts = np.array([base, step])
    level, slope = contrasts @ inference.fit.coefficients - [offset, 0]
    root = inference.error_root(contrasts)
    covariance = inference.critical**2 * (root @ root.T + np.diag([extra_variance, 0]))
    a, half_b, c = slope**2 - covariance[1, 1], level * slope - covariance[0, 1], level**2 - covariance[0, 0]
    discriminant = half_b**2 - a * c
    if discriminant <= 0 or a == 0:
        return [], bool(a > 0)
    return sorted(float((-half_b + sign * math.sqrt(discriminant)) / a) for sign in (-1, 1)), bool(a > 0)
