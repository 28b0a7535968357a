"""Whether a coefficient differs between groups that were fitted separately."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analyses.model.fitting import Model, cluster_numbers
from reportgen.arrays import Integers
from reportgen.design.matrix import MAX_CELLS, Regressor
from reportgen.design.scope import Term
from reportgen.stats.distributions import Test
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import Reduction


@dataclass(frozen=True)
class Differences:
    tests: dict[Term, Test]
    shared_clusters: int  # those with rows in more than one group


def compare_groups(models: Sequence[Model]) -> Differences:
    """Wald tests in the fully interacted model, which has each group's own estimates and one covariance."""
    first, rows = models[0], np.concatenate([model.design.sample.rows for model in models])
    clusters = cluster_numbers(first.errors, rows)
    shared = 0 if clusters is None else _count_shared(clusters, models)
    starts = np.cumsum([0, *(len(model.fit.columns) for model in models)])
    # z() scales each group by its own SD, so the coefficients would not be on one scale.
    if len(rows) * starts[-1] > MAX_CELLS / 4 or any(call.function == "z" for call in first.design.centres):
        return Differences({}, shared)
    matrix, top = np.zeros((len(rows), starts[-1])), 0
    positions: dict[Regressor, list[int]] = {}
    for model, start in zip(models, starts, strict=False):
        fit = model.fit
        matrix[top : top + fit.size, start : start + len(fit.columns)] = fit.reduction.matrix[:, fit.columns]
        top += fit.size
        for position, column in enumerate(fit.columns, start):
            positions.setdefault(model.design.regressors[column], []).append(position)
    observed = np.concatenate([model.design.observed for model in models])
    pooled = fit_columns(Reduction(matrix, observed, intercept=False), range(starts[-1]), refine=False)
    inference, identity = replace(first.inference, fit=pooled, clusters=clusters), np.eye(starts[-1])
    tests = {}
    for term in (term for term in first.terms if _means_the_same(term, models)):
        places = [positions[first.design.regressors[column]] for column in first.terms[term].columns]
        contrasts = np.array([identity[other] - identity[each[0]] for each in places for other in each[1:]])
        if test := inference.contrast_test(contrasts):
            tests[term] = test
    return Differences(tests, shared)


def _count_shared(clusters: Integers, models: Sequence[Model]) -> int:
    groups = np.split(clusters, np.cumsum([model.fit.size for model in models[:-1]]))
    return int((np.bincount(np.concatenate([np.unique(group) for group in groups])) > 1).sum())


def _means_the_same(term: Term, models: Sequence[Model]) -> bool:
    """It stands alone, with the same levels against the same reference, in every group."""
    if not all(
        any(family.terms == (term,) and family.is_simple for family in model.families) for model in models
    ):
        return False
    regressors = {tuple(model.design.regressors[c] for c in model.terms[term].columns) for model in models}
    factors = [name for name, _ in next(iter(regressors))[0].indicators]
    codings = {tuple(tuple(model.design.codings[name].present) for name in factors) for model in models}
    return len(regressors) == len(codings) == 1
