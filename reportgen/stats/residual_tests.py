"""Tests of a model's assumptions. Each comes with the size of the departure, and is None where undefined."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from reportgen.arrays import Floats, Integers, lengths
from reportgen.evidence import Test
from reportgen.stats.descriptives import moments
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
    scores /= max(scores.max(), -scores.min())
    powers = np.empty((fit.size, 2), order="F")
    squares = np.multiply(scores, scores, out=powers[:, 0])
    np.multiply(squares, scores, out=powers[:, 1])
    return _omitted("reset", inference, powers)


def omitted_intercept(inference: Inference) -> Departure | None:
    return _omitted("intercept", inference, np.ones((inference.fit.size, 1)))


def _omitted(name: str, inference: Inference, candidates: Floats) -> Departure | None:
    """The F test of adding columns, under the model's own covariance.

    The size is the share of the residual variation that they explain.
    """
    fit = inference.fit
    candidates = fit.reduction.whiten(candidates)
    added = fit.unexplained(candidates)
    reduction = Reduction(added, fit.residuals, intercept=False, tolerance=1e-12)
    # With two or three distinct fitted values, their powers add less than two dimensions.
    is_new = reduction.norms[:-1] > 1e-7 * lengths(candidates)
    columns = reduction.independent(np.flatnonzero(is_new).tolist())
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
    inner, second = _difference_products(fit)
    trace = 2 * (n - 1) - np.trace(inner)
    trace_of_square = 2 * (3 * n - 4) - 2 * second + np.sum(inner**2)
    mean = trace / df
    variance = 2 * (trace_of_square - trace * mean) / (df * (df + 2))
    total = mean * (4 - mean) / variance - 1
    a, b = total * mean / 4, total * (1 - mean / 4)
    p_value = 2 * min(special.betainc(a, b, d / 4), special.betainc(b, a, 1 - d / 4))
    return Departure("durbin_watson", Test(d, float(p_value)), float(abs(d - mean) / 2))


def _difference_products(fit: Fit) -> tuple[Floats, float]:
    """QᵀAQ and the trace of QᵀA²Q, where A = DᵀD and D takes the differences of neighbouring rows."""
    inner = np.zeros((len(fit.columns),) * 2)
    lagged = 0.0
    for rows in fit.blocks():
        differences = np.diff(fit.basis(slice(rows.start, rows.stop + 2)), axis=0)
        own = differences[: rows.stop - rows.start]
        inner += own.T @ own
        lagged += float(np.vdot(differences[:-1], differences[1:]))
    # DDᵀ has 2 on its diagonal and −1 beside it.
    return inner, float(2 * np.trace(inner) - 2 * lagged)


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
    _, _, skewness, kurtosis = moments(fit.residuals)
    if fit.df_residual < 3 or skewness is None or kurtosis is None:
        return None
    size = max(abs(skewness), abs(kurtosis) / 2)
    if test := shapiro_wilk(fit.residuals):
        return Departure("shapiro_wilk", test, size)
    test = anderson_darling(fit.residuals)
    return Departure("anderson_darling", test, size) if test else None
