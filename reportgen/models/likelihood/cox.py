"""Cox's proportional hazards regression."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.design.evaluate import Centres
from reportgen.design.event import read_event
from reportgen.design.follow_up import read_times
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.evidence import Estimate, Test
from reportgen.models import survival
from reportgen.models.associations import categories_of
from reportgen.models.baseline import describe_sample
from reportgen.models.comparisons import grouping_of
from reportgen.models.diagnosis import Check
from reportgen.models.family import Setup
from reportgen.models.likelihood.diagnosis import judged_if_independent
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.likelihood.law import Lack, Law
from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.models.model import Model
from reportgen.models.records import Record, statistic_record
from reportgen.models.study import Study
from reportgen.spec.analyses import FamilyOptions
from reportgen.stats.concordance import concordance
from reportgen.stats.cox import FollowUp, PartialLikelihood, RiskSets, Ties, proportional_hazards_tests
from reportgen.stats.distributions import z_critical
from reportgen.stats.reduction import triangular_of_rows
from reportgen.stats.residual_tests import Departure
from reportgen.terms.tree import column_names

# χ² beyond its degrees of freedom, for each event: about the R² of Schoenfeld residuals on time.
_MATTERING_DRIFT = 0.02


@dataclass(frozen=True, eq=False)
class CoxMeasures:
    events: int
    censored: int
    share: float
    ties: Ties
    strata: int
    c_index: Estimate | None = None
    term_drifts: tuple[tuple[Term, Test | None], ...] = ()

    def record(self) -> Record:
        index = self.c_index
        return {
            "model": {
                "events": self.events,
                "censored": self.censored,
                "event_percent": 100 * self.share,
                "ties": self.ties,
                "strata": self.strata,
                "c_index": index and index.value,
                "c_index_std_error": index and index.std_error,
                "c_index_low": index and index.low,
                "c_index_high": index and index.high,
            },
            "proportional_hazards": [
                {"term": term.name, **statistic_record(test)} for term, test in self.term_drifts
            ],
        }


@dataclass(frozen=True)
class Cox(Law):
    name = "cox"
    ratio = "hr"
    has_constant = False
    takes_weights = True
    time: Term
    strata: tuple[Term, ...]
    ties: Ties
    event: str = ""

    @property
    def terms(self) -> tuple[Term, ...]:
        return (self.time, *self.strata)

    @property
    def stratifying(self) -> tuple[Term, ...]:
        return self.strata

    @property
    def crude(self) -> "Cox":
        return replace(self, strata=())

    def read_response(self, sample: Sample, response: Term, centres: Centres) -> Floats:
        return read_event(sample, response, self.event, timed=True).occurred.astype(float)

    def _stratum_numbers(self, sample: Sample) -> Integers:
        numbers = np.zeros(sample.size, np.intp)
        for term in self.strata:
            grouping = grouping_of(sample, term)
            numbers = np.unique(numbers * len(grouping.levels) + grouping.index, return_inverse=True)[1]
        return numbers

    def likelihood(self, setup: Setup, basis: Floats) -> PartialLikelihood:
        design = setup.design
        follow_up = FollowUp(
            read_times(design.sample, self.time),
            design.observed == 1,
            self._stratum_numbers(design.sample),
            design.weights,
        )
        return PartialLikelihood(RiskSets(follow_up, self.ties), basis)

    def admit(self, design: Design) -> None:
        for term in design.terms:
            if set(column_names(self.time.expression)) <= set(column_names(term.expression)):
                message = f"自变量“{term.name}”用到了随访时间，而随访时间是结局的一部分。"
                raise refuse(message, "请把它从 x 中删去；目前不支持时依协变量。", quote=term.name)
        if self.strata:
            self._refuse_absorbed(design)

    def _refuse_absorbed(self, design: Design) -> None:
        """A column that varies on its own, but not within the strata, would pass for an infinite estimate."""
        _, first_rows, numbers = np.unique(
            self._stratum_numbers(design.sample), return_index=True, return_inverse=True
        )
        matrix = design.matrix
        overall, within = (
            np.abs(np.diag(triangular_of_rows(differences[:, 1:])))
            for differences in (matrix - matrix[0], matrix - matrix[first_rows[numbers]])
        )
        floors = 1e-11 * np.linalg.norm(matrix[:, 1:], axis=0)
        for regressor, is_absorbed in zip(
            design.regressors[1:], (overall > floors) & (within <= floors), strict=True
        ):
            if is_absorbed:
                name = regressor.term.name
                strata = "、".join(term.name for term in self.strata)
                message = f"按“{strata}”分层后，“{name}”在层内没有独立的变异，无法估计它的 HR。"
                raise refuse(
                    message, "分层变量不必再写进 x。请把它从 x 中删去，或改用别的 strata。", quote=name
                )

    def information_count(self, setup: Setup) -> float:
        return float(setup.design.observed.sum())

    def lack(self, design: Design, group: Mask) -> Lack | None:
        return None if design.observed[group].any() else Lack("none")

    def measure(self, model: Model) -> CoxMeasures:
        likelihood = _partial(model)
        events = int(model.design.observed.sum())
        strata = int(likelihood.sets.strata[-1]) + 1
        measures = CoxMeasures(events, model.size - events, events / model.size, self.ties, strata)
        if not model.slopes or not model.is_sound:
            return measures
        if model.design.weights is not None:
            return replace(measures, c_index=_c_index(model))
        _, *parts = _drifts(model)
        term_drifts = tuple(zip(model.terms, parts, strict=True))
        return replace(measures, c_index=_c_index(model), term_drifts=term_drifts)

    def check(self, model: Model) -> dict[str, Check]:
        if model.design.weights is not None:  # the score test is of simple random samples
            return {}
        whole, *parts = _drifts(model)
        size = (whole.statistic - len(model.slopes)) / self.information_count(model.setup) if whole else 0
        departure = Departure("proportional_hazards", whole, size) if whole else None
        check = judged_if_independent(model, departure, _MATTERING_DRIFT)
        culprits = tuple(term for term, test in zip(model.terms, parts, strict=True) if model.rejects(test))
        return {"proportional_hazards": replace(check, culprits=culprits or tuple(model.terms))}

    def describe(self, setup: Setup, variables: Sequence[Term], with_tests: bool) -> Preliminaries:
        """Never by status, which would take the censored for survivors."""
        sample, status = setup.design.sample, setup.design.response
        groupings = {term: categories_of(sample, term, two_values_too=True) for term in variables}
        factors = [
            term
            for term, grouping in groupings.items()
            if with_tests and grouping and 1 < len(grouping.levels) <= survival.MAX_GROUPS
        ]
        event = read_event(sample, status, self.event, timed=True)
        return Preliminaries(
            describe_sample(sample, variables, None, setup.alpha),
            survival.estimate(sample, status, self.time, event, factors, setup.alpha),
        )


def _partial(model: Model) -> PartialLikelihood:
    likelihood = fit_of(model).likelihood
    assert isinstance(likelihood, PartialLikelihood)
    return likelihood


def _c_index(model: Model) -> Estimate | None:
    likelihood = _partial(model)
    predictor = likelihood.sets.in_given_order(fit_of(model).maximum.parameters @ likelihood.columns)
    if (index := concordance(likelihood.sets, predictor, model.setup.clusters)) is None:
        return None
    margin = z_critical(model.alpha) * index.std_error
    return Estimate(*index, low=max(index.value - margin, 0), high=min(index.value + margin, 1))


def _drifts(model: Model) -> list[Test | None]:
    """The global test of proportional hazards, and then each term's."""
    own = fit_of(model)
    directions = np.linalg.inv(own.transform[list(model.slopes)]).astype(float)
    groups = [directions[:, np.isin(model.slopes, columns)] for columns in model.terms.values()]
    drift = _partial(model).drift(own.maximum.parameters)
    return proportional_hazards_tests(drift, [np.eye(len(model.slopes)), *groups])


def read_cox(study: Study, options: FamilyOptions, response: Term, sample: Sample) -> Cox:
    time, *strata = terms = study.terms([options.time, *options.strata])
    if response in terms or time in strata:
        name = response.name if response in terms else time.name
        hint = "y 是是否发生了事件，time 是随访时间，strata 是分层变量，须是不同的变量。"
        raise refuse(f"“{name}”写了两次。", hint, quote=name)
    event = read_event(sample, response, options.event, timed=True)
    return Cox(
        time=time, strata=tuple(dict.fromkeys(strata)), ties=options.ties or "breslow", event=event.name
    )
