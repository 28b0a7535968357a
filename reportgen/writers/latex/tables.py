"""A table as the values that latex-table.tex prints.

The host's measure is not known here. So a column's width is the least that it needs, in em, and a share of
whatever is spare; TeX shrinks the type where even that is too wide.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import floor
from typing import Any

from reportgen.document.nodes import Cell, Row, Table
from reportgen.fonts.metrics import Fonts
from reportgen.style import Style
from reportgen.writers.latex.markup import Markup
from reportgen.writers.typesetting.column_widths import placed, split_at_point
from reportgen.writers.typesetting.table_fit import FittedTable, fit_table

_FIRST_ROWS = 3  # that stay with the caption of a long table
_OPERATOR_WIDTH = 0.8  # em


class _TexFonts(Fonts):
    """As wide as Latin Modern at its small sizes, which is wider than the Times of most theses."""

    def advance(self, character: str, italic: bool = False) -> float:
        width = super().advance(character, italic)
        if character in "−+=×<>≤≥±%_":
            return max(width, _OPERATOR_WIDTH)
        return width if width >= 1 else width * (1.03 if character.isdigit() else 1.14)


def table_parts(table: Table, style: Style, fonts: Fonts, markup: Markup) -> list[dict[str, Any]]:
    """One, unless the table is too wide even for a turned page."""
    fonts = _TexFonts(fonts.faces)
    parts = fit_table(table, style, fonts)
    if parts[0].landscape:
        # Wider type alone is no reason to turn a page that the other formats leave upright.
        parts = fit_table(table, style.model_copy(update={"table_size": 0.92 * style.table_size}), fonts)
    return [_Part(fitted, markup).view() for fitted in parts]


class _Part:
    def __init__(self, fitted: FittedTable, markup: Markup) -> None:
        self.fitted = replace(fitted, first_rows=_FIRST_ROWS) if fitted.may_split else fitted
        self.markup = markup
        self.least = [round(column.least, 2) for column in fitted.columns]
        spare = [
            max(width / fitted.size - least, 0.01)
            for width, least in zip(fitted.widths, self.least, strict=True)
        ]
        self.shares = [floor(1000 * each / sum(spare)) / 1000 for each in spare]

    def view(self) -> dict[str, Any]:
        fitted, table = self.fitted, self.fitted.table
        kept = [fitted.may_split and fitted.keeps_next(position) for position in range(len(table.body))]
        first_rows = len(list(takewhile(bool, kept))) + 1
        return {
            "long": fitted.may_split,
            "landscape": fitted.landscape,
            "continued": fitted.continued,
            "least": round(sum(self.least), 2),
            "first_lines": 2 * len(table.header) + first_rows + bool(table.caption_en),
            "columns": [self._column(index) for index in range(len(self.least))],
            "header": [self._header_row(row, row is table.header[-1]) for row in table.header],
            "body": [self._body_row(row, keep) for row, keep in zip(table.body, kept, strict=True)],
            "notes": self.markup.text(table.notes),
        }

    def _column(self, index: int, span: int = 1, *, centred: bool = False) -> str:
        column = self.fitted.columns[index]
        if column.alignment == "left" and not centred:
            setting = r"\rgleft"
        elif span == 1 and column.before:
            setting = rf"\rgpoint{{{column.before:.2f}}}{{{column.after:.2f}}}"
        else:
            setting = r"\rgcentre"
        least, share = (sum(values[index : index + span]) for values in (self.least, self.shares))
        return rf">{{{setting}}}m{{\rgwidth{{{least:.2f}}}{{{share:.3f}}}}}"

    def _header_row(self, row: Row, is_last: bool) -> str:
        cells = [
            self._spanning(self.markup.text(cell.text), index, cell, True) for index, cell in placed(row)
        ]
        rules = [
            rf"\cmidrule(lr){{{index + 1}-{index + cell.span}}}"
            for index, cell in placed(row)
            if cell.span > 1 and cell.text and not is_last
        ]
        return " ".join([_line(cells), *rules])

    def _body_row(self, row: Row, keeps_next: bool) -> str:
        cells = []
        for index, cell in placed(row):
            if sides := split_at_point(cell, self.fitted.columns[index].alignment):
                source = rf"\rgnum{{{self.markup.text(sides[0])}}}{{{self.markup.text(sides[1])}}}"
            else:
                source = (r"\rgindent " if row.indented and index == 0 else "") + self.markup.text(cell.text)
            cells.append(self._spanning(source, index, cell, False))
        return _line(cells) + "*" * keeps_next

    def _spanning(self, source: str, index: int, cell: Cell, centred: bool) -> str:
        if cell.span == 1:
            return source
        return (
            rf"\multicolumn{{{cell.span}}}{{{self._column(index, cell.span, centred=centred)}}}{{{source}}}"
        )


def _line(cells: Sequence[str]) -> str:
    line = " & ".join(cells)
    # The \\ or the rule before a row would take these as its own options.
    return ("{}" if line.lstrip().startswith(("[", "*", "(")) else "") + line + r" \\"
