"""Reads a spec and its style, or reports every problem in them at once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from reportgen.data.spelling import read_coding
from reportgen.data.text import fold
from reportgen.errors import THIS_ANALYSIS, Answer, KeyPath
from reportgen.spec.analyses import KINDS
from reportgen.spec.breach import Breach
from reportgen.spec.paste import instruct_for_analysis, instruct_for_dict, instruct_for_file
from reportgen.spec.paths import resolve
from reportgen.spec.rules import check_analysis, check_cut
from reportgen.spec.scales import check_scale
from reportgen.spec.schema import CutOptions, ScaleOptions, Spec
from reportgen.spec.shorthands import expand, without_empty
from reportgen.spec.styles import DEFAULT_STYLE, StyleReader
from reportgen.spec.tree import Fault, Node, Origin, from_python
from reportgen.spec.validation import validate
from reportgen.spec.vocabulary import meant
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
    text: str = field(repr=False, compare=False)  # as typed; empty for a dict
    lists_analyses: bool  # or has its one regression at the top level

    def resolve(self, path_text: str) -> Path:
        return resolve(self.folder, path_text)

    def place(self, path: KeyPath, quote: str = "") -> str:
        return str(self.origin(path, quote))

    def origin(self, path: KeyPath, quote: str = "") -> Origin:
        """The line of `path`, or of the key or scalar under it that equals, else contains, `quote`."""
        if len(path) > 1 and path[0] == "wording" and path[1] not in self.tree.plain().get("wording", {}):
            path = ("style", *path)
        node = self.tree.at(path)
        texts = list(node.texts()) if quote else []
        found = [origin for text, origin in texts if text == quote]
        found += [origin for text, origin in texts if quote in text]
        return found[0] if found else node.origin

    def instructed(self, answer: Answer, within: KeyPath = ()) -> Answer:
        """The answer with the line to paste into this spec. `within` is the path of the analysis at hand."""
        if answer.path[0] != THIS_ANALYSIS:
            return _instructed(answer, self.tree, self.text)
        inner = replace(answer, path=answer.path[1:])
        position = int(within[1]) if self.lists_analyses else 0
        if not self.lists_analyses:
            instruction = _instructed(inner, self.tree, self.text).instruction
        elif self.text:
            instruction = instruct_for_file(inner, self.tree.origin.name, self.text, position)
        else:
            instruction = instruct_for_analysis(inner, position)
        return replace(answer, instruction=instruction, analysis=position)


def _instructed(answer: Answer, tree: Node, text: str) -> Answer:
    if text:
        return replace(answer, instruction=instruct_for_file(answer, tree.origin.name, text))
    return replace(answer, instruction=instruct_for_dict(answer, tree.plain()))


def load_spec(source: Path | Mapping[str, Any]) -> LoadedSpec:
    faults: list[Fault] = []
    if isinstance(source, Mapping):
        root, text = from_python(source), ""
        folder, stem, files = Path.cwd(), "report", []
    else:
        root, text = read_yaml(source, faults)
        folder, stem, files = source.parent, source.stem, [source]
    entries = dict(expand(root, faults).located().entries)
    chosen_style = entries.pop("style", root.holding(DEFAULT_STYLE))
    _check_weights(entries, faults)
    spec = validate(Spec, root.holding(entries), faults)
    if "analyses" in entries:
        _check_analyses(entries["analyses"], faults)
    if "derive" in entries:
        _check_derived(entries["derive"], faults)

    if "variables" in entries:
        _check_labels(
            entries["variables"], faults, partial(_instructed, tree=root.holding(entries), text=text)
        )

    styles = StyleReader(faults, files)
    entries["style"] = styles.read(chosen_style, folder)
    style = validate(Style, entries["style"], faults)
    if style:
        _check_stars(style, entries["style"], faults)
    if faults or spec is None or style is None:
        raise refusal(faults)
    lists_analyses = "analyses" in without_empty(root.entries)
    tree = root.holding(entries)
    return LoadedSpec(spec, style, folder, stem, tuple(styles.files), tree, text, lists_analyses)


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


def _check_weights(entries: dict[str, Node], faults: list[Fault]) -> None:
    """The three kinds give different standard errors, so none is guessed."""
    analyses = entries["analyses"].items if "analyses" in entries else []
    for holder in (entries, *(analysis.entries for analysis in analyses)):
        node = holder.get("weights")
        if (
            node is None
            or node.value is None
            or (isinstance(node.value, str) and meant(node.value, ["none"]))
        ):
            continue
        if sum(given.value not in (None, "") for given in node.entries.values()) != 1:
            name = node.value if isinstance(node.value, str) else "列名"
            hint = (
                f"每行代表若干个相同的观测，写 weights: {{frequency: {name}}}；抽样调查的权重，"
                f"写 weights: {{probability: {name}}}；与方差成反比的权重，写 weights: {{analytic: {name}}}。"
            )
            faults.append(Fault(node.origin, "weights 须写明一种权重及其所在的列。", hint))
            del holder["weights"]


def _check_derived(derive: Node, faults: list[Fault]) -> None:
    for node in derive.entries.values():
        if "cut" in node.entries and (cut := validate(CutOptions, node, [])):
            _report(check_cut(cut), node, faults)
        if node.entries.keys() & {"mean", "sum"} and (scale := validate(ScaleOptions, node, [])):
            _report(check_scale(scale), node, faults)


def _check_labels(variables: Node, faults: list[Fault], instructed: Callable[[Answer], Answer]) -> None:
    """A list of codes in the place of a label would leave the codes to be fitted as a quantity."""
    for name, node in variables.entries.items():
        label = node.entries.get("label")
        if label and isinstance(label.value, str) and (coding := read_coding(fold(label.value))):
            others = {
                key: value for key, value in node.plain().items() if value is not None and key != "label"
            }
            answer = Answer(("variables", name), {"levels": coding} | others, "代码的含义要写在 levels 中")
            message = f"“{label.value}”会被当成“{name}”在报告中的名称。"
            faults.append(Fault(label.origin, message, "", (instructed(answer),)))


def _check_stars(style: Style, node: Node, faults: list[Fault]) -> None:
    if list(style.stars) != sorted(set(style.stars), reverse=True):
        hint = "依次写一颗、两颗、三颗星的水准，如 stars: [0.05, 0.01, 0.001]。"
        faults.append(Fault(node.entries["stars"].origin, "stars 须从大到小排列，且不能重复。", hint))


def _report(breaches: Iterable[Breach], node: Node, faults: list[Fault]) -> None:
    faults.extend(Fault(node.origin_of(breach.path), breach.message, breach.hint) for breach in breaches)
