"""After-minus-before scores, whose ties binary arithmetic splits. Expected values use whole hundredths."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import kruskal, mannwhitneyu, spearmanr

from tests.reports import analysis

RANDOM = np.random.default_rng(4)
BEFORE = RANDOM.integers(100, 30000, 120)
CHANGE = RANDOM.integers(-6, 7, 120) * 10
ARM = np.arange(120) % 3
FRAME = pd.DataFrame({"before": BEFORE / 100, "after": (BEFORE + CHANGE) / 100, "arm": ARM, "well": ARM == 0})


@pytest.fixture(params=["derived", "saved"])
def run(request):
    """The difference is the spec's, or a spreadsheet's."""
    frame = FRAME.astype({"well": int})
    assert (frame.after - frame.before).nunique() > len(set(CHANGE))
    if request.param == "saved":
        return lambda plan: analysis(frame.assign(change=frame.after - frame.before), analyses=[plan])
    return lambda plan: analysis(frame, derive={"change": "after - before"}, analyses=[plan])


def test_a_rank_test(run):
    (test,) = run({"kind": "baseline", "by": "arm", "variables": ["change"], "test": "rank"})["tests"]
    assert test["statistic"] == pytest.approx(kruskal(*(CHANGE[at == ARM] for at in range(3))).statistic)


def test_a_rank_correlation(run):
    result = run({"kind": "correlation", "variables": ["change", "before"], "method": "spearman"})
    assert result["correlations"][0]["r"] == pytest.approx(spearmanr(CHANGE, BEFORE).statistic)


def test_the_area_under_a_curve(run):
    (curve,) = run({"kind": "roc", "y": "well", "x": ["change"]})["curves"]
    assert curve["auc"] == pytest.approx(
        mannwhitneyu(CHANGE[ARM == 0], CHANGE[ARM > 0]).statistic / (40 * 80)
    )
