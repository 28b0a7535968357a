"""A scale's answers that were exported as words, and the scores that the usual ones have."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from reportgen.data.columns.levels import Found, find_values
from reportgen.data.columns.missing import blank_known, blank_words
from reportgen.data.columns.ordering import is_off_the_scale, is_whole_scale, natural_order
from reportgen.data.columns.source import Source
from reportgen.data.spelling import LIKELY_GAPS, NUMERIC_GAPS, is_number, to_number

Scores = tuple[tuple[str, float], ...]  # each answer with its score, lowest first

MAX_ANSWERS = 11
# The first score, and the spellings of each step: PHQ-9 and GAD-7, SDS and SAS, SCL-90.
_INSTRUMENTS = (
    (
        0,
        "完全不会|完全没有|没有|根本没有 好几天|有几天|几天 "
        "一半以上的?(天数|时间|日子)|超过一半的?(天数|时间) 几乎每天",
    ),
    (1, "没有或很少时间有? [少小]部分时间有? 相当多时间有? 绝大部分或全部时间都?有?"),
    (1, "没有|从无|无 很轻|轻度 中等|中度 偏重|相当重 严重"),
)
_LETTERED = re.compile(r"^[A-K][.、:]\s*")
_NUMBERED = re.compile(r"(-?\d+)分?(?:[.、=:( ]+\D+)?|\D+[(=](-?\d+)分?\)?")


@dataclass(frozen=True, eq=False)
class Answers:
    """One column's."""

    source: Source  # without its gaps
    found: Found

    @property
    def are_words(self) -> bool:
        return not all(is_number(code) or code.casefold() in NUMERIC_GAPS for code in self.found.codes)


def read_answers(source: Source) -> Answers:
    source = blank_words(blank_known(source), LIKELY_GAPS)
    return Answers(source, find_values(source, None))


def bare(word: str) -> str:
    """Without the letter of its option."""
    return _LETTERED.sub("", word)


def anchor(word: str) -> str:
    """What an answer says besides its letter or score: 非常同意 of 5(非常同意)."""
    return (
        re.sub(r"^-?\d+分?([.、=:( ]+|$)|[(=]-?\d+分?\)?$|\)$", "", word)
        if _NUMBERED.fullmatch(word)
        else bare(word)
    )


def likely_order(words: Collection[str]) -> list[str]:
    by_bare = {bare(word): word for word in words}
    return [by_bare[word] for word in natural_order(list(by_bare))]


def off_the_scale(words: Collection[str]) -> list[str]:
    """不适用 and the like, which no scale scores."""
    return [word for word in words if is_off_the_scale(bare(word), list(map(bare, words)))]


def numbered(words: Sequence[str], start: float = 1) -> Scores:
    return tuple((word, start + place) for place, word in enumerate(words))


def usual_scores(columns: Sequence[Answers], limits: tuple[float, float] | None = None) -> Scores | None:
    """None unless the answers leave no doubt. An option that nobody chose would shift every score."""
    words = {word for column in columns for word in column.found.codes}
    if len(words) > 2 * MAX_ANSWERS:
        return None
    if own := _own_numbers(words):
        return own
    scores = _instrument(words) or named_ends(words, limits)
    # Items that are worded differently would pass for one longer scale.
    if scores is None and any(len(column.found.codes) == len(words) for column in columns):
        order = likely_order(words)
        scores = numbered(order) if is_whole_scale(list(map(bare, order))) else None
    if scores is None or limits is None:
        return scores
    shift = limits[0] - scores[0][1]
    return (
        tuple((word, score + shift) for word, score in scores) if scores[-1][1] + shift == limits[1] else None
    )


def _own_numbers(words: Collection[str]) -> Scores | None:
    """3分, or 5（非常同意）."""
    matches = [match for word in words if (match := _NUMBERED.fullmatch(word))]
    scores = [(match[0], float(match[1] or match[2])) for match in matches]
    return tuple(sorted(scores, key=lambda pair: pair[::-1])) if len(scores) == len(words) else None


def _instrument(words: Collection[str]) -> Scores | None:
    for start, spellings in _INSTRUMENTS:
        steps = [[word for word in words if re.fullmatch(step, bare(word))] for step in spellings.split()]
        if all(steps) and sum(map(len, steps)) == len(words):
            return tuple((word, start + place) for place, step in enumerate(steps) for word in step)
    return None


def named_ends(words: Collection[str], limits: tuple[float, float] | None = None) -> Scores | None:
    """非常不同意, 2, 3, 4, 非常同意."""
    inner = sorted(filter(is_number, words), key=to_number)
    ends = likely_order([word for word in words if word not in inner])
    if not inner or len(ends) != 2 or not is_whole_scale(ends, least=2):
        return None
    scores = numbered([ends[0], *inner, ends[1]], to_number(inner[0]) - 1)
    is_unbroken = all(to_number(word) == score for word, score in scores[1:-1])
    return scores if is_unbroken and scores[0][1] in ((limits[0],) if limits else (0, 1)) else None
