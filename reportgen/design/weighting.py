"""Weights. Frequencies repeat the rows, so that every analysis honours them; the other kinds scale them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.arrays import Floats, Integers, Mask
from reportgen.data import limits
from reportgen.errors import InputError, name_rows, refuse
from reportgen.terms.tree import Expression

WeightKind = Literal["frequency", "analytic", "probability"]


@dataclass(frozen=True)
class Weighting:
    kind: WeightKind
    name: str
    expression: Expression

    def check(self, values: Floats, row_numbers: Integers) -> None:
        if (negative := values < 0).any():
            hint = "请核对这些行；若它是缺失值代码，请在 variables 中用 missing 写明。"
            raise self._fault(negative, row_numbers, "是负数", hint)
        if not (values > 0).any():
            raise refuse(f"权重“{self.name}”没有一个正数。", "请检查是否选错了列。", quote=self.name)

    def repeated_rows(self, values: Floats, row_numbers: Integers) -> Integers:
        """Each row as often as it counts. One without a count stands once, to be dropped as incomplete."""
        self.check(values, row_numbers)
        counts = np.round(values)
        if (broken := np.abs(values - counts) > 1e-9).any():
            hint = "频数须是整数。抽样调查的权重请写成 probability，与方差成反比的权重请写成 analytic。"
            raise self._fault(broken, row_numbers, "不是整数", hint)
        counts[np.isnan(counts)] = 1
        if counts.sum() > limits.ROWS:
            message = f"频数“{self.name}”的合计为{counts.sum():.6g}，超过了上限{limits.ROWS}。"
            hint = "若它是抽样权重，请写成 probability；若每行是一组的平均值，请写成 analytic。"
            raise refuse(message, hint, quote=self.name)
        return np.repeat(np.arange(len(counts)), counts.astype(int))

    def _fault(self, rows: Mask, row_numbers: Integers, cause: str, hint: str) -> InputError:
        where = name_rows(row_numbers[rows].tolist())
        return refuse(f"权重“{self.name}”在数据的{where}{cause}。", hint, quote=self.name)
