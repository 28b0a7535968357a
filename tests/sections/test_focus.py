"""`focus` and `hypotheses`, on simulated data whose effects are known by construction."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from reportgen import InputError
from tests.reports import analysis, conclusion, text

_RANDOM = np.random.default_rng(3)
DATA = pd.DataFrame(_RANDOM.normal(size=(400, 4)), columns=["支持", "压力", "年龄", "噪声"])
DATA["性别"] = _RANDOM.choice([*"男女"], 400)
DATA["学历"] = _RANDOM.choice(["初中", "高中", "大学"], 400)
DATA["抑郁"] = DATA.eval("-支持 + 压力 - 0.5 * 支持 * 压力 - 0.5 * 年龄**2 + 0.4 * 年龄") + _RANDOM.normal(
    size=400
)
DATA["抑郁"] += 1.0 * (DATA.性别 == "女")
SEX = {"性别": {"levels": [*"男女"]}}


def test_the_focus_comes_first_and_the_controls_get_one_sentence():
    said = text(DATA, variables=SEX, y="抑郁", x=["性别", "压力", "支持"], focus="支持", hide="description")
    table = said.partition("抑郁的回归系数]")[2]
    assert table.index("\n支持 |") < table.index("\n性别") < table.index("\n压力 |")
    assert "支持每增加" in said and "压力每增加" not in said
    assert "控制变量中，压力与抑郁呈正向关联；女性的抑郁高于男性。" in said
    assert "压力" not in conclusion(said)


@pytest.mark.parametrize(
    ("term", "sign", "outcome"),
    [
        ("支持", "negative", "supported"),
        ("支持", "positive", "opposite"),
        ("噪声", None, "unsupported"),
        ("性别", "positive", "supported"),
        ("学历", None, "unsupported"),
        ("压力 * 支持", "negative", "supported"),
        ("年龄^2", "negative", "supported"),
        ("年龄^2", "positive", "opposite"),
    ],
)
def test_a_hypothesis_is_judged_by_its_own_test(term, sign, outcome):
    x = ["支持", "压力", "支持*压力", "年龄", "年龄^2", "性别", "学历", "噪声"]
    spec = {"variables": SEX, "y": "抑郁", "x": x, "hypotheses": [{"id": "H1", "term": term, "sign": sign}]}
    assert analysis(DATA, **spec)["hypotheses"][0]["outcome"] == outcome
    said = text(DATA, **spec)
    assert ("H1得到支持" if outcome == "supported" else "H1未得到支持") in said and "\nH1 | " in said


def test_a_moderation_takes_hypotheses_on_its_terms_as_written():
    hypotheses = [
        {"id": "H1", "term": "压力", "sign": "positive"},
        {"id": "H2", "term": "压力*支持", "sign": "negative"},
    ]
    plan = {"kind": "moderation", "y": "抑郁", "x": "压力", "moderator": "支持", "hypotheses": hypotheses}
    said = text(DATA, style="psychology", analyses=[plan])
    assert "H1 | 压力正向预测抑郁 | 支持" in said and "H2 | 支持负向调节压力与抑郁的关系 | 支持" in said


def test_subsamples_get_a_row_for_their_difference_and_may_disagree():
    data = DATA.assign(抑郁=DATA.噪声 - DATA.支持 * (DATA.性别 == "女"))
    plan = {
        "kind": "columns",
        "y": "抑郁",
        "x": ["支持", "年龄"],
        "focus": "支持",
        "hypotheses": [{"id": "H1", "term": "支持", "sign": "negative"}],
        "models": [{"title": "全样本"}, {"filter": "性别 == 男"}, {"filter": "性别 == 女"}],
    }
    record = analysis(data, analyses=[plan])
    known = smf.ols("抑郁 ~ (支持 + 年龄) * 性别", data).fit().pvalues.filter(like="支持:").item()
    (difference, _) = record["differences"][0]
    assert (difference["models"], difference["p_value"]) == ([1, 2], pytest.approx(known))
    said = text(data, style="economics", analyses=[plan])
    assert "组间系数差异的p值 |  | <0.001" in said and "H1得到部分支持" in said


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"focus": "噪声"}, "不是本分析的自变量"),
        ({"hypotheses": {"id": "H1", "term": "支持*学历"}}, "不是本分析的自变量"),
        ({"hypotheses": {"id": "H1", "term": "学历", "sign": "positive"}}, "没有单一的方向"),
        ({"hypotheses": [{"id": "H1", "term": "支持"}] * 2}, "重复"),
    ],
)
def test_what_cannot_be_judged_is_refused(spec, message):
    with pytest.raises(InputError, match=message):
        text(DATA, y="抑郁", x=["支持", "学历"], **spec)
