"""WeasyPrint's part: laying out the pages, and then painting them with their figures.

Importing this raises OSError on a machine without Pango.
"""

import re
import weakref
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pydyf
import weasyprint
from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.text.ffi import ffi, pangoft2
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcherResponse

from reportgen.errors import OutputError, Problem
from reportgen.writers.pdf.figures import Drawn, Labels
from reportgen.writers.pdf.gaps import close_tables, shrinking_rule
from reportgen.writers.pdf.job import Job
from reportgen.writers.pdf.justify import justify
from reportgen.writers.pdf.shared_styles import SharedStyles

_MOST_SHRUNK = 3  # figures, since each takes another layout
_COMPRESSION = 5  # on scatter plots, pydyf's 9 takes five times as long and saves 3%
_FONTS_NOT_LOADED = Problem(
    "没有生成 PDF：排版时未能载入报告的字体。其他格式不受影响。",
    hint="字体要先写入临时文件夹。"
    "请把环境变量 TMPDIR（Windows 上为 TEMP）设为一个可写的、路径只含英文的文件夹后重试。",
)


class _Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
    """Serves our fonts and inline data, and never a file or the network."""

    def __init__(self, fonts: Mapping[str, bytes]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._fonts = {f"font:{family}": data for family, data in fonts.items()}

    def fetch(self, url: str, headers: Any = None) -> Any:
        return (
            URLFetcherResponse(url, self._fonts[url]) if url in self._fonts else super().fetch(url, headers)
        )


class Pages:
    def __init__(self, job: Job, scratch: Path) -> None:
        self._job = job
        self._fetcher = _Fetcher(job.fonts)
        self._font_config = _font_configuration(scratch)
        self._document = self._render(job.html)
        rules: dict[str, str] = {}
        while len(rules) < _MOST_SHRUNK and (found := shrinking_rule(self._document.pages, rules)):
            name, rule = found
            rules[name] = rule
            self._document = self._render(f"{job.html}<style>{''.join(rules.values())}</style>")
        for page in self._document.pages:
            close_tables(page)
            justify(page)

    def paint(self, figures: Mapping[str, str]) -> bytes:
        """`figures` are SVG, by the mark that each one's empty frame holds."""
        drawn = []
        labels: Labels = {}
        for page in self._document.pages:
            for box in page._page_box.descendants(placeholders=True):
                if isinstance(box, ReplacedBox) and (svg := figures.get(box.element.text)):
                    drawn.append(Drawn(svg, self._font_config, self._fetcher, labels))
                    box.replacement._svg = drawn[-1]
        # Our fonts are subsets already, and cut again without HarfBuzz's library they would carry the time.
        # A user's CSS, though, may name a whole system font.
        try:
            return bytes(self._document.write_pdf(full_fonts=not self._job.customized, finisher=self._finish))
        finally:
            for figure in drawn:
                if figure.failure:
                    raise figure.failure

    def _render(self, html: str) -> Any:
        source = weasyprint.HTML if self._job.customized else SharedStyles
        return source(string=html, url_fetcher=self._fetcher).render(font_config=self._font_config)

    def _finish(self, document: Any, pdf: Any) -> None:
        """WeasyPrint takes a system font in silence where it cannot load one of ours."""
        if self._has_other_fonts(document) and not (self._job.customized and self._our_fonts_load()):
            raise OutputError(_emoji_problem(self._job.html) or _FONTS_NOT_LOADED)
        _name_fonts(pdf.objects, document.fonts.values(), self._job.real_names)
        _compress(pdf.objects)

    def _has_other_fonts(self, document: Any) -> bool:
        return any(font.family not in self._job.fonts for font in document.fonts.values())

    def _our_fonts_load(self) -> bool:
        probe = self._render('<p style="font-family:ReportOwnLatin,ReportLatin">0')
        probe.write_pdf()
        return not self._has_other_fonts(probe)


def _emoji_problem(html: str) -> Problem | None:
    """Pango sets an emoji in a system font, even where one of ours has it."""
    if emoji := re.search("[\U0001f000-\U0001faff]", html):
        return Problem(
            f"没有生成 PDF：表情符号“{emoji[0]}”无法用报告的字体印出。",
            hint="请在标题、标签或水平名中换掉它。",
        )
    return None


def _font_configuration(scratch: Path) -> Any:
    configuration = FontConfiguration()
    configuration._folder = scratch  # one of its own would outlive a process that is killed
    weakref.finalize(configuration, _detach_fontconfig, configuration.font_map).atexit = False
    return configuration


def _detach_fontconfig(font_map: Any) -> None:
    """Pango frees a font map without its Fontconfig settings, which take a quarter of a megabyte."""
    pangoft2.pango_fc_font_map_set_config(ffi.cast("PangoFcFontMap *", font_map), ffi.NULL)


def _name_fonts(objects: Sequence[Any], fonts: Any, real_names: Mapping[str, str]) -> None:
    """A printer's preflight shows these names, which WeasyPrint takes from the CSS."""
    ours = {font.name: font for font in fonts if font.family in real_names}
    for entry in objects:
        for key in ("BaseFont", "FontName") if isinstance(entry, pydyf.Dictionary) else ():
            if font := ours.get(entry.get(key)):
                name = re.sub(r"[^\w.+-]", "", real_names[font.family], flags=re.ASCII)
                entry[key] = f"/{font.hash}+{name}"
                entry.pop("FontFamily", None)


def _compress(objects: Sequence[Any]) -> None:
    for entry in objects:
        if isinstance(entry, pydyf.Stream) and entry.compress:
            content = b"\n".join(map(pydyf._to_bytes, entry.stream))
            entry.stream, entry.compress = [zlib.compress(content, _COMPRESSION)], False
            entry.extra["Filter"] = "/FlateDecode"
