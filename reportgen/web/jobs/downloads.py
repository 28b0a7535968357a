"""The files of a build, made by the same code, and handed to the browser instead of a folder."""

import io
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from reportgen.data.file_names import legible
from reportgen.errors import OutputError, Problem, refuse
from reportgen.pipeline import Progress, compose, render
from reportgen.spec.load import load_spec
from reportgen.spec.schema import ExportOptions
from reportgen.writers.pdf.job import load_pages


@dataclass(frozen=True)
class _Download:
    ending: str  # of the file, or of the folder that is zipped
    formats: tuple[str, ...] = ()
    export: dict[str, Any] = field(default_factory=dict)


_DOWNLOADS = {
    "docx": _Download(".docx", ("docx",)),
    "pdf": _Download(".pdf", ("pdf",)),
    "html": _Download(".html", ("html",)),
    "tex": _Download(".latex/", ("tex",)),
    "tables": _Download(".xlsx", export={"tables": True}),
    "figures": _Download(".figures/", export={"figures": ("png", "pdf")}),
    "scripts": _Download(".scripts/", export={"syntax": ("spss", "r")}),
    "review": _Download(".review.html"),
}
_SCRIPT_ENDINGS = (".sps", ".R", ".data.csv")


def warm_up() -> None:
    import_module("reportgen.writers.word.package")


def pdf_obstacles(progress: Progress) -> tuple[Problem, ...]:
    try:
        load_pages()
    except OutputError as error:
        # The first line of the advice is for the command line.
        return tuple(replace(problem, hint=problem.hint.partition("\n")[2]) for problem in error.problems)
    return ()


def download(progress: Progress, spec: Path, what: str) -> tuple[str, bytes]:
    wanted, loaded = _DOWNLOADS[what], load_spec(spec)
    # The spec's own choice of formats comes first.
    export = ExportOptions(
        **{key: getattr(loaded.spec.export, key) or ours for key, ours in wanted.export.items()}
    )
    loaded = replace(loaded, spec=loaded.spec.model_copy(update={"export": export}))
    report = compose(loaded, None, progress)
    rendered = render(loaded, report, wanted.formats, None, progress)
    if rendered.failures:
        raise OutputError(*rendered.failures)
    name = loaded.stem + wanted.ending
    if name in rendered.files:
        return legible(name), rendered.files[name]
    files = {path: content for path, content in rendered.files.items() if path.startswith(name)}
    if export.syntax:  # a build leaves them loose, beside the report
        files = {path: content for path, content in rendered.files.items() if path.endswith(_SCRIPT_ENDINGS)}
    if not files:
        raise refuse("这份报告中没有可下载的这类文件。", "可以在分析的“增加的部分”中加入图形。")
    return legible(f"{name[:-1]}.zip"), _zipped(files)


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(legible(path), content)
    return buffer.getvalue()
