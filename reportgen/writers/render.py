"""Every output of a build, as bytes. A format's libraries are imported only when it is asked for."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.document.nodes import Document, Figure, walk
from reportgen.errors import OutputError, Problem
from reportgen.style import Style
from reportgen.writers.listings import render_csv, render_json

# Starts a PDF, and returns what waits for it.
Typesetter = Callable[[Document, Style, Path | None], Callable[[], bytes]]


@dataclass(frozen=True)
class Rendered:
    files: dict[str, bytes]  # by path within the output folder
    failures: tuple[Problem, ...]  # formats that this machine cannot make


def render_files(
    document: Document,
    style: Style,
    results: Mapping[str, Any],
    *,
    stem: str,
    formats: Sequence[str],
    figure_formats: Sequence[str] = (),
    spreadsheet: bool = False,
    templates: Path | None = None,
    progress: Callable[[str], None] = lambda step: None,
    typesetter: Typesetter | None = None,
) -> Rendered:
    files: dict[str, bytes] = {}
    failures: tuple[Problem, ...] = ()
    finish_pdf = (typesetter or _typeset_here)(document, style, templates) if "pdf" in formats else None
    if "html" in formats:
        progress("正在生成 HTML")
        from reportgen.writers.html import render_html

        files[f"{stem}.html"] = render_html(document, style, templates).encode()
    word: dict[str, bytes] = {}
    if "docx" in formats:
        progress("正在生成 Word")
        from reportgen.writers.word.package import render_docx

        word[f"{stem}.docx"] = render_docx(document, style, templates)
    listing = render_json(results)
    if finish_pdf:
        progress("正在排版 PDF")
        try:
            files[f"{stem}.pdf"] = finish_pdf()
        except OutputError as error:
            failures += error.problems
    files |= word | {f"{stem}.json": listing}
    if spreadsheet:
        progress("正在导出表格")
        from reportgen.writers.spreadsheet import render_xlsx

        files[f"{stem}.xlsx"] = render_xlsx(document)
    if figure_formats:
        progress("正在导出图形")
        from reportgen.writers.pictures import render_figure

        for figure in walk(document.sections):
            if isinstance(figure, Figure):
                name = f"{stem}.figures/{_file_name(figure.serial.word + figure.serial.number)}"
                files |= {f"{name}.{kind}": render_figure(figure, style, kind) for kind in figure_formats}
    for attachment in document.attachments:
        files[f"{stem}.{_file_name(attachment.name)}.csv"] = render_csv(attachment)
    return Rendered(files, failures)


def _typeset_here(document: Document, style: Style, templates: Path | None) -> Callable[[], bytes]:
    from reportgen.writers.pdf import render_pdf

    return lambda: render_pdf(document, style, templates)


def _file_name(name: str) -> str:
    return re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", name)
