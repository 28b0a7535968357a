import os
import re
import subprocess
import sys

import pytest

from reportgen import __version__
from reportgen.cli import commands

ARGPARSE_WORDS = re.compile(r"usage:|options:|positional|show this|error:|invalid|required|argument")


@pytest.mark.parametrize("command", ["", "init", "check", "build", "watch", "wording", "schema"])
def test_help_is_chinese(cli, command):
    outcome = cli(*command.split(), "--help")
    assert outcome.status == 0
    assert outcome.out.startswith(f"用法：reportgen {command}")
    assert not ARGPARSE_WORDS.search(outcome.out)


def test_version(cli):
    assert cli("--version").out == f"reportgen {__version__}\n"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("", "缺少参数：命令"),
        ("biuld a.yaml", "是否想写“build”"),
        ("a.yaml", "reportgen build a.yaml"),
        ("build", "缺少参数：配置文件"),
        ("build my report.yaml", "多余的参数“report.yaml”"),
        ("build a.yaml --ouput b", "是否想写“--output”"),
        ("build a.yaml --to", "--to 之后缺少取值"),
        ("init a.csv --header-row 0", "--header-row 的取值不能是"),
    ],
)
def test_bad_usage(cli, words, told):
    outcome = cli(*words.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert told in outcome.err
    assert not ARGPARSE_WORDS.search(outcome.err)


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (KeyboardInterrupt(), "已中断。\n"),
        (MemoryError(), "内存不足"),
        (OSError(28, "full"), "读写文件失败"),
        (KeyError("k"), "程序内部出错"),
    ],
)
def test_any_other_failure_is_plain(cli, monkeypatch, error, told):
    def fail(arguments):
        raise error

    monkeypatch.setattr(commands, "build", fail)
    outcome = cli("build", "a.yaml")
    assert outcome.status == 1
    assert outcome.err.startswith(told)
    assert "Traceback" not in outcome.err


def test_help_loads_no_library_and_survives_a_western_code_page():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "reportgen", "--help"],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert done.stdout.startswith("用法：")
    assert not re.search("numpy|pydantic|yaml", done.stderr)
