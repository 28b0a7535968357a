"""How numbers, gaps, dates and units are spelled in a cell."""

import math
import re
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportgen.arrays import Floats

Mark = Literal[".", ","]

# Missing in any column.
GAPS = frozenset({"(跳过)", "(空)", "#n/a", "#null!", "<na>"})
DASHES = frozenset({"-", "--", "---", "–", "—", "——", "−", "―"})
# Missing among numbers. Among words each could be a level, so we ask.
LIKELY_GAPS = frozenset(
    {"na", "n/a", "n.a.", "n.a", "nan", "null", "\\n", "missing", "缺失", "缺失值", "空", "空值"}
    | {".", "..", "...", "…", "……", "/", "\\", "?"}
    | DASHES
)
# Missing among numbers, a level among words. 无 is not here: among numbers it may mean zero.
NUMERIC_GAPS = GAPS | LIKELY_GAPS | {"none", "未知", "不详", "未测", "未查", "未填", "不适用"}

UNCALCULATED = "#未计算的公式"
EXCEL_ERROR = re.compile(rf"#(DIV/0!|VALUE!|REF!|NAME\?|NUM!|SPILL!|CALC!|#+)|{UNCALCULATED}")
INFINITE = re.compile(r"[-+−]?(inf|infinity|∞|[\d.]+e\+?\d{3,})", re.IGNORECASE)
CENSORED = re.compile(r"[<>≤≥]=? ?-?[\d.]+")
DATE = re.compile(
    r"""(?: (?:1[89]|2[01])\d\d (?: [-/](?:0?[1-9]|1[0-2]) (?:[-/]\d\d?)? | \.\d\d?\.\d\d?
                                  | 年\d\d?月(?:\d\d?日)? )
          | \d\d?[-/.]\d\d?[-/.](?:19|20)\d\d | \d\d?/\d\d?/\d\d | \d\d?月\d\d?日
          | \d\d?[- ]?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d{2,4}
        ) (?:[ T]+\d\d?:\d\d.*)?
        | \d\d?:\d\d(?::\d\d(?:\.\d+)?)?""",
    re.VERBOSE | re.IGNORECASE,
)

_COUNTED = (
    "元|美元|港元|欧元|人|人次|户|个|件|次|例|台|辆|家|只|头|株|粒|张|床|股|吨|吨标准煤|斤|公斤|克|亩|公顷|"
    "米|公里|平方米|平方公里|立方米|升|瓦|瓦时|卡|帕|焦"
)
_SIMPLE_UNIT = (
    rf"(?:(?:[十百千万亿]{{0,2}}|[毫厘微纳兆])(?:{_COUNTED})|[万亿]|岁|周岁|年|个?月|周|天|日|小时|分钟|分|秒|毫秒|度|"
    r"摄氏度|毫米汞柱|倍|%|‰|℃|°[CF]?|\$|¥|USD|RMB|CNY|yuan|years?|yrs?|months?|weeks?|days?|hours?|min|h|d|m?s|"
    r"[kmμµunp]?g|Kg|KG|[kcdmμµun]?m(?:[23²³]|\^[23])?|hm[2²]|ha|[dmμµuf]?[Ll]|[mμµunp]?mol|[mμµu]?I?U|mEq|"
    r"mmHg|[kMGh]?Pa|k?cal|[kM]J|[kM]Wh?|[km]V|mA|k?Hz|dB|ppm|ppb|bpm|rpm|lbs?|mph|mpg|[×x*]?10(?:\^\d+|[⁰-⁹²³¹]+))"
)
_UNIT = re.compile(rf"{_SIMPLE_UNIT}(?:[/·](?:[\d.]+ ?)?{_SIMPLE_UNIT}){{0,3}}")
_WITH_UNIT = re.compile(r"(.*[^\s(（])\s*[(（\[](?:单位[:：])?\s*([^()（）\[\]]+)[)）\]]")
# In brackets after a name, these as often mean something else: 用时(家), 位置(头).
_DOUBTFUL_UNITS = frozenset({"l", "U", "家", "头", "只", "卡", "床"})

_NUMBER = re.compile(
    r"(?P<sign>[-+−–]?)(?P<currency>[¥￥$€£]?) ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’ \xa0\u202f]*[0-9])?\.?)(?P<exponent>[eE][-+]?[0-9]+)?\s?(?P<suffix>.*)"
)
# Accounts write a loss as (1,200.00) or 1,200.00-. The bands 60- and 18.5- are no numbers.
_LOSS = re.compile(r"([¥￥$€£]?) ?\( ?([¥￥$€£]?[0-9.][^()]*?) ?\)(%?)|([0-9][0-9,]*\.[0-9]{2})-")
_ARROW = re.compile(r"\s*\(?([↑↓⬆⬇])+\ufe0f?\)?\s*")
# After a number, these make it a bound or a guess, and are no unit.
_NO_UNIT = re.compile(r"[-+~±<>=*×:,.;?()…↑↓].*|.*(\d|以[上下内]|左右).*|[多余].*")
_IN_THREES = r"[1-9]\d{{0,2}}(?:[{0}'’ \xa0\u202f]\d{{3}})+"
_DIGITS: dict[Mark, re.Pattern[str]] = {
    ".": re.compile(rf"(?:\d*|{_IN_THREES.format(',')})(?:\.\d*)?"),
    ",": re.compile(rf"(?:\d*|{_IN_THREES.format('.')})(?:,\d+)?"),
}
# What needs no thought: float() reads it, and no leading zero or sixteenth digit of an ID is lost.
PLAIN = re.compile(r"-?(?:(?:0|[1-9][0-9]{0,14})|[0-9]{1,20}\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?")
GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_UNMISTAKABLE = re.compile(r"-?[0-9]{1,20}(?:\.(?:[0-9]{1,2}|[0-9]{4,}))?")


