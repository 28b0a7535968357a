"""A second process, which loads a slow library while we compute, and then works beside us.

Only a program that owns its process may start one. Without it, the same work is done here.
"""

import gc
import logging
import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from importlib import import_module
from threading import Thread

_executor: ContextVar[Executor | None] = ContextVar("executor", default=None)


@contextmanager
def second_process(*, for_pdf: bool) -> Iterator[None]:
    """Lays out the PDF if there is one, and else draws the figures, for one build in this context."""
    others = multiprocessing.active_children()
    usable = None
    with _safe_path(), suppress(OSError, NotImplementedError):  # some containers have no semaphores
        pool = ProcessPoolExecutor(1, initializer=_prepare)
        pool.submit(_load, "reportgen.writers.pdf.pages" if for_pdf else "reportgen.plots.saving")
        usable = pool
    started = [child for child in multiprocessing.active_children() if child not in others]
    token = _executor.set(usable)
    try:
        yield
    finally:
        _executor.reset(token)
        for child in started:  # after a fault in the spec, nobody should wait for an import
            child.kill()
        if usable:
            usable.shutdown()


def executor() -> Executor | None:
    return _executor.get()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Where Python starts a child afresh, that would look for modules in the user's folder first."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = before or "1"
    try:
        yield
    finally:
        if not before:
            del os.environ["PYTHONSAFEPATH"]


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    logging.disable()  # the parent does the talking
    gc.disable()  # the process lives for one document
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load(module: str) -> None:
    with redirect_stdout(None):  # without Pango, WeasyPrint prints a banner in English
        import_module(module)
