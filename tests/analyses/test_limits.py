"""Each limit is met exactly, and refused one step further."""

import numpy as np
import pandas as pd
import pytest

from reportgen.errors import InputError
from reportgen.models import placebo
from tests.analyses.test_event_study import PANEL, STUDY, firms
from tests.reports import D, analysis, by_term


def chain(length, step):
    """d1 is x + 1, and each of the rest adds 1 more."""
    names = ["x", *(f"d{number + 1}" for number in range(length))]
    return dict([(names[at + 1], f"{names[at]} + 1") for at in range(length)][::step])


@pytest.mark.parametrize("step", [1, -1], ids=["forwards", "backwards"])
def test_derived_variables_nest_twenty_deep_in_either_order(step):
    intercept, slope = analysis(D, derive=chain(20, step), y="y", x="d20")["coefficients"]
    assert [slope["estimate"], intercept["estimate"]] == pytest.approx(np.polyfit(D.x + 20, D.y, 1))
    with pytest.raises(InputError, match="超过了20层"):
        analysis(D, derive=chain(21, step), y="y", x="d21")


@pytest.mark.parametrize("family", ["ordinal", "multinomial"])
def test_an_outcome_has_up_to_twenty_levels(family):
    def fitted(levels):
        # Every level has the same values of x, so each slope is 0.
        data = {"y": np.repeat(np.arange(levels), 6), "x": np.tile(np.arange(6), levels)}
        return analysis(data, y="y", x="x", family=family)

    slopes = [each["estimate"] for each in fitted(20)["coefficients"] if each["term"] == "x"]
    assert slopes == pytest.approx([0] * (1 if family == "ordinal" else 19), abs=1e-8)
    with pytest.raises(InputError, match="21种取值，超过了上限20种"):
        fitted(21)


def test_a_multinomial_model_has_up_to_a_thousand_coefficients():
    data = {"y": np.arange(1060) % 20, "g": [f"g{row // 20}" for row in range(1060)]}
    with pytest.raises(InputError, match="1007个系数，超过了上限1000"):
        analysis(data, y="y", x="g", family="multinomial")


def test_up_to_ten_effects_are_absorbed():
    random = np.random.default_rng(0)
    data = pd.DataFrame(random.integers(0, 2, (60, 11))).add_prefix("g")
    effects = list(data)
    data["x"], data["y"] = random.normal(size=(2, 60))
    dummies = data[["x", *effects[:10]]].assign(one=1)
    slope = by_term(analysis(data, y="y", x="x", absorb=effects[:10])["coefficients"])["x"]
    assert slope["estimate"] == pytest.approx(np.linalg.lstsq(dummies, data.y)[0][0])
    with pytest.raises(InputError, match="最多10项"):
        analysis(data, y="y", x="x", absorb=effects)


def test_up_to_five_variables_are_instrumented():
    random = np.random.default_rng(0)
    z = random.normal(size=(80, 6))
    x, y = z + random.normal(size=(80, 6)), random.normal(size=80)
    data = pd.DataFrame(x).add_prefix("x").join(pd.DataFrame(z).add_prefix("z")).assign(y=y)

    def fitted(count):
        instruments = {f"x{at}": f"z{at}" for at in range(count)}
        return by_term(analysis(data, y="y", x=list(instruments), instruments=instruments)["coefficients"])

    centred = (z - z.mean(axis=0))[:, :5].T
    expected = np.linalg.solve(centred @ x[:, :5], centred @ y)
    assert fitted(5)["x4"]["estimate"] == pytest.approx(expected[4])
    with pytest.raises(InputError, match="有6个，至多5个"):
        fitted(6)


def test_a_placebo_is_limited_by_rows_times_draws(monkeypatch):
    data = firms()
    monkeypatch.setattr(placebo, "MAX_WORK", 100 * len(data))
    assert analysis(data, panel=PANEL, analyses=[STUDY | {"placebo": 100}])["placebo"]["count"] == 100
    with pytest.raises(InputError, match="减到100以内"):
        analysis(data, panel=PANEL, analyses=[STUDY | {"placebo": 101}])


def test_a_forest_of_subgroups_has_up_to_35_rows():
    def fitted(levels):
        rows = pd.concat([D.assign(site=f"s{level}") for level in range(levels)])
        return analysis(rows, y="y", x="x", focus="x", subgroups="site")

    assert by_term(fitted(34)["coefficients"])["x"]["estimate"] == pytest.approx(np.polyfit(D.x, D.y, 1)[0])
    with pytest.raises(InputError, match="36行，超过了35行"):
        fitted(35)


def test_a_lag_is_of_up_to_999_periods():
    years = [D.assign(year=1001), D.assign(year=1002), D.assign(year=2000, x=0)]
    data = pd.concat(years, ignore_index=True).assign(id=[*range(8)] * 3)
    _, slope = analysis(data, panel=PANEL, y="y", x="lag(x, 999)")["coefficients"]
    assert slope["estimate"] == pytest.approx(np.polyfit(D.x, D.y, 1)[0])
    with pytest.raises(InputError, match="1～999"):
        analysis(data, panel=PANEL, y="y", x="lag(x, 1000)")
