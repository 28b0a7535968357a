import pytest

from tests.reports import as_text, report

TIMES = [2, 3, 5, 6, 8, 9, 11, 12, 14, 17, 20, 23]
GROUP = [1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0]


def built(time, status, cells=(0, 1), y=None, **spec):
    frame = {time: TIMES, "g": GROUP, status: list(cells) * (12 // len(cells))}
    return report(frame, y=y or time, x="g", **spec)


def warned(made):
    return [entry["values"] for entry in made.results["warnings"] if entry["code"] == "censored_response"]


@pytest.mark.parametrize(
    ("time", "status", "cells"),
    [
        ("生存时间(月)", "是否死亡", "是否"),
        ("随访月数", "状态", (1, 2)),
        ("无进展生存期", "情况", ("存活", "死亡")),
        ("futime", "fustat", (0, 1)),
        ("weeks", "relapse", (0, 1)),
        ("time", "status", (0, 1, 2)),
        ("OS.time", "OS_status", (0, 1)),
    ],
)
def test_a_time_beside_its_status_is_a_warning(time, status, cells):
    assert warned(built(time, status, cells)) == [{"time": time, "status": status}]


@pytest.mark.parametrize(
    ("time", "status", "cells"),
    [
        ("收缩压", "是否死亡", (0, 1)),
        ("睡眠时间", "状态", (0, 1)),
        ("随访月数", "婚姻状态", (0, 1)),
        ("time", "status", (1,)),
        ("time", "status", range(6)),
    ],
)
def test_other_columns_are_not(time, status, cells):
    assert warned(built(time, status, cells)) == []


def test_labels_and_logarithms_count_and_the_manuscript_keeps_quiet():
    made = built("v1", "v2", y="ln(v1)", variables={"v1": "生存时间", "v2": "删失"})
    assert warned(made) == [{"time": "v1", "status": "v2"}]
    assert "time: v1" in as_text(made.review)
    assert "删失" not in as_text(made.document)


def test_rows_that_stand_for_several_cases():
    frame = {"time": TIMES, "g": GROUP, "status": [0, 1] * 6, "n": [3] * 12}
    assert warned(report(frame, y="time", x="g", weights={"frequency": "n"}))
