"""Paths as a spec writes them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from reportgen.data.file_names import as_stored
from reportgen.errors import refuse

_boundary: ContextVar[Path | None] = ContextVar("boundary", default=None)


def resolve(folder: Path, text: str) -> Path:
    """Relative to `folder`. Backslashes separate on every system, so a spec from Windows builds anywhere."""
    path = folder / os.path.expanduser(text.replace("\\", "/"))
    boundary = _boundary.get()
    if boundary and not is_within(path, boundary):
        hint = "页面只读写这个文件夹中的文件。请把它复制进来，或用 reportgen open 打开包含两者的文件夹。"
        raise refuse(f"“{text}”不在打开的文件夹中。", hint, quote=text)
    return path


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Whatever a spec names beyond the folder is refused."""
    token = _boundary.set(folder.resolve())
    try:
        yield
    finally:
        _boundary.reset(token)


def is_within(path: Path, folder: Path) -> bool:
    """`folder` is resolved. The spelling is judged first: merely to look at //host/share is to connect."""
    if "\0" in str(path) or not Path(os.path.abspath(path)).is_relative_to(folder):
        return False
    return Path(os.path.realpath(as_stored(path))).is_relative_to(folder)
