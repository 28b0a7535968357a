"""Whether a term's coefficients differ between groups that were fitted separately."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.arrays import Integers
from reportgen.design.matrix import MAX_CELLS
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.stats.groupings import count_freedom, crossed
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import Freedom, Reduction, reduce_weighted


def compare_groups(models: Sequence[Model], terms: Sequence[Term]) -> dict[Term, Test]:
    """Wald tests in the fully interacted model, which has each group's own estimates and one covariance."""
    rows = np.concatenate([model.design.sample.rows for model in models])
    starts = np.cumsum([0, *(len(model.columns) for model in models)])
    width = int(starts[-1])
    if not terms or len(rows) * width > MAX_CELLS / 4:
        return {}
    clusterings = models[0].errors.cluster_numbers(rows)
    reduction = _stacked(models, [model.setup.reduction for model in models])
    if models[0].setup.instruments:
        reduction = replace(
            reduction, actual=_stacked(models, [model.setup.uninstrumented for model in models])
        )
    if models[0].setup.effects:
        reduction = replace(reduction, absorbed=_freedom(models, clusterings))
    lone = tuple(
        int(start) + model.columns.index(column)
        for model, start in zip(models, starts, strict=False)
        for column in inference_of(model).lone
    )
    pooled = fit_columns(reduction, range(width), refine=False)
    inference = replace(inference_of(models[0]), fit=pooled, clusterings=clusterings, lone=lone)
    identity = np.eye(width)
    tests = {}
    for term in terms:
        first, *others = (
            identity[[start + model.columns.index(column) for column in model.terms[term]]]
            for model, start in zip(models, starts, strict=False)
        )
        if test := inference.contrast_test(np.vstack([other - first for other in others])):
            tests[term] = test
    return tests


def _stacked(models: Sequence[Model], reductions: Sequence[Reduction]) -> Reduction:
    from scipy.linalg import block_diag

    pairs = list(zip(models, reductions, strict=True))
    matrix = block_diag(*(own.unwhiten(own.matrix[:, model.columns]) for model, own in pairs))
    observed = np.concatenate([own.unwhiten(own.observed) for own in reductions])
    # Scaled over all the groups together, so that their rows keep their weights against each other's.
    rows = np.concatenate([model.design.sample.rows for model in models])
    weights = replace(models[0].design.sample, rows=np.sort(rows)).weights
    if weights is not None:
        weights = weights[np.searchsorted(np.sort(rows), rows)]
    return reduce_weighted(matrix, observed, False, weights)


def _freedom(models: Sequence[Model], clusterings: Sequence[Integers]) -> Freedom:
    """Each group has effects of its own, and its constant is among the columns."""
    subsamples = np.repeat(np.arange(len(models)), [model.size for model in models])
    numbers = zip(*(model.setup.effects.numbers for model in models if model.setup.effects), strict=True)
    freedom = count_freedom([crossed(subsamples, np.concatenate(own)) for own in numbers], clusterings)
    return replace(freedom, used=freedom.used - (len(models) - 1))
