import io
from threading import Event

import pytest

from reportgen.cli.progress import show_progress


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.stage_shown = Event()

    def isatty(self):
        return True

    def write(self, text):
        if "拟合" in text:
            self.stage_shown.set()
        return super().write(text)


@pytest.fixture(autouse=True)
def _not_in_ci(monkeypatch):
    monkeypatch.delenv("CI", raising=False)


def test_slow_work_shows_its_stage_and_erases_it():
    terminal = Terminal()
    with show_progress(terminal, quiet_seconds=0) as progress:
        progress("拟合")
        assert terminal.stage_shown.wait(30)
    *_, erasure, end = terminal.getvalue().split("\r")
    assert (erasure.strip(), end) == ("", "")


def test_quick_work_shows_nothing():
    terminal = Terminal()
    with show_progress(terminal, quiet_seconds=600) as progress:
        progress("拟合")
    assert terminal.getvalue() == ""


@pytest.mark.parametrize(("stream", "ci"), [(io.StringIO(), ""), (Terminal(), "true")])
def test_a_pipe_and_ci_get_nothing(monkeypatch, stream, ci):
    monkeypatch.setenv("CI", ci)
    with show_progress(stream, quiet_seconds=0) as progress:
        progress("拟合")
    assert stream.getvalue() == ""
