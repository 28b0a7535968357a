"""The layout templates: ours, or those of the same name in the user's folder."""

import traceback
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from reportgen.errors import refuse
from reportgen.fonts.metrics import SCRIPT_SIZE
from reportgen.page import DISPLAY_SPACE, HEADINGS, NOTE_SIZE, TITLE
from reportgen.resources import TEMPLATES
from reportgen.writers.typesetting.column_widths import INDENT, PADDING
from reportgen.writers.typesetting.table_fit import CELL_LINE_HEIGHT, CELL_SPACE

LAYOUT = TEMPLATES / "layout"
_MEASURES = {
    "script_size": SCRIPT_SIZE,
    "title": TITLE,
    "headings": HEADINGS,
    "display_space": DISPLAY_SPACE,
    "note_size": NOTE_SIZE,
    "cell": {"padding": PADDING, "space": CELL_SPACE, "line_height": CELL_LINE_HEIGHT, "indent": INDENT},
}
# Jinja's own would clash with TeX's braces.
_TEX_DELIMITERS: dict[str, Any] = {
    "block_start_string": "<%", "block_end_string": "%>",
    "variable_start_string": "<<", "variable_end_string": ">>",
    "comment_start_string": "<#", "comment_end_string": "#>",
}  # fmt: skip


def fill(name: str, folder: Path | None, **values: Any) -> str:
    is_tex = name.endswith(".tex")
    if folder is None:
        return _environment(None, is_tex).get_template(name).render(_MEASURES | values)
    _check_folder(folder)
    try:
        return _environment(folder, is_tex).get_template(name).render(_MEASURES | values)
    except Exception as error:  # a template can fail in any way that a Python expression can
        cause = f"找不到模板“{error.name}”" if isinstance(error, TemplateNotFound) else str(error)
        if isinstance(error, UnicodeDecodeError):
            cause = "文件不是 UTF-8 编码"
        hint = f"请对照 {LAYOUT} 中的同名文件修改，并以 UTF-8 保存。"
        raise refuse(f"版式模板有误：{cause}。", hint, place=_place(error, folder)) from error


def _check_folder(folder: Path) -> None:
    names = sorted(path.name for path in LAYOUT.iterdir())
    if not any((folder / name).is_file() for name in names):
        message = "这个文件夹中没有版式模板。" if folder.is_dir() else "找不到这个模板文件夹。"
        raise refuse(message, f"其中至少应有下列文件之一：{'、'.join(names)}。", place=str(folder))


def _place(error: Exception, folder: Path) -> str:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename} 第{error.lineno}行"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if (
            Path(frame.filename).resolve().is_relative_to(folder.resolve())
            and Path(frame.filename).suffix != ".py"
        ):
            return f"{frame.filename} 第{frame.lineno}行"
    return str(folder)


@cache
def _environment(folder: Path | None, is_tex: bool) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader([folder, LAYOUT] if folder else [LAYOUT], encoding="utf-8-sig"),
        autoescape=lambda name: not str(name).endswith((".css", ".tex")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Ours are compiled once. The user's are read anew, since one may appear that hides ours.
        cache_size=0 if folder else 20,
        **(_TEX_DELIMITERS if is_tex else {}),
    )
