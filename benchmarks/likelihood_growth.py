"""How the time and memory of a whole logistic or Cox report grow with the rows, on simulated data.

Each size runs in a new process, from a data frame to the finished document; no file is written.
Run: OPENBLAS_NUM_THREADS=1 python benchmarks/likelihood_growth.py
"""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np
import pandas as pd

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

PREDICTORS = [f"x{number}" for number in range(10)]


def measure(family: str, rows: int) -> tuple[float, int]:
    """Seconds of CPU, and the peak of memory in MB."""
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(rows, len(PREDICTORS))), columns=PREDICTORS)
    data["y"] = (rng.random(rows) < 1 / (1 + np.exp(-data.x0))).astype(int)
    data["t"] = rng.exponential(np.exp(-0.5 * data.x0)).round(3) + 0.001
    spec = {"y": "y", "x": PREDICTORS, "family": family} | ({"time": "t"} if family == "cox" else {})
    compose(load_spec(spec), data[:300])  # so that imports are not timed
    start = time.process_time()
    compose(load_spec(spec), data)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    for family, rows in product(("logistic", "cox"), (100_000, 1_000_000)):
        with ProcessPoolExecutor(1) as pool:
            seconds, memory = pool.submit(measure, family, rows).result()
        print(f"| {family} | {rows:,} | {seconds:.2f} | {memory} |", flush=True)
