import numpy as np
import pandas as pd
import pytest
from scipy import stats

from reportgen import InputError
from tests.published import expected
from tests.reports import analysis, by_term, text


def plan(variables, by="group", **options):
    return [{"kind": "baseline", "variables": variables, "by": by, **options}]


@pytest.mark.parametrize(
    ("name", "column", "test", "method", "statistic", "p_value"),
    [
        ("t", "score", "parametric", "welch_t", "t", "p"),
        ("rank2", "score", "rank", "mann_whitney", "abs_z", "p"),
        ("rank3", "score", "rank", "kruskal_wallis", "H", "p"),
        ("table", "category", "auto", "chi_square", "pearson", "pearson_p"),
        ("yates", "category", "auto", "yates", "yates", "yates_p"),
        ("fisher", "category", "auto", "fisher", None, "fisher_p"),
    ],
)
def test_the_values_of_spss_and_r(reference_data, name, column, test, method, statistic, p_value):
    folder = reference_data / "models"
    frame = pd.read_csv(folder / "baseline.csv").query("set == @name")
    known = expected(folder, "baseline")["computed"][name]
    known = known.get("welch", known)
    (found,) = analysis(frame, analyses=plan(column, test=test))["tests"]
    assert found["method"] == method
    assert found["p_value"] == pytest.approx(known[p_value], rel=1e-6)
    if statistic:
        assert abs(found["statistic"]) == pytest.approx(known[statistic], rel=1e-6)


def cohort(seed, groups=("未发生", "发生")):
    rng = np.random.default_rng(seed)
    group = rng.integers(len(groups), size=150)
    frame = pd.DataFrame(
        {
            "胰腺炎": np.array(groups)[group],
            "年龄": rng.normal(50 + 9 * group, 8),
            "淀粉酶": rng.lognormal(4 - group, 1),
            "吸烟": np.where(rng.random(150) < 0.2 + 0.3 * group, "是", "否"),
            "身高": rng.normal(165, 7, 150),
        }
    )
    frame.loc[:4, "年龄"] = np.nan
    return frame


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("groups", [("未发生", "发生"), ("轻度", "中度", "重度")])
def test_each_row_follows_the_rule_on_its_own_rows(seed, groups):
    frame = cohort(seed, groups)
    tests = by_term(analysis(frame, analyses=plan(["年龄", "淀粉酶", "身高"], "胰腺炎"))["tests"])
    for name, found in tests.items():
        parts = [part.dropna() for _, part in frame.groupby("胰腺炎")[name]]
        if any(stats.shapiro(part).pvalue < 0.05 for part in parts):
            right = stats.kruskal(*parts)
        else:
            right = stats.f_oneway(*parts, equal_var=bool(stats.levene(*parts, center="mean").pvalue >= 0.05))
        assert found["p_value"] == pytest.approx(right.pvalue, rel=1e-6)
        assert found["n"] == frame[name].count()


def test_missing_is_no_category():
    answers = ["是"] * 7 + ["否"] * 3 + ["是"] + ["否"] * 5 + [None] * 4
    frame = {"group": list("A" * 10 + "B" * 10), "吸烟": answers}
    (found,) = analysis(frame, analyses=plan("吸烟"))["tests"]
    assert (found["n"], found["method"]) == (16, "fisher")
    assert found["p_value"] == pytest.approx(0.118881, abs=1e-6)
    said = text(frame, style="medical", analyses=plan("吸烟"))
    assert "是 | 7（70.0） | 1（16.7）" in said
    assert "吸烟缺失4例" in said


@pytest.mark.parametrize("levels", [["未发生", "发生"], ["发生", "未发生"]])
def test_the_sentences_keep_their_direction_in_any_order_of_groups(levels):
    frame = cohort(1)
    events = (frame.胰腺炎 == "发生").sum()
    said = text(
        frame,
        style="medical",
        subjects="患者",
        variables={"胰腺炎": {"levels": levels}},
        analyses=plan(["年龄", "淀粉酶", "吸烟"], "胰腺炎"),
    )
    assert f"150例患者中{events}例发生胰腺炎，发生率为{events / 1.5:.1f}%。" in said
    for clause in ("与未发生组相比，发生组的年龄较大（", "淀粉酶较低（中位数", "吸烟者的比例较高（"):
        assert clause in said


def test_a_group_without_values_has_an_empty_cell():
    frame = cohort(2, ("轻度", "中度", "重度"))
    frame.loc[frame.胰腺炎 == "中度", "年龄"] = np.nan
    said = text(frame, analyses=plan("年龄", "胰腺炎"))
    assert " | — | " in said
    assert "重度组高于轻度组" in said


def test_without_groups_nothing_is_tested():
    frame = cohort(3)
    record = analysis(frame, analyses=plan(["淀粉酶", "吸烟"], ""))
    assert record["tests"] == []
    assert [variable["shown"] for variable in record["variables"]] == ["median", "counts"]
    assert f"淀粉酶 | {frame.淀粉酶.median():.2f}（" in text(frame, analyses=plan("淀粉酶", ""))


@pytest.mark.parametrize(("by", "message"), [("身高", "分出150组"), ("吸烟", "是分组变量")])
def test_unusable_groups_are_refused(by, message):
    with pytest.raises(InputError, match=message):
        analysis(cohort(0), analyses=plan("吸烟", by))
