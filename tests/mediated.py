"""A seeded, simulated study in which some paths are present and others absent."""

import numpy as np
import pandas as pd


def _simulate(rows=240):
    random = np.random.default_rng(11)
    x, w, c, *noise = random.normal(size=(9, rows))
    g = random.permutation(np.resize(["p", "p", "q", "r"], rows))
    h = random.permutation(np.resize(["u", "u", "v"], rows))
    m = 0.7 * x + 0.5 * x * w + 0.3 * c + 1.0 * (g == "q") + noise[0]
    against = -0.7 * x + noise[1]  # a suppressor
    idle = noise[2]
    y = 0.8 * x + 0.5 * m + 0.5 * against + 0.3 * c + noise[3]
    columns = {"x": x + 3, "w": 2 * w + 10, "c": c, "g": g, "h": h, "m": m, "against": against, "idle": idle}
    return pd.DataFrame(columns | {"y": y, "bit": 2 * (noise[4] > 0), "unit": np.arange(rows) // 6})


STUDY = _simulate()
VARIABLES = {"g": {"reference": "p"}, "h": {"reference": "u"}}


def spec(style="psychology", **plan):
    plan = {"kind": "mediation", "y": "y", "x": "x", "mediators": "m", "resamples": 1000} | plan
    return {"style": style, "variables": VARIABLES, "analyses": [plan]}
