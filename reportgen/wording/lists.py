"""Enumerations of bounded length."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

MAX_LISTED = 12


def listing(narrator: Narrator, items: Sequence[Value], most: int = MAX_LISTED) -> Value:
    if len(items) <= most:
        return list(items)
    return narrator.say("list.cut", items=join(items[: most - 2], "、"), count=len(items))


def row_list(narrator: Narrator, numbers: Sequence[int]) -> Text:
    numbers = list(dict.fromkeys(numbers))  # frequency weights repeat them
    shown = join(numbers[:8], "、")
    return narrator.say("list.rows" if len(numbers) <= 8 else "list.rows_cut", rows=shown, count=len(numbers))
