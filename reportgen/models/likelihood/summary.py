"""The numbers in a likelihood model's tables, besides its coefficients."""

import math
from dataclasses import dataclass, replace

from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.family import Columns
from reportgen.models.findings.values import Size
from reportgen.models.likelihood.fitting import entry_tests, fit, fit_of, law_of, ratio_of
from reportgen.models.likelihood.law import Measures
from reportgen.models.likelihood.separation import Separation, find_separations, runaway_columns
from reportgen.models.model import Change, CoefficientKey, Model
from reportgen.models.records import Record, columns_record, statistic_record
from reportgen.models.selection import Move
from reportgen.stats.likelihood import LikelihoodFit
from reportgen.stats.selection import tests_of_excluded
from reportgen.terms.tree import ColumnName, Derived, logged


@dataclass(frozen=True)
class FitMeasures:
    """All None where the iteration did not converge."""

    log_likelihood: float | None = None
    null_log_likelihood: float | None = None
    minus_twice_log_likelihood: float | None = None
    aic: float | None = None
    bic: float | None = None
    mcfadden: float | None = None
    cox_snell: float | None = None
    nagelkerke: float | None = None


@dataclass(frozen=True)
class StepMeasures:
    move: Move
    fit: FitMeasures


@dataclass(frozen=True)
class Stepped:
    """A coefficient for the step that the spec declares."""

    per: float
    estimate: float
    std_error: float | None
    ratio: Size

    def record(self) -> Record:
        limits = {"ratio_low": self.ratio.low, "ratio_high": self.ratio.high}
        return vars(self) | {"ratio": self.ratio.value} | limits


@dataclass(frozen=True, eq=False)
class LikelihoodSummary:
    fit: FitMeasures
    ratios: dict[CoefficientKey, Size]  # for one unit
    stepped: dict[CoefficientKey, Stepped]
    wald: dict[CoefficientKey, float]  # z²
    own: Measures | None
    has_converged: bool
    runaway: tuple[int, ...]  # the slopes without a finite estimate
    separations: tuple[Separation, ...]
    steps: tuple[StepMeasures, ...]
    excluded: dict[Columns, Test | None]  # each candidate's score test; None if it cannot be added

    def record(self, model: Model) -> Record:
        own = self.own.record() if self.own else {}
        overall = model.fit.overall_test
        return {
            "event": law_of(model.setup).event or None,
            "model": {
                **vars(self.fit),
                "df_model": overall and overall.df1,
                "converged": self.has_converged and not self.runaway,
                **own.pop("model", {}),
            },
            "separation": [separation.record(model) for separation in self.separations],
            "steps": [step.move.record(model.design) | vars(step.fit) for step in self.steps],
            "excluded": [
                {**columns_record(model.design, columns), **statistic_record(test)}
                for columns, test in self.excluded.items()
            ],
            **own,
        }

    def coefficient_record(self, key: CoefficientKey) -> Record:
        ratio = self.ratios.get(key)
        return {
            "wald": self.wald.get(key),
            "ratio": ratio and ratio.value,
            "ratio_low": ratio and ratio.low,
            "ratio_high": ratio and ratio.high,
            **({"stepped": self.stepped[key].record()} if key in self.stepped else {}),
        }

    def term_record(self, term: Term) -> Record:
        return {}


def measure_fit(own: LikelihoodFit, size: int) -> FitMeasures:
    value, null = own.log_likelihood, own.null_value
    if value is None or null is None:
        return FitMeasures()
    value = 0.0 if value > -1e-7 else value  # complete separation
    count = len(own.maximum.parameters)
    cox_snell = max(-math.expm1(2 * (null - value) / size), 0)
    return FitMeasures(
        log_likelihood=value,
        null_log_likelihood=null,
        minus_twice_log_likelihood=-2 * value,
        aic=2 * count - 2 * value,
        bic=math.log(size) * count - 2 * value,
        mcfadden=max(1 - value / null, 0) if null else None,
        cox_snell=cox_snell,
        nagelkerke=cox_snell / -math.expm1(2 * null / size) if null else None,
    )


def declared_step(model: Model, term: Term) -> float | None:
    """Of a number that stands alone in the model. That of a logarithm is a percentage, and is not meant."""
    is_alone = any(group.terms == (term,) and group.is_simple for group in model.groups)
    if not is_alone or not isinstance(term.expression, ColumnName | Derived) or logged(term.expression):
        return None
    per = model.design.scope.declaration(term.expression).per
    return None if per == 1 else per


def summarize(model: Model) -> LikelihoodSummary:
    own = fit_of(model)
    measures = measure_fit(own, model.size)
    estimates = {key: estimate for key, estimate in model.coefficients.items() if estimate}
    moves = model.selection.moves if model.selection else ()
    return LikelihoodSummary(
        # A pseudo-likelihood has no information criteria.
        fit=measures if model.design.weights is None else replace(measures, aic=None, bic=None),
        ratios={key: ratio_of(estimate) for key, estimate in estimates.items()},
        stepped={
            key: Stepped(per, per * b.value, b.std_error and per * b.std_error, ratio_of(b, per))
            for key, b in estimates.items()
            if (per := declared_step(model, model.design.regressors[key.column].term))
        },
        wald={key: b.statistic**2 for key, b in estimates.items() if b.statistic is not None},
        own=law_of(model.setup).measure(model),
        has_converged=own.log_likelihood is not None,
        runaway=tuple(runaway_columns(model)),
        separations=find_separations(model),
        steps=tuple(
            StepMeasures(move, measure_fit(fit(model.setup, move.columns), model.size)) for move in moves
        ),
        excluded=_excluded(model),
    )


def _excluded(model: Model) -> dict[Columns, Test | None]:
    if model.selection is None:
        return {}
    groups = model.selection.groups
    return tests_of_excluded(entry_tests(model.setup, model.columns, groups), groups, model.columns)


def compare_nested(model: Model, added: Columns) -> Change:
    """The change in R² is Nagelkerke's."""
    smaller = fit(model.setup, tuple(column for column in model.columns if column not in added))
    after, before = (measure_fit(own, model.size).nagelkerke for own in (fit_of(model), smaller))
    gain = math.nan if after is None or before is None else after - before
    return Change(gain, fit_of(model).nested_test(added))
