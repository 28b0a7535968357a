"""From the spec as users write it to the one shape that the schema knows."""

from typing import get_args

from reportgen.spec.analyses import KINDS, RegressionOptions
from reportgen.spec.schema import Spec
from reportgen.spec.tree import Fault, Node
from reportgen.spec.vocabulary import meant, unknown_key
from reportgen.style import Part

REPORT_KEYS = (*Spec.model_fields, "style")
REGRESSION_KEYS = tuple(key for key in RegressionOptions.model_fields if key not in REPORT_KEYS)
# The key that a lone value stands for, in `data`, in `subjects` and in each entry of `variables`.
SHORT_KEYS = {"data": "file", "subjects": "name", "variables": "label"}

_ANALYSIS_KEYS = {key for options in KINDS.values() for key in options.model_fields}
_LIST_THEM = (
    "请把每个分析写在 analyses 之下，各以“- ”开头并缩进，如“  - {kind: describe, variables: [甲, 乙]}”。"
)


def expand(root: Node, faults: list[Fault]) -> Node:
    given = _known_entries(root, faults)
    report = {key: node for key, node in given.items() if key in REPORT_KEYS and node.value is not None}
    regression = {key: node for key, node in given.items() if key in REGRESSION_KEYS}
    filled = {key: node for key, node in regression.items() if node.value is not None}

    if "analyses" in report:
        for key, node in filled.items():
            message = f"已有 analyses 时，{key} 不能写在最外层。"
            faults.append(
                Fault(
                    node.origin, message, "请把它移到 analyses 下所属的那个分析中，并与该分析的其他键对齐。"
                )
            )
        report["analyses"] = _analyses(report["analyses"], faults)
    elif "kind" in filled and filled["kind"].value != "regression":
        faults.append(Fault(filled["kind"].origin, "只有回归分析可以写在最外层。", _LIST_THEM))
    elif regression:
        first = next(iter(regression.values()))
        report["analyses"] = first.holding([_analysis(first.holding(regression), "main", faults)])
    else:
        faults.append(
            Fault(root.origin, "没有写要做什么分析。", "请写上“y: 因变量的列名”和“x: [自变量的列名]”两行。")
        )

    if analyses := report.get("analyses"):
        report["analyses"] = analyses.holding([_with_shared_parts(node, report) for node in analyses.items])
    for key in report.keys() & {"data", "subjects"}:
        report[key] = _under(SHORT_KEYS[key], report[key])
    if variables := report.get("variables", root.holding({})).entries:
        labelled = {name: _under(SHORT_KEYS["variables"], node) for name, node in variables.items()}
        report["variables"] = report["variables"].holding(labelled)
    if wording := report.get("wording", root.holding({})).entries:
        report["wording"] = report["wording"].holding(without_empty(wording))
    return root.holding(report)


def without_empty(entries: dict[str, Node]) -> dict[str, Node]:
    return {key: node for key, node in entries.items() if node.value is not None}


def _known_entries(root: Node, faults: list[Fault]) -> dict[str, Node]:
    """A misspelt key is reported and then read as meant, so that its value is checked too."""
    known = REPORT_KEYS + REGRESSION_KEYS
    entries = {key: node for key, node in root.entries.items() if key in known}
    for key, node in root.entries.items():
        if key in known:
            continue
        if key in _ANALYSIS_KEYS:
            faults.append(Fault(node.origin, f"{key} 不是回归分析的键，不能写在最外层。", _LIST_THEM))
            continue
        faults.append(unknown_key(key, node.origin, known, entries))
        if right := meant(key, known):
            entries.setdefault(right, node)
    return entries


def _under(key: str, node: Node) -> Node:
    """`data: a.csv` stands for `data: {file: a.csv}`."""
    return node if isinstance(node.value, dict | list) else node.holding({key: node})


def _with_shared_parts(analysis: Node, report: dict[str, Node]) -> Node:
    """The outermost `show` and `hide` hold for each analysis that does not say otherwise itself."""
    own = {key: analysis.entries[key].items if key in analysis.entries else [] for key in ("show", "hide")}
    named = [part.value for parts in own.values() for part in parts]
    inheritable = [part for part in get_args(Part) if part not in named]
    shared = {
        key: report[key].holding([*parts, *(part for part in report[key].items if part.value in inheritable)])
        for key, parts in own.items()
        if key in report
    }
    return analysis.holding(analysis.entries | shared) if analysis.entries else analysis


def _analyses(node: Node, faults: list[Fault]) -> Node:
    items = node.value if isinstance(node.value, list) else [node]
    return node.holding([_analysis(item, f"analysis{n}", faults) for n, item in enumerate(items, 1)])


def _analysis(node: Node, default_id: str, faults: list[Fault]) -> Node:
    if not isinstance(node.value, dict):
        return node
    entries = dict(node.value)
    for key, child in node.value.items():
        # Without its kind, every other key of the analysis would be judged as a regression's.
        if key not in _ANALYSIS_KEYS and "kind" not in entries and meant(key, ["kind"]):
            faults.append(unknown_key(key, child.origin, ["kind"], entries))
            entries["kind"] = entries.pop(key)
    for key, default in (("kind", "regression"), ("id", default_id)):
        if key not in entries or entries[key].value in (None, ""):
            entries[key] = node.holding(default)
    return node.holding(entries)
