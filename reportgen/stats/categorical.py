"""Likelihoods of a response with several levels (Agresti 2013, chapter 8).

There is one equation fewer than levels. The parameters run equation by equation, each over all the columns.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from reportgen.arrays import Floats, Integers
from reportgen.evidence import Test
from reportgen.stats.distributions import likelihood_ratio_test
from reportgen.stats.likelihood import score_test
from reportgen.stats.newton import Evaluation, Maximum, maximize
from reportgen.stats.reduction import row_blocks


@dataclass(frozen=True, eq=False)
class _Categorical:
    matrix: Floats  # its first column is 1, but for proportional odds, which has no such column
    levels: Integers  # from 0, without gaps
    weights: Floats

    @cached_property
    def totals(self) -> Floats:
        return np.bincount(self.levels, self.weights).astype(float)

    @property
    def equations(self) -> int:
        return len(self.totals) - 1


class Multinomial(_Categorical):
    """Each level's log odds against level 0."""

    @property
    def start(self) -> Floats:
        parameters = np.zeros((self.equations, self.matrix.shape[1]))
        parameters[:, 0] = np.log(self.totals[1:] / self.totals[0])
        return parameters.ravel()

    def log_probabilities(self, parameters: Floats, rows: slice = slice(None)) -> Floats:
        logits = self.matrix[rows] @ parameters.reshape(self.equations, -1).T
        return special.log_softmax(np.column_stack([np.zeros(len(logits)), logits]), axis=1)

    def _residuals(self, probabilities: Floats, rows: slice = slice(None)) -> Floats:
        return (self.levels[rows, None] == np.arange(1, self.equations + 1)) - probabilities

    def __call__(self, parameters: Floats) -> Evaluation:
        width = self.matrix.shape[1]
        value = 0.0
        gradient = np.zeros((self.equations, width))
        information = np.zeros((len(parameters), len(parameters)))
        for rows in row_blocks(len(self.levels), len(parameters)):
            matrix = self.matrix[rows]
            weights = self.weights[rows]
            logarithms = self.log_probabilities(parameters, rows)
            probabilities = np.exp(logarithms[:, 1:])
            value += float(weights @ logarithms[np.arange(len(matrix)), self.levels[rows]])
            gradient += (self._residuals(probabilities, rows).T * weights) @ matrix
            spread = _by_equation(probabilities, matrix)
            weighted = spread.T * weights
            information -= weighted @ spread
            diagonal = weighted @ matrix
            for first in range(0, len(parameters), width):
                own = slice(first, first + width)
                information[own, own] += diagonal[own]
        return Evaluation(value, gradient.ravel(), information)

    def scores(self, parameters: Floats) -> Floats:
        residuals = self._residuals(np.exp(self.log_probabilities(parameters)[:, 1:]))
        return _by_equation(residuals * self.weights[:, None], self.matrix)


def _by_equation(factors: Floats, matrix: Floats) -> Floats:
    return (factors[:, :, None] * matrix[:, None, :]).reshape(len(matrix), -1)


