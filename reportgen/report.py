"""What a build returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.document.names import stable_names
from reportgen.document.nodes import Document, Table
from reportgen.errors import refuse, suggest
from reportgen.sections.manuscript.captions import MAIN_TABLES
from reportgen.sections.review.warnings import ReportWarning
from reportgen.style import Style
from reportgen.writers.typesetting.plain_text import flat

if TYPE_CHECKING:
    from pandas import DataFrame

    from reportgen.replication.plan import Replication


@dataclass(frozen=True, eq=False)
class Report:
    document: Document = field(repr=False)
    style: Style = field(repr=False)
    results: dict[str, Any] = field(repr=False)  # as in the results JSON
    review: Document = field(repr=False)  # the review sheet
    warnings: tuple[ReportWarning, ...]  # the most serious first
    replication: Replication | None = field(default=None, repr=False)  # where the spec asks for scripts
    paths: tuple[Path, ...] = ()
    kept: tuple[tuple[Path, Path], ...] = ()  # edited or foreign files that were moved aside: from, to
    stale: tuple[Path, ...] = ()  # outputs of an earlier build that this one was not asked for

    @property
    def tables(self) -> dict[str, DataFrame]:
        """By number and caption, with unrounded values."""
        from reportgen.writers.exports.frames import mixed_frame

        return {_title(table): mixed_frame(table) for table in self._named_tables().values()}

    @property
    def table_names(self) -> dict[str, str]:
        """The names that `table` takes, each with its number and caption."""
        return {name: _title(table) for name, table in self._named_tables().items()}

    def table(self, name: str, *, printed: bool = False) -> DataFrame:
        """Unrounded numbers, or the text of each cell. A part that one analysis alone has needs no id."""
        from reportgen.writers.exports.frames import number_frame, printed_frame

        table = self._find(name)
        frame = printed_frame(table) if printed else number_frame(table)
        frame.attrs = {"caption": _title(table), "notes": flat(table.notes)}
        return frame

    def html(self) -> str:
        """The page that a build would write."""
        from reportgen.writers.html import render_html

        return render_html(self.document, self.style)

    def _repr_html_(self) -> str:
        warnings = "".join(
            f"<p>{escape(str(warning))}</p>" for warning in self.warnings if not warning.accepted
        )
        # A frame keeps the report's styles and the notebook's apart.
        look = "width:100%;height:80vh;border:0;background:#fff"
        return f'{warnings}<iframe srcdoc="{escape(self.html())}" style="{look}"></iframe>'

    def _named_tables(self) -> dict[str, Table]:
        names = stable_names(self.document)
        return {names[table.key]: table for table in self.document.tables}

    def _find(self, name: str) -> Table:
        tables = self._named_tables()
        if name in tables:
            return tables[name]
        analysis_id, _, part = name.rpartition(".")
        found: dict[str, str] = {}  # by analysis
        # As in `captions`, coefficients stands for an analysis's main table.
        for wanted in MAIN_TABLES if part == "coefficients" else (part,):
            for full_name in tables:
                owner, _, own_part = full_name.rpartition(".")
                if own_part == wanted and analysis_id in ("", owner):
                    found.setdefault(owner, full_name)
        if len(found) > 1:
            raise refuse(f"不止一个分析有“{name}”这张表。", f"请写全名：{'、'.join(found.values())}。")
        if not found:
            raise refuse(f"报告中没有“{name}”这张表。", suggest(name, tables) + "全部名称见 table_names。")
        return tables[found.popitem()[1]]


def _title(table: Table) -> str:
    return f"{table.serial.label} {flat(table.caption)}"
