"""What the report says of a mediation, and what it refuses."""

import re

import numpy as np
import pytest

from reportgen import InputError
from reportgen.models.mediation import resampling
from tests.mediated import STUDY, spec
from tests.reports import analysis, as_text, conclusion, report, text


def test_a_share_is_given_where_the_signs_agree():
    made = report(STUDY, **spec())
    total, direct, indirect = made.results["analyses"][0]["effects"]
    assert indirect["share"] == pytest.approx(indirect["estimate"] / total["estimate"])
    assert direct["share"] == pytest.approx(1 - indirect["share"])
    said = as_text(made.document)
    assert f"占总效应的{100 * indirect['share']:.1f}%" in said and "遮掩" not in said
    assert "m在x与y之间起部分中介作用" in conclusion(said)
    assert said.count("因果") == 1


@pytest.mark.parametrize("mediators", [["against"], ["m", "against"]])
def test_opposite_signs_are_suppression_and_have_no_shares(mediators):
    made = report(STUDY, **spec(mediators=mediators))
    assert {effect["share"] for effect in made.results["analyses"][0]["effects"]} == {None}
    said = as_text(made.document)
    assert "经against的间接效应与直接效应符号相反，属于遮掩效应" in said and "%）" not in said
    assert "起遮掩作用" in conclusion(said)


@pytest.mark.parametrize(("against", "has_shares"), [(0.01, True), (0.12, False)])
def test_shares_never_add_up_to_much_more_than_the_whole(against, has_shares):
    """The second route is opposite in sign, and too uncertain to be established."""
    unrelated = STUDY.idle - np.polyfit(STUDY.x, STUDY.idle, 1)[0] * STUDY.x
    idle = 3 * unrelated - against * STUDY.x
    data = STUDY.assign(idle=idle, y=STUDY.y + idle)
    _, direct, _, opposed, _ = analysis(data, **spec(mediators=["m", "idle"]))["effects"]
    assert opposed["estimate"] < 0 < opposed["ci_high"] and opposed["share"] is None
    assert (direct["share"] is not None) == has_shares


def test_groups_have_relative_effects():
    said = text(STUDY, **spec(x="g"))
    assert said.count("经m的相对间接效应为") == 2 and "\n相对总效应 | " in said


def test_a_direct_effect_that_is_not_established_proves_neither_suppression_nor_full_mediation():
    direct = analysis(STUDY, **spec())["effects"][1]["estimate"]
    said = text(STUDY.assign(y=STUDY.y - (direct + 0.01) * STUDY.x), **spec())
    assert "尚不能确认存在遮掩效应" in said and "占总效应" not in said and "完全" not in said
    assert "m在x与y之间起中介作用" in conclusion(said)


def test_an_absent_path_is_no_mediation():
    assert "未发现idle在x与y之间起中介作用" in conclusion(text(STUDY, **spec(mediators="idle")))


def test_redrawn_resamples_are_counted():
    made = report(STUDY.assign(rare=np.where(STUDY.index < 2, "是", "否")), **spec(control="rare"))
    redrawn = made.results["analyses"][0]["bootstrap"]["redrawn"]
    assert redrawn == pytest.approx(1000 / (np.e**2 - 1), abs=45)  # both rows are missed once in e² draws
    assert f"有{redrawn}个Bootstrap样本无法拟合" in as_text(made.document)


def verdicts(hypotheses, **plan):
    numbered = [{"id": f"H{number}"} | own for number, own in enumerate(hypotheses, 1)]
    made = report(STUDY, **spec(hypotheses=numbered, **plan))
    return [own["outcome"] for own in made.results["analyses"][0]["hypotheses"]], as_text(made.document)


def test_hypotheses_about_paths_and_routes():
    outcomes, said = verdicts(
        [
            {"through": "m", "sign": "positive"},
            {"term": "x", "sign": "positive"},
            {"term": "x", "y": "against", "sign": "positive"},
            {"term": "idle"},
            {"through": ["m", "idle"]},
            {"through": "against", "sign": "positive"},
            {"term": "x", "direct": True, "sign": "positive"},
            {"through": "against"},
        ],
        mediators=["m", "against", "idle"],
    )
    assert (
        " ".join(outcomes) == "supported supported opposite unsupported partly opposite supported supported"
    )
    assert "H1 | m在x与y之间起中介作用，间接效应为正 | 支持\nH2 | x正向预测y | 支持" in said
    assert "H7 | 控制m、against和idle后，x正向预测y" in said and "支持（属遮掩效应）" in said


def test_a_verdict_follows_its_own_evidence():
    asked = [
        {"term": "m"},
        {"term": "x", "direct": True},
        {"through": "m", "moderated": True},
        {"through": "m"},
    ]
    _, said = verdicts(asked, moderator="w", moderates="b")
    assert re.search("m显著正向预测y[^。]*，H1得到支持。此时，x对y的直接效应[^。]*，H2得到支持。", said)
    assert re.search("中介指数[^。]*，H3未得到支持。[^。]*间接效应显著[^。]*，H4得到支持。", said)


def test_in_series_several_mediators_are_one_chain():
    outcomes, said = verdicts(
        [{"through": ["m", "idle"]}, {"through": "m"}], mediators=["m", "idle"], serial=True
    )
    assert outcomes == ["unsupported", "supported"] and "m和idle在x与y之间起链式中介作用 | 不支持" in said


