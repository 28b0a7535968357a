"""A second process for the PDF. It loads WeasyPrint while we compute, and typesets while we write Word."""

from __future__ import annotations

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportgen.document.nodes import Document
    from reportgen.style import Style
    from reportgen.writers.render import Typesetter


@contextmanager
def background_typesetter() -> Iterator[Typesetter]:
    # -P keeps the user's folder off the module path: a file there must never run as code.
    command = [sys.executable, "-P", "-m", __name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipes = subprocess.PIPE
    worker = subprocess.Popen(command, stdin=pipes, stdout=pipes, stderr=subprocess.DEVNULL, env=environment)
    assert worker.stdin and worker.stdout
    requests, replies = worker.stdin, worker.stdout

    def typeset(document: Document, style: Style, templates: Path | None) -> Callable[[], bytes]:
        with suppress(OSError), requests:
            pickle.dump((document, style, templates), requests)

        def finish() -> bytes:
            from reportgen.writers.pdf import render_pdf

            pdf = replies.read()
            # Whatever stopped the worker is met again here, where it is reported like any other fault.
            return pdf if worker.wait() == 0 else render_pdf(document, style, templates)

        return finish

    with worker:
        try:
            yield typeset
        finally:
            worker.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    gc.disable()  # the process lives for one document
    pdf_stream, sys.stdout = sys.stdout.buffer, sys.stderr
    import weasyprint  # noqa: F401

    from reportgen.writers.pdf import render_pdf

    pdf_stream.write(render_pdf(*pickle.load(sys.stdin.buffer)))
    pdf_stream.flush()
    os._exit(0)  # tearing down the layout would only keep the parent waiting


if __name__ == "__main__":
    _serve()
