"""How often a report has a warning although the simulated data meet every assumption.

Run: python benchmarks/false_alarms.py
"""

import numpy as np
import pandas as pd

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

# Rows, numeric predictors, whether there is a three-level factor too, and repeats.
DESIGNS = [
    (30, 1, False, 3000),
    (30, 3, False, 3000),
    (30, 3, True, 3000),
    (30, 6, False, 3000),
    (50, 5, True, 1500),
    (100, 5, True, 1500),
    (1_000, 10, True, 500),
    (10_000, 10, True, 200),
    (100_000, 10, True, 100),
]


def simulate(rng: np.random.Generator, rows: int, predictors: int, factor: bool) -> pd.DataFrame:
    """Normal predictors that correlate at 0.3, normal errors, and effects from none to strong."""
    numbers = np.sqrt(0.7) * rng.normal(size=(rows, predictors)) + np.sqrt(0.3) * rng.normal(size=(rows, 1))
    data = pd.DataFrame(numbers).add_prefix("x")
    signal = numbers @ rng.choice([0, 0.2, 0.5, 1], predictors)
    if factor:
        data["group"] = rng.permutation(np.resize(["a", "b", "c"], rows))
        signal += 0.5 * (data["group"] == "b").to_numpy()
    return data.assign(y=signal + rng.normal(size=rows))


def has_warning(data: pd.DataFrame) -> bool:
    return bool(compose(load_spec({"y": "y", "x": list(data.columns[:-1])}), data).warnings)


def main() -> None:
    print("| Rows | Model columns | Data sets | With a warning |\n|--:|--:|--:|--:|")
    for seed, (rows, predictors, factor, repeats) in enumerate(DESIGNS):
        rng = np.random.default_rng(seed)
        alarms = sum(has_warning(simulate(rng, rows, predictors, factor)) for _ in range(repeats))
        print(f"| {rows:,} | {predictors + 2 * factor} | {repeats:,} | {alarms / repeats:.1%} |", flush=True)


if __name__ == "__main__":
    main()
