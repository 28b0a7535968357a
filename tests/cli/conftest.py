from dataclasses import dataclass

import pytest

from reportgen.cli.process import run


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("REPORTGEN_DEBUG", raising=False)

    def cli(*words):
        try:
            status = run([str(word) for word in words])
        except SystemExit as stop:  # --help and --version
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return cli


@pytest.fixture
def spec(tmp_path):
    """The least-squares slope of these points is 11/10."""
    (tmp_path / "数据.csv").write_text("年龄,得分\n1,2\n2,4\n3,5\n4,5\n5,7\n", encoding="utf-8")
    path = tmp_path / "报告.yaml"
    path.write_text("data: 数据.csv\ny: 得分\nx: 年龄\n", encoding="utf-8")
    return path
