"""A style: typography, number formats, wording and which tables appear. Values are in templates/styles."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

# Parts of an analysis that `show` and `hide` name.
DefaultPart = Literal[
    "description", "correlations", "scatter", "equation", "fit", "anova", "standardized", "fit_plot",
    "diagnostics", "residual_plots", "excluded", "frequencies", "histograms", "independence",
    "observed_plot", "predictor_plots", "coefficients",
    "forest", "roc_plot", "calibration_plot", "path_diagram",
    "item_table", "validity", "harman",
]  # fmt: skip
OptionalPart = Literal[
    "worked", "step_models", "collinearity", "partial_plots", "order_plot", "partial_correlations",
    "standardized_equation", "response_summary", "cases", "all_panels", "all_correlations", "all_subsets",
    "influence", "univariable",
]  # fmt: skip
Part = Literal[DefaultPart, OptionalPart]
# Parts of the whole report, which a style or the spec's outermost `hide` may name as well.
ReportPart = Literal["methods", "coding", "hypotheses", "conclusion"]
AnyPart = Literal[Part, ReportPart]

Probability = Annotated[float, Field(gt=0, lt=1)]
FontSize = Annotated[float, Field(ge=6, le=24)]
RuleWidth = Annotated[float, Field(gt=0, le=4)]


class Style(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True)

    body_font: str = Field(
        title="正文字体", description="正文中文字体，须已安装；留空则用自带字体（Word 中为宋体）"
    )
    heading_font: str = Field(title="标题字体", description="标题中文字体；留空则用自带字体（Word 中为黑体）")
    latin_font: str = Field(description="西文字体；留空则用自带字体（Word 中为 Times New Roman）")
    body_size: FontSize = Field(description="正文字号，以磅计；小四为 12")
    table_size: FontSize = Field(title="表格字号", description="表格与题注字号（磅）")
    figure_size: float = Field(ge=6, le=12, title="图中字号", description="图中文字字号（磅）")
    line_height: float = Field(ge=1, le=3, title="行距", description="正文行距（倍）")
    margin: float = Field(ge=1, le=4, description="页边距（厘米）")
    rules: tuple[RuleWidth, RuleWidth, RuleWidth] = Field(
        title="三线的宽度", description="顶线、栏目线、底线的宽度（磅）"
    )
    headings: Literal["arabic", "chinese"] = Field(description="标题编号：1、1.1 或 一、（一）")
    bilingual: bool = Field(title="中英对照题注", description="表题和图题是否中英对照")
    decimals: int = Field(ge=1, le=6, title="小数位数", description="统计量至少保留几位小数")
    descriptive_decimals: int = Field(
        ge=1, le=6, title="描述统计的小数位", description="描述性统计的小数位数，不超过 decimals"
    )
    p_symbol: Literal["P", "p"] = Field(description="P 值的符号，按期刊的要求选用")
    stars: tuple[Probability, ...] = Field(
        max_length=4, title="星号的水准", description="一颗、两颗、三颗星对应的水准"
    )
    interval: Literal["tilde", "brackets"] = Field(
        title="区间的写法", description="置信区间用波浪线还是方括号"
    )
    units: Literal["slash", "parentheses", "notes", "definitions"] = Field(
        title="单位的位置", description="单位写在何处"
    )
    coefficient_table: Literal["full", "compact", "stacked"] = Field(
        title="回归系数表", description="给出哪些统计量，怎样排列"
    )
    descriptives_table: Literal["full", "compact", "columns"] = Field(
        title="描述性统计表", description="给出哪些统计量，怎样排列"
    )
    variable_table: Literal["coding", "definitions"] = Field(
        title="变量表", description="变量表是赋值表还是变量定义表"
    )
    nested_table: Literal["full", "beta"] = Field(
        title="分层回归表", description="分层回归和调节效应的表给出 B、SE、β，还是只给 β"
    )
    correlation_means: bool = Field(title="相关矩阵附均数", description="相关矩阵是否附均数和标准差")
    results_heading: bool = Field(
        title="统一的结果标题", description="是否把各个分析放在同一个“结果”标题之下"
    )
    coding_before_model: bool = Field(
        title="赋值表紧接模型", description="赋值表是否紧接在第一个模型之前，而不在资料一节"
    )
    hide: tuple[AnyPart, ...] = Field(
        title="去掉的部分", description="在基础样式之外，还有哪些部分默认不显示"
    )
    wording: dict[str, str] = Field(title="改写句子", description="按键名替换句子或标题")

    @property
    def is_stacked(self) -> bool:
        """Each estimate above its standard error. The text then reads coefficients, as economists do."""
        return self.coefficient_table == "stacked"
