"""Several columns by one name: a run such as B1..B20, or all the columns of a question."""

import re
from collections.abc import Callable, Sequence

from reportgen.data.table import Table
from reportgen.data.text import fold, shorten
from reportgen.errors import refuse

_RUN = re.compile(r"(.+?)\s*(?:\.{2,3}|。{2,3}|…+|~)\s*(.+)")
_QUESTION = re.compile(r"(?:[Qq]|第)?(\d{1,3})题?(?:_(\d{1,3}))?")
_SERIAL = re.compile(r"(\D*?)(\d+)\D{0,2}")


def may_be_several(text: str) -> bool:
    """As far as the spec alone can tell."""
    return bool(_RUN.fullmatch(fold(text)) or _QUESTION.fullmatch(fold(text)))


def columns_named(table: Table, find: Callable[[str], str | None], text: str) -> list[str]:
    """In the file's order. Empty if the text is neither a run nor a question."""
    text = fold(text)
    if find(text) or not (run := _RUN.fullmatch(text)):
        return [] if find(text) and not text.isdigit() else _one_name(table, find, text)
    first, last = (_one_name(table, find, end) for end in run.groups())
    if not first and not last:
        return []
    if not first or not last:
        hint = "一串题项写作“第一列..最后一列”，两端都须是数据中的列名或题号。"
        raise refuse(f"“{text}”中的“{run[2] if first else run[1]}”不是数据中的列。", hint, quote=text)
    start, stop = table.names.index(first[0]), table.names.index(last[-1])
    if start > stop:
        message = f"在数据中，“{run[1]}”排在“{run[2]}”之后。"
        raise refuse(message, "“..”按各列在数据中的先后顺序取列，请把靠前的写在前面。", quote=text)
    names = list(table.names[start : stop + 1])
    if strangers := _strangers(names):
        shown = "”“".join(map(shorten, strangers[:5]))
        message = f"在数据中，“{run[1]}”和“{run[2]}”之间还夹着“{shown}”{'等' * (len(strangers) > 5)}。"
        raise refuse(message, "请分段写或逐个列出，如 [B1..B5, B7..B9]。", quote=text)
    return names


def _one_name(table: Table, find: Callable[[str], str | None], text: str) -> list[str]:
    if name := find(text):
        return [name]
    if not (asked := _QUESTION.fullmatch(text)):
        return []
    number = int(asked[1])
    parts = {name: question for name, question in table.questions.items() if question.number == number}
    if not all(question.code for question in parts.values()):
        shown = "”“".join(map(shorten, list(parts)[:3]))
        hint = "问卷的题号不止一套，请改写列名；一串题项可写作“第一列..最后一列”。"
        raise refuse(f"“{shown}”的题号都是{number}，无法确定“{text}”指哪一题。", hint, quote=text)
    return [name for name, part in parts.items() if not asked[2] or part.code == f"Q{number}_{asked[2]}"]


def _strangers(names: Sequence[str]) -> list[str]:
    """Of a run whose ends are numbered alike, the columns that are not."""
    stems = [serial[1].casefold() if (serial := _SERIAL.fullmatch(name)) else None for name in names]
    if not stems[0] or stems[0] != stems[-1]:
        return []
    return [name for name in names if not re.match(rf"{re.escape(stems[0])}\d", name.casefold())]
