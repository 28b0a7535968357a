"""A second process, which loads a slow library while we compute, and then works beside us.

Only a program that owns its process may start one. Without it, the same work is done here.
"""

import gc
import logging
import multiprocessing
import os
import shutil
import signal
from collections.abc import Collection, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from importlib import import_module
from tempfile import TemporaryDirectory
from threading import Thread

from reportgen.signals import ENDING_SIGNALS

_executor: ContextVar[Executor | None] = ContextVar("executor", default=None)
_folder: ContextVar[str | None] = ContextVar("folder", default=None)


@contextmanager
def second_process(*, for_pdf: bool) -> Iterator[None]:
    """Lays out the PDF if there is one, and else draws the figures, for one build in this context."""
    others = multiprocessing.active_children()
    with ExitStack() as stack:
        with safe_path(), suppress(OSError, NotImplementedError):  # some containers have no semaphores
            folder = stack.enter_context(scratch_folder())
            pool = stack.enter_context(ProcessPoolExecutor(1, initializer=_prepare, initargs=(folder,)))
            stack.callback(_kill_children, others)  # after a fault in the spec, nobody waits for an import
            pool.submit(_load, "reportgen.writers.pdf.pages" if for_pdf else "reportgen.plots.saving")
            stack.callback(_executor.reset, _executor.set(pool))
            stack.callback(_folder.reset, _folder.set(folder))
        yield


def executor() -> Executor | None:
    return _executor.get()


def scratch_folder() -> TemporaryDirectory[str]:
    """Where there is a second process, either of the two removes it when the other is killed."""
    return TemporaryDirectory(prefix="reportgen-", dir=_folder.get(), ignore_cleanup_errors=True)


def _kill_children(spared: Collection[object]) -> None:
    for child in multiprocessing.active_children():
        if child not in spared:
            child.kill()


@contextmanager
def safe_path() -> Iterator[None]:
    """Where Python starts a child afresh, that would look for modules in the user's folder first."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = before or "1"
    try:
        yield
    finally:
        if not before:
            del os.environ["PYTHONSAFEPATH"]


def _prepare(folder: str) -> None:
    for number in (signal.SIGINT, *ENDING_SIGNALS):
        signal.signal(number, signal.SIG_IGN)  # the parent ends us
    logging.disable()  # the parent does the talking
    gc.disable()  # the process lives for one document
    Thread(target=end_with_parent, args=(folder,), daemon=True).start()


def end_with_parent(folder: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        for _ in range(5):  # the main thread may add a file while the folder is being emptied
            shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)


def _load(module: str) -> None:
    with redirect_stdout(None):  # without Pango, WeasyPrint prints a banner in English
        import_module(module)
