"""Scales, simple slopes and mediation, repeated by R and PSPP."""

import numpy as np
import pandas as pd
import pytest

from tests.syntax.cases import simulated, spec
from tests.syntax.programs import has_row, in_ci, needs_pspp, needs_r, repeated

pytestmark = [in_ci, needs_r, needs_pspp]


def test_reliability_and_factors(tmp_path):
    rng = np.random.default_rng(5)
    traits = np.repeat(rng.normal(size=(200, 2)), 4, axis=1) * [1, 1, -1, 1, 1, 1, 1, 1]
    answers = np.digitize(traits + rng.normal(size=traits.shape), [-1.5, -0.5, 0.5, 1.5]) + 1.0
    frame = pd.DataFrame(answers, columns=[f"{scale}{item}" for scale in "AB" for item in range(1, 5)])
    words = ["从不", "很少", "有时", "经常", "总是"]
    frame[["B1", "B2", "B3", "B4"]] = frame[["B1", "B2", "B3", "B4"]].map(lambda score: words[int(score) - 1])
    frame.loc[::17, "A2"] = np.nan
    derive = {
        "甲": {"mean": "A1..A4", "reverse": "A3", "range": [1, 5]},
        "乙": {"mean": "B1..B4", "levels": words},
        "总": {"mean": ["甲", "乙"], "reverse": "乙", "range": [1, 5]},
    }
    plan = {"derive": derive, "analyses": [{"kind": "scales"}, {"y": "甲", "x": "乙"}]}
    (record, _), in_r, in_pspp = repeated(tmp_path, plan, frame)
    for rows in (in_r, in_pspp):
        for scale in record["scales"]:
            assert has_row(rows, scale["cronbach_alpha"])
            assert all(has_row(rows, item["citc"], item["alpha_if_deleted"]) for item in scale["items"])
        assert has_row(rows, record["kmo"]) and has_row(rows, record["bartlett"]["statistic"])
        assert has_row(rows, record["eigenvalues"][0])
    assert has_row(in_r, record["harman"]["first_percent"])
    assert has_row(in_r, *record["rotated_ss"])
    assert all(has_row(in_pspp, each, rel=1e-3) for each in record["rotated_ss"])


@pytest.mark.parametrize("more", [{}, {"cluster": "school", "weights": {"analytic": "w"}, "center": False}])
def test_simple_slopes(more, tmp_path):
    frame = simulated()
    frame["y"] += frame.u * (frame.age / 20 + 2 * (frame.g == "甲") + frame.dead) + 6 * frame.arm * (
        frame.g == "丙"
    )
    pairs = [("u", "age"), ("u", "g"), ("g", "u"), ("u", "dead"), ("arm", "g")]
    plans = [{"kind": "moderation", "y": "y", "x": x, "moderator": by, **more} for x, by in pairs]
    records, in_r, in_pspp = repeated(tmp_path, spec(plans), frame)
    slopes = [slope for record in records for slope in record["slopes"]]
    assert len(slopes) >= 12
    for rows in (in_r, in_pspp):
        assert all(has_row(rows, each["estimate"], each["std_error"], each["p_value"]) for each in slopes)


MEDIATIONS = [
    {"x": "x", "mediators": "u", "control": ["g", "age"]},
    {"x": "g", "mediators": ["u", "second", "third"], "serial": True, "control": "scale", "se": "hc3"},
    {"x": "x", "mediators": ["u", "w"], "moderator": "age", "moderates": ["a", "direct"]},
    {"x": "g", "mediators": "u", "moderator": "dead", "moderates": "b", "center": False},
    {"x": "g", "mediators": "u", "moderator": "age", "moderates": ["a", "b"]},
    {"x": "x", "mediators": "u", "moderator": "g", "moderates": ["a", "b", "direct"]},
    {"x": "x", "mediators": "u", "cluster": "school"},
    {"x": "x", "mediators": "u", "moderator": "age", "moderates": "b", "weights": {"frequency": "times"}},
]


def test_mediation(tmp_path):
    frame = simulated()
    frame["u"] += frame.x.fillna(0) + (frame.g == "甲")
    # Real paths: a product of several absent ones has such tails that its bootstrap error hardly settles.
    noise = np.random.default_rng(2).normal(size=(2, len(frame)))
    frame["second"] = frame.u + noise[0]
    frame["third"] = frame.second + frame.u + noise[1]
    frame["y"] += frame.u / 3 + frame.second + frame.third
    plans = [{"kind": "mediation", "y": "y", "resamples": 2000, **plan} for plan in MEDIATIONS]
    records, in_r, in_pspp = repeated(tmp_path, spec(plans), frame)
    for plan, record in zip(plans, records, strict=True):
        for effect in record["effects"] + record["differences"]:
            estimate, error = effect["estimate"], effect["std_error"]
            for rows in (in_r, in_pspp):
                if effect["effect"] in ("total", "direct"):
                    assert has_row(rows, estimate, error)
                    continue
                row = next(row for _, row in rows if row[0] == pytest.approx(estimate, rel=1e-6))
                if rows is in_r or not plan.keys() & {"cluster", "weights"}:
                    # Other random numbers: a limit of 2000 resamples wavers by about 0.1 standard error.
                    assert row[1] == pytest.approx(error, rel=0.15)
                    assert row[2:] == pytest.approx([effect["ci_low"], effect["ci_high"]], abs=0.6 * error)
