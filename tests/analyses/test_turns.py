"""A turning point is asserted only where the data turn, and not just the curve that is fitted to them."""

import numpy as np
import pytest

from tests.reports import analysis

X = np.linspace(0, 1, 200)
NOISE = np.random.default_rng(0).normal(scale=0.2, size=200)


@pytest.mark.parametrize(
    ("truth", "kind"),
    [(-4 * np.exp(-5 * X), "bent"), (8 * np.maximum(X - 0.5, 0), "bent"), (-6 * (X - 0.7) ** 2, "peak")],
    ids=["levels off", "takes off", "peaks"],
)
def test_a_parabola_turns_only_with_the_data(truth, kind):
    (finding,) = analysis({"x": X, "y": truth + NOISE}, y="y", x=["x", "x^2"])["findings"]
    (shape,) = finding["shapes"]
    assert len(shape["turns"]) == 1
    assert shape["kind"] == kind


def test_three_doses_can_show_a_peak():
    dose = np.resize([1, 2, 3], 200)
    data = {"dose": dose, "y": np.array([0, 1, 0.4])[dose - 1] + NOISE}
    (finding,) = analysis(data, y="y", x=["dose", "dose^2"])["findings"]
    assert finding["shapes"][0]["kind"] == "peak"
