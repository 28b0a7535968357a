"""Two absorbed effects and clustered errors on 1,000,000 simulated rows and 10 regressors, against fixest.

Each side starts from codes and numbers in memory, finds the singletons, and gives the best of three runs
with all the cores, or of one if that is long.
Run: python benchmarks/absorbed_fit.py [the Rscript that has fixest]
"""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line has it

import numpy as np
from peers import print_fit, print_unfinished

from reportgen.stats.absorption import Absorber
from reportgen.stats.groupings import count_freedom, renumbered, singletons
from reportgen.stats.inference import Inference
from reportgen.stats.least_squares import fit_columns

ROWS = 1_000_000
REGRESSORS = 10
PATIENCE = 25  # seconds, for fixest
R_SCRIPT = """
library(fixest)
setFixest_notes(FALSE)
setFixest_nthreads(0)
given <- commandArgs(TRUE)
d <- as.data.frame(matrix(readBin(given[1], "double", file.size(given[1]) / 8), as.integer(given[2])))
d$V1 <- as.integer(d$V1)
d$V2 <- as.integer(d$V2)
model <- as.formula(paste("V3 ~", paste(names(d)[-(1:3)], collapse = "+"), "| V1 + V2"))
run <- function() system.time(m <<- feols(model, d, cluster = ~V1))[["elapsed"]]
runs <- run()
if (runs < 3) runs <- c(runs, run(), run())
cat(min(runs), format(c(coef(m), se(m)), digits = 12))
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
    start = time.perf_counter()
    estimates = fit(*data)
    seconds = time.perf_counter() - start
    again = timeit.repeat(partial(fit, *data), number=1, repeat=2 * (seconds < 3))
    return min([seconds, *again]), estimates


def main():
    rscript = sys.argv[1] if len(sys.argv) > 1 else "Rscript"
    designs = {
        "5万家企业×20年": firms_and_years,
        "少数人换企业": few_movers,
        "少数人换到邻近企业": few_local_movers,
    }
    for design, simulate in designs.items():
        name = f"两个固定效应，{ROWS:,}×{REGRESSORS}，{design}"
        random = np.random.default_rng(1)
        codes = simulate(random)
        effects = sum(random.normal(size=own.max() + 1)[own] for own in codes)
        matrix = np.asfortranarray(random.normal(size=(ROWS, REGRESSORS + 1)) + effects[:, None] / 2)
        matrix[:, 0] = 1
        y = matrix @ np.linspace(0, 1, REGRESSORS + 1) + effects + random.normal(size=ROWS)
        ours, estimates = timed(codes, matrix, y)
        with tempfile.TemporaryDirectory() as folder:
            data, script = Path(folder) / "data.bin", Path(folder) / "fit.R"
            np.column_stack([*codes, y, matrix[:, 1:]]).T.tofile(data)
            script.write_text(R_SCRIPT)
            try:
                printed = subprocess.check_output(
                    [rscript, script, data, str(ROWS)], text=True, timeout=PATIENCE
                )
            except subprocess.TimeoutExpired:
                print_unfinished(name, ours, "R 的 fixest", PATIENCE)
                continue
        theirs, *values = map(float, printed.split())
        print_fit(name, ours, "R 的 fixest", theirs, np.abs(estimates - values).max())


if __name__ == "__main__":
    main()
