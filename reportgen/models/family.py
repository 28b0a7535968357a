"""The seam between what every model shares and what a family does in its own way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design.evaluate import Centres
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Estimate, Test
from reportgen.stats.reduction import Reduction, reduce_weighted
from reportgen.terms.tree import Expression

if TYPE_CHECKING:
    from reportgen.models.diagnosis import Diagnosis
    from reportgen.models.findings.values import Claim, Size
    from reportgen.models.likelihood.law import Law
    from reportgen.models.likelihood.summary import LikelihoodSummary
    from reportgen.models.linear.summary import LinearSummary
    from reportgen.models.model import Change, Model

    Summary = LinearSummary | LikelihoodSummary

Columns = tuple[int, ...]  # of the design matrix


class Fit(Protocol):
    """Estimates with their covariance. A contrast has a weight for every column of the design."""

    @property
    def parameters(self) -> Floats: ...
    @property
    def df(self) -> int | None: ...  # None where the tests are z and χ²
    @property
    def is_perfect(self) -> bool: ...
    @property
    def overall_test(self) -> Test | None: ...
    def estimate(self, contrast: Floats) -> Estimate | None: ...
    def contrast_test(self, contrasts: Floats) -> Test | None: ...
    def bands(self, rows: Floats) -> tuple[Floats, Floats, Floats | None]: ...
    def boundaries(self, base: Floats, step: Floats) -> tuple[list[float], bool]: ...


@dataclass(frozen=True)
class Errors:
    """The kind of standard error."""

    kind: str = "classical"
    cluster: Variable | None = None

    @property
    def is_classical(self) -> bool:
        return self.kind == "classical"

    @property
    def variables(self) -> list[Variable]:
        return [self.cluster] if self.cluster else []

    def cluster_numbers(self, rows: Integers) -> Integers | None:
        factor = self.cluster.factor if self.cluster else None
        return np.unique(factor.index[rows], return_inverse=True)[1] if factor else None


@dataclass(frozen=True, eq=False)
class Setup:
    """All that a fit needs but the choice of columns. Nested models share one."""

    family: Family
    design: Design
    errors: Errors
    alpha: float
    tolerance: float | None = None
    whole: tuple[Expression, ...] = ()  # read as one variable each, whatever they are made of

    def __post_init__(self) -> None:
        law, sample = self.family.law, self.design.sample
        if law is None or sample.weights is None or (sample.has_sampling_weights and law.takes_weights):
            return
        usable = "频数权重（frequency）" + "或抽样权重（probability）" * law.takes_weights
        hint = "请核对权重的种类；或在本分析中写 weights: none，不加权。"
        raise refuse(f"{law.name} 模型只能使用{usable}。", hint, quote="weights")

    def crude(self) -> Setup:
        """For a variable in a model of its own."""
        law = self.family.law
        return replace(self, family=replace(self.family, law=law.crude)) if law else self

    @cached_property
    def reduction(self) -> Reduction:
        design = self.design
        return reduce_weighted(
            design.matrix, design.observed, design.intercept, design.weights, self.tolerance
        )

    @cached_property
    def clusters(self) -> Integers | None:
        return self.errors.cluster_numbers(self.design.sample.rows)

    @property
    def cluster_count(self) -> int | None:
        return None if self.clusters is None else int(self.clusters.max()) + 1


# The test of each group of columns that could enter, or leave, a model of the given columns.
CandidateTests = Callable[[Setup, Columns, Sequence[Columns]], dict[Columns, Test]]


@dataclass(frozen=True)
class Family:
    name: str  # as in the spec and the results
    read_response: Callable[[Sample, Term, Centres], Floats]
    fit: Callable[[Setup, Columns], Fit]
    # From a model that is only looked at, so a family may spare itself the last digits.
    fit_roughly: Callable[[Setup, Columns], Fit]
    # The model's own columns, and then this one. None if they determine it, or it leaves nothing to test.
    fit_widened: Callable[[Model, Floats], Fit | None]
    entry_tests: CandidateTests
    removal_tests: CandidateTests
    compare_nested: Callable[[Model, Columns], Change]  # what these of its columns add
    compare_groups: Callable[[Sequence[Model], Sequence[Term]], dict[Term, Test]]
    summarize: Callable[[Model], Summary]
    check: Callable[[Model, Sequence[Claim], bool], Diagnosis | None]  # the flag: the rows' order has meaning
    scale_effect: Callable[[Design, Estimate, float], Size]  # a contrast, times a step, as readers know it
    law: Law | None = None  # of a family that is fitted by maximum likelihood
