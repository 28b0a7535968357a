"""A spec as a tree whose nodes remember where they were written."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from reportgen.errors import Answer, KeyPath, Problem, refuse

MAX_DEPTH = 12
MAX_VALUES = 10_000


@dataclass(frozen=True)
class Origin:
    """A line of a file, or for a spec given from Python, the keys that lead to a value."""

    name: str
    line: int = 0
    text: str = ""
    keys: KeyPath = field(default=(), compare=False)  # see `Node.located`

    def __str__(self) -> str:
        return f"{self.name} 第{self.line}行" if self.line else self.name


@dataclass(frozen=True)
class Fault:
    """A problem whose place can still be sorted."""

    origin: Origin
    message: str
    hint: str
    answers: tuple[Answer, ...] = field(default=(), compare=False)

    def problem(self) -> Problem:
        origin = self.origin
        return Problem(self.message, str(origin), self.hint, "", self.answers, origin.keys, origin.line)


@dataclass(frozen=True)
class Node:
    """A value of a mapping has the origin of its key. None is a key with nothing after it."""

    value: "dict[str, Node] | list[Node] | str | float | None"
    origin: Origin

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> "list[Node]":
        """One value may stand for a list of one."""
        return self.value if isinstance(self.value, list) else [] if self.value is None else [self]

    def holding(self, value: "dict[str, Node] | list[Node] | str") -> "Node":
        return replace(self, value=value)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def at(self, path: KeyPath) -> "Node":
        """The node at `path`, or the last one on the way that exists."""
        node = self
        for step in path:
            if isinstance(step, str) and step in node.entries:
                node = node.entries[step]
            elif isinstance(step, int) and isinstance(node.value, list) and step < len(node.value):
                node = node.value[step]
            elif step != 0:  # one value may stand for a list of one
                break
        return node

    def origin_of(self, path: KeyPath) -> Origin:
        """The nearest line, with keys that go all the way, as a key that is lacking has no line."""
        return replace(self.at(path).origin, keys=(*self.origin.keys, *path))

    def located(self, keys: KeyPath = ()) -> "Node":
        """Each origin with the keys that lead to it from here."""
        value = self.value
        if isinstance(value, dict):
            value = {key: child.located((*keys, key)) for key, child in value.items()}
        elif isinstance(value, list):
            value = [child.located((*keys, index)) for index, child in enumerate(value)]
        return Node(value, replace(self.origin, keys=keys))

    def texts(self) -> Iterator[tuple[str, Origin]]:
        """Every key and scalar from here down, in the order written."""
        if isinstance(self.value, dict):
            for key, child in self.value.items():
                yield key, child.origin
                yield from child.texts()
        elif isinstance(self.value, list):
            for child in self.value:
                yield from child.texts()
        elif self.value is not None:
            yield str(self.value), self.origin


def from_python(spec: Mapping[str, Any]) -> Node:
    count = 0

    def convert(value: Any, name: str, depth: int) -> Node:
        nonlocal count
        count += 1
        if depth > MAX_DEPTH or count > MAX_VALUES:
            raise refuse(
                f"嵌套超过{MAX_DEPTH}层，或内容超过{MAX_VALUES}项。",
                "请检查字典是否包含了它自身或整份数据。",
                place=name,
            )
        if hasattr(value, "tolist"):  # numpy and pandas values, such as `frame.columns[1:]`
            value = value.tolist()
        if isinstance(value, Mapping):
            value = {str(key): convert(item, f"{name}[{key!r}]", depth + 1) for key, item in value.items()}
        elif isinstance(value, list | tuple | range):
            value = [convert(item, f"{name}[{index}]", depth + 1) for index, item in enumerate(value)]
        elif isinstance(value, os.PathLike):
            value = os.fspath(value)
        elif isinstance(value, set | frozenset):
            raise refuse("集合没有固定的顺序。", "请改用列表。", place=name)
        elif not isinstance(value, int | float | None):
            value = str(value)
        return Node(value, Origin(name))

    return convert(spec, "spec", 0)
