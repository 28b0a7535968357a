from datetime import date

import pandas as pd
import pytest

from reportgen import InputError
from reportgen.spec.load import load_spec
from tests.reports import analysis, report, text

STARTS = ["2019-12-25", "2020-01-31", "2018-06-15"]
ENDS = [date(2020, 3, 1), date(2020, 2, 29), date(2021, 11, 23)]
DAYS = [29, 67, 1257]  # R: sort(as.Date(ends) - as.Date(starts))


def described(ends, term="days(入院, 出院)", **spec):
    plan = {"kind": "describe", "variables": "随访"}
    record = analysis({"入院": STARTS, "出院": ends}, derive={"随访": term}, analyses=[plan], **spec)
    return [record["variables"][0][key] for key in ("minimum", "median", "maximum")]


@pytest.mark.parametrize(
    "ends",
    [
        pd.to_datetime(ENDS),
        ["2020/3/1", "2020.2.29", "2021年11月23日"],
        ["2020-03-01 08:30", "2020-02-29T23:59:59", "２０２１－１１－２３"],
        [20200301, 20200229, 20211123],
        [43891, "2020-02-29", 44523.5],
        ["01MAR2020", "29-Feb-2020", "November 23, 2021"],
        ["1/3/2020", "29/2/2020", "23.11.2021"],
        ["3/1/2020", "2/29/2020", "11/23/2021"],
    ],
)
def test_every_spelling_gives_the_same_days(ends):
    assert described(ends) == DAYS


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        (["1/3/2020", "2/4/2020", "5/6/2021"], "日在前还是月在前"),
        (["13/3/2020", "2/24/2020", "5/6/2021"], "日在前还是月在前"),
        (["2020-03-01", "2021-02-29", "2021-11-23"], "“2021-02-29”不是完整、有效的日期"),
        (["2020-03-01", "2020年2月", "2021-11-23"], "“2020年2月”不是"),
        (["2020-03-01", "20/2/29", "2021-11-23"], "“20/2/29”不是"),
        ([2020, 2020, 2021], "“2020”不是"),
    ],
)
def test_what_is_no_certain_date_is_refused(ends, message):
    with pytest.raises(InputError, match=message):
        described(ends)


def test_a_gap_is_missing_and_listed():
    plan = {"kind": "describe", "variables": "days(入院, 出院)"}
    results = report({"入院": STARTS, "出院": ["2020-03-01", "不详", None]}, analyses=[plan]).results
    assert results["analyses"][0]["variables"][0]["missing"] == 2
    assert [cells["value"] for cells in results["data"]["made_missing"]] == ["不详"]


def test_days_take_arithmetic_and_a_fixed_date():
    assert described(ENDS, "days(入院，出院) / 7") == pytest.approx([days / 7 for days in DAYS])
    assert described(ENDS, "days(入院, 2020-12-31)") == [335, 372, 930]


@pytest.mark.parametrize("term", ["days(入院)", "days(入院, 出院, 入院)", "days(入院, 死亡)", "days(, 出院)"])
def test_days_need_two_dates(term):
    with pytest.raises(InputError, match="days"):
        described(ENDS, term)


def test_the_report_says_how_they_were_counted():
    plan = {"kind": "describe", "variables": "随访"}
    said = text({"入院": STARTS, "出院": ENDS}, derive={"随访": "days(入院, 出院)"}, analyses=[plan])
    assert "随访为入院至出院的天数。" in said


def test_their_comma_needs_no_quotes_in_brackets(tmp_path):
    path = tmp_path / "r.yaml"
    path.write_text("derive: {月: days(a, b) / 30}\ny: c\nx: [ln(days(a, b)), d]", encoding="utf-8")
    spec = load_spec(path).spec
    assert (spec.derive["月"], spec.analyses[0].x) == ("days(a, b) / 30", ("ln(days(a, b))", "d"))


def test_days_keep_their_name_under_frequency_weights():
    plan = {"kind": "describe", "variables": "月数"}
    frame = {"入院": STARTS, "出院": ENDS, "例数": [1, 3, 1]}
    spec = {"derive": {"月数": "days(入院, 出院) / 29"}, "weights": {"frequency": "例数"}, "analyses": [plan]}
    assert analysis(frame, **spec)["variables"][0]["median"] == 1
    assert "入院至出院的天数/29" in text(frame, **spec)
