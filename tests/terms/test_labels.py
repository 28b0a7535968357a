"""A label works wherever its column's name does."""

import pyreadstat
import pytest

from reportgen.errors import InputError
from tests.reports import D, analysis, report

LABELS = {"x": "剂量", "z": "体重", "g": "组别", "y": "疗效"}


def plan(x, z, g, y, total):
    return {
        "filter": f"{x} > 0 and {g} != 丙",
        "derive": {"s": {"sum": ["x", z], "reverse": [x], "range": [1, 20]}, "r": f"{x}/{z}"},
        "analyses": [
            {"y": y, "x": [f"ln({x})", g], "predict": {x: 2, g: "甲"}},
            {"y": y, "x": ["r", total], "method": "forward", "keep": total},
            {"y": y, "x": x, "by": g},
            {"y": y, "x": x, "cluster": z},
        ],
    }


def without_options(results):
    return [
        {key: value for key, value in record.items() if key != "options"} for record in results["analyses"]
    ]


def test_labels_give_the_results_that_names_give(tmp_path):
    variables = {**LABELS, "s": "总分"}
    expected = without_options(report(D, variables=variables, **plan(*LABELS, "s")).results)
    by_label = plan(*LABELS.values(), "总分")
    assert without_options(report(D, variables=variables, **by_label).results) == expected
    pyreadstat.write_sav(D, tmp_path / "d.sav", column_labels=LABELS)
    from_file = report(tmp_path / "d.sav", variables={"s": "总分", "剂量": {"unit": "mg"}}, **by_label)
    assert without_options(from_file.results) == expected


def test_a_predict_file_may_use_labels(tmp_path):
    (tmp_path / "new.csv").write_text("剂量\n2\n", encoding="utf-8")
    record = analysis(D, variables=LABELS, y="y", x="x", predict=str(tmp_path / "new.csv"))
    assert record["predictions"][0]["estimate"] == pytest.approx(9.125 - 2.5 * 2.035714)


@pytest.mark.parametrize("term", ["x", "ln(x)"])
def test_a_name_wins(term):
    plain = analysis(D, y="y", x=term)["coefficients"]
    assert analysis(D, variables={"z": term}, y="y", x=term)["coefficients"] == plain


def test_a_name_without_its_unit():
    record = analysis(D.rename(columns={"x": "剂量(mg)"}), y="y", x="剂量")
    assert record["coefficients"][1]["term"] == "剂量(mg)"


@pytest.mark.parametrize("other", ["z", "r"])
def test_an_ambiguous_label_is_refused(other):
    with pytest.raises(InputError, match=f"“x”“{other}”都以它为标签"):
        report(D, variables={"x": "剂量", other: "剂量"}, derive={"r": "z/2"}, y="y", x="ln(剂量)")


def test_a_reversed_item_must_be_an_item():
    with pytest.raises(InputError, match="不在题项之中"):
        report(D, derive={"s": {"sum": ["x", "z"], "reverse": "y", "range": [1, 20]}}, y="y", x="s")
