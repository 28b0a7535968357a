"""The options of each kind of analysis."""

from typing import Annotated, Literal, get_args

from pydantic import (
    BeforeValidator,
    ConfigDict,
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
from reportgen.spec.notes import (
    AsAnalysis,
    AsCondition,
    AsLevel,
    AsParagraph,
    AsTerm,
    AsText,
    AsVariable,
    Common,
)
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
    model_config = ConfigDict(title="加权")

    frequency: AsTerm[str] = Field("", title="频数权重", description="每行代表多少个相同的观测")
    analytic: AsTerm[str] = Field("", description="分析权重：与各行的方差成反比，如组均数所依据的例数")
    probability: AsTerm[str] = Field("", description="抽样权重：入样概率的倒数")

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
    id: AsText[str] = Field("", title="名称", description="供别的分析引用，不印在报告中")
    title: Prose = Field("", title="本节标题", description="本节的标题；不写则按分析的内容拟定")
    filter: AsCondition[str] = Field("", title="筛选条件", description="仅用于本分析的筛选条件")
    weights: Weights = Field(
        None, title="权重", description="本分析的权重，如 {frequency: 人数}；none 表示不加权"
    )
    show: Parts = Field((), description="增加的部分：默认不给出的表和图")
    hide: Parts = Field((), description="去掉的部分：不需要的表、图或段落")
    intro: AsParagraph[Prose] = Field("", title="引言", description="写在本节开头的一段话")
    comment: AsParagraph[Prose] = Field("", title="补充说明", description="写在本节末尾的一段话")
    captions: Captions = Field(
        {}, title="改写题注", description="按表和图的名称改写题注，如 {coefficients: 回归结果}"
    )
    accept: Accepted = Field((), title="不再提醒的警告", description="已经权衡过的警告")


class HypothesisOptions(Options):
    id: AsText[Name] = Field(title="编号", description="假设的编号，如 H1")
    term: AsTerm[Name] = Field(title="变量", description="它所说的自变量、乘积项或平方项")
    sign: Common[Literal["positive", "negative"] | None] = Field(
        None, title="预期方向", description="预期的方向；不写则只假设有关联"
    )
    text: Common[AsText[str]] = Field("", description="假设的内容；不写则自动生成")


class InferenceOptions(AnalysisOptions):
    focus: Common[AsTerm[Names]] = Field(
        (), title="核心变量", description="正文着重讨论的自变量，其余为控制变量"
    )
    hypotheses: Common[Annotated[tuple[HypothesisOptions, ...], BeforeValidator(as_list)]] = Field(
        (), max_length=30, title="研究假设", description="报告会逐条写明是否得到支持"
    )
    se: StandardErrors = Field("classical", description="标准误：普通的或异方差稳健的")
    cluster: AsVariable[Clusters] = Field(
        (), title="聚类变量", description="按此列计算聚类稳健标准误；写两列则为双向聚类"
    )


class FamilyOptions(InferenceOptions):
    family: Common[FamilyName | None] = Field(
        None,
        title="模型",
        description="不写则为线性回归；因变量是两种文字时为 logistic 回归，有随访时间时为 Cox 回归",
    )
    event: Common[AsLevel[str]] = Field("", title="事件", description="因变量的哪个取值表示事件发生")
    exposure: Common[AsTerm[str]] = Field("", title="观察量", description="计数所对应的观察量，如人年")
    time: Common[AsTerm[str]] = Field("", title="随访时间", description="Cox 回归的随访时间")
    ties: Ties | None = Field(
        None, title="同时发生的事件", description="Cox 回归中相同事件时间的处理方法；不写则为 breslow"
    )
    strata: Common[AsVariable[Names]] = Field(
        (), title="分层变量", description="Cox 回归的分层变量，各层有自己的基线风险"
    )

    @property
    def further_variables(self) -> list[str]:
        """What the family reads besides y and x."""
        return [text for text in (self.exposure, self.time, *self.strata) if text]


FAMILY_KEYS = frozenset(FamilyOptions.model_fields) - set(InferenceOptions.model_fields)


class EffectsOptions(FamilyOptions):
    absorb: AsTerm[Effects] = Field(
        (), title="固定效应", description="要吸收的固定效应，如 [证券代码, 年份, 行业*年份]；不报告它们的系数"
    )
    instruments: dict[AsTerm[str], AsTerm[Names]] = Field(
        {}, title="工具变量", description="x 中的内生变量及其工具变量，如 {教育: [距离]}"
    )


EFFECTS_KEYS = frozenset(EffectsOptions.model_fields) - set(FamilyOptions.model_fields)


class ModelOptions(InferenceOptions):
    intercept: bool = Field(True, title="含常数项", description="是否含常数项；不含则回归线过原点")
    tolerance: Probability | None = Field(
        None, title="容忍度下限", description="容忍度低于此值的项不进入模型"
    )


class SelectionOptions(ModelOptions):
    method: Method = Field("enter", title="筛选自变量", description="全部进入，或按 P 值逐个取舍")
    p_enter: Probability = Field(0.05, description="引入水准：P 值低于此值则引入")
    p_remove: Probability = Field(0.10, description="剔除水准：P 值高于此值则剔除")
    keep: AsTerm[Names] = Field((), title="始终保留", description="始终留在模型中的自变量")
    dummies: Literal["together", "separate"] = Field(
        "together", title="哑变量", description="哑变量同进同出或逐个筛选"
    )


class RegressionOptions(EffectsOptions, SelectionOptions):
    kind: Literal["regression"] = Field(
        "regression", title="回归", description="线性、logistic、计数资料和 Cox 回归"
    )
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    x: AsTerm[Names] = Field(min_length=1, description="自变量：用来解释结果的因素")
    screen: Probability | None = Field(
        None, title="单因素初筛的 P 值", description="单因素分析的 P 值低于此值者进入回归"
    )
    by: AsVariable[str] = Field("", title="分组回归", description="按此分类变量分组回归，各组并列成表")
    subgroups: AsVariable[Names] = Field(
        (), title="亚组分析", description="按这些分类变量对 focus 做亚组分析，画森林图"
    )
    predict: Annotated[
        Annotated[tuple[dict[AsVariable[str], AsText[str]], ...], Tag("list")]
        | Annotated[FilePath, Tag("text")],
        Discriminator(shape),
        BeforeValidator(lambda value: [value] if isinstance(value, dict) else value),
    ] = Field((), title="预测", description="要预测的自变量取值，或存放它们的数据文件")
    solve: Annotated[tuple[dict[AsVariable[str], AsText[str]], ...], BeforeValidator(as_list)] = Field(
        (), description="逆预测：给定因变量（及其余自变量）的值，反求一个自变量"
    )


class DescribeOptions(AnalysisOptions):
    kind: Literal["describe"] = Field(title="描述性统计", description="均数、标准差、频数和直方图")
    variables: AsTerm[Names] = Field(min_length=1, title="变量", description="要描述的变量")
    normality: Common[bool] = Field(False, title="正态性检验", description="是否做 Shapiro–Wilk 正态性检验")
    frequencies: AsVariable[Names] = Field((), title="另做频数表", description="另需频数表的定量变量")


class BaselineOptions(AnalysisOptions):
    kind: Literal["baseline"] = Field(title="一般资料", description="全体的特征，或几组之间的比较")
    variables: AsTerm[Names] = Field(min_length=1, title="变量", description="一般资料的各个项目")
    by: Common[AsVariable[str]] = Field("", description="分组变量；不写则只描述全体")
    test: Common[Literal["auto", "parametric", "rank"]] = Field(
        "auto", title="检验方法", description="定量变量按正态性选用，或一律用均数与参数检验、中位数与秩检验"
    )


class CorrelationOptions(AnalysisOptions):
    kind: Literal["correlation"] = Field(title="相关分析", description="相关或偏相关矩阵")
    against: AsTerm[Names] = Field(
        (), title="作为列的变量", description="只求 variables 与这些变量的相关，各占一列"
    )
    variables: AsTerm[Names] = Field(min_length=1, title="变量", description="要计算相关系数的变量")
    method: Common[Literal["pearson", "spearman"]] = Field(
        "pearson", title="相关系数", description="偏态或等级资料宜用 Spearman"
    )
    control: Common[AsTerm[Names]] = Field((), title="控制变量", description="偏相关中控制的变量")

    @field_validator("variables")
    @classmethod
    def _make_a_pair(cls, variables: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if len(variables) < 2 and not info.data.get("against"):
            raise PydanticKnownError(
                "too_short", {"field_type": "Tuple", "min_length": 2, "actual_length": 1}
            )
        return variables


class SubsetsOptions(ModelOptions):
    kind: Literal["subsets"] = Field(title="最优子集", description="比较自变量的全部组合")
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    x: AsTerm[Names] = Field(min_length=1, description="候选自变量：它们的每种组合都会拟合")
    criterion: Common[Literal["adj_r2", "cp", "aic", "bic"]] = Field(
        "adj_r2", description="择优准则：按它给各个子集排名"
    )
    keep: AsTerm[Names] = Field((), title="始终保留", description="每个子集都包含的自变量")
    dummies: Literal["together", "separate"] = Field(
        "together", title="哑变量", description="哑变量同进同出或逐个筛选"
    )


class Grid(Options):
    """Lists of alternatives. `order` holds the keys as the spec gave them: the first varies slowest."""

    y: AsTerm[Names] = Field((), min_length=1, description="备选的因变量，如原值和它的对数")
    x: AsTerm[Annotated[tuple[Annotated[Names, Field(min_length=1)], ...], BeforeValidator(as_list)]] = Field(
        (), min_length=1, title="备选的自变量组", description="每一组是一个模型的全部自变量"
    )
    intercept: Annotated[tuple[bool, ...], BeforeValidator(as_list)] = Field(
        (), min_length=1, description="是否含常数项；不含则回归线过原点"
    )
    method: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        (), min_length=1, title="筛选自变量", description="备选的筛选方法"
    )
    order: tuple[str, ...] = Field((), exclude=True)


def _remember_order(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {**value, "order": [key for key, given in value.items() if given is not None]}


class CompareOptions(SelectionOptions):
    kind: Literal["compare"] = Field(title="模型比较", description="按预测误差给几个模型排名")
    models: Common[AsAnalysis[Annotated[Names, Typing.KEYWORDS]]] = Field(
        (), title="要比较的模型", description="已有的几个回归分析"
    )
    each: Annotated[Grid, BeforeValidator(_remember_order)] | None = Field(
        None, title="逐一组合", description="各备选项的每种搭配都是一个模型"
    )
    y: AsTerm[str] = Field("", title="共用的因变量", description="没有备选的因变量时，各模型都用它")
    x: AsTerm[Names] = Field((), title="共用的自变量", description="没有备选的自变量组时，各模型都用它们")


class HierarchicalOptions(FamilyOptions):
    kind: Literal["hierarchical"] = Field(title="分层回归", description="自变量逐层进入，看各层的增量")
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    blocks: AsTerm[tuple[Annotated[Names, Field(min_length=1)], ...]] = Field(
        min_length=2, max_length=8, title="各层自变量", description="依次进入的各层自变量"
    )


class UnivariableOptions(AnalysisOptions):
    kind: Literal["univariable"] = Field(title="单因素分析", description="逐个因素作检验和两两比较")
    y: AsTerm[
        Annotated[
            Annotated[Name, Tag("text")] | Annotated[tuple[Name, ...], Field(min_length=1), Tag("list")],
            Discriminator(shape),
        ]
    ] = Field(description="因变量；有几个则并排在一张表中")
    x: AsTerm[Names] = Field(min_length=1, title="因素", description="逐个分析的因素")
    test: Common[Literal["parametric", "rank"]] = Field(
        "parametric", title="检验方法", description="参数检验或秩检验"
    )

    @property
    def responses(self) -> tuple[str, ...]:
        return (self.y,) if isinstance(self.y, str) else self.y


class ModerationOptions(FamilyOptions):
    kind: Literal["moderation"] = Field(title="调节效应", description="交互作用和简单斜率")
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    x: AsTerm[Name] = Field(description="自变量：用来解释结果的因素")
    moderator: AsTerm[Name] = Field(description="调节变量：自变量的作用随它而变")
    control: Common[AsTerm[Names]] = Field((), description="控制变量：需要排除其影响的因素")
    center: bool = Field(True, title="先中心化", description="是否先将定量的自变量和调节变量中心化")


class PathHypothesisOptions(HypothesisOptions):
    term: Common[AsTerm[str]] = Field("", description="路径的起点，或调节效应的乘积项")
    y: AsTerm[str] = Field("", description="路径的终点；不写则为因变量")
    direct: bool = Field(False, title="直接效应", description="说的是自变量的直接效应，而不是总效应")
    through: Common[AsTerm[Names]] = Field((), title="经过的中介变量", description="间接效应所经过的中介变量")
    moderated: bool = Field(False, title="受到调节", description="说的是这一间接效应受到调节")


class MediationOptions(InferenceOptions):
    kind: Literal["mediation"] = Field(title="中介效应", description="Bootstrap 检验间接效应，画路径图")
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    x: AsTerm[Name] = Field(description="自变量：用来解释结果的因素")
    mediators: AsTerm[Names] = Field(
        min_length=1, max_length=10, description="中介变量：自变量经由它们起作用"
    )
    serial: Common[bool] = Field(False, title="链式中介", description="中介变量是否按所写的顺序构成链式中介")
    control: Common[AsTerm[Names]] = Field((), description="控制变量，进入每个方程")
    moderator: Common[AsTerm[str]] = Field("", description="调节变量：自变量的作用随它而变")
    moderates: Common[Annotated[tuple[Literal["a", "b", "direct"], ...], BeforeValidator(as_list)]] = Field(
        (), description="受调节的路径：a 为前半段，b 为后半段，direct 为直接路径"
    )
    center: bool = Field(True, title="先中心化", description="是否先将构成交互项的定量变量中心化")
    resamples: int = Field(
        5000, ge=MIN_RESAMPLES, le=MAX_RESAMPLES, title="抽样次数", description="Bootstrap 抽样的次数"
    )
    seed: int = Field(1, ge=0, le=2**32 - 1, description="随机种子；相同的种子给出相同的结果")
    hypotheses: Common[Annotated[tuple[PathHypothesisOptions, ...], BeforeValidator(as_list)]] = Field(
        (), max_length=30, title="研究假设", description="关于路径或间接效应的研究假设"
    )


class SurvivalOptions(AnalysisOptions):
    kind: Literal["survival"] = Field(title="生存曲线", description="Kaplan–Meier 估计和 log-rank 检验")
    y: AsTerm[Name] = Field(description="结局：是否发生终点事件")
    event: Common[AsLevel[str]] = Field("", title="事件", description="结局的哪个取值表示事件发生")
    time: AsTerm[Name] = Field(description="随访时间：从起点到发生事件或随访结束")
    by: Common[AsVariable[Names]] = Field(
        (), max_length=30, title="分组变量", description="逐个比较的分组因素"
    )
    at: Common[Annotated[tuple[Annotated[float, Field(gt=0)], ...], BeforeValidator(as_list)]] = Field(
        (), max_length=5, title="生存率的时点", description="给出这些时点的生存率，单位与 time 相同"
    )


class RocOptions(AnalysisOptions):
    kind: Literal["roc"] = Field(title="ROC 曲线", description="AUC、截断值和两两比较")
    y: AsTerm[Name] = Field(title="结局", description="二分类的结局")
    event: Common[AsLevel[str]] = Field("", title="事件", description="结局的哪个取值表示事件发生")
    x: Common[AsTerm[Names]] = Field((), title="指标", description="预测结局的指标")
    models: Common[AsAnalysis[Annotated[Names, Typing.KEYWORDS]]] = Field(
        (), title="一同评价的模型", description="已有的 logistic 回归"
    )
    lower: AsTerm[Names] = Field((), title="低值预测事件的指标", description="x 中以低值预测事件的指标")


class ScalesOptions(AnalysisOptions):
    kind: Literal["scales"] = Field(title="信度与效度", description="α 系数、因子分析和共同方法偏差")
    scales: Common[AsVariable[Names]] = Field((), title="量表", description="要检验的量表；不写则为全部量表")
    factors: Common[int | None] = Field(
        None, ge=1, le=50, title="因子个数", description="提取几个因子；不写则取特征值大于 1 的"
    )


class ColumnOptions(Options):
    """One column of a side-by-side table. What it leaves out comes from the analysis."""

    model_config = ConfigDict(title="单独设定")

    title: Common[Prose] = Field("", title="列标题", description="印在列号之下，如 替换变量")
    y: Common[AsTerm[str]] = Field("", description="因变量；不写则用各列共用的")
    x: Common[AsTerm[Names]] = Field((), description="自变量；不写则用各列共用的")
    filter: Common[AsCondition[str]] = Field("", title="筛选条件", description="本列的子样本")
    se: StandardErrors | None = Field(None, description="标准误；不写则与其他列相同")
    cluster: AsVariable[Clusters | None] = Field(None, description="聚类变量；不写则与其他列相同")
    absorb: AsTerm[Effects | None] = Field(
        None, title="固定效应", description="要吸收的固定效应；[] 表示本列不吸收"
    )
    instruments: dict[AsTerm[str], AsTerm[Names]] | None = Field(
        None, title="工具变量", description="内生变量及其工具变量；{} 表示本列不用"
    )
    family: FamilyName | None = Field(None, title="模型", description="模型的种类；不写则与其他列相同")
    event: AsLevel[str | None] = Field(None, title="事件", description="因变量的哪个取值表示事件发生")
    exposure: AsTerm[str | None] = Field(None, title="观察量", description="计数所对应的观察量")
    time: AsTerm[str | None] = Field(None, title="随访时间", description="Cox 回归的随访时间")
    ties: Ties | None = Field(None, title="同时发生的事件", description="Cox 回归中相同事件时间的处理方法")
    strata: AsVariable[Names | None] = Field(None, title="分层变量", description="Cox 回归的分层变量")


Column = Annotated[
    Annotated[ColumnOptions, Tag("mapping")] | Annotated[Name, Tag("text")], Discriminator(shape)
]


class ColumnsOptions(EffectsOptions, ModelOptions):
    kind: Literal["columns"] = Field(title="多列回归表", description="几个模型并排，用于基准回归和稳健性")
    models: Common[AsAnalysis[Annotated[tuple[Column, ...], BeforeValidator(as_list)]]] = Field(
        (), max_length=12, description="各列的模型：单独设定，或引用已有的回归分析"
    )
    y: Common[AsTerm[str]] = Field("", title="因变量", description="各列共用的因变量")
    x: Common[AsTerm[Names]] = Field((), title="共用的自变量", description="没有单独设定自变量的列都用它们")
    by: AsVariable[str] = Field("", title="每组一列", description="按此分类变量分组，每组一列")
    fold: dict[str, AsTerm[Names]] = Field(
        {}, title="折叠的控制变量", description="折叠为一行“是/否”的控制变量，如 {控制变量: [年龄, 性别]}"
    )
    beneath: Literal["se", "t"] = Field(
        "se", title="括号内的数", description="系数下方括号内写标准误还是 t 值"
    )


class EventStudyOptions(InferenceOptions):
    kind: Literal["event_study"] = Field(title="事件研究", description="双重差分的平行趋势和安慰剂检验")
    y: AsTerm[Name] = Field(description="因变量：要解释的结果")
    start: AsVariable[Name] = Field(
        title="开始受处理的时期", description="各个体开始受处理的时期；从未受处理的留空"
    )
    window: Common[tuple[Annotated[int, Field(ge=-36, le=-2)], Annotated[int, Field(ge=0, le=36)]]] = Field(
        (-4, 4), description="处理前后各取几期，如 [-4, 4]；更远的并入两端"
    )
    control: Common[AsTerm[Names]] = Field((), description="控制变量：需要排除其影响的因素")
    absorb: AsTerm[Effects] = Field(
        (), title="另加的固定效应", description="除个体和时期之外还要吸收的固定效应"
    )
    placebo: Common[Annotated[int, Field(ge=100, le=10_000)] | None] = Field(
        None, description="安慰剂检验的置换次数，如 500；不写则不做"
    )
    seed: int = Field(1, ge=0, lt=2**32, title="随机种子", description="安慰剂检验的随机数种子")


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
    | EventStudyOptions
)
KINDS: dict[str, type[Analysis]] = {
    get_args(options.model_fields["kind"].annotation)[0]: options for options in get_args(Analysis)
}
