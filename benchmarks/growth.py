"""How a whole report's time and memory grow at ten times the rows, through `reportgen.make`.

Each size runs in a new process, from a simulated data frame to the finished document; no file is written.
Run: OPENBLAS_NUM_THREADS=1 python benchmarks/growth.py [ROWS]
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
from jobs import plans
from simulate import blocks, column_names

import reportgen

PREDICTORS = 10
SHARES = {
    "": 1,
    "logistic": 1,
    "Cox": 1,
    "面板": 1,
    "中介": 0.1,
}  # of the rows; a mediation refits 5000 times
_BYTES_OF_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(plan: str, rows: int) -> tuple[float, float]:
    """Seconds of CPU, and the peak of memory in MB."""
    names = column_names(PREDICTORS, "study")
    data = pd.DataFrame(np.vstack(list(blocks(rows, PREDICTORS, 0, "study"))), columns=names)
    spec = plans(names[1 : PREDICTORS + 1])[plan]
    reportgen.make(spec, data[:300])  # so that imports are not timed
    start = time.process_time()
    reportgen.make(spec, data)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _BYTES_OF_UNIT
    return time.process_time() - start, peak / 1e6


def apart(plan: str, rows: int) -> tuple[float, float]:
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(measure, plan, rows).result()


if __name__ == "__main__":
    print(
        "| 模型 | 行数 | CPU/s | 内存峰值/MB | 行数增至10倍：CPU/s | 内存峰值/MB |\n|---|--:|--:|--:|--:|--:|"
    )
    for plan, share in SHARES.items():
        rows = round(int(sys.argv[1] if sys.argv[1:] else 1_000_000) * share / 10)
        cells = ("{:.2f} | {:.0f}".format(*apart(plan, size)) for size in (rows, 10 * rows))
        print(f"| {plan or '线性回归'} | {rows:,} | {' | '.join(cells)} |", flush=True)
