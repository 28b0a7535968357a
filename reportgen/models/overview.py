"""The description of a model's own variables, on the model's own rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen import weighted
from reportgen.arrays import map_arrays
from reportgen.design.inverse import invert
from reportgen.design.matrix import Design, code_factor
from reportgen.design.scope import Term
from reportgen.design.structure import find_term_groups
from reportgen.models.correlations import Matrix, correlation_matrix, pair_records
from reportgen.models.emphasis import Emphasis
from reportgen.models.records import Record
from reportgen.models.summaries import Described, describe_factor, describe_values, described_record
from reportgen.terms.spelling import spell
from reportgen.terms.tree import ColumnName, Expression, column_names

MAX_DESCRIBED_LEVELS = 20


@dataclass(frozen=True, eq=False)
class Overview:
    design: Design
    predictors: tuple[Term, ...]  # the variables that the terms are made of, the focus first
    focus: tuple[Term, ...]  # those of them that the text is about
    variables: tuple[Described, ...]
    emphasis: Emphasis  # the response and the focus among them, on their own scales
    correlations: Matrix  # of the response and the numeric predictors

    def strength(self, predictor: Term) -> float:
        """Its correlation with the response, without sign: the correlation ratio η for a factor."""
        if predictor in self.correlations.terms:
            return self.correlations.pair(self.design.response, predictor).strength
        (name,) = column_names(predictor.expression)
        levels = self.design.level_positions(name)
        observed, weights = self.design.observed, self.design.weights
        deviations = observed - weighted.mean(observed, weights)
        counted = deviations if weights is None else deviations * weights
        between = (np.bincount(levels, counted) ** 2 / np.bincount(levels, weights)).sum()
        return float(np.sqrt(between / (counted @ deviations)))


def _describe_outcomes(design: Design) -> Described:
    """A response of two levels is counted, and its higher value is the 1."""
    sample = design.sample
    coding = code_factor(sample, column_names(design.response.expression)[0])
    lower = int(sample.levels(design.response)[design.observed.argmin()])
    return describe_factor(design.scope, design.response, replace(coding, reference=lower))


def describe_design(design: Design, focus: Sequence[Expression] = (), has_event: bool = False) -> Overview:
    """`design` has all the candidates, also those that screening keeps from the model.

    An event that the file has as a number is counted by its model, and has no mean here.
    """
    written = {term.expression: term for term in (design.response, *design.terms)}

    def as_term(expression: Expression) -> Term:
        return written.get(expression) or Term(spell(expression), expression)

    groups = find_term_groups(design, range(len(design.regressors)))
    atoms = [atom for group in groups for atom in group.atoms if atom != design.response.expression]
    focused = [atom for atom in atoms if set(column_names(atom)) & set(column_names(*focus))]
    predictors = list(dict.fromkeys([*focused, *atoms]))
    factors = [ColumnName(name) for name in design.codings]
    numeric = [design.response.expression, *(atom for atom in predictors if atom not in factors)]
    # A transformed variable is described on its own scale too.
    measured = list(dict.fromkeys(form for atom in numeric for form in (invert(design, atom).original, atom)))

    def describe(expression: Expression) -> Described:
        if expression == design.response.expression and design.scope.factor(expression):
            return _describe_outcomes(design)
        return describe_values(
            design.scope, as_term(expression), design.values(expression), 0, design.weights
        )

    if has_event and not design.scope.factor(design.response.expression):
        measured = [form for form in measured if form != design.response.expression]
    variables = map_arrays(describe, measured, design.sample.size)
    variables += [
        describe_factor(design.scope, as_term(ColumnName(name)), coding)
        for name, coding in design.codings.items()
        if len(coding.present) <= MAX_DESCRIBED_LEVELS
    ]
    emphasis = Emphasis(
        (as_term(invert(design, design.response.expression).original),),
        tuple(as_term(invert(design, atom).original) for atom in focused),
    )
    columns = [design.observed, *map(design.values, numeric[1:])]
    return Overview(
        design,
        tuple(map(as_term, predictors)),
        tuple(map(as_term, focused)),
        tuple(variables),
        emphasis,
        correlation_matrix(list(map(as_term, numeric)), columns, weighted_by=design.sample),
    )


def overview_record(overview: Overview) -> Record:
    return {
        "variables": list(map(described_record, overview.variables)),
        "correlations": pair_records(overview.correlations),
    }
