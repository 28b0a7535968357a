"""The JSON Schema of a spec as users write it, for completion in editors."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from reportgen.spec.schema import Spec
from reportgen.spec.shorthands import REGRESSION_KEYS
from reportgen.spec.styles import built_in_styles
from reportgen.style import Style

_TEXT = {"type": ["string", "number", "boolean"]}  # an editor reads 2020 as a number, where we keep the text
_EMPTY = {"type": "null"}


class _AsWritten(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _TEXT

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        array = super().tuple_schema(schema)
        if items := array.pop("prefixItems", None):
            return array | {"items": items}
        return {"anyOf": [array, array["items"]]}  # one value may stand for a list of one

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


def schema_text() -> str:
    """In ASCII, which a Windows shell cannot garble by decoding it in its own code page."""
    return json.dumps(_schema(), indent=1) + "\n"


def _schema() -> dict[str, Any]:
    _, generated = models_json_schema(
        [(Spec, "validation"), (Style, "validation")],
        ref_template="#/definitions/{model}",
        schema_generator=_AsWritten,
    )
    definitions = generated["$defs"]
    for definition in definitions.values():
        del definition["title"]
        definition.pop("description", None)  # the English docstring
    del definitions["Grid"]["properties"]["order"]

    style_name = {"anyOf": [{"enum": built_in_styles()}, {"type": "string"}]}
    del definitions["Style"]["required"]
    definitions["Style"]["properties"]["base"] = style_name | {"description": "作为基础的内置样式或样式文件"}

    spec = definitions.pop("Spec")
    del spec["required"]
    keys = spec["properties"]
    keys |= {key: dict(definitions["RegressionOptions"]["properties"][key]) for key in REGRESSION_KEYS}
    keys["data"] = {"anyOf": [_TEXT, _reference("DataOptions")], "description": keys["data"]["description"]}
    keys["subjects"]["anyOf"].append(_TEXT)
    keys["variables"]["additionalProperties"] = {"anyOf": [_TEXT, _reference("VariableOptions"), _EMPTY]}
    keys["style"] = {
        "anyOf": [style_name, _reference("Style")],
        "description": "内置样式的名称、样式文件的路径，或在 base 之上改动的各项",
    }
    for model in (spec, *definitions.values()):
        _allow_empty_values(model)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "reportgen 配置文件",
        **spec,
        "anyOf": [{"required": ["y", "x"]}, {"required": ["analyses"]}],
        "definitions": definitions,
    }


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/definitions/{name}"}


def _allow_empty_values(model: dict[str, Any]) -> None:
    for key, field in model["properties"].items():
        if key not in model.get("required", ()):
            notes = {name: field.pop(name) for name in ("description", "default") if name in field}
            model["properties"][key] = notes | {"anyOf": [field, _EMPTY]}
