"""The ROC curve of a score, and its area with the variance of DeLong and others (1988), from one sort."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.evidence import Test
from reportgen.stats.distributions import z_critical, z_p_value

_DRAWN_STEPS = 1000  # along each axis: finer than a printed line


@dataclass(frozen=True)
class Area:
    """An area, or a difference of two. Without a variance it has no limits and no test."""

    value: float
    std_error: float | None = None
    low: float | None = None
    high: float | None = None
    test: Test | None = None  # Z, against 0.5 for an area and 0 for a difference


@dataclass(frozen=True)
class Cutoff:
    """Midway between two neighbouring scores."""

    value: float
    below: float
    above: float
    sensitivity: float
    specificity: float

    @property
    def youden(self) -> float:
        return self.sensitivity + self.specificity - 1


@dataclass(frozen=True, eq=False)
class Roc:
    """Higher scores predict the event. There is at least one case and one control."""

    scores: Floats
    is_case: Mask

    @cached_property
    def _distinct(self) -> tuple[Floats, Integers]:
        return np.unique(self.scores, return_inverse=True)

    @cached_property
    def _tallies(self) -> tuple[Floats, Floats]:
        """The cases and the controls at each distinct score, rising."""
        positions = self._distinct[1]
        cases, controls = (np.bincount(positions, rows) for rows in (self.is_case, ~self.is_case))
        return cases.astype(float), controls.astype(float)

    @cached_property
    def _placements(self) -> tuple[Floats, Floats]:
        """At each distinct score, the share of controls below it and of cases above it. A tie is a half."""
        cases, controls = self._tallies
        return (
            (controls.cumsum() - controls / 2) / controls.sum(),
            1 - (cases.cumsum() - cases / 2) / cases.sum(),
        )

    @cached_property
    def auc(self) -> float:
        cases = self._tallies[0]
        return float(cases @ self._placements[0] / cases.sum())

    def area(self, alpha: float) -> Area:
        """The limits are cut at 0 and 1."""
        variance = sum(map(_variance_of_mean, self._placements, self._tallies))
        return _with_limits(self.auc, variance, alpha, null=0.5, least=0)

    def minus(self, other: "Roc", alpha: float) -> Area:
        """The paired comparison with another score of the same rows."""
        variance = 0.0
        sides = (self.is_case, ~self.is_case)
        for own, others, rows in zip(self._placements, other._placements, sides, strict=True):
            differences = own[self._distinct[1][rows]] - others[other._distinct[1][rows]]
            variance += _variance_of_mean(differences, np.ones(len(differences)))
        return _with_limits(self.auc - other.auc, variance, alpha, null=0, least=-1)

    def points(self) -> tuple[Floats, Floats]:
        """1 − specificity and sensitivity, from (0, 0) to (1, 1). Points too close to tell apart are one."""
        cases, controls = self._tallies
        x, y = (np.append(0, tally[::-1].cumsum()) / tally.sum() for tally in (controls, cases))
        moves = np.diff(np.floor((x + y) * _DRAWN_STEPS)) > 0
        kept = np.append(True, moves) | np.append(moves, True)
        return x[kept], y[kept]

    def best_cutoffs(self) -> tuple[Cutoff, ...]:
        """Every cut with the greatest index of Youden (1950), rising. None if no cut beats chance."""
        values, (cases, controls) = self._distinct[0], self._tallies
        sensitivity = 1 - cases.cumsum()[:-1] / cases.sum()
        specificity = controls.cumsum()[:-1] / controls.sum()
        youden = sensitivity + specificity - 1
        best = np.flatnonzero((youden >= youden.max(initial=0) - 1e-14) & (youden > 1e-14))
        return tuple(
            Cutoff(
                float(values[at] + values[at + 1]) / 2,
                float(values[at]),
                float(values[at + 1]),
                float(sensitivity[at]),
                float(specificity[at]),
            )
            for at in best
        )


def _variance_of_mean(values: Floats, counts: Floats) -> float:
    total = float(counts.sum())
    if total <= 1:
        return math.nan
    deviations = values - counts @ values / total
    return float(counts @ deviations**2) / (total - 1) / total


def _with_limits(value: float, variance: float, alpha: float, null: float, least: float) -> Area:
    if not variance > 1e-28:  # a single case or control, or scores that part the two completely
        return Area(value)
    std_error = math.sqrt(variance)
    margin = z_critical(alpha) * std_error
    z = (value - null) / std_error
    test = Test(z, z_p_value(z))
    return Area(value, std_error, max(value - margin, least), min(value + margin, 1), test)
