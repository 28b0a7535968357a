"""Seeded, simulated data sets."""

import numpy as np
import pandas as pd


def survey(seed, gaps=True, rows=None):
    """Three correlated numbers, two factors, clusters, and a response with unequal variance."""
    rng = np.random.default_rng(seed)
    n = rows or int(rng.integers(40, 120))
    a = rng.normal(5, 2, n)
    data = pd.DataFrame(
        {
            "a": a,
            "b": 0.5 * a + rng.normal(0, 1, n),
            "c": rng.lognormal(1, 0.4, n),
            "g": rng.permutation(np.resize(["p", "p", "q", "r"], n)),
            "h": rng.permutation(np.resize(["u", "u", "v"], n)),
            "unit": rng.permutation(np.resize(np.arange(15), n)),
        }
    )
    effects = rng.normal(0, 1, 4) * rng.integers(0, 2, 4)
    signal = np.column_stack([data.a, data.b, data.c, data.g == "q"]) @ effects
    data["y"] = 3 + signal + rng.normal(0, 1, n) * (1 + 0.2 * data.c)
    if gaps:
        for column in ("a", "g", "y"):
            data.loc[rng.choice(n, 2), column] = None
    return data


REFERENCES = {"g": {"reference": "p"}, "h": {"reference": "u"}}
