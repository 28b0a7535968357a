"""Rows among and under the data that are not cases: totals and notes."""

import re
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers
from reportgen.data.column import Column
from reportgen.data.header import Row, numeric_columns
from reportgen.data.spelling import DATE, NUMERIC_GAPS, is_number, to_number
from reportgen.data.table import Grid
from reportgen.data.variable import Reason

_TOTAL = re.compile(r".{0,8}(合计|总计|小计)|共计|总和|求和|汇总|(grand|sub-?)?totals?")
_STATISTIC = re.compile(r"总?(平均[值数分]|均值|均数)|标准差|标准误|方差|中位数|最[大小]值|样本量")
# These also name real things: a rating, a person, a state.
_DOUBTFUL = re.compile(r"平均|全国|总体|全部|总数|计数|sum|means?|average|avg|median|max|min|sd|std|count")
_NOTE = re.compile(
    r"[(\[]?((附?注[释意]?|备注|说明|单位)\d?[:. ]|(数据|资料)?来源|制表|填表|审核|导出"
    r"|共\s*\d+\s*[条行]|\d+ rows?"
    r"|(notes?|(data )?sources?)\s?:|(generated|exported|downloaded|printed) |[*#※©]+ ?\w{2})",
    re.IGNORECASE,
)
_TAIL = 60


