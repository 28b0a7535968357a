"""Restricted cubic splines. R's values are from lm() on splines::ns(), which spans the same curves."""

import numpy as np
import pandas as pd
import pytest

from reportgen.errors import InputError
from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
from tests.published import expected
from tests.reports import analysis, by_term, conclusion, text

X = np.arange(1.0, 61)
NOISE = np.sin(X * X)
DATA = {
    "x": X,
    "z": np.cos(3 * X),
    "g": list("甲乙丙") * 20,
    "peak": 10 - (X - 35) ** 2 / 100 + np.cos(3 * X) + NOISE,
    "line": X / 10 + NOISE,
    "flat": np.cos(3 * X) + NOISE,
}


def test_against_r():
    result = analysis(DATA, y="peak", x=["spline(x)", "z"], predict={"x": 20, "z": 0})
    (spline,) = result["splines"]
    assert spline["knots"] == pytest.approx([3.95, 21.65, 39.35, 57.05])
    assert (spline["overall"]["df1"], spline["nonlinearity"]["df1"]) == (3, 2)
    assert spline["overall"]["statistic"] == pytest.approx(369.2287249)
    assert spline["nonlinearity"]["statistic"] == pytest.approx(391.3938769)
    assert by_term(result["coefficients"])["z"]["estimate"] == pytest.approx(0.9360661291)
    (prediction,) = result["predictions"]
    assert (prediction["estimate"], prediction["ci_low"]) == pytest.approx((7.623174113, 7.261545075))


def test_robust_errors_reach_the_test_of_nonlinearity():
    (spline,) = analysis(DATA, y="peak", x=["spline(x)", "z"], se="hc3")["splines"]
    assert spline["nonlinearity"]["statistic"] == pytest.approx(367.331111)


def test_sentences_claim_what_was_tested():
    peak, line, flat = (text(DATA, y=y, x=["spline(x)", "z"]) for y in ("peak", "line", "flat"))
    assert "先升后降" in conclusion(peak)
    assert "尚不能认为line与x呈非线性关系" in line
    assert "未发现x与flat存在总体关联" in conclusion(flat)
    for whole in (peak, line, flat):
        assert "x每增加" not in whole
        assert "随x变化的拟合曲线" in whole
        assert "第5、35、65和95百分位数" in whole


def test_selection_moves_a_spline_whole():
    result = analysis(DATA, y="peak", x=["spline(x)", "g"], method="stepwise", dummies="separate")
    assert (result["steps"][0]["term"], result["steps"][0]["df1"]) == ("spline(x)", 3)


def test_the_number_of_knots_needs_no_quotes(tmp_path):
    (tmp_path / "r.yaml").write_text("y: peak\nx: [spline(x, 5), z]\n", encoding="utf-8")
    (result,) = compose(load_spec(tmp_path / "r.yaml"), pd.DataFrame(DATA)).results["analyses"]
    assert result["splines"][0]["knots"] == pytest.approx([3.95, 17.225, 30.5, 43.775, 57.05])


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"x": ["spline(x)", "x"]}, "同一个变量"),
        ({"x": ["spline(x) * z"]}, "只能单独"),
        ({"x": ["z"], "y": "spline(x)"}, "只能单独"),
        ({"x": ["z"], "filter": "spline(x) > 3"}, "只能单独"),
        ({"x": ["spline(g)"]}, "分类变量"),
        ({"x": ["spline(x, 2)"]}, "节点数"),
        ({"x": ["spline(few)"]}, "定不出4个"),
    ],
)
def test_refusals(spec, message):
    with pytest.raises(InputError, match=message):
        analysis(DATA | {"few": X % 4}, **{"y": "peak", **spec})


@pytest.mark.parametrize(
    ("name", "term"), [("age_4_knots", "spline(age)"), ("sqrt_age_5_knots", "spline(sqrt_age, 5)")]
)
def test_a_logistic_spline_as_rms_has_it(reference_data, name, term):
    wanted = expected(reference_data / "models", "titanic3")["computed"][name]
    result = analysis(
        reference_data / "models" / "titanic3.csv", y="survived", x=[term, "sex"], family="logistic"
    )
    (spline,) = result["splines"]
    assert spline["knots"] == pytest.approx(wanted["knots"])
    assert spline["overall"]["statistic"] == pytest.approx(wanted["overall_wald"])
    assert spline["nonlinearity"]["p_value"] == pytest.approx(wanted["nonlinear_p"])
    own = [coefficient for coefficient in result["coefficients"] if coefficient["term"] == term]
    for ours, theirs in (("estimate", "coef"), ("std_error", "se")):
        assert [coefficient[ours] for coefficient in own] == pytest.approx(
            list(wanted[theirs].values())[1:-1]
        )
    curve = spline["curve"]
    assert curve["reference"] == pytest.approx(wanted["curve"]["reference"])
    for ours, theirs in (("ratio", "or"), ("ratio_low", "lower"), ("ratio_high", "upper")):
        between_points = np.interp(wanted["curve"]["at"], curve["at"], curve[ours])
        assert between_points == pytest.approx(wanted["curve"][theirs], rel=2e-3)


@pytest.mark.parametrize(
    ("plan", "wald"),
    [
        # R's coxph(ties = "breslow"), MASS::polr and nnet::multinom.
        ({"y": "event", "time": "time"}, 51.2571),
        ({"y": "grade", "family": "ordinal"}, 25.0884),
        ({"y": "grade", "family": "multinomial"}, 16.698),
    ],
)
def test_nonlinearity_in_the_other_families(plan, wald):
    grade = np.digitize(np.cos(X / 10) + NOISE, [-0.5, 0.5])
    data = DATA | {"event": 1.0 * (X % 4 > 0), "time": 12 + DATA["peak"], "grade": grade}
    (spline,) = analysis(data, x=["spline(x)", "z"], **plan)["splines"]
    assert spline["nonlinearity"]["statistic"] == pytest.approx(wald, rel=1e-3)
    assert "限制性立方样条曲线" in text(data, x=["spline(x)", "z"], **plan)


@pytest.mark.parametrize(
    "term", ["spline(x, 5)", "spline(x,5)", "spline(ln((x + 1) / 2), 5)", "spline(`x[1]`, 5)"]
)
@pytest.mark.parametrize(
    "layout", ["y: y\nx: [{}, z]", "y: y\nx: [\n  {},\n  z]", "analyses:\n  - {{y: y, x: [{}, z]}}"]
)
def test_the_comma_before_the_knots_parts_no_terms(tmp_path, term, layout):
    (tmp_path / "r.yaml").write_text(layout.format(term), encoding="utf-8")
    assert load_spec(tmp_path / "r.yaml").spec.analyses[0].x == (term, "z")
