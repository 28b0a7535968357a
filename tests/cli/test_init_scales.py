"""What `init` makes of a questionnaire."""

from pathlib import Path

import numpy as np
import pyreadstat
import pytest

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.simulated_export import FREQUENCY, export, items

ITEMS = items()


@pytest.fixture
def init(cli):
    """The spec for a frame, which must build, and its text."""

    def init(frame, *words):
        frame.to_csv("data.csv", index=False)
        outcome = cli("init", "data.csv", *words)
        assert outcome.status == 0, outcome.err
        loaded = load_spec(Path("data.yaml"))
        compose(loaded)
        return loaded.spec, Path("data.yaml").read_text(encoding="utf-8")

    return init


@pytest.mark.parametrize("as_text", [False, True])
def test_an_export_becomes_scales(init, as_text):
    spec, text = init(export(as_text))
    assert [scale.mean for scale in spec.derive.values()] == [("Q4",), ("Q5..Q8",), ("Q9",)]
    assert spec.derive["量表3"].levels == (tuple(FREQUENCY) if as_text else None)
    assert spec.derive["学习投入"].reverse == () and "# reverse: [Q4_3]" in text
    assert spec.analyses[0].kind == "scales"
    assert (spec.analyses[1].y, spec.analyses[1].x) == ("量表3", ("Q1", "Q2", "学习投入", "量表2"))
    assert "交换生" not in text


def test_a_total_is_not_explained_by_its_own_items(init):
    total = ITEMS.A1 + ITEMS.A2 + 6 - ITEMS.A3 + ITEMS.A4
    spec, _ = init(ITEMS.assign(总分=total, 均分=ITEMS.loc[:, "B1":"B4"].mean(axis=1).round(2)), "-y", "总分")
    assert (spec.analyses[1].y, spec.analyses[1].x) == ("总分", ("B量表", "C量表"))
    assert spec.derive["A量表"].reverse == ("A3",)


def test_nor_by_parts_that_are_no_scale(init):
    parts = ITEMS[["A1", "B1", "C1", "C2"]].set_axis(["语文", "数学", "英语", "年龄"], axis=1) * 17
    spec, _ = init(parts.assign(成绩=parts.iloc[:, :3].sum(axis=1)))
    assert (spec.analyses[0].y, spec.analyses[0].x) == ("成绩", ("年龄",))


def test_codes_and_slips_do_not_stretch_the_range(init):
    data = ITEMS.copy()
    data.loc[0, ["A1", "B1"]] = [99, 9]
    spec, text = init(data)
    assert (spec.derive["A量表"].range, spec.variables["A1"].missing) == ((1, 5), ("99",))
    assert spec.derive["B量表"].range is None and "# range: [1, 5]  # 有少数值超出" in text


def test_a_repeated_item_leaves_the_factor_analysis_in_a_comment(init):
    assert "# - kind: scales" in init(ITEMS.assign(B4=ITEMS.B3))[1]


def test_unrelated_predictors_are_no_scale(init):
    data = ITEMS[["A1", "B1", "C1"]].set_axis(["x1", "x2", "x3"], axis=1)
    assert init(data.assign(y=np.arange(len(data)) ** 0.5))[0].derive == {}


def test_the_named_ends_of_a_rating_are_never_made_missing(init):
    data = ITEMS.assign(A1=np.maximum(ITEMS.A1, 2)).replace({1: "很不同意", 5: "很同意"})
    spec, _ = init(data)
    assert spec.derive["A量表"].levels == ("很不同意", "2", "3", "4", "很同意")
    assert spec.variables == {}


def test_items_of_any_names_are_known_by_their_value_labels(cli):
    data = ITEMS[["C1", "B1", "B2", "B3", "B4"]].set_axis(["mood", "calm", "rested", "keen", "fresh"], axis=1)
    labels = {name: dict(enumerate(FREQUENCY, 1)) for name in list(data)[1:]}
    pyreadstat.write_sav(data, "data.sav", variable_value_labels=labels)
    assert cli("init", "data.sav").status == 0
    assert [scale.mean for scale in load_spec(Path("data.yaml")).spec.derive.values()] == [("calm..fresh",)]
