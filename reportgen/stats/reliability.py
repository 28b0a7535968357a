"""How each item agrees with the rest of its scale."""

import math

import numpy as np

from reportgen.arrays import Floats

_LEAST_CORRELATION = 0.2


def item_statistics(items: Floats) -> list[tuple[float | None, float | None]]:
    """Each item's correlation with the sum of the others, and Cronbach's α of those others."""
    covariances = np.cov(items, rowvar=False)
    others = len(covariances) - 1
    statistics: list[tuple[float | None, float | None]] = []
    for own, with_total in zip(np.diag(covariances), covariances.sum(axis=1), strict=True):
        rest = covariances.sum() - 2 * with_total + own
        if rest <= 1e-12 * np.trace(covariances):
            statistics.append((None, None))
            continue
        alpha = others / (others - 1) * (1 - (np.trace(covariances) - own) / rest) if others > 1 else None
        statistics.append((float((with_total - own) / math.sqrt(own * rest)), alpha and float(alpha)))
    return statistics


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
