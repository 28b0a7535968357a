"""What a linear model prints only in some reports: worked steps, condition indices and the equation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.models.records import Record
from reportgen.stats.collinearity import ConditionIndices, condition_indices
from reportgen.stats.distributions import f_critical
from reportgen.stats.sums import sums_of_products

MAX_WORKED_ROWS = 60


@dataclass(frozen=True, eq=False)
class WorkedSteps:
    """Over the model's slopes and, last, the response."""

    totals: Floats
    means: Floats
    raw: Floats  # sums of squares and products
    corrected: Floats  # the same about the means; about zero without an intercept
    rows: list[list[float]]  # X, Y, X², Y² and XY, for one predictor and few rows
    critical_f: float
    critical_t: float

    def record(self) -> Record:
        return asdict(self)


def worked_steps(model: Model) -> WorkedSteps:
    inference = inference_of(model)
    sums = sums_of_products(inference.fit)
    rows = []
    if len(model.slopes) == 1 and model.size <= MAX_WORKED_ROWS:
        x = model.design.matrix[:, model.slopes[0]]
        y = model.design.observed
        rows = np.column_stack([x, y, x * x, y * y, x * y]).tolist()
    critical_f = f_critical(model.alpha, len(model.slopes), inference.df)
    means = sums.totals / model.size
    return WorkedSteps(sums.totals, means, sums.raw, sums.corrected, rows, critical_f, inference.critical)


def condition_table(model: Model) -> ConditionIndices:
    return condition_indices(inference_of(model).fit)


def reproduces_fit(model: Model, coefficients: Sequence[float]) -> bool:
    """Whether these keep the fitted values within 0.1% of the residual SD, in root mean square."""
    fit = inference_of(model).fit
    columns = list(fit.columns)
    allowed = max(1e-3 * fit.sigma * fit.size**0.5, 1e-10 * fit.reduction.spreads[-1])
    misses = fit.reduction.triangle[:, columns] @ (np.array(coefficients) - fit.coefficients[columns])
    return bool(np.linalg.norm(misses) <= allowed)
