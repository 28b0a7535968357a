"""The spec, as the loader hands it on: shorthands expanded, every analysis with an id."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Discriminator, Field, Tag

from reportgen.design.preparation import Cut, Quantiles
from reportgen.spec.analyses import Analysis, Weights
from reportgen.spec.fields import (
    Captions,
    Codes,
    FilePath,
    Name,
    Names,
    Options,
    Phrases,
    Prose,
    Typing,
    as_list,
    shape,
)
from reportgen.spec.notes import (
    AsCondition,
    AsFormula,
    AsParagraph,
    AsTerm,
    AsText,
    AsVariable,
    Common,
)
from reportgen.spec.warnings import Accepted
from reportgen.style import AnyPart, Probability

Levels = Annotated[
    Annotated[tuple[str, ...], Tag("list")] | Annotated[dict[str, Prose], Tag("mapping")],
    Discriminator(shape),
    Typing.PHRASES,
]


class DataOptions(Options):
    file: FilePath = Field("", description="数据文件，路径相对于本文件")
    sheet: AsText[str | None] = Field(None, title="工作表", description="Excel 文件中要读的那张工作表")
    header_row: int | None = Field(
        None, ge=1, title="列名所在的行", description="列名所在的行号；不写则自动识别"
    )
    encoding: AsText[str | None] = Field(None, description="文字编码，如 utf-8、gbk")
    delimiter: Literal["comma", "semicolon", "tab", "bar", "space"] | None = Field(
        None, title="分隔符", description="文本文件的分隔符"
    )
    range: AsText[str | None] = Field(
        None, title="表格区域", description="表格所在的单元格，含表头，如 A3:F33"
    )
    skip: Codes = Field((), title="不用的行", description="不是观测的行：名称或行号")
    keep: Codes = Field((), title="要用的行", description="确是观测的行：名称或行号")
    hidden: Literal["skip", "keep"] | None = Field(None, description="隐藏的行：不用（skip）或照用（keep）")
    transpose: bool | None = Field(None, title="行列互换", description="是否每行一个变量、每列一个观测")
    missing: Codes | None = Field(None, title="通用的缺失值", description="各列通用的缺失值代码")
    source: Common[AsParagraph[Prose]] = Field(
        "", title="数据来源", description="关于数据来源的说明，写在报告开头"
    )


class VariableOptions(Options):
    label: Prose | None = Field(None, title="报告中的名称", description="报告中使用的名称；不写则用列名")
    label_en: Prose | None = Field(None, title="英文名称", description="英文题注中使用的名称")
    unit: Prose | None = Field(None, description="单位，如 岁、mmHg")
    definition: Prose | None = Field(None, title="定义", description="变量的定义，如 总负债/总资产")
    log_of: Prose | None = Field(
        None, title="取对数前的名称", description="本列已是某个量的自然对数，写出那个量的名称"
    )
    per: float | None = Field(None, gt=0, title="步长", description="陈述效应所用的步长，如收缩压每增加 10")
    type: Literal["numeric", "categorical"] | None = Field(
        None, title="类型", description="定量变量或分类变量"
    )
    reference: AsText[str | None] = Field(None, description="参照水平：其他类别都与它比较")
    levels: AsText[Levels | None] = Field(None, title="水平", description="各水平的顺序，或代码的含义")
    missing: Codes | None = Field(
        None, title="缺失值代码", description="本列中表示缺失的值，如 999；[] 表示不采用任何默认的缺失值"
    )
    valid: Codes = Field((), title="真实的取值", description="看似缺失值代码的真实取值")
    zero: Codes = Field((), description="表示0的文字，如“-”“无”")


class ScaleOptions(Options):
    model_config = ConfigDict(title="量表得分")

    mean: AsVariable[Phrases] = Field(
        (), title="题项", description="取这些题项的均分；一串题项写作 B1..B20，矩阵题写它的题号，如 Q8"
    )
    sum: AsVariable[Phrases] = Field((), title="题项", description="取这些题项的总分")
    reverse: Common[AsVariable[Names]] = Field((), title="反向题", description="反向计分的题项")
    range: Common[tuple[float, float] | None] = Field(
        None, description="题项的最低分和最高分，反向计分时要用到"
    )
    min_items: int | None = Field(
        None, ge=1, title="至少作答的题数", description="至少答了几题才计分，默认须全部作答"
    )
    levels: AsText[Levels | None] = Field(
        None, title="文字选项", description="文字回答的各个选项，按得分从低到高；或 {选项: 得分}"
    )
    instrument: Prose = Field("", title="量表出处", description="所用的量表，如 张三等（2020）编制的焦虑量表")
    comment: AsParagraph[Prose] = Field(
        "", title="补充说明", description="接在该量表的介绍之后的话，如例题和得分的含义"
    )


def _as_breaks(value: object) -> object:
    """A word stands alone, in brackets or not; one number stands for a list."""
    match as_list(value):
        case [str(word)] if word.isalpha():
            return word
        case listed:
            return listed


class CutOptions(Options):
    model_config = ConfigDict(title="分组")

    cut: AsTerm[Name] = Field(title="要分组的变量", description="要分组的定量变量，如 年龄")
    breaks: Annotated[
        Annotated[tuple[float, ...], Field(min_length=1, max_length=50), Tag("list")]
        | Annotated[Quantiles, Tag("text")],
        Discriminator(shape),
        BeforeValidator(_as_breaks),
    ] = Field(description="切点：各组之间的界值，或 median、quartiles")
    closed: Common[Literal["left", "right"]] = Field(
        "left", title="等于切点的值", description="等于切点的值归入较高的一组（left）还是较低的一组（right）"
    )
    labels: Common[AsText[Phrases]] = Field((), description="各组的名称，从低到高；不写则用区间")

    @property
    def recipe(self) -> Cut:
        if isinstance(self.breaks, str):
            return Cut(self.cut, (), self.labels, self.closed, self.breaks)
        return Cut(self.cut, self.breaks, self.labels, self.closed)


class WinsorizeOptions(Options):
    model_config = ConfigDict(title="缩尾")

    winsorize: AsTerm[Name] = Field(description="要缩尾的变量：两端的极端值以分位数代替")
    tail: Common[float] = Field(0.01, gt=0, lt=0.5, description="每侧缩尾的比例，0.01 即 1%")


def _derivation(value: object) -> str | None:
    if isinstance(value, ScaleOptions | CutOptions | WinsorizeOptions):
        value = value.model_dump()
    if not isinstance(value, dict):
        return shape(value)
    if "mean" in value or "sum" in value:
        return "scale"
    return next((key for key in ("cut", "winsorize") if key in value), None)


Derivation = Annotated[
    Annotated[AsFormula[Name], Tag("text")]
    | Annotated[ScaleOptions, Tag("scale")]
    | Annotated[CutOptions, Tag("cut")]
    | Annotated[WinsorizeOptions, Tag("winsorize")],
    Discriminator(_derivation),
]


class SeriesOptions(Options):
    prefix: Common[Prose | None] = Field(
        None, max_length=12, title="前缀", description="编号的前缀，如 A. 或 4-"
    )
    start: Common[int | None] = Field(None, ge=1, le=9999, description="起始编号：第一个从几开始")


class NumberingOptions(SeriesOptions):
    tables: SeriesOptions = Field(SeriesOptions(), title="表", description="只用于表的前缀和起始编号")
    figures: SeriesOptions = Field(SeriesOptions(), title="图", description="只用于图的前缀和起始编号")
    equations: SeriesOptions = Field(SeriesOptions(), title="公式", description="只用于公式的前缀和起始编号")
    headings: SeriesOptions = Field(
        SeriesOptions(), title="标题", description="只用于各节标题的前缀和起始编号"
    )


class ExportOptions(Options):
    figures: Annotated[tuple[Literal["pdf", "svg", "png", "tiff"], ...], BeforeValidator(as_list)] = Field(
        (), title="图的格式", description="把每幅图另存为这些格式"
    )
    tables: bool = Field(False, title="另存表格", description="把全部表格另存为一个 xlsx 文件")
    syntax: Annotated[tuple[Literal["spss", "r"], ...], BeforeValidator(as_list)] = Field(
        (), title="复核脚本", description="另存用于分析的数据，以及在这些软件中重算各模型的脚本"
    )
    label_prefix: AsText[str] = Field(
        "", max_length=48, title="LaTeX 标签前缀", description="LaTeX 标签中这份报告的名称，如 ch3"
    )


class SubjectsOptions(Options):
    name: AsText[Name] = Field(title="称呼", description="研究对象的称呼，如 患者")
    counter: AsText[str] = Field("", description="量词，如 例；不写则按称呼选用")


class PanelOptions(Options):
    id: AsVariable[Name] = Field(title="个体", description="区分个体的列，如 证券代码")
    time: AsVariable[Name] = Field(description="时期：年份、季度、月份或日期")


class WinsorizedOptions(Options):
    model_config = ConfigDict(title="自定比例")

    variables: AsVariable[Names] = Field(
        min_length=1, title="变量", description="要缩尾的变量，缩尾后沿用原名"
    )
    tail: Common[float] = Field(0.01, gt=0, lt=0.5, description="每侧缩尾的比例，0.01 即 1%")


Winsorized = Annotated[
    Annotated[Names, Tag("list")] | Annotated[WinsorizedOptions, Tag("mapping")],
    Discriminator(shape),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]
AnyParts = Annotated[tuple[AnyPart, ...], BeforeValidator(as_list)]


class Spec(Options):
    title: Common[Prose] = Field("", title="标题", description="报告的标题，印在第一页")
    author: Common[Prose] = Field("", description="作者，印在标题之下")
    affiliation: Common[Prose] = Field("", description="单位，即作者的学校或机构")
    date: Prose = Field("", description="日期，照原样印出")
    cover: Common[bool] = Field(False, title="加封面", description="是否把标题和作者单独排一页")
    contents: Common[bool] = Field(False, title="加目录", description="是否在正文之前列出各节")
    numbering: NumberingOptions = Field(
        NumberingOptions(), title="编号", description="表、图、公式和标题的编号"
    )
    alpha: Probability = Field(0.05, le=0.2, description="检验水准：P 值低于它才算显著")
    data: DataOptions = Field(DataOptions(), title="数据", description="数据文件和它的读法")
    variables: dict[str, VariableOptions] = Field({}, title="变量", description="变量的名称、单位和类型")
    derive: dict[str, Derivation] = Field(
        {}, title="新变量", description="派生变量：算式、量表得分、分组或缩尾"
    )
    panel: PanelOptions | None = Field(None, title="面板", description="面板数据的个体和时期")
    winsorize: AsVariable[Winsorized] = Field((), title="缩尾", description="在1%和99%分位数处缩尾的变量")
    filter: AsCondition[str] = Field("", title="只分析部分记录", description="要保留的行，如 年龄 >= 18")
    weights: Weights = Field(
        None, title="权重", description="各分析的权重，如 {frequency: 人数}；none 表示不加权"
    )
    subjects: Common[SubjectsOptions | None] = Field(
        None, title="研究对象", description="研究对象的称呼和量词"
    )
    sample: Literal["own", "common"] = Field(
        "own", title="有缺失的记录", description="各分析分别剔除缺失，或共用同一批完整的行"
    )
    show: AnyParts = Field((), title="增加的部分", description="整份报告或每个分析中增加的部分")
    hide: AnyParts = Field((), title="去掉的部分", description="整份报告或每个分析中去掉的部分")
    captions: Captions = Field(
        {}, title="改写题注", description="按表和图的名称改写题注，如 {coefficients: 回归结果}"
    )
    accept: Accepted = Field((), title="不再提醒的警告", description="已经权衡过的警告")
    analyses: tuple[Annotated[Analysis, Field(discriminator="kind")], ...] = Field(
        min_length=1, max_length=50, title="分析", description="依次进行的分析"
    )
    wording: dict[str, AsParagraph[str]] = Field({}, title="改写句子", description="按键名替换句子或标题")
    export: ExportOptions = Field(ExportOptions(), title="另存的文件", description="随报告另存的图、表和脚本")
