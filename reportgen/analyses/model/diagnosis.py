"""Every check of one model, and the refit without its influential rows."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analyses.model.fitting import Model
from reportgen.arrays import Integers
from reportgen.design.scope import Term
from reportgen.design.structure import Family
from reportgen.stats import checks
from reportgen.stats.collinearity import variance_inflation
from reportgen.stats.distributions import Test
from reportgen.stats.inference import Inference
from reportgen.stats.influence import Influence
from reportgen.stats.least_squares import fit_columns
from reportgen.stats.residual_tests import Departure, residual_normality


@dataclass(frozen=True)
class Shift:
    """A verdict that the refit changes. No term means the overall test."""

    term: Term | None
    kind: str  # lost, gained, reversed or inestimable
    before: Test | None
    after: Test | None


@dataclass(frozen=True, eq=False)
class Refit:
    inference: Inference
    shifts: tuple[Shift, ...]
    most_moved: int | None  # the slope that moves by the most standard errors


@dataclass(frozen=True, eq=False)
class Diagnosis:
    influence: Influence
    departures: dict[str, Departure]
    # A checks.Verdict; or robust, clustered or two_valued where the model allows for the departure.
    verdicts: dict[str, str]
    inflation: dict[Family, float]  # GVIF^(1/df), which is on the scale of a VIF
    flagged: Integers
    influential: Integers
    refit: Refit | None

    @property
    def has_grouped_vif(self) -> bool:
        return any(len(family.columns) > 1 for family in self.inflation)

    @property
    def outlier(self) -> int:
        return int(np.nanargmax(np.abs(self.influence.deleted)))

    @property
    def due_to_outlier(self) -> list[str]:
        """The other failures that one outlying row accounts for."""
        if (
            "outliers" not in self.failures
            or self.refit is None
            or self.influential.tolist() != [self.outlier]
        ):
            return []
        after = self.refit.inference
        departure = None if after.fit.is_perfect else residual_normality(after.fit)
        mended = checks.verdict_on("normality", departure, after.alpha) != "failed"
        explained = {"normality": mended, "influence": not self.refit.shifts}
        return [aspect for aspect in self.failures if explained.get(aspect)]

    @property
    def failures(self) -> list[str]:
        failed = [aspect for aspect, verdict in self.verdicts.items() if verdict == "failed"]
        return sorted(failed, key="intercept".__ne__)  # a missing intercept causes other failures


def diagnose(model: Model, rows_are_ordered: bool) -> Diagnosis | None:
    """None where there are no residuals or no predictors to examine."""
    fit, inference = model.fit, model.inference
    if fit.is_perfect or not fit.slopes:
        return None
    influence = Influence(fit)
    tested = checks.check_assumptions(inference, influence, rows_are_ordered)
    departures = {check.aspect: check.departure for check in tested if check.departure}
    verdicts: dict[str, str] = {check.aspect: check.verdict for check in tested}
    if not inference.is_classical and verdicts["variance"] in ("slight", "minor", "failed"):
        verdicts["variance"] = "robust"
    if inference.clusters is not None and verdicts.get("independence") in ("slight", "minor", "failed"):
        verdicts["independence"] = "clustered"
    if model.is_two_valued:
        verdicts["normality"] = "two_valued"
    if departure := model.intercept_test:
        departures["intercept"] = departure
        verdicts["intercept"] = checks.verdict_on("intercept", departure, inference.alpha)

    # A variable's own powers and products always correlate, and centring changes that but not the model.
    inflation = {
        each: variance_inflation(fit, each.columns) ** (1 / len(each.columns)) for each in model.families
    }
    if len(inflation) > 1:
        verdicts["collinearity"] = "failed" if max(inflation.values()) > checks.HIGH_VIF else "passed"

    influential = checks.influential_rows(influence)
    refit = _refit(model, influential) if len(influential) else None
    has_outlier = verdicts["outliers"] in ("minor", "failed")
    verdicts["influence"] = checks.influence_verdict(
        influence, influential, bool(refit and refit.shifts), has_outlier
    )
    verdicts["sample_size"] = checks.sample_size_verdict(fit.size, fit.df_model)
    return Diagnosis(
        influence, departures, verdicts, inflation, checks.flagged_rows(influence), influential, refit
    )


def _refit(model: Model, left_out: Integers) -> Refit | None:
    """The same columns on the other rows. None if those are too few."""
    fit = model.fit
    kept = np.ones(fit.size, dtype=bool)
    kept[left_out] = False
    if kept.sum() <= len(fit.columns):
        return None
    reduction = replace(
        fit.reduction, matrix=fit.reduction.matrix[kept], observed=fit.reduction.observed[kept]
    )
    clusters = model.inference.clusters
    if clusters is not None:
        clusters = np.unique(clusters[kept], return_inverse=True)[1]
    refit = fit_columns(reduction, reduction.independent(fit.columns), refine=False)
    inference = replace(model.inference, fit=refit, clusters=clusters)
    if not inference.is_defined or reduction.spreads[-1] <= 1e-14 * reduction.norms[-1]:
        return None

    def holds(test: Test | None, columns: list[int]) -> bool:
        return bool(refit.coefficients[columns].any()) if refit.is_perfect else model.passes(test)

    shifts = []
    for term, summary in model.terms.items():
        columns = [column for column in summary.columns if column in refit.columns]
        before, after = summary.test, inference.joint_test(columns)
        if not columns:
            shifts.append(Shift(term, "inestimable", before, None))
        elif before is None or (after is None and not refit.is_perfect):
            continue
        elif model.passes(before) != holds(after, columns):
            shifts.append(Shift(term, "lost" if model.passes(before) else "gained", before, after))
        elif (
            model.passes(before)
            and len(columns) == 1
            and fit.coefficients[columns] * refit.coefficients[columns] < 0
        ):
            shifts.append(Shift(term, "reversed", before, after))
    before, after = model.inference.overall_test, inference.overall_test
    if len(model.terms) > 1 and before and after and model.passes(before) != model.passes(after):
        shifts.insert(0, Shift(None, "lost" if model.passes(before) else "gained", before, after))
    moves = {
        c: abs(refit.coefficients[c] - fit.coefficients[c]) / np.linalg.norm(fit.inverse[c])
        for c in refit.slopes
    }
    return Refit(inference, tuple(shifts), max(moves, key=moves.__getitem__, default=None))
