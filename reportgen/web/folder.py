"""The folder that was opened: what it holds, and the files that the page adds to it."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import IO, Any

from reportgen.data import limits
from reportgen.data.file_names import as_stored, legible
from reportgen.data.read import SUFFIXES
from reportgen.errors import InputError, refuse
from reportgen.flow import flow
from reportgen.spec.paths import is_within
from reportgen.spec.yaml_file import MAX_BYTES, read_text

SPEC_SUFFIXES = (".yaml", ".yml", ".json")
MAX_LISTED = 200
_MAX_SEARCHED = 5000  # files; a home folder may have been opened
_DEPTH = 2  # folders below the one that was opened
_MAX_NAME_BYTES = 180  # leaves room for the names of the outputs
_OF_SPECS = re.compile(r"""^[^\w\n]*(data|analyses|y)\s*[:：]|"(data|analyses)"\s*:""", re.MULTILINE)
_OF_OUR_JSON = re.compile(r'"(schema_version|\$defs)"\s*:')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def file(self, name: str, suffixes: tuple[str, ...] | None = None) -> Path:
        path = self.path / name
        if not is_within(path, self.path) or (suffixes and path.suffix.lower() not in suffixes):
            raise refuse(f"不能打开“{name}”。", "页面只读写打开的文件夹中的数据文件和配置文件。")
        if not os.path.isfile(path := as_stored(path)):
            raise refuse(f"找不到“{name}”。", "它可能已被移走或改名。")
        return path

    def name(self, path: Path) -> str:
        return legible(path.relative_to(self.path).as_posix())

    def listing(self) -> dict[str, list[dict[str, Any]]]:
        """The latest first."""
        found = [path for path in islice(self._walk(), _MAX_SEARCHED) if self._is_listed(path)]
        found.sort(key=lambda path: -path.stat().st_mtime)
        records = [
            (path, {"name": self.name(path), "time": path.stat().st_mtime, "size": path.stat().st_size})
            for path in found[:MAX_LISTED]
        ]
        return {
            "specs": [record for path, record in records if is_spec(path) and _names_data(path)],
            "data": [record for path, record in records if not is_spec(path)],
        }

    def _walk(self) -> Iterator[Path]:
        for parent, folders, files in os.walk(self.path):
            is_deep = len(Path(parent).relative_to(self.path).parts) == _DEPTH
            folders[:] = [name for name in folders if not (is_deep or name[0] == "." or name == "output")]
            yield from (Path(parent, name) for name in files if not name.startswith((".", "~$")))

    def _is_listed(self, path: Path) -> bool:
        is_known = path.suffix.lower() in (*SUFFIXES, *SPEC_SUFFIXES)
        return is_known and is_within(path, self.path) and path.is_file()

    def receive(self, name: str, stream: IO[bytes], size: int) -> tuple[Path, bool]:
        """A dropped file's place here, and whether it is new. It never takes that of another."""
        target = self.path / _plain_name(name)
        if target.suffix.lower() not in (*SUFFIXES, *SPEC_SUFFIXES):
            hint = "可以使用 Excel、CSV、SPSS、Stata 和 SAS 的数据文件，或本程序的配置文件（.yaml）。"
            raise refuse(f"不能读取“{name}”这种文件。", hint)
        if is_spec(target) and size > MAX_BYTES:
            raise refuse(f"“{name}”超过了配置文件 {MAX_BYTES // 1024} KB 的上限。", "请确认选对了文件。")
        limits.check_size(size, limits.FILE_BYTES, "文件的大小")
        arriving = self.path / f".reportgen-{os.urandom(6).hex()}"  # half a file must not pass for the data
        try:
            with arriving.open("xb") as file:
                shutil.copyfileobj(stream, file)
            for path in numbered(target):
                if create(path, b""):
                    return arriving.replace(path), True
                if (
                    is_within(path, self.path)
                    and path.is_file()
                    and filecmp.cmp(arriving, path, shallow=False)
                ):
                    return path, False
        finally:
            arriving.unlink(missing_ok=True)
        raise AssertionError("the names never end")

    def spec_for(self, data: Path, *, fresh: bool) -> Path:
        """The spec that is named after a data file and reads it, or else a new one."""
        name = flow(legible(data.name))
        for path in numbered(data.with_name(f"{legible(data.stem)}.yaml")):
            if create(path, f"data:\n  file: {name}\n".encode()):
                return path
            if not fresh and is_within(path, self.path) and _names_data(path, name):
                return path
        raise AssertionError("the names never end")


def is_spec(path: Path) -> bool:
    return path.suffix.lower() in SPEC_SUFFIXES


def check_spec(path: Path) -> None:
    read_text(path)
    if path.suffix.lower() == ".json" and not _names_data(path):
        raise refuse(f"“{legible(path.name)}”不是配置文件。", "JSON 格式的数据请先另存为 Excel 或 CSV 文件。")


def create(path: Path, content: bytes) -> bool:
    """False if the name is taken. The system decides that, so two requests at once cannot both have it."""
    if os.path.lexists(path):  # Windows would follow a broken link, and has another error for a folder
        return False
    with suppress(FileExistsError), path.open("xb") as file:
        file.write(content)
        return True
    return False


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))


def _names_data(spec: Path, name: str = "") -> bool:
    """Other such files, as a style, the results or our schema, are not reports."""
    with suppress(InputError):
        text = read_text(spec)
        is_named = not name or re.search(rf"(data|file): {re.escape(name)}(?![\w.])", text)
        return bool(is_named and _OF_SPECS.search(text) and not _OF_OUR_JSON.search(text))
    return False


def _plain_name(name: str) -> str:
    """One that every system takes for a visible file in this very folder."""
    last = re.split(r"[/\\]", name)[-1]
    plain = "".join(mark if mark.isprintable() and mark not in ':*?"<>|' else "_" for mark in last)
    stem, suffix = os.path.splitext(plain.strip(" .~"))
    stem = stem.encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return f"{'_' * bool(_DEVICE.match(stem))}{stem}{suffix}"
