"""The partial F tests by which columns enter and leave a least-squares model."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.evidence import Test
from reportgen.stats.distributions import f_test
from reportgen.stats.inference import partial_sum_of_squares, standardized_coefficients
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.reduction import Reduction, triangular

Group = tuple[int, ...]  # columns that enter and leave together


def mallows_cp(ss_residual: float, parameters: int, full: Fit | None) -> float | None:
    if full is None or full.is_perfect:
        return None
    return ss_residual / full.mse - full.size + 2 * parameters


def full_model(reduction: Reduction) -> Fit | None:
    columns = reduction.independent(range(reduction.matrix.shape[1]))
    return fit_columns(reduction, columns, refine=False) if len(columns) < reduction.size else None


def _partial_f(gain: float, df1: int, ss_residual: float, df2: int) -> Test:
    if ss_residual == 0:
        return f_test(math.inf if gain else 0.0, df1, df2)
    return f_test(gain / df1 / (ss_residual / df2), df1, df2)


def removal_tests(fit: Fit, groups: Sequence[Group]) -> dict[Group, Test]:
    inside, variances = set(fit.columns), (fit.inverse**2).sum(axis=1)
    tests = {}
    for group in groups:
        if present := tuple(column for column in group if column in inside):
            if len(present) == 1:  # the common case needs no factorization
                gain = fit.coefficients[present[0]] ** 2 / variances[present[0]]
            else:
                gain = partial_sum_of_squares(fit, present)
            tests[present] = _partial_f(gain, len(present), fit.ss_residual, fit.df_residual)
    return tests


def entry_tests(fit: Fit, groups: Sequence[Group]) -> dict[Group, Test]:
    """The partial F of each group outside the model, over those of its columns that are independent of it."""
    if fit.is_perfect:
        return {}
    reduction, inside = fit.reduction, set(fit.columns)
    basis = np.linalg.qr(reduction.triangle[:, fit.columns], mode="complete")[0]
    rest: Floats = basis[:, len(inside) :].T @ reduction.triangle
    lengths, response = np.linalg.norm(rest, axis=0), rest[:, -1]
    negligible = (1e-14 * reduction.norms[-1]) ** 2
    tests: dict[Group, Test] = {}
    added: Group
    for group in groups:
        if not inside.isdisjoint(group):
            continue
        if len(group) == 1:
            if lengths[group[0]] <= reduction.floors[group[0]]:
                continue
            added, direction = group, rest[:, group[0]] / lengths[group[0]]
            along = direction @ response
            gain, left = along**2, np.sum((response - along * direction) ** 2)
        else:
            added = tuple(c for c in reduction.independent([*fit.columns, *group]) if c not in inside)
            coordinates = triangular(rest[:, [*added, -1]])[:, -1] ** 2
            gain, left = coordinates[:-1].sum(), coordinates[-1]
        if 0 < len(added) < fit.df_residual:
            ss_residual = 0.0 if left <= negligible else float(left)
            tests[added] = _partial_f(float(gain), len(added), ss_residual, fit.df_residual - len(added))
    return tests


@dataclass(frozen=True)
class Candidate:
    """What a candidate would show if it alone were added. β and t belong to a single column."""

    columns: Group
    test: Test | None  # None if it cannot be added
    beta: float | None = None
    t: float | None = None


def tests_of_excluded(
    tests: Mapping[Group, Test], groups: Sequence[Group], inside: Sequence[int]
) -> dict[Group, Test | None]:
    """Entry tests by the whole group, of which each may have added only some columns."""
    by_first = {added[0]: test for added, test in tests.items()}
    return {
        group: next((by_first[column] for column in group if column in by_first), None)
        for group in groups
        if set(group).isdisjoint(inside)
    }


def excluded_candidates(fit: Fit, groups: Sequence[Group]) -> Iterator[Candidate]:
    for group, test in tests_of_excluded(entry_tests(fit, groups), groups, fit.columns).items():
        if test is None or len(group) > 1:
            yield Candidate(group, test)
            continue
        widened = fit_columns(fit.reduction, [*fit.columns, *group], refine=False)
        beta = float(standardized_coefficients(widened)[group[0]])
        yield Candidate(group, test, beta, math.copysign(math.sqrt(test.statistic), beta))
