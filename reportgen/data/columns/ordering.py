"""The order of levels that nobody has declared."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from reportgen.data import limits
from reportgen.data.columns.bands import read_band

_SCALES = (
    "文盲 未上学 小学以下 小学及以下 小学 初中以下 初中及以下 初中 高中以下 高中及以下 高中 高中/中专 中专 "
    "高中及以上 大专及以下 大专 专科 大专及以上 大学 本科 本科及以上 本科以上 研究生 研究生及以上 硕士 "
    "硕士及以上 博士",
    "从不 从未 从来不 从来没有 从没有 完全没有 没有 无 几乎不 几乎从不 几乎没有 极少 很少 较少 不经常 "
    "偶尔 有时 有时候 一般 较多 时常 经常 常常 很多 频繁 很频繁 非常频繁 几乎总是 几乎每天 总是 一直 每天",
    "完全没有 几乎没有 没有 很少 比较少 有一点 中等 中等程度 一般 比较多 较多 很多 非常多 极其多",
    "很差 不及格 不合格 差 较差 及格 合格 中 中等 一般 较好 良 良好 好 很好 优 优秀",
    "无 正常 轻微 轻度 轻中度 中度 中重度 重度 极重度",
    "never rarely seldom occasionally sometimes often frequently usually always",
    "poor fair good excellent",
    "none mild moderate severe",
    "low medium high",
)
_EFFICACY = [
    "死亡",
    "明显恶化",
    "中度恶化",
    "轻度恶化",
    "恶化",
    "加重",
    "无效",
    "无变化",
    "轻度好转",
    "中度好转",
    "好转",
    "有效",
    "明显好转",
    "显效",
    "基本痊愈",
    "痊愈",
    "治愈",
]
_SERIES = (
    "一二三四五六七八九十",
    "甲乙丙丁戊己庚辛壬癸",
    "ⅠⅡⅢⅣⅤⅥ",
    "无低中高",
    "无轻中重",
    "小中大",
    "早中晚",
    "东中西",
    "春夏秋冬",
)
# A rating is a degree, perhaps a negation, and the word that the whole scale shares.
_DEGREES = {
    "完全|极其|极度|极|绝对|根本|一点[也都]|completely |extremely ": 7,
    "非常|十分|特别|强烈|strongly ": 6,
    "很|相当|very ": 5,
    "": 4,
    "比较|较为|较|基本上?|大部分|somewhat |fairly ": 3,
    "有点儿?|有些|有一点|部分|略微?|稍微?|还算|slightly ": 1,
}
_NEGATIONS = {"不(?:太|大|很|怎么|是很)|not very ": 2, "不|没有?|not |dis|un": 0, "": 0}  # and their degrees
_OPPOSITES = {"反对": "同意|赞成|赞同|支持", "差": "好", "低": "高", "少": "多", "弱": "强", "小": "大"}
_OPPOSITES |= {"困难": "容易", "讨厌": "喜欢"}
_MIDDLE = re.compile(
    "一般般?|中立|中性|中等|适中|普通|还行|不确定|不一定|说不[清准]|不好说|无所谓|(?:既不|说不上).+|"
    "neutral|undecided|neither .+"
)
_OFF_THE_SCALE = re.compile("其[他它]|不知道|不清楚|不详|未知|不适用|拒绝回答|other|unknown|don't know")
_NOTHING = re.compile("无|没有|从不|从未|无收入|none|never")
_NEVER = re.compile("从不|从未|从来不|从来没有|从没有|完全没有|没有|几乎不|几乎从不|几乎没有|never")
_ALWAYS = re.compile("总是|几乎总是|一直|每天|几乎每天|非常频繁|非常多|极其多|always")
_TIMES_A_YEAR = {"年": 1, "季度": 4, "月": 12, "周": 52, "星期": 52, "天": 365, "日": 365}
_RATE = re.compile(rf"[每一]个?({'|'.join(_TIMES_A_YEAR)})(.*)")


def natural_order(levels: list[str]) -> list[str]:
    """A scale in its own order, then 其他 and the like; otherwise numbers by size and Chinese by pinyin."""
    levels = sorted(levels, key=_spelling)
    if len(levels) > limits.LEVELS:
        return levels
    aside = [level for level in levels if _OFF_THE_SCALE.fullmatch(level.casefold())]
    # 不清楚 is on the scale of 清楚.
    for last in ([], aside) if aside else ([],):
        scale = [level for level in levels if level not in last]
        for rank in _RANKINGS:
            if (ranks := rank([level.casefold() for level in scale])) is not None:
                return [scale[at] for at in sorted(range(len(scale)), key=ranks.__getitem__)] + last
    return levels


def is_ranked(levels: Sequence[str]) -> bool:
    """Whether the levels, as they stand, run along a scale. 甲乙丙 and Ⅰ型 have an order but no rank."""
    if any(level.startswith(("甲", "乙", "东", "春", "夏")) or level.endswith("型") for level in levels):
        return False
    rankings = (rank([level.casefold() for level in levels]) for rank in _RANKINGS)
    return any(ranks and sorted(ranks) in (list(ranks), list(ranks)[::-1]) for ranks in rankings)


def efficacy_direction(levels: Sequence[str]) -> int:
    """1 if three levels or more run from a bad result of a treatment to a good one, −1 if back, else 0."""
    if len(levels) < 3 or not set(levels) <= set(_EFFICACY):
        return 0
    ranks = list(map(_EFFICACY.index, levels))
    return (ranks == sorted(ranks)) - (ranks == sorted(ranks, reverse=True))


def is_off_the_scale(level: str, levels: Sequence[str]) -> bool:
    """不清楚 is on the scale of 清楚."""
    return bool(_OFF_THE_SCALE.fullmatch(level.casefold())) and level.removeprefix("不") not in (
        other for other in levels if other != level
    )


def is_whole_scale(levels: Sequence[str], least: int = 4) -> bool:
    """Whether rising levels reach both ends of a rating or frequency scale, in the only possible order."""
    folded = [level.casefold() for level in levels]
    if len(folded) < least:
        return False
    if (ranks := _ratings(folded)) is None:
        is_frequency = _NEVER.fullmatch(folded[0]) and _ALWAYS.fullmatch(folded[-1])
        return bool(is_frequency and _listed(folded))
    # 比较同意 stands below 同意 in some questionnaires, and above it in others.
    is_doubtful = {3, 4} <= set(ranks) or {-3, -4} <= set(ranks) or len(set(ranks)) < len(ranks)
    return not is_doubtful and sum(rank < 0 for rank in ranks) == sum(rank > 0 for rank in ranks)


def _listed(levels: list[str]) -> Sequence[Any] | None:
    for scale in map(str.split, _SCALES):
        if all(level in scale for level in levels):
            return list(map(scale.index, levels))
    return None


def _one_character(levels: list[str]) -> Sequence[Any] | None:
    """一年级, 二年级 or 轻度, 中度, 重度."""
    if len({len(level) for level in levels}) == 1:
        varying = [chars for chars in zip(*levels, strict=True) if len(set(chars)) > 1]
        for series in _SERIES:
            if len(varying) == 1 and set(varying[0]) <= set(series):
                return list(map(series.index, varying[0]))
    return None


def _ratings(levels: list[str]) -> Sequence[Any] | None:
    stems: set[str] = set()
    ranks = []
    for level in levels:
        stem, rank = ("", 0) if _MIDDLE.fullmatch(level) else _rating(level)
        stems.update([stem] if stem else [])
        ranks.append((stem, rank))
        if len(stems) > 2:
            return None
    against = {stem for stem in stems & _OPPOSITES.keys() if stems.intersection(_OPPOSITES[stem].split("|"))}
    if len(stems - against) != 1:
        return None
    return [-rank if stem in against else rank for stem, rank in ranks]


def _rating(level: str) -> tuple[str, int]:
    """The shared word, and a rank that is negative if the level denies it."""
    degree, rest = _take(_DEGREES, level)
    softened, stem = _take(_NEGATIONS, rest)
    return stem, degree if stem == rest else -(softened or degree)


def _take(prefixes: dict[str, int], text: str) -> tuple[int, str]:
    for words, value in prefixes.items():
        if words and (match := re.match(rf"(?:{words})(?=.)", text)):
            return value, text[match.end() :]
    return prefixes[""], text


def _bands(levels: list[str]) -> Sequence[Any] | None:
    """18以下, 18~25, 25以上; and 每月1次, 每周1-2次."""
    ranks: list[tuple[float, ...]] = []
    for level in levels:
        rate = _RATE.fullmatch(level)
        band = read_band(rate[2] if rate else level)
        if _NOTHING.fullmatch(level):
            ranks.append((-1,))
        elif band or rate:
            ranks.append((_TIMES_A_YEAR[rate[1]] if rate else 0, *(band.position if band else (1, 0))))
        else:
            return None
    return ranks


_RANKINGS: tuple[Callable[[list[str]], Sequence[Any] | None], ...] = (
    _listed,
    _one_character,
    _ratings,
    _bands,
)


def _spelling(level: str) -> tuple[list[bytes | float], str]:
    parts = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", re.sub(r"^[<≤>≥]=?\s*(?=\d)", "", level.casefold()))
    # GB 18030 has the common characters in pinyin order.
    key = [float(part) if at % 2 else part.encode("gb18030", "replace") for at, part in enumerate(parts)]
    if level.startswith((">", "≥")):
        key.insert(2, b"\xff")
    return key, level
