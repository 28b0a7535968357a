"""Reliability and factors against SPSS's printed output, R's psych, and questionnaires of known build."""

import json
import random
import re
import shutil
import subprocess

import numpy as np
import pytest

from reportgen import InputError
from tests.published import assert_printed, expected
from tests.reports import analysis, as_text, by_term, report, text
from tests.simulated_export import items

ITEMS = items()
SCALES = {
    "甲": {"mean": "A1..A4", "reverse": "A3", "range": [1, 5]},
    "乙": {"mean": "B1..B4"},
    "丙": {"sum": "C1..C4"},
}
PSYCH = """
d <- read.csv(commandArgs(TRUE)); d$A3 <- 6 - d$A3
own <- psych::alpha(na.omit(d[1:4])); d <- na.omit(d)
rotated <- varimax(psych::principal(d, 4, rotate = "none")$loadings, eps = 1e-15)$loadings
cat(jsonlite::toJSON(digits = NA, list(
  alpha = own$total$raw_alpha, citc = own$item.stats$r.drop, deleted = own$alpha.drop$raw_alpha,
  kmo = psych::KMO(d)$MSA, bartlett = psych::cortest.bartlett(cor(d), nrow(d))$chisq,
  loadings = unclass(rotated)[, order(-colSums(rotated^2))])))
"""


def spec(derive=SCALES, **options):
    return {"derive": derive, "analyses": [{"kind": "scales", **options}]}


def codes(made):
    return [warning["code"] for warning in made.results["warnings"]]


def test_saq_as_spss_prints_it(reference_data):
    folder = reference_data / "models"
    reference = expected(folder, "saq")
    derive = {"all": {"mean": "q01..q23"}, "fear": {"sum": ["q01", "q04..q08", "q10"]}}
    record = analysis(folder / "saq.csv", **spec(derive))
    printed, computed = reference["published"], reference["computed"]["components"]
    assert_printed(record["kmo"], printed["components"]["kmo"])
    assert_printed(record["bartlett"]["statistic"], printed["components"]["bartlett_chi2"])
    assert record["bartlett"]["df1"] == 253
    assert record["harman"] == {
        "factors": 4,
        "first_percent": pytest.approx(computed["harman_first_percent"]),
    }
    assert record["rotated_ss"] == pytest.approx(computed["rotated_ss"], abs=1e-5)
    for item in record["loadings"]:
        assert item["loadings"] == pytest.approx(computed["rotated_loadings"][item["item"]], abs=1e-5)
        assert item["communality"] == pytest.approx(computed["communality"][item["item"]])
    fear, printed = by_term(record["scales"])["fear"], printed["reliability"]
    assert_printed(fear["cronbach_alpha"], printed["alpha"])
    for place, item in enumerate(fear["items"]):
        assert_printed(item["citc"], printed["corrected_item_total"][place])
        assert_printed(item["alpha_if_deleted"], printed["alpha_if_deleted"][place])


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R, with psych and jsonlite")
def test_gaps_and_a_fixed_number_of_factors_as_psych_has_them(tmp_path):
    data = ITEMS.mask(np.random.default_rng(1).random(ITEMS.shape) < 0.01)
    data.to_csv(tmp_path / "items.csv", index=False)
    (tmp_path / "psych.R").write_text(PSYCH, encoding="utf-8")
    run = subprocess.run(["Rscript", "psych.R", "items.csv"], cwd=tmp_path, capture_output=True, check=True)
    theirs, record = json.loads(run.stdout), analysis(data, **spec(factors=4))
    first = record["scales"][0]
    assert [first["cronbach_alpha"]] == pytest.approx(theirs["alpha"])
    assert [item["citc"] for item in first["items"]] == pytest.approx(theirs["citc"])
    assert [item["alpha_if_deleted"] for item in first["items"]] == pytest.approx(theirs["deleted"])
    assert [record["kmo"], record["bartlett"]["statistic"]] == pytest.approx(
        theirs["kmo"] + theirs["bartlett"]
    )
    ours = np.array([item["loadings"] for item in record["loadings"]])
    assert ours * np.sign((ours * theirs["loadings"]).sum(axis=0)) == pytest.approx(
        np.array(theirs["loadings"]), abs=1e-5
    )


def test_item_statistics_are_those_of_the_other_items():
    block = ITEMS.loc[:, "B1":"B4"]
    for item in analysis(ITEMS, **spec(scales="乙"))["scales"][0]["items"]:
        rest = block.drop(columns=item["item"])
        assert item["citc"] == pytest.approx(block[item["item"]].corr(rest.sum(axis=1)))
        assert item["alpha_if_deleted"] == pytest.approx(
            1.5 * (1 - rest.var().sum() / rest.sum(axis=1).var())
        )


