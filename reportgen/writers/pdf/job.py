"""What WeasyPrint is given, and the second process's tasks. It needs no other library."""

import io
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.errors import OutputError, Problem

if TYPE_CHECKING:
    from reportgen.writers.pdf.pages import Pages

_NO_PANGO = Problem(
    "没有生成 PDF：本机缺少排版所需的 Pango 库。其他格式不受影响。",
    hint="安装后重新生成，或用 --to html,docx 略过 PDF。\n"
    "    Windows、macOS：改用 launchers 文件夹中的启动文件，它会连同 Pango 一起安装。也可以自行安装：\n"
    "    Debian、Ubuntu：sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "    macOS：brew install pango\n"
    "    Windows：安装 MSYS2，在其 UCRT64 终端中运行 pacman -S mingw-w64-ucrt-x86_64-pango",
)


@dataclass(frozen=True)
class Job:
    html: str  # with an empty frame for each figure
    fonts: Mapping[str, bytes]  # by CSS family
    real_names: Mapping[str, str]
    customized: bool  # by the user's templates


def load_pages() -> type["Pages"]:
    """Raises OutputError if this machine cannot make a PDF."""
    try:
        with redirect_stdout(io.StringIO()):  # without Pango, the import prints a banner in English
            from reportgen.writers.pdf.pages import Pages
    except OSError as error:
        raise OutputError(_NO_PANGO) from error
    return Pages


def lay_out(job: Job, scratch: Path) -> "Pages":
    return load_pages()(job, scratch)


_kept: list["Pages"] = []  # in the second process, between its two tasks


def lay_out_and_keep(job: Job, scratch: Path) -> None:
    _kept[:] = [lay_out(job, scratch)]


def paint_kept(figures: Mapping[str, str]) -> bytes:
    return _kept[0].paint(figures)
