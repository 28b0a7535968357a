"""The tests that go with two-stage least squares. Columns and residuals carry the roots of any weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.evidence import Test
from reportgen.stats.clustering import score_root, two_way_products
from reportgen.stats.distributions import chi_square_test, f_test
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.reduction import Reduction, triangular_of_rows


def overidentification(second: Inference, first: Fit) -> Test | None:
    """Sargan's statistic under classical errors, and otherwise Hansen's J of two-step GMM.

    Both ask whether the residuals lean on the instruments in directions that the estimates did not use
    (Wooldridge 2010, §6.3.2). None where the instruments are just enough, or the clusters too few.
    """
    fit, instruments = second.fit, first.reduction.matrix
    used = first.inverse.T @ (instruments.T @ fit.reduction.matrix) @ fit.inverse
    spare = first.inverse @ np.linalg.svd(used)[0][:, len(fit.columns) :]
    count = spare.shape[1]
    if not count or (second.cluster_count and count > second.df):
        return None
    moments = fit.residuals @ instruments @ spare
    if second.is_classical:
        # Absorbed effects take rows' worth of residual variance with them, however large the sample grows.
        products = np.eye(count) * fit.ss_residual / (fit.size - fit.reduction.absorbed.used)
    elif len(second.clusterings) > 1:
        products = two_way_products(instruments, fit.residuals, spare, second.clusterings)
    else:
        root = (
            score_root(instruments, fit.residuals, spare, second.clusterings[0])
            if second.clusterings
            else triangular_of_rows(instruments @ spare * fit.residuals[:, None]).T
        )
        products = root @ root.T
    if np.linalg.eigvalsh(products)[0] <= 1e-12 * fit.mse:
        return None
    return chi_square_test(float(moments @ np.linalg.solve(products, moments)), count)


def endogeneity(second: Inference, first_residuals: Sequence[Floats]) -> Test | None:
    """The F test of adding the first stages' residuals to ordinary least squares (Wu 1973; Hausman 1978)."""
    actual, count = second.fit.reduction.actual, len(second.fit.columns)
    assert actual is not None
    matrix = np.column_stack([actual.matrix[:, second.fit.columns], *first_residuals])
    reduction = Reduction(matrix, actual.observed, True, absorbed=actual.absorbed)
    fit = fit_columns(reduction, reduction.independent(range(matrix.shape[1])), refine=False)
    return replace(second, fit=fit, lone=()).joint_test(fit.columns[count:]) if fit.df_residual > 0 else None


def conditional_strength(
    projected: Reduction,
    columns: Sequence[int],
    column: int,
    first: Inference,
    excluded: Sequence[int],
    rivals: int,
) -> Test | None:
    """Sanderson and Windmeijer's (2016) F: what the instruments explain of one endogenous column, once
    they have served its `rivals`, the other endogenous ones among the model's `columns`.
    """
    assert projected.actual is not None
    own = projected.actual.matrix[:, column]
    among = replace(projected, observed=own, unswept=None, actual=replace(projected.actual, observed=own))
    left = fit_columns(among, [other for other in columns if other != column], refine=False).residuals
    fit = fit_columns(replace(first.fit.reduction, observed=left), first.fit.columns, refine=False)
    test = replace(first, fit=fit).joint_test(excluded)
    count = len(excluded) - rivals
    return test and f_test(test.statistic * len(excluded) / count, count, first.df)
