"""Binary logistic regression."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from reportgen import weighted
from reportgen.arrays import Floats, Mask
from reportgen.design.evaluate import Centres
from reportgen.design.event import read_event
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.models.baseline import Baseline, describe_sample
from reportgen.models.diagnosis import Check
from reportgen.models.family import Setup
from reportgen.models.likelihood.diagnosis import judged_if_independent
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.likelihood.law import Lack, Law
from reportgen.models.likelihood.leverage import leverage
from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.models.model import Model
from reportgen.models.records import Record
from reportgen.models.study import Study
from reportgen.spec.analyses import FamilyOptions
from reportgen.stats.calibration import RiskGroups, risk_groups
from reportgen.stats.glm import Binomial
from reportgen.stats.residual_tests import Departure
from reportgen.stats.roc import Area, Roc

_MATTERING_MISFIT = 0.1  # of the cases with the rarer outcome


@dataclass(frozen=True, eq=False)
class Performance:
    """Of the fitted probabilities, on the rows that they were fitted to."""

    area: Area
    curve: tuple[Floats, Floats]
    groups: RiskGroups
    correct: float  # the share that is classified rightly at a probability of one half


@dataclass(frozen=True, eq=False)
class LogisticMeasures:
    events: int
    share: float
    performance: Performance | None  # of a sound fit with predictors

    def record(self) -> Record:
        model: Record = {"events": self.events, "event_percent": 100 * self.share}
        if (performance := self.performance) is None:
            return {"model": model | dict.fromkeys(("auc", "auc_low", "auc_high"))}
        area, groups = performance.area, performance.groups
        model |= {
            "auc": area.value,
            "auc_low": area.low,
            "auc_high": area.high,
            "correct": performance.correct,
        }
        rows = np.column_stack([groups.sizes, groups.observed, groups.expected]).tolist()
        calibration = [dict(zip(("n", "observed", "expected"), row, strict=True)) for row in rows]
        return {"model": model, "calibration": calibration}


@dataclass(frozen=True)
class Logistic(Law):
    name = "logistic"
    ratio = "or"
    takes_weights = True
    event: str = ""
    other: str = ""

    def read_response(self, sample: Sample, response: Term, centres: Centres) -> Floats:
        return read_event(sample, response, self.event).occurred.astype(float)

    def likelihood(self, setup: Setup, basis: Floats) -> Binomial:
        return Binomial(basis, setup.design.observed, weights=setup.design.weights)

    def information_count(self, setup: Setup) -> float:
        observed = setup.design.observed
        return float(min(observed.sum(), (1 - observed).sum()))

    def lack(self, design: Design, group: Mask) -> Lack | None:
        observed = design.observed[group]
        return Lack("all") if observed.all() else None if observed.any() else Lack("none")

    def expected(self, predictor: Floats) -> Floats:
        return np.asarray(special.expit(predictor))

    def leverage(self, model: Model) -> Floats:
        return leverage(model)

    def predictor(self, model: Model) -> Floats:
        """Column by column, so that equal rows get equal values: BLAS would part ties by rounding."""
        matrix, parameters = model.design.matrix, model.fit.parameters
        return np.asarray(sum(matrix[:, column] * parameters[column] for column in model.columns))

    def measure(self, model: Model) -> LogisticMeasures:
        observed = model.design.observed
        performance = None
        # DeLong's variance and Hosmer and Lemeshow's test are of simple random samples.
        if model.slopes and fit_of(model).is_sound and model.design.weights is None:
            predictor = self.predictor(model)
            roc = Roc(predictor, observed == 1)
            groups = risk_groups(self.expected(predictor), observed)
            correct = float(np.mean((predictor >= 0) == observed))
            performance = Performance(roc.area(model.alpha), roc.points(), groups, correct)
        return LogisticMeasures(
            int(observed.sum()), weighted.mean(observed, model.design.weights), performance
        )

    def check(self, model: Model) -> dict[str, Check]:
        if model.design.weights is not None:
            return {}
        predictor = self.predictor(model)
        groups = risk_groups(self.expected(predictor), model.design.observed)
        is_saturated = len(np.unique(predictor)) <= len(model.columns)  # it fits its groups by construction
        test = None if is_saturated else groups.test
        departure = Departure("hosmer_lemeshow", test, groups.misplaced) if test else None
        return {"calibration": judged_if_independent(model, departure, _MATTERING_MISFIT)}

    def describe(self, setup: Setup, variables: Sequence[Term], with_tests: bool) -> Preliminaries | None:
        if not with_tests:  # the screening's table describes them
            return None
        return Preliminaries(self.compare_outcomes(setup, variables))

    def compare_outcomes(self, setup: Setup, terms: Sequence[Term]) -> Baseline:
        baseline = describe_sample(setup.design.sample, terms, setup.design.response, setup.alpha)
        return replace(baseline, groups=baseline.groups and replace(baseline.groups, event=self.event))


def read_logistic(study: Study, options: FamilyOptions, response: Term, sample: Sample) -> Logistic:
    event = read_event(sample, response, options.event)
    return Logistic(event.name, event.other)
