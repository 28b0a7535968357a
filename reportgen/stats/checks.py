"""Verdicts on a model. A check fails only where the departure is both clear and large enough to matter."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers, Mask, map_arrays
from reportgen.evidence import Test
from reportgen.stats.distributions import f_critical, t_critical, t_p_value
from reportgen.stats.inference import Inference
from reportgen.stats.influence import Influence
from reportgen.stats.residual_tests import Departure, breusch_pagan, durbin_watson, reset, residual_normality

# Five tests look at every model, so each is held to a stricter level than the report's α.
CLEAR_P = 0.005
MATTERING_SIZE = {
    "linearity": 0.02,
    "independence": 0.3,
    "normality": 1.0,
    "variance": 0.3,
    "outliers": 0.02,
    "intercept": 0.02,
}
HIGH_VIF = 10
LARGE_RESIDUAL = 3
CHANCE_OF_LARGE_RESIDUAL = 0.0027
INFLUENTIAL_COOK = 0.5
DOMINANT_COOK = 1
# Rows, or else events: Vittinghoff and McCulloch (2007); Peduzzi and others (1996).
FEWEST_PER_PARAMETER = 5
AMPLE_PER_PARAMETER = 10
FEWEST_ROWS = 10

# slight: significant but not clear; minor: clear but small.
Verdict = Literal["passed", "slight", "minor", "failed", "untested"]


def find_departures(
    inference: Inference, influence: Influence, rows_are_ordered: bool
) -> dict[str, Departure | None]:
    """From each assumption of least squares, by its key in MATTERING_SIZE."""
    fit = inference.fit
    tests: dict[str, Callable[[], Departure | None]] = {
        "linearity": lambda: reset(inference),
        "independence": lambda: durbin_watson(fit),
        "normality": lambda: residual_normality(fit),
        "variance": lambda: breusch_pagan(fit),
        "outliers": lambda: _largest_residual(influence),
    }
    if not rows_are_ordered:
        del tests["independence"]
    return dict(zip(tests, map_arrays(lambda test: test(), tests.values(), fit.size), strict=True))


def departure_verdict(departure: Departure | None, alpha: float, mattering_size: float) -> Verdict:
    if departure is None:
        return "untested"
    if departure.test.p_value >= alpha:
        return "passed"
    if departure.test.p_value >= CLEAR_P:
        return "slight"
    return "failed" if departure.size >= mattering_size else "minor"


def is_violated(aspect: str, departure: Departure | None, alpha: float) -> bool:
    return departure_verdict(departure, alpha, MATTERING_SIZE[aspect]) == "failed"


def _largest_residual(influence: Influence) -> Departure | None:
    """Bonferroni's test of the largest deleted residual. The size is that row's share of the residual SS."""
    fit = influence.fit
    if np.isnan(influence.deleted).all():
        return None
    row = int(np.nanargmax(np.abs(influence.deleted)))
    statistic = float(influence.deleted[row])
    p_value = min(1.0, fit.size * t_p_value(statistic, fit.df_residual - 1))
    return Departure(
        "outlier", Test(statistic, p_value), float(influence.internal[row] ** 2 / fit.df_residual)
    )


def outlying_rows(influence: Influence, alpha: float) -> Integers:
    """Every row whose deleted residual is significant after Bonferroni's correction."""
    fit = influence.fit
    limit = t_critical(alpha / fit.size, max(fit.df_residual - 1, 1))
    return _by_influence(influence, np.flatnonzero(np.abs(influence.deleted) > limit))


def influential_rows(influence: Influence, outliers: Integers) -> Integers:
    """The rows that the sensitivity refit leaves out."""
    marked = (influence.cooks_distance > INFLUENTIAL_COOK) | (influence.fit.leverage == 1)
    marked[outliers] = True
    return _by_influence(influence, np.flatnonzero(marked))


def influence_verdict(
    largest_cook: float, parameters: int, size: int, changes_a_verdict: bool, has_outlier: bool = False
) -> Verdict:
    """In a small sample, chance alone gives rows that tip a P value near α.

    So a changed verdict fails only with an outlier, or with a row that moves the estimates past their 50%
    confidence region (Cook 1977).
    """
    if largest_cook > DOMINANT_COOK:
        return "failed"
    if changes_a_verdict:
        is_far = largest_cook > f_critical(0.5, parameters, size - parameters)
        return "failed" if has_outlier or is_far else "minor"
    return "slight" if has_outlier or largest_cook > INFLUENTIAL_COOK else "passed"


def leverage_limit(size: int, parameters: int) -> float:
    """Three times the mean, but never below Huber's 0.2, under which no row can carry a fit."""
    return max(3 * parameters / size, 0.2)


def flags(influence: Influence) -> dict[str, Mask]:
    """The rows past each measure's limit."""
    fit = influence.fit
    return {
        "deleted_residual": np.abs(influence.deleted) > LARGE_RESIDUAL,
        "leverage": (fit.leverage > leverage_limit(fit.size, len(fit.columns))) | (fit.leverage == 1),
        "cook": influence.cooks_distance > INFLUENTIAL_COOK,
    }


def flagged_rows(influence: Influence) -> Integers:
    """The rows worth a look, the most influential first."""
    marked = np.any(list(flags(influence).values()), axis=0)
    return _by_influence(influence, np.flatnonzero(marked))


def _by_influence(influence: Influence, rows: Integers) -> Integers:
    distances: Floats = np.nan_to_num(influence.cooks_distance[rows], nan=np.inf)
    return rows[np.argsort(-distances, kind="stable")]


def sample_size_verdict(cases_per_parameter: float) -> Verdict:
    if cases_per_parameter < FEWEST_PER_PARAMETER:
        return "failed"
    return "slight" if cases_per_parameter < AMPLE_PER_PARAMETER else "passed"


def green_sample_size(r2: float, predictors: int) -> float | None:
    """Green's (1991) n ≥ 8(1 − R²)/R² + (m − 1)."""
    return 8 * (1 - r2) / r2 + predictors - 1 if r2 > 0 else None
