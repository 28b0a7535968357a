"""The time for which each case was followed."""

import math

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.errors import name_rows, refuse

_DIGITS = 12


def read_times(sample: Sample, time: Term) -> Floats:
    """Times that differ only by rounding error, as 2.3 − 1.1 and 1.2 do, are tied."""
    if sample.scope.factor(time.expression):
        hint = "随访时间须是数值。若它确是数值，请在 variables 中写 type: numeric。"
        raise refuse(f"随访时间“{time.name}”是分类变量。", hint, quote=time.name)
    times = sample.values(time)
    if (is_negative := times < 0).any():
        rows = name_rows(sample.row_numbers[is_negative].tolist())
        hint = "请核对起止日期是否写反；若负数表示缺失，请在 variables 中用 missing 声明。"
        raise refuse(f"随访时间“{time.name}”在{rows}是负数。", hint, quote=time.name)
    if not times.any():
        raise refuse(f"随访时间“{time.name}”都是0。", "请检查是否选错了列。", quote=time.name)
    return np.round(times, _DIGITS - math.ceil(math.log10(times.max())))
