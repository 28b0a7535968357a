"""What a CI job needs: another data file, and output that a shell can redirect."""

import json

import pytest


@pytest.fixture
def other(tmp_path):
    """The least-squares slope of these points is 22/10."""
    (tmp_path / "新").mkdir()
    (tmp_path / "新/三月.csv").write_text("年龄,得分\n1,4\n2,8\n3,10\n4,10\n5,14\n", encoding="utf-8")
    return "新/三月.csv"


def test_data_replaces_the_specs_file_from_the_working_folder(cli, spec, other, tmp_path):
    (tmp_path / "配置").mkdir()
    spec = spec.rename(tmp_path / "配置/报告.yaml")
    assert cli("check", spec, "--data", other).status == 0
    assert cli("build", spec, "--data", other, "--to", "json").status == 0
    results = json.loads((tmp_path / "配置/output/报告.json").read_bytes())
    assert results["data"]["file"] == "三月.csv"
    assert results["analyses"][0]["coefficients"][1]["estimate"] == pytest.approx(2.2)
    missing = cli("build", spec, "--data", "没有.csv")
    assert missing.status == 2 and "当前文件夹" in missing.err


@pytest.mark.parametrize("setting", ["skip: [3]", "keep: [3]", "range: 'A1:B5'"])
def test_row_numbers_are_not_carried_to_another_file(cli, spec, other, setting):
    spec.write_text(f"data: {{file: 数据.csv, {setting}}}\ny: 得分\nx: 年龄\n", encoding="utf-8")
    refused = cli("check", spec, "--data", other)
    assert refused.status == 2 and "行号是按“数据.csv”数的" in refused.err
    assert cli("check", spec, "--data", "数据.csv").status == 0
    spec.write_text(f"data: {{{setting}}}\ny: 得分\nx: 年龄\n", encoding="utf-8")
    assert cli("check", spec, "--data", other).status == 0


def test_the_schema_survives_a_code_page(cli, spec, tmp_path):
    redirected = cli("schema").out.encode().decode("gbk")
    assert json.loads(redirected)["title"] == "reportgen 配置文件"
    (tmp_path / "s.json").write_text(redirected, encoding="utf-16")
    assert cli("schema", "-o", "s.json").status == 0
    assert (tmp_path / "s.json").read_text(encoding="ascii") == redirected
    assert cli("schema", "-o", spec).status == 2
    assert spec.read_text(encoding="utf-8").startswith("data:")
