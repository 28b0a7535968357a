"""Sentences by key.

An entry is a Jinja template of names and our filters alone. It is parsed but never compiled or run, and the
values go in after its markup is read, so no label or override can act as code or markup.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import jinja2
import yaml
from jinja2 import nodes

from reportgen.document.nodes import Equation, Figure, Table
from reportgen.document.text import Run, Text, literal
from reportgen.errors import InputError, Problem, suggest
from reportgen.resources import TEMPLATES
from reportgen.wording.numbers import Number, fixed

MAX_ENTRY_LENGTH = 2000


@dataclass(frozen=True)
class Name:
    """Text that reads differently in an English caption."""

    text: Text
    english: Text


# A list is an enumeration: 甲、乙和丙. A table, figure or equation stands for its number.
Value = str | int | Text | Number | Name | Table | Figure | Equation | list["Value"]

_MARKUP = re.compile(r"\*([A-Za-zΑ-ω]{1,4})([\u0302\u0304]?)\*|([_^])\{(\*?)([^{}*]+)\*?\}")
_DEGREES = {"规模": "大小", "年龄": "大小", "年限": "长短", "时长": "长短", "病程": "长短"}
_ACCENTS: dict[str, Literal["", "bar", "hat"]] = {"": "", "\u0302": "hat", "\u0304": "bar"}
_SYNTAX_HINT = "句子中只能有文字、{{ 名称 }}，以及过滤器 {{ 名称 | decimals(2) }} 和 {{ 名称 | sub }}。"


@dataclass(frozen=True)
class _Slot:
    name: str
    decimals: int | None = None
    subscript: bool = False


@cache
def load_entries() -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted((TEMPLATES / "wording").glob("*.yaml"))
    return {key: text for file in files for key, text in yaml.load(file.read_bytes(), loader).items()}


def markup(string: str) -> Text:
    """*P* is italic, *x̄* accented, _{a} a subscript and ^{2} a superscript."""
    runs: list[Run] = []
    position = 0
    for match in _MARKUP.finditer(string):
        runs += literal(string[position : match.start()])
        letters, accent, script, italic, scripted = match.groups()
        if letters:
            runs.append(Run(letters, italic=True, accent=_ACCENTS[accent]))
        else:
            runs.append(Run(scripted, italic=bool(italic), script="sub" if script == "_" else "sup"))
        position = match.end()
    return (*runs, *literal(string[position:]))


@cache
def _parse(source: str) -> tuple[Text | _Slot, ...]:
    """Raises ValueError on anything but text, names and our filters."""
    if "{{" not in source and "{%" not in source:
        return (markup(source),)
    try:
        statements = _environment().parse(source).body
    except (jinja2.TemplateSyntaxError, RecursionError):
        raise ValueError(source) from None
    if not all(isinstance(statement, nodes.Output) for statement in statements):
        raise ValueError(source)
    pieces = (node for statement in statements for node in statement.iter_child_nodes())
    return tuple(
        markup(node.data) if isinstance(node, nodes.TemplateData) else _slot(node) for node in pieces
    )


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment()


def _slot(node: nodes.Node) -> _Slot:
    match node:
        case nodes.Name(name=name):
            return _Slot(name)
        case nodes.Filter(name="sub", args=[], kwargs=[], node=nodes.Node() as inner):
            return replace(_slot(inner), subscript=True)
        case nodes.Filter(name="decimals", args=[nodes.Const(value=int(places))], node=nodes.Node() as inner):
            if 0 <= places <= 12:
                return replace(_slot(inner), decimals=places)
    raise ValueError(node)


def as_text(value: Value, english: bool = False) -> Text:
    match value:
        case tuple():
            return value
        case Name():
            return value.english if english else value.text
        case Number():
            return value.text
        case int():
            return (Run(str(value), value=value),)
        case Table() | Figure() | Equation():
            return (Run("", reference=value.key, unbroken=True),)
        case list():
            items = [as_text(item, english) for item in value]
            comma, conjunction = (", ", " and ") if english else ("、", "和")
            return join([join(items[:-1], comma), *items[-1:]], conjunction)
    return literal(str(value))


def _suited(before: list[Run], words: Text) -> list[Run]:
    """With a sentence's words after a name: 年龄组 takes no second 组, and 规模 is 大 rather than 高."""
    if not before or not words or not words[0].text:
        return [*before, *words]
    *earlier, name = before
    rest = words[0].text
    if name.text.endswith("分组"):
        rest = re.sub("^分?组", "", rest)
    elif rest.startswith("分组"):
        name = replace(name, text=re.sub("(?<=..)组$", "", name.text))
    elif name.text.endswith("时间") and re.match("(?:显著)?[高低]于", rest):
        rest = rest.replace("高于", "长于", 1) if "高于" in rest[:4] else rest.replace("低于", "短于", 1)
    elif (degrees := _DEGREES.get(name.text[-2:])) and re.match("[越较][高低]", rest):
        rest = rest[0] + degrees[rest[1] == "低"] + rest[2:]
    return [*earlier, name, *([replace(words[0], text=rest)] if rest else []), *words[1:]]


