"""What each family of models can honour. The rest is refused."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.spec.analyses import (
    FAMILY_KEYS,
    EffectsOptions,
    FamilyOptions,
    HierarchicalOptions,
    ModelOptions,
    RegressionOptions,
)
from reportgen.spec.breach import Breach
from reportgen.spec.effects import check_effects, linear_only


@dataclass(frozen=True)
class Abilities:
    title: str
    keys: tuple[str, ...] = ()  # those of FAMILY_KEYS that it reads


FAMILIES = {
    "linear": Abilities("线性回归"),
    "logistic": Abilities("logistic 回归", ("event",)),
    "ordinal": Abilities("有序 logistic 回归"),
    "multinomial": Abilities("多分类 logistic 回归"),
    "poisson": Abilities("Poisson 回归", ("exposure",)),
    "negative_binomial": Abilities("负二项回归", ("exposure",)),
    "cox": Abilities("Cox 回归", ("event", "time", "ties", "strata")),
}
ONE_EQUATION_ONLY = (
    "多分类 logistic 回归有多个方程，不能用于 by、columns 或 moderation。",
    "请把各模型写成单独的回归分析：分组用 filter，调节作用写成乘积项。",
)
_LINEAR_PARTS = {
    "equation", "anova", "standardized", "residual_plots", "observed_plot", "predictor_plots", "independence",
    "worked", "collinearity", "partial_plots", "order_plot", "partial_correlations", "standardized_equation",
    "response_summary", "cases", "correlations", "scatter", "all_panels", "all_correlations",
}  # fmt: skip


def check_family(options: FamilyOptions, name: str) -> Iterator[Breach]:
    """`name` is the spec's family, or the one that the response implies."""
    family = FAMILIES[name]
    for key in sorted(FAMILY_KEYS - {"family", *family.keys}):
        if getattr(options, key):
            users = " 或 ".join(other for other, abilities in FAMILIES.items() if key in abilities.keys)
            yield Breach(
                (key,), f"{key} 对{family.title}不起作用。", f"请写上 family: {users}，或删去 {key}。"
            )
    if name == "linear":
        yield from check_effects(options) if isinstance(options, EffectsOptions) else ()
        return
    yield from linear_only(options, family.title)
    if name == "cox" and not options.time:
        yield Breach(
            ("family",), "Cox 回归需要随访时间。", "请用 time 写明随访时间的列；y 是是否发生了事件。"
        )
    if name == "multinomial" and not isinstance(options, RegressionOptions | HierarchicalOptions):
        yield Breach(("family",), *ONE_EQUATION_ONLY)
    if name == "multinomial" and options.hypotheses:
        hint = "请删去 hypotheses；或用 filter 留下两类，写成 family: logistic。"
        yield Breach(("hypotheses",), f"{family.title}的每个自变量有多个系数，不能判定假设。", hint)
    if options.se in ("hc2", "hc3"):
        yield Breach(("se",), f"{family.title}没有 {options.se.upper()} 标准误。", "请改用 se: hc1。")
    if isinstance(options, ModelOptions) and not options.intercept:
        yield Breach(("intercept",), f"{family.title}不能省去常数项。", "请删去 intercept。")
    if isinstance(options, RegressionOptions) and options.solve:
        yield Breach(("solve",), f"{family.title}不能作逆预测。", "请删去 solve。")
    if isinstance(options, RegressionOptions) and options.predict and name == "cox" and options.strata:
        message = "分层的 Cox 回归不能作预测：各层的基线风险不同，不同层的取值之间没有 HR。"
        yield Breach(("predict",), message, "请删去 predict 或 strata。")
    for part in sorted(_LINEAR_PARTS.intersection(options.show)):
        hint = "请从 show 中删去它；若是给别的分析用的，请写到那个分析中。"
        yield Breach(("show",), f"“{part}”是线性回归的部分，{family.title}没有。", hint)
