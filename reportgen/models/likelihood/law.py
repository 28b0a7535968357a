"""What a likelihood family supplies. `family.py` makes a whole `Family` of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Protocol

import numpy as np

from reportgen.arrays import Floats, Mask
from reportgen.design.evaluate import Centres
from reportgen.design.matrix import Design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.models.baseline import Baseline
from reportgen.stats.likelihood import Likelihood

if TYPE_CHECKING:
    from reportgen.models.diagnosis import Check
    from reportgen.models.family import Setup
    from reportgen.models.likelihood.preliminaries import Preliminaries
    from reportgen.models.model import Model
    from reportgen.models.records import Record


class Lack(NamedTuple):
    kind: Literal["none", "all"]  # of a group's cases have the outcome
    outcome: str = ""  # an outcome level; by default the event


class Measures(Protocol):
    """A family's own numbers. The keys under "model" join the model's, and the others its record."""

    def record(self) -> Record: ...


class Law(ABC):
    """A frozen dataclass of the analysis's choices. It holds no rows: refits give it other samples."""

    name: ClassVar[str]  # as in the spec and the results
    ratio: ClassVar[Literal["or", "irr", "hr"]]  # what e to the power of a coefficient is
    # Every design has a column of ones. A family with thresholds or a baseline hazard has no estimate for it.
    has_constant: ClassVar[bool] = True
    # Whether its likelihood, measures and checks honour `design.weights`, which are then sampling weights.
    takes_weights: ClassVar[bool] = False
    event: str = ""  # as printed, where the outcome is one

    @abstractmethod
    def read_response(self, sample: Sample, response: Term, centres: Centres) -> Floats: ...

    @abstractmethod
    def likelihood(self, setup: Setup, basis: Floats) -> Likelihood:
        """`basis` has orthogonal columns of mean square 1. The first is 1, if it has a constant."""

    @abstractmethod
    def information_count(self, setup: Setup) -> float:
        """The events, or the cases with the rarer outcome: what limits the number of parameters."""

    @abstractmethod
    def lack(self, design: Design, group: Mask) -> Lack | None:
        """Why this group of rows can have no finite coefficient, if its outcomes alone tell."""

    @property
    def terms(self) -> tuple[Term, ...]:
        """The variables that it reads besides the response, such as an exposure."""
        return ()

    @property
    def stratifying(self) -> tuple[Term, ...]:
        return ()

    @property
    def crude(self) -> Law:
        """Without what adjusts an estimate from outside the design, such as strata."""
        return self

    def admit(self, design: Design) -> None:
        """Refuses terms that this family cannot take."""
        return None

    def equations(self, design: Design) -> tuple[str, ...]:
        """The outcome levels that have coefficients of their own, where there are several."""
        return ()

    def measure(self, model: Model) -> Measures | None:
        """Of any fit, also one that failed."""
        return None

    def check(self, model: Model) -> dict[str, Check]:
        """By the aspect checked. Only a sound fit is checked."""
        return {}

    def leverage(self, model: Model) -> Floats | None:
        return None

    def excess_variance(self, model: Model) -> float:
        """How many times the outcomes vary more than it allows. Influence is measured against that."""
        return 1

    def expected(self, predictor: Floats) -> Floats:
        """What figures and predictions show of the linear predictor."""
        return np.exp(predictor)

    def compare_outcomes(self, setup: Setup, terms: Sequence[Term]) -> Baseline | None:
        """For screening: the variables by outcome, where the field has tests for that."""
        return None

    def describe(self, setup: Setup, variables: Sequence[Term], with_tests: bool) -> Preliminaries | None:
        """The cases, where a summary of the response as a number would mean nothing."""
        return None
