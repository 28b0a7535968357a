"""From a design and the spec's options to a fitted model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.analyses.contract import Study
from reportgen.arrays import Floats, Integers
from reportgen.data.variable import Variable
from reportgen.design.matrix import Design, is_two_valued
from reportgen.design.scope import Term
from reportgen.design.structure import Family, find_families
from reportgen.errors import InputError, name_rows, refuse
from reportgen.spec.analyses import InferenceOptions, SelectionOptions
from reportgen.stats.checks import verdict_on
from reportgen.stats.collinearity import variance_inflation
from reportgen.stats.distributions import Test
from reportgen.stats.inference import Inference, partial_sum_of_squares, standardized_coefficients
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.reduction import Reduction
from reportgen.stats.residual_tests import Departure, omitted_intercept
from reportgen.stats.selection import Excluded, Group, Selection, excluded_candidates, select


@dataclass(frozen=True)
class Errors:
    """The kind of standard error."""

    kind: str = "classical"
    cluster: Variable | None = None

    @property
    def variables(self) -> list[Variable]:
        return [self.cluster] if self.cluster else []


@dataclass(frozen=True)
class TermSummary:
    columns: tuple[int, ...]
    sum_of_squares: float
    test: Test | None
    vif: float


@dataclass(frozen=True)
class Change:
    """What some columns add to a model without them."""

    r2: float
    test: Test | None


@dataclass(frozen=True, eq=False)
class Model:
    design: Design
    inference: Inference
    errors: Errors
    dependent: tuple[int, ...] = ()  # columns left out because they depend on earlier ones
    selection: Selection | None = None

    @property
    def fit(self) -> Fit:
        return self.inference.fit

    @cached_property
    def families(self) -> tuple[Family, ...]:
        return find_families(self.design, self.fit.slopes)

    @cached_property
    def betas(self) -> Floats:
        return standardized_coefficients(self.fit)

    @cached_property
    def terms(self) -> dict[Term, TermSummary]:
        """The terms in the model, in the spec's order."""
        summaries = {}
        for term in self.design.terms:
            if columns := tuple(c for c in self.design.columns_of(term) if c in self.fit.columns):
                gain, test = partial_sum_of_squares(self.fit, columns), self.inference.joint_test(columns)
                summaries[term] = TermSummary(columns, gain, test, variance_inflation(self.fit, columns))
        return summaries

    @cached_property
    def is_two_valued(self) -> bool:
        return self.fit.size > 2 and is_two_valued(self.design.observed)

    @cached_property
    def excluded(self) -> list[Excluded]:
        return excluded_candidates(self.fit, self.selection.groups) if self.selection else []

    @cached_property
    def intercept_test(self) -> Departure | None:
        """Of adding the intercept that the model lacks."""
        fit = self.fit
        return (
            None if fit.intercept or fit.is_perfect or not fit.slopes else omitted_intercept(self.inference)
        )

    @property
    def lacks_its_intercept(self) -> bool:
        """Then even the signs of the coefficients may be artefacts."""
        return verdict_on("intercept", self.intercept_test, self.inference.alpha) == "failed"

    @property
    def has_prediction_intervals(self) -> bool:
        return self.inference.is_classical and not self.is_two_valued

    @property
    def is_readable(self) -> bool:
        """Whether anything may be read into the coefficients."""
        return not (self.fit.is_perfect or self.is_insignificant or self.lacks_its_intercept)

    def reverses_sign(self, column: int) -> bool:
        """Whether the column on its own has a significant slope of the other sign."""
        if not self.fit.intercept or self.fit.df_model == 1:
            return False
        alone = replace(self.inference, fit=fit_columns(self.fit.reduction, [0, column], refine=False))
        opposite = alone.fit.coefficients[column] * self.fit.coefficients[column] < 0
        return bool(opposite) and alone.coefficients[column].is_significant(alone.alpha)

    def largest_t(self, columns: Sequence[int]) -> float:
        return max(abs(self.inference.coefficients[column].statistic or 0) for column in columns)

    def passes(self, test: Test | None) -> bool:
        return test is not None and test.p_value < self.inference.alpha

    @property
    def is_insignificant(self) -> bool:
        """The overall test exists and does not reject."""
        return self.inference.overall_test is not None and not self.passes(self.inference.overall_test)

    def change_from(self, smaller: "Model") -> Change:
        added = [column for column in self.fit.columns if column not in smaller.fit.columns]
        gain = partial_sum_of_squares(self.fit, added) if added else 0.0
        return Change(gain / self.fit.ss_total, self.inference.joint_test(added))


