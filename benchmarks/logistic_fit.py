"""The logistic fit with its errors on 1,000,000 simulated rows and 20 predictors, against statsmodels.

Each side starts from the matrix in memory, and gives the best of three runs. Ours includes the reduction that
finds dependent columns, and the verdict on separation.
Run as the command line sets BLAS: OPENBLAS_NUM_THREADS=1 python benchmarks/logistic_fit.py
Run without the variable for a program that imports the library.
"""

import timeit
from functools import partial

import numpy as np
import statsmodels.api as sm
from peers import print_fit
from scipy import special

from reportgen.stats.glm import Binomial
from reportgen.stats.newton import maximize, orthonormalizer
from reportgen.stats.reduction import Reduction

ROWS = 1_000_000
PREDICTORS = 20


def ours(matrix, y):
    transform = orthonormalizer(Reduction(matrix, y, intercept=True).triangle[:, :-1])
    transform /= transform[0, 0]
    likelihood = Binomial((transform.T @ matrix.T).T, y)
    maximum = maximize(likelihood, likelihood.start)
    return np.append(transform @ maximum.parameters, np.linalg.norm(transform @ maximum.root, axis=1))


def theirs(matrix, y):
    fit = sm.Logit(y, matrix).fit(disp=0)
    return np.append(fit.params, fit.bse)


def main():
    random = np.random.default_rng(1)
    matrix = np.asfortranarray(sm.add_constant(random.normal(size=(ROWS, PREDICTORS))))
    y = 1.0 * random.binomial(1, special.expit(matrix @ np.linspace(-0.5, 0.5, PREDICTORS + 1)))
    own, other = (min(timeit.repeat(partial(fit, matrix, y), number=1, repeat=3)) for fit in (ours, theirs))
    gap = np.abs(ours(matrix, y) - theirs(matrix, y)).max()
    print_fit(f"logistic，{ROWS:,}×{PREDICTORS}", own, "statsmodels 的 Logit", other, gap)


if __name__ == "__main__":
    main()
