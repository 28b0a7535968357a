"""The spec, as the loader hands it on: shorthands expanded, every analysis with an id."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Discriminator, Field, Tag

from reportgen.spec.analyses import Analysis
from reportgen.spec.fields import Codes, Name, Names, Options, as_list, shape
from reportgen.style import Probability

Levels = Annotated[
    Annotated[tuple[str, ...], Tag("list")] | Annotated[dict[str, str], Tag("mapping")], Discriminator(shape)
]


class DataOptions(Options):
    file: str = Field("", description="数据文件，路径相对于本文件")
    sheet: str | None = Field(None, description="工作表名称")
    header_row: int | None = Field(None, ge=1, description="列名所在的行号")
    encoding: str | None = Field(None, description="文字编码，如 utf-8、gbk")
    missing: Codes | None = Field(None, description="各列通用的缺失值代码")
    source: str = Field("", description="关于数据来源的说明，写在报告开头")


class VariableOptions(Options):
    label: str | None = Field(None, description="报告中使用的名称")
    label_en: str | None = Field(None, description="英文题注中使用的名称")
    unit: str | None = Field(None, description="单位")
    type: Literal["numeric", "categorical"] | None = Field(None, description="定量变量或分类变量")
    reference: str | None = Field(None, description="参照水平")
    levels: Levels | None = Field(None, description="各水平的顺序，或代码的含义")
    missing: Codes | None = Field(None, description="本列的缺失值代码")


class ScaleOptions(Options):
    mean: Names = Field((), description="取这些题项的均分")
    sum: Names = Field((), description="取这些题项的总分")
    reverse: Names = Field((), description="反向计分的题项")
    range: tuple[float, float] | None = Field(None, description="题项的最低分和最高分")
    min_items: int | None = Field(None, ge=1, description="至少答了几题才计分，默认须全部作答")


class CutOptions(Options):
    cut: Name = Field(description="要分组的定量变量")
    breaks: Annotated[tuple[float, ...], BeforeValidator(as_list)] = Field(
        min_length=1, max_length=50, description="切点；等于切点的值归入较高的一组"
    )
    labels: Names = Field((), description="各组的名称")


class WinsorizeOptions(Options):
    winsorize: Name = Field(description="要缩尾的变量")
    tail: float = Field(0.01, gt=0, lt=0.5, description="每侧缩尾的比例")


def _derivation(value: object) -> str | None:
    if isinstance(value, ScaleOptions | CutOptions | WinsorizeOptions):
        value = value.model_dump()
    if not isinstance(value, dict):
        return shape(value)
    if "mean" in value or "sum" in value:
        return "scale"
    return next((key for key in ("cut", "winsorize") if key in value), None)


Derivation = Annotated[
    Annotated[Name, Tag("text")]
    | Annotated[ScaleOptions, Tag("scale")]
    | Annotated[CutOptions, Tag("cut")]
    | Annotated[WinsorizeOptions, Tag("winsorize")],
    Discriminator(_derivation),
]


class SeriesOptions(Options):
    prefix: str | None = Field(None, max_length=12, description="编号的前缀，如 A. 或 4-")
    start: int | None = Field(None, ge=1, le=9999, description="起始编号")


class NumberingOptions(SeriesOptions):
    tables: SeriesOptions = SeriesOptions()
    figures: SeriesOptions = SeriesOptions()
    equations: SeriesOptions = SeriesOptions()
    headings: SeriesOptions = SeriesOptions()


class ExportOptions(Options):
    figures: Annotated[tuple[Literal["pdf", "svg", "png", "tiff"], ...], BeforeValidator(as_list)] = Field(
        (), description="把每幅图另存为这些格式"
    )
    tables: bool = Field(False, description="把全部表格另存为一个 xlsx 文件")


class Spec(Options):
    title: str = Field("", description="报告的标题")
    author: str = Field("", description="作者")
    affiliation: str = Field("", description="单位")
    date: str = Field("", description="日期，照原样印出")
    cover: bool = Field(False, description="是否加封面")
    contents: bool = Field(False, description="是否加目录")
    numbering: NumberingOptions = Field(NumberingOptions(), description="表、图、公式和标题的编号")
    alpha: Probability = Field(0.05, le=0.2, description="检验水准")
    data: DataOptions = Field(DataOptions(), description="数据文件")
    variables: dict[str, VariableOptions] = Field({}, description="变量的名称、单位和类型")
    derive: dict[str, Derivation] = Field({}, description="派生变量")
    filter: str = Field("", description="要保留的行，如 年龄 >= 18")
    analyses: tuple[Annotated[Analysis, Field(discriminator="kind")], ...] = Field(
        min_length=1, max_length=50, description="依次进行的分析"
    )
    wording: dict[str, str] = Field({}, description="按键名替换句子或标题")
    export: ExportOptions = Field(ExportOptions(), description="另存图和表")
