"""How one run of a process is measured."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float


@dataclass(frozen=True)
class Command:
    """A whole process, from start to exit."""

    words: list[str]
    folder: Path
    environment: dict[str, str] | None = None
    status: int = 0  # that it should end with

    def time(self) -> Timing:
        start, before = time.perf_counter(), os.times()
        self._finish(self._start())
        seconds, after = time.perf_counter() - start, os.times()
        return Timing(seconds, sum(after[2:4]) - sum(before[2:4]))

    def peak_bytes(self) -> int:
        """From a run of its own, since sampling takes time from the process."""
        process, peak = self._start(), 0
        while process.poll() is None:
            peak = max(peak, _tree_bytes(process.pid))
            time.sleep(0.002)
        self._finish(process)
        return peak

    def _start(self) -> subprocess.Popen[bytes]:
        (self.folder / "starter.yaml").unlink(missing_ok=True)  # `init` never overwrites
        with (self.folder / "log.txt").open("wb") as log:
            return subprocess.Popen(self.words, cwd=self.folder, env=self.environment, stdout=log, stderr=log)

    def _finish(self, process: subprocess.Popen[bytes]) -> None:
        if process.wait() != self.status:
            sys.exit(f"{' '.join(self.words)}\n{(self.folder / 'log.txt').read_text(encoding='utf-8')}")


@dataclass
class Rebuild:
    """From saving changed data to the finished report, under a running `reportgen watch`."""

    process: subprocess.Popen[str]
    folder: Path
    versions: list[bytes]

    def time(self) -> Timing:
        before = self._coefficients()
        self.versions.append(self.versions.pop(0))
        start, cpu = time.perf_counter(), self._cpu_seconds()
        (self.folder / "data.csv").write_bytes(self.versions[0])
        self.wait()
        timing = Timing(time.perf_counter() - start, self._cpu_seconds() - cpu)
        if self._coefficients() == before:
            sys.exit("watch 没有读到改动后的数据。")
        return timing

    def held_bytes(self) -> int:
        return _tree_bytes(self.process.pid)

    def wait(self) -> None:
        assert self.process.stderr
        line = next((line for line in self.process.stderr if "Ctrl-C" in line), "")
        if "报告已生成" not in line:
            sys.exit(f"watch 出错：{line}")

    def _cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def _coefficients(self) -> object:
        return json.loads((self.folder / "report.json").read_bytes())["analyses"][0]["coefficients"]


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
