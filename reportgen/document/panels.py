"""What a figure shows, in the data's own units: one record for each kind of panel. `plots/` draws them."""

from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.document.text import Text

MAX_DOTS = 2000  # more points than this are drawn as a density
MAX_SLOPES = 8  # lines that can be told apart in greyscale
MAX_FOREST_ROWS = 36  # that fit a page


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats
    y: Floats


@dataclass(frozen=True)
class Line:
    """y = intercept + slope × x, drawn over the range of the points."""

    intercept: float
    slope: float


@dataclass(frozen=True, eq=False)
class Curve:
    """A height at each of its panel's `x`."""

    y: Floats
    legend: Text


@dataclass(frozen=True, eq=False)
class Band:
    """An interval at each of its panel's `x`."""

    low: Floats
    high: Floats
    legend: Text


@dataclass(frozen=True)
class Tag:
    """A word beside one point."""

    x: float
    y: float
    text: Text


@dataclass(frozen=True, eq=False)
class Panel:
    """What every kind has: the axes' titles, each with its quantity and unit."""

    x_title: Text
    y_title: Text


@dataclass(frozen=True, eq=False)
class Scatter(Panel):
    points: Points
    line: Line | None = None


@dataclass(frozen=True, eq=False)
class Residuals(Panel):
    """Points about a line at zero."""

    points: Points
    tags: tuple[Tag, ...] = ()


@dataclass(frozen=True, eq=False)
class Strips(Panel):
    """Values by category, with a stroke at each category's mean."""

    categories: tuple[Text, ...]
    levels: Integers  # each value's position in `categories`; every category occurs
    values: Floats
    zero_line: bool = False
    weights: Floats | None = None

    @property
    def means(self) -> Floats:
        counted = self.values if self.weights is None else self.values * self.weights
        return np.bincount(self.levels, counted) / np.bincount(self.levels, self.weights)


@dataclass(frozen=True, eq=False)
class Histogram(Panel):
    """With the normal curve of the same mean and standard deviation. The values are not all equal."""

    values: Floats


@dataclass(frozen=True, eq=False)
class NormalQuantiles(Panel):
    """Ordered values (y) against their normal scores (x)."""

    points: Points

    @property
    def line(self) -> Line:
        """Where a normal sample of the same mean and standard deviation would lie."""
        return Line(float(self.points.y.mean()), float(self.points.y.std(ddof=1)))


@dataclass(frozen=True, eq=False)
class FittedCurve(Panel):
    x: Floats
    fitted: Curve
    confidence: Band | None = None
    prediction: Band | None = None
    points: Points | None = None
    is_ratio: bool = False  # then its axis is logarithmic, with a line at 1


@dataclass(frozen=True, eq=False)
class Contours(Panel):
    x: Floats
    y: Floats
    heights: Floats  # a row for each y; not all equal
    points: Points


@dataclass(frozen=True, eq=False)
class Slopes(Panel):
    """The fitted response along a predictor: a line for each condition of its moderator."""

    x: Floats
    lines: tuple[Curve, ...]  # at most MAX_SLOPES
    categories: tuple[Text, ...] = ()  # of a categorical predictor, whose x is 0, 1, 2…


@dataclass(frozen=True, eq=False)
class JohnsonNeyman(Panel):
    """A predictor's slope along its moderator, and where the band's edge crosses zero."""

    x: Floats
    slope: Curve
    confidence: Band
    boundaries: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class SubsetScores(Panel):
    """A criterion (y) against the number of terms (x)."""

    points: Points
    points_legend: Text
    x: Floats  # each number of terms, once
    best: Curve
    reference: Curve | None = None  # Cp = p


@dataclass(frozen=True)
class ForestRow:
    """A heading has no estimate. A reference level has the estimate 1, and no limits."""

    label: Text
    cells: tuple[Text, ...] = ()  # to the right of the plot, under the panel's headers
    estimate: float | None = None
    limits: tuple[float, float] | None = None
    indented: bool = False
    is_overall: bool = False  # drawn as a diamond


@dataclass(frozen=True, eq=False)
class Forest(Panel):
    """Estimates with their intervals, from the top down. It is alone in its figure, and has no `y_title`."""

    headers: tuple[Text, ...]  # of the labels, and then of each column of cells
    rows: tuple[ForestRow, ...]  # at most MAX_FOREST_ROWS
    is_ratio: bool = True  # on a log axis about 1, rather than a plain one about 0


@dataclass(frozen=True, eq=False)
class Trace:
    """A line through points of its own."""

    points: Points
    legend: Text = ()


@dataclass(frozen=True, eq=False)
class RocCurves(Panel):
    """Sensitivity (y) against 1 − specificity (x), with the diagonal of chance."""

    traces: tuple[Trace, ...]  # at most MAX_SLOPES


@dataclass(frozen=True, eq=False)
class Calibration(Panel):
    """Each group's observed share (y) against its mean predicted probability (x), with the diagonal."""

    points: Points
    limits: tuple[Floats, Floats] | None = None  # of the observed shares


@dataclass(frozen=True, eq=False)
class SurvivalSteps:
    """One group. Each height holds from its time until the next."""

    trace: Trace
    censored: Points
    name: Text  # of its row of numbers at risk
    at_risk: tuple[int, ...]  # at each of its panel's `times`


@dataclass(frozen=True, eq=False)
class SurvivalCurves(Panel):
    """Percentages against time, with the numbers at risk under the axis. It is alone in its figure."""

    groups: tuple[SurvivalSteps, ...]  # at most MAX_SLOPES
    times: tuple[float, ...]  # evenly spaced from 0
    at_risk_title: Text
    remark: Text = ()  # the test, in a corner that no curve crosses


@dataclass(frozen=True, eq=False)
class EventCoefficients(Panel):
    """An estimate and its interval for each period around a treatment's start; None where there is none."""

    categories: tuple[Text, ...]
    estimates: tuple[float | None, ...]
    limits: tuple[tuple[float, float] | None, ...]
    base: int  # the place of the period that is 0 by construction


@dataclass(frozen=True, eq=False)
class PlaceboEstimates(Panel):
    """A histogram, with a line at the actual estimate."""

    values: Floats
    actual: float


def shows_density(panel: Panel) -> bool:
    """Whether its points are too many to draw one by one, which the figure's note should say."""
    match panel:
        case Strips():
            return len(panel.values) > MAX_DOTS
        case Scatter() | Residuals() | FittedCurve() | Contours():
            return panel.points is not None and len(panel.points.x) > MAX_DOTS
    return False
