import json
import signal
import subprocess
import sys
from pathlib import Path
from threading import Timer

import pytest
import yaml


def slope(folder):
    results = json.loads((folder / "报告.json").read_bytes())
    return results["analyses"][0]["coefficients"][1]["estimate"]


def test_build_prints_the_paths(cli, spec):
    outcome = cli("build", spec, "--to", "html,docx", "-o", "out")
    assert outcome.status == 0
    assert all(line.startswith(("警告", "处理办法")) for line in outcome.err.splitlines())
    paths = [Path(line) for line in outcome.out.splitlines()]
    assert {path.name for path in paths} == {"报告.html", "报告.docx", "报告.json", "报告.review.html"}
    assert all(path.is_file() for path in paths)
    assert slope(Path("out")) == pytest.approx(1.1)


def test_build_says_where_an_edited_file_went(cli, spec):
    Path("output").mkdir()
    Path("output/报告.html").write_text("mine")
    outcome = cli("build", spec, "--to", "html")
    (kept,) = (path for path in Path("output").glob("*.html") if path.read_bytes() == b"mine")
    assert outcome.status == 0 and kept.name in outcome.err


def test_an_unknown_format_is_bad_usage(cli, spec):
    outcome = cli("build", spec, "--to", "pptx")
    assert outcome.status == 2 and "pptx" in outcome.err


def test_check_writes_nothing(cli, spec, tmp_path):
    before = set(tmp_path.iterdir())
    assert cli("check", spec).status == 0
    spec.write_text("data: 数据.csv\ny: 得份\nx: 年令\n", encoding="utf-8")
    outcome = cli("check", spec)
    assert outcome.status == 2
    assert all(words in outcome.err for words in ("报告.yaml 第2行", "“得分”", "报告.yaml 第3行", "“年龄”"))
    assert set(tmp_path.iterdir()) == before


def test_wording_lists_lines_that_a_spec_can_hold(cli):
    entries = yaml.safe_load(cli("wording").out)
    key = "regression.overall.significant"
    Path("mine.yaml").write_text(f"wording:\n  {key}: 独一无二\n", encoding="utf-8")
    assert key in entries
    assert yaml.safe_load(cli("wording", "独一无二", "--style", "mine.yaml").out) == {key: "独一无二"}
    assert cli("wording", "独一无二").status == 2


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_watch_follows_spec_and_data_and_survives_errors(spec, tmp_path):
    words = [sys.executable, "-m", "reportgen", "watch", spec, "--to", "html"]
    with subprocess.Popen(
        words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8"
    ) as watch:

        def save(path, text):
            """Returns what watch says, up to the line that ends a build."""
            if path:
                path.with_suffix(".new").write_text(text, encoding="utf-8")
                path.with_suffix(".new").replace(path)
            said = ""
            while "Ctrl-C" not in said:
                line = watch.stderr.readline()
                assert line, said
                said += line
            return said

        deadline = Timer(180, watch.kill)  # a missed save fails the test rather than hanging it
        deadline.start()
        try:
            assert "报告已生成" in save(None, "")
            good, data = spec.read_text(encoding="utf-8"), tmp_path / "数据.csv"
            assert "第4行" in save(spec, good + "methd: enter\n")
            assert "报告已生成" in save(spec, good)
            assert "未能完成" in save(data, "年龄,得分\n")
            assert slope(tmp_path / "output") == pytest.approx(1.1)
            assert "报告已生成" in save(data, "年龄,得分\n1,4\n2,8\n3,10\n4,10\n5,14\n")
            assert slope(tmp_path / "output") == pytest.approx(2.2)
            watch.send_signal(signal.SIGINT)
            assert (watch.stderr.read(), watch.wait()) == ("已停止。\n", 0)
        finally:
            deadline.cancel()
            watch.kill()
