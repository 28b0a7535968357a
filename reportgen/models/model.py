"""A fitted model of any family. It estimates and tests only what its design determines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.design.relations import find_relations
from reportgen.design.scope import Term
from reportgen.design.structure import TermGroup, find_term_groups, is_product
from reportgen.errors import InputError, refuse
from reportgen.evidence import Estimate, Test, rejects
from reportgen.models.dependence import Aliases, find_aliases, independent_columns
from reportgen.models.family import Columns, Errors, Fit, Setup
from reportgen.models.likelihood.law import Law
from reportgen.models.selection import Selection, candidate_groups, select
from reportgen.spec.analyses import SelectionOptions
from reportgen.stats.inference import Inference
from reportgen.stats.likelihood import LikelihoodFit
from reportgen.stats.reduction import Reduction
from reportgen.terms.tree import column_names


class CoefficientKey(NamedTuple):
    equation: str | None  # the outcome level, in a family that has several equations
    column: int


@dataclass(frozen=True)
class Change:
    """What some columns add to a model without them."""

    r2: float
    test: Test | None


@dataclass(frozen=True, eq=False)
class Model:
    setup: Setup
    columns: Columns
    fit: Fit
    dependent: Columns = ()  # wanted, but left out because other columns determine them
    selection: Selection | None = None

    @property
    def design(self) -> Design:
        return self.setup.design

    @property
    def law(self) -> Law | None:
        return self.setup.family.law

    @property
    def has_constant(self) -> bool:
        """Whether it estimates one."""
        return self.design.intercept and (self.law is None or self.law.has_constant)

    @property
    def is_transformed(self) -> bool:
        """Effects are absorbed or regressors instrumented, so the fit is not that of the design's rows."""
        return bool(self.setup.effects or self.setup.instruments)

    @property
    def has_adjusted_covariance(self) -> bool:
        return isinstance(self.fit, Inference) and self.fit.is_adjusted

    @property
    def is_sound(self) -> bool:
        """False where a likelihood has no maximum, or the iteration did not find it."""
        return not isinstance(self.fit, LikelihoodFit) or self.fit.is_sound

    @cached_property
    def equations(self) -> dict[str, Model]:
        """Where there are several, each as a model of its own, by its outcome level."""
        if self.law is None or not isinstance(self.fit, LikelihoodFit) or self.fit.equation is not None:
            return {}
        return {
            level: replace(self, fit=replace(self.fit, equation=position))
            for position, level in enumerate(self.law.equations(self.design))
        }

    @property
    def errors(self) -> Errors:
        return self.setup.errors

    @property
    def alpha(self) -> float:
        return self.setup.alpha

    @property
    def size(self) -> int:
        return self.design.sample.size

    @property
    def slopes(self) -> Columns:
        return self.columns[int(self.design.intercept) :]

    @cached_property
    def terms(self) -> dict[Term, Columns]:
        """The terms in the model with those of their columns that are, in the spec's order."""
        terms: dict[Term, Columns] = {}
        for column in self.slopes:
            term = self.design.regressors[column].term
            terms[term] = (*terms.get(term, ()), column)
        return terms

    @cached_property
    def left_out_terms(self) -> tuple[Term, ...]:
        """Those that lost every column to dependence."""
        terms = dict.fromkeys(self.design.regressors[column].term for column in self.dependent)
        return tuple(term for term in terms if term not in self.terms)

    @cached_property
    def constant_terms(self) -> tuple[Term, ...]:
        reduction = self.setup.reduction
        is_constant = reduction.raw_spreads <= 1e-11 * reduction.norms
        return tuple(
            term for term in self.left_out_terms if is_constant[list(self.design.columns_of(term))].all()
        )

    @cached_property
    def absorbed_columns(self) -> Columns:
        """Left-out columns that vary, but only from one absorbed group to another."""
        reduction = self.setup.reduction
        is_absorbed = (reduction.spreads <= reduction.rounding) & (reduction.raw_spreads > reduction.rounding)
        return tuple(column for column in self.dependent if is_absorbed[column])

    @cached_property
    def empty_cells(self) -> Columns:
        """Left-out columns of a product of factors, some combination of whose levels has no rows."""
        design = self.design
        frame = design.scope.frame(design.sample.rows)

        def lacks_a_cell(names: Sequence[str]) -> bool:
            cells = np.unique(np.column_stack([frame.levels(name) for name in names]), axis=0)
            return len(cells) < prod(len(design.codings[name].present) for name in names)

        factors = {
            column: tuple(name for name, _ in design.regressors[column].indicators)
            for column in self.dependent
        }
        lacking = {names for names in set(factors.values()) if len(names) > 1 and lacks_a_cell(names)}
        return tuple(column for column, names in factors.items() if names in lacking)

    @cached_property
    def groups(self) -> tuple[TermGroup, ...]:
        relations = find_relations(self.design, list(self.terms))
        return find_term_groups(self.design, self.slopes, relations, self._still_meant(), self.setup.whole)

    def group_of(self, term: Term) -> TermGroup:
        return next(group for group in self.groups if term in group.terms)

    def _still_meant(self) -> list[Term]:
        """Left-out terms that still say what may be compared: a product over an empty cell, or its part."""
        inside = set(column_names(*(term.expression for term in self.terms)))
        products = [term.expression for term in self.terms if is_product(term.expression)]
        return [
            term
            for term in self.left_out_terms
            if set(column_names(term.expression))
            <= (inside if is_product(term.expression) else set(column_names(*products)))
        ]

    @cached_property
    def aliases(self) -> Aliases:
        """Of the terms in the model. One that is left out whole is no longer part of it."""
        return self.aliases_of(())

    def aliases_of(self, further: Sequence[Term]) -> Aliases:
        terms = {*self.terms, *further}
        inside = set(self.columns)
        outside = [
            column
            for column, regressor in enumerate(self.design.regressors)
            if regressor.term in terms and column not in inside
        ]
        return find_aliases(self.setup, self.columns, outside)

    @cached_property
    def ties(self) -> dict[Term, tuple[Term, ...]]:
        """Terms that only together determine a left-out variable, as dummies that sum to 1 do."""
        aliases = self.aliases_of(self.left_out_terms)
        ties: dict[Term, tuple[Term, ...]] = {}
        for column, weights in zip(aliases.columns, aliases.weights.T, strict=True):
            left_out = self.design.regressors[column].term
            partners = [term for term, own in self.terms.items() if weights[list(own)].any()]
            is_variable = left_out not in self.terms and not is_product(left_out.expression)
            for term in partners if is_variable and len(partners) > 1 else ():
                ties[term] = tuple(dict.fromkeys([*ties.get(term, ()), left_out]))
        return ties

    @cached_property
    def coefficients(self) -> dict[CoefficientKey, Estimate | None]:
        """None for one that is not identified."""
        identity = np.eye(len(self.design.regressors))
        models: Iterable[tuple[str | None, Model]] = self.equations.items() or [(None, self)]
        return {
            CoefficientKey(equation, column): model.estimate(identity[column])
            for equation, model in models
            for column in (self.columns if self.has_constant else self.slopes)
        }

    def coefficient(self, column: int, equation: str | None = None) -> Estimate | None:
        return self.coefficients.get(CoefficientKey(equation, column))

    def estimate(self, contrast: Floats, aliases: Aliases | None = None) -> Estimate | None:
        return self.fit.estimate(contrast) if (aliases or self.aliases).can_estimate(contrast) else None

    def contrast_test(self, contrasts: Floats, aliases: Aliases | None = None) -> Test | None:
        is_estimable = all(map((aliases or self.aliases).can_estimate, contrasts))
        return self.fit.contrast_test(contrasts) if is_estimable else None

    def columns_of(self, terms: Sequence[Term]) -> Columns:
        return tuple(column for term in terms for column in self.terms.get(term, ()))

    def restriction(self, terms: Sequence[Term]) -> Floats:
        """The contrasts that are zero in the model without these terms."""
        removed = [column for term in terms for column in self.design.columns_of(term)]
        return self.aliases.restriction(self.columns_of(terms), removed)

    @cached_property
    def _tests(self) -> dict[tuple[Term, ...], Test | None]:
        """Tables and findings ask for the same ones, and each may take a refit."""
        return {}

    def test(self, terms: Sequence[Term]) -> Test | None:
        """Against the model without these terms."""
        key = tuple(terms)
        if key not in self._tests:
            self._tests[key] = self._test(terms)
        return self._tests[key]

    def _test(self, terms: Sequence[Term]) -> Test | None:
        contrasts = self.restriction(terms)
        if self.equations and self.errors.is_classical and len(contrasts):
            assert isinstance(self.fit, LikelihoodFit)
            return self.fit.ratio_test(contrasts)  # as the field tests a term in all the equations
        return self.fit.contrast_test(contrasts) if len(contrasts) else None

    def rejects(self, test: Test | None) -> bool:
        return rejects(test, self.alpha)

    @property
    def is_two_valued(self) -> bool:
        """A linear probability model."""
        return self.law is None and self.design.has_two_valued_response

    def reduce_with(self, column: Floats) -> Reduction | None:
        """Its own columns, and then this one. None if they determine it, or it leaves no residuals."""
        matrix = np.column_stack([self.design.matrix[:, self.columns], column])
        reduction = self.setup.reduce(matrix, self.design.intercept)
        count = matrix.shape[1]
        has_residuals = count + reduction.absorbed.used < self.size
        return reduction if has_residuals and len(reduction.independent(range(count))) == count else None

    def change_from(self, smaller: Model) -> Change:
        larger = self
        if not set(smaller.columns) <= set(self.columns):
            # A later factor has displaced an earlier term. The same fit, on columns that nest:
            ordered = [
                *smaller.columns,
                *(column for column in self.columns if column not in smaller.columns),
            ]
            larger = fit_exactly(self.setup, tuple(sorted(self.setup.reduction.independent(ordered))))
        added = tuple(column for column in larger.columns if column not in smaller.columns)
        return self.setup.family.compare_nested(larger, added)


