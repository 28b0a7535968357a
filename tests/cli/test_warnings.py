import pytest

from tests.reports import D

CODES = "perfect_fit, check_failed, small_sample"


@pytest.fixture
def doubtful(tmp_path):
    """Its one open warning is an override whose key does not exist."""
    D.to_csv(tmp_path / "数据🙂.csv", index=False)
    path = tmp_path / "报告.yaml"
    path.write_text(
        f"data: 数据🙂.csv\ny: y\nx: x\nwording: {{'<b>': 句子}}\naccept: [{CODES}]\n", encoding="utf-8"
    )
    return path


@pytest.mark.parametrize("command", [("build", "--to", "json"), ("check",)])
def test_strict_fails_until_the_warning_is_accepted(cli, doubtful, command):
    lenient = cli(*command, doubtful)
    (line,) = (line for line in lenient.err.splitlines() if "unused_override" in line)
    assert line.startswith("警告 [unused_override] 报告.yaml 第4行：")
    assert (lenient.status, cli(*command, doubtful, "--strict").status) == (0, 3)
    accepting = doubtful.read_text(encoding="utf-8").replace(CODES, f"{CODES}, unused_override")
    doubtful.write_text(accepting, encoding="utf-8")
    assert cli(*command, doubtful, "--strict").status == 0


def test_the_files_are_written_before_strict_fails(cli, doubtful, tmp_path):
    assert cli("build", doubtful, "--to", "html", "--strict").status == 3
    written = {path.name for path in (tmp_path / "output").glob("报告*")}
    assert written == {"报告.html", "报告.json", "报告.review.html"}
    sheet = (tmp_path / "output/报告.review.html").read_text(encoding="utf-8")
    assert "数据🙂.csv" in sheet
    assert "&lt;b&gt;" in sheet and "<b>" not in sheet
