"""The report as PDF, through WeasyPrint."""

import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from reportgen.document.nodes import Document
from reportgen.errors import OutputError, Problem
from reportgen.style import Style
from reportgen.writers.html import compose

_NO_PANGO = Problem(
    "没有生成 PDF：本机缺少排版所需的 Pango 库。其他格式不受影响。",
    hint="安装后重新生成，或用 --to html,docx 略过 PDF。\n"
    "    Debian、Ubuntu：sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "    macOS：brew install pango\n"
    "    Windows：安装 MSYS2，在其 UCRT64 终端中运行 pacman -S mingw-w64-ucrt-x86_64-pango",
)


def render_pdf(document: Document, style: Style, templates: Path | None = None) -> bytes:
    """Raises OutputError if this machine has no Pango."""
    composed = compose(document, style, templates, paged=True)
    try:
        with redirect_stdout(io.StringIO()):  # without Pango, the import prints a banner in English
            import weasyprint
    except OSError as error:
        raise OutputError(_NO_PANGO) from error
    from reportgen.writers.justify import justify

    fonts = {f"font:{subset.family}": subset.data for subset in composed.subsets}

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        """Serves our fonts and inline data, and never a file or the network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in fonts:
                return weasyprint.urls.URLFetcherResponse(url, fonts[url])
            return super().fetch(url, headers)

    html = composed.with_fonts(lambda subset: f"font:{subset.family}")
    laid_out = weasyprint.HTML(string=html, url_fetcher=Fetcher(allowed_protocols=["data"])).render()
    for page in laid_out.pages:
        justify(page)
    # Our fonts are subsets already, and cut again without HarfBuzz's library they would carry the time.
    # A user's CSS, though, may name a whole system font.
    return bytes(laid_out.write_pdf(full_fonts=templates is None))
