"""The text of the spec that `init` writes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from reportgen.cli.starter_scales import scale_lines
from reportgen.data.columns.profile import MAX_LEVELS, ColumnProfile
from reportgen.errors import THIS_ANALYSIS, Problem
from reportgen.flow import flow
from reportgen.proposals.first_model import FirstModel
from reportgen.proposals.first_scales import Survey

SCHEMA_FILE = "reportgen.schema.json"
MAX_LISTED_COLUMNS = 150  # keeps the spec under its size limit

_HEAD = f"""\
# yaml-language-server: $schema=./{SCHEMA_FILE}
# 改好后用 reportgen build 生成报告。“#”之后是注释；删去行首的“# ”即启用该行。
"""
_OPTIONS = """\
# title: 报告的标题
# author: 作者
# style: thesis  # thesis 学位论文，medical 医学，psychology 心理学，economics 经济学
"""
_REGRESSION_OPTIONS = "# method: stepwise  # 筛选自变量：forward、backward 或 stepwise；不写则全部进入\n"
_PANEL_REMARKS = {
    "panel": "  # 像是面板数据，请核对；滞后项写作 lag(列名)",
    "filter": "  # 每个个体每年只留一份年报",
}
_VARIABLES = """\
# 冒号后可写报告中使用的名称，或更多设置，例如：
#   glu: {label: 血糖, unit: mmol/L, missing: [999]}
#   edu: {levels: {1: 小学, 2: 初中, 3: 高中}, reference: 小学}
variables:"""


def starter_text(
    settings: Mapping[str, Any],
    questions: Sequence[Problem],
    model: FirstModel,
    choices: Mapping[str, Any],
    survey: Survey,
    is_assessed: bool,
) -> str:
    """`settings` are `data` and whatever else the `questions` about the file have added.

    `choices` are the keys that they have added to the regression. `is_assessed` says that the survey's
    scales allow a `scales` analysis.
    """
    listed = [
        column
        for position, column in enumerate(model.columns)
        if position < MAX_LISTED_COLUMNS or column.name in model.used
    ]
    of_model = [question for question in questions if question.answers[0].path[0] == THIS_ANALYSIS]
    lines = [_HEAD, _OPTIONS, *(_remark(question) for question in questions if question not in of_model)]
    for key, value in settings.items():
        lines += _data(value) if key == "data" else [f"{key}: {flow(value)}{_PANEL_REMARKS.get(key, '')}"]
    lines.append("")
    lines += [*scale_lines(survey), ""] if survey.scales else []
    if model.predictors:
        main = [*_regression(model, listed, survey, of_model, choices), _REGRESSION_OPTIONS]
        if "cluster" in choices:  # selection cannot go with it
            main[-1] = ""
    else:
        lines.append("# 没有找到可做回归的因变量和自变量，所以先做描述统计。")
        main = ["kind: describe", f"variables: {flow(list(map(survey.spell, model.used)))}\n"]
    if survey.scales or not model.predictors:
        assessment = [f"  {'# ' * (not is_assessed)}- kind: scales  # 信度、效度与共同方法偏差"]
        lines += ["analyses:", *assessment * bool(survey.scales), f"  - {main[0]}"]
        lines += [f"    {line}" for line in main[1:]]
    else:
        lines += main
    lines.append(_VARIABLES)
    scales = [scale.name for scale in survey.scales]
    for column in listed:
        lines += _variable(column, survey.spell(column.name)) if column.name not in scales else ()
    for item in survey.items:
        lines += [f"  {_remark(question)}" for question in item.questions]
        lines.append(f"  {flow(survey.spell(item.name))}: {flow(item.settings)}")
    if len(listed) < len(model.columns):
        lines.append(f"  # 另有{len(model.columns) - len(listed)}列未列出，同样可以使用。")
    return "\n".join(lines) + "\n"


def _regression(
    model: FirstModel,
    listed: Sequence[ColumnProfile],
    survey: Survey,
    questions: Sequence[Problem],
    choices: Mapping[str, Any],
) -> Iterator[str]:
    yield f"y: {flow(survey.spell(model.response))}  # 因变量，请核对"
    yield from _family(model)
    yield from map(_remark, questions)
    yield from (f"{key}: {flow(value)}" for key, value in choices.items())
    yield "x:  # 自变量，请删去不需要的"
    yield from (f"  - {flow(survey.spell(name))}" for name in model.predictors)
    for column in listed:
        if reason := model.passed_over.get(column.name):
            yield f"  # - {flow(survey.spell(column.name))}  # {reason}，暂未纳入"


def _family(model: FirstModel) -> Iterator[str]:
    assert model.outcome is not None
    yield f"family: {model.outcome.family}  # {model.outcome.reason}"
    if model.outcome.time:
        yield f"time: {flow(model.outcome.time.name)}  # 随访时间，请核对"


def _remark(question: Problem) -> str:
    return f"# 请核对：{decision(question)}"


def decision(question: Problem) -> str:
    """How a question was answered, and how to say otherwise."""
    chosen, *others = question.answers
    # A column's question names the column. One about the file may only say "from here on".
    place = f"{question.place}：" if question.place and chosen.path[0] != "variables" else ""
    parts = [
        f"{_comment(place + question.message, 300).rstrip('。')}。已写入 {chosen.setting}（{chosen.when}）"
    ]
    parts += [f"{answer.when}，请把它换成 {answer.setting}" for answer in others]
    return "；".join(parts)


def _data(data: Mapping[str, object]) -> list[str]:
    if len(data) == 1:
        return [f"data: {flow(data['file'])}"]
    return ["data:", *(f"  {key}: {flow(value)}" for key, value in data.items())]


def _variable(column: ColumnProfile, name: str) -> Iterator[str]:
    if column.variable is None:
        label = f"（{_comment(column.label)}）" if name != column.name else ""
        yield f"  # {_comment(name)}{label}：{column.note}，未使用"
        return
    for question in column.questions:
        yield f"  {_remark(question)}"
    value = f" {flow(column.settings)}" if column.settings else ""
    yield f"  {flow(name)}:{value}  # {'；'.join(_facts(column, name))}"


def _facts(column: ColumnProfile, name: str) -> Iterator[str]:
    assert column.variable is not None
    if column.label not in name:
        yield _comment(column.label)
    if factor := column.variable.factor:
        rest = f"等{len(factor.levels)}类" if len(factor.levels) > MAX_LEVELS else ""
        yield f"分类：{_comment('、'.join(factor.levels[:MAX_LEVELS]))}{rest}"
        if column.is_coded:
            yield "像是类别的代码，若是数量或得分，请删去 type: categorical" + " 和 reference" * (
                "reference" in column.settings
            )
    else:
        yield f"定量（{_comment(column.unit)}）" if column.unit else "定量"
    if column.missing_count:
        yield f"缺失{column.missing_count}个"


def _comment(text: str, most: int = 100) -> str:
    """One short line, whatever a cell holds."""
    line = "".join(mark if mark.isprintable() else " " for mark in text)
    return line if len(line) <= most else f"{line[:most]}…"
