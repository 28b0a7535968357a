"""Inside a worker's process: jobs come through the pipe, and their stages and outcomes go back."""

import gc
import logging
import shutil
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from reportgen.data.read import keeping_last_table
from reportgen.errors import as_problems, trace_if_debugging
from reportgen.spec.paths import confined_to

_IDLE_SECONDS = 0.05


class _Dropped(BaseException):
    """A later job is waiting. No handler of faults is to catch it."""


def run_jobs(pipe: Any, folder: Path, scratch: str, warm_up: str) -> None:
    tempfile.tempdir = scratch  # so that a killed job leaves no page of a report behind
    logging.disable()
    gc.set_threshold(100_000, 20, 20)  # as in the command line
    with suppress(Exception):  # the first job meets the same fault, and reports it
        _function(warm_up)()
    gc.freeze()
    with suppress(EOFError, OSError), confined_to(folder), keeping_last_table():
        while True:
            if asked := pipe.recv():  # else it is word to drop a job that has ended meanwhile
                pipe.send(_outcome(pipe, *asked))
            if not pipe.poll(_IDLE_SECONDS):
                gc.collect()  # where nobody waits for it
    shutil.rmtree(scratch, ignore_errors=True)


def _outcome(pipe: Any, job: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
    def progress(stage: str) -> None:
        if pipe.poll():
            raise _Dropped
        pipe.send(("stage", stage))

    try:
        progress("正在准备")
        return "done", _function(job)(progress, *arguments)
    except _Dropped:
        return "dropped", None
    except Exception as error:
        trace_if_debugging(error)
        return "failed", as_problems(error)


def _function(job: str) -> Any:
    module, name = job.split(".")
    return getattr(import_module(f"reportgen.web.jobs.{module}"), name)
