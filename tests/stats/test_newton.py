import numpy as np
import pytest
from scipy.special import expit

from reportgen.stats.newton import Evaluation, maximize, orthonormalizer


def logit(x, y):
    matrix = np.column_stack([np.ones(len(y)), x])
    transform = orthonormalizer(matrix)
    basis = matrix @ transform

    def likelihood(parameters):
        eta = basis @ parameters
        weights = expit(eta) * expit(-eta)
        residuals = np.where(y, expit(-eta), -expit(eta))
        value = -np.logaddexp(0, np.where(y, -eta, eta)).sum()
        return Evaluation(value, residuals @ basis, basis.T * weights @ basis)

    return maximize(likelihood, np.zeros(matrix.shape[1])), transform


def test_estimate_and_error_are_those_of_r():
    maximum, transform = logit(np.arange(1, 13), [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1])
    assert maximum.verdict == "converged"
    assert transform[1] @ maximum.parameters == pytest.approx(0.59256, abs=1e-5)
    assert np.linalg.norm(transform[1] @ maximum.root) == pytest.approx(0.316476, abs=1e-5)


def test_quasi_separation_leaves_the_other_group_its_odds():
    maximum, transform = logit([0] * 8 + [1] * 4, [1] * 3 + [0] * 5 + [1] * 4)
    assert maximum.verdict == "diverged"
    assert [maximum.determines(contrast) for contrast in transform] == [True, False]
    assert transform[0] @ maximum.parameters == pytest.approx(np.log(3 / 5))
    assert maximum.value == pytest.approx(3 * np.log(3 / 8) + 5 * np.log(5 / 8))


def test_complete_separation_determines_nothing():
    maximum, transform = logit([1, 2, 3, 3.001, 5, 6], [0, 0, 0, 1, 1, 1])
    assert maximum.verdict == "diverged"
    assert not any(map(maximum.determines, transform))


def test_a_far_row_is_no_separation():
    maximum, _ = logit([*range(1, 13), 1e5], [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1])
    assert maximum.verdict == "converged"


def test_separation_by_a_hair_among_many_rows_is_still_seen():
    x = np.random.default_rng(0).normal(size=100_000)
    maximum, _ = logit(x, x > 0)
    assert (maximum.verdict, maximum.value) == ("diverged", pytest.approx(0, abs=1e-7))
