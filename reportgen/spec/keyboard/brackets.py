"""The repair of a value in [ ] or { }, which may run over several lines."""

import re
from dataclasses import dataclass, field

from reportgen.flow import quote
from reportgen.spec.fields import Typing
from reportgen.spec.keyboard.roles import Role
from reportgen.spec.keyboard.scalars import (
    CURLY_QUOTED,
    QUOTED,
    WIDE_MARKS,
    WIDE_QUOTES,
    Doubt,
    literal_path,
    needs_quotes,
)
from reportgen.spec.tree import MAX_DEPTH

_OPENERS = {"[": "[", "{": "{", "【": "[", "［": "[", "｛": "{"}
_CLOSERS = {"]": "]", "}": "}", "】": "]", "］": "]", "｝": "}"}
_WIDE_COMMAS = "，、；"
_ITEM_END = re.compile(r"\s*(?:$|[,，、；\]}】］｝#])")
# A key runs to a proper colon, as in {是，经常: 3}, unless an entry like 1：男， comes first.
_KEY = re.compile(
    r"(?![^,:：]{0,200}：[^,:]{0,200}，)([^,:\[\]{}]{1,200}?)\s*:(?=\s|$)|([^,:：\[\]{}【】，]{1,200}?)\s*[:：]"
)
_NEXT_OPTION = re.compile(r"\s*[a-z_]{1,20}\s*[:：]")
_NEXT_ENTRY = re.compile(r"[^,:：\[\]{}，、；]{1,200}[:：]")
_BACKTICKS = re.compile(r"(?<![^\s\[(,*/+^:-])`[^`']{1,300}`")
_TWO_ARGUMENTS = re.compile(r"(?i:days|spline|lag|lead|diff) ?(?=[(（])")
_CALL_MARKS = re.compile(r"`[^`]*`|[()（）\[\]{}]")
_MAX_CALL = 300
_COLON = re.compile(r"\s*[:：]")
_MAX_SPAN = 10_000  # how far to look for a closing mark, so that no line costs its length squared


def opens(line: str, start: int, role: Role) -> bool:
    """Whether a list or mapping starts here. 【单选】性别 is a name."""
    mark = line[start]
    if mark not in _OPENERS or mark.isascii():
        return mark in _OPENERS
    if role.may_be_single and not role.lists and mark != "｛":
        return False
    end = _closing(line, start)
    return end is None or bool(_ITEM_END.match(line, end + 1))


def _closing(line: str, start: int) -> int | None:
    depth = 0
    for index in range(start, min(len(line), start + _MAX_SPAN)):
        depth += (line[index] in _OPENERS) - (line[index] in _CLOSERS)
        if depth == 0:
            return index
    return None


@dataclass
class _Frame:
    role: Role
    is_mapping: bool
    is_wide: bool
    separators: str  # the full-width marks that end an item of a list
    value_role: Role | None = None  # in a mapping, None until the entry's key is read


