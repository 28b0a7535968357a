"""The bootstrap against a plain loop that draws the same rows and refits each resample."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from reportgen.stats import bootstrap
from reportgen.stats.bootstrap import Regression, hangs_on_the_seed, resample

REGRESSIONS = [Regression([0, 1, 2], 3, 1), Regression([0, 1, 2, 3], 4, 2)]


def sample(rows=40, offset=0):
    random = np.random.default_rng(5)
    control, x, m, y = random.normal(size=(4, rows))
    return np.column_stack([np.ones(rows), control, x + offset, m + x, y + m])


def refitted(matrix, count, clusters):
    random = np.random.default_rng(7)
    members = [np.flatnonzero(clusters == unit) for unit in range(clusters.max() + 1)]
    kept, redrawn = [], 0
    while len(kept) < count:
        rows = matrix[
            np.concatenate([members[unit] for unit in random.integers(len(members), size=len(members))])
        ]
        if np.linalg.matrix_rank(rows[:, :4]) < 4:
            redrawn += 1
            continue
        fits = [np.linalg.lstsq(rows[:, own.predictors], rows[:, own.response])[0] for own in REGRESSIONS]
        kept.append([fits[0][-1], *fits[1][-2:]])
    return np.array(kept), redrawn


@pytest.mark.parametrize("is_clustered", [False, True])
@pytest.mark.parametrize("stores_products", [True, False])
def test_each_resample_is_a_refit_and_singular_ones_are_redrawn(monkeypatch, is_clustered, stores_products):
    if not stores_products:
        monkeypatch.setattr(bootstrap, "_STORED_CELLS", 0)
    matrix = sample()
    matrix[:, 1] = np.arange(40) < 2  # a level of two rows
    clusters = np.arange(40) ** 2 % 19 if is_clustered else np.arange(40)
    clusters = np.unique(clusters, return_inverse=True)[1]
    expected, redrawn = refitted(matrix, 300, clusters)
    found = resample(matrix, REGRESSIONS, 300, 7, clusters if is_clustered else None)
    assert_allclose(np.hstack(found.coefficients), expected, rtol=1e-7, atol=1e-10)
    assert found.redrawn == redrawn > 10


def test_a_far_origin_costs_no_digits():
    near, far = (resample(sample(offset=offset), REGRESSIONS, 100, 7) for offset in (0, 1e7))
    assert far.redrawn == 0
    assert_allclose(np.hstack(far.coefficients), np.hstack(near.coefficients), atol=1e-7)


def test_it_gives_up_where_hardly_any_resample_can_be_fitted():
    matrix = np.column_stack([np.eye(40)[:, :12], sample()])
    assert resample(matrix, [Regression(range(16), 16, 1)], 5000, 7) is None


@pytest.mark.parametrize(
    ("beyond", "is_borderline"), [(0, False), (100, False), (110, True), (140, True), (150, False)]
)
def test_an_interval_is_borderline_within_two_binomial_errors(beyond, is_borderline):
    # 125 of 5000 is the limit, and its standard error is 11.
    assert hangs_on_the_seed(np.where(np.arange(5000) < beyond, -1.0, 1.0), 0.05) == is_borderline
