"""A YAML file as a tree. Every scalar stays text until the schema types it, so `no` and `010` are safe."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from reportgen.data.readers.encoding import guess_encoding
from reportgen.errors import InputError, Problem, refuse, suggest
from reportgen.spec.keyboard.lines import repair
from reportgen.spec.tree import MAX_DEPTH, MAX_VALUES, Fault, Node, Origin

MAX_BYTES = 256 * 1024
MAX_PROBLEMS = 100

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NOT_A_SPEC = "请确认给出的是配置文件（.yaml）。若这是数据文件，可用 reportgen init 为它生成配置文件。"
_QUOTE = "内容中有 [ ] { } , : # & * ! ? 等符号时，请用英文单引号把它括起来。"

# What PyYAML says, our cause, our advice, and whether the fault is where the construct began.
_SYNTAX = (
    ("character '\\t'", "内容中有制表符（Tab）。", "多个值请写在方括号内，用英文逗号分隔。", False),
    ("while parsing a flow", "方括号或花括号没有配对，或其中缺少逗号、多了符号。", _QUOTE, True),
    ("escape", "双引号中的反斜杠被当成了转义符。", "请改用英文单引号。", False),
    ("while scanning a quoted scalar", "引号没有配对。", "请补上后一个英文引号。", True),
    ("while scanning a simple key", "这一行缺少冒号。", "每行写作“键: 值”；说明文字以 # 开头。", True),
    (
        "mapping values are not allowed",
        "缩进与上一行不符，或上一行缺少冒号。",
        f"同一层的键要左对齐。{_QUOTE}",
        False,
    ),
    (
        "while parsing a block",
        "缩进与前面的行不符，或行末多了内容。",
        f"同一层的键或“- ”要左对齐。{_QUOTE}",
        False,
    ),
    ("", "这一行不符合 YAML 的写法。", _QUOTE, False),
)


def read_yaml(path: Path, faults: list[Fault]) -> tuple[Node, str]:
    """The tree and the text. Faults that leave the rest readable go to `faults`; any other raises."""
    typed = read_text(path)
    return parse_yaml(typed, path.name, faults), typed


def parse_yaml(typed: str, name: str, faults: list[Fault]) -> Node:
    text, doubts = repair(typed)
    lines = text.split("\n")
    composer = _Composer(name, lines, faults)
    for number, doubt in doubts.items():
        origin = composer.origin(number - 1)
        correction = f"请把这一行改为：{origin.text}" if doubt.is_mended else ""
        faults.append(Fault(origin, doubt.cause, doubt.otherwise + correction))
    try:
        root = composer.document(yaml.parse(text, Loader=yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        faults.append(composer.explain(error))
        raise refusal(faults) from None
    if not isinstance(root.value, dict | None):
        raise refuse("文件的内容不是一行行的“键: 值”。", _NOT_A_SPEC, place=name)
    return Node(root.entries, Origin(name))


def refusal(faults: list[Fault]) -> InputError:
    """All the faults, each once, by file and line."""
    ordered = sorted(dict.fromkeys(faults), key=lambda fault: (fault.origin.name, fault.origin.line))
    problems = [fault.problem() for fault in ordered[:MAX_PROBLEMS]]
    if len(ordered) > MAX_PROBLEMS:
        problems.append(
            Problem(f"另有{len(ordered) - MAX_PROBLEMS}个问题未列出。", hint="请先改正以上各处。")
        )
    return InputError(*problems)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        # Notepad adds .txt to the name, and Explorer hides it.
        nearby = [other.name for other in path.parent.glob("*.y*ml*")]
        hint = suggest(path.name, nearby) if nearby else "请检查路径，或用 reportgen init 生成配置文件。"
        raise refuse("找不到这个文件。", hint, place=str(path)) from None
    except OSError:
        raise refuse(
            "无法读取这个文件。", "请确认它是文件而非文件夹，且有读取权限。", place=str(path)
        ) from None
    if len(content) > MAX_BYTES:
        raise refuse(f"文件超过 {MAX_BYTES // 1024} KB 的上限。", _NOT_A_SPEC, place=path.name)
    encoding = guess_encoding(content)
    if encoding is None:
        raise refuse("这不是 UTF-8、GBK 或 UTF-16 编码的文本文件。", _NOT_A_SPEC, place=path.name)
    text = re.sub("\r\n?", "\n", content.decode(encoding))
    if control := CONTROL.search(text):
        origin = Origin(path.name, text.count("\n", 0, control.start()) + 1)
        message = f"含有不可见的控制字符（U+{ord(control[0]):04X}）。"
        raise refuse(message, f"请重新输入这一行。{_NOT_A_SPEC}", place=str(origin))
    return text


def _adds_to(first: Node, second: Node) -> bool:
    return bool(first.entries and second.entries) and first.entries.keys().isdisjoint(second.entries)


class _Composer:
    def __init__(self, name: str, lines: list[str], faults: list[Fault]) -> None:
        self.name, self.lines, self.faults = name, lines, faults
        self.count = 0

    def origin(self, index: int) -> Origin:
        index = min(index, len(self.lines) - 1)
        return Origin(self.name, index + 1, self.lines[index].rstrip())

    def document(self, events: Iterator[yaml.Event]) -> Node:
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        roots = [self._node(event, events, 0) for event in starts]
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            self.faults.append(Fault(roots[1].origin, "“---”把文件分成了几份。", "请删去前面的“---”。"))
        return roots[0] if roots else Node(None, Origin(self.name))

    def explain(self, error: yaml.MarkedYAMLError) -> Fault:
        said = f"{error.context} {error.problem}"
        _, cause, hint, at_start = next(row for row in _SYNTAX if row[0] in said)
        mark = (error.context_mark if at_start else None) or error.problem_mark
        index = mark.line if mark else 0
        while index and not self.origin(index).text:
            index -= 1
        return Fault(self.origin(index), cause, hint)

    def _node(
        self, event: yaml.Event, events: Iterator[yaml.Event], depth: int, is_value: bool = False
    ) -> Node:
        origin = self.origin(event.start_mark.line if event.start_mark else 0)
        if depth > MAX_DEPTH:
            raise refusal([Fault(origin, f"嵌套超过{MAX_DEPTH}层的上限。", "请检查括号和缩进。")])
        self.count += 1
        if self.count > MAX_VALUES:
            hint = "大量的预测点请放在数据文件中，分析较多时请分成几份报告。"
            raise refusal([Fault(origin, f"键和值的总数超过{MAX_VALUES}个的上限。", hint)])
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            message = "不支持 YAML 的锚点、别名和标签（以 &、*、! 开头的内容）。"
            raise refusal([*self.faults, Fault(origin, message, f"请把内容完整写出。{_QUOTE}")])
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, origin, is_value)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        children: list[Node] = []
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            children.append(self._node(child, events, depth + 1, is_mapping and len(children) % 2 == 1))
        return Node(self._entries(children) if is_mapping else children, origin)

    def _scalar(self, event: yaml.ScalarEvent, origin: Origin, is_value: bool) -> Node:
        if CONTROL.search(event.value):
            self.faults.append(Fault(origin, "双引号中的反斜杠被当成了转义符。", "请改用英文单引号。"))
        if event.style in ("'", '"'):
            return Node(event.value, origin)
        text = event.value.strip()
        return Node(None if not text or (is_value and text in ("~", "null")) else text, origin)

    def _entries(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self.faults.append(Fault(key.origin, "冒号前应是一个名称，或此处多了一层花括号。", _QUOTE))
            elif key.value == "variables" and key.value in entries and _adds_to(entries[key.value], value):
                # Two answers may each bring a line that starts with this key.
                entries[key.value] = entries[key.value].holding(entries[key.value].entries | value.entries)
            elif key.value in entries:
                message = f"“{key.value}”重复了，第{entries[key.value].origin.line}行已经写过。"
                hint = "请只保留一处。要做多个分析，请在 analyses 下逐个列出，每个以“- ”开头。"
                self.faults.append(Fault(key.origin, message, hint))
            else:
                entries[key.value] = replace(value, origin=key.origin)
        return entries
