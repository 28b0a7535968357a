"""`reportgen init`: a spec that builds as it stands, and the schema that editors complete it from."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportgen.analyses.opening import open_study
from reportgen.analyses.problems import Problems
from reportgen.cli.starter import SCHEMA_FILE, decision, starter_text
from reportgen.data.columns.identity import are_cells
from reportgen.data.columns.profile import profile
from reportgen.data.dataset import Dataset
from reportgen.data.file_names import legible
from reportgen.data.table import Table
from reportgen.errors import InputError, OutputError, Problem, refuse
from reportgen.pipeline import compose
from reportgen.proposals.draft import Draft, without_spec
from reportgen.proposals.first_model import FirstModel, propose
from reportgen.proposals.first_panel import find_panel
from reportgen.proposals.first_scales import Survey, survey_of
from reportgen.spec.json_schema import schema_text


def write_starter(
    data: Path, output: Path | None, response: str | None, reading: dict[str, Any]
) -> tuple[Path, list[str]]:
    """The spec's path, and what the user should look at. `reading` holds options of `data`."""
    spec = _destination(data, output)
    given = {key: value for key, value in reading.items() if value is not None}
    draft = Draft({"data": {"file": str(data), **given}})
    model, survey, obstacles = _settle(draft, response)
    is_assessed = _can_assess(draft, survey)
    draft.settings["data"]["file"] = legible(_relative(data, spec.parent))
    text = starter_text(draft.settings, draft.questions, model, draft.choices, survey, is_assessed)
    try:
        spec.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            _create(spec.with_name(SCHEMA_FILE), schema_text())
        _create(spec, text)
    except OSError as error:
        hint = "请检查文件夹的权限和磁盘空间，或用 -o 指定别的位置。"
        raise OutputError(Problem("无法写入配置文件。", str(spec), hint)) from error
    used = [column for column in model.columns if column.name in model.used] + survey.items
    questions = [*draft.questions, *(question for column in used for question in column.questions)]
    return spec, [*map(decision, questions), *(problem.message for problem in obstacles)]


def _settle(draft: Draft, response: str | None) -> tuple[FirstModel, Survey, tuple[Problem, ...]]:
    """The model, and what still stops it. Some questions come only when the columns to use are known."""
    plan: dict[str, Any] = {"analyses": [{"kind": "describe", "variables": response or "?"}]}
    while True:
        table = _read(draft, plan)
        if table.sheet:
            draft.settings["data"].setdefault("sheet", table.sheet)
        dataset = Dataset(table, {})
        columns = draft.candidates(profile(table, response and dataset.find(response)))
        if panel := find_panel(table, columns):
            draft.settings |= panel.settings
            columns = panel.without_keys(columns, response)
        survey = survey_of(dataset, columns, response)
        model = propose(table, survey.columns, response)
        if panel:
            model, keys = panel.fitted(model)
            draft.choices |= keys
        answered = len(draft.questions)
        obstacles: tuple[Problem, ...] = ()
        try:
            draft.attempt(compose, survey.added_to(model.as_spec()))
        except InputError as error:
            obstacles = error.problems
        if len(draft.questions) == answered:
            return model, survey, obstacles


def _can_assess(draft: Draft, survey: Survey) -> bool:
    """Too few rows or a repeated item would stop the build."""
    try:
        return bool(
            survey.scales and draft.attempt(compose, survey.added_to({"analyses": {"kind": "scales"}}))
        )
    except InputError:
        return False


def _destination(data: Path, output: Path | None) -> Path:
    name = f"{legible(data.stem)}.yaml"
    spec = data.parent / name if output is None else output / name if output.is_dir() else output
    if os.path.lexists(spec):
        raise refuse("这个文件已经存在，不会覆盖。", "请用 -o 指定另一个文件名。", place=str(spec))
    return spec


def _read(draft: Draft, plan: dict[str, Any]) -> Table:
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
    return replace(without_spec(problem), hint=hint, answers=())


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
