"""Running a case's jobs in turn."""

import json
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from cases import ALL_FORMATS
from jobs import Job, prepare
from runners import Command, Rebuild, Timing


@dataclass(frozen=True)
class Result:
    timings: list[Timing]
    peak_bytes: int | None
    document_bytes: int

    @property
    def seconds(self) -> float:
        return median(timing.seconds for timing in self.timings)

    @property
    def cpu_seconds(self) -> float:
        return median(timing.cpu_seconds for timing in self.timings)


def measure(
    jobs: list[Job], repeats: int, scratch: Path, earlier: Path | None, *, weighs_memory: bool
) -> dict[Job, Result]:
    """The jobs take turns, so that a change in the machine's load falls on all of them."""
    with ExitStack() as stack:
        folders = {job: _new_folder(scratch) for job in jobs}
        runners = {job: stack.enter_context(prepare(job, folders[job], earlier)) for job in jobs}
        peaks = {
            job: runner.peak_bytes()
            for job, runner in runners.items()
            if weighs_memory and isinstance(runner, Command)
        }
        timings: dict[Job, list[Timing]] = {job: [] for job in jobs}
        for repeat in range(repeats):
            for job in jobs[::-1] if repeat % 2 else jobs:
                timings[job].append(runners[job].time())
    return {job: Result(timings[job], peaks.get(job), _document_bytes(job, folders[job])) for job in jobs}


def watch_memory(rebuilds: int, scratch: Path) -> list[int]:
    """What `watch` holds after each rebuild of all formats."""
    held = []
    with prepare(Job("watch", 200, 5, ALL_FORMATS), _new_folder(scratch)) as rebuild:
        assert isinstance(rebuild, Rebuild)
        for _ in range(rebuilds):
            rebuild.time()
            held.append(rebuild.held_bytes())
    return held


def library_seconds(job: Job, scratch: Path) -> dict[str, float]:
    with prepare(job, folder := _new_folder(scratch)) as command:
        assert isinstance(command, Command)
        python, _, _, *arguments = command.words
        sampler = str(Path(__file__).with_name("shares.py"))
        replace(command, words=[python, sampler, "shares.json", *arguments]).time()
    return json.loads((folder / "shares.json").read_bytes())


def _new_folder(scratch: Path) -> Path:
    return Path(mkdtemp(dir=scratch))


def _document_bytes(job: Job, folder: Path) -> int:
    paths = (folder / f"report.{kind}" for kind in job.to.split(","))
    return sum(path.stat().st_size for path in paths if path.exists())
