"""Matrix-vector products with twice the digits of a double.

Error-free transformations after Ogita, Rump and Oishi (2005), "Accurate sum and dot product".
numpy's longdouble is no substitute: it is a plain double on Windows and Apple silicon.
"""

import numpy as np

from reportgen.arrays import Floats

_SPLITTER = 2.0**27 + 1
_BLOCK_CELLS = 1 << 15


def _two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    total = a + b
    part = total - a
    return total, (a - (total - part)) + (b - part)


def _split(a: Floats) -> tuple[Floats, Floats]:
    scaled = _SPLITTER * a
    high = scaled - (scaled - a)
    return high, a - high


def _two_product(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    product = a * b
    (a_high, a_low), (b_high, b_low) = _split(a), _split(b)
    return product, a_low * b_low - (((product - a_high * b_high) - a_low * b_high) - a_high * b_low)


def _sum_rows(high: Floats, error: Floats) -> tuple[Floats, Floats]:
    """Pairwise sums down the first axis, with the rounding errors collected."""
    while len(high) > 1:
        half = len(high) // 2
        total, lost = _two_sum(high[:half], high[half : 2 * half])
        high, error = np.concatenate([total, high[2 * half :]]), error + lost.sum(axis=0)
    return _two_sum(high[0], error)


def residual_and_gradient(matrix: Floats, observed: Floats, coefficients: Floats) -> tuple[Floats, Floats]:
    """r = y − Xb and Xᵀr, each rounded to a double only at the end."""
    step = max(1, _BLOCK_CELLS // matrix.shape[1])
    residuals, highs, errors = [], [], []
    for start in range(0, len(observed), step):
        block = matrix[start : start + step]
        products, lost = _two_product(block, -coefficients)
        residual, rest = _sum_rows(np.vstack([observed[start : start + step], products.T]), lost.sum(axis=1))
        products, lost = _two_product(block, residual[:, None])
        high, error = _sum_rows(products, lost.sum(axis=0) + rest @ block)
        residuals.append(residual)
        highs.append(high)
        errors.append(error)
    return np.concatenate(residuals), _sum_rows(np.array(highs), np.sum(errors, axis=0))[0]
