"""Poisson and negative binomial regression, of counts or of rates."""

import math
from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.evaluate import Centres
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import name_rows, refuse
from reportgen.evidence import Estimate, RatioTest, Test
from reportgen.models.diagnosis import Check
from reportgen.models.family import Setup
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.likelihood.law import Lack, Law
from reportgen.models.likelihood.leverage import leverage
from reportgen.models.model import Model
from reportgen.models.records import Record, statistic_record
from reportgen.models.study import Study
from reportgen.spec.analyses import FamilyOptions
from reportgen.stats import glm
from reportgen.stats.distributions import chi_square_test, likelihood_ratio_test
from reportgen.stats.newton import maximize
from reportgen.stats.residual_tests import Departure

MAX_COUNT = 10**6  # of a negative binomial, whose likelihood sums over every number below the count
_LEAST_EXPECTED = 5
_MATTERING_DISPERSION = 1.2  # standard errors are then a tenth too small


@dataclass(frozen=True)
class CountMeasures:
    events: int
    exposure: float | None
    rate: float  # for each unit of exposure, or else each case
    pearson_per_df: float | None = None
    deviance: float | None = None
    dispersion: Estimate | None = None  # α, with limits from its logarithm; a bare 0 at the boundary
    against_poisson: Test | None = None

    def record(self) -> Record:
        alpha = self.dispersion
        return {
            "model": {
                "events": self.events,
                "exposure": self.exposure,
                "rate": self.rate,
                "pearson_per_df": self.pearson_per_df,
                "deviance": self.deviance,
                "dispersion": alpha and alpha.value,
                "dispersion_std_error": alpha and alpha.std_error,
                "dispersion_low": alpha and alpha.low,
                "dispersion_high": alpha and alpha.high,
                "against_poisson": self.against_poisson and statistic_record(self.against_poisson),
            }
        }


@dataclass(frozen=True)
class Counts(Law):
    ratio = "irr"
    takes_weights = True
    exposure: Term | None = None

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.exposure,) if self.exposure else ()

    def read_response(self, sample: Sample, response: Term, centres: Centres) -> Floats:
        counts = _numbers(sample, response, "因变量")
        if (wrong := (counts < 0) | (counts % 1 != 0)).any():
            rows = name_rows(sample.row_numbers[wrong].tolist())
            hint = "请核对这些行。若它是率，请以发生数为 y，以人年等观察量为 exposure。"
            raise refuse(
                f"因变量“{response.name}”须是不小于0的整数，数据{rows}却不是。", hint, quote=response.name
            )
        if not counts.any():
            message = f"因变量“{response.name}”在用于分析的{sample.size}行中都是0。"
            raise refuse(message, "请检查是否选错了列，或筛选条件是否过严。", quote=response.name)
        return counts

    def exposures(self, sample: Sample) -> Floats | None:
        if self.exposure is None:
            return None
        values = _numbers(sample, self.exposure, "观察量")
        if (wrong := values <= 0).any():
            rows = name_rows(sample.row_numbers[wrong].tolist())
            message = f"观察量“{self.exposure.name}”须大于0，数据{rows}却不是。"
            hint = "exposure 写人年等本身，不要取对数；没有观察量的行请用 filter 排除。"
            raise refuse(message, hint, quote="exposure")
        return values

    def poisson(self, setup: Setup, basis: Floats) -> glm.Poisson:
        exposures = self.exposures(setup.design.sample)
        offset = None if exposures is None else np.log(exposures)
        return glm.Poisson(basis, setup.design.observed, offset, setup.design.weights)

    def information_count(self, setup: Setup) -> float:
        return float(setup.design.observed.sum())

    def lack(self, design: Design, group: Mask) -> Lack | None:
        return None if design.observed[group].any() else Lack("none")

    def leverage(self, model: Model) -> Floats:
        return leverage(model)

    def totals(self, model: Model) -> CountMeasures:
        exposures = self.exposures(model.design.sample)
        exposure = None if exposures is None else float(exposures.sum())
        events = int(model.design.observed.sum())
        rate = events / (exposure or model.size)
        if (weights := model.design.weights) is not None:
            rate = float(
                weights @ model.design.observed / (model.size if exposures is None else weights @ exposures)
            )
        return CountMeasures(events, exposure, rate)


def _numbers(sample: Sample, term: Term, role: str) -> Floats:
    if sample.scope.factor(term.expression):
        raise refuse(
            f"{role}“{term.name}”是分类变量。",
            "它若是数值，请在 variables 中写 type: numeric。",
            quote=term.name,
        )
    return sample.values(term)


