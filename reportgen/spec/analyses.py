"""The options of each kind of analysis."""

from typing import Annotated, Literal, get_args

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    PlainSerializer,
    Tag,
    ValidationInfo,
    field_validator,
)
from pydantic_core import PydanticKnownError

from reportgen.design.weighting import WeightKind
from reportgen.spec.fields import Captions, FilePath, Name, Names, Options, Prose, Typing, as_list, shape
from reportgen.spec.warnings import Accepted
from reportgen.style import Part, Probability

Parts = Annotated[tuple[Part, ...], BeforeValidator(as_list)]
Method = Literal["enter", "forward", "backward", "stepwise"]
FamilyName = Literal["linear", "logistic", "ordinal", "multinomial", "poisson", "negative_binomial", "cox"]
Ties = Literal["breslow", "efron"]
StandardErrors = Literal["classical", "hc0", "hc1", "hc2", "hc3"]
Clusters = Annotated[
    tuple[Name, ...],
    Field(max_length=2),
    BeforeValidator(lambda value: () if value == "" else as_list(value)),
    # The results give one cluster as text, and none as empty text.
    PlainSerializer(lambda names: names if len(names) > 1 else "".join(names), when_used="json"),
]
MAX_EFFECTS = 10
Effects = Annotated[
    tuple[Name, ...],
    Field(max_length=MAX_EFFECTS),
    BeforeValidator(lambda value: () if value == "" else as_list(value)),
]

MIN_RESAMPLES = 100
MAX_RESAMPLES = 100_000


class WeightOptions(Options):
    frequency: str = Field("", description="频数：每行代表多少个相同的观测")
    analytic: str = Field("", description="分析权重：与各行的方差成反比，如组均数所依据的例数")
    probability: str = Field("", description="抽样权重：入样概率的倒数")

    @property
    def choices(self) -> list[tuple[WeightKind, str]]:
        return [(kind, getattr(self, kind)) for kind in get_args(WeightKind) if getattr(self, kind)]

    @property
    def choice(self) -> tuple[WeightKind, str]:
        return self.choices[0]


Weights = (
    Annotated[
        Annotated[Literal["none"], Tag("text")] | Annotated[WeightOptions, Tag("mapping")],
        Discriminator(shape),
    ]
    | None
)


class AnalysisOptions(Options):
    id: str = Field("", description="本分析的名称，供 compare、columns 引用")
    title: Prose = Field("", description="本节的标题")
    filter: str = Field("", description="仅用于本分析的筛选条件")
    weights: Weights = Field(None, description="本分析的权重，如 {frequency: 人数}；none 表示不加权")
    show: Parts = Field((), description="增加的部分")
    hide: Parts = Field((), description="去掉的部分")
    comment: Prose = Field("", description="写在本节末尾的一段话")
    captions: Captions = Field({}, description="按表和图的名称改写题注，如 {coefficients: 回归结果}")
    accept: Accepted = Field((), description="已经权衡过的警告的代码")


class HypothesisOptions(Options):
    id: Name = Field(description="假设的编号，如 H1")
    term: Name = Field(description="它所说的自变量、乘积项或平方项")
    sign: Literal["positive", "negative"] | None = Field(None, description="预期的方向；不写则只假设有关联")
    text: str = Field("", description="假设的内容；不写则自动生成")


class InferenceOptions(AnalysisOptions):
    focus: Names = Field((), description="正文着重讨论的自变量，其余为控制变量")
    hypotheses: Annotated[tuple[HypothesisOptions, ...], BeforeValidator(as_list)] = Field(
        (), max_length=30, description="要检验的研究假设"
    )
    se: StandardErrors = Field("classical", description="标准误：普通的或异方差稳健的")
    cluster: Clusters = Field((), description="按此列计算聚类稳健标准误；写两列则为双向聚类")


class FamilyOptions(InferenceOptions):
    family: FamilyName | None = Field(
        None, description="模型的种类；不写则为线性回归，因变量为两种文字时为 logistic，有 time 时为 cox"
    )
    event: str = Field("", description="因变量的哪个取值表示事件发生")
    exposure: str = Field("", description="计数所对应的观察量，如人年")
    time: str = Field("", description="Cox 回归的随访时间")
    ties: Ties | None = Field(None, description="Cox 回归中相同事件时间的处理方法；不写则为 breslow")
    strata: Names = Field((), description="Cox 回归的分层变量，各层有自己的基线风险")

    @property
    def further_variables(self) -> list[str]:
        """What the family reads besides y and x."""
        return [text for text in (self.exposure, self.time, *self.strata) if text]


