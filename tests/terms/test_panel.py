"""Lags, dates and comparisons as terms. pandas' merges give the expected values."""

import numpy as np
import pandas as pd
import pytest

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.errors import InputError
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.reports import analysis, by_term, report, text

PANEL = {"id": "id", "time": "t"}
GAPS = pd.DataFrame(
    {
        "id": [1] * 5 + [2] * 5,
        "t": [2015, 2016, 2017, 2019, 2020, 2016, 2017, 2018, 2020, 2021],
        "x": [1, 3, 2, 6, 5, 4, 7, 9, 3, 8],
        "y": [2, 3, 6, 12, 11, 5, 9, 13, 4, 7],
    }
)
LAGGED = [np.nan, 1, 3, np.nan, 6, np.nan, 4, 7, np.nan, 3]


def values(frame, term, **spec):
    loaded = load_spec({"y": "y", "x": term, **spec})
    problems = Problems(loaded)
    scope = open_study(loaded, frame, problems).scope
    problems.raise_any()
    return scope.variable(scope.term(term).expression.name).values


def refusal(frame, **spec):
    with pytest.raises(InputError) as error:
        report(frame, **{"y": "y", "x": "x", **spec})
    return str(error.value)


def test_a_lag_does_not_cross_a_gap():
    fitted = analysis(GAPS, panel=PANEL, y="y", x="lag(x)")
    slope = by_term(fitted["coefficients"])["lag(x)"]
    assert fitted["sample"]["n"] == 6
    assert (slope["estimate"], slope["std_error"]) == pytest.approx((1.625, 0.123252), abs=1e-6)


@pytest.mark.parametrize(("term", "shift"), [("lag(x, 2)", 2), ("lead(x)", -1), ("diff(x, 3)", 3)])
def test_shifts_agree_with_a_merge_in_any_row_order_and_ignore_the_filter(term, shift):
    random = np.random.default_rng(shift + 1)
    frame = pd.DataFrame(
        [(f"{unit:06d}", t) for unit in range(9) for t in range(2001, 2011)], columns=["id", "t"]
    )
    frame = frame.assign(x=random.normal(size=90), y=random.normal(size=90)).sample(70, random_state=1)
    other = frame.merge(frame.assign(t=frame.t + shift), on=["id", "t"], how="left").x_y.to_numpy()
    expected = frame.x.to_numpy() - other if "diff" in term else other
    found = values(frame, term, panel=PANEL, filter="t >= 2005 and x > -1")
    np.testing.assert_allclose(found, expected)