def test_a_sound_questionnaire():
    made = report(ITEMS, **spec(SCALES | {"乙": {"mean": "B1..B4", "instrument": "自编问卷"}}))
    printed = as_text(made.document)
    assert "测量工具\n甲由4个题项测量" in printed and "\n乙采用自编问卷测量，共4个题项" in printed
    assert "探索性因子分析提取出3个" in printed and "题项的归属与预设的结构一致" in printed
    assert "未提示存在严重的共同方法偏差" in printed
    assert codes(made) == []


@pytest.mark.parametrize(
    ("derive", "sentence", "code"),
    [
        (
            {"甲": {"mean": "B1..B2"}, "乙": {"mean": "B3..B4"}},
            "甲和乙的题项主要落在同一个因子上",
            "common_method",
        ),
        ({"甲": {"mean": "B1..C4"}}, "甲的题项分散在2个因子上", "factor_structure"),
        (
            {"甲": {"mean": "B1..C1"}, "乙": {"mean": "C2..C4"}},
            "的因子上，其余7个题项的最大载荷",
            "weak_item",
        ),
        (SCALES | {"甲": {"mean": "A1..A4"}}, "A3的载荷与同一量表的其他题项方向相反", "low_alpha"),
        ({"甲": {"mean": ["A1", "B1", "C1"]}}, "不太适合进行因子分析", "low_kmo"),
    ],
)
def test_a_flaw_is_named_and_no_validity_claimed(derive, sentence, code):
    made = report(ITEMS, **spec(derive))
    assert sentence in as_text(made.document) and code in codes(made)
    assert "得到初步支持" not in as_text(made.document)


def test_dimensions_stand_under_their_scale():
    record = analysis(ITEMS, **spec(SCALES | {"总": {"mean": ["乙", "丙"]}}, scales=["乙", "总"]))
    assert [scale["term"] for scale in record["scales"]] == ["总", "乙", "丙"]
    both = ITEMS.loc[:, "B1":"C4"]
    alpha = 8 / 7 * (1 - both.var().sum() / both.sum(axis=1).var())
    assert record["scales"][0]["cronbach_alpha"] == pytest.approx(alpha)
    assert len(record["loadings"]) == 8


@pytest.mark.parametrize(("sample", "size"), [("own", 150), ("common", 140)])
def test_the_methods_and_the_table_give_one_alpha(sample, size):
    data = ITEMS.assign(C1=ITEMS.C1.mask(ITEMS.index < 10))
    results = report(data, sample=sample, **spec()).results
    outer, own = results["scales"][0], results["analyses"][0]["scales"][0]
    assert (outer["item_alpha"], outer["n"]) == (own["cronbach_alpha"], own["n"])
    assert (own["n"], results["analyses"][0]["factor_n"]) == (size, 140)


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (ITEMS.assign(B2=3, B3=4), {}, "题项“B2”“B3”在答完量表“乙”的150行中只有一种取值"),
        (ITEMS.assign(C4=ITEMS.B1 + ITEMS.C1), {}, "题项“B1”“C1”“C4”完全线性相关"),
        (ITEMS.head(12), {}, "只有12行"),
        (ITEMS, {"factors": 13}, "超过了题项数（12）"),
        (ITEMS, {"factors": 2, "hide": "validity"}, "factors 不起作用"),
        (ITEMS, {"scales": "A1"}, "“A1”不是量表"),
        (ITEMS, {"weights": {"probability": "A1"}}, "不能使用抽样权重"),
    ],
)
def test_what_cannot_be_analysed_is_refused(data, options, message):
    with pytest.raises(InputError, match=message):
        report(data, **spec(**options))


def test_reliability_alone_needs_few_rows():
    printed = text(ITEMS.head(12), **spec(hide=["validity", "harman"]))
    assert "CITC" in printed and "因子" not in printed


def test_many_factors_keep_the_table_narrow():
    assert "变量 | 题项 | 载荷最大的因子 | 最大载荷 |" in text(ITEMS, **spec(factors=9))


def test_the_number_of_items_is_limited():
    answers = np.random.default_rng(2).integers(1, 6, (301, 20))
    data = {f"B{place}": column for place, column in enumerate(answers, 1)}
    with pytest.raises(InputError, match="共有301个题项，至多300个"):
        report(data, **spec({"甲": {"mean": "B1..B301"}}))


def test_any_grouping_of_few_rows_gives_a_report_or_our_own_error():
    built = 0
    for seed in range(40):
        pick = random.Random(seed)
        derive = {f"量表{at}": {"sum": pick.sample(list(ITEMS), pick.choice([2, 3, 5]))} for at in range(2)}
        derive |= pick.choice([{}, {"总": {"mean": list(derive)}}, {"总": {"sum": ["量表0", "C4"]}}])
        data = ITEMS.sample(pick.choice([3, 6, 12, 40]), random_state=seed)
        try:
            made = report(data, **spec(derive, factors=pick.choice([None, 1, 3])))
        except InputError:
            continue
        json.dumps(made.results, allow_nan=False)
        assert not re.search(r"nan|−0\.000\b|，。|：。", as_text(made.document)), seed
        built += 1
    assert built > 15
