"""Putting a build's files in place: all of them or none, and never over somebody's work.

A hidden record beside the outputs holds a digest of each file as we wrote it. A file that differs from
its digest, or has none, is the user's.
"""

import errno
import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path

from reportgen.errors import OutputError, Problem, refuse
from reportgen.writers.swap import digest, exclusive, swap

_FULL = ("磁盘空间不足", "请腾出空间，或用 -o 换一个输出文件夹。")
_LOCKED = (
    "没有写入权限，或文件正被其他程序占用",
    "请关闭打开它的程序（如 Word、WPS），或用 -o 换一个可写的文件夹。",
)
_IN_THE_WAY = ("同名的文件或文件夹挡住了输出", "请把它改名或移走，或用 -o 换一个输出文件夹。")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: _LOCKED,
    errno.EPERM: _LOCKED,
    errno.EBUSY: _LOCKED,
    errno.EROFS: ("文件夹是只读的", "请用 -o 换一个可写的文件夹。"),
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EISDIR: _IN_THE_WAY,
    errno.ENAMETOOLONG: ("文件名太长", "请给配置文件起一个短一些的名字。"),
}


@dataclass(frozen=True)
class Published:
    paths: tuple[Path, ...]
    kept: tuple[tuple[Path, Path], ...]  # edited or foreign files: the name they had, and the one they have
    stale: tuple[Path, ...] = ()  # outputs of an earlier build that this one left as they were


def publish(directory: Path, files: Mapping[str, bytes], *, inputs: Sequence[Path] = ()) -> Published:
    """The first file's stem names the set, so that several reports can share a folder."""
    try:
        with exclusive(directory):
            return _publish(directory, files, inputs)
    except OSError as error:
        cause, hint = _CAUSES.get(
            error.errno or 0, (error.strerror or str(error), "请检查输出文件夹后重试。")
        )
        named = {Path(os.fsdecode(name)) for name in (error.filename, error.filename2) if name}
        place = next((directory / name for name in files if directory / name in named), directory)
        raise OutputError(Problem(f"无法写入：{cause}。原有的输出没有改动。", str(place), hint)) from error


def _publish(directory: Path, files: Mapping[str, bytes], inputs: Sequence[Path]) -> Published:
    for name in files:
        if _is_input(directory / name, inputs):
            hint = "请用 -o 换一个输出文件夹，或给配置文件换一个名字。"
            raise refuse("输出文件与输入文件同名，会把它覆盖。", hint, place=str(directory / name))
    record_name = f".{Path(next(iter(files))).stem}.reportgen"
    record = _read_record(directory / record_name)
    digests = {name: sha256(content).hexdigest() for name, content in files.items()}
    found = {name: digest(directory / name) for name in files}
    changed = {name: content for name, content in files.items() if found[name] != digests[name]}
    foreign = [name for name in changed if found[name] not in (None, record.get(name))]
    kept = {directory / name: _free_name(directory / name) for name in foreign}

    earlier = {
        name: noted for name, noted in record.items() if name not in files and (directory / name).is_file()
    }
    # Among a fresh set of figures, an old 图6 would pass for a part of it.
    folders = {Path(name).parent for name in files} - {Path()}
    removed = [
        name
        for name, noted in earlier.items()
        if Path(name).parent in folders
        and digest(directory / name) == noted
        and not _is_input(directory / name, inputs)
    ]
    stale = {name: noted for name, noted in earlier.items() if name not in removed}
    if stale | digests != record:
        changed[record_name] = json.dumps(
            stale | digests, ensure_ascii=False, indent=0, sort_keys=True
        ).encode()
    if changed or removed:
        swap(directory, changed, removed, kept)
    paths = tuple(directory / name for name in files)
    return Published(paths, tuple(kept.items()), tuple(directory / name for name in stale))


def _is_input(path: Path, inputs: Sequence[Path]) -> bool:
    return path.exists() and any(source.exists() and path.samefile(source) for source in inputs)


def _read_record(path: Path) -> dict[str, str]:
    """A lost or damaged record makes every file the user's, which destroys nothing."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.保留{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
