import pandas as pd
import pytest

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.design.event import read_event
from reportgen.design.sample import select_rows
from reportgen.errors import InputError
from reportgen.spec.load import load_spec
from tests.reports import report


def event(cells, wanted="", levels=None, name="结局", timed=False):
    loaded = load_spec({"y": name, "x": "x", "variables": {name: {"levels": levels}}})
    frame = pd.DataFrame({name: cells * 3, "x": range(3 * len(cells))})
    scope = open_study(loaded, frame, Problems(loaded)).scope
    response = scope.term(name)
    return read_event(select_rows(scope, [response]), response, wanted, timed=timed)


@pytest.mark.parametrize(
    ("positive", "negative"),
    [(1, 0), ("是", "否"), ("有", "无"), ("阳性", "阴性"), ("发生", "未发生"), ("Yes", "No"), (True, False)],
)
def test_a_plain_event_needs_no_key(positive, negative):
    assert event([negative, positive, negative]).occurred.tolist() == [False, True, False] * 3


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        ([1, 2], None),
        ([-1, 1], None),
        (["死亡", "存活"], None),
        (["治愈", "未愈"], None),
        (["删失", "未删失"], None),
        ([0, 1], {0: "是", 1: "否"}),
        ([0, 1], {0: "死亡", 1: "存活"}),
    ],
)
def test_anything_else_is_a_question_whose_answers_work(cells, levels):
    with pytest.raises(InputError, match="哪一个表示事件") as error:
        event(cells, levels=levels)
    answers = error.value.problems[0].answers
    chosen = {tuple(event(cells, answer.value, levels).occurred[:2]) for answer in answers}
    assert chosen == {(True, False), (False, True)}


def test_labels_settle_a_coding_of_one_and_two():
    found = event([1, 2, 2], levels={1: "是", 2: "否"})
    assert (found.name, found.other, found.count) == ("是", "否", 3)


@pytest.mark.parametrize("wanted", ["2", "2.0", "死亡"])
def test_the_event_goes_by_code_or_name(wanted):
    assert event([1, 2], wanted, {1: "存活", 2: "死亡"}).name == "死亡"


def test_a_status_may_be_all_events_but_not_all_censored():
    assert event([1], timed=True).count == 3
    with pytest.raises(InputError, match="没有“1”"):
        event([0], "1", timed=True)
    with pytest.raises(InputError, match="没有发生"):
        event([0], timed=True)
    with pytest.raises(InputError, match="都是“1”"):
        event([1])


def test_a_column_that_marks_censoring_is_a_question():
    with pytest.raises(InputError, match="哪一个表示事件"):
        event([0, 1], name="是否删失", timed=True)


def test_three_values_are_refused():
    with pytest.raises(InputError, match="却有3种"):
        event([0, 1, 2], "2")


def test_a_model_that_is_referred_to_is_asked_about_once():
    model = {"id": "a", "y": "y", "x": "x", "family": "logistic"}
    with pytest.raises(InputError) as error:
        report(
            {"y": [1, 2, 2, 1] * 5, "x": range(20)}, analyses=[model, {"kind": "columns", "models": ["a"]}]
        )
    (problem,) = error.value.problems
    assert "spec['analyses'][0]['event']" in str(problem)
