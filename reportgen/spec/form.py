"""The schema as a form needs it: for each key a title, a line of help, and the shape of its value."""

import inspect
import re
from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from reportgen.spec.analyses import (
    EFFECTS_KEYS,
    FAMILY_KEYS,
    KINDS,
    AnalysisOptions,
    EffectsOptions,
    InferenceOptions,
    SelectionOptions,
)
from reportgen.spec.choices import choice_name
from reportgen.spec.families import FAMILIES
from reportgen.spec.fields import Typing
from reportgen.spec.notes import Asked, Holds
from reportgen.spec.schema import Spec
from reportgen.spec.styles import DEFAULT_STYLE, built_in_styles
from reportgen.style import Style

Shape = dict[str, Any]

# The less common keys of an analysis are folded away under these titles, by the class that declares them.
_FOLDS: dict[type, str] = {
    EffectsOptions: "固定效应与工具变量",
    SelectionOptions: "筛选自变量",
    InferenceOptions: "标准误",
    AnalysisOptions: "本节的标题、样本与图表",
}
_GROUPS = {
    "描述与比较": ("baseline", "describe", "univariable", "correlation"),
    "回归": ("regression", "hierarchical", "subsets", "compare"),
    "问卷": ("scales", "mediation", "moderation"),
    "预后与诊断": ("survival", "roc"),
    "面板与计量": ("columns", "event_study"),
}


def form_schema() -> dict[str, Any]:
    groups = {kind: title for title, kinds in _GROUPS.items() for kind in kinds}
    kinds = {kind: _kind(KINDS[kind]) | {"group": groups.get(kind, "其他")} for kind in {**groups, **KINDS}}
    style = [field | {"required": False} for field in _fields(Style, notes=[Holds.TEXT])]
    styles = dict.fromkeys([DEFAULT_STYLE, *built_in_styles()])
    base = {
        "key": "base",
        "title": "样式",
        "help": "决定表格的格式和行文的习惯",
        "shape": _choices("base", styles),
    }
    return {
        "report": _fields(Spec, without="analyses"),
        "kinds": kinds,
        "style": [base, *style],
        "family_keys": {
            key: [name for name, family in FAMILIES.items() if key in family.keys]
            for key in FAMILY_KEYS - {"family"}
        }
        | {key: ["linear"] for key in EFFECTS_KEYS},
    }


def _kind(options: type[BaseModel]) -> Shape:
    """Its own keys come before those that it inherits, as they matter more."""
    named = options.model_fields["kind"]
    owners = {key: owner for owner in reversed(options.__mro__) for key in inspect.get_annotations(owner)}
    fields = _fields(options, without="kind")
    for field in fields:
        field["fold"] = _FOLDS.get(owners[field["key"]])
    fields.sort(key=lambda field: options.__mro__.index(owners[field["key"]]))
    return {"title": named.title, "help": named.description, "fields": fields}


def _fields(model: type[BaseModel], without: str = "", notes: Iterable[Holds] = ()) -> list[Shape]:
    return [
        _field(key, field, notes)
        for key, field in model.model_fields.items()
        if key != without and not field.exclude
    ]


def _field(key: str, field: FieldInfo, notes: Iterable[Holds]) -> Shape:
    description = field.description or ""
    # A description that is short, or starts with a short phrase, is its own title.
    title = field.title or re.split("[，：；（]", description)[0]
    default = field.default if field.default and isinstance(field.default, tuple) else None
    shape = _shape(key, field.annotation, [*field.metadata, *notes])
    return {
        "key": key,
        "title": title,
        "help": _help(description, title),
        "required": field.is_required(),
        "common": field.is_required() or Asked.COMMON in field.metadata,
        "default": field.default if isinstance(field.default, str | int | float) else default,
        "shape": shape,
        # Left out, such a key takes its items from elsewhere, so that an empty list says something.
        "inherits": field.default is None and shape["type"] in ("list", "mapping"),
    }


def _help(description: str, title: str) -> str:
    """Without the title again, and without what only concerns the typing of a spec."""
    text = re.sub(rf"^{re.escape(title)}([，：；]|$)", "", description)
    text = re.sub(r"，如 [\[{].*?(?=；|$)|（[a-z]+）", "", text)
    clauses = [clause for clause in text.split("；") if not re.search(r"[\[{]|\.\.|none", clause)]
    return "；".join(clauses).replace("不写", "不填")


def _shape(key: str, annotation: Any, notes: list[Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    inherited = [note for note in notes if isinstance(note, Holds | Typing)]
    if origin is Annotated:
        return _shape(key, arguments[0], [*_unpacked(arguments[1:]), *notes])
    if origin in (Union, UnionType):
        shapes = [_shape(key, member, notes) for member in arguments if member is not NoneType]
        return _either(shapes)
    if origin is Literal:
        return _choices(key, arguments)
    if origin is tuple and arguments[-1] is not Ellipsis:
        return {"type": "numbers", "count": len(arguments)}
    if origin is tuple:
        least, most = (_bound(notes, name) for name in ("min_length", "max_length"))
        return {"type": "list", "item": _shape(key, arguments[0], inherited), "least": least, "most": most}
    if origin is dict:
        keys, values = _shape(key, arguments[0], []), _shape(key, arguments[1], inherited)
        return {"type": "mapping", "keys": keys, "values": values}
    if issubclass(annotation, BaseModel):
        return {
            "type": "record",
            "title": annotation.model_config.get("title"),
            "fields": _fields(annotation),
        }
    if annotation is str:
        return {"type": "text", "holds": _holds(inherited)}
    return {"type": "boolean" if annotation is bool else "number"}


def _bound(notes: list[Any], name: str) -> int | None:
    return next(filter(None, (getattr(note, name, None) for note in notes)), None)


def _unpacked(notes: Iterable[Any]) -> Iterator[Any]:
    for note in notes:
        yield from note.metadata if isinstance(note, FieldInfo) else [note]


def _holds(notes: list[Any]) -> str | None:
    if held := [note for note in notes if isinstance(note, Holds)]:
        return held[0].value
    if Typing.PATH in notes:
        return "file"
    return "text" if {Typing.PROSE, Typing.CELLS} & set(notes) else None


def _choices(key: str, values: Iterable[str]) -> Shape:
    return {
        "type": "choice",
        "choices": [{"value": value, "name": choice_name(key, value)} for value in values],
    }


def _either(shapes: list[Shape]) -> Shape:
    """One value may stand for a list of one, so it needs no control of its own."""
    items = [shape["item"] for shape in shapes if shape["type"] == "list"]
    shapes = [shape for shape in shapes if shape not in items]
    return shapes[0] if len(shapes) == 1 else {"type": "either", "shapes": shapes}
