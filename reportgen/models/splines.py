"""What is tested of a spline, and its ratios against the variable's median."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from reportgen import weighted
from reportgen.arrays import Floats, unit_rows
from reportgen.design.inverse import invert
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.records import Record, statistic_record
from reportgen.terms.tree import KNOT_PERCENTILES, Expression

if TYPE_CHECKING:
    from reportgen.models.model import Model

TAIL = 0.05  # undrawn at each end, where few cases would set the scale of the whole figure
_CURVE_POINTS = 80
_LARGEST_LOG = 200  # a ratio and its reciprocal must both fit on an axis


@dataclass(frozen=True)
class FittedSpline:
    term: Term
    variable: Expression
    percentiles: tuple[float, ...]
    knots: tuple[float, ...]
    overall: Test | None
    nonlinearity: Test | None


@dataclass(frozen=True, eq=False)
class RatioCurve:
    variable: Expression  # on whose own scale the values are
    reference: float
    at: Floats
    ratios: Floats
    limits: tuple[Floats, Floats] | None


def nonlinearity_test(model: Model, term: Term) -> Test | None:
    """Wald's test of all its columns but the first, which is the variable itself."""
    linear, *bends = model.design.columns_of(term)
    return _wald_test(model, bends) if linear in model.columns else None


def _wald_test(model: Model, columns: Sequence[int]) -> Test | None:
    """Of those of the columns that are in the model, in all its equations."""
    inside = [column for column in columns if column in model.columns]
    return model.contrast_test(unit_rows(inside, len(model.design.regressors))) if inside else None


def fitted_splines(model: Model) -> list[FittedSpline]:
    """Of every spline among the candidates. One that is not in the model has no tests."""
    design = model.design
    return [
        FittedSpline(
            term,
            design.regressors[design.columns_of(term)[0]].numeric[0],
            KNOT_PERCENTILES[len(knots)],
            knots,
            _wald_test(model, design.columns_of(term)),
            nonlinearity_test(model, term),
        )
        for term, knots in design.knots.items()
    ]


def ratio_curve(model: Model, term: Term, tail: float = 0) -> RatioCurve | None:
    """Over the observed range less a `tail` at each end, for one equation of a sound likelihood model."""
    if model.law is None or model.equations or not model.is_sound or term not in model.terms:
        return None
    design = model.design
    group = model.group_of(term)
    (atom,) = group.atoms
    median = weighted.quantiles(design.values(atom), [0.5], design.weights)
    if tail:
        first, last = np.quantile(design.values(atom), [tail, 1 - tail])  # as the knots are placed
        grid = np.linspace(first, last, _CURVE_POINTS)
    else:
        grid = group.grid(atom, _CURVE_POINTS)
    grid = np.union1d(grid, median)
    logs, margins, _ = model.fit.bands(group.rows({atom: grid}) - group.rows({atom: median}))
    ratios, low, high = np.exp(np.clip([logs, logs - margins, logs + margins], -_LARGEST_LOG, _LARGEST_LOG))
    scale = invert(design, atom)
    limits = None if np.isnan(margins).any() else (low, high)
    return RatioCurve(scale.original, float(scale(median)[0]), scale(grid), ratios, limits)


def _curve_record(curve: RatioCurve, points: slice | list[int] = slice(None)) -> Record:
    low, high = (limit[points] for limit in curve.limits) if curve.limits else (None, None)
    return {
        "reference": curve.reference,
        "at": curve.at[points],
        "ratio": curve.ratios[points],
        "ratio_low": low,
        "ratio_high": high,
    }


def spline_records(model: Model) -> list[Record]:
    return [
        {
            "term": spline.term.name,
            "percentiles": list(spline.percentiles),
            "knots": list(spline.knots),
            "overall": statistic_record(spline.overall),
            "nonlinearity": statistic_record(spline.nonlinearity),
            "curve": (curve := ratio_curve(model, spline.term)) and _curve_record(curve),
            "ends": (drawn := ratio_curve(model, spline.term, TAIL)) and _curve_record(drawn, [0, -1]),
        }
        for spline in fitted_splines(model)
    ]
