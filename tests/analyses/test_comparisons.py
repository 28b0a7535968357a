"""Univariable analyses on made-up data. The expected values are from R 4.2."""

import re

import numpy as np
import pandas as pd
import pytest

from reportgen.stats.contingency import compare_counts
from tests.reports import analysis, text

UNEQUAL = {"乙组": [6.1, 9.4, 5.2, 8.8, 7.3, 11.0, 6.6, 9.9], "丙组": [4.1, 12.5, 8, 15.2, 6.3, 10.4]}
SPREAD = {
    "甲组": [1, 9, 15, 4, 20, 12, 18, 25],
    "乙组": [2, 2.4, 2.2, 2.9, 2.5, 2.1],
    "丙组": [4, 5.5, 4.4, 6, 5.1],
}
ALIKE = {
    "甲组": [2.1, 3.4, 1.9, 4.0, 2.8, 3.1],
    "乙组": [3.0, 4.1, 3.6, 4.8, 3.9],
    "丙组": [5.2, 4.4, 6.1, 5.0, 5.8, 4.9, 6.3],
}


def stacked(groups):
    return pd.DataFrame(
        [(name, value) for name in groups for value in groups[name]], columns=["组别", "得分"]
    )


def crossed(counts, levels="甲乙丙丁戊己庚", outcomes=(0, 1)):
    rows = [(levels[i], outcomes[j]) for (i, j), count in np.ndenumerate(counts) for _ in range(count)]
    return pd.DataFrame(rows, columns=["因素", "结局"])


def plan(y="得分", x="组别", **options):
    return [{"kind": "univariable", "y": y, "x": x, **options}]


def result(data, **options):
    return analysis(data, analyses=plan(**options))["tests"][0]


def test_welch_stays_welch_with_a_constant_group():
    data = stacked({"甲组": [5] * 7, "乙组": UNEQUAL["乙组"]})
    found = result(data)
    assert found["method"] == "welch_t"
    assert [found["statistic"], found["df1"], found["p_value"]] == pytest.approx(
        [-4.21379238, 7, 0.003967031]
    )
    assert "乙组的得分高于甲组（t=−4.214，P=0.004）" in text(data, analyses=plan())


def test_welch_anova_with_a_constant_group_is_its_limit():
    found = result(stacked({"甲组": [5] * 7, **UNEQUAL}))  # R, with that group's values spread by 1e-7
    assert found["method"] == "welch_anova"
    assert [found["statistic"], found["df2"], found["p_value"]] == pytest.approx(
        [11.3890106, 70 / 9, 0.004887356]
    )


def test_where_welch_has_no_value_the_report_names_the_test_it_used():
    data = stacked({"甲组": [5] * 7, "乙组": [7] * 5, "丙组": UNEQUAL["丙组"]})
    found = result(data)
    assert (found["method"], found["p_value"]) == ("kruskal_wallis", pytest.approx(0.0118103014))
    assert "Welch法不适用，采用秩和检验" in text(data, analyses=plan())


@pytest.mark.parametrize(
    ("groups", "test", "method", "name", "overall", "p_values"),
    [
        (ALIKE, "parametric", "tukey", "Tukey法", 6.07725099e-5, [0.08956145, 4.4893861e-5, 0.007474929]),
        (
            SPREAD,
            "parametric",
            "games_howell",
            "Games–Howell法",
            2.75741989e-4,
            [0.0183414984, 0.0629793791, 0.00218685772],
        ),
        (
            {"甲组": [1, 2, 2, 3, 1, 2], "乙组": [2, 3, 3, 4, 4], "丙组": [4, 5, 5, 3, 5, 4]},
            "rank",
            "dunn",
            "Dunn法",
            0.0042411925,
            [0.258494937, 0.00288539315, 0.456565625],
        ),
    ],
)
def test_pairs_are_compared_by_the_test_that_is_named(groups, test, method, name, overall, p_values):
    found = result(stacked(groups), test=test)
    assert (found["pairwise"]["method"], found["p_value"]) == (method, pytest.approx(overall))
    assert [pair["p_value"] for pair in found["pairwise"]["pairs"]] == pytest.approx(p_values, rel=1e-4)
    assert f"两两比较采用{name}" in text(stacked(groups), analyses=plan(test=test))


@pytest.mark.parametrize("order", [["甲组", "乙组", "丙组"], ["乙组", "丙组", "甲组"]])
def test_letters_and_directions_survive_another_order(order):
    said = text(stacked(ALIKE), variables={"组别": {"levels": order}}, analyses=plan())
    assert dict(re.findall(r"  (.组) \|.*\^(\w+)", said)) == {"丙组": "a", "甲组": "b", "乙组": "b"}
    assert re.search("其中丙组高于(甲组和乙组|乙组和甲组)（", said)


