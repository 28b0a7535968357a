"""Harrell's C, counted in n log n steps."""

from typing import NamedTuple

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.stats.cox import RiskSets


class Concordance(NamedTuple):
    value: float
    std_error: float


def concordance(sets: RiskSets, predictor: Floats, clusters: Integers | None = None) -> Concordance | None:
    """The share of comparable pairs in which the higher risk fails first; a tie in risk counts half.

    A pair is comparable within a stratum, if one is known to outlast the other's event. The error is the
    infinitesimal jackknife's, as in R's survival. None if no pair is comparable.
    """
    # Rounded, since a matrix product need not give equal rows equal last digits.
    ranks = np.unique(predictor[sets.order].round(10), return_inverse=True)[1]
    events = sets.event_rows
    first_tied = events[sets.first_events]
    stratum_starts = np.searchsorted(sets.strata, sets.strata[events])
    lower, outlasting = _weigh_lower(
        ranks, sets.weights, ranks[events], stratum_starts, first_tied[sets.event_slots]
    )
    pairs = sets.weights[events] @ outlasting
    if not pairs:
        return None
    value = sets.weights[events] @ lower / pairs

    # The same pairs, seen from the row that lasts longer.
    first_earlier = np.arange(len(ranks))
    first_earlier[events] = sets.slot_ends[sets.event_slots]
    stratum_ends = np.searchsorted(sets.strata, sets.strata, side="right")
    starts, ends = np.searchsorted(events, [first_earlier, stratum_ends])
    lower_earlier, earlier = _weigh_lower(ranks[events], sets.weights[events], ranks, starts, ends)
    influence = earlier - lower_earlier - value * earlier
    influence[events] += lower - value * outlasting
    influence *= sets.weights / pairs
    if clusters is not None:
        return Concordance(float(value), float(np.linalg.norm(np.bincount(clusters[sets.order], influence))))
    return Concordance(float(value), float(np.linalg.norm(influence)))


def _weigh_lower(
    ranks: Integers, weights: Floats, limits: Integers, starts: Integers, ends: Integers
) -> tuple[Floats, Floats]:
    """For each run of rows: the weight of its ranks below the limit with half of those at it, and of all.

    A wavelet matrix (Claude and Navarro 2012) answers for every run at once, one bit of the ranks at a time.
    """

    def within(values: Floats) -> Floats:
        sums = np.append(0, np.cumsum(values))
        return sums[ends] - sums[starts]

    whole = within(weights)
    lower = np.zeros(len(limits))
    for bit in reversed(range(int(max(ranks.max(), limits.max())).bit_length())):
        is_clear = ranks & (1 << bit) == 0
        passes_clear = limits & (1 << bit) != 0
        lower += within(weights * is_clear) * passes_clear
        clear_before = np.append(0, np.cumsum(is_clear))
        set_before = clear_before[-1] + np.arange(len(clear_before)) - clear_before
        places = np.concatenate([clear_before, set_before])
        shift = passes_clear * len(clear_before)
        starts = places[starts + shift]
        ends = places[ends + shift]
        order = np.argsort(~is_clear, kind="stable")
        ranks = ranks[order]
        weights = weights[order]
    return lower + within(weights) / 2, whole
