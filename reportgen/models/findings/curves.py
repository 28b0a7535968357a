"""The shape of a curve. Each shape is asserted only after a test against the simpler one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats, Mask
from reportgen.design.inverse import invert
from reportgen.design.structure import NOT_POLYNOMIAL
from reportgen.evidence import Test
from reportgen.models.findings.contrasts import Contrasts, difference
from reportgen.models.findings.stretches import data_follow
from reportgen.models.findings.values import Condition, Effect, Shape, Step
from reportgen.models.splines import nonlinearity_test
from reportgen.terms.tree import Expression

_GRID_POINTS = 1001


def describe_shape(
    contrasts: Contrasts, atom: Expression, at: Sequence[Condition] = (), curve_count: int = 1
) -> Shape:
    """Curves that are read side by side, `curve_count` of them, share α in the tests of their turns."""
    values = contrasts.group.design.values(atom)
    within = _rows_under(contrasts, at)
    observed = values[within]
    scale = invert(contrasts.group.design, atom)
    grid = np.linspace(observed.min(), observed.max(), _GRID_POINTS)
    grid = grid[np.argsort(scale(grid), kind="stable")]  # so that the variable itself rises along it
    low, high = scale(grid[[0, -1]]).tolist()
    nonlinearity = _test_beyond(contrasts, atom, 1, at) if low < high else None
    trend = _trend(contrasts, atom, within, at)
    shape = Shape("untested", nonlinearity, low, high, True, (), None, trend, tuple(at))
    if nonlinearity is None:
        return shape
    if not contrasts.model.rejects(nonlinearity):
        return replace(shape, kind="straight")

    rows = contrasts.rows(atom, grid, at)
    if contrasts.estimate(difference(rows[-1], rows[0])) is None:
        return replace(shape, kind="bent")  # the data determine its bend, but not its tilt
    heights = rows @ contrasts.model.fit.parameters
    if contrasts.group.degree(atom) == 2:
        vertex = _vertex(grid, heights)
        if not grid.min() < vertex < grid.max():
            shape = replace(shape, vertex=_finite(scale(np.array([vertex]))[0]))
            return _monotone(shape, contrasts.sign(difference(rows[-1], rows[0])))
        # The slopes at both ends must be significant (Lind and Mehlum 2010).
        signs = [contrasts.sign(difference(rows[start + 1], rows[start])) for start in (0, -2)]
        bounds = np.array([grid[0], vertex, grid[-1]])
    else:
        rising = np.diff(heights) > 0
        breaks = [0, *(np.flatnonzero(rising[1:] != rising[:-1]) + 1), len(grid) - 1]
        signs = [contrasts.sign(difference(rows[end], rows[start])) for start, end in pairwise(breaks)]
        bounds = grid[breaks]
        if len(signs) == 1:
            return _monotone(shape, signs[0])
    edges = scale(bounds).tolist()
    places = np.where(within, (values - grid[0]) / (grid[-1] - grid[0]), np.nan)
    stretches = _stretches(places, (bounds - grid[0]) / (grid[-1] - grid[0]))
    # A spline overshoots at each flat end of a monotone curve, so its stretches share α too.
    sharing = curve_count * (len(signs) if contrasts.group.is_spline else 1)
    signs = [
        sign if sign and data_follow(contrasts.model, rows, stretch, sign, sharing) else 0
        for sign, stretch in zip(signs, stretches, strict=True)
    ]
    established = [turn for turn in range(1, len(signs)) if signs[turn - 1] * signs[turn] < 0]
    # No parabola is nested in a spline, whose turns rest on the tests of their stretches.
    if len(established) > 1 and (
        contrasts.group.is_spline or contrasts.model.rejects(_test_beyond(contrasts, atom, 2, at))
    ):
        return replace(shape, kind="winding", turns=tuple(edges[turn] for turn in established))
    if len(established) != 1:
        return replace(shape, kind="bent", turns=tuple(edges[1:-1]))
    (turn,) = established
    return replace(
        shape,
        kind="peak" if signs[turn] < 0 else "trough",
        low=edges[turn - 1],
        high=edges[turn + 1],
        is_whole_range=len(signs) == 2,
        turns=(edges[turn],),
    )


def _monotone(shape: Shape, sign: int) -> Shape:
    return replace(shape, kind="bent" if not sign else "rising" if sign > 0 else "falling")


def _finite(value: float) -> float | None:
    return float(value) if np.isfinite(value) else None


def _vertex(grid: Floats, heights: Floats) -> float:
    middle = len(grid) // 2
    bend = heights[0] - 2 * heights[middle] + heights[-1]
    tilt = (heights[-1] - heights[0]) / 2
    return float(grid[middle] - tilt / bend * (grid[-1] - grid[middle]))


def _stretches(places: Floats, bounds: Floats) -> Iterator[Floats]:
    """The places between each two bounds. The observed value nearest to a turn belongs to both its sides."""
    nearest = [places[np.nanargmin(np.abs(places - bound))] for bound in bounds]
    for start, end in pairwise(nearest):
        yield np.where((start <= places) & (places <= end), places, np.nan)


def _rows_under(contrasts: Contrasts, at: Sequence[Condition]) -> Mask:
    """A group's curve is read only where that group has data."""
    design = contrasts.group.design
    within = np.ones(design.sample.size, dtype=bool)
    for condition in at:
        if condition.kind == "value":
            within &= design.values(condition.variable) == condition.value
        elif condition.kind == "level" and (factor := design.scope.factor(condition.variable)):
            within &= factor.index[design.sample.rows] == condition.value
    return within if within.any() else ~within


