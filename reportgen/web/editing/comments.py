"""Comments and blank lines, tied to the entry that they stand above or beside.

ruamel.yaml hangs them on whatever comes before, so one above an analysis would stay behind when that
moves, and vanish with its neighbour. They are lifted off before it reads the text, and put back after.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

import yaml

from reportgen.errors import KeyPath

_COMMENT = re.compile(r"(?:^|\s+)#")


@dataclass
class _Note:
    path: KeyPath | None  # None once its entry is gone
    above: list[str] = field(default_factory=list)
    beside: str = ""
    whole_line: str = ""


class Comments:
    def __init__(self, text: str) -> None:
        lines = text.removesuffix("\n").split("\n") if text else []
        starts = dict(reversed([(line, path) for path, line in _entries(text)]))  # the outermost of each line
        cuts = _comment_columns(text)
        self._head: list[str] = []
        self._notes: list[_Note] = []
        bare: list[str] = []
        waiting: list[str] = []
        for number, line in enumerate(lines):
            cut = cuts.get(number, len(line))
            if number in cuts and not line[:cut].strip():
                (waiting if bare else self._head).append(line)
                continue
            bare.append(line[:cut])
            if number in starts or not self._notes:
                self._notes.append(_Note(starts.get(number), waiting, whole_line=line))
                waiting = []
            self._notes[-1].beside += line[cut:]
        self._notes.append(_Note(None, waiting))
        self.bare_text = "".join(f"{line}\n" for line in bare)

    def follow(self, moved: Callable[[KeyPath], KeyPath | None]) -> None:
        for note in self._notes:
            note.path = note.path and moved(note.path)

    def put_back(self, text: str) -> str:
        """What stood with an entry that is gone stays too, above the next."""
        lines = [*text.removesuffix("\n").split("\n"), ""]
        places = dict(_entries(text))
        above: dict[int, list[str]] = defaultdict(list)
        carried: list[str] = []
        for note in self._notes:
            carried += note.above
            if note.path in places:
                above[places[note.path]] += carried
                lines[places[note.path]] += note.beside
                carried = []
            elif note.beside:
                carried.append(re.sub(r"^\s*", r"\g<0># ", note.whole_line, count=1))
        above[len(lines) - 1] += carried
        whole = (line for number, own in enumerate(lines) for line in (*above[number], own))
        return "\n".join([*self._head, *whole])


def _entries(text: str) -> Iterator[tuple[KeyPath, int]]:
    """Each with its first line. A single value in a list goes by its text, as lists are replaced whole."""

    def under(node: yaml.Node | None, path: KeyPath) -> Iterator[tuple[KeyPath, int]]:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield (*path, str(key.value)), key.start_mark.line
                yield from under(value, (*path, str(key.value)))
        elif isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                step = item.value if isinstance(item, yaml.ScalarNode) else index
                yield (*path, step), item.start_mark.line
                yield from under(item, (*path, step))

    for document in yaml.compose_all(text, Loader=yaml.BaseLoader):
        yield from under(document, ())


def _comment_columns(text: str) -> dict[int, int]:
    """By line, where its comment begins; 0 for a blank line. Neither counts within a value."""
    is_value = bytearray(len(text) + 1)
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, end = token.start_mark.index, token.end_mark.index
            is_value[start:end] = b"\1" * (end - start)
    lines = text.split("\n")
    columns = {}
    offsets = accumulate((len(line) + 1 for line in lines), initial=0)
    for number, (line, offset) in enumerate(zip(lines, offsets, strict=False)):
        marks = (mark.start() for mark in _COMMENT.finditer(line) if not is_value[offset + mark.end() - 1])
        if not line.strip() and not is_value[offset]:
            columns[number] = 0
        elif (column := next(marks, None)) is not None:
            columns[number] = column
    return columns
