"""The sensitivity analysis: the same model, without exactly some rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.models.diagnosis import Moved, Refit, Shift
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.curves import describe_shape
from reportgen.models.findings.values import Claim
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.stats.checks import is_violated
from reportgen.stats.groupings import renumbered
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.reduction import reduce_weighted
from reportgen.stats.residual_tests import residual_normality

_MAX_CONDITIONS = 12


def refit_without(model: Model, left_out: Integers, claims: Sequence[Claim]) -> Refit | None:
    """None if the other rows are too few. No tolerance applies: it could drop a column as well."""
    before = inference_of(model)
    kept = np.ones(model.size, dtype=bool)
    kept[left_out] = False
    if kept.sum() <= len(model.columns):
        return None
    design = model.design
    weights = None if design.weights is None else design.weights[kept]
    reduction = reduce_weighted(design.matrix[kept], design.observed[kept], design.intercept, weights)
    clusterings = tuple(renumbered(clusters[kept]) for clusters in before.clusterings)
    fit = fit_columns(reduction, reduction.independent(model.columns), refine=False)
    after = replace(before, fit=fit, clusterings=clusterings)
    if not after.is_defined or reduction.spreads[-1] <= 1e-14 * reduction.norms[-1]:
        return None
    normality = None if fit.is_perfect else residual_normality(fit)
    mends_normality = not is_violated("normality", normality, model.alpha)
    shifts = list(_shifts(model, after, claims))
    if fit.columns == model.columns and not fit.is_perfect:
        unchanged = [
            claim for claim in claims if claim.holds and all(shift.claim is not claim for shift in shifts)
        ]
        smaller = _on_rows(model, kept, after)
        shifts += _changed_shapes(model, smaller, unchanged)
        shifts += _changed_simple_effects(model, smaller, unchanged)
    return Refit(tuple(shifts), _moved(model, after), mends_normality)


def _shifts(model: Model, after: Inference, claims: Sequence[Claim]) -> Iterator[Shift]:
    overall = model.fit.overall_test
    is_comparable = len(claims) > 1 and overall and after.overall_test
    if is_comparable and model.rejects(overall) != model.rejects(after.overall_test):
        yield Shift(None, "lost" if model.rejects(overall) else "gained", overall, after.overall_test)
    for claim in claims:
        own = model.columns_of(claim.terms)
        columns = [column for column in own if column in after.fit.columns]
        if own and not columns:
            yield Shift(claim, "inestimable", claim.test, None)
            continue
        test = after.joint_test(columns)
        if claim.test is None or claim.test.df1 != len(own) or (test is None and not after.is_perfect):
            continue
        holds = bool(after.parameters[columns].any()) if after.is_perfect else model.rejects(test)
        if holds != claim.holds:
            yield Shift(claim, "lost" if claim.holds else "gained", claim.test, test)
        elif holds and len(own) == 1 and model.fit.parameters[own[0]] * after.parameters[own[0]] < 0:
            yield Shift(claim, "reversed", claim.test, test)


def _on_rows(model: Model, kept: Mask, fit: Inference) -> Model:
    design = model.design
    sample = replace(design.sample, rows=design.sample.rows[kept])
    setup = replace(model.setup, design=replace(design, sample=sample, observed=design.observed[kept]))
    return Model(setup, model.columns, fit)


def _changed_shapes(model: Model, smaller: Model, claims: Sequence[Claim]) -> Iterator[Shift]:
    """Of curves in one variable. A turn may rest on one row although the variable's test does not."""
    for claim in claims:
        for group in model.groups:
            if (
                len(group.atoms) == 1
                and group.atoms == claim.variables
                and not group.is_simple
                and group.numeric
                and group.is_continuous
            ):
                before = describe_shape(Contrasts(model, group), group.atoms[0])
                after = describe_shape(
                    Contrasts(smaller, replace(group, design=smaller.design)), group.atoms[0]
                )
                if before.kind != after.kind:
                    yield Shift(claim, "reshaped", None, None)


def _changed_simple_effects(model: Model, smaller: Model, claims: Sequence[Claim]) -> Iterator[Shift]:
    for claim in (claim for claim in claims if claim.about == "interaction" and len(claim.variables) == 2):
        group = model.group_of(claim.terms[0])
        before = Contrasts(model, group)
        after = Contrasts(smaller, replace(group, design=smaller.design))
        if any(
            old.sign != new.sign
            for focal, moderator in permutations(claim.variables)
            if group.degree(focal) == 1 and len(conditions := before.conditions(moderator)) <= _MAX_CONDITIONS
            for condition in conditions
            for old, new in zip(
                before.effects(focal, [condition]), after.effects(focal, [condition]), strict=True
            )
        ):
            yield Shift(claim, "conditional", None, None)


def _moved(model: Model, after: Inference) -> Moved | None:
    """Once a column is lost, the others may no longer mean what they did."""
    fit = inference_of(model).fit
    identified = list(filter(model.coefficient, model.slopes))
    if after.fit.columns != model.columns or not identified:
        return None
    moves = np.abs(after.parameters - fit.coefficients)[identified]
    column = identified[int((moves / np.linalg.norm(fit.inverse[identified], axis=1)).argmax())]
    return Moved(column, float(fit.coefficients[column]), float(after.parameters[column]))
