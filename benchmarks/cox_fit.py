"""The Cox fit with its standard errors on 200,000 simulated rows and 10 predictors, against R's coxph.

Each side starts from data in memory, and gives the best of three runs. Run: python benchmarks/cox_fit.py
"""

import subprocess
import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np
from peers import print_fit

from reportgen.stats.cox import FollowUp, PartialLikelihood, RiskSets
from reportgen.stats.newton import maximize, orthonormalizer
from reportgen.stats.reduction import triangular_of_rows

ROWS = 200_000
PREDICTORS = 10
R_SCRIPT = """
library(survival)
given <- commandArgs(TRUE)
d <- as.data.frame(matrix(readBin(given[1], "double", file.size(given[1]) / 8), as.integer(given[2])))
seconds <- replicate(3, system.time(m <<- coxph(Surv(V1, V2) ~ ., d, ties = given[3]))[["elapsed"]])
cat(min(seconds), format(c(coef(m), sqrt(diag(vcov(m)))), digits = 12))
"""


def fit(x, times, events, ties):
    matrix = np.column_stack([np.ones(len(x)), x])
    transform = orthonormalizer(triangular_of_rows(matrix))[:, 1:]
    likelihood = PartialLikelihood(RiskSets(FollowUp(times, events), ties), matrix @ transform)
    maximum = maximize(likelihood, np.zeros(PREDICTORS))
    return np.append(transform[1:] @ maximum.parameters, np.linalg.norm(transform[1:] @ maximum.root, axis=1))


def main():
    random = np.random.default_rng(1)
    x = random.normal(size=(ROWS, PREDICTORS))
    failures = random.exponential(1000 * np.exp(-x @ np.linspace(-0.3, 0.3, PREDICTORS)))
    ends = random.exponential(2000, ROWS)
    times = np.ceil(np.minimum(failures, ends))  # whole days, so that there are ties
    events = failures <= ends
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder) / "data.bin"
        script = Path(folder) / "fit.R"
        np.column_stack([times, events, x]).T.tofile(data)
        script.write_text(R_SCRIPT)
        for ties in ("breslow", "efron"):
            run = partial(fit, x, times, events, ties)
            ours = min(timeit.repeat(run, number=1, repeat=3))
            printed = subprocess.check_output(["Rscript", script, data, str(ROWS), ties], text=True)
            theirs, *values = map(float, printed.split())
            gap = np.abs(run() - values).max()
            print_fit(f"Cox，{ROWS:,}×{PREDICTORS}，{ties.title()} 法", ours, "R 的 coxph", theirs, gap)


if __name__ == "__main__":
    main()
