"""Reads a spec and its style, or reports every problem in them at once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reportgen.spec.analyses import KINDS
from reportgen.spec.paths import resolve
from reportgen.spec.rules import Breach, check_analysis, check_cut, check_scale
from reportgen.spec.schema import CutOptions, ScaleOptions, Spec
from reportgen.spec.shorthands import expand
from reportgen.spec.styles import DEFAULT_STYLE, StyleReader
from reportgen.spec.tree import Fault, KeyPath, Node, Origin, from_python
from reportgen.spec.validation import validate
from reportgen.spec.yaml_file import read_yaml, refusal
from reportgen.style import Style


@dataclass(frozen=True)
class LoadedSpec:
    spec: Spec
    style: Style
    folder: Path
    stem: str
    files: tuple[Path, ...]  # the spec and the user's own style files
    tree: Node = field(repr=False, compare=False)

    def resolve(self, path_text: str) -> Path:
        return resolve(self.folder, path_text)

    def place(self, path: KeyPath, quote: str = "") -> str:
        """The line of `path`, or of the key or scalar under it that equals, else contains, `quote`."""
        if len(path) > 1 and path[0] == "wording" and path[1] not in self.tree.plain().get("wording", {}):
            path = ("style", *path)
        node = self.tree.at(path)
        texts = list(node.texts()) if quote else []
        found = [origin for text, origin in texts if text == quote]
        found += [origin for text, origin in texts if quote in text]
        return str(found[0] if found else node.origin)


def load_spec(source: Path | Mapping[str, Any]) -> LoadedSpec:
    faults: list[Fault] = []
    if isinstance(source, Mapping):
        root, folder, stem, files = from_python(source), Path.cwd(), "report", []
    else:
        root, folder, stem, files = read_yaml(source, faults), source.parent, source.stem, [source]
    entries = dict(expand(root, faults).entries)
    chosen_style = entries.pop("style", root.holding(DEFAULT_STYLE))
    spec = validate(Spec, root.holding(entries), faults)
    if "analyses" in entries:
        _check_analyses(entries["analyses"], faults)
    if "derive" in entries:
        _check_derived(entries["derive"], faults)

    styles = StyleReader(faults, files)
    entries["style"] = styles.read(chosen_style, folder)
    style = validate(Style, entries["style"], faults)
    if style:
        _check_stars(style, entries["style"], faults)
    if faults or spec is None or style is None:
        raise refusal(faults)
    return LoadedSpec(spec, style, folder, stem, tuple(styles.files), root.holding(entries))


def load_style(name: str) -> Style:
    """A built-in style, or a style file relative to the working folder."""
    faults: list[Fault] = []
    style = validate(Style, StyleReader(faults).read(Node(name, Origin("")), Path()), faults)
    if faults or style is None:
        raise refusal(faults)
    return style


# The rules run on each part that is sound by itself, so that a fault elsewhere does not hide theirs.


def _check_analyses(analyses: Node, faults: list[Fault]) -> None:
    nodes = [node for node in analyses.value if node.entries] if isinstance(analyses.value, list) else []
    kinds: dict[str, str] = {}
    for node in nodes:
        name = str(node.entries["id"].value)
        if name in kinds:
            hint = "请给每个分析不同的 id。未写 id 的分析按位置名为 analysis1、analysis2 等。"
            faults.append(Fault(node.entries["id"].origin, f"id“{name}”重复了。", hint))
        kinds.setdefault(name, str(node.entries["kind"].value))
    for node in nodes:
        model = KINDS.get(str(node.entries["kind"].value))
        if model and (options := validate(model, node, [])):
            _report(check_analysis(options, kinds), node, faults)


def _check_derived(derive: Node, faults: list[Fault]) -> None:
    for node in derive.entries.values():
        if "cut" in node.entries and (cut := validate(CutOptions, node, [])):
            _report(check_cut(cut), node, faults)
        if node.entries.keys() & {"mean", "sum"} and (scale := validate(ScaleOptions, node, [])):
            _report(check_scale(scale), node, faults)


def _check_stars(style: Style, node: Node, faults: list[Fault]) -> None:
    if list(style.stars) != sorted(set(style.stars), reverse=True):
        hint = "依次写一颗、两颗、三颗星的水准，如 stars: [0.05, 0.01, 0.001]。"
        faults.append(Fault(node.entries["stars"].origin, "stars 须从大到小排列，且不能重复。", hint))


def _report(breaches: Iterable[Breach], node: Node, faults: list[Fault]) -> None:
    faults.extend(Fault(node.at(breach.path).origin, breach.message, breach.hint) for breach in breaches)
