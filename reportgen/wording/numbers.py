"""The one number formatter."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_EVEN, Context, Decimal
from itertools import count

from reportgen.document.text import Run, Text, plain
from reportgen.evidence import Estimate, Test
from reportgen.style import Style

MAX_DECIMALS = 6
_LARGE = 1e10
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_EVEN)


@dataclass(frozen=True)
class Number:
    value: float | None
    text: Text


Format = Callable[[float | None], Number]
UNDEFINED = Number(None, (Run("—"),))


def _runs(digits: str, value: float | None = None) -> Text:
    return (Run(digits.replace("-", "−"), unbroken=True, value=value),)


def _decimal(value: float, digits: int) -> Decimal:
    # 15 digits shed binary noise, so that 2.675 is a true half.
    return Decimal(f"{value:.15g}" if digits < 15 else repr(float(value)))


def _magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def rounded(value: float, decimals: int) -> Decimal:
    """Halves round to even on the decimal value (GB/T 8170)."""
    digits = decimals + (_magnitude(value) + 1 if value else 0)
    result = _decimal(value, digits).quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING)
    return result if result else abs(result)


def fixed(value: float, decimals: int) -> Number:
    return Number(value, _runs(f"{rounded(value, decimals):f}", value))


def scientific(value: float, digits: int = 4, *, trim: bool = False) -> Number:
    number = Context(prec=digits, rounding=ROUND_HALF_EVEN).plus(_decimal(value, digits))
    exponent = number.adjusted()
    mantissa = number.scaleb(-exponent, _ROUNDING)
    written = f"{mantissa.normalize():f}" if trim else f"{mantissa:.{digits - 1}f}"
    power = Run(str(exponent).replace("-", "−"), script="sup", unbroken=True)
    return Number(value, (*_runs(f"{written}×10", value), power))


def decimals_needed(value: float, digits: int = 2) -> int:
    return digits - 1 - _magnitude(value) if value else 0


def is_extreme(value: float) -> bool:
    return abs(value) >= _LARGE or decimals_needed(value) > MAX_DECIMALS


def exact(value: float, digits: int = 10) -> Number:
    """A count, or a value that the user gave: no trailing zeros."""
    if is_extreme(value):
        return scientific(value, digits, trim=True)
    digits_shown = f"{rounded(value, max(decimals_needed(value, digits), 0)).normalize():f}"
    return Number(value, _runs(digits_shown, value))


def probability(value: float) -> Number:
    """A level of significance: 0.10, 0.05, 0.005."""
    return fixed(value, 2) if float(rounded(value, 2)) == value else exact(value)


def ticks(values: Sequence[float]) -> list[Text]:
    """Labels for evenly spaced round values."""
    step = values[1] - values[0]
    largest, decimals = max(map(abs, values)), max(decimals_needed(step * 1.001, 1), 0)
    if decimals > 5 or largest >= 1e7:
        digits = _magnitude(largest) - _magnitude(step * 1.001) + 1
        return [(scientific(value, digits, trim=True) if value else exact(0)).text for value in values]
    return [fixed(value, decimals).text for value in values]


def _defined(value: float | None) -> float | None:
    return None if value is None or math.isnan(value) else float(value)


@dataclass(frozen=True)
class Numbers:
    """The formats that depend on the style and on α."""

    style: Style
    alpha: float
    is_finer: bool = False  # estimates take one more decimal, and unitless statistics do not

    def as_given(self, values: Sequence[float]) -> Format:
        """For data, not estimates: the fewest decimals that show each value, up to four or what it needs."""
        most = max([4, *(min(decimals_needed(value), MAX_DECIMALS) for value in values)])
        decimals = next(
            (d for d in range(most) if all(abs(round(v, d) - v) <= 1e-11 * abs(v) for v in values)), most
        )
        return lambda value: self._format(value, decimals)

    def observed(self, values: Sequence[float], most: int = MAX_DECIMALS) -> Format:
        """For data in a sentence: as given, but with no more than the style's decimals."""
        most = min(most, self.style.decimals)
        fewest = (d for d in range(most) if all(round(v, d) == round(v, 10) for v in values))
        decimals = next(fewest, most)
        return lambda value: self._format(value, decimals)

    def estimate(self, value: float | None, decimals: int | None = None) -> Number:
        """The style's decimals. A value that would lose every digit takes more, on its own."""
        return self._format(value, self.style.decimals + self.is_finer if decimals is None else decimals)

    def coefficient(self, estimate: Estimate) -> Number:
        return self.beside_error(estimate.value, estimate.std_error)

    def starred_coefficient(self, estimate: Estimate) -> Number:
        return self.starred(self.coefficient(estimate), estimate.p_value)

    def starred_statistic(self, test: Test | None) -> Number:
        return self.starred(self.statistic(test.statistic), test.p_value) if test else UNDEFINED

    def beside_error(self, value: float, std_error: float | None) -> Number:
        """A lone digit follows its standard error into more decimals: −0.0006 over 0.0001, not −0.001."""
        decimals = self.style.decimals + self.is_finer
        if std_error and not rounded(std_error, decimals) and abs(value) < 10 ** (1 - decimals):
            decimals = min(decimals_needed(float(f"{std_error:.0e}"), 1), MAX_DECIMALS)
        return self.estimate(value, decimals)

    def statistic(self, value: float | None, decimals: int | None = None) -> Number:
        """A unitless value such as t or r, which is zero if it is only rounding error."""
        decimals = self.style.decimals if decimals is None else decimals
        return self.estimate(0.0 if value is not None and abs(value) < 1e-13 else value, decimals)

    def _format(self, value: float | None, decimals: int) -> Number:
        if (value := _defined(value)) is None:
            return UNDEFINED
        if math.isinf(value):
            return Number(None, _runs("∞" if value > 0 else "-∞"))
        if value == 0:
            return exact(0)
        if abs(value) < _LARGE and rounded(value, decimals):
            return fixed(value, decimals)
        if is_extreme(value):
            return scientific(value)
        return fixed(value, decimals_needed(float(f"{value:.0e}"), 1))

    def share(self, value: float | None, decimals: int | None = None) -> Number:
        """R², r and the like, which round to ±1 only if they are ±1 to twelve digits."""
        decimals = self.style.decimals if decimals is None else decimals
        if value is not None and 1e-12 < 1 - abs(value) < 1:
            decimals = next(places for places in count(decimals) if abs(rounded(value, places)) < 1)
        return self.statistic(value, decimals)

    def proportion(self, value: float) -> Number:
        """For a grid of shares, where a tiny one is only tiny."""
        smallest = f"{10**-self.style.decimals:.{self.style.decimals}f}"
        return self.share(value) if value >= float(smallest) else Number(value, _runs(f"<{smallest}"))

    def explained(self, r2: float) -> Number:
        """As a percentage, no finer than the R² that is printed beside it."""
        return self.percent(r2, int(self.style.decimals > 2))

    def percent(self, share: float, decimals: int = 1) -> Number:
        """A share of a whole, which rounds to neither 0% nor 100%."""
        if 1e-12 < share < 1 - 1e-12:
            decimals = next(places for places in count(decimals) if 0 < rounded(100 * share, places) < 100)
        number = exact(100 * round(share)) if min(share, 1 - share) <= 1e-12 else fixed(100 * share, decimals)
        return Number(100 * share, number.text)

    def percent_cell(self, share: float) -> Number:
        return fixed(100, 1) if share == 1 else self.percent(share)

    def p(self, value: float | None, *levels: float, bound: str = "") -> Number:
        """Three decimals, and more where rounding would reach or cross a level that P is judged by."""
        if (value := _defined(value)) is None:
            return UNDEFINED
        limits = [Decimal(repr(level)) for level in (self.alpha, *self.style.stars, *levels)]
        if value < 0.001 and not any(value >= limit for limit in limits if limit < Decimal("0.001")):
            return Number(value, _runs(f"<{min(Decimal('0.001'), *limits):f}"))
        if bound:
            return Number(None, _runs(f"{bound}{rounded(value, 3)}"))
        if value > 0.9995:
            return Number(value, _runs(">0.999"))

        starred = {Decimal(repr(level)) for level in self.style.stars if level not in (self.alpha, *levels)}

        def agrees(decimals: int) -> bool:
            shown = rounded(value, decimals)
            # A star needs P below its level, so P may round down to that level without contradiction.
            return bool(shown) and all(
                shown.compare(limit) == Decimal(value).compare(limit) or (limit in starred and value > limit)
                for limit in limits
            )

        return fixed(value, next((decimals for decimals in range(3, 12) if agrees(decimals)), 3))

    def star_level(self, p_value: float | None) -> float | None:
        """The strictest starred level that P is below."""
        return min(
            (level for level in self.style.stars if p_value is not None and p_value < level), default=None
        )

    def starred(self, number: Number, p_value: float | None) -> Number:
        stars = "*" * sum(p_value is not None and p_value < level for level in self.style.stars)
        return (
            Number(number.value, (*number.text, Run(stars, script="sup", unbroken=True))) if stars else number
        )

    def span(self, low: Number, high: Number) -> Number:
        return Number(None, (*low.text, Run("～"), *high.text))

    def interval(self, low: Number, high: Number) -> Number:
        if UNDEFINED in (low, high):
            return UNDEFINED
        if low.text == high.text and low.value and high.value and low.value < high.value:
            # Rounding would make a point of it.
            decimals = min(decimals_needed(high.value - low.value, 1), MAX_DECIMALS)
            if len(low.text) == 1:
                low, high = fixed(low.value, decimals), fixed(high.value, decimals)
        if self.style.interval == "tilde":
            return self.span(low, high)
        return Number(None, (*_runs("["), *low.text, *_runs(","), Run(" "), *high.text, *_runs("]")))