@dataclass
class Brackets:
    """Feed it lines while `is_open`."""

    role: Role
    frames: list[_Frame] = field(default_factory=list)
    open_quote: str = ""
    doubt: Doubt | None = None

    @property
    def is_open(self) -> bool:
        return 0 < len(self.frames) <= MAX_DEPTH

    def feed(self, line: str) -> tuple[str, Doubt | None]:
        self.doubt = None
        pieces: list[str] = []
        position = 0
        while position < len(line) and (self.is_open or not pieces):
            piece, position = self._token(line, position)
            pieces.append(piece)
        rest = line[position:].strip()
        if rest and not rest.strip("，。；,;"):
            self.doubt, rest = Doubt("行末多了标点。", ""), ""
        return "".join(pieces) + (f"  {rest}" if rest else ""), self.doubt

    def _token(self, line: str, start: int) -> tuple[str, int]:
        mark = line[start]
        if self.open_quote:
            rest = QUOTED.match(self.open_quote + line)
            self.open_quote = "" if rest else self.open_quote
            end = rest.end() - 1 if rest else len(line)
            return line[:end], end
        if mark.isspace():
            return " ", start + 1
        if mark == "#" and not line[start - 1 : start].strip():
            return line[start:], len(line)
        if not self.frames or self._nests(line, start):
            return self._open(line, start), start + 1
        frame = self.frames[-1]
        if mark in _CLOSERS:
            self.frames.pop()
            return self._narrow(mark, _CLOSERS[mark]), start + 1
        if mark in "," + _WIDE_COMMAS:
            frame.value_role = None
            return self._narrow(mark, "," if mark == "," else ", "), start + 1
        if frame.is_mapping and frame.value_role is None and (key := self._key(line, start, frame)):
            return key
        return self._scalar(line, start, frame)

    def _narrow(self, typed: str, meant: str) -> str:
        if typed != meant:
            self.doubt = WIDE_MARKS
        return meant

    def _current_role(self) -> Role:
        if not self.frames:
            return self.role
        frame = self.frames[-1]
        return (frame.value_role or Role()) if frame.is_mapping else frame.role

    def _nests(self, line: str, start: int) -> bool:
        frame = self.frames[-1]
        if line[start] in "【［":
            # In [【总分】, 年龄] the wide brackets belong to a name.
            is_value = frame.value_role is not None
            if not is_value and frame.role.lists < 2 and not (frame.is_wide and not frame.is_mapping):
                return False
        return opens(line, start, self._current_role())

    def _open(self, line: str, start: int) -> str:
        mark, role = line[start], self._current_role()
        inside = line[start : _closing(line, start) or start + _MAX_SPAN]
        separators = ""
        if Typing.KEYWORDS in role:
            separators = _WIDE_COMMAS
        elif not mark.isascii() or (Typing.PHRASES in role and "," not in inside):
            separators = "，" if "，" in inside else _WIDE_COMMAS
        self.frames.append(_Frame(role, _OPENERS[mark] == "{", not mark.isascii(), separators))
        return self._narrow(mark, _OPENERS[mark])

    def _key(self, line: str, start: int, frame: _Frame) -> tuple[str, int] | None:
        quoted = QUOTED.match(line, start) or CURLY_QUOTED.match(line, start, start + _MAX_SPAN)
        if quoted and (colon := _COLON.match(line, quoted.end())):
            name, end = quoted[0][1:-1], colon.end()
            key = self._straighten(quoted[0])
        elif plain := _KEY.match(line, start):
            name, end = plain[1] or plain[2], plain.end()
            key = quote(name) if "?" in name or needs_quotes(name) else name
        else:
            return None
        frame.value_role = frame.role.under(name)
        return key + (":" if line[end : end + 1].isspace() else ": "), end

    def _straighten(self, quoted: str) -> str:
        if quoted[0].isascii():
            return literal_path(quoted, self._current_role())
        self.doubt = WIDE_QUOTES
        return quote(quoted[1:-1])

    def _scalar(self, line: str, start: int, frame: _Frame) -> tuple[str, int]:
        if line[start] in "'\"":
            if quoted := QUOTED.match(line, start):
                return self._straighten(quoted[0]), quoted.end()
            self.open_quote = line[start]
            return line[start:], len(line)
        curly = CURLY_QUOTED.match(line, start, start + _MAX_SPAN)
        if curly and _ITEM_END.match(line, curly.end()):
            return self._straighten(curly[0]), curly.end()
        end = _plain_end(line, start, frame)
        text = line[start:end].rstrip()
        # YAML would end the name at the mark in 是否吸烟? or 浓度[mg].
        is_cut = "`" in text or (re.search(r"[?\[{,]", text) is not None and ": " not in text)
        return quote(text) if is_cut or needs_quotes(text, self._current_role()) else text, start + len(text)


def _call_end(line: str, start: int) -> int:
    """Past the parenthesis that closes the one at `start`, so that its comma parts no items. Else `start`."""
    depth = 0
    for mark in _CALL_MARKS.finditer(line, start, start + _MAX_CALL):
        if mark[0] in "[]{}":
            break
        depth += (mark[0] in "(（") - (mark[0] in ")）")
        if not depth:
            return mark.end()
    return start


def _plain_end(line: str, start: int, frame: _Frame) -> int:
    """Where an unquoted item ends: at the first separator outside its own brackets and backticks."""
    next_key = _NEXT_ENTRY if frame.role.entry else _NEXT_OPTION
    brackets = parentheses = 0
    escaped_until = start
    for index in range(start, len(line)):
        mark = line[index]
        if index >= escaped_until and (escaped := _BACKTICKS.match(line, index)):
            escaped_until = escaped.end()
        if index >= escaped_until and (call := _TWO_ARGUMENTS.match(line, index)):
            escaped_until = _call_end(line, call.end())
        if index < escaped_until:
            continue
        brackets += (mark in _OPENERS) - (mark in _CLOSERS)
        parentheses += (mark in "(（") - (mark in ")）")
        if brackets < 0 or (mark == "," and not brackets) or (mark == "#" and line[index - 1].isspace()):
            return index
        if mark not in _WIDE_COMMAS or brackets or parentheses > 0:
            continue
        if next_key.match(line, index + 1) if frame.is_mapping else mark in frame.separators:
            return index
    return len(line)
