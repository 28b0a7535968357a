"""Builds again whenever an input is saved, in one process, so that the libraries load only once."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from reportgen.cli.messages import report_failure
from reportgen.errors import refuse

_POLL_SECONDS = 0.03

_Stamps = dict[Path, tuple[int, int, int] | None]


def watch_spec(
    spec: Path, templates: Path | None, build: Callable[[], object], data: Path | None = None
) -> None:
    if not spec.is_file():
        raise refuse("找不到这个文件。", "请检查路径，或用 reportgen init 生成配置文件。", place=str(spec))
    try:
        while True:
            # Taken before the build, so that a save during it is noticed.
            stamps = _stamps(_inputs(spec, templates, data))
            _build_once(build)
            gc.collect()  # figures and laid-out pages are cycles, which the collector would seldom reach
            _wait_for_change(stamps)
    except KeyboardInterrupt:
        print("已停止。", file=sys.stderr)


def _inputs(spec: Path, templates: Path | None, data: Path | None) -> list[Path]:
    from reportgen.pipeline import input_files

    files = list(input_files(spec, data))
    if len(files) < 2:  # the spec did not load, and the fault may lie in a style file that it names
        files += [*spec.parent.glob("*.y*ml"), *spec.parent.glob("*/*.y*ml")]
    return [spec, *files, *filter(None, [data]), *(templates.rglob("*") if templates else ())]


def _build_once(build: Callable[[], object]) -> None:
    try:
        build()
        outcome = "报告已生成"
    except Exception as error:
        report_failure(error)
        outcome = "未能完成"
    print(
        f"[{time.strftime('%H:%M:%S')}] {outcome}。保存后将重新生成，按 Ctrl-C 退出。",
        file=sys.stderr,
        flush=True,
    )


def _wait_for_change(built: _Stamps) -> None:
    """Returns once the files differ from `built` and have stopped changing: a save takes several writes."""
    previous = built
    while True:
        time.sleep(_POLL_SECONDS)
        current = _stamps(built)
        if current != built and current == previous:
            return
        previous = current


def _stamps(paths: Iterable[Path]) -> _Stamps:
    stamps: _Stamps = {}
    for path in paths:
        try:
            status = os.stat(path)
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except (OSError, ValueError):  # not there yet, or an editor is replacing it
            stamps[path] = None
    return stamps
