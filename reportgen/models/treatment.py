"""Whether a model's focus is the treatment of a difference in differences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.design.computed import DatePart, sources
from reportgen.design.panel import is_constant_within
from reportgen.design.scope import Scope, Term
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.values import Association, Finding, Step
from reportgen.models.hypotheses import multiplied
from reportgen.models.model import Model
from reportgen.models.records import Record
from reportgen.terms.tree import ColumnName, Expression, column_names, descend, multiplicands

# Without a panel, only its name tells a period from any other moderator.
_PERIOD_NAME = re.compile(
    r"(?<![a-z])(post|after|period|time|year)(?![a-z])|^(y|d|yr)\d\d(\d\d)?$|"
    r"^(年份|年度|时期|时间|时点|期别)$|(政策|实施|改革|试点|干预|处理|冲击|事件|年|之|以|前)后$|时间虚拟",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Cohorts:
    """A panel's units by when they are first treated."""

    starts: tuple[int, ...]  # the periods in which some unit's treatment is seen to begin
    treated: int
    throughout: int  # of these, from their first row on
    untreated: int  # in every period of the sample

    @property
    def is_staggered(self) -> bool:
        return len(self.starts) > 1

    def record(self) -> Record:
        return {
            "cohorts": len(self.starts),
            "switching_units": self.treated - self.throughout,
            "always_treated_units": self.throughout,
            "untreated_units": self.untreated,
        }


@dataclass(frozen=True)
class Treatment:
    term: Term
    cohorts: Cohorts | None  # on a panel

    def record(self) -> Record:
        return {"term": self.term.name, **(self.cohorts.record() if self.cohorts else {})}


def find_treatment(model: Model, focus: Sequence[Expression]) -> Treatment | None:
    if model.law or model.setup.instruments or not focus:
        return None
    wanted = [multiplied(expression) for expression in focus]
    for term, columns in model.terms.items():
        if multiplied(term.expression) not in wanted or len(columns) != 1:
            continue
        treated = model.design.matrix[:, columns[0]]
        if not np.isin(treated, (0, 1)).all() or not _stands_apart(model, term):
            continue
        if model.design.scope.panel:
            if cohorts := _on_panel(model, treated == 1):
                return Treatment(term, cohorts)
        elif _is_group_by_period(model, term):
            return Treatment(term, None)
    return None


def _stands_apart(model: Model, term: Term) -> bool:
    """In a triple difference, its coefficient is the effect at one value of a third variable."""
    group = model.group_of(term)
    others = [other for other in group.terms if other != term]
    return not others or (
        len(group.atoms_in(term)) == 2 and all(len(group.atoms_in(other)) == 1 for other in others)
    )


def _is_held(model: Model, values: Mask) -> bool:
    """Whether the model's other columns, or its absorbed effects, hold this difference still."""
    effects = model.setup.effects
    if effects and any(is_constant_within(values, groups) for groups in effects.numbers):
        return True
    columns = (model.design.matrix[:, column] for column in model.slopes)
    if any(np.ptp(column[values]) == np.ptp(column[~values]) == 0 for column in columns):
        return True
    design = model.design
    factors = column_names(*(term.expression for term in model.terms if design.sole_coding(term.expression)))
    return any(is_constant_within(values, design.level_positions(name)) for name in factors)


def _on_panel(model: Model, treated: Mask) -> Cohorts | None:
    """Treatment begins and then lasts, and the model allows for who is treated and for when."""
    panel, rows = model.design.scope.panel, model.design.sample.rows
    assert panel is not None
    units, periods = panel.units[rows], panel.periods[rows]
    starts = np.full(units.max() + 1, np.inf)
    np.minimum.at(starts, units[treated], periods[treated])
    if not np.array_equal(treated, periods >= starts[units]):
        return None
    cohorts = count_cohorts(units, periods, starts[units])
    if not cohorts.starts:
        return None
    groups = [starts[units] == start for start in cohorts.starts]
    if not cohorts.is_staggered:
        groups = [np.isfinite(starts[units])]
    differences = [*groups, *(periods >= start for start in cohorts.starts)]
    is_compared = all(own.all() or _is_held(model, own) for own in differences)
    return cohorts if is_compared and (cohorts.is_staggered or cohorts.untreated) else None


def count_cohorts(units: Integers, periods: Integers, starts: Floats) -> Cohorts:
    """A unit that is missing in the period when others start is taken to have started with them."""
    treated = periods >= starts
    last_untreated = np.full(units.max() + 1, -np.inf)
    np.maximum.at(last_untreated, units[~treated], periods[~treated])
    switching = treated & np.isfinite(last_untreated[units])
    spans = np.unique(np.column_stack([starts, last_untreated[units]])[switching], axis=0)
    seen: list[int] = []
    for start, before in spans.tolist():
        if not seen or seen[-1] <= before:
            seen.append(int(start))
    count = len(np.unique(units[treated]))
    return Cohorts(
        tuple(seen), count, count - len(np.unique(units[switching])), len(np.unique(units)) - count
    )


def _is_group_by_period(model: Model, term: Term) -> bool:
    """Repeated cross-sections: two groups, each before and after."""
    group = model.group_of(term)
    parts = group.atoms_in(term) if group.relations else multiplicands(term.expression)
    if len(parts) != 2 or not any(_names_a_period(model.design.scope, part) for part in parts):
        return False
    design = model.design
    sides = [
        design.level_positions(column_names(part)[0]) if design.sole_coding(part) else design.values(part)
        for part in parts
    ]
    if not all(np.array_equal(np.unique(side), (0, 1)) for side in sides):
        return False
    # The coefficient is of the treated group afterwards only if that is the cell that it marks.
    marked = design.matrix[:, model.terms[term][0]] == 1
    is_last_cell = np.array_equal(marked, (sides[0] == 1) & (sides[1] == 1))
    return is_last_cell and all(_is_held(model, side == 1) for side in sides)


def _names_a_period(scope: Scope, expression: Expression) -> bool:
    for node in descend(expression):
        if not (name := getattr(node, "name", "")):
            continue
        recipe = scope.derivations.get(name)
        label = scope.declaration(node).label or "" if isinstance(node, Expression) else ""
        if isinstance(recipe, DatePart) or _PERIOD_NAME.search(name) or _PERIOD_NAME.search(label):
            return True
        compared = column_names(*sources(recipe))
        if any(_names_a_period(scope, ColumnName(other)) for other in compared):
            return True
    return False


def read_treatment(model: Model, treatment: Treatment) -> list[Finding]:
    """Its coefficient is the estimate. The group's and the period's own only make the comparison."""
    term = treatment.term
    (column,) = model.terms[term]
    whole = model.group_of(term)
    contrasts = Contrasts(model, whole)
    step = Step("treatment", 1)
    effect = contrasts.effect(term.expression, model.coefficient(column), step, column=column)
    association = Association(
        contrasts.claim("variable", [term.expression], [term]), (effect,), is_alone=True
    )
    group = replace(whole, terms=(term,), columns=(column,), atoms=(term.expression,), relations={})
    rest = replace(whole, terms=tuple(other for other in whole.terms if other != term), relations={})
    return [Finding(group, (association,)), *([Finding(rest)] if rest.terms else [])]
