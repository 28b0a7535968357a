"""The processes that are timed, and how one run of each is measured."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

_HERE = Path(__file__).resolve().parent
_REPORTGEN = [sys.executable, "-m", "reportgen"]


@dataclass(frozen=True)
class Job:
    program: Literal["baseline", "pspp", "reportgen", "watch"]
    rows: int
    predictors: int
    to: str = "pdf"
    option: str = ""  # one more key of the analysis

    def __str__(self) -> str:
        names = {"baseline": "基准脚本", "pspp": "PSPP", "reportgen": "reportgen", "watch": "reportgen watch"}
        parts = (names[self.program], f"{self.rows:,}×{self.predictors}", self.to.upper(), self.option)
        return "，".join(filter(None, parts))


@dataclass(frozen=True)
class Command:
    """A whole process, from start to exit."""

    words: list[str]
    folder: Path

    def seconds(self) -> float:
        start = time.perf_counter()
        self._finish(self._start())
        return time.perf_counter() - start

    def peak_bytes(self) -> int:
        """From a run of its own, since sampling takes time from the process."""
        process, peak = self._start(), 0
        while process.poll() is None:
            peak = max(peak, _tree_bytes(process.pid))
            time.sleep(0.002)
        self._finish(process)
        return peak

    def _start(self) -> subprocess.Popen[bytes]:
        with (self.folder / "log.txt").open("wb") as log:
            return subprocess.Popen(self.words, cwd=self.folder, stdout=log, stderr=log)

    def _finish(self, process: subprocess.Popen[bytes]) -> None:
        if process.wait():
            sys.exit(f"{' '.join(self.words)}\n{(self.folder / 'log.txt').read_text(encoding='utf-8')}")


@dataclass
class Rebuild:
    """From saving changed data to the finished report, under a running `reportgen watch`."""

    process: subprocess.Popen[str]
    folder: Path
    versions: list[bytes]

    def seconds(self) -> float:
        before = self._coefficients()
        self.versions.reverse()
        start = time.perf_counter()
        (self.folder / "data.csv").write_bytes(self.versions[0])
        self.wait()
        elapsed = time.perf_counter() - start
        if self._coefficients() == before:
            sys.exit("watch 没有读到改动后的数据。")
        return elapsed

    def peak_bytes(self) -> None:
        """Not measured: a rebuild is no process of its own."""

    def wait(self) -> None:
        assert self.process.stderr
        line = self.process.stderr.readline()
        if "报告已生成" not in line:
            sys.exit(f"watch 出错：{line}")

    def _coefficients(self) -> object:
        return json.loads((self.folder / "report.json").read_bytes())["analyses"][0]["coefficients"]


@contextmanager
def prepare(job: Job, folder: Path) -> Iterator[Command | Rebuild]:
    """Writes the job's input into `folder`. Its document will be `folder`/report.pdf or .html."""
    folder.mkdir()
    data = _simulated(job, folder.parent, seed=0)
    names = [f"x{number + 1}" for number in range(job.predictors)]
    options = ["report.yaml", "--to", job.to, "-o", "."]
    if job.program == "baseline":
        yield Command([sys.executable, str(_HERE / "baseline.py"), str(data), "report.pdf"], folder)
    elif job.program == "pspp":
        (folder / "report.sps").write_text(_pspp_syntax(data, names))
        yield Command(["pspp", "report.sps", "-o", "report.pdf"], folder)
    elif job.program == "reportgen":
        (folder / "report.yaml").write_text(_spec(f"../{data.name}", names, job.option))
        yield Command([*_REPORTGEN, "build", *options], folder)
    else:
        (folder / "report.yaml").write_text(_spec("data.csv", names, job.option))
        shutil.copy(data, folder / "data.csv")
        versions = [data.read_bytes(), _simulated(job, folder.parent, seed=1).read_bytes()]
        streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*_REPORTGEN, "watch", *options], cwd=folder, **streams) as process:
            try:
                rebuild = Rebuild(process, folder, versions)
                rebuild.wait()
                yield rebuild
            finally:
                process.terminate()


def _simulated(job: Job, folder: Path, seed: int) -> Path:
    path = folder / f"simulated-{job.rows}-{job.predictors}-{seed}.csv"
    if not path.exists():
        sizes = map(str, (job.rows, job.predictors, seed))
        subprocess.run([sys.executable, _HERE / "simulate.py", path, *sizes], check=True)
    return path


def _spec(data: str, names: list[str], option: str) -> str:
    keys = ["y: y", f"x: [{', '.join(names)}]"]
    if option:
        keys = [f"analyses: [{{{', '.join([option, *keys])}}}]"]
    return "\n".join([f"data: {data}", *keys, ""])


def _pspp_syntax(data: Path, names: list[str]) -> str:
    formats = "\n  ".join(f"{name} F12.4" for name in ("y", *names))
    return (
        f"GET DATA /TYPE=TXT /FILE='../{data.name}' /DELIMITERS=',' /FIRSTCASE=2 /VARIABLES={formats}.\n"
        f"REGRESSION /VARIABLES={names[0]} TO {names[-1]} /DEPENDENT=y /STATISTICS=COEFF R ANOVA CI.\n"
    )


def _tree_bytes(pid: int) -> int:
    """The memory of a process and all its children. Pages that they share count once."""
    try:
        root = psutil.Process(pid)
        children = root.children(recursive=True)
        if not children:
            return root.memory_info().rss
    except psutil.Error:
        return 0
    total = 0
    for process in (root, *children):
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)  # only Linux has PSS
    return total
