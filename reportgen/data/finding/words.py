"""Labels that say a row is a summary. A label is one sign; the row's numbers are the other."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.arrays import Integers
from reportgen.data.column import Column

Statistic = Literal["sum", "mean", "median", "max", "min", "sd", "variance", "count", "other"]
# A total is never a case's name. A region or a statistic may be a level. A doubtful word also names a
# person, a state or a rating.
Kind = Literal["total", "region", "statistic", "doubtful"]

_GROUP = r"(?:.{0,20}?)"  # Excel's subtotals put the group's name first
_WORDS: tuple[tuple[Kind, Statistic, str], ...] = (
    ("statistic", "mean", rf"{_GROUP}(平均[值数分]|均[值数分])"),
    ("total", "sum", rf"{_GROUP}(合计|总计|小计|汇总|共计|总和)|(求和|累计)|(合计|总计|小计)[数值额项]"),
    ("total", "sum", r"((?:grand|sub-?)?totals?)"),
    ("region", "sum", r"(全[国省市县区校院班年球]|世界|全行业|全社会|全年级|全样本)(?:平均|水平)?"),
    ("statistic", "median", r"(中位[数值])"),
    ("statistic", "max", r"(最大值|最高[分值])"),
    ("statistic", "min", r"(最小值|最低[分值])"),
    ("statistic", "sd", r"(标准偏?差)"),
    ("statistic", "variance", r"(方差)"),
    ("statistic", "count", r"(样本[量数]|观测数)"),
    ("statistic", "other", r"(标准误|众数|极差值|变异系数|满分值?|分值|[及合]格率|优秀率|参考(?:值|范围))"),
    ("doubtful", "sum", r"(中国|总体|全部|全体|总数|总分|sum|all|overall|world|national)|.{1,30}(total)"),
    ("doubtful", "mean", r"(?:总|班级?|年级?)?(平均|means?|average|avg)"),
    ("doubtful", "median", r"(median)"),
    ("doubtful", "max", r"(最[大高]|max|maximum)"),
    ("doubtful", "min", r"(最[小低]|min|minimum)"),
    ("doubtful", "sd", r"(sd|std|stdev)"),
    ("doubtful", "count", r"(计数|例数|人数|count)"),
)
_PATTERNS = [(kind, statistic, re.compile(pattern)) for kind, statistic, pattern in _WORDS]
_ANY = re.compile("|".join(f"(?:{pattern})" for _, _, pattern in _WORDS))
_PROVINCE = re.compile(
    r".{2,}(省|自治区)|(北京|天津|上海|重庆)市?|[河湖][南北]|[山广][东西]|江苏|浙江|安徽|四川|福建|辽宁"
)
_MANY_WORDS = 4000


@dataclass(frozen=True)
class Word:
    text: str  # the summary word alone, without a name that the label has before it
    kind: Kind
    statistic: Statistic


@dataclass(frozen=True, eq=False)
class Labelled:
    word: Word
    column: int
    rows: Integers


def plain_label(cell: str) -> str:
    return "".join(cell.split()).casefold()


def summary_word(cell: str) -> Word | None:
    if cell[-1:].isdigit() or len(cell) > 60:
        return None
    label = re.sub(r":$|\(.*\)$", "", plain_label(cell))
    if not label.isascii():
        label = re.sub(r"[a-z/]+$", "", label)  # 全国 National Total
    if _ANY.fullmatch(label):
        for kind, statistic, pattern in _PATTERNS:
            if match := pattern.fullmatch(label):
                return Word(next(filter(None, match.groups())), kind, statistic)
    return None


def cell_labels(column: Column) -> list[str]:
    """The column's words, and then the labels that the file gives its codes."""
    return [*column.words, *(label for _, label in column.value_labels)]


def rows_labelled(column: Column, ids: list[int]) -> Integers:
    """`ids` count in `cell_labels`."""
    rows = column.rows_of(ids)
    for code, _ in (column.value_labels[at - len(column.words)] for at in ids if at >= len(column.words)):
        if re.fullmatch(r"-?[\d.]+", code):
            rows = np.union1d(rows, np.flatnonzero(column.numbers == float(code)))
    return rows


def find_labelled(columns: list[Column]) -> list[Labelled]:
    found = []
    for position, column in enumerate(columns):
        labels = cell_labels(column)
        # Among a million names, summaries show at one end or the other if there are any.
        ends = {*labels[: _MANY_WORDS // 2], *labels[-_MANY_WORDS // 2 :]}
        if len(labels) > _MANY_WORDS and not any(map(summary_word, ends)):
            continue
        ids: dict[Word, list[int]] = {}
        for at, label in enumerate(labels):
            if word := summary_word(label):
                ids.setdefault(word, []).append(at)
        for word, places in ids.items():
            if (
                word.text == "中国"
                and sum(bool(_PROVINCE.fullmatch(plain_label(label))) for label in ends) > 2
            ):
                word = Word(word.text, "region", "sum")
            if len(rows := rows_labelled(column, places)):
                found.append(Labelled(word, position, rows))
    return found
