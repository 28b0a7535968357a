import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.document.text import plain
from reportgen.spec.load import load_style
from reportgen.wording.numbers import Numbers, exact, fixed, ticks

NUMBERS = Numbers(load_style("thesis"), 0.05)


@pytest.mark.parametrize(
    ("value", "shown"),
    [(2.675, "2.68"), (2.665, "2.66"), (0.125, "0.12"), (-1.015, "−1.02"), (2.66501, "2.67")],
)
def test_halves_round_to_even_on_the_decimal_value(value, shown):
    assert plain(fixed(value, 2).text) == shown


def test_only_a_cell_that_would_lose_every_digit_takes_more_decimals():
    values = [12.5, -0.00123, 0.00041, 0.000098, 2.0357e-8, 0.0, None, 3.2e12]
    assert [plain(NUMBERS.estimate(value).text) for value in values] == [
        "12.500",
        "−0.001",
        "0.0004",
        "0.0001",
        "2.036×10−8",
        "0",
        "—",
        "3.200×1012",
    ]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0.0, "<0.001"),
        (0.00099, "<0.001"),
        (0.0123, "0.012"),
        (0.04996, "0.04996"),
        (0.0504, "0.0504"),
        (0.05, "0.050"),
        (0.9999, ">0.999"),
    ],
)
def test_p_values(value, shown):
    assert plain(NUMBERS.p(value).text) == shown


def test_p_values_under_a_tiny_alpha():
    strict = Numbers(load_style("thesis"), 0.0001)
    assert [plain(strict.p(value).text) for value in (0.00005, 0.0004)] == ["<0.0001", "0.0004"]


def test_nothing_short_of_perfect_rounds_to_perfect():
    assert plain(NUMBERS.share(0.99996).text) == "0.99996"
    assert [plain(NUMBERS.percent(share).text) for share in (0.99996, 0.00002, 1.0)] == [
        "99.996",
        "0.002",
        "100",
    ]


def test_tick_labels():
    assert [plain(label) for label in ticks([-0.2, 0.0, 0.2])] == ["−0.2", "0.0", "0.2"]
    assert [plain(label) for label in ticks([0.0, 5e8, 1e9])] == ["0", "5×108", "1×109"]


@settings(max_examples=400)
@given(st.floats(min_value=-1e100, max_value=1e100))
def test_no_number_prints_as_a_rounded_zero_or_in_computer_notation(value):
    for number in (NUMBERS.estimate(value), NUMBERS.statistic(value), NUMBERS.share(value), exact(value)):
        assert not re.search(r"^−?0\.0*$|^−0$|[a-zA-Z-]", plain(number.text))
