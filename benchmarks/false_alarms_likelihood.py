"""How often a model fitted by likelihood has a warning although the simulated data follow it.

Run: python benchmarks/false_alarms_likelihood.py [data sets for each line] [families]
"""

import sys
from collections import Counter

import numpy as np
import pandas as pd
from scipy import special

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

FAMILIES = ["logistic", "ordinal", "multinomial", "poisson", "negative_binomial", "cox"]
DESIGNS = [(100, 2), (300, 5), (2_000, 10)]  # rows and numeric predictors, beside a three-level factor


def simulate(rng: np.random.Generator, family: str, rows: int, predictors: int) -> pd.DataFrame:
    """Normal predictors that correlate at 0.3, with effects from none to moderate."""
    numbers = np.sqrt(0.7) * rng.normal(size=(rows, predictors)) + np.sqrt(0.3) * rng.normal(size=(rows, 1))
    data = pd.DataFrame(numbers).add_prefix("x")
    data["group"] = rng.permutation(np.resize(["a", "b", "c"], rows))
    signal = numbers @ rng.choice([0, 0.2, -0.2, 0.5], predictors) + 0.5 * (data["group"] == "b").to_numpy()
    if family == "logistic":
        return data.assign(y=rng.binomial(1, special.expit(signal - 0.7)))
    if family == "ordinal":
        return data.assign(y=np.digitize(signal + rng.logistic(size=rows), [-1.2, 0, 1.2]))
    if family == "multinomial":
        return data.assign(y=(np.outer(signal, [0, 1, -0.5]) + rng.gumbel(size=(rows, 3))).argmax(axis=1))
    if family == "cox":
        failures = rng.exponential(np.exp(-signal))
        ends = rng.exponential(2, rows)
        return data.assign(time=np.ceil(50 * np.minimum(failures, ends)), y=(failures <= ends) * 1)
    frailty = rng.gamma(2, 0.5, rows) if family == "negative_binomial" else 1
    return data.assign(y=rng.poisson(frailty * np.exp(signal)))


def main() -> None:
    repeats = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("| Family | Rows | Model columns | With a warning | Warnings |\n|---|--:|--:|--:|---|")
    for family in sys.argv[2:] or FAMILIES:
        for seed, (rows, predictors) in enumerate(DESIGNS):
            rng = np.random.default_rng(seed)
            found = []
            for _ in range(repeats):
                data = simulate(rng, family, rows, predictors)
                predictors_named = [name for name in data.columns if name not in ("y", "time")]
                spec = {"y": "y", "x": predictors_named, "family": family, "hide": "description"}
                spec |= {"time": "time"} if family == "cox" else {}
                found.append([warning.name for warning in compose(load_spec(spec), data).warnings])
            share = sum(map(bool, found)) / repeats
            names = dict(Counter(name for warnings in found for name in warnings))
            print(f"| {family} | {rows:,} | {predictors + 2} | {share:.1%} | {names} |", flush=True)


if __name__ == "__main__":
    main()
