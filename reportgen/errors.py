"""What we tell users when something is wrong."""

import os
import traceback
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from reportgen.flow import flow

# Leads the path of an answer that belongs in the analysis at hand, whose place only the pipeline knows.
THIS_ANALYSIS = "本分析"

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Answer:
    """One way to settle a question: the value to give a key of the spec."""

    path: tuple[str, ...]  # such as ("data", "skip") or ("variables", "收入", "missing")
    value: object  # whole, with whatever the spec already holds under that key
    when: str  # the case in which it is right, such as 若这些行不是观测
    instruction: str = ""  # the line to paste and where, once the spec's own text is known
    analysis: int | None = None  # the position that THIS_ANALYSIS stands for, once it is known

    @property
    def keys(self) -> KeyPath:
        """The path from the top of the spec."""
        return self.path if self.analysis is None else ("analyses", self.analysis, *self.path[1:])

    @property
    def setting(self) -> str:
        return f"{self.path[-1]}: {flow(self.value)}"

    def __str__(self) -> str:
        where = f"在 {' 的 '.join(self.path[:-1])} 下" if len(self.path) > 1 else "在最外层"
        return f"{self.when}，{self.instruction or f'{where}写：{self.setting}'}"


@dataclass(frozen=True)
class Problem:
    """One fault: its cause, where it is, and what to do."""

    message: str
    place: str = ""
    hint: str = ""
    # Code below the spec knows no line numbers. It leaves `place` empty and quotes the spec's
    # key or value at fault, and the pipeline looks the line up.
    quote: str = ""
    answers: tuple[Answer, ...] = ()  # of a question, the likeliest first
    # The place for a program: the keys that it concerns, with shorthands expanded, and the line in `place`.
    keys: KeyPath = ()
    line: int = 0

    def __str__(self) -> str:
        head = f"{self.place}：{self.message}" if self.place else self.message
        advice = "\n        ".join(filter(None, (self.hint, *map(str, self.answers))))
        return f"{head}\n  建议：{advice}" if advice else head


class ReportgenError(Exception):
    """Problems that are shown to the user without a traceback."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(ReportgenError):
    """A bad spec, data file or usage: exit status 2."""


class OutputError(ReportgenError):
    """The machine could not make or store an output: exit status 1."""


def as_problems(error: Exception) -> tuple[Problem, ...]:
    """Any failure, in words for the user."""
    if isinstance(error, ReportgenError):
        return error.problems
    if isinstance(error, MemoryError):
        return (Problem("内存不足。", hint="请关闭其他程序，或删去数据文件中用不到的行和列。"),)
    if isinstance(error, OSError):
        return (Problem(f"读写文件失败：{error}", hint="请检查路径、权限和磁盘空间。"),)
    hint = "请设置环境变量 REPORTGEN_DEBUG=1 后再运行一次，把显示的内容反馈给维护者。"
    return (Problem(f"程序内部出错（{type(error).__name__}: {error}）。", hint=hint),)


def trace_if_debugging(error: Exception) -> None:
    if os.environ.get("REPORTGEN_DEBUG"):
        traceback.print_exception(error)


def refuse(message: str, hint: str, *, quote: str = "", place: str = "") -> InputError:
    return InputError(Problem(message, place, hint, quote))


def suggest(word: str, choices: Iterable[str], *, listed: str = "可用的有") -> str:
    """A hint with the nearest choice, or else the first few."""
    names = list(choices)
    folded = {name.casefold(): name for name in names}
    # The default cutoff of 0.6 misses a slip in a two-character Chinese name.
    if near := get_close_matches(word.casefold(), folded, n=1, cutoff=0.5):
        return f"是否想写“{folded[near[0]]}”？"
    return f"{listed}：{'、'.join(names[:20])}{'等' if len(names) > 20 else ''}。"


def name_rows(numbers: Sequence[int], unit: str = "行") -> str:
    """第2、5、9行, cut short when there are many."""
    numbers = list(dict.fromkeys(numbers))  # frequency weights repeat them
    shown = "、".join(map(str, numbers[:8]))
    return f"第{shown}{unit}" + (f"等{len(numbers)}{unit}" if len(numbers) > 8 else "")
