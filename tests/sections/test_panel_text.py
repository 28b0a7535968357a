"""Splits, instruments, products and logarithms in a panel's chapter. The numbers come from statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from reportgen import InputError
from tests.reports import conclusion, report, text
from tests.sections.test_economics import MODEL, firms

DATA = firms().assign(
    z=lambda frame: frame.Lev + frame.noise / 20,
    Treat=lambda frame: 1 * (frame.id < 32),
    Post=lambda frame: 1 * (frame.year >= 2018),
    lny=lambda frame: np.log(frame.y),
)
PANEL = {"style": "economics", "panel": {"id": "id", "time": "year"}}


def fitted(formula, frame=DATA):
    return smf.ols(f"{formula} + C(id) + C(year)", frame).fit().params


@pytest.fixture(scope="module")
def said():
    splits = {"国企": "kind == 国企", "民企": "kind == 民企", "前期": "year < 2018", "后期": "year >= 2018"}
    models = [{"title": title, "filter": condition} for title, condition in splits.items()]
    analyses = [
        {"title": "基准回归", "x": ["Lev", "age"], **MODEL},
        {"title": "内生性检验", "x": ["Lev", "lag(age)"], "instruments": {"Lev": "z"}, **MODEL},
        {"title": "异质性分析", "kind": "columns", "x": "Lev", "models": models, **MODEL},
        {"title": "调节效应分析", "x": ["Lev", "noise", "Lev*noise"], **MODEL},
    ]
    return text(DATA, **PANEL, variables={"kind": "产权", "y": {"definition": "业绩"}}, analyses=analyses)


def test_each_split_is_read_and_concluded_apart(said):
    state, private = (fitted("y ~ Lev", DATA[DATA.kind == kind]).Lev for kind in ("国企", "民企"))
    assert f"第（1）（2）列按产权分组，Lev的系数在国企和民企中分别为{state:.3f}和{private:.3f}" in said
    assert "在国企中更强。分组回归未发现Lev与y的关系在前期组与后期组之间存在显著差异。" in conclusion(said)


def test_two_stages_are_held_against_the_baseline(said):
    assert f"方向与基准回归（系数为{fitted('y ~ Lev + age').Lev:.3f}）一致" in said


def test_a_moderator_is_no_key_variable_and_a_lag_is_not_defined_again(said):
    assert "核心解释变量为Lev，调节变量为noise，控制变量为age，工具变量为z" in said
    assert f"交互项Lev×noise的系数为{fitted('y ~ Lev * noise')['Lev:noise']:.3f}".replace("-", "−") in said
    assert "由于使用滞后项或限定样本范围，各表的观测值不尽相同" in said


def test_a_hypothesis_on_a_centred_product_leaves_the_moderator_a_moderator():
    product = "center(Lev)*center(noise)"
    models = [{"x": ["Lev", "noise", product]}, {"x": ["Lev", "noise", product, "age"]}]
    plan = {"kind": "columns", "models": models, "hypotheses": {"id": "H2", "term": product}, **MODEL}
    whole = text(DATA, **PANEL, variables={"y": {"definition": "业绩"}}, analyses=[plan])
    assert "核心解释变量为Lev，" in whole and "改用noise" not in whole
    assert "β_2Lev_it×noise_it + β_3noise_it" in whole
    centred = DATA.assign(product=(DATA.Lev - DATA.Lev.mean()) * (DATA.noise - DATA.noise.mean()))
    at_mean = fitted("y ~ Lev + noise + product", centred).Lev
    assert f"\nLev | {at_mean:.3f}" in whole
    assert "取均值时的效应" in whole and "取0" not in whole
    assert whole.index("交互项Lev×noise的系数") < whole.index("H2")


def test_the_rows_of_a_panel_are_observations_whatever_its_subjects():
    whole = text(DATA, **PANEL, subjects="企业", analyses=[{"x": ["Lev"], **MODEL}])
    assert f"含{len(DATA)}个观测值" in whole


def test_a_treatment_is_one_key_variable_whose_groups_are_compared():
    plan = {"y": "y", "x": ["Treat*Post", "Treat", "Post"], "focus": "Treat*Post", "by": "kind"}
    made = report(DATA, **PANEL, analyses=[plan])
    ((test,),) = made.results["analyses"][0]["differences"]
    triple = smf.ols("y ~ Treat * Post * kind", DATA).fit()
    assert test["p_value"] == pytest.approx(triple.pvalues["Treat:Post:kind[T.民企]"])


@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ({"label": "业绩", "definition": "利润的自然对数"}, "业绩"),
        ({"label": "对数利润"}, "利润"),
        ({"label": "利润"}, "利润"),  # the column is named lny
        ({"label": "创新", "definition": "专利数加1的自然对数"}, None),
        ({"label": "对数收益率"}, None),
    ],
)
def test_a_column_that_is_described_as_a_logarithm(declared, name):
    said = text(DATA, **PANEL, variables={"lny": declared}, x="Lev", **MODEL | {"y": "lny"})
    percent = 100 * np.expm1(fitted("lny ~ Lev").Lev * DATA.Lev.std())
    assert f"{name}平均提高约{percent:.1f}%" in said if name else "平均提高约" not in said
    assert "相当于其样本均值" not in said


def test_a_sixth_endogenous_variable_is_refused():
    names = [f"v{number}" for number in range(12)]
    values = np.random.default_rng(1).normal(size=(12, len(DATA)))
    instruments = dict(zip(names[:6], names[6:], strict=True))
    with pytest.raises(InputError, match="5"):
        report(
            DATA.assign(**dict(zip(names, values, strict=True))), y="y", x=names[:6], instruments=instruments
        )


def _routes():
    """Simulated: fares rise with concentration, more so on busy routes."""
    random = np.random.default_rng(5)
    frame = pd.DataFrame({"id": np.repeat(range(80), 5), "year": np.tile(range(2001, 2006), 80)})
    frame["share"], frame["load"], frame["noise"] = random.normal(size=(3, 400))
    frame["distance"] = np.repeat(random.normal(size=80), 5)
    frame["fare"] = frame.share * (2 + 0.5 * frame.load) + frame.distance + random.normal(size=400)
    return frame


_ROUTES = {
    "style": "economics",
    "panel": {"id": "id", "time": "year"},
    "derive": {"Share": "share"},
    "variables": {"id": "航线", "Share": "集中度", "fare": "票价", "load": "客运量", "distance": "距离"},
}
_FARES = {"y": "fare", "focus": "Share", "absorb": ["id", "year"], "cluster": "id"}


def test_a_renamed_column_keeps_its_label_inside_an_interaction():
    whole = text(_routes(), **_ROUTES, **_FARES, x=["Share", "load", "Share * load"])
    assert "80条航线" in whole and "客运量强化了集中度与票价的正向关系" in whole
    assert "share" not in whole


def test_effects_that_replace_a_control_continue_the_baseline():
    models = [{"x": ["Share", "distance"], "absorb": ["year"]}, {"x": ["Share"]}]
    whole = text(_routes(), **_ROUTES, analyses=[{"kind": "columns", **_FARES, "models": models}])
    assert "第（2）列加入航线固定效应、去掉距离" in whole and "本文设定如式" in whole
    assert "第（" not in conclusion(whole)


def test_a_weak_instrument_neither_confirms_nor_refutes_the_baseline():
    baseline = {**_FARES, "title": "基准回归", "x": ["Share"]}
    instrumented = {**_FARES, "x": ["Share"], "instruments": {"Share": "noise"}}
    whole = text(_routes(), **_ROUTES, analyses=[baseline, instrumented])
    assert "不能用于判断基准回归的结论是否成立" in whole and "不宜据此判断外生性" in whole
    assert "未能解决可能存在的内生性问题" in conclusion(whole) and "不一致" not in conclusion(whole)


def test_a_check_that_replaces_the_focus_is_read_even_if_it_fails():
    models = [{"title": "滞后", "x": ["lag(Share)"]}, {"title": "缩短", "filter": "year > 2001"}]
    checks = {"kind": "columns", "title": "稳健性检验", **_FARES, "x": ["Share"], "models": models}
    whole = text(_routes(), **_ROUTES, analyses=[{**_FARES, "title": "基准回归", "x": ["Share"]}, checks])
    assert "第（1）列将集中度滞后一期" in whole and "对部分设定较为敏感" in whole
    assert "控制变量为" not in whole


def test_many_gaps_are_a_limitation_under_the_variable_s_label():
    frame = _routes()
    frame.loc[frame.index % 3 == 0, "share"] = None
    assert "集中度的缺失较多" in conclusion(text(frame, **_ROUTES, **_FARES, x=["Share"]))


def test_a_count_model_is_one_more_column_of_a_robustness_table():
    frame = DATA.assign(count=(DATA.y - DATA.y.min()).round())
    counted = {"y": "count", "family": "poisson", "x": ["Lev", "year"], "absorb": []}
    check = {"title": "稳健性检验", "kind": "columns", "x": "Lev", **MODEL, "absorb": ["year"]}
    check |= {"models": [{"x": ["Lev", "age"]}, counted], "fold": {"年份虚拟变量": ["year"]}}
    analyses = [{"title": "基准回归", "x": "Lev", **MODEL, "absorb": ["year"]}, check]
    whole = text(frame, **PANEL, variables={"year": {"type": "categorical"}}, analyses=analyses)
    expected = smf.poisson("count ~ Lev + C(year)", frame).fit(disp=0).params.Lev
    assert f"并改用Poisson回归模型，系数为{expected:.3f}" in whole
    assert "年份固定效应 | 是 | 是" in whole and "年份虚拟变量" not in whole and "IRR" not in whole


def test_a_lag_of_the_focus_stands_in_for_it_though_the_controls_are_lagged_too():
    models = [{"title": "原设定"}, {"title": "滞后一期", "x": ["lag(Lev)", "lag(noise)"]}]
    analyses = [
        {"title": "基准回归", "x": ["Lev", "noise"], **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": ["Lev", "noise"], "models": models, **MODEL},
    ]
    whole = text(DATA, **PANEL, variables={"y": {"definition": "业绩"}}, analyses=analyses)
    assert "第（2）列将Lev和noise滞后一期，系数为" in whole and "控制变量为noise，" in whole


def test_a_renamed_column_of_logarithms_is_read_in_percentages():
    variables = {"RD": {"label": "研发投入", "definition": "研发支出的自然对数"}}
    spec = _ROUTES | {"derive": {"RD": "share"}, "variables": variables}
    assert "研发投入每增加1%" in text(_routes(), **spec, **_FARES | {"focus": "RD"}, x="RD")


def test_years_left_out_between_two_limits_are_named():
    models = [{"title": "原设定"}, {"title": "其余年份", "filter": "year < 2017 or year > 2018"}]
    analyses = [
        {"title": "基准回归", "x": "Lev", **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": "Lev", "models": models, **MODEL},
    ]
    assert "第（2）列剔除2017～2018年的样本" in text(DATA, **PANEL, analyses=analyses)


def test_a_difference_of_logarithms_that_is_defined_as_one_is_read_in_percentages():
    variables = {"KL": {"label": "资本密集度", "definition": "人均资本的自然对数"}}
    spec = _ROUTES | {"derive": {"KL": "share - load"}, "variables": variables}
    assert "资本密集度每增加1%" in text(_routes(), **spec, **_FARES | {"focus": "KL"}, x="KL")


def test_a_column_of_first_differences_is_called_that():
    models = [{"title": "原设定"}, {"title": "差分", "y": "diff(y)", "x": ["diff(Lev)", "diff(noise)"]}]
    analyses = [
        {"title": "基准回归", "x": ["Lev", "noise"], **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": ["Lev", "noise"], "models": models, **MODEL},
    ]
    assert "第（2）列对各变量取一阶差分，系数为" in text(DATA, **PANEL, analyses=analyses)


def test_years_left_out_one_by_one_are_named():
    models = [{"title": "原设定"}, {"title": "其余年份", "filter": "year != 2017 and year != 2019"}]
    analyses = [
        {"title": "基准回归", "x": "Lev", **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": "Lev", "models": models, **MODEL},
    ]
    assert "第（2）列剔除2017和2019年的样本" in text(DATA, **PANEL, analyses=analyses)


@pytest.mark.parametrize(
    ("title", "condition", "clause"),
    [
        ("剔除国企", "kind != 国企", "剔除国企，"),
        ("剔除异常年份", "year != 2017 and year != 2019", "剔除异常年份（2017和2019年），"),
        ("剔除2020年", "year < 2020", "剔除2020年，"),
        ("剔除前两年", "year > 2016", "剔除前两年（2016年及以前），"),
    ],
)
def test_a_check_that_leaves_rows_out_is_told_by_its_title(title, condition, clause):
    models = [{"title": "原设定"}, {"title": title, "filter": condition}]
    analyses = [
        {"title": "基准回归", "x": "Lev", **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": "Lev", "models": models, **MODEL},
    ]
    assert f"第（2）列{clause}" in text(DATA, **PANEL, analyses=analyses)


@pytest.mark.parametrize(("lagged", "is_biased"), [("lag(y)", True), ("lag(noise)", False)])
def test_a_lagged_response_under_unit_effects_is_a_limitation(lagged, is_biased):
    said = text(DATA, **PANEL, analyses=[{"x": ["Lev", lagged], **MODEL}])
    assert ("动态面板偏误" in conclusion(said)) == is_biased


BINARY = DATA.assign(
    上市=1 * (DATA.Lev.rank(pct=True) > np.random.default_rng(3).random(len(DATA))),
    高杠杆=1 * (DATA.Lev > DATA.Lev.median()),
    share=DATA.Lev,
)


@pytest.mark.parametrize("key", ["Lev", "高杠杆"])
def test_a_logit_gives_the_average_marginal_effect(key):
    model = {"y": "上市", "family": "logistic", "x": [key, "age"], "focus": key}
    made = report(BINARY, style="economics", analyses=[model])
    (found,) = made.results["analyses"][0]["marginal_effects"]
    expected = smf.logit(f"上市 ~ {key} + age", BINARY).fit(disp=0).get_margeff(dummy=True).margeff[0]
    assert found["estimate"] == pytest.approx(expected)
    assert f"平均边际效应为{expected:.3f}" in text(BINARY, style="economics", analyses=[model])


def test_the_checks_of_a_logit_are_held_against_its_baseline():
    model = {"y": "上市", "family": "logistic", "x": ["Lev", "age"], "focus": "Lev"}
    models = [{"title": "线性概率模型", "family": "linear"}, {"title": "剔除国企", "filter": "kind != 国企"}]
    checks = {"title": "稳健性检验", "kind": "columns", "models": models, **model}
    said = text(BINARY, style="economics", analyses=[{"title": "基准回归", **model}, checks])
    assert "第（1）列改用线性概率模型" in said
    assert "不可直接比较" in said
    assert "第（2）列剔除国企" in said


def test_a_rescaled_key_variable_keeps_its_name_and_its_moderator():
    hypotheses = [{"id": "H2", "term": "杠杆*noise", "sign": "positive"}]
    model = {**MODEL, "x": ["杠杆", "noise", "杠杆*noise"], "focus": "杠杆", "hypotheses": hypotheses}
    variables = {"y": {"definition": "业绩"}}
    said = text(BINARY, **PANEL, derive={"杠杆": "share * 100"}, variables=variables, analyses=[model])
    assert "核心解释变量为杠杆，调节变量为noise" in said


def test_a_linear_probability_is_named_by_its_event():
    variables = {"上市": {"label": "是否上市"}}
    assert "上市概率平均增加" in text(
        BINARY, **PANEL, variables=variables, analyses=[{**MODEL, "y": "上市", "x": "Lev"}]
    )


@pytest.mark.parametrize(("label", "is_trait"), [("参加培训", True), ("产权性质", False)])
def test_a_dummy_is_told_as_a_trait_only_where_its_label_is_one(label, is_trait):
    variables = {"高杠杆": {"label": label, "definition": "符合条件取1，否则取0"}}
    said = text(BINARY, style="economics", variables=variables, analyses=[{"y": "y", "x": "高杠杆"}])
    assert (f"比未{label}者平均高" in said, "取1时与取0时相比" in said) == (is_trait, not is_trait)


def test_one_kind_of_standard_error_has_one_name_in_every_family():
    columns = {
        "kind": "columns",
        "y": "上市",
        "x": "Lev",
        "se": "hc1",
        "models": [{}, {"family": "logistic"}],
    }
    assert "括号内为稳健标准误（HC1）。" in text(BINARY, style="economics", analyses=[columns])


def test_a_logarithm_less_another_is_read_in_percentages():
    frame = DATA.assign(lntotal=np.log(DATA.Lev * 90 + 7), size=DATA.id % 5 + 1)
    variables = {"人均": {"label": "人均消费", "definition": "人均支出的自然对数"}}
    model = {"y": "y", "x": "人均"}
    said = text(
        frame, style="economics", derive={"人均": "lntotal - ln(size)"}, variables=variables, analyses=[model]
    )
    slope = smf.ols("y ~ I(lntotal - np.log(size))", frame).fit().params.iloc[1]
    assert f"人均消费每增加1%，y平均增加{slope * np.log(1.01):.4f}" in said


def test_a_table_of_mechanisms_is_concluded_in_one_sentence():
    frame = DATA.assign(cost=-DATA.y, other=np.random.default_rng(5).normal(size=len(DATA)))
    models = [{"y": "y"}, {"y": "cost"}, {"y": "other"}]
    table = {**MODEL, "title": "机制分析", "kind": "columns", "x": "Lev", "models": models}
    said = text(frame, **PANEL, analyses=[table])
    assert f"第（2）列以cost为被解释变量，系数为−{fitted('y ~ Lev').Lev:.3f}" in said
    assert "机制分析显示，Lev与y显著正相关，与cost显著负相关；未发现其与other存在显著关联。" in conclusion(
        said
    )


def test_a_column_that_clusters_replaces_the_shared_errors():
    columns = {"kind": "columns", "y": "y", "x": "Lev", "se": "hc1", "models": [{}, {"cluster": "id"}]}
    error = smf.ols("y ~ Lev", DATA).fit(cov_type="cluster", cov_kwds={"groups": DATA.id}).bse.Lev
    assert f"| ({error:.3f})\n" in text(DATA, style="economics", analyses=[columns])


def test_a_lag_of_the_focus_does_not_stand_in_for_a_control_that_went():
    models = [{"title": "原设定"}, {"title": "滞后一期", "x": ["lag(Lev)"]}]
    analyses = [
        {"title": "基准回归", "x": ["Lev", "noise"], **MODEL},
        {"title": "稳健性检验", "kind": "columns", "x": ["Lev", "noise"], "models": models, **MODEL},
    ]
    assert "第（2）列将Lev滞后一期、去掉noise，系数为" in text(DATA, **PANEL, analyses=analyses)
