"""Moving a set of files into a folder as one step, whatever ends the process or runs beside it.

New files are written to a staging folder, and then a journal of the moves. While the journal exists the
moves are undone: by this process after a fault, and by the next build after a kill.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest
from pathlib import Path

from reportgen.signals import ending_put_off

_STAGING = ".reportgen-"
_JOURNAL = "moves.json"


@contextmanager
def exclusive(directory: Path) -> Iterator[None]:
    """Waits for any other build that writes here, and clears up after one that was killed."""
    directory.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        if _lock(directory, stack):  # without it, a staging folder may be a live build's
            for staging in directory.glob(_STAGING + "[0-9a-f]" * 12):
                _undo(staging)
        yield


def swap(
    directory: Path, files: Mapping[str, bytes], removed: Sequence[str], kept: Mapping[Path, Path]
) -> None:
    """`kept` gives a new name to each file that is in the way and must not be lost."""
    # Not mkdtemp: on Windows, files would keep that folder's private permissions.
    staging = directory / f"{_STAGING}{os.urandom(6).hex()}"
    with ending_put_off():
        try:
            staging.mkdir()
            moves = [(directory / name, staging / f"removed-{number}") for number, name in enumerate(removed)]
            for number, (name, content) in enumerate(files.items()):
                target, new = directory / name, staging / f"new-{number}"
                _write(new, content, like=target)
                target.parent.mkdir(exist_ok=True)
                if os.path.lexists(target):
                    moves.append((target, kept.get(target, staging / f"old-{number}")))
                moves.append((new, target))
            journal = [
                (str(source.relative_to(directory)), str(destination.relative_to(directory)), digest(source))
                for source, destination in moves
            ]
            (staging / _JOURNAL).write_bytes(json.dumps(journal).encode())
            for source, destination in moves:
                os.replace(source, destination)
            (staging / _JOURNAL).unlink()
        finally:
            _undo(staging)


def digest(path: Path) -> str | None:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return None


def _undo(staging: Path) -> None:
    """Takes back the journal's moves, if it has one, and removes the folder."""
    directory = staging.parent
    moves = []
    with suppress(FileNotFoundError, ValueError):  # no move is made until the journal is whole
        moves = json.loads((staging / _JOURNAL).read_bytes())
    for old_name, new_name, moved in reversed(moves):
        source, destination = directory / old_name, directory / new_name
        is_inside = not any(Path(name).anchor or ".." in Path(name).parts for name in (old_name, new_name))
        is_made = os.path.lexists(destination) and not os.path.lexists(source)
        if is_inside and is_made and digest(destination) == moved:  # a file edited since then stays
            os.replace(destination, source)
    with suppress(FileNotFoundError):
        (staging / _JOURNAL).unlink()  # first, or half a folder would look like moves that were made
    shutil.rmtree(staging, ignore_errors=True)


def _lock(directory: Path, stack: ExitStack) -> bool:
    """The system frees this lock however the process ends. Some network drives have none."""
    if sys.platform == "win32":
        import msvcrt

        descriptor = os.open(directory / f"{_STAGING}lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        stack.callback(os.close, descriptor)
        msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
        stack.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
        return True
    import fcntl

    with suppress(OSError):
        descriptor = os.open(directory, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        return True
    return False


def _write(new: Path, content: bytes, *, like: Path) -> None:
    """With the permissions of the file that it replaces: what its owner closed to others stays closed."""
    replaces = like.is_file()
    new.touch(0o600 if replaces else 0o666)
    new.write_bytes(content)
    if not replaces:
        return
    if hasattr(os, "chown"):
        with suppress(OSError):  # a group that we are not in
            os.chown(new, -1, like.stat().st_gid)
    with suppress(OSError):  # a file system without permissions
        shutil.copymode(like, new)
