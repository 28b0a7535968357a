"""How a model's variables lie to each other, whatever powers, products and intercept it has.

Those say nothing of the data: centring changes how they correlate, but not the model.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.evaluate import Frame, evaluate
from reportgen.models.diagnosis import Check
from reportgen.models.model import Model
from reportgen.stats.checks import HIGH_VIF
from reportgen.stats.collinearity import variance_inflation
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.terms.tree import ColumnName, Expression


@dataclass(frozen=True, eq=False)
class Spread:
    model: Model

    @cached_property
    def _is_the_model(self) -> bool:
        return self.model.design.intercept and all(group.is_simple for group in self.model.groups)

    def _parts(self, frame: Frame) -> dict[Expression, Floats]:
        design = self.model.design
        parts = {}
        for group in self.model.groups:
            if group.is_simple:
                parts[group.terms[0].expression] = design.encode(frame, group.columns)[:, group.columns]
                continue
            for atom in group.atoms:
                if isinstance(atom, ColumnName) and atom in group.factors:
                    levels = design.codings[atom.name].present[1:]
                    parts[atom] = 1.0 * (frame.levels(atom.name)[:, None] == levels)
                else:
                    parts[atom] = evaluate(atom, frame, design.centres)[:, None]
        return parts

    @cached_property
    def _additive(self) -> tuple[Fit, dict[Expression, list[int]]]:
        """The model with a constant and each variable once, and the columns of each."""
        model, design = self.model, self.model.design
        if self._is_the_model:
            columns = {group.terms[0].expression: list(group.columns) for group in model.groups}
            return fit_columns(model.setup.uninstrumented, model.columns, refine=False), columns
        parts = self._parts(design.scope.frame(design.sample.rows))
        reduction = model.setup.reduce(np.column_stack([np.ones(model.size), *parts.values()]), True)
        owners = [variable for variable, values in parts.items() for _ in values.T]
        kept = reduction.independent(range(len(owners) + 1))
        columns = {}
        for column in kept[1:]:
            columns.setdefault(owners[column - 1], []).append(column)
        return fit_columns(reduction, kept, refine=False), columns

    @cached_property
    def inflation(self) -> dict[Expression, float]:
        fit, columns = self._additive
        return {variable: variance_inflation(fit, own) ** (1 / len(own)) for variable, own in columns.items()}

    def checks(self) -> dict[str, Check]:
        """Of collinearity, where there are several variables."""
        if len(self.inflation) < 2:
            return {}
        largest = max(self.inflation.values())
        has_factors = any(len(columns) > 1 for columns in self._additive[1].values())
        verdict = "failed" if largest > HIGH_VIF else "passed"
        return {"collinearity": Check("grouped_vif" if has_factors else "vif", largest, verdict)}

    def is_remote(self, frame: Frame) -> list[bool]:
        """Hidden extrapolation: a leverage above every row's (Montgomery, Peck and Vining, §3.8)."""
        fit, design = self._additive[0], self.model.design
        if self._is_the_model:
            rows = design.encode(frame, self.model.columns)
        else:
            rows = np.column_stack([np.ones(frame.size), *self._parts(frame).values()])
        distances = fit.leverage if design.weights is None else fit.leverage / design.weights
        remote = np.sum((rows @ fit.inverse) ** 2, axis=1) > distances.max() * (1 + 1e-8)
        for group in self.model.groups:
            for column, formula in group.relations.items():  # as with an age of 30 and a square of 500
                miss = evaluate(column, frame, {}) - evaluate(formula, frame, {})
                remote |= np.abs(miss) > 0.01 * np.ptp(design.values(column))
        return remote.tolist()
