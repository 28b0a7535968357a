"""Whether a term's coefficients differ between groups that were fitted separately."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.design.matrix import MAX_CELLS
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import reduce_weighted


def compare_groups(models: Sequence[Model], terms: Sequence[Term]) -> dict[Term, Test]:
    """Wald tests in the fully interacted model, which has each group's own estimates and one covariance."""
    from scipy.linalg import block_diag

    rows = np.concatenate([model.design.sample.rows for model in models])
    starts = np.cumsum([0, *(len(model.columns) for model in models)])
    width = int(starts[-1])
    if not terms or len(rows) * width > MAX_CELLS / 4:
        return {}
    matrix = block_diag(*(model.design.matrix[:, model.columns] for model in models))
    observed = np.concatenate([model.design.observed for model in models])
    # Scaled over all the groups together, so that their rows keep their weights against each other's.
    weights = replace(models[0].design.sample, rows=np.sort(rows)).weights
    if weights is not None:
        weights = weights[np.searchsorted(np.sort(rows), rows)]
    pooled = fit_columns(reduce_weighted(matrix, observed, False, weights), range(width), refine=False)
    inference = replace(inference_of(models[0]), fit=pooled, clusters=models[0].errors.cluster_numbers(rows))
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
