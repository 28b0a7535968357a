"""Writes simulated data: simulate.py FILE ROWS PREDICTORS [SEED]."""

import sys
from pathlib import Path

import numpy as np

_CHUNK = 50_000


def simulate(path: Path, rows: int, predictors: int, seed: int = 0) -> None:
    """Normal predictors that correlate at 0.2; every other one has an effect, so selection has work to do."""
    random = np.random.default_rng(seed)
    slopes = np.where(np.arange(predictors) % 2, 0, random.uniform(0.2, 1, predictors))
    with path.open("w", encoding="utf-8") as file:
        print("y", *(f"x{number + 1}" for number in range(predictors)), sep=",", file=file)
        for start in range(0, rows, _CHUNK):
            count = min(_CHUNK, rows - start)
            x = 10 + 2 * random.normal(size=(count, predictors)) + random.normal(size=(count, 1))
            y = 5 + x @ slopes + 3 * random.normal(size=count)
            np.savetxt(file, np.column_stack([y, x]), fmt="%.4f", delimiter=",")


if __name__ == "__main__":
    simulate(Path(sys.argv[1]), *map(int, sys.argv[2:]))
