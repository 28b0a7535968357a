"""A process that keeps the libraries loaded, and can be killed in mid-job and replaced."""

import multiprocessing
import shutil
import signal
import tempfile
import time
from itertools import count
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from reportgen.errors import OutputError, Problem, ReportgenError
from reportgen.writers.second_process import end_with_parent, safe_path

# A fresh process gives back whatever the libraries have held on to.
JOBS_PER_PROCESS = 200
# About what a new process takes to get ready. A job that is no longer wanted may run for as long.
_PATIENCE_SECONDS = 2.0
_POLL_SECONDS = 0.02
_STARTING = "正在启动"
_LOST = Problem("计算意外中止，多半是内存不足。", hint="请关闭其他程序，或删去数据文件中用不到的行和列。")

_spawning = Lock()  # `safe_path` changes the environment of every thread


class Cancelled(Exception):
    """By the user, or by a later job."""


class Worker:
    """Runs the functions of `jobs/`, one at a time. Each is given a function to report its stage with."""

    def __init__(self, folder: Path, warm_up: str) -> None:
        self._folder, self._warm_up = folder, warm_up
        self.stage = ""
        self._busy = Lock()
        self._tickets = count(1)
        self._cancelled = 0  # this ticket, and every earlier one
        self._replaced = 0  # likewise, but the job at hand is given time to reach its next stage
        self._process: Any = None
        self._is_closed = False

    def start(self) -> None:
        with _spawning:
            if self._process is not None or self._is_closed:
                return
            # Not fork: the server has threads, and Windows has only this way.
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            self._scratch = tempfile.mkdtemp(prefix="reportgen-")
            self._jobs = 0
            arguments = (far_end, self._folder, self._scratch, self._warm_up)
            process = context.Process(target=_serve, args=arguments, daemon=True)
            with safe_path():
                process.start()
            far_end.close()
            self._process = process

    def close(self) -> None:
        """For good: neither a job at hand nor one that waits starts another process."""
        self._is_closed = True
        self.cancel()
        self._stop()

    def _stop(self) -> None:
        with _spawning:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._pipe.close()
                self._process = None
                shutil.rmtree(self._scratch, ignore_errors=True)

    def cancel(self) -> None:
        self._cancelled = next(self._tickets)

    def run(self, job: str, *arguments: Any, replacing: bool = False) -> Any:
        """`job` is such as "preview.preview". With `replacing`, earlier jobs are no longer wanted."""
        ticket = next(self._tickets)
        if replacing:
            self._replaced = ticket - 1
        while not self._busy.acquire(timeout=_POLL_SECONDS):
            self._check_wanted(ticket)
        try:
            self._check_wanted(ticket)
            return self._run(ticket, job, arguments)
        finally:
            self.stage = ""
            self._busy.release()

    def _check_wanted(self, ticket: int) -> None:
        if self._is_closed or ticket <= max(self._cancelled, self._replaced):
            raise Cancelled

    def _run(self, ticket: int, job: str, arguments: tuple[Any, ...]) -> Any:
        if self._process is not None and not self._process.is_alive():
            self._stop()
        self.start()
        self.stage = _STARTING
        try:
            self._pipe.send((job, arguments))
            kind, value = self._await(ticket)
        except (Cancelled, EOFError, OSError) as error:
            self._replace()
            raise (error if isinstance(error, Cancelled) else OutputError(_LOST)) from None
        self._jobs += 1
        if self._jobs == JOBS_PER_PROCESS:
            self._replace()
        if kind == "dropped":
            raise Cancelled
        if kind == "failed":
            raise ReportgenError(*value)
        return value

    def _await(self, ticket: int) -> tuple[str, Any]:
        began, is_told = None, False
        while True:
            is_overdue = began is not None and time.monotonic() - began > _PATIENCE_SECONDS
            if ticket <= self._cancelled or (ticket <= self._replaced and is_overdue):
                raise Cancelled
            if ticket <= self._replaced and not is_told:
                self._pipe.send(None)
                is_told = True
            if self._pipe.poll(_POLL_SECONDS):
                kind, value = self._pipe.recv()
                if kind != "stage":
                    return kind, value
                self.stage, began = value, began or time.monotonic()

    def _replace(self) -> None:
        self._stop()
        self.start()


def _serve(pipe: Any, folder: Path, scratch: str, warm_up: str) -> None:
    """The slow imports come last, so that Ctrl-C during them prints no traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server ends us
    Thread(target=end_with_parent, args=(scratch,), daemon=True).start()
    from reportgen.web.job_loop import run_jobs

    run_jobs(pipe, folder, scratch, warm_up)
