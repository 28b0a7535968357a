"""How often a conclusion carries a caution although the simulated data meet every assumption.

Run: python benchmarks/false_alarms.py
"""

import numpy as np
import pandas as pd

from reportgen.analyses.study import Problems, open_study, run_analyses
from reportgen.spec.load import load_spec

# Rows, numeric predictors, whether there is a three-level factor too, and repeats.
DESIGNS = [
    (30, 1, False, 4000),
    (30, 3, False, 4000),
    (30, 3, True, 4000),
    (30, 6, False, 4000),
    (50, 5, True, 2000),
    (100, 5, True, 2000),
    (1_000, 10, True, 1000),
    (10_000, 10, True, 300),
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


def has_caution(data: pd.DataFrame) -> bool:
    loaded = load_spec({"y": "y", "x": list(data.columns[:-1])})
    problems = Problems(loaded)
    (outcome,) = run_analyses(open_study(loaded, data, problems), problems, lambda _: None)
    return bool(outcome.record()["notices"])


def main() -> None:
    print("| Rows | Model columns | Data sets | With a caution |\n|--:|--:|--:|--:|")
    for seed, (rows, predictors, factor, repeats) in enumerate(DESIGNS):
        rng = np.random.default_rng(seed)
        alarms = sum(has_caution(simulate(rng, rows, predictors, factor)) for _ in range(repeats))
        print(f"| {rows:,} | {predictors + 2 * factor} | {repeats:,} | {alarms / repeats:.1%} |", flush=True)


if __name__ == "__main__":
    main()
