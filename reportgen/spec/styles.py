"""The `style` key: a built-in name, a style file, or values laid over either."""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from reportgen.errors import InputError
from reportgen.resources import TEMPLATES
from reportgen.spec.paths import resolve
from reportgen.spec.shorthands import without_empty
from reportgen.spec.tree import Fault, Node
from reportgen.spec.vocabulary import correction, meant, unknown_key
from reportgen.spec.yaml_file import read_yaml, refusal
from reportgen.style import Style

DEFAULT_STYLE = "thesis"
MAX_STYLE_FILES = 8

_FOLDER = TEMPLATES / "styles"
_KEYS = ("base", *Style.model_fields)


def built_in_styles() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


@cache
def _built_in(path: Path) -> Node:
    faults: list[Fault] = []
    root, _ = read_yaml(path, faults)
    if faults:
        raise refusal(faults)
    return root


@dataclass
class StyleReader:
    faults: list[Fault]
    files: list[Path] = field(default_factory=list)  # the user's own, in the order read

    def read(self, style: Node, folder: Path) -> Node:
        """Every value of the style, each with the origin of the layer that set it."""
        own = without_empty(style.entries) if isinstance(style.value, dict) else {"base": style}
        base = own.pop("base", style.holding(DEFAULT_STYLE))
        return style.holding(self._overlay(self._named(base, folder), own))

    def _named(self, name: Node, folder: Path) -> dict[str, Node]:
        if name.value == DEFAULT_STYLE:
            return _built_in(_FOLDER / f"{DEFAULT_STYLE}.yaml").entries
        path = self._find(name, folder)
        if path is None:
            return self._named(name.holding(DEFAULT_STYLE), folder)
        try:
            layer = read_yaml(path, self.faults)[0] if path in self.files else _built_in(path)
        except InputError as error:
            raise InputError(*dict.fromkeys(refusal(self.faults).problems + error.problems)) from None
        return self.read(layer, path.parent).entries

    def _find(self, name: Node, folder: Path) -> Path | None:
        text, names = str(name.plain()), built_in_styles()
        if text in names:
            return _FOLDER / f"{text}.yaml"
        try:
            path = resolve(folder, text)
        except InputError as error:
            self.faults += (Fault(name.origin, problem.message, problem.hint) for problem in error.problems)
            return None
        if not isinstance(name.value, str) or not os.path.isfile(path):
            right = None if path.suffix else meant(text, names)
            listed = f"内置样式有：{'、'.join(names)}；自己的样式文件请写出相对于本文件的路径。"
            hint = correction(name.origin, text, right, "base") if right else listed
            self.faults.append(Fault(name.origin, f"“{text}”不是内置样式，也找不到这个样式文件。", hint))
            return None
        if path in self.files or len(self.files) >= MAX_STYLE_FILES:
            message = f"样式文件的 base 形成了循环，或超过{MAX_STYLE_FILES}层。"
            self.faults.append(Fault(name.origin, message, "请把 base 改为一个内置样式。"))
            return None
        self.files.append(path)
        return path

    def _overlay(self, base: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
        merged = dict(base)
        for key, node in own.items():
            if key not in _KEYS:
                self.faults.append(unknown_key(key, node.origin, _KEYS, own))
            elif key == "wording" and isinstance(node.value, dict):
                merged[key] = node.holding(base[key].entries | without_empty(node.value))
            elif key == "hide":
                merged[key] = node.holding([*base[key].items, *node.items])
            elif key == "stars" and not isinstance(node.value, list):
                merged[key] = node.holding([node])
            else:
                merged[key] = node
        return merged
