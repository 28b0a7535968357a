"""Whether the data themselves rise or fall along a stretch of a fitted curve.

A parabola fitted to a curve that only levels off turns, and significantly so. A straight line through the
points on each side of the turn does not (Simonsohn 2018).
"""

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats
from reportgen.models.model import Model


def data_follow(model: Model, path: Floats, places: Floats, sign: int, curve_count: int = 1) -> bool:
    """A one-sided test of the straight line through the stretch's partial residuals, at α/`curve_count`.

    `path` has the design's rows at even steps along the curve. `places` says how far along it each
    observation lies, from 0 to 1, and is NaN for those outside the stretch.
    """
    inside = ~np.isnan(places)
    if not inside.any() or not np.ptp(places[inside]):
        return False
    weights = model.design.weights
    centre = weighted.mean(places[inside], None if weights is None else weights[inside])
    line = np.where(inside, places - centre, 0)
    counted = line if weights is None else line * weights
    steps = np.linspace(0, 1, len(path))
    contrast = np.zeros(path.shape[1])
    for column in np.flatnonzero(np.ptp(path, axis=0) > 1e-13 * np.abs(path[0])):
        contrast[column] = counted[inside] @ np.interp(places[inside], steps, path[:, column])
    # With the line as a further column, the residuals have no slope left along it.
    if widened := model.setup.family.fit_widened(model, line):
        slope = widened.estimate(np.append(contrast[list(model.columns)], counted @ line))
    else:
        slope = model.fit.estimate(contrast)
    return (
        slope is not None and slope.value * sign > 0 and slope.is_significant(2 * model.alpha / curve_count)
    )
