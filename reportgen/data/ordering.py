"""The order of levels that nobody has declared."""

import re

_SCALES = (
    "文盲 小学及以下 小学 初中及以下 初中 高中及以下 高中 中专 大专 专科 大专及以上 大学 本科 本科及以上 "
    "研究生 硕士 硕士及以上 博士",
    "非常不同意 很不同意 不同意 不太同意 一般 中立 比较同意 同意 非常同意",
    "非常不满意 很不满意 不满意 不太满意 一般 比较满意 满意 很满意 非常满意",
    "从不 很少 偶尔 有时 经常 总是",
    "很差 差 较差 中 一般 较好 良 好 很好 优",
    "low medium high",
)
_SERIES = (
    "一二三四五六七八九十",
    "甲乙丙丁戊己庚辛壬癸",
    "无低中高",
    "无轻中重",
    "小中大",
    "早中晚",
    "东中西",
    "春夏秋冬",
)


def natural_order(levels: list[str]) -> list[str]:
    """A known scale in its own order; otherwise numbers by size and Chinese by pinyin."""
    for scale in map(str.split, _SCALES):
        if all(level.casefold() in scale for level in levels):
            return sorted(levels, key=lambda level: (scale.index(level.casefold()), level))
    # 一年级, 二年级 or 轻度, 中度, 重度: the levels differ in one character.
    if len({len(level) for level in levels}) == 1:
        varying = [chars for chars in zip(*levels, strict=True) if len(set(chars)) > 1]
        for series in _SERIES:
            if len(varying) == 1 and set(varying[0]) <= set(series):
                return [level for _, level in sorted(zip(map(series.index, varying[0]), levels, strict=True))]
    return sorted(levels, key=_key)


def _key(level: str) -> tuple[list[bytes | float], str]:
    # <18 comes before 18-25, and >60 after 46-60.
    text = re.sub(r"^[<≤>≥]=?\s*(?=\d)", "", level.casefold())
    parts = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", text)
    # GB 18030 has the common characters in pinyin order.
    key = [float(part) if at % 2 else part.encode("gb18030", "replace") for at, part in enumerate(parts)]
    if level.startswith((">", "≥")):
        key.insert(2, b"\xff")
    return key, level