class CumulativeLogits(_Categorical):
    """logit P(Y ≤ j), with slopes of its own for each j."""

    @cached_property
    def _by_level(self) -> list[tuple[Integers, Floats]]:
        members = [np.flatnonzero(self.levels == level) for level in range(self.equations + 1)]
        return [(rows, self.matrix[rows]) for rows in members]

    def _terms(self, parameters: Floats, level: int) -> tuple[Floats, Floats, Floats, Floats]:
        """A level's log-probability is log σ(upper) + log σ(−lower) + log(1 − exp(lower − upper)).

        Gives that, σ(−upper), σ(lower), and the last term's slope. This form stays exact in the tails.
        """
        matrix = self._by_level[level][1]
        logits = parameters.reshape(self.equations, -1)
        unbounded = np.full(len(matrix), np.inf)
        upper = matrix @ logits[level] if level < self.equations else unbounded
        lower = matrix @ logits[level - 1] if level else -unbounded
        gap = -np.expm1(lower - upper)
        logarithms = special.log_expit(upper) + special.log_expit(-lower) + np.log(gap)
        return logarithms, special.expit(-upper), special.expit(lower), np.exp(lower - upper) / gap

    def __call__(self, parameters: Floats) -> Evaluation:
        width = self.matrix.shape[1]
        value = 0.0
        # With an idle equation at each end, every level lies between two.
        gradient = np.zeros((self.equations + 2, width))
        information = np.zeros((self.equations + 2, width, self.equations + 2, width))
        for level, (rows, matrix) in enumerate(self._by_level):
            logarithms, above, below, slope = self._terms(parameters, level)
            weighted = matrix.T * self.weights[rows]
            value += float(self.weights[rows] @ logarithms)
            gradient[level + 1] += weighted @ (above + slope)
            gradient[level] -= weighted @ (below + slope)
            shared = (weighted * (slope * (1 + slope))) @ matrix
            information[level + 1, :, level + 1] += (weighted * (above * (1 - above))) @ matrix + shared
            information[level, :, level] += (weighted * (below * (1 - below))) @ matrix + shared
            information[level, :, level + 1] -= shared
            information[level + 1, :, level] -= shared
        used = information[1:-1, :, 1:-1].reshape(len(parameters), -1)
        return Evaluation(value, gradient[1:-1].ravel(), used)

    def scores(self, parameters: Floats) -> Floats:
        factors = np.zeros((len(self.levels), self.equations + 2))
        for level, (rows, _) in enumerate(self._by_level):
            _, above, below, slope = self._terms(parameters, level)
            factors[rows, level + 1] = above + slope
            factors[rows, level] = -below - slope
        return _by_equation(factors[:, 1:-1] * self.weights[:, None], self.matrix)

    def expected_information(self, parameters: Floats) -> Floats:
        """The mean of the information over the levels that each row could have had."""
        cumulative = special.expit(parameters.reshape(self.equations, -1) @ self.matrix.T)
        chances = np.diff(cumulative, axis=0, prepend=0, append=1)
        levels = np.repeat(np.arange(len(chances)), len(self.levels))
        matrix = np.tile(self.matrix, (len(chances), 1))
        return CumulativeLogits(matrix, levels, (chances * self.weights).ravel())(parameters).information

    def cross(self, parameters: Floats) -> bool:
        """Whether some row has a negative probability, which only a level that it is not at can have."""
        return bool((np.diff(parameters.reshape(self.equations, -1), axis=0) @ self.matrix.T < 0).any())


class ProportionalOdds(_Categorical):
    """logit P(Y ≤ j) = cutⱼ − xb. The parameters are b, and then the cuts."""

    @cached_property
    def general(self) -> CumulativeLogits:
        matrix = np.column_stack([np.ones(len(self.levels)), self.matrix])
        return CumulativeLogits(matrix, self.levels, self.weights)

    @cached_property
    def expansion(self) -> Floats:
        """From these parameters to the general model's."""
        identity = np.eye(self.matrix.shape[1] + 1)
        cuts = np.kron(np.eye(self.equations), identity[:, :1])
        return np.hstack([-np.tile(identity[:, 1:], (self.equations, 1)), cuts])

    @property
    def start(self) -> Floats:
        cuts = special.logit(np.cumsum(self.totals)[:-1] / self.totals.sum())
        return np.append(np.zeros(self.matrix.shape[1]), cuts)

    def __call__(self, parameters: Floats) -> Evaluation:
        expansion = self.expansion
        value, gradient, information = self.general(expansion @ parameters)
        return Evaluation(value, gradient @ expansion, expansion.T @ information @ expansion)

    def scores(self, parameters: Floats) -> Floats:
        return self.general.scores(self.expansion @ parameters) @ self.expansion


def parallel_lines_test(likelihood: ProportionalOdds, maximum: Maximum) -> Test | None:
    """The likelihood ratio against slopes that differ between cuts.

    Where that model gives a negative probability, it gains by doing so, and in small samples the test would
    reject a true model several times too often. The score test is then used (Peterson and Harrell 1990).
    """
    df = len(likelihood.expansion) - len(maximum.parameters)
    if not df or maximum.verdict != "converged":
        return None
    parallel = likelihood.expansion @ maximum.parameters
    general = maximize(likelihood.general, parallel)
    if general.verdict == "unconverged" or likelihood.general.cross(general.parameters):
        information = likelihood.general.expected_information(parallel)
        return score_test(likelihood.general(parallel)._replace(information=information), df)
    return likelihood_ratio_test(general.value, maximum.value, df)
