"""A plan's design matrix from the raw frame, with every column kept. Nothing here uses reportgen."""

from itertools import product

import numpy as np
from scipy.linalg import orth

from tests.analyses.recompute.plans import LEVELS, LOG, is_complete, values_of

TOLERANCE = 1e-10


def unit_columns(matrix):
    lengths = np.linalg.norm(matrix, axis=0)
    return matrix / np.where(lengths > 0, lengths, 1)


def span(matrix):
    return orth(unit_columns(matrix), TOLERANCE)


def beyond(matrix, part):
    """An orthonormal basis of what a matrix spans and a part of it does not."""
    larger, smaller = span(matrix), span(part)
    directions = np.linalg.svd(larger - smaller @ (smaller.T @ larger), full_matrices=False)[0]
    return directions[:, : larger.shape[1] - smaller.shape[1]]


class Design:
    def __init__(self, plan, rows, terms):
        self.plan = plan
        self.data = rows
        self.terms = terms
        self.values = {variable: values_of(rows, variable) for variable in plan.variables}
        self.levels = {
            name: [level for level in LEVELS[name] if level in self.values[name]]
            for name in plan.variables
            if name in LEVELS
        }
        self.references = {
            name: plan.references[name] if plan.references[name] in levels else levels[0]
            for name, levels in self.levels.items()
        }
        # Where the model does not depend on origins, centring keeps the powers well conditioned.
        self.origins = {
            variable: values.mean() * is_complete(terms)
            for variable, values in self.values.items()
            if variable not in LEVELS
        }
        self.matrix = self.rows(self.values)

    def _columns(self, variable, power, setting):
        """Unless it is set, a number is at its mean and a factor in the sample's proportions."""
        values = np.atleast_1d(setting.get(variable, self.values[variable]))
        if variable in LEVELS:
            dummies = [
                1.0 * (values == level)
                for level in self.levels[variable]
                if level != self.references[variable]
            ]
            return dummies if variable in setting else [dummy.mean() for dummy in dummies]
        values = values if variable in setting else values.mean()
        return [np.log(values) if power == LOG else (values - self.origins[variable]) ** power]

    def rows(self, setting, terms=None):
        ones = np.ones(max(map(np.size, setting.values())))
        columns = [ones]
        for term in self.terms if terms is None else terms:
            for parts in product(*(self._columns(variable, power, setting) for variable, power in term)):
                columns.append(np.prod(np.broadcast_arrays(ones, *parts), axis=0))
        return np.column_stack(columns)

    def added_by(self, terms, others):
        return beyond(self.rows(self.values, [*others, *terms]), self.rows(self.values, others))

    def can_estimate(self, contrasts):
        lengths = np.linalg.norm(self.matrix, axis=0)
        lengths[lengths == 0] = 1
        row_space = orth((self.matrix / lengths).T, TOLERANCE)
        scaled = np.atleast_2d(contrasts) / lengths
        outside = scaled - scaled @ row_space @ row_space.T
        return bool((np.linalg.norm(outside, axis=1) <= 1e-7 * np.linalg.norm(scaled, axis=1)).all())
