"""Every check of a linear model."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.arrays import Integers
from reportgen.design.inverse import invert
from reportgen.models.diagnosis import Cases, Check, Diagnosis
from reportgen.models.findings.values import Claim
from reportgen.models.linear.instrument_checks import instrument_checks
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.linear.refit import refit_without
from reportgen.models.model import Model
from reportgen.models.spread import Spread
from reportgen.stats import checks
from reportgen.stats.descriptives import moments
from reportgen.stats.inference import Inference
from reportgen.stats.influence import Influence
from reportgen.stats.residual_tests import omitted_intercept, serial_between_clusters

_DEPARTS = ("slight", "minor", "failed")


def diagnose(model: Model, claims: Sequence[Claim], rows_are_ordered: bool) -> Diagnosis | None:
    """None where there are no residuals or no predictors to examine."""
    inference = inference_of(model)
    fit = inference.fit
    if fit.is_perfect or not fit.slopes:
        return None
    spread = Spread(model)
    rows_per_slope = fit.size / fit.df_model
    verdict = "failed" if fit.size < checks.FEWEST_ROWS else checks.sample_size_verdict(rows_per_slope)
    sample_size = Check("sample_size", rows_per_slope, verdict)
    if model.is_transformed:
        # Residuals and leverages are not those that the tests of an ordinary fit assume.
        found = instrument_checks(model) | spread.checks() | {"sample_size": sample_size}
        return Diagnosis.without_cases(found, spread.inflation, {"vif": checks.HIGH_VIF})
    influence = Influence(fit)
    found = _assumptions(model, influence, rows_are_ordered) | spread.checks()
    has_outliers = found["outliers"].verdict in ("minor", "failed")
    outliers = checks.outlying_rows(influence, model.alpha)
    if model.design.sample.has_sampling_weights:
        outliers = outliers[:0]
    influential = checks.influential_rows(influence, outliers if has_outliers else outliers[:0])
    refit = refit_without(model, influential, claims) if len(influential) else None
    decisive: Integers = np.flatnonzero(fit.leverage == 1)
    if len(decisive):
        found["influence"] = Check("leverage", 1, "failed")
    else:
        largest = float(influence.cooks_distance.max())
        has_shifts = bool(refit and refit.shifts)
        verdict = checks.influence_verdict(largest, len(fit.columns), fit.size, has_shifts, has_outliers)
        found["influence"] = Check("influence", largest, verdict)
    found["sample_size"] = sample_size
    cases = Cases(
        model.design.observed,
        fit.predicted,
        fit.reduction.unwhiten(fit.residuals),
        influence.standardized,
        influence.internal,
        influence.deleted,
        fit.leverage,
        influence.cooks_distance,
    )
    return Diagnosis(
        found,
        spread.inflation,
        cases,
        checks.flagged_rows(influence),
        outliers,
        decisive,
        influential,
        refit,
        _limits(inference)
        | ({"expected_large_residuals": 0} if model.design.sample.has_sampling_weights else {}),
        found["normality"].verdict == "failed" and _could_take_logarithm(model),
    )


def _assumptions(model: Model, influence: Influence, rows_are_ordered: bool) -> dict[str, Check]:
    inference = inference_of(model)
    departures = checks.find_departures(inference, influence, rows_are_ordered)
    if not model.design.intercept and (omitted := omitted_intercept(inference)):
        departures["intercept"] = omitted
    found = {
        aspect: Check.of(departure, model.alpha, checks.MATTERING_SIZE[aspect])
        for aspect, departure in departures.items()
    }
    if not inference.is_classical and found["variance"].verdict in _DEPARTS:
        found["variance"] = replace(found["variance"], verdict="robust")
    if rows_are_ordered and found["independence"].verdict in _DEPARTS and _clusters_hold_it(inference):
        found["independence"] = replace(found["independence"], verdict="clustered")
    if model.is_two_valued:
        found["normality"] = replace(found["normality"], verdict="two_valued")
    if model.design.sample.has_sampling_weights:  # they say nothing of how large a row's error should be
        found |= dict.fromkeys(("normality", "variance", "outliers"), Check("", None, "sampled"))
    return found


def _clusters_hold_it(inference: Inference) -> bool:
    """Clustering answers the dependence of neighbouring rows only where they share a cluster."""
    between = (
        serial_between_clusters(inference.fit, clusters)
        for clusters in inference.clusterings
        if (np.diff(clusters) == 0).mean() >= 1 / 3
    )
    return any(not checks.is_violated("independence", test, inference.alpha) for test in between)


def _could_take_logarithm(model: Model) -> bool:
    design = model.design
    is_untransformed = invert(design, design.response.expression).is_linear
    skewness = moments(inference_of(model).fit.residuals).skewness or 0
    return is_untransformed and bool(design.observed.min() > 0) and skewness > 0.5


def _limits(inference: Inference) -> dict[str, float]:
    fit = inference.fit
    needed = checks.green_sample_size(fit.r2, fit.df_model) if fit.intercept else None
    return {
        "clear_p": checks.CLEAR_P,
        "vif": checks.HIGH_VIF,
        "residual": checks.LARGE_RESIDUAL,
        "leverage": min(checks.leverage_limit(fit.size, len(fit.columns)), 0.999),
        "cook": checks.INFLUENTIAL_COOK,
        "expected_large_residuals": round(checks.CHANCE_OF_LARGE_RESIDUAL * fit.size),
        **({"green_sample_size": math.ceil(needed)} if needed else {}),
    }
