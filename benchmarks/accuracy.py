"""Correct digits of the coefficients on NIST's linear regression sets, by default settings.

The folder holds NAME.csv for each set, and certified.json as tests/analyses/test_published.py reads it.
"""

import argparse
import json
import math
from decimal import Decimal
from pathlib import Path

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

_CERTIFIED_DIGITS = 15


def correct_digits(estimate: float, certified: str) -> float:
    """The log relative error (McCullough 1998)."""
    error = abs(Decimal(estimate) / Decimal(certified) - 1)
    return min(-math.log10(error), _CERTIFIED_DIGITS) if error else _CERTIFIED_DIGITS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    print("| 数据集 | 系数个数 | 最少的正确位数 |\n|---|--:|--:|")
    for name, known in json.loads((folder / "certified.json").read_bytes()).items():
        powers = [f"x^{power}" for power in range(2, (known["polynomial_degree"] or 1) + 1)]
        model = {"y": "y", "x": known["predictors"] + powers, "intercept": known["intercept"]}
        spec = load_spec({"data": str(folder / f"{name}.csv"), "analyses": [model]})
        rows = compose(spec).results["analyses"][0]["coefficients"]
        digits = map(correct_digits, (row["estimate"] for row in rows), known["coef"])
        print(f"| {name} | {len(rows)} | {min(digits):.1f} |")


if __name__ == "__main__":
    main()
