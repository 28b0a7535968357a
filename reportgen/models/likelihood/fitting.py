"""Fitting, testing and scaling, as every likelihood does them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Design
from reportgen.design.scope import Term
from reportgen.evidence import Estimate, Test
from reportgen.models.family import Columns, Setup
from reportgen.models.findings.values import Size
from reportgen.models.likelihood.law import Law
from reportgen.models.model import Model
from reportgen.stats.groupings import sum_by
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.likelihood import Likelihood, LikelihoodFit, Sandwich, score_test, wald_test
from reportgen.stats.newton import maximize, orthonormalizer
from reportgen.stats.reduction import Reduction

_LARGEST_EXPONENT = 700


def law_of(setup: Setup) -> Law:
    assert setup.family.law is not None
    return setup.family.law


def fit_of(model: Model) -> LikelihoodFit:
    assert isinstance(model.fit, LikelihoodFit)
    return model.fit


def _likelihood(setup: Setup, reduction: Reduction, columns: Columns) -> tuple[Likelihood, Floats]:
    """With the transform from its basis to all the columns. Earlier columns' bases ignore later ones."""
    law = law_of(setup)
    transform = np.zeros((reduction.matrix.shape[1], len(columns)))
    transform[list(columns)] = orthonormalizer(reduction.triangle[:, columns])
    transform /= transform[0, 0]
    transform = transform[:, int(not law.has_constant) :]
    return law.likelihood(setup, reduction.unwhiten((transform.T @ reduction.matrix.T).T)), transform


def _sandwich(setup: Setup, reduction: Reduction, columns: Columns) -> Sandwich | None:
    errors = setup.errors
    if errors.is_classical:
        return None
    setup.check_clusters()
    # Which contrasts rest on one row or cluster is a matter of the design alone.
    design = Inference(
        fit_columns(reduction, columns, refine=False), setup.alpha, errors.kind, setup.clusterings
    )
    return Sandwich(design.is_measured, errors.kind != "hc0", setup.clusters)


def _fit(setup: Setup, reduction: Reduction, columns: Columns) -> LikelihoodFit:
    likelihood, transform = _likelihood(setup, reduction, columns)
    maximum = maximize(likelihood, likelihood.start)
    width = transform.shape[1]
    transforms = np.zeros(
        (len(law_of(setup).equations(setup.design)) or 1, len(transform), len(likelihood.start))
    )
    for equation, own in enumerate(transforms):
        own[:, equation * width : (equation + 1) * width] = transform
    sandwich = _sandwich(setup, reduction, columns)
    return LikelihoodFit(likelihood, maximum, transforms, columns[1:], setup.alpha, sandwich)


def fit(setup: Setup, columns: Columns) -> LikelihoodFit:
    return _fit(setup, setup.reduction, columns)


def fit_widened(model: Model, column: Floats) -> LikelihoodFit | None:
    if (reduction := model.reduce_with(column)) is None:
        return None
    widened = _fit(model.setup, reduction, tuple(range(len(model.columns) + 1)))
    return replace(widened, equation=fit_of(model).equation)


def entry_tests(setup: Setup, columns: Columns, groups: Sequence[Columns]) -> dict[Columns, Test]:
    """Score tests, over those of each group's columns that are independent of the model."""
    current = fit(setup, columns)
    if current.log_likelihood is None:
        return {}
    equations = len(current.transforms)
    width = len(columns) - (not law_of(setup).has_constant)
    coefficients, others = np.split(current.maximum.parameters, [equations * width])
    tests = {}
    for group in (group for group in groups if set(group).isdisjoint(columns)):
        added = setup.reduction.independent([*columns, *group])[len(columns) :]
        if not added or len(columns) + len(added) >= setup.design.sample.size:
            continue
        likelihood, _ = _likelihood(setup, setup.reduction, (*columns, *added))
        padded = np.pad(coefficients.reshape(equations, width), ((0, 0), (0, len(added))))
        test = score_test(likelihood(np.append(padded, others)), equations * len(added))
        if test := test or fit(setup, (*columns, *added)).nested_test(added):
            tests[added] = test
    return tests


def removal_tests(setup: Setup, columns: Columns, groups: Sequence[Columns]) -> dict[Columns, Test]:
    current = fit(setup, columns)
    present = (tuple(column for column in group if column in columns) for group in groups)
    return {group: test for group in present if (test := current.nested_test(group))}


def compare_groups(models: Sequence[Model], terms: Sequence[Term]) -> dict[Term, Test]:
    """Wald tests of equal coefficients. A cluster with rows in several groups ties their estimates."""
    from scipy.linalg import block_diag

    fits = [fit_of(model) for model in models]
    if len({law_of(model.setup).equations(model.design) for model in models}) > 1:
        return {}
    if any(own.log_likelihood is None for own in fits):
        return {}
    root = _clustered_root(models) if models[0].errors.cluster else block_diag(*(own.root for own in fits))
    parameters = np.concatenate([own.maximum.parameters for own in fits])
    tests = {}
    for term in terms:
        chosen = [
            np.vstack(list(own.transforms[:, model.terms[term]]))
            for model, own in zip(models, fits, strict=True)
        ]
        first, *others = np.split(block_diag(*chosen), len(models))
        if test := wald_test(np.vstack([other - first for other in others]), parameters, root):
            tests[term] = test
    return tests


def _clustered_root(models: Sequence[Model]) -> Floats:
    (clusters,) = models[0].errors.cluster_numbers(
        np.concatenate([model.design.sample.rows for model in models])
    )
    count = int(clusters.max()) + 1
    shifts = []
    for model, own in zip(
        models, np.split(clusters, np.cumsum([len(m.design.observed) for m in models])), strict=False
    ):
        maximum = fit_of(model).maximum
        scores = sum_by(own, fit_of(model).likelihood.scores(maximum.parameters), count)
        shifts.append(maximum.root @ (scores @ maximum.root).T)
    return np.asarray(np.vstack(shifts) * np.sqrt(count / (count - 1)))


def ratio_of(estimate: Estimate, step: float = 1) -> Size:
    """A coefficient so large that its ratio overflows comes of a tiny unit. Its ratio is then infinite."""
    raised = partial(_raised, step=step)
    low, high = (None if limit is None else raised(limit) for limit in (estimate.low, estimate.high))
    return Size("ratio", raised(estimate.value), low, high)


def _raised(exponent: float, step: float) -> float:
    return float(np.exp(step * exponent)) if step * exponent < _LARGEST_EXPONENT else np.inf


def scale_effect(design: Design, estimate: Estimate, step: float) -> Size:
    return ratio_of(estimate, step)
