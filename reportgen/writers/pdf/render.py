"""The PDF's steps. With a second process, that lays out the pages while this one draws the figures."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from pathlib import Path

from reportgen.document.nodes import Document
from reportgen.plots.files import Plots
from reportgen.style import Style
from reportgen.writers import second_process
from reportgen.writers.html.page import compose
from reportgen.writers.pdf.job import Job, lay_out, lay_out_and_keep, paint_kept


def render_pdf(document: Document, style: Style, templates: Path | None = None) -> bytes:
    """Raises OutputError if this machine cannot make it."""
    with started_pdf(document, style, templates, Plots(style)) as finish:
        return finish()


@contextmanager
def started_pdf(
    document: Document, style: Style, templates: Path | None, plots: Plots
) -> Iterator[Callable[[], bytes]]:
    """Gives what waits for the PDF, so that other formats can be written meanwhile."""
    marks = {figure: f"figure-{number}" for number, figure in enumerate(document.figures)}
    composed = compose(
        document, style, templates, lambda figure: plots.svg_frame(figure, marks[figure]), paged=True
    )
    job = Job(
        composed.with_fonts(lambda subset: f"font:{subset.family}"),
        {subset.family: subset.data for subset in composed.subsets},
        {subset.family: subset.real_name for subset in composed.subsets},
        customized=templates is not None,
    )

    def drawn() -> dict[str, str]:
        return {mark: plots.svg(figure) for figure, mark in marks.items()}

    with second_process.scratch_folder() as scratch:
        tasks: tuple[Future[None], Future[bytes]] | None = None
        if executor := second_process.executor():
            with suppress(BrokenExecutor):
                tasks = (
                    executor.submit(lay_out_and_keep, job, Path(scratch)),
                    executor.submit(paint_kept, drawn()),
                )

        def finish() -> bytes:
            if tasks:
                with suppress(BrokenExecutor):  # then whatever ended it is met again here
                    tasks[0].result()
                    return tasks[1].result()
            fresh = Path(scratch, "here")  # WeasyPrint takes a font file that it finds for one that is loaded
            fresh.mkdir()
            return lay_out(job, fresh).paint(drawn())

        yield finish
