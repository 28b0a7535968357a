"""The partial likelihood against statsmodels, R's survival, and counts of pairs."""

import io
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from statsmodels.duration.hazard_regression import PHReg

from reportgen.stats.concordance import concordance
from reportgen.stats.cox import FollowUp, PartialLikelihood, RiskSets, proportional_hazards_tests
from reportgen.stats.newton import maximize

TIES = st.sampled_from(["breslow", "efron"])


def simulate(seed, size=80):
    random = np.random.default_rng(seed)
    x = np.column_stack([random.normal(size=size).round(1), random.random(size) < 0.5])
    times = np.ceil(random.exponential(np.exp(-x @ [0.5, -0.5])) * random.choice([4, 1000]))
    return x, times, random.random(size) < 0.7, random.integers(random.integers(1, 5), size=size)


def fit(x, follow_up, ties):
    likelihood = PartialLikelihood(RiskSets(follow_up, ties), x)
    return likelihood, maximize(likelihood, np.zeros(x.shape[1]))


@given(st.integers(0, 10**6), TIES)
def test_estimates_match_statsmodels(seed, ties):
    x, times, events, strata = simulate(seed)
    _, maximum = fit(x, FollowUp(times, events, strata), ties)
    theirs = PHReg(times, x, events, strata=strata, ties=ties).fit()
    assert_allclose(maximum.parameters, theirs.params, atol=1e-7)
    assert_allclose(maximum.root @ maximum.root.T, theirs.cov_params(), atol=1e-7)
    assert_allclose(maximum.value, theirs.llf)


@given(st.integers(0, 10**6))
def test_concordance_counts_the_pairs(seed):
    x, times, events, strata = simulate(seed)
    risk = x @ [1, 1]
    outlasts = (times > times[:, None]) | ((times == times[:, None]) & ~events)
    comparable = events[:, None] & outlasts & (strata == strata[:, None])
    agreement = (np.sign((risk[:, None] - risk).round(8)) + 1) / 2
    ours = concordance(RiskSets(FollowUp(times, events, strata), "breslow"), risk)
    assert_allclose(ours.value, agreement[comparable].mean())


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R")
@pytest.mark.parametrize("ties", ["breslow", "efron"])
def test_weights_strata_and_residuals_match_r(ties):
    x, times, events, strata = simulate(3)
    times = np.ceil(times / times.max() * 15)
    weights = np.random.default_rng(1).uniform(0.5, 3, len(x))
    frame = pd.DataFrame({"a": x[:, 0], "b": x[:, 1], "t": times, "e": events * 1, "s": strata, "w": weights})
    script = (
        "library(survival); d <- read.csv(file('stdin'));"
        f"m <- coxph(Surv(t, e) ~ a + b + strata(s), d, weights = w, ties = '{ties}', robust = FALSE);"
        "k <- concordance(m); cat(format(c(coef(m), m$loglik[2], resid(m, 'score') * d$w,"
        "cox.zph(m)$table[, 1], k$concordance, sqrt(k$var)), digits = 12))"
    )
    printed = subprocess.run(
        ["Rscript", "-e", script], input=frame.to_csv(), capture_output=True, text=True, check=True
    ).stdout
    likelihood, maximum = fit(x, FollowUp(times, events, strata, weights), ties)
    b = maximum.parameters
    tests = proportional_hazards_tests(likelihood.drift(b), [np.eye(2)[:, :1], np.eye(2)[:, 1:], np.eye(2)])
    ours = [
        *b,
        maximum.value,
        *likelihood.scores(b).T.ravel(),
        *(test.statistic for test in tests),
        *concordance(likelihood.sets, x @ b),
    ]
    assert_allclose(ours, np.loadtxt(io.StringIO(printed)), atol=1e-6)


def test_a_group_without_events_diverges_and_spares_the_other_coefficient():
    x, times, events, _ = simulate(5)
    events &= x[:, 1] == 0
    _, maximum = fit(x, FollowUp(times, events), "breslow")
    rest = x[:, 1] == 0
    assert not maximum.determines(np.array([0.0, 1]))
    assert maximum.determines(np.array([1.0, 0]))
    assert_allclose(maximum.parameters[0], PHReg(times[rest], x[rest, :1], events[rest]).fit().params[0])


@pytest.mark.parametrize("strata", [1, 3])
def test_a_number_that_orders_the_events_perfectly_diverges(strata):
    times = np.random.default_rng(2).exponential(size=60)
    _, maximum = fit(-times[:, None], FollowUp(times, np.ones(60, bool), np.arange(60) % strata), "breslow")
    assert maximum.verdict == "diverged"
    assert abs(maximum.value) < 1e-5
