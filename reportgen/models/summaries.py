"""One variable at a time: its summary, or the frequency of each of its values."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.ordering import is_ranked
from reportgen.design.matrix import Coding
from reportgen.design.preparation import Cut
from reportgen.design.scope import Scope, Term
from reportgen.models.records import Record
from reportgen.models.scales import Scoring, scoring
from reportgen.stats.descriptives import Summary as Summary
from reportgen.stats.descriptives import summarize
from reportgen.terms.tree import column_names

# Levels that say that a case has what the variable names.
AFFIRMATIVE = ("是", "有", "阳性", "发生", "1", "yes", "Yes", "TRUE", "True")
_MARKED_SKEWNESS = 1


@dataclass(frozen=True)
class Frequency:
    level: str | float
    count: int
    percent: float
    cumulative_count: int
    cumulative_percent: float


@dataclass(frozen=True)
class Indicator:
    """A two-level factor as 0 and 1."""

    zero: str
    one: str
    summary: Summary


@dataclass(frozen=True)
class Described:
    term: Term
    n: int
    missing: int = 0
    summary: Summary | None = None  # None for a factor
    frequencies: tuple[Frequency, ...] = ()
    is_ordered: bool = False  # so that cumulative frequencies mean something
    indicator: Indicator | None = None
    scoring: Scoring | None = None  # of a scale

    @property
    def as_number(self) -> Summary | None:
        return self.indicator.summary if self.indicator else self.summary

    @property
    def is_skewed(self) -> bool:
        """Twice the standard error of skewness, √(6/n), keeps small samples from being called skewed."""
        summary = self.summary
        if summary is None or summary.skewness is None or summary.q1 == summary.q3:
            return False
        return abs(summary.skewness) > max(_MARKED_SKEWNESS, 2 * math.sqrt(6 / self.n))

    @property
    def per_item(self) -> tuple[float, float | None] | None:
        """The mean and standard deviation of a scale's mean item."""
        if not (self.summary and self.scoring and self.scoring.divisor):
            return None
        return (
            self.summary.mean / self.scoring.divisor,
            self.summary.sd and self.summary.sd / self.scoring.divisor,
        )


def tabulate(
    levels: Sequence[str | float], counts: Sequence[int], amounts: Sequence[float] | None = None
) -> tuple[Frequency, ...]:
    """The levels that occur. Percentages are of the `amounts`, where rows have weights."""
    amounts = amounts or counts
    total = sum(amounts)
    columns = levels, counts, amounts, accumulate(counts), accumulate(amounts)
    return tuple(
        Frequency(level, count, 100 * amount / total, running_count, 100 * running_amount / total)
        for level, count, amount, running_count, running_amount in zip(*columns, strict=True)
        if count
    )


def describe_values(
    scope: Scope, term: Term, values: Floats, missing: int = 0, weights: Floats | None = None
) -> Described:
    summary = summarize(values, weights)
    return Described(term, len(values), missing, summary, scoring=scoring(scope, term.expression))


def describe_factor(scope: Scope, term: Term, coding: Coding, missing: int = 0) -> Described:
    size = sum(coding.counts)
    indicator = None
    if len(coding.present) == 2:
        (other,) = set(coding.present) - {coding.reference}
        counts = np.take(coding.counts, [coding.reference, other])
        weights = None
        if coding.weights:  # only a level's total matters, so its rows may share it evenly
            weights = np.repeat(np.take(coding.weights, [coding.reference, other]) / counts, counts)
        summary = summarize(np.repeat([0.0, 1.0], counts), weights)
        indicator = Indicator(coding.names[coding.reference], coding.names[other], summary)
    frequencies = tabulate(coding.names, coding.counts, coding.weights)
    made = scope.preparations.get(column_names(term.expression)[0])
    is_cut = made is not None and isinstance(made.recipe, Cut)
    is_ordered = len(frequencies) > 2 and (
        is_cut or is_ranked([coding.names[level] for level in coding.present])
    )
    return Described(term, size, missing, None, frequencies, is_ordered, indicator)


def described_record(variable: Described) -> Record:
    record: Record = {
        "term": variable.term.name,
        "n": variable.n,
        "missing": variable.missing,
        **(asdict(variable.summary) if variable.summary else {}),
        "frequencies": list(map(asdict, variable.frequencies)),
    }
    if variable.indicator:
        record["indicator"] = {"level": variable.indicator.one, **asdict(variable.indicator.summary)}
    if variable.scoring:
        item_mean, item_sd = variable.per_item or (None, None)
        record["scale"] = {
            "item_count": variable.scoring.items,
            "range": variable.scoring.range,
            "item_mean": item_mean,
            "item_sd": item_sd,
        }
    return record
