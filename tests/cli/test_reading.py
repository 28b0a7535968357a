"""What was left out of the data is told on the terminal and in the results."""

import json
import os
import sys
from pathlib import Path

import pytest

DATA = "某表\n地区,x,y\n甲,1,3\n乙,2,NA\n丙,4,7\n丁,5,6\n戊,8,12\n己,9,9\n合计,29,37\n"


@pytest.fixture
def spec(cli):
    Path("d.csv").write_text(DATA, encoding="utf-8")
    Path("r.yaml").write_text("data: {file: d.csv, skip: [己]}\ny: y\nx: x\n", encoding="utf-8")
    return "r.yaml"


@pytest.mark.parametrize("command", [["check"], ["build", "--to", "html"]])
def test_one_line_for_rows_and_one_for_missing_values(cli, spec, command):
    outcome = cli(command[0], spec, *command[1:])
    assert outcome.status == 0
    assert outcome.err.splitlines()[:2] == [
        "读入5条记录；未作为记录：第1行（标题），第9行（汇总），第8行（列在 skip 中）。",
        "按缺失处理：y的“NA”1处。",
    ]


def test_the_results_list_each_row(cli, spec):
    cli("build", spec, "--to", "html")
    data = json.loads(Path("output/r.json").read_text(encoding="utf-8"))["data"]
    assert data["rows"] == 5
    assert {aside["row"]: aside["reason"] for aside in data["set_aside"]} == {
        1: "title",
        8: "skip",
        9: "summary",
    }
    assert "第8行按 skip 略去" in Path("output/r.review.html").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems store names as text")
def test_a_file_and_its_folder_named_in_gbk_bytes(cli):
    data = Path(os.fsdecode("资料/成绩表.csv".encode("gbk")))
    data.parent.mkdir()
    data.write_text(DATA, encoding="utf-8")
    assert cli("init", data, "-o", ".").status == 0
    assert cli("build", "成绩表.yaml", "--to", "html").status == 0
    assert json.loads(Path("output/成绩表.json").read_text(encoding="utf-8"))["data"]["file"] == "成绩表.csv"
