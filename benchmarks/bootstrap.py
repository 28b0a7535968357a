"""The bootstrap of an indirect effect on simulated rows, against an R loop over .lm.fit.

Each side starts from data in memory, ends with the percentile limits, and gives the least CPU time of three
runs. Their draws differ, and so do the limits a little.
Run: OPENBLAS_NUM_THREADS=1 python benchmarks/bootstrap.py
"""

import subprocess
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from peers import print_fit

from reportgen.stats.bootstrap import Regression, percentile_estimate, resample

RESAMPLES = 5000
R_SCRIPT = """
given <- commandArgs(TRUE)
d <- matrix(readBin(given[1], "double", file.size(given[1]) / 8), 1000)
k <- ncol(d); first <- d[, 1:(k - 2)]; second <- d[, 1:(k - 1)]; m <- d[, k - 1]; y <- d[, k]
limits <- function() {
  ab <- numeric(5000)
  for (b in seq_along(ab)) {
    i <- sample.int(1000, replace = TRUE)
    ab[b] <- .lm.fit(first[i, ], m[i])$coefficients[k - 2] * .lm.fit(second[i, ], y[i])$coefficients[k - 1]
  }
  quantile(ab, c(0.025, 0.975))
}
seconds <- replicate(3, sum(system.time(found <<- limits())[1:2]))
cat(min(seconds), found)
"""


def simulate(rows, controls):
    random = np.random.default_rng(1)
    data = pd.DataFrame({f"c{number}": random.normal(size=rows) for number in range(controls)})
    data["x"] = random.normal(size=rows)
    data["m"] = 0.4 * data.x + random.normal(size=rows)
    data["y"] = 0.2 * data.x + 0.4 * data.m + random.normal(size=rows)
    return data


def limits(matrix):
    *_, mediator, outcome = range(matrix.shape[1])
    regressions = [Regression(range(response), response, 1) for response in (mediator, outcome)]
    a, b = resample(matrix, regressions, RESAMPLES, seed=1).coefficients
    estimate = percentile_estimate(0, (a * b)[:, 0], 0.05)
    return estimate.low, estimate.high


def against_r(controls):
    matrix = np.column_stack([np.ones(1000), simulate(1000, controls)])
    ours = min(timeit.repeat(partial(limits, matrix), timer=time.process_time, number=1, repeat=3))
    with tempfile.TemporaryDirectory() as folder:
        data, script = Path(folder) / "data.bin", Path(folder) / "loop.R"
        matrix.T.tofile(data)
        script.write_text(R_SCRIPT)
        theirs, *found = map(float, subprocess.check_output(["Rscript", script, data], text=True).split())
    name = f"间接效应，1000行，{controls}个控制变量，自助抽样{RESAMPLES}次"
    print_fit(name, ours, "R 中循环调用 .lm.fit", theirs, np.abs(np.subtract(limits(matrix), found)).max())


if __name__ == "__main__":
    for controls in (0, 3):
        against_r(controls)
