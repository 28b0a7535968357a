"""Two absorbed effects and clustered errors on 1,000,000 simulated rows and 10 regressors, against fixest.

Each side starts from codes and numbers in memory, finds the singletons, and gives the best of three runs
with all the cores. Run: python benchmarks/absorbed_fit.py [the Rscript that has fixest]
"""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line has it

import numpy as np

from reportgen.stats.absorption import Absorber
from reportgen.stats.groupings import count_freedom, renumbered, singletons
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import fit_columns

ROWS = 1_000_000
REGRESSORS = 10
PATIENCE = 90  # seconds, for fixest
R_SCRIPT = """
library(fixest)
setFixest_notes(FALSE)
setFixest_nthreads(0)
given <- commandArgs(TRUE)
d <- as.data.frame(matrix(readBin(given[1], "double", file.size(given[1]) / 8), as.integer(given[2])))
d$V1 <- as.integer(d$V1)
d$V2 <- as.integer(d$V2)
model <- as.formula(paste("V3 ~", paste(names(d)[-(1:3)], collapse = "+"), "| V1 + V2"))
run <- function() system.time(m <<- feols(model, d, cluster = ~V1))
runs <- cbind(run())
if (runs["elapsed", 1] < 10) runs <- cbind(runs, run(), run())
cat(min(runs["elapsed", ]), min(runs[1, ] + runs[2, ]), format(c(coef(m), se(m)), digits = 12))
"""


def firms_and_years(random):
    return np.arange(ROWS) // 20, np.arange(ROWS) % 20


def few_movers(random, reach=5000):
    """100,000 workers in 10,000 firms, for 10 years. One in five moves once."""
    workers, years = np.arange(ROWS) // 10, np.arange(ROWS) % 10
    homes = random.integers(0, 10_000, ROWS // 10)
    moves = random.integers(-reach, reach + 1, ROWS // 10) * (random.random(ROWS // 10) < 0.2)
    has_moved = years >= random.integers(1, 10, ROWS // 10)[workers]
    return workers, (homes[workers] + moves[workers] * has_moved) % 10_000


def few_local_movers(random):
    """The firms lie on a ring, and nobody moves further than 50 firms along it."""
    return few_movers(random, 50)


def fit(codes, matrix, y):
    effects = [renumbered(own) for own in codes]
    if (alone := singletons(effects)).any():
        return fit([own[~alone] for own in effects], matrix[~alone], y[~alone])
    reduction = Absorber(effects).reduce(matrix, y, count_freedom(effects, effects[:1]))
    inference = Inference(fit_columns(reduction, range(REGRESSORS + 1)), 0.05, "cluster", (effects[0],))
    slopes = list(inference.coefficients.values())[1:]
    return np.array([*(slope.value for slope in slopes), *(slope.std_error for slope in slopes)])


def timed(*data):
    start = time.perf_counter(), time.process_time()
    fit(*data)
    return time.perf_counter() - start[0], time.process_time() - start[1]


def main():
    rscript = sys.argv[1] if len(sys.argv) > 1 else "Rscript"
    for simulate in (firms_and_years, few_movers, few_local_movers):
        random = np.random.default_rng(1)
        codes = simulate(random)
        effects = sum(random.normal(size=own.max() + 1)[own] for own in codes)
        matrix = np.asfortranarray(random.normal(size=(ROWS, REGRESSORS + 1)) + effects[:, None] / 2)
        matrix[:, 0] = 1
        y = matrix @ np.linspace(0, 1, REGRESSORS + 1) + effects + random.normal(size=ROWS)
        ours, our_cpu = np.min([timed(codes, matrix, y) for _ in range(3)], axis=0)
        tracemalloc.start()
        estimates = fit(codes, matrix, y)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(f"{simulate.__name__}: {ours:.2f} s, CPU {our_cpu:.2f} s, {peak:.0f} MB beside the data")
        with tempfile.TemporaryDirectory() as folder:
            data, script = Path(folder) / "data.bin", Path(folder) / "fit.R"
            np.column_stack([*codes, y, matrix[:, 1:]]).T.tofile(data)
            script.write_text(R_SCRIPT)
            try:
                printed = subprocess.check_output(
                    [rscript, script, data, str(ROWS)], text=True, timeout=PATIENCE
                )
            except subprocess.TimeoutExpired:
                print(f"  fixest: not done in {PATIENCE} s")
                continue
        theirs, their_cpu, *values = map(float, printed.split())
        print(
            f"  fixest: {theirs:.2f} s, CPU {their_cpu:.2f} s; ratio {ours / theirs:.2f}; "
            f"differ by {np.abs(estimates / values - 1).max():.0e}"
        )


if __name__ == "__main__":
    main()
