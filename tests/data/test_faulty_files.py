"""The reference inputs on which a wrong table was once read, each with its right answer."""

import json
import shutil

import pytest

from reportgen import InputError, pipeline
from reportgen.data.read import read_table
from tests.data.files import read, refusal
from tests.pasting import paste

FOLDERS = """
    codes-0101-and-101 column-number-row excel-subtotals far-formatted-cell float-on-the-cut
    formula-quoted-values frequency-and-unit-rows hidden-rows hidden-sheet html-named-xls mean-then-maximum
    national-rows predict-scenarios second-table spaced-header standard-curve tab-after-values
    topics-named-like-statistics total-inexact total-unlisted-label two-level-header two-level-header-csv
    variables-in-rows xls-percent yearbook-header
"""


@pytest.fixture
def files(reference_data):
    return reference_data.parent / "faults" / "files"


def analysis(folder, scratch, words):
    """Built as it stands or, if it may ask about one of `words`, after pasting the first suggestion."""
    for file in folder.iterdir():
        shutil.copyfile(file, scratch / file.name)
    spec = scratch / "r.yaml"
    try:
        return pipeline.check(spec).results["analyses"][0]
    except InputError as error:
        assert any(word in str(error) for word in words)
        spec.write_text(paste(spec.read_text(encoding="utf-8"), error), encoding="utf-8")
    return pipeline.check(spec).results["analyses"][0]


@pytest.mark.parametrize("name", FOLDERS.split())
def test_the_right_table_is_fitted(files, tmp_path, name):
    expected = json.loads((files / name / "expected.json").read_text(encoding="utf-8"))
    result = analysis(files / name, tmp_path, expected.pop("or_asks_about", ()))
    found = {
        "n": result["sample"]["n"],
        "slope": result["coefficients"][1]["estimate"],
        "clusters": result["model"].get("clusters"),
        "predictions": len(result.get("predictions") or ()),
    }
    expected = expected or {"n": 10, "slope": 0.0967135}  # the yearbook's figures, turned
    assert {key: found[key] for key in expected} == pytest.approx(expected, rel=1e-5)


def test_a_saved_weight_is_not_ignored_unasked(files, tmp_path):
    assert "weights: none" in refusal(pipeline.check, files / "sav-weight-on" / "r.yaml")
    assert analysis(files / "sav-weight-on", tmp_path, ["weights"])["sample"]["n"] == 273
    spec = {"data": str(tmp_path / "d.sav"), "analyses": [{"y": "y", "x": "x", "weights": "none"}]}
    assert pipeline.check(spec).results["data"]["rows"] == 10


def test_files_without_a_spec(files):
    table = read_table(files / "cells-without-address" / "d.xlsx")
    assert read(table, "p") == read(table, "x")
    assert "没有保存计算结果" in refusal(read, table, "f")
    assert read_table(files / "cut-character" / "d.sav").columns[0].label == "收入"
    assert read_table(files / "cut-character-sas" / "d.sas7bdat").columns[4].words == ("山地", "A区", "平原")
    assert len(read(read_table(files / "impossible-date" / "d.dta"), "y")) == 60
