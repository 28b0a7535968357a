"""Derived variables that use one another: no circles, and no more than so many levels."""

from collections.abc import Iterator
from contextlib import contextmanager

from reportgen.errors import refuse

MAX_DEPTH = 20


class Nesting:
    def __init__(self) -> None:
        self._open: list[str] = []  # being worked out, the outermost first
        self._depths: dict[str, int] = {}

    @contextmanager
    def resolving(self, name: str) -> Iterator[None]:
        if name in self._open:
            chain = " → ".join([*self._open[self._open.index(name) :], name])
            hint = "派生变量不能直接或间接地用到它自己，请改写其中一个定义。"
            raise refuse(f"派生变量循环引用：{chain}。", hint, quote=name)
        self.use(name)
        self._open.append(name)
        try:
            yield
        finally:
            self._open.pop()

    def use(self, name: str) -> None:
        """A variable that is already worked out counts with all its levels."""
        for depth, user in enumerate(reversed(self._open), self._depths.get(name, 1) + 1):
            if depth > MAX_DEPTH:
                raise refuse(f"派生变量层层引用，超过了{MAX_DEPTH}层。", "请合并一些定义。", quote=name)
            self._depths[user] = max(self._depths.get(user, 1), depth)
