"""A panel's time column as a count of periods: years, quarters, months or dates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.columns.calendar import day_number
from reportgen.errors import refuse

# What a moment counts: plain numbers, years among them; months since the year 0; or days.
Clock = Literal["number", "month", "day"]

_YEAR = r"(1[89]\d\d|2[01]\d\d)"
_NUMBER = re.compile(r"(?:FY)?(-?\d{1,4})(?:年度?报?)?|第(\d+)[期轮年]", re.IGNORECASE)
_QUARTER = re.compile(rf"{_YEAR}(?:[-年 ]?Q|年第?)?([1-4一二三四])(?:季度?)?", re.IGNORECASE)
_MONTH = re.compile(rf"{_YEAR}(?:[-/年M]|(?=\d\d))(0?[1-9]|1[0-2])月?", re.IGNORECASE)
_STATEMENT_MONTHS = {1, 3, 6, 9, 12}  # of a database's quarterly reports, with their opening balances


@dataclass(frozen=True, eq=False)
class Calendar:
    clock: Clock
    origin: int
    step: int  # between periods, in the clock's units
    days: Floats | None = None  # of a daily panel, whose periods are the dates that the data have

    def periods(self, moments: Floats) -> Floats:
        """With a fraction where a moment lies between two periods."""
        if self.days is not None:
            is_between = ~np.isin(moments, self.days)
            return np.where(np.isnan(moments), np.nan, self.days.searchsorted(moments) - 0.5 * is_between)
        return (moments - self.origin) / self.step

    def moment(self, period: int) -> int:
        return self.origin + self.step * period if self.days is None else int(self.days[period])

    def year(self, period: int) -> int | None:
        """Of a panel whose periods are years."""
        moment = self.moment(period)
        if self.clock == "month" and self.step % 12 == 0:
            return moment // 12
        return moment if self.clock == "number" and 1000 <= moment <= 2200 else None

    def name(self, period: int) -> str:
        moment = self.moment(period)
        if year := self.year(period):
            return f"{year}年"
        if self.clock == "number":
            return f"第{moment}期"
        if self.clock == "day":
            day = date.fromordinal(moment)
            return f"{day.year}年{day.month}月{day.day}日"
        year, month = divmod(moment, 12)
        return f"{year}年第{month // 3 + 1}季度" if self.step == 3 else f"{year}年{month + 1}月"


def months_of(days: Floats) -> Floats:
    """Since the year 0, from `date.toordinal`."""
    known = ~np.isnan(days)
    dates = np.datetime64("0000-12-31") + days[known].astype("timedelta64[D]")
    months = np.full(len(days), np.nan)
    months[known] = dates.astype("datetime64[M]").astype(int) + 1970 * 12
    return months


def read_moments(codes: Sequence[str]) -> tuple[Clock, Floats] | None:
    """None unless all are written in one way."""
    if all(numbers := [_NUMBER.fullmatch(code) for code in codes]):
        return "number", np.array([match[1] or match[2] for match in numbers if match], float)
    if all(quarters := [_QUARTER.fullmatch(code) for code in codes]):
        ordinals = [(int(match[1]), "1234一二三四".index(match[2]) % 4) for match in quarters if match]
        return "month", np.array([12 * year + 3 * quarter + 2 for year, quarter in ordinals], float)
    if all(months := [_MONTH.fullmatch(code) for code in codes]):
        return "month", np.array([12 * int(match[1]) + int(match[2]) - 1 for match in months if match], float)
    days = list(map(day_number, codes))
    return ("day", np.array(days, float)) if all(days) else None


def find_calendar(name: str, clock: Clock, moments: Floats, analysed: Floats) -> Calendar:
    """Dates take their frequency from the `analysed` ones: year ends picked from quarters are years."""
    if clock == "day":
        days = np.unique(analysed[~np.isnan(analysed)])
        months = months_of(days)
        if len(np.unique(months)) < len(days):
            return Calendar("day", 0, 1, np.unique(moments[~np.isnan(moments)]))
        if len(np.unique(months // 12)) > 1 and {1, 12} <= set(months % 12 + 1) <= _STATEMENT_MONTHS:
            message = f"“{name}”中既有年末的日期，又有年初或各季末的日期，各期的间隔不等。"
            hint = f"只用年报，请在 filter 中写 month({name}) == 12；用季报，请写 month({name}) != 1。"
            raise refuse(message, hint, quote=name)
        clock, analysed = "month", months
    distinct = np.unique(moments if clock == "number" else analysed)
    distinct = distinct[~np.isnan(distinct)].astype(int)
    step = int(np.gcd.reduce(np.diff(distinct))) or 12 ** (clock == "month")
    # Two years picked from a yearly file are not therefore neighbours.
    return Calendar(clock, int(distinct[0]), int(np.gcd(step, 12)) if clock == "month" else step)
