"""Which variables and levels are to blame where a likelihood has no maximum."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import is_two_valued, split_term
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.findings.records import condition_value, spelling
from reportgen.models.findings.values import Condition
from reportgen.models.likelihood.fitting import fit, fit_of, law_of
from reportgen.models.likelihood.law import Lack
from reportgen.models.model import Model
from reportgen.models.records import Record, statistic_record
from reportgen.terms.tree import ColumnName, Expression, column_names, multiplicands

_SCANT_EVENTS = 2


@dataclass(frozen=True)
class EmptyGroup:
    """The cases at one level, or one combination of levels, that lack an outcome."""

    at: tuple[Condition, ...]
    size: int
    lack: Lack


@dataclass(frozen=True)
class Separation:
    terms: tuple[Term, ...]  # several where they part the outcomes only together
    groups: tuple[EmptyGroup, ...]  # none where it is a number that parts them
    test: Test | None  # the likelihood ratio, which needs no estimate

    def record(self, model: Model) -> Record:
        groups = [
            {
                "at": {spelling(at.variable): condition_value(model.design, at) for at in group.at},
                "n": group.size,
                "cases_with_outcome": group.lack.kind,
                "outcome": group.lack.outcome or law_of(model.setup).event or None,
            }
            for group in self.groups
        ]
        return {"terms": [term.name for term in self.terms], "groups": groups, **statistic_record(self.test)}


@dataclass(frozen=True)
class ScantLevel:
    """A level with so few events that its factor's ratios hang on single cases."""

    variable: Expression
    level: str
    events: int


def scant_levels(model: Model, most: int = _SCANT_EVENTS) -> list[ScantLevel]:
    design, found = model.design, []
    for term, columns in model.terms.items() if law_of(model.setup).event else ():
        coding = design.sole_coding(term.expression)
        errors = [estimate.std_error or 0 for column in columns if (estimate := model.coefficient(column))]
        # The error of a log ratio is about 1/√events at least, which spares the counting in large data.
        if coding and max(errors, default=0) > 0.7 / most**0.5:
            (name,) = column_names(term.expression)
            events = np.bincount(design.level_positions(name), design.observed == 1)
            found += [
                ScantLevel(term.expression, coding.names[level], int(count))
                for level, count in zip(coding.present, events, strict=True)
                if 0 < count <= most
            ]
    return found


def runaway_columns(model: Model) -> list[int]:
    own = fit_of(model)
    transforms = own.transforms if own.equation is None else own.transforms[[own.equation]]
    return [column for column in model.slopes if not own.maximum.determines(transforms[:, column])]


def find_separations(model: Model) -> tuple[Separation, ...]:
    if fit_of(model).maximum.verdict != "diverged":
        return ()
    runaway = set(runaway_columns(model))
    terms = [term for term, columns in model.terms.items() if runaway.intersection(columns)]
    found: list[Separation] = []
    for term in terms:
        # A level without events leaves none in its combinations either.
        known = [set(group.at) for separation in found for group in separation.groups]
        groups = list(_empty_groups(model, term))
        new = tuple(group for group in groups if not any(levels <= set(group.at) for levels in known))
        if new or (not groups and not fit(model.setup, (0, *model.terms[term])).is_sound):
            found.append(Separation((term,), new, _ratio_test(model, [term])))
    if terms and not found:
        return (Separation(tuple(terms), (), _ratio_test(model, terms)),)
    return tuple(found)


def _ratio_test(model: Model, terms: list[Term]) -> Test | None:
    contrasts = model.restriction(terms)
    return fit_of(model).ratio_test(contrasts) if len(contrasts) else None


def _empty_groups(model: Model, term: Term) -> Iterator[EmptyGroup]:
    """Among the combinations of the term's factors and two-valued numbers."""
    design = model.design
    numeric, factors = split_term(design.scope, term.expression)
    frame = design.scope.frame(design.sample.rows)
    splits: dict[Expression, Floats] = {
        ColumnName(name): frame.levels(name).astype(float) for name in factors
    }
    for part in (part for product in numeric for part in multiplicands(product)):
        if not is_two_valued(values := design.values(part)):
            return
        splits[part] = values
    cells, index = np.unique(np.column_stack(list(splits.values())), axis=0, return_inverse=True)
    for position, cell in enumerate(cells.tolist()):
        rows = index.ravel() == position
        if lack := law_of(model.setup).lack(design, rows):
            at = tuple(
                Condition(variable, "level" if place < len(factors) else "value", value)
                for place, (variable, value) in enumerate(zip(splits, cell, strict=True))
            )
            yield EmptyGroup(at, int(rows.sum()), lack)
