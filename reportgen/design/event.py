"""Which of an outcome's two values is the event."""

import re
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Integers, Mask
from reportgen.data.columns.levels import find_level
from reportgen.data.spelling import spell_number
from reportgen.data.text import fold, shorten
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import THIS_ANALYSIS, Answer, InputError, Problem, refuse, suggest

_OPPOSITES = {
    "是": "否|不是",
    "有": "无|没有",
    "阳性": "阴性",
    "阳": "阴",
    "yes": "no",
    "y": "n",
    "true": "false",
    "positive": "negative",
}
# What is said of a case to which nothing happened.
_UNEVENTFUL = re.compile(
    r"[未无否没].*|不是|阴性?|存活|生存|删失|截尾|失访|正常|对照组?|no?|false|negative|alive|censored|control"
)
# In a column of this name, 1 or 是 may well mark the cases without the event.
_MARKS_CENSORING = re.compile(r"删失|截尾|存活$|是否(存活|生存)|censored|alive|survived", re.IGNORECASE)
_ENDS_FOLLOW_UP = re.compile(r"死亡|复发|进展|dead|died|death|deceased")
_STILL_FOLLOWED = re.compile(r"存活|生存|删失|截尾|alive|censored")
_MOST_SHOWN = 6


@dataclass(frozen=True, eq=False)
class Event:
    name: str  # as printed: the level, or else the number
    other: str  # the same for the cases without it; empty if there are none
    occurred: Mask  # for each row of the sample

    @property
    def count(self) -> int:
        return int(self.occurred.sum())


@dataclass(frozen=True, eq=False)
class OutcomeValues:
    """The distinct values of an outcome among a sample's rows."""

    codes: list[str]  # as in the file
    names: list[str]  # as printed
    index: Integers  # each row's value


def read_event(sample: Sample, response: Term, wanted: str = "", *, timed: bool = False) -> Event:
    """`wanted` is the spec's `event`. A `timed` outcome is a survival status, which may be all events."""
    values = outcome_values(sample, response)
    _check_count(sample, response, values, timed)
    position = _find(response, values, wanted) if wanted else plain_event(values)
    if position is None and timed:
        position = _ending_follow_up(values)
    if position is None or (timed and not wanted and _MARKS_CENSORING.search(response.name)):
        raise _question(response, values)
    other = values.names[1 - position] if len(values.names) == 2 else ""
    return Event(values.names[position], other, values.index == position)


def outcome_values(sample: Sample, response: Term) -> OutcomeValues:
    if factor := sample.scope.factor(response.expression):
        present, index = np.unique(sample.levels(response), return_inverse=True)
        return OutcomeValues(
            [factor.codes[level] for level in present], [factor.levels[level] for level in present], index
        )
    numbers, index = np.unique(sample.values(response), return_inverse=True)
    labels = sample.scope.value_labels(response.expression)
    codes = [spell_number(number) for number in numbers.tolist()]
    names = [labels.get(number, code) for number, code in zip(numbers.tolist(), codes, strict=True)]
    return OutcomeValues(codes, names, index)


def plain_event(values: OutcomeValues) -> int | None:
    """The value that any reader would take for the event. None where codes and names disagree."""
    if len(values.names) > 2:
        return None
    words = [fold(name).casefold() for name in values.names]
    by_name = next((at for at, word in enumerate(words) if _affirms(word, words[1 - at :][:1])), None)
    if "1" not in values.codes or not set(values.codes) <= {"0", "1"}:
        return by_name
    by_code = values.codes.index("1")
    return None if _UNEVENTFUL.fullmatch(words[by_code]) else by_code


def _ending_follow_up(values: OutcomeValues) -> int | None:
    """死亡 against 存活. Coded 0 against 1, the labels may be the wrong way round."""
    words = [fold(name).casefold() for name in values.names]
    for position, word in enumerate(words if len(words) == 2 else ()):
        if _ENDS_FOLLOW_UP.fullmatch(word) and _STILL_FOLLOWED.fullmatch(words[1 - position]):
            return None if values.codes[position] == "0" else position
    return None


def _affirms(word: str, others: list[str]) -> bool:
    """是 against 否, 复发 against 未复发, 有并发症 against 无并发症."""
    if not others:
        return word in (*_OPPOSITES, "发生")
    if others[0] in _OPPOSITES.get(word, "").split("|"):
        return True
    stem = word.removeprefix("有").removeprefix("已")
    return not _UNEVENTFUL.fullmatch(stem) and others[0] in (f"未{stem}", f"无{stem}", f"没有{stem}")


def _check_count(sample: Sample, response: Term, values: OutcomeValues, timed: bool) -> None:
    count = len(values.names)
    if count > 2:
        shown = "、".join(map(shorten, values.names[:_MOST_SHOWN])) + "等" * (count > _MOST_SHOWN)
        hint = (
            "请核对是否选错了列。要合并取值，可在 variables 中用 levels 给它们相同的名称，"
            "如 levels: {0: 未发生, 1: 发生, 2: 发生}；定量的结局可用 cut 分成两组。"
        )
        message = f"结局“{response.name}”应只有两种取值，却有{count}种（{shown}）。"
        raise refuse(message, hint, quote=response.name)
    if count == 1 and not timed:
        message = f"结局“{response.name}”在用于分析的{sample.size}行中都是“{values.names[0]}”，无从比较。"
        raise refuse(message, "请检查是否选错了列，或筛选条件是否过严。", quote=response.name)


def _find(response: Term, values: OutcomeValues, wanted: str) -> int:
    position = find_level(wanted, values.codes, values.names)
    if position is None:
        message = f"用于分析的行中，结局“{response.name}”没有“{wanted}”这个取值。"
        raise refuse(message, suggest(wanted, values.names, listed="它的取值有"), quote=wanted)
    return position


def _question(response: Term, values: OutcomeValues) -> InputError:
    counts = np.bincount(values.index).tolist()
    if len(counts) == 1:
        message = f"结局“{response.name}”都是“{values.names[0]}”，像是没有发生任何事件。"
        answer = Answer((THIS_ANALYSIS, "event"), values.names[0], "若每一例都发生了事件")
        return InputError(Problem(message, "", "请检查是否选错了列。", response.name, (answer,)))
    listed = "和".join(f"“{name}”（{count}行）" for name, count in zip(values.names, counts, strict=True))
    likeliest_first = sorted(values.names, key=lambda name: bool(_UNEVENTFUL.fullmatch(name.casefold())))
    answers = tuple(Answer((THIS_ANALYSIS, "event"), name, f"若“{name}”是事件") for name in likeliest_first)
    message = f"结局“{response.name}”的取值是{listed}，无法确定哪一个表示事件发生。"
    return InputError(Problem(message, quote=response.name, answers=answers))
