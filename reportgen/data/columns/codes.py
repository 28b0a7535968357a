"""Numbers that people use by convention to mean missing."""

from itertools import product, takewhile

import numpy as np

from reportgen.arrays import Floats
from reportgen.data.spelling import spell_number

SURVEY_SKIPS = ("-2", "-3")

_NINES = [10**digits - 1 for digits in range(2, 10)]
_LONG_CODES = frozenset(
    sign * code
    for sign in (1, -1)
    for nines in _NINES
    for code in (nines, nines - 1, nines - 2, nines // 9 * 8, nines // 9 * 7, nines + 0.9, nines + 0.99)
)
# These are also ordinary values, as in a ±1 coding, so they count only below a range of non-negative ones.
_SHORT_CODES = frozenset({-1, -2, -3, -7, -8})
_CODES = _LONG_CODES | _SHORT_CODES | {-9}


def is_conventional_code(value: float) -> bool:
    return not np.isnan(value) and float(spell_number(value)) in _CODES


def may_be_answers(values: Floats) -> bool:
    """Whether −2 and −3 fit among a column's other values, as on a scale from −3 to 3."""
    others = values[~np.isnan(values) & (values != -2) & (values != -3)]
    return bool(len(others) and (others.min() < 0 or (others.min() == 0 and -others.max() in values)))


def suspect_codes(values: Floats) -> list[float]:
    """Conventional codes at either extreme, further from the other values than those are from each other."""
    if not is_conventional_code(np.fmin.reduce(values)) and not is_conventional_code(np.fmax.reduce(values)):
        return []
    distinct = np.unique(values[~np.isnan(values)]).tolist()
    lows, highs = (
        len(list(takewhile(is_conventional_code, side))) for side in (distinct, reversed(distinct))
    )
    for low, high in sorted(product(range(lows + 1), range(highs + 1)), key=sum, reverse=True):
        end = len(distinct) - high
        if low >= end:
            continue
        least, most = distinct[low], distinct[end - 1]
        below, above = distinct[:low], distinct[end:]
        if is_conventional_code(least) and is_conventional_code(most):
            continue
        if len(above) > 1 and above[0] - most < 10:
            continue  # 97, 98 and 99 after 96 are a run of values
        if _SHORT_CODES.intersection(below + above) and not 0 <= least < most:
            continue
        if any(0 < code < least for code in below) or any(code < 0 for code in above):
            continue  # 99 among values near 120 is a value
        if all(least - code > most - least for code in below) and all(
            code - most > most - least for code in above
        ):
            return below + above
    return []
