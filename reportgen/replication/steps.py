"""What a script can be asked to do: make a variable, choose rows, fit a model, or run a test."""

from dataclasses import dataclass

from reportgen.replication.plan import Groups, Level, Step
from reportgen.terms.tree import Expression


@dataclass(frozen=True)
class Note(Step):
    """A remark that holds for every program, by its key in words.txt."""

    key: str
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Formula(Step):
    name: str
    label: str
    expression: Expression  # over safe names


@dataclass(frozen=True)
class Score(Step):
    name: str
    label: str
    items: tuple[str, ...]  # already reversed
    is_total: bool
    fewest: int


@dataclass(frozen=True)
class Bands(Step):
    groups: Groups
    source: str
    breaks: tuple[float, ...]
    includes_upper: bool


@dataclass(frozen=True)
class Clip(Step):
    name: str
    label: str
    source: str
    tail: float
    limits: tuple[float, float]


@dataclass(frozen=True)
class Select(Step):
    """Starts again from the whole file, and keeps the rows where a column is 1."""

    flag: str
    size: int


@dataclass(frozen=True)
class Narrow(Step):
    groups: Groups
    level: Level | None  # None keeps every row that has one


@dataclass(frozen=True)
class Weigh(Step):
    kind: str
    source: str
    name: str  # of the weights scaled to a mean of 1; frequencies stay as they are


@dataclass(frozen=True)
class Centre(Step):
    name: str
    label: str
    source: str
    is_scaled: bool
    weight: str


@dataclass(frozen=True)
class Number(Step):
    """Numbers a variable's distinct values from 1."""

    name: str
    source: str


@dataclass(frozen=True)
class Product(Step):
    """A dummy, or dummies times numbers."""

    name: str
    label: str
    numbers: tuple[str, ...]
    indicators: tuple[tuple[Groups, Level], ...]
    is_implied: bool = False  # a model formula makes it unasked


@dataclass(frozen=True)
class Period(Step):
    """A dummy for some of the periods since a treatment. The untreated have no such period, and are 0."""

    name: str
    label: str
    source: str
    relation: str  # ==, <= or >=
    number: int


@dataclass(frozen=True)
class Spline(Step):
    names: tuple[str, ...]  # of the columns beyond the linear one
    label: str
    source: str
    percentiles: tuple[float, ...]
    knots: tuple[float, ...]  # for a program that lacks our definition of a percentile


@dataclass(frozen=True)
class Reference(Step):
    groups: Groups
    level: Level


@dataclass(frozen=True)
class Slope:
    """A column's coefficient, plus a product's times a value of the moderator."""

    label: str
    column: str
    product: str = ""
    at: str = ""  # at_low, at_mean, at_high, at_min or at_max; none for a level's dummy


@dataclass(frozen=True)
class Fit(Step):
    name: str
    title: str
    family: str
    response: str
    response_label: str
    columns: tuple[str, ...]
    terms: tuple[tuple[str, ...], ...]  # the same columns, as a model formula's products of variables
    intercept: bool
    errors: str  # classical, hc0 … hc3, or cluster
    clusters: tuple[str, ...]
    weighting: Weigh | None
    is_sound: bool
    is_ill_conditioned: bool = False  # so that a program's default tolerance would drop a column
    outcomes: Groups | None = None  # of an ordinal or multinomial model
    base: Level | None = None
    offset: str = ""
    time: str = ""
    strata: tuple[str, ...] = ()
    ties: str = ""
    predicted: str = ""  # the variable that takes its fitted probabilities
    crossing: str = ""  # of two ways of clustering
    effects: tuple[str, ...] = ()  # absorbed
    freedom: tuple[int, int] = (0, 0)  # that they use, and use within clusters; SPSS cannot count them
    instruments: tuple[str, ...] = ()  # all the columns of the first stages
    tested: tuple[str, ...] = ()  # columns that are tested together
    test: str = ""  # the key of that test's name in words.txt
    slopes: tuple[Slope, ...] = ()
    moderator: str = ""  # a numeric one, for the slopes

    @property
    def is_ordinary(self) -> bool:
        """Whether a program's usual regression gives its coefficients."""
        return not (self.effects or self.instruments)

    @property
    def weight(self) -> str:
        return self.weighting.name if self.weighting and self.weighting.kind != "frequency" else ""


@dataclass(frozen=True)
class Nested(Step):
    """Each model adds columns to the one before."""

    fits: tuple[Fit, ...]


@dataclass(frozen=True)
class Stepwise(Step):
    """Selection among the single columns of a linear model."""

    fit: Fit
    method: str
    kept: tuple[str, ...]
    candidates: tuple[str, ...]
    p_enter: float
    p_remove: float


@dataclass(frozen=True)
class Summary(Step):
    numbers: tuple[str, ...]
    factors: tuple[str, ...]
    weight: str = ""


@dataclass(frozen=True)
class Compare(Step):
    """A measurement between groups."""

    name: str
    label: str
    groups: Groups
    method: str  # as in the results
    pairwise: str = ""


@dataclass(frozen=True)
class Cross(Step):
    rows: Groups
    columns: Groups
    method: str


@dataclass(frozen=True)
class Correlate(Step):
    names: tuple[str, ...]
    method: str
    controls: tuple[str, ...] = ()
    weighting: Weigh | None = None


@dataclass(frozen=True)
class Survive(Step):
    time: str
    event: str
    groups: Groups | None
    at: tuple[float, ...]


@dataclass(frozen=True)
class Roc(Step):
    event: str
    scores: tuple[str, ...]  # high values predict the event


@dataclass(frozen=True)
class Reliability(Step):
    label: str
    items: tuple[str, ...]


@dataclass(frozen=True)
class Components(Step):
    items: tuple[str, ...]
    is_rotated: bool  # else it serves only Harman's check
    count: int | None  # None takes those whose eigenvalues exceed 1


@dataclass(frozen=True)
class Bootstrap(Step):
    """Effects that are products of the coefficients of several linear models."""

    fits: tuple[Fit, ...]
    coefficients: tuple[tuple[str, str, str], ...]  # the name that the effects use, the model and the column
    effects: tuple[tuple[str, Expression], ...]  # with their labels
    moderator: str
    resamples: int
    seed: int
