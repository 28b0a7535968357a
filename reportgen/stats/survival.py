"""The estimate of Kaplan and Meier (1958), and the log-rank test."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.evidence import Test
from reportgen.stats.distributions import chi_square_test, z_critical

_ROUNDING = 1e-10  # a product of fractions that is a half may come out just above it
_FEWEST_AT_RISK = 10  # with fewer, a curve's height says little
_CLEAR_GAP = 0.05


@dataclass(frozen=True)
class Bounded:
    """A value with its limits. None is a median that is not reached, or a limit that does not exist."""

    value: float | None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, eq=False)
class KaplanMeier:
    times: Floats  # every distinct one, rising
    events: Integers  # at each
    censored: Integers

    @classmethod
    def of(cls, times: Floats, occurred: Mask) -> "KaplanMeier":
        distinct, positions, leaving = np.unique(times, return_inverse=True, return_counts=True)
        events = np.bincount(positions[occurred], minlength=len(distinct))
        return cls(distinct, events, leaving - events)

    def reversed(self) -> "KaplanMeier":
        """Of the time to censoring, whose median is the median follow-up (Schemper and Smith 1996)."""
        return KaplanMeier(self.times, self.censored, self.events)

    @cached_property
    def at_risk(self) -> Integers:
        return (self.events + self.censored)[::-1].cumsum()[::-1]

    @cached_property
    def survival(self) -> Floats:
        return np.cumprod(1 - self.events / self.at_risk, dtype=float)

    @cached_property
    def _log_variance(self) -> Floats:
        """Of ln S (Greenwood 1926). Infinite once S is 0."""
        with np.errstate(divide="ignore"):
            return np.cumsum(self.events / self.at_risk / (self.at_risk - self.events))

    @cached_property
    def std_error(self) -> Floats:
        return self.survival * np.sqrt(np.where(self.survival > 0, self._log_variance, 0))

    def limits(self, alpha: float) -> tuple[Floats, Floats]:
        """From ln(−ln S) (Kalbfleisch and Prentice 2002, 1.4.1). NaN where S is 0 or 1."""
        survival = np.where((self.survival > 0) & (self.survival < 1), self.survival, np.nan)
        margin = -z_critical(alpha) * np.sqrt(self._log_variance) / np.log(survival)
        return survival ** np.exp(margin), survival ** np.exp(-margin)

    def median(self, alpha: float) -> Bounded:
        """The first time with S ≤ 0.5, and so for each edge of the band (Brookmeyer and Crowley 1982)."""
        reached = (self.times[heights <= 0.5 + _ROUNDING] for heights in (self.survival, *self.limits(alpha)))
        return Bounded(*(float(times[0]) if len(times) else None for times in reached))

    def rates(self, times: Sequence[float], alpha: float) -> list[Bounded]:
        """Unknown after the last case has been censored."""
        columns = [np.append(np.nan, edge) for edge in self.limits(alpha)]
        heights = np.column_stack([np.append(1, self.survival), *columns])[self._steps(np.array(times))]
        return [
            Bounded(*(None if np.isnan(height) else float(height) for height in row))
            if time <= self.times[-1] or row[0] == 0
            else Bounded(None)
            for time, row in zip(times, heights, strict=True)
        ]

    def at_risk_at(self, times: Floats) -> Integers:
        return np.append(self.at_risk, 0)[np.searchsorted(self.times, times)]

    def heights_at(self, times: Floats) -> tuple[Floats, Floats]:
        """S and its standard error."""
        steps = self._steps(times)
        return np.append(1, self.survival)[steps], np.append(0, self.std_error)[steps]

    def _steps(self, times: Floats) -> Integers:
        return np.searchsorted(self.times, times, side="right")


@dataclass(frozen=True)
class LogRank:
    test: Test | None  # None if no event occurs while two groups are at risk
    observed: tuple[int, ...]
    expected: tuple[float, ...]


def _event_times(curves: Sequence[KaplanMeier]) -> Floats:
    return np.unique(np.concatenate([curve.times[curve.events > 0] for curve in curves]))


def log_rank(curves: Sequence[KaplanMeier]) -> LogRank:
    """With the hypergeometric variance (Mantel 1966)."""
    times = _event_times(curves)
    at_risk = np.array([curve.at_risk_at(times) for curve in curves], float)
    events = np.zeros(len(times))
    for curve in curves:
        has_events = curve.events > 0
        events[np.searchsorted(times, curve.times[has_events])] += curve.events[has_events]
    total = at_risk.sum(axis=0)
    shares = at_risk / total
    spread = events * (total - events) / np.maximum(total - 1, 1)
    variance = np.diag(shares @ spread) - (shares * spread) @ shares.T
    observed = np.array([curve.events.sum() for curve in curves])
    expected = shares @ events
    # The differences sum to zero, so one group is left out, with any that was never compared.
    compared = np.flatnonzero((shares * (1 - shares)) @ spread > 0)[1:]
    excess = (observed - expected)[compared]
    statistic = float(excess @ np.linalg.solve(variance[np.ix_(compared, compared)], excess))
    test = chi_square_test(statistic, len(compared)) if len(compared) else None
    return LogRank(test, tuple(observed.tolist()), tuple(expected.tolist()))


def cross(first: KaplanMeier, second: KaplanMeier, alpha: float) -> bool:
    """Whether each is clearly the higher at some time: by five points, and beyond their standard errors."""
    times = _event_times([first, second])
    times = times[np.minimum(first.at_risk_at(times), second.at_risk_at(times)) >= _FEWEST_AT_RISK]
    (height, error), (other_height, other_error) = first.heights_at(times), second.heights_at(times)
    margin = np.maximum(z_critical(alpha) * np.hypot(error, other_error), _CLEAR_GAP)
    return bool((height - other_height > margin).any() and (other_height - height > margin).any())
