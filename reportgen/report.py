"""What a build returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.document.nodes import Document
from reportgen.sections.review.warnings import ReportWarning
from reportgen.style import Style

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, eq=False)
class Report:
    document: Document = field(repr=False)
    style: Style = field(repr=False)
    results: dict[str, Any] = field(repr=False)  # as in the results JSON
    review: Document = field(repr=False)  # the review sheet
    warnings: tuple[ReportWarning, ...]  # the most serious first
    paths: tuple[Path, ...] = ()
    kept: tuple[tuple[Path, Path], ...] = ()  # edited or foreign files that were moved aside: from, to
    stale: tuple[Path, ...] = ()  # outputs of an earlier build that this one was not asked for

    @property
    def tables(self) -> dict[str, DataFrame]:
        """By number and caption, with unrounded values."""
        from reportgen.writers.exports.frames import table_frames

        return table_frames(self.document)

    def _repr_html_(self) -> str:
        from reportgen.writers.html import render_html

        # A frame keeps the report's styles and the notebook's apart.
        page = escape(render_html(self.document, self.style))
        return f'<iframe srcdoc="{page}" style="width:100%;height:80vh;border:0;background:#fff"></iframe>'