def as_printed(number: Number) -> float:
    """What a reader would add up. NaN for a power of ten, or for no number."""
    digits = plain(number.text).replace("−", "-")
    return float(digits) if re.fullmatch(r"-?[0-9.]+", digits) else math.nan


def plus_minus(mean: Number, sd: Number) -> Number:
    return mean if sd == UNDEFINED else Number(None, (*mean.text, *_runs("±"), *sd.text))


def bracketed(number: Number) -> Number:
    return number if number == UNDEFINED else Number(number.value, (*_runs("("), *number.text, *_runs(")")))


def with_unit(number: Number, unit: str) -> Text:
    """0.638 mmol/L, 5岁, 12.5%, 4×10⁹/L."""
    if not unit:
        return number.text
    if plain(number.text).endswith("）") and unit[0].isalpha():  # the bracket has its own space
        return (*number.text, Run(unit, unbroken=True))
    if unit[0] == "十":  # 1十英里 cannot be read
        return (*number.text, Run(f"×10{unit[1:]}"))
    gap = "×" if unit[0].isdigit() else "" if unit[0] in "%‰°×/" or unit[0] >= "\u2e80" else "\u00a0"
    return (*number.text, Run(gap + unit, unbroken=len(unit) < (3 if unit[0] >= "\u2e80" else 12)))
