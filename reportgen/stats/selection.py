"""Forward, backward and stepwise selection by partial F."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.stats.distributions import Test, f_log_p_value, f_test
from reportgen.stats.inference import partial_sum_of_squares, standardized_coefficients
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.reduction import Reduction, triangular

Group = tuple[int, ...]  # columns that enter and leave together

# Scores this close are a tie, which the spec's order settles instead of rounding error.
_TIE = 1e-9


@dataclass(frozen=True, eq=False)
class Step:
    action: Literal["enter", "remove"]
    group: Group
    test: Test
    fit: Fit  # the model after the step
    r2_change: float
    cp: float | None


@dataclass(frozen=True, eq=False)
class Selection:
    groups: tuple[Group, ...]
    start: Fit
    steps: tuple[Step, ...]
    full: Fit | None  # all candidates; None if they are too many for the rows
    cycled: bool

    @property
    def columns(self) -> tuple[int, ...]:
        return (self.steps[-1].fit if self.steps else self.start).columns


def mallows_cp(ss_residual: float, parameters: int, full: Fit | None) -> float | None:
    if full is None or full.is_perfect:
        return None
    return ss_residual / full.mse - full.size + 2 * parameters


def full_model(reduction: Reduction) -> Fit | None:
    columns = reduction.independent(range(reduction.matrix.shape[1]))
    return fit_columns(reduction, columns, refine=False) if len(columns) < reduction.size else None


def select(
    reduction: Reduction,
    groups: Sequence[Group],
    forced: Sequence[int],
    method: str,
    p_enter: float,
    p_remove: float,
) -> Selection:
    """`forced` holds the intercept and the kept columns. Stepwise tries removals before each entry."""
    full = full_model(reduction)
    initial = [*forced, *(column for group in groups for column in group)] if method == "backward" else forced
    start = fit = fit_columns(reduction, sorted(reduction.independent(initial)), refine=False)
    steps: list[Step] = []
    seen = {fit.columns}
    while True:
        action: Literal["enter", "remove"] = "remove"
        move = None if method == "forward" else _pick(removal_tests(fit, groups), weakest=True)
        if move is None or move[1].p_value <= p_remove:
            action = "enter"
            move = None if method == "backward" else _pick(entry_tests(fit, groups), weakest=False)
            if move is None or move[1].p_value >= p_enter:
                return Selection(tuple(groups), start, tuple(steps), full, cycled=False)
        columns = tuple(sorted(set(fit.columns) ^ set(move[0])))
        if columns in seen:
            return Selection(tuple(groups), start, tuple(steps), full, cycled=True)
        seen.add(columns)
        before, fit = fit, fit_columns(reduction, columns, refine=False)
        cp = mallows_cp(fit.ss_residual, len(columns), full)
        steps.append(Step(action, *move, fit, abs(fit.r2 - before.r2), cp))


def _pick(tests: dict[Group, Test], weakest: bool) -> tuple[Group, Test] | None:
    if not tests:
        return None
    if len({test.df1 for test in tests.values()}) == 1:
        scores = [test.statistic for test in tests.values()]
    else:
        scores = [-f_log_p_value(t.statistic, int(t.df1 or 0), int(t.df2 or 0)) for t in tests.values()]
    best = min(scores) if weakest else max(scores)
    first = next(index for index, score in enumerate(scores) if math.isclose(score, best, rel_tol=_TIE))
    return list(tests.items())[first]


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
class Excluded:
    """What a candidate would show if it alone were added. β and t belong to a single column."""

    group: Group
    test: Test | None  # None if it cannot be added
    beta: float | None = None
    t: float | None = None


def excluded_candidates(fit: Fit, groups: Sequence[Group]) -> list[Excluded]:
    tests = entry_tests(fit, groups)
    excluded = []
    for group in (group for group in groups if set(group).isdisjoint(fit.columns)):
        test = next((test for added, test in tests.items() if added[0] in group), None)
        if test is None or len(group) > 1:
            excluded.append(Excluded(group, test))
            continue
        beta = standardized_coefficients(fit_columns(fit.reduction, [*fit.columns, *group], refine=False))[
            group[0]
        ]
        excluded.append(Excluded(group, test, float(beta), math.copysign(math.sqrt(test.statistic), beta)))
    return excluded
