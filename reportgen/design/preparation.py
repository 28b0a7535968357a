"""Variables made from others before any analysis: scale scores, groups, winsorized values and days."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, pairwise
from math import isclose
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data.columns.answers import Scores
from reportgen.data.columns.bands import fits, read_band
from reportgen.data.variable import Factor
from reportgen.errors import refuse
from reportgen.terms.tree import Expression

Quantiles = Literal["median", "quartiles"]
SHARES: dict[Quantiles, tuple[float, ...]] = {"median": (0.5,), "quartiles": (0.25, 0.5, 0.75)}


@dataclass(frozen=True)
class Scale:
    items: tuple[str, ...]
    total: bool  # the sum rather than the mean
    reverse: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    min_items: int | None = None
    levels: Scores = ()
    instrument: str = ""  # the questionnaire that it comes from
    comment: str = ""


@dataclass(frozen=True)
class Cut:
    source: str
    breaks: tuple[float, ...]
    labels: tuple[str, ...] = ()
    closed: Literal["left", "right"] = "left"  # the end of its range that each group includes
    quantiles: Quantiles | None = None  # then `breaks` are empty until the data give them


@dataclass(frozen=True)
class Days:
    start: str | int  # a column of dates, or one day's number
    end: str | int
    is_named: bool = False  # by the spec's `derive`


@dataclass(frozen=True)
class Winsorize:
    source: str
    tail: float


Recipe = Scale | Cut | Winsorize | Days


@dataclass(frozen=True, eq=False)
class Preparation:
    """What a recipe did, for the report."""

    recipe: Recipe
    sources: tuple[Expression, ...]
    reversed_items: tuple[Expression, ...] = ()
    rows: int = 0  # that winsorizing changed
    limits: tuple[float, float] | None = None
    items: Floats | None = None  # a scale's, as they were scored, for every row of the file
    whole_range: tuple[int, int] | None = None  # of what was cut, if that holds only whole numbers
    written: Scale | None = None  # a scale's recipe before its runs were spelled out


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


def interval_names(cut: Cut, whole_range: tuple[int, int] | None = None) -> tuple[str, ...]:
    """Whole numbers, if their range is given, are named by the values that they take: 35～59, not 35～<60."""
    if whole_range and all(float(point).is_integer() for point in cut.breaks):
        first, *_, last = interval_names(cut)
        starts = [whole_range[0], *(int(point) + (cut.closed == "right") for point in cut.breaks)]
        spans = list(zip(starts, [*(start - 1 for start in starts[1:]), whole_range[1]], strict=True))
        names = [f"{low}～{high}".replace("-", "−") for low, high in spans[1:-1]]
        return tuple(
            str(low).replace("-", "−") if low == high else name
            for name, (low, high) in zip([first, *names, last], spans, strict=True)
        )
    points = [np.format_float_positional(point, trim="-").replace("-", "−") for point in cut.breaks]
    if cut.closed == "right":
        return (f"≤{points[0]}", *(f">{low}～{high}" for low, high in pairwise(points)), f">{points[-1]}")
    return (f"<{points[0]}", *(f"{low}～<{high}" for low, high in pairwise(points)), f"≥{points[-1]}")


def contradicted_labels(cut: Cut) -> Iterator[tuple[int, str]]:
    """The place of each label that names another range than its group's, and what is wrong."""
    bounds = (None, *cut.breaks, None)
    is_right = cut.closed == "right"
    for position, (label, true) in enumerate(zip(cut.labels, interval_names(cut), strict=False)):
        band = read_band(label)
        start, stop = bounds[position : position + 2]
        if band and not fits(band, start, stop, is_transformed="(" in cut.source, includes_stop=is_right):
            side = "较低" if is_right else "较高"
            yield position, f"组名“{label}”与切点不符：等于切点的值归入{side}的一组，这一组实为“{true}”。"


def _group_index(values: Floats, cut: Cut) -> Integers:
    side: Literal["left", "right"] = "left" if cut.closed == "right" else "right"
    return np.searchsorted(cut.breaks, values, side=side)


def group_values(values: Floats, cut: Cut) -> Factor:
    index = np.where(np.isnan(values), -1, _group_index(values, cut))
    levels = cut.labels or interval_names(cut)
    return Factor(levels, levels, index, reference=0)


def at_quantiles(values: Floats, cut: Cut) -> Cut:
    """The cut with its breaks, which lie at (n+1)p as in the descriptive tables."""
    assert cut.quantiles is not None
    values = values[~np.isnan(values)]
    if len(values) == 0:
        raise refuse(f"“{cut.source}”没有可用的值，无法分组。", "请检查 filter。", quote=cut.source)
    points = np.quantile(values, SHARES[cut.quantiles], method="weibull").tolist()
    cut = replace(cut, breaks=tuple(_shortened(point, values, cut) for point in points))
    if len(np.unique(_group_index(values, cut))) <= len(points):
        shown = "、".join(f"{point:g}" for point in cut.breaks)
        message = f"“{cut.source}”中相同的值太多，按 {cut.quantiles}（{shown}）分组时有的组是空的。"
        hint = "请在 breaks 中写出切点，或用 closed 改变等于切点的值归入哪一组。"
        raise refuse(message, hint, quote=cut.source)
    for position, message in contradicted_labels(cut):
        raise refuse(message, "请修改组名；删去 labels 则按切点自动命名。", quote=cut.labels[position])
    return cut


def _shortened(point: float, values: Floats, cut: Cut) -> float:
    """A break is printed, so it keeps only the decimals that it needs to make the same groups."""
    if isclose(point, round(point, 3), rel_tol=1e-12):
        return round(point, 3)
    groups = _group_index(values, replace(cut, breaks=(point,)))
    return next(
        short
        for decimals in count(2)
        # A value on the break stays in the upper group if the break is rounded down.
        for short in (round(point, decimals), round(point - 0.5 / 10**decimals, decimals))
        if isclose(short, point, rel_tol=0.005)
        and (
            decimals > 6 or round(short, min(decimals, 3)) == round(point, min(decimals, 3))
        )  # as a table has it
        and np.array_equal(_group_index(values, replace(cut, breaks=(short,))), groups)
    )


def winsorize(
    recipe: Winsorize, source: Expression, values: Floats, kept: Mask
) -> tuple[Floats, Preparation]:
    limits = winsorizing_limits(values, kept, recipe.tail)
    clipped = np.clip(values, *limits) if limits else values
    changed = int((np.abs(clipped - values)[kept] > 0).sum())
    return clipped, Preparation(recipe, (source,), rows=changed, limits=limits)


def winsorizing_limits(values: Floats, kept: Mask, tail: float) -> tuple[float, float] | None:
    """Percentiles by Stata's default definition, which its winsorizing commands use."""
    ordered = np.sort(values[kept & ~np.isnan(values)])
    if len(ordered) == 0:
        return None
    # Rounded, because 0.07 × 100 is not 7 in binary.
    position = round(tail * len(ordered), 9)
    ranks = np.array([int(np.ceil(position)) - 1, int(position)])
    return float(ordered[ranks].mean()), float(ordered[-1 - ranks].mean())
