"""What comes before a likelihood model: its variables by outcome, and each term in a model of its own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from reportgen.design.matrix import Design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Term
from reportgen.design.structure import find_term_groups
from reportgen.errors import InputError
from reportgen.evidence import RatioTest
from reportgen.models.associations import Association, Associations
from reportgen.models.baseline import Baseline, compute_baseline
from reportgen.models.earlier_tests import earlier_analyses
from reportgen.models.family import Setup
from reportgen.models.likelihood.fitting import law_of
from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.models.model import enter
from reportgen.models.study import Study
from reportgen.spec.analyses import Analysis, BaselineOptions, RegressionOptions, SurvivalOptions
from reportgen.terms.spelling import spell


def preliminaries(setup: Setup, with_tests: bool) -> Preliminaries | None:
    """Of the variables that the terms are made of."""
    if setup.design.weights is not None:
        return None
    return law_of(setup).describe(setup, _variables(setup.design), with_tests)


def _variables(design: Design) -> list[Term]:
    written = {term.expression: term for term in design.terms}
    atoms = (
        atom for group in find_term_groups(design, range(len(design.regressors))) for atom in group.atoms
    )
    return [written.get(atom) or Term(spell(atom), atom) for atom in dict.fromkeys(atoms)]


def screen(setup: Setup, terms: Sequence[Term]) -> Associations:
    """By each term's test in a model of its own."""
    design = setup.design
    crude = setup.crude()
    models = [enter(crude, (0, *design.columns_of(term))) for term in terms]
    tests = [
        model.test([term]) if term in model.terms else None for term, model in zip(terms, models, strict=True)
    ]
    items = (
        Association(term, "likelihood_ratio" if isinstance(test, RatioTest) else "wald" if test else "", test)
        for term, test in zip(terms, tests, strict=True)
    )
    return Associations(design.sample, design.response, tuple(items), False, None)


def earlier_comparison(
    setup: Setup, terms: Sequence[Term], options: RegressionOptions, study: Study
) -> Baseline | None:
    """The baseline tables as one, if they compare all the terms between the outcomes, in the same rows."""
    design, tables = setup.design, []
    for earlier in earlier_analyses(options, study) if setup.family.name == "logistic" else ():
        if not isinstance(earlier, BaselineOptions) or not earlier.by:
            continue
        with suppress(InputError):  # that analysis reports its own faults
            table = compute_baseline(earlier, study)
            if table.by == design.response and np.array_equal(table.sample.rows, design.sample.rows):
                tables.append(table)
    rows = tuple(row for table in tables for row in table.characteristics)
    has_all = tables and {row.described.term for row in rows}.issuperset(terms)
    return replace(tables[0], characteristics=rows) if has_all else None


def screen_by_table(design: Design, terms: Sequence[Term], table: Baseline) -> Associations:
    found = {row.described.term: row.association for row in table.characteristics}
    items = tuple(item for term in terms if (item := found[term]))
    return Associations(design.sample, design.response, items, False, table.groups)


def is_counted_earlier(setup: Setup, options: RegressionOptions, study: Study) -> bool:
    """Whether an analysis before this one has counted the same outcomes in the same rows."""
    law, design = setup.family.law, setup.design
    if law is None or law.ratio == "irr":
        return False

    def has_same_rows(earlier: Analysis, response: str, *others: str) -> bool:
        terms = study.terms([response, *others])
        rows = select_rows(study.scope, terms, study.filters(earlier.filter)).rows
        return terms[0] == design.response and np.array_equal(rows, design.sample.rows)

    for earlier in earlier_analyses(options, study):
        with suppress(InputError):  # that analysis reports its own faults
            if isinstance(earlier, BaselineOptions) and earlier.by and has_same_rows(earlier, earlier.by):
                return law.ratio == "or"
            if isinstance(earlier, SurvivalOptions) and earlier.event == options.event:
                followed = (earlier.y, earlier.time)
                if has_same_rows(earlier, *followed) and has_same_rows(earlier, *followed, *earlier.by):
                    return law.ratio == "hr"
    return False
