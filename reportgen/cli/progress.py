"""One line that says what slow work is doing. Quick work, a pipe and a CI log get nothing."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TextIO

QUIET_SECONDS = 2.0
_TICK_SECONDS = 0.2


@contextmanager
def show_progress(stream: TextIO, quiet_seconds: float = QUIET_SECONDS) -> Iterator[Callable[[str], None]]:
    """Gives a function to call with the name of each stage."""
    stages = ["正在准备"]
    if not stream.isatty() or os.environ.get("CI"):
        yield stages.append
        return
    start, finished = time.monotonic(), Event()

    def draw() -> None:
        # Spaces erase the line: the old Windows console knows no escape codes.
        erase, pause = "", quiet_seconds
        while not finished.wait(pause):
            text = f"{stages[-1]}… {time.monotonic() - start:.0f} 秒"
            print(erase + text, end="", file=stream, flush=True)
            erase, pause = f"\r{'  ' * len(text)}\r", _TICK_SECONDS
        print(erase, end="", file=stream, flush=True)

    thread = Thread(target=draw, daemon=True)
    thread.start()
    try:
        yield stages.append
    finally:
        finished.set()
        thread.join()
