"""Comparisons within a group of terms, each checked against the design before it gets a number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import Literal

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats
from reportgen.design.matrix import is_two_valued
from reportgen.design.scope import Term
from reportgen.design.structure import TermGroup
from reportgen.evidence import Estimate, Test
from reportgen.models.dependence import Aliases
from reportgen.models.findings.steps import choose_step
from reportgen.models.findings.values import Claim, Condition, Effect, Step
from reportgen.models.model import Model
from reportgen.terms.tree import Expression


@dataclass(frozen=True, eq=False)
class Contrasts:
    model: Model
    group: TermGroup

    @cached_property
    def aliases(self) -> Aliases:
        left_out = [term for term in self.group.terms if term not in self.model.terms]
        return self.model.aliases_of(left_out) if left_out else self.model.aliases

    def claim(
        self,
        about: Literal["variable", "interaction", "product"],
        variables: Sequence[Expression],
        terms: Sequence[Term],
    ) -> Claim:
        test = self.model.test(terms)
        return Claim(about, tuple(variables), tuple(terms), test, self.model.rejects(test))

    def partners(self, atom: Expression) -> list[Expression]:
        """The atoms on which this one's effect depends."""
        shared = {other for term in self.group.terms_with(atom) for other in self.group.atoms_in(term)}
        return [other for other in self.group.atoms if other in shared and other != atom]

    def rows(self, atom: Expression, values: Floats, at: Sequence[Condition] = ()) -> Floats:
        """Along one atom. Other numbers are at their means, and other factors in the sample's proportions."""
        design = self.group.design
        settings: dict[Expression, Floats | float] = {condition.variable: condition.value for condition in at}
        shares: dict[Expression, list[tuple[int, float]]] = {}
        for other in (other for other in self.group.atoms if other != atom and other not in settings):
            if other in self.group.factors and (coding := design.sole_coding(other)):
                shares[other] = [(level, coding.amounts[level] / self.model.size) for level in coding.present]
            else:
                settings[other] = weighted.mean(design.values(other), design.weights)
        cells = list(product(*shares.values()))
        for position, factor in enumerate(shares):
            settings[factor] = np.repeat([cell[position][0] for cell in cells], len(values))
        rows = self.group.rows(settings | {atom: np.tile(values, len(cells))})
        weights = [prod(share for _, share in cell) for cell in cells]
        return np.tensordot(weights, rows.reshape(len(cells), len(values), -1), axes=1)

    def estimate(self, contrast: Floats) -> Estimate | None:
        return self.model.estimate(contrast, self.aliases)

    def sign(self, contrast: Floats) -> int:
        return self.sign_of(self.estimate(contrast))

    def sign_of(self, estimate: Estimate | None) -> int:
        return int(np.sign(estimate.value)) if estimate and estimate.is_significant(self.model.alpha) else 0

    def test(self, contrasts: Floats) -> Test | None:
        return self.model.contrast_test(contrasts, self.aliases)

    def effect(
        self,
        variable: Expression,
        estimate: Estimate | None,
        step: Step | None = None,
        *,
        level: int | None = None,
        references: Sequence[int] = (),
        at: Sequence[Condition] = (),
        column: int | None = None,
    ) -> Effect:
        scale = self.model.setup.family.scale_effect
        size = scale(self.model.design, estimate, step.size if step else 1) if estimate else None
        sign = self.sign_of(estimate)
        return Effect(variable, estimate, size, sign, step, level, tuple(references), tuple(at), column)

    def effects(self, atom: Expression, at: Sequence[Condition] = ()) -> list[Effect]:
        """Of an atom in which the group is linear: its slope, or each level against the reference."""
        design = self.group.design
        if atom in self.group.factors and (coding := design.sole_coding(atom)):
            levels = [level for level in coding.present if level != coding.reference]
            reference, *rows = self.rows(atom, np.array([coding.reference, *levels]), at)
            return [
                self.effect(
                    atom,
                    self.estimate(difference(row, reference)),
                    level=level,
                    references=[coding.reference],
                    at=at,
                )
                for level, row in zip(levels, rows, strict=True)
            ]
        return [self.effect(atom, self.estimate(self.slope(atom, at)), choose_step(design, atom), at=at)]

    def slope(self, atom: Expression, at: Sequence[Condition] = ()) -> Floats:
        ends = self.group.grid(atom, 2)
        first, last = self.rows(atom, ends, at)
        return difference(last, first) / (ends[1] - ends[0])

    def conditions(self, moderator: Expression) -> list[Condition]:
        """Each level; both values of a two-valued number; else the mean and one SD either side."""
        if moderator in self.group.factors and (coding := self.group.design.sole_coding(moderator)):
            return [Condition(moderator, "level", level) for level in coding.present]
        values = self.group.design.values(moderator)
        low = float(values.min())
        high = float(values.max())
        if is_two_valued(values):
            return [Condition(moderator, "value", low), Condition(moderator, "value", high)]
        sd = weighted.standard_deviation(values, self.group.design.weights)
        mean = weighted.mean(values, self.group.design.weights)
        if abs(mean) < 1e-12 * sd:  # what centring leaves
            mean = 0.0
        points: Mapping[Literal["low", "mean", "high"], float] = {
            "low": mean - sd,
            "mean": mean,
            "high": mean + sd,
        }
        return [Condition(moderator, kind, value, low <= value <= high) for kind, value in points.items()]


def difference(first: Floats, second: Floats) -> Floats:
    """Without the rounding error of columns that do not move, which would pass for a weight."""
    return np.where(np.abs(first - second) <= 1e-13 * np.abs(first), 0, first - second)
