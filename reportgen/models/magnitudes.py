"""How large a key variable's coefficient is: for one standard deviation, or on a probability."""

import math
from dataclasses import asdict, dataclass

import numpy as np
from scipy.special import expit

from reportgen import weighted
from reportgen.design.logarithms import mentions_logarithm
from reportgen.design.scope import Term
from reportgen.models.appraisal import Appraisal
from reportgen.models.findings.values import Size
from reportgen.models.likelihood.logistic import Logistic
from reportgen.models.records import Record
from reportgen.terms.tree import column_names

_LEAST_MEAN = 0.2  # in standard deviations; a share of a mean nearer to zero than this says nothing


@dataclass(frozen=True)
class Magnitude:
    term: Term
    sd: float | None  # None for a dummy
    size: Size
    of_mean: float | None  # the size as a percentage of the response's mean
    of_sd: float | None  # or else of its standard deviation

    def record(self) -> Record:
        size = asdict(self.size)
        return {
            "term": self.term.name,
            "sd": self.sd,
            "size": size,
            "of_mean": self.of_mean,
            "of_sd": self.of_sd,
        }


def find_magnitudes(appraisal: Appraisal) -> list[Magnitude]:
    """On the model's own rows, for each significant variable in focus that has one slope."""
    model, design = appraisal.model, appraisal.model.design
    if model.law or not appraisal.focus or not appraisal.is_readable:
        return []
    has_origin = not any(
        mentions_logarithm(design.scope, name) for name in column_names(design.response.expression)
    )
    magnitudes = []
    for finding in appraisal.findings:
        if not finding.alone or not finding.alone.sign or appraisal.is_control(finding.group):
            continue
        (effect,) = finding.alone.effects
        step = effect.step
        is_dummy = (
            step is None or step.kind == "treatment" or (step.kind, step.low, step.high) == ("values", 0, 1)
        )
        if not effect.estimate or (step and not is_dummy and step.kind in ("values", "sd")):
            continue
        sd = None
        if not is_dummy:
            sd = weighted.standard_deviation(design.values(effect.variable), design.weights)
        size = model.setup.family.scale_effect(design, effect.estimate, sd or 1)
        mean = weighted.mean(design.observed, design.weights)
        spread = weighted.standard_deviation(design.observed, design.weights)
        of_mean = of_sd = None
        if size.scale == "difference" and has_origin and mean > _LEAST_MEAN * spread:
            of_mean = 100 * abs(size.value) / mean
        elif size.scale == "difference":
            of_sd = 100 * abs(size.value) / spread
        magnitudes.append(Magnitude(finding.group.terms[0], sd, size, of_mean, of_sd))
    return magnitudes


@dataclass(frozen=True)
class MarginalEffect:
    """Of a logistic model, on the probability, averaged over its rows (Wooldridge 2010, section 15.6)."""

    term: Term
    value: float  # the mean derivative, or the mean difference between the two sides of a dummy
    for_step: float  # for the step that the effect is told in

    def record(self) -> Record:
        return {"term": self.term.name, "estimate": self.value}


def find_marginal_effects(appraisal: Appraisal) -> list[MarginalEffect]:
    """For each significant variable in focus that has one coefficient."""
    model, design = appraisal.model, appraisal.model.design
    if not isinstance(model.law, Logistic) or not appraisal.focus or not appraisal.is_readable:
        return []
    found = []
    for finding in appraisal.findings:
        if not finding.alone or not finding.alone.sign or appraisal.is_control(finding.group):
            continue
        (effect,) = finding.alone.effects
        if effect.column is None or not effect.estimate or not effect.size:
            continue
        slope, values = effect.estimate.value, design.matrix[:, effect.column]
        predictor = model.law.predictor(model)
        if np.isin(values, (0, 1)).all():
            without = predictor - slope * values
            value = for_step = weighted.mean(expit(without + slope) - expit(without), design.weights)
        elif effect.step and effect.step.low is None and 0 < effect.size.value < math.inf:
            density = weighted.mean(expit(predictor) * expit(-predictor), design.weights)
            value, for_step = density * slope, density * math.log(effect.size.value)
        else:
            continue
        found.append(MarginalEffect(finding.group.terms[0], value, for_step))
    return found