def join(values: Sequence[Value], separator: str = "") -> Text:
    runs: list[Run] = []
    for text in filter(None, map(as_text, values)):
        runs += (*literal(separator if runs else ""), *text)
    return tuple(runs)


@dataclass(frozen=True)
class Slip:
    """An override that cannot be used: its key, or a name in it, does not exist."""

    key: str
    name: str  # empty if the key is at fault
    hint: str


class Catalogue:
    def __init__(self, layers: Sequence[Mapping[str, str]], constants: Mapping[str, Value]) -> None:
        """Of the layers of overrides, the first that can be used wins."""
        self.layers = layers
        self.constants = constants
        self.prefixes: Sequence[str] = ()
        self.suffixes: Sequence[str] = ()  # likewise, of the entry so chosen
        overrides = [entry for layer in layers for entry in layer.items()]
        if problems := [problem for key, text in overrides if (problem := _fault(key, text))]:
            raise InputError(*problems)
        self.slips = {
            key: Slip(key, "", suggest(key, load_entries(), listed="键名如"))
            for key, _ in overrides
            if key not in load_entries()
        }

    def preferring(self, prefixes: Sequence[str], constants: Mapping[str, Value]) -> "Catalogue":
        """An entry under one of these prefixes, the first that has one, takes the place of the bare key's."""
        catalogue = copy(self)
        catalogue.prefixes = prefixes
        catalogue.constants = {**self.constants, **constants}
        return catalogue

    def say(self, key: str, /, **values: Value) -> Text:
        """A key that ends in _en takes the English form of each name."""
        key = next((own for prefix in self.prefixes if (own := f"{prefix}.{key}") in load_entries()), key)
        key = next((own for suffix in self.suffixes if (own := f"{key}.{suffix}") in load_entries()), key)
        if key.startswith("word.") and (word := self.constants.get(key.removeprefix("word."))):
            return as_text(word)
        runs: list[Run] = []
        for piece in self._usable(key, values):
            runs = (
                [*runs, *self._fill(key, piece, values)] if isinstance(piece, _Slot) else _suited(runs, piece)
            )
        return tuple(runs)

    def _usable(self, key: str, values: Mapping[str, Value]) -> tuple[Text | _Slot, ...]:
        for source in (layer[key] for layer in self.layers if key in layer):
            names = (piece.name for piece in _parse(source) if isinstance(piece, _Slot))
            unknown = next((name for name in names if self._value(name, values) is None), None)
            if unknown is None:
                return _parse(source)
            hint = suggest(unknown, [*values, *self.constants], listed="这句话可用的名称有")
            self.slips.setdefault(key, Slip(key, unknown, hint))
        return _parse(load_entries()[key])

    def _value(self, name: str, values: Mapping[str, Value]) -> Value | None:
        if (value := values.get(name, self.constants.get(name))) is not None:
            return value
        # The entries under word. serve every sentence, and are plain text so that none can loop.
        key = f"word.{name}"
        if key not in load_entries():
            return None
        return markup(next(layer[key] for layer in (*self.layers, load_entries()) if key in layer))

    def _fill(self, key: str, slot: _Slot, values: Mapping[str, Value]) -> Text:
        value = self._value(slot.name, values)
        assert value is not None, f"{key} was given no {slot.name}"
        if slot.decimals is not None and isinstance(value, Number) and value.value is not None:
            value = fixed(value.value, slot.decimals)
        text = as_text(value, key.endswith("_en"))
        return tuple(replace(run, script="sub") for run in text) if slot.subscript else text


Say = Callable[..., Text]


def _fault(key: str, text: str) -> Problem | None:
    if len(text) > MAX_ENTRY_LENGTH:
        return Problem(
            f"“{key}”的句子超过了{MAX_ENTRY_LENGTH}字。", hint="较长的文字请写在 comment 中。", quote=key
        )
    try:
        _parse(text)
    except ValueError:
        return Problem(f"“{key}”的句子写法有误。", hint=_SYNTAX_HINT, quote=key)
    return None
