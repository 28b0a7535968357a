"""The `scales` analysis of the questionnaire example against R's psych, by the least CPU time of five runs.

In memory, our side also scores the scales and words the chapter. As commands, both read the file; ours writes
HTML, and R prints its results. Run: OPENBLAS_NUM_THREADS=1 python benchmarks/scales.py
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import pandas as pd
from peers import print_fit

from reportgen.pipeline import compose
from reportgen.spec.load import load_spec

DATA = Path(__file__).parents[1] / "examples" / "questionnaire" / "spi.csv"
REVERSED = {"SC": [], "IN": ["IN3..IN5"], "AN": [], "WB": ["WB4..WB5"]}
SPEC = {
    "derive": {
        name: {"mean": f"{name}1..{name}5", "reverse": turned, "range": [1, 6]}
        for name, turned in REVERSED.items()
    },
    "analyses": [{"kind": "scales"}],
}
R_SCRIPT = """
given <- commandArgs(TRUE); d <- read.csv(given[1])[-(1:2)]
turned <- c("IN3", "IN4", "IN5", "WB4", "WB5"); d[turned] <- 7 - d[turned]
run <- function() list(
  lapply(0:3, function(k) psych::alpha(d[5 * k + 1:5])), psych::KMO(d),
  psych::cortest.bartlett(cor(d), nrow(d)), psych::principal(d, 4, scores = FALSE))
if (length(given) > 1) cat(min(replicate(5, sum(system.time(run())[1:2])))) else print(run())
"""


def command_seconds(*words):
    def children():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def run():
        subprocess.run(words, check=True, capture_output=True)

    return min(timeit.repeat(run, timer=children, number=1, repeat=5))


if __name__ == "__main__":
    frame, loaded = pd.read_csv(DATA), load_spec(SPEC)
    ours = min(timeit.repeat(lambda: compose(loaded, frame), timer=time.process_time, number=1, repeat=5))
    with tempfile.TemporaryDirectory() as folder:
        script, spec = Path(folder, "psych.R"), Path(folder, "spec.yaml")
        script.write_text(R_SCRIPT, encoding="utf-8")
        spec.write_text(json.dumps({"data": str(DATA), **SPEC}), encoding="utf-8")
        theirs = float(subprocess.check_output(["Rscript", script, DATA, "timed"]))
        print_fit("信度与因子分析，20题，数据已在内存中", ours, "R 的 psych", theirs)
        ours = command_seconds(sys.executable, "-m", "reportgen", "build", spec, "--to", "html")
        theirs = command_seconds("Rscript", script, DATA)
        print_fit("同上，整条命令，写出 HTML", ours, "R 的 psych，只打印结果", theirs)
