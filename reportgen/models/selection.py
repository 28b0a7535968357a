"""Forward, backward and stepwise selection, by the family's own tests."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.family import Columns, Setup
from reportgen.models.records import Record, columns_record, statistic_record
from reportgen.spec.analyses import SelectionOptions
from reportgen.stats.distributions import log_p_value

# Scores this close are a tie, which the spec's order settles instead of rounding error.
_TIE = 1e-9


@dataclass(frozen=True)
class Move:
    action: Literal["enter", "remove"]
    group: Columns
    test: Test
    columns: Columns  # of the model after it

    def record(self, design: Design) -> Record:
        return {"action": self.action, **columns_record(design, self.group), **statistic_record(self.test)}


@dataclass(frozen=True)
class Selection:
    groups: tuple[Columns, ...]  # the columns of each enter and leave together
    start: Columns
    moves: tuple[Move, ...]
    cycled: bool  # it stopped because the next move led to an earlier model

    @property
    def columns(self) -> Columns:
        return self.moves[-1].columns if self.moves else self.start


def candidate_groups(design: Design, kept: Sequence[Term], dummies: str) -> tuple[list[int], list[Columns]]:
    """The columns that every model has, and the groups to choose among."""
    forced = [0] * design.intercept + [column for term in kept for column in design.columns_of(term)]
    groups = [design.columns_of(term) for term in design.terms if term not in kept]
    if dummies == "separate":
        splines = [design.columns_of(term) for term in design.knots]
        groups = [part for group in groups for part in ([group] if group in splines else zip(group))]
    return sorted(set(forced)), groups


def select(setup: Setup, start: Columns, groups: Sequence[Columns], options: SelectionOptions) -> Selection:
    moves: list[Move] = []
    seen = [start]
    while (move := _next_move(setup, seen[-1], groups, options)) and move.columns not in seen:
        moves.append(move)
        seen.append(move.columns)
    return Selection(tuple(groups), start, tuple(moves), cycled=move is not None)


def _next_move(
    setup: Setup, columns: Columns, groups: Sequence[Columns], options: SelectionOptions
) -> Move | None:
    """Stepwise tries a removal before each entry."""
    if options.method != "forward" and (tests := setup.family.removal_tests(setup, columns, groups)):
        group = _pick(tests, weakest=True)
        if tests[group].p_value > options.p_remove:
            return Move("remove", group, tests[group], tuple(sorted(set(columns) - set(group))))
    if options.method != "backward" and (tests := setup.family.entry_tests(setup, columns, groups)):
        group = _pick(tests, weakest=False)
        if tests[group].p_value < options.p_enter:
            return Move("enter", group, tests[group], tuple(sorted({*columns, *group})))
    return None


def _pick(tests: dict[Columns, Test], weakest: bool) -> Columns:
    same_df = len({test.df1 for test in tests.values()}) == 1
    scores = {group: test.statistic if same_df else -log_p_value(test) for group, test in tests.items()}
    best = min(scores.values()) if weakest else max(scores.values())
    return next(group for group, score in scores.items() if math.isclose(score, best, rel_tol=_TIE))
