"""The text of an economics chapter. Its numbers come from statsmodels and pandas."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.reports import conclusion, text

MODEL = {"y": "y", "absorb": ["id", "year"], "cluster": "id", "focus": "Lev"}


def firms():
    """Simulated. y rises with Lev, and more so in state firms."""
    random = np.random.default_rng(3)
    frame = pd.DataFrame(
        [(unit, year) for unit in range(64) for year in range(2015, 2021)], columns=["id", "year"]
    )
    frame["assets"], frame["age"], frame["noise"] = random.uniform(5, 9, (3, len(frame)))
    frame["debt"], frame["kind"] = random.uniform(1, 4, len(frame)), np.where(frame.id % 2, "国企", "民企")
    frame["Lev"] = frame.debt / frame.assets
    return frame.assign(y=5 + (3 + 4 * (frame.id % 2)) * frame.Lev + random.normal(size=len(frame)))


@pytest.fixture(scope="module")
def said():
    controls = ["ln(assets)", "age", "age^2"]
    robust = [{"title": "近年", "filter": "year >= 2018"}, {"title": "替换", "y": "noise"}]
    return text(
        firms().drop(columns="Lev"),
        style="economics",
        panel={"id": "id", "time": "year"},
        derive={"Lev": "debt / assets"},
        variables={"id": "企业", "Lev": "资产负债率", "age": "年龄", "y": "业绩"},
        analyses=[
            {
                "title": "基准回归",
                "kind": "columns",
                "models": [{"x": "Lev"}, {"x": ["Lev", *controls]}],
                **MODEL,
            },
            {"title": "稳健性检验", "kind": "columns", "x": ["Lev", *controls], "models": robust, **MODEL},
            {"title": "异质性分析", "x": ["Lev", *controls], "by": "kind", **MODEL},
        ],
    )


def slope(frame):
    return smf.ols("y ~ Lev + np.log(assets) + age + I(age**2) + C(id) + C(year)", frame).fit().params.Lev


def test_the_sample_and_the_equation(said):
    assert "64家企业2015～2020年共6期的平衡面板，含384个观测值" in said
    assert "y_it = β_0 + β_1Lev_it + γ′Controls_it + μ_i + λ_t + ε_it" in said
    assert "资产负债率 | Lev |" in said
    assert "控制变量为ln(assets)、年龄和年龄的平方" in said


def test_the_key_variable_leads_and_is_sized_although_it_shares_a_divisor(said):
    frame = firms()
    change = slope(frame) * frame.Lev.std()
    assert "报告了基准回归的结果。在第（1）（2）列中，资产负债率的系数分别为" in said

    assert f"（{frame.Lev.std():.3f}），业绩平均增加{change:.3f}" in said
    assert f"相当于其在回归样本中均值的{100 * change / frame.y.mean():.1f}%" in said


def test_each_robustness_column_is_compared_with_the_baseline(said):
    frame = firms()
    whole, recent = slope(frame), slope(frame[frame.year >= 2018])
    size = "与基准估计接近" if abs(recent / whole - 1) < 0.1 else f"{100 * abs(recent / whole - 1):.1f}%"
    assert f"基准回归（系数为{whole:.3f}）" in said
    assert size in said.partition(f"的样本，系数为{recent:.3f}，")[2].partition("；")[0]
    assert "在采用“替换”的设定时不显著" in conclusion(said)
    assert "是稳健的" not in said


def test_heterogeneity_is_concluded_in_one_sentence(said):
    (line,) = (line for line in conclusion(said).split("。") if "国企" in line)
    assert "正向关系在国企中更强" in line


def test_a_small_key_coefficient_keeps_two_digits():
    x = np.arange(60.0)
    y = 0.004 * x + np.random.default_rng(2).normal(scale=0.15, size=60)
    slope = np.polyfit(x, y, 1)[0]
    assert f"\nx | {slope:.4f}^" in text({"x": x, "y": y}, style="economics", y="y", x="x", focus="x")


def test_a_rescaled_variable_may_interact_with_a_factor():
    random = np.random.default_rng(2)
    share, group = random.uniform(size=80), np.tile(["是", "否"], 40)
    y = share * (1 + 2 * (group == "是")) + random.normal(scale=0.1, size=80)
    model = {"style": "economics", "y": "y", "x": ["B", "g", "B*g"]}
    derived = text({"share": share, "g": group, "y": y}, derive={"B": "share * 100"}, **model)
    assert conclusion(derived) == conclusion(text({"B": share * 100, "g": group, "y": y}, **model))
