"""What is compared, and the target for each ratio."""

from dataclasses import dataclass
from typing import Literal

from jobs import Job


@dataclass(frozen=True)
class Ratio:
    label: str
    measure: Literal["seconds", "peak_bytes"]
    job: Job
    against: Job
    target: float


@dataclass(frozen=True)
class Case:
    ratios: tuple[Ratio, ...]
    beside: tuple[Job, ...] = ()

    @property
    def jobs(self) -> list[Job]:
        return [job for ratio in self.ratios for job in (ratio.against, ratio.job)] + list(self.beside)


def cases(large_rows: int) -> dict[str, Case]:
    medium_rows = large_rows // 10
    small_baseline, large_baseline = Job("baseline", 200, 5), Job("baseline", large_rows, 20)
    medium, large = Job("reportgen", medium_rows, 20), Job("reportgen", large_rows, 20)
    wide = Job("reportgen", medium_rows, 100)
    stepwise = Job("reportgen", medium_rows, 100, option="method: stepwise")
    subsets = Job("reportgen", medium_rows, 20, option="kind: subsets")
    return {
        "small": Case(
            (
                Ratio("小数据 PDF 用时 / 基准脚本", "seconds", Job("reportgen", 200, 5), small_baseline, 0.5),
                Ratio(
                    "小数据 HTML 用时 / 基准脚本",
                    "seconds",
                    Job("reportgen", 200, 5, "html"),
                    small_baseline,
                    0.25,
                ),
            ),
            (Job("pspp", 200, 5),),
        ),
        "watch": Case(
            (
                Ratio(
                    "watch 重新生成用时 / 基准脚本",
                    "seconds",
                    Job("watch", 200, 5, "html"),
                    small_baseline,
                    0.1,
                ),
            )
        ),
        "large": Case(
            (
                Ratio("大数据用时 / 基准脚本", "seconds", large, large_baseline, 0.25),
                Ratio("大数据内存 / 基准脚本", "peak_bytes", large, large_baseline, 0.5),
            ),
            (Job("pspp", large_rows, 20),),
        ),
        "scaling": Case(
            (
                Ratio("行数增至10倍，用时之比", "seconds", large, medium, 10),
                Ratio("行数增至10倍，内存之比", "peak_bytes", large, medium, 10),
            )
        ),
        # Selection costs less than all the rest if it does not double the time.
        "stepwise": Case((Ratio("逐步回归用时 / 不筛选", "seconds", stepwise, wide, 2),)),
        "subsets": Case((Ratio("全部子集用时 / 不筛选", "seconds", subsets, medium, 2),)),
    }
