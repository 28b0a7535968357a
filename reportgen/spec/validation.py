"""Checks a tree against a model, and says in Chinese what pydantic found."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, Tag, ValidationError
from pydantic_core import ErrorDetails

from reportgen.errors import KeyPath
from reportgen.flow import flow
from reportgen.spec.analyses import KINDS
from reportgen.spec.tree import Fault, Node
from reportgen.spec.vocabulary import correction, meant, unknown_key, unknown_value

Model = TypeVar("Model", bound=BaseModel)

_BOUNDS = {"gt": "大于", "ge": "不小于", "lt": "小于", "le": "不大于"}
_EXAMPLES = {
    "analyses": "- {y: 血糖, x: [年龄, 体重]}",
    "blocks": "blocks: [[年龄, 性别], [体重]]",
    "captions": "captions: {coefficients: 血糖影响因素的回归分析}",
    "data": "data: 数据.csv（只能有一个数据文件）",
    "derive": "新变量: 身高^2，或 {mean: [题1, 题2]}（总分用 sum）、"
    "{cut: 年龄, breaks: [60]}、{winsorize: 收入}",
    "each": "each: {y: [血糖, ln(血糖)], intercept: [true, false]}",
    "export": "export: {figures: [png], tables: true}",
    "fold": "fold: {控制变量: [年龄, 性别]}",
    "levels": "levels: [小学, 初中]，或 levels: {1: 男, 2: 女}",
    "numbering": "numbering: {prefix: A., start: 1}",
    "predict": "predict: [{年龄: 12}, {年龄: 14}]，或一个数据文件的路径",
    "range": "range: [1, 5]",
    "rules": "rules: [1.5, 1, 1.5]",
    "solve": "solve: {血糖: 7}",
    "subjects": "subjects: 患者，或 subjects: {name: 患者, counter: 例}",
    "wording": "wording: {键名: 句子}；键名照 reportgen wording 所列的写在一行",
    "x": "x: [年龄, 体重]",
    "y": "y: 血糖（一个分析只有一个因变量）",
}


@dataclass(frozen=True)
class _Target:
    """What an error's location means: its keys, the model and field around it, and the type expected."""

    path: KeyPath
    model: type[BaseModel]
    field: str
    annotation: Any


def validate(model: type[Model], node: Node, faults: list[Fault]) -> Model | None:
    try:
        return model.model_validate(node.plain())
    except ValidationError as error:
        faults.extend(_explain_all(model, node, error.errors(include_url=False)))
        return None


def _explain_all(model: type[BaseModel], root: Node, errors: list[ErrorDetails]) -> Iterator[Fault]:
    located = [(error, _locate(model, error["loc"])) for error in errors]
    misspelt = {
        (*target.path[:-1], meant(target.field, _keys(target.model)))
        for error, target in located
        if error["type"] == "extra_forbidden"
    }
    parents = {target.path[:end] for _, target in located for end in range(len(target.path))}
    for error, target in located:
        # These only repeat another fault. The lack of analyses is told when shorthands are expanded.
        if error["type"] == "missing" and (target.path in misspelt or target.path == ("analyses",)):
            continue
        if error["type"] == "too_short" and target.path in parents:
            continue
        yield _explain(error, target, root)


def _keys(model: type[BaseModel]) -> list[str]:
    return [key for key, field in model.model_fields.items() if not field.exclude]


