"""The highest and lowest points of a fitted surface in two variables."""

from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.stretches import data_follow
from reportgen.models.findings.values import Surface

_PATH_POINTS = 1001


def describe_surface(contrasts: Contrasts) -> Surface:
    group = contrasts.group
    parameters = contrasts.model.fit.parameters
    columns = list(group.all_columns)
    heights = group.design.matrix[:, columns] @ parameters[columns]
    points = np.column_stack([group.design.values(atom) for atom in group.atoms])
    surface = Surface(tuple(points[heights.argmax()].tolist()), tuple(points[heights.argmin()].tolist()))
    if group.degree(*group.atoms) != 2:
        return surface

    # In these coordinates, each variable runs from −1 to 1.
    centre = (points.max(axis=0) + points.min(axis=0)) / 2
    radius = np.ptp(points, axis=0) / 2

    def rows(places: Floats) -> Floats:
        return group.rows(dict(zip(group.atoms, (centre + radius * places).T, strict=True)))

    def slope(place: Floats, direction: Floats) -> Floats:
        """A central difference, which is exact for a quadratic."""
        ahead, behind = rows(np.array([place + direction, place - direction]))
        return (ahead - behind) / 2

    origin, axes = np.zeros(2), np.eye(2)
    gradient = np.array([slope(origin, axis) @ parameters for axis in axes])
    hessian = np.array([[slope(place, axis) @ parameters for axis in axes] for place in axes]) - gradient
    curvatures, directions = np.linalg.eigh(hessian)
    if np.abs(curvatures).min() <= 1e-9 * np.abs(curvatures).max():
        return surface
    stationary = -np.linalg.solve(hessian, gradient)
    if np.abs(stationary).max() >= 1:
        return surface
    # As for a curve: along both of its axes, the slope must be significant at each edge of the data,
    # and the data on that side must follow it.
    for curvature, axis in zip(curvatures, directions.T, strict=True):
        for outward in (axis, -axis):
            moving = outward != 0
            distance = ((np.sign(outward) - stationary)[moving] / outward[moving]).min()
            if contrasts.sign(slope(stationary + distance * outward, outward)) != np.sign(curvature):
                return surface
            reaches = ((points - centre) / radius - stationary) @ outward
            # The observation nearest to the point belongs to both sides.
            start = reaches[np.abs(reaches).argmin()]
            path = rows(stationary + np.outer(np.linspace(start, reaches.max(), _PATH_POINTS), outward))
            places = np.where(reaches >= start, (reaches - start) / (reaches.max() - start or 1), np.nan)
            if not data_follow(contrasts.model, path, places, int(np.sign(curvature))):
                return surface
    surface = replace(surface, stationary=tuple((centre + radius * stationary).tolist()))
    if curvatures.min() > 0:
        return replace(surface, kind="minimum")
    return replace(surface, kind="maximum" if curvatures.max() < 0 else "saddle")
