"""`reportgen init`: a spec that builds as it stands, and the schema that editors complete it from."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from reportgen.analyses.run import Problems, open_study
from reportgen.cli.first_model import FirstModel, propose
from reportgen.cli.starter import SCHEMA_FILE, decision, starter_text
from reportgen.data.columns.identity import are_cells
from reportgen.data.columns.profile import ColumnProfile, profile
from reportgen.data.file_names import legible
from reportgen.data.table import Table
from reportgen.data.text import fold
from reportgen.document.text import literal
from reportgen.errors import THIS_ANALYSIS, InputError, OutputError, Problem, refuse
from reportgen.fonts.metrics import Fonts, load_fonts
from reportgen.pipeline import compose
from reportgen.spec.json_schema import schema_text
from reportgen.spec.load import LoadedSpec, load_spec, load_style
from reportgen.spec.styles import DEFAULT_STYLE

_MAX_NAME_LENGTH = 300
_MAX_QUESTIONS = 20

Result = TypeVar("Result")


@dataclass
class _Draft:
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
                self.questions.append(_without_spec(question))

    def _holder(self, parents: list[str]) -> dict[str, Any]:
        if parents == [THIS_ANALYSIS]:
            return self.choices
        holder: dict[str, Any] = self.settings.setdefault(parents[0], {}) if parents else self.settings
        return holder

    def _is_open(self, problem: Problem) -> bool:
        if not problem.answers or problem.answers[0].path[0] == "variables":
            return False
        return all(problem.answers[0] != asked.answers[0] for asked in self.questions)


def write_starter(
    data: Path, output: Path | None, response: str | None, reading: dict[str, Any]
) -> tuple[Path, list[str]]:
    """The spec's path, and what the user should look at. `reading` holds options of `data`."""
    spec = _destination(data, output)
    given = {key: value for key, value in reading.items() if value is not None}
    draft = _Draft({"data": {"file": str(data), **given}})
    model, obstacles = _settle(draft, response)
    draft.settings["data"]["file"] = legible(_relative(data, spec.parent))
    text = starter_text(draft.settings, draft.questions, model, draft.choices)
    try:
        spec.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            _create(spec.with_name(SCHEMA_FILE), schema_text())
        _create(spec, text)
    except OSError as error:
        hint = "请检查文件夹的权限和磁盘空间，或用 -o 指定别的位置。"
        raise OutputError(Problem("无法写入配置文件。", str(spec), hint)) from error
    used = [column for column in model.columns if column.name in model.used]
    questions = [*draft.questions, *(question for column in used for question in column.questions)]
    return spec, [*map(decision, questions), *(problem.message for problem in obstacles)]


def _settle(draft: _Draft, response: str | None) -> tuple[FirstModel, tuple[Problem, ...]]:
    """The model, and what still stops it. Some questions come only when the columns to use are known."""
    fonts = load_fonts(load_style(DEFAULT_STYLE))
    plan: dict[str, Any] = {"analyses": [{"kind": "describe", "variables": response or "?"}]}
    while True:
        table = _read(draft, plan)
        if table.sheet:
            draft.settings["data"].setdefault("sheet", table.sheet)
        columns = [_presentable(column, fonts) for column in profile(table)]
        model = propose(table, [_unless_weight(column, draft) for column in columns], response)
        answered = len(draft.questions)
        obstacles: tuple[Problem, ...] = ()
        try:
            draft.attempt(compose, model.as_spec())
        except InputError as error:
            obstacles = error.problems
        if len(draft.questions) == answered:
            return model, obstacles


def _destination(data: Path, output: Path | None) -> Path:
    name = f"{legible(data.stem)}.yaml"
    spec = data.parent / name if output is None else output / name if output.is_dir() else output
    if os.path.lexists(spec):
        raise refuse("这个文件已经存在，不会覆盖。", "请用 -o 指定另一个文件名。", place=str(spec))
    return spec


def _read(draft: _Draft, plan: dict[str, Any]) -> Table:
    try:
        study = draft.attempt(lambda loaded: open_study(loaded, None, Problems(loaded)), plan)
    except InputError as error:
        raise InputError(*map(_for_command_line, error.problems)) from None
    table = study.scope.dataset.table
    if are_cells(table.names):
        hint = "请在数据的第一行写上列名，或用 --header-row 指明列名所在的行。"
        raise refuse("读到的列名像是一行数据。", hint, place=table.place())
    return table


def _for_command_line(problem: Problem) -> Problem:
    """The readers advise keys of a spec, and there is no spec yet."""
    flags = [
        f"--{key.replace('_', '-')}" for key in ("sheet", "header_row", "encoding") if key in str(problem)
    ]
    hint = f"{problem.hint}（在 init 命令中用 {'、'.join(flags)}）" if flags else problem.hint
    return replace(_without_spec(problem), hint=hint, answers=())


def _without_spec(problem: Problem) -> Problem:
    """The user has not seen the dict that stands in for the spec."""
    return replace(problem, place="") if problem.place.startswith("spec[") else problem


def _presentable(column: ColumnProfile, fonts: Fonts) -> ColumnProfile:
    """Sets aside a column that a spec could not name or a report could not print."""
    unusable = ColumnProfile(column.name, column.label, column.unit, "unusable")
    if not column.name.isprintable() or len(column.name) > _MAX_NAME_LENGTH:
        return replace(unusable, note="列名太长或含不可见的字符")
    levels = column.variable.factor.levels if column.variable and column.variable.factor else ()
    try:
        fonts.width(literal("".join((column.name, column.label, column.unit, *levels))))
    except InputError:
        return replace(unusable, note="名称或类别中有印不出的字符（如表情符号）")
    return column


def _unless_weight(column: ColumnProfile, draft: _Draft) -> ColumnProfile:
    weights = draft.settings.get("weights")
    if isinstance(weights, dict) and column.name in map(fold, weights.values()):
        return ColumnProfile(column.name, column.label, column.unit, "unusable", note="是权重而不是变量")
    return column


def _relative(path: Path, folder: Path) -> str:
    target = path.parent.resolve() / path.name
    try:
        return Path(os.path.relpath(target, folder.resolve())).as_posix()
    except ValueError:  # another drive on Windows
        return target.as_posix()


def _create(path: Path, text: str) -> None:
    """Never over an existing file, and never half a file."""
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise
