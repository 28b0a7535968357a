"""Cox's partial likelihood, its residuals, and the score test of proportional hazards.

Formulas follow Therneau and Grambsch (2000), chapters 3, 4 and 6.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.evidence import Test
from reportgen.stats.distributions import chi_square_test
from reportgen.stats.newton import Evaluation
from reportgen.stats.reduction import row_blocks

Ties = Literal["breslow", "efron"]
_WIDEST_EXPONENT = 300


@dataclass(frozen=True, eq=False)
class FollowUp:
    times: Floats
    events: Mask
    strata: Integers | None = None
    weights: Floats | None = None


class RiskSets:
    """The rows by stratum and falling time, the censored first. A risk set is then a run of rows.

    A slot is one event time of one stratum. It owns the rows that join the risk set at that time.
    A step is one factor of the likelihood: Breslow's rule has one for each slot, and Efron's for each event.
    """

    def __init__(self, follow_up: FollowUp, ties: Ties) -> None:
        size = len(follow_up.times)
        strata = np.zeros(size, np.intp) if follow_up.strata is None else follow_up.strata
        self.order = np.lexsort((follow_up.events, -follow_up.times, strata))
        self.times = follow_up.times[self.order]
        self.events = follow_up.events[self.order]
        self.strata = strata[self.order]
        self.weights = np.ones(size) if follow_up.weights is None else follow_up.weights[self.order]
        self.event_rows = np.flatnonzero(self.events)

        opens_slot = _changes(self.times[self.event_rows]) | _changes(self.strata[self.event_rows])
        self.event_slots = np.cumsum(opens_slot) - 1
        self.first_events = np.flatnonzero(opens_slot)  # among the events
        self.slot_ends = self.event_rows[np.append(self.first_events[1:], len(opens_slot)) - 1] + 1
        self.slot_strata = self.strata[self.slot_ends - 1]
        self.slot_starts = np.append(0, self.slot_ends[:-1])
        self.row_slots = np.searchsorted(self.slot_ends[:-1], np.arange(size), side="right")
        # Censored before its stratum's first event, a row is in no risk set.
        self.is_at_risk = self.slot_strata[self.row_slots] == self.strata
        self.is_at_risk[self.slot_ends[-1] :] = False

        tied = np.bincount(self.event_slots)
        steps = tied if ties == "efron" else np.ones_like(tied)
        self.step_slots = np.repeat(np.arange(len(steps)), steps)
        self.first_steps = np.cumsum(steps) - steps
        # The share of the tied events that has left the risk set before each step.
        places = np.arange(steps.sum()) - self.first_steps[self.step_slots]
        self.step_shares = places / steps[self.step_slots]
        self.step_weights = (self.over_events(self.weights) / steps)[self.step_slots]
        self.is_stepped = len(self.step_slots) > len(steps)

    def over_events(self, values: Floats) -> Floats:
        """Sums over each slot's events. Rows run along the last axis, here and below."""
        return np.add.reduceat(values[..., self.event_rows], self.first_events, axis=-1)

    def over_steps(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.first_steps, axis=-1) if self.is_stepped else values

    def over_risk_sets(self, values: Floats, scales: Floats | None) -> Floats:
        """For each step, of values that are zero in the rows not at risk."""
        joining = np.add.reduceat(values, self.slot_starts, axis=-1)
        totals = _running_sums(joining, self.slot_strata, scales)
        if not self.is_stepped:
            return totals
        return (
            totals[..., self.step_slots] - self.step_shares * self.over_events(values)[..., self.step_slots]
        )

    def while_at_risk(self, values: Floats, scales: Floats | None) -> Floats:
        """For each row, the sum of the steps' values, each by the row's share in that step's risk set."""
        inverse = None if scales is None else -scales[::-1]
        by_slot = _running_sums(self.over_steps(values)[..., ::-1], self.slot_strata[::-1], inverse)
        totals = by_slot[..., ::-1][..., self.row_slots]
        if self.is_stepped:
            totals[..., self.event_rows] -= self.over_steps(values * self.step_shares)[..., self.event_slots]
        return totals

    def greatest(self, values: Floats) -> Floats:
        """In each slot's risk set, near enough to scale by. The values are not positive."""
        joining = np.maximum.reduceat(np.where(self.is_at_risk, values, -np.inf), self.slot_starts)
        apart = self.slot_strata * (1 - joining.min())
        return np.maximum.accumulate(joining + apart) - apart

    def in_given_order(self, values: Floats) -> Floats:
        """Rows run along the first axis here."""
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored

    @cached_property
    def elapsed(self) -> Floats:
        """For each slot, one minus the pooled Kaplan–Meier estimate just before it, centred on the events."""
        _, moments = np.unique(self.times, return_inverse=True)
        at_risk = np.cumsum(np.bincount(moments)[::-1])[::-1]
        surviving = np.cumprod(1 - np.bincount(moments, self.events) / at_risk)
        elapsed = 1 - np.append(1, surviving)[moments[self.slot_ends - 1]]
        return elapsed - elapsed[self.event_slots].mean()


def _changes(values: Floats | Integers) -> Mask:
    return np.append(True, values[1:] != values[:-1])


