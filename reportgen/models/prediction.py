"""Prediction from a model."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.inverse import invert
from reportgen.design.matrix import Design
from reportgen.design.preparation import Scale
from reportgen.errors import refuse
from reportgen.models.likelihood.categorical import Categorical
from reportgen.models.likelihood.chances import Chance, level_chances
from reportgen.models.likelihood.fitting import ratio_of
from reportgen.models.likelihood.law import Law
from reportgen.models.model import Model
from reportgen.models.new_rows import NewRows, Setting, is_factor
from reportgen.models.records import Record
from reportgen.models.spread import Spread
from reportgen.terms.tree import ColumnName

Limits = tuple[float, float]  # NaN where a limit does not exist
_NO_LIMITS = (math.nan, math.nan)
# A value is beyond its range, or only the values' combination is.
Remoteness = Literal["inside", "outside", "combination"]
# impossible: the response cannot take it. negative: it might, but has no negative value in the data.
Doubt = Literal["", "impossible", "negative"]


@dataclass(frozen=True)
class Prediction:
    """On the response's original scale. NaN where the design does not determine it."""

    setting: Setting
    remoteness: Remoteness
    is_estimable: bool
    estimate: float = math.nan
    confidence: Limits = _NO_LIMITS
    individual: Limits = _NO_LIMITS
    probability: tuple[float, float, float] | None = None  # of a two-valued response's larger, with limits
    doubt: Doubt = ""
    categories: tuple[Chance, ...] = ()  # of a response with several levels, in place of the estimate


def remoteness(model: Model, new: NewRows) -> list[Remoteness]:
    numeric = [name for name in new.settings[0] if not is_factor(model.design, name)]
    observed = {name: model.design.values(name) for name in numeric}
    ranges = {name: (values.min(), values.max()) for name, values in observed.items()}
    verdicts: list[Remoteness] = []
    for setting, is_remote in zip(new.settings, Spread(model).is_remote(new.frame()), strict=True):
        if any(not low <= setting[name] <= high for name, (low, high) in ranges.items()):
            verdicts.append("outside")
        else:
            verdicts.append("combination" if is_remote and len(setting) > 1 else "inside")
    return verdicts


def predict(model: Model, new: NewRows) -> tuple[Prediction, ...]:
    if _predicts_ratios(model) and len(new.settings) < 2:
        message = "Cox 回归的 predict 给出各组取值相对于第1组的 HR，至少需要两组取值。"
        raise refuse(message, "请把作为参照的一组写在最前面。", quote="predict")
    rows, estimable = new.encode(model, "predict")
    blanks = list(map(Prediction, new.settings, remoteness(model, new), estimable.tolist()))
    if isinstance(model.law, Categorical):
        return tuple(_with_levels(model, blanks, rows))
    if _predicts_ratios(model):
        return tuple(_with_hazard_ratios(model, blanks, rows))
    centre, confidence, individual = model.fit.bands(rows)
    centre[~estimable] = np.nan
    if model.law:
        return tuple(_with_means(model.law, blanks, centre, confidence))
    return tuple(_with_responses(model, blanks, centre, confidence, individual))


def _predicts_ratios(model: Model) -> bool:
    return model.law is not None and model.law.ratio == "hr"


def _with_levels(model: Model, blanks: Sequence[Prediction], rows: Floats) -> Iterator[Prediction]:
    for blank, row in zip(blanks, rows, strict=True):
        chances = level_chances(model, row, blank.is_estimable)
        yield replace(blank, is_estimable=not math.isnan(chances[0].estimate), categories=chances)


def _with_hazard_ratios(model: Model, blanks: Sequence[Prediction], rows: Floats) -> Iterator[Prediction]:
    """Against the first row, so that the baseline hazard cancels."""
    for blank, row in zip(blanks, rows, strict=True):
        is_comparable = blank.is_estimable and blanks[0].is_estimable
        estimate = model.fit.estimate(row - rows[0]) if is_comparable else None
        size = ratio_of(estimate) if estimate else None
        ratio, low, high = (
            value if value is not None and 0 < value < math.inf else math.nan
            for value in ((size.value, size.low, size.high) if size else (None,) * 3)
        )
        yield replace(blank, is_estimable=not math.isnan(ratio), estimate=ratio, confidence=(low, high))


