"""The checks that every likelihood model has: its events, its collinearity and its influential rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.errors import InputError
from reportgen.models.diagnosis import Cases, Check, Diagnosis, Moved, Refit, Shift
from reportgen.models.findings.values import Claim
from reportgen.models.likelihood.fitting import fit_of, law_of
from reportgen.models.model import Model, enter
from reportgen.models.spread import Spread
from reportgen.stats import checks
from reportgen.stats.residual_tests import Departure

_NO_ROWS: Integers = np.zeros(0, np.intp)


def judged_if_independent(model: Model, departure: Departure | None, mattering_size: float) -> Check:
    """By a test that takes the rows for independent, and so is only a sign where they are clustered."""
    check = Check.of(departure, model.alpha, mattering_size)
    return replace(check, verdict="slight") if model.errors.cluster and check.verdict == "failed" else check


def diagnose(model: Model, claims: Sequence[Claim], rows_are_ordered: bool) -> Diagnosis | None:
    """Of a fit that failed, only what needs no estimate."""
    if not model.slopes:
        return None
    own, law = fit_of(model), law_of(model.setup)
    found = law.check(model) if own.is_sound else {}
    spread = Spread(model)
    found |= spread.checks()
    cases = _cases(model)
    distances = np.nan_to_num(cases.cooks_distance)
    influential = np.flatnonzero(distances > checks.INFLUENTIAL_COOK)
    influential = influential[np.argsort(-distances[influential], kind="stable")]
    refit = _refit_without(model, influential, claims) if len(influential) else None
    if distances.any():
        largest = float(distances.max())
        has_shifts = bool(refit and refit.shifts)
        verdict = checks.influence_verdict(largest, len(model.columns), model.size, has_shifts)
        found["influence"] = Check("influence", largest, verdict)
    ratio = law.information_count(model.setup) / (len(model.slopes) * len(own.transforms))
    found["sample_size"] = Check("events", ratio, checks.sample_size_verdict(ratio))
    limits: dict[str, float] = {
        "clear_p": checks.CLEAR_P,
        "vif": checks.HIGH_VIF,
        "cook": checks.INFLUENTIAL_COOK,
        "events": checks.AMPLE_PER_PARAMETER,
    }
    return Diagnosis(
        found, spread.inflation, cases, influential, _NO_ROWS, _NO_ROWS, influential, refit, limits, False
    )


def _cases(model: Model) -> Cases:
    """Cook's distance after one Newton step without the row (Pregibon 1981). Residuals are left NaN."""
    own = fit_of(model)
    missing = np.full(len(model.design.observed), np.nan)
    cases = Cases(model.design.observed, *[missing] * 7)
    if not own.is_sound:
        return cases
    root = own.maximum.root
    shifts = own.likelihood.scores(own.maximum.parameters) @ root
    distances: Floats = np.einsum("ij,ij->i", shifts, shifts) / root.shape[1]
    distances /= law_of(model.setup).excess_variance(model)
    if (leverage := law_of(model.setup).leverage(model)) is None:
        return replace(cases, cooks_distance=distances)
    freedom = np.where(leverage < 1 - 1e-8, 1 - leverage, np.nan)
    return replace(cases, leverage=leverage, cooks_distance=distances / freedom**2)


def _refit_without(model: Model, left_out: Integers, claims: Sequence[Claim]) -> Refit | None:
    """None if the other rows cannot be fitted."""
    design, law = model.design, law_of(model.setup)
    sample = replace(design.sample, rows=np.delete(design.sample.rows, left_out))
    if len(sample.rows) <= len(model.columns):
        return None
    try:
        observed = law.read_response(sample, design.response, design.centres)
        smaller = replace(design, sample=sample, observed=observed)
        after = enter(replace(model.setup, design=smaller, tolerance=None), model.columns)
    except InputError:
        return None
    if fit_of(after).log_likelihood is None or law.equations(smaller) != law.equations(design):
        return None
    return Refit(tuple(_shifts(model, after, claims)), _moved(model, after), False)


def _shifts(model: Model, after: Model, claims: Sequence[Claim]) -> Iterator[Shift]:
    for claim in claims:
        columns = model.columns_of(claim.terms)
        test = after.test(claim.terms)
        if claim.test is None:
            continue
        if test is None:
            yield Shift(claim, "inestimable", claim.test, None)
        elif after.rejects(test) != claim.holds:
            yield Shift(claim, "lost" if claim.holds else "gained", claim.test, test)
        elif claim.holds and len(columns) == 1:
            old, new = model.coefficient(columns[0]), after.coefficient(columns[0])
            if old and new and old.value * new.value < 0:
                yield Shift(claim, "reversed", claim.test, test)


def _moved(model: Model, after: Model) -> Moved | None:
    moves = {
        Moved(column, old.value, new.value): abs(new.value - old.value) / old.std_error
        for column in (model.slopes if after.columns == model.columns else ())
        if (old := model.coefficient(column)) and (new := after.coefficient(column)) and old.std_error
    }
    return max(moves, key=moves.__getitem__, default=None)
