"""Comparing with numbers as a book or program printed them."""

import json
from decimal import Decimal


def expected(folder, name):
    return json.loads((folder / f"{name}.expected.json").read_text(encoding="utf-8"))


def assert_printed(value, printed):
    """Within half a unit of the last printed digit."""
    half_unit = 0.5 * 10.0 ** Decimal(printed).as_tuple().exponent
    assert abs(value - float(printed)) <= half_unit * (1 + 1e-9), f"{value} is not {printed}"
