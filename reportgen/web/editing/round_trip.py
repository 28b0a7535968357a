"""ruamel.yaml, set to read a spec as we do: every scalar is text, so `010` and `no` come back unchanged."""

import io
import json
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import MappingNode, ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, ScalarString, SingleQuotedScalarString
from ruamel.yaml.tag import Tag

from reportgen.errors import KeyPath
from reportgen.flow import flow

_JSON_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")


class _AllText(VersionedResolver):
    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value:
            return self.DEFAULT_SCALAR_TAG
        if kind is ScalarNode and implicit[0]:
            return Tag(suffix="tag:yaml.org,2002:null")
        return super().resolve(kind, value, implicit)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AllText
    yaml.preserve_quotes = True
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    yaml.width = 1 << 20
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.emitter.MAX_SIMPLE_KEY_LENGTH = 1000  # a column may be named by a whole question
    return yaml


def load(text: str) -> CommentedMap:
    yaml = _yaml()
    root = next((node for node in yaml.compose_all(text) if isinstance(node, MappingNode)), None)
    if root is None:
        return CommentedMap()
    # Pasted answers may each have brought a `variables` of their own.
    repeated = [entry for entry in root.value if entry[0].value == "variables"]
    for entry in repeated[1:]:
        repeated[0][1].value += entry[1].value
        root.value.remove(entry)
    return yaml.constructor.construct_document(root)


def dump(root: CommentedMap) -> str:
    stream = io.StringIO()
    if root:
        _yaml().dump(root, stream)
    return stream.getvalue()


def as_json(value: Any, indent: str, depth: int = 1) -> str:
    """Numbers keep their spelling, which `json.dumps` would not: 0.10 may be the name of a level."""
    if not isinstance(value, dict | list):
        is_literal = value is None or (not isinstance(value, ScalarString) and _JSON_LITERAL.fullmatch(value))
        return (value or "null") if is_literal else json.dumps(value, ensure_ascii=False)
    is_mapping = isinstance(value, dict)
    items = list(value.values()) if isinstance(value, dict) else value
    heads = [f"{json.dumps(key, ensure_ascii=False)}: " if is_mapping else "" for key in value]
    parts = [head + as_json(item, indent, depth + 1) for head, item in zip(heads, items, strict=True)]
    inside = ", ".join(parts)
    if indent and (depth == 1 or any(isinstance(item, dict | list) for item in items)):
        inside = ",".join(f"\n{indent * depth}{part}" for part in parts) + f"\n{indent * (depth - 1)}"
    return f"{{{inside}}}" if is_mapping else f"[{inside}]"


def styled(value: Any, path: KeyPath, like: Any = None) -> Any:
    """A new value as the manual would write it there, or in the manner of the one that it replaces."""
    if not isinstance(value, dict | list):
        return scalar(value)
    node: Any
    if isinstance(value, dict):
        node = CommentedMap((scalar(key), styled(item, (*path, key))) for key, item in value.items())
    else:
        node = CommentedSeq(styled(item, (*path, index)) for index, item in enumerate(value))
    is_block = (path[0] == "analyses" and len(path) < 3) or (len(path) == 1 and isinstance(value, dict))
    if like and type(like) is type(node):
        is_block = not like.fa.flow_style()
    if is_block:
        node.fa.set_block_style()
    else:
        node.fa.set_flow_style()
    return node


def scalar(value: Any) -> Any:
    """In quotes wherever the repair of Chinese punctuation might take it for something else."""
    if value is None:
        return None
    text = value if isinstance(value, str) else flow(value)
    if flow(text) == text:
        return text
    return SingleQuotedScalarString(text) if text.isprintable() else DoubleQuotedScalarString(text)
