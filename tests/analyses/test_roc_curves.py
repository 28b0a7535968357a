"""`kind: roc`, against pROC."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from statsmodels.formula.api import logit

from reportgen import InputError
from reportgen.document.nodes import Figure, walk
from tests.published import assert_printed, expected
from tests.reports import analysis, by_term, report, text

REVERSED = pd.DataFrame({"x": [5, 7, 8, 9, 11, 12, 3, 4, 6, 7, 8, 10], "y": [0] * 6 + [1] * 6})
TIED = pd.DataFrame({"x": range(1, 11), "y": [0, 0, 0, 1, 0, 1, 0, 1, 1, 1]})


def plan(**options):
    return [{"kind": "roc", "y": "y", "x": "x", **options}]


def test_asah(reference_data):
    known = expected(reference_data / "models", "asah")["computed"]
    spec = {"analyses": plan(y="poor", x=["wfns", "ndka", "s100b"]), "variables": {"ndka": {"missing": []}}}
    data = pd.read_csv(reference_data / "models" / "asah.csv")
    ours = analysis(data, **spec)
    for name, curve in by_term(ours["curves"]).items():
        (cut,) = curve["cutoffs"]
        assert [curve[key] for key in ("auc", "std_error", "auc_low", "auc_high")] == approx(
            [known[name][key] for key in ("auc", "se_delong", "lower", "upper")]
        )
        assert [cut[key] for key in ("value", "sensitivity", "specificity")] == approx(
            [known[name][key] for key in ("youden_cut_midpoint", "sensitivity", "specificity")]
        )
    assert len(ours["comparisons"]) == 3
    for comparison in ours["comparisons"]:
        pair = known["_vs_".join(comparison["terms"])]
        assert (comparison["statistic"], comparison["p_value"]) == approx((pair["z"], pair["p"]))
    said = text(data, **spec)
    assert "wfns的区分能力优于ndka（Z=2.798，P=0.005）和s100b（Z=2.209，P=0.027）" in said
    assert "以>0.205为阳性，灵敏度为63.4%，特异度为80.6%" in said


def test_the_data_do_not_choose_the_direction():
    results = report(REVERSED, analyses=plan()).results
    (curve,) = results["analyses"][0]["curves"]
    assert (curve["auc"], curve["auc_low"], curve["positive"]) == (approx(0.25), 0, "below")
    assert_printed(curve["auc_high"], "0.542174")
    assert [warning["code"] for warning in results["warnings"]] == ["reversed_marker"]
    assert "较低的取值提示" in text(REVERSED, analyses=plan())


def test_lower_turns_the_area_and_keeps_the_cutoffs_in_the_markers_units():
    results = report(REVERSED, analyses=plan(lower="x")).results
    (curve,) = results["analyses"][0]["curves"]
    assert (curve["auc"], results["warnings"]) == (approx(0.75), [])
    assert [cut["value"] for cut in curve["cutoffs"]] == [4.5, 6.5, 7.5, 8.5, 10.5]
    for cut in curve["cutoffs"]:
        is_positive = REVERSED.x < cut["value"]
        assert cut["sensitivity"] == approx(is_positive[6:].mean())
        assert cut["specificity"] == approx(1 - is_positive[:6].mean())


def test_every_tied_cutoff_is_given():
    (curve,) = analysis(TIED, analyses=plan())["curves"]
    assert curve["auc"] == approx(0.88)
    assert [cut["value"] for cut in curve["cutoffs"]] == [3.5, 5.5, 7.5]
    assert [cut["youden"] for cut in curve["cutoffs"]] == approx([0.6] * 3)
    said = text(TIED, analyses=plan())
    assert "以>5.5为阳性，灵敏度为80.0%，特异度为80.0%" in said
    assert ">3.5、>5.5和>7.5的约登指数并列最大" in said


def test_a_screened_model_has_the_curve_of_the_variables_that_passed():
    random = np.random.default_rng(3)
    data = pd.DataFrame(random.normal(size=(200, 3)), columns=["a", "b", "idle"])
    data["y"] = (data.a + data.b > random.logistic(size=200)).astype(int)
    screened = {"id": "m", "y": "y", "x": ["a", "b", "idle"], "family": "logistic", "screen": 0.01}
    curve = analysis(data, analyses=[screened, *plan(x="a", models=["m"])])["curves"][-1]
    score = logit("y ~ a + b", data).fit(disp=0).predict()
    assert curve["auc"] == approx((score[data.y == 1][:, None] > score[data.y == 0]).mean())
    with pytest.raises(InputError, match="写在本分析之前"):
        report(data, analyses=[*plan(x="a", models=["m"]), screened])


@pytest.mark.parametrize("order", [["阳性", "阴性"], ["阴性", "阳性"]])
def test_a_test_that_is_positive_or_negative(order):
    data = TIED.assign(x=["阴性"] * 5 + ["阳性"] * 5)
    said = text(data, analyses=plan(), variables={"x": {"levels": order}})
    assert "以“阳性”为阳性，灵敏度为80.0%，特异度为80.0%" in said


def test_the_curve_in_the_figure():
    blocks = walk(report(TIED, analyses=plan()).document.sections)
    (trace,) = next(block for block in blocks if isinstance(block, Figure)).panels[0].traces
    assert_allclose(5 * trace.points.x, [0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5])
    assert_allclose(5 * trace.points.y, [0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5])


@pytest.mark.parametrize(
    ("label", "levels", "name"),
    [
        ("是否发生术后胰腺炎", {0: "否", 1: "是"}, "术后胰腺炎"),
        ("预后", {0: "良好", 1: "不良"}, "预后不良"),
        ("转归", {0: "存活", 1: "死亡"}, "死亡"),
        ("结局", None, "结局为“1”"),
    ],
)
def test_the_event_is_named(label, levels, name):
    said = text(TIED, analyses=plan(event=1), variables={"y": {"label": label, "levels": levels}})
    assert said.startswith(f"预测{name}的ROC曲线分析")


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (TIED.assign(x=3), {}, "取值都相同"),
        (TIED.assign(x=list("甲乙丙甲乙丙甲乙丙甲")), {}, "没有高低之分"),
        (TIED, {"x": ["x", "x"]}, "写了两次"),
        (TIED, {"lower": "x^2"}, "不在 x 中"),
    ],
)
def test_refusals(data, options, message):
    with pytest.raises(InputError, match=message):
        report(data, analyses=plan(**options))


def with_model(**options):
    return [{"id": "m", "y": "y", "x": ["x", "z"], "family": "logistic", **options}, *plan(x="w", models="m")]


def test_a_model_is_refitted_on_the_rows_that_all_curves_share():
    random = np.random.default_rng(5)
    data = pd.DataFrame(random.normal(size=(150, 3)), columns=["x", "z", "w"])
    data["y"] = 1 * (data.x + data.z + data.w + random.logistic(size=150) > 0)
    data.loc[:9, "w"] = data.loc[20:24, "z"] = np.nan
    complete = data.dropna()
    fitted = logit("y ~ x + z", complete).fit(disp=0).predict()
    cases, controls = fitted[complete.y == 1], fitted[complete.y == 0]
    ours = analysis(data, analyses=with_model())
    curve = by_term(ours["curves"])["m"]
    assert (ours["sample"]["n"], curve["auc"]) == (135, approx((cases[:, None] > controls).mean()))
    cut = curve["cutoffs"][0]
    assert cut["sensitivity"] == approx((cases > cut["value"]).mean())
    assert cut["youden"] == approx(max((cases > at).mean() - (controls > at).mean() for at in fitted))
    assert [comparison["terms"] for comparison in ours["comparisons"]] == [["w", "m"]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"family": "linear"}, "不是二分类"),
        ({"y": "1 - y"}, "事件与本分析的不同"),
        ({"x": "parted"}, "没有得到有限的估计"),
        ({"cluster": "z"}, "相互独立"),
    ],
)
def test_models_that_give_no_curve(options, message):
    data = TIED.assign(z=[1, 2, 3, 1, 2, 3, 1, 2, 3, 1], w=TIED.x % 4, parted=TIED.y * 20 + TIED.x)
    with pytest.raises(InputError, match=message):
        report(data, analyses=with_model(**options))
