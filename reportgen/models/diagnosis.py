"""What a family's checks of a model give."""

from dataclasses import dataclass, fields
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.design.scope import Term
from reportgen.evidence import Test
from reportgen.models.findings.values import Claim
from reportgen.stats.checks import departure_verdict
from reportgen.stats.residual_tests import Departure
from reportgen.terms.tree import Expression


@dataclass(frozen=True)
class Check:
    name: str  # of its statistic; empty where it could not be made
    statistic: float | None
    # passed; slight (significant, not clear); minor (clear, small); failed; untested;
    # or robust, clustered, sampled, instrumented or two_valued, where the model allows for the departure.
    verdict: str
    test: Test | None = None
    size: float | None = None  # of the departure
    culprits: tuple[Term, ...] = ()  # the terms that depart, where they can be told

    @staticmethod
    def of(departure: Departure | None, alpha: float, mattering_size: float) -> "Check":
        verdict = departure_verdict(departure, alpha, mattering_size)
        if departure is None:
            return Check("", None, verdict)
        return Check(departure.name, departure.test.statistic, verdict, departure.test, departure.size)


@dataclass(frozen=True)
class Shift:
    """A verdict that the refit changes. No claim means the overall test."""

    claim: Claim | None
    kind: Literal["lost", "gained", "reversed", "reshaped", "conditional", "inestimable"]
    before: Test | None
    after: Test | None


@dataclass(frozen=True)
class Moved:
    """The coefficient that moves by the most standard errors."""

    column: int
    before: float
    after: float


@dataclass(frozen=True)
class Refit:
    """The same model without the influential rows, and no others."""

    shifts: tuple[Shift, ...]
    moved: Moved | None
    mends_normality: bool


@dataclass(frozen=True, eq=False)
class Cases:
    """A value for each row of the sample."""

    observed: Floats
    fitted: Floats
    residuals: Floats
    standardized: Floats
    internal: Floats
    deleted: Floats
    leverage: Floats
    cooks_distance: Floats


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """Rows are positions in the sample, the most influential first."""

    checks: dict[str, Check]  # by the aspect checked
    inflation: dict[Expression, float]  # of each variable: GVIF^(1/df), which is on the scale of a VIF
    cases: Cases
    flagged: Integers  # worth a look
    outliers: Integers
    decisive: Integers  # each alone determines a coefficient
    influential: Integers  # left out of the refit
    refit: Refit | None
    limits: dict[str, float]  # by which rows are flagged and checks are judged
    could_take_logarithm: bool  # the response is positive and untransformed, and the residuals lean right

    @staticmethod
    def without_cases(
        checks: dict[str, Check], inflation: dict[Expression, float], limits: dict[str, float]
    ) -> "Diagnosis":
        rows = np.zeros(0, np.intp)
        cases = Cases(*(np.zeros(0) for _ in fields(Cases)))
        return Diagnosis(checks, inflation, cases, rows, rows, rows, rows, None, limits, False)

    @property
    def failures(self) -> list[str]:
        failed = [aspect for aspect, check in self.checks.items() if check.verdict == "failed"]
        return sorted(failed, key="intercept".__ne__)  # a missing intercept causes other failures

    @property
    def is_mended_by_outliers(self) -> bool:
        """Whether the residuals pass for normal without the outliers, and with every other row."""
        only_outliers = set(self.influential.tolist()) == set(self.outliers.tolist())
        return only_outliers and self.refit is not None and self.refit.mends_normality

    @property
    def collinear(self) -> list[Expression]:
        return [variable for variable, vif in self.inflation.items() if vif > self.limits["vif"]]