@dataclass(frozen=True)
class Reading:
    """A cell's value if the decimal mark is a point, and if it is a comma. NaN where it cannot be."""

    with_point: float
    with_comma: float
    unit: str = ""
    mark_of_sign: Literal["", "loss", "down"] = ""  # brackets read as a minus; or a ↓ not read as one

    @property
    def mark(self) -> Mark | None:
        """The decimal mark, if this cell shows which it is."""
        return "." if math.isnan(self.with_comma) else "," if math.isnan(self.with_point) else None

    @property
    def ambiguous(self) -> bool:
        return self.mark is None and self.with_point != self.with_comma

    @property
    def bare(self) -> bool:
        """Whether it is a number to anyone's eye, unlike 10mg or 3年, which may name a group."""
        return self.unit in ("", "%", "‰", "¥", "$", "€", "£")


def read_number(word: str, *, any_unit: bool = False) -> Reading | None:
    """With `any_unit`, whatever word follows the digits is their unit."""
    if _UNMISTAKABLE.fullmatch(word):
        return Reading(float(word), math.nan if "." in word else float(word))
    if len(word) >= 400 or word[:1].isalpha():
        return None
    if arrow := _ARROW.search(word):  # a laboratory's flag on a value outside the reference range
        reading = _read_plain(_ARROW.sub("", word, count=1), any_unit)
        return replace(reading, mark_of_sign="down") if reading and arrow[1] in "↓⬇" else reading
    if loss := _LOSS.fullmatch(word):
        reading = _read_plain("-" + "".join(loss.groups("")), any_unit=False)
        return reading and replace(reading, mark_of_sign="loss")
    return _read_plain(word, any_unit)


def _read_plain(word: str, any_unit: bool) -> Reading | None:
    match = _NUMBER.fullmatch(word)
    if not match or (match["sign"] and match["late_sign"]):
        return None
    if suffix := match["suffix"]:
        is_word = any_unit and len(suffix) <= 12 and not _NO_UNIT.fullmatch(suffix)
        if match["currency"] or not (is_word or is_unit(suffix)):
            return None
    sign = "-" if match["late_sign"] or match["sign"] not in ("", "+") else ""

    def value(mark: Mark) -> float:
        if not _DIGITS[mark].fullmatch(match["digits"]):
            return math.nan
        digits = re.sub(rf"[^\d{mark}]", "", match["digits"]).replace(",", ".")
        return float(sign + digits + (match["exponent"] or ""))

    reading = Reading(value("."), value(","), match["suffix"] or match["currency"].replace("￥", "¥"))
    return reading if math.isfinite(reading.with_point) or math.isfinite(reading.with_comma) else None


def to_number(word: str) -> float:
    """A cell's likeliest value, or NaN. For finding one's way in a file, not for analysis."""
    if PLAIN.fullmatch(word):
        return float(word)
    reading = read_number(word)
    if reading is None or not reading.bare or re.fullmatch(r"\(\d\d?\)", word):  # (1) numbers a column
        return math.nan
    return reading.with_comma if reading.mark == "," else reading.with_point


def is_number(word: str) -> bool:
    return not math.isnan(to_number(word))


def is_padded(word: str) -> bool:
    """Whether it is digits with a leading zero, as in the code 0101."""
    return len(word) > 1 and word[0] == "0" and word.isascii() and word.isdigit()


def spell_number(value: float) -> str:
    """A code as its owner would type it: 1, not 1.0; and 0.1, even if Stata kept it in single precision."""
    value = float(value)
    if value.is_integer() and abs(value) < 1e16:
        return str(int(value))
    text = repr(value)
    if len(text) > 15 and abs(value) < 1e16 and float(np.float32(value)) == value:
        return str(np.float32(value))
    return text


def spell_numbers(values: Floats) -> list[str]:
    """NaN is a blank."""
    return ["" if math.isnan(value) else spell_number(value) for value in values.tolist()]


def is_unit(text: str) -> bool:
    return len(text) < 30 and bool(_UNIT.fullmatch(text))


def split_unit(label: str) -> tuple[str, str]:
    """年龄(岁) is a label and a unit; 得分(前测) is only a label."""
    if not label.endswith((")", "）", "]")) or not (match := _WITH_UNIT.fullmatch(label)):
        return label, ""
    unit = match[2].strip().replace("％", "%").replace("／", "/")
    # ln(m) and the like are formulas.
    if is_unit(unit) and unit not in _DOUBTFUL_UNITS and match[1] not in ("ln", "log", "f"):
        return match[1], unit
    return label, ""


def read_coding(text: str) -> dict[str, str]:
    """The codes and their meanings, if the text is nothing but a list like 1=男,2=女 or 男=1 女=0."""
    code, name, gap = r"(-?\d+)", r"([^=:,;、()]+?)", r"(?:\s*[,;、/]\s*|\s+|。?$)"
    text = re.sub(r"^\((.*)\)$", r"\1", text)
    forms = (rf"{code}\s*[=:]\s*{name}{gap}(?=-?\d+\s*[=:]|$)", rf"{name}\s*=\s*{code}{gap}")
    for form, order in zip(forms, (1, -1), strict=True):
        if len(text) < 1000 and len(pairs := re.findall(form, text)) > 1 and not re.sub(form, "", text):
            return dict(pair[::order] for pair in pairs)
    return {}
