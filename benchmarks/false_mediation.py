"""How often the 95% interval of an indirect effect excludes zero when one of its paths is absent.

Simulated, 200 rows, through the same code as a build. The other path is 0, or small, medium or large after
Fritz and MacKinnon (2007). Run: OPENBLAS_NUM_THREADS=1 python benchmarks/false_mediation.py [RUNS]
"""

import sys

import numpy as np
import pandas as pd

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.models.mediation.analysis import compute_mediation
from reportgen.spec.load import load_spec

ROWS = 200
PATHS = [(0, 0), (0, 0.14), (0, 0.39), (0, 0.59), (0.14, 0), (0.39, 0), (0.59, 0)]
SPEC = load_spec({"analyses": [{"kind": "mediation", "y": "y", "x": "x", "mediators": "m"}]})


def excludes_zero(a, b, run):
    random = np.random.default_rng([run, round(100 * a), round(100 * b)])
    x, first, second = random.normal(size=(3, ROWS))
    m = a * x + first
    study = open_study(SPEC, pd.DataFrame({"x": x, "m": m, "y": 0.2 * x + b * m + second}), Problems(SPEC))
    (options,) = study.analyses.values()
    (effect,) = compute_mediation(options.model_copy(update={"seed": run}), study).of_kind("indirect")
    return bool(effect.sign)


def main(runs=1000):
    for a, b in PATHS:
        share = sum(excludes_zero(a, b, run) for run in range(runs)) / runs
        print(f"a = {a}, b = {b}: {100 * share:.1f}% of {runs}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
