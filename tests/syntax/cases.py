"""Simulated rows, and a plan for each family, weight and kind of error."""

import numpy as np
import pandas as pd

VARIABLES = {
    "g": {"label": "组别", "levels": ["甲", "乙", "丙"], "reference": "乙"},
    "sex": {"label": "性别", "levels": {2: "女", 1: "男"}},
    "grade": {"label": "等级", "levels": ["低", "中", "高"], "reference": "中"},
    "arm": {"levels": {0: "对照", 1: "试验"}},
}
DERIVE = {
    "scale": {"sum": ["q1", "q2", "q3"], "reverse": ["q2"], "range": [1, 5], "min_items": 2},
    "band": {"cut": "age", "breaks": [40, 55], "closed": "right"},
    "half": {"cut": "scale", "breaks": "median"},
    "tamed": {"winsorize": "exp(x)", "tail": 0.05},
    "ratio": "age / (u + 1)^2",
}


def simulated(size=240):
    rng = np.random.default_rng(18)
    x, u, g = rng.normal(size=size), rng.uniform(1, 9, size), rng.choice(list("甲乙丙"), size)
    signal = 0.6 * x + 0.5 * (g == "丙")
    frame = pd.DataFrame(
        {
            "x": x,
            "u": u,
            "g": g,
            "age": rng.integers(20, 70, size),
            "sex": rng.integers(1, 3, size),
            "arm": rng.integers(0, 2, size),
            "y": 10 + signal + rng.normal(size=size) * (1 + (g == "甲")),
            "ill": np.where(signal + rng.logistic(size=size) > 0, "是", "否"),
            "grade": np.array(["低", "中", "高"])[np.digitize(signal + rng.logistic(size=size), [-0.6, 1])],
            "visits": rng.negative_binomial(2, 2 / (2 + u * np.exp(signal) / 2)),
            "months": np.ceil(rng.exponential(12 * np.exp(-signal))),
            "dead": (rng.random(size) < 0.7).astype(int),
            "school": rng.integers(0, 30, size) * 7 + 1001,
            "times": rng.integers(0, 4, size),
            "w": rng.uniform(0.5, 3, size),
            **{f"q{item}": rng.integers(1, 6, size).astype(float) for item in (1, 2, 3)},
        }
    )
    for name in ("x", "q1", "q2", "sex"):
        frame.loc[rng.choice(size, 9), name] = np.nan
    return frame


def spec(analyses, **more):
    return {"variables": VARIABLES, "derive": DERIVE, "analyses": analyses, **more}


FAMILIES = {
    "linear": {"y": "y"},
    "logistic": {"y": "ill"},
    "ordinal": {"y": "grade", "family": "ordinal"},
    "multinomial": {"y": "grade", "family": "multinomial"},
    "poisson": {"y": "visits", "family": "poisson", "exposure": "u"},
    "negative_binomial": {"y": "visits", "family": "negative_binomial", "exposure": "u"},
    "cox": {"y": "dead", "time": "months", "strata": ["sex", "arm"]},
    "efron": {"y": "dead", "time": "months", "ties": "efron"},
}
INFERENCES = [
    {},
    {"se": "hc0"},
    {"se": "hc1"},
    {"cluster": "school"},
    {"weights": {"frequency": "times"}},
    {"weights": {"frequency": "times"}, "se": "hc1"},
    {"weights": {"frequency": "times"}, "cluster": "school"},
    {"weights": {"probability": "w"}},
    {"weights": {"probability": "1/w"}, "cluster": "school"},
]
TERMS = [
    {"x": ["ln(u)", "log10(age)", "sqrt(w)", "abs(x - 1)", "logistic(x)", "-x^2", "2^x^2 / 1000", "ratio"]},
    {"x": ["scale", "band", "tamed", "half"], "filter": "age > 25"},
    {"x": ["g", "sex", "g * sex", "x", "x * g"]},
    {"x": ["x * g", "arm * sex"]},  # without their margins
    {"x": ["g", "x"], "intercept": False},
    {"x": ["x", "2 * x", "g", "arm * 3"]},
    {"x": ["spline(age, 5)", "g"]},
    {"x": ["x", "g", "u", "age"], "method": "stepwise", "dummies": "separate", "keep": "u"},
    {"x": ["x", "g", "u", "band"], "screen": 0.2, "show": "univariable"},
    {"x": ["x", "g"], "by": "sex"},
    {"x": ["z(x)", "g", "spline(age)"], "focus": "z(x)", "subgroups": ["g", "sex"]},
    {"x": ["z(x)", "center(u)", "g"], "weights": {"analytic": "w"}},
    {"x": ["z(x)", "center(u)^2"], "weights": {"frequency": "times"}},
    *(
        {"x": ["x", "g"], "se": se, "weights": weights}
        for se in ("hc2", "hc3")
        for weights in ("none", {"analytic": "w"}, {"frequency": "times"})
    ),
    {"kind": "moderation", "x": "x", "moderator": "g", "control": "age"},
    {"kind": "moderation", "x": "x", "moderator": "u", "se": "hc3"},
    {"kind": "subsets", "x": ["x", "g", "u"]},
    {"kind": "compare", "each": {"x": [["x"], ["x", "g", "u"]]}, "method": "backward"},
]