def test_no_pairs_are_compared_without_a_significant_test():
    assert result(stacked({"甲组": [1, 2, 4], "乙组": [2, 3, 4], "丙组": [1, 3, 5]}))["pairwise"] is None


@pytest.mark.parametrize(
    ("counts", "method", "p_value"),
    [
        ([[30, 10], [18, 22]], "chi_square", 0.00616989932),
        ([[30, 5], [3, 4]], "yates", 0.0435808564),
        ([[8, 2], [3, 7]], "fisher", 0.0697785187),
        ([[40, 2], [1, 2]], "fisher", 0.0176180409),
        ([[20, 10], [12, 18], [9, 21]], "chi_square", 0.0129657308),
        ([[20, 9], [12, 10], [0, 4], [3, 0]], "fisher", 0.0225306002),
    ],
)
@pytest.mark.parametrize("outcomes", [(0, 1), ("否", "是")])
def test_a_two_valued_outcome_gets_a_test_of_counts(counts, method, p_value, outcomes):
    found = result(crossed(counts, outcomes=outcomes), y="结局", x="因素")
    assert (found["method"], found["p_value"]) == (method, pytest.approx(p_value))
    by_level = [{cell["level"]: cell["count"] for cell in level["outcomes"]} for level in found["levels"]]
    assert [[cells[str(outcome)] for outcome in outcomes] for cells in by_level] == counts


def test_a_predictor_of_zeros_and_ones_makes_a_fourfold_table_too():
    assert result(crossed([[8, 2], [3, 7]], levels=(0, 1)), y="结局", x="因素")["method"] == "fisher"


def test_screening_goes_by_that_test():
    record = analysis(crossed([[8, 2], [3, 7]]), y="结局", x="因素", screen=0.05)  # P=0.024 by t
    assert [coefficient["term"] for coefficient in record["coefficients"]] == ["(intercept)"]


def test_fisher_in_a_larger_table():
    assert compare_counts(np.array([[3, 1, 0], [1, 4, 2], [0, 2, 5]])).test.p_value == pytest.approx(
        0.0465503451
    )


def test_too_many_tables_are_sampled_whatever_their_order():
    counts = np.array([[20, 10], [15, 15], [12, 18], [9, 21], [14, 16], [18, 12], [1, 0]])
    found = compare_counts(counts)
    assert (found.method, found.test.p_value) == ("fisher_monte_carlo", pytest.approx(0.05907, abs=0.003))
    assert compare_counts(counts[::-1, ::-1]).test.p_value == found.test.p_value


@pytest.mark.parametrize("step", [1, -1])
def test_proportions_are_worded_with_their_direction(step):
    data = crossed([[30, 10], [18, 22]], levels="无有", outcomes="否是")
    variables = {
        "因素": {"label": "既往史", "levels": ["无", "有"][::step]},
        "结局": {"label": "复发", "levels": ["否", "是"][::step]},
    }
    said = text(data, style="medical", variables=variables, analyses=plan("结局", "因素"))
    assert "与未复发者相比，复发者中有既往史者的比例较高（68.8%比37.5%，χ^2=7.500，P=0.006）" in said
    assert " | ".join(["18（37.5）", "22（68.8）"][::step]) in said


@pytest.mark.parametrize("levels", [["否", "是"], ["是", "否"]])
@pytest.mark.parametrize("test", ["parametric", "rank"])
def test_a_number_is_compared_between_the_two_outcomes(levels, test):
    data = stacked({"否": ALIKE["甲组"], "是": ALIKE["丙组"]})
    variables = {"组别": {"label": "复发", "levels": levels}}
    assert "与未复发者相比，复发者的得分较高" in text(
        data, variables=variables, analyses=plan("组别", "得分", test=test)
    )


def test_several_outcomes_share_a_table():
    data = stacked(ALIKE).assign(失分=lambda frame: 10 - frame.得分, 年龄=range(18))
    said = text(data, style="psychology", analyses=plan(["得分", "失分"]))
    assert re.search(r"得分 \|.*③>①、②\n失分 \|.*①、②>③\n", said)
    said = text(data, style="psychology", analyses=plan(["得分", "失分"], ["组别", "年龄"]))
    assert "事后比较 |  | ③>①、② | ①、②>③" in said
    tests = analysis(data, analyses=plan(["得分", "失分"]))["tests"]
    assert [test["response"] for test in tests] == ["得分", "失分"]