def read_errors(study: Study, options: InferenceOptions) -> Errors:
    if options.cluster:
        return Errors("cluster", study.scope.dataset.variable(options.cluster, identifier=True))
    return Errors(options.se)


def reduce_design(design: Design, tolerance: float | None = None) -> Reduction:
    return Reduction(design.matrix, design.observed, design.intercept, tolerance)


def too_few_rows(design: Design, parameters: int) -> InputError:
    sample = design.sample
    message = f"可用的记录只有{sample.size}行，而估计{parameters}个回归系数至少需要{parameters + 1}行。"
    hint = "请减少自变量或补充数据。"
    if sample.missing:
        variable, count = max(sample.missing, key=lambda pair: pair[1])
        hint += (
            f"另有{len(sample.dropped_rows)}行因缺失未能使用，缺失最多的是“{variable.name}”（{count}行）。"
        )
    return refuse(message, hint)


def enter(design: Design, reduction: Reduction, errors: Errors, alpha: float, wanted: Sequence[int]) -> Model:
    """All the wanted columns, but for those that depend on earlier ones."""
    columns = reduction.independent(wanted)
    if len(columns) >= reduction.size:
        raise too_few_rows(design, len(wanted))
    inference = _infer(design, fit_columns(reduction, columns), errors, alpha)
    return Model(design, inference, errors, tuple(column for column in wanted if column not in columns))


def enter_all(design: Design, errors: Errors, alpha: float, tolerance: float | None = None) -> Model:
    return enter(design, reduce_design(design, tolerance), errors, alpha, range(len(design.regressors)))


def enter_nested(design: Design, ends: Sequence[int], errors: Errors, alpha: float) -> tuple[Model, ...]:
    """A model of the first so many terms, for each of `ends`."""
    reduction = reduce_design(design)
    widths = (design.columns_of(design.terms[end - 1])[-1] + 1 for end in ends)
    return tuple(enter(design, reduction, errors, alpha, range(width)) for width in widths)


def cluster_numbers(errors: Errors, rows: Integers) -> Integers | None:
    factor = errors.cluster.factor if errors.cluster else None
    return np.unique(factor.index[rows], return_inverse=True)[1] if factor else None


def _infer(design: Design, fit: Fit, errors: Errors, alpha: float) -> Inference:
    inference = Inference(fit, alpha, errors.kind, cluster_numbers(errors, design.sample.rows))
    if inference.is_defined:
        return inference
    if errors.cluster:
        message = f"聚类变量“{errors.cluster.name}”在用于分析的记录中只有一个取值。"
        raise refuse(message, "聚类稳健标准误至少需要两个聚类。", quote="cluster")
    rows = name_rows(design.sample.row_numbers[fit.leverage == 1].tolist())
    hint = "这通常是因为某个水平只有一条记录。请合并水平，或改用 se: hc1。"
    raise refuse(f"数据{rows}的杠杆值为1，{errors.kind.upper()}标准误没有定义。", hint, quote="se")


def kept_terms(study: Study, keep: Sequence[str], candidates: Sequence[Term]) -> list[Term]:
    kept = study.terms(keep)
    expressions = [term.expression for term in candidates]
    for text, term in zip(keep, kept, strict=True):
        if term.expression not in expressions:
            raise refuse(f"keep 中的“{text}”不在自变量之中。", "请把它也写进 x。", quote=text)
    return [candidates[expressions.index(term.expression)] for term in kept]


def candidate_groups(design: Design, kept: Sequence[Term], dummies: str) -> tuple[list[int], list[Group]]:
    """The columns that every model has, and the groups to choose among."""
    forced = [0] * design.intercept + [column for term in kept for column in design.columns_of(term)]
    groups = [design.columns_of(term) for term in design.terms if term not in kept]
    if dummies == "separate":
        groups = [(column,) for group in groups for column in group]
    return sorted(set(forced)), groups


def fit_model(
    design: Design, options: SelectionOptions, kept: Sequence[Term], errors: Errors, alpha: float
) -> Model:
    if options.method == "enter":
        return enter_all(design, errors, alpha, options.tolerance)
    reduction = reduce_design(design, options.tolerance)
    forced, groups = candidate_groups(design, kept, options.dummies)
    initial = [*forced, *(c for group in groups for c in group)] if options.method == "backward" else forced
    if len(reduction.independent(initial)) >= reduction.size - (options.method != "backward"):
        raise too_few_rows(design, len(initial) + (options.method != "backward"))
    selection = select(reduction, groups, forced, options.method, options.p_enter, options.p_remove)
    inference = _infer(design, fit_columns(reduction, selection.columns), errors, alpha)
    dependent = tuple(column for column in initial if column not in selection.start.columns)
    return Model(design, inference, errors, dependent, selection)
