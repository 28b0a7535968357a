"""The probability of each level of an ordinal or multinomial response."""

import math
from typing import NamedTuple

import numpy as np

from reportgen.arrays import Floats
from reportgen.models.likelihood.categorical import Categorical, cumulative_logits
from reportgen.models.likelihood.fitting import fit_of
from reportgen.models.model import Model
from reportgen.stats.category_chances import from_baseline_logits, from_cumulative_logits, logit_limits
from reportgen.stats.distributions import z_critical


class Chance(NamedTuple):
    level: str
    estimate: float
    ci_low: float
    ci_high: float


def level_chances(model: Model, row: Floats, is_estimable: bool) -> tuple[Chance, ...]:
    """All NaN unless every logit of the row has a finite estimate: each probability depends on them."""
    assert isinstance(model.law, Categorical)
    levels, fit = model.law.levels, fit_of(model)
    if model.equations:
        logits = row @ fit.transforms
        convert = from_baseline_logits
    else:
        logits = cumulative_logits(model, row)
        convert = from_cumulative_logits
    if not is_estimable or not fit.maximum.determines(logits):
        return tuple(Chance(level, math.nan, math.nan, math.nan) for level in levels)
    chances, derivatives = convert(logits @ fit.maximum.parameters)
    margins = z_critical(model.alpha) * np.linalg.norm(derivatives @ logits @ fit.root, axis=1)
    if fit.sandwich and not fit.sandwich.is_measured(row):
        margins[:] = np.nan
    low, high = logit_limits(chances, margins)
    return tuple(map(Chance, levels, chances.tolist(), low.tolist(), high.tolist()))
