"""Predicted probabilities against observed shares, in Hosmer and Lemeshow's (1980) groups."""

from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.evidence import Test
from reportgen.stats.distributions import chi_square_test, z_critical

_GROUPS = 10


@dataclass(frozen=True, eq=False)
class RiskGroups:
    """By rising probability."""

    sizes: Floats
    observed: Floats
    expected: Floats

    @property
    def test(self) -> Test | None:
        if len(self.sizes) < 3:
            return None
        variances = np.maximum(self.expected * (1 - self.expected / self.sizes), 1e-300)
        return chi_square_test(((self.observed - self.expected) ** 2 / variances).sum(), len(self.sizes) - 2)

    @property
    def misplaced(self) -> float:
        """The groups' misses, as a share of the cases with the rarer outcome."""
        events = self.observed.sum()
        return float(np.abs(self.observed - self.expected).sum() / min(events, self.sizes.sum() - events))

    def shares(self) -> tuple[Floats, Floats]:
        """Predicted and observed."""
        return self.expected / self.sizes, self.observed / self.sizes

    def limits(self, alpha: float) -> tuple[Floats, Floats]:
        """Wilson's (1927), of the observed shares."""
        z, sizes = z_critical(alpha), self.sizes
        centres = (self.observed + z**2 / 2) / (sizes + z**2)
        margins = z * np.sqrt(self.observed * (1 - self.observed / sizes) + z**2 / 4) / (sizes + z**2)
        return np.maximum(centres - margins, 0), np.minimum(centres + margins, 1)


def risk_groups(probabilities: Floats, observed: Floats) -> RiskGroups:
    """SAS's rule: equal probabilities are one block, which joins an unfilled group if half of it fits."""
    order = np.argsort(probabilities)
    rising = probabilities[order]
    cases = np.ones(len(order))
    blocks = np.flatnonzero(np.append(True, np.diff(rising) > 1e-11 * rising[1:]))
    edges = np.append(0, np.cumsum(np.add.reduceat(cases, blocks)))
    middles = edges[:-1] + np.diff(edges) // 2
    target = np.floor(edges[-1] / _GROUPS + 0.5)
    starts = [0]
    while len(starts) < _GROUPS:
        full = edges[starts[-1]] + target
        unfitting = min(np.searchsorted(edges, full), np.searchsorted(middles, full, side="right"))
        if (start := max(int(unfitting), starts[-1] + 1)) >= len(blocks):
            break
        starts.append(start)
    if len(starts) > 1 and edges[-1] - edges[starts[-1]] <= edges[-1] / (2 * _GROUPS):
        starts.pop()
    return RiskGroups(
        *(np.add.reduceat(values, blocks[starts]) for values in (cases, observed[order], rising))
    )
