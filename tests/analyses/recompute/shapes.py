"""Recomputes the shapes of curves and surfaces, by the rules in docs/methods.md."""

from itertools import pairwise

import numpy as np
from pytest import approx

from tests.analyses.recompute.findings import assert_agrees
from tests.analyses.recompute.oracles import NO_TEST
from tests.analyses.recompute.plans import LEVELS, SOURCES

GRID_POINTS = 1001


def _beyond(model, variable, power, at):
    """The test that the curve is a polynomial of this degree."""
    powers = model.powers_of(variable)
    if not set(range(1, power + 1)) <= powers or len(powers) == power:
        return NO_TEST
    values = model.design.values[variable]
    points = np.linspace(values.min(), values.max(), 9)
    rows = model.design.rows(at | {variable: points})
    simpler = np.vander(np.linspace(-1, 1, 9), power + 1)
    departures = rows - simpler @ np.linalg.lstsq(simpler, rows, rcond=None)[0]
    departures[:, np.abs(departures).max(axis=0) <= 1e-12 * np.abs(rows).max(axis=0)] = 0
    lengths = np.linalg.norm(model.design.matrix, axis=0)
    directions, sizes, _ = np.linalg.svd(departures / np.where(lengths > 0, lengths, 1), full_matrices=False)
    count = min(len(powers) - power, np.sum(sizes > 1e-9 * sizes[0]))
    contrasts = directions[:, :count].T @ departures
    return model.fit.test(contrasts) if model.design.can_estimate(contrasts) else NO_TEST


def _data_follow(model, inside, positions, rows, sign, curve_count):
    """The straight line through a stretch's partial residuals has this sign, by a one-sided test."""
    if len(set(positions[inside])) < 2:
        return False
    line = np.where(inside, positions - positions[inside].mean(), 0)
    contrast = line @ (rows - rows[0])
    widened = model.plan.oracle(model.plan, model.design.data, np.column_stack([model.design.matrix, line]))
    is_new = np.linalg.norm(line - model.design.matrix @ model.fit.inverse @ line) > 1e-8 * np.linalg.norm(
        line
    )
    if is_new and not widened.is_refused and not widened.is_perfect:
        slope = widened.estimate(np.append(contrast, line @ line))
    else:
        slope = model.fit.estimate(contrast)
    return model.sign(slope, 2 * model.plan.alpha / curve_count) == sign


def _course(model, variable, at, within, curve_count):
    """The kind of a curve that is not straight, and its turns."""
    values = model.design.values[variable]
    grid = np.linspace(values[within].min(), values[within].max(), GRID_POINTS)
    heights = model.design.rows(at | {variable: grid}) @ model.fit.parameters

    def sign(start, end):
        return model.sign(model.estimate(model.difference(variable, start, end, at)))

    if not model.design.can_estimate(model.difference(variable, grid[0], grid[-1], at)):
        return "bent", []
    if model.powers_of(variable) == {1, 2}:
        turns = [
            root
            for root in np.polynomial.Polynomial.fit(grid, heights, 2).deriv().roots()
            if grid[0] < root < grid[-1]
        ]
        tested = [grid[:2], grid[-2:]]
    else:
        turns = grid[1:-1][np.diff(heights)[1:] * np.diff(heights)[:-1] < 0].tolist()
        tested = list(pairwise([grid[0], *turns, grid[-1]]))
    if not turns:
        return ("bent", "rising", "falling")[sign(grid[0], grid[-1])], []
    nearest = [
        values[within][np.abs(values[within] - bound).argmin()] for bound in (grid[0], *turns, grid[-1])
    ]
    rows = model.design.rows(at | {variable: values})
    signs = []
    for ends, (start, end) in zip(tested, pairwise(nearest), strict=True):
        inside = within & (start <= values) & (values <= end)
        fitted = sign(*ends)
        signs.append(
            fitted if fitted and _data_follow(model, inside, values, rows, fitted, curve_count) else 0
        )
    established = {
        turn: after
        for turn, (before, after) in zip(turns, pairwise(signs), strict=True)
        if before * after < 0
    }
    if len(established) == 1:
        return "peak" if -1 in established.values() else "trough", list(established)
    if established and model.rejects(_beyond(model, variable, 2, at)):
        return "winding", list(established)
    return "bent", turns


def check_shape(model, variable, shape, curve_count):
    at = shape["at"]
    values = model.design.values[variable]
    within = np.ones(len(values), dtype=bool)
    for moderator, value in at.items():
        if moderator in LEVELS or moderator == "bit":
            within &= model.design.values[moderator] == value
    within = within if within.any() else ~within
    own_scale = np.exp if variable in SOURCES else np.asarray
    is_spread = np.ptp(values[within]) > 0
    nonlinearity = _beyond(model, variable, 1, at) if is_spread else NO_TEST
    assert_agrees(shape["nonlinearity"], nonlinearity, "nonlinearity")
    if model.rejects(nonlinearity):
        kind, turns = _course(model, variable, at, within, curve_count)
    else:
        kind, turns = "untested" if nonlinearity == NO_TEST else "straight", []
    assert (shape["kind"], shape["turns"]) == (kind, approx(own_scale(turns).tolist(), rel=1e-5)), (
        kind,
        turns,
        shape,
    )
    model.seen[kind] += 1
    if kind not in ("peak", "trough"):
        assert [shape["low"], shape["high"]] == approx(
            own_scale([values[within].min(), values[within].max()])
        )
    if is_spread:
        quartiles = np.quantile(values[within], [0.25, 0.75], method="weibull")
        trend = shape["trend"]
        assert [trend["step"]["low"], trend["step"]["high"]] == approx(own_scale(quartiles))
        model.check_comparison(trend, model.estimate(model.difference(variable, *quartiles, at)), 1)


def check_surface(model, variables, surface):
    """The extremes are observed points. At a stationary point the surface is level, and bends as named."""
    points = np.column_stack([model.design.values[variable] for variable in variables])

    def height(places):
        return (
            model.design.rows(dict(zip(variables, np.atleast_2d(places).T, strict=True)))
            @ model.fit.parameters
        )

    heights = height(points)
    assert surface["highest"] == approx(points[heights.argmax()])
    assert surface["lowest"] == approx(points[heights.argmin()])
    if surface["kind"]:
        centre = np.array(surface["stationary"])
        assert (points.min(axis=0) < centre).all() and (centre < points.max(axis=0)).all()
        angles = np.linspace(0, np.pi, 180)
        steps = np.ptp(points, axis=0) * np.column_stack([np.cos(angles), np.sin(angles)])
        rises = height(centre + steps) - height(centre)
        assert height(centre - steps) - height(centre) == approx(rises, abs=1e-6 * np.abs(rises).max())
        assert surface["kind"] == (
            "minimum" if rises.min() > 0 else "maximum" if rises.max() < 0 else "saddle"
        )
        model.seen["stationary point"] += 1
