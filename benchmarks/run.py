"""Runs the benchmarks of speed and memory on simulated data, and prints Markdown tables."""

import argparse
import compileall
import os
import platform
import shutil
import sys
import tempfile
import time
from pathlib import Path

import psutil
from cases import Case, cases
from measuring import measure, watch_memory
from peers import SCRIPTS, run_scripts
from tables import print_ratios, print_results, print_watch_memory

import reportgen

_GROUPS = [*cases(0), "watch", *SCRIPTS]
_STARTED = time.monotonic()


def main() -> None:
    arguments = _parse()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for code in filter(None, (Path(reportgen.__file__).parent, arguments.earlier)):
        compileall.compile_dir(code, quiet=1)
    memory = psutil.virtual_memory().total / 2**30
    print(f"{platform.system()} {platform.machine()}，{os.cpu_count()}核，内存 {memory:.0f} GiB，", end="")
    print(f"Python {platform.python_version()}，reportgen {reportgen.__version__}。\n")
    with tempfile.TemporaryDirectory() as scratch:
        if chosen := {name: case for name, case in cases(arguments.rows).items() if name in arguments.groups}:
            _run_cases(chosen, arguments, Path(scratch))
        if "watch" in arguments.groups:
            _announce("watch")
            print_watch_memory(watch_memory(arguments.rebuilds, Path(scratch)))
    for group in SCRIPTS:
        if group in arguments.groups:
            _announce(group)
            run_scripts(group, arguments.fixest)
    _announce("完成")


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"all, unless some of these are named: {' '.join(_GROUPS)}")
    parser.add_argument("--repeats", type=int, help="of each job; by default 1 to 5, by its length")
    parser.add_argument("--rows", type=int, default=1_000_000, help="of the large data; others follow it")
    parser.add_argument("--rebuilds", type=int, default=80, help="under watch")
    parser.add_argument(
        "--earlier", type=lambda text: Path(text).resolve(), help="a checkout to compare with"
    )
    parser.add_argument("--fixest", default="Rscript", help="the Rscript that has fixest")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(_GROUPS):
        parser.error(f"no such group: {' '.join(sorted(unknown))}")
    if arguments.earlier and not (arguments.earlier / "reportgen").is_dir():
        parser.error("--earlier must be a checkout of reportgen")
    arguments.groups = arguments.groups or _GROUPS
    return arguments


def _run_cases(chosen: dict[str, Case], arguments: argparse.Namespace, scratch: Path) -> None:
    results = {}
    ratios = []
    for name, case in chosen.items():
        _announce(name)
        jobs = [job for job in case.jobs if arguments.earlier or not job.is_earlier]
        jobs = [job for job in jobs if job.program != "pspp" or shutil.which("pspp")]
        repeats = arguments.repeats or case.repeats
        measured = measure(jobs, repeats, scratch, arguments.earlier, weighs_memory=case.weighs_memory)
        results = results | measured | results  # a job that is in two groups keeps its first figures
        ratios += case.ratios
    print_results(results)
    print_ratios(ratios, results)


def _announce(step: str) -> None:
    sys.stdout.flush()
    print(f"[{time.monotonic() - _STARTED:4.0f} s] {step}", file=sys.stderr)


if __name__ == "__main__":
    main()
