"""A spec file, saved at each change, with its earlier texts in a hidden file beside it for undo."""

import codecs
import json
import os
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from reportgen.errors import Problem, ReportgenError, refuse
from reportgen.spec.tree import Fault
from reportgen.spec.yaml_file import CONTROL, MAX_BYTES, parse_yaml, read_text, refusal
from reportgen.web.editing.edits import Edit, edited
from reportgen.web.editing.values import written_out

MAX_UNDO = 100
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.3)


class ChangedOutside(ReportgenError):
    """The file is not the one that the page last saw."""


@dataclass
class _History:
    revision: str = ""  # of the text that it leads to
    earlier: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)
    typing: str = ""  # the field of the last change: a run of keystrokes is undone as one


class StoredSpec:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        self._history_file = path.with_name(f".{path.name}.undo")
        self._history = _History(self.revision)
        with suppress(OSError, ValueError, TypeError):
            if not self._history_file.is_symlink():
                history = _History(**json.loads(self._history_file.read_bytes()))
                if history.revision == self.revision:  # else undo would overwrite an edit made outside
                    self._history = history

    @property
    def revision(self) -> str:
        return sha256(self.text.encode()).hexdigest()

    @property
    def can_undo(self) -> bool:
        return bool(self._history.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.later)

    def values(self) -> dict[str, Any]:
        return _values(self.text, self.path.name)

    def expect(self, revision: str) -> None:
        if revision != self.revision:
            message = "这个文件在别处被修改过，刚才的改动没有写入。"
            raise ChangedOutside(Problem(message, hint="已载入新的内容，请再改一次。"))

    def edit(self, edits: Sequence[Edit], typing: str = "") -> None:
        self.values()  # a text that does not parse can only be mended as text
        try:
            text = edited(self.text, edits)
        except (LookupError, TypeError, ValueError, YAMLError):
            raise refuse("无法在配置文件中作这项改动。", "请在“配置文本”中直接修改。") from None
        _values(text, self.path.name)
        self.replace(text, typing)

    def replace(self, text: str, typing: str = "") -> None:
        history = self._history
        if text == self.text:
            return
        if not (typing and typing == history.typing):
            history.earlier = [*history.earlier, self.text][-MAX_UNDO:]
        history.later, history.typing = [], typing
        self._save(text)

    def step(self, *, back: bool) -> None:
        history = self._history
        source, target = (history.earlier, history.later) if back else (history.later, history.earlier)
        if source:
            target.append(self.text)
            history.typing = ""
            self._save(source.pop())

    def _save(self, text: str) -> None:
        content = _saved_like(checked_bytes(text), self.path.read_bytes())
        if not os.access(self.path, os.W_OK):
            raise refuse("配置文件是只读的，改动没有写入。", "请去掉它的只读属性。", place=self.path.name)
        self.expect(sha256(read_text(self.path).encode()).hexdigest())
        _write(self.path.resolve(), content, like=self.path)
        self.text = text
        self._history.revision = self.revision
        with suppress(OSError):  # the change itself is safe
            _write(self._history_file, json.dumps(asdict(self._history)).encode(), like=self.path)


def checked_bytes(text: str) -> bytes:
    """Only what can be read back is written."""
    if control := CONTROL.search(text):
        raise refuse(f"含有不可见的控制字符（U+{ord(control[0]):04X}），改动没有写入。", "请重新输入。")
    content = text.encode()
    if len(codecs.BOM_UTF8) + len(content) + text.count("\n") > MAX_BYTES:
        raise refuse(f"配置文件将超过 {MAX_BYTES // 1024} KB 的上限，改动没有写入。", "请分成几份报告。")
    return content


def _saved_like(content: bytes, old: bytes) -> bytes:
    """Its line ends and its BOM stay. GBK and UTF-16 become UTF-8 with a BOM, by which Notepad knows it."""
    if b"\r\n" in old.replace(b"\0", b""):
        content = content.replace(b"\n", b"\r\n")
    is_plain = old.decode(errors="ignore").encode() == old and not old.startswith(codecs.BOM_UTF8)
    return content if is_plain else codecs.BOM_UTF8 + content


def _values(text: str, name: str) -> dict[str, Any]:
    faults: list[Fault] = []
    root = parse_yaml(text, name, faults)
    if faults:
        raise refusal(faults)
    return written_out(root.plain())


def _write(path: Path, content: bytes, *, like: Path) -> None:
    """Whole or not at all, and no more open to others than `like` is."""
    new = path.with_name(f".reportgen-{os.urandom(6).hex()}")
    try:
        new.touch(0o600)
        new.write_bytes(content)
        with suppress(OSError):  # a file system without permissions
            shutil.copymode(like, new)
        for pause in _RETRY_SECONDS:
            with suppress(PermissionError):  # on Windows, while a worker or a virus scanner reads the file
                return os.replace(new, path)
            time.sleep(pause)
        os.replace(new, path)
    finally:
        new.unlink(missing_ok=True)
