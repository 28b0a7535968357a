"""Findings: what is compared with what, its estimate and test, or the lack of one."""

import math
from dataclasses import dataclass
from typing import Literal

from reportgen.design.scope import Term
from reportgen.design.structure import TermGroup
from reportgen.evidence import Estimate, Test
from reportgen.terms.tree import Expression


@dataclass(frozen=True)
class Claim:
    """That some terms matter, tested against the model without them."""

    about: Literal["variable", "interaction", "product"]
    variables: tuple[Expression, ...]
    terms: tuple[Term, ...]
    test: Test | None  # None where the design or the kind of error allows none
    holds: bool


@dataclass(frozen=True)
class Step:
    """How far a numeric variable moves: some units or percent, one SD, between two values or quartiles."""

    kind: Literal["units", "percent", "sd", "values", "quartiles", "treatment"]
    size: float  # on the scale that the estimate multiplies
    low: float | None = None
    high: float | None = None
    percent: float | None = None  # by which the quantity under a logarithm rises


@dataclass(frozen=True)
class Size:
    """An effect as readers know it. A percent is of the geometric mean, and points are of a probability."""

    scale: Literal["difference", "percent", "points", "ratio"]
    value: float
    low: float | None
    high: float | None

    def as_elasticity(self) -> "Size":
        """Of the percentage that goes with a rise of 1%: the slope of one logarithm on the other."""

        def slope(percent: float) -> float:
            return math.log1p(percent / 100) / math.log(1.01)

        return Size(
            self.scale, slope(self.value), self.low and slope(self.low), self.high and slope(self.high)
        )


@dataclass(frozen=True)
class Condition:
    """A moderator's value: a level's position, one of its two values, or its mean or one SD off it."""

    variable: Expression
    kind: Literal["level", "value", "low", "mean", "high"]
    value: float
    is_observed: bool = True  # within the moderator's range


@dataclass(frozen=True)
class Effect:
    """One comparison: a step in a number, or a level against others."""

    variable: Expression
    estimate: Estimate | None  # None if the data do not determine it
    size: Size | None
    sign: int  # 0 unless significant
    step: Step | None = None
    level: int | None = None
    references: tuple[int, ...] = ()
    at: tuple[Condition, ...] = ()
    column: int | None = None  # where it is a coefficient of the model


ShapeKind = Literal["untested", "straight", "bent", "rising", "falling", "peak", "trough", "winding"]


@dataclass(frozen=True)
class Shape:
    """Of a curve, on its variable's own scale. `bent` is not straight, and no more is established."""

    kind: ShapeKind
    nonlinearity: Test | None  # against a straight line
    low: float  # the stretch that `kind` speaks of
    high: float
    is_whole_range: bool
    turns: tuple[float, ...]  # established only for a peak, a trough or a winding curve
    vertex: float | None  # of a quadratic whose turn lies outside the data
    trend: Effect  # from the lower to the upper quartile
    at: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Association:
    """A variable by all its own terms. Effects and shape are at the average of what it interacts with."""

    claim: Claim
    effects: tuple[Effect, ...] = ()
    shape: Shape | None = None
    is_alone: bool = False  # its one term's coefficients are its effects
    reverses_sign: bool = False  # without the other terms, it has a significant effect of the other sign
    # Left-out terms that it and others sum to. They cannot stay still while it moves, so it is not read.
    tied_to: tuple[Term, ...] = ()

    @property
    def variable(self) -> Expression:
        return self.claim.variables[0]

    @property
    def sign(self) -> int:
        """The established direction of a variable that has only one."""
        return self.effects[0].sign if self.claim.holds and len(self.effects) == 1 else 0


@dataclass(frozen=True)
class Interaction:
    """A product beside all its lower-order terms. The focal variable is read at values of the others."""

    claim: Claim
    focal: Expression
    moderators: tuple[Expression, ...]
    averaged: tuple[Expression, ...] = ()  # other variables that the focal one interacts with
    coefficient: Effect | None = None  # of the product, if it has only one
    effects: tuple[Effect, ...] = ()
    shapes: tuple[Shape, ...] = ()
    # From the first condition of one moderator to the last, for a product of one column that holds.
    pattern: Literal["", "stronger", "weaker", "opposite"] = ""
    sign: int = 0  # of the association that grows stronger or weaker
    has_one_bend: bool = False  # no power of the focal variable is multiplied, so its curves bend alike
    has_lower_orders: bool = False  # it does not hold, and the pairs within it are read
    is_lower_order: bool = False  # it is such a pair, tested together with the products above it

    @property
    def is_one_way(self) -> bool:
        """Whether its effects differ only in strength."""
        return bool(self.pattern) and len({effect.sign for effect in self.effects}) == 1

    @property
    def conditions(self) -> list[tuple[Condition, ...]]:
        return list(
            dict.fromkeys([*(effect.at for effect in self.effects), *(shape.at for shape in self.shapes)])
        )


@dataclass(frozen=True)
class Product:
    """A product without some lower-order term. It changes with the variables' origins and references."""

    claim: Claim
    missing: tuple[tuple[Expression, ...], ...]  # each term as its multiplicands
    sign: int  # of its one coefficient, if that is significant


@dataclass(frozen=True)
class Surface:
    highest: tuple[float, ...]  # the observed point where the surface is highest
    lowest: tuple[float, ...]
    kind: Literal["", "minimum", "maximum", "saddle"] = ""  # of an established stationary point
    stationary: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False)
class Finding:
    """All that a group of terms says."""

    group: TermGroup
    associations: tuple[Association, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    products: tuple[Product, ...] = ()
    surface: Surface | None = None
    together: Claim | None = None  # of all its terms, where a bare product leaves some of them unread

    @property
    def alone(self) -> Association | None:
        return next((association for association in self.associations if association.is_alone), None)

    @property
    def claims(self) -> list[Claim]:
        parts: list[Interaction | Product | Association] = [
            *self.interactions,
            *self.products,
            *self.associations,
        ]
        return [part.claim for part in parts]
