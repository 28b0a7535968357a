"""Ordinal (proportional odds) and multinomial logistic regression."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from reportgen.arrays import Floats, Integers, Mask, unit_rows
from reportgen.data.columns.ordering import is_ranked
from reportgen.design.evaluate import Centres
from reportgen.design.matrix import Design, code_factor
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Estimate
from reportgen.models.baseline import Characteristic, describe_sample
from reportgen.models.comparisons import compare_groups, grouping_of
from reportgen.models.diagnosis import Check
from reportgen.models.family import Setup
from reportgen.models.likelihood.diagnosis import judged_if_independent
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.likelihood.law import Lack, Law
from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.models.model import Model
from reportgen.models.records import Record, estimate_record
from reportgen.models.study import Study
from reportgen.spec.analyses import FamilyOptions
from reportgen.stats import categorical
from reportgen.stats.residual_tests import Departure
from reportgen.terms.tree import ColumnName, column_names

MAX_LEVELS = 20
MAX_PARAMETERS = 1000  # of a model with slopes for each equation
_MOST_COMPARED_GROUPS = 5  # that a table holds side by side
_MATTERING_DIVERGENCE = 0.02  # the parallel-lines χ² beyond its degrees of freedom, for each case


@dataclass(frozen=True, eq=False)
class LevelMeasures:
    counts: dict[str, int]
    thresholds: dict[tuple[str, str], Estimate | None]  # between each level and the next

    def share(self, level: str) -> float:
        return self.counts[level] / sum(self.counts.values())

    def wald(self, levels: tuple[str, str]) -> float | None:
        estimate = self.thresholds[levels]
        return None if estimate is None or estimate.statistic is None else estimate.statistic**2

    def record(self) -> Record:
        outcomes = [
            {"level": level, "n": count, "percent": 100 * self.share(level)}
            for level, count in self.counts.items()
        ]
        thresholds = [
            {"level": levels[0], "next": levels[1], **estimate_record(estimate), "wald": self.wald(levels)}
            for levels, estimate in self.thresholds.items()
        ]
        return {"outcomes": outcomes, **({"thresholds": thresholds} if thresholds else {})}


@dataclass(frozen=True)
class Categorical(Law):
    ratio = "or"
    takes_weights = True
    levels: tuple[str, ...]  # from the lowest, or from the base. The response holds places among them.

    @property
    def fewest_levels(self) -> int:
        """That a refit on some of the rows needs."""
        return len(self.levels)

    def read_response(self, sample: Sample, response: Term, centres: Centres) -> Floats:
        grouping = grouping_of(sample, response)
        if len(grouping.levels) < self.fewest_levels:
            raise refuse(f"用于分析的行缺少“{response.name}”的一些类别。", "请合并例数少的类别。")
        return np.array([self.levels.index(level) for level in grouping.levels], float)[grouping.index]

    def _cases(self, design: Design) -> tuple[Integers, Floats]:
        weights = np.ones(design.sample.size) if design.weights is None else design.weights
        return np.unique(design.observed, return_inverse=True)[1], weights

    def _counts(self, design: Design) -> dict[str, int]:
        return dict(zip(self.levels, np.bincount(design.observed.astype(np.intp)).tolist(), strict=True))

    def describe(self, setup: Setup, variables: Sequence[Term], with_tests: bool) -> Preliminaries:
        design = setup.design
        by = design.response if with_tests and len(self.levels) <= _MOST_COMPARED_GROUPS else None
        return Preliminaries(describe_sample(design.sample, variables, by, setup.alpha))


def _by_outcome_ranks(setup: Setup, entry: Characteristic) -> Characteristic:
    """A cross table's χ² would ignore the outcome's order."""
    item = entry.association
    if item is None or item.table is None:
        return entry
    levels = grouping_of(setup.design.sample, item.term)
    ranked = compare_groups(setup.design.observed, levels, 0, "rank")
    return replace(entry, association=replace(item, method=ranked.method, test=ranked.test), by_ranks=True)


def cumulative_logits(model: Model, row: Floats) -> Floats:
    """Each logit P(Y ≤ j) of an ordinal model at a row of the design, as weights on its parameters."""
    own = fit_of(model)
    cuts = np.eye(len(own.maximum.parameters))[len(model.slopes) :]
    return cuts - row @ own.transform


class Ordinal(Categorical):
    name = "ordinal"
    has_constant = False

    @property
    def fewest_levels(self) -> int:
        return 2

    def describe(self, setup: Setup, variables: Sequence[Term], with_tests: bool) -> Preliminaries:
        baseline = super().describe(setup, variables, with_tests).baseline
        entries = tuple(_by_outcome_ranks(setup, entry) for entry in baseline.characteristics)
        has_tables = any(entry.association and entry.association.table for entry in entries)
        return Preliminaries(replace(baseline, characteristics=entries), ranks_outcome=has_tables)

    def likelihood(self, setup: Setup, basis: Floats) -> categorical.ProportionalOdds:
        return categorical.ProportionalOdds(basis, *self._cases(setup.design))

    def information_count(self, setup: Setup) -> float:
        """The cases outside the largest level, which with two levels are those with the rarer outcome."""
        return setup.design.sample.size - max(self._counts(setup.design).values())

    def lack(self, design: Design, group: Mask) -> Lack | None:
        ends = (end for end in (0, len(self.levels) - 1) if (design.observed[group] == end).all())
        return next((Lack("all", self.levels[end]) for end in ends), None)

    def measure(self, model: Model) -> LevelMeasures:
        # The basis is centred, so its cuts hold the slopes' share of the constant.
        (origin,) = unit_rows([0], len(model.design.regressors))
        estimates = map(fit_of(model).estimate_combination, cumulative_logits(model, origin))
        thresholds = dict(zip(pairwise(self.levels), estimates, strict=True))
        return LevelMeasures(self._counts(model.design), thresholds)

    def check(self, model: Model) -> dict[str, Check]:
        if model.design.weights is not None:  # a pseudo-likelihood has no ratio test
            return {}
        own = fit_of(model)
        assert isinstance(own.likelihood, categorical.ProportionalOdds)
        is_small = (len(self.levels) - 1) * len(model.columns) <= MAX_PARAMETERS
        test = categorical.parallel_lines_test(own.likelihood, own.maximum) if is_small else None
        size = (test.statistic - (test.df1 or 0)) / model.size if test else 0
        departure = Departure("parallel_lines", test, size) if test else None
        return {"parallel_lines": judged_if_independent(model, departure, _MATTERING_DIVERGENCE)}


class Multinomial(Categorical):
    name = "multinomial"

    def admit(self, design: Design) -> None:
        if (count := (len(self.levels) - 1) * len(design.regressors)) > MAX_PARAMETERS:
            message = f"多分类 logistic 回归共有{count}个系数，超过了上限{MAX_PARAMETERS}。"
            raise refuse(message, "请减少自变量，或合并类别。", quote="family")

    def likelihood(self, setup: Setup, basis: Floats) -> categorical.Multinomial:
        return categorical.Multinomial(basis, *self._cases(setup.design))

    def equations(self, design: Design) -> tuple[str, ...]:
        return self.levels[1:]

    def information_count(self, setup: Setup) -> float:
        """The rarest level's cases, for each equation."""
        return min(self._counts(setup.design).values()) * (len(self.levels) - 1)

    def lack(self, design: Design, group: Mask) -> Lack | None:
        counts = np.bincount(design.observed[group].astype(np.intp), minlength=len(self.levels))
        if np.count_nonzero(counts) == 1:
            return Lack("all", self.levels[int(counts.argmax())])
        absent = [level for level, count in zip(self.levels, counts, strict=True) if not count]
        return Lack("none", "”或“".join(absent)) if absent else None

    def measure(self, model: Model) -> LevelMeasures:
        return LevelMeasures(self._counts(model.design), {})


