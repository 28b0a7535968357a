"""A document with everything that a writer has to cope with. Its numbers are made up."""

import re

import numpy as np
import yaml

from reportgen.document.nodes import (
    Attachment,
    Cell,
    Document,
    Equation,
    Figure,
    Fraction,
    Items,
    Paragraph,
    Root,
    Row,
    Section,
    Serial,
    Table,
)  # fmt: skip
from reportgen.document.numbering import Scheme, number_sections
from reportgen.document.panels import Band, Curve, FittedCurve, Points
from reportgen.document.text import Run, literal
from reportgen.resources import TEMPLATES
from reportgen.style import Style

HOSTILE = ("年龄<60岁", "R&D投入", "$a_1$", "{{ 7*7 }}", "</svg><b>", "=1+1")
Y_HAT = Run("y", italic=True, accent="hat")
X_BAR = Run("x", italic=True, accent="bar")
PROSE = "其他自变量不变时，糖化血红蛋白每增加1个百分点，血糖平均增加0.638 mmol/L，两者的关联有统计学意义。"


def make_style(**changes):
    values = yaml.safe_load((TEMPLATES / "styles" / "thesis.yaml").read_text(encoding="utf-8"))
    return Style(**values | changes)


def rich(source):
    """_i_ is italic, ^s^ a superscript, ~s~ a subscript, `u` unbroken and @key@ a reference."""
    runs = []
    for position, stretch in enumerate(source.split("`")):
        for part in filter(None, re.split(r"(_.+?_|\^.+?\^|~.+?~|@.+?@)", stretch)):
            look = {"_": {"italic": True}, "^": {"script": "sup"}, "~": {"script": "sub"}}.get(part[0], {})
            if part[0] == "@":
                look = {"reference": part[1:-1]}
            runs.append(Run(part[1:-1] if look else part, unbroken=position % 2 == 1, **look))
    return tuple(runs)


def row(*cells, **options):
    return Row(tuple(cell if isinstance(cell, Cell) else Cell(rich(cell)) for cell in cells), **options)


def number(value, decimals=3):
    return Cell(literal(f"{value:.{decimals}f}".replace("-", "−")), float(value))


def paragraph(source):
    return Paragraph(rich(source))


def figure(key, count=1):
    rng = np.random.default_rng(1)
    x, grid = rng.uniform(-2, 2, 200), np.array([-2.0, 2.0])
    panel = FittedCurve(
        literal(" ".join(HOSTILE)),
        (Run("拟合值 "), Y_HAT, *rich("/(kg·m^−2^)")),
        grid,
        Curve(grid, (X_BAR, *rich("~1~=2, _R_^2^=0.60"))),
        Band(grid - 0.5, grid + 0.5, literal("95%置信带")),
        points=Points(x, x + rng.normal(0, 0.4, 200)),
    )
    return Figure(
        key, rich("血糖与_x_的散点图"), (panel,) * count, rich("注：阴影为95%置信带。"), rich("Scatter plot")
    )


def coefficients(key="coefficients"):
    header = (
        row("", Cell(rich("非标准化系数"), span=2), Cell(rich("假设检验"), span=2), ""),
        row("变量", "_B_", "_SE_", "_t_", "_P_", "95%CI"),
    )
    body = (
        row("常量", number(5.94321), number(2.829), "2.101^*^", "0.047", "0.077～11.809"),
        row(Cell(literal(HOSTILE[0])), number(-112.25), "(0.123)", "−12.5^***^", "<0.001", "−130.5～−9.1"),
        row(Cell(literal(HOSTILE[1])), "−2.036×10^−8^", "12", "0.39", "0.701", "−0.616～0.901"),
        row(Cell(rich("文化程度"), span=6), keep_with_next=True),
        row("小学", "参照", "—", "", "", "", indented=True),
        *(
            row(Cell(literal(label)), number(0.35), number(0.2), "1.72", "0.099", "1～2", indented=True)
            for label in HOSTILE[2:]
        ),
    )
    alignments = ("left", "decimal", "decimal", "decimal", "decimal", "pair")
    notes = rich("注：`_R_^2^=0.601`，`_F_=8.278`。^*^_P_<0.05。方差分析的说明很长，" + PROSE)
    return Table(key, rich("回归系数"), alignments, header, body, notes, rich("Regression coefficients"))


def numbers_table(key, rows, columns, heading="指标"):
    values = np.random.default_rng(2).normal(0, 30, (rows, columns))
    header = (row("编号", *(f"{heading}{column + 1}" for column in range(columns))),)
    body = tuple(row(f"第{index + 1}例", *map(number, line)) for index, line in enumerate(values))
    caption = rich(f"{rows}例的{columns}项指标")
    return Table(key, caption, ("left",) + ("decimal",) * columns, header, body, rich("注：数据为模拟。"))


def document(*sections, prefix="", start=1, **options):
    scheme = Scheme(
        Serial("表", "Table ", prefix, start),
        Serial("图", "Figure ", prefix, start),
        Serial("式", "", prefix, start),
        Serial(count=1),
    )
    return Document(options.pop("title", "血糖的影响因素分析"), number_sections(sections, scheme), **options)


def short_document(*blocks, **options):
    return document(Section(rich("结果"), blocks), **options)


def full_document():
    equation = Equation(
        ((Y_HAT, *rich(" = 5.943 + 0.142_x_~1~ + 0.351_x_~2~^2^ − 0.271_x_~3~")), rich("+ 0.638_x_~4~")),
        "fitted",
    )
    spread = Fraction((Run("Σ("), Run("x", italic=True), Run(" − "), X_BAR, *rich(")^2^")), rich("_n_ − 1"))
    worked = Equation(
        ((*rich("_t_ = "), Fraction(rich("_b_"), (Root(rich("_l_~xx~")),)), Run(" + "), Root((spread,))),)
    )
    statistics = "（`_B_=0.638`，`95%CI：0.134～1.143`，`_P_=0.016`）"
    methods = (
        paragraph(f"共读入27行数据，“血糖”为因变量。{PROSE}{statistics}{PROSE * 2}"),
        Paragraph(
            (Run("标签有" + "、".join(HOSTILE) + "，均数记作"), X_BAR, Run("，预测值记作"), Y_HAT, Run("。"))
        ),
    )
    model = (
        paragraph("回归方程见@fitted@，系数见@coefficients@。"),
        equation,
        worked,
        coefficients(),
        paragraph(f"散点图见@scatter@和@panels@。{PROSE}{statistics}"),
        figure("scatter"),
        figure("panels", 8),
        paragraph(PROSE * 4),
    )
    listings = (
        paragraph("各例数据见@long@，其余见@headers@、@wide@和@widest@。"),
        numbers_table("long", 50, 3),
        numbers_table("headers", 3, 7, "糖化血红蛋白/(mmol/L)"),
        numbers_table("wide", 4, 14),
        numbers_table("widest", 3, 30),
    )
    return document(
        Section(rich("资料与方法"), methods),
        Section(rich("回归分析"), (Section(rich("模型与_R_^2^"), model), Section(rich("数据"), listings))),
        Section(
            rich("结论"), (paragraph("主要发现如下："), Items((rich(PROSE), rich("尚不能认为有关联。"))))
        ),
        author="张三",
        affiliation="某大学公共卫生学院",
        date="2024年6月",
        cover=True,
        contents_title="目录",
        attachments=(Attachment("cases", ("行", "=标签", "残差"), ([2, 3], ["=1+1", "甲"], [-0.5, np.nan])),),
    )
