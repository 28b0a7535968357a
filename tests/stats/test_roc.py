"""Areas and cut-offs, against pROC and against every pair counted."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from reportgen.stats.roc import Roc
from tests.published import expected


def roc(scores, cases):
    return Roc(np.asarray(scores, float), np.asarray(cases, bool))


@pytest.mark.parametrize("pair", ["wfns_vs_s100b", "wfns_vs_ndka", "ndka_vs_s100b"])
def test_paired_comparisons_agree_with_proc(reference_data, pair):
    data = pd.read_csv(reference_data / "models" / "asah.csv")
    known = expected(reference_data / "models", "asah")["computed"][pair]
    first, second = (roc(data[name], data.poor) for name in pair.split("_vs_"))
    difference = first.minus(second, 0.05)
    assert (difference.test.statistic, difference.test.p_value) == approx((known["z"], known["p"]))
    assert [difference.low, difference.high] == approx(known["difference_ci"])


@given(st.integers(0, 10**6))
def test_ranks_give_what_all_pairs_give(seed):
    random = np.random.default_rng(seed)
    is_case = np.arange(40) < random.integers(5, 35)
    scores = random.integers(0, 8, 40) + is_case
    wins = (np.sign(scores[is_case, None] - scores[~is_case]) + 1) / 2
    variance = sum(wins.mean(axis).var(ddof=1) / wins.shape[1 - axis] for axis in (0, 1))
    curve = roc(scores, is_case)
    area = curve.area(0.05)
    assert (area.value, area.std_error**2) == approx((wins.mean(), variance))
    x, y = curve.points()
    assert np.diff(x) @ (y[1:] + y[:-1]) / 2 == approx(wins.mean())


def test_a_perfect_score_has_no_interval():
    area = roc([1, 2, 3, 4], [0, 0, 1, 1]).area(0.05)
    assert (area.value, area.low, area.test) == (1, None, None)