def _running_sums(values: Floats, groups: Integers, scales: Floats | None) -> Floats:
    """Within runs of a group. Doubling the reach needs no subtraction, which would lose a small stratum.

    With `scales`, each value and each sum is in units of e to the power of its own scale.
    """
    if groups[0] == groups[-1] and scales is None:
        return np.cumsum(values, axis=-1)
    sums = values.copy()
    reach = 1
    while (is_same := groups[reach:] == groups[:-reach]).any():
        units = 1 if scales is None else np.exp(np.minimum(scales[:-reach] - scales[reach:], 0))
        sums[..., reach:] += sums[..., :-reach] * (is_same * units)
        reach *= 2
    return sums


class _State(NamedTuple):
    predictor: Floats
    risks: Floats  # of the rows, with their weights
    totals: Floats  # of each step's risk set
    means: Floats  # of the columns in each step's risk set
    scales: Floats | None  # each slot's own, where risks differ by more than a double can hold


class PartialLikelihood:
    def __init__(self, sets: RiskSets, matrix: Floats) -> None:
        """The matrix has no constant, and its rows in the order of the follow-up."""
        self.sets = sets
        self.columns = np.take(matrix.T, sets.order, axis=1)
        # Only differences within a stratum count. A column without any then has exactly no information.
        self.columns -= self.columns[:, np.searchsorted(sets.strata, sets.strata)]
        self.columns[np.abs(self.columns) < 1e-10] = 0
        self.start = np.zeros(len(self.columns))
        self._event_weights = sets.weights * sets.events

    def _state(self, parameters: Floats) -> _State:
        sets = self.sets
        predictor = parameters @ self.columns
        predictor -= predictor.max(where=sets.is_at_risk, initial=-np.inf)
        scales = None
        if predictor.min() < -_WIDEST_EXPONENT:  # as when a number puts the events in perfect order
            scales = sets.greatest(predictor)
            predictor -= scales[sets.row_slots]
        risks = np.exp(predictor, where=sets.is_at_risk, out=np.zeros_like(predictor)) * sets.weights
        totals = sets.over_risk_sets(risks, scales)
        means = np.empty((len(self.columns), len(totals)))
        for mean, column in zip(means, self.columns, strict=True):
            np.divide(sets.over_risk_sets(column * risks, scales), totals, out=mean)
        return _State(predictor, risks, totals, means, scales)

    def _derivatives(self, state: _State, step_weights: Floats, events: Floats) -> tuple[Floats, Floats]:
        """The risk sets' second moments are summed by row, so that no matrix is kept for each time."""
        expected = state.risks * self.sets.while_at_risk(step_weights / state.totals, state.scales)
        information = _products(self.columns, expected) - _products(state.means, step_weights)
        return self.columns @ (events - expected), information

    def __call__(self, parameters: Floats) -> Evaluation:
        state = self._state(parameters)
        step_weights = self.sets.step_weights
        value = self._event_weights @ state.predictor - step_weights @ np.log(state.totals)
        return Evaluation(float(value), *self._derivatives(state, step_weights, self._event_weights))

    def scores(self, parameters: Floats) -> Floats:
        """Each row's score residual, times its weight."""
        sets = self.sets
        state = self._state(parameters)
        hazards = sets.step_weights / state.totals
        scores = sets.while_at_risk(state.means * hazards, state.scales)
        scores -= self.columns * sets.while_at_risk(hazards, state.scales)
        scores *= state.risks
        scores[:, sets.event_rows] += self._schoenfeld(state) * sets.weights[sets.event_rows]
        return sets.in_given_order(scores.T)

    def _schoenfeld(self, state: _State) -> Floats:
        sets = self.sets
        means = sets.over_steps(state.means) / np.bincount(sets.step_slots)
        return self.columns[:, sets.event_rows] - means[:, sets.event_slots]

    def drift(self, parameters: Floats) -> Evaluation:
        """The score and information for coefficients that move with time, the fixed ones allowed for."""
        sets = self.sets
        state = self._state(parameters)
        by_step = sets.elapsed[sets.step_slots]
        by_row = sets.elapsed[sets.row_slots]
        (_, fixed), (score, mixed), (_, moving) = (
            self._derivatives(state, sets.step_weights * by_step**power, self._event_weights * by_row**power)
            for power in range(3)
        )
        return Evaluation(0.0, score, moving - mixed @ np.linalg.pinv(fixed, 1e-10, hermitian=True) @ mixed)


def _products(columns: Floats, weights: Floats) -> Floats:
    total = np.zeros((len(columns), len(columns)))
    for rows in row_blocks(len(weights), len(columns)):
        total += (columns[:, rows] * weights[rows]) @ columns[:, rows].T
    return total


def proportional_hazards_tests(drift: Evaluation, groups: Sequence[Floats]) -> list[Test | None]:
    """Grambsch and Therneau's (1994) test in its exact score form, for each group of directions (as columns).

    None where the events' times cannot show a drift, as when they are all the same.
    """

    def test(directions: Floats) -> Test | None:
        basis = np.linalg.qr(directions)[0]
        values, vectors = np.linalg.eigh(basis.T @ drift.information @ basis)
        if not len(values) or values[0] <= 1e-9 * max(values[-1], 1e-9):
            return None
        return chi_square_test(((drift.gradient @ basis @ vectors) ** 2 / values).sum(), len(values))

    return [test(directions) for directions in groups]
