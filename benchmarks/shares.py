"""Runs the command line in one process, and writes each library's CPU time (Linux):
shares.py FILE.json ARGUMENTS.

A thread samples every other thread's stack. Time goes to the library that reportgen called, with all that it
calls in turn. numpy's own C code has no frame, so it counts as reportgen's.
"""

import json
import os
import sys
import threading
from collections import Counter
from pathlib import Path
from types import FrameType

import psutil

LOADING = "导入"
OWN = "reportgen 与 numpy"
OTHER = "其他"
LIBRARIES = {"weasyprint": "WeasyPrint", "matplotlib": "matplotlib", "pandas": "pandas"}
COLUMNS = (f"{LOADING}各库", f"{LOADING} reportgen", *LIBRARIES.values(), OWN, OTHER)
_PAUSE_SECONDS = 0.005


def owner(frame: FrameType | None) -> str:
    called, is_loading = "", False
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        is_loading |= frame.f_code.co_name == "<module>" and package != "__main__"
        if package == "reportgen":
            break
        if package not in sys.stdlib_module_names:
            called = package
        frame = frame.f_back
    while frame and not is_loading:
        is_loading = frame.f_code.co_name == "<module>" and frame.f_globals["__name__"] != "__main__"
        frame = frame.f_back
    if is_loading:
        return COLUMNS[0] if called else COLUMNS[1]
    return OWN if called in ("", "numpy") else LIBRARIES.get(called, OTHER)


def sample(seconds: Counter[str], done: threading.Event) -> None:
    seen: dict[int, float] = {}
    process = psutil.Process()
    while not done.wait(_PAUSE_SECONDS):
        frames = sys._current_frames()
        idents = {thread.native_id: thread.ident for thread in threading.enumerate()}
        for native, user, system in process.threads():
            if native != threading.get_native_id() and idents.get(native) in frames:
                seconds[owner(frames[idents[native]])] += user + system - seen.get(native, 0)
                seen[native] = user + system


if __name__ == "__main__":
    target = Path(sys.argv.pop(1))
    os.cpu_count = lambda: 1  # no second process
    seconds: Counter[str] = Counter()
    done = threading.Event()
    sampler = threading.Thread(target=sample, args=(seconds, done), daemon=True)
    sampler.start()
    from reportgen.cli import main

    status = main()
    done.set()
    sampler.join()
    target.write_text(json.dumps(seconds))
    sys.exit(status)
