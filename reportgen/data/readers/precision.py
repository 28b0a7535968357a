"""Numbers that were stored in fewer than 64 bits, as the decimals that were typed.

In single precision 6.1 is 6.0999999046, which fails `>= 6.1`.
"""

from collections.abc import Callable

import numpy as np

from reportgen.arrays import Floats

_POWERS = 10.0 ** np.arange(23)  # each is exact


def from_single(numbers: Floats) -> Floats:
    # Any decimal of up to 6 digits survives single precision. Past 8, nothing shorter is left to find.
    return _shortest(numbers, range(6, 9), lambda typed: typed.astype(np.float32))


def from_truncated(numbers: Floats, length: int) -> Floats:
    """SAS keeps the first `length` bytes of a double."""
    mask = np.uint64(2**64 - 2 ** (64 - 8 * length))
    sure_digits = int((8 * length - 12) * np.log10(2))
    return _shortest(
        numbers,
        range(max(sure_digits, 1), sure_digits + 2),
        lambda typed: (typed.view(np.uint64) & mask).view(np.float64),
    )


def as_typed(numbers: Floats) -> Floats:
    """For doubles that may have been single once: all fit, though some have digits that nobody types."""
    fractions = numbers[:2000][np.modf(numbers[:2000])[0] != 0]
    with np.errstate(over="ignore"):
        if not np.array_equal(fractions.astype(np.float32), fractions, equal_nan=True):
            return numbers
        if not any(len(repr(value)) > 15 for value in fractions.tolist()):
            return numbers
        fits = np.array_equal(numbers.astype(np.float32), numbers, equal_nan=True)
    return from_single(numbers) if fits else numbers


def _shortest(numbers: Floats, lengths: range, store: Callable[[Floats], Floats]) -> Floats:
    """Each fraction becomes the decimal with the fewest digits that would be stored as it."""
    typed = numbers.copy()
    rows = np.flatnonzero((np.abs(numbers) > 1e-12) & (np.modf(numbers)[0] != 0))
    for digits in lengths:
        values = numbers[rows]
        decimals = digits - 1 - np.floor(np.log10(np.abs(values))).astype(np.intp)
        scale = _POWERS[np.clip(decimals, 0, len(_POWERS) - 1)]
        rounded = np.rint(values * scale) / scale
        found = store(rounded) == values
        typed[rows[found]] = rounded[found]
        rows = rows[~found]
    return typed