def _with_means(
    law: Law, blanks: Sequence[Prediction], centre: Floats, confidence: Floats
) -> Iterator[Prediction]:
    means = law.expected(np.column_stack([centre, centre - confidence, centre + confidence]))
    for blank, (mean, low, high) in zip(blanks, means.tolist(), strict=True):
        yield replace(blank, is_estimable=not math.isnan(mean), estimate=mean, confidence=(low, high))


def _with_responses(
    model: Model, blanks: Sequence[Prediction], centre: Floats, confidence: Floats, individual: Floats | None
) -> Iterator[Prediction]:
    """Of a linear model."""
    design = model.design
    missing = np.full(len(centre), np.nan)
    if model.fit.is_perfect:
        confidence = missing
    if individual is None or model.fit.is_perfect or model.is_two_valued:
        individual = missing
    back = invert(design, design.response.expression)
    lowest, highest = design.observed.min(), design.observed.max()
    signs = (-1, 1) if np.diff(back(np.array([lowest, highest])))[0] > 0 else (1, -1)

    def limits(half_widths: Floats) -> list[Limits]:
        return list(zip(*(back(centre + sign * half_widths).tolist() for sign in signs), strict=True))

    estimates = back(centre)
    of_mean = limits(confidence)
    of_individual = limits(individual)
    doubts = _doubts(design, estimates)
    chances = (np.array([centre, centre - confidence, centre + confidence]) - lowest) / (highest - lowest)
    for row, blank in enumerate(blanks):
        yield replace(
            blank,
            estimate=float(estimates[row]),
            confidence=of_mean[row],
            individual=of_individual[row],
            probability=tuple(chances[:, row].tolist()) if model.is_two_valued else None,
            doubt=doubts[row],
        )


def _doubts(design: Design, estimates: Floats) -> list[Doubt]:
    response = invert(design, design.response.expression).original
    observed = design.values(response)
    low, high = -math.inf, math.inf
    made = design.scope.preparations.get(response.name) if isinstance(response, ColumnName) else None
    is_unsigned = observed.min() >= 0
    if design.has_two_valued_response:
        low, high = observed.min(), observed.max()
    elif made and isinstance(made.recipe, Scale) and made.recipe.range:
        items = len(made.recipe.items) if made.recipe.total else 1
        low, high = (items * end for end in made.recipe.range)
    elif is_unsigned and not (observed % 1).any():  # a count
        low = 0
    slack = 1e-9 * np.ptp(observed)
    return [
        "impossible"
        if estimate < low - slack or estimate > high + slack
        else "negative"
        if is_unsigned and estimate < -slack
        else ""
        for estimate in estimates
    ]


def setting_record(design: Design, setting: Setting) -> Record:
    record: Record = {}
    for name, value in setting.items():
        factor = design.scope.factor(name)
        record[name.name] = factor.levels[int(value)] if factor else value
    return record


def prediction_records(model: Model, predictions: Sequence[Prediction]) -> list[Record]:
    if isinstance(model.law, Categorical):
        return [
            {
                "at": setting_record(model.design, prediction.setting),
                "categories": [chance._asdict() for chance in prediction.categories],
                "extrapolated": prediction.remoteness != "inside",
                "estimable": prediction.is_estimable,
            }
            for prediction in predictions
        ]
    is_mean = bool(model.law) or invert(model.design, model.design.response.expression).is_linear
    centre = "hazard_ratio" if _predicts_ratios(model) else "mean" if is_mean else "median"
    return [
        {
            "at": setting_record(model.design, prediction.setting),
            "estimate": prediction.estimate,
            "estimate_of": centre,
            "ci_low": prediction.confidence[0],
            "ci_high": prediction.confidence[1],
            "pi_low": prediction.individual[0],
            "pi_high": prediction.individual[1],
            "extrapolated": prediction.remoteness != "inside",
            "estimable": prediction.is_estimable,
            "impossible": bool(prediction.doubt),
            "probability": prediction.probability
            and dict(zip(("estimate", "ci_low", "ci_high"), prediction.probability, strict=True)),
        }
        for prediction in predictions
    ]