def _against_poisson(value: float, poisson_value: float) -> Test:
    """α = 0 lies on the boundary, so P is half that of χ² (Self and Liang 1987)."""
    test = likelihood_ratio_test(value, poisson_value, 1)
    return replace(test, p_value=test.p_value / 2) if test.statistic > 1e-7 else RatioTest(0, 1, 1)


class Poisson(Counts):
    name = "poisson"

    def likelihood(self, setup: Setup, basis: Floats) -> glm.Poisson:
        return self.poisson(setup, basis)

    def measure(self, model: Model) -> CountMeasures:
        own = fit_of(model)
        likelihood = own.likelihood
        assert isinstance(likelihood, glm.Poisson)
        if not own.is_sound:
            return self.totals(model)
        means = np.maximum(np.exp(likelihood.predictor(own.maximum.parameters)), 1e-300)
        pearson = likelihood.total((likelihood.observed - means) ** 2 / means)
        return replace(
            self.totals(model),
            pearson_per_df=pearson / (model.size - len(model.columns)),
            deviance=max(2 * (likelihood.total(likelihood.saturated) - own.maximum.value), 0),
        )

    def excess_variance(self, model: Model) -> float:
        return max(self.measure(model).pearson_per_df or 1, 1)

    def check(self, model: Model) -> dict[str, Check]:
        """By Pearson's χ² where it holds, as for a table of rates; else against the negative binomial."""
        if model.design.weights is not None:  # neither test holds, and the errors are robust anyway
            return {}
        own = fit_of(model)
        poisson = own.likelihood
        assert isinstance(poisson, glm.Poisson)
        size = self.measure(model).pearson_per_df or 0
        df = model.size - len(model.columns)
        test = chi_square_test(size * df, df)
        is_sparse = poisson.predictor(own.maximum.parameters).min() < math.log(_LEAST_EXPECTED)
        if is_sparse and poisson.observed.max() <= MAX_COUNT:
            wider = glm.NegativeBinomial(poisson.basis, poisson.observed, poisson.offset, poisson.weights)
            maximum = maximize(wider, np.append(own.maximum.parameters, wider.start[-1]))
            if maximum.verdict != "unconverged":
                test = _against_poisson(maximum.value, own.maximum.value)
        check = Check.of(Departure("overdispersion", test, size), model.alpha, _MATTERING_DISPERSION)
        is_allowed_for = not model.errors.is_classical and check.verdict != "passed"
        return {"overdispersion": replace(check, verdict="robust") if is_allowed_for else check}


class NegativeBinomial(Counts):
    name = "negative_binomial"

    def likelihood(self, setup: Setup, basis: Floats) -> glm.NegativeBinomial:
        poisson = self.poisson(setup, basis)
        if poisson.observed.max() > MAX_COUNT:
            message = f"“{setup.design.response.name}”有超过100万的计数，超出了负二项回归的上限。"
            raise refuse(message, "请改用 family: poisson，并加上 se: hc1。", quote="family")
        return glm.NegativeBinomial(basis, poisson.observed, poisson.offset, poisson.weights)

    def measure(self, model: Model) -> CountMeasures:
        own = fit_of(model)
        assert isinstance(own.likelihood, glm.NegativeBinomial)
        if not own.is_sound:
            return self.totals(model)
        log = own.estimate_combination(np.eye(len(own.maximum.parameters))[-1])
        dispersion = Estimate(math.exp(log.value) if log else 0)
        if log and log.std_error and log.low is not None and log.high is not None:
            low, high = np.exp(np.minimum([log.low, log.high], 700)).tolist()
            dispersion = replace(dispersion, std_error=dispersion.value * log.std_error, low=low, high=high)
        poisson = self.poisson(model.setup, own.likelihood.basis)
        narrower = maximize(poisson, poisson.start)
        is_tested = model.errors.is_classical and narrower.verdict == "converged"
        test = _against_poisson(own.maximum.value, narrower.value) if is_tested else None
        return replace(self.totals(model), dispersion=dispersion, against_poisson=test)


def read_counts(study: Study, options: FamilyOptions, response: Term, sample: Sample) -> Counts:
    exposure = study.terms([options.exposure])[0] if options.exposure else None
    return Poisson(exposure=exposure) if options.family == "poisson" else NegativeBinomial(exposure=exposure)
