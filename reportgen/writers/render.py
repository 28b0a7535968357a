"""Every output of a build, as bytes. A format's libraries are imported only when it is asked for."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.document.nodes import Document, Figure
from reportgen.document.panels import shows_density
from reportgen.errors import OutputError, Problem
from reportgen.fonts.metrics import with_installed_fonts
from reportgen.plots.files import Plots, draw_svg
from reportgen.style import Style
from reportgen.writers import second_process
from reportgen.writers.exports.listings import render_csv, render_json
from reportgen.writers.html import render_html, render_review
from reportgen.writers.pdf.render import started_pdf

_LISTED_ORDER = ("html", "pdf", "docx", "json", "review.html")


@dataclass(frozen=True)
class Rendered:
    files: dict[str, bytes]  # by path within the output folder
    failures: tuple[Problem, ...]  # formats that this machine cannot make


def render_files(
    document: Document,
    style: Style,
    results: Mapping[str, Any],
    *,
    review: Document | None = None,
    stem: str,
    formats: Sequence[str],
    figure_formats: Sequence[str] = (),
    spreadsheet: bool = False,
    templates: Path | None = None,
    label_prefix: str = "report",
    progress: Callable[[str], None] = lambda step: None,
) -> Rendered:
    # Word only names its fonts. Every other format embeds them.
    embeds_fonts = bool({"html", "pdf", "tex"} & set(formats) or figure_formats)
    plots = Plots(style if embeds_fonts else with_installed_fonts(style))
    made: dict[str, bytes] = {}
    failures: tuple[Problem, ...] = ()
    with ExitStack() as stack:
        if "pdf" in formats:
            progress("正在绘图")
            finish_pdf = stack.enter_context(started_pdf(document, style, templates, plots))
        if "html" in formats:
            progress("正在生成 HTML")
            svg = plots.svg if "pdf" in formats else _drawn_beside(document.figures, plots)
            made["html"] = render_html(document, style, templates, svg).encode()
        if "docx" in formats:
            progress("正在生成 Word")
            from reportgen.writers.word.package import render_docx

            made["docx"] = render_docx(document, style, templates, plots)
        made["json"] = render_json(results)
        if review:
            made["review.html"] = render_review(review, style).encode()
        if "pdf" in formats:
            progress("正在排版 PDF")
            try:
                made["pdf"] = finish_pdf()
            except OutputError as error:
                failures = error.problems
    files = {f"{stem}.{kind}": made[kind] for kind in _LISTED_ORDER if kind in made}
    if "tex" in formats:
        progress("正在生成 LaTeX")
        from reportgen.writers.latex.sources import render_latex

        sources = render_latex(document, style, templates, plots, label_prefix)
        files |= {f"{stem}.latex/{name}": content for name, content in sources.items()}
    if spreadsheet:
        progress("正在导出表格")
        from reportgen.writers.exports.spreadsheet import render_xlsx

        files[f"{stem}.xlsx"] = render_xlsx(document)
    if figure_formats:
        progress("正在导出图形")
        for figure in document.figures:
            name = f"{stem}.figures/{_file_name(figure.serial.label)}"
            files |= {f"{name}.{kind}": plots.file(figure, kind) for kind in figure_formats}
    for attachment in document.attachments:
        files[f"{stem}.{_file_name(attachment.name)}.csv"] = render_csv(attachment)
    return Rendered(files, failures)


def check_printable(document: Document, style: Style) -> None:
    """Raises InputError for a font or a character that a build would lack. Nothing is drawn."""
    render_html(document, style, svg=Plots(style).svg_frame)


def _drawn_beside(figures: Sequence[Figure], plots: Plots) -> Callable[[Figure], str]:
    """By the second process, which has matplotlib loaded, unless there are too many points to send."""
    executor = second_process.executor()
    tasks: dict[Figure, Future[str]] = {}
    if executor and not any(shows_density(panel) for figure in figures for panel in figure.panels):
        with suppress(BrokenExecutor):
            tasks = {figure: executor.submit(draw_svg, figure, plots.style) for figure in figures}

    def svg(figure: Figure) -> str:
        if tasks:
            with suppress(BrokenExecutor):
                return tasks[figure].result()
        return plots.svg(figure)

    return svg


def _file_name(name: str) -> str:
    return re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", name)
