"""What a model with absorbed effects or instruments cannot honour."""

from collections.abc import Iterator

from reportgen.spec.analyses import EffectsOptions, FamilyOptions, ModelOptions, RegressionOptions
from reportgen.spec.breach import Breach

# They describe the rows one by one, or a fit by ordinary least squares to the columns as they stand.
ORDINARY_PARTS = frozenset({
    "equation", "fit", "anova", "standardized", "residual_plots", "observed_plot", "predictor_plots",
    "independence", "worked", "collinearity", "partial_plots", "order_plot", "partial_correlations",
    "standardized_equation", "response_summary", "cases", "influence", "univariable", "step_models",
})  # fmt: skip
_MODELS = {"absorb": "吸收固定效应（absorb）的模型", "instruments": "工具变量（instruments）回归"}


def check_effects(options: EffectsOptions) -> Iterator[Breach]:
    for key, model in _MODELS.items():
        if getattr(options, key):
            yield from _unusable(options, key, model)


def linear_only(options: FamilyOptions, family: str) -> Iterator[Breach]:
    instead = "或写 family: linear（因变量须是数值）。"
    if len(options.cluster) > 1:
        yield Breach(("cluster",), f"{family}不能作双向聚类。", "请只保留一个聚类变量。")
    if isinstance(options, EffectsOptions) and options.absorb:
        hint = f"类别不多时请把它作为分类变量写进 x（Cox 回归可用 strata）；{instead}"
        yield Breach(("absorb",), f"{family}不能吸收固定效应。", hint)
    if isinstance(options, EffectsOptions) and options.instruments:
        yield Breach(("instruments",), f"{family}不能使用工具变量。", f"请删去 instruments，{instead}")


def _unusable(options: EffectsOptions, key: str, model: str) -> Iterator[Breach]:
    hints: dict[str, str] = {}
    if options.se in ("hc2", "hc3"):
        yield Breach(("se",), f"{model}没有 {options.se.upper()} 标准误。", "请改用 se: hc1 或 cluster。")
    if isinstance(options, ModelOptions) and not options.intercept:
        yield Breach(("intercept",), f"{model}不能省去常数项。", "请删去 intercept。")
    if isinstance(options, ModelOptions) and options.tolerance and key == "instruments":
        hints["tolerance"] = "请删去 tolerance，自行决定保留哪些控制变量。"
    if isinstance(options, RegressionOptions):
        by_theory = "请按研究设计选定自变量；不同的设定可以用 columns 并列。"
        as_factor = "固定效应的取值并未估计；若类别不多，可把它作为分类变量写进 x。"
        unpredictable = as_factor if key == "absorb" else "预测请另写一个不用工具变量的回归分析。"
        given = {
            "method": (options.method != "enter", by_theory),
            "screen": (options.screen is not None, by_theory),
            "predict": (bool(options.predict), unpredictable),
            "solve": (bool(options.solve), unpredictable),
            "subgroups": (bool(options.subgroups), "请用 by 分组回归，表中会给出组间系数差异的检验。"),
        }
        hints |= {name: hint for name, (is_given, hint) in given.items() if is_given}
    for name, hint in hints.items():
        yield Breach((name,), f"{model}不能使用 {name}。", hint)
    for part in sorted(ORDINARY_PARTS.intersection(options.show)):
        hint = "请从 show 中删去它；若是给别的分析用的，请写到那个分析中。"
        yield Breach(("show",), f"{model}没有“{part}”这个部分。", hint)
