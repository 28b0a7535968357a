"""Tests of independence in a table of counts that has no empty row or column."""

import math

import numpy as np
from scipy import special

from reportgen.arrays import Floats, Integers
from reportgen.evidence import Test
from reportgen.stats.groups import GroupComparison

MAX_TABLES = 10**6
RESAMPLES = 100_000


def compare_counts(counts: Integers) -> GroupComparison | None:
    """Pearson's χ², Yates's or Fisher's test, by the sample size and the expected counts."""
    from scipy import stats

    if min(counts.shape) < 2:
        return None
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    is_fourfold = counts.shape == (2, 2)
    is_sparse = counts.sum() < 40 if is_fourfold else 5 * (expected < 5).sum() > expected.size
    if is_sparse or expected.min() < 1:
        return _fisher(counts)
    corrected = is_fourfold and expected.min() < 5
    result = stats.chi2_contingency(counts, correction=corrected)
    test = Test(float(result.statistic), float(result.pvalue), int(result.dof))
    return GroupComparison("yates" if corrected else "chi_square", test)


def _fisher(counts: Integers) -> GroupComparison:
    """P is the chance of a table with these margins that is no likelier than this one."""
    from scipy import stats

    if counts.shape == (2, 2):
        return GroupComparison("fisher", Test(math.nan, float(stats.fisher_exact(counts).pvalue)))
    # In order of size, so that the order of the levels does not change what is sampled.
    rows = np.sort(counts.sum(axis=1))
    columns = np.sort(counts.sum(axis=0))
    limit = _log_weight(counts) + 1e-7  # equally likely tables differ by rounding
    if (weights := _all_log_weights(rows, columns)) is not None:
        p_value = np.exp(special.logsumexp(weights[weights <= limit]) - special.logsumexp(weights))
        return GroupComparison("fisher", Test(math.nan, float(p_value)))
    tables = stats.random_table(rows, columns, seed=np.random.default_rng(1))
    batches = 50  # bounds the memory
    rarer = sum(int((_log_weight(tables.rvs(RESAMPLES // batches)) <= limit).sum()) for _ in range(batches))
    return GroupComparison("fisher_monte_carlo", Test(math.nan, (rarer + 1) / (RESAMPLES + 1)))


def _log_weight(tables: Integers) -> Floats:
    """Given the margins, a table's probability is in proportion to 1/∏ nᵢⱼ!."""
    return -special.gammaln(tables + 1).sum(axis=(-2, -1))


def _all_log_weights(rows: Integers, columns: Integers) -> Floats | None:
    """Of every table with these margins, filled in cell by cell; None if there are too many.

    scipy can only sample such tables, or permute the cases.
    """
    if len(columns) > len(rows):
        rows, columns = columns, rows
    room = columns[np.newaxis].copy()  # for each partial table, what each column still takes
    weights = np.zeros(1)
    for total in rows:
        left = np.full(len(weights), total)
        for column in range(len(columns)):
            least = np.maximum(0, left - room[:, column + 1 :].sum(axis=1))
            choices = np.minimum(left, room[:, column]) - least + 1
            if choices.sum() > MAX_TABLES:
                return None
            parent = np.repeat(np.arange(len(weights)), choices)
            cells = least[parent] + np.arange(len(parent)) - (np.cumsum(choices) - choices)[parent]
            weights = weights[parent] - special.gammaln(cells + 1)
            left = left[parent] - cells
            room = room[parent]
            room[:, column] -= cells
    return weights
