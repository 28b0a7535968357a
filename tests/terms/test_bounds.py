"""A value on a bound falls on the documented side. Exact fractions say which that is."""

from fractions import Fraction

import pandas as pd
import pytest

from reportgen.data.dataset import Dataset
from reportgen.data.read import table_from_frame
from reportgen.design.preparation import Cut, Scale
from reportgen.design.scope import Scope

PAIRS = [(Fraction(a, 10), Fraction(b, 10)) for a in range(1, 80) for b in range(1, 40)]
FRAME = pd.DataFrame(PAIRS, columns=["a", "b"]).astype(float)


def scope(frame, **derivations):
    return Scope(Dataset(table_from_frame(frame), {}), {}, derivations)


@pytest.mark.parametrize(
    ("derivation", "exact", "bound"),
    [
        ("a + b", lambda a, b: a + b, "0.3"),
        ("a - b", lambda a, b: a - b, "1"),
        ("a - b - 0.1", lambda a, b: a - b - Fraction(1, 10), "0"),
        ("(a + 100000) - (b + 100000)", lambda a, b: a - b, "0.7"),
        ("a / b^2", lambda a, b: a / b**2, "10"),
        ("sqrt(a * a) * 3", lambda a, b: 3 * a, "2.1"),
        (Scale(("a", "b"), total=False), lambda a, b: (a + b) / 2, "2.2"),
    ],
)
def test_derived_values(derivation, exact, bound):
    names = scope(FRAME, d=derivation, g=Cut("d", (float(bound),)))
    gaps = [exact(a, b) - Fraction(bound) for a, b in PAIRS]
    assert 0 in gaps
    assert names.variable("g").factor.index.tolist() == [gap >= 0 for gap in gaps]
    assert names.filter(f"d > {bound}").verdicts.tolist() == [gap > 0 for gap in gaps]
    assert names.filter(f"d == {bound}").verdicts.tolist() == [gap == 0 for gap in gaps]


def test_a_value_that_a_spreadsheet_computed_and_values_that_really_differ():
    names = scope(pd.DataFrame({"a": [6.1 - 5.2, 0.8999999999], "n": [123456789012345, 123456789012346]}))
    assert names.filter("a >= 0.9").verdicts.tolist() == [1, 0]
    assert names.filter("n == 123456789012345").verdicts.tolist() == [1, 0]
