"""Enumerations of bounded length."""

from collections.abc import Mapping, Sequence

from reportgen.document.text import Text, plain
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

MAX_LISTED = 12
_ORDINALS = "一二三四五六七八九十"


def listing(narrator: Narrator, items: Sequence[Value], most: int = MAX_LISTED) -> Value:
    if len(items) <= most:
        return list(items)
    return narrator.say("list.cut", items=join(items[: most - 2], "、"), count=len(items))


def either(items: Sequence[Value]) -> Text:
    """甲、乙或丙, for a sentence that denies something of each."""
    # 是否 and 有无 would be read with all that follows them.
    *earlier, last = sorted(items, key=lambda item: plain(join([item])).startswith(("是否", "有无"))) or [()]
    return join([join(earlier, "、"), last], "或")


def most_columns(columns: Mapping[Text, Sequence[Value]]) -> Text:
    """What three columns or more have, and most of them, so that a note need name only the others."""
    total = sum(map(len, columns.values()))
    return next((name for name, own in columns.items() if len(own) > max(2, total / 2)), ())


def row_list(narrator: Narrator, numbers: Sequence[int]) -> Text:
    numbers = list(dict.fromkeys(numbers))  # frequency weights repeat them
    shown = join(numbers[:8], "、")
    return narrator.say("list.rows" if len(numbers) <= 8 else "list.rows_cut", rows=shown, count=len(numbers))


def in_turn(narrator: Narrator, texts: Sequence[Text]) -> list[Text]:
    """Numbered as the style numbers the points of a conclusion. One alone takes no number."""
    if not 1 < len(texts) <= len(_ORDINALS):
        return list(texts)
    return [
        narrator.say("conclusion.item", number=number, ordinal=_ORDINALS[number - 1]) + text
        for number, text in enumerate(texts, 1)
    ]
