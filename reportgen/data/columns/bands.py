"""The range of numbers that a level's name stands for, as in 18岁以下, 18~25 or ≥1万."""

import re
from dataclasses import dataclass
from math import isclose
from typing import Literal

from reportgen.data.text import fold

_SCALES = {"千": 1e3, "万": 1e4, "亿": 1e8, "k": 1e3, "w": 1e4}
_DAYS = {"分钟": 1 / 1440, "小时": 1 / 24, "天": 1, "日": 1, "周": 7, "月": 30, "年": 365, "岁": 365}
_UNIT_RATIOS = (7, 12, 24, 30, 60, 365, 100, 1000, 10000, 0.01, 0.001, 0.0001)
_QUANTITY = r"(-?\d+(?:\.\d+)?)\s*([千万亿]|[kw](?![a-z]))?([^\d<>≤≥~\-至到及或以+]*(?:m2)?)"
_RANGE = re.compile(rf"{_QUANTITY}(?:[-~至到]+\s*(<?)\s*{_QUANTITY})?")
_BEFORE = {
    "<=|≤|不超过|不大于|不高于|小于等于|至多": "≤",
    ">=|≥|不少于|不小于|不低于|大于等于|至少": "≥",
    "<|小于|低于|少于|不满|未满|不足|不到|under|below|less than": "<",
    ">|大于|高于|多于|超过|over|above|more than": ">",
}
_AFTER = {
    r"[及或]以下|以下\(含\)|(?:or|and) (?:less|under)": "≤",
    r"[及或]以上|以上\(含\)|\+|(?:or|and) (?:more|over|older)|[-~]": "≥",
    "以下|以内": "below",
    "以上": "above",
}


@dataclass(frozen=True)
class End:
    value: float
    step: float  # of the last digit written
    unit: str
    includes: bool | None  # None where the wording leaves it open, as 以上 and 18~25 do

    @property
    def size(self) -> float:
        """Comparable between 3个月 and 1年."""
        unit = self.unit.replace("周岁", "岁")
        return self.value * next((days for word, days in _DAYS.items() if word in unit), 1)


@dataclass(frozen=True)
class Band:
    low: End | None
    high: End | None

    @property
    def position(self) -> tuple[float, Literal[-1, 0, 1], float]:
        if self.low and self.high:
            return self.low.size, 0, self.high.size
        end = self.low or self.high
        assert end is not None
        return end.size, 1 if self.low else -1, float(end.includes is not bool(self.low))


def read_band(name: str) -> Band | None:
    """A lone number is a band whose ends are equal."""
    text = fold(name).casefold().replace("半年", "6个月").replace("半小时", "30分钟").replace("−", "-")
    text = re.sub(r"(?<=\d),(?=\d{3})", "", re.sub("[–—〜]", "-", text))
    side = ""
    for sides, form in ((_BEFORE, "^(?:{})"), (_AFTER, "(?:{})$")):
        for words, meaning in sides.items():
            if not side and re.search(form.format(words), text):
                side, text = meaning, re.sub(form.format(words), "", text)
    match = _RANGE.fullmatch(text.strip())
    if not match:
        return None
    first, scale, unit, short_of, second, last_scale, last_unit = match.groups()
    if second is None:
        end = _end(first, scale, unit, {"≤": True, "≥": True, "<": False, ">": False}.get(side))
        return Band(
            None if side in ("<", "≤", "below") else end, None if side in (">", "≥", "above") else end
        )
    # 1-2万 starts at 1万, and 5000-1万 at 5000.
    scale = scale or (last_scale if float(first) < float(second) else None)
    low = _end(first, scale, unit.strip() or last_unit, side != ">")
    return Band(low, _end(second, last_scale, last_unit, False if short_of else None))


def _end(digits: str, scale: str | None, unit: str, includes: bool | None) -> End:
    factor = _SCALES.get(scale or "", 1)
    step = 10.0 ** -len(digits.partition(".")[2])
    return End(round(float(digits) * factor, 9), step, unit.strip(), includes)


def fits(
    band: Band, start: float | None, stop: float | None, *, is_transformed: bool, includes_stop: bool = False
) -> bool:
    """Whether the band names the values from `start` to `stop`, with one of the two. None is no limit."""
    low, high = band.low, band.high
    if low == high:  # 1级 and 2组 are no ranges
        return True
    pairs = [(end, cut) for end in (low, high) for cut in (start, stop) if end and cut is not None]
    if all((end.unit or is_transformed) and not _is_comparable(end, cut) for end, cut in pairs):
        return True  # such as ages that name groups of birth years
    # The first group's name may say where the values start, and the last one's where they stop.
    starts = start is None or (low is not None and _meets(low, start, includes_stop, is_low=True))
    stops = stop is None or (high is not None and _meets(high, stop, includes_stop, is_low=False))
    return starts and stops


def _converted(end: End, cut: float) -> float:
    """2.5kg beside a cut at 2500 is 2500."""
    is_same = end.unit and any(isclose(end.value * ratio, cut) for ratio in _UNIT_RATIOS)
    return cut if is_same else end.value


def _is_comparable(end: End, cut: float) -> bool:
    return _converted(end, cut) == cut or (cut != 0 and 1 / 3 < end.value / cut < 3)


def _meets(end: End, cut: float, goes_below: bool, *, is_low: bool) -> bool:
    """A name gives the first value above the cut, or the last one below. One of them is the cut."""
    gap = round((_converted(end, cut) - cut) / end.step, 6)
    is_first, is_last = (0 < gap <= 1, -1 < gap <= 0) if goes_below else (0 <= gap < 1, -1 <= gap < 0)
    if end.includes is None:
        return is_first or is_last
    return is_first if end.includes == is_low else is_last
