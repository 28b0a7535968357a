"""A permutation test of a treatment's coefficient: units swap their starts (Fisher's randomization test)."""

from collections.abc import Callable, Iterator

import numpy as np

from reportgen.arrays import Floats, Integers

_NOTHING_LEFT = 1e-9  # of a column's squared length, after the effects and controls


def permuted_estimates(
    sweep: Callable[[Floats], Floats],
    controls: Floats,
    observed: Floats,
    weights: Floats | None,
    panel: tuple[Integers, Integers, Floats],
    seed: int,
) -> Iterator[float]:
    """Without end; NaN for a draw that the effects absorb. `panel` has each row's unit, period and start.

    By Frisch, Waugh and Lovell, only the treatment's own column is new in each draw.
    """
    units, periods, starts = panel
    _, first_rows, numbers = np.unique(units, return_index=True, return_inverse=True)
    roots = 1.0 if weights is None else np.sqrt(weights)
    swept = np.reshape([roots * sweep(column) for column in controls.T], (-1, len(units)))
    basis = np.linalg.qr(swept.T)[0]
    residuals = roots * sweep(observed)
    residuals -= basis @ (basis.T @ residuals)
    random = np.random.default_rng(seed)
    while True:
        treated = roots * sweep((periods >= random.permutation(starts[first_rows])[numbers]).astype(float))
        left = treated @ treated - np.sum((basis.T @ treated) ** 2)
        yield float(treated @ residuals / left) if left > _NOTHING_LEFT * len(units) else np.nan


def permutation_p(estimate: float, draws: Floats) -> tuple[int, float]:
    """The draws at least as far from 0, and P with the actual one counted in (Phipson and Smyth 2010)."""
    extreme = int((np.abs(draws) >= abs(estimate) * (1 - 1e-9)).sum())
    return extreme, (extreme + 1) / (len(draws) + 1)
