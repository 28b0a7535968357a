"""Each limit is met exactly, and refused one step further."""

import numpy as np
import pytest

from reportgen.errors import InputError
from tests.reports import D, analysis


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