def fit_exactly(setup: Setup, columns: Columns) -> Model:
    return Model(setup, columns, setup.family.fit(setup, columns))


def enter(setup: Setup, wanted: Sequence[int] | None = None) -> Model:
    """The wanted columns, by default all, but for those that depend on others."""
    wanted = range(len(setup.design.regressors)) if wanted is None else wanted
    columns = independent_columns(setup, wanted)
    if len(columns) >= setup.design.sample.size:
        raise _too_few_rows(setup.design, len(wanted))
    dependent = tuple(column for column in wanted if column not in columns)
    return Model(setup, columns, setup.family.fit(setup, columns), dependent)


def enter_nested(setup: Setup, ends: Sequence[int]) -> tuple[Model, ...]:
    """A model of the first so many terms, for each of `ends`."""
    design = setup.design
    return tuple(enter(setup, range(design.columns_of(design.terms[end - 1])[-1] + 1)) for end in ends)


def fit_model(setup: Setup, options: SelectionOptions, kept: Sequence[Term]) -> Model:
    if options.method == "enter":
        return enter(setup)
    forced, groups = candidate_groups(setup.design, kept, options.dummies)
    is_backward = options.method == "backward"
    initial = [*forced, *(column for group in groups for column in group)] if is_backward else forced
    start = tuple(sorted(setup.reduction.independent(initial)))
    room_to_enter = int(not is_backward)
    if len(start) + room_to_enter >= setup.design.sample.size:
        raise _too_few_rows(setup.design, len(initial) + room_to_enter)
    selection = select(setup, start, groups, options)
    dependent = tuple(column for column in initial if column not in start)
    return Model(setup, selection.columns, setup.family.fit(setup, selection.columns), dependent, selection)


def check_rows(design: Design, independent: int) -> None:
    if independent >= design.sample.size:
        raise _too_few_rows(design, len(design.regressors))


def _too_few_rows(design: Design, parameters: int) -> InputError:
    sample = design.sample
    message = f"可用的记录只有{sample.size}行，而估计{parameters}个回归系数至少需要{parameters + 1}行。"
    hint = "请减少自变量或补充数据。"
    if sample.missing:
        variable, count = max(sample.missing, key=lambda pair: pair[1])
        dropped = len(sample.dropped_rows)
        hint += f"另有{dropped}行因缺失未能使用，缺失最多的是“{variable.name}”（{count}行）。"
    return refuse(message, hint)