def _test_beyond(contrasts: Contrasts, atom: Expression, power: int, at: Sequence[Condition]) -> Test | None:
    """Against the polynomial of this degree. None unless the model holds that polynomial."""
    group = contrasts.group
    if group.is_spline:
        return nonlinearity_test(contrasts.model, group.terms[0])
    degrees = {term: group.term_degree(term, atom) for term in group.terms_with(atom)}
    if not set(range(1, power + 1)) <= set(degrees.values()):
        return None
    if len(group.atoms) == 1:
        return contrasts.model.test([term for term, degree in degrees.items() if degree > power])
    # A product has no part in the curve of a reference level.
    moves = np.ptp(contrasts.rows(atom, group.grid(atom, 3), at), axis=0) > 0
    higher = {
        degree
        for term, degree in degrees.items()
        if degree > power and moves[list(group.design.columns_of(term))].any()
    }
    if not higher or max(higher) >= NOT_POLYNOMIAL:
        return None
    # Differences of this order vanish on the simpler polynomial, and on no other.
    rows = contrasts.rows(atom, group.grid(atom, len(higher) + power + 1), at)
    differences = np.diff(rows, power + 1, axis=0)
    differences[np.abs(differences) <= 1e-13 * np.abs(rows).max(axis=0)] = 0
    return contrasts.test(differences)


def _trend(contrasts: Contrasts, atom: Expression, within: Mask, at: Sequence[Condition]) -> Effect:
    scale = invert(contrasts.group.design, atom)
    observed = contrasts.group.design.values(atom)[within]
    weights = contrasts.group.design.weights
    ends = weighted.quantiles(observed, [0.25, 0.75], None if weights is None else weights[within])
    is_spread = ends[0] < ends[1]
    if not is_spread:
        ends = np.array([observed.min(), observed.max()])
    ends = ends[np.argsort(scale(ends))]
    first, last = contrasts.rows(atom, ends, at)
    low, high = scale(ends).tolist()
    estimate = contrasts.estimate(difference(last, first)) if low < high else None
    return contrasts.effect(
        scale.original, estimate, Step("quartiles" if is_spread else "values", 1, low, high), at=at
    )
