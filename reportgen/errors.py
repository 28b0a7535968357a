"""What we tell users when something is wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    """One fault: its cause, where it is, and what to do."""

    message: str
    place: str = ""
    hint: str = ""
    # Code below the spec knows no line numbers. It leaves `place` empty and quotes the spec's
    # key or value at fault, and the pipeline looks the line up.
    quote: str = ""

    def __str__(self) -> str:
        head = f"{self.place}：{self.message}" if self.place else self.message
        return f"{head}\n  建议：{self.hint}" if self.hint else head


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


def name_rows(numbers: Sequence[int]) -> str:
    """第2、5、9行, cut short when there are many."""
    shown = "、".join(map(str, numbers[:8]))
    return f"第{shown}行" + (f"等{len(numbers)}行" if len(numbers) > 8 else "")
