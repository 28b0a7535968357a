"""Real signals, sent to processes that these tests start."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from reportgen.writers.publish import publish

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal")

NAMES = ("r.html", "r.docx", "r.figures/1.png")
MOVES = 2 * (len(NAMES) + 1)  # each file and the record, out and in

# Publishes a set, and stops after one of its moves until it is sent a line.
PUBLISHER = f"""
import itertools, os, pathlib, sys
from reportgen.writers.publish import publish
folder, content, step = sys.argv[1:]
replace, calls = os.replace, itertools.count()
def pausing(source, destination):
    replace(source, destination)
    if next(calls) == int(step):
        print(flush=True)
        sys.stdin.readline()
os.replace = pausing
publish(pathlib.Path(folder), dict.fromkeys({NAMES}, content.encode()))
"""

# The command, stopped while its second process lays out the PDF.
BUILDER = """
import sys, os
from reportgen.cli import main
from reportgen.plots.files import Plots
os.cpu_count = lambda: 2
def pausing(*_):
    print(flush=True)
    sys.stdin.readline()
Plots.svg = pausing
sys.exit(main())
"""

# `watch`, whose first build gets a signal while an object is being freed.
WATCHER = """
import signal, sys
from reportgen.cli import main, watch
number = getattr(signal, sys.argv.pop())
signal.signal(signal.SIGINT, signal.default_int_handler)
class Freed:
    def __del__(self):
        signal.raise_signal(number)
watch._build_once = lambda build: Freed()
sys.exit(main())
"""


def files(content):
    return dict.fromkeys(NAMES, content)


def held(folder):
    assert not list(folder.glob(".reportgen-*"))
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def started(program, *words, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, *map(str, words)], **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def paused(program, *words, **options):
    with started(program, *words, **options) as process:
        assert process.stdout.readline() == b"\n", process.stderr.read()
        yield process


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path, files(b"old"))
    return tmp_path


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_during_the_swap_ends_the_process_after_it(folder, name):
    with paused(PUBLISHER, folder, "new", 2) as process:
        process.send_signal(getattr(signal, name))
        process.communicate(b"\n")
    assert process.returncode == -getattr(signal, name)
    assert held(folder) == files(b"new")


@pytest.mark.parametrize("step", range(MOVES))
def test_after_a_kill_the_next_build_brings_back_the_whole_set(folder, step):
    (folder / "r.docx").write_bytes(b"edited")
    with paused(PUBLISHER, folder, "new", step):
        pass
    assert publish(folder, {"r.html": b"newer"}).kept == ()
    assert held(folder) == files(b"old") | {"r.html": b"newer", "r.docx": b"edited"}


def test_a_file_edited_after_the_kill_is_kept(folder):
    with paused(PUBLISHER, folder, "new", 2):
        pass
    (folder / "r.html").write_bytes(b"edited")
    publish(folder, files(b"newer"))
    assert held(folder) == files(b"newer") | {"r.保留1.html": b"edited"}


def test_a_second_build_waits_for_the_first(folder):
    with paused(PUBLISHER, folder, "first", 2) as first, started(PUBLISHER, folder, "second", 0) as second:
        assert not select.select([second.stdout], [], [], 0.5)[0]
        first.communicate(b"\n")
        second.communicate(b"\n")
    assert (first.returncode, second.returncode) == (0, 0)
    assert held(folder) == files(b"second")


@pytest.mark.parametrize(
    ("name", "to_group"), [("SIGTERM", False), ("SIGKILL", False)] + [("SIGHUP", True)] * ("CI" in os.environ)
)
def test_no_process_or_temporary_folder_outlives_the_command(spec, name, to_group):
    (temporary := spec.parent / "temporary").mkdir()
    options = {"env": os.environ | {"TMPDIR": str(temporary)}, "start_new_session": True}
    with paused(BUILDER, "build", spec, **options) as process:
        assert list(temporary.iterdir())
        (os.killpg if to_group else os.kill)(process.pid, getattr(signal, name))
        process.wait(60)
        _, errors = process.communicate(timeout=60)  # the pipes close when the last process has ended
    assert process.returncode == -getattr(signal, name)
    assert b"Traceback" not in errors
    assert not list(temporary.iterdir())
    assert not (spec.parent / "output").exists()


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", -signal.SIGTERM), ("SIGINT", 0)])
def test_a_signal_inside_a_finalizer_still_ends_watch(spec, name, status):
    with started(WATCHER, "watch", spec, name) as process:
        _, errors = process.communicate(timeout=60)
    assert process.returncode == status
    assert b"Traceback" not in errors
