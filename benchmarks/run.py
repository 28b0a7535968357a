"""Runs the benchmarks of speed and memory on simulated data, and prints the tables of docs/measurements.md.

All parts together take about ten minutes on two quiet cores. For steadier figures, name a part and ask for
more repeats: run.py small large --repeats 9
"""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

import psutil
from cases import Case, cases, profiled
from measuring import library_seconds, measure, watch_memory
from peers import FITS
from tables import print_ratios, print_results, print_shares, print_watch_memory

import reportgen

_FITS = ("logistic_fit", "cox_fit", "absorbed_fit", "bootstrap", "scales")
_PARTS = (*cases(0), "shares", "growth", *_FITS, "watch", "page")
_LIBRARIES = ("reportgen", "numpy", "pandas", "statsmodels", "matplotlib", "weasyprint")
_STARTED = time.monotonic()


def main() -> None:
    arguments = _parse()
    parts = arguments.parts
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for code in filter(None, (Path(reportgen.__file__).parent, arguments.earlier)):
        compileall.compile_dir(code, quiet=1)
    _print_machine()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if chosen := {name: case for name, case in cases(arguments.rows).items() if name in parts}:
            _run_cases(chosen, arguments, scratch)
        if "shares" in parts:
            _announce("shares")
            print_shares({job: library_seconds(job, scratch) for job in profiled(arguments.rows)})
        finished = _run_scripts(["growth"] * ("growth" in parts), arguments)
        finished &= _run_scripts([name for name in _FITS if name in parts], arguments, heading=FITS)
        if "watch" in parts:
            _announce("watch")
            print_watch_memory(watch_memory(arguments.rebuilds, scratch))
        finished &= _run_scripts(["page"] * ("page" in parts), arguments)
    _announce("完成" if finished else "有未能完成的部分")
    sys.exit(not finished)


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"all, unless some of these are named: {' '.join(_PARTS)}")
    parser.add_argument("--repeats", type=int, help="of each whole process; by default 1 to 5, by its length")
    parser.add_argument("--rows", type=int, default=1_000_000, help="of the large data; others follow it")
    parser.add_argument("--rebuilds", type=int, default=80, help="under watch, and on the page")
    parser.add_argument(
        "--earlier",
        type=lambda text: Path(text).resolve(),
        help="an older checkout, to run the parts wide and long beside ours; adds two minutes",
    )
    parser.add_argument("--fixest", default="Rscript", help="the Rscript that has fixest")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no such part: {' '.join(sorted(unknown))}")
    if arguments.earlier and not (arguments.earlier / "reportgen").is_dir():
        parser.error("--earlier must be a checkout of reportgen")
    arguments.parts = arguments.parts or _PARTS
    return arguments


def _print_machine() -> None:
    memory = psutil.virtual_memory().total / 2**30
    software = "、".join(f"{name} {version(name)}" for name in _LIBRARIES)
    print(f"机器为 {platform.system()} {platform.machine()}，{os.cpu_count()} 核，内存 {memory:.0f} GiB；")
    print(f"软件为 Python {platform.python_version()}、{software}。\n")


def _run_cases(chosen: dict[str, Case], arguments: argparse.Namespace, scratch: Path) -> None:
    results = {}
    ratios = []
    try:
        for name, case in chosen.items():
            _announce(name)
            jobs = [job for job in case.jobs if arguments.earlier or not job.is_earlier]
            jobs = [job for job in jobs if job.program != "pspp" or shutil.which("pspp")]
            repeats = arguments.repeats or case.repeats
            measured = measure(jobs, repeats, scratch, arguments.earlier, weighs_memory=case.weighs_memory)
            results = results | measured | results  # a job that is in two parts keeps its first figures
            ratios += case.ratios
    finally:  # what was measured is not lost to a later fault
        print_results(results)
        print_ratios(ratios, results)


def _run_scripts(names: list[str], arguments: argparse.Namespace, heading: str = "") -> bool:
    """Each in a process of its own. One that fails, as for want of R, does not stop the rest."""
    if not names:
        return True
    given = {"growth": arguments.rows, "absorbed_fit": arguments.fixest, "page": arguments.rebuilds}
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as the command line has it
    if heading:
        print(heading)
    statuses = []
    for name in names:
        _announce(name)
        words = [sys.executable, Path(__file__).with_name(f"{name}.py"), str(given.get(name, ""))]
        statuses.append(subprocess.run(list(filter(None, words)), env=environment).returncode)
    print()
    return not any(statuses)


def _announce(step: str) -> None:
    sys.stdout.flush()
    print(f"[{time.monotonic() - _STARTED:4.0f} s] {step}", file=sys.stderr)


if __name__ == "__main__":
    main()
