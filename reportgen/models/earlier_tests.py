"""The analyses before a linear model that have already shown the tests of its screening."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

import numpy as np

from reportgen.design.matrix import Design
from reportgen.design.sample import select_rows
from reportgen.design.scope import Term
from reportgen.errors import InputError
from reportgen.models.study import Study
from reportgen.spec.analyses import Analysis, CorrelationOptions, RegressionOptions, UnivariableOptions


def earlier_analyses(options: RegressionOptions, study: Study) -> list[Analysis]:
    """Those before this one that have its weights."""
    before = takewhile(lambda other: other.id != options.id, study.analyses.values())
    return [other for other in before if other.weights == options.weights]


def _paired(earlier: Analysis, response: Term, study: Study) -> tuple[list[Term], list[Term]]:
    """All its variables, and those that it tests against the response as a screening would."""
    if isinstance(earlier, UnivariableOptions) and earlier.test == "parametric":
        responses = study.terms(earlier.responses)
        factors = study.terms(earlier.x)
        return [*responses, *factors], [*factors] if response in responses else []
    if isinstance(earlier, CorrelationOptions) and earlier.method == "pearson" and not earlier.control:
        rows = study.terms(earlier.variables)
        columns = study.terms(earlier.against) or rows
        others = rows if response in columns else columns if response in rows else []
        numbers = [term for term in others if term != response and not study.scope.factor(term.expression)]
        return [*rows, *columns], numbers
    return [], []


def tested_earlier(
    design: Design, candidates: Sequence[Term], options: RegressionOptions, study: Study
) -> tuple[Term, ...]:
    """All that was tested against the response in the same rows. Empty unless the candidates are among it."""
    tested: list[Term] = []
    for earlier in earlier_analyses(options, study):
        with suppress(InputError):  # that analysis reports its own faults
            used, paired = _paired(earlier, design.response, study)
            filters = study.filters(earlier.filter)
            if paired and all(
                np.array_equal(select_rows(study.scope, terms, filters).rows, design.sample.rows)
                for terms in (used, *([design.response, term] for term in paired))
            ):
                tested += paired
    return tuple(tested) if set(tested).issuperset(candidates) else ()