@pytest.mark.parametrize(
    "spell",
    [
        lambda t: f"{t}-12-31",
        lambda t: f"{t}年",
        lambda t: f"{t}/12/31",
        lambda t: t * 10000 + 1231,
        lambda t: 2 * t - 2020,
        lambda t: f"{2018 + (t - 2013) // 4}Q{(t - 2013) % 4 + 1}",
        lambda t: f"{2018 + (t - 2005) // 12}-{(t - 2005) % 12 + 1:02d}",
        lambda t: 201800 + 100 * ((t - 2005) // 12) + (t - 2005) % 12 + 1,
    ],
)
def test_periods_however_they_are_written(spell):
    np.testing.assert_array_equal(values(GAPS.assign(t=GAPS.t.map(spell)), "lag(x)", panel=PANEL), LAGGED)


def statements():
    """As a database exports them: each quarter's, of the group and of the parent company."""
    parts = [
        GAPS.assign(t=GAPS.t.astype(str) + day, kind=kind, x=GAPS.x + 100 * ((day, kind) != ("-12-31", "A")))
        for day in ("-01-01", "-03-31", "-06-30", "-09-30", "-12-31")
        for kind in "BA"
    ]
    return pd.concat(parts).assign(id=lambda frame: frame.id.map("{:06d}".format))


@pytest.mark.parametrize("time", ["t", "year(t)"])
def test_the_filter_picks_the_statements_that_lags_read(time):
    kept = "kind == A and month(t) == 12 and t >= 2017-01-01"
    found = values(statements(), "lag(x)", panel={"id": "id", "time": time}, filter=kept)
    np.testing.assert_array_equal(found[-10:], LAGGED)


def test_faulty_panels_are_refused_with_their_cause():
    twice = pd.concat([GAPS, GAPS[1:2]]).assign(id=lambda frame: frame.id.map("{:06d}".format))
    assert "000001的2016年（第2、11行）" in refusal(twice, panel=PANEL)
    assert "000001的2016年" in refusal(twice, panel=PANEL, x="lag(x)", filter="t > 2016")
    assert "month(t) == 12" in refusal(statements(), panel=PANEL, filter="kind == A")
    assert "panel: {id:" in refusal(GAPS, x="lag(x)")
    assert "1～999" in refusal(GAPS, panel=PANEL, x="lag(x, -1)")
    assert "没有任何值" in refusal(GAPS, panel=PANEL, x="lag(x, 9)")
    assert "第2行的“t”是空的" in refusal(
        GAPS.assign(t=GAPS.t.where(GAPS.x != 3)[:5]), panel=PANEL, filter="id == 1"
    )
    assert "不能作为面板的时期" in refusal(GAPS.assign(t=list("甲乙丙丁戊") * 2), panel=PANEL)


def test_a_lag_of_two_needs_no_quotes(tmp_path):
    spec = tmp_path / "spec.yaml"
    spec.write_text("panel: {id: id, time: t}\ny: y\nx: [lag(x, 2), x]\n", encoding="utf-8")
    fitted = compose(load_spec(spec), GAPS).results["analyses"][0]
    assert set(by_term(fitted["coefficients"])) == {"(intercept)", "lag(x, 2)", "x"}


def test_a_filter_may_read_a_lag():
    assert analysis(GAPS, panel=PANEL, y="y", x="x", filter="lag(x) >= 3 and t > 2000")["sample"]["n"] == 5


def test_comparisons_are_0_or_1_and_missing_stays_missing():
    frame = GAPS.assign(day=[f"{t}/6/30" for t in GAPS.t[:9]] + [None])
    later = [0, 0, 0, 1, 1, 0, 0, 1, 1, np.nan]
    for condition in ("year(day) >= 2018", "day > 2017-06-30", "'2018-01-01' <= day", "day >= 2018年6月30日"):
        np.testing.assert_array_equal(values(frame, "Post", derive={"Post": condition}), later)
    assert "day≥2018年1月1日" in text(frame, y="y", x="x", filter="day >= 2018-01-01")
    assert "year(日期)" in refusal(frame, filter="day >= 2018")


def test_codes_stay_as_typed():
    frame = GAPS.assign(id=["000001"] * 3 + ["600000"] * 7)
    assert "id≠000001" in text(frame, y="y", x="x", filter="id != 000001")


def test_winsorizing_in_place_follows_the_filter_and_precedes_lags():
    frame = pd.DataFrame({"id": 1, "t": range(1, 13), "x": range(1, 13), "y": [1, 5] * 6})
    spec = {"panel": PANEL, "filter": "x > 2", "winsorize": {"variables": ["x", "z"], "tail": 0.15}}
    spec["derive"] = {"z": "x * 2"}
    # Of the ten kept values 3…12, the second and the ninth.
    assert values(frame, "lag(x)", **spec)[2:].tolist() == [4, 4, 4, 5, 6, 7, 8, 9, 10, 11]
    assert values(frame, "z", **spec)[[2, -1]].tolist() == [8, 22]


def test_a_column_of_logarithms_is_read_in_percentages():
    declared = text(GAPS.assign(y=np.log(GAPS.y)), y="y", x="x", variables={"y": {"log_of": "工资"}})
    slope = np.polyfit(GAPS.x, np.log(GAPS.y), 1)[0]
    assert "工资" in declared
    assert f"{100 * np.expm1(slope):.1f}%" in declared
