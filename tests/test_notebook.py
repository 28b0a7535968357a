"""The report as a Python object."""

import pandas as pd
import pytest
import statsmodels.formula.api as smf

import reportgen
from tests.reports import D

SIDE_BY_SIDE = {
    "id": "两列",
    "kind": "columns",
    "models": [{"y": "y", "x": "x"}, {"y": "y", "x": ["x", "z"]}],
}


def test_a_report_is_made_and_shown_without_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = reportgen.make({"y": "y", "x": ["x", "z", "g"]}, D)
    shown = report._repr_html_()
    assert "回归系数" in shown.partition("<iframe")[2]
    assert "small_sample" in [warning.code for warning in report.warnings]
    assert "[small_sample]" in shown.partition("<iframe")[0]
    assert (report.paths, list(tmp_path.iterdir())) == ((), [])


def test_a_table_as_numbers_and_as_printed():
    report = reportgen.make({"y": "y", "x": ["x", "g"], "captions": {"coefficients": "另一个表题"}}, D)
    fit = smf.ols("y ~ x + g", D).fit()
    numbers, printed = (
        report.table("coefficients", printed=each).set_index("变量") for each in (False, True)
    )
    assert numbers.filter(regex="B$").dtypes.tolist() == [float]
    assert numbers.filter(regex="B$").loc["x"].item() == pytest.approx(fit.params["x"], rel=1e-10)
    assert numbers.filter(like="CI").loc["x"].item() == pytest.approx(tuple(fit.conf_int().loc["x"]))
    assert printed.filter(regex="B$").loc["x"].item() == f"{fit.params['x']:.3f}"
    assert printed.notna().all(axis=None)
    assert report.table_names["main.coefficients"].endswith(" 另一个表题")


def test_a_count_with_its_percentage_is_a_pair():
    table = reportgen.make({"analyses": [{"kind": "baseline", "variables": ["x", "g"]}]}, D).table("baseline")
    assert dict(table.values[2:].tolist()) == {"甲": (3, 37.5), "乙": (3, 37.5), "丙": (2, 25)}


def test_a_median_survival_time_keeps_its_interval():
    frame = pd.DataFrame({"t": range(1, 43), "dead": 1, "g": ["甲", "乙"] * 21})
    report = reportgen.make({"analyses": [{"kind": "survival", "y": "dead", "time": "t", "by": "g"}]}, frame)
    (table,) = map(report.table, report.table_names)
    group = report.results["analyses"][0]["groups"][0]
    wanted = tuple(group[key] for key in ("median", "median_low", "median_high"))
    assert wanted in table.filter(like="中位").iloc[:, 0].tolist()


def test_names_outlast_a_change_of_order_and_no_row_lacks_a_label():
    analyses = [{"id": "甲", "y": "y", "x": "x"}, SIDE_BY_SIDE]
    first, second = (
        reportgen.make({"style": "economics", "analyses": each}, D) for each in (analyses, analyses[::-1])
    )
    assert first.table_names.keys() == second.table_names.keys()
    table = first.table("两列.coefficients")
    pd.testing.assert_frame_equal(table, second.table("columns"))
    assert table.iloc[:2, 0].tolist() == ["x", "x（括号内）"]
    assert table.iloc[1, 1] == pytest.approx(smf.ols("y ~ x", D).fit().bse["x"])
    for frame in (*first.tables.values(), *map(first.table, first.table_names)):
        assert frame.iloc[:, 0].notna().all()
    with pytest.raises(reportgen.InputError, match="请写全名"):
        first.table("coefficients")
    with pytest.raises(reportgen.InputError, match=r"是否想写“两列\.columns”"):
        first.table("两列.colums")


@pytest.mark.parametrize(
    "frame",
    [D.set_index("x"), D.set_index(["g", "x"]), D.set_index("x", drop=False), D.set_index("g", append=True)],
)
def test_named_index_levels_are_columns(frame):
    model = reportgen.make({"y": "y", "x": ["x", "g"]}, frame).results["analyses"][0]["model"]
    assert model["r2"] == pytest.approx(smf.ols("y ~ x + g", D).fit().rsquared)
