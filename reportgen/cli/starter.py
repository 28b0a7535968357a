"""The text of the spec that `init` writes."""

import re
from collections.abc import Iterable, Iterator, Mapping

from reportgen.cli.first_model import MAX_LEVELS, MAX_PREDICTORS, FirstModel
from reportgen.data.profile import ColumnProfile
from reportgen.spec.keyboard.scalars import quote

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
_VARIABLES = """\
# 冒号后可写报告中使用的名称，或更多设置，例如：
#   glu: {label: 血糖, unit: mmol/L, missing: [999]}
#   edu: {levels: {1: 小学, 2: 初中, 3: 高中}, reference: 小学}
variables:"""


def starter_text(data: Mapping[str, str | int], columns: list[ColumnProfile], model: FirstModel) -> str:
    described = tuple(model.variables)[:MAX_PREDICTORS]
    used = {model.response, *(model.predictors or described)}
    listed = [
        column
        for position, column in enumerate(columns)
        if position < MAX_LISTED_COLUMNS or column.name in used
    ]
    lines = [_HEAD, _OPTIONS, *_data(data), ""]
    if model.predictors:
        lines.append(f"y: {_scalar(model.response)}  # 因变量，请核对")
        lines.append("x:  # 自变量，请删去不需要的")
        lines += [f"  - {_scalar(name)}" for name in model.predictors]
        lines += [
            f"  # - {_scalar(column.name)}  # {model.passed_over[column.name]}，暂未纳入"
            for column in listed
            if column.name in model.passed_over
        ]
        lines.append(_REGRESSION_OPTIONS)
    else:
        lines.append("# 没有找到可做回归的因变量和自变量，所以先做描述统计。")
        lines += ["analyses:", "  - kind: describe", f"    variables: {_list(described)}", ""]
    lines.append(_VARIABLES)
    for column in listed:
        lines += _variable(column, model)
    if len(listed) < len(columns):
        lines.append(f"  # 另有{len(columns) - len(listed)}列未列出，同样可以使用。")
    return "\n".join(lines) + "\n"


def code_question(column: ColumnProfile, model: FirstModel) -> str:
    """How a possible missing code was answered, and how to say otherwise."""
    codes = _comment("、".join(column.suspect_codes))
    if model.declarations[column.name].missing:
        return f"{codes} 像是缺失值代码，已按缺失处理；若是真实的取值，请改为 missing: []"
    return f"“{codes}”已算作一个类别；若表示缺失，请改为 missing: {_list(column.suspect_codes)}"


def _data(data: Mapping[str, str | int]) -> list[str]:
    if len(data) == 1:
        return [f"data: {_scalar(str(data['file']))}"]
    return ["data:", *(f"  {key}: {_scalar(str(value))}" for key, value in data.items())]


def _variable(column: ColumnProfile, model: FirstModel) -> Iterator[str]:
    declared = model.declarations.get(column.name)
    if declared is None:
        yield f"  # {_comment(column.name)}：{column.note}，未使用"
        return
    settings = [f"type: {declared.type}"] if declared.type else []
    if declared.missing is not None:
        yield f"  # 请核对：{code_question(column, model)}"
        settings.append(f"missing: {_list(declared.missing)}")
    value = f" {{{', '.join(settings)}}}" if settings else ""
    yield f"  {_scalar(column.name)}:{value}  # {'；'.join(_facts(column, model))}"


def _facts(column: ColumnProfile, model: FirstModel) -> Iterator[str]:
    variable = model.variables[column.name]
    if variable.label not in column.name:
        yield _comment(variable.label)
    if variable.factor:
        levels = variable.factor.levels
        rest = f"等{len(levels)}类" if len(levels) > MAX_LEVELS else ""
        yield f"分类：{_comment('、'.join(levels[:MAX_LEVELS]))}{rest}"
    else:
        yield f"定量（{_comment(variable.unit)}）" if variable.unit else "定量"
        if 2 < column.distinct <= 7 and column.name != model.response:
            yield f"只有{column.distinct}种取值，若是类别的代码，请写 type: categorical"
    if column.missing_count and not (variable.factor and column.suspect_codes):
        yield f"缺失{column.missing_count}个"


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w./]{0,99}", text) and text != "null" else quote(text)


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(text if re.fullmatch(r'-[0-9.]+', text) else _scalar(text) for text in texts)}]"


def _comment(text: str) -> str:
    """One short line, whatever a cell holds."""
    line = "".join(mark if mark.isprintable() else " " for mark in text)
    return line if len(line) <= 100 else f"{line[:100]}…"
