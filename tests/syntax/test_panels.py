"""Lags, differences in differences and event studies, refitted by R and PSPP."""

import numpy as np
import pandas as pd
import pytest

from tests.syntax.programs import has_row, in_ci, needs_pspp, needs_r, repeated

pytestmark = [in_ci, needs_r, needs_pspp]

PANEL = {"panel": {"id": "firm", "time": "year"}}


def firms():
    """Simulated, with gaps. Some start before the sample, some after it, and some never."""
    rng = np.random.default_rng(18)
    frame = pd.DataFrame({"firm": np.repeat(np.arange(24), 9), "year": np.tile(np.arange(2010, 2019), 24)})
    frame["start"] = np.array([2013, 2015, 2016, np.nan, 2030, 2009])[frame.firm % 6]
    frame["x"] = rng.normal(size=len(frame))
    frame["y"] = frame.x + (frame.year >= frame.start) + rng.normal(size=len(frame))
    frame["w"] = rng.uniform(1, 3, len(frame))
    return frame.sample(frac=0.9, random_state=1)


@pytest.mark.parametrize(
    "plan",
    [
        {"window": [-3, 2], "control": ["lag(x)"], "placebo": 100},
        {"window": [-2, 0], "weights": {"analytic": "w"}, "se": "hc1"},
        {"window": [-9, 4], "filter": "year <= 2015", "control": ["x"]},
    ],
)
def test_an_event_study(plan, tmp_path):
    study = {"kind": "event_study", "y": "y", "start": "start", **plan}
    (record,), in_r, in_pspp = repeated(tmp_path, PANEL | {"analyses": [study]}, firms())
    (test,) = (check for check in record["checks"] if check["name"] == "pre_trend")
    for rows in (in_r, in_pspp):
        assert has_row(rows, test["statistic"], test["df1"], test["p_value"])
        assert all(has_row(rows, each["estimate"], each["std_error"]) for each in record["periods"])
    assert "pre2" not in pd.read_csv(tmp_path / "report.data.csv")
    for script in ("report.R", "report.sps"):
        said = (tmp_path / script).read_text(encoding="utf-8")
        assert ("安慰剂检验没有重算" in said) == ("placebo" in plan)


def test_lags_and_differences_in_differences(tmp_path):
    derive = {"Law": "treated(start)", "Post": "year >= 2014", "Treat": "firm < 12", "Last": "lag(x, 2)"}
    terms = [["Law", "x"], ["Treat * Post", "x"], ["Last", "lead(x)", "diff(x)"]]
    plans = [{"y": "y", "x": x, "absorb": ["firm", "year"], "cluster": "firm"} for x in terms]
    records, in_r, _ = repeated(tmp_path, PANEL | {"derive": derive, "analyses": plans}, firms())
    assert all(has_row(in_r, record["model"]["r2"], record["model"]["r2_within"]) for record in records)
    for script in ("report.R", "report.sps"):
        said = (tmp_path / script).read_text(encoding="utf-8")
        assert "即 lag(x, 2)（由 reportgen 算好：它取自其他时期的行" in said and "year >= 2014" in said
