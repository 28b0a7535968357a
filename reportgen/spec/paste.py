"""An answer as an edit of the user's own spec, whichever way that is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import yaml

from reportgen.errors import Answer
from reportgen.flow import flow
from reportgen.spec.keyboard.lines import repair
from reportgen.spec.shorthands import SHORT_KEYS

Entry = tuple[yaml.Node, yaml.Node]


@dataclass(frozen=True)
class _Edit:
    """One line takes the place of `lines[start:stop]`."""

    start: int
    stop: int
    line: str
    aligned_with: int  # the line whose indent it takes
    deeper: int = 0  # the width of that line's "- "


def instruct_for_file(answer: Answer, name: str, typed: str, analysis: int | None = None) -> str:
    """The answer's path starts at the top, or in the `analysis` at that place in the list."""
    text, _ = repair(typed)
    lines = text.split("\n")
    documents = yaml.compose_all(text, Loader=yaml.BaseLoader)
    root = next(node for node in documents if isinstance(node, yaml.MappingNode))
    if analysis is None:
        edit = _edit(lines, None, root, answer, 0)
    else:
        edit = _edit_analysis(lines, root, analysis, answer)
    if edit.start == edit.stop:
        is_last = not "".join(lines[edit.start :]).strip()
        where = f"在 {name} 末尾加一行" if is_last else f"在 {name} 第{edit.start}行之后加一行"
    elif edit.stop == edit.start + 1:
        where = f"把 {name} 第{edit.stop}行改为"
    else:
        where = f"把 {name} 第{edit.start + 1}～{edit.stop}行改为"
    model = typed.split("\n")[edit.aligned_with]
    indent = model.removesuffix(model.lstrip()) + " " * edit.deeper
    return f"{where}：{indent}{edit.line.lstrip()}"


def instruct_for_analysis(answer: Answer, position: int) -> str:
    return f"写 spec['analyses'][{position}][{answer.path[0]!r}] = {answer.value!r}"


def instruct_for_dict(answer: Answer, spec: dict[str, Any]) -> str:
    """`spec` has its shorthands expanded. The entry that may be one is given whole."""
    *parents, key = answer.path
    path, value = [key], answer.value
    if parents:
        held: Any = spec
        for depth, parent in enumerate(parents, 1):
            path, held = parents[:depth], held.get(parent)
            if held is None:
                break
        kept = {name: item for name, item in (held or {}).items() if item is not None}
        value = kept | _nested(answer.path[len(path) :], answer.value)
    return f"写 spec{''.join(f'[{step!r}]' for step in path)} = {value!r}"


def _nested(path: Sequence[str], value: Any) -> Any:
    for key in reversed(path):
        value = {key: value}
    return value


def _find(mapping: yaml.Node, path: Sequence[str]) -> Entry | None:
    """Of a repeated key, the entry that holds the rest of the path."""
    entries = [entry for entry in mapping.value if entry[0].value == path[0]]
    holders = (
        (key, value)
        for key, value in entries
        if len(path) > 1 and isinstance(value, yaml.MappingNode) and _find(value, path[1:])
    )
    return next(holders, entries[0] if entries else None)


def _edit(lines: list[str], parent: yaml.Node | None, mapping: Any, answer: Answer, depth: int) -> _Edit:
    path = answer.path[depth:]
    wanted = _nested(path[1:], answer.value)
    entry = _find(mapping, path)
    if entry is None:
        return _add(lines, parent, mapping, f"{flow(path[0])}: {flow(wanted)}")
    key, value = entry
    if len(path) > 1 and isinstance(value, yaml.MappingNode):
        return _edit(lines, key, value, answer, depth + 1)
    is_empty = value.value == "" or (value.value in ("~", "null") and not getattr(value, "style", None))
    if len(path) > 1 and not is_empty:
        wanted = {SHORT_KEYS[answer.path[0]]: value.value.strip()} | wanted
    return _splice(lines, key.start_mark, _end(value), f"{flow(key.value)}: {flow(wanted)}")


def _edit_analysis(lines: list[str], root: yaml.Node, position: int, answer: Answer) -> _Edit:
    listed = [value for key, value in root.value if key.value == "analyses"]
    analyses = [node.value if isinstance(node, yaml.SequenceNode) else [node] for node in listed]
    mapping = list(chain(*analyses))[position]
    if mapping.flow_style or _find(mapping, answer.path):
        return _edit(lines, None, mapping, answer, 0)
    end = _end(mapping)
    after = end.line + bool(end.column)
    key = mapping.value[-1][0].start_mark
    return _Edit(after, after, answer.setting, key.line, len(lines[key.line][: key.column].lstrip()))


def _add(lines: list[str], parent: yaml.Node | None, mapping: Any, entry: str) -> _Edit:
    if mapping.flow_style:
        if not mapping.value:
            return _splice(lines, mapping.start_mark, mapping.end_mark, f"{{{entry}}}")
        end = _end(mapping.value[-1][1])
        return _splice(lines, end, end, f", {entry}")
    after = parent.end_mark.line + 1 if parent else mapping.end_mark.line + bool(mapping.end_mark.column)
    return _Edit(after, after, entry, mapping.start_mark.line)


def _end(node: Any) -> Any:
    """Where a value's own text ends. A block's mark lies beyond it, at the next key."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.end_mark
    last = node.value[-1]
    return _end(last[1] if isinstance(node, yaml.MappingNode) else last)


def _splice(lines: list[str], start: Any, end: Any, text: str) -> _Edit:
    before = lines[start.line][: start.column]
    if end.line > start.line and not end.column:  # block text ends with its line break
        return _Edit(start.line, end.line, before + text, start.line)
    return _Edit(
        start.line, end.line + 1, (before + text + lines[end.line][end.column :]).rstrip(), start.line
    )
