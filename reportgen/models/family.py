"""The seam between what every model shares and what a family does in its own way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design.evaluate import Centres
from reportgen.design.grouping import Grouping
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Estimate, Test
from reportgen.models.groupings import FixedEffects, group_numbers
from reportgen.stats.groupings import count_of
from reportgen.stats.reduction import Reduction, reduce_weighted
from reportgen.terms.tree import Expression

if TYPE_CHECKING:
    from reportgen.models.diagnosis import Diagnosis
    from reportgen.models.findings.values import Claim, Size
    from reportgen.models.likelihood.law import Law
    from reportgen.models.likelihood.summary import LikelihoodSummary
    from reportgen.models.linear.instruments import Instruments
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
    clusters: tuple[Grouping, ...] = ()  # one or two

    @property
    def is_classical(self) -> bool:
        return self.kind == "classical"

    @property
    def cluster(self) -> Grouping | None:
        return self.clusters[0] if self.clusters else None

    @property
    def variables(self) -> list[Variable]:
        return [part for cluster in self.clusters for part in cluster.parts]

    def cluster_numbers(self, rows: Integers) -> tuple[Integers, ...]:
        return tuple(group_numbers(cluster, rows) for cluster in self.clusters)


@dataclass(frozen=True, eq=False)
class Setup:
    """All that a fit needs but the choice of columns. Nested models share one."""

    family: Family
    design: Design
    errors: Errors
    alpha: float
    tolerance: float | None = None
    whole: tuple[Expression, ...] = ()  # read as one variable each, whatever they are made of
    effects: FixedEffects | None = None
    instruments: Instruments | None = None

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

    @property
    def strategy(self) -> tuple[frozenset[Grouping], tuple[frozenset[Term], ...]]:
        """The absorbed effects, and the endogenous terms with their instruments, to compare models by."""
        own = self.instruments
        terms = (frozenset(own.endogenous), frozenset(own.excluded)) if own else ()
        return frozenset(self.effects.groupings if self.effects else ()), terms

    def reduce(self, matrix: Floats, intercept: bool, tolerance: float | None = None) -> Reduction:
        """Any columns on the design's rows with its response: weighted, and without the absorbed effects."""
        design = self.design
        if self.effects:
            return self.effects.reduce(matrix, design.observed, tolerance)
        return reduce_weighted(matrix, design.observed, intercept, design.weights, tolerance)

    @cached_property
    def uninstrumented(self) -> Reduction:
        return self.reduce(self.design.matrix, self.design.intercept, self.tolerance)

    @cached_property
    def reduction(self) -> Reduction:
        return self.instruments.project(self.uninstrumented) if self.instruments else self.uninstrumented

    @cached_property
    def clusterings(self) -> tuple[Integers, ...]:
        return (
            self.effects.clusterings if self.effects else self.errors.cluster_numbers(self.design.sample.rows)
        )

    @property
    def clusters(self) -> Integers | None:
        """For the families that cluster in one way only."""
        return self.clusterings[0] if self.clusterings else None

    @cached_property
    def cluster_counts(self) -> list[int]:
        return list(map(count_of, self.clusterings))

    @property
    def cluster_count(self) -> int | None:
        return min(self.cluster_counts, default=None)

    def check_clusters(self) -> None:
        for cluster, count in zip(self.errors.clusters, self.cluster_counts, strict=True):
            if count == 1:
                message = f"聚类变量“{cluster.name}”在用于分析的记录中只有一个取值。"
                raise refuse(message, "聚类稳健标准误至少需要两个聚类。", quote="cluster")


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
