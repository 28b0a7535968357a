"""Variables made from others before any analysis: scale scores, groups and winsorized values."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.data.variable import Factor
from reportgen.terms.tree import Expression


@dataclass(frozen=True)
class Scale:
    items: tuple[str, ...]
    total: bool  # the sum rather than the mean
    reverse: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    min_items: int | None = None


@dataclass(frozen=True)
class Cut:
    source: str
    breaks: tuple[float, ...]
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Winsorize:
    source: str
    tail: float


Recipe = Scale | Cut | Winsorize


@dataclass(frozen=True)
class Preparation:
    """What a recipe did, for the report."""

    recipe: Recipe
    sources: tuple[Expression, ...]
    reversed_items: tuple[Expression, ...] = ()
    cronbach_alpha: float | None = None
    rows: int = 0  # the complete rows behind α, or the rows that winsorizing changed
    limits: tuple[float, float] | None = None


def score_scale(items: Floats, scale: Scale) -> Floats:
    """`items` are already reversed. With gaps, a sum is the answered items' mean times their full count."""
    answered = (~np.isnan(items)).sum(axis=1)
    totals = np.nansum(items, axis=1) * (items.shape[1] if scale.total else 1)
    return np.where(answered >= (scale.min_items or items.shape[1]), totals / np.maximum(answered, 1), np.nan)


def cronbach_alpha(complete_items: Floats) -> float | None:
    """k/(k−1)·(1 − Σ item variances / variance of the total); Cronbach (1951)."""
    rows, count = complete_items.shape
    totals = complete_items.sum(axis=1)
    if rows < 2 or np.ptp(totals) == 0:
        return None
    return float(count / (count - 1) * (1 - complete_items.var(axis=0).sum() / totals.var()))


def interval_names(breaks: Sequence[float]) -> tuple[str, ...]:
    points = [np.format_float_positional(point, trim="-").replace("-", "−") for point in breaks]
    return (f"<{points[0]}", *(f"{low}～<{high}" for low, high in pairwise(points)), f"≥{points[-1]}")


def group_values(values: Floats, cut: Cut) -> Factor:
    """A value equal to a break goes into the higher group."""
    index = np.where(np.isnan(values), -1, np.searchsorted(cut.breaks, values, side="right"))
    levels = cut.labels or interval_names(cut.breaks)
    return Factor(levels, levels, index, reference=0)


def winsorizing_limits(values: Floats, kept: Mask, tail: float) -> tuple[float, float] | None:
    """Percentiles by Stata's default definition, which its winsorizing commands use."""
    ordered = np.sort(values[kept & ~np.isnan(values)])
    if len(ordered) == 0:
        return None
    # Rounded, because 0.07 × 100 is not 7 in binary.
    position = round(tail * len(ordered), 9)
    ranks = np.array([int(np.ceil(position)) - 1, int(position)])
    return float(ordered[ranks].mean()), float(ordered[-1 - ranks].mean())