FAMILY_KEYS = frozenset(FamilyOptions.model_fields) - set(InferenceOptions.model_fields)


class EffectsOptions(FamilyOptions):
    absorb: Effects = Field((), description="要吸收的固定效应，如 [证券代码, 年份, 行业*年份]")
    instruments: dict[str, Names] = Field({}, description="x 中的内生变量及其工具变量，如 {教育: [距离]}")


EFFECTS_KEYS = frozenset(EffectsOptions.model_fields) - set(FamilyOptions.model_fields)


class ModelOptions(InferenceOptions):
    intercept: bool = Field(True, description="是否含常数项")
    tolerance: Probability | None = Field(None, description="容忍度低于此值的项不进入模型")


class SelectionOptions(ModelOptions):
    method: Method = Field("enter", description="自变量的筛选方法")
    p_enter: Probability = Field(0.05, description="引入水准")
    p_remove: Probability = Field(0.10, description="剔除水准")
    keep: Names = Field((), description="始终留在模型中的自变量")
    dummies: Literal["together", "separate"] = Field("together", description="哑变量同进同出或逐个筛选")


class RegressionOptions(EffectsOptions, SelectionOptions):
    kind: Literal["regression"] = "regression"
    y: Name = Field(description="因变量")
    x: Names = Field(min_length=1, description="自变量")
    screen: Probability | None = Field(None, description="单因素分析的 P 值低于此值者进入回归")
    by: str = Field("", description="按此分类变量分组回归，各组并列成表")
    subgroups: Names = Field((), description="按这些分类变量对 focus 做亚组分析，画森林图")
    predict: Annotated[
        Annotated[tuple[dict[str, str], ...], Tag("list")] | Annotated[FilePath, Tag("text")],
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


class BaselineOptions(AnalysisOptions):
    kind: Literal["baseline"]
    variables: Names = Field(min_length=1, description="一般资料的各个项目")
    by: str = Field("", description="分组变量；不写则只描述全体")
    test: Literal["auto", "parametric", "rank"] = Field(
        "auto", description="定量变量按正态性选用，或一律用均数与参数检验、中位数与秩检验"
    )


class CorrelationOptions(AnalysisOptions):
    kind: Literal["correlation"]
    against: Names = Field((), description="只求 variables 与这些变量的相关，各占一列")
    variables: Names = Field(min_length=1, description="要计算相关系数的变量")
    method: Literal["pearson", "spearman"] = Field("pearson", description="相关系数的种类")
    control: Names = Field((), description="偏相关中控制的变量")

    @field_validator("variables")
    @classmethod
    def _make_a_pair(cls, variables: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if len(variables) < 2 and not info.data.get("against"):
            raise PydanticKnownError(
                "too_short", {"field_type": "Tuple", "min_length": 2, "actual_length": 1}
            )
        return variables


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
    models: Annotated[Names, Typing.KEYWORDS] = Field((), description="要比较的回归分析的 id")
    each: Annotated[Grid, BeforeValidator(_remember_order)] | None = Field(
        None, description="逐一组合的备选项：y、x、intercept、method"
    )
    y: str = Field("", description="各模型共用的因变量")
    x: Names = Field((), description="各模型共用的自变量")


class HierarchicalOptions(FamilyOptions):
    kind: Literal["hierarchical"]
    y: Name = Field(description="因变量")
    blocks: tuple[Annotated[Names, Field(min_length=1)], ...] = Field(
        min_length=2, max_length=8, description="依次进入的各层自变量"
    )


class UnivariableOptions(AnalysisOptions):
    kind: Literal["univariable"]
    y: Annotated[
        Annotated[Name, Tag("text")] | Annotated[tuple[Name, ...], Field(min_length=1), Tag("list")],
        Discriminator(shape),
    ] = Field(description="因变量；写成列表则并排在一张表中")
    x: Names = Field(min_length=1, description="逐个分析的因素")
    test: Literal["parametric", "rank"] = Field("parametric", description="参数检验或秩检验")


class ModerationOptions(FamilyOptions):
    kind: Literal["moderation"]
    y: Name = Field(description="因变量")
    x: Name = Field(description="自变量")
    moderator: Name = Field(description="调节变量")
    control: Names = Field((), description="控制变量")
    center: bool = Field(True, description="是否先将定量的自变量和调节变量中心化")


class PathHypothesisOptions(HypothesisOptions):
    term: str = Field("", description="路径的起点，或调节效应的乘积项")
    y: str = Field("", description="路径的终点；不写则为因变量")
    direct: bool = Field(False, description="说的是自变量的直接效应，而不是总效应")
    through: Names = Field((), description="间接效应所经过的中介变量")
    moderated: bool = Field(False, description="说的是这一间接效应受到调节")


class MediationOptions(InferenceOptions):
    kind: Literal["mediation"]
    y: Name = Field(description="因变量")
    x: Name = Field(description="自变量")
    mediators: Names = Field(min_length=1, max_length=10, description="中介变量")
    serial: bool = Field(False, description="中介变量是否按所写的顺序构成链式中介")
    control: Names = Field((), description="控制变量，进入每个方程")
    moderator: str = Field("", description="调节变量")
    moderates: Annotated[tuple[Literal["a", "b", "direct"], ...], BeforeValidator(as_list)] = Field(
        (), description="受调节的路径：a 为前半段，b 为后半段，direct 为直接路径"
    )
    center: bool = Field(True, description="是否先将构成交互项的定量变量中心化")
    resamples: int = Field(5000, ge=MIN_RESAMPLES, le=MAX_RESAMPLES, description="Bootstrap 抽样的次数")
    seed: int = Field(1, ge=0, le=2**32 - 1, description="随机种子；相同的种子给出相同的结果")
    hypotheses: Annotated[tuple[PathHypothesisOptions, ...], BeforeValidator(as_list)] = Field(
        (), max_length=30, description="关于路径或间接效应的研究假设"
    )


class SurvivalOptions(AnalysisOptions):
    kind: Literal["survival"]
    y: Name = Field(description="结局：是否发生终点事件")
    event: str = Field("", description="结局的哪个取值表示事件发生")
    time: Name = Field(description="随访时间")
    by: Names = Field((), max_length=30, description="逐个比较的分组因素")
    at: Annotated[tuple[Annotated[float, Field(gt=0)], ...], BeforeValidator(as_list)] = Field(
        (), max_length=5, description="给出这些时点的生存率，单位与 time 相同"
    )


class RocOptions(AnalysisOptions):
    kind: Literal["roc"]
    y: Name = Field(description="二分类的结局")
    event: str = Field("", description="结局的哪个取值表示事件发生")
    x: Names = Field((), description="预测结局的指标")
    models: Annotated[Names, Typing.KEYWORDS] = Field((), description="一同评价的 logistic 回归的 id")
    lower: Names = Field((), description="x 中以低值预测事件的指标")


class ScalesOptions(AnalysisOptions):
    kind: Literal["scales"]
    scales: Names = Field((), description="要检验的量表；不写则为 derive 中的全部量表")
    factors: int | None = Field(None, ge=1, le=50, description="提取几个因子；不写则取特征值大于 1 的")


class ColumnOptions(Options):
    """One column of a side-by-side table. What it leaves out comes from the analysis."""

    title: Prose = Field("", description="本列的标题")
    y: str = Field("", description="因变量")
    x: Names = Field((), description="自变量")
    filter: str = Field("", description="本列的子样本")
    se: StandardErrors | None = Field(None, description="标准误")
    cluster: Clusters | None = Field(None, description="聚类变量")
    absorb: Effects | None = Field(None, description="要吸收的固定效应；[] 表示本列不吸收")
    instruments: dict[str, Names] | None = Field(None, description="内生变量及其工具变量；{} 表示本列不用")
    family: FamilyName | None = Field(None, description="模型的种类")
    event: str | None = Field(None, description="因变量的哪个取值表示事件发生")
    exposure: str | None = Field(None, description="计数所对应的观察量")
    time: str | None = Field(None, description="Cox 回归的随访时间")
    ties: Ties | None = Field(None, description="Cox 回归中相同事件时间的处理方法")
    strata: Names | None = Field(None, description="Cox 回归的分层变量")


Column = Annotated[
    Annotated[ColumnOptions, Tag("mapping")] | Annotated[Name, Tag("text")], Discriminator(shape)
]


class ColumnsOptions(EffectsOptions, ModelOptions):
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
    | BaselineOptions
    | CorrelationOptions
    | SubsetsOptions
    | CompareOptions
    | HierarchicalOptions
    | UnivariableOptions
    | ModerationOptions
    | MediationOptions
    | ColumnsOptions
    | SurvivalOptions
    | RocOptions
    | ScalesOptions
)
KINDS: dict[str, type[Analysis]] = {
    get_args(options.model_fields["kind"].annotation)[0]: options for options in get_args(Analysis)
}
