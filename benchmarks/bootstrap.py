"""The bootstrap of an indirect effect on simulated rows: against an R loop over .lm.fit, and at 100,000 rows.

Each side starts from data in memory, ends with the percentile limits, and gives the least CPU time of seven
runs. Run: OPENBLAS_NUM_THREADS=1 python benchmarks/bootstrap.py
"""

import resource
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec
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
seconds <- replicate(7, sum(system.time(found <<- limits())[1:2]))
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
    ours = min(timeit.repeat(partial(limits, matrix), timer=time.process_time, number=1, repeat=7))
    with tempfile.TemporaryDirectory() as folder:
        data, script = Path(folder) / "data.bin", Path(folder) / "loop.R"
        matrix.T.tofile(data)
        script.write_text(R_SCRIPT)
        theirs, *found = map(float, subprocess.check_output(["Rscript", script, data], text=True).split())
    print(
        f"1000 rows, {controls} controls: {ours:.3f} s, R {theirs:.3f} s, ratio {ours / theirs:.3f};",
        f"limits {np.round(limits(matrix), 3)}, R {np.round(found, 3)}",
    )


def whole_report(controls, resamples):
    """From a frame to the document. It has a process to itself, so that the peak is its own."""
    data = simulate(100_000, controls)
    plan = {"kind": "mediation", "y": "y", "x": "x", "mediators": "m", "control": list(data)[:controls]}
    start = time.process_time()
    compose(load_spec({"analyses": [plan | {"resamples": resamples}]}), data)
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"100,000 rows, {controls} controls, {resamples} resamples: {seconds:.1f} s, {peak:.0f} MB")


def main():
    for controls in (0, 3):
        against_r(controls)
    for case in (("3", "500"), ("3", "5000"), ("20", "500")):
        subprocess.run([sys.executable, __file__, *case], check=True)


if __name__ == "__main__":
    whole_report(*map(int, sys.argv[1:])) if sys.argv[1:] else main()