def _levels(sample: Sample, response: Term) -> tuple[str, ...]:
    levels = grouping_of(sample, response).levels
    counted = f"因变量“{response.name}”在用于分析的{sample.size}行中"
    if len(levels) < 3:
        hint = "有序或多分类 logistic 回归至少需要3类；两类的结局请写 family: logistic。"
        raise refuse(f"{counted}只有{len(levels)}种取值。", hint, quote=response.name)
    if len(levels) > MAX_LEVELS:
        hint = "请用 levels 合并类别，或用 cut 分组；定量的因变量宜用线性回归。"
        raise refuse(f"{counted}有{len(levels)}种取值，超过了上限{MAX_LEVELS}种。", hint, quote=response.name)
    return levels


def read_ordinal(study: Study, options: FamilyOptions, response: Term, sample: Sample) -> Ordinal:
    """An order that only spelling gave is no order."""
    levels = _levels(sample, response)
    if factor := sample.scope.factor(response.expression):
        (name,) = column_names(response.expression)
        declared = study.scope.declaration(ColumnName(name))
        has_codes = sample.scope.variable(name).values is not None
        comes_ordered = factor.reference is not None and declared.reference is None
        if not (
            declared.levels
            or has_codes
            or comes_ordered
            or name in study.scope.preparations
            or is_ranked(levels)
        ):
            hint = f"它的取值有{'、'.join(levels)}。请在 variables 中用 levels 把它们从低到高列出；"
            hint += "各类若没有高低之分，请写 family: multinomial。"
            raise refuse(f"无法确定因变量“{response.name}”各等级的顺序。", hint, quote=response.name)
    return Ordinal(levels)


def read_multinomial(study: Study, options: FamilyOptions, response: Term, sample: Sample) -> Multinomial:
    """The base is the response's reference level, or a number's lowest value."""
    levels = _levels(sample, response)
    base = levels[0]
    if sample.scope.factor(response.expression):
        coding = code_factor(sample, column_names(response.expression)[0])
        base = coding.names[coding.reference]
    return Multinomial((base, *(level for level in levels if level != base)))
