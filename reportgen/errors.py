"""What we tell users when something is wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from reportgen.flow import flow

# Leads the path of an answer that belongs in the analysis at hand, whose place only the pipeline knows.
THIS_ANALYSIS = "本分析"


@dataclass(frozen=True)
class Answer:
    """One way to settle a question: the value to give a key of the spec."""

    path: tuple[str, ...]  # such as ("data", "skip") or ("variables", "收入", "missing")
    value: object  # whole, with whatever the spec already holds under that key
    when: str  # the case in which it is right, such as 若这些行不是观测
    instruction: str = ""  # the line to paste and where, once the spec's own text is known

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