@pytest.mark.parametrize(
    ("moderates", "outcome"), [("a", "supported"), (["a", "b"], "supported"), ("b", "unsupported")]
)
def test_hypotheses_about_a_moderated_route(moderates, outcome):
    asked = [{"through": "m", "moderated": True, "sign": "positive"}, {"through": "m"}, {"term": "x"}]
    outcomes, said = verdicts(asked, moderator="w", moderates=moderates)
    assert outcomes == [outcome, "supported", "supported"]
    assert (
        ("w调节了m在x与y之间的中介作用" in conclusion(said))
        == ("简单斜率" in said)
        == (outcome == "supported")
    )


def test_an_interval_that_hangs_on_the_seed_is_a_warning():
    data = STUDY.assign(y=STUDY.y + 5 * STUDY.m)
    clear = report(data, **spec()).results
    assert "borderline_interval" not in [warning["code"] for warning in clear["warnings"]]
    # Weaken the first path until the lower limit is about zero.
    record = clear["analyses"][0]
    surplus = record["effects"][-1]["ci_low"] / record["paths"][-1]["estimate"]
    made = report(data.assign(m=data.m - surplus * data.x), **spec())
    assert "borderline_interval" in [warning["code"] for warning in made.results["warnings"]]
    assert "resamples: 10000" in as_text(made.review)


DATA = STUDY.assign(
    twin=2 * STUDY.x, flat=1, square=STUDY.x**2, many=[f"组{row % 10}" for row in STUDY.index],
    lone=[f"组{min(row, 12)}" for row in STUDY.index], summed=STUDY.x + STUDY.m,
)  # fmt: skip
MODERATED = {"moderator": "w", "moderates": ["a", "direct"]}


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"mediators": "g"}, "中介变量“g”是分类变量（3类）。间接效应是两段线性回归系数的乘积"),
        ({"mediators": "bit"}, "中介变量“bit”是分类变量（2类）"),
        ({"y": "h"}, "因变量“h”是分类变量"),
        ({"mediators": ["m", "m"]}, "不止一次"),
        ({"control": "x^2"}, "不止一次"),
        ({"control": "square"}, "由彼此算出"),
        ({"control": "twin"}, "这条路径无法估计"),
        ({"mediators": "twin"}, "精确算出"),
        ({"y": "summed"}, "精确算出"),
        ({"x": "flat"}, "取值都相同"),
        ({"x": "many"}, "至多9个"),
        ({"x": "x * w"}, "不是单个变量"),
        ({"control": "lone"}, "能够拟合的不到"),
        ({"cluster": "g"}, "至少需要5个"),
        ({"cluster": ["unit", "many"]}, "只能按一个变量"),
        ({"resamples": 100_001}, "不能是 100001"),
        ({"resamples": 99}, "不能是 99"),
        ({"serial": True}, "链式中介须有2～3个"),
        ({"serial": True, "mediators": ["m", "idle", "against", "c"]}, "链式中介须有2～3个"),
        ({"serial": True, "mediators": ["m", "idle"], **MODERATED}, "不能再加调节变量"),
        ({"moderator": "w"}, "调节哪条路径"),
        ({"moderates": "a"}, "没有调节变量"),
        ({"focus": "x"}, "focus 不起作用"),
        ({"weights": {"probability": "w"}}, "不能使用抽样权重"),
        ({"hypotheses": {"id": "H1"}}, "须写 term 或 through"),
        ({"hypotheses": {"id": "H1", "through": "c"}}, "须是本分析的中介变量"),
        ({"hypotheses": {"id": "H1", "through": "m", "moderated": True}}, "都没有调节变量"),
        ({"hypotheses": {"id": "H1", "term": "m", "direct": True}}, "只能用于自变量"),
        ({"hypotheses": {"id": "H1", "term": "x * w"}, **MODERATED}, "不止一个方程"),
        ({"hypotheses": {"id": "H1", "through": "m", "sign": "positive"}, "x": "g"}, "没有单一的方向"),
    ],
)
def test_refusals(plan, message):
    with pytest.raises(InputError, match=message) as raised:
        report(DATA, **spec(**plan))
    assert all(problem.place and problem.hint for problem in raised.value.problems)


def test_work_past_the_limit_is_refused_with_the_most_that_fits(monkeypatch):
    assert resampling.MAX_WORK // (1_000_000 * 20**2) == 5000  # as the manual says
    monkeypatch.setattr(resampling, "MAX_WORK", len(STUDY) * 20**2 * 500)
    with pytest.raises(InputError, match="改为500以内"):
        report(STUDY, **spec())
    assert analysis(STUDY, **spec(resamples=500))["bootstrap"]["resamples"] == 500


def test_in_a_product_the_level_follows_its_own_factor():
    data = STUDY.assign(arm=np.where(STUDY.x > STUDY.x.median(), "是", "否"))
    said = text(data, **spec(x="arm", moderator="idle", moderates=["a"]))
    assert "arm×idle |" in said and "idle（是）" not in said
    said = text(data, **spec(x="g", moderator="idle", moderates=["a"]))
    assert "g（q）×idle" in said and "idle（q）" not in said


def test_a_mediation_found_in_one_comparison_is_claimed_for_that_one_alone():
    said = text(STUDY, **spec(x="g"))
    assert "起中介作用，但仅见于“q”组相对于“p”组的比较" in conclusion(said)


def test_no_share_is_printed_where_no_indirect_effect_was_found():
    assert "效应占比" in text(STUDY, **spec())
    assert "效应占比 |" not in text(STUDY, **spec(mediators="idle")).replace("\n", " |")