def find_margins(grid: Grid, body: Integers) -> dict[int, Reason]:
    """`body` is the rows under the header that are not blank."""
    found: dict[int, Reason] = {}
    tail = body[-_TAIL:].tolist()
    rows = dict(zip(tail, grid.texts(tail), strict=True))
    numeric = numeric_columns(grid.texts(body[: min(30, (len(body) + 1) // 2)].tolist()))
    start = len(tail)
    while start > 1 and _may_be_margin(rows[tail[start - 1]], numeric):
        start -= 1
    cases = body[: len(body) - len(tail) + start]
    sums = _Sums(grid, numeric)
    for previous, at in zip(tail[start - 1 :], tail[start:], strict=False):
        row = rows[at]
        apart = previous in found or grid.row_numbers[at] - grid.row_numbers[previous] > 1
        if _is_summary_label(_label(row)):
            others = body[(body < at) & ~np.isin(body, list(found))]
            if _is_summary(grid, at, row, cases, sums, others, follows=previous in found):
                found[at] = "summary"
        elif _is_note(row, numeric, apart=apart, follows=found.get(previous) == "footer"):
            found[at] = "footer"
    rest = body[~np.isin(body, list(found))] if found else body
    found.update(dict.fromkeys(_inner_totals(grid, rest, sums), "summary"))
    if (
        len(rest) > 5
        and (last := int(rest[-1])) in rows
        and _is_bare_total(rows[last], last, rest[:-1], sums)
    ):
        found[last] = "summary"
    return found


def _first(row: Row) -> int:
    return next(at for at, cell in enumerate(row) if cell)


def _label_column(row: Row) -> int:
    """The only word of the row if it names a summary; else the first cell, or the one after a row counter."""
    worded = [at for at, cell in enumerate(row) if cell and not is_number(cell)]
    if len(worded) == 1 and _is_summary_label(_normal(row[worded[0]])):
        return worded[0]
    first = _first(row)
    return first + 1 if first == 0 and len(row) > 2 and row[0].isdigit() and row[1] else first


def _normal(cell: str) -> str:
    return re.sub(r"\s|:$|\(.*\)$", "", cell[:40]).casefold()


def _label(row: Row) -> str:
    return _normal(row[_label_column(row)])


def _is_summary_label(label: str) -> bool:
    return any(pattern.fullmatch(label) for pattern in (_TOTAL, _STATISTIC, _DOUBTFUL))


def _may_be_margin(row: Row, numeric: list[int]) -> bool:
    return _is_summary_label(_label(row)) or not any(is_number(row[at]) for at in numeric)


def _is_note(row: Row, numeric: list[int], *, apart: bool, follows: bool) -> bool:
    """A case with nothing but its name is no note: it is left for the analysis to count as incomplete."""
    first = _first(row)
    text = row[first]
    alone = sum(map(bool, row)) == 1
    if _NOTE.match(text):
        return alone or bool(numeric) or apart
    if not alone or len(row) == 1 or text.casefold() in NUMERIC_GAPS or DATE.fullmatch(text):
        return False
    sentence = bool(re.search(r"\D: ?\S|。", text))
    return follows or (first == 0 and sentence) or (len(text) >= 8 and (apart or first in numeric))


class _Sums:
    """Checks a row's numbers against other rows."""

    def __init__(self, grid: Grid, numeric: list[int]) -> None:
        self.grid = grid
        self.numeric = numeric
        self._values: dict[int, Floats] = {}

    def values(self, at: int) -> Floats:
        if at not in self._values:
            column = self.grid.columns[at]
            self._values[at] = column.numbers.copy()
            self._values[at][column.word_rows] = np.array(list(map(to_number, column.words)))[column.word_ids]
        return self._values[at]

    def agreement(self, row: int, others: Integers, statistic: Literal["sum", "mean"]) -> list[bool]:
        """For each non-zero number in the row, whether it is the statistic to the digits shown."""
        verdicts = []
        for at in self.numeric[:30]:
            value = float(self.values(at)[row])
            parts = self.values(at)[others]
            parts = parts[~np.isnan(parts)]
            if np.isnan(value) or value == 0:
                continue
            rounding = 0.5 * 10.0 ** -len(f"{value:.8f}".rstrip("0").partition(".")[2])
            with np.errstate(over="ignore", invalid="ignore"):
                expected = parts.sum() / (len(parts) or 1) if statistic == "mean" else parts.sum()
            verdicts.append(
                bool(np.count_nonzero(parts) > 1 and abs(value - expected) <= rounding + 1e-6 * abs(value))
            )
        return verdicts

    def tops(self, row: int, others: Integers) -> bool:
        """Whether the row is, in some column, at least half the sum of the others and above each."""
        return any(
            values[row] > np.fmax.reduce(values[others]) and values[row] >= np.nansum(values[others] / 2) > 0
            for values in map(self.values, self.numeric[:30])
        )

    def adds_up(self, row: int, others: Integers) -> bool:
        # Rates and averages in a row of totals are no sums.
        verdicts = self.agreement(row, others, "sum")
        return any(verdicts) and 2 * sum(verdicts) >= len(verdicts)


def _is_summary(
    grid: Grid, at: int, row: Row, cases: Integers, sums: _Sums, others: Integers, *, follows: bool
) -> bool:
    first, label = _label_column(row), _label(row)
    column = grid.columns[first]
    if len(column.rows_of([column.words.index(row[first])])) > 1:  # a level, like any other
        return False
    if follows or first in sums.numeric:
        return True
    if label == "total":  # also a company
        return sums.adds_up(at, others) or sums.tops(at, others) or not all(row)
    if not _DOUBTFUL.fullmatch(label):
        return True
    above = column.take(cases)
    names = len(above.words) == len(above.word_rows)
    if names and (label == "平均" or all(DATE.fullmatch(word) for word in above.words[:20])):
        return True
    means = sums.agreement(at, others, "mean")
    exact = len(means) > 1 or any("." in cell for cell in row)
    averages = label in ("平均", "mean", "means", "average", "avg")
    return (averages and exact and bool(means) and all(means)) or (not averages and sums.adds_up(at, others))


def _labelled_rows(column: Column, body: Integers, *, among_numbers: bool) -> Integers:
    def fits(label: str) -> bool:
        if among_numbers:
            return label == "平均" or bool(_TOTAL.fullmatch(label) or _STATISTIC.fullmatch(label))
        return label == "全国" or bool(_TOTAL.fullmatch(label))

    ids = [at for at, word in enumerate(column.words) if not word[-1].isdigit() and fits(_normal(word))]
    return np.intersect1d(column.rows_of(ids), body) if ids else body[:0]


def _inner_totals(grid: Grid, body: Integers, sums: _Sums) -> list[int]:
    """Subtotals, and a total on top. Among words the label is not enough: the numbers must add up."""
    certain, possible = body[:0], body[:0]
    for at, column in enumerate(grid.columns[:30]):
        rows = _labelled_rows(column, body, among_numbers=at == 0 and at in sums.numeric)
        certain = rows if at == 0 and at in sums.numeric else certain
        possible = np.union1d(possible, rows)
    if not len(possible):
        return []
    cases = np.setdiff1d(body, possible)
    groups = np.split(cases, np.searchsorted(cases, possible))
    return [
        row
        for at, row in enumerate(possible.tolist())
        if row in certain
        or sums.adds_up(row, groups[at])
        or sums.adds_up(row, groups[at + 1])
        or (at in (0, len(possible) - 1) and sums.adds_up(row, cases))
    ]


def _is_bare_total(row: Row, at: int, others: Integers, sums: _Sums) -> bool:
    """A last row without a label, as AutoSum leaves it."""
    if any(cell for column, cell in enumerate(row) if column not in sums.numeric):
        return False
    # Means, as opposed to a case near the centre, agree in several columns and to several decimals.
    filled = [column for column in sums.numeric if row[column]]
    precise = sum(len(row[column].partition(".")[2]) >= 2 for column in filled)
    means = (_Sums(sums.grid, [column]).agreement(at, others, "mean") == [True] for column in filled)
    if len(filled) >= 3 and precise >= 2 and all(means):
        return True
    # A sum stands out from its last few parts, and most last rows are dismissed by that alone.
    recent = sums.grid.texts(others[-5:].tolist())
    if not any(
        abs(to_number(row[column])) > max(abs(to_number(earlier[column])) for earlier in recent)
        for column in sums.numeric
    ):
        return False
    agreeing = 0
    for column in sums.numeric:
        if row[column]:
            if _Sums(sums.grid, [column]).agreement(at, others, "sum") != [True]:
                return False
            agreeing += 1
    return agreeing >= 2
