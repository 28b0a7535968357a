"""The options of each kind of analysis."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Discriminator, Field, Tag

from reportgen.spec.fields import Name, Names, Options, as_list, shape
from reportgen.style import Part, Probability

Parts = Annotated[tuple[Part, ...], BeforeValidator(as_list)]
Method = Literal["enter", "forward", "backward", "stepwise"]
StandardErrors = Literal["classical", "hc0", "hc1", "hc2", "hc3"]


class AnalysisOptions(Options):
    id: str = Field("", description="本分析的名称，供 compare、columns 引用")
    title: str = Field("", description="本节的标题")
    filter: str = Field("", description="仅用于本分析的筛选条件")
    show: Parts = Field((), description="增加的部分")
    hide: Parts = Field((), description="去掉的部分")
    comment: str = Field("", description="写在本节末尾的一段话")


class InferenceOptions(AnalysisOptions):
    se: StandardErrors = Field("classical", description="标准误：普通的或异方差稳健的")
    cluster: str = Field("", description="按此列计算聚类稳健标准误")


class ModelOptions(InferenceOptions):
    intercept: bool = Field(True, description="是否含常数项")
    tolerance: Probability | None = Field(None, description="容忍度低于此值的项不进入模型")


class SelectionOptions(ModelOptions):
    method: Method = Field("enter", description="自变量的筛选方法")
    p_enter: Probability = Field(0.05, description="引入水准")
    p_remove: Probability = Field(0.10, description="剔除水准")
    keep: Names = Field((), description="始终留在模型中的自变量")
    dummies: Literal["together", "separate"] = Field("together", description="哑变量同进同出或逐个筛选")


class RegressionOptions(SelectionOptions):
    kind: Literal["regression"] = "regression"
    y: Name = Field(description="因变量")
    x: Names = Field(min_length=1, description="自变量")
    screen: Probability | None = Field(None, description="单因素分析的 P 值低于此值者进入回归")
    by: str = Field("", description="按此分类变量分组回归，各组并列成表")
    predict: Annotated[
        Annotated[tuple[dict[str, str], ...], Tag("list")] | Annotated[str, Tag("text")],
        Discriminator(shape),
        BeforeValidator(lambda value: [value] if isinstance(value, dict) else value),
    ] = Field((), description="要预测的自变量取值，或存放它们的数据文件")
    solve: Annotated[tuple[dict[str, str], ...], BeforeValidator(as_list)] = Field(
        (), description="逆预测：给定因变量（及其余自变量）的值，反求一个自变量"
    )


class DescribeOptions(AnalysisOptions):
    kind: Literal["describe"]
    variables: Names = Field(min_length=1, description="要描述的变量")
    normality: bool = Field(False, description="是否做正态性检验")
    frequencies: Names = Field((), description="另需频数表的定量变量")


class CorrelationOptions(AnalysisOptions):
    kind: Literal["correlation"]
    variables: Names = Field(min_length=2, description="要计算相关系数的变量")
    method: Literal["pearson", "spearman"] = Field("pearson", description="相关系数的种类")
    control: Names = Field((), description="偏相关中控制的变量")


class SubsetsOptions(ModelOptions):
    kind: Literal["subsets"]
    y: Name = Field(description="因变量")
    x: Names = Field(min_length=1, description="候选自变量")
    criterion: Literal["adj_r2", "cp", "aic", "bic"] = Field("adj_r2", description="择优准则")
    keep: Names = Field((), description="每个子集都包含的自变量")
    dummies: Literal["together", "separate"] = Field("together", description="哑变量同进同出或逐个筛选")


class Grid(Options):
    """Lists of alternatives. `order` holds the keys as the spec gave them: the first varies slowest."""

    y: Names = Field((), min_length=1, description="备选的因变量")
    x: Annotated[tuple[Annotated[Names, Field(min_length=1)], ...], BeforeValidator(as_list)] = Field(
        (), min_length=1, description="备选的各组自变量"
    )
    intercept: Annotated[tuple[bool, ...], BeforeValidator(as_list)] = Field(
        (), min_length=1, description="是否含常数项"
    )
    method: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        (), min_length=1, description="备选的筛选方法"
    )
    order: tuple[str, ...] = Field((), exclude=True)


def _remember_order(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {**value, "order": [key for key, given in value.items() if given is not None]}


class CompareOptions(SelectionOptions):
    kind: Literal["compare"]
    models: Names = Field((), description="要比较的回归分析的 id")
    each: Annotated[Grid, BeforeValidator(_remember_order)] | None = Field(
        None, description="逐一组合的备选项：y、x、intercept、method"
    )
    y: str = Field("", description="各模型共用的因变量")
    x: Names = Field((), description="各模型共用的自变量")


class HierarchicalOptions(InferenceOptions):
    kind: Literal["hierarchical"]
    y: Name = Field(description="因变量")
    blocks: tuple[Annotated[Names, Field(min_length=1)], ...] = Field(
        min_length=2, max_length=8, description="依次进入的各层自变量"
    )


class UnivariableOptions(AnalysisOptions):
    kind: Literal["univariable"]
    y: Name = Field(description="因变量")
    x: Names = Field(min_length=1, description="逐个分析的因素")
    test: Literal["parametric", "rank"] = Field("parametric", description="参数检验或秩检验")


class ModerationOptions(InferenceOptions):
    kind: Literal["moderation"]
    y: Name = Field(description="因变量")
    x: Name = Field(description="自变量")
    moderator: Name = Field(description="调节变量")
    control: Names = Field((), description="控制变量")
    center: bool = Field(True, description="是否先将定量的自变量和调节变量中心化")


class ColumnOptions(Options):
    """One column of a side-by-side table. What it leaves out comes from the analysis."""

    title: str = Field("", description="本列的标题")
    y: str = Field("", description="因变量")
    x: Names = Field((), description="自变量")
    filter: str = Field("", description="本列的子样本")
    se: StandardErrors | None = Field(None, description="标准误")
    cluster: str | None = Field(None, description="聚类变量")


Column = Annotated[
    Annotated[ColumnOptions, Tag("mapping")] | Annotated[Name, Tag("text")], Discriminator(shape)
]


class ColumnsOptions(ModelOptions):
    kind: Literal["columns"]
    models: Annotated[tuple[Column, ...], BeforeValidator(as_list)] = Field(
        (), max_length=12, description="各列的模型，或回归分析的 id"
    )
    y: str = Field("", description="各列共用的因变量")
    x: Names = Field((), description="各列共用的自变量")
    by: str = Field("", description="按此分类变量分组，每组一列")
    fold: dict[str, Names] = Field({}, description="折叠为一行“是/否”的控制变量，如 {控制变量: [年龄, 性别]}")
    beneath: Literal["se", "t"] = Field("se", description="系数下方括号内写标准误还是 t 值")


Analysis = (
    RegressionOptions
    | DescribeOptions
    | CorrelationOptions
    | SubsetsOptions
    | CompareOptions
    | HierarchicalOptions
    | UnivariableOptions
    | ModerationOptions
    | ColumnsOptions
)
KINDS: dict[str, type[Analysis]] = {
    get_args(options.model_fields["kind"].annotation)[0]: options for options in get_args(Analysis)
}
