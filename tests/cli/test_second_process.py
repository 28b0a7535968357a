import multiprocessing
import os
import subprocess
import sys
from itertools import product

import pytest

from reportgen import build
from reportgen.writers import second_process

IN_CI = bool(os.environ.get("CI"))
START_METHODS = [method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()]


def command(spec, *words, prelude="", **environment):
    program = f"import sys; {prelude or 'pass'}; from reportgen.cli import main; sys.exit(main())"
    # As for the installed command, the folder is not on the module path, and no flag tells a child so.
    line = [sys.executable, "-c", f"import sys; del sys.path[0]; {program}", "build", spec.name, *words]
    return subprocess.run(
        line, cwd=spec.parent, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("kind", "method"), [*product(["pdf", "html"], START_METHODS)] if IN_CI else [("pdf", "spawn")]
)
def test_the_second_process_makes_the_same_file_and_runs_nothing_from_the_folder(spec, kind, method):
    for name in ("weasyprint", "matplotlib", "multiprocessing", "pickle", "signal"):
        (spec.parent / f"{name}.py").write_text("open('ran', 'w')")
    (spec.parent / "matplotlibrc").write_text("axes.grid: True\nno.such: 1")
    prelude = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    result = command(spec, "--to", kind, prelude=prelude, MPLBACKEND="nonsense")
    assert result.returncode == 0
    assert "no.such" not in result.stderr
    here = build(spec, output=spec.parent / "here", to=kind).paths[0]
    assert (spec.parent / "output" / here.name).read_bytes() == here.read_bytes()
    assert not (spec.parent / "ran").exists()


@pytest.mark.parametrize("kind", ["pdf", "html"])
def test_the_work_is_done_here_if_the_second_process_dies(spec, kind):
    with second_process.second_process(for_pdf=True):
        second_process.executor().submit(os._exit, 1)
        alone = build(spec, to=kind).paths[0]
    assert alone.read_bytes() == build(spec, output=spec.parent / "here", to=kind).paths[0].read_bytes()


def test_a_script_without_a_main_guard_runs_once_and_keeps_its_process(spec):
    (script := spec.parent / "script.py").write_text(
        "import gc, multiprocessing, os, reportgen\n"
        "multiprocessing.set_start_method('spawn')\n"
        "before = dict(os.environ), gc.get_threshold()\n"
        f"reportgen.build({str(spec)!r})\n"
        "print(before == (dict(os.environ), gc.get_threshold()), multiprocessing.active_children())",
        encoding="utf-8",
    )
    assert subprocess.run([sys.executable, script], capture_output=True, text=True).stdout == "True []\n"


def test_without_pango_the_other_formats_are_written(spec):
    (library := spec.parent / "library").mkdir()
    (library / "weasyprint.py").write_text("print('banner')\nraise OSError")
    result = command(
        spec, PYTHONPATH=os.pathsep.join([str(library), os.environ.get("PYTHONPATH", str(library))])
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "Pango" in result.stderr and "Traceback" not in result.stderr
    assert sorted(path.suffix for path in (spec.parent / "output").glob("报告.*")) == [
        ".docx",
        ".html",
        ".html",
        ".json",
    ]
