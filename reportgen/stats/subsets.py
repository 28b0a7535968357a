"""Every subset's residual sum of squares, without refitting.

Candidates are decided one at a time for all subsets at once. To take a column in, drop the first row and
column of R; to leave it out, drop the column and restore the triangle with Givens rotations.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.stats.least_squares import Fit
from reportgen.stats.selection import Group


@dataclass(frozen=True, eq=False)
class Subsets:
    """Entry i is the subset whose members are the bits of i."""

    groups: tuple[Group, ...]
    parameters: Integers  # the intercept included
    criteria: dict[str, Floats]  # r2, adj_r2, cp, aic, bic

    def members(self, subset: int) -> list[Group]:
        return sorted(group for bit, group in enumerate(self.groups) if subset >> bit & 1)

    def ranking(self, criterion: str, subsets: Integers) -> Integers:
        scores = self.criteria[criterion][subsets] * (-1 if criterion == "adj_r2" else 1)
        return subsets[np.argsort(scores, kind="stable")]


def all_subsets(full: Fit, groups: Sequence[Group], forced: Sequence[int]) -> Subsets:
    """`full` has the forced columns and all the groups', and is not a perfect fit."""
    ordered = tuple(sorted(groups, key=len, reverse=True))  # wide groups first, while the batch is small
    triangle = full.reduction.submodel([*forced, *(column for group in ordered for column in group)])
    batch = triangle[len(forced) :, len(forced) :, None]
    parameters = np.array([len(forced)])
    for group in ordered:
        without = batch
        for _ in group:
            without = _drop_first_column(without)
        batch = np.concatenate([without, batch[len(group) :, len(group) :]], axis=2)
        parameters = np.concatenate([parameters, parameters + len(group)])
    ss_residual, size = batch[0, 0] ** 2, full.size
    deviance = size * np.log(ss_residual / size)
    unexplained = ss_residual / full.ss_total
    criteria = {
        "r2": 1 - unexplained,
        "adj_r2": 1 - unexplained * (size - full.intercept) / (size - parameters),
        "cp": ss_residual / full.mse - size + 2 * parameters,
        "aic": deviance + 2 * parameters,
        "bic": deviance + np.log(size) * parameters,
    }
    return Subsets(ordered, parameters, criteria)


def _drop_first_column(batch: Floats) -> Floats:
    work = batch[:, 1:].copy()
    for row in range(work.shape[1]):
        upper, lower = work[row, row:], work[row + 1, row:]
        radius = np.hypot(upper[0], lower[0])
        cosine, sine = upper[0] / radius, lower[0] / radius
        upper[:], lower[:] = cosine * upper + sine * lower, cosine * lower - sine * upper
    return work[:-1]
