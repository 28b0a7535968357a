"""Reading a file as far as possible before anyone has answered our questions about it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from reportgen.data.columns.profile import ColumnProfile
from reportgen.data.text import fold
from reportgen.document.text import literal
from reportgen.errors import THIS_ANALYSIS, InputError, Problem
from reportgen.fonts.metrics import Fonts, load_fonts
from reportgen.spec.load import LoadedSpec, load_spec, load_style
from reportgen.spec.styles import DEFAULT_STYLE

_MAX_NAME_LENGTH = 300
_MAX_QUESTIONS = 20

Result = TypeVar("Result")


@dataclass
class Draft:
    """The part of the spec that says how to read the file, and the questions that shaped it."""

    settings: dict[str, Any]
    questions: list[Problem] = field(default_factory=list)
    choices: dict[str, Any] = field(default_factory=dict)  # keys of the regression, such as its event

    def attempt(self, action: Callable[[LoadedSpec], Result], plan: dict[str, Any]) -> Result:
        """Runs the action again and again, giving each question about the file its first answer."""
        while True:
            try:
                return action(load_spec(self.settings | plan | (self.choices if "y" in plan else {})))
            except InputError as error:
                question = next((problem for problem in error.problems if self._is_open(problem)), None)
                if question is None or len(self.questions) == _MAX_QUESTIONS:
                    raise
                *parents, key = question.answers[0].path
                self._holder(parents)[key] = question.answers[0].value
                self.questions.append(without_spec(question))

    def candidates(self, columns: Iterable[ColumnProfile]) -> list[ColumnProfile]:
        """The columns, with those set aside that a proposal should not use."""
        fonts = load_fonts(load_style(DEFAULT_STYLE))
        return [_unless_weight(_presentable(column, fonts), self) for column in columns]

    def _holder(self, parents: list[str]) -> dict[str, Any]:
        if parents == [THIS_ANALYSIS]:
            return self.choices
        holder: dict[str, Any] = self.settings.setdefault(parents[0], {}) if parents else self.settings
        return holder

    def _is_open(self, problem: Problem) -> bool:
        if not problem.answers or problem.answers[0].path[0] == "variables":
            return False
        return all(problem.answers[0] != asked.answers[0] for asked in self.questions)


def without_spec(problem: Problem) -> Problem:
    """The user has not seen the dict that stands in for the spec."""
    return replace(problem, place="") if problem.place.startswith("spec[") else problem


def _presentable(column: ColumnProfile, fonts: Fonts) -> ColumnProfile:
    """Sets aside a column that a spec could not name or a report could not print."""
    if not column.name.isprintable() or len(column.name) > _MAX_NAME_LENGTH:
        return column.set_aside("列名太长或含不可见的字符")
    levels = column.variable.factor.levels if column.variable and column.variable.factor else ()
    try:
        fonts.width(literal("".join((column.name, column.label, column.unit, *levels))))
    except InputError:
        return column.set_aside("名称或类别中有印不出的字符（如表情符号）")
    return column


def _unless_weight(column: ColumnProfile, draft: Draft) -> ColumnProfile:
    weights = draft.settings.get("weights")
    if isinstance(weights, dict) and column.name in map(fold, weights.values()):
        return column.set_aside("是权重而不是变量")
    return column
