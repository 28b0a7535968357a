import numpy as np
import pytest

from reportgen import InputError
from tests.reports import report


def groups(values, **cut):
    plan = {"kind": "describe", "variables": "组"}
    results = report({"x": values}, derive={"组": {"cut": "x", **cut}}, analyses=[plan]).results
    levels = results["analyses"][0]["variables"][0]["frequencies"]
    return {level["level"]: level["count"] for level in levels}, results["cuts"][0]["breaks"]


@pytest.mark.parametrize(
    ("cut", "counts"),
    [
        ({"breaks": [4], "closed": "right"}, {"≤4": 4, ">4": 5}),
        ({"breaks": [2, 6], "closed": "right"}, {"≤2": 2, ">2～6": 4, ">6": 3}),
        ({"breaks": "median"}, {"<5": 4, "≥5": 5}),
        ({"breaks": ["median"], "closed": "right", "labels": ["低", "高"]}, {"低": 5, "高": 4}),
        # R: quantile(1:9, type = 6)
        ({"breaks": "quartiles"}, {"<2.5": 2, "2.5～<5": 2, "5～<7.5": 3, "≥7.5": 2}),
    ],
)
def test_groups(cut, counts):
    assert groups(range(1, 10), **cut)[0] == counts


@pytest.mark.parametrize("scale", [1e-4, 1, 1e5])
@pytest.mark.parametrize("closed", ["left", "right"])
def test_a_shortened_break_makes_the_groups_of_the_exact_one(scale, closed):
    values = np.random.default_rng(1).lognormal(size=203) * scale
    counts, breaks = groups(values, breaks="quartiles", closed=closed)
    assert list(counts.values()) == ([50, 51, 51, 51] if closed == "left" else [51, 51, 51, 50])
    assert breaks == pytest.approx(np.sort(values)[[50, 101, 152]], rel=0.005)


@pytest.mark.parametrize("labels", [["≤4个", ">4个"], ["0~4", "≥5"], ["<5", "5及以上"]])
def test_labels_are_checked_against_the_closed_end(labels):
    assert list(groups(range(1, 10), breaks=4, closed="right", labels=labels)[0].values()) == [4, 5]
    with pytest.raises(InputError, match="请写 closed: right"):
        groups(range(1, 10), breaks=4, labels=labels)


@pytest.mark.parametrize(
    ("values", "cut", "message"),
    [
        (range(9), {"breaks": 4, "closed": "right", "labels": ["<4", "≥4"]}, "归入较低的一组"),
        (range(9), {"breaks": "median", "labels": ["<6", "≥6"]}, "实为“<4”"),
        (range(9), {"breaks": "quartiles", "labels": ["低", "高"]}, "分出4组"),
        (range(9), {"breaks": "tertiles"}, "median"),
        ([0, 0, 0, 0, 1, 2], {"breaks": "median"}, "有的组是空的"),
    ],
)
def test_refusals(values, cut, message):
    with pytest.raises(InputError, match=message):
        groups(values, **cut)
