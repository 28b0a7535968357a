"""What is compared."""

from dataclasses import dataclass, replace
from typing import Literal

from jobs import Job

ALL_FORMATS = "html,pdf,docx"


@dataclass(frozen=True)
class Ratio:
    label: str
    job: Job
    against: Job
    measure: Literal["seconds", "cpu_seconds", "peak_bytes"] = "seconds"


@dataclass(frozen=True)
class Case:
    ratios: tuple[Ratio, ...]
    repeats: int  # fewer where a run is long
    beside: tuple[Job, ...] = ()
    weighs_memory: bool = False

    @property
    def jobs(self) -> list[Job]:
        compared = (job for ratio in self.ratios for job in (ratio.against, ratio.job))
        return list(dict.fromkeys([*compared, *self.beside]))


def cases(large_rows: int) -> dict[str, Case]:
    """All other sizes are in proportion to `large_rows`, but those of small data."""
    return {
        "small": _small(),
        "families": _families(),
        "large": _large(large_rows),
        "selection": _selection(large_rows // 10),
        "grouped": _grouped(large_rows // 10),
        "wide": _wide(large_rows // 50),
        "xlsx": _xlsx(large_rows // 2),
        "long": _long(),
        "limits": Case(
            (),
            1,
            (
                Job("reportgen", 5 * large_rows, 1, "json"),
                Job("reportgen", 1_100_000, 9, "json", form="texts"),
            ),
        ),
    }


def _small() -> Case:
    baseline, pdf = Job("baseline", 200, 5), Job("reportgen", 200, 5)
    ratios = (
        Ratio("小数据 PDF 用时 / 基准脚本", pdf, baseline),
        Ratio("小数据 HTML 用时 / 基准脚本", replace(pdf, to="html"), baseline),
        Ratio("小数据三种格式用时 / 基准脚本", replace(pdf, to=ALL_FORMATS), baseline),
        Ratio("小数据 PDF 用时，从 Python 调用 / 基准脚本", replace(pdf, program="python"), baseline),
        Ratio("watch 重新生成用时 / 基准脚本", Job("watch", 200, 5, "html"), baseline),
    )
    return Case(ratios, 5, (Job("pspp", 200, 5),), weighs_memory=True)


def _families() -> Case:
    linear = Job("reportgen", 1000, 5, form="study")
    plans = ("logistic", "Cox", "中介", "面板")
    return Case(tuple(Ratio(f"{plan} / 线性回归", replace(linear, plan=plan), linear) for plan in plans), 3)


def _large(rows: int) -> Case:
    baseline, large = Job("baseline", rows, 20), Job("reportgen", rows, 20)
    medium = replace(large, rows=rows // 10)
    ratios = (
        Ratio("大数据用时 / 基准脚本", large, baseline),
        Ratio("大数据内存 / 基准脚本", large, baseline, "peak_bytes"),
        Ratio("大数据用时，从 Python 调用 / 基准脚本", replace(large, program="python"), baseline),
        Ratio("行数增至10倍，用时之比", large, medium),
        Ratio("行数增至10倍，内存之比", large, medium, "peak_bytes"),
    )
    return Case(ratios, 2, weighs_memory=True)


def _selection(rows: int) -> Case:
    many, few = Job("reportgen", rows, 100), Job("reportgen", rows, 20)
    ratios = (
        Ratio("逐步回归用时 / 不筛选", replace(many, plan="逐步回归"), many),
        Ratio("全部子集用时 / 不筛选", replace(few, plan="全部子集"), few),
    )
    return Case(ratios, 1)


def _grouped(rows: int) -> Case:
    plain = Job("read", rows, 20, "")
    return Case((Ratio("带千位分隔符的读入用时 / 不带", replace(plain, form="grouped"), plain),), 3)


def _wide(columns: int) -> Case:
    build, init = Job("reportgen", 100, columns - 1, "json", "只用6列"), Job("init", 100, columns - 1, "")
    ratios = (
        Ratio("很宽的文件的 CPU 时间 / 旧版", build, replace(build, is_earlier=True), "cpu_seconds"),
        Ratio("对它 init 的 CPU 时间 / 旧版", init, replace(init, is_earlier=True), "cpu_seconds"),
        Ratio("列数增至10倍，用时之比", build, replace(build, predictors=columns // 10 - 1)),
        Ratio("列数增至10倍，init 用时之比", init, replace(init, predictors=columns // 10 - 1)),
    )
    return Case(ratios, 1)


def _xlsx(rows: int) -> Case:
    ours = Job("read", rows, 20, "", form="xlsx")
    ratio = Ratio("xlsx 的读入用时 / calamine", ours, replace(ours, program="calamine"))
    return Case((ratio,), 1, weighs_memory=True)


def _long() -> Case:
    analyses, predictors = Job("reportgen", 1000, 20, plan="50个分析"), Job("reportgen", 2000, 499)
    ratios = (
        Ratio("50个分析的用时 / 旧版", analyses, replace(analyses, is_earlier=True)),
        Ratio("499个自变量的用时 / 旧版", predictors, replace(predictors, is_earlier=True)),
        Ratio("分析增至10倍，用时之比", analyses, replace(analyses, plan="5个分析")),
        Ratio("自变量增至10倍，用时之比", predictors, replace(predictors, predictors=50)),
    )
    return Case(ratios, 1)


def profiled(large_rows: int) -> list[Job]:
    """The builds whose time is divided among the libraries."""
    return [
        Job("reportgen", 200, 5),
        Job("reportgen", 200, 5, "html"),
        Job("reportgen", large_rows, 20),
        Job("reportgen", 100, large_rows // 50 - 1, "json", "只用6列"),
        Job("reportgen", 1000, 20, plan="5个分析"),
        Job("reportgen", 2000, 499),
    ]
