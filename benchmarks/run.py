"""Times whole processes from simulated CSV to finished document, and prints Markdown tables."""

import argparse
import compileall
import os
import platform
import shutil
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil
from cases import Ratio, cases
from jobs import Job, prepare

import reportgen

_MEGABYTE = 1e6


@dataclass(frozen=True)
class Result:
    times: list[float]
    peak_bytes: int | None
    document_bytes: int

    @property
    def seconds(self) -> float:
        return median(self.times)


def measure(jobs: list[Job], repeats: int) -> dict[Job, Result]:
    """The jobs take turns, so that a change in the machine's load falls on all of them."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(Path(reportgen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folders = {job: Path(scratch, f"job{number}") for number, job in enumerate(jobs)}
        runners = {job: stack.enter_context(prepare(job, folder)) for job, folder in folders.items()}
        # The run that samples memory also writes the libraries' bytecode and warms the file cache.
        print("测量内存", file=sys.stderr)
        peaks = {job: runner.peak_bytes() for job, runner in runners.items()}
        times: dict[Job, list[float]] = {job: [] for job in jobs}
        for repeat in range(repeats):
            print(f"第{repeat + 1}/{repeats}轮计时", file=sys.stderr)
            for job in jobs[::-1] if repeat % 2 else jobs:
                times[job].append(runners[job].seconds())
        return {
            job: Result(times[job], peaks[job], (folders[job] / f"report.{job.to}").stat().st_size)
            for job in jobs
        }


def print_results(results: dict[Job, Result]) -> None:
    print("| 程序，行数×自变量数，格式 | 用时中位数/s | 最短～最长/s | 内存峰值/MB | 文件/MB |")
    print("|---|--:|--:|--:|--:|")
    for job, result in results.items():
        spread = f"{min(result.times):.2f}～{max(result.times):.2f}"
        memory = f"{result.peak_bytes / _MEGABYTE:.0f}" if result.peak_bytes else "—"
        size = result.document_bytes / _MEGABYTE
        print(f"| {job} | {result.seconds:.2f} | {spread} | {memory} | {size:.2f} |")


def print_targets(ratios: list[Ratio], results: dict[Job, Result], large: Job) -> None:
    rows = [
        (
            ratio.label,
            getattr(results[ratio.job], ratio.measure) / getattr(results[ratio.against], ratio.measure),
            ratio.target,
        )
        for ratio in ratios
    ]
    if large in results:
        rows.append(("大数据的 PDF/MB", results[large].document_bytes / _MEGABYTE, 1))
    print("| 指标 | 实测 | 目标 | 达到 |\n|---|--:|--:|---|")
    for label, value, target in rows:
        print(f"| {label} | {value:.3f} | ≤ {target:g} | {'是' if value <= target else '否'} |")


def main() -> None:
    names = list(cases(0))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=names, default=names)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument(
        "--rows", type=int, default=1_000_000, help="of the large data; the medium has a tenth"
    )
    arguments = parser.parse_args()
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")

    chosen = [case for name, case in cases(arguments.rows).items() if name in arguments.cases]
    jobs = list(dict.fromkeys(job for case in chosen for job in case.jobs))
    has_pspp = shutil.which("pspp") is not None
    results = measure([job for job in jobs if has_pspp or job.program != "pspp"], arguments.repeats)

    memory = psutil.virtual_memory().total / 2**30
    print(f"{platform.system()} {platform.machine()}，{os.cpu_count()}核，内存 {memory:.0f} GiB，", end="")
    print(f"Python {platform.python_version()}，reportgen {reportgen.__version__}。")
    print(f"模拟数据，各计时{arguments.repeats}次。\n")
    print_results(results)
    if any(job.program == "pspp" for job in jobs):
        print("\nPSPP 的 REGRESSION 只出3张表，没有图。" if has_pspp else "\n本机未安装 PSPP，未测。")
    print()
    print_targets(
        [ratio for case in chosen for ratio in case.ratios], results, Job("reportgen", arguments.rows, 20)
    )


if __name__ == "__main__":
    main()
