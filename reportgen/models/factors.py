"""The exploratory factor analysis of some scales' items, and how far it bears the scales out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.errors import refuse
from reportgen.evidence import Test
from reportgen.models.records import Record, statistic_record
from reportgen.stats import components

MAX_FACTORS = 50
SALIENT_LOADING = 0.4
HARMAN_PERCENT = 40
GOOD_KMO, LEAST_KMO = 0.7, 0.6
ROWS_PER_ITEM = 5


@dataclass(frozen=True)
class Loadings:
    """One item's."""

    values: tuple[float, ...]

    @property
    def communality(self) -> float:
        return sum(value**2 for value in self.values)

    @property
    def ranked(self) -> list[int]:
        """The factors, from the one that it loads on most."""
        return sorted(range(len(self.values)), key=lambda factor: -abs(self.values[factor]))

    @property
    def factor(self) -> int:
        return self.ranked[0]

    @property
    def main(self) -> float:
        return self.values[self.factor]

    @property
    def is_crossed(self) -> bool:
        return sum(abs(value) >= SALIENT_LOADING for value in self.values) > 1


@dataclass(frozen=True)
class Factors:
    size: int
    eigenvalues: tuple[float, ...]
    over_one: int
    is_fixed: bool  # the spec gave the number of factors
    kmo: float | None = None  # this and the rest are missing if only Harman's check was asked for
    bartlett: Test | None = None
    loadings: tuple[Loadings, ...] = ()

    @property
    def rotated_ss(self) -> list[float]:
        columns = zip(*(item.values for item in self.loadings), strict=True)
        return [sum(value**2 for value in column) for column in columns]

    def percent(self, variance: float) -> float:
        return 100 * variance / len(self.eigenvalues)

    @property
    def cumulative_percent(self) -> list[float]:
        return [self.percent(total) for total in np.cumsum(self.rotated_ss).tolist()]

    @property
    def first_percent(self) -> float:
        return self.percent(self.eigenvalues[0])


@dataclass(frozen=True)
class Placement:
    """Where one scale's items went. Items are counted through the whole analysis."""

    home: int  # the factor that takes the most of them
    strays: tuple[int, ...]  # load most on another factor
    opposed: tuple[int, ...]  # load on it against the others
    factors: tuple[int, ...]  # on which any loads most


def analyse(items: Floats, names: Sequence[str], count: int | None, with_loadings: bool) -> Factors:
    """`items` are complete, and each varies."""
    rows, width = items.shape
    if rows <= width:
        hint = "请减少量表，或写 hide: [validity, harman] 只做信度分析。"
        raise refuse(
            f"答完全部{width}个题项的只有{rows}行，因子分析的行数须多于题项数。", hint, quote="scales"
        )
    if count and count > width:
        raise refuse(f"factors（{count}）超过了题项数（{width}）。", "请改小 factors。", quote="factors")
    correlations = np.atleast_2d(np.corrcoef(items, rowvar=False))
    values, vectors = components.eigen(correlations)
    over_one = components.count_over_one(values)
    if not with_loadings:
        return Factors(rows, tuple(values.tolist()), over_one, False)
    if dependent := components.dependent_items(values, vectors):
        shown = "”“".join(names[item] for item in dependent[:20]) + "”" + "等" * (len(dependent) > 20)
        message = f"题项“{shown}完全线性相关，相关矩阵奇异，无法做因子分析。"
        raise refuse(
            message, "其中可能有重复的列，或混入了由其他题项算出的总分，请从量表中去掉。", quote="scales"
        )
    kept = count or max(over_one, 1)
    if kept > MAX_FACTORS:
        message = f"要提取的因子有{kept}个，至多{MAX_FACTORS}个。"
        raise refuse(message, "请用 factors 写一个较小的因子数，或分成几个分析。", quote="scales")
    rotated = components.varimax(vectors[:, :kept] * np.sqrt(values[:kept]))
    return Factors(
        rows,
        tuple(values.tolist()),
        over_one,
        count is not None,
        components.kmo(correlations),
        components.bartlett(values, rows),
        tuple(Loadings(tuple(item)) for item in rotated.tolist()),
    )


def place(factors: Factors, items: Sequence[int]) -> Placement:
    loadings = [factors.loadings[item] for item in items]

    def claim(factor: int) -> tuple[int, float]:
        return sum(item.factor == factor for item in loadings), sum(i.values[factor] ** 2 for i in loadings)

    taken = sorted({item.factor for item in loadings})
    home = max(taken, key=claim)
    direction = sum(item.main for item in loadings if item.factor == home)
    strays = [item for item in items if factors.loadings[item].factor != home]
    opposed = [item for item in items if item not in strays and factors.loadings[item].main * direction < 0]
    return Placement(home, tuple(strays), tuple(opposed), tuple(taken))


def factors_record(factors: Factors | None, names: Sequence[str]) -> Record:
    if factors is None:
        return dict.fromkeys(("kmo", "bartlett", "harman")) | {"rotated_ss": [], "loadings": []}
    return {
        "factor_n": factors.size,
        "item_count": len(names),
        "kmo": factors.kmo,
        "bartlett": statistic_record(factors.bartlett),
        "harman": {"factors": factors.over_one, "first_percent": factors.first_percent},
        "eigenvalues": list(factors.eigenvalues),
        "factors": len(factors.rotated_ss),
        "rotated_ss": factors.rotated_ss,
        "rotated_percent": list(map(factors.percent, factors.rotated_ss)),
        "cumulative_percent": factors.cumulative_percent,
        "loadings": [
            {"item": name, "loadings": list(item.values), "communality": item.communality}
            for name, item in zip(names, factors.loadings, strict=False)
        ],
    }
