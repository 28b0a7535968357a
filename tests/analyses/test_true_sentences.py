"""Data on which a sentence read off the coefficients would be false. The data are simulated."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.stats.anova import anova_lm

from reportgen import InputError
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.reports import analysis, as_text, by_term, conclusion, report, review, text


def noise(size, seed=0, sd=1.0):
    return np.random.default_rng(seed).normal(0, sd, size)


def finding(record, about, *variables):
    (found,) = (
        f for f in record["findings"] if f["about"] == about and set(f["variables"]) == set(variables)
    )
    return found


def nested_p(data, smaller, larger):
    return anova_lm(smf.ols(smaller, data).fit(), smf.ols(larger, data).fit())["Pr(>F)"][1]


def codes(data, **spec):
    return [warning.code for warning in report(data, **spec).warnings]


def trial(without):
    cells = [(drug, dose) for drug in "AB" for dose in "低中高" if (drug, dose) != without]
    data = pd.DataFrame(cells * 6, columns=["药", "剂量"])
    return data.assign(y=10 + 4 * (data.药 == "B") + 9 * ((data.药 == "B") & (data.剂量 == "中")) + noise(30))


@pytest.mark.parametrize("empty", [("B", "高"), ("B", "低"), ("A", "低"), ("A", "高")])
def test_an_empty_cell_gets_no_effect_and_no_prediction(empty):
    data = trial(empty)
    spec = {
        "variables": {"药": {"levels": [*"AB"]}, "剂量": {"levels": [*"低中高"]}},
        "y": "y",
        "x": ["药", "剂量", "药*剂量"],
        "predict": [{"药": empty[0], "剂量": empty[1]}, {"药": "B", "剂量": "中"}],
    }
    record = analysis(data, **spec)
    means = data.groupby(["剂量", "药"]).y.mean()
    for effect in finding(record, "interaction", "药", "剂量")["effects"]:
        dose = effect["at"]["剂量"]
        known = None if dose == empty[1] else pytest.approx(means[dose, "B"] - means[dose, "A"])
        assert effect["estimate"] == known
    assert [row["estimate"] for row in record["predictions"]] == [None, pytest.approx(means["中", "B"])]
    assert (by_term(record["coefficients"])["药", "B"]["estimate"] is None) == (empty[1] == "低")
    assert re.search(f"剂量为{empty[1]}时，[^；。]*无法估计", text(data, **spec))


def test_two_by_two_with_an_empty_cell_has_no_interaction_to_test():
    data = trial(("B", "高")).query("剂量 != '低'")
    record = analysis(data, y="y", x=["药", "剂量", "药*剂量"], predict={"药": "B", "剂量": "高"})
    assert finding(record, "interaction", "药", "剂量")["p_value"] is None
    assert record["predictions"][0]["estimate"] is None


PANEL = pd.DataFrame(
    [(f"企业{firm}", f"{year}年", firm < 6, year > 2) for firm in range(12) for year in range(5)]
)
PANEL = PANEL.set_axis(["firm", "year", "treat", "post"], axis=1).astype({"treat": int, "post": int})
PANEL["y"] = 2 * PANEL.treat * PANEL.post + 5 * PANEL.treat + noise(60)


@pytest.mark.parametrize("product", ["did", "treat*post"])
def test_a_term_that_a_factor_determines_is_dropped_and_no_dummy_is(product):
    data = PANEL.assign(did=PANEL.treat * PANEL.post)
    record = analysis(data, y="y", x=[product, "treat", "post", "firm", "year"])
    rows = by_term(record["coefficients"])
    known = smf.ols("y ~ did + firm + year", data).fit()
    assert len(rows) == len(known.params) and not {"treat", "post"} & set(rows)
    assert rows[product]["p_value"] == pytest.approx(known.pvalues["did"])
    assert "lower_order_missing" not in [notice["code"] for notice in record["notices"]]


def test_a_later_block_may_displace_an_earlier_term():
    record = analysis(PANEL, analyses=[{"kind": "hierarchical", "y": "y", "blocks": [["treat"], ["firm"]]}])
    assert record["models"][1]["change"]["p_value"] == pytest.approx(nested_p(PANEL, "y ~ treat", "y ~ firm"))


ADDITIVE = pd.DataFrame({"x": np.tile(np.arange(1.0, 9), 5), "w": np.repeat(np.arange(1.0, 6), 8)})
ADDITIVE["y"] = ADDITIVE.x + 2 * ADDITIVE.w + noise(40, 1)


@pytest.mark.parametrize(
    "plan", [{"x": ["x", "x*w"]}, {"x": ["x*w"]}, {"x": ["x", "w", "x*w"], "keep": "x*w"}]
)
def test_a_product_without_its_lower_terms_is_only_a_product(plan):
    data = ADDITIVE if "keep" not in plan else ADDITIVE.assign(y=ADDITIVE.x * ADDITIVE.w + noise(40, 2))
    spec = {"y": "y", **plan, **({"method": "forward", "p_enter": 0.001} if "keep" in plan else {})}
    said = text(data, **spec)
    assert "乘积项x×w的系数为正" in said and not re.search("交互|而不同|每增加", said)
    assert "lower_order_missing" in codes(data, **spec)


def test_each_variable_is_tested_by_its_own_terms():
    data = ADDITIVE.assign(g=np.resize([*"甲乙丙"], 40), y=ADDITIVE.x + noise(40, 3))
    record = analysis(data, y="y", x=["x", "g", "x*g"])
    assert finding(record, "variable", "g")["p_value"] == pytest.approx(nested_p(data, "y ~ x", "y ~ x * g"))
    said = conclusion(text(data, y="y", x=["x", "g", "x*g"]))
    assert "x与y呈正向关联" in said and "g连同其乘积项的联合检验无统计学意义" in said


def test_a_cubic_is_tested_against_the_straight_line():
    data = pd.DataFrame({"x": np.arange(24.0)}).assign(
        y=lambda d: 0.3 * d.x + np.sin(d.x / 2.5) + noise(24, 5, 2)
    )
    (shape,) = finding(analysis(data, y="y", x=["x", "x^2", "x^3"]), "variable", "x")["shapes"]
    known = nested_p(data, "y ~ x", "y ~ x + I(x**2) + I(x**3)")
    assert known > 0.05
    assert (shape["kind"], shape["nonlinearity"]["p_value"]) == ("straight", pytest.approx(known))


AGES = pd.DataFrame({"age": np.arange(20.0, 60)}).assign(
    y=lambda d: -((d.age - 42) ** 2) / 10 + noise(40, 0, 0.01)
)


@pytest.mark.parametrize(
    "square", [AGES.age**2, AGES.age**2 / 100, (AGES.age - AGES.age.mean()) ** 2, (AGES.age**2 / 7).round(1)]
)
@pytest.mark.parametrize("order", [["age", "other"], ["other", "age"]])
def test_a_ready_made_square_is_read_as_a_curve(square, order):
    said = text(AGES.assign(other=square), y="y", x=order)
    assert "在age约为42时最高" in said and "每增加" not in said


def test_a_ready_made_product_is_read_as_an_interaction():
    data = ADDITIVE.assign(xw=ADDITIVE.x * ADDITIVE.w, y=ADDITIVE.y + ADDITIVE.x * ADDITIVE.w)
    tested = finding(analysis(data, y="y", x=["x", "w", "xw"]), "interaction", "x", "w")
    known = smf.ols("y ~ x * w", data).fit()
    assert tested["effects"][1]["estimate"] == pytest.approx(known.params["x"] + 3 * known.params["x:w"])


def test_a_quadratic_is_read_in_each_group():
    data = pd.concat(
        [AGES.assign(g="甲"), AGES.assign(g="乙", y=(AGES.age - 30) ** 2 / 10 + noise(40, 1, 0.01))]
    )
    said = conclusion(text(data, y="y", x=["age", "age^2", "g", "age*g", "age^2*g"]))
    assert "g为甲时，y随age的增加先升后降，在age约为42时最高" in said
    assert "g为乙时，y随age的增加先降后升，在age约为30时最低" in said


def test_a_three_way_product_gives_a_slope_in_each_cell():
    data = pd.concat(ADDITIVE.assign(g=g, h=h) for g in "甲乙" for h in "丙丁")
    data["y"] = data.x * np.where((data.g == "乙") & (data.h == "丁"), -2, 1) + noise(160, 0, 0.001)
    said = text(data, y="y", x=["x", "g", "h", "x*g", "x*h", "g*h", "x*g*h"])
    assert "g为乙且h为丁时，x每增加1个单位，y平均减少2.000" in said
    assert "g为甲且h为丁时，x每增加1个单位，y平均增加1.000" in said


def test_no_short_form_loses_the_variable():
    rng = np.random.default_rng(0)
    data = pd.DataFrame({name: rng.choice([*"男女"], 80) for name in ("性别", "配偶性别")})
    data["有无糖尿病"] = rng.choice([*"有无"], 80)
    data["y"] = (
        5 * (data.性别 == "女") - 5 * (data.配偶性别 == "女") + 5 * (data.有无糖尿病 == "有") + noise(80)
    )
    levels = {name: {"reference": level} for name, level in zip(data, "男男无", strict=False)}
    said = conclusion(text(data, variables=levels, y="y", x=list(levels)))
    for clause in (
        "女性的y比男性平均高",
        "配偶为女性者的y比配偶为男性者平均低",
        "有糖尿病者的y比无糖尿病者平均高",
    ):
        assert clause in said


def test_a_long_conclusion_keeps_each_direction():
    rng = np.random.default_rng(0)
    data = pd.DataFrame({f"症状{number}": rng.choice([*"有无"], 300) for number in range(14)})
    factors = list(data)
    data["y"] = (data == "有") @ np.resize([3, -3], 14) + noise(300)
    said = conclusion(text(data, variables={name: {"reference": "无"} for name in factors}, y="y", x=factors))
    higher, lower = re.search("后，(.*)的y较高；(.*)的y较低", said).groups()
    assert re.findall("有(症状\\d+)者", higher) == factors[::2]
    assert re.findall("有(症状\\d+)者", lower) == factors[1::2]


def test_the_refit_leaves_out_exactly_the_rows_that_it_names():
    data = pd.DataFrame({"x": [*range(1, 25), 45]}).assign(y=lambda d: d.x + noise(25, 0, 0.2))
    data.loc[[11, 24], "y"] += [9, -6]
    sheet = review(data, y="y", x="x")
    named, slope = re.search(r"剔除第([\d、]+)行后重新拟合.*?变为([\d.]+)", sheet).groups()
    rest = data.drop([int(number) - 1 for number in named.split("、")])
    assert len(rest) == 23 and slope == f"{np.polyfit(rest.x, rest.y, 1)[0]:.3f}"


def test_a_tolerance_drops_no_column_from_the_refit():
    data = pd.DataFrame({"a": np.arange(30.0)}).assign(b=lambda d: d.a + noise(30, 0, 0.1))
    data.loc[29, "b"] += 3
    data["y"] = data.a + data.b + noise(30, 1, 0.01)
    data.loc[29, "y"] += 1
    refit = analysis(data, y="y", x=["a", "b"], tolerance=0.001)["diagnosis"]["refit"]
    known = smf.ols("y ~ a + b", data[:29]).fit().params
    assert refit["shifts"] == [] and refit["moved"]["after"] == pytest.approx(known[refit["moved"]["term"]])


def test_every_outlier_is_counted():
    data = pd.DataFrame({"x": np.arange(90.0)}).assign(y=lambda d: d.x + noise(90, 0, 0.3))
    data.loc[[10, 40, 70], "y"] += [6, -6, 6]
    flagged = smf.ols("y ~ x", data).fit().outlier_test().query("`bonf(p)` < 0.05").index + 1
    assert sorted(analysis(data, y="y", x="x")["diagnosis"]["outliers"]) == list(flagged)
    assert "有3个异常值" in conclusion(text(data, y="y", x="x"))


def test_a_verdict_names_the_level_that_the_stars_show():
    data = ADDITIVE.assign(y=ADDITIVE.x + 0.3 * ADDITIVE.w + noise(40, 1))
    assert 0.01 < smf.ols("y ~ x + w", data).fit().pvalues["w"] < 0.05
    assert "w的系数仅在5%的水平上显著" in text(data, style="economics", alpha=0.01, y="y", x=["x", "w"])


def test_a_value_between_the_doses_is_no_extrapolation():
    data = pd.DataFrame({"dose": np.repeat([1.0, 2, 8], 5)}).assign(
        y=lambda d: 9 * np.log(d.dose) + noise(15, 0, 0.2)
    )
    record = analysis(data, y="y", x=["dose", "dose^2"], predict={"dose": 5}, solve={"y": 14})
    assert not record["predictions"][0]["extrapolated"]
    assert [root["extrapolated"] for root in record["solutions"][0]["roots"]] == [False]


def test_the_group_in_which_a_term_is_left_out_is_named():
    data = ADDITIVE.assign(地区=np.repeat(["东部", "西部"], 20), g=[*"甲乙" * 10, *"甲" * 20])
    assert re.search(
        "就西部组而言，[^。]*g未能进入模型", conclusion(text(data, y="y", x=["x", "g"], by="地区"))
    )


@pytest.mark.parametrize(("cluster", "verdict"), [("person", "clustered"), ("wave", "failed")])
def test_clustering_answers_only_dependence_within_clusters(cluster, verdict):
    data = pd.DataFrame(
        {"person": np.repeat(np.arange(40), 6), "wave": np.tile(np.arange(6), 40), "x": noise(240)}
    )
    data["y"] = data.x + np.repeat(noise(40, 1, 3), 6) + noise(240, 2)
    assert (
        analysis(data, y="y", x="x", cluster=cluster)["diagnosis"]["verdicts"]["independence"]["verdict"]
        == verdict
    )


@pytest.mark.parametrize(
    ("spread", "spec"),
    [
        (0.02, {"x": ["a", "b", "a*b"]}),
        (50, {"x": ["a", "b", "a*b"]}),
        (50, {"x": ["a", "b"], "intercept": False}),
    ],
)
def test_collinearity_is_that_of_the_variables(spread, spec):
    data = pd.DataFrame({"a": 500 + noise(50)}).assign(b=lambda d: d.a + noise(50, 1, spread))
    data["y"] = data.a + data.b + noise(50, 2)
    check = analysis(data, y="y", **spec)["diagnosis"]["verdicts"]["collinearity"]
    assert check["statistic"] == pytest.approx(1 / (1 - data.a.corr(data.b) ** 2))
    assert check["verdict"] == ("failed" if spread < 1 else "passed")


def test_uncorrelated_predictors_are_not_blamed():
    data = pd.DataFrame({"a": [-1, 1] * 12, "b": [-1, -1, 1, 1] * 6})
    data["y"] = 0.4 * (data.a + data.b) + np.repeat([1, -1] * 3, 4)
    known = smf.ols("y ~ a + b", data).fit()
    assert known.f_pvalue < 0.06 < known.pvalues[1:].min()
    assert "相关" not in text(data, alpha=0.06, y="y", x=["a", "b"], hide=["description", "independence"])


@pytest.mark.parametrize("errors", [{"se": "hc0"}, {"se": "hc1"}, {"cluster": "x"}])
def test_a_robust_error_that_rests_on_one_row_is_no_test(errors):
    data = ADDITIVE.assign(g=["丙", *np.resize([*"甲乙"], 39)])
    rows = by_term(analysis(data, y="y", x=["w", "g"], **errors)["coefficients"])
    assert rows["g", "丙"]["p_value"] is None and rows["w"]["p_value"] < 0.001
    assert "void_robust_error" in codes(data, y="y", x=["w", "g"], **errors)


def test_a_coded_outcome_is_named_and_predicted_as_a_probability():
    data = ADDITIVE.assign(结局=np.where(ADDITIVE.y > 11, "复发", "缓解"))
    variables = {"结局": {"levels": ["缓解", "复发"], "type": "numeric"}}
    said = text(data, variables=variables, y="结局", x="w", predict={"w": 3})
    assert f"复发概率估计为{(data.结局 == '复发').mean():.3f}" in said


def test_an_impossible_prediction_is_called_so():
    data = pd.DataFrame({"x": range(12), "发作次数": [0, 0, 0, 0, 0, 1, 1, 3, 5, 8, 11, 16]})
    made = report(data, y="发作次数", x="x", predict={"x": 0})
    assert "不可能取到的值" in as_text(made.document)
    assert "impossible_prediction" in [warning.code for warning in made.warnings]


@pytest.mark.parametrize(
    ("scale", "declared", "sentence"),
    [
        (0.02, {}, "x每增加0.01个单位，y平均增加1.500"),
        (1000, {"unit": "元"}, "x每增加1000元，y平均增加3.000"),
        (1, {"per": 5, "unit": "kg"}, "x每增加5 kg，y平均增加15.000"),
    ],
)
def test_an_effect_is_stated_for_a_step_in_the_data(scale, declared, sentence):
    data = {"x": ADDITIVE.x * scale, "y": 3 * ADDITIVE.x + noise(40, 0, 1e-5)}
    assert sentence in text(data, variables={"x": declared}, y="y", x="x")


def test_a_factor_has_no_step():
    with pytest.raises(InputError, match="没有步长"):
        text(trial(("B", "高")), variables={"药": {"per": 2}}, y="y", x="药")


def test_dummies_that_sum_to_one_are_not_read_one_by_one():
    data = ADDITIVE.assign(a=1 * (ADDITIVE.w < 2), b=1 * ADDITIVE.w.between(2, 3), c=1 * (ADDITIVE.w > 3))
    said = text(data, y="y", x=["x", "a", "b", "c"], hide="description")
    assert "a和b合起来决定了c" in said
    assert not re.search("[ab]", conclusion(said).partition("局限")[0])


def test_the_chosen_subset_is_named_by_its_own_terms():
    data = ADDITIVE.assign(z=noise(40, 7))
    assert "以y为因变量，x和w为自变量" in text(
        data, analyses=[{"kind": "subsets", "y": "y", "x": [*"xwz"], "criterion": "bic"}]
    )


def test_a_turn_that_rests_on_one_row_is_reported_by_the_refit():
    data = pd.DataFrame({"x": [*range(20), 34]}).assign(y=lambda d: -d.x + 0.01 * d.x**2 + noise(21, 0, 0.1))
    data.loc[20, "y"] = 5
    assert "形状的判断随之改变" in conclusion(text(data, y="y", x=["x", "x^2"]))


REFERENCE_SENTENCES = {
    "empty": ("剂量为高时，[^；。]*无法估计", r"剂量为高时，[^；。]*\d"),
    "absorbed": ("Treat和Post与其他自变量完全共线", r"(?s)的回归系数\].*\nTreat \|"),
    "product": ("乘积项x×w", "交互"),
    "stepwise": ("乘积项x×w", "交互"),
    "joint": ("药物与血压的关联无统计学意义.*?P=0.998", "(?<!未发现)药物与血压存在关联"),
    "cubic": ("与直线相比，F=1.112，P=0.353", "有升有降"),
    "square": ("在年龄约为29.9时最高", "每增加"),
    "sex": ("患者为女性者.*医生为女性者.*有高血压者", "有有无|[，；]女性"),
    "many": ("(有因素.者.?){3}的得分较高；(无因素.者.?){4}的得分较低", "不全相同"),
    "moved": ("2个观测后重新拟合.*变为0.988", "剔除异常值后"),
    "tolerance": ("判断均未改变", "变得"),
    "twoout": ("2个异常值", "1个异常值"),
    "stars": ("仅在5%的水平上显著", "仅在10%"),
    "solve": ("1.447", "外推"),
    "bylevel": ("就“北”组而言，[^。]*学历未能进入模型", "(?<!而言，)受数据所限"),
    "cluster": ("相邻观测的残差存在相关", "已由聚类"),
    "hiddenvif": ("存在严重的共线性", "未提示严重"),
    "novif": ("未提示严重的共线性", "存在严重的共线性"),
    "orthogonal": ("未提示严重的共线性", "难以区分"),
    "single": ("稳健标准误无法估计", r"\n  乙 \|.*<0.001"),
    "welch": ("5.84", "4.07"),
    "alpha": ("−4.124.*方向不一致", "NaN"),
    "binary": ("死亡概率估计为0.536", "1.536"),
    "negative": ("不可能取到的值", "估计为−"),
    "step": ("负债率每增加0.01", "每增加1"),
}


@pytest.mark.parametrize("name", REFERENCE_SENTENCES)
def test_the_reference_inputs(name, reference_data):

    said = as_text(compose(load_spec(reference_data.parent / "faults/sentences" / f"{name}.yaml")).document)
    true, false = REFERENCE_SENTENCES[name]
    assert re.search(true, said, re.DOTALL)
    assert not re.search(false, said)


def test_a_bend_that_the_groups_share_is_not_claimed_for_each():
    data = pd.DataFrame({"x": np.tile(np.linspace(1, 5, 40), 2), "组": np.repeat(["甲", "乙"], 40)})
    data["y"] = np.where(data.组 == "甲", data.x, data.x**2) + noise(80)
    printed = text(data, y="y", x=["x", "x^2", "组", "组*x"])
    assert printed.count("曲线关系") == 1
    assert "就全体观测而言，y与x呈曲线关系" in printed


def test_a_pair_is_read_under_a_three_way_product_that_does_not_hold():
    data = pd.DataFrame({name: noise(200, seed) for seed, name in enumerate("abc")})
    data["y"] = 2 * data.a * data.b + noise(200, 9)
    record = analysis(data, y="y", x=["a", "b", "c", "a*b", "a*c", "b*c", "a*b*c"])
    assert not finding(record, "interaction", "a", "b", "c")["significant"]
    pair = finding(record, "interaction", "a", "b")
    assert pair["p_value"] == pytest.approx(nested_p(data, "y ~ a*c + b*c", "y ~ a*b*c"), rel=1e-6, abs=0)


def test_a_hypothesis_that_selection_passes_over_says_so():
    data = pd.DataFrame({"a": noise(60), "b": noise(60, 1)})
    data["y"] = 3 * data.a + noise(60, 2)
    spec = {"y": "y", "x": ["a", "b"], "method": "stepwise", "hypotheses": [{"id": "H1", "term": "b"}]}
    assert "b未入选模型，H1未得到支持" in text(data, **spec)


def test_the_loss_of_many_rows_names_the_variable_that_costs_them():
    data = pd.DataFrame({"x": noise(60), "y": noise(60, 1), "随访": [*noise(30, 2), *[np.nan] * 30]})
    (warning,) = report(data, y="y", x=["x", "随访"], accept="check_failed").warnings
    assert (warning.code, warning.values["variable"]) == ("many_incomplete", "随访")


def test_clustered_rows_are_not_counted_as_people():
    data = pd.DataFrame({"x": noise(120), "y": noise(120, 1), "人": np.arange(120) // 3})
    assert "共有120个观测" in text(data, y="y", x="x", cluster="人", style="medical")


def test_the_coding_table_names_a_transform():
    data = pd.DataFrame({"x": np.exp(noise(40)), "y": np.exp(noise(40, 1)), "性别": ["男", "女"] * 20})
    printed = text(data, y="sqrt(y)", x=["ln(x)", "性别"])
    assert "y | 以√(y)代入" in printed
    assert "x | 以ln(x)代入" in printed


def test_a_column_that_lacks_the_controls_does_not_support_a_hypothesis():
    data = pd.DataFrame({"c": noise(200)})
    data["x"] = data.c + noise(200, 1)
    data["y"] = data.c + noise(200, 2)
    assert smf.ols("y ~ x", data).fit().pvalues["x"] < 0.05 < smf.ols("y ~ x + c", data).fit().pvalues["x"]
    plan = {"kind": "columns", "y": "y", "models": [{"x": "x"}, {"x": ["x", "c"]}]}
    record = analysis(data, analyses=[plan | {"hypotheses": [{"id": "H1", "term": "x"}]}])
    assert record["hypotheses"][0]["outcome"] == "unsupported"


def test_a_common_sample_calls_no_complete_variable_missing():
    data = pd.DataFrame({"x": noise(40), "y": [*noise(36, 1), *[np.nan] * 4]})
    plan = [{"kind": "describe", "variables": ["x"]}, {"y": "y", "x": "x"}]
    (described,) = report(data, sample="common", analyses=plan).results["analyses"][0]["variables"]
    assert (described["n"], described["missing"]) == (36, 0)


def test_a_level_with_a_stray_stop_is_asked_about_and_accents_are_composed():
    data = pd.DataFrame({"y": noise(12), "g": ["Caf\u00e9", "Cafe\u0301", "Tea"] * 4})
    assert len(analysis(data, y="y", x="g")["coefficients"]) == 2
    with pytest.raises(InputError, match="末尾的标点"):
        analysis(data.assign(g=["Tea.", *data.g[1:]]), y="y", x="g")


def test_a_share_with_a_few_far_values_is_not_stepped_by_one():
    share = np.append(np.linspace(0.1, 0.4, 398), [2.2, 2.7])
    record = analysis({"x": share, "y": share + noise(400, sd=0.1)}, y="y", x="x")
    assert finding(record, "variable", "x")["effects"][0]["step"]["size"] == 0.1


def test_a_hypothesis_is_stated_of_the_first_outcome_that_tests_it():
    data = pd.DataFrame({"x": noise(80), "工时": noise(80, 1)})
    data["工资"] = data.x + noise(80, 2)
    plan = {"kind": "columns", "x": "x", "models": [{"y": "工资"}, {"y": "工时"}]}
    hypotheses = [{"id": "H1", "term": "x", "sign": "positive"}]
    assert "H1 | x与工资呈正向关联" in text(data, analyses=[plan | {"hypotheses": hypotheses}])


def test_a_robustness_table_says_what_each_column_changes():
    data = pd.DataFrame({"x": noise(120), "c": noise(120, 1)})
    data["y"] = data.x + noise(120, 2)
    data["z"] = data.x + noise(120, 3)
    models = [{"title": "甲", "y": "z"}, {"title": "乙", "filter": "c > 0"}, {"title": "丙", "x": ["x", "c"]}]
    plan = {"kind": "columns", "y": "y", "x": "x", "focus": "x", "models": models}
    printed = text(data, analyses=[plan])
    assert "第（1）列以z为因变量，第（2）列只保留c>0的样本，第（3）列加入c。" in printed
    assert "介于" not in printed  # coefficients of different outcomes have no common range
