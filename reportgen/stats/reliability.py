"""Items that run against the rest of their scale."""

import math

import numpy as np

from reportgen.arrays import Floats

_LEAST_CORRELATION = 0.2


def opposed_items(items: Floats) -> list[int]:
    """The smaller side of the first principal component, where the items clearly oppose the other side."""
    varying = np.flatnonzero(np.ptp(items, axis=0) > 0)
    if len(varying) < 2:
        return []
    correlations = np.corrcoef(items[:, varying], rowvar=False)
    loadings = np.linalg.eigh(correlations).eigenvectors[:, -1]
    signs = np.where(loadings * loadings[0] < 0, -1, 1)
    if signs.sum() < 0:
        signs = -signs
    # Each item's correlation with the sum of the others, all standardized and turned the same way.
    aligned = correlations * np.outer(signs, signs)
    with_rest = aligned.sum(axis=1) - 1
    with_rest /= np.sqrt(aligned.sum() - 2 * with_rest - 1)
    # Three standard errors, since the signs were chosen to make these large.
    clear = with_rest > max(_LEAST_CORRELATION, math.tanh(3 / math.sqrt(max(len(items) - 3, 1))))
    return varying[(signs < 0) & clear].tolist()
