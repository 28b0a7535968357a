"""The numbers in a linear model's tables, besides its coefficients."""

from dataclasses import dataclass

from reportgen import weighted
from reportgen.design.scope import Term
from reportgen.models.linear.least_squares import fit_roughly, inference_of
from reportgen.models.model import CoefficientKey, Model
from reportgen.models.records import Record, columns_record, statistic_record
from reportgen.models.selection import Move
from reportgen.stats.checks import is_violated
from reportgen.stats.collinearity import variance_inflation
from reportgen.stats.inference import (
    partial_correlations,
    restricted_sum_of_squares,
    standardized_coefficients,
)
from reportgen.stats.least_squares import Fit, fit_columns
from reportgen.stats.residual_tests import omitted_intercept
from reportgen.stats.selection import Candidate as Candidate
from reportgen.stats.selection import excluded_candidates, full_model, mallows_cp


@dataclass(frozen=True)
class SlopeMeasures:
    beta: float
    vif: float
    tolerance: float
    partial_r: float | None = None  # not with instruments
    semipartial_r: float | None = None


@dataclass(frozen=True)
class TermMeasures:
    sum_of_squares: float | None  # None if other terms can take its place
    df: int
    vif: float
    tolerance: float


@dataclass(frozen=True)
class Variation:
    """A line of the analysis of variance."""

    sum_of_squares: float
    df: int
    mean_square: float | None = None


@dataclass(frozen=True)
class StepMeasures:
    move: Move
    slope_count: int
    r2: float
    r2_change: float
    cp: float | None


@dataclass(frozen=True, eq=False)
class LinearSummary:
    """Without an intercept, sums of squares and all that is made of them are about zero."""

    r: float | None  # None where instruments leave R² negative
    r2: float
    r2_within: float | None  # of what absorbed effects leave
    adjusted_r2: float
    sigma: float
    cp: float | None
    response_mean: float
    cv: float | None  # SAS's Coeff Var, in percent; only of a response that is never negative
    explained: Variation
    residual: Variation
    total: Variation
    slopes: dict[int, SlopeMeasures]  # of the identified columns
    terms: dict[Term, TermMeasures]
    steps: tuple[StepMeasures, ...]
    excluded: tuple[Candidate, ...]
    lacks_its_intercept: bool  # the data reject the origin, so even the signs may be artefacts
    is_zero_observed: bool  # within the range of the one numeric predictor, so that the intercept has meaning

    def record(self, model: Model) -> Record:
        return {
            "model": {
                "r": self.r,
                "r2": self.r2,
                "r2_within": self.r2_within,
                "adj_r2": self.adjusted_r2,
                "sigma": self.sigma,
                "mse": self.residual.mean_square,
                "cp": self.cp,
                "df_model": self.explained.df,
                "df_residual": self.residual.df,
                "response_mean": self.response_mean,
                "cv": self.cv,
                "ss_total": self.total.sum_of_squares,
                "df_total": self.total.df,
            },
            "anova": [
                {"source": source, "df": line.df, "ss": line.sum_of_squares, "ms": line.mean_square}
                for source, line in (("model", self.explained), ("residual", self.residual))
                if not model.is_transformed
            ],
            "steps": [
                {
                    **step.move.record(model.design),
                    "r2": step.r2,
                    "r2_change": step.r2_change,
                    "cp": step.cp,
                }
                for step in self.steps
            ],
            "excluded": [
                {
                    **columns_record(model.design, candidate.columns),
                    "beta_in": candidate.beta,
                    "t": candidate.t,
                    **statistic_record(candidate.test),
                }
                for candidate in self.excluded
            ],
        }

    def coefficient_record(self, key: CoefficientKey) -> Record:
        slope = self.slopes.get(key.column)
        return {
            "std_estimate": slope and slope.beta,
            "vif": slope and slope.vif,
            "partial_r": slope and slope.partial_r,
            "semipartial_r": slope and slope.semipartial_r,
        }

    def term_record(self, term: Term) -> Record:
        measures = self.terms[term]
        return {"ss": measures.sum_of_squares, "gvif": measures.vif, "tolerance": measures.tolerance}


def summarize(model: Model) -> LinearSummary:
    fit = inference_of(model).fit
    observed = model.design.observed
    mean = weighted.mean(observed, model.design.weights)
    full = full_model(fit.reduction) if model.selection else fit
    plain = _uninstrumented(model)
    return LinearSummary(
        r=fit.r2**0.5 if fit.r2 >= 0 else None,
        r2_within=fit.r2_within if model.setup.effects else None,
        r2=fit.r2,
        adjusted_r2=fit.adjusted_r2,
        sigma=fit.sigma,
        cp=None if model.is_transformed else mallows_cp(fit.ss_residual, len(fit.columns), full),
        response_mean=mean,
        cv=100 * fit.sigma / mean if observed.min() >= 0 else None,
        explained=Variation(fit.ss_model, fit.df_model, fit.ss_model / fit.df_model if fit.slopes else None),
        residual=Variation(fit.ss_residual, fit.df_residual, fit.mse),
        total=Variation(fit.ss_total, fit.size - fit.intercept),
        slopes=_slopes(model, fit, plain),
        terms={term: _term(model, fit, plain, term) for term in model.terms},
        steps=_steps(model, full),
        excluded=tuple(excluded_candidates(fit, model.selection.groups)) if model.selection else (),
        lacks_its_intercept=_lacks_its_intercept(model),
        is_zero_observed=_is_zero_observed(model),
    )


def _uninstrumented(model: Model) -> Fit:
    """Collinearity is a matter of the regressors themselves."""
    if model.setup.instruments:
        return fit_columns(model.setup.uninstrumented, model.columns, refine=False)
    return inference_of(model).fit


def _slopes(model: Model, fit: Fit, plain: Fit) -> dict[int, SlopeMeasures]:
    betas = standardized_coefficients(fit)
    slopes = {}
    for column in filter(model.coefficient, fit.slopes):
        vif = variance_inflation(plain, [column])
        partial = () if model.setup.instruments else partial_correlations(fit, column)
        slopes[column] = SlopeMeasures(float(betas[column]), vif, 1 / vif, *partial)
    return slopes


def _term(model: Model, fit: Fit, plain: Fit, term: Term) -> TermMeasures:
    contrasts = model.restriction([term])
    vif = variance_inflation(plain, model.terms[term])
    gain = (
        restricted_sum_of_squares(fit, contrasts) if len(contrasts) and not model.setup.instruments else None
    )
    return TermMeasures(gain, len(contrasts), vif, 1 / vif)


def _steps(model: Model, full: Fit | None) -> tuple[StepMeasures, ...]:
    if model.selection is None:
        return ()
    steps = []
    before = fit_roughly(model.setup, model.selection.start).fit
    for move in model.selection.moves:
        after = fit_roughly(model.setup, move.columns).fit
        cp = mallows_cp(after.ss_residual, len(move.columns), full)
        steps.append(StepMeasures(move, after.df_model, after.r2, abs(after.r2 - before.r2), cp))
        before = after
    return tuple(steps)


def _lacks_its_intercept(model: Model) -> bool:
    if model.design.intercept or model.fit.is_perfect or not model.slopes:
        return False
    return is_violated("intercept", omitted_intercept(inference_of(model)), model.alpha)


def _is_zero_observed(model: Model) -> bool:
    if model.is_transformed:
        return False
    if not model.design.intercept or len(model.slopes) != 1 or model.design.regressors[model.slopes[0]].level:
        return False
    values = model.design.matrix[:, model.slopes[0]]
    return bool(values.min() <= 0 <= values.max())