def _alternatives(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Annotated:
        return _alternatives(get_args(annotation)[0])
    if get_origin(annotation) not in (Union, UnionType):
        return [annotation]
    members = [member for member in get_args(annotation) if member is not NoneType]
    return members if len(members) > 1 else _alternatives(members[0])


def _locate(model: type[BaseModel], location: KeyPath) -> _Target:
    path: list[str | int] = []
    field = ""
    annotation: Any = model
    for step in location:
        annotation, *others = alternatives = _alternatives(annotation)
        if others:  # the step names an alternative, not a key
            tagged = (member for member in alternatives if Tag(str(step)) in get_args(member))
            annotation = next(tagged, None) or KINDS[str(step)]
            continue
        path.append(step)
        if get_origin(annotation) in (tuple, dict):
            annotation = get_args(annotation)[get_origin(annotation) is dict]
        else:
            model, field = annotation, str(step)
            annotation = model.model_fields[field].annotation if field in model.model_fields else None
    return _Target(tuple(path), model, field, annotation)


def _explain(error: ErrorDetails, target: _Target, root: Node) -> Fault:
    node = replace(root.at(target.path), origin=root.origin_of(target.path))
    kind, context, key = error["type"], error.get("ctx", {}), target.field
    given = str(error["input"])
    if kind == "extra_forbidden":
        beside = root.at(target.path[:-1]).entries
        return _misplaced(target, node) or unknown_key(key, node.origin, _keys(target.model), beside)
    if kind == "union_tag_invalid" and "kind" in node.entries and key == "analyses":
        return unknown_value("kind", context["tag"], node.entries["kind"].origin, KINDS)
    if isinstance(error["input"], str | int | float):
        if kind == "literal_error":
            return unknown_value(key, given, node.origin, get_args(_alternatives(target.annotation)[0]))
        if kind.startswith("bool_"):
            return unknown_value(key, given, node.origin, ("true", "false"))
        if kind in ("float_parsing", "int_parsing", "int_from_float", "int_parsing_size", "finite_number"):
            return _not_a_number(key, given, node, "整数" if kind.startswith("int") else "数字")

    description = target.model.model_fields[key].description
    about = f"{key}（{description}）" if description else key
    if target.path[-1] != key and isinstance(target.path[-1], str):
        about = f"{key} 中“{target.path[-1]}”"
    example = f"写法如：{_EXAMPLES[key]}" if key in _EXAMPLES else ""
    if bound := next((name for name in _BOUNDS if name in context), None):
        limit = f"{_BOUNDS[bound]} {context[bound]:g}"
        return Fault(node.origin, f"{about}不能是 {given}。", f"请写一个{limit} 的数。")
    if kind == "missing" and isinstance(target.path[-1], str):
        return Fault(node.origin, f"缺少 {about}。", example or f"请写上“{key}: …”。")
    if kind == "string_too_long":
        return Fault(node.origin, f"{about}最多{context['max_length']}个字符。", "请写得短一些。")
    if kind == "too_long":
        return Fault(node.origin, f"{about}最多{context['max_length']}项。", "请删去多出的项。")
    if kind == "too_short" and (parted := _parted(node)) != node.origin.text:
        example = f"即把这一行改为：{parted}"
    if kind in ("too_short", "missing"):
        message = f"至少要有{context['min_length']}项" if context else "的项数不够"
        return Fault(node.origin, f"{about}{message}。", f"各项之间用英文逗号分隔。{example}")
    if error["input"] in (None, ""):
        return Fault(node.origin, f"{about}中有一项是空的。", f"请补上内容，或删去这一项。{example}")
    return Fault(node.origin, f"{about}的写法不对。", example or _expected_shape(kind))


def _parted(node: Node) -> str:
    """The node's line, with its one value parted at each full-width comma."""
    joined = "".join(text for text, _ in node.texts())
    items = re.split("[，、；]", joined)
    if len(items) == 1:
        return node.origin.text
    listed = flow([item.strip() for item in items if item.strip()])
    pattern = rf"\[\s*{re.escape(joined)}\s*\]|(?<=: ){re.escape(joined)}"
    return re.sub(pattern, lambda _: listed, node.origin.text, count=1)


def _misplaced(target: _Target, node: Node) -> Fault | None:
    """A key that belongs to another kind of analysis."""
    own = next((kind for kind, options in KINDS.items() if options is target.model), None)
    owners = [kind for kind, options in KINDS.items() if target.field in options.model_fields]
    if own is None or not owners:
        return None
    hint = f"请删去它，或改写 kind。{target.field} 可用于：{'、'.join(owners)}。"
    return Fault(node.origin, f"kind 为 {own} 的分析没有 {target.field} 这个键。", hint)


def _not_a_number(key: str, given: str, node: Node, noun: str) -> Fault:
    plain = unicodedata.normalize("NFKC", given).translate(str.maketrans("。,−", "..-"))
    hint = f"请只写一个{noun}，不带单位、百分号或其他文字。"
    if plain != given and plain.lstrip("-").replace(".", "", noun == "数字").isdecimal():
        hint = correction(node.origin, given, plain, key)
    return Fault(node.origin, f"{key} 应是{noun}，不能是“{given}”。", hint)


def _expected_shape(kind: str) -> str:
    if kind == "tuple_type":
        return "这里应是一个列表，写作 [甲, 乙]。"
    if kind in ("dict_type", "model_type"):
        return "这里应是“键: 值”，写在花括号内，或另起一行并缩进。"
    return "这里应是单个值，而不是列表或“键: 值”。若括号或冒号是内容的一部分，请用英文单引号把内容括起来。"
