"""Tests of a model's assumptions. Each comes with the size of the departure, and is None where undefined."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from reportgen.arrays import Floats, Integers
from reportgen.evidence import Test
from reportgen.stats.descriptives import shape
from reportgen.stats.distributions import chi_square_test, f_test
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.normality import anderson_darling, shapiro_wilk
from reportgen.stats.reduction import Reduction


@dataclass(frozen=True)
class Departure:
    name: str
    test: Test
    size: float


def reset(inference: Inference) -> Departure | None:
    """Ramsey's RESET with squares and cubes of the fitted values."""
    fit = inference.fit
    if fit.ss_model == 0:
        return None
    scores = fit.predicted - (fit.predicted.mean() if fit.intercept else 0)
    scores = scores / np.abs(scores).max()
    return _omitted("reset", inference, np.column_stack([scores * scores, scores * scores * scores]))


def omitted_intercept(inference: Inference) -> Departure | None:
    return _omitted("intercept", inference, np.ones((inference.fit.size, 1)))


def _omitted(name: str, inference: Inference, candidates: Floats) -> Departure | None:
    """The F test of adding columns, under the model's own covariance.

    The size is the share of the residual variation that they explain.
    """
    fit = inference.fit
    candidates = fit.reduction.whiten(candidates)
    added = fit.unexplained(candidates)
    # With two or three distinct fitted values, their powers add less than two dimensions.
    added = added[:, np.linalg.norm(added, axis=0) > 1e-7 * np.linalg.norm(candidates, axis=0)]
    reduction = Reduction(added, fit.residuals, intercept=False, tolerance=1e-12)
    columns = reduction.independent(range(added.shape[1]))
    df = fit.df_residual - len(columns)
    if not columns or df < 1:
        return None
    extra = fit_columns(reduction, columns, refine=False)
    test: Test | None
    if inference.is_classical or extra.is_perfect:
        ratio = extra.ss_model / extra.ss_residual if extra.ss_residual else math.inf
        test = f_test(ratio * df / len(columns), len(columns), df)
    else:
        matrix = np.column_stack([fit.reduction.matrix[:, fit.columns], added[:, columns]])
        wide = fit_columns(
            Reduction(matrix, fit.residuals, fit.intercept), range(matrix.shape[1]), refine=False
        )
        robust = replace(inference, fit=wide)
        test = robust.joint_test(wide.columns[len(fit.columns) :]) if robust.is_defined else None
    return Departure(name, test, extra.r2) if test else None


def breusch_pagan(fit: Fit) -> Departure | None:
    """Koenker's (1981) n·R² of the squared residuals on the model's columns and a constant.

    The size is the coefficient of variation of the variances so fitted.
    """
    squares = fit.residuals**2
    centred = squares - squares.mean()
    if (reduction := fit.reduction).roots is not None:  # weighted residuals, against the columns as they were
        plain = Reduction(reduction.unwhiten(reduction.matrix), squares, fit.intercept)
        fit = fit_columns(plain, fit.columns, refine=False)
    left, df = fit.unexplained(centred), fit.df_model
    if not fit.intercept:
        constant = fit.unexplained(np.ones(fit.size))
        if (length := constant @ constant) > 1e-16 * fit.size:
            left = left - constant * (constant @ left) / length
        else:
            df -= 1
    total = float(centred @ centred)
    if df < 1 or fit.df_residual < 2 or total <= 1e-20 * (squares @ squares):
        return None
    explained = max(total - float(left @ left), 0.0)
    size = math.sqrt(explained / fit.size) / squares.mean()
    return Departure("breusch_pagan", chi_square_test(fit.size * explained / total, df), size)


def durbin_watson(fit: Fit) -> Departure | None:
    """Two-sided P from the beta distribution with d's exact mean and variance (Durbin and Watson 1971).

    The size is the lag-one autocorrelation, taken from d's distance to its mean.
    """
    n, df = fit.size, fit.df_residual
    if df < 3:
        return None
    steps = np.diff(fit.residuals)
    d = float(steps @ steps / (fit.residuals @ fit.residuals))
    # With D the difference operator and A = DᵀD: QᵀAQ and the trace of QᵀA²Q, block by block.
    inner, second = np.zeros((len(fit.columns),) * 2), 0.0
    for rows in fit.blocks():
        basis = fit.basis(slice(max(rows.start - 1, 0), rows.stop + 1))
        padded = np.vstack([basis[:1]] * (rows.start == 0) + [basis] + [basis[-1:]] * (rows.stop >= n))
        differences = np.diff(padded, axis=0)
        inner += differences[1:].T @ differences[1:]
        second += float(np.sum(np.diff(differences, axis=0) ** 2))
    trace = 2 * (n - 1) - np.trace(inner)
    trace_of_square = 2 * (3 * n - 4) - 2 * second + np.sum(inner**2)
    mean = trace / df
    variance = 2 * (trace_of_square - trace * mean) / (df * (df + 2))
    total = mean * (4 - mean) / variance - 1
    a, b = total * mean / 4, total * (1 - mean / 4)
    p_value = 2 * min(special.betainc(a, b, d / 4), special.betainc(b, a, 1 - d / 4))
    return Departure("durbin_watson", Test(d, float(p_value)), float(abs(d - mean) / 2))


def serial_between_clusters(fit: Fit, clusters: Integers) -> Departure | None:
    """The correlation of neighbouring residuals that lie in different clusters, which is its size."""
    crossings = np.flatnonzero(np.diff(clusters))
    earlier, later = fit.residuals[crossings], fit.residuals[crossings + 1]
    products = earlier * later
    if not products.any():
        return None
    size = abs(products.sum()) / (np.linalg.norm(earlier) * np.linalg.norm(later))
    return Departure("serial", chi_square_test(products.sum() ** 2 / (products @ products), 1), float(size))


def residual_normality(fit: Fit) -> Departure | None:
    """Shapiro–Wilk, or Anderson–Darling past its limit. The size is max(|skewness|, |kurtosis|/2)."""
    skewness, kurtosis = shape(fit.residuals)
    if fit.df_residual < 3 or skewness is None or kurtosis is None:
        return None
    size = max(abs(skewness), abs(kurtosis) / 2)
    if test := shapiro_wilk(fit.residuals):
        return Departure("shapiro_wilk", test, size)
    test = anderson_darling(fit.residuals)
    return Departure("anderson_darling", test, size) if test else None
