"""Ordinal and multinomial likelihoods against statsmodels."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from statsmodels.discrete.discrete_model import MNLogit
from statsmodels.miscmodels.ordinal_model import OrderedModel

from reportgen.stats.categorical import Multinomial, ProportionalOdds, parallel_lines_test
from reportgen.stats.newton import maximize


def simulate(seed, size=150):
    random = np.random.default_rng(seed)
    x = np.column_stack([np.ones(size), random.normal(size=(size, 2))])
    latent = x @ [0, 0.8, -0.4] + random.logistic(size=size)
    return x, np.digitize(latent, np.linspace(-1, 1, random.integers(2, 5)))


@given(st.integers(0, 10**6))
def test_multinomial_matches_statsmodels(seed):
    x, levels = simulate(seed)
    likelihood = Multinomial(x, levels, np.ones(len(x)))
    maximum = maximize(likelihood, likelihood.start)
    theirs = MNLogit(levels, x).fit(disp=False)
    assert_allclose(maximum.parameters, theirs.params.T.ravel(), atol=1e-7)
    assert_allclose(maximum.root @ maximum.root.T, theirs.cov_params(), atol=1e-7)
    assert_allclose(likelihood.scores(maximum.parameters), theirs.model.score_obs(theirs.params), atol=1e-6)


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_proportional_odds_matches_statsmodels(seed):
    x, levels = simulate(seed)
    likelihood = ProportionalOdds(x[:, 1:], levels, np.ones(len(x)))
    maximum = maximize(likelihood, likelihood.start)
    theirs = OrderedModel(levels, x[:, 1:], distr="logit").fit(method="newton", disp=False)
    cuts = theirs.model.transform_threshold_params(theirs.params)[1:-1]
    assert_allclose(maximum.parameters, [*theirs.params[:2], *cuts], atol=1e-5)
    assert_allclose(np.linalg.norm(maximum.root, axis=1)[:2], theirs.bse[:2], rtol=1e-4)
    scores = theirs.model.score_obs(theirs.params)[:, :2]
    assert_allclose(likelihood.scores(maximum.parameters)[:, :2], scores, atol=1e-4)


def test_the_score_test_of_two_groups_is_pearsons_goodness_of_fit():
    """With a saturated alternative they are the same (Smyth 2003). The empty cell makes its lines cross."""
    counts = np.array([[30, 0, 10], [10, 35, 25]])
    groups, levels = np.repeat(np.indices(counts.shape).reshape(2, -1), counts.ravel(), axis=1)
    theirs = OrderedModel(levels, groups[:, None], distr="logit").fit(method="newton", disp=False)
    fitted = theirs.predict(np.array([[0], [1]])) * counts.sum(axis=1, keepdims=True)
    likelihood = ProportionalOdds(groups[:, None] * 1.0, levels, np.ones(len(groups)))
    test = parallel_lines_test(likelihood, maximize(likelihood, likelihood.start))
    assert_allclose(test.statistic, ((counts - fitted) ** 2 / fitted).sum(), rtol=1e-5)


def test_parallel_lines_are_seldom_rejected_in_small_samples():
    """The likelihood ratio alone rejects about a quarter of these."""
    random = np.random.default_rng(1)
    rejections = 0
    for _ in range(60):
        x = random.normal(size=(100, 7))
        levels = np.digitize(0.5 * x[:, 0] + random.logistic(size=100), [-1.2, 0, 1.2])
        likelihood = ProportionalOdds(x, levels, np.ones(100))
        test = parallel_lines_test(likelihood, maximize(likelihood, likelihood.start))
        rejections += test is not None and test.p_value < 0.05
    assert rejections <= 7
