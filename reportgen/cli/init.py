"""`reportgen init`: a spec that builds as it stands, and the schema that editors complete it from."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportgen.cli.first_model import propose
from reportgen.cli.starter import SCHEMA_FILE, code_question, starter_text
from reportgen.data.profile import ColumnProfile, profile
from reportgen.data.read import read_table
from reportgen.data.table import Table
from reportgen.document.text import literal
from reportgen.errors import InputError, OutputError, Problem, refuse
from reportgen.spec.json_schema import schema_text
from reportgen.spec.load import load_style
from reportgen.spec.styles import DEFAULT_STYLE
from reportgen.writers.fonts import Fonts, load_fonts

_MAX_NAME_LENGTH = 300


def write_starter(
    data: Path, output: Path | None, response: str | None, reading: dict[str, Any]
) -> tuple[Path, list[str]]:
    """The spec's path, and the questions for the user. `reading` holds `read_table`'s options."""
    spec = _destination(data, output)
    table = _read(data, reading)
    fonts = load_fonts(load_style(DEFAULT_STYLE))
    columns = [_presentable(column, fonts) for column in profile(table)]
    model = propose(table, columns, response)
    source = {"file": _relative(data, spec.parent), **reading, "sheet": reading["sheet"] or table.sheet}
    text = starter_text({key: value for key, value in source.items() if value is not None}, columns, model)
    try:
        spec.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            _create(spec.with_name(SCHEMA_FILE), schema_text())
        _create(spec, text)
    except OSError as error:
        hint = "请检查文件夹的权限和磁盘空间，或用 -o 指定别的位置。"
        raise OutputError(Problem("无法写入配置文件。", str(spec), hint)) from error
    used = (model.response, *model.predictors)
    questions = [column for column in columns if column.suspect_codes and column.name in used]
    return spec, [f"{column.name}：{code_question(column, model)}" for column in questions]


def _destination(data: Path, output: Path | None) -> Path:
    name = f"{data.stem}.yaml"
    spec = data.parent / name if output is None else output / name if output.is_dir() else output
    if os.path.lexists(spec):
        raise refuse("这个文件已经存在，不会覆盖。", "请用 -o 指定另一个文件名。", place=str(spec))
    return spec


def _read(data: Path, reading: dict[str, Any]) -> Table:
    try:
        return read_table(data, **reading)
    except InputError as error:
        raise InputError(*map(_for_command_line, error.problems)) from None


def _for_command_line(problem: Problem) -> Problem:
    """The readers advise keys of a spec, and there is no spec yet."""
    flags = [
        f"--{key.replace('_', '-')}" for key in ("sheet", "header_row", "encoding") if key in problem.hint
    ]
    return (
        replace(problem, hint=f"{problem.hint}（在 init 命令中用 {'、'.join(flags)}）") if flags else problem
    )


def _presentable(column: ColumnProfile, fonts: Fonts) -> ColumnProfile:
    """Sets aside a column that a spec could not name or a report could not print."""
    if not column.name.isprintable() or len(column.name) > _MAX_NAME_LENGTH:
        return replace(column, kind="unusable", note="列名太长或含不可见的字符")
    try:
        fonts.width(literal("".join((column.name, column.label, column.unit, *column.levels))))
    except InputError:
        return replace(column, kind="unusable", note="名称或类别中有印不出的字符（如表情符号）")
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
